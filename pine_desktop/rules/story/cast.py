"""Who and what has a page in the notebook, and the names by which they are known."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from pine_desktop.rules.tables.table import CastKind
from pine_desktop.rules.values import Count, Line, Value
from pine_desktop.translation import _, shown, stored

MOST_OTHER_NAMES = 40
_ARTICLE = re.compile(r"^(?:the|an?|your) +(?=\S)", re.IGNORECASE)

PRIVATE_NOTES = stored("Private notes")

PageKind = Literal[CastKind, "note"]
SubjectKind = Literal["character", "member", "nemesis"]


def without_article(name: str) -> str:
    return _ARTICLE.sub("", name)


class Subject(NamedTuple):
    """Whom or what a name stands for, and a page is about."""

    kind: SubjectKind
    id: int


class CastMember(Value):
    """A person, place, clue or free note. Its page is in the notebook."""

    id: Count
    kind: PageKind
    name: Line
    mystery: Count | None = None  # the clock that a clue is tied to
    is_retired: bool = False  # still marked in the prose, but no longer listed or drawn
    is_secret: bool = False

    @property
    def display_name(self) -> str:
        if self.kind == "note" and self.name == PRIVATE_NOTES:
            return shown(PRIVATE_NOTES)
        return self.name.strip() or _("Untitled")

    @property
    def subject(self) -> Subject:
        return Subject("member", self.id)


class _AboutSubject(Value):
    kind: SubjectKind
    id: Count

    @property
    def subject(self) -> Subject:
        return Subject(self.kind, self.id)


class OtherNames(_AboutSubject):
    """What the player has chosen in place of the suggested short names."""

    names: Annotated[tuple[Line, ...], Field(max_length=MOST_OTHER_NAMES)]


class PageSecrecy(_AboutSubject):
    """Whether a character's page, or a nemesis's page and motive, is secret."""

    is_secret: bool
