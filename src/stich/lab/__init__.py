"""The arena, training, and adapters for research libraries."""
