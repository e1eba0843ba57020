"""A chart of each bot's lead, and of how it settled as deals were added."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

if TYPE_CHECKING:
    from stich.lab.arena.results import Result


def save_chart(result: "Result", path: str | Path) -> None:
    figure = Figure(figsize=(10, 4), layout="constrained")
    figure.suptitle(f"{result.title}: {result.deals:,} deals from every seat")
    leads, course = figure.add_subplot(1, 2, 1), figure.add_subplot(1, 2, 2)
    _draw_leads(leads, result)
    _draw_course(course, result)
    for axes in (leads, course):
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=150)


def _draw_leads(axes: Axes, result: "Result") -> None:
    for row, standing in enumerate(result.standings):
        lead = standing.lead
        axes.barh(row, lead.mean, xerr=lead.margin, height=0.6, capsize=4, color=f"C{row}")
    labels = [f"{each.seats} × {each.bot}\n{each.lead:+.2f}" for each in result.standings]
    axes.set_yticks(range(len(labels)), labels, parse_math=False)
    axes.invert_yaxis()
    axes.axvline(0, color="grey", linewidth=0.8)
    axes.set_xlabel("Lead over the other seats' mean, with 95% interval")


def _draw_course(axes: Axes, result: "Result") -> None:
    deals = np.arange(1, result.deals + 1)
    settled = slice(result.deals // 50, None)
    for row, standing in enumerate(result.standings):
        means = np.cumsum(standing.leads) / deals
        axes.plot(deals[settled], means[settled], color=f"C{row}")
        axes.axhspan(standing.lead.low, standing.lead.high, color=f"C{row}", alpha=0.15, lw=0)
    axes.axhline(0, color="grey", linewidth=0.8)
    axes.set_xlabel("Deals played")
    axes.set_ylabel("Lead so far")
