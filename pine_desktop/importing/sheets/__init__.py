"""The characters and games that our own PDFs carry."""
