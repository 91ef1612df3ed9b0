"""Tells the player how the saving of one open campaign is going, and does what they choose about it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from pine_desktop.play.save_report import Conflict, Finding
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_file import CAMPAIGN_SUFFIX
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.saving.backups_dialog import BackupsDialog
from pine_desktop.ui.saving.banner import Banner, Notice
from pine_desktop.ui.saving.desktop import showing_failure
from pine_desktop.ui.saving.save_manager import SaveManager
from pine_desktop.ui.saving.save_notices import NoticeActions, finding_notice, problem_notice, progress
from pine_desktop.ui.widgets.file_dialogs import ask_open
from pine_desktop.ui.widgets.notices import announce, toast

_NOT_BACKED_UP = _("Nothing was changed, since no backup could be made")


class SaveStatus(QObject):
    changed = Signal(str)  # for the corner of the window
    replaced = Signal(object)  # a Campaign, after a reload or a restore

    def __init__(
        self,
        saver: SaveManager,
        banner: Banner,
        elsewhere: Callable[[], None],
        beside: Callable[[], None],
        may_reload: Callable[[], bool],
    ) -> None:
        super().__init__(saver)
        self._saver = saver
        self._banner = banner
        self._may_reload = may_reload
        self._had_problem = False
        self._actions = NoticeActions(
            try_again=self._try_again,
            save_elsewhere=elsewhere,
            save_beside=beside,
            keep_ours=self._keep_ours,
            take_theirs=partial(self._replace, saver.take_theirs, _("Now showing the version in the file")),
            find_file=self._find_file,
            recreate_file=saver.recreate_file,
            show_backups=self.choose_backup,
        )
        saver.changed.connect(self.update)
        saver.changed.connect(self._reload_if_superseded, Qt.ConnectionType.QueuedConnection)
        saver.found.connect(self._tell_finding)
        saver.followed.connect(self.tell_new_place)

    def update(self) -> None:
        saver = self._saver
        has_problem = saver.report.problem is not None
        self._banner.set_problem(
            problem_notice(saver.report, saver.path, self._actions) if has_problem else None
        )
        if self._had_problem and not has_problem:
            announce(self._banner.window(), _("The campaign is being saved again."))
        self._had_problem = has_problem
        self.changed.emit(_("Not saved") if has_problem else _("Saving…") if saver.is_behind else _("Saved"))

    def choose_backup(self) -> None:
        self._saver.save_now()
        BackupsDialog(self._banner, self._saver.backups, self._restore).open()

    def tell_new_place(self, path: Path) -> None:
        headline = _("From now on this campaign is saved as {name}.", name=isolated(path.name))
        self._banner.tell(Notice("good", headline, _("It is in {folder}.", folder=path.parent)))

    def _tell_finding(self, finding: Finding) -> None:
        self._banner.tell(finding_notice(finding, self._actions))

    def _try_again(self) -> None:
        if self._saver.save_now().problem:
            toast(self._banner, _("It still cannot be saved."))

    def _find_file(self) -> None:
        if path := ask_open(
            self._banner, _("Find the campaign’s file"), f"{_('Campaign')} (*{CAMPAIGN_SUFFIX})"
        ):
            with showing_failure(self._banner, _("That file cannot be used")):
                self._saver.follow_file(path)

    def _keep_ours(self) -> None:
        with showing_failure(self._banner, _NOT_BACKED_UP):
            self._saver.keep_ours()

    def _restore(self, document: Document) -> None:
        self._replace(partial(self._saver.restore, document), _("Backup restored"))

    def _reload_if_superseded(self) -> None:
        saver, problem = self._saver, self._saver.report.problem
        # An open dialog is working on the campaign as it was, so then the banner asks.
        is_busy = saver.is_closed or QApplication.activeModalWidget() or not self._may_reload()
        if is_busy or not isinstance(problem, Conflict) or problem.supersedes is None:
            return
        QApplication.inputMethod().commit()  # a word that is being composed is unsaved work too
        if problem.supersedes is saver.campaign.document:
            self._replace(saver.take_theirs, _("Reloaded with changes made somewhere else"))

    def _replace(self, step: Callable[[], None], headline: str) -> None:
        before = self._saver.campaign
        with showing_failure(self._banner, _NOT_BACKED_UP):
            step()
        if (campaign := self._saver.campaign) is not before:
            self.update()
            headline, offer = (
                _("{subject}: {progress}.", subject=headline, progress=progress(campaign.document)),
                (_("Backups…"), self.choose_backup),
            )
            self._banner.tell(
                Notice("good", headline, _("What you had before is among the backups."), (offer,))
            )
            self.replaced.emit(campaign)
