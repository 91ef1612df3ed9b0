"""The print preview, and sheets that arrive as PDFs."""
