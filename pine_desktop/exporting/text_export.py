"""Writing an edition to a text file."""

from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path

from pine_desktop.exporting.edition import Edition
from pine_desktop.exporting.lonelog import lonelog
from pine_desktop.exporting.markdown import markdown
from pine_desktop.exporting.picture_files import PictureFiles
from pine_desktop.exporting.web_page import web_page
from pine_desktop.exporting.writing import refusing_failure
from pine_desktop.storage.atomic import write_atomically


class Format(StrEnum):
    PDF = "pdf"
    EPUB = "epub"
    DOCX = "docx"
    WEB_PAGE = "html"
    MARKDOWN = "md"
    LONELOG = "lonelog"

    @property
    def suffix(self) -> str:
        return ".md" if self is Format.LONELOG else f".{self}"


def text_parts(edition: Edition, text_format: Format, files: PictureFiles) -> Iterator[str]:
    if text_format is Format.WEB_PAGE:
        return web_page(edition)
    return lonelog(edition, files) if text_format is Format.LONELOG else markdown(edition, files)


def text_steps(path: Path, edition: Edition, text_format: Format) -> Iterator[float]:
    """Yields how far it has got, from 0 to 1. The file is touched only after the last step."""
    # The same name in every language, so that an earlier export's secret pictures are found and removed.
    parts, files = [], PictureFiles(f"{path.stem} pictures")
    for part in text_parts(edition, text_format, files):
        parts.append(part.encode())
        yield edition.progress()
    with refusing_failure(path):
        if text_format is not Format.WEB_PAGE:
            files.write_in(path.parent)
        write_atomically(path, parts)


def write_text(path: Path, edition: Edition, text_format: Format) -> None:
    for _ in text_steps(path, edition, text_format):
        pass
