"""A campaign's language, as a BCP 47 tag such as "en" or "pt-BR", and its own words."""

from typing import Annotated

from pydantic import Field

ENGLISH = "en"
LONGEST_SPELT_WORD = 100
MOST_OWN_WORDS = 10_000

LanguageTag = Annotated[str, Field(pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,4}$")]
OwnWords = Annotated[
    tuple[Annotated[str, Field(min_length=1, max_length=LONGEST_SPELT_WORD)], ...],
    Field(max_length=MOST_OWN_WORDS),
]


def base_language(tag: str) -> str:
    """Without its script and country: "pt" for "pt-BR"."""
    return tag.partition("-")[0].lower()


def is_english(tag: str) -> bool:
    return base_language(tag) == ENGLISH
