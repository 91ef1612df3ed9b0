"""The story as a booklet."""
