"""The party panel, sessions and recovery."""
