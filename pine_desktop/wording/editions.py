"""Words for what a later edition changes in a game."""

from collections import Counter
from typing import NamedTuple

from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.game.editions import Change
from pine_desktop.rules.game.game import ROLE_PURPOSES, Nemesis
from pine_desktop.rules.game.pages import Chapter, ReadyMade, StartingPage
from pine_desktop.rules.tables.table import Table
from pine_desktop.text import cut_short, dotted
from pine_desktop.translation import _
from pine_desktop.wording.story import quoted

_LONGEST = 160
_FIELD_TEXTS = {
    "title": _("The title has changed"),
    "premise": _("The premise has changed"),
    "author": _("The author has changed"),
    "licence": _("The credit has changed"),
    "color": _("The colour has changed"),
    "cover": _("The cover has changed"),
    "abilities": _("The abilities have changed"),
    "plots": _("The plots have changed"),
    "oracle": _("The oracle’s answers are in another order"),
    "answer_words": _("The oracle’s answers are reworded"),
}
# When it is added, changed and removed.
_ITEM_TEXTS: dict[type, tuple[str, str, str]] = {
    Nemesis: (_("New nemesis: {name}"), _("Changed nemesis: {name}"), _("Removed nemesis: {name}")),
    Table: (_("New table: {name}"), _("Changed table: {name}"), _("Removed table: {name}")),
    Chapter: (_("New chapter: {name}"), _("Changed chapter: {name}"), _("Removed chapter: {name}")),
    StartingPage: (
        _("New notebook page: {name}"),
        _("Changed notebook page: {name}"),
        _("Removed starting page: {name}"),
    ),
    ReadyMade: (_("New character: {name}"), _("Changed character: {name}"), _("Removed character: {name}")),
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
        return ChangeText(_("The chapters or pages are in another order"))
    if kind == "field":
        return ChangeText(
            _FIELD_TEXTS[name], "" if name in ("color", "cover", "oracle") else _new_words(change)
        )
    if kind == "role":
        words = (
            _("The table for {purpose} is now {name}")
            if change.theirs
            else _("There is no longer a table for {purpose}")
        )
        return ChangeText(words.format(purpose=ROLE_PURPOSES[name], name=quoted(change.theirs)))
    part = change.theirs or change.mine
    title = part.name if isinstance(part, Nemesis | Table) else part.display_name
    words = _ITEM_TEXTS[type(part)][0 if change.mine is None else 1 if change.theirs else 2]
    detail = _("It is secret.") if getattr(part, "is_secret", False) else _new_words(change)
    return ChangeText(words.format(name=quoted(cut_short(title, 60))), detail)
