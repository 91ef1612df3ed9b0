"""Which entries belong to which story."""

from typing import NamedTuple

from pine_desktop.journal.journal import Journal
from pine_desktop.rules.entries import (
    Entry,
    NemesisEntry,
    PlotEntry,
    ProseEntry,
    RestEntry,
    SceneEntry,
    SessionEntry,
)
from pine_desktop.rules.refusal import Refusal
from pine_desktop.text import folded
from pine_desktop.translation import _


class Story(NamedTuple):
    number: int
    title: str
    entries: range


def _is_preamble(entry: Entry) -> bool:
    if isinstance(entry, ProseEntry):
        return not entry.text.strip()
    return isinstance(entry, SessionEntry | SceneEntry | NemesisEntry | RestEntry)


def _start(journal: Journal, plot: int) -> int:
    """A session or scene that was begun just before the plot belongs to its story."""
    start = plot
    for index in reversed(range(plot)):
        if not _is_preamble(journal[index]):
            break
        if journal.is_a(index, SessionEntry, SceneEntry):
            start = index
    return start


def stories_in(journal: Journal) -> list[Story]:
    plots = {i: plot for i in journal.indexes_of(PlotEntry) if isinstance(plot := journal[i], PlotEntry)}
    edges = [*(_start(journal, index) for index in plots), len(journal)]
    return [
        Story(n + 1, plot.title.strip(), range(edges[n], edges[n + 1]))
        for n, plot in enumerate(plots.values())
    ]


def find_story(journal: Journal, wanted: str) -> Story:
    """By its number, or by words from its title."""
    stories, words = stories_in(journal), folded(wanted.strip())
    found = (
        [story for story in stories if words == str(story.number)]
        or [story for story in stories if words == folded(story.title)]
        or [story for story in stories if words in folded(story.title) and not words.isdecimal()]
    )
    if len(found) == 1:
        return found[0]
    if not stories:
        raise Refusal(_("The journal has no stories yet. A story begins with a plot."))
    choices = "; ".join(f"{story.number}, {story.title}" for story in (found or stories)[:12])
    if found:
        raise Refusal(
            _(
                "More than one story is called “{name}”. Give one of these numbers: {choices}.",
                name=wanted,
                choices=choices,
            )
        )
    raise Refusal(
        _("No story is called “{name}”. Give one of these numbers: {choices}.", name=wanted, choices=choices)
    )
