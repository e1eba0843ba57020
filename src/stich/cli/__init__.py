"""The `stich` command."""
