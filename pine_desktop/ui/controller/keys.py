"""How one feature names another's tab or action without importing it."""

from enum import StrEnum, auto


class TabKey(StrEnum):
    SHEET = auto()
    DICE = auto()
    JOURNAL = "solo"
    TABLES = auto()


class PageAction(StrEnum):
    ITALIC = auto()
    BOLD = auto()
    MENU = auto()
    NAME = auto()
    NEW_SCENE = auto()
    READ = auto()


class ActionKey(StrEnum):
    ACCEPT_PLOT = auto()
    EDIT_GAME = auto()
    EDIT_NEMESES = auto()
    EXPORT = auto()
    GET_HELP = auto()
    NEW_CHARACTER = auto()
    PRINT_CHOSEN_SHEET = auto()
    REDO = auto()
    SEND_CHOSEN_SHEET = auto()
    START_SESSION = auto()
    UNDO = auto()
