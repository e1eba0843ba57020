"""What the arena found, with 95% intervals over deals."""

import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

import numpy as np

from stich.lab.arena.match import Tally

RESULT_FORMAT = "stich-arena"
RESULT_VERSION = 1
CONFIDENCE = 0.95


def student_t(degrees: int) -> float:
    """How many standard errors the interval reaches to either side.

    With t = sqrt(degrees) * tan(angle), Student's density is cos(angle) ** (degrees - 1).
    """
    edges = np.linspace(0, min(math.pi / 2, 12 / math.sqrt(degrees)), 10_001)
    mass = np.cumsum(np.cos((edges[:-1] + edges[1:]) / 2) ** (degrees - 1))
    return math.sqrt(degrees) * math.tan(np.interp(CONFIDENCE * mass[-1], mass, edges[1:]))


@dataclass(frozen=True)
class Estimate:
    mean: float
    margin: float
    """Half the width of the 95% interval."""

    @classmethod
    def of(cls, samples: Sequence[float]) -> Self:
        error = statistics.stdev(samples) / math.sqrt(len(samples))
        return cls(statistics.fmean(samples), student_t(len(samples) - 1) * error)

    @property
    def low(self) -> float:
        return self.mean - self.margin

    @property
    def high(self) -> float:
        return self.mean + self.margin

    def __format__(self, spec: str) -> str:
        spec = spec or ".2f"
        return f"{self.mean:{spec}} ± {self.margin:{spec.lstrip('+')}}"

    def __str__(self) -> str:
        return format(self)


@dataclass(frozen=True)
class Standing:
    """One bot's means over all of its seats."""

    bot: str
    seats: int
    lead: Estimate
    """Its points against the mean of the other seats'. Higher is better in both games."""
    score: Estimate
    wins: Estimate
    """The share of games won; a shared win is split."""
    ms_per_move: float = field(compare=False)
    """Processor time."""
    leads: tuple[float, ...] = field(repr=False)
    """By deal, for pairing with another run on the same seed."""

    @classmethod
    def of(cls, bot: str, seats: int, tallies: Sequence[Tally]) -> Self:
        leads = tuple(tally.lead / tally.seats for tally in tallies)
        return cls(
            bot,
            seats,
            Estimate.of(leads),
            Estimate.of([tally.score / tally.seats for tally in tallies]),
            Estimate.of([tally.wins / tally.seats for tally in tallies]),
            1000 * sum(tally.seconds for tally in tallies) / sum(tally.moves for tally in tallies),
            leads,
        )


@dataclass(frozen=True)
class Result:
    game: str
    players: int
    options: Mapping[str, Any]
    deals: int
    seed: int
    standings: tuple[Standing, ...]
    """In the order in which the bots were named."""

    def __getitem__(self, bot: str) -> Standing:
        return {standing.bot: standing for standing in self.standings}[bot]

    @property
    def title(self) -> str:
        options = ", ".join(f"{name}={value}" for name, value in self.options.items())
        return f"{self.game.title()}, {self.players} players, {options}"

    def to_dict(self) -> dict[str, Any]:
        """The result as JSON-ready data, without the leads by deal."""
        standings = [
            {name: value for name, value in asdict(standing).items() if name != "leads"}
            for standing in self.standings
        ]
        head = {"format": RESULT_FORMAT, "version": RESULT_VERSION}
        return head | vars(self) | {"standings": standings}

    def plot(self, path: str | Path) -> None:
        """Save a chart of the leads. The file's ending sets its format."""
        from stich.lab.arena.plot import save_chart

        save_chart(self, path)
