"""Adding a person, place or clue."""

from typing import get_args

from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.story import cast
from pine_desktop.rules.tables.table import CastKind
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.buttons import Button, Chips
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, row
from pine_desktop.ui.widgets.text import ElidedLabel
from pine_desktop.wording.story import CAST_KIND_TEXTS, quoted

CAST_KINDS: tuple[CastKind, ...] = get_args(CastKind)


def present_mystery(controller: CampaignController) -> int | None:
    """Where a new clue belongs, unless the player says otherwise."""
    return next((clock.id for clock in controller.state.story_mysteries), None)


def _told(controller: CampaignController, outcome: Outcome | None) -> Outcome | None:
    if outcome and not outcome.entries:
        member = outcome.state.cast[-1]
        news = _("Added to the clues: {name}") if member.kind == "clue" else _("Added to the cast: {name}")
        controller.tell(news.format(name=isolated(member.name)))
    return outcome


def add_result(
    controller: CampaignController, kind: CastKind, result: str, mystery: int | None = None
) -> Outcome | None:
    """The result may read "Name: note"."""
    return _told(controller, controller.do(cast.add_result, kind, result, mystery))


def add_named(controller: CampaignController, kind: CastKind, name: str) -> Outcome | None:
    """For a name from the prose, which keeps its spelling so that it is marked there."""
    name = " ".join(name.split())
    if name and cast.is_known(controller.state, name):
        controller.tell(_("{name} is already in the story.", name=quoted(name)))
        return None
    return _told(controller, controller.do(cast.add_member, kind, name, mystery=present_mystery(controller)))


class NewMemberDialog(Dialog):
    def __init__(self, controller: CampaignController, kind: CastKind, mystery: int | None) -> None:
        super().__init__(controller.host, _("New in the story"))
        self._controller = controller
        self._mystery = mystery
        self._name = LineField(_("Name"), _("A name, or “Name: a note about them”"))
        self._kind = Chips(_("Kind"), [CAST_KIND_TEXTS[each] for each in CAST_KINDS])
        self._kind.show_choice(CAST_KINDS.index(kind))
        self._kind.chosen.connect(self._show_tie)
        self._tie = ElidedLabel(role="small")
        buttons = (self.cancel_button(), Button(_("Add"), self._add, "primary"))
        self.arrange(self._name, row(self._kind, (self._tie, 9), STRETCH), buttons=buttons, width=500)
        self._show_tie()

    def _show_tie(self) -> None:
        titles = [clock.title for clock in self._controller.state.clocks if clock.id == self._mystery]
        is_tied = titles and CAST_KINDS[self._kind.current] == "clue"
        self._tie.setText(_("For {mystery}", mystery=quoted(titles[0])) if is_tied else "")

    def _add(self) -> None:
        if add_result(self._controller, CAST_KINDS[self._kind.current], self._name.text(), self._mystery):
            self.accept()


def add_or_ask(controller: CampaignController, kind: CastKind, mystery: int | None, name: str = "") -> object:
    if name:
        return add_result(controller, kind, name, mystery)
    NewMemberDialog(controller, kind, mystery).open()
    return True
