"""Paints pages onto a PDF or a printer, a page at a step, so that the caller can show progress or stop."""

from collections.abc import Generator, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QSize
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from pine_desktop import APP_NAME
from pine_desktop.exporting.writing import refusing_failure
from pine_desktop.printing.layout.block import Block, paint_page
from pine_desktop.printing.layout.style import MAGNIFIED
from pine_desktop.printing.pdf.copied_text import Typed, as_typed, note_typed
from pine_desktop.printing.printout import Printout
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.atomic import write_atomically
from pine_desktop.translation import _

Steps = Generator[tuple[int, int], None, None]  # how many steps are done, and of how many


def paint_steps(painter: QPainter, device: QPagedPaintDevice, size: QSize, pages: Sequence[Block]) -> Steps:
    """If the device holds paper of another size, the pages are scaled to fit it."""
    scale = min(device.width() / size.width(), device.height() / size.height())
    painter.translate(
        (device.width() - size.width() * scale) / 2, (device.height() - size.height() * scale) / 2
    )
    for done, page in enumerate(pages):
        if done and not device.newPage():
            raise Refusal(_("The printer stopped taking pages."))
        paint_page(painter, page, scale)
        yield done + 1, len(pages)


def pdf_steps(path: Path, printout: Printout, pages: Sequence[Block]) -> Steps:
    """The file is touched only after the last step."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(72 * MAGNIFIED)
    writer.setPageSize(QPageSize(printout.size, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(printout.title)
    writer.setAuthor(printout.author)
    writer.setCreator(APP_NAME)
    typed: Typed = {}
    steps = 2 * len(pages)
    with QPainter(writer) as painter:
        for done, _unused in paint_steps(painter, writer, printout.size, pages):
            note_typed(pages[done - 1], typed)
            yield done, steps
    from pine_desktop.printing.pdf.finisher import PdfFinisher  # pypdf is slow to load

    finisher = PdfFinisher(as_typed(bytes(buffer.data().data()), typed), printout)
    for done, page in enumerate(pages, len(pages) + 1):
        finisher.add_page(page)
        yield done, steps
    with refusing_failure(path):
        write_atomically(path, [finisher.finished()])


def write_pdf(path: Path, printout: Printout) -> None:
    for _unused in pdf_steps(path, printout, list(printout.pages)):
        pass
