"""Dice as people type them into a chat, with or without its /roll."""

import re

from pine_desktop.rules.dice.formula import EXAMPLES, Formula, parse_formula
from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _

_COMMAND = re.compile(r"\s*[/!]?(?:roll|r)(?![a-ce-z])", re.IGNORECASE)


def parse_notation(text: str) -> Formula:
    command = _COMMAND.match(text)
    if dice := text[command.end() if command else 0 :].strip():
        return parse_formula(dice)
    raise Refusal(_("Try {examples}.", examples=EXAMPLES))


def why_not_dice(text: str) -> str:
    """Empty if it can be rolled."""
    try:
        parse_notation(text)
    except Refusal as refusal:
        return str(refusal)
    return ""
