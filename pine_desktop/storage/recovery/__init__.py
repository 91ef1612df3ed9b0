"""Backups, rescue copies, and reading what is left of a damaged file."""
