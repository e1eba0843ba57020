"""Checking a game's options against the values that it allows."""

from collections.abc import Mapping, Sequence
from typing import Any

from stich.rules.errors import InvalidSetup
from stich.rules.text import fold, quote, whole_number

Choices = Mapping[str, Sequence[str] | range]


def read_options(game: str, choices: Choices, given: Mapping[str, object]) -> dict[str, Any]:
    """The given options in their proper spelling. `None` asks for the default, so it is dropped."""
    options = {}
    for name, value in given.items():
        if name not in choices:
            raise InvalidSetup(
                "unknown_option",
                f"{game.title()} has no option {quote(name)}. It has: {', '.join(choices)}.",
            )
        if value is not None:
            options[name] = _read_value(name, choices[name], value)
    return options


def _read_value(name: str, allowed: Sequence[str] | range, value: object) -> object:
    read: object
    if isinstance(allowed, range):
        read, expected = whole_number(value), f"a number from {allowed[0]} to {allowed[-1]}"
    else:
        read, expected = isinstance(value, str) and fold(value), f"one of {', '.join(allowed)}"
    if read not in allowed:
        raise InvalidSetup(
            "bad_option",
            f"The option {name} must be {expected}, not {quote(value)}.",
            {"option": name},
        )
    return read
