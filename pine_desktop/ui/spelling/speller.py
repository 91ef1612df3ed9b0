"""Keeps a spelling checker in step with the campaign, for all its editors to share."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from pine_desktop.drawing.languages import language_name, likely_tags
from pine_desktop.journal.names import name_index
from pine_desktop.spelling.dictionary_files import best_dictionary, dictionaries_in, standard_folders
from pine_desktop.storage.io_errors import cause_of
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController

if TYPE_CHECKING:
    from pine_desktop.spelling.checker import Checker, Dictionary, TableWords

_AFTER_THE_FIRST_FRAME_MS = 150


class Speller(QObject):
    changed = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.checker: Checker | None = None
        self.why_none = ""  # once a dictionary has been looked for
        self.keeps_words = True  # a game on the shelf has no campaign to keep them in
        self.folder = controller.settings.places.data / "dictionaries"
        self._controller = controller
        self._is_wanted = False
        self._dictionary: Dictionary | None = None
        self._tables: TableWords | None = None
        self._language = ""  # whose dictionary was last looked for
        self._sources: tuple[object, ...] = ()
        controller.changed.connect(self._follow)

    @classmethod
    def of(cls, controller: CampaignController) -> "Speller":
        return controller.findChild(cls) or cls(controller)

    def start_soon(self) -> None:
        """For the first paint of a text, which must not wait for a dictionary."""
        if not self._is_wanted:
            self._is_wanted = True
            QTimer.singleShot(_AFTER_THE_FIRST_FRAME_MS, self, self.start)

    def start(self) -> None:
        self._is_wanted = True
        self._follow(may_load=True)

    def look_again(self) -> None:
        self._language, self._sources = "", ()
        self.start()

    def dictionaries(self) -> dict[str, Path]:
        return dictionaries_in((self.folder, *standard_folders()))

    def _follow(self, may_load: bool = False) -> None:
        state, is_on = self._controller.state, self._controller.settings.spelling
        if not (may_load or self._sources):
            return
        game = state.game
        sources = (is_on, state.language, state.words, name_index(state), game.tables, game.title)
        if sources == self._sources:
            return
        self._sources, self.checker = sources, None
        if is_on:
            self._make_checker()
        self.changed.emit()

    def _make_checker(self) -> None:
        from pine_desktop.spelling import checker  # a whole feature, which start-up can do without

        state = self._controller.state
        if state.language != self._language:
            self._language, self._dictionary, name = state.language, None, language_name(state.language)
            path = best_dictionary(self.dictionaries(), state.language, likely_tags(state.language))
            self.why_none = "" if path else _("There is no dictionary for {language}.", language=name)
            try:
                self._dictionary = checker.load_dictionary(path) if path else None
            except OSError as error:
                self.why_none = _(
                    "The dictionary for {language} cannot be read. {cause}",
                    language=name,
                    cause=cause_of(error),
                )
        if self._dictionary:
            self._tables = self._tables or checker.TableWords()
            self.checker = checker.Checker(
                self._dictionary, name_index(state), state.words, state.game, self._tables
            )
