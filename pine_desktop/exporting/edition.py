"""What an export holds, whatever its format: titles, headings, paragraphs, cards and the appendix."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from pine_desktop.exporting.appendix import Appendix
from pine_desktop.exporting.items import (
    Card,
    Heading,
    HeadingKind,
    Item,
    ItemMaker,
    Paragraph,
    figure_of,
    one_line,
)
from pine_desktop.exporting.sessions import session_names, session_range
from pine_desktop.exporting.stories import stories_in
from pine_desktop.play.public_view import holds_secrets, outgoing
from pine_desktop.rules.entries import (
    CardEntry,
    Entry,
    PictureEntry,
    PlotEntry,
    ProseEntry,
    SceneEntry,
    SessionEntry,
)
from pine_desktop.storage.document import Document
from pine_desktop.text import dotted, listed
from pine_desktop.translation import _
from pine_desktop.wording.entries import describe

NOTHING_WRITTEN = _("Nothing is written here yet.")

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
    with_notebook: bool = False  # the cast, and every other page too

    @property
    def with_appendix(self) -> bool:
        return self.with_cast or self.with_notebook


def has_secrets(document: Document, selection: Selection) -> bool:
    """Whether including the secrets could add anything."""
    pages = (document.notebook[subject] for subject in document.notebook)
    figures = (subject for subject in document.notebook if subject.kind != "member")
    hidden = chain((each.is_secret for each in document.state.cast), map(document.state.is_secret, figures))
    return holds_secrets(document.journal) or (
        selection.with_appendix and (any(hidden) or any(map(holds_secrets, pages)))
    )


class Edition:
    """Every format is written from one of these, which has nothing secret unless the selection asks."""

    def __init__(self, document: Document, selection: Selection) -> None:
        document = outgoing(document, with_secrets=selection.with_secrets)
        self.state, self.journal, self.selection = document.state, document.journal, selection
        self.story = story = stories_in(self.journal)[selection.story - 1] if selection.story else None
        self.indexes = story.entries if story else session_range(self.journal, selection.session)
        self.is_whole = len(self.indexes) == len(self.journal)
        self.appendix = Appendix(
            document,
            is_whole=self.is_whole,
            with_dice=selection.with_dice,
            is_notebook=selection.with_notebook,
        )
        self.pictures = document.pictures
        self.author, self.blurb = one_line(self.state.author), one_line(self.state.blurb)
        self.cover = figure_of(self.state.cover, self.pictures) if self.state.cover else None
        self._reached = self.indexes.start

    @property
    def title(self) -> str:
        story = self.story
        return one_line(story.title if story and story.title else self.state.display_name)

    @cached_property
    def subtitle(self) -> str:
        if story := self.story:
            return (
                one_line(self.state.display_name) if story.title else _("Story {number}", number=story.number)
            )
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
        told = _("Told by {players}", players=players) if players and players != self.author else ""
        return dotted(told, _("Played with {game}", game=game) if game not in ("", self.title) else "")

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
                label = _("Story {number}", number=story.number) if stories[1:] or not story.title else ""
                headings.append(Heading(story.entries.start, "story", label, one_line(story.title)))
        for index in self.journal.indexes_of(SessionEntry, SceneEntry):
            if index in self.indexes and isinstance(entry := self.journal[index], SessionEntry | SceneEntry):
                is_scene, title = isinstance(entry, SceneEntry), one_line(entry.title)
                label = (
                    _("Scene {number}", number=entry.number)
                    if is_scene
                    else _("Session {number}", number=entry.number)
                )
                headings.append(Heading(index, entry.kind, label, title, describe(entry).tail))
        return sorted(headings, key=lambda heading: (heading.place, _RANKS[heading.kind]))

    def _has_content(self, start: int, stop: int) -> bool:
        indexes = range(start, stop)
        if not self.selection.with_dice:
            return any(
                self._is_shown(self.journal[i]) for i in indexes if not self.journal.is_a(i, CardEntry)
            )
        return any(self._is_shown(self.journal[index]) for index in indexes)

    def _is_shown(self, entry: Entry) -> bool:
        if isinstance(entry, ProseEntry):
            return bool(entry.text.strip()) and (self.selection.with_dice or entry.style != "aside")
        if isinstance(entry, PlotEntry) and not (entry.title or entry.text):
            return False
        return isinstance(entry, PictureEntry) or (self.selection.with_dice and entry.kind not in _RANKS)

    def _with_prose(self, headings: list[Heading]) -> list[Heading]:
        kept, ends = [], dict.fromkeys(_RANKS, self.indexes.stop)
        for heading in reversed(headings):
            if self._has_content(heading.place, ends[heading.kind]):
                kept.append(heading)
            ends |= {kind: heading.place for kind in _RANKS if _RANKS[kind] >= _RANKS[heading.kind]}
        return kept[::-1]

    def _for_readers(self, headings: list[Heading]) -> list[Heading]:
        """The chapters are the stories or, with none, the sessions. Nothing else keeps its number."""
        headings = self._with_prose(headings)
        kind = "story" if any(each.kind == "story" for each in headings) else "session"
        chapters = [each for each in headings if each.kind == kind]
        numbers = {each: number for number, each in enumerate(chapters, 1)} if chapters[1:] else {}
        named = {each.place for each in headings if each.kind == "story" and each.title}  # no need of two
        return [
            each._replace(
                label=_("Chapter {number}", number=numbers[each]) if each in numbers else "", note=""
            )
            for each in headings
            if each.kind != "session" or not (self.selection.session or each.place in named)
        ]

    @cached_property
    def headings(self) -> list[Heading]:
        """A story holds its sessions, and both hold scenes. One with no words is a break in the text."""
        headings = self._all_headings()
        if not self.selection.with_dice:
            headings = self._for_readers(headings)
        first = next((heading for heading in headings if heading.kind != "scene" and heading.text), None)
        if first and self.is_whole and self._has_content(0, first.place):
            headings.insert(0, Heading(0, "session", "", _("Prologue")))
        nested: list[Heading] = []
        above: list[int] = []
        for heading in headings:
            above = [rank for rank in above if rank < _RANKS[heading.kind]]
            if nested and not nested[-1].text and not self._has_content(nested[-1].place, heading.place):
                nested.pop()
            if heading.text:
                nested.append(heading._replace(depth=len(above)))
                above.append(_RANKS[heading.kind])
            elif self._has_content(nested[-1].place if nested else self.indexes.start, heading.place):
                nested.append(heading._replace(kind="scene"))
        return nested

    @property
    def contents(self) -> list[Heading]:
        """Scenes are listed only while they are few, and a single heading needs no list."""
        named = [heading for heading in self.headings if heading.text]
        if len(named) > _MOST_LISTED_WITH_SCENES:
            named = [heading for heading in named if heading.kind != "scene"]
        return named if named[1:] else []

    @property
    def is_empty(self) -> bool:
        has_headings = self.selection.with_dice and self.journal.last_of(SessionEntry, SceneEntry) is not None
        return not (has_headings or self._has_content(self.indexes.start, self.indexes.stop))

    def items(self) -> Iterator[Item]:
        waiting, step, maker = self.headings[::-1], None, ItemMaker(self.pictures)
        needs_names = self.selection.with_notebook or (self.has_appendix and not self.is_whole)
        for index, entry in self.entries():
            while waiting and waiting[-1].place == index:
                step = None
                yield waiting.pop()
            written = maker.items_of(entry)
            if not self._is_shown(entry):
                continue
            if needs_names:
                self.appendix.note_names(entry)
            if not isinstance(entry, ProseEntry | PictureEntry):
                yield Card(entry, describe(entry))
            for item in written:
                if isinstance(item, Paragraph) and isinstance(entry, ProseEntry) and self.selection.with_dice:
                    item, step = item._replace(step=describe(entry).lead * (entry.step != step)), entry.step
                yield item

    @property
    def has_appendix(self) -> bool:
        return self.selection.with_appendix and bool(self.state.party or self.state.cast)
