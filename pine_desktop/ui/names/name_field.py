"""The field for a name or a page's title. Each key is saved, and the prose can then follow the new name."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from pine_desktop.journal.names import name_index
from pine_desktop.moves.story import cast
from pine_desktop.rules.story.cast import Subject
from pine_desktop.text import cut_short
from pine_desktop.translation import _, ngettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import column, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label, set_look
from pine_desktop.ui.widgets.waiting import waiting_for
from pine_desktop.wording.story import quoted

if TYPE_CHECKING:
    from pine_desktop.moves.text.replacing import Hit
    from pine_desktop.play.renaming import Renaming

_LONGEST_QUOTED = 60


class NameField(LineField):
    def __init__(self, controller: CampaignController, name: str, role: str) -> None:
        super().__init__(name, name, role, bound=True)
        self.offer = QFrame()  # the field's owner places it
        self._controller = controller
        self._subject: Subject | None = None
        self._stored = ""
        self._renaming: Renaming | None = None  # while the prose still has the old name
        self._is_typed_in = False
        self._offer_text = Label(wrap=True)
        self.offer.setProperty("role", "card")
        set_look(self.offer, "tone", "good")
        change = Button(_("Change the prose too"), lambda: self._preview(self.finish()))
        self.offer.setLayout(column(self._offer_text, row(change, None), gap=4, margins=(10, 6, 6, 6)))
        self.offer.hide()
        self.typed.connect(self._type)
        self.left.connect(self.finish)
        self.returnPressed.connect(self._finish_by_enter)
        controller.travelled.connect(self._follow_travel)

    def show_name(self, subject: Subject, name: str) -> None:
        if subject != self._subject:
            self._subject, self._is_typed_in = subject, False
            self._withdraw_offer()
        self._stored = name
        if not (self._is_typed_in and not self.text().strip()):  # a nemesis has a stand-in name meanwhile
            self.show_text(name)

    def _type(self, text: str) -> None:
        from pine_desktop.play.renaming import Renaming  # a whole feature, which start-up can do without

        if self._subject:
            self._renaming = self._renaming or Renaming(name_index(self._controller.state), self._subject)
            self._is_typed_in = True
            self._controller.do(self._renaming.type_name, self._stored, text)

    def _hits(self, renaming: "Renaming") -> list["Hit"]:
        name = self._stored.strip()
        if not (name and renaming.old_name):
            return []
        return waiting_for(list, renaming.hits(self._controller.document, name))

    def finish(self) -> list["Hit"]:
        """Offers to change the prose at the places returned, or if there are none, forgets the old name."""
        controller, renaming, name = self._controller, self._renaming, self._stored.strip()
        if not (self._is_typed_in and renaming and renaming.subject in name_index(controller.state).named):
            return []
        self._is_typed_in, hits = False, []
        if renaming.subject.kind == "member" and (
            why_not := cast.why_not_named(renaming.before, renaming.subject, name)
        ):
            controller.do(renaming.forget_old_names, renaming.old_name)
            controller.tell(why_not)
            self._withdraw_offer()
        elif hits := self._hits(renaming):
            old = quoted(cut_short(renaming.old_name, _LONGEST_QUOTED))
            self._offer_text.setText(
                ngettext(
                    "The prose still has {name} in {count} place.",
                    "The prose still has {name} in {count} places.",
                    len(hits),
                    name=old,
                )
            )
            self.offer.show()
            announce(self, self._offer_text.text())
        elif name:
            controller.do(renaming.forget_old_names, name)
            self._withdraw_offer()
        controller.campaign.end_run(renaming.run)
        return hits

    def _finish_by_enter(self) -> None:
        hits = self.finish()
        if not self.offer.isHidden():
            self._preview(hits)

    def _preview(self, found: list["Hit"]) -> None:
        """`found` saves looking through the story a second time."""
        from pine_desktop.ui.names.replace_preview import ReplacePreview  # likewise

        controller, renaming, name = self._controller, self._renaming, self._stored.strip()
        if not (renaming and (hits := found or self._hits(renaming))):
            self._withdraw_offer()
            return

        def follow(chosen: list["Hit"]) -> None:
            is_everywhere = {hit for hit in hits if hit.spot.is_sure} <= set(chosen)
            with controller.campaign.one_step(with_run=renaming.run):
                if controller.do_long(renaming.follow, controller.document, name, chosen, is_everywhere):
                    self._withdraw_offer()

        title = _("Rename {old} to {new}", old=quoted(renaming.old_name), new=quoted(name))
        ReplacePreview(self, title, controller.document, hits, follow).open()

    def _follow_travel(self) -> None:
        if not self._is_typed_in or (self._renaming and self._renaming.old_name == self._stored.strip()):
            self._is_typed_in = False
            self._withdraw_offer()
            self.show_text(self._stored)  # an emptied field was left alone by the redraw

    def _withdraw_offer(self) -> None:
        self._renaming = None
        self.offer.hide()
