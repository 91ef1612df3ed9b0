"""An edition as Markdown. Emphasis and quotations carry over; all else that the player typed stays text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from pine_desktop.exporting.cast_list import CAST_TITLE
from pine_desktop.exporting.edition import (
    NOTHING_WRITTEN,
    Card,
    Edition,
    Heading,
    Paragraph,
    has_isolated,
    one_line,
)
from pine_desktop.journal.emphasis import Run
from pine_desktop.text import LINE_END

# Signs that CommonMark, GitHub or Obsidian would act on: anywhere, and at the start of a line.
_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$^]|(?<==)=|(?<=%)%")
_LINE_START = re.compile(r"^(?=[-+=:])|^\d+(?=[.)])")
_LEFT_TO_RIGHT = "\u200e"  # for programs that take a line's direction from its first letter


def emphasis_tags(run: Run, text: str) -> str:
    text = f"<em>{text}</em>" if run.italic else text
    return f"<strong>{text}</strong>" if run.bold else text


def _takes_stars(inside: str, outside: str) -> bool:
    """Stars next to punctuation count only if a space, more punctuation or nothing is on their other side."""
    return inside.isalnum() or outside in ("", " ") or unicodedata.category(outside).startswith("P")


def inline(runs: Sequence[Run]) -> str:
    """One line. Where stars would not be read as emphasis, it is written with tags."""
    parts: list[str] = []
    ends_in_stars = False
    for run, following in zip(runs, [*runs[1:], Run("")], strict=True):
        text = _MARKUP.sub(r"\\\g<0>", run.text)
        words = text.strip()
        if not words or not (run.italic or run.bold):
            parts.append(text)
            ends_in_stars = False
            continue
        before, _, after = text.partition(words)
        opens = _takes_stars(words[0], (before or "".join(parts[-1:]))[-1:])
        closes = _takes_stars(words[-1], (after or following.text)[:1])
        use_stars = opens and closes and bool(before or not ends_in_stars)
        stars = ("*" if run.italic else "") + ("**" if run.bold else "")
        parts.append(before + (stars + words + stars if use_stars else emphasis_tags(run, words)) + after)
        ends_in_stars = use_stars and not after
    return _LINE_START.sub(r"\g<0>\\", "".join(parts).strip())


def _lines(text: str, *, italic: bool = False, bold: bool = False) -> list[str]:
    mark = Run(_LEFT_TO_RIGHT if has_isolated(text) else "")
    return [inline([mark, Run(line, italic, bold)]) for line in LINE_END.split(text) if line.strip()]


def _block(lines: Iterable[str], prefix: str = "") -> str:
    """Ends lines with two spaces, which Markdown reads as a line break."""
    text = "  \n".join(prefix + line for line in lines)
    return f"\n{text}\n" if text else ""


def heading(level: int, text: str) -> str:
    return f"{'#' * level} {inline([Run(one_line(text))])}\n"


def paragraph(item: Paragraph, previous: object) -> str:
    """Quoted paragraphs that follow each other make one quotation."""
    lines = [*_lines(item.step, italic=True), *map(inline, item.lines)]
    if not item.is_quote:
        return _block(lines)
    continues = isinstance(previous, Paragraph) and previous.is_quote
    return (">" if continues else "") + _block(lines, "> ")


def _card(card: Card) -> str:
    verdict, tail = _lines(card.words.headline, bold=True), _lines(card.words.tail)
    joined = " ".join([*verdict[-1:], *tail[:1]])
    return _block(filter(None, [*_lines(card.words.lead), *verdict[:-1], joined, *tail[1:]]), "> ")


def _cast(edition: Edition) -> Iterator[str]:
    yield "\n" + heading(2, CAST_TITLE)
    for who in edition.cast.party:
        details = _lines(edition.cast.details(who))
        yield _block([*_lines(who.display_name, bold=True), *_lines(who.concept, italic=True), *details])
    for title, members in edition.cast.groups().items():
        yield "\n" + heading(3, title)
        for member in members:
            yield _block([*_lines(member.name, bold=True), *_lines(edition.cast.notes(member))])


def markdown(edition: Edition) -> Iterator[str]:
    yield heading(1, edition.title) + _block(_lines(edition.subtitle, italic=True))
    if edition.is_empty:
        yield _block([NOTHING_WRITTEN])
    previous = None
    for item in edition.items():
        if isinstance(item, Heading):
            yield "\n" + heading(item.depth + 2, item.text) + _block(_lines(item.note, italic=True))
        else:
            yield _card(item) if isinstance(item, Card) else paragraph(item, previous)
        previous = item
    if edition.has_cast:
        yield from _cast(edition)
