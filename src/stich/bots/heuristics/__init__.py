"""The levels `random`, `easy` and `medium`: rules of thumb in plain Python, one module a game."""

import random
from collections.abc import Callable, Mapping
from functools import partial

from stich.bots.heuristics import sticheln, stichtag
from stich.rules import GAMES, Move, View

Strategy = Callable[[View, random.Random], Move]


class HeuristicBot:
    """Plays each game by its strategy, drawing any chance from one seeded generator."""

    def __init__(self, strategies: Mapping[str, Strategy], seed: int | None = None) -> None:
        self._strategies = strategies
        self._rng = random.Random(None if seed is None else str(seed))

    def choose(self, view: View) -> Move:
        moves = view.legal_moves
        if not moves:
            raise ValueError("This view has no legal move: it is not this seat's turn.")
        if len(moves) == 1:
            return moves[0]
        return self._strategies[view.rules.name](view, self._rng)


def any_move(view: View, rng: random.Random) -> Move:
    return rng.choice(view.legal_moves)


BOTS: Mapping[str, Callable[[int | None], HeuristicBot]] = {
    "random": partial(HeuristicBot, dict.fromkeys(GAMES, any_move)),
    "easy": partial(HeuristicBot, {"stichtag": stichtag.easy, "sticheln": sticheln.easy}),
    "medium": partial(HeuristicBot, {"stichtag": stichtag.medium, "sticheln": sticheln.medium}),
}
