"""What an export holds, whatever its format: titles, headings, paragraphs, cards and the cast."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, groupby
from typing import Literal, NamedTuple

from pine_desktop.exporting.cast_list import CastList
from pine_desktop.exporting.sessions import session_names, session_range
from pine_desktop.exporting.stories import stories_in
from pine_desktop.journal.emphasis import Run, runs_of
from pine_desktop.play.public_view import holds_secrets, outgoing
from pine_desktop.rules.entries import Entry, PlotEntry, ProseEntry, SceneEntry, SessionEntry
from pine_desktop.storage.document import Document
from pine_desktop.text import LINE_END, dotted, listed
from pine_desktop.wording.description import Description
from pine_desktop.wording.entries import describe

NOTHING_WRITTEN = "Nothing is written here yet."

HeadingKind = Literal["story", "session", "scene"]

_RANKS: dict[HeadingKind, int] = {"story": 0, "session": 1, "scene": 2}
_MOST_LISTED_WITH_SCENES = 30


@dataclass(frozen=True)
class Selection:
    """With neither a story nor a session, it is the whole journal."""

    story: int | None = None  # its number
    session: int | None = None
    with_dice: bool = True
    with_cast: bool = False
    with_secrets: bool = False


class Heading(NamedTuple):
    place: int  # the index of the entry that it stands before
    kind: HeadingKind
    label: str  # such as "Session 2"
    title: str
    note: str = ""
    depth: int = 0  # how many headings it stands under

    @property
    def text(self) -> str:
        return dotted(self.label, self.title)

    @property
    def is_chapter(self) -> bool:
        return self.depth == 0 and self.kind != "scene"

    @property
    def anchor(self) -> str:
        """A name that no other heading has."""
        return f"{self.kind}-{self.place}"


class Paragraph(NamedTuple):
    lines: list[list[Run]]
    is_quote: bool = False
    step: str = ""  # where the step changes


class Card(NamedTuple):
    entry: Entry
    words: Description


Item = Heading | Paragraph | Card


def one_line(text: str) -> str:
    return " ".join(text.split())


def has_isolated(text: str) -> bool:
    """Whether these are our words, with a player’s right-to-left text among them."""
    return "\u2068" in text


def paragraphs_of(entry: ProseEntry) -> Iterator[Paragraph]:
    """Splits the entry into paragraphs at blank lines. An empty entry has none."""
    lines: list[list[Run]] = [[]]
    for run in runs_of(entry):
        first, *others = (run._replace(text=text) for text in LINE_END.split(run.text))
        lines[-1].append(first)
        lines += [[other] for other in others]
    for is_written, group in groupby(lines, lambda line: any(run.text.strip() for run in line)):
        if is_written:
            yield Paragraph([[run for run in line if run.text] for line in group], entry.is_quote)


def has_secrets(document: Document, selection: Selection) -> bool:
    """Whether including the secrets could add anything."""
    pages = (document.notebook[subject] for subject in document.notebook)
    hidden = chain((each.subject for each in document.state.cast), document.notebook)
    return holds_secrets(document.journal) or (
        selection.with_cast and (any(map(document.state.is_secret, hidden)) or any(map(holds_secrets, pages)))
    )


class Edition:
    """Every format is written from one of these, which has nothing secret unless the selection asks."""

    def __init__(self, document: Document, selection: Selection) -> None:
        document = outgoing(document, with_secrets=selection.with_secrets)
        self.state, self.journal, self.selection = document.state, document.journal, selection
        self.story = story = stories_in(self.journal)[selection.story - 1] if selection.story else None
        self.indexes = story.entries if story else session_range(self.journal, selection.session)
        self.is_whole = len(self.indexes) == len(self.journal)
        self.cast = CastList(document, is_whole=self.is_whole, with_dice=selection.with_dice)
        self._reached = self.indexes.start

    @property
    def title(self) -> str:
        story = self.story
        return one_line(story.title if story and story.title else self.state.display_name)

    @cached_property
    def subtitle(self) -> str:
        if story := self.story:
            return one_line(self.state.display_name) if story.title else f"Story {story.number}"
        session = self.selection.session
        return "" if session is None else one_line(session_names(self.journal)[session])

    @property
    def full_title(self) -> str:
        """For a file’s name and a window’s title."""
        story = self.story
        return self.title if story and story.title else dotted(self.title, self.subtitle)

    @property
    def credit(self) -> str:
        """Who played, and what."""
        game = one_line(self.state.game.title)
        players = listed(list(dict.fromkeys(filter(None, (one_line(c.player) for c in self.state.party)))))
        told = f"Told by {players}" if players else ""
        return dotted(told, f"Played with {game}" if game not in ("", self.title) else "")

    def progress(self) -> float:
        """How much of the journal `entries` has been through, from 0 to 1."""
        return (self._reached - self.indexes.start) / max(1, len(self.indexes))

    def entries(self) -> Iterator[tuple[int, Entry]]:
        for index in self.indexes:
            self._reached = index
            yield index, self.journal[index]

    def _all_headings(self) -> list[Heading]:
        headings = []
        stories = [] if self.selection.story else stories_in(self.journal)
        for story in stories:
            if story.entries.start in self.indexes:
                label = f"Story {story.number}" if stories[1:] or not story.title else ""
                headings.append(Heading(story.entries.start, "story", label, one_line(story.title)))
        for index in self.journal.indexes_of(SessionEntry, SceneEntry):
            if index in self.indexes and isinstance(entry := self.journal[index], SessionEntry | SceneEntry):
                is_scene, title = isinstance(entry, SceneEntry), one_line(entry.title)
                label = f"Scene {entry.number}" if is_scene else f"Session {entry.number}"
                if self.selection.with_dice:
                    headings.append(Heading(index, entry.kind, label, title, describe(entry).tail))
                else:
                    is_plain = isinstance(entry, SceneEntry) and title
                    headings.append(Heading(index, entry.kind, "" if is_plain else label, title))
        return sorted(headings, key=lambda heading: (heading.place, _RANKS[heading.kind]))

    def _has_content(self, start: int, stop: int) -> bool:
        if self.selection.with_dice:
            return any(self._is_shown(self.journal[index]) for index in range(start, stop))
        index = self.journal.next_of(ProseEntry, after=start - 1)
        while index is not None and index < stop and not self._is_shown(self.journal[index]):
            index = self.journal.next_of(ProseEntry, after=index)
        return index is not None and index < stop

    def _is_shown(self, entry: Entry) -> bool:
        if isinstance(entry, ProseEntry):
            return bool(entry.text.strip())
        if isinstance(entry, PlotEntry) and not (entry.title or entry.text):
            return False
        return self.selection.with_dice and entry.kind not in _RANKS

    def _for_readers(self, headings: list[Heading]) -> list[Heading]:
        """Drops headings with no prose under them, and a lone session that the titles already name."""
        kept, ends = [], dict.fromkeys(_RANKS, self.indexes.stop)
        for heading in reversed(headings):
            if self._has_content(heading.place, ends[heading.kind]):
                kept.append(heading)
            ends |= {kind: heading.place for kind in _RANKS if _RANKS[kind] >= _RANKS[heading.kind]}
        sessions = [heading for heading in kept if heading.kind == "session"]
        if len(sessions) == 1 and (self.selection.session is not None or not sessions[0].title):
            kept.remove(sessions[0])
        return kept[::-1]

    @cached_property
    def headings(self) -> list[Heading]:
        """A story holds its sessions, and both hold scenes."""
        headings = self._all_headings()
        if not self.selection.with_dice:
            headings = self._for_readers(headings)
        first = next((heading for heading in headings if heading.kind != "scene"), None)
        if first and self.is_whole and self._has_content(0, first.place):
            headings.insert(0, Heading(0, "session", "", "Prologue"))
        nested: list[Heading] = []
        above: list[int] = []
        for heading in headings:
            above = [rank for rank in above if rank < _RANKS[heading.kind]]
            nested.append(heading._replace(depth=len(above)))
            above.append(_RANKS[heading.kind])
        return nested

    @property
    def contents(self) -> list[Heading]:
        """Scenes are listed only while they are few, and a single heading needs no list."""
        chapters = [heading for heading in self.headings if heading.kind != "scene"]
        listed_headings = self.headings if len(self.headings) <= _MOST_LISTED_WITH_SCENES else chapters
        return listed_headings if listed_headings[1:] else []

    @property
    def is_empty(self) -> bool:
        has_headings = self.selection.with_dice and self.journal.last_of(SessionEntry, SceneEntry) is not None
        return not (has_headings or self._has_content(self.indexes.start, self.indexes.stop))

    def items(self) -> Iterator[Item]:
        waiting, step = self.headings[::-1], None
        for index, entry in self.entries():
            while waiting and waiting[-1].place == index:
                step = None
                yield waiting.pop()
            if self.has_cast and not self.is_whole and self._is_shown(entry):
                self.cast.note_names(entry)
            if isinstance(entry, ProseEntry):
                for paragraph in paragraphs_of(entry):
                    is_labelled = self.selection.with_dice and entry.step != step
                    step = entry.step
                    yield paragraph._replace(step=describe(entry).lead) if is_labelled else paragraph
            elif self._is_shown(entry):
                yield Card(entry, describe(entry))

    @property
    def has_cast(self) -> bool:
        return self.selection.with_cast and bool(self.state.party or self.state.cast)
