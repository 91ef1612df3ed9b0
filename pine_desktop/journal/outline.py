"""The journal's headings as an outline: stories, with their sessions and scenes inside them."""

from bisect import bisect_left
from collections.abc import Container
from itertools import pairwise
from typing import NamedTuple

from pine_desktop.journal.journal import Journal, id_of
from pine_desktop.rules.entries import HeadingEntry, PlotEntry, SessionEntry


class Section(NamedTuple):
    """A heading, and the entries that it stands over."""

    start: int
    stop: int
    is_group: bool = False  # a story, or a session from before the first story
    can_open: bool = False  # it is a group with headings inside
    is_open: bool = False


def _group_starts(journal: Journal) -> list[int]:
    stories = journal.indexes_of(PlotEntry)
    first = stories[0] if stories else len(journal)
    return [*(index for index in journal.indexes_of(SessionEntry) if index < first), *stories]


def group_of(journal: Journal, index: int) -> int | None:
    """The id of the heading of the group that the entry is in."""
    start = journal.last_of(PlotEntry, before=index + 1)
    start = journal.last_of(SessionEntry, before=index + 1) if start is None else start
    return None if start is None else id_of(journal.line(start))


def sections(journal: Journal, open_groups: Container[int | None]) -> list[Section]:
    """Each group, followed by its own sections if its id is among those open. No entry is read."""
    headings, starts = journal.indexes_of(HeadingEntry), _group_starts(journal)

    def between(start: int, stop: int) -> list[int]:
        return headings[bisect_left(headings, start) : bisect_left(headings, stop)]

    ungrouped_end = starts[0] if starts else len(journal)
    found = [Section(*span) for span in pairwise([*between(0, ungrouped_end), ungrouped_end])]
    for start, stop in pairwise([*starts, len(journal)]):
        inner = between(start + 1, stop)
        is_open = bool(inner) and id_of(journal.line(start)) in open_groups
        found.append(Section(start, stop, is_group=True, can_open=bool(inner), is_open=is_open))
        if is_open:
            found += (Section(*span) for span in pairwise([*inner, stop]))
    return found


def section_end(journal: Journal, index: int) -> int:
    """Where the next heading after that entry is, or else the journal's end."""
    following = journal.next_of(HeadingEntry, after=index)
    return len(journal) if following is None else following
