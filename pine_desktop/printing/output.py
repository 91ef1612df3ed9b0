"""Paints pages onto a PDF or a printer, a page at a step, so that the caller can show progress or stop."""

from collections.abc import Generator, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPainter, QPdfWriter

from pine_desktop import APP_NAME
from pine_desktop.importing.sheet_pdf import ATTACHMENT_NAME
from pine_desktop.printing.block import Block, paint_page
from pine_desktop.printing.copied_text import Typed, as_typed, note_typed
from pine_desktop.printing.paper import Paper
from pine_desktop.printing.printout import Printout
from pine_desktop.printing.style import MAGNIFIED
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.atomic import write_atomically

Steps = Generator[tuple[int, int], None, None]  # how many pages are done, and of how many


def paint_steps(painter: QPainter, device: QPagedPaintDevice, paper: Paper, pages: Sequence[Block]) -> Steps:
    """If the device holds another paper, the pages are scaled to fit it."""
    scale = min(device.width() / paper.width, device.height() / paper.height)
    painter.translate(
        (device.width() - paper.width * scale) / 2, (device.height() - paper.height * scale) / 2
    )
    for done, page in enumerate(pages):
        if done and not device.newPage():
            raise Refusal("The printer stopped taking pages.")
        paint_page(painter, page, scale)
        yield done + 1, len(pages)


def pdf_steps(path: Path, printout: Printout, pages: Sequence[Block]) -> Steps:
    """The file is touched only after the last step."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(72 * MAGNIFIED)
    writer.setPageSize(printout.paper.page_size)
    writer.setPageMargins(QMarginsF())
    writer.setTitle(printout.title)
    writer.setCreator(APP_NAME)
    typed: Typed = {}
    with QPainter(writer) as painter:
        if printout.attachment:
            writer.addFileAttachment(ATTACHMENT_NAME, printout.attachment, "application/json")
        for done, count in paint_steps(painter, writer, printout.paper, pages):
            note_typed(pages[done - 1], typed)
            yield done, count
    try:
        write_atomically(path, [as_typed(bytes(buffer.data().data()), typed)])
    except OSError as error:
        raise Refusal(f"{path} could not be written: {error.strerror}.") from None


def write_pdf(path: Path, printout: Printout) -> None:
    for _ in pdf_steps(path, printout, list(printout.pages)):
        pass
