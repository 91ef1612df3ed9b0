"""The people, places and clues of the story, and the names by which anybody in it is known."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from pine_desktop.rules.tables.table import CastKind
from pine_desktop.rules.values import Count, Line, Prose, Value

MOST_OTHER_NAMES = 40
_ARTICLE = re.compile(r"^(?:the|an?|your) +(?=\S)", re.IGNORECASE)

SubjectKind = Literal["character", "member", "nemesis"]


def without_article(name: str) -> str:
    return _ARTICLE.sub("", name)


class Subject(NamedTuple):
    """Whom or what a name stands for."""

    kind: SubjectKind
    id: int


class CastMember(Value):
    id: Count
    kind: CastKind
    name: Line
    notes: Prose = ""
    mystery: Count | None = None  # the clock that a clue is tied to
    is_retired: bool = False  # still marked in the prose, but no longer listed or drawn

    @property
    def subject(self) -> Subject:
        return Subject("member", self.id)


class OtherNames(Value):
    """What the player has chosen in place of the suggested short names."""

    kind: SubjectKind
    id: Count
    names: Annotated[tuple[Line, ...], Field(max_length=MOST_OTHER_NAMES)]

    @property
    def subject(self) -> Subject:
        return Subject(self.kind, self.id)
