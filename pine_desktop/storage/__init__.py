"""Campaign and game files, backups, built-in resources and text exports."""
