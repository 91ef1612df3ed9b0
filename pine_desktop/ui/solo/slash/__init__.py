"""The / menu."""
