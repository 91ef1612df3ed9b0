"""The game’s values and rules. No Qt, no files."""
