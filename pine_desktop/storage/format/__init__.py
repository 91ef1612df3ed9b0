"""The campaign and game files: encoding, reading, versions and migrations."""
