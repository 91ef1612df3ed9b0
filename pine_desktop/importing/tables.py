"""Random tables from a file or a paste, in whichever format they come."""

from pathlib import Path

from pine_desktop.importing.found import Found, Reading
from pine_desktop.importing.readings import Entry, listed, numbered
from pine_desktop.importing.rolls import parse_roll, split_dice
from pine_desktop.rules.values import Refusal

__all__ = ["Found", "Reading", "read_file", "read_text"]


def read_file(path: Path) -> list[Found]:
    from bs4 import UnicodeDammit

    text = UnicodeDammit(path.read_bytes(), user_encodings=["utf-8", "cp1252"]).unicode_markup
    return read_text(text or "", path.stem)


def read_text(text: str, name: str = "Pasted table") -> list[Found]:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    dice, title = split_dice(lines[0]) if lines else (None, "")
    if dice:
        name, lines = title or name, lines[1:]
    if not lines:
        raise Refusal("There is no table in that.")
    parts = [[*line.split(maxsplit=1), ""] for line in lines]
    entries = [Entry(roll, part[1]) for part in parts if (roll := parse_roll(part[0]))]
    readings = numbered(name, dice, entries) if len(entries) == len(lines) else ()
    return [Found(readings or (listed(name, dice, lines),))]
