"""All that a campaign file holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.notebook import Notebook
from pine_desktop.rules.character import Character
from pine_desktop.rules.entries import PictureEntry
from pine_desktop.rules.sheet import Sheet
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import Subject


@dataclass(frozen=True)
class Document:
    state: State
    journal: Journal = field(default_factory=Journal)
    notebook: Notebook = field(default_factory=Notebook)
    # JPEG or PNG files in base64, by key. Those that nothing shows any more stay until closing, for Undo.
    pictures: Mapping[str, bytes] = field(default_factory=dict, compare=False)

    def text(self, page: Subject | None) -> Journal:
        """That page's or, with None, the journal's."""
        return self.journal if page is None else self.notebook[page]

    def sheet(self, character: Character) -> Sheet:
        """A sheet has no secrecy of its own, so each block of a secret page is marked."""
        subject = Subject("character", character.id)
        is_secret = self.state.is_secret(subject)
        page = self.notebook[subject]
        return Sheet.of(character, (block.replace(is_secret=True) for block in page) if is_secret else page)

    def pictures_in_use(self) -> dict[str, bytes]:
        if not self.pictures:
            return {}
        entries = (self.state.cover, *map(self.journal.__getitem__, self.journal.indexes_of(PictureEntry)))
        keys = {entry.picture for entry in entries if isinstance(entry, PictureEntry)}
        keys.update(key for page in self.notebook.pages.values() for key in page.picture_keys)
        return {key: data for key, data in self.pictures.items() if key in keys}
