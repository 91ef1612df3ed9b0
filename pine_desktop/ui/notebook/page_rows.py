"""The rows of the notebook's list: who is in this scene and the pages by kind, or what a search finds."""

from collections.abc import Container, Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from pine_desktop.journal.names import name_index
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import PageKind, Subject
from pine_desktop.text import folded
from pine_desktop.translation import _, pgettext
from pine_desktop.wording.story import quoted

Group = Literal["scene", PageKind, "character", "nemesis", "retired"]

_MOST_FOUND = 200
_GROUP_TITLES: dict[Group, str] = {
    "scene": _("In this scene"),
    "note": _("Notes"),
    "person": _("People"),
    "place": _("Places"),
    "clue": _("Clues"),
    "character": _("Characters"),
    "nemesis": _("Nemeses"),
    "retired": pgettext("a group of pages", "Retired"),
}
_NEW_TITLES: dict[PageKind, str] = {
    "note": _("New note {name}"),
    "person": _("New person {name}"),
    "place": _("New place {name}"),
    "clue": _("New clue {name}"),
}


class Row(NamedTuple):
    """A page, the heading of a group, or an offer to make a page."""

    text: str
    subject: Subject | None = None
    is_secret: bool = False
    group: Group | None = None
    hidden: int = 0  # how many pages a closed group holds
    makes: PageKind | None = None


def _pages(state: State) -> Iterator[tuple[Group, Row]]:
    for member in state.cast:
        yield (
            "retired" if member.is_retired else member.kind,
            Row(member.display_name, member.subject, member.is_secret),
        )
    for character in state.party:
        yield (
            "character",
            Row(
                character.display_name,
                subject := Subject("character", character.id),
                state.is_secret(subject),
            ),
        )
    for nemesis in state.game.nemeses:
        yield (
            "nemesis",
            Row(nemesis.name, subject := Subject("nemesis", nemesis.id), state.is_secret(subject)),
        )


def grouped_rows(state: State, in_scene: Sequence[Subject], open_groups: Container[Group]) -> list[Row]:
    groups: dict[Group, list[Row]] = {group: [] for group in _GROUP_TITLES}
    places = {subject: place for place, subject in enumerate(in_scene) if subject.kind == "member"}
    for group, page in _pages(state):
        groups["scene" if page.subject in places else group].append(page)
    rows = []
    for group, pages in groups.items():
        if pages and group in open_groups:
            pages.sort(
                key=lambda page: (places.get(page.subject, 0) if page.subject else 0, page.text.casefold())
            )
            rows += [Row(_GROUP_TITLES[group], group=group), *pages]
        elif pages:
            rows.append(Row(_GROUP_TITLES[group], group=group, hidden=len(pages)))
    return rows


def found_rows(state: State, query: str) -> list[Row]:
    """Pages with every word in their names, the closest first, then the pages that could be made."""
    names, plain = name_index(state), folded(query)
    found = []
    for _unused, page in _pages(state):
        words = folded(" ".join(names.all_names(page.subject))) if page.subject else ""
        if all(term in words for term in plain.split()):
            found.append((folded(page.text) != plain, not words.startswith(plain), page))
    found.sort(key=lambda each: each[:2])
    kinds: Sequence[PageKind] = () if names.subject_called(query) else list(_NEW_TITLES)
    return [
        *(page for _unused, _unused, page in islice(found, _MOST_FOUND)),
        *(Row(_NEW_TITLES[kind].format(name=quoted(query)), makes=kind) for kind in kinds),
    ]
