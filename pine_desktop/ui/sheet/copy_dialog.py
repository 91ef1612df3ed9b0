"""Asks which campaign a character is to be copied to."""

from pathlib import Path

from pine_desktop.rules.character import Character
from pine_desktop.rules.character_sending import SentCharacters
from pine_desktop.rules.text import isolated
from pine_desktop.storage.campaign_summary_list import list_campaigns
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.text import Label
from pine_desktop.ui.widgets.two_part_list import TwoPartList


class CopyDialog(Dialog):
    def __init__(self, controller: CampaignController, character: Character) -> None:
        super().__init__(controller.host, "Copy to another campaign")
        self._controller = controller
        self._sent = SentCharacters.of(controller.state.game, [character])
        places, recent = controller.settings.places, controller.settings.recent
        this_one = [Path(path).resolve() for path in recent[:1]]
        listed = list_campaigns([places.campaigns, places.data / "campaigns"], recent)
        others = [
            (each.path, each.summary)
            for each in listed
            if each.summary and each.path.resolve() not in this_one
        ]
        self._paths = [path for path, _ in others]
        self._list = TwoPartList("Campaigns", stacked=True)
        self._list.show_rows((summary.title, summary.game) for _, summary in others)
        self._list.setCurrentRow(0)
        self._list.itemDoubleClicked.connect(self._copy)
        copy = Button("Open and copy", self._copy, "primary")
        if others:
            name = isolated(character.display_name)
            words = f"That campaign opens, and {name} arrives there. This one stays as it is."
        else:
            words = "You have no other campaign yet. Start one, then come back to this."
            copy.set_reason(words)
        self.arrange(
            Label(words, "dim", wrap=True),
            (self._list, 1),
            buttons=(self.cancel_button(), copy),
            height=380 if others else 0,
        )
        self._list.setVisible(bool(others))
        self._list.setFocus()

    def _copy(self) -> None:
        path = self._paths[self._list.currentRow()]
        self.accept()
        self._controller.copy_to_campaign(path, self._sent)
