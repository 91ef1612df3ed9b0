"""The Tables tab and the import preview."""
