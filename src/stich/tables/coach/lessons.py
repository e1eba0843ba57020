"""The guided first games. The learner has seat 0.

The page has a text for each note, in `locales/*/coach.json`, which names the cards here.
"""

from dataclasses import dataclass
from typing import Any

from stich.rules import Game, new_game


@dataclass(frozen=True)
class Lesson:
    name: str
    options: dict[str, Any]
    first: int
    deals: tuple[tuple[str, ...], ...]
    """Each hand is one text. The game ends after these rounds."""
    moves: tuple[str, ...]
    """By seat. After them the learner and the bots are on their own."""
    topics: tuple[str, ...]
    """One for each of the learner's moves, and one for the rest of the game."""

    @property
    def players(self) -> int:
        return len(self.moves)

    @property
    def script(self) -> list[list[str]]:
        return [moves.split() for moves in self.moves]

    def game(self) -> Game:
        """With random deals for the rounds that won't be played, since a record needs them all."""
        shuffled = new_game(self.name, self.players, **self.options).deals
        deals = [[hand.split() for hand in deal] for deal in self.deals]
        rest = shuffled[len(deals) :]
        return new_game(
            self.name, self.players, first=self.first, deals=[*deals, *rest], **self.options
        )

    def notes(self) -> list[dict[str, Any]]:
        """Each topic, the decision at which it comes up, and the move to make there, if any."""
        game = self.game()
        left, notes = [iter(moves) for moves in self.script], []
        for topic in self.topics:
            while (seat := game.to_move[0]) != 0:
                game = game.play(seat, next(left[seat]))
            round_, move = game.round, next(left[0], None)
            where = {"round": round_.index, "phase": round_.phase, "trick": len(round_.tricks)}
            notes.append({"topic": topic, **where, "move": move})
            game = game.play(0, move) if move else game
        return notes


LESSONS = {
    "stichtag": Lesson(
        "stichtag",
        {},
        first=0,
        deals=(
            ("AS", "9H", "QD"),
            ("KH 6S", "KC 8D", "10S 7H"),
            ("AH JC 7S", "QS 9D 6H", "KD 10C 8S"),
        ),
        moves=("bid1 AS bid0 KH 6S", "bid0 9H bid1 KC 8D", "bid1 QD bid0 10S 7H bid1"),
        topics=("bid", "trick", "forbidden_bid", "equal_ranks", "penalty", "stichtag_alone"),
    ),
    "sticheln": Lesson(
        "sticheln",
        {"rounds": 1},
        first=1,
        deals=(
            (
                "red1 red2 red3 yellow2 yellow6 yellow7 blue0 blue4 blue8 "
                "green0 green3 green7 purple1 purple4 purple8",
                "red0 red5 red8 yellow1 yellow3 yellow8 blue1 blue2 blue5 "
                "green4 green5 green8 purple0 purple3 purple6",
                "red4 red6 red7 yellow0 yellow4 yellow5 blue3 blue6 blue7 "
                "green1 green2 green6 purple2 purple5 purple7",
            ),
        ),
        moves=(
            "red1 purple1 yellow2 green0 green7 blue0",
            "blue1 yellow8 green5 red8 yellow3 purple0",
            "green1 yellow5 purple5 red6 purple7 yellow0 purple2",
        ),
        topics=("pain", "trump", "lead", "zero", "sting", "all_zero", "sticheln_alone"),
    ),
}
