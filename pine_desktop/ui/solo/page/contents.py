"""The heading above the page, which follows the scroll and opens the list of stories, sessions and scenes."""

from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QMenu

from pine_desktop.drawing.fonts import sans
from pine_desktop.rules.entries import Entry, PlotEntry, SceneEntry
from pine_desktop.rules.page_text import HEADINGS
from pine_desktop.rules.place import Place, Selection
from pine_desktop.rules.text import isolated
from pine_desktop.rules.wording.entries import describe
from pine_desktop.storage.journal import Journal
from pine_desktop.ui.solo.page.view import PageView
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Picker, add_item
from pine_desktop.ui.widgets.text import menu_text


def _title(heading: Entry) -> str:
    if isinstance(heading, PlotEntry):
        return heading.title.strip() or "Untitled story"
    return describe(heading).headline


def place_name(journal: Journal, index: int) -> str:
    """Such as "Who drained the bay? › The boathouse"."""
    story, session, last = (
        journal.last_of(*kinds, before=index + 1) for kinds in (["plot"], ["session"], HEADINGS)
    )
    outer = session if story is None else story
    names = [] if outer is None else [_title(journal[outer])]
    if last is not None and last != outer:
        heading = journal[last]
        names.append((heading.title.strip() if isinstance(heading, SceneEntry) else "") or _title(heading))
    return " › ".join(map(isolated, names))


def go_to(view: PageView, index: int) -> None:
    """Shows the entry at the top, with the caret at the start of the writing there."""
    is_heading = index < len(view.journal) and view.journal.kind(index) in HEADINGS
    view.scroll_to(index, -px(24))
    view.select(Selection.at(Place(index + is_heading)), reveal=False)
    view.setFocus()


class Contents(Picker):
    def __init__(self, view: PageView) -> None:
        super().__init__("Journal", self._fill_menu, "link", hint="Jump to a story or a scene")
        self._view = view
        self._shown: tuple[int, int | None] | None = None
        self.setAccessibleName("Jump to a scene")
        self.let_shrink()
        view.scrolled.connect(self.follow)

    def follow(self) -> None:
        """The caret's scene while the caret is in view, and otherwise the scene at the top."""
        view, caret = self._view, self._view.selection.caret
        top, bottom = (view.loaded.indexes[view.slot_at(y)] for y in (px(40), view.viewport().height()))
        index = caret.entry if top <= caret.entry <= bottom else top
        shown = id(view.journal), view.journal.last_of(*HEADINGS, before=index + 1)
        if shown != self._shown:
            self._shown = shown
            self.set_text(place_name(view.journal, index) or "Journal")

    def _fill_menu(self, menu: QMenu) -> None:
        journal = self._view.journal
        starts = sorted({0, *journal.indexes_of("session"), len(journal)})
        sessions = [range(*pair) for pair in pairwise(starts)]
        if sessions:
            self._fill_part(menu, sessions.pop())
        add_item(menu, "The end of the journal", self._go_to_end)
        menu.addSeparator()
        if stories := journal.indexes_of("plot"):
            by_story = menu.addMenu("Stories")
            for start, stop in pairwise([*stories, len(journal)]):
                self._add_part(by_story, _title(journal[start]), range(start, stop))
        for part in reversed(sessions):
            first = journal[part.start]
            self._add_part(
                menu, _title(first) if first.kind == "session" else "Before the first session", part
            )

    def _add_part(self, menu: QMenu, title: str, part: range) -> None:
        submenu = menu.addMenu(menu_text(title))
        submenu.aboutToShow.connect(partial(self._fill_part, submenu, part))

    def _fill_part(self, menu: QMenu, part: range) -> None:
        journal = self._view.journal
        if menu.isEmpty():
            for index in sorted({part.start, *(n for n in journal.indexes_of(*HEADINGS) if n in part)}):
                entry = journal[index]
                title = _title(entry) if entry.kind in HEADINGS else "The beginning"
                item = add_item(menu, title, partial(go_to, self._view, index))
                if entry.kind != "scene":
                    item.setFont(sans(px(14), bold=True))

    def _go_to_end(self) -> None:
        self._view.select(Selection.at(Place(len(self._view.journal))))
        self._view.setFocus()
