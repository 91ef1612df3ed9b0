"""What the home page says of a campaign. It is in the file's header, so that listing reads little."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from pine_desktop.journal.journal import Journal
from pine_desktop.rules.entries import ProseEntry, SceneEntry, SessionEntry
from pine_desktop.rules.game.game import Color
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.values import Count, Line, Value
from pine_desktop.storage.document import Document
from pine_desktop.text import cut_short
from pine_desktop.wording.entries import describe

_MOST_MEMBERS = 8
_LONGEST_NAME = 40
_LONGEST_LINE = 160
_ENTRIES_SEARCHED = 30
_HEADER_BYTES = 16_384
_SUMMARY_LINE = re.compile(rb'^  "summary": (\{.*\}),\r?$', re.MULTILINE)


class Member(Value):
    name: Line
    initials: Line


class Summary(Value):
    title: Line
    game: Line
    color: Color
    seat: Seat
    session: Count
    party_size: Count
    party: Annotated[tuple[Member, ...], Field(max_length=_MOST_MEMBERS)]  # the first few
    last_line: Line


def _short(text: str, most: int = _LONGEST_LINE) -> str:
    return cut_short(" ".join(text[: most * 2].split()), most)


def _last_line(journal: Journal) -> str:
    """The last prose if there is any near the end of the journal, and otherwise the last card. No secret."""
    cards = []
    for entry in journal.latest(_ENTRIES_SEARCHED):
        if entry.is_secret:
            continue
        if isinstance(entry, ProseEntry) and entry.text.strip():
            return entry.text.strip()
        if not isinstance(entry, ProseEntry | SessionEntry | SceneEntry):
            cards.append(entry)
    return str(describe(cards[0])).replace("\n", " · ") if cards else ""


def summarize(document: Document) -> Summary:
    state = document.state
    return Summary(
        title=_short(state.display_name),
        game=_short(state.game.display_name),
        color=state.game.color,
        seat=state.seat,
        session=state.session,
        party_size=len(state.party),
        party=tuple(
            Member(name=_short(who.display_name, _LONGEST_NAME), initials=who.initials)
            for who in state.party[:_MOST_MEMBERS]
        ),
        last_line=_short(_last_line(document.journal)),
    )


def summary_in_header(path: Path) -> Summary | None:
    """None if the header has no usable summary: the file is of version 1, reformatted, or cut short."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        line = _SUMMARY_LINE.search(file.read(_HEADER_BYTES))
        if line is None:
            return None
        file.seek(-8, 2)
        is_whole = b"".join(file.read().split()).endswith(b"]}")
    if is_whole:
        with suppress(ValidationError):
            return Summary.model_validate_json(line[1])
    return None
