"""What both games share: rules fixed for a whole game, and a round as everyone sees it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

from stich.rules.errors import IllegalMove
from stich.rules.moves import Card, Move
from stich.rules.options import Choices
from stich.rules.trick import Trick

Hand = tuple[Card, ...]
Deal = tuple[Hand, ...]
Moves = tuple[tuple[int, Move], ...]
"""Who made which move, in order."""


@dataclass(frozen=True, slots=True)
class Rules(ABC):
    """One game, for a number of players, with every option settled."""

    name: ClassVar[str]
    player_counts: ClassVar[range]
    choices: ClassVar[Choices]
    sign: ClassVar[int]
    """1 where the highest total wins, -1 where the lowest does."""

    players: int
    rounds: int

    @classmethod
    @abstractmethod
    def create(cls, players: int, options: Mapping[str, Any]) -> Self:
        """The rules with these checked options, and defaults for the rest."""

    @property
    def options(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.choices}

    @property
    @abstractmethod
    def deck(self) -> tuple[Card, ...]:
        """Every card in the game, in hand order."""

    @abstractmethod
    def hand_size(self, round_index: int) -> int: ...

    @abstractmethod
    def strength(self, card: Card, led: Card) -> int:
        """The strongest card takes the trick. A card of strength 0 takes none."""

    @property
    def later_wins_ties(self) -> bool:
        return False

    @property
    def leader_takes_unclaimed(self) -> bool:
        """Whether a trick in which no card has strength goes to its leader, or to nobody."""
        return False

    @abstractmethod
    def reason(self, cards: Sequence[Card], place: int | None) -> str:
        """A code for why the card at this place in a full trick takes it."""

    @abstractmethod
    def open_round(self, index: int, starter: int, deal: Deal) -> "Round":
        """A round before its first move. It keeps no hidden part of the deal."""

    def bar(self, trick: Trick) -> int:
        """The strength that a card must exceed to hold the trick, if it is played next."""
        if trick.cards:
            return trick.strength - self.later_wins_ties
        return -1 if self.leader_takes_unclaimed else 0

    def takes_over(self, trick: Trick, card: Card) -> bool:
        """Whether this card, played next, would hold the trick."""
        return self.strength(card, trick.cards[0] if trick.cards else card) > self.bar(trick)

    def add(self, trick: Trick, card: Card) -> Trick:
        """The trick with the next player's card in it."""
        cards = (*trick.cards, card)
        winner, strength, reason = trick.winner, trick.strength, None
        if self.takes_over(trick, card):
            winner = (trick.leader + len(trick.cards)) % self.players
            strength = self.strength(card, cards[0])
        if len(cards) == self.players:
            place = None if winner is None else (winner - trick.leader) % self.players
            reason = self.reason(cards, place)
        return Trick(trick.leader, cards, winner, strength, reason)

    def places(self, totals: Sequence[int]) -> list[int]:
        """Each seat's place from 1. Equal totals share theirs."""
        return [1 + sum(self.sign * (other - own) > 0 for other in totals) for own in totals]


@dataclass(frozen=True, slots=True)
class Round(ABC):
    """All that is public about one round. Hands and face-down cards are never in here."""

    rules: Rules
    index: int
    starter: int
    trick: Trick
    """The one on the table."""
    tricks: tuple[Trick, ...]
    """The finished ones."""
    to_move: tuple[int, ...] = field(init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "to_move", self._declaring() or (self.next_player,))

    @property
    @abstractmethod
    def phase(self) -> str:
        """`bid` or `pain` at first, then `play`."""

    @property
    @abstractmethod
    def trick_count(self) -> int: ...

    @abstractmethod
    def _declaring(self) -> tuple[int, ...]:
        """The seats that may bid or lay a pain card now."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """Each seat's score if the round ended now."""

    @abstractmethod
    def after(self, moves: Moves) -> "Round":
        """The round after the last of `moves`, which are all of this round's so far."""

    @abstractmethod
    def results(self) -> list[dict[str, Any]]:
        """How each seat's score came about."""

    @abstractmethod
    def public_fields(self) -> dict[str, Any]:
        """This game's own part of a view's dict."""

    def private_fields(self, legal: Sequence[Move], face_down: Card | None) -> dict[str, Any]:
        """This game's own part of one seat's dict."""
        return {}

    def face_down(self, seat: int, moves: Moves) -> Card | None:
        """The card that this seat has laid and the others can't see yet."""
        return None

    def legal_moves(self, hand: Hand) -> Sequence[Move]:
        """For a seat that is to move with this hand."""
        return hand

    def check(self, hand: Hand, move: Move) -> None:
        """Raise why a seat that is to move with this hand may not make this move, if it may not."""
        if not isinstance(move, Card):
            raise IllegalMove("card_expected", f"A card is due now, not {move}.")
        if move not in hand:
            raise IllegalMove("card_not_in_hand", f"{move} is not in your hand.", {"card": move})

    @property
    def finished(self) -> bool:
        return len(self.tricks) == self.trick_count

    @property
    def next_player(self) -> int:
        """The seat that adds the next card to the trick."""
        return (self.trick.leader + len(self.trick.cards)) % self.rules.players

    @property
    def tricks_won(self) -> list[int]:
        won = [0] * self.rules.players
        for trick in self.tricks:
            if trick.winner is not None:
                won[trick.winner] += 1
        return won

    def with_card(self, card: Card) -> tuple[Trick, tuple[Trick, ...]]:
        """The trick on the table and the finished tricks, once this card is played."""
        trick = self.rules.add(self.trick, card)
        if len(trick.cards) < self.rules.players:
            return trick, self.tricks
        return Trick(trick.leader if trick.winner is None else trick.winner), (*self.tricks, trick)
