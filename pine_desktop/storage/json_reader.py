"""Reads JSON one bounded value at a time, so that no file can exhaust memory and every fault has a place."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

MOST_DEPTH = 20
MOST_VALUES = 300_000  # in one journal entry, or in all that is not the journal

STRING = rb'"(?:[^"\\\n]++|\\.)*+"'
CUT_SHORT = "It stops short, as if it had been only partly copied."

_NEXT_SIGN = re.compile(rb'(?:[^"\[\]{},]++|' + STRING + rb')*+([\[\]{},"]?)')
_SCALAR = re.compile(STRING + rb'|"[^\n]*+\n?|[^\s,\]}]*+')
_SPACE = re.compile(rb"[ \t\r\n]*+")
_CAUSES = {
    "Expecting ','": "A comma or a closing bracket is missing, or a quotation mark is out of place.",
    "Expecting ':'": "A colon is missing.",
    "Expecting property": "A name in straight double quotes should come here. Is there a comma too many?",
    "Illegal trailing": "There is a comma too many.",
    "Invalid control": "A closing quotation mark is missing, or a text has a raw line break or tab.",
    "Invalid \\": "A backslash in a text must be written twice.",
    "Expecting value": "A value is missing, or is not in straight double quotes.",
}


class Fault(Exception):
    def __init__(self, cause: str, position: int) -> None:
        super().__init__(cause)
        self.position = position


def clipped(name: object) -> str:
    """A name from a file, fit for a message."""
    text = str(name)
    return repr(text[:40])[1:-1] + ("…" if len(text) > 40 else "")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        seen: set[str] = set()
        for name, _ in pairs:
            if name in seen:
                raise KeyError(name)
            seen.add(name)
    return members


def extent(data: bytes, start: int, stop: int) -> tuple[int, str]:
    """Where the object or list at `start` ends, or where and why the search was given up."""
    depth = values = 0
    for found in _NEXT_SIGN.finditer(data, start, stop):
        sign = found[1]
        if sign in (b"]", b"}"):
            depth -= 1
            if depth == 0:
                return found.end(), ""
        elif sign in (b'"', b""):
            line_end = data.find(b"\n", found.end(), stop) + 1
            return (line_end, _CAUSES["Invalid control"]) if line_end else (stop, CUT_SHORT)
        else:
            depth += sign != b","
            values += 1
            if depth > MOST_DEPTH:
                return found.end(), f"Its brackets nest too deep: the limit is {MOST_DEPTH} levels."
            if values > MOST_VALUES:
                return found.end(), f"It has too many values in one place: the limit is {MOST_VALUES:,}."
    return stop, CUT_SHORT


class JsonReader:
    def __init__(self, data: bytes, position: int = 0) -> None:
        self.data = data
        self.position = position
        self._decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)

    def members(self) -> Iterator[str]:
        """An object's names. The caller reads the value of each."""
        for _ in self._sequence(b"{", b"}"):
            if self._peek() != b'"':
                raise self._fault(_CAUSES["Expecting property"])
            name = self.value()
            self._take(b":", _CAUSES["Expecting ':'"])
            self._peek()
            yield name

    def items(self) -> Iterator[int]:
        """A list's indexes. The caller reads the value at each."""
        return self._sequence(b"[", b"]")

    def value(self) -> Any:
        is_nested = self._peek() in (b"{", b"[")
        start = self.position
        if is_nested:
            end, given_up = extent(self.data, start, len(self.data))
        else:
            end = self._end_of(_SCALAR)
            given_up = CUT_SHORT if end == len(self.data) else ""
        try:
            value = self._decoder.decode(text := self.data[start:end].decode())
        except UnicodeDecodeError as error:
            cause = given_up if start + error.end == end else ""
            raise Fault(cause or "The text is not in UTF-8. Save it as UTF-8.", start + error.start) from None
        except json.JSONDecodeError as error:
            at_end = error.msg.startswith("Unterminated") or len(text) - error.pos < len("false ")
            causes = (cause for opening, cause in _CAUSES.items() if error.msg.startswith(opening))
            cause = given_up if given_up and at_end else next(causes, "Something here is not JSON.")
            raise Fault(cause, start + len(text[: error.pos].encode())) from None
        except KeyError as error:
            raise Fault(f"“{clipped(error.args[0])}” is given twice in what starts here.", start) from None
        except ValueError:
            raise Fault("A number is far too long.", start) from None
        self.position = end
        return value

    def finish(self) -> None:
        if self._peek():
            raise self._fault("There is more after what should be the end.")

    def find(self, path: Sequence[str | int]) -> int:
        """The position of the value at that path within the next one, or as near as the path goes."""
        for step in path:
            start = self.position
            with suppress(Fault):
                for key in self.members() if self._peek() == b"{" else self.items():
                    if key == step:
                        start = self.position
                        break
                    self.value()
            self.position = start
        return self.position

    def _sequence(self, opens: bytes, closes: bytes) -> Iterator[int]:
        self._take(opens, f"A “{opens.decode()}” should come here.")
        index = 0
        while self._peek() != closes:
            if index:
                self._take(b",", _CAUSES["Expecting ','"])
                self._peek()
            yield index
            index += 1
        self.position += 1

    def _take(self, sign: bytes, otherwise: str) -> None:
        if self._peek() != sign:
            raise self._fault(otherwise)
        self.position += 1

    def _peek(self) -> bytes:
        self.position = self._end_of(_SPACE)
        return self.data[self.position : self.position + 1]

    def _end_of(self, pattern: re.Pattern[bytes]) -> int:
        found = pattern.match(self.data, self.position)
        return found.end() if found else self.position

    def _fault(self, cause: str) -> Fault:
        return Fault(cause if self.position < len(self.data) else CUT_SHORT, self.position)
