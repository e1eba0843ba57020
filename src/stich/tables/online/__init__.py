"""The table that plays online. Each module has one concern: its commands and their events."""
