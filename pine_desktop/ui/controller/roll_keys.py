"""The keys that roll and choose. Prose never uses them, and they need neither AltGr nor a Mac's own keys."""

ROLL_KEYS = ("Ctrl+Return", "Ctrl+Enter")
CHOICE_KEYS = ("Ctrl+T", "Ctrl+L")
ORACLE_KEY = "Ctrl+D"
