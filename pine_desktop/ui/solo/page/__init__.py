"""The journal, as the player reads and writes it."""
