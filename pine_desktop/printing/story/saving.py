"""Saving an edition in any format, a step at a time."""

from collections.abc import Iterator
from pathlib import Path

from pine_desktop.exporting.docx import docx
from pine_desktop.exporting.edition import Edition
from pine_desktop.exporting.epub import epub
from pine_desktop.exporting.text_export import Format, text_steps
from pine_desktop.exporting.writing import zip_steps
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.pdf.output import pdf_steps
from pine_desktop.printing.story.booklet import booklet_printout
from pine_desktop.printing.story.cover import cover_jpeg


def _pdf_steps(path: Path, edition: Edition, paper: Paper) -> Iterator[float]:
    """Laying out counts as the first half, and painting as the second."""
    printout, pages = booklet_printout(edition, paper), []
    for page in printout.pages:
        pages.append(page)
        yield edition.progress() / 2
    for done, count in pdf_steps(path, printout, pages):
        yield (1 + done / count) / 2


def export_steps(path: Path, edition: Edition, chosen: Format, paper: Paper) -> Iterator[float]:
    """Yields how far it has got, from 0 to 1. The file is touched only after the last step."""
    match chosen:
        case Format.PDF:
            return _pdf_steps(path, edition, paper)
        case Format.EPUB:
            return zip_steps(path, epub(edition, cover_jpeg(edition)), edition.progress)
        case Format.DOCX:
            return zip_steps(path, docx(edition, paper.width, paper.height), edition.progress)
    return text_steps(path, edition, chosen)
