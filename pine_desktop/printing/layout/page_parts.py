"""What the loose pages share: masthead, headings, writing lines, footer, and room for overlong text."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pine_desktop.printing.layout.block import LEFT, RIGHT, Block
from pine_desktop.printing.layout.ornaments import emblem
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.layout.style import ACCENT, CAPTION, ENTRY, SMALL, SUBTITLE, TITLE, Style
from pine_desktop.printing.layout.typesetting import fits, paragraph, passage, shortened
from pine_desktop.rules.game.game import Game
from pine_desktop.translation import _

GUTTER = 14
MARGIN = 42
TOP = 34
_FOOT = 50
_MASTHEAD = Style("serif", 11, 14, ACCENT, bold=True)
_DATELINE = Style("italic", 9.5, 14)
_LEAST_TYPE = 7

CREDIT = _("Unofficial. Pine rules from the Pine SRD; solo procedures from Pine Shallows by Peter Eijk.")


def text_width(paper: Paper) -> float:
    return paper.width - 2 * MARGIN


def text_height(paper: Paper) -> float:
    return paper.height - TOP - _FOOT


def heading(text: str, width: float, aside: str = "") -> Block:
    """Capitals, a rule, and perhaps a few words at its far end."""
    start = CAPTION.width(text.upper()) + 6
    end = width - (SMALL.width(aside) + 6 if aside else 0)
    block = Block(15, keep=True).write(text.upper(), CAPTION, 0, 8, room=width)
    block.line(start, 5.3, max(0, end - start), color=ACCENT)
    return block.write(aside, SMALL, width, 8, RIGHT, room=width - start)


def _underlined(line: Block, width: float) -> Block:
    return line.line(0, line.height - 1.5, width)


def writing_lines(width: float, height: float) -> Block:
    """Ruled lines to write on, as many as fit."""
    count = int(height // ENTRY.leading)
    return Block().add(*(_underlined(Block(ENTRY.leading), width) for _unused in range(count)))


def written(text: str, width: float) -> Iterator[Block]:
    """Text on writing lines."""
    return (_underlined(line, width) for line in paragraph(text, ENTRY, width))


class Overflow:
    """Fits players' text into the fixed spaces of a page, and keeps what is too long to set in full after."""

    def __init__(self) -> None:
        self._kept: dict[str, str] = {}

    def fit(
        self, label: str, text: str, style: Style, width: float, height: float = 0, align: float = LEFT
    ) -> Block:
        """Sets the text in the space, in smaller type if that helps. The default height is one line."""
        height = height or style.leading
        close = replace(style, leading=min(style.leading, style.size * 1.22))
        sizes = [close.scaled(factor) for factor in (0.86, 0.72, 0.6, 0.5)]
        for size in (style, *(size for size in sizes if size.size >= max(_LEAST_TYPE, style.size / 2))):
            if fits(text, size, width, lines := int(height / size.leading + 0.01)):
                break
        else:
            self._kept[label] = text
        return shortened(text, size, width, lines, align)

    def in_full(self, width: float) -> Iterator[Block]:
        for label, text in self._kept.items():
            yield Block(10, keep=True)
            yield heading(_("{label}, in full", label=label), width)
            yield from written(text, width)


def masthead(game: Game, campaign: str, width: float, overflow: Overflow) -> Block:
    side = width / 2 - 40
    block = (
        Block(27).line(0, 22, width, color=ACCENT, weight=1.6).line(0, 25, width, color=ACCENT, weight=0.4)
    )
    block.put(emblem(game, 32), width / 2, 21)
    left = overflow.fit(_("Game"), game.display_name, _MASTHEAD, side)
    right = overflow.fit(_("Campaign"), campaign, _DATELINE, side, align=RIGHT)
    return block.put(left, 0, 19 - left.height).put(right, width - side, 19 - right.height)


def page_title(title: str, subtitle: str, width: float) -> Block:
    style = TITLE.scaled(0.8)
    block, room = Block(54).write(title, style, 0, 38), width - style.width(title) - GUTTER
    return block.write(subtitle, SUBTITLE.scaled(0.85), width, 38, RIGHT, room=room)


def room_for_notes(width: float, room: float) -> Block:
    block = Block(15).add(heading(_("Notes"), width))
    lines = writing_lines(width, room - block.height)
    return block.add(lines) if room > 60 else Block()


def footer(line: Block, width: float, aside: str) -> Block:
    block = Block().line(0, 0, width, color=ACCENT).put(line, 0, 3)
    return block.write(aside, SMALL, width, 3 + SMALL.baseline, RIGHT)


def loose_pages(bodies: Iterable[Block], paper: Paper, foot: str, aside: str) -> Iterator[Block]:
    width = text_width(paper)
    for number, body in enumerate(bodies, 1):
        page = Block().put(body, MARGIN, TOP)
        numbered = aside if number == 1 else _("{title}, page {page}", title=aside, page=number)
        yield page.put(footer(passage(foot, SMALL, width), width, numbered), MARGIN, paper.height - _FOOT + 9)
