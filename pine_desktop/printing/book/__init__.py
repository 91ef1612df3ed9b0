"""A game as a book."""
