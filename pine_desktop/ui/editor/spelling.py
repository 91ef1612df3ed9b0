"""Spelling in the editor: the wavy lines, what a screen reader says of them, and the menu's suggestions."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QMenu

from pine_desktop.journal.journal import read_line
from pine_desktop.journal.page_text import PageText, page_text
from pine_desktop.journal.place import Place, Selection
from pine_desktop.moves.language import add_word, correct_word
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.editor.editing import Editing
from pine_desktop.ui.editor.painting.marks import Marks
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.spelling.dialogs import add_dictionary, choose_language
from pine_desktop.ui.spelling.speller import Speller
from pine_desktop.ui.widgets.buttons import add_item
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.sliced_job import Job, SlicedJob

_WAVE_LENGTH, _WAVE_HEIGHT = 6, 4
_AROUND_THE_CARET = 400  # characters, which hold any word that is checked
_JOINING_SIGNS = ("'", "’", "-")  # a word may go on after one


@lru_cache(maxsize=4)
def _wave(color: str, ratio: float) -> QPixmap:
    tile = QPixmap(round(4 * _WAVE_LENGTH * ratio), round(_WAVE_HEIGHT * ratio))
    tile.setDevicePixelRatio(ratio)
    tile.fill(Qt.GlobalColor.transparent)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(color), 1.1))
        heights = (0.9, _WAVE_HEIGHT - 0.9)
        painter.drawPolyline([QPointF(n * _WAVE_LENGTH / 2, heights[n % 2]) for n in range(-1, 10)])
    return tile


class Spelling(QObject):
    def __init__(self, view: EditorView, editing: Editing, marks: Marks) -> None:
        super().__init__(view)
        self._view, self._editing, self._marks = view, editing, marks
        self._controller = editing.source.controller
        self._speller = Speller.of(self._controller)
        self._journal = view.journal
        self._unfinished: Selection | None = None  # a misspelt word that is being typed, and has no line yet
        self._reached: Place | None = None  # the start of the misspelt word that has the caret
        self._search = SlicedJob(self)
        self._speller.changed.connect(self._repaint)
        view.selection_moved.connect(self._follow_caret)

    def _repaint(self) -> None:
        self._view.viewport().update()

    def _misspelt(self, shown: PageText, low: int, high: int) -> Iterator[tuple[int, int]]:
        """In that stretch of what the player has written. A word that the stretch cuts is left out."""
        checker = self._speller.checker
        for _unused, first, last in shown.fields:
            start, end = max(low, first), min(high, last)
            for a, b in checker.misspelt(shown.text[start:end]) if checker and start < end else ():
                if (a or start == first) and (start + b < end or end == last):
                    yield start + a, start + b

    def paint(self, painter: QPainter, slot: int) -> None:
        loaded = self._view.loaded
        self._speller.start_soon()
        if loaded.hides_cards or not self._speller.checker:
            return
        offset, text = self._marks.part_in_view(slot)
        wave = _wave(loaded.formats.colors.red, self._view.devicePixelRatioF())
        unmarked = self._unfinished.start if self._unfinished else None
        for start, end in self._misspelt(loaded.shown[slot].text, offset, offset + len(text)):
            if (loaded.indexes[slot], start) != unmarked:
                for box in self._marks.stretches(slot, start, end):
                    top = round(box.bottom()) - _WAVE_HEIGHT + 1
                    painter.drawTiledPixmap(QRectF(box.left(), top, box.width(), _WAVE_HEIGHT), wave)

    def _word_at(self, place: Place, *, is_typing: bool = False) -> Selection | None:
        """The misspelt word that the place is in, or at either end of."""
        journal, (index, at) = self._view.journal, place
        if index >= len(journal) or self._view.loaded.hides_cards or not self._speller.checker:
            return None
        shown = page_text(journal[index])
        is_short = len(shown.text) < 10 * _AROUND_THE_CARET  # painting has it checked whole
        low, high = (0, len(shown.text)) if is_short else (at - _AROUND_THE_CARET, at + _AROUND_THE_CARET)
        for start, end in self._misspelt(shown, low, high):
            if start <= at <= end + (is_typing and shown.text[end : end + 1] in _JOINING_SIGNS):
                return Selection.within(index, start, end)
        return None

    def _text_of(self, word: Selection) -> str:
        return page_text(self._view.journal[word.start.entry]).text[word.start.offset : word.end.offset]

    def _follow_caret(self) -> None:
        view, was = self._view, self._unfinished
        is_typing, self._journal = view.journal is not self._journal, view.journal
        word = self._word_at(view.selection.caret, is_typing=is_typing) if view.hasFocus() else None
        reached, self._reached = self._reached, word.start if word else None
        is_same = bool(was and word and was.start == word.start)
        self._unfinished = word if view.selection.is_empty and (is_typing or is_same) else None
        if was and not (is_same and self._unfinished):
            if not is_typing or was.start.entry != view.selection.caret.entry:  # typing has repainted it
                self._repaint()
            if is_typing:
                self._say(self._word_at(was.start))
        if not is_typing and self._reached != reached and view.selection.is_empty:
            self._say(word)

    def _say(self, word: Selection | None) -> None:
        if word:
            announce(self._view, _("Misspelt: {word}", word=self._text_of(word)))

    def finish_word(self) -> None:
        """The keyboard has left the editor."""
        if self._unfinished:
            self._unfinished = None
            self._repaint()

    def add_to_menu(self, menu: QMenu) -> None:
        """At its top: what can be done about the word at the caret."""
        self._speller.start()
        selection, checker = self._view.selection, self._speller.checker
        word = self._word_at(selection.start)
        if not (checker and word and selection.end <= word.end):
            return
        text = self._text_of(word)
        menu.setAccessibleName(_("Misspelt: {word}", word=text))
        for suggestion in checker.suggestions(text):
            add_item(menu, suggestion, partial(self._correct, word, text, suggestion))
        if menu.isEmpty():
            menu.addAction(_("No suggestions")).setEnabled(False)
        menu.addSeparator()
        why_not = (
            "" if self._speller.keeps_words else _("A game on the shelf has no campaign to keep words in.")
        )
        add_item(menu, _("Add to this campaign’s words"), partial(self._add_word, text), why_not=why_not)
        menu.addSeparator()

    def add_why_unchecked(self, menu: QMenu) -> None:
        if self._speller.why_none and self._controller.settings.spelling:
            menu.addSeparator()
            unchecked = menu.addMenu(_("Spelling is not checked"))
            add_item(unchecked, self._speller.why_none, self._tell_why_unchecked)
            add_item(unchecked, _("Add a dictionary…"), partial(add_dictionary, self._controller))
            if self._speller.keeps_words:
                add_item(unchecked, _("The campaign’s language…"), partial(choose_language, self._controller))

    def _tell_why_unchecked(self) -> None:
        if self._controller.settings.spelling:
            self._controller.tell(
                _("{reason} You can add one from this text’s menu.", reason=self._speller.why_none)
            )
        else:
            self._controller.tell(_("The spelling check is off. Switch it on in the View menu."))

    def _correct(self, word: Selection, old: str, new: str) -> None:
        if self._editing.do(correct_word, self._view.journal, word, old, new):
            announce(self._view, _("Changed to {word}", word=new))

    def _add_word(self, word: str) -> None:
        if self._controller.do(add_word, word):
            self._view.select(Selection.at(self._view.selection.end))  # or the next key would replace it
            self._controller.tell(_("Added “{word}” to this campaign’s words.", word=isolated(word)))

    def go_to_next(self, step: int, open_whole_menu: Callable[[], None]) -> None:
        """Offers to correct the next misspelt word, or with -1 the one before, going round at the end."""
        self._speller.start()
        if self._speller.checker:
            self._search.start(self._look(step, partial(self._offer, step, open_whole_menu)))
        else:
            self._tell_why_unchecked()

    def _offer(self, step: int, open_whole_menu: Callable[[], None]) -> None:
        """A short menu, since the whole one would cover the sentence."""
        menu = QMenu(self._view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.add_to_menu(menu)
        add_item(menu, _("Leave it, and go on"), partial(self.go_to_next, step, open_whole_menu))
        add_item(menu, _("More…"), open_whole_menu)
        menu.popup(self._view.point_below(self._view.selection.start))
        if (first := menu.actions()[0]).isEnabled():
            menu.setActiveAction(first)

    def _look(self, step: int, then: Callable[[], None]) -> Job:
        journal, selection = self._view.journal, self._view.selection
        (first, low), high = selection.start, selection.end.offset
        for count in range(len(journal) + 2):
            index = (first + step * count) % (len(journal) + 1)
            if index == len(journal):
                continue
            shown = page_text(read_line(journal.line(index)))
            for start, end in list(self._misspelt(shown, 0, len(shown.text)))[::step]:
                has_caret = selection.is_empty and start <= low <= end
                if count or has_caret or (start >= high if step > 0 else end <= low):
                    self._view.select(Selection.within(index, start, end))
                    if self._view.hasFocus():
                        then()
                    return
            yield "", None
            if self._view.journal is not journal or self._view.selection != selection:
                return  # the writer has carried on
        self._controller.tell(_("No word here is misspelt."))
