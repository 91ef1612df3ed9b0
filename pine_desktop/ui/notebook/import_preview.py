"""Importing Markdown: the preview of the pages that it would make, and a journal's import."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit

from pine_desktop.drawing.pictures import imported_picture
from pine_desktop.importing.notes.files import Pictures
from pine_desktop.importing.notes.journal import read_journal
from pine_desktop.importing.notes.vault import Found, files_to_read, read_page, with_linked_names
from pine_desktop.journal.plain_text import plain_text
from pine_desktop.moves.text import imports
from pine_desktop.rules.entries import PictureEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.cast import Subject
from pine_desktop.text import dotted, isolated
from pine_desktop.translation import _, ngettext, number, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog, show_message
from pine_desktop.ui.widgets.layout import row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.sliced_job import Job, SlicedJob
from pine_desktop.ui.widgets.text import Label, set_look
from pine_desktop.ui.widgets.two_part_list import TwoPartList
from pine_desktop.ui.widgets.waiting import waiting_for
from pine_desktop.wording.story import CAST_KIND_TEXTS

_LONGEST_SAMPLE = 5_000
_MOST_PROBLEMS_TOLD = 8


class PagesPreview(Dialog):
    def __init__(self, controller: CampaignController, files: dict[Path, Path]) -> None:
        super().__init__(controller.host, _("Import pages"))
        self._controller = controller
        self._pictures = Pictures(imported_picture)
        self._found: list[Found] = []
        self._left_out: set[int] = set()
        self._list = TwoPartList(_("Pages"), stacked=True)
        self._list.currentRowChanged.connect(self._show_sample)
        self._sample = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._sample.setAccessibleName(_("What the page says"))
        self._status = Label(role="dim", wrap=True)
        self._switch = Button(_("Leave this one out"), self._switch_page)
        self._import = Button(_("Import"), self._finish, "primary")
        for button in (self._switch, self._import):
            button.set_reason(_("The files are still being read."))
        self.arrange(
            (row((self._list, 1), (self._sample, 1), gap=10), 1),
            self._status,
            buttons=(self._switch, self.cancel_button(), self._import),
            width=780,
            height=520,
        )
        self._list.setFocus()
        self._job = SlicedJob(self)
        self._job.progressed.connect(lambda text, _unused: self._status.setText(text))
        self._job.finished.connect(self._redraw)
        self._job.failed.connect(self._fail)
        self._job.start(self._read(files))

    def _read(self, files: dict[Path, Path]) -> Job:
        found = []
        for place, (path, top) in enumerate(files.items(), 1):
            yield _("Reading file {place} of {total}…", place=number(place), total=number(len(files))), None
            found.append(read_page(path, top, self._pictures))
        self._found = sorted(with_linked_names(found), key=lambda each: not each.problems)

    def _fail(self, why: str) -> None:
        set_look(self._status, "tone", "bad")
        self._status.setText(why)
        for button in (self._switch, self._import):
            button.set_reason(why)
        announce(self, why)

    def _chosen(self) -> dict[int, imports.ImportedPage]:
        return {n: each.page for n, each in enumerate(self._found) if each.page and n not in self._left_out}

    def _fate(self, page: imports.ImportedPage, home: Subject | None) -> str:
        document = self._controller.document
        if home is None:
            is_secret = page.is_secret or document.state.seat is Seat.GUIDE
            pictures = sum(isinstance(each, PictureEntry) for each in page.blocks)
            return dotted(
                CAST_KIND_TEXTS[page.kind],
                _("Secret") * is_secret,
                ngettext("{count} picture", "{count} pictures", pictures) * bool(pictures),
            )
        if added := len(imports.blocks_lacking(document.notebook[home], page)):
            return ngettext(
                "Adds {count} paragraph to the page of that title",
                "Adds {count} paragraphs to the page of that title",
                added,
            )
        return _("Already in the notebook")

    def _redraw(self) -> None:
        chosen, current = self._chosen(), max(0, self._list.currentRow())
        homes = dict(zip(chosen, imports.homes_of(self._controller.state, [*chosen.values()]), strict=True))
        scrolled = self._list.verticalScrollBar().value()
        self._list.show_rows(
            (
                each.page.title if each.page else each.path.name,
                dotted(
                    self._fate(chosen[n], homes[n]) if n in chosen else pgettext("page", "Left out"),
                    *each.problems[:1],
                ),
            )
            for n, each in enumerate(self._found)
        )
        self._list.verticalScrollBar().setValue(scrolled)
        self._list.setCurrentRow(current)
        new, left_out = sum(home is None for home in homes.values()), len(self._found) - len(chosen)
        self._status.setText(
            dotted(
                ngettext("{count} new page", "{count} new pages", new),
                _("{pages} already in the notebook", pages=number(len(chosen) - new))
                if len(chosen) > new
                else "",
                ngettext("{count} left out", "{count} left out", left_out) if left_out else "",
            )
        )
        self._import.set_reason("" if chosen else _("There is no page to import."))
        announce(self, self._status.text())

    def _show_sample(self, index: int) -> None:
        if index < 0:
            return
        page, lines = self._found[index].page, list(self._found[index].problems)
        if page and page.other_names:
            lines.append(_("Other names: {names}", names=", ".join(page.other_names)))
        lines += plain_text(page.blocks[:100])[:_LONGEST_SAMPLE].split("\n") if page else ()
        self._sample.setPlainText("\n\n".join(lines))
        self._switch.set_text(_("Put this one back") if index in self._left_out else _("Leave this one out"))
        self._switch.set_reason("" if page else _("This file cannot be imported."))

    def _switch_page(self) -> None:
        self._left_out ^= {self._list.currentRow()}
        self._redraw()

    def _finish(self) -> None:
        controller, pages = self._controller, list(self._chosen().values())
        shown = {block.picture for page in pages for block in page.blocks if isinstance(block, PictureEntry)}
        pictures, before = {key: self._pictures.stored[key] for key in shown}, controller.document
        self.accept()
        if controller.do_long(imports.add_pages, before.notebook, pages, pictures):
            if controller.document is before:
                controller.tell(_("The notebook already has all of that."))
            else:
                controller.tell(
                    ngettext(
                        "Imported {count} page. Undo takes the import back.",
                        "Imported {count} pages. Undo takes the import back.",
                        len(pages),
                    )
                )

    def done(self, result: int) -> None:
        self._job.stop()
        super().done(result)


def import_pages(controller: CampaignController, paths: Sequence[Path]) -> None:
    try:
        files = files_to_read(paths)
    except Refusal as refusal:
        show_message(controller.host, _("Those pages cannot be imported"), str(refusal))
    except OSError as error:
        show_message(controller.host, _("Those pages cannot be imported"), f"{error.strerror}.")
    else:
        PagesPreview(controller, files).open()


def import_journal(controller: CampaignController, path: Path) -> None:
    pictures, problems = Pictures(imported_picture), list[str]()
    try:
        entries = waiting_for(read_journal, path, pictures, problems)
    except Refusal as refusal:
        show_message(controller.host, _("{file} cannot be imported", file=path.name), str(refusal))
        return
    first = len(controller.journal)
    if controller.do_long(imports.add_to_journal, controller.journal, entries, pictures.stored):
        controller.show_entry(controller.journal[first].id)
        controller.tell(
            _("{file} is now at the journal’s end. Undo takes it out again.", file=isolated(path.name))
        )
        if problems:
            told = list(dict.fromkeys(problems))[:_MOST_PROBLEMS_TOLD]
            show_message(controller.host, _("Some pictures were left out"), "\n".join(told))
