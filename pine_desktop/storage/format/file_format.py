"""What campaign and game files share: their limits, their versions, and errors put in plain words."""

import json
import re
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from pine_desktop import APP_NAME
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.format.json_text import (
    MEGABYTE,
    REPEATED,
    JsonError,
    Location,
    has_more_values,
    parse,
    position_of,
)
from pine_desktop.storage.format.migrations import CAMPAIGN_STEPS, GAME_STEPS, Steps
from pine_desktop.storage.format.migrations.fields import Fields
from pine_desktop.text import cut_short
from pine_desktop.translation import _, number, pgettext

MOST_BYTES = 64 * MEGABYTE
MOST_BYTES_READ = MOST_BYTES + MEGABYTE  # a full file grows a little when it moves to a later version
MOST_VALUES = 300_000  # in all that is not the journal

T = TypeVar("T")

_MOST_VALUES_PARSED = 10_000_000
_MOST_ERRORS_LISTED = 20_000
_FORMAT = re.compile(rb'"format"\s*:\s*"pine(campaign|game)"')
_VERSION = re.compile(rb'"version"\s*:\s*"?(\d{1,9})')


class Damaged(Refusal):
    """The file is malformed. One that is only too large or too new raises a plain Refusal."""


class FileFormat(NamedTuple):
    kind: str
    steps: Steps

    @property
    def version(self) -> int:
        return len(self.steps) + 1

    @property
    def opening(self) -> bytes:
        return f'{{\n  "format": "pine{self.kind}",\n  "version": {self.version},\n'.encode()

    def migrated(self, fields: Fields, version: int) -> Fields:
        for step in self.steps[version - 1 :]:
            fields = step(fields)
        return fields

    def parse(self, data: bytes) -> Fields:
        """Returns the file's fields, migrated to the present version, without `format` and `version`."""
        fields = parse(data)
        if not isinstance(fields, dict) or fields.pop("format", None) is None:
            raise JsonError(_("“format” should be in the outermost brackets."), 0)
        version = fields.pop("version", None)
        if version not in range(1, self.version + 1):
            raise JsonError(
                _("The version should be a number from 1 to {latest}.", latest=self.version), ["version"]
            )
        others = {name: value for name, value in fields.items() if name not in ("journal", "pages")}
        if len(data) > MOST_VALUES and has_more_values(json.dumps(others).encode(), MOST_VALUES + 100):
            raise JsonError(
                _("It has too many values outside a journal: the limit is {most}.", most=number(MOST_VALUES))
            )
        return self.migrated(fields, int(version))

    @contextmanager
    def reading(self, name: str, data: bytes) -> Iterator[bytes]:
        """Checks the format and yields the data as UTF-8. A JsonError in the block becomes Damaged."""
        data = as_utf8(data)
        self._check_kind(name, data)
        try:
            yield data
        except JsonError as error:
            raise Damaged(_explained(name, error, data.decode(errors="replace"))) from None

    def _check_kind(self, name: str, data: bytes) -> None:
        # Search the raw bytes for the format and version, since we may be unable to parse a newer file.
        found, kind = _FORMAT.search(data), self.kind
        if found is None:
            if not data or data.isspace():
                raise Damaged(_("{name} is empty.", name=name))
            if data.startswith(bytes(min(len(data), 16))):
                raise Damaged(
                    _("{name} is damaged from line 1. It has been overwritten with zeros.", name=name)
                )
            line = f'"format": "pine{kind}"'
            if kind == "game":
                raise Damaged(_("{name} is not a Pine game: it has no line “{line}”.", name=name, line=line))
            raise Damaged(_("{name} is not a Pine campaign: it has no line “{line}”.", name=name, line=line))
        if found[1].decode() != kind:
            if kind == "game":
                raise Damaged(_("{name} is not a Pine game but a Pine campaign.", name=name))
            raise Damaged(_("{name} is not a Pine campaign but a Pine game.", name=name))
        if (version := version_of(data) or 0) > self.version:
            raise Refusal(
                _(
                    "{name} was saved by a newer version of {app} (file version {version}). "
                    "Update the app to "
                    "open it.",
                    name=name,
                    app=APP_NAME,
                    version=version,
                )
            )


