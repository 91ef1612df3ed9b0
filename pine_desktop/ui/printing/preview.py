"""The print preview, from which pages are saved as a PDF or printed."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from pine_desktop.printing.block import Block
from pine_desktop.printing.output import Steps, pdf_steps
from pine_desktop.printing.paper import Paper
from pine_desktop.printing.printout import Printout, Request, What, compose
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.text import counted
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_names import unused_path
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.printing.options import Options
from pine_desktop.ui.printing.page_view import PageView
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Toggle, set_reason
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.file_dialogs import ask_save
from pine_desktop.ui.widgets.layout import column, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.sliced_job import Job, SlicedJob
from pine_desktop.ui.widgets.text import Label, set_look

_FEW_PAGES = 10  # are written without a pause to show progress

Output = Callable[[Sequence[Block]], Steps]


class Preview(Dialog):
    def __init__(
        self, controller: CampaignController, parent: QWidget, what: What, character_id: int | None
    ) -> None:
        super().__init__(parent, "Print or save as PDF")
        self._controller = controller
        self._document = Document(controller.state, controller.journal)
        self._printout: Printout | None = None
        self._pages: list[Block] = []
        self._farewell = ""  # what to say once the pages are out; empty unless they are on their way
        self._paper = Paper.chosen(controller.settings.paper)
        self._job = SlicedJob(self)
        self._job.progressed.connect(self._show_progress)
        self._job.finished.connect(self._finish)
        self._job.failed.connect(self._fail)
        self._options = Options(self._document, Request(what, self._paper, character_id))
        self._options.changed.connect(self._compose)
        self._view = PageView()
        self._status = Label(role="dim", wrap=True)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._bar.setFixedSize(px(180), px(8))
        zoom = Toggle("Zoom in")
        zoom.toggled.connect(self._view.set_zoomed)
        self._close = self.cancel_button("Close")
        self._print = Button("Print…", self._send_to_printer)
        self._save = Button("Save as PDF…", self._save_pdf, "primary")
        pages = column((self._view, 1), row((self._status, 1), self._bar, zoom), gap=6)
        self.arrange(
            (row(self._options, (pages, 1), gap=14), 1),
            buttons=(self._close, self._print, self._save),
            width=900,
            height=max(540, (parent.window().height() - 40) * 100 // px(100)),
        )
        self._options.take_focus()
        self._compose()

    def _compose(self) -> None:
        request = self._options.request
        if request.paper is not self._paper:
            self._paper = request.paper
            self._controller.settings.paper = request.paper.value
        self._job.stop()
        self._pages = []
        try:
            self._printout = compose(self._document, request)
        except Refusal as refusal:
            self._printout = None
            self._rest(str(refusal))
        else:
            self._rest("Laying out the pages…")
            self._job.start(self._lay_out(self._printout))

    def _lay_out(self, printout: Printout) -> Job:
        """Carries on from wherever an earlier job left off."""
        for page in printout.pages:
            self._pages.append(page)
            yield f"Laying out page {len(self._pages):,}…", printout.progress() if printout.progress else None

    def _put_out(self, printout: Printout, output: Output) -> Job:
        yield from self._lay_out(printout)
        with closing(output(self._pages)) as steps:
            for done, count in steps:
                yield f"Page {done:,} of {count:,}…", done / count

    def _start(self, printout: Printout, output: Output, farewell: str) -> None:
        self._job.stop()
        while len(self._pages) <= _FEW_PAGES and next(self._lay_out(printout), None):
            pass
        self._farewell = farewell
        self._close.set_text("Cancel")
        self._close.setFocus()
        for control in (self._options, self._print, self._save):
            set_reason(control, "Wait for these pages, or cancel them.")
        self._job.start(self._put_out(printout, output), at_once=len(self._pages) <= _FEW_PAGES)

    def _save_pdf(self) -> None:
        printout = self._printout
        if printout and (path := ask_save(self, "Save as PDF", printout.title, ".pdf", "PDF")):
            if path.suffix.lower() != ".pdf":  # a name such as "Dr. Quill", or a campaign's
                path = unused_path(path.parent, path.name, ".pdf")
            self._start(printout, partial(pdf_steps, path, printout), f"Saved {path.name}.")

    def _send_to_printer(self) -> None:
        from pine_desktop.ui.printing.printer import ask_printer, print_steps

        printout = self._printout
        try:
            printer = ask_printer(self, printout) if printout else None
        except Refusal as refusal:
            self._rest(str(refusal), "bad")
            return
        if printout and printer:
            self._start(printout, partial(print_steps, printer, printout.paper), "Sent to the printer.")

    def _show_progress(self, text: str, fraction: float | None) -> None:
        self._status.setText(text)
        self._bar.setVisible(fraction is not None)
        self._bar.setValue(round(100 * (fraction or 0)))
        self._view.show_pages(self._pages, self._paper)

    def _rest(self, status: str, tone: str = "") -> None:
        self._farewell = ""
        self._close.set_text("Close")
        set_reason(self._options, "")
        for button in (self._print, self._save):
            button.set_reason("" if self._printout else status)
        set_look(self._status, "tone", tone)
        self._show_progress(status, None)

    def _finish(self) -> None:
        if farewell := self._farewell:
            self.accept()
            self._controller.tell(farewell)
        else:
            self._show_progress(counted(len(self._pages), "page"), None)

    def _fail(self, why: str) -> None:
        self._rest(why, "bad")
        announce(self, why)

    def reject(self) -> None:
        """While pages are on their way out, this stops them and stays open."""
        if self._farewell and self._printout:
            self._rest("Cancelled.")
            self._job.start(self._lay_out(self._printout))
            self._controller.tell("Cancelled.")
        else:
            super().reject()

    def done(self, result: int) -> None:
        self._job.stop()
        super().done(result)


def open_preview(
    controller: CampaignController, parent: QWidget, what: str = "sheets", character_id: int | None = None
) -> None:
    """With no character, sheets are those of all who are not sitting out."""
    controller.gate.skip()
    Preview(controller, parent, What(what), character_id).open()
