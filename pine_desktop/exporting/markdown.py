"""An edition as Markdown. The page's formatting carries over; all else that the player typed stays text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise

from pine_desktop.exporting.edition import NOTHING_WRITTEN, Edition
from pine_desktop.exporting.items import (
    LISTS,
    PAGE_HEADINGS,
    Card,
    Figure,
    Heading,
    Item,
    Paragraph,
    has_isolated,
    one_line,
    style_of,
)
from pine_desktop.exporting.markdown_escapes import as_heading, as_line, escaped, signs_in
from pine_desktop.exporting.picture_files import PictureFiles
from pine_desktop.journal.emphasis import Run
from pine_desktop.text import LINE_END
from pine_desktop.translation import _

_LEFT_TO_RIGHT = "\u200e"  # for programs that take a line's direction from its first letter
_IN_ALT_TEXT = re.compile(r"[\\`*_\[\]<&~]")


def emphasis_tags(run: Run, text: str) -> str:
    text = f"<em>{text}</em>" if run.italic else text
    return f"<strong>{text}</strong>" if run.bold else text


def _takes_stars(inside: str, outside: str) -> bool:
    """Stars next to punctuation count only if a space, more punctuation or nothing is on their other side."""
    if "~" in (inside, outside):  # GitHub looks past it
        return False
    return inside.isalnum() or outside in ("", " ") or unicodedata.category(outside).startswith("P")


def inline(runs: Sequence[Run], signs: re.Pattern[str] | None = None) -> str:
    """One line. Where stars would not be read as emphasis, it is written with tags."""
    signs = signs or signs_in(None)
    parts: list[str] = []
    ends_in_stars = False
    has_address = any("://" in run.text or "www." in run.text for run in runs)  # which would swallow a star
    for run, following in zip(runs, [*runs[1:], Run("")], strict=True):
        words = run.text.strip()
        if not words or not (run.italic or run.bold):
            parts.append(escaped(run.text, signs))
            ends_in_stars = False
            continue
        before, _unused, after = run.text.partition(words)
        words = escaped(words, signs)
        opens = _takes_stars(words[0], (before or "".join(parts[-1:]))[-1:])
        closes = _takes_stars(words[-1], (after or following.text)[:1])
        use_stars = opens and closes and bool(before or not ends_in_stars) and not has_address
        stars = ("*" if run.italic else "") + ("**" if run.bold else "")
        parts.append(before + (stars + words + stars if use_stars else emphasis_tags(run, words)) + after)
        ends_in_stars = use_stars and not after
    return as_line("".join(parts))


def _lines(text: str, *, italic: bool = False, bold: bool = False) -> list[str]:
    mark = Run(_LEFT_TO_RIGHT if has_isolated(text) else "")
    return [inline([mark, Run(line, italic, bold)]) for line in LINE_END.split(text) if line.strip()]


def _block(lines: Iterable[str], prefix: str = "") -> str:
    """Ends lines with two spaces, which Markdown reads as a line break."""
    text = "  \n".join(prefix + line for line in lines)
    return f"\n{text}\n" if text else ""


def heading(level: int, text: str) -> str:
    return f"{'#' * level} {as_heading(escaped(one_line(text), signs_in(text)))}\n"


def picture(figure: Figure, files: PictureFiles) -> str:
    """The caption is repeated, since most programs show none."""
    alt = _IN_ALT_TEXT.sub(r"\\\g<0>", figure.caption)
    return _block([f"![{alt}]({files.address(figure)})", *_lines(figure.caption, italic=True)])


def paragraph(item: Paragraph, previous: Item | None, level: int = 5) -> str:
    """`level` is that of a page's headings. Quoted paragraphs that follow each other make one quotation."""
    label = _lines(_("Aside") if item.style == "aside" else item.step, italic=True)
    has_emphasis = bool(label) or any(run.italic or run.bold for line in item.lines for run in line)
    signs = signs_in(item.text, has_emphasis=has_emphasis)
    lines, continues = [inline(line, signs) for line in item.lines], style_of(previous) == item.style
    if item.style in PAGE_HEADINGS:
        return f"\n{'#' * (level + PAGE_HEADINGS.index(item.style))} {as_heading(' '.join(lines))}\n"
    if item.style in LISTS:
        mark = f"{item.number}. " if item.style == "number" else "- "
        opening = _block(label) or ("" if item.number > 1 else "\n<!-- -->\n" * continues)  # parts two lists
        gap = "\n" if opening or item.number == 1 else ""
        return opening + gap + mark + f"  \n{' ' * len(mark)}".join(lines) + "\n"
    if item.style == "plain":
        return _block([*label, *lines])
    return (">" if continues and item.style == "quote" else "") + _block([*label, *lines], "> ")


def _card(card: Card) -> str:
    verdict, tail = _lines(card.words.headline, bold=True), _lines(card.words.tail)
    joined = " ".join([*verdict[-1:], *tail[:1]])
    return _block(filter(None, [*_lines(card.words.lead), *verdict[:-1], joined, *tail[1:]]), "> ")


def body(items: Iterable[Item], files: PictureFiles) -> Iterator[str]:
    for previous, item in pairwise(chain([None], items)):
        match item:
            case Heading() if item.text:
                yield "\n" + heading(item.depth + 2, item.text) + _block(_lines(item.note, italic=True))
            case Heading():
                yield "\n* * *\n"
            case Card():
                yield _card(item)
            case Figure():
                yield picture(item, files)
            case Paragraph():
                yield paragraph(item, previous)


def appendix(edition: Edition, files: PictureFiles) -> Iterator[str]:
    yield "\n" + heading(2, edition.appendix.title)
    for title, listings in edition.appendix.groups().items():
        yield "\n" + heading(3, title)
        for each in listings:
            yield "\n" + heading(4, each.name)
            yield _block([*_lines(each.concept, italic=True), *_lines(each.details)])
            yield from body(each.page, files)


def markdown(edition: Edition, files: PictureFiles) -> Iterator[str]:
    yield heading(1, edition.title) + _block(
        [*_lines(edition.subtitle, italic=True), *_lines(edition.author, bold=True)]
    )
    yield (picture(edition.cover, files) if edition.cover else "") + _block(
        _lines(edition.blurb, italic=True)
    )
    if edition.is_empty:
        yield _block([NOTHING_WRITTEN])
    yield from body(edition.items(), files)
    if edition.has_appendix:
        yield from appendix(edition, files)
