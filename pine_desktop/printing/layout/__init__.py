"""Type, ornaments and blocks, and how they are poured into pages."""
