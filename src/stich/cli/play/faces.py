"""How cards look in a terminal. Each colour has a symbol, so none of it needs colour."""

from typing import NamedTuple

from stich.rules import Card
from stich.rules.moves import RANKS, SUITS


class Face(NamedTuple):
    symbol: str
    style: str
    words: tuple[str, ...]
    """What people call it, in English first."""


FACES = {
    "C": Face("♣", "bold color(22) on color(255)", ("clubs", "kreuz")),
    "S": Face("♠", "bold color(16) on color(255)", ("spades", "pik")),
    "H": Face("♥", "bold color(160) on color(255)", ("hearts", "herz")),
    "D": Face("♦", "bold color(166) on color(255)", ("diamonds", "karo")),
    "red": Face("▲", "bold color(231) on color(160)", ("red", "rot", "赤")),
    "yellow": Face("★", "bold color(16) on color(220)", ("yellow", "gelb", "黄")),
    "blue": Face("◆", "bold color(231) on color(26)", ("blue", "blau", "青")),
    "green": Face("✚", "bold color(231) on color(28)", ("green", "grün", "緑")),
    "brown": Face("■", "bold color(231) on color(94)", ("brown", "braun", "茶")),
    "purple": Face("☾", "bold color(231) on color(91)", ("purple", "violet", "lila", "紫")),
    "grey": Face("◎", "bold color(16) on color(250)", ("grey", "gray", "grau", "灰")),
}
WITHOUT_SYMBOLS = {ord(face.symbol): key if key in SUITS else "" for key, face in FACES.items()}
"""For a terminal that has no Unicode."""


def paint(text: object, colour: str) -> str:
    """Rich markup for this text on a card of this colour."""
    return f"[{FACES[colour].style}] {text} [/]"


def card_face(card: Card) -> str:
    symbol = FACES[card.colour].symbol
    if card.colour in SUITS:
        return paint(f"{RANKS[card.number]}{symbol}", card.colour)
    return paint(f"{symbol} {card}", card.colour)


def colour_face(colour: str) -> str:
    return paint(f"{FACES[colour].symbol} {colour}", colour)
