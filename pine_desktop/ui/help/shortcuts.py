"""The list of shortcuts, made from the table of actions."""

from collections.abc import Iterable

from pine_desktop.ui.controller.action import Action
from pine_desktop.ui.widgets.standard_keys import handiest_first
from pine_desktop.ui.widgets.text import key_text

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


def _title(action: Action) -> str:
    return action.detail() if action.detail and not action.text else action.text


def shortcuts_markdown(actions: Iterable[Action]) -> str:
    rows = [(key_text(handiest_first(action.keys)[0]), _title(action)) for action in actions if action.keys]
    rows.append(("1 to 9", "Choose who rolls"))
    table = "".join(f"| {keys} | {text.replace('&', '').rstrip('…')} |\n" for keys, text in rows)
    return f"\n\n## {SHORTCUTS}\n{_EVERYWHERE}\n| Keys | What they do |\n|---|---|\n{table}{_IN_PLACES}"
