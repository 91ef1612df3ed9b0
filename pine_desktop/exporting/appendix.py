"""What follows the story: its cast or, in full, the notebook."""

from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from pine_desktop.exporting.items import Figure, Heading, PageItem, one_line, page_items
from pine_desktop.journal.names import name_index
from pine_desktop.rules.character import Character
from pine_desktop.rules.entries import Entry
from pine_desktop.rules.story.cast import CastMember, Subject
from pine_desktop.storage.document import Document
from pine_desktop.text import dotted
from pine_desktop.translation import _
from pine_desktop.wording.entries import describe

_CAST = {"person": _("People"), "place": _("Places"), "clue": _("Clues")}
_PORTRAIT_SIDE = 96  # as shown, in pixels


class Listing(NamedTuple):
    subject: Subject
    name: str
    page: list[PageItem]
    concept: str = ""
    details: str = ""
    portrait: Figure | None = None


class Appendix:
    """For part of the journal, it lists only those named in that part, so as not to spoil the rest."""

    def __init__(self, document: Document, *, is_whole: bool, with_dice: bool, is_notebook: bool) -> None:
        self._document, self._state = document, document.state
        self._is_whole, self._with_dice, self._is_notebook = is_whole, with_dice, is_notebook
        self._named: set[Subject] = set()
        self.title = _("The notebook") if is_notebook else _("The cast")
        self.heading = Heading(len(document.journal), "story", "", self.title)

    def note_names(self, entry: Entry) -> list[CastMember]:
        """Records the names in the entry, and returns the cast whom no earlier entry named."""
        mentions = name_index(self._state).find(str(describe(entry)))
        new = [each for each in dict.fromkeys(m.subject for m in mentions) if each not in self._named]
        self._named.update(new)
        return [self._state.cast_member(subject.id) for subject in new if subject.kind == "member"]

    def _page(self, subject: Subject) -> list[PageItem]:
        return page_items(self._document.notebook[subject], self._document.pictures)

    def _character(self, who: Character) -> Listing:
        dice = [f"{a.name} d{sides}" for a, sides in zip(self._state.game.abilities, who.dice, strict=True)]
        sheet = dotted(*(dice if self._with_dice else ()), who.equipment)
        person = dotted(who.pronouns, _("Played by {player}", player=who.player) if who.player else "")
        details = ("\n" if self._with_dice else " · ").join(filter(None, (sheet, person)))
        subject, stored = Subject("character", who.id), who.portrait.encode()
        portrait = Figure(sha256(stored).hexdigest()[:32], stored, _PORTRAIT_SIDE, _PORTRAIT_SIDE)
        page = self._page(subject) if self._is_notebook else []
        name = one_line(who.display_name)
        return Listing(subject, name, page, who.concept, details, portrait if stored else None)

    def _nemeses(self) -> Iterator[Listing]:
        """Those whom nobody has met or written about are only part of the game."""
        for nemesis in self._state.game.nemeses:
            subject = Subject("nemesis", nemesis.id)
            page = self._page(subject)
            if subject in self._named or (self._is_whole and page):
                yield Listing(subject, one_line(nemesis.name), page, nemesis.motive)

    def _members(self, kind: str) -> Iterator[Listing]:
        for member in self._state.cast:
            if member.kind == kind and (self._is_whole or member.subject in self._named):
                yield Listing(member.subject, one_line(member.display_name), self._page(member.subject))

    def groups(self) -> dict[str, list[Listing]]:
        """By title, each group that has anyone in it. Ask once the story has been gone through."""
        groups = {_("The party"): [self._character(who) for who in self._state.party]}
        groups[_("Nemeses")] = list(self._nemeses()) if self._is_notebook else []
        groups |= {title: list(self._members(kind)) for kind, title in _CAST.items()}
        groups[_("Notes")] = (
            [each for each in self._members("note") if each.page] if self._is_notebook else []
        )
        return {title: group for title, group in groups.items() if group}
