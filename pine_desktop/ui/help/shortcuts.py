"""The list of shortcuts, made from the table of actions."""

from PySide6.QtGui import QKeySequence

from pine_desktop.ui.actions import CHARACTER_KEYS, MENUS, SAVE_NOW

SHORTCUTS = "Keyboard"

_EVERYWHERE = """
Tab and Shift+Tab move between controls. Space or Enter presses a button, the arrow keys change a choice or a
number, and Esc closes what is open. Any key lands dice that are in the air.
"""

_IN_PLACES = """
### In particular places

| Where | Keys | What they do |
|---|---|---|
| The writing box | Enter, Shift+Enter | Add the text; start a new line |
| | ?, then Up or Down | Ask the oracle, and set the odds |
| | / | Open the menu of rolls, tables and clocks |
| | Up, when it is empty | Go into the journal |
| The journal | Up, Down, Home, End | Move between entries |
| | Enter, Delete, Space | Edit the entry; delete it; open its menu |
| The list of tables | Enter, Delete | Roll the table; delete it |
| | Ctrl+V | Import the table you have copied |
| A table’s rows | Enter, or just type | Edit the roll or the result |
| | Insert, Delete | Add a row; remove the chosen rows |
| An import’s list of tables | Space | Take the table, or leave it out |
"""


def shortcuts_markdown() -> str:
    actions = [action for menu in MENUS.values() for action in menu if action and action.keys]
    rows = [
        (QKeySequence(action.keys[0]).toString(QKeySequence.SequenceFormat.NativeText), action.text)
        for action in (*actions, SAVE_NOW)
    ]
    rows.append((f"{CHARACTER_KEYS[0].keys[0]} to {CHARACTER_KEYS[-1].keys[0]}", "Choose who rolls"))
    table = "".join(f"| {keys} | {text.replace('&', '').rstrip('…')} |\n" for keys, text in rows)
    return f"\n\n## {SHORTCUTS}\n{_EVERYWHERE}\n| Keys | What they do |\n|---|---|\n{table}{_IN_PLACES}"
