"""Seats, commands, storage, and telling watchers of changes. No HTTP."""
