"""The coach at a server: hints, kept reviews, replays, and tables that begin with a given game."""
