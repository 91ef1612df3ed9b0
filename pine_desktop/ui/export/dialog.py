"""The Export dialog: a story, a session or everything, in any of the formats."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QProgressBar, QWidget

from pine_desktop.exporting.edition import Edition, Selection, has_secrets
from pine_desktop.exporting.sessions import session_names
from pine_desktop.exporting.stories import stories_in
from pine_desktop.exporting.text_export import Format
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.story.saving import export_steps
from pine_desktop.text import dotted, isolated
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.export.sample import Sample
from pine_desktop.ui.export.title_page import TitlePageDialog
from pine_desktop.ui.export.vault_dialog import VaultDialog
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Chips, Picker, Toggle, add_item, set_reason
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.file_dialogs import ask_save
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.secrets_choice import SecretsChoice
from pine_desktop.ui.widgets.sliced_job import SlicedJob
from pine_desktop.ui.widgets.text import Label, set_look
from pine_desktop.ui.widgets.waiting import waiting_for

_TITLE = _("Export the journal")
_EVERYTHING = _("Everything")
_FORMATS = {
    Format.PDF: ("PDF", _("A booklet with a cover and contents, to print or to send.")),
    Format.EPUB: (_("E-book"), _("An EPUB with a cover and contents, for an e-reader or a phone.")),
    Format.DOCX: (_("Word"), _("A DOCX manuscript for any word processor, with real styles.")),
    Format.WEB_PAGE: (_("Web page"), _("One file that any browser shows, on a phone too.")),
    Format.MARKDOWN: (
        _("Markdown"),
        _("Plain text, for a notes app, a blog or a forum. Pictures go in a folder."),
    ),
    Format.LONELOG: (_("Lonelog"), _("Solo players’ shared notation. It always has the dice.")),
}
_NO_PROSE = _("This has no prose yet. Choose “The story with its dice”.")


class ExportDialog(Dialog):
    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent, _TITLE)
        self._controller = controller
        self._document = controller.document
        has_prose = not waiting_for(Edition, self._document, Selection(with_dice=False)).is_empty
        self._selection, self._part_name = Selection(with_dice=not has_prose), _EVERYTHING
        remembered = controller.settings.export_format
        self._format = Format(remembered) if remembered in list(Format) else Format.PDF
        self._paper = Paper.chosen(controller.settings.paper)
        self._saving: Path | None = None
        self._job = SlicedJob(self)
        self._job.progressed.connect(self._show_progress)
        self._job.finished.connect(self._finish)
        self._job.failed.connect(self._fail)

        self._formats = Chips(_("Format"), [name for name, _unused in _FORMATS.values()])
        self._formats.chosen.connect(self._choose_format)
        self._about = Label(role="small", wrap=True)
        self._part = Picker("", self._fill_parts)
        self._part.setAccessibleName(_("Which part"))
        self._part.let_shrink()
        self._dice = Chips(_("Edition"), [_("The story"), _("The story with its dice")])
        self._dice.chosen.connect(self._choose_dice)
        self._cast = Toggle(
            _("A cast list at the end"), self._toggle_cast, hint=_("With their notes, and the clues")
        )
        self._notebook = Toggle(
            _("The notebook too"), self._toggle_notebook, hint=_("Every page, as an appendix")
        )
        self._title_page = Button(_("Author and cover…"), self._edit_title_page)
        self._secrets = SecretsChoice(self._toggle_secrets)
        self._papers = Chips(_("Paper"), [paper.label for paper in Paper])
        self._papers.chosen.connect(self._choose_paper)
        self._paper_row = panel(row(Label(_("Paper"), "caption"), self._papers, STRETCH))
        self._options = panel(
            column(
                *(
                    Label(_("What"), "caption"),
                    row(self._part, STRETCH, self._title_page),
                    row(self._dice, STRETCH),
                ),
                *(
                    row(self._cast, self._notebook, STRETCH),
                    self._secrets,
                    6,
                    Label(_("Format"), "caption"),
                    row(self._formats, STRETCH),
                ),
                *(self._about, 6, self._paper_row, STRETCH),
                gap=6,
            )
        )
        self._sample = Sample(self)
        self._status = Label(role="dim", wrap=True)
        self._bar = QProgressBar(self, textVisible=False)
        self._bar.setAccessibleName(_("Progress"))
        self._bar.setFixedSize(px(180), px(8))
        self._close = self.cancel_button()
        self._save = Button(_("Save…"), self._ask_and_save, "primary")
        self._vault = Button(
            _("Notebook for Obsidian…"), self._go_to_vault, hint=_("Every page and story, as a folder")
        )
        sample = column(Label(_("How it begins"), "caption"), (self._sample, 1), gap=6)
        self.arrange(
            (row(self._options, (sample, 1), gap=18), 1),
            buttons=(self._vault, (self._status, 100), self._bar, self._close, self._save),
            width=880,
            height=450,
        )
        self._redraw()
        self._save.setFocus()

    def _edition(self) -> Edition:
        with_dice = self._selection.with_dice or self._format is Format.LONELOG
        return waiting_for(Edition, self._document, replace(self._selection, with_dice=with_dice))

    def _redraw(self, status: str = "", tone: str = "") -> None:
        edition = self._edition()
        self._part.set_text(self._part_name)
        self._part.setAccessibleDescription(self._part.label)
        self._dice.show_choice(int(edition.selection.with_dice))
        set_reason(self._dice, _("Lonelog always has the dice.") if self._format is Format.LONELOG else "")
        self._formats.show_choice(list(Format).index(self._format))
        self._about.setText(_FORMATS[self._format][1])
        self._papers.show_choice(list(Paper).index(self._paper))
        self._paper_row.setVisible(self._format in (Format.PDF, Format.DOCX))
        self._cast.setChecked(self._selection.with_appendix)
        self._notebook.setChecked(self._selection.with_notebook)
        self._secrets.show_choice(
            is_on=self._selection.with_secrets, has_secrets=has_secrets(self._document, self._selection)
        )
        self._sample.show_start(edition, self._format)
        why_not = _NO_PROSE if edition.is_empty and not edition.selection.with_dice else ""
        set_reason(self._options, "")
        self._vault.set_reason("")
        self._save.set_reason(why_not)
        set_look(self._status, "tone", tone)
        self._show_progress(status or why_not, None)

    def _choose_format(self, index: int) -> None:
        self._format = list(Format)[index]
        self._controller.settings.export_format = self._format.value
        self._redraw()

    def _choose_paper(self, index: int) -> None:
        self._paper = list(Paper)[index]
        self._controller.settings.paper = self._paper.value

    def _choose_dice(self, index: int) -> None:
        self._select(replace(self._selection, with_dice=bool(index)), self._part_name)

    def _toggle_cast(self) -> None:
        with_cast = not self._selection.with_appendix
        self._select(replace(self._selection, with_cast=with_cast, with_notebook=False), self._part_name)

    def _toggle_notebook(self) -> None:
        self._select(
            replace(self._selection, with_notebook=not self._selection.with_notebook), self._part_name
        )

    def _edit_title_page(self) -> None:
        dialog = TitlePageDialog(self._controller, self)
        dialog.finished.connect(self._take_title_page)
        dialog.open()

    def _take_title_page(self) -> None:
        self._document = self._controller.document
        self._redraw()

    def _toggle_secrets(self) -> None:
        self._select(replace(self._selection, with_secrets=not self._selection.with_secrets), self._part_name)

    def _select(self, selection: Selection, part_name: str) -> None:
        self._selection, self._part_name = selection, part_name
        self._redraw()

    def _fill_parts(self, menu: QMenu) -> None:
        """The latest story and the latest session come first."""
        journal, whole = self._document.journal, replace(self._selection, story=None, session=None)
        stories = [
            (dotted(_("Story {number}", number=s.number), s.title), replace(whole, story=s.number))
            for s in stories_in(journal)
        ]
        sessions = [(name, replace(whole, session=n)) for n, name in session_names(journal).items()]
        for group in ([(_EVERYTHING, whole)], stories, sessions):
            menu.addSeparator()
            for name, selection in reversed(group):
                add_item(
                    menu, name, partial(self._select, selection, name), checked=selection == self._selection
                )

    def _go_to_vault(self) -> None:
        self.accept()
        VaultDialog(self._controller).open()

    def _ask_and_save(self) -> None:
        edition, suffix = self._edition(), self._format.suffix
        name = edition.full_title + (" (Lonelog)" if self._format is Format.LONELOG else "")
        path = ask_save(self, _TITLE, name, suffix, _FORMATS[self._format][0])
        if path is None:
            return
        self._saving = path
        self._close.setFocus()
        for control in (self._options, self._save, self._vault):
            set_reason(control, _("Wait for the export, or cancel it."))
        self._show_progress(status := _("Saving {name}…", name=isolated(path.name)), 0)
        self._job.start((status, done) for done in export_steps(path, edition, self._format, self._paper))

    def _show_progress(self, text: str, fraction: float | None) -> None:
        self._status.setText(text)
        self._bar.setVisible(fraction is not None)
        self._bar.setValue(round(100 * (fraction or 0)))

    def _finish(self) -> None:
        path = self._saving
        self.accept()
        if path:
            self._controller.tell(_("Saved {name}.", name=isolated(path.name)))

    def _stop(self, why: str, tone: str) -> None:
        self._job.stop()
        self._saving = None
        self._redraw(why, tone)
        self._save.setFocus()
        announce(self, why)

    def _fail(self, why: str) -> None:
        self._stop(why, "bad")

    def reject(self) -> None:
        """While exporting, cancels that and keeps the dialog open."""
        if self._saving:
            self._stop(_("Cancelled. Nothing was saved."), "")
        else:
            super().reject()


def export_journal(controller: CampaignController, parent: QWidget) -> None:
    if not Edition(controller.document, Selection(with_secrets=True)).is_empty:
        ExportDialog(controller, parent).open()
    elif controller.document.notebook.pages:
        VaultDialog(controller).open()
    else:
        controller.tell(_("The journal is empty, so there is nothing to export yet."))
