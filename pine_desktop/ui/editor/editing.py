"""Turns what the writer does on the page into moves."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Concatenate, ParamSpec

from pydantic import ValidationError
from PySide6.QtCore import QMimeData, QObject, Signal

from pine_desktop.drawing.languages import typography_of
from pine_desktop.journal.emphasis import Emphasis, Run, runs_between, runs_of, with_runs
from pine_desktop.journal.page_text import entry_at, is_ordinary, page_text, style_of
from pine_desktop.journal.place import Place, Selection
from pine_desktop.moves import secrets
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.text import conversions, imports, page_edits, scenes, writing
from pine_desktop.moves.text.page_edits import PARAGRAPH_BREAK, is_blank, paragraph
from pine_desktop.rules.entries import (
    BaseEntry,
    Entry,
    HeadingEntry,
    PictureEntry,
    ProseEntry,
    SceneEntry,
    SessionEntry,
    Step,
)
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.values import reason, storable
from pine_desktop.translation import _, ngettext
from pine_desktop.ui.editor import clipboard
from pine_desktop.ui.editor.caret_history import CaretHistory
from pine_desktop.ui.editor.source import Source
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.waiting import waiting_for
from pine_desktop.wording.entries import describe

P = ParamSpec("P")

_MANY_ENTRIES = 500  # a move on a longer selection may take a noticeable time
_OFF_AND_ON = {"italic": (_("Italic off"), _("Italic on")), "bold": (_("Bold off"), _("Bold on"))}
_PLAIN = Run("")


def deletion_texts(entry: Entry) -> tuple[str, str]:
    """The menu's item, and the news afterwards."""
    if isinstance(entry, ProseEntry):
        return _("Delete this paragraph"), _("Paragraph deleted.")
    if isinstance(entry, PictureEntry):
        return _("Delete this picture"), _("Picture deleted.")
    if isinstance(entry, HeadingEntry):
        return _("Delete this heading"), _("Heading deleted.")
    return _("Delete this card"), _("Card deleted.")


