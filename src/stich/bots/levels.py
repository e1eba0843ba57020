"""The bots by name. Compiled levels are imported on first use, so `import stich` stays light."""

from typing import Protocol

from stich.rules import Move, View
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
    raise ValueError(f"There is no bot level {quote(level)}. Choose from {', '.join(LEVELS)}.")


def warm_up() -> None:
    """Compile the kernels, or load them from the cache."""
