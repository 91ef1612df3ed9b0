"""Campaign and game files, backups and built-in resources."""
