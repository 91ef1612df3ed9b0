"""Parses JSON within limits, and reports each mistake in plain words with its position."""

import json
import math
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pine_desktop.translation import _

MEGABYTE = 1024 * 1024
CUT_SHORT = _("It stops short, as if it had been only partly copied.")
REPEATED = "\0"  # put before a name that an object repeats, so that validation refuses it and says where

Location = Sequence[str | int]

_SEPARATORS = re.compile(r"[\s,:]*+")
_CUT_VALUE = re.compile(r"[\w\\.+-]{0,12}\s*+\Z")
_CAUSES = {
    "Expecting ','": _("A comma or a closing bracket is missing, or a quotation mark is out of place."),
    "Expecting ':'": _("A colon is missing."),
    "Expecting property": _("A name in straight double quotes should come here. Is there a comma too many?"),
    "Illegal trailing": _("There is a comma too many."),
    "Invalid control": _("A closing quotation mark is missing, or a text has a raw line break or tab."),
    "Invalid \\": _("A backslash in a text must be written twice."),
    "Expecting value": _("A value is missing, or is not in straight double quotes."),
    "Extra data": _("There is more after what should be the end."),
}


class JsonError(Exception):
    """`place` is a position in the text, the names and indexes that lead to a value, or None if unknown."""

    def __init__(self, cause: str, place: int | Location | None = None) -> None:
        super().__init__(cause)
        self.place = place


def count_values(data: bytes, stop_above: float = math.inf) -> int:
    """Counts the commas and opening brackets outside texts, which is about one for each value."""
    data = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    values = quotes = 0
    for start in range(0, len(data), MEGABYTE):
        pieces = data[start : start + MEGABYTE].split(b'"')
        values += sum(map(b"".join(pieces[quotes % 2 :: 2]).count, b",[{"))
        quotes += len(pieces) - 1
        if values > stop_above:
            break
    return values


def has_more_values(data: bytes, most: int) -> bool:
    return len(data) > most and sum(map(data.count, b",[{")) > most and count_values(data, most) > most


def _marking_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        members = {}
        for name, value in pairs:
            members[REPEATED + name if name in members else name] = value
    return members


def parse(data: bytes) -> Any:
    try:
        return json.loads(data.decode(), object_pairs_hook=_marking_repeats)
    except UnicodeDecodeError as error:
        cause = CUT_SHORT if error.end == len(data) else _("The text is not in UTF-8. Save it as UTF-8.")
        raise JsonError(cause, len(data[: error.start].decode())) from None
    except json.JSONDecodeError as error:
        is_at_end = error.msg.startswith("Unterminated") or _CUT_VALUE.match(error.doc, error.pos)
        if is_at_end and error.msg != "Extra data":
            raise JsonError(CUT_SHORT, len(error.doc.rstrip())) from None
        causes = (cause for opening, cause in _CAUSES.items() if error.msg.startswith(opening))
        raise JsonError(next(causes, _("Something here is not JSON.")), error.pos) from None
    except RecursionError:
        raise JsonError(_("Its brackets nest too deep.")) from None
    except ValueError:
        raise JsonError(_("A number is far too long.")) from None


def position_of(location: Location, text: str) -> int:
    """Where the value at that location starts in the text or, failing that, its nearest parent."""
    position = _next_value(text, 0)
    for step in location:
        with suppress(ValueError):  # validation also names steps that are not in the text
            position = _member(text, position, step)
    return position


def _next_value(text: str, position: int) -> int:
    found = _SEPARATORS.match(text, position)
    return found.end() if found else position


def _member(text: str, start: int, step: str | int) -> int:
    if text[start] != ("[" if isinstance(step, int) else "{"):
        raise ValueError(step)
    decode, position, index = json.JSONDecoder().raw_decode, _next_value(text, start + 1), 0
    while index != step:
        if isinstance(step, str):
            name, end = decode(text, position)
            position = _next_value(text, end)
            if name == step.removeprefix(REPEATED):
                break
        position, index = _next_value(text, decode(text, position)[1]), index + 1
    return position
