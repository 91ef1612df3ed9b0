"""Where the app keeps things, and what it remembers between starts."""

from pathlib import Path
from typing import Generic, NamedTuple, TypeVar, cast

from PySide6.QtCore import QLocale, QSettings, QStandardPaths

from pine_desktop import APP_NAME

T = TypeVar("T")


def system_languages() -> str:
    return ":".join(QLocale.system().uiLanguages())


class Places(NamedTuple):
    data: Path  # settings, locks, backups, rescue copies and logs: beside a campaign they would sync
    campaigns: Path

    @classmethod
    def standard(cls) -> "Places":
        where = QStandardPaths.StandardLocation
        return cls(
            Path(QStandardPaths.writableLocation(where.GenericDataLocation), APP_NAME),
            Path(QStandardPaths.writableLocation(where.DocumentsLocation), APP_NAME),
        )


class Setting(Generic[T]):
    def __init__(self, default: T) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type) -> T:
        return cast(T, settings.store.value(self._name, self._default, type(self._default)))

    def __set__(self, settings: "Settings", value: T) -> None:
        settings.store.setValue("version", 1)
        settings.store.setValue(self._name, value)
        settings.store.sync()


class Settings:
    theme = Setting("system")  # or "light" or "dark"
    language = Setting("")  # the window's, such as "es"; empty follows the system
    text_size = Setting(100)  # percent
    instant_dice = Setting(False)
    sound = Setting(True)
    real_dice = Setting(False)
    spelling = Setting(True)
    paper = Setting("")  # "a4" or "letter"; empty follows the locale
    tab = Setting("")  # a TabKey
    export_format = Setting("pdf")  # an exporting Format
    players_screen = Setting("")  # its geometry, which holds its monitor and whether it fills it
    lists_notebook = Setting(False)  # the left column shows the notebook, not the outline
    shows_first_steps = Setting(True)
    open_page = Setting("")  # the subject's kind and id, then the campaign's title
    carets: Setting[list[str]] = Setting([])  # where writing was left off, the latest first
    geometry = Setting("")
    recent: Setting[list[str]] = Setting([])  # campaign paths, the latest first

    def __init__(self, places: Places) -> None:
        self.places = places
        self.store = QSettings(str(places.data / "settings.ini"), QSettings.Format.IniFormat)
