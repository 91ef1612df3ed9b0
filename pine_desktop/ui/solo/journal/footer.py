"""The line under the page: a hint, and the word count."""

from pine_desktop.journal.journal import Journal
from pine_desktop.rules.seat import Seat
from pine_desktop.translation import _, ngettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.editor.prompts import Prompts
from pine_desktop.ui.widgets.layout import row
from pine_desktop.ui.widgets.sliced_job import Job, SlicedJob
from pine_desktop.ui.widgets.text import ElidedLabel, Label

_COUNT_AFTER_MS = 100  # so that the page is painted first


class Footer(View):
    def __init__(self, controller: CampaignController, prompts: Prompts) -> None:
        super().__init__(controller)
        self._prompts = prompts
        self._counted = Journal()
        self._counting = SlicedJob(self)
        self._hint = ElidedLabel(role="small")
        self._words = Label(role="small")
        self.setLayout(row((self._hint, 1), self._words, margins=(20, 6, 18, 10)))
        prompts.changed.connect(self._show_hint)

    def redraw(self) -> None:
        self._show_hint()
        if self._counted is not self.controller.journal:
            self._counted = self.controller.journal
            self._counting.start(self._count_words(), after_ms=_COUNT_AFTER_MS)

    def _count_words(self) -> Job:
        total = 0
        for count in self.controller.words.counts(self._counted):
            total += count
            yield "", None
        self._words.setText(ngettext("{count} word", "{count} words", total) if total else "")

    def _show_hint(self) -> None:
        is_solo = self.controller.state.seat is Seat.SOLO
        usual = _("? asks · / rolls and finds any command · @ names")
        self._hint.setText(
            self._prompts.hint or (usual if is_solo else _("/ rolls and finds any command · @ names"))
        )
        self._words.setVisible(not self._prompts.hint)
