"""Sending pages to a printer."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from pine_desktop.printing.layout.block import Block
from pine_desktop.printing.pdf.output import Steps, paint_steps
from pine_desktop.printing.printout import PageShape, Printout
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.file_names import file_name_for
from pine_desktop.translation import _, number


def ask_printer(parent: QWidget, printout: Printout) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    # With no printer, only Linux has a dialog to show; elsewhere the click would do nothing.
    if sys.platform != "linux" and printer.outputFormat() is not QPrinter.OutputFormat.NativeFormat:
        raise Refusal(_("No printer is set up on this computer. Save as PDF, and print that somewhere else."))
    is_half = printout.shape is PageShape.HALF
    printer.setPageSize(QPageSize(printout.size) if is_half else printout.paper.page_size)
    if printout.shape is PageShape.SIDEWAYS:
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)
        printer.setDuplex(QPrinter.DuplexMode.DuplexShortSide)
    # Also the name for printing to a file. macOS adds the suffix itself.
    printer.setDocName(file_name_for(printout.title) + ("" if sys.platform == "darwin" else ".pdf"))
    dialog = QPrintDialog(printer, parent)
    is_accepted = dialog.exec()
    dialog.setParent(None)  # so that it goes now, before the printer that it points to
    return printer if is_accepted else None


def must_print_at_once(printer: QPrinter) -> bool:
    """For macOS's “Open in Preview”, Qt opens the file at the next event, written or not."""
    return sys.platform == "darwin" and bool(printer.outputFileName())


def _wanted(printer: QPrinter, pages: Sequence[Block]) -> list[Block]:
    """The range, order and copies chosen in the print dialog, where the system leaves them to us."""
    ranges = printer.pageRanges()
    wanted = [page for place, page in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(place)]
    if not wanted:
        raise Refusal(
            _("There is no such page to print. The last is page {number}.", number=number(len(pages)))
        )
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        wanted.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return (
        wanted * copies if printer.collateCopies() else [page for page in wanted for _unused in range(copies)]
    )


def print_steps(printer: QPrinter, size: QSize, pages: Sequence[Block]) -> Steps:
    pages = _wanted(printer, pages)
    printer.setFullPage(True)  # the pages have margins of their own
    painter = QPainter()
    if not painter.begin(printer):
        raise Refusal(_("The printer could not be started. Check that it is on, or use Save as PDF."))
    try:
        yield from paint_steps(painter, printer, size, pages)
    except GeneratorExit:
        printer.abort()
        raise
    finally:
        painter.end()
