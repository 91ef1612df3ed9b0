"""Writing the formats that need Qt from the command line, with no window."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.exporting.edition import Edition
from pine_desktop.exporting.text_export import Format
from pine_desktop.printing.compose import Request, What, compose
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.pdf.output import write_pdf
from pine_desktop.printing.story.saving import export_steps
from pine_desktop.storage.document import Document


def _start_qt() -> None:
    if QGuiApplication.instance() is None:
        # Only on Linux: on Windows the offscreen platform has no fonts, and writes a PDF with no text.
        if sys.platform == "linux":
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
            for name in ("QT_QPA_PLATFORMTHEME", "QT_IM_MODULE"):  # these may reach for a display
                os.environ.pop(name, None)
        qInstallMessageHandler(lambda *_: None)  # Qt's warnings on locales and fonts are harmless
        QGuiApplication(sys.argv[:1])
        load_fonts()


def write_edition(out: Path, edition: Edition, chosen: Format, paper: str | None) -> None:
    _start_qt()
    for _ in export_steps(out, edition, chosen, Paper.chosen(paper)):
        pass


def write_pages(
    out: Path, document: Document, what: str, paper: str | None, *, folded: bool, with_secrets: bool
) -> None:
    _start_qt()
    request = Request(What(what), Paper.chosen(paper), folded=folded, with_secrets=with_secrets)
    write_pdf(out, compose(document, request))
