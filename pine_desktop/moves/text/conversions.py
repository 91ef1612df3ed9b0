"""What typed signs turn into: emphasis, a style, curled quotes, a dash. Each is an undo step of its own."""

import re
from collections.abc import Container

from pine_desktop.journal.emphasis import runs_between, with_runs
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.keystroke import OWN_STEP
from pine_desktop.journal.page_text import entry_at, page_text
from pine_desktop.journal.place import Place, Selection
from pine_desktop.journal.typography import TYPOGRAPHIC_SIGNS, Typography
from pine_desktop.moves.outcome import Outcome, Splice
from pine_desktop.moves.text.writing import following_title, with_replacements
from pine_desktop.rules.entries import BlockStyle, Entry, ProseEntry
from pine_desktop.rules.state import State
from pine_desktop.translation import _, pgettext

CONVERTED_SIGNS = "*" + TYPOGRAPHIC_SIGNS

_LONGEST_EMPHASIS = 2_000
# Not in the middle of a word or a sum, though Chinese and Japanese have no spaces to go by.
_STARRED = re.compile(r"(?<![^\W\u2e80-\uffff])(?<![*)])(\*{1,3})([^\s*](?:[^*\n]*[^\s*])?)\1\Z")
_STYLE_SIGNS: dict[str, BlockStyle] = {
    "> ": "quote",
    "- ": "bullet",
    "1. ": "number",
    "# ": "heading",
    "## ": "subheading",
}


def _converted(
    entry: Entry, offset: int, styles: Container[BlockStyle], typography: Typography
) -> tuple[Entry, int, str] | None:
    """The new entry, how many signs it has lost, and the undo label."""
    field = page_text(entry).field_holding(offset - 1, offset)
    if field is None:
        return None
    before = getattr(entry, field.name)[: offset - field.start]
    if change := typography.change(before):
        start, end, new, label = change
        return with_replacements(entry, field.name, [(start, end, new)]), end - start - len(new), label
    if not isinstance(entry, ProseEntry):
        return None
    rest = runs_between(entry, offset, len(entry.text))
    if (style := _STYLE_SIGNS.get(before)) and style in styles and entry.style == "plain":
        return with_runs(entry, rest).replace(style=style), len(before), _("changing a paragraph’s style")
    if starred := before[-1] == "*" and _STARRED.search(before, max(0, offset - _LONGEST_EMPHASIS)):
        stars = len(starred[1])
        inner = (
            run._replace(italic=run.italic or stars != 2, bold=run.bold or stars > 1)
            for run in runs_between(entry, *starred.span(2))
        )
        return (
            with_runs(entry, (*runs_between(entry, 0, starred.start()), *inner, *rest)),
            2 * stars,
            pgettext("undo", "emphasis"),
        )
    return None


def convert_typed(
    state: State, journal: Journal, caret: Place, styles: Container[BlockStyle], typography: Typography
) -> Outcome:
    """Changes nothing unless the sign before the caret calls for it. The text may have only those styles."""
    entry = entry_at(journal, caret.entry)
    converted = _converted(entry, caret.offset, styles, typography)
    if converted is None:
        return Outcome(state, _("typing"))
    new, lost, label = converted
    return Outcome(
        following_title(state, entry, new),
        label,
        keystroke=OWN_STEP,
        splices=(Splice(caret.entry, caret.entry + 1, (new,)),),
        selection=Selection.at(Place(caret.entry, caret.offset - lost)),
    )


def drop_sign(state: State, journal: Journal, offset: int, caret: Place) -> Outcome:
    """Takes away the `@` of a name that was typed out in full, somewhat before the caret."""
    new = with_replacements(journal[caret.entry], "text", [(offset, offset + 1, "")])
    return Outcome(
        state,
        _("completing a name"),
        keystroke=OWN_STEP,
        splices=(Splice(caret.entry, caret.entry + 1, (new,)),),
        selection=Selection.at(Place(caret.entry, caret.offset - 1)),
    )


def would_convert(
    journal: Journal, caret: Place, styles: Container[BlockStyle], typography: Typography
) -> bool:
    return _converted(entry_at(journal, caret.entry), caret.offset, styles, typography) is not None
