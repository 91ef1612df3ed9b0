"""The Guide's suggestion, at the foot of the journal. The tab shows it when there is room."""

from collections.abc import Hashable, Iterator
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from pine_desktop.drawing.fonts import sans
from pine_desktop.moves import recovery
from pine_desktop.moves.story import clocks, oracles, plots, schemes, twists
from pine_desktop.moves.text import writing
from pine_desktop.play.offers import EPILOGUE, Offer, Option, offers
from pine_desktop.play.story_lookup import latest_made
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.text import cut_short
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.editor.menus.command import Command
from pine_desktop.ui.names.adding import add_result
from pine_desktop.ui.rolling.turns import enter_scene_as_target
from pine_desktop.ui.solo.clocks.clock_dialog import new_clock
from pine_desktop.ui.solo.clocks.scheme_fields import edit_scheme
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import Flow, column, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label, set_look

_MOST_OPTIONS = 4
_LONGEST = 220


class _OptionButton(Button):
    def sizeHint(self) -> QSize:
        """As wide as in bold, so that nothing shifts when it becomes the first choice."""
        plain, bold = (
            QFontMetrics(sans(px(14), bold=bold)).horizontalAdvance(self.label) for bold in (False, True)
        )
        return super().sizeHint() + QSize(0 if self.property("role") else bold - plain, 0)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a pair must not take whatever suggestion has come next."""


class OfferBar(QFrame):
    left = Signal()

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.setProperty("role", "card")
        name_group(self, _("Suggestion"))
        self.offer: Offer | None = None
        self._controller = controller
        self._declined: set[Hashable] = set()
        self._reading = QTimer(self, singleShot=True, interval=0)  # after the roll that led to it
        self._reading.timeout.connect(self._read_out)
        self._text = Label(wrap=True)
        self._buttons = [_OptionButton(on_click=partial(self._take, index)) for index in range(_MOST_OPTIONS)]
        for button in self._buttons:
            button.let_shrink()
        not_now = _OptionButton(_("Not now"), self.decline, "link")
        top = row((self._text, 1), not_now, gap=2)
        top.setAlignment(not_now, Qt.AlignmentFlag.AlignBottom)
        self.setLayout(column(top, Flow(*self._buttons), gap=3, margins=(12, 4, 4, 9)))
        self.hide()

    def redraw(self) -> None:
        state = self._controller.state
        standing = offers(state, latest_made(self._controller.journal))
        offer = next((offer for offer in standing if offer.key not in self._declined), None)
        if offer == self.offer:
            return
        self.offer = offer
        if (focus := QApplication.focusWidget()) and self.isAncestorOf(focus):
            self.left.emit()
        if offer:
            self._text.setText(cut_short(offer.text, _LONGEST))
            set_look(self, "tone", offer.tone if offer.tone in ("mixed", "bad") else "chosen")
            for index, button in enumerate(self._buttons):
                button.setVisible(index < len(offer.options))
            first = next(option for option in offer.options if not option.is_taken)
            for button, option in zip(self._buttons, offer.options, strict=False):
                button.set_text(option.text)
                set_look(button, "role", "primary" if option is first else "")
                button.updateGeometry()
                button.set_reason(_("That is done.") if option.is_taken else "")
            self._reading.start()
        else:
            self.hide()

    def commands(self) -> Iterator[Command]:
        """For the / menu."""
        if self.offer:
            for option in (option for option in self.offer.options if not option.is_taken):
                yield Command(
                    option.text, partial(_run_option, self._controller, self, option), _("Suggested")
                )
            yield Command(_("Not now"), self.decline, _("Put the suggestion away"))

    def _read_out(self) -> None:
        if self.offer and self.isVisible():
            announce(self, _("{suggestion} Type a slash to see the options.", suggestion=self.offer.text))

    def showEvent(self, event: QShowEvent) -> None:
        self._reading.start()

    def decline(self) -> None:
        if self.offer:
            self._declined.add(self.offer.key)
            self.redraw()

    def _take(self, index: int) -> None:
        if self.offer:
            option = self.offer.options[index]
            self.left.emit()
            _run_option(self._controller, self, option)


def _run_option(controller: CampaignController, parent: QWidget, option: Option) -> None:
    """Does what an offer's button says."""
    subject = option.subject or 0
    match option.act:
        case "help":
            controller.select(subject)
            controller.run_action(ActionKey.GET_HELP)
        case "plot":
            controller.roll(plots.roll_plot)
        case "own story":
            new_clock(controller, parent, kind=ClockKind.STORY)
        case "scene":
            controller.begin_scene()
        case "epilogue":
            controller.do(writing.new_scene, EPILOGUE, is_epilogue=True)
        case "spark":
            controller.roll(oracles.spark)
        case "rest":
            controller.do(recovery.full_rest)
        case "nemesis":
            enter_scene_as_target(controller, subject)
        case "resolve":
            controller.roll(clocks.resolve, subject)
        case "hook":
            controller.roll(oracles.roll_on_table, controller.state.game.roles.hooks)
        case "cost":
            controller.roll(oracles.roll_on_table, controller.state.game.roles.costs)
        case "scheme":
            edit_scheme(controller, parent)
        case "no scheme":
            controller.do(schemes.do_without)
        case "twist":
            controller.roll(twists.twist)
        case "keep" if option.entry and option.entry.yields:
            with controller.campaign.from_secret(option.entry.is_secret):
                add_result(controller, option.entry.yields, option.entry.text, option.subject)
