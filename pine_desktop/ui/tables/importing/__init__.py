"""Importing tables: the paste box, the progress of reading, and the preview with its marks."""
