"""Replacing words at chosen places in the journal, the pages, the threads and the clocks' titles."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.matching import Spot
from pine_desktop.journal.notebook import Notebook
from pine_desktop.moves.outcome import Outcome, Splice
from pine_desktop.moves.text.writing import following_title, with_replacements
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import Subject
from pine_desktop.translation import _, ngettext

StateList = Literal["threads", "clocks"]
_STATE_FIELDS: dict[StateList, str] = {"threads": "text", "clocks": "title"}

Finder = Callable[[str], Iterable[Spot]]


class Hit(NamedTuple):
    owner: Subject | StateList | None  # a page, a list of the state, or with None the journal
    position: int  # of the entry or item there
    field: str
    text: str  # all of that field
    spot: Spot


def hits_in_entries(
    text: Journal, page: Subject | None, indexes: Iterable[int], find: Finder
) -> Iterator[Hit]:
    """In what the player wrote. Rolls and results record what happened, and are left alone."""
    for index in indexes:
        for field in text.kind(index).written_fields:
            words = getattr(text[index], field)
            yield from (Hit(page, index, field, words, spot) for spot in find(words))


def hits_in_state(state: State, find: Finder) -> Iterator[Hit]:
    for name, field in _STATE_FIELDS.items():
        for index, item in enumerate(getattr(state, name)):
            words = getattr(item, field)
            yield from (Hit(name, index, field, words, spot) for spot in find(words))


def replace_hits(state: State, journal: Journal, notebook: Notebook, hits: Sequence[Hit]) -> Outcome:
    """The hits of any one field must be in order."""
    by_item: dict[tuple[Subject | StateList | None, int], dict[str, list[Hit]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for hit in hits:
        by_item[hit.owner, hit.position][hit.field].append(hit)
    lists = {name: list(getattr(state, name)) for name in _STATE_FIELDS}
    splices, pages, retitled = [], dict[Subject, Journal](), []
    for (owner, index), fields in by_item.items():
        items = lists[owner] if isinstance(owner, str) else journal if owner is None else notebook[owner]
        old = new = items[index] if index < len(items) else None
        for field, found in fields.items():
            if new is None or getattr(new, field, None) != found[0].text:
                raise Refusal(_("The text has changed since those places were found. Look for them again."))
            new = with_replacements(new, field, [hit.spot[:3] for hit in found])
        if isinstance(owner, str):
            lists[owner][index] = new
        elif owner and new:
            pages[owner] = pages.get(owner, notebook[owner]).spliced(index, index + 1, (new,))
        elif old and new:
            splices.append(Splice(index, index + 1, (new,)))
            retitled.append((old, new))
    state = state.replace(**lists)
    for old, new in retitled:
        state = following_title(state, old, new)
    return Outcome(
        state,
        ngettext("{count} replacement", "{count} replacements", len(hits)),
        splices=tuple(splices),
        pages=pages,
    )
