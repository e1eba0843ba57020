"""Dealing, and checking deals that someone else made."""

import random
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import cast

from stich.rules.errors import InvalidSetup, MalformedMove
from stich.rules.moves import Card, parse_move
from stich.rules.round import Deal, Hand, Rules
from stich.rules.text import quote


def sort_hand(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=attrgetter("order")))


def shuffle_and_deal(rules: Rules, round_index: int, rng: random.Random) -> Deal:
    size = rules.hand_size(round_index)
    cards = rng.sample(rules.deck, size * rules.players)
    return tuple(sort_hand(cards[start : start + size]) for start in range(0, len(cards), size))


def read_deal(rules: Rules, round_index: int, hands: object, where: str) -> Deal:
    """The deal with its hands sorted. `where` names it in the error if it is impossible."""
    undealt = set(rules.deck)
    size = rules.hand_size(round_index)
    return tuple(
        sort_hand(
            _take(rules, undealt, text, f"{where}[{seat}]")
            for text in exactly(size, "cards", hand, f"{where}[{seat}]")
        )
        for seat, hand in enumerate(exactly(rules.players, "hands", hands, where))
    )


def exactly(count: int, things: str, value: object, where: str) -> Sequence[object]:
    """The value, if it is a list of this length."""
    if not isinstance(value, Sequence) or isinstance(value, str | bytes):
        raise _impossible(f"{where} must be a list of {things}, not {quote(value)}.")
    if len(value) != count:
        raise _impossible(f"{where} has {len(value)} {things}, but must have {count}.")
    return value


def _take(rules: Rules, undealt: set[Card], text: object, where: str) -> Card:
    try:
        card = cast(Card, parse_move(text))
    except MalformedMove:
        raise _impossible(f"{where} holds {quote(text)}, which is not a card.") from None
    if card not in undealt:
        fault = "is dealt twice" if card in rules.deck else "is not in this game's deck"
        raise _impossible(f"{where} holds {card}, which {fault}.")
    undealt.remove(card)
    return card


def _impossible(message: str) -> InvalidSetup:
    return InvalidSetup("bad_deal", message)
