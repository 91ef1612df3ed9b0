"""All that a campaign file holds."""

from dataclasses import dataclass, field

from pine_desktop.journal.journal import Journal
from pine_desktop.rules.state import State


@dataclass(frozen=True)
class Document:
    state: State
    journal: Journal = field(default_factory=Journal)
