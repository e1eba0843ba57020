"""Sticheln, by Klaus Palesch: collect cards, but not those of the colour you chose to fear.

Everyone lays one card face down, and all are turned together: its colour is that player's pain
colour. Any card may be played at any time. Every card that is not of the led colour is a trump,
except a 0. The highest trump takes the trick, the earliest among equals; with no trump, the highest
card of the led colour does. A 0 never takes a trick. Each card taken scores +1, but one of your
pain colour costs its number, as does the card you laid. The highest total wins.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, ClassVar, Self, cast

from stich.rules.errors import InvalidSetup
from stich.rules.moves import COLOURED_CARDS, NUMBERS, Card, Move
from stich.rules.options import Choices
from stich.rules.round import Deal, Moves, Round, Rules
from stich.rules.trick import Trick

EDITIONS = {
    "nsv": ("red", "yellow", "blue", "green", "purple", "grey"),
    "amigo": ("red", "yellow", "blue", "green", "brown", "purple"),
}
MOST_NSV_PLAYERS = 6
HIGHEST_NUMBER = {3: 8, 4: 11, 5: 14, 6: 14, 7: 17, 8: 18}
"""By the number of players."""


def worth(card: Card, pain_colour: str) -> int:
    """What a card scores for the player who takes it."""
    return -card.number if card.colour == pain_colour else 1


def total_worth(cards: Iterable[Card], pain_colour: str) -> int:
    return sum([worth(card, pain_colour) for card in cards])


@cache
def _deck(colours: tuple[str, ...], highest: int) -> tuple[Card, ...]:
    return tuple(card for colour in colours for card in COLOURED_CARDS[colour][: highest + 1])


@dataclass(frozen=True, slots=True)
class Sticheln(Rules):
    name = "sticheln"
    player_counts = range(3, 9)
    choices: ClassVar[Choices] = {
        "rounds": range(1, 25),
        "edition": tuple(EDITIONS),
        "all_zero": ("void", "leader"),
    }
    sign = 1

    edition: str
    all_zero: str

    @classmethod
    def create(cls, players: int, options: Mapping[str, Any]) -> Self:
        edition = options.get("edition", "nsv" if players <= MOST_NSV_PLAYERS else "amigo")
        if edition == "nsv" and players > MOST_NSV_PLAYERS:
            raise InvalidSetup(
                "edition_too_small",
                f"The nsv edition is for up to {MOST_NSV_PLAYERS} players; {players} need amigo.",
                {"max": MOST_NSV_PLAYERS},
            )
        return cls(
            players, options.get("rounds", players), edition, options.get("all_zero", "void")
        )

    @property
    def colours(self) -> tuple[str, ...]:
        return EDITIONS[self.edition][: 5 if self.players <= 5 else 6]

    @property
    def highest(self) -> int:
        return HIGHEST_NUMBER[self.players]

    @property
    def deck(self) -> tuple[Card, ...]:
        return _deck(self.colours, self.highest)

    def hand_size(self, round_index: int) -> int:
        return 14 if self.players == 8 else 15

    def strength(self, card: Card, led: Card) -> int:
        is_trump = card.colour != led.colour and card.number > 0
        return card.number + len(NUMBERS) if is_trump else card.number

    @property
    def leader_takes_unclaimed(self) -> bool:
        return self.all_zero == "leader"

    def reason(self, cards: Sequence[Card], place: int | None) -> str:
        if place is None:
            return "all_zero"
        if cards[place].number == 0:
            return "all_zero_leader"
        if cards[place].colour == cards[0].colour:
            return "highest_led"
        strengths = [self.strength(card, cards[0]) for card in cards]
        return "highest_trump" if strengths.count(strengths[place]) == 1 else "earliest_trump"

    def open_round(self, index: int, starter: int, deal: Deal) -> "StichelnRound":
        dealt = {card for hand in deal for card in hand}
        set_aside = tuple(card for card in self.deck if card not in dealt) if dealt else ()
        choosing, points = tuple(range(self.players)), (0,) * self.players
        return StichelnRound(
            self, index, starter, Trick(starter), (), set_aside, choosing, (), points
        )


@dataclass(frozen=True, slots=True)
class StichelnRound(Round):
    rules: Sticheln
    set_aside: tuple[Card, ...]
    choosing: tuple[int, ...]
    """The seats that have yet to lay a pain card."""
    pain_cards: tuple[Card, ...]
    """By seat, once they are turned."""
    points: tuple[int, ...]

    @property
    def phase(self) -> str:
        return "pain" if self.choosing else "play"

    @property
    def trick_count(self) -> int:
        return self.rules.hand_size(self.index) - 1

    def _declaring(self) -> tuple[int, ...]:
        return self.choosing

    @property
    def scores(self) -> tuple[int, ...]:
        return self.points

    def face_down(self, seat: int, moves: Moves) -> Card | None:
        return cast(Card | None, dict(moves).get(seat)) if self.choosing else None

    def after(self, moves: Moves) -> "StichelnRound":
        return self._after_laying(moves) if self.choosing else self._after_playing(moves[-1][1])

    def _after_laying(self, moves: Moves) -> "StichelnRound":
        if choosing := tuple(seat for seat in self.choosing if seat != moves[-1][0]):
            return replace(self, choosing=choosing)
        turned = tuple(cast(Card, card) for _, card in sorted(moves))
        points = tuple(worth(card, card.colour) for card in turned)
        return replace(self, choosing=(), pain_cards=turned, points=points)

    def _after_playing(self, card: Move) -> "StichelnRound":
        assert isinstance(card, Card)
        trick, tricks = self.with_card(card)
        points = self.points
        if not trick.cards and (seat := tricks[-1].winner) is not None:
            gain = total_worth(tricks[-1].cards, self.pain_cards[seat].colour)
            points = (*points[:seat], points[seat] + gain, *points[seat + 1 :])
        return StichelnRound(
            self.rules,
            self.index,
            self.starter,
            trick,
            tricks,
            self.set_aside,
            (),
            self.pain_cards,
            points,
        )

    def taken(self, seat: int) -> list[Card]:
        return [card for trick in self.tricks if trick.winner == seat for card in trick.cards]

    def results(self) -> list[dict[str, Any]]:
        results = []
        for seat, pain_card in enumerate(self.pain_cards):
            taken = self.taken(seat)
            pain = sorted(card.number for card in taken if card.colour == pain_card.colour)
            results.append(
                {"pain_card": pain_card, "pain_taken": pain, "other_cards": len(taken) - len(pain)}
            )
        return results

    def public_fields(self) -> dict[str, Any]:
        return {
            "set_aside": [*self.set_aside],
            "pain_cards": [*self.pain_cards] or None,
            "points": [*self.points],
        }

    def private_fields(self, legal: Sequence[Move], face_down: Card | None) -> dict[str, Any]:
        playable = cast(Sequence[Card], legal) if self.pain_cards else ()
        return {"face_down": face_down, "outlook": self._outlook(playable) if playable else []}

    def _outlook(self, cards: Sequence[Card]) -> list[list[int | None]]:
        """For each card, if it came next: who would hold the trick, and its worth to them."""
        trick, seat, strength = self.trick, self.to_move[0], self.rules.strength
        led, bar = trick.cards[0] if trick.cards else None, self.rules.bar(trick)
        so_far: dict[int, int] = {}
        outlook: list[list[int | None]] = []
        for card in cards:
            holder = seat if strength(card, led or card) > bar else trick.winner
            if holder is None:
                outlook.append([None, 0])
                continue
            pain_colour = self.pain_cards[holder].colour
            if holder not in so_far:
                so_far[holder] = total_worth(trick.cards, pain_colour)
            outlook.append([holder, so_far[holder] + worth(card, pain_colour)])
        return outlook
