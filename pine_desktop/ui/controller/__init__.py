"""The one way from a widget to a move, and back to a redraw."""
