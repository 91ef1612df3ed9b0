"""What all entries have, and the traits by which code treats one kind unlike another."""

from typing import ClassVar

from pine_desktop.rules.values import Count, Value


class BaseEntry(Value):
    written_fields: ClassVar[tuple[str, ...]] = ()  # the player's own words, which a rename follows
    has_effects: ClassVar[bool] = False  # on sheets or clocks, which stay when the entry is deleted
    is_guides_secret: ClassVar[bool] = False  # made in the Guide's seat, it is secret until shown

    id: Count = 0  # given when the entry is recorded; a later entry has a higher one, wherever it stands
    is_secret: bool = False


class StoryEntry(BaseEntry):
    """Part of the story as it reads without its dice."""


class HeadingEntry(StoryEntry):
    """Opens a session, a story or a scene."""


class CardEntry(BaseEntry):
    """Records something that happened in play."""

    stands_out: ClassVar[bool] = False  # even with no good or bad news, unlike bookkeeping
    is_prompt: ClassVar[bool] = False  # its headline is an idea to write from, and follows its label
