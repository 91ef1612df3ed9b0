"""Written text as a value: its entries, emphasis, names, search and word count. No Qt, no files."""
