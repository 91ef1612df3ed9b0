"""How much can be imported at once. Each limit is checked before the work that it protects."""

from typing import NamedTuple

from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.table import MOST_ROWS
from pine_desktop.rules.values import ROW_LIMIT
from pine_desktop.translation import _, number


class Limit(NamedTuple):
    most: int
    refusal: str
    stated: int = 0  # the figure to give the player, if not `most`

    def check(self, count: int) -> None:
        if count > self.most:
            raise Refusal(self.refusal.format(count=number(count), limit=number(self.stated or self.most)))


BYTES = Limit(20 << 20, _("That is larger than {limit} MB, the most that can be imported at once."), 20)
ROWS = Limit(MOST_ROWS, _("That has more than {limit} rows, the most a campaign holds. Import a part."))
LINES = Limit(3 * MOST_ROWS, _("That has {count} lines, and a campaign holds up to {limit} rows."), MOST_ROWS)
COLUMNS = Limit(100, _("That has {count} columns, and a table can have up to {limit}."))
TAGS = Limit(10 * MOST_ROWS, _("That page is too large to search. Copy the table and paste it instead."))
# An entry is measured with its markup, so it may be longer than a row.
ENTRY = Limit(5 * ROW_LIMIT, _("One entry has {count} characters, and a row holds up to {limit}."), ROW_LIMIT)
