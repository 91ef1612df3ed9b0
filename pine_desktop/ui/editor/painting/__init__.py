"""How the editor's text looks, and what is painted around it."""
