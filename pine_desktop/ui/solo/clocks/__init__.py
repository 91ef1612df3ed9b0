"""The story’s clocks."""
