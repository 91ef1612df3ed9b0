"""Moves that edit written text."""
