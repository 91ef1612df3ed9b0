"""The campaign as the players may know it. Whatever leaves the app is made from this."""

import re
from collections.abc import Iterable
from itertools import chain, filterfalse, islice
from weakref import ref

from pine_desktop.journal.journal import Journal, is_secret_line, line_of, read_line
from pine_desktop.journal.names import name_index
from pine_desktop.journal.names_used import NamesUsed
from pine_desktop.journal.notebook import Notebook
from pine_desktop.rules.entries import Entry, HeadingEntry, PlotEntry, SceneEntry, SessionEntry, TwistEntry
from pine_desktop.rules.game.editions import out_of_campaign
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.game.sharing import players_edition
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import CastMember, Subject
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.storage.document import Document

# A text cannot hold one of these, as its quotation marks are escaped.
_MAY_CHANGE = re.compile(b'"is_secret":true|"involves":"|"synopsis":"')


def holds_secrets(text: Journal) -> bool:
    return any(map(is_secret_line, text.lines()))


def _untitled(heading: Entry) -> Entry:
    """A secret heading still divides the story, but says nothing."""
    if isinstance(heading, SessionEntry):
        return SessionEntry(id=heading.id, number=heading.number)
    if isinstance(heading, SceneEntry):
        return SceneEntry(id=heading.id, session=heading.session, number=heading.number)
    return PlotEntry(id=heading.id)


def _public_entry(entry: Entry, secret_by_name: dict[str, bool]) -> Entry | None:
    if entry.is_secret:
        return _untitled(entry) if isinstance(entry, HeadingEntry) else None
    if isinstance(entry, SceneEntry):
        return entry.replace(synopsis="")
    if isinstance(entry, TwistEntry) and secret_by_name.get(entry.involves, entry.involves_secret):
        return entry.replace(involves="")
    return entry


def _public_text(text: Journal, secret_by_name: dict[str, bool]) -> Journal:
    """Only headings and twists can be secret in part, so no other entry is read."""
    lines = list(text.lines())
    for index in text.indexes_of(HeadingEntry, TwistEntry):
        if _MAY_CHANGE.search(lines[index]) and (
            entry := _public_entry(read_line(lines[index]), secret_by_name)
        ):
            lines[index] = line_of(entry)
    lines = list(filterfalse(is_secret_line, lines))
    return text if lines == list(text.lines()) else Journal.of_lines(lines)


def _known_by_name(state: State, texts: Iterable[Journal], titles: Iterable[str]) -> list[CastMember]:
    """Those with a secret page whom public text names, each under a name that it uses for them."""
    hidden = {each.subject: each for each in state.cast if each.is_secret and each.kind != "note"}
    if not hidden:
        return []
    used, lines = NamesUsed(name_index(state), hidden), chain.from_iterable(map(Journal.lines, texts))
    while some := list(islice(lines, 500)):
        used.read_lines(some)
    for title in titles:
        used.read(title)
    return [CastMember(id=each.id, kind=hidden[each].kind, name=name) for each, name in used.names.items()]


def _public_state(state: State, journal: Journal, notebook: Notebook) -> State:
    threads = [each for each in state.threads if not each.is_secret]
    clocks = {each.id: each for each in state.clocks if not each.is_secret}
    cast = [
        each.replace(mystery=None) if each.mystery and each.mystery not in clocks else each
        for each in state.cast
        if not each.is_secret
    ]
    texts = (journal, *map(notebook.__getitem__, notebook))
    titles = [each.text for each in threads] + [each.title for each in clocks.values()]
    for clock in clocks.values():
        if clock.kind is ClockKind.MYSTERY:  # the players know how many clues there are
            clocks[clock.id] = clock.replace(
                filled=state.progress(clock) - sum(each.mystery == clock.id for each in cast)
            )
    hidden = _secret_pages(state)
    return state.replace(
        cast=sorted([*cast, *_known_by_name(state, texts, titles)], key=lambda each: each.id),
        other_names=[each for each in state.other_names if each.subject not in hidden],
        clocks=list(clocks.values()),
        threads=threads,
        grudges=[each for each in state.grudges if not state.standing_of(each.nemesis).is_ready],
        plot=None,
        scheme=scheme if (scheme := state.running_scheme) and scheme.story in clocks else None,
        words=(),  # some may come from secrets
        game=public_game(state),
    )


def _secret_pages(state: State) -> set[Subject]:
    figures = [Subject("character", each.id) for each in state.party]
    figures += [Subject("nemesis", each.id) for each in state.game.nemeses]
    return {*filter(state.is_secret, figures), *(each.subject for each in state.cast if each.is_secret)}


def public_game(state: State) -> Game:
    """The campaign's game, as its public view has it."""
    nemeses = [
        each.replace(motive="") if state.is_secret(Subject("nemesis", each.id)) else each
        for each in state.game.nemeses
    ]
    if tuple(nemeses) == state.game.nemeses:
        return players_edition(state.game)
    return players_edition(out_of_campaign(state.game).replace(nemeses=nemeses, is_for_players=True))


def _secret_by_name(state: State) -> dict[str, bool]:
    named = [(each.text, each.is_secret) for each in state.threads]
    named += [(each.name, each.is_secret) for each in state.cast]
    return dict(sorted(named))  # of two with one name, the secret one decides


def public_entry(state: State, entry: Entry) -> Entry | None:
    """One entry, as the public view has it."""
    return _public_entry(entry, _secret_by_name(state))


def public_journal(document: Document) -> Journal:
    """The journal alone, as the public view has it."""
    return _public_text(document.journal, _secret_by_name(document.state))


def _public_view(document: Document) -> Document:
    state = document.state
    secret_by_name, hidden = _secret_by_name(state), _secret_pages(state)
    journal = _public_text(document.journal, secret_by_name)
    pages = (subject for subject in document.notebook if subject not in hidden)
    notebook = Notebook.of(
        {subject: _public_text(document.notebook[subject], secret_by_name) for subject in pages}
    )
    index = document.journal.index_of(state.last_roll.entry) if state.last_roll else None
    if index is not None and document.journal[index].is_secret:
        state = state.replace(last_roll=None)
    state = _public_state(state, journal, notebook)
    pictures = Document(state, journal, notebook, document.pictures).pictures_in_use()
    return Document(state, journal, notebook, pictures)


# A dialog asks again after each click. Documents are compared by identity, which takes no time.
_latest: dict[int, tuple[ref[Document], Document]] = {}


def public_view(document: Document) -> Document:
    if id(document) not in _latest:
        view = _public_view(document)
        _latest.clear()
        _latest[id(document)] = ref(document, lambda _: _latest.clear()), view
    return _latest[id(document)][1]


def outgoing(document: Document, *, with_secrets: bool) -> Document:
    """What an export or a printout is made from."""
    return document if with_secrets else public_view(document)
