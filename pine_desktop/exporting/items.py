"""What exports and printouts are made of: headings, paragraphs, pictures and cards."""

from base64 import b64decode
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Literal, NamedTuple

from pine_desktop.journal.emphasis import Run, runs_of
from pine_desktop.rules.entries import BlockStyle, Entry, PictureEntry, ProseEntry
from pine_desktop.text import LINE_END, dotted
from pine_desktop.wording.description import Description

HeadingKind = Literal["story", "session", "scene"]

LISTS = ("bullet", "number")
PAGE_HEADINGS = ("heading", "subheading")


class Heading(NamedTuple):
    place: int  # the index of the entry that it stands before
    kind: HeadingKind
    label: str  # such as "Session 2"
    title: str
    note: str = ""
    depth: int = 0  # how many headings it stands under

    @property
    def text(self) -> str:
        """Empty for a mere break between scenes."""
        return dotted(self.label, self.title)

    @property
    def is_chapter(self) -> bool:
        return self.depth == 0 and self.kind != "scene"

    @property
    def anchor(self) -> str:
        """A name that no other heading has."""
        return f"{self.kind}-{self.place}"


class Paragraph(NamedTuple):
    lines: list[list[Run]]
    style: BlockStyle = "plain"
    step: str = ""  # where the step changes
    number: int = 0  # its place in its list, from 1

    @property
    def text(self) -> str:
        return "\n".join("".join(run.text for run in line) for line in self.lines)


class Figure(NamedTuple):
    key: str
    stored: bytes  # a JPEG or PNG file, in base64
    width: int = 0
    height: int = 0
    caption: str = ""

    @property
    def is_png(self) -> bool:
        return self.stored.startswith(b"iVBOR")

    @property
    def media_type(self) -> str:
        return "image/png" if self.is_png else "image/jpeg"

    @property
    def file_name(self) -> str:
        return f"picture-{self.key}.{'png' if self.is_png else 'jpg'}"

    @property
    def data(self) -> bytes:
        """A damaged file's picture may stop anywhere, so what is left over is dropped."""
        digits = self.stored.partition(b"=")[0]
        return b64decode(digits[: -1 if len(digits) % 4 == 1 else None] + b"==")


class Card(NamedTuple):
    entry: Entry
    words: Description


PageItem = Paragraph | Figure
Item = Heading | PageItem | Card


def one_line(text: str) -> str:
    return " ".join(text.split())


def has_isolated(text: str) -> bool:
    """Whether these are our words, with a player’s right-to-left text among them."""
    return "\u2068" in text


def style_of(item: Item | None) -> BlockStyle | None:
    return item.style if isinstance(item, Paragraph) else None


def paragraphs_of(entry: ProseEntry) -> Iterator[Paragraph]:
    """Splits prose at blank lines. A list item or a heading stays whole, and an empty entry has none."""
    lines: list[list[Run]] = [[]]
    for run in runs_of(entry):
        first, *others = (run._replace(text=text) for text in LINE_END.split(run.text))
        lines[-1].append(first)
        lines += [[other] for other in others]
    groups = [
        [[run for run in line if run.text] for line in group]
        for is_written, group in groupby(lines, lambda line: any(run.text.strip() for run in line))
        if is_written
    ]
    if groups and entry.style in (*LISTS, *PAGE_HEADINGS):
        groups = [[line for group in groups for line in group]]
    return (Paragraph(group, entry.style) for group in groups)


def figure_of(entry: PictureEntry, pictures: Mapping[str, bytes]) -> Figure | None:
    """None if the file has lost the picture."""
    stored = pictures.get(entry.picture)
    caption = one_line(entry.caption)
    return Figure(entry.picture, stored, entry.width, entry.height, caption) if stored else None


class ItemMaker:
    """Takes a text's entries in order, every one, so that it can number the lists."""

    def __init__(self, pictures: Mapping[str, bytes]) -> None:
        self._pictures = pictures
        self._style: BlockStyle | None = None
        self._number = 0

    def items_of(self, entry: Entry) -> list[PageItem]:
        style = entry.style if isinstance(entry, ProseEntry) else None
        if style != self._style:
            self._style, self._number = style, 0
        if isinstance(entry, PictureEntry):
            figure = figure_of(entry, self._pictures)
            return [figure] if figure else list(paragraphs_of(ProseEntry(text=entry.caption)))
        paragraphs = list(paragraphs_of(entry)) if isinstance(entry, ProseEntry) else []
        if paragraphs and style in LISTS:
            self._number += 1
            return [paragraphs[0]._replace(number=self._number)]
        return [*paragraphs]


def page_items(blocks: Iterable[Entry], pictures: Mapping[str, bytes]) -> list[PageItem]:
    maker = ItemMaker(pictures)
    return [item for block in blocks for item in maker.items_of(block)]
