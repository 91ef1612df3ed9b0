"""Paragraphs to and from the clipboard. Of another program's formatting, only emphasis, lists and headings
come in.
"""

import logging
import re
from collections.abc import Callable, Container, Iterator, Sequence
from html import escape
from itertools import groupby

from pydantic import ValidationError
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QFont, QTextBlock, QTextDocument

from pine_desktop.drawing.pictures import picture_key
from pine_desktop.journal.emphasis import Run, runs_between, runs_of, with_runs
from pine_desktop.journal.journal import line_of, read_line
from pine_desktop.journal.page_text import page_text, style_of
from pine_desktop.journal.plain_text import with_list_marks
from pine_desktop.moves.text.page_edits import paragraph
from pine_desktop.rules.entries import BlockStyle, Entry, PictureEntry, ProseEntry, StoryEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import storable
from pine_desktop.translation import _, number
from pine_desktop.ui.widgets.waiting import waiting_for

_OWN_FORMAT = "application/x-pine-entries"  # a line that names the source, then the entries' lines
_OWN_PICTURES = "application/x-pine-pictures"  # each in base64, on a line
_BASE64 = re.compile(rb"[A-Za-z0-9+/=]+")
_MOST_PASTED = 2_000_000  # characters
_MOST_MARKUP = 4 * _MOST_PASTED  # past this, the plain text is pasted
_TAGS = {"quote": "blockquote", "heading": "h2", "subheading": "h3", "bullet": "li", "number": "li"}
_LIST_TAGS = {"bullet": "ul", "number": "ol"}
_UP_TO_A_BLANK_LINE = re.compile(r"\S+(?:(?:[^\S\n]+\n?|\n)[^\S\n]*\S+)*")
# Qt shows what a word processor has hidden, so that is given a spacing to be known by.
_HIDDEN = 999
_MARKING_HIDDEN = f'[style*="display:none"], [style*="display: none"] {{ word-spacing: {_HIDDEN}px }}'
_SPACES = re.compile("[ \xa0]{2,}")
_EMPHASIS_OR_HEADING = re.compile(r"\*\S[^*]*\S\*|^#{1,6} ", re.MULTILINE)
_MAY_BE_MARKDOWN = re.compile(r"[*_]\S|\[\[|\]\(|^\s{0,8}(?:>|(?:#{1,6}|[-+*]|\d+[.)])\s)", re.MULTILINE)
_LINE_END = re.compile("\r\n|[\n\r\u2029]")


def _plain(entry: Entry) -> str:
    return page_text(entry).text.strip(" ") if not isinstance(entry, ProseEntry) else page_text(entry).text


def _html(entry: Entry) -> str:
    parts = []
    for run in runs_of(entry) if isinstance(entry, ProseEntry) else (Run(_plain(entry)),):
        text = escape(run.text).replace("\n", "<br>")
        text = f"<i>{text}</i>" if run.italic else text
        parts.append(f"<b>{text}</b>" if run.bold else text)
    tag = _TAGS.get(style_of(entry) or "", "p")
    return f'<{tag} dir="auto">{"".join(parts)}</{tag}>'


def _as_html(entries: Sequence[Entry]) -> str:
    parts = []
    for tag, group in groupby(entries, lambda entry: _LIST_TAGS.get(style_of(entry) or "")):
        blocks = "".join(map(_html, group))
        parts.append(f"<{tag}>{blocks}</{tag}>" if tag else blocks)
    return "".join(parts)


def fill_with(
    data: QMimeData,
    entries: Sequence[Entry],
    source: bytes,
    picture: Callable[[str], bytes],
    *,
    hides_cards: bool,
) -> QMimeData:
    text, html, own = waiting_for(_forms, entries, hides_cards)
    data.setText(text)
    data.setHtml(html)
    data.setData(_OWN_FORMAT, b"\n".join([source, *own]))
    if keys := {entry.picture for entry in entries if isinstance(entry, PictureEntry)}:
        data.setData(_OWN_PICTURES, b"\n".join(map(picture, keys)))
    return data


def _forms(entries: Sequence[Entry], hides_cards: bool) -> tuple[str, str, list[bytes]]:
    """Our editors get it all. Other programs get what is shown, and secrets only when copied alone."""
    shown = [entry for entry in entries if not hides_cards or isinstance(entry, StoryEntry)]
    if any(not entry.is_secret and _plain(entry) for entry in shown):
        shown = [entry for entry in shown if not entry.is_secret]
    text = (
        "\n".join(mark + _plain(entry) for mark, entry in with_list_marks(shown))
        if shown[1:]
        else "".join(map(_plain, shown))
    )
    return text, _as_html(shown), list(map(line_of, entries))


