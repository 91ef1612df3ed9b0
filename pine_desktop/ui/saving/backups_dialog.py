"""The list of a campaign's or a game's backups, to restore one from."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from PySide6.QtCore import QDate, QDateTime, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from pine_desktop.drawing.languages import window_locale
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_file import read_campaign
from pine_desktop.storage.io_errors import cause_of
from pine_desktop.storage.recovery.backups import Backups, Reason
from pine_desktop.translation import _, number, pgettext
from pine_desktop.ui.saving.desktop import show_folder
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, set_reason
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label, set_look

_REASONS = {
    Reason.OPENING: _("On opening"),
    Reason.PLAYING: _("While playing"),
    Reason.CLOSING: _("On closing"),
    Reason.RELOADING: _("Before a reload"),
    Reason.RESTORING: _("Before a restore"),
    Reason.UPDATING: _("Before a new edition"),
    Reason.OURS: _("Before the file changed"),
    Reason.THEIRS: _("The other version"),
    Reason.RESCUED: _("Rescued work"),
    Reason.UPGRADING: _("As the earlier app saved it"),
}


def when(moment: datetime) -> str:
    local, locale = QDateTime.fromSecsSinceEpoch(int(moment.timestamp())), window_locale()
    days = {0: _("Today"), 1: _("Yesterday")}
    day = days.get(local.date().daysTo(QDate.currentDate())) or locale.toString(
        local.date(), "ddd d MMM yyyy"
    )
    return f"{day}, {locale.toString(local.time(), 'HH:mm')}"


class BackupsDialog(Dialog):
    def __init__(
        self, window: QWidget, backups: Backups, restore: Callable[[Document], None], *, of_game: bool = False
    ) -> None:
        super().__init__(window, _("Restore a backup"))
        self._backups = backups.listed()
        self._restore = restore
        self._list = QTreeWidget()
        self._list.setRootIsDecorated(False)
        self._list.setAllColumnsShowFocus(True)
        self._list.setAccessibleName(_("Backups"))
        self._list.setHeaderLabels(
            [_("Date"), _("Session"), _("Entries"), pgettext("why a backup was made", "Made")]
        )
        self._list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._list.header().setMinimumSectionSize(px(120))
        for column in (1, 2):
            self._list.setColumnHidden(column, of_game)
        reasons = {**_REASONS, Reason.PLAYING: _("While editing")} if of_game else _REASONS
        for backup in self._backups:
            cells = [when(backup.made), str(backup.session or "–"), number(backup.entries)]
            item = QTreeWidgetItem(self._list, [*cells, reasons[backup.reason]])
            spoken = _(
                "{date}, session {session}, entries {entries}, {reason}",
                date=cells[0],
                session=backup.session,
                entries=cells[2],
                reason=reasons[backup.reason],
            )
            if of_game:
                spoken = f"{cells[0]}, {reasons[backup.reason]}"
            item.setData(0, Qt.ItemDataRole.AccessibleTextRole, spoken)
        self._list.itemDoubleClicked.connect(self._choose)
        restore_button = Button(_("Restore"), self._choose, "primary")
        text = _("The present version is kept too, so you can always come back to it.")
        if first := self._list.topLevelItem(0):
            self._list.setCurrentItem(first)
        else:
            text = _("There are none: nothing could be written in {folder}.", folder=backups.folder.parent)
            if of_game:
                text = _("There are none yet. A game is backed up whenever you edit it.")
            set_reason(restore_button, _("There are no backups."))
        self._note = Label(text, wrap=True)
        folder = Button(_("Show their folder"), partial(show_folder, backups.folder), "link")
        buttons = (folder, self.cancel_button(), restore_button)
        self.arrange(self._note, (self._list, 1), buttons=buttons, width=620, height=420)
        self._list.setFocus()

    def _choose(self) -> None:
        try:
            document = read_campaign(self._backups[self._list.currentIndex().row()].path)
        except (Refusal, OSError) as error:
            cause = (
                cause_of(error)
                if isinstance(error, OSError)
                else _("It is damaged, or from a newer version.")
            )
            self._note.setText(_("That backup cannot be read. {cause} Choose another.", cause=cause))
            set_look(self._note, "tone", "bad")
            announce(self, self._note.text())
            return
        self.accept()
        self._restore(document)
