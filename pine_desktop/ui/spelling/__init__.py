"""The campaign’s language and its spelling check, as far as they lie outside the editor."""
