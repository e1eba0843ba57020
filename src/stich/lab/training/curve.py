"""The learning curve, as a table and as a picture."""

import csv
from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields
from pathlib import Path

from matplotlib.figure import Figure


@dataclass(frozen=True)
class Point:
    decisions: int
    cpu_minutes: float
    lead: float
    margin: float
    """Half the width of the lead's 95% interval."""
    entropy: float


def write_curve(points: Sequence[Point], stem: Path, title: str) -> None:
    """Write `stem.csv` and `stem.svg`."""
    with stem.with_suffix(".csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(field.name for field in fields(Point))
        writer.writerows([round(value, 4) for value in astuple(point)] for point in points)
    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.errorbar(
        [point.cpu_minutes for point in points],
        [point.lead for point in points],
        [point.margin for point in points],
        marker="o",
        markersize=3,
    )
    axes.set(title=title, xlabel="CPU minutes", ylabel="Lead, with its 95% interval")
    axes.grid(alpha=0.3)
    figure.savefig(stem.with_suffix(".svg"))
