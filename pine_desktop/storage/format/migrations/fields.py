"""A file's parsed JSON, before it is validated."""

from typing import Any

Fields = dict[str, Any]


def listed(fields: object, name: str) -> list[Any]:
    value = fields.get(name) if isinstance(fields, dict) else None
    return value if isinstance(value, list) else []
