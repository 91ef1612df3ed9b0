"""Other people's tables, and sheet PDFs, turned into our values."""
