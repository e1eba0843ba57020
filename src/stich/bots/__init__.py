"""Bots: a view in, a move out."""

from stich.bots.levels import LEVELS, Bot, bot

__all__ = ["LEVELS", "Bot", "bot"]
