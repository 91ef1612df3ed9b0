"""From format version 2 to 3: notes and advice become pages, and a Guide's campaign gets its secrets."""

import re
from collections.abc import Iterator
from typing import Any

from pine_desktop.storage.format.migrations.fields import Fields, listed

_GUIDES_SECRETS = ("oracle", "spark", "table", "plot", "twist", "thread")
_LEAD = re.compile(r"\s*([^.!?:\n]{3,70}[.!?:])\s+\S")


def game_step(holder: Fields) -> Fields:
    """The advice becomes a chapter."""
    match holder:
        case {"game": {"rules_text": str(text)} as game}:
            chapter = {"key": "advice", "kind": "chapter", "title": "Running this game"}
            pages = [chapter | {"blocks": _with_bold_leads(_paragraphs(text))}] if text else []
            return {**holder, "game": _without(dict(game), "rules_text") | {"pages": pages}}
    return holder


def _with_bold_leads(blocks: list[Fields]) -> list[Fields]:
    """If every paragraph opened with a short sentence, the book set those in bold."""
    leads = [_LEAD.match(block["text"]) for block in blocks]
    if not 1 < sum(map(bool, leads)) == sum(bool(block["text"].strip()) for block in blocks):
        return blocks
    return [
        block | {"bold": [list(lead.span(1))]} if lead else block
        for block, lead in zip(blocks, leads, strict=True)
    ]


def campaign_step(file: Fields) -> Fields:
    match file:
        case {"state": dict(state), "journal": list(journal)} if "pages" not in file:
            state, journal = (
                _without(game_step(state), "has_declined_tables"),
                [_with_style(entry) for entry in _numbered_by_story(journal)],
            )
            if state.get("seat") == "guide":
                state, journal = _with_secrets(state, journal)
            state, pages = _with_notes_as_pages(state)
            return {**file, "state": state, "pages": pages, "journal": journal}
    return file


def _without(fields: Fields, name: str) -> Fields:
    return {key: value for key, value in fields.items() if key != name}


def _numbered_by_story(journal: list[Any]) -> Iterator[Any]:
    """Version 2 counted scenes from each session's start. Those before the first story still do."""
    number: int | None = None
    for entry in journal:
        match entry:
            case {"kind": "plot"}:
                number = 0
            case {"kind": "scene", "number": int()} if number is not None:
                number += 1
                entry = {**entry, "number": number}
        yield entry


def _with_style(entry: Any) -> Any:
    match entry:
        case {"kind": "prose", "is_quote": bool(is_quote)}:
            return _without(entry, "is_quote") | ({"style": "quote"} if is_quote else {})
    return entry


def _hidden(item: Any) -> Any:
    return {**item, "is_secret": True} if isinstance(item, dict) and not item.get("is_shown") else item


def _with_secrets(state: Fields, journal: list[Any]) -> tuple[Fields, list[Any]]:
    """Only the clocks on the players' screen were known to be public."""
    clocks = (each for each in listed(state, "clocks") if isinstance(each, dict))
    shown = [each.get("id") for each in clocks if each.get("is_shown")]

    def is_secret(entry: Any) -> bool:
        match entry:
            case {"kind": "clock"}:  # a mystery's card may name a clue
                return entry.get("clock_id") not in shown or (
                    entry.get("clock") == "mystery" and "note" in entry
                )
            case {"kind": str(kind)}:
                return kind in _GUIDES_SECRETS
        return False

    lists = {
        name: list(map(_hidden, items))
        for name in ("clocks", "threads", "cast")
        if (items := listed(state, name))
    }
    plot = {"plot": _hidden(state["plot"])} if "plot" in state else {}
    return state | lists | plot, [_hidden(entry) if is_secret(entry) else entry for entry in journal]


def _paragraphs(text: str) -> list[Fields]:
    return [{"id": n, "kind": "prose", "text": line} for n, line in enumerate(text.split("\n"), 1)]


def _page(kind: str, its_id: object, text: str) -> Fields:
    return {"page": f"{kind} {its_id}", "blocks": _paragraphs(text)}


def _with_notes_as_pages(state: Fields) -> tuple[Fields, list[Fields]]:
    state, pages = dict(state), []
    for name, kind in (("party", "character"), ("cast", "member")):
        if items := list(listed(state, name)):
            for index, item in enumerate(items):
                if isinstance(item, dict) and isinstance(notes := item.get("notes"), str):
                    items[index] = _without(item, "notes")
                    pages += [_page(kind, item.get("id"), notes)] if notes else []
            state[name] = items
    if isinstance(notes := state.get("guide_notes"), str):
        del state["guide_notes"]
        if notes and isinstance(its_id := state.get("next_id", 1), int):
            member = {"id": its_id, "kind": "note", "name": "Private notes", "is_secret": True}
            state |= {"cast": [*listed(state, "cast"), member], "next_id": its_id + 1}
            pages.append(_page("member", its_id, notes))
    return state, pages
