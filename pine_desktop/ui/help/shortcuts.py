"""The list of shortcuts, made from the table of actions."""

from PySide6.QtGui import QKeySequence

from pine_desktop.ui.actions import CHARACTER_KEYS, MENUS, SAVE_NOW

SHORTCUTS = "Keyboard"

_EVERYWHERE = """
Tab and Shift+Tab move between controls. Space or Enter presses a button, the arrow keys change a choice or a
number, and Esc closes what is open. Any key lands dice that are in the air.
"""


def shortcuts_markdown() -> str:
    actions = [action for menu in MENUS.values() for action in menu if action and action.keys]
    rows = [
        (QKeySequence(action.keys[0]).toString(QKeySequence.SequenceFormat.NativeText), action.text)
        for action in (*actions, SAVE_NOW)
    ]
    rows.append((f"{CHARACTER_KEYS[0].keys[0]} to {CHARACTER_KEYS[-1].keys[0]}", "Choose who rolls"))
    table = "".join(f"| {keys} | {text.replace('&', '').rstrip('…')} |\n" for keys, text in rows)
    return f"\n\n## {SHORTCUTS}\n{_EVERYWHERE}\n| Keys | What they do |\n|---|---|\n{table}"
