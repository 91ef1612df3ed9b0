"""Words for what a later edition changes in a game."""

from collections import Counter
from typing import NamedTuple

from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.game.editions import Change
from pine_desktop.rules.game.game import ROLE_PURPOSES, Nemesis
from pine_desktop.rules.game.pages import Chapter, ReadyMade, StartingPage
from pine_desktop.rules.tables.table import Table
from pine_desktop.text import cut_short, dotted
from pine_desktop.wording.story import quoted

_LONGEST = 160
_FIELD_TEXTS = {
    "title": "The title has changed",
    "premise": "The premise has changed",
    "author": "The author has changed",
    "licence": "The credit has changed",
    "color": "The colour has changed",
    "cover": "The cover has changed",
    "abilities": "The abilities have changed",
    "plots": "The plots have changed",
    "oracle": "The oracle’s answers are in another order",
    "answer_words": "The oracle’s answers are reworded",
}
# When it is added, changed and removed.
_ITEM_TEXTS: dict[type, tuple[str, str, str]] = {
    Nemesis: ("New nemesis: {}", "Changed nemesis: {}", "Removed nemesis: {}"),
    Table: ("New table: {}", "Changed table: {}", "Removed table: {}"),
    Chapter: ("New chapter: {}", "Changed chapter: {}", "Removed chapter: {}"),
    StartingPage: ("New notebook page: {}", "Changed notebook page: {}", "Removed starting page: {}"),
    ReadyMade: ("New character: {}", "Changed character: {}", "Removed character: {}"),
}


class ChangeText(NamedTuple):
    headline: str
    detail: str = ""  # some of the new words, though never secret ones


def _lines(part: object) -> list[str]:
    """The public words of a part."""
    match part:
        case str():
            return [part]
        case tuple():
            return [each if isinstance(each, str) else dotted(each.name, each.hint) for each in part]
        case dict():
            return list(part.values())
        case Table():
            return [row.text for row in part.rows]
        case Nemesis():
            return [part.name, part.motive]
        case Chapter() | StartingPage() | ReadyMade() if not part.is_secret:
            own = [part.concept, part.equipment] if isinstance(part, ReadyMade) else []
            public = (block for block in part.blocks if not block.is_secret)
            return own + [each.text if isinstance(each, ProseEntry) else each.caption for each in public]
    return []


def _new_words(change: Change) -> str:
    new = Counter(_lines(change.theirs)) - Counter(_lines(change.mine))
    return cut_short(dotted(*(" ".join(line[:_LONGEST].split()) for line in new)), _LONGEST)


def change_text(change: Change) -> ChangeText:
    kind, name = change.key
    if kind == "order":
        return ChangeText("The chapters or pages are in another order")
    if kind == "field":
        return ChangeText(
            _FIELD_TEXTS[name], "" if name in ("color", "cover", "oracle") else _new_words(change)
        )
    if kind == "role":
        words = "The table for {} is now {}" if change.theirs else "There is no longer a table for {}"
        return ChangeText(words.format(ROLE_PURPOSES[name], quoted(change.theirs)))
    part = change.theirs or change.mine
    title = part.name if isinstance(part, Nemesis | Table) else part.display_name
    words = _ITEM_TEXTS[type(part)][0 if change.mine is None else 1 if change.theirs else 2]
    detail = "It is secret." if getattr(part, "is_secret", False) else _new_words(change)
    return ChangeText(words.format(quoted(cut_short(title, 60))), detail)