def pictures_in(data: QMimeData) -> dict[str, bytes]:
    """Those of the entries that one of our editors copied, by key."""
    return {
        picture_key(each): each
        for each in bytes(data.data(_OWN_PICTURES).data()).split()
        if _BASE64.fullmatch(each)
    }


class _Pasted(QTextDocument):
    def loadResource(self, kind: int, name: QUrl | str) -> None:
        """Pictures and style sheets are never fetched."""


def _style_and_mark(block: QTextBlock) -> tuple[BlockStyle, str]:
    if items := block.textList():
        mark = items.itemText(block)
        return "number" if any(map(str.isalnum, mark)) else "bullet", mark
    level = block.blockFormat().headingLevel()
    return "subheading" if level > 2 else "heading" if level else "plain", ""


def _blocks(html: str, keeps_hard_spaces: bool) -> Iterator[ProseEntry]:
    document = _Pasted()
    document.setDefaultStyleSheet(_MARKING_HIDDEN)
    document.setHtml(html)
    block, place = document.begin(), 0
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
        style, mark = _style_and_mark(block)
        place = place + 1 if style == "number" else 0
        if place and mark != f"{place}.":  # we would number it differently, so its own number stays as text
            style, place, runs = "plain", 0, [Run(f"{mark} "), *runs]
        yield paragraph(*runs).replace(style=style)
        block = block.next()


def _from_html(html: str, plain: str) -> list[Entry]:
    """Markup pads and trims its text with spaces, so the plain copy says which are really there."""
    paragraphs = [
        (block, list(runs_between(block, *part.span())))
        for block in _blocks(html, "\xa0" in plain)
        for part in _UP_TO_A_BLANK_LINE.finditer(block.text)
    ]
    if paragraphs and plain.startswith(" "):
        paragraphs[0][1].insert(0, Run(" "))
    if paragraphs and plain.endswith(" "):
        paragraphs[-1][1].append(Run(" "))
    return [with_runs(block, runs) for block, runs in paragraphs]


def _from_text(text: str, style: Run) -> Iterator[Entry]:
    lines = _LINE_END.split(storable(text))
    for place, line in enumerate(lines):
        if line.strip() or place in (0, len(lines) - 1):  # paragraphs stand apart without blank lines
            yield paragraph(style._replace(text=line))


def _own(data: bytes, source: bytes, was_cut: Callable[[Entry], bool]) -> Iterator[Entry]:
    """A card comes back as a card only where it was cut from, so that no roll is ever there twice."""
    came_from, *lines = data.split(b"\n")
    for entry in map(read_line, lines):
        is_moved = came_from == source and was_cut(entry)
        if isinstance(entry, ProseEntry | PictureEntry):
            yield entry.replace(id=0)
        else:
            yield entry if is_moved else paragraph(Run(_plain(entry))).replace(is_secret=entry.is_secret)


def entries_in(data: QMimeData, source: bytes, was_cut: Callable[[Entry], bool], style: Run) -> list[Entry]:
    """Plain text takes that style. Raises ValidationError for a paragraph that is too long."""
    if data.hasFormat(_OWN_FORMAT):
        try:
            return waiting_for(list, _own(bytes(data.data(_OWN_FORMAT).data()), source, was_cut))
        except ValidationError:
            logging.getLogger(__name__).warning(
                "The clipboard's entries are another version's; pasting their text."
            )
    if (length := len(data.text())) > _MOST_PASTED or (not length and len(data.html()) > _MOST_MARKUP):
        raise Refusal(
            _("That is too much to paste at once. The limit is {most} characters.", most=number(_MOST_PASTED))
        )
    if data.hasHtml() and len(data.html()) <= _MOST_MARKUP:
        entries = _from_html(data.html(), data.text())
        if (
            not data.hasText()
            or "<ol" in data.html().lower()
            or any(isinstance(e, ProseEntry) and (e.italic or e.bold or e.style != "plain") for e in entries)
        ):
            return entries
    return waiting_for(list, _from_text(data.text(), style)) if data.text() else []


def markdown_in(data: QMimeData, literal: Sequence[Entry], styles: Container[BlockStyle]) -> list[Entry]:
    """What the text means, if it is plainly Markdown. `literal` is what `entries_in` made of it."""
    if data.hasFormat(_OWN_FORMAT) or not _MAY_BE_MARKDOWN.search(data.text()):
        return []
    prose = [each for each in literal if isinstance(each, ProseEntry)]
    # A word processor's plain copy has marks for its lists, but a code editor's formatting is only colouring.
    is_formatted = data.hasHtml() and any(each.italic or each.bold or each.style != "plain" for each in prose)
    if is_formatted and not any(_EMPHASIS_OR_HEADING.search(each.text) for each in prose):
        return []
    from pine_desktop.importing.notes.pasted import pasted_markdown  # the Markdown library is slow to load

    return waiting_for(pasted_markdown, data.text(), has_scenes="heading" not in styles)
