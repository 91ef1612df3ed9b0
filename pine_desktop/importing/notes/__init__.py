"""Writing from other programs: Markdown as blocks, a journal as scenes, and a vault as pages."""
