"""A run: its identity, its training, and its folder."""
