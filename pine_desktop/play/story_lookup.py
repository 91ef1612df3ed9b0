"""What the story's views read from the journal: a story's heading, the entries last made, and a recap."""

import heapq
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.page_text import style_of
from pine_desktop.journal.typed_commands import SENTENCE_GAP, sign_at
from pine_desktop.rules.entries import (
    ClockEntry,
    Entry,
    HeadingEntry,
    PlotEntry,
    ProseEntry,
    SceneEntry,
    kinds_of,
)
from pine_desktop.rules.state import State
from pine_desktop.rules.story.clock import Ending
from pine_desktop.wording.schemes import scheme_summary

_LOOKED_BACK = 60
_MOST_GAINS = 5
_MOST_CLOCK_CARDS = 300
_LAST_WORDS = 150  # characters
_MOST_SCENES = 3
_SHORTEST_ENDING = 25  # a last sentence that is shorter comes with the one before


class Recap(NamedTuple):
    title: str
    ending: Ending | None
    plot: str
    gains: list[str]
    threads: list[str]
    scenes: list[str]  # the last few, each as its synopsis or its last sentence
    scheme: str
    has_secrets: bool  # so that a Guide does not read it out unawares


def story_heading(journal: Journal, clock_id: int) -> PlotEntry | None:
    for index in reversed(journal.indexes_of(PlotEntry)):
        if isinstance(entry := journal[index], PlotEntry) and entry.clock_id == clock_id:
            return entry
    return None


def _last_made(journal: Journal, *, is_prose: bool, count: int) -> Iterator[Entry]:
    starts = accumulate(map(len, journal.chunks), initial=0)
    chunks = sorted(zip(journal.chunks, starts, strict=False), key=lambda pair: -pair[0].contents.highest)
    best: list[tuple[int, int]] = []
    for chunk, start in chunks:
        contents = chunk.contents
        if len(best) == count and contents.highest < best[-1][0]:
            break
        kinds = (
            places for kind, places in contents.places.items() if (kind in kinds_of(ProseEntry)) == is_prose
        )
        found = ((contents.ids[place], start + place) for places in kinds for place in places)
        best = heapq.nlargest(count, (*best, *found))
    return (journal[index] for _, index in best)


def _written(entry: Entry) -> str:
    """A paragraph's words, unless they are a command that is still being typed."""
    return entry.text.strip() if isinstance(entry, ProseEntry) and sign_at(entry.text, 0) != "/" else ""


def latest_made(journal: Journal) -> list[Entry]:
    """The cards, headings and written paragraphs last made, wherever they stand, newest first."""
    prose = _last_made(journal, is_prose=True, count=4)
    written = (entry for entry in prose if _written(entry))
    cards = _last_made(journal, is_prose=False, count=_LOOKED_BACK)
    return sorted((*written, *cards), key=lambda entry: -entry.id)


def _gains(journal: Journal, clock_id: int) -> list[ClockEntry]:
    """The cards with notes of the segments that are still filled, the latest last."""
    gains: list[ClockEntry] = []
    cards = map(journal.__getitem__, journal.indexes_of(ClockEntry)[-_MOST_CLOCK_CARDS:])
    for card in sorted(cards, key=lambda entry: entry.id):
        if isinstance(card, ClockEntry) and card.clock_id == clock_id and card.event == "moved":
            gains = [gain for gain in gains if gain.before < card.after]
            if card.after > card.before and card.note.strip():
                gains.append(card)
    return gains[-_MOST_GAINS:]


def _last_sentence(journal: Journal, start: int, stop: int) -> str:
    for index in range(stop - 1, max(start, stop - _LOOKED_BACK) - 1, -1):
        entry = journal[index]
        if not entry.is_secret and style_of(entry) != "aside" and (text := _written(entry)):
            ending = text[-_LAST_WORDS:]
            starts = [gap.end() for gap in SENTENCE_GAP.finditer(ending[:-_SHORTEST_ENDING])]
            if starts or ending == text:
                return ending[max(starts, default=0) :]
            return "…" + (ending.partition(" ")[2] or ending)
    return ""


def _last_scenes(journal: Journal) -> list[str]:
    """Of the last story, in the order in which they stand."""
    told: list[str] = []
    stop = len(journal)
    for _ in range(_LOOKED_BACK):
        start = journal.last_of(HeadingEntry, before=stop)
        heading = None if start is None else journal[start]
        synopsis = (
            heading.synopsis.strip() if isinstance(heading, SceneEntry) and not heading.is_secret else ""
        )
        if text := synopsis or _last_sentence(journal, start or 0, stop):
            told.insert(0, text)
        if start is None or isinstance(heading, PlotEntry) or len(told) == _MOST_SCENES:
            break
        stop = start
    return told


def recap(state: State, journal: Journal) -> Recap | None:
    """The story so far in the player's own words, or None if they have written none."""
    clock = state.story_clock
    heading = story_heading(journal, clock.id) if clock else None
    gains = _gains(journal, clock.id) if clock else []
    quoted = (clock, heading, *gains, *state.open_threads)
    found = Recap(
        title=clock.title if clock else "",
        ending=clock.ending if clock else None,
        plot=heading.text if heading else "",
        gains=[gain.note for gain in gains],
        threads=[thread.text for thread in state.open_threads],
        scenes=_last_scenes(journal),
        scheme=scheme_summary(state),
        has_secrets=any(part.is_secret for part in quoted if part),
    )
    return found if found.gains or found.threads or found.scenes else None
