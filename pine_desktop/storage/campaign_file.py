"""The .pinecampaign file: a header, the indented state, then one journal entry a line."""

import json
import zlib
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from pine_desktop.rules.state import State
from pine_desktop.rules.values import Refusal, Value, reason
from pine_desktop.storage.atomic import write_atomically
from pine_desktop.storage.document import Document
from pine_desktop.storage.game_file import indented_json
from pine_desktop.storage.journal import Journal, entry_adapter

CAMPAIGN_SUFFIX = ".pinecampaign"

_JOURNAL_OPENS = b',\n  "journal": [\n'
_JOURNAL_CLOSES = b"\n]}\n"


class _Header(Value):
    format: Literal["pinecampaign"]
    version: Literal[1]
    checksum: str
    draft: str
    state: State


def write_campaign(path: Path, document: Document) -> None:
    journal = b",\n".join(document.journal.lines())
    checksum = f"{zlib.crc32(journal):08x}"
    header = _Header(
        format="pinecampaign", version=1, checksum=checksum, draft=document.draft, state=document.state
    )
    write_atomically(
        path, [indented_json(header).encode().removesuffix(b"\n}"), _JOURNAL_OPENS, journal, _JOURNAL_CLOSES]
    )


def read_campaign(path: Path) -> Document:
    data = path.read_bytes()
    head, found, rest = data.partition(_JOURNAL_OPENS)
    lines = rest.removesuffix(_JOURNAL_CLOSES)
    try:
        if found and f'"checksum": "{zlib.crc32(lines):08x}"'.encode() in head[:200]:
            header = _Header.model_validate_json(head + b"}")
            return Document(
                header.state, Journal.of_lines(lines.split(b",\n") if lines else []), header.draft
            )
        whole = json.loads(data)
        journal = Journal.of(map(entry_adapter().validate_python, whole.pop("journal")))
        header = _Header.model_validate(whole)
    except ValidationError as error:
        raise Refusal(f"{path.name} is damaged: {reason(error)}") from None
    except (ValueError, KeyError, AttributeError, TypeError):
        raise Refusal(f"{path.name} is not a Pine campaign.") from None
    return Document(header.state, journal, header.draft)
