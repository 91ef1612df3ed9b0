"""The heading above the page, which follows the scroll."""

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.place import Place, Selection
from pine_desktop.rules.entries import HeadingEntry, PlotEntry, SceneEntry, SessionEntry
from pine_desktop.text import cut_short, isolated
from pine_desktop.translation import _
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.text import ElidedLabel
from pine_desktop.wording.entries import describe
from pine_desktop.wording.outline import heading_title

_LONGEST_STORY = 32  # characters, which leaves room for the scene


def scene_name(journal: Journal, index: int) -> str:
    """Of the heading that the entry stands under."""
    last = journal.last_of(HeadingEntry, before=index + 1)
    heading = None if last is None else journal[last]
    if isinstance(heading, SceneEntry) and heading.title.strip():
        return heading.title.strip()
    if isinstance(heading, PlotEntry):
        return heading_title(heading)
    return describe(heading).headline if heading else ""


def _place_name(journal: Journal, index: int) -> str:
    """Such as "Who drained the bay? › The boathouse"."""
    story, session = (journal.last_of(kind, before=index + 1) for kind in (PlotEntry, SessionEntry))
    outer = session if story is None else story
    if outer is None or outer == journal.last_of(HeadingEntry, before=index + 1):
        return scene_name(journal, index)
    names = cut_short(heading_title(journal[outer]), _LONGEST_STORY), scene_name(journal, index)
    return " › ".join(map(isolated, names))


def go_to(view: EditorView, index: int) -> None:
    """Shows the entry at the top, with the caret at the start of the writing there."""
    is_heading = index < len(view.journal) and view.journal.is_a(index, HeadingEntry)
    view.scroll_to(index, -px(24))
    view.select(Selection.at(Place(index + is_heading)), reveal=False)
    view.setFocus()


class Contents(ElidedLabel):
    def __init__(self, view: EditorView) -> None:
        super().__init__(_("Journal"), "dim")
        self._view = view
        self._shown: tuple[int, int | None] | None = None
        view.scrolled.connect(self.follow)

    def follow(self) -> None:
        """The caret's scene while the caret is in view, and otherwise the scene at the top."""
        view, caret = self._view, self._view.selection.caret
        top, bottom = (view.loaded.indexes[view.slot_at(y)] for y in (px(40), view.viewport().height()))
        index = caret.entry if top <= caret.entry <= bottom else top
        shown = id(view.journal), view.journal.last_of(HeadingEntry, before=index + 1)
        if shown != self._shown:
            self._shown = shown
            self.setText(_place_name(view.journal, index) or _("Journal"))
