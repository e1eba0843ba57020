"""The score pad: a table that keeps score for a game played with real cards."""
