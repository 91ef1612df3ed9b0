"""The characters that a sheet's PDF carries, as JSON."""

import json
from typing import Any

from pydantic import ValidationError

from pine_desktop.rules.character_sending import MOST_SENT, SentCharacters
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import reason
from pine_desktop.translation import _, number

ATTACHMENT_NAME = "pine-characters.json"

Fields = dict[str, Any]


def _from_version_1(fields: Fields) -> Fields:
    """It said nothing of the game, and its characters are known by name."""
    return {"game_title": "", "abilities": None, **fields}


def _from_version_2(fields: Fields) -> Fields:
    """It had no time, and listed the nemeses without saying whose they were. Notes were plain text."""

    def with_page(who: Fields) -> Fields:
        lines = who["notes"].split("\n") if who.get("notes") else ()
        return {**who, "notes": [{"id": n, "kind": "prose", "text": line} for n, line in enumerate(lines, 1)]}

    return {"sent_at": 0, **fields, "characters": list(map(with_page, fields["characters"]))}


_STEPS = (_from_version_1, _from_version_2)
VERSION = len(_STEPS) + 1


def packed(sent: SentCharacters) -> bytes:
    left_out: Fields = {"is_from_form": True, "characters": {"__all__": {"id", "sitting_out", "sent_at"}}}
    fields = {"format": "pinesheet", "version": VERSION, **sent.model_dump(exclude=left_out)}
    return json.dumps(fields, ensure_ascii=False).encode()


def unpacked(name: str, data: bytes | str) -> SentCharacters:
    """`name` is the PDF's, for messages."""
    try:
        fields = json.loads(data)
        kind, version = fields.pop("format"), fields.pop("version")
        if version > VERSION:
            raise Refusal(
                _("{name} was made by a newer Pine Desktop. Update this one to open it.", name=name)
            )
        if kind != "pinesheet" or version < 1:
            raise ValueError(kind)
        for step in _STEPS[version - 1 :]:
            fields = step(fields)
        if (count := len(fields["characters"])) > MOST_SENT:
            raise Refusal(
                _(
                    "{name} has {count} characters, and the limit is {limit}.",
                    name=name,
                    count=number(count),
                    limit=MOST_SENT,
                )
            )
        characters = [{**who, "id": 0} for who in fields["characters"]]
        sent = SentCharacters.model_validate({**fields, "characters": characters})
        sent.as_game()  # which checks the abilities and nemeses
    except ValidationError as error:
        raise Refusal(
            _("The character in {name} is damaged: {reason}", name=name, reason=reason(error))
        ) from None
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise Refusal(_("The character in {name} is damaged.", name=name)) from None
    return sent
