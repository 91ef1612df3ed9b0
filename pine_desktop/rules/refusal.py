"""How every layer says no."""


class Refusal(Exception):
    """Something that cannot be done. The message is one sentence or two, for the player."""
