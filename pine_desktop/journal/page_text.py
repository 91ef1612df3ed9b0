"""An entry on the journal's page: its text, how each character is set, and what may be edited."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from pine_desktop.journal.emphasis import Run, runs_of
from pine_desktop.journal.journal import Journal
from pine_desktop.rules import entries as e
from pine_desktop.text import isolated
from pine_desktop.wording.entries import describe
from pine_desktop.wording.explanations import verdict_explained

FRESH_PARAGRAPH = e.ProseEntry()  # always stands after the last entry, and is stored once it has text


def entry_at(journal: Journal, index: int) -> e.Entry:
    return journal[index] if index < len(journal) else FRESH_PARAGRAPH


def style_of(entry: e.Entry) -> e.BlockStyle | None:
    return entry.style if isinstance(entry, e.ProseEntry) else None


def is_ordinary(entry: e.Entry) -> bool:
    """A public paragraph with no style."""
    return style_of(entry) == "plain" and not entry.is_secret


class TextRole(StrEnum):
    """One letter each, so that a string of them can lie beside the text."""

    PLAIN = "p"
    ITALIC = "i"
    BOLD = "b"
    BOLD_ITALIC = "x"
    SESSION = "n"
    STORY = "t"
    SCENE = "h"
    SUBTITLE = "u"
    CARD = "c"
    CARD_QUIET = "q"
    CARD_STRONG = "s"
    CARD_RESULT = "r"
    SUBHEADING = "k"
    ASIDE = "a"
    ASIDE_STRESSED = "z"
    CAPTION = "o"


_PROSE_STYLES = ((TextRole.PLAIN, TextRole.BOLD), (TextRole.ITALIC, TextRole.BOLD_ITALIC))


def _role(style: e.BlockStyle, run: Run) -> TextRole:
    """A quotation and an aside are set in italics, so their emphasis stands upright."""
    if style in ("heading", "subheading"):
        return TextRole.SCENE if style == "heading" else TextRole.SUBHEADING
    if style == "aside":
        return TextRole.ASIDE_STRESSED if run.italic or run.bold else TextRole.ASIDE
    return _PROSE_STYLES[run.italic != (style == "quote")][run.bold]


class Field(NamedTuple):
    name: str  # the entry's attribute
    start: int
    end: int


class PageText(NamedTuple):
    text: str
    styles: str
    fields: tuple[Field, ...]

    def field_holding(self, start: int, end: int) -> Field | None:
        return next((field for field in self.fields if field.start <= start and end <= field.end), None)

    def field(self, name: str) -> Field:
        return next(field for field in self.fields if field.name == name)


class _Piece(NamedTuple):
    text: str
    style: TextRole
    field: str = ""


def _editable(entry: e.Entry, name: str, style: TextRole) -> Iterator[_Piece]:
    text = getattr(entry, name)
    before, after = ("\u2068", "\u2069") if isolated(text) != text else ("", "")
    yield from (_Piece(before, style), _Piece(text, style, name), _Piece(after, style))


def _card(entry: e.Entry) -> Iterator[_Piece]:
    has_note = isinstance(entry, e.ClockEntry) and entry.event in ("moved", "ended")
    words = describe(entry.replace(note="") if has_note else entry)
    label, headline = isolated(words.label or words.lead), isolated(words.headline)
    tail = "" if isinstance(entry, e.RollEntry) else words.tail
    if isinstance(entry, e.OracleEntry):
        yield from _editable(entry, "question", TextRole.CARD)
        yield _Piece(f" {label}  ", TextRole.CARD_QUIET)
        yield _Piece(headline, TextRole.CARD_STRONG)
    elif isinstance(entry, e.SchemeEntry) and tail:
        yield _Piece(headline, TextRole.CARD_STRONG)
        yield _Piece(f"  {words.lead}\n" if words.tone == "bad" else "  ", TextRole.CARD_QUIET)
        yield _Piece(isolated(tail), TextRole.CARD_RESULT)
        return
    elif isinstance(entry, e.CardEntry) and entry.is_prompt:
        yield _Piece(f"{label}  ", TextRole.CARD_QUIET)
        yield _Piece(headline, TextRole.CARD_RESULT)
    else:
        yield _Piece(headline, TextRole.CARD_STRONG)
        yield _Piece(f"  {label}" if label else "", TextRole.CARD_QUIET)
    yield _Piece(f"  {tail}" if tail else "", TextRole.CARD_QUIET)
    if isinstance(entry, e.RollEntry) and (why := verdict_explained(entry)):
        yield _Piece(f"\n{why}", TextRole.CARD_QUIET)
    if has_note:
        yield _Piece("  ", TextRole.CARD)
        yield from _editable(entry, "note", TextRole.CARD_RESULT)


def _pieces(entry: e.Entry) -> Iterator[_Piece]:
    if isinstance(entry, e.SceneEntry):
        yield _Piece(entry.title, TextRole.SCENE, "title")
    elif isinstance(entry, e.PictureEntry):
        yield _Piece(entry.caption, TextRole.CAPTION, "caption")
    elif isinstance(entry, e.PlotEntry):
        yield _Piece(entry.title, TextRole.STORY, "title")
        yield _Piece("\n", TextRole.SUBTITLE)
        yield from _editable(entry, "text", TextRole.SUBTITLE)
    elif isinstance(entry, e.SessionEntry):
        words = describe(entry.replace(title=""))
        yield _Piece(f"{words.headline}  ", TextRole.SESSION)
        yield from _editable(entry, "title", TextRole.SESSION)
        yield _Piece(f"\n{words.tail}" if words.tail else "", TextRole.CARD_QUIET)
    else:
        yield from _card(entry)


def page_text(entry: e.Entry) -> PageText:
    if isinstance(entry, e.ProseEntry):
        roles = "".join(_role(entry.style, run) * len(run.text) for run in runs_of(entry))
        return PageText(entry.text, roles, (Field("text", 0, len(entry.text)),))
    text, styles, fields = "", "", []
    for piece in _pieces(entry):
        if piece.field:
            fields.append(Field(piece.field, len(text), len(text) + len(piece.text)))
        text += piece.text
        styles += piece.style * len(piece.text)
    return PageText(text, styles, tuple(fields))