class Editing(QObject):
    pick_changed = Signal()

    def __init__(self, source: Source, view: EditorView) -> None:
        super().__init__(view)
        self.source = source
        self.picked: int | None = None  # the index of a card or heading that Backspace would delete
        self.history = CaretHistory()
        self.is_acting = False
        # The label that the fresh paragraph at the end would get, and the prompt that it shows.
        self.fresh_paragraph: Callable[[], tuple[Step | None, str]] = lambda: (None, "")
        self.takes_enter: Callable[[], bool] = lambda: False  # True if it did something in Enter's place
        self._controller = source.controller
        self._view = view
        self._clipboard_mark = os.urandom(8).hex().encode()  # tells our copies from another text's
        self._wanted: Selection | None = None
        self._style: tuple[Selection, Run] | None = None  # for the next key, while the caret stays there
        view.selection_moved.connect(self._unpick)

    @property
    def caret(self) -> Place:
        return self._view.selection.caret

    @property
    def entry(self) -> Entry:
        return self._view.caret_entry

    @property
    def has_selection(self) -> bool:
        return not self._view.selection.is_empty or self.picked is not None

    @contextmanager
    def acting(self, takes_words: bool = True) -> Iterator[None]:
        """The moves made inside come from the caret: their cards go there, and are as secret as it is."""
        was, self.is_acting = self.is_acting, True
        is_secret = takes_words and (self.source.is_secret or self.entry.is_secret)
        try:
            with self._controller.campaign.from_secret(is_secret):
                yield
        finally:
            self.is_acting = was

    def follow_source(self) -> None:
        """Shows the source's text. After an undo or a redo, the caret goes back to where it then was."""
        if self._controller.gate.is_holding:
            return
        view, wanted, self._wanted = self._view, self._wanted, None
        old, before, new = view.journal, view.selection, self.source.text
        if new is not old:
            view.show_journal(new, wanted or self.history.after_travel(old, new))
            self.history.note_change(old, before, new, view.selection)

    def play(self, move: Callable[[State], Outcome], caret: Place | None = None) -> bool:
        """Makes a move on the text. `caret` is for a move whose outcome does not say where it goes."""

        def noting_the_caret(state: State) -> Outcome:
            outcome = waiting_for(move, state) if is_long else move(state)
            self._wanted = Selection.at(caret) if caret else outcome.selection
            return outcome

        before, chosen = self._view.journal, self._view.selection
        is_long = chosen.end.entry - chosen.start.entry > _MANY_ENTRIES
        outcome = self.source.play(noting_the_caret)
        if outcome is None:
            self._wanted = None
            return False
        self.follow_source()
        if outcome.selection and self._view.journal is before and not self._controller.gate.is_holding:
            self._view.select(outcome.selection)
        return True

    def do(self, move: Callable[Concatenate[State, P], Outcome], *args: P.args, **kwargs: P.kwargs) -> bool:
        return self.play(lambda state: move(state, *args, **kwargs))

    def replace(self, inserted: Sequence[Entry], selection: Selection | None = None) -> bool:
        self._controller.gate.skip()
        journal, chosen = self._view.journal, selection or self._view.selection
        label = self.fresh_paragraph()[0] if chosen.start.entry == len(journal) else None
        return self.play(lambda state: page_edits.replace_selection(state, journal, chosen, inserted, label))

    def type_text(self, text: str, selection: Selection | None = None) -> None:
        style = self._typing_style()
        if self.replace([paragraph(style._replace(text=storable(text)))], selection):
            journal, caret = self._view.journal, self.caret
            given = journal, caret, self.source.styles, typography_of(self._controller.state.language)
            if text in conversions.CONVERTED_SIGNS and conversions.would_convert(*given):
                self.do(conversions.convert_typed, *given)
                self._style = self._view.selection, style

    def _typing_style(self) -> Run:
        selection = self._view.selection
        if self._style and self._style[0] == selection:
            return self._style[1]
        index, offset = selection.start
        entry = entry_at(self._view.journal, index)
        if not (isinstance(entry, ProseEntry) and (entry.italic or entry.bold)):
            return _PLAIN
        at = max(0, offset - selection.is_empty)
        return next(runs_between(entry, at, at + 1), _PLAIN)

    def toggle(self, emphasis: Emphasis) -> None:
        journal, selection = self._view.journal, self._view.selection
        if selection.is_empty:
            style = self._typing_style()
            self._style = selection, style.styled(emphasis, is_on := not getattr(style, emphasis))
            announce(self._view, _OFF_AND_ON[emphasis][is_on])
        else:
            self.play(lambda state: page_edits.toggle_emphasis(state, journal, selection, emphasis))

    def break_paragraph(self) -> None:
        entry, is_empty = self.entry, self._view.selection.is_empty
        if is_empty and is_blank(entry) and not is_ordinary(entry):
            self._end_style(entry)
        elif not self.takes_enter() and not (is_empty and self.caret.entry == len(self._view.journal)):
            self.replace(PARAGRAPH_BREAK)

    def _end_style(self, entry: Entry) -> None:
        """An empty paragraph's secrecy ends too, once it has no style."""
        plain = entry.replace(style="plain") if style_of(entry) != "plain" else entry.replace(is_secret=False)
        if is_blank(plain) and is_ordinary(plain) and self.caret.entry == len(self._view.journal) - 1:
            self.do(writing.delete_entry, entry)  # the fresh paragraph takes its place
        elif style_of(entry) != "plain":
            self.do(page_edits.set_style, self._view.journal, self.chosen_entries(), "plain")
        else:
            self.do(secrets.set_entries_secret, self._view.journal, self.chosen_entries(), False)

    def delete(self, reach: Place, *, is_repeat: bool) -> None:
        """Backspace or Delete. `reach` is how far the key goes from the caret."""
        selection, journal, entry = self._view.selection, self._view.journal, self.entry
        if self.picked is not None:
            if not is_repeat:  # a held key stops at a card
                self.delete_entry(self.picked)
        elif not selection.is_empty:
            self.delete_selection()
        elif reach.entry == self.caret.entry and reach != self.caret:
            self.delete_selection(Selection(self.caret, reach))
        elif reach <= self.caret and style_of(entry) not in (None, "plain") and not self.caret.offset:
            self._end_style(entry)
        elif reach.entry != self.caret.entry:
            other, is_stored = entry_at(journal, reach.entry), max(reach, self.caret).entry < len(journal)
            if isinstance(entry, ProseEntry) and isinstance(other, ProseEntry):
                self.replace((), Selection(self.caret, reach))
            elif is_blank(entry) and entry.id:
                self.play(partial(writing.delete_entry, entry=entry), min(reach, self.caret))
            elif is_blank(other) and is_stored:
                self.do(writing.delete_entry, other)
            else:
                self.pick(reach.entry if isinstance(entry, ProseEntry) else self.caret.entry)
        elif not isinstance(entry, ProseEntry):
            self.pick(self.caret.entry)

    def delete_selection(self, selection: Selection | None = None) -> None:
        selection, before = selection or self._view.selection, self._view.journal
        start, end = selection.start, selection.end
        entry = entry_at(before, start.entry)
        if start.entry == end.entry and not page_text(entry).field_holding(start.offset, end.offset):
            self.pick(start.entry)
        elif self.replace((), selection) and start.entry != end.entry:
            first, old_end, new_end = before.difference(self._view.journal)
            was = list(map(before.kind, range(first, old_end)))
            now = list(map(self._view.journal.kind, range(first, new_end)))
            if gone := len(was) - was.count(ProseEntry) - len(now) + now.count(ProseEntry):
                self._tell_deleted(
                    ngettext(
                        "{count} card or heading went too.", "{count} cards and headings went too.", gone
                    ),
                    was,
                )

    def pick_selected_card(self) -> None:
        """A card cannot be cut in part, so a selection in its dice or result stands for all of it."""
        start, end = self._view.selection.start, self._view.selection.end
        is_editable = page_text(self.entry).field_holding(start.offset, end.offset)
        if start < end and start.entry == end.entry and not is_editable:
            self.pick(start.entry, aloud=False)

    def pick(self, index: int | None, *, aloud: bool = True) -> None:
        if index != self.picked:
            self.picked = index
            self.pick_changed.emit()
            if index is not None and aloud:
                self._view.reveal(Place(index))
                announce(
                    self._view,
                    _(
                        "Selected: {entry}. Press again to delete it.",
                        entry=describe(self._view.journal[index]),
                    ),
                )

    def _unpick(self) -> None:
        self.pick(None)

    def delete_entry(self, index: int) -> None:
        entry = self._view.journal[index]
        self.pick(None)
        if self.do(writing.delete_entry, entry):
            self._tell_deleted(deletion_texts(entry)[1], [type(entry)])

    def _tell_deleted(self, news: str, kinds: list[type[BaseEntry]]) -> None:
        kept = _("Sheets and clocks stay as they are.") if any(kind.has_effects for kind in kinds) else ""
        self._controller.tell(" ".join(filter(None, (news, kept, _("Undo brings it back.")))))

    def chosen_entries(self) -> range:
        """The picked one, or those that the selection touches."""
        start, end = self._view.selection.start, self._view.selection.end
        if self.picked is not None:
            return range(self.picked, self.picked + 1)
        last = end.entry - (end.entry > start.entry and not end.offset)
        return range(start.entry, min(last + 1, len(self._view.journal)))

    def move_entries(self, moved: range, before: int) -> None:
        journal, was_picked = self._view.journal, self.picked is not None
        if moved and self.do(writing.move_entries, journal, moved.start, moved.stop, before):
            index = self._view.journal.index_of(journal[moved.start].id) or 0
            self.pick(index if was_picked else None)
            self._view.reveal(Place(index))

    def step_entries(self, by: int) -> None:
        """A scene's heading takes its scene along."""
        moved, journal = self.chosen_entries(), self._view.journal
        if len(moved) != 1 or not journal.is_a(moved.start, SceneEntry):
            self.move_entries(moved, moved.start - 1 if by < 0 else moved.stop + 1)
        elif self.do(scenes.step_scene, journal, moved.start, by):
            self._view.reveal(self.caret)

    def select_scene(self) -> None:
        journal, (index, offset) = self._view.journal, self.caret
        if isinstance(self.entry, HeadingEntry) and (
            field := page_text(self.entry).field_holding(offset, offset)
        ):
            self._view.select(Selection.within(index, field.start, field.end))
            return
        heading = journal.last_of(HeadingEntry, before=index + 1)
        following = journal.next_of(HeadingEntry, after=index)
        first = 0 if heading is None else heading + 1
        last = len(journal) - 1 if following is None else following - 1
        if first <= last:
            self._view.select(Selection(Place(first), self._view.end_of(last)), reveal=False)

    def copy_to(self, data: QMimeData) -> QMimeData:
        journal = self._view.journal
        if self.picked is not None:
            entries = [journal[self.picked]]
        else:
            entries = waiting_for(page_edits.selected_entries, journal, self._view.selection)
        return clipboard.fill_with(
            data,
            entries,
            self._clipboard_mark,
            self.source.picture,
            hides_cards=self._view.loaded.hides_cards,
        )

    def paste(self, data: QMimeData, around: tuple[str, str] = ("", ""), *, is_literal: bool = False) -> None:
        """`around` has any spaces to put before and after it."""

        def was_cut(entry: Entry) -> bool:
            return not isinstance(entry, SessionEntry) and self._view.journal.index_of(entry.id) is None

        try:
            entries = clipboard.entries_in(data, self._clipboard_mark, was_cut, self._typing_style())
            blocks = [] if is_literal else clipboard.markdown_in(data, entries, self.source.styles)
        except ValidationError as error:
            self._controller.tell(reason(error))
            return
        except Refusal as refusal:
            self._controller.tell(str(refusal))
            return
        entries = [self._fitted(each, is_first=not number) for number, each in enumerate(entries)]
        blocks = [self._fitted(each, is_first=not number) for number, each in enumerate(blocks)]
        if any(around) and len(entries) == 1 and isinstance(only := entries[0], ProseEntry):
            entries = [with_runs(only, (Run(around[0]), *runs_of(only), Run(around[1])))]
        if entries:
            journal, chosen = self._view.journal, self._view.selection
            label = self.fresh_paragraph()[0] if chosen.start.entry == len(journal) else None
            pictures = clipboard.pictures_in(data)
            with self._controller.campaign.one_step():
                self.play(
                    lambda state: page_edits.replace_selection(
                        state, journal, chosen, entries, label
                    )._replace(pictures=pictures)
                )
            self._controller.campaign.end_run()
            if (
                blocks and self._view.journal is not journal
            ):  # a step of its own, so Undo gives the signs back
                self.do(imports.paste_again, journal, self._view.journal, chosen, blocks, label)

    def _fitted(self, pasted: Entry, *, is_first: bool) -> Entry:
        """It takes the secrecy and style of the caret's paragraph, and loses a style not allowed here."""
        style = style_of(pasted)
        if style not in (None, "plain", *self.source.styles):
            pasted = pasted.replace(style="plain")
        if (
            style_of(pasted) == "plain"
            and not is_first
            and style_of(self.entry) in ("quote", "bullet", "number")
        ):
            pasted = pasted.replace(style=style_of(self.entry))
        if self.entry.is_secret and isinstance(self.entry, ProseEntry) and not (is_first and style):
            pasted = pasted.replace(is_secret=True)
        return pasted
