"""How long and how boldly each policy is trained."""

from dataclasses import dataclass

from stich.rules import GAMES, Rules, make_rules


@dataclass(frozen=True)
class Recipe:
    decisions: int
    batch: int
    """Decisions for one step."""
    rate: float
    curiosity: tuple[float, float]
    """The points that one nat of entropy is worth, at the start and at the end."""

    def rate_at(self, done: float) -> float:
        """A short rise while the critic finds its feet, a plateau, and a long fall to 0."""
        return self.rate * min(0.02 + done / 0.03, 1.0, (1 - done) / 0.7)

    def curiosity_at(self, done: float) -> float:
        first, last = self.curiosity
        return float(first * (last / first) ** done)


FROM_SCRATCH = {
    "sticheln": Recipe(42_000_000, 5000, 0.006, (0.4, 0.06)),
    "stichtag": Recipe(32_000_000, 4000, 0.005, (0.04, 0.008)),
}
FROM_WEIGHTS = {
    "sticheln": Recipe(45_000_000, 8000, 0.003, (0.15, 0.04)),
    "stichtag": Recipe(4_000_000, 3000, 0.0015, (0.012, 0.004)),
}

# Four is the commonest number of players, and the default options the commonest options.
_EXTRA_SHARES_FOR_FOUR = 2
_OPTIONS: dict[str, list[dict[str, object]]] = {
    "sticheln": [{"rounds": 1, "all_zero": rule} for rule in ("void", "void", "void", "leader")],
    "stichtag": [{}, {}, {"tie": "last"}, {"tie": "suit"}],
}


def settings_for(game: str, players: int | None) -> list[Rules]:
    """The rules to draw from for each batch. The first is four players' or the given number's."""
    counts = [players] if players else [4] * _EXTRA_SHARES_FOR_FOUR + [*GAMES[game].player_counts]
    return [make_rules(game, count, options) for count in counts for options in _OPTIONS[game]]
