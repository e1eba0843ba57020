"""The arguments with which subcommands name a game and its options. The rules check the values."""

from typing import Annotated, Any, NoReturn

import typer

GameName = Annotated[str, typer.Argument(help="stichtag or sticheln.")]
Tie = Annotated[
    str | None,
    typer.Option(
        metavar="first|last|suit",
        help="Stichtag: which of equal top ranks takes the trick.  [default: first]",
    ),
]
Edition = Annotated[
    str | None,
    typer.Option(
        metavar="nsv|amigo", help="Sticheln: sets the colours.  [default: nsv up to 6 players]"
    ),
]
AllZero = Annotated[
    str | None,
    typer.Option(
        metavar="void|leader", help="Sticheln: who takes a trick of zeros.  [default: void]"
    ),
]


def given(**options: object) -> dict[str, Any]:
    """The options that were set, so that one game is never asked about the other's."""
    return {name: value for name, value in options.items() if value is not None}


def fail(message: str) -> NoReturn:
    """Stop with one line that says why."""
    typer.echo(message, err=True)
    raise typer.Exit(1)
