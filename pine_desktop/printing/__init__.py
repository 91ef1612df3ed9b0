"""Pages laid out from values, for PDF and printer alike."""
