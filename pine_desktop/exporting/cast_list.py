"""Who is listed at the end of an export."""

from pine_desktop.journal.names import name_index
from pine_desktop.journal.plain_text import plain_text
from pine_desktop.rules.character import Character
from pine_desktop.rules.entries import Entry
from pine_desktop.rules.story.cast import CastMember
from pine_desktop.storage.document import Document
from pine_desktop.text import dotted
from pine_desktop.wording.entries import describe

CAST_TITLE = "The cast"

_GROUPS = {"person": "People", "place": "Places", "clue": "Clues"}


class CastList:
    """For part of the journal, it lists only those named in that part, so as not to spoil the rest."""

    def __init__(self, document: Document, *, is_whole: bool, with_dice: bool) -> None:
        state, self._notebook = document.state, document.notebook
        self._state, self._is_whole, self._with_dice = state, is_whole, with_dice
        self._unnamed = {member.id: member for member in state.cast}
        self.party = state.party

    def note_names(self, entry: Entry) -> list[CastMember]:
        """Records the names in the entry, and returns those that no earlier entry had."""
        if not self._unnamed:
            return []
        subjects = (mention.subject for mention in name_index(self._state).find(str(describe(entry))))
        members = (self._unnamed.pop(subject.id, None) for subject in subjects if subject.kind == "member")
        return [member for member in members if member]

    def groups(self) -> dict[str, list[CastMember]]:
        """People, places and clues, by the title of each group that has any."""
        members = [m for m in self._state.cast if self._is_whole or m.id not in self._unnamed]
        groups = {title: [m for m in members if m.kind == kind] for kind, title in _GROUPS.items()}
        return {title: group for title, group in groups.items() if group}

    def notes(self, member: CastMember) -> str:
        return plain_text(self._notebook[member.subject])

    def details(self, who: Character) -> str:
        """What stands under a character’s name and concept."""
        dice = [f"{a.name} d{sides}" for a, sides in zip(self._state.game.abilities, who.dice, strict=True)]
        sheet = dotted(*(dice if self._with_dice else ()), who.equipment)
        person = dotted(who.pronouns, f"Played by {who.player}" if who.player else "")
        return ("\n" if self._with_dice else " · ").join(filter(None, (sheet, person)))
