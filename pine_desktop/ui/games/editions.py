"""The dialogs that show what another edition of a game changes, for a campaign and for the shelf."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from pine_desktop.moves.editions import is_players_own, take_edition
from pine_desktop.rules.game.editions import Change, PartKey, Update, differences
from pine_desktop.rules.game.game import Game, table_key
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Toggle
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.layout import STRETCH, Part, column, row, scrolled
from pine_desktop.ui.widgets.text import ElidedLabel, Label
from pine_desktop.wording.editions import change_text
from pine_desktop.wording.story import quoted

_NO_SECRETS = _("This is the players’ edition, which lacks the secrets that yours has.")


def _listing(parts: list[Part]) -> QScrollArea:
    area = scrolled(column(*parts, STRETCH, gap=3))
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def _height(changes: list[Change]) -> int:
    return min(600, 210 + 58 * len(changes))


def _loses_secrets(mine: Game, theirs: Game) -> bool:
    return theirs.is_for_players and not mine.is_for_players


def _may_hold_secrets(change: Change) -> bool:
    return change.theirs is None or (change.mine is not None and change.key.kind in ("page", "nemesis"))


class UpdateDialog(Dialog):
    """A change that would cost the player something of their own starts unticked."""

    def __init__(self, controller: CampaignController, theirs: Game) -> None:
        super().__init__(
            controller.host,
            _("Edition {edition} of {game}", edition=theirs.edition, game=quoted(theirs.display_name)),
        )
        self._controller, self._theirs = controller, theirs
        self._ticks: dict[PartKey, Toggle] = {}
        mine, notebook = controller.state.game, controller.document.notebook
        changes = Update(mine, theirs).changes
        keeps_secrets = _loses_secrets(mine, theirs)
        # A generator that comes with its new table needs no line of its own.
        added = {each.key.name for each in changes if each.key.kind == "table" and each.mine is None}
        self._with_table = {
            each.key: PartKey("table", table_key(each.theirs))
            for each in changes
            if each.key.kind == "role"
            and not (each.mine or each.is_contested)
            and table_key(each.theirs) in added
        }
        changes = [each for each in changes if each.key not in self._with_table]
        own = [
            each
            for each in changes
            if is_players_own(each, notebook) or (keeps_secrets and _may_hold_secrets(each))
        ]
        keys = {each.key for each in own}
        rest = [each for each in changes if each.key not in keys]
        parts: list[Part] = []
        if own:
            words = _NO_SECRETS if keeps_secrets else _("You have changed these too.")
            parts += [Label(words, "strong", wrap=True), Label(_("Yours stay, unless you tick them."), "dim")]
            parts += [*(self._row(each, is_ticked=False) for each in own), 8]
        if rest:
            parts += [Label(_("What the author has changed"), "strong")]
            parts += [self._row(each, is_ticked=True) for each in rest]
        go = Button(_("Update the game"), self._finish, "primary")
        self.arrange(
            Label(
                _("Your party, your journal and all that you have added stay as they are."), "dim", wrap=True
            ),
            (_listing(parts), 1),
            buttons=(self.cancel_button(_("Not now")), go),
            width=620,
            height=_height(changes),
        )
        go.setFocus()

    def _row(self, change: Change, *, is_ticked: bool) -> Part:
        headline, detail = change_text(change)
        tick = self._ticks[change.key] = Toggle(headline)
        tick.let_shrink()
        tick.setChecked(is_ticked)
        tick.setAccessibleDescription(detail)
        details = [row(px(10), (ElidedLabel(detail, "small"), 1))] if detail else []
        return column(row(tick, STRETCH), *details, 2, gap=1)

    def _finish(self) -> None:
        controller = self._controller
        taken = {key for key, tick in self._ticks.items() if tick.isChecked()}
        taken |= {role for role, table in self._with_table.items() if table in taken}
        if controller.do(take_edition, controller.document.notebook, self._theirs, taken):
            self.accept()
            controller.tell(
                _("The game is now edition {edition}. Undo takes that back.", edition=self._theirs.edition)
            )


def ask_about_shelf(
    parent: QWidget, mine: Game, theirs: Game, replace: Callable[[], object], keep_both: Callable[[], object]
) -> None:
    """For a game that the shelf has in another edition."""
    dialog = Dialog(parent, _("{game} is on your shelf already", game=quoted(mine.display_name)))
    if theirs.edition > mine.edition:
        news = _(
            "This is edition {theirs}, and yours is edition {mine}.", theirs=theirs.edition, mine=mine.edition
        )
    elif theirs.edition < mine.edition:
        news = _(
            "This is the older edition {theirs}, and yours is edition {mine}.",
            theirs=theirs.edition,
            mine=mine.edition,
        )
    else:
        news = _("Both are called edition {edition}, but they differ.", edition=mine.edition)
    warnings = [Label(_NO_SECRETS, "strong", wrap=True)] if _loses_secrets(mine, theirs) else []
    is_advised = theirs.edition >= mine.edition and not warnings

    def choose(run: Callable[[], object]) -> None:
        dialog.accept()
        run()

    changes, parts = differences(mine, theirs), list[Part]()
    for headline, detail in map(change_text, changes):
        parts += [ElidedLabel(headline), *([ElidedLabel(detail, "small")] if detail else []), 3]
    backed_up = _("If you update it, what you have now stays among the game’s backups.")
    keep = Button(_("Keep only mine"), dialog.reject, "" if is_advised else "primary")
    update = Button(_("Update the shelf’s copy"), partial(choose, replace), "primary" if is_advised else "")
    dialog.arrange(
        Label(f"{news} {backed_up}", wrap=True),
        *warnings,
        (_listing(parts), 1),
        buttons=(keep, Button(_("Keep both"), partial(choose, keep_both)), update),
        width=620,
        height=_height(changes),
    )
    (update if is_advised else keep).setFocus()
    dialog.open()
