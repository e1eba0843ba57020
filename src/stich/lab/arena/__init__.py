"""Bots against each other on the same deals from every seat. `docs/research.md` has the method."""

from stich.lab.arena.entrants import ArenaError, BotFailed, Entry
from stich.lab.arena.results import Estimate, Result, Standing
from stich.lab.arena.runner import run

__all__ = ["ArenaError", "BotFailed", "Entry", "Estimate", "Result", "Standing", "run"]
