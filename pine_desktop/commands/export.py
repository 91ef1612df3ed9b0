"""pine-desktop export: a campaign's pages as PDF, or its journal as Markdown or HTML."""

import os
import sys
from pathlib import Path

from pine_desktop.exporting.text_export import write_journal
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.campaign_file import read_campaign
from pine_desktop.storage.document import Document


def _write_pdf(out: Path, document: Document, what: str, paper: str | None, session: int | None) -> None:
    from PySide6.QtCore import qInstallMessageHandler
    from PySide6.QtGui import QGuiApplication

    from pine_desktop.drawing.fonts import load_fonts
    from pine_desktop.printing.output import write_pdf
    from pine_desktop.printing.paper import Paper
    from pine_desktop.printing.printout import Request, What, compose

    if QGuiApplication.instance() is None:
        # Only on Linux: on Windows the offscreen platform has no fonts, and writes a PDF with no text.
        if sys.platform == "linux":
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
            for name in ("QT_QPA_PLATFORMTHEME", "QT_IM_MODULE"):  # these may reach for a display
                os.environ.pop(name, None)
        qInstallMessageHandler(lambda *_: None)  # its remarks on locales and fonts are not failures
        QGuiApplication(sys.argv[:1])
        load_fonts()
    write_pdf(out, compose(document, Request(What(what), Paper.chosen(paper), session=session)))


def run(file: Path, out: Path, what: str | None, paper: str | None, session: int | None) -> None:
    if out.exists() and out.samefile(file):
        raise Refusal(f"{out} is the campaign itself. Give the export another name.")
    suffix = out.suffix.lower()
    if suffix not in (".pdf", ".md", ".html"):
        raise Refusal(f"The export’s name must end in .pdf, .md or .html, and “{out.name}” does not.")
    is_pdf = suffix == ".pdf"
    what = what or ("sheets" if is_pdf and session is None else "journal")
    if not is_pdf and what != "journal":
        raise Refusal(f"Only the journal can be written as {suffix}; --what {what} needs a .pdf.")
    if not is_pdf and paper:
        raise Refusal(f"--paper is for a .pdf; a {suffix} file has no pages.")
    if session is not None and what != "journal":
        raise Refusal(f"--session is for the journal, and does not go with --what {what}.")
    if out.is_dir():
        raise Refusal(f"{out} is a folder. Give the export a file’s name.")
    if not out.parent.is_dir():
        raise Refusal(f"{out} could not be written: there is no folder {out.parent}.")
    document = read_campaign(file)
    if is_pdf:
        _write_pdf(out, document, what, paper, session)
    else:
        write_journal(out, document, session)
