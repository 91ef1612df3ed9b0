"""Writing that comes from elsewhere: pasted Markdown, a whole journal, and pages."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.names import name_index
from pine_desktop.journal.notebook import Notebook
from pine_desktop.journal.page_text import FRESH_PARAGRAPH, entry_at, page_text, style_of
from pine_desktop.journal.place import Selection
from pine_desktop.moves.outcome import Outcome, Splice
from pine_desktop.moves.text.page_edits import replace_selection
from pine_desktop.rules.entries import Entry, PictureEntry, ProseEntry, Step
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import MOST_OTHER_NAMES, CastMember, OtherNames, PageKind, Subject
from pine_desktop.translation import _


class ImportedPage(NamedTuple):
    title: str
    kind: PageKind = "note"
    blocks: tuple[ProseEntry | PictureEntry, ...] = ()
    other_names: tuple[str, ...] | None = None  # None leaves them to be suggested
    is_secret: bool = False
    is_retired: bool = False
    about: Literal["character", "nemesis"] | None = None  # a person, if the campaign has no such one


def _numbered(entries: Iterable[Entry], first_id: int) -> tuple[Entry, ...]:
    return tuple(each.replace(id=n) for n, each in enumerate(entries, first_id))


def paste_again(
    state: State, before: Journal, now: Journal, chosen: Selection, blocks: Sequence[Entry], step: Step | None
) -> Outcome:
    """Puts the blocks in place of the text that has just been pasted over `chosen` in `before`."""
    head, tail = entry_at(before, chosen.start.entry), entry_at(before, chosen.end.entry)
    # A heading or a list must not run together with the words around the caret.
    if style_of(blocks[0]) not in (None, "plain") and isinstance(head, ProseEntry) and chosen.start.offset:
        blocks = [FRESH_PARAGRAPH, *blocks]
    if style_of(blocks[-1]) not in (None, "plain") and page_text(tail).text[chosen.end.offset :]:
        rest = FRESH_PARAGRAPH.replace(style=style_of(tail) or "plain", is_secret=tail.is_secret)
        blocks = [*blocks, rest]
    start, old_end, new_end = before.difference(now)
    taken_back = Splice(start, new_end, tuple(before[index] for index in range(start, old_end)))
    outcome = replace_selection(state, before, chosen, blocks, step)
    return outcome._replace(
        label=_("reading it as Markdown"), run=None, splices=(taken_back, *outcome.splices)
    )


def add_to_journal(
    state: State, journal: Journal, entries: Sequence[Entry], pictures: Mapping[str, bytes]
) -> Outcome:
    """At the end. Its scenes are only written down, so nothing happens as it does when one begins in play."""
    return Outcome(
        state.replace(next_id=state.next_id + len(entries)),
        _("importing a journal"),
        splices=(Splice(len(journal), len(journal), _numbered(entries, state.next_id)),),
        pictures=pictures,
    )


def homes_of(state: State, pages: Sequence[ImportedPage]) -> list[Subject | None]:
    """For each, the page of that title that the campaign already has. Namesakes are paired off in order."""
    kinds: dict[Subject, str] = {each.subject: each.kind for each in state.cast}
    free: dict[str, list[Subject]] = {}
    for subject, named in name_index(state).named.items():
        free.setdefault(named.name.strip().casefold(), []).append(subject)
    homes: list[Subject | None] = [None] * len(pages)
    for must_be_alike in (True, False):
        for place, page in enumerate(pages):
            namesakes, kind = free.get(page.title.casefold(), []), page.about or page.kind
            fitting = (each for each in namesakes if not must_be_alike or kinds.get(each, each.kind) == kind)
            if homes[place] is None and (home := next(fitting, None)):
                namesakes.remove(home)
                homes[place] = home
    return homes


def _content(block: Entry) -> tuple[object, ...]:
    if isinstance(block, PictureEntry):
        return block.picture, block.caption
    return (" ".join(page_text(block).text.split()),)


def blocks_lacking(text: Journal, page: ImportedPage) -> list[ProseEntry | PictureEntry]:
    present = set(map(_content, text))
    return [block for block in page.blocks if _content(block) not in present]


def add_pages(
    state: State, notebook: Notebook, pages: Sequence[ImportedPage], pictures: Mapping[str, bytes]
) -> Outcome:
    """A page that is already there loses nothing: it gains, at its end, the paragraphs that it lacks."""
    members: list[CastMember] = []
    texts: dict[Subject, Journal] = {}
    names = {each.subject: each.names for each in state.other_names}
    for page, home in zip(pages, homes_of(state, pages), strict=True):
        if home:
            text, known = notebook[home], name_index(state).other_names(home)
            added = blocks_lacking(text, page)
            if (page.is_secret or state.seat is Seat.GUIDE) and not state.is_secret(home):
                added = [block.replace(is_secret=True) for block in added]
            elif not {*known} >= {*(page.other_names or ())}:  # another name may be a secret too
                names[home] = tuple(dict.fromkeys((*known, *(page.other_names or ()))))
            if added:
                texts[home] = text.spliced(len(text), len(text), _numbered(added, text.highest_id + 1))
            continue
        member = CastMember(
            id=state.next_id + len(members),
            kind=page.kind,
            name=page.title,
            is_secret=page.is_secret,
            is_retired=page.is_retired,
        )
        members.append(member)
        texts[member.subject] = Journal.of(_numbered(page.blocks, 1))
        if page.other_names is not None:
            names[member.subject] = page.other_names
    state = state.replace(
        cast=(*state.cast, *members),
        next_id=state.next_id + len(members),
        other_names=[
            OtherNames(kind=who.kind, id=who.id, names=each[:MOST_OTHER_NAMES]) for who, each in names.items()
        ],
    )
    return Outcome(state, _("importing pages"), pages=texts, pictures=pictures)
