"""The game's values and pure moves. No Qt, no files."""
