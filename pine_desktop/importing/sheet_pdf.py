"""The characters that a sheet's PDF carries, as an attached JSON file."""

import json
import logging
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from pine_desktop.rules.character import Character
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import Value, reason

ATTACHMENT_NAME = "pine-characters.json"
MOST_CHARACTERS = 200
MOST_MEGABYTES = 100

_PRINTED = {"name", "player", "pronouns", "concept", "portrait", "equipment", "notes"}
_PRINTED |= {"dice", "stress", "damage", "boon", "helped"}


class _Header(Value):
    format: Literal["pinesheet"]
    version: int
    characters: Annotated[list[dict[str, object]], Field(min_length=1)]


def packed(party: Iterable[Character]) -> bytes:
    """Only what a sheet shows of them."""
    characters = [who.model_dump(include=_PRINTED) for who in party]
    return _Header(format="pinesheet", version=1, characters=characters).model_dump_json().encode()


def _attachment(path: Path) -> bytes | None:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it remarks on every flaw that it gets past
    with path.open("rb") as file:
        try:
            reader = PdfReader(file)
            if not reader.is_encrypted or reader.decrypt(""):
                found = reader.attachments
                return found[ATTACHMENT_NAME][0] if ATTACHMENT_NAME in found else None
        except Exception:  # a broken PDF can make pypdf raise nearly anything
            raise Refusal(f"{path.name} cannot be read as a PDF. It may be damaged or locked.") from None
    raise Refusal(f"{path.name} is locked with a password, so its character cannot be read.")


def read_characters(path: Path) -> list[Character]:
    if path.stat().st_size > MOST_MEGABYTES * 1_000_000:
        raise Refusal(f"{path.name} is over {MOST_MEGABYTES} MB, too large to be a character sheet.")
    data = _attachment(path)
    if data is None:
        raise Refusal(
            f"{path.name} has no Pine character in it. Only a character sheet made with Pine Desktop’s "
            "Save as PDF does: blank sheets, scans and printed copies do not."
        )
    try:
        header = _Header.model_validate(json.loads(data))
        if header.version > 1:
            raise Refusal(f"{path.name} was made by a newer Pine Desktop. Update this one to open it.")
        if (count := len(header.characters)) > MOST_CHARACTERS:
            raise Refusal(f"{path.name} has {count:,} characters, and the limit is {MOST_CHARACTERS}.")
        return [Character.model_validate({**fields, "id": 0}) for fields in header.characters]
    except ValidationError as error:
        raise Refusal(f"The character in {path.name} is damaged: {reason(error)}") from None
    except (ValueError, RecursionError):
        raise Refusal(f"The character in {path.name} is damaged.") from None
