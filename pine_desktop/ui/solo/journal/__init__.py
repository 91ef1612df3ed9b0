"""The journal in the editor: its cards, steps, commands and search."""
