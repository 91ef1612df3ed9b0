"""Paragraphs to and from the clipboard. Of another program's formatting, only italic and bold come in."""

import logging
import re
from collections.abc import Callable, Iterator, Sequence
from html import escape

from pydantic import ValidationError
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QFont, QTextDocument

from pine_desktop.journal.emphasis import Run, runs_between, runs_of
from pine_desktop.journal.journal import line_of, read_line
from pine_desktop.journal.page_text import is_quotation, page_text
from pine_desktop.moves.text.page_edits import paragraph
from pine_desktop.rules.entries import Entry, ProseEntry, StoryEntry
from pine_desktop.rules.values import storable

_OWN_FORMAT = "application/x-pine-entries"  # a line that names the source, then the entries' lines
_UP_TO_A_BLANK_LINE = re.compile(r"\S+(?:(?:[^\S\n]+\n?|\n)[^\S\n]*\S+)*")
# Qt shows what a word processor has hidden, so that is given a spacing to be known by.
_HIDDEN = 999
_MARKING_HIDDEN = f'[style*="display:none"], [style*="display: none"] {{ word-spacing: {_HIDDEN}px }}'
_SPACES = re.compile("[ \xa0]{2,}")
_LINE_END = re.compile("\r\n|[\n\r\u2029]")


def _plain(entry: Entry) -> str:
    return page_text(entry).text.strip(" ") if not isinstance(entry, ProseEntry) else page_text(entry).text


def _html(entry: Entry) -> str:
    parts = []
    for run in runs_of(entry) if isinstance(entry, ProseEntry) else (Run(_plain(entry)),):
        text = escape(run.text).replace("\n", "<br>")
        text = f"<i>{text}</i>" if run.italic else text
        parts.append(f"<b>{text}</b>" if run.bold else text)
    tag = "blockquote" if is_quotation(entry) else "p"
    return f'<{tag} dir="auto">{"".join(parts)}</{tag}>'


def fill_with(data: QMimeData, entries: Sequence[Entry], source: bytes, *, hides_cards: bool) -> QMimeData:
    """Other programs get what is shown. Hidden cards still go along when text is moved on the page."""
    shown = [entry for entry in entries if not hides_cards or isinstance(entry, StoryEntry)]
    data.setText("\n".join(map(_plain, shown)))
    data.setHtml("".join(map(_html, shown)))
    data.setData(_OWN_FORMAT, b"\n".join([source, *map(line_of, entries)]))
    return data


class _Pasted(QTextDocument):
    def loadResource(self, kind: int, name: QUrl | str) -> None:
        """Pictures and style sheets are never fetched."""


def _blocks(html: str, keeps_hard_spaces: bool) -> Iterator[ProseEntry]:
    document = _Pasted()
    document.setDefaultStyleSheet(_MARKING_HIDDEN)
    document.setHtml(html)
    block = document.begin()
    while block.isValid():
        runs, fragments = [], block.begin()
        while not fragments.atEnd():
            fragment = fragments.fragment()
            look, text = fragment.charFormat(), fragment.text().replace("\ufffc", "").replace("\u2028", "\n")
            text = _SPACES.sub(" ", text if keeps_hard_spaces else text.replace("\xa0", " "))
            is_bold = look.fontWeight() >= QFont.Weight.DemiBold and not block.blockFormat().headingLevel()
            if look.fontWordSpacing() != _HIDDEN:
                runs.append(Run(storable(text), look.fontItalic(), is_bold))
            fragments += 1
        yield paragraph(*runs)
        block = block.next()


def _from_html(html: str, plain: str) -> list[Entry]:
    """Markup pads and trims its text with spaces, so the plain copy says which are really there."""
    paragraphs = [
        list(runs_between(block, *part.span()))
        for block in _blocks(html, "\xa0" in plain)
        for part in _UP_TO_A_BLANK_LINE.finditer(block.text)
    ]
    if paragraphs and plain.startswith(" "):
        paragraphs[0].insert(0, Run(" "))
    if paragraphs and plain.endswith(" "):
        paragraphs[-1].append(Run(" "))
    return [paragraph(*runs) for runs in paragraphs]


def _from_text(text: str, style: Run) -> Iterator[Entry]:
    lines = _LINE_END.split(storable(text))
    for number, line in enumerate(lines):
        if line.strip() or number in (0, len(lines) - 1):  # paragraphs stand apart without blank lines
            yield paragraph(style._replace(text=line))


def _own(data: bytes, source: bytes, was_cut: Callable[[Entry], bool]) -> Iterator[Entry]:
    """A card comes back as a card only where it was cut from, so that no roll is ever there twice."""
    came_from, *lines = data.split(b"\n")
    for entry in map(read_line, lines):
        is_moved = came_from == source and was_cut(entry)
        if isinstance(entry, ProseEntry):
            yield entry.replace(id=0)
        else:
            yield entry if is_moved else paragraph(Run(_plain(entry)))


def entries_in(data: QMimeData, source: bytes, was_cut: Callable[[Entry], bool], style: Run) -> list[Entry]:
    """Plain text takes that style. Raises ValidationError for a paragraph that is too long."""
    if data.hasFormat(_OWN_FORMAT):
        try:
            return list(_own(bytes(data.data(_OWN_FORMAT).data()), source, was_cut))
        except ValidationError:
            logging.getLogger(__name__).warning(
                "The clipboard's entries are another version's; pasting their text."
            )
    if data.hasHtml():
        entries = _from_html(data.html(), data.text())
        if not data.hasText() or any(isinstance(e, ProseEntry) and (e.italic or e.bold) for e in entries):
            return entries
    return list(_from_text(data.text(), style)) if data.text() else []
