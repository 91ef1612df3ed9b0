"""A roll as one line for a chat, in which nothing can ping anyone, format text or become a link."""

import re

from pine_desktop.rules.entries import Entry
from pine_desktop.rules.roll_code import SharedRoll, code_of
from pine_desktop.text import cut_short
from pine_desktop.wording.entries import describe

_LONGEST_PART = 300  # three of them fit any chat's message
# Signs that chats act on, and the harmless ones that stand in for them.
_LOOKALIKES = str.maketrans("@#*_~`|<>[]\\/&$^。", "＠＃∗＿∼ˋ¦‹›()⧵∕＆＄ˆ․")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066\u2067]")


def _defused(text: str) -> str:
    text = " ".join(_CONTROLS.sub(" ", text).split()).translate(_LOOKALIKES)
    text = re.sub(r":(?=\S)", "∶", text)  # emoji codes and https://
    return cut_short(re.sub(r"(?<=\w)\.(?=\w)", "․", text), _LONGEST_PART)  # example.com


def chat_line(entry: Entry, shared: SharedRoll | None = None) -> str:
    """It opens with a die, so that no name can make it a command, a list or a quotation."""
    words = describe(entry)
    line = f"🎲 {_defused(words.lead)} → {_defused(words.headline)} {_defused(words.tail)}".rstrip()
    return f"{line} ({code_of(shared)})" if shared else line
