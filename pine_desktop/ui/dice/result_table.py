"""The result table. It is about one roll at a time: the last while that is lit, and otherwise the next."""

from fractions import Fraction

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from pine_desktop.drawing.fonts import sans
from pine_desktop.rules.dice.contest import TIER_EFFECT, TIER_WHEN, Contest, Tier, choices_of, is_crossed_out
from pine_desktop.rules.roll import Roll
from pine_desktop.text import dotted
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.rolling.chat import next_step
from pine_desktop.ui.rolling.choice_bar import ChoiceBar
from pine_desktop.ui.rolling.guide_answer import GuideAnswer
from pine_desktop.ui.rolling.results import chance_text, outcome_text
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.layout import card, column, row
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look, tip
from pine_desktop.wording.roll_setup import how_the_dice_came
from pine_desktop.wording.rolls import TIER_TONES


class TierLine(Label):
    """A label, so that a screen reader reads the row as a sentence."""

    def __init__(self, tier: Tier) -> None:
        super().__init__()
        self.tier = tier
        self.chance: Fraction | None = None
        self.is_crossed_out = False
        self.outcome: str | None = None  # when the row is lit
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_tier(self, chance: Fraction | None, crossed_out: bool, outcome: str | None) -> None:
        self.chance, self.is_crossed_out, self.outcome = chance, crossed_out, outcome
        effect = _("Crossed out by damage") if crossed_out else TIER_EFFECT[self.tier]
        odds = "" if chance is None else chance_text(chance)
        name = self.tier.text if outcome is None else _("{tier}, rolled", tier=self.tier.text)
        self.setText(dotted(name, TIER_WHEN[self.tier], outcome or effect, odds))
        self.setToolTip(tip(dotted(TIER_WHEN[self.tier], outcome or effect)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, width, middle = colors(), self.width(), self.height() / 2
        is_lit, strong = self.outcome is not None, colors().strong(TIER_TONES[self.tier])
        is_faint = not is_lit and (self.is_crossed_out or self.chance == 0)
        odds_left = width - px(170 if width > px(820) else 120)
        longest = max(map(QFontMetrics(sans(px(14))).horizontalAdvance, TIER_WHEN.values()))
        when_left, when_width = px(98), max(px(258), longest + px(12))
        effect_left = when_left + when_width if width > when_width + px(532) else when_left
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            if is_lit:
                painter.setBrush(strong)
                painter.drawPolygon(
                    [QPointF(0, middle - px(5)), QPointF(px(9), middle), QPointF(0, middle + px(5))]
                )
            if self.chance:
                bar = QRectF(odds_left + 6, middle - px(4), width - odds_left - px(62), px(8))
                for color, share in ((QColor(c.line), 1.0), (strong, float(self.chance))):
                    painter.setBrush(color)
                    painter.drawRoundedRect(
                        QRectF(bar.x(), bar.y(), max(2, bar.width() * share), bar.height()), 4, 4
                    )
            ink = c.dim if is_faint else c.ink
            struck = self.is_crossed_out and not is_lit
            self._write(painter, px(14), when_left, self.tier.text, sans(px(14), bold=True), ink, struck)
            if self.outcome:
                outcome = dotted(*self.outcome.splitlines())  # the row has room for one line
                self._write(painter, when_left, odds_left, outcome, sans(px(14)), c.ink, False)
            else:
                effect = _("Crossed out by damage") if struck else TIER_EFFECT[self.tier]
                if effect_left > when_left:
                    when = TIER_WHEN[self.tier]
                    self._write(painter, when_left, effect_left, when, sans(px(14)), c.dim, struck)
                self._write(painter, effect_left, odds_left, effect, sans(px(14)), ink, False)
            if self.chance is not None:
                painter.setFont(sans(px(14 if self.chance else 13), bold=bool(self.chance)))
                painter.setPen(QColor(c.ink if self.chance else c.dim))
                flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(self.rect(), flags, chance_text(self.chance))

    def _write(
        self, painter: QPainter, left: int, right: int, text: str, font: QFont, ink: str, struck: bool
    ) -> None:
        font.setStrikeOut(struck)
        painter.setFont(font)
        painter.setPen(QColor(ink))
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, right - left - 4)
        painter.drawText(QRect(left, 0, right - left, self.height()), Qt.AlignmentFlag.AlignVCenter, text)


class ResultTable(QFrame):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._controller = controller
        self.explanation = ElidedLabel(role="dim")
        self._whose_odds = Label(role="caption")
        self.choices = ChoiceBar(controller, has_target=False)
        self.answer = GuideAnswer(controller, compact=False)
        self.lines = {tier: TierLine(tier) for tier in Tier}
        self._layouts = {
            tier: column(line, gap=1, margins=(8, 0, 10, 0)) for tier, line in self.lines.items()
        }
        self._rows = {tier: card(layout) for tier, layout in self._layouts.items()}
        # Stands in for the choices while there are none, so that the tray keeps its size.
        self._spare = QWidget()
        self.choices.setContentsMargins(0, 0, 0, 5)
        self.answer.setContentsMargins(px(14) + 9, 0, 0, 6)
        header = row((self.explanation, 1), self._whose_odds, margins=(px(14) + 9, 2, 11, 2))
        rows = self._rows.values()
        self.setLayout(column(header, self.answer, *rows, self._spare, self.choices, gap=0, margins=5))

    def show_set_up(self, contest: Contest | None, explanation: str, *, has_odds: bool) -> None:
        self._whose_odds.setText(_("ODDS") if has_odds else "")
        self._show(contest, explanation, None, has_odds=has_odds)

    def show_roll(self, roll: Roll) -> None:
        state, has_guide = self._controller.state, roll.guide is not None
        explanation = how_the_dice_came(state, roll.setup, roll.before[0], has_guide=has_guide)
        self._whose_odds.setText(_("THIS ROLL’S ODDS") if has_guide else "")
        self._show(roll.contest, dotted(next_step(state), explanation), roll, has_odds=has_guide)

    def set_line_height(self, height: int) -> None:
        for line in self.lines.values():
            line.setFixedHeight(height)

    def take_focus(self, roll: Roll) -> None:
        if roll.tier is None:
            self.answer.total.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self.choices.take_focus()

    def _show(self, contest: Contest | None, explanation: str, lit: Roll | None, *, has_odds: bool) -> None:
        self.explanation.setText(explanation)
        odds = contest.odds() if contest and has_odds else {}
        for tier, line in self.lines.items():
            outcome = outcome_text(self._controller, lit) if lit and lit.tier is tier else None
            line.show_tier(
                odds.get(tier), contest is not None and is_crossed_out(tier, contest.damage), outcome
            )
            set_look(self._rows[tier], "tone", "bare" if outcome is None else TIER_TONES[tier])
        # Showing a widget lays the tab out at once, so whatever it replaces goes first.
        self._spare.setFixedHeight(0)
        if not (lit and choices_of(lit.tier)):
            self.choices.hide()
        self.answer.show_roll(lit)
        if lit and lit.tier and self.choices.parent() is not self._rows[lit.tier]:
            self._layouts[lit.tier].addWidget(self.choices)
        self.choices.show_roll(lit)
        for layout in self._layouts.values():
            layout.activate()  # or a row that has lost its choices would count their height once more
        is_bare = self.choices.isHidden() and self.answer.isHidden()
        self._spare.setFixedHeight(self.fontMetrics().height() + 20 if is_bare else 0)
