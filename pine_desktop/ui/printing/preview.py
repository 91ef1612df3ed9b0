"""The print preview, from which pages are saved as a PDF or printed. It stays open for the next thing."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar, QWidget

from pine_desktop.printing.compose import Request, What, compose
from pine_desktop.printing.layout.block import Block
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.pdf.output import Steps, pdf_steps
from pine_desktop.printing.printout import PageShape, Printout
from pine_desktop.printing.sheets.solo_parts import has_solo_page
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.game.sharing import shared_game
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.storage.document import Document
from pine_desktop.text import isolated
from pine_desktop.translation import _, ngettext, number
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.printing.options import Options
from pine_desktop.ui.printing.paper_view import PaperView
from pine_desktop.ui.printing.printer import ask_printer, must_print_at_once, print_steps
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Toggle, set_reason
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.file_dialogs import ask_save
from pine_desktop.ui.widgets.layout import column, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.sliced_job import Job, SlicedJob
from pine_desktop.ui.widgets.text import Label, set_look
from pine_desktop.ui.widgets.waiting import waiting_for

_FEW_PAGES = 10  # this many are written at once, with no progress bar
_CAMPAIGN_KINDS = (What.SHEETS, What.BLANK, What.GUIDE, What.SOLO, What.GAME, What.JOURNAL)
_GAME_KINDS = (What.GAME, What.BLANK, What.GUIDE, What.SOLO)

Output = Callable[[Sequence[Block]], Steps]


class Preview(Dialog):
    def __init__(
        self, parent: QWidget, settings: Settings, document: Document, kinds: Sequence[What], request: Request
    ) -> None:
        super().__init__(parent, _("Print or save as PDF"))
        self._settings = settings
        self._document = document
        self._printout: Printout | None = None
        self._pages: list[Block] = []
        self._when_sent = ""  # what to say once the pages are out; empty unless they are on their way
        self._news = ""  # stays in view, whatever the layout has to say, until something else is asked for
        self._job = SlicedJob(self)
        self._job.progressed.connect(self._show_progress)
        self._job.finished.connect(self._finish)
        self._job.failed.connect(self._fail)
        kinds = [kind for kind in kinds if kind is not What.SOLO or has_solo_page(document.state.game)]
        self._options = Options(document, request, kinds)
        self._options.changed.connect(self._compose)
        self._view = PaperView()
        self._status = Label(role="dim", wrap=True)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(_("Progress"))
        self._bar.setFixedSize(px(120), px(8))
        zoom = Toggle(_("Zoom in"))
        zoom.toggled.connect(self._view.set_zoomed)
        self._close = self.cancel_button(_("Close"))
        self._print = Button(_("Print…"), self._send_to_printer)
        self._save = Button(_("Save as PDF…"), self._save_pdf, "primary")
        QShortcut(QKeySequence.StandardKey.Print, self).activated.connect(self._print.click)
        pages = column((self._view, 1), row((self._status, 1), self._bar, zoom), gap=6)
        window = parent.window()
        self.arrange(
            (row(self._options, (pages, 1), gap=14), 1),
            buttons=(self._close, self._print, self._save),
            width=min(900, max(600, (window.width() - 20) * 100 // px(100))),
            height=max(400, (window.height() - 40) * 100 // px(100)),
        )
        self._options.take_focus()
        self._compose()

    def _compose(self) -> None:
        request = self._options.request
        if request.paper is not Paper.chosen(self._settings.paper):
            self._settings.paper = request.paper.value
        self._job.stop()
        self._pages = []
        try:
            self._printout = waiting_for(compose, self._document, request)
        except Refusal as refusal:
            self._printout = None
            self._become_idle(str(refusal))
        else:
            self._become_idle("")

    def _lay_out(self, printout: Printout) -> Job:
        """Carries on from wherever an earlier job left off."""
        for page in printout.pages:
            self._pages.append(page)
            yield (
                _("Laying out page {number}…", number=number(len(self._pages))),
                printout.progress() if printout.progress else None,
            )

    def _send(self, printout: Printout, output: Output) -> Job:
        yield from self._lay_out(printout)
        with closing(output(self._pages)) as steps:
            for done, count in steps:
                yield (
                    ngettext("Writing {count} page…", "Writing {count} pages…", len(self._pages)),
                    done / count,
                )

    def _start(self, printout: Printout, output: Output, when_sent: str, *, at_once: bool = False) -> None:
        self._job.stop()
        while len(self._pages) <= _FEW_PAGES and next(self._lay_out(printout), None):
            pass
        self._when_sent, self._news = when_sent, ""
        set_look(self._status, "tone", "")
        self._close.set_text(_("Cancel"))
        self._close.setFocus()
        for control in (self._options, self._print, self._save):
            set_reason(control, _("Wait for these pages, or cancel them."))
        self._job.start(self._send(printout, output), at_once=at_once or len(self._pages) <= _FEW_PAGES)

    def _save_pdf(self) -> None:
        printout = self._printout
        if printout and (path := ask_save(self, _("Save as PDF"), printout.title, ".pdf", "PDF")):
            self._start(
                printout, partial(pdf_steps, path, printout), _("Saved {name}.", name=isolated(path.name))
            )

    def _send_to_printer(self) -> None:
        printout = self._printout
        try:
            printer = ask_printer(self, printout) if printout else None
        except Refusal as refusal:
            self._fail(str(refusal))
            return
        if printout and printer:
            output = partial(print_steps, printer, printout.size)
            self._start(printout, output, _("Sent to the printer."), at_once=must_print_at_once(printer))

    def _show_progress(self, text: str, fraction: float | None) -> None:
        self._status.setText(self._news or text)
        self._bar.setVisible(fraction is not None)
        self._bar.setValue(round(100 * (fraction or 0)))
        size = self._printout.size if self._printout else PageShape.WHOLE.on(Paper.A4)
        self._view.show_pages(self._pages, size)

    def _become_idle(self, news: str, tone: str = "") -> None:
        """Gives the controls back, and lays out whatever pages are left."""
        self._when_sent, self._news = "", news
        self._close.set_text(_("Close"))
        set_reason(self._options, "")
        for button in (self._print, self._save):
            button.set_reason("" if self._printout else news)
        set_look(self._status, "tone", tone)
        self._show_progress("", None)
        if news:
            announce(self, news)
        if self._printout:
            self._job.start(self._lay_out(self._printout))

    def _finish(self) -> None:
        self._view.viewport().update()  # page numbers and folded sides are filled in last
        if self._when_sent:
            self._become_idle(self._when_sent)
        else:
            self._show_progress(ngettext("{count} page", "{count} pages", len(self._pages)), None)

    def _fail(self, why: str) -> None:
        self._become_idle(why, "bad")

    def reject(self) -> None:
        """While saving or printing, cancels that and keeps the dialog open."""
        if self._when_sent:
            self._become_idle(_("Cancelled."))
        else:
            super().reject()

    def done(self, result: int) -> None:
        self._job.stop()
        super().done(result)


def open_preview(
    controller: CampaignController, what: str = "sheets", character_id: int | None = None
) -> None:
    """With no character, sheets are those of all who are not sitting out."""
    controller.gate.skip()
    request = Request(
        What(what), Paper.chosen(controller.settings.paper), character_id, page=controller.open_subject
    )
    kinds = (*_CAMPAIGN_KINDS, What.PAGE) if request.page else _CAMPAIGN_KINDS
    Preview(controller.host, controller.settings, controller.document, kinds, request).open()


def open_book_preview(parent: QWidget, settings: Settings, game: Game, campaign: State | None = None) -> None:
    """Previews a game's book, without the tables that are not shared. A `campaign` says what is secret."""
    state = State(title=game.display_name, game=shared_game(game))
    if campaign:
        state = state.replace(seat=campaign.seat, page_secrecy=campaign.page_secrecy)
    document = Document(state)
    Preview(parent, settings, document, _GAME_KINDS, Request(What.GAME, Paper.chosen(settings.paper))).open()
