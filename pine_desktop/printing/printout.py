"""The pages to be sent to a PDF or a printer, with their title and attachments."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QPageSize

from pine_desktop.printing.layout.block import Block
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.translation import LANGUAGE

GAME_ATTACHMENT_NAME = "game.pinegame"

_HALVES = {Paper.A4: QPageSize.PageSizeId.A5, Paper.LETTER: QPageSize.PageSizeId.Statement}


class PageShape(Enum):
    """How a page relates to the paper."""

    WHOLE = auto()
    HALF = auto()
    SIDEWAYS = auto()

    def on(self, paper: Paper) -> QSize:
        if self is PageShape.HALF:
            return QPageSize(_HALVES[paper]).sizePoints()
        size = QSize(paper.width, paper.height)
        return size.transposed() if self is PageShape.SIDEWAYS else size


class Attachment(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Printout:
    title: str
    paper: Paper
    pages: Iterator[Block]  # laid out as they are taken, and complete once all have been
    attachment: Attachment | None = None
    progress: Callable[[], float] | None = None  # through `pages`, where that can be known
    shape: PageShape = PageShape.WHOLE
    author: str = ""
    language: str = LANGUAGE.replace("_", "-")  # a BCP 47 tag, for screen readers
    form_data: str = ""  # with this the PDF is a form, and holds it in a hidden field

    @property
    def size(self) -> QSize:
        """A page's size, in points."""
        return self.shape.on(self.paper)
