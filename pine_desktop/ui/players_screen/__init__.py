"""A second window, for a television or a screen share, that shows only what players may see."""
