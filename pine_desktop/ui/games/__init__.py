"""Making, editing and sharing games."""
