"""Random tables: their rows, their edits, and rolling on them."""
