"""For the player who thinks that the dice are rigged: the campaign's results beside the odds."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from pine_desktop.drawing.fonts import sans
from pine_desktop.rules.dice.contest import Tier
from pine_desktop.rules.entries import RollEntry
from pine_desktop.rules.luck import Luck, luck_of
from pine_desktop.translation import _, number
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.text import Label, write_line
from pine_desktop.ui.widgets.waiting import waiting_for
from pine_desktop.wording.rolls import TIER_TONES

_ROW, _BAR = 44, 15
_UNUSUAL, _RAREST = 0.05, 10_000


def luck_sentence(luck: Luck) -> str:
    if not luck.rolls:
        return _("No roll in this campaign has had both sides’ dice yet.")
    counts = _(
        "{wins} of {rolls} rolls matched or beat the Guide’s die, where the odds predicted {expected}",
        wins=number(luck.wins),
        rolls=number(luck.rolls),
        expected=number(luck.expected_wins),
    )
    if luck.chance is None:
        return _("{figures}, but that is too few to judge by.", figures=counts)
    if luck.chance >= _UNUSUAL:
        return _("{figures}: that is ordinary luck.", figures=counts)
    if luck.chance * _RAREST < 1:
        return _("{figures}: fair dice almost never stray that far.", figures=counts)
    return _(
        "{figures}: fair dice stray that far in about one campaign in {campaigns}.",
        figures=counts,
        campaigns=number(round(1 / luck.chance, -1)),
    )


class LuckChart(Label):
    """A label, so that a screen reader has the figures."""

    def __init__(self, luck: Luck) -> None:
        rows = (
            _(
                "{tier}: {rolled} rolled, {expected} expected.",
                tier=tier.text,
                rolled=luck.rolled[tier],
                expected=number(luck.expected[tier], 1),
            )
            for tier in Tier
        )
        super().__init__("\n".join(rows))
        self._luck = luck
        self.setFixedHeight(px(_ROW) * len(Tier))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, luck, left, bar = colors(), self._luck, px(80), px(_BAR)
        scale = (self.width() - left - px(115)) / max(*luck.rolled.values(), *luck.expected.values(), 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, tier in enumerate(Tier):
                top, strong = place * px(_ROW) + px(5), c.strong(TIER_TONES[tier])
                write_line(
                    painter, QRectF(0, top, left, 2 * bar + 2), tier.text, sans(px(14), bold=True), c.ink
                )
                rolled = QRectF(left, top, max(1, luck.rolled[tier] * scale), bar)
                expected = QRectF(left + 0.5, top + bar + 2.5, luck.expected[tier] * scale, bar - 1)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(strong)
                painter.drawRoundedRect(rolled, 3, 3)
                painter.setPen(QPen(QColor(c.dim), 1))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(expected, 3, 3)
                for box, text, ink in (
                    (rolled, _("{times} rolled", times=number(luck.rolled[tier])), c.ink),
                    (expected, _("{times} expected", times=number(luck.expected[tier], 1)), c.dim),
                ):
                    write_line(
                        painter, QRectF(box.right() + 6, box.top(), px(110), bar), text, sans(px(12)), ink
                    )


def show_luck(controller: CampaignController) -> None:
    journal = controller.journal
    luck = waiting_for(luck_of, map(journal.__getitem__, journal.indexes_of(RollEntry)))
    dialog = Dialog(controller.host, _("Are the dice fair?"))
    chart = (
        (LuckChart(luck), Label(_("Results are as the dice fell, before damage."), "small"))
        if luck.rolls
        else ()
    )
    dialog.arrange(
        Label(luck_sentence(luck), wrap=True), *chart, buttons=(Button(_("Close"), dialog.accept, "primary"),)
    )
    dialog.open()
