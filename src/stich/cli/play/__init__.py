"""`stich play`: a game against bots in the terminal."""

from stich.cli.play.command import play

__all__ = ["play"]
