"""What is done to whole blocks: giving them a style, making them secret, and adding a picture."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QImage

from pine_desktop.drawing.pictures import new_picture
from pine_desktop.drawing.portraits import picture_suffixes
from pine_desktop.journal.page_text import FRESH_PARAGRAPH, style_of
from pine_desktop.journal.place import Place, Selection
from pine_desktop.moves import secrets
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.text import page_edits
from pine_desktop.rules.entries import BlockStyle, PictureEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.editor.editing import Editing
from pine_desktop.ui.editor.menus.command import Command
from pine_desktop.ui.editor.painting.formats import frame_of
from pine_desktop.ui.editor.picture_dialog import show_picture
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.widgets.file_dialogs import ask_open
from pine_desktop.ui.widgets.notices import announce

# Each style's name, and the other way to get it.
STYLE_TEXTS: dict[BlockStyle, tuple[str, str]] = {
    "heading": (_("Heading"), _("Or type # and a space")),
    "subheading": (_("Smaller heading"), _("Or type ## and a space")),
    "bullet": (_("Bulleted list"), _("Or type - and a space")),
    "number": (_("Numbered list"), _("Or type 1. and a space")),
    "quote": (_("Set off, as a letter or a sign"), _("Or type > and a space")),
    "aside": (_("Aside"), _("Your own thinking, kept out of the story")),
}
_KEYWORDS: dict[BlockStyle, str] = {
    "heading": pgettext("slash command", "heading"),
    "subheading": pgettext("slash command", "subheading"),
    "bullet": pgettext("slash command", "bullet"),
    "number": pgettext("slash command", "number"),
    "quote": pgettext("slash command", "quote"),
    "aside": pgettext("slash command", "aside"),
}


class BlockEditing:
    def __init__(self, view: EditorView, editing: Editing) -> None:
        self._view, self._editing, self._controller = view, editing, editing.source.controller

    def commands(self) -> Iterator[Command]:
        """For the / menu."""
        for style in self._editing.source.styles:
            yield Command(
                STYLE_TEXTS[style][0],
                partial(self.toggle_style, style),
                STYLE_TEXTS[style][1],
                _KEYWORDS[style],
            )
        yield Command(
            _("Secret"),
            self.toggle_secret,
            _("Left out of whatever the players get"),
            pgettext("slash command", "secret"),
        )
        yield Command(
            _("Picture…"),
            self.choose_picture,
            _("Or paste one, or drop one here"),
            pgettext("slash command", "picture"),
        )

    def toggle_style(self, style: BlockStyle) -> None:
        editing, chosen = self._editing, self._editing.chosen_entries()
        if style not in editing.source.styles:
            self._controller.tell(_("That style is for the journal."))
        elif not chosen:
            editing.replace([FRESH_PARAGRAPH.replace(style=style)])
        else:
            is_on = style_of(self._view.journal[chosen.start]) != style
            editing.do(page_edits.set_style, self._view.journal, chosen, style if is_on else "plain")
            announce(self._view, STYLE_TEXTS[style][0] if is_on else _("Plain paragraph"))

    def toggle_secret(self) -> None:
        if chosen := self._editing.chosen_entries():
            self._set_secret(chosen, not all(self._view.journal[index].is_secret for index in chosen))
        else:
            self._editing.replace([FRESH_PARAGRAPH.replace(is_secret=True)])

    def reveal_frame(self, index: int) -> None:
        """All the paragraphs in the secret's frame that opens there."""
        last = index
        while not frame_of(self._view.journal, last).closes:
            last += 1
        self._set_secret(range(index, last + 1), False)

    def _set_secret(self, indexes: range, is_secret: bool) -> None:
        if self._editing.do(secrets.set_entries_secret, self._view.journal, indexes, is_secret):
            announce(self._view, _("Now secret") if is_secret else _("Revealed"))

    def choose_picture(self) -> bool:
        kinds = _(
            "Pictures ({patterns});;All files (*)",
            patterns=" ".join(f"*{suffix}" for suffix in picture_suffixes()),
        )
        folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
        path = ask_open(self._view, _("Choose a picture"), kinds, folder)
        return path is None or self.add_picture(path)

    def add_picture(self, source: Path | QImage) -> bool:
        """The caret goes to its caption. Among secrets, it is secret too."""
        try:
            entry, data = new_picture(source)
        except Refusal as refusal:
            self._controller.tell(str(refusal))
            return False
        self._controller.gate.skip()
        text, selection = self._view.journal, self._view.selection
        entry = entry.replace(is_secret=self._view.caret_entry.is_secret)

        def insert(state: State) -> Outcome:
            outcome = page_edits.replace_selection(state, text, selection, [entry])
            splice = outcome.splices[0]
            added = (
                n
                for n, each in enumerate(splice.entries, splice.start)
                if each.id >= state.next_id and isinstance(each, PictureEntry)
            )
            caption = Selection.at(Place(next(added)))
            return outcome._replace(
                label=_("adding a picture"),
                pictures={entry.picture: data},
                selection=caption,
                run=None,
                keystroke=None,
            )

        return self._editing.play(insert)

    def open_picture(self, index: int) -> None:
        if isinstance(entry := self._view.journal[index], PictureEntry):
            show_picture(self._view, entry, self._editing.source.picture(entry.picture))