CAMPAIGN = FileFormat("campaign", CAMPAIGN_STEPS)
GAME = FileFormat("game", GAME_STEPS)


def version_of(data: bytes) -> int | None:
    found = _VERSION.search(data)
    return int(found[1]) if found else None


def read_limited(path: Path) -> bytes:
    facts = path.stat()
    if stat.S_ISDIR(facts.st_mode):
        raise Refusal(_("{name} is a folder, not a file.", name=path.name))
    if not stat.S_ISREG(facts.st_mode):
        raise Refusal(_("{name} is not an ordinary file.", name=path.name))
    if facts.st_size > MOST_BYTES_READ:
        size = -(-facts.st_size // MEGABYTE)
        raise Refusal(
            _(
                "{name} is {size} MB, and the limit is {most} MB.",
                name=path.name,
                size=number(size),
                most=MOST_BYTES // MEGABYTE,
            )
        )
    return path.read_bytes()


def check_parsable(name: str, data: bytes) -> None:
    """Refuses what would take too much memory to parse."""
    if has_more_values(data, _MOST_VALUES_PARSED):
        raise Refusal(
            _(
                "{name} has too many values to read: the limit is {most}.",
                name=name,
                most=number(_MOST_VALUES_PARSED),
            )
        )


def as_utf8(data: bytes) -> bytes:
    encoding = json.detect_encoding(data)
    return data if encoding == "utf-8" or data[:1] == b"\0" else data.decode(encoding, "replace").encode()


def _explained(name: str, error: JsonError, text: str) -> str:
    cause, place = str(error), error.place
    if (zeros := text.find("\0")) >= 0:
        cause, place = _("Part of it has been overwritten with zeros."), zeros
    if place is None:
        return _("{name} is damaged. {cause}", name=name, cause=cause)
    position = place if isinstance(place, int) else position_of(place, text)
    line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
    if column > 200:
        return _(
            "{name} is damaged at line {line}, column {column}. {cause}",
            name=name,
            line=number(line),
            column=number(column),
            cause=cause,
        )
    return _("{name} is damaged at line {line}. {cause}", name=name, line=number(line), cause=cause)


def validated(validate: Callable[[Any], T], value: Any, location: Location = ()) -> T:
    """`location` is where the value is in its file."""
    try:
        return validate(value)
    except ValidationError as error:
        if error.error_count() > _MOST_ERRORS_LISTED:
            raise JsonError(
                _("What starts here has {mistakes} mistakes.", mistakes=number(error.error_count())), location
            ) from None
        first = error.errors(include_url=False, include_input=False)[0]
    names = (step for step in reversed(first["loc"]) if isinstance(step, str))
    name = next(names, pgettext("a value with no name", "This"))
    field, message = repr(cut_short(name.removeprefix(REPEATED), 40))[1:-1], first["msg"][:1200]
    surplus = (
        _("“{field}” is given twice.", field=field)
        if name.startswith(REPEATED)
        else _("“{field}” does not belong here.", field=field)
    )
    cause = {
        "value_error": message.removeprefix("Value error, "),
        "missing": _("“{field}” is missing or incomplete.", field=field),
        "extra_forbidden": surplus,
        "string_type": _("“{field}” should be a text in quotation marks.", field=field),
        "union_tag_invalid": _("The entry’s kind is not one that the journal has."),
        "union_tag_not_found": _("The entry has no kind."),
    }.get(
        first["type"],
        _("“{field}” is wrong: {detail}.", field=field, detail=message[:1].lower() + message[1:]),
    )
    raise JsonError(cause, [*location, *first["loc"]])
