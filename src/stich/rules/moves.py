"""Cards and bids. Each exists once and is its own text form: `bid2`, `10H`, `red0`."""

from typing import Any

from stich.rules.errors import MalformedMove
from stich.rules.text import fold, quote

SUITS = ("D", "H", "S", "C")
"""Diamonds, hearts, spades, clubs: from low to high where suits break ties."""
RANKS = {6: "6", 7: "7", 8: "8", 9: "9", 10: "10", 11: "J", 12: "Q", 13: "K", 14: "A"}
COLOURS = ("red", "yellow", "blue", "green", "brown", "purple", "grey")
NUMBERS = range(19)


class Move(str):
    """A card or a bid."""

    __slots__ = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return parse_move, (str(self),)


class Bid(Move):
    """A promise to take exactly this many tricks."""

    __slots__ = ("tricks",)
    tricks: int

    def __new__(cls, tricks: int) -> "Bid":
        bid = super().__new__(cls, f"bid{tricks}")
        bid.tricks = tricks
        return bid


class Card(Move):
    """`colour` is a Sticheln colour or a suit's letter; a jack's `number` is 11, an ace's 14."""

    __slots__ = ("colour", "number", "order")
    colour: str
    number: int
    order: int
    """Where the card goes in a sorted hand."""

    def __new__(cls, text: str, colour: str, number: int, order: int) -> "Card":
        card = super().__new__(cls, text)
        card.colour, card.number, card.order = colour, number, order
        return card


BIDS = tuple(Bid(tricks) for tricks in range(100))
FRENCH_CARDS = tuple(
    Card(rank + suit, suit, number, number * len(SUITS) + place)
    for number, rank in RANKS.items()
    for place, suit in enumerate(SUITS)
)
COLOURED_CARDS = {
    colour: tuple(Card(f"{colour}{n}", colour, n, place * len(NUMBERS) + n) for n in NUMBERS)
    for place, colour in enumerate(COLOURS)
}

_MOVES: tuple[Move, ...] = (*BIDS, *FRENCH_CARDS, *sum(COLOURED_CARDS.values(), ()))
_BY_TEXT: dict[str, Move] = (
    {str(move): move for move in _MOVES}
    | {move.lower(): move for move in _MOVES}
    | {f"gray{card.number}": card for card in COLOURED_CARDS["grey"]}
)


def parse_move(text: object) -> Move:
    """The move with this text form, in any letter case, width or spacing."""
    if isinstance(text, str) and (move := _BY_TEXT.get(text) or _BY_TEXT.get(fold(text))):
        return move
    raise MalformedMove(
        "malformed_move", f"{quote(text)} is not a move. Moves look like bid2, 10H or red7."
    )
