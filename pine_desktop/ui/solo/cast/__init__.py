"""The story’s people, places and clues."""
