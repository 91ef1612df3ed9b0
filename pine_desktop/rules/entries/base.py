"""What all entries have."""

from pine_desktop.rules.values import Value


class BaseEntry(Value):
    id: int = 0  # given when the entry is recorded; ids rise through the journal
