"""An offline companion for the Pine role-playing game."""

__version__ = "3.0.0"
APP_NAME = "Pine Desktop"
PROGRAM = "pine-desktop"
LANGUAGE_VARIABLE = "PINE_DESKTOP_LANGUAGE"
