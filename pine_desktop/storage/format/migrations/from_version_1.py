"""From format version 1 to 2."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from pine_desktop.storage.format.migrations.fields import Fields, listed

_ROLES_1 = ("names", "concepts", "equipment", "action", "subject", "villain")
_DIFFICULTY_ON_D6_1 = ("Trivial", "Easy", "Average", "Average", "Hard", "Crushing")
_PARAGRAPH_LIMIT_2 = 200_000


def game_step(holder: Fields) -> Fields:
    """Every generator had a table, by default the one with its name."""
    match holder:
        case {"game": dict(game)} if isinstance(roles := game.get("roles", {}), dict):
            return {**holder, "game": {**game, "roles": {role: role.title() for role in _ROLES_1} | roles}}
    return holder


def campaign_step(file: Fields) -> Fields:
    match file:
        case {"state": dict(state), "journal": list(journal)}:
            own_difficulties = [
                row
                for table in listed(state.get("game"), "tables")
                if listed(table, "rows") and table.get("name") == "Difficulty"
                for row in table["rows"]
            ]
            journal = [_entry_from_1(entry, own_difficulties) for entry in journal]
            clocks = listed(state, "clocks")
            journal = list(_with_clock_ids(list(_with_story_titles(journal, clocks)), clocks))
            state = _with_story_start(game_step(state), journal)
            return _with_draft_as_prose({**file, "state": state, "journal": journal})
    return file


def _entry_from_1(entry: Any, own_difficulties: list[Any]) -> Any:
    """An epilogue and a random difficulty were known only by their words."""
    match entry:
        case {"kind": "scene", "title": "Epilogue"}:
            return {**entry, "is_epilogue": True}
        case {"kind": "table", "table": "Difficulty", "throw": {"sides": [6], "faces": [int(face)]}}:
            text = entry.get("text")
            is_ours = (face, text) in enumerate(_DIFFICULTY_ON_D6_1, 1) and not entry.get("yields")
            if is_ours and not any(_row_gives(row, face, text) for row in own_difficulties):
                kept = {name: entry[name] for name in entry.keys() - {"table", "text", "yields"}}
                return {**kept, "kind": "difficulty", "difficulty": text.lower()}
    return entry


def _row_gives(row: Any, face: int, text: str) -> bool:
    match row:
        case {"min": int(lowest), "max": int(highest), "text": found}:
            return lowest <= face <= highest and found == text
    return False


def _with_clock_ids(journal: list[Any], clocks: list[Any]) -> Iterator[Any]:
    """A clock took the id just before its first entry's, or before its plot's. Later entries only name it."""
    shapes: dict[int, tuple[str, int]] = {}
    bearers: dict[tuple[str, int, str], set[int]] = defaultdict(set)  # the clocks that have had a title
    for clock in clocks:
        match clock:
            case {"id": int(its_id), "kind": str(kind), "size": int(size), "title": str(title)}:
                shapes[its_id] = kind, size
                bearers[kind, size, title].add(its_id)
    for entry in journal:
        match entry:
            case {"id": int(at), "kind": "clock", "clock": str(kind), "size": int(size), "title": str(title)}:
                if entry.get("event") == "started":
                    found = [each for each in (at - 1, at - 2) if shapes.get(each) == (kind, size)][:1]
                    bearers[kind, size, title].update(found or [at - 1])  # a deleted clock counts too
                else:
                    found = [each for each in bearers[kind, size, title] if each < at]
                if len(found) == 1 and found[0] in shapes:
                    entry = {**entry, "clock_id": found[0]}
        yield entry


def _with_story_titles(journal: list[Any], clocks: list[Any]) -> Iterator[Any]:
    """A story had only the title of its clock, which took the id before the plot's."""
    for entry, following in zip_longest(journal, journal[1:]):
        match entry:
            case {"kind": "plot", "id": int(at)}:
                for source in (following, *clocks):
                    match source:
                        case {"id": its_id, "event": "started", "title": title} if its_id == at + 1:
                            entry = {**entry, "title": title}
                        case {"id": its_id, "kind": "story clock", "title": title} if its_id == at - 1:
                            entry = {**entry, "title": title, "clock_id": its_id}
        yield entry


def _with_story_start(state: Fields, journal: list[Any]) -> Fields:
    """If the latest story's clock was deleted, a story that is over must not become the present one again."""
    plots = [each for each in journal if isinstance(each, dict) and each.get("kind") == "plot"]
    clocks = (each for each in listed(state, "clocks") if isinstance(each, dict))
    is_one_running = any(each.get("kind") == "story clock" and not each.get("ending") for each in clocks)
    match plots:
        case [*_, {"id": int(at)} as plot] if at > 0 and "clock_id" not in plot and not is_one_running:
            return {"story_start": at - 1, **state}
    return state


def _with_draft_as_prose(file: Fields) -> Fields:
    """The writing box's unsent text becomes the last paragraph, or as many as it needs."""
    draft, state = file.get("draft"), file["state"]
    if not isinstance(draft, str):
        return file
    ids = [state.get("next_id"), *(entry.get("id") for entry in file["journal"] if isinstance(entry, dict))]
    first_id = 2 + max([0, *(each for each in ids if isinstance(each, int))])  # a roll keeps the id after it
    starts = range(0, len(draft) if draft.strip() else 0, _PARAGRAPH_LIMIT_2)
    paragraphs = [
        {"id": its_id, "kind": "prose", "text": draft[start : start + _PARAGRAPH_LIMIT_2]}
        for its_id, start in enumerate(starts, first_id)
    ]
    return {name: file[name] for name in file if name != "draft"} | {"journal": file["journal"] + paragraphs}
