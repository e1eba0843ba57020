"""Going through a game's finished rounds again, move by move."""

from collections.abc import Iterator
from dataclasses import dataclass

from stich.rules import Game, Move, View
from stich.rules.game import Past


@dataclass(frozen=True, slots=True)
class Step:
    """One move, with the game just before it."""

    round: int
    index: int
    """Its place among the round's moves."""
    before: Game
    seat: int
    move: Move

    @property
    def view(self) -> View:
        """All that the mover knew."""
        return self.before.view(self.seat)


def steps_of(game: Game) -> Iterator[Step]:
    now = Game.resume(game.rules, game.first, game.deals, Past())
    for round_, moves in enumerate(game.past.moves):
        for index, (seat, move) in enumerate(moves):
            yield Step(round_, index, now, seat, move)
            now = now.play(seat, move)
