"""Hunspell dictionaries, and the words of a text that they lack."""
