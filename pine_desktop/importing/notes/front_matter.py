"""The properties at the top of a Markdown file, in the small part of YAML that notes use."""

import json
import re

_FRONT_MATTER = re.compile(
    r"\A---[ \t]*\n(?:(?=[^\s:][^\n:]{0,80}:(?:\s))(.{0,100000}?)\n)??---[ \t]*(?:\n|\Z)", re.S
)
_KEY = re.compile(r"([^\s:#-][^:]*):(?: +(.*)|$)")
_QUOTED = r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'"""
_LISTED = re.compile(rf"\s*({_QUOTED}|[^,]+)")
_FOLDING_SIGNS = ("|", "|-", "|+", ">", ">-", ">+")


def _unquoted(value: str) -> str:
    value = value.strip()
    if not re.fullmatch(_QUOTED, value):
        return value
    if value[0] == "'":
        return value[1:-1].replace("''", "'")
    try:
        return str(json.loads(value, strict=False))
    except ValueError:  # YAML has escapes that JSON lacks
        return value[1:-1]


def listed_values(text: str) -> list[str]:
    return [value for each in _LISTED.findall(text) if (value := _unquoted(each))]


def split_front_matter(text: str) -> tuple[dict[str, list[str]], str]:
    """Each property's values, and the rest of the text. Whatever is nested is kept as further values."""
    if not (found := _FRONT_MATTER.match(text)):
        return {}, text
    properties: dict[str, list[str]] = {}
    values: list[str] = []
    for line in (found[1] or "").split("\n"):
        if key := _KEY.match(line):
            values, line = properties.setdefault(_unquoted(key[1]), []), (key[2] or "").strip()
            if line.startswith("[") and line.endswith("]") and not line.startswith("[["):
                values += listed_values(line[1:-1])
                continue
        line = line.strip()
        if line not in (*_FOLDING_SIGNS, "", "-", "null", "~"):
            values.append(_unquoted(line.removeprefix("- ")))
    return properties, text[found.end() :]
