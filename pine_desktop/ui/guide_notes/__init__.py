"""The Guide’s private notes."""
