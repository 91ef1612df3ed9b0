"""The help as Markdown, with this system's names for the keys and a row for each shortcut."""

import re
from collections.abc import Iterable

from pine_desktop.storage.builtin import resource
from pine_desktop.text import either
from pine_desktop.translation import LANGUAGE
from pine_desktop.ui.controller.action import Action
from pine_desktop.ui.widgets.standard_keys import handiest_first
from pine_desktop.ui.widgets.text import key_text


def _read(name: str) -> str:
    english, translated = resource("help", f"{name}.md"), resource("help", f"{name}.{LANGUAGE}.md")
    return (translated if translated.is_file() else english).read_text(encoding="utf-8")


def _row(action: Action) -> str:
    title = action.detail() if action.detail and not action.text else action.text
    distinct = {key_text(keys): keys for keys in handiest_first(action.keys)}
    keys = either([f"`{each}`" for each in distinct.values()])
    return f"| {keys} | {title.replace('&', '').rstrip('…')} |\n"


def help_markdown(actions: Iterable[Action]) -> str:
    """In the files, `backticks` hold a key as Qt spells it."""
    shortcuts = "".join(_row(action) for action in actions if action.keys)
    text = f"{_read('app')}\n{_read('rules')}\n{_read('keys')}{shortcuts}\n{credits_markdown()}"
    return re.sub(r"`(.+?)`", lambda keys: f"**{key_text(keys[1])}**", text)


def place_of_part(english: str) -> int:
    """Translations have the same headings in the same order."""
    texts = (resource("help", f"{name}.md").read_text(encoding="utf-8") for name in ("app", "rules", "keys"))
    return re.findall(r"^## (.+)", "\n".join(texts), re.MULTILINE).index(english)


def credits_markdown() -> str:
    return _read("credits")
