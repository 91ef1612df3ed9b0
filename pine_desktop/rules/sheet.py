"""A character together with their page, as printed or sent."""

from collections.abc import Iterable
from typing import Self

from pydantic import model_validator

from pine_desktop.rules.character import Character
from pine_desktop.rules.entries import Block


class Sheet(Character):
    notes: tuple[Block, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_character(cls, given: object) -> object:
        """A character with no page stands for a sheet with no notes."""
        return given.__dict__ if isinstance(given, Character) else given

    @classmethod
    def of(cls, character: Character, notes: Iterable[object]) -> Self:
        """The blocks are numbered afresh, so that two sheets that read alike are equal."""
        sheet = cls.model_validate({**character.__dict__, "notes": tuple(notes)})
        return sheet.replace(notes=[block.replace(id=n) for n, block in enumerate(sheet.notes, 1)])

    @property
    def character(self) -> Character:
        return Character(**{name: getattr(self, name) for name in Character.model_fields})
