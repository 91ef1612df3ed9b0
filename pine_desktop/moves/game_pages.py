"""Editing a game's chapters, starting pages and ready-made characters, and putting them into play."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.notebook import Notebook
from pine_desktop.moves.outcome import Outcome, typed
from pine_desktop.moves.party import join
from pine_desktop.moves.text.pages import edited
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import Block, Entry, PictureEntry, ProseEntry
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.game.pages import (
    MOST_PAGES,
    GamePage,
    GamePicture,
    ReadyMade,
    StartingPage,
    pictures_for,
)
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State, with_replaced
from pine_desktop.rules.story.cast import CastMember, Subject
from pine_desktop.text import folded
from pine_desktop.translation import _, number

PageField = Literal["title", "pronouns", "concept", "equipment"]


def _with_pages(state: State, pages: Sequence[GamePage], **changes: object) -> State:
    return state.replace(game=state.game.replace(pages=pages, **changes))


def _replaced(state: State, page: GamePage) -> list[GamePage]:
    return [page if each.key == page.key else each for each in state.game.pages]


def add_page(state: State, page: GamePage) -> Outcome:
    pages = state.game.pages
    if len(pages) >= MOST_PAGES:
        raise Refusal(_("A game has up to {most} chapters, pages and characters.", most=number(MOST_PAGES)))
    return Outcome(_with_pages(state, (*pages, page)), _("adding a page to the game"))


def delete_page(state: State, key: str) -> Outcome:
    name = state.game.page(key).display_name
    pages = [each for each in state.game.pages if each.key != key]
    after = _with_pages(state, pages, pictures=pictures_for(pages, state.game.pictures))
    return Outcome(after, _("deleting {name}", name=name))


def move_page(state: State, key: str, by: Literal[-1, 1]) -> Outcome:
    """It changes places with the previous or the next of its class, if there is one."""
    page, pages = state.game.page(key), list(state.game.pages)
    places = [place for place, each in enumerate(pages) if type(each) is type(page)]
    here = pages.index(page)
    if 0 <= (at := places.index(here) + by) < len(places):
        pages[here], pages[places[at]] = pages[places[at]], page
    return Outcome(_with_pages(state, pages), _("moving {name}", name=page.display_name))


def type_in_page(state: State, key: str, field: PageField, text: str) -> Outcome:
    page = state.game.page(key)
    after = _with_pages(state, _replaced(state, page.replace(**{field: text})))
    return typed(after, _("typing"), ("game page", key, field), getattr(page, field), text)


def set_in_page(
    state: State, key: str, field: Literal["is_secret", "kind", "dice"], value: object
) -> Outcome:
    page = state.game.page(key).replace(**{field: value})
    return Outcome(_with_pages(state, _replaced(state, page)), _("changing {name}", name=page.display_name))


def _blocks(entries: Iterable[Entry]) -> list[Block]:
    return [each for each in entries if isinstance(each, ProseEntry | PictureEntry)]


def write_in_page(
    state: State,
    key: str,
    text: Journal,
    move: Callable[[State], Outcome],
    note_text: Callable[[GamePage, Journal], object] = lambda page, text: None,
) -> Outcome:
    """Makes one of the editor's moves on the page, whose blocks `text` holds. `note_text` gets the result."""
    outcome, new_text = edited(state, text, move)
    if new_text is text:
        return outcome
    game, page = state.game, state.game.page(key)
    start, old_stop, new_stop = text.difference(new_text)
    written = _blocks(map(new_text.__getitem__, range(start, new_stop)))
    touched = (*page.blocks[start:old_stop], *written)
    # Checking every block again would take too long for a key, and the editor's blocks are valid.
    page = page.model_copy(update={"blocks": (*page.blocks[:start], *written, *page.blocks[old_stop:])})
    game = game.model_copy(update={"pages": tuple(_replaced(state, page))})
    if any(isinstance(each, PictureEntry) for each in touched):
        added = (GamePicture(key=name, data=data.decode()) for name, data in outcome.pictures.items())
        if (pictures := pictures_for(game.pages, (*added, *game.pictures))) != game.pictures:
            game = game.replace(pictures=pictures)
    note_text(page, new_text)
    return outcome._replace(
        state=state.model_copy(update={"game": game}),
        pictures={},
        run=outcome.run and ("game page", key, outcome.run),
    )


def _pictures_of(game: Game, pages: Iterable[GamePage]) -> Mapping[str, bytes]:
    return {each.key: each.data.encode() for each in pictures_for(pages, game.pictures)}


def _member_named(cast: Iterable[CastMember], page: GamePage) -> CastMember | None:
    return next((each for each in cast if folded(each.display_name) == folded(page.display_name)), None)


def put_in_notebook(
    state: State, notebook: Notebook, pages: Iterable[tuple[GamePage | None, StartingPage]]
) -> Outcome:
    """Each starting page comes with its earlier edition, if any. What the player has written on is kept."""
    cast, next_id, texts, put = state.cast, state.next_id, {}, []
    for old, page in pages:
        fields = {"kind": page.kind, "name": page.display_name}
        if old is None:
            member = _member_named(state.cast, page)
            if member is None:
                member = CastMember(id=next_id, kind=page.kind, name=page.display_name)
                cast, next_id = (*cast, member.replace(is_secret=page.is_secret)), next_id + 1
                blocks = list(page.blocks)
            else:  # the player has a page of that name, which this continues
                own = _blocks(notebook[member.subject])
                new = [each.replace(is_secret=each.is_secret or page.is_secret) for each in page.blocks]
                blocks = [each.replace(id=place) for place, each in enumerate((*own, *new), 1)]
        elif (member := _member_named(state.cast, old)) and tuple(notebook[member.subject]) == old.blocks:
            is_secret = member.is_secret if old.is_secret == page.is_secret else page.is_secret
            cast, blocks = (
                with_replaced(cast, member.replace(**fields, is_secret=is_secret)),
                list(page.blocks),
            )
        else:
            continue
        texts[member.subject] = Journal.of(blocks)
        put.append(page)
    after = state.replace(cast=cast, next_id=next_id)
    return Outcome(after, _("adding the starting pages"), pages=texts, pictures=_pictures_of(state.game, put))


def add_ready_made(state: State, roller: Roller, keys: Sequence[str]) -> Outcome:
    chosen, texts = [state.game.page(key) for key in keys], {}
    entries: list[Entry] = []
    for page in chosen:
        if not isinstance(page, ReadyMade):
            raise Refusal(_("That is not one of the game’s characters."))
        outcome = join(state, roller, page.sheet.character, "")
        state = outcome.state
        entries += outcome.entries
        texts[Subject("character", state.party[-1].id)] = Journal.of(page.blocks)
    label = (
        _("adding {name}", name=chosen[0].display_name)
        if len(chosen) == 1
        else _("adding ready-made characters")
    )
    return Outcome(state, label, tuple(entries), pages=texts, pictures=_pictures_of(state.game, chosen))
