"""Asks which campaign a character is to be copied to."""

from pathlib import Path

from pine_desktop.rules.character import Character
from pine_desktop.rules.character_sending import SentCharacters
from pine_desktop.storage.campaign_summary import Summary
from pine_desktop.storage.campaign_summary_list import list_campaigns
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.text import Label
from pine_desktop.ui.widgets.two_part_list import TwoPartList


class CopyDialog(Dialog):
    def __init__(self, controller: CampaignController, who: Character, others: dict[Path, Summary]) -> None:
        super().__init__(controller.host, _("Copy to another campaign"))
        self._controller, self._paths = controller, list(others)
        self._sent = SentCharacters.of(
            controller.state.game, [controller.document.sheet(who)], controller.document.pictures
        )
        self._list = TwoPartList(_("Campaigns"), stacked=True)
        self._list.show_rows((summary.title, summary.game) for summary in others.values())
        self._list.setCurrentRow(0)
        self._list.itemDoubleClicked.connect(self._copy)
        name = isolated(who.display_name)
        self.arrange(
            Label(
                _("That campaign opens, and {name} arrives there. This one stays as it is.", name=name),
                "dim",
                wrap=True,
            ),
            (self._list, 1),
            buttons=(self.cancel_button(), Button(_("Open and copy"), self._copy, "primary")),
            height=380,
        )
        self._list.setFocus()

    def _copy(self) -> None:
        path = self._paths[self._list.currentRow()]
        self.accept()
        self._controller.copy_to_campaign(path, self._sent)


def offer_copy(controller: CampaignController, who: Character) -> None:
    places, recent = controller.settings.places, controller.settings.recent
    this_one = [Path(path).resolve() for path in recent[:1]]
    listed = list_campaigns([places.campaigns, places.data / "campaigns"], recent)
    if others := {
        each.path: each.summary for each in listed if each.summary and each.path.resolve() not in this_one
    }:
        CopyDialog(controller, who, others).open()
    else:
        controller.tell(_("You have no other campaign yet. Start one, then come back to this."))
