"""The window and its widgets, by feature."""
