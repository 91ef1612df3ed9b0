"""What all entries have."""

from pine_desktop.rules.values import Count, Value


class BaseEntry(Value):
    id: Count = 0  # given when the entry is recorded; a later entry has a higher one, wherever it stands
