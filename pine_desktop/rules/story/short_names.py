"""What people are called for short."""

import re
from itertools import takewhile

from pine_desktop.rules.story.cast import without_article

TITLES = frozenset(
    re.findall(
        r"\w+",
        "admiral agent auditor aunt auntie big brother captain chef colonel constable count countess cousin "
        "dame deputy doctor dr duchess duke emperor empress father general gran granny grandpa great honest "
        "inspector judge king lady little lord madame major mayor miss mister mother mr mrs ms mx nurse "
        "officer old prince princess professor queen reverend saint sergeant sir sister st uncle young",
    )
)


def short_names(name: str) -> tuple[str, ...]:
    """What a person would be called for short: "Ida" for Ida Pruitt, and "Thistle" for Miss Thistle."""
    words = name.split()
    if not 2 <= len(words) <= 4 or without_article(name) != name or any(word[0].islower() for word in words):
        return ()
    rest = words[len(list(takewhile(lambda word: word.lower().rstrip(".") in TITLES, words))) :]
    if not rest or not rest[0][0].isalpha() or len(rest[0].rstrip(".")) < 2:
        return ()
    if len(rest) < len(words) and len(rest) > 1:
        return rest[0], " ".join(rest), f"{words[0]} {rest[-1]}"
    return (rest[0],)
