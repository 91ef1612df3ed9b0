"""A loose end of the story."""

from pine_desktop.rules.values import Count, Line, Value


class Thread(Value):
    id: Count
    text: Line
    is_closed: bool = False
    is_secret: bool = False
