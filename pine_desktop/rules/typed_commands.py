"""What a paragraph asks for while it has a `?`, a `/` or an `@` in play."""

import re

from pine_desktop.rules.oracle import Likelihood

# As Chinese and Arabic keyboards type them too.
_SIGNS = {"?": "?", "？": "?", "؟": "?", "/": "/", "／": "/", "@": "@", "＠": "@"}
_ODDS = re.compile(r"\s*(likely|unlikely|50/50)(?:[\s,:]+|\Z)", re.IGNORECASE)


def sign_at(text: str, offset: int) -> str:
    """The sign there, if it stands where it can start something: not in "and/or" or an e-mail address."""
    sign, before = _SIGNS.get(text[offset : offset + 1], ""), text[offset - 1] if offset else ""
    may_start = {"?": not before, "/": not before.strip(), "@": not (before.isalnum() and before.isascii())}
    return sign if may_start.get(sign) else ""


def odds_and_question(typed: str) -> tuple[Likelihood | None, str]:
    """For what follows the `?`."""
    if odds := _ODDS.match(typed):
        return Likelihood(odds[1].lower()), typed[odds.end() :].strip()
    return None, typed.strip()
