"""The open campaign: applies moves and remembers them for undo."""
