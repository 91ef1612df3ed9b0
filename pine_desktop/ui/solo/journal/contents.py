"""The heading above the page, which follows the scroll and opens the list of stories, sessions and scenes."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QMenu

from pine_desktop.drawing.fonts import sans
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.place import Place, Selection
from pine_desktop.rules.entries import Entry, HeadingEntry, PlotEntry, SceneEntry, SessionEntry
from pine_desktop.text import cut_short, isolated
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Picker, add_item
from pine_desktop.ui.widgets.text import menu_text
from pine_desktop.wording.entries import describe

_LONGEST_STORY = 32  # characters, which leaves room for the scene


def _title(heading: Entry) -> str:
    if isinstance(heading, PlotEntry):
        return heading.title.strip() or "Untitled story"
    return describe(heading).headline


def scene_name(journal: Journal, index: int) -> str:
    """Of the heading that the entry stands under."""
    last = journal.last_of(HeadingEntry, before=index + 1)
    heading = None if last is None else journal[last]
    if isinstance(heading, SceneEntry) and heading.title.strip():
        return heading.title.strip()
    return _title(heading) if heading else ""


def _place_name(journal: Journal, index: int) -> str:
    """Such as "Who drained the bay? › The boathouse"."""
    story, session = (journal.last_of(kind, before=index + 1) for kind in (PlotEntry, SessionEntry))
    outer = session if story is None else story
    if outer is None or outer == journal.last_of(HeadingEntry, before=index + 1):
        return scene_name(journal, index)
    names = cut_short(_title(journal[outer]), _LONGEST_STORY), scene_name(journal, index)
    return " › ".join(map(isolated, names))


def go_to(view: EditorView, index: int) -> None:
    """Shows the entry at the top, with the caret at the start of the writing there."""
    is_heading = index < len(view.journal) and view.journal.is_a(index, HeadingEntry)
    view.scroll_to(index, -px(24))
    view.select(Selection.at(Place(index + is_heading)), reveal=False)
    view.setFocus()


class Contents(Picker):
    def __init__(self, view: EditorView) -> None:
        super().__init__("Journal", self._fill_menu, "link", hint="Jump to a story or a scene")
        self._view = view
        self._shown: tuple[int, int | None] | None = None
        self.setAccessibleName("Jump to a scene")
        self.let_shrink()
        view.scrolled.connect(self.follow)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.label) + px(40), super().sizeHint().height())

    def follow(self) -> None:
        """The caret's scene while the caret is in view, and otherwise the scene at the top."""
        view, caret = self._view, self._view.selection.caret
        top, bottom = (view.loaded.indexes[view.slot_at(y)] for y in (px(40), view.viewport().height()))
        index = caret.entry if top <= caret.entry <= bottom else top
        shown = id(view.journal), view.journal.last_of(HeadingEntry, before=index + 1)
        if shown != self._shown:
            self._shown = shown
            self.set_text(_place_name(view.journal, index) or "Journal")

    def _fill_menu(self, menu: QMenu) -> None:
        journal = self._view.journal
        starts = sorted({0, *journal.indexes_of(SessionEntry), len(journal)})
        sessions = [range(*pair) for pair in pairwise(starts)]
        if sessions:
            self._fill_part(menu, sessions.pop())
        add_item(menu, "The end of the journal", self._go_to_end)
        menu.addSeparator()
        if stories := journal.indexes_of(PlotEntry):
            by_story = menu.addMenu("Stories")
            for start, stop in pairwise([*stories, len(journal)]):
                self._add_part(by_story, _title(journal[start]), range(start, stop))
        for part in reversed(sessions):
            first = journal[part.start]
            self._add_part(
                menu, _title(first) if isinstance(first, SessionEntry) else "Before the first session", part
            )

    def _add_part(self, menu: QMenu, title: str, part: range) -> None:
        submenu = menu.addMenu(menu_text(title))
        submenu.aboutToShow.connect(partial(self._fill_part, submenu, part))

    def _fill_part(self, menu: QMenu, part: range) -> None:
        journal = self._view.journal
        if menu.isEmpty():
            for index in sorted({part.start, *(n for n in journal.indexes_of(HeadingEntry) if n in part)}):
                entry = journal[index]
                title = _title(entry) if isinstance(entry, HeadingEntry) else "The beginning"
                item = add_item(menu, title, partial(go_to, self._view, index))
                if not isinstance(entry, SceneEntry):
                    item.setFont(sans(px(14), bold=True))

    def _go_to_end(self) -> None:
        self._view.select(Selection.at(Place(len(self._view.journal))))
        self._view.setFocus()
