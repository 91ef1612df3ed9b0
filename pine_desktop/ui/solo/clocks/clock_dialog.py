"""Starting a clock of any kind."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from pine_desktop.moves.story import clocks, plots, schemes
from pine_desktop.rules.story.clock import SIZES, ClockKind
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.solo.clocks.scheme_fields import SchemeFields
from pine_desktop.ui.widgets.buttons import Button, Chips
from pine_desktop.ui.widgets.dialogs import Dialog, prompt
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, row
from pine_desktop.ui.widgets.text import Label
from pine_desktop.wording.story import CLOCK_KIND_TEXTS

_KINDS = {
    ClockKind.STORY: (
        _("Segments"),
        8,
        _("Opens a new story. From half full, roll 2d6 for its ending: the fuller, the better the odds."),
    ),
    ClockKind.PROGRESS: (_("Segments"), 6, _("Done when every segment is filled, with no roll.")),
    ClockKind.MYSTERY: (_("Complexity"), 6, _("Roll at any time: 2d6, plus its clues, less its complexity.")),
    ClockKind.TRACK: (_("Boxes"), 10, _("Roll 2d10 at any time. Each die under the number filled is a hit.")),
}


class ClockDialog(Dialog):
    def __init__(self, controller: CampaignController, parent: QWidget, title: str, kind: ClockKind) -> None:
        super().__init__(parent, _("New clock"))
        self._controller = controller
        self._is_from_secret = controller.campaign.is_from_secret
        self._title = LineField(_("Goal"), _("A goal or a question, such as “Who drained the bay?”"))
        self._title.setText(title)
        self._kind = Chips(_("Kind"), [CLOCK_KIND_TEXTS[each] for each in _KINDS])
        self._kind.show_choice(list(_KINDS).index(kind))
        self._sizes: list[Chips] = []
        pages = QStackedWidget()
        for each, (measure, usual, explanation) in _KINDS.items():
            sizes = Chips(measure, [str(size) for size in SIZES[each]])
            sizes.show_choice(SIZES[each].index(usual))
            self._sizes.append(sizes)
            parts = (Label(explanation, "dim", wrap=True), Label(measure, "caption"), row(sizes, STRETCH))
            pages.addWidget(panel(column(*parts)))
        pages.setCurrentIndex(self._kind.current)
        self._kind.chosen.connect(pages.setCurrentIndex)
        self._scheme = SchemeFields(controller)
        if controller.state.has_schemes:
            self._scheme.show_draft(schemes.new_draft(controller.state, controller.roller))
        self._kind.chosen.connect(self._show_scheme)
        start = Button(_("Start it"), self._start, "primary")
        parts_in_order = (self._title, self._kind, pages, self._scheme, STRETCH)
        self.arrange(*parts_in_order, buttons=(self.cancel_button(), start), width=540)
        self._show_scheme(self._kind.current)

    def _show_scheme(self, place: int) -> None:
        self._scheme.setVisible(self._controller.state.has_schemes and list(_KINDS)[place] is ClockKind.STORY)

    def _start(self) -> None:
        kind = list(_KINDS)[self._kind.current]
        size = SIZES[kind][self._sizes[self._kind.current].current]
        controller, title = self._controller, self._title.text()
        with controller.campaign.from_secret(self._is_from_secret):
            if kind is ClockKind.STORY:
                outcome = controller.do(plots.begin_own_story, title, size, self._scheme.draft)
            else:
                outcome = controller.do(clocks.add_clock, kind, title, size)
        if outcome:
            self.accept()


def fill_with_note(controller: CampaignController, parent: QWidget, clock_id: int) -> None:
    hint = _("A lead, an ally, a way in… (optional)")
    prompt(parent, _("What was gained?"), partial(controller.do, clocks.fill, clock_id, 1), hint=hint)


def new_clock(
    controller: CampaignController, parent: QWidget, title: str = "", kind: ClockKind | None = None
) -> bool:
    """With no kind, it offers a story clock unless a story is running."""
    story = controller.state.story_clock
    usual = ClockKind.PROGRESS if story and not story.ending else ClockKind.STORY
    ClockDialog(controller, parent, title, kind or usual).open()
    return True
