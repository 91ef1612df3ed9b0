"""What a game has that is written as pages: chapters, starting pages and ready-made characters."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pine_desktop.rules.character import Build, Character, Spread
from pine_desktop.rules.entries.writing import Block, PictureEntry, ProseEntry
from pine_desktop.rules.sheet import Sheet
from pine_desktop.rules.story.cast import PageKind
from pine_desktop.rules.values import Line, PictureKey, Value
from pine_desktop.translation import _

MOST_PAGES = 1_000
MOST_PICTURE_BYTES = 16 * 2**20


class _Page(Value):
    key: Annotated[str, Field(pattern=r"^[0-9a-z-]{1,32}$")]  # the same in every edition
    title: Line = ""
    is_secret: bool = False
    blocks: tuple[Block, ...] = ()

    @model_validator(mode="after")
    def _blocks_are_told_apart(self) -> Self:
        if len({block.id for block in self.blocks}) < len(self.blocks):
            raise ValueError(_("Two blocks of a page have the same id."))
        return self

    @property
    def display_name(self) -> str:
        return " ".join(self.title.split()) or _("Untitled")

    @property
    def is_blank(self) -> bool:
        return not any(isinstance(block, PictureEntry) or block.text.strip() for block in self.blocks)


class Chapter(_Page):
    kind: Literal["chapter"] = "chapter"


class StartingPage(_Page):
    """A new campaign has it in its notebook."""

    kind: PageKind = "note"


class ReadyMade(_Page):
    """The title is the character's name, and the blocks are their notes."""

    kind: Literal["character"] = "character"
    pronouns: Line = ""
    concept: Line = ""
    equipment: Line = ""
    dice: Spread = Build.ALL_ROUNDER.dice

    @model_validator(mode="after")
    def _is_legal(self) -> Self:
        if not any(self.dice in build.spreads for build in Build):
            raise ValueError(_("Abilities are d8, d8, d8, or d10, d8 and d6 in any order."))
        return self

    @property
    def sheet(self) -> Sheet:
        words = {"pronouns": self.pronouns, "concept": self.concept, "equipment": self.equipment}
        return Sheet.of(Character(id=0, name=self.title, dice=self.dice).replace(**words), self.blocks)


GamePage = Annotated[Chapter | StartingPage | ReadyMade, Field(discriminator="kind")]


class GamePicture(Value):
    """A value of its own, so that it is checked once and not again at each change to the game."""

    key: PictureKey
    data: Annotated[str, Field(max_length=400_000, pattern=r"^[A-Za-z0-9+/=]*$")]  # a JPEG in base64


def picture_keys(pages: Iterable[GamePage]) -> set[str]:
    return {block.picture for page in pages for block in page.blocks if isinstance(block, PictureEntry)}


def pictures_for(pages: Iterable[GamePage], available: Iterable[GamePicture]) -> tuple[GamePicture, ...]:
    """Those that the pages show, once each."""
    wanted = picture_keys(pages)
    return tuple({each.key: each for each in available if each.key in wanted}.values())


def placed_name(block: Block) -> str:
    """A paragraph that is only a name in braces stands for that table. This is the name, or else empty."""
    text = block.text.strip() if isinstance(block, ProseEntry) else ""
    return text[1:-1] if text[:1] == "{" and text[-1:] == "}" else ""
