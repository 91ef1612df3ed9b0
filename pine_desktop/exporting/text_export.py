"""Writing an edition to a text file."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from pathlib import Path

from pine_desktop.exporting.edition import Edition
from pine_desktop.exporting.lonelog import lonelog
from pine_desktop.exporting.markdown import markdown
from pine_desktop.exporting.web_page import web_page
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.atomic import write_atomically


class Format(StrEnum):
    PDF = "pdf"
    WEB_PAGE = "html"
    MARKDOWN = "md"
    LONELOG = "lonelog"

    @property
    def suffix(self) -> str:
        return ".md" if self is Format.LONELOG else f".{self}"


_WRITERS: dict[Format, Callable[[Edition], Iterator[str]]] = {
    Format.WEB_PAGE: web_page,
    Format.MARKDOWN: markdown,
    Format.LONELOG: lonelog,
}


def text_steps(path: Path, edition: Edition, text_format: Format) -> Iterator[float]:
    """Yields how far it has got, from 0 to 1. The file is touched only after the last step."""
    parts = []
    for part in _WRITERS[text_format](edition):
        parts.append(part.encode())
        yield edition.progress()
    try:
        write_atomically(path, parts)
    except OSError as error:
        raise Refusal(f"{path} could not be written: {error.strerror}.") from None


def write_text(path: Path, edition: Edition, text_format: Format) -> None:
    for _ in text_steps(path, edition, text_format):
        pass
