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
    """The seat and place of each move that a bot made, or that the game was set up with."""
    script: list[list[str]] | None = None
    """By seat, the opening moves of a guided game."""

    @classmethod
    def of(cls, number: int, game: Game, seats: list[Seat]) -> "Sitting":
        history = game.history
        moves = [[move for mover, move in history if mover == seat] for seat in range(len(seats))]
        return cls(number, game, seats, moves)

    def turn(self, seat: int) -> str:
        return f"{self.number}.{seat}.{len(self.moves[seat])}"

    def scripted(self, seat: int) -> str | None:
        """This seat's next move in the script, as long as everyone has kept to it."""
        if self.script is None or len(self.moves[seat]) >= len(self.script[seat]):
            return None
        for made, due in zip(self.moves, self.script, strict=True):
            if made[: len(due)] != due[: len(made)]:
                return None
        return self.script[seat][len(self.moves[seat])]

    def players(self) -> list[dict[str, Any]]:
        """Who played, as a record says it."""
        players: list[dict[str, Any]] = []
        for place, seat in enumerate(self.seats):
            players.append({"name": seat.name, "bot": None if seat.member else seat.bot})
            helped = sorted(count for mover, count in self.by_bots if mover == place)
            if helped and not players[-1]["bot"]:
                players[-1]["bot_moves"] = helped
        return players

    def record(self) -> dict[str, Any]:
        """The finished rounds, which anyone may see."""
        return self.game.to_record(finished_only=True) | {"seats": self.players()}
