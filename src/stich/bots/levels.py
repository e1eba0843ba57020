"""The bots by name. Compiled levels are imported on first use, so `import stich` stays light."""

from typing import Protocol

from stich.rules import Move, View, new_game
from stich.rules.text import fold, quote

PLAIN_LEVELS = ("random", "easy", "medium")
COMPILED_LEVELS = ("hard", "expert", "ismcts")
LEVELS = PLAIN_LEVELS + COMPILED_LEVELS


class Bot(Protocol):
    """Anything that picks a legal move from what one seat knows."""

    def choose(self, view: View) -> Move | str: ...


def bot(level: str, *, seed: int | None = None) -> Bot:
    """A bot of this level. The same seed and views give the same moves."""
    return make(level, seed=seed)


def make(level: str, *, seed: int | None = None, effort: float = 1.0) -> Bot:
    """Like `bot`. An `effort` below 1 makes a searching bot search that much less."""
    name = fold(level) if isinstance(level, str) else level
    if name in PLAIN_LEVELS:
        from stich.bots.heuristics import BOTS

        return BOTS[name](seed)
    if name == "hard":
        from stich.bots.hard import Hard

        return Hard()
    if name == "expert":
        from stich.bots.expert import Expert

        return Expert(seed, effort)
    if name == "ismcts":
        from stich.bots.ismcts import Ismcts

        return Ismcts(seed)
    raise ValueError(f"There is no bot level {quote(level)}. Choose from {', '.join(LEVELS)}.")


def warm_up() -> None:
    """Compile the kernels, or load them from the cache."""
    from stich.bots.analysis import analyse

    game = new_game("stichtag", 4, seed=0, first=0).play(0, "bid0")
    analyse(game.view(1), seed=0, effort=0.01)
    make("ismcts", seed=0).choose(game.view(1))
