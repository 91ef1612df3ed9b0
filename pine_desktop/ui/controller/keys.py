"""How one feature names another's tab or action without importing it."""

from enum import StrEnum, auto

SECRET_KEY = "Ctrl+Shift+L"
PRIVATE_NOTES_KEY = "Ctrl+Shift+G"
FIND_PAGE_KEY = "Ctrl+Shift+J"


class TabKey(StrEnum):
    SHEET = auto()
    DICE = auto()
    JOURNAL = "solo"
    TABLES = auto()


class PageAction(StrEnum):
    ITALIC = auto()
    BOLD = auto()
    ASIDE = auto()
    SECRET = auto()
    PICTURE = auto()
    MENU = auto()
    NAME = auto()
    NEXT_MISSPELT = auto()
    PREVIOUS_MISSPELT = auto()
    NEW_SCENE = auto()
    READ = auto()


class ActionKey(StrEnum):
    ACCEPT_PLOT = auto()
    COPY_PAGE = auto()
    EDIT_GAME = auto()
    EDIT_NEMESES = auto()
    EXPORT = auto()
    FIND_PAGE = auto()
    GET_HELP = auto()
    NEW_CHARACTER = auto()
    PRINT_CHOSEN_SHEET = auto()
    PRINT_PAGE = auto()
    REDO = auto()
    SEND_CHOSEN_SHEET = auto()
    START_SESSION = auto()
    UNDO = auto()
