"""A seat, a request for one, and a game with the seats that played it."""

from dataclasses import dataclass, field
from typing import Any

from stich.rules import Game, Move
from stich.tables.table import Member

STAND_IN_LEVEL = "hard"


@dataclass(eq=False, slots=True)
class Seat:
    """With a member and a bot, the bot is a stand-in."""

    id: int
    name: str
    member: Member | None = None
    bot: str | None = None
    displaced: tuple[Member, ...] = ()
    """Those who held it before it was given to someone who had lost their token, oldest first."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "name": self.name,
            "bot": self.bot,
            "member": self.member and self.member.id,
            "stand_in": bool(self.bot and self.member),
        }


@dataclass(eq=False, slots=True)
class SeatRequest:
    id: int
    asker: Member
    seat: Seat
    not_before: float
    allowed: set[int] = field(default_factory=set)
    granted: bool = False

    @property
    def lost(self) -> bool:
        """Whether it is for a person's seat, rather than a bot's."""
        return self.seat.member is not None


@dataclass(eq=False, slots=True)
class Sitting:
    """One of a table's numbered games."""

    number: int
    game: Game
    seats: list[Seat]
    """The table's own while this is its game; copies once it has moved on."""
    moves: list[list[Move]]
    """By seat. A decision's place in here names its turn."""
    by_bots: set[tuple[int, int]] = field(default_factory=set)
    """The seat and place of each move that a bot made."""

    @classmethod
    def of(cls, number: int, game: Game, seats: list[Seat]) -> "Sitting":
        history = game.history
        moves = [[move for mover, move in history if mover == seat] for seat in range(len(seats))]
        return cls(number, game, seats, moves)

    def turn(self, seat: int) -> str:
        return f"{self.number}.{seat}.{len(self.moves[seat])}"

    def record(self) -> dict[str, Any]:
        """The finished rounds, which anyone may see."""
        seats = [{"name": s.name, "bot": None if s.member else s.bot} for s in self.seats]
        return self.game.to_record(finished_only=True) | {"seats": seats}
