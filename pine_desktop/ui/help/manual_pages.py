"""The manual's Markdown files, which are also read in the repository. `README.md` lists them in order."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pine_desktop.storage.builtin import resource
from pine_desktop.text import folded

FOLDER = resource("manual")
FIRST_PAGE = "README.md"


class Section(NamedTuple):
    page: str  # the file's name
    heading: str
    text: str

    @property
    def link(self) -> str:
        return f"{self.page}#{anchor(self.heading)}"


def anchor(heading: str) -> str:
    """What follows the # in a link to the heading, as GitHub spells it."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def read_page(page: str) -> str:
    return (FOLDER / page).read_text(encoding="utf-8")


def page_titles() -> dict[str, str]:
    pages = [FIRST_PAGE, *re.findall(r"\]\(([\w-]+\.md)\)", read_page(FIRST_PAGE))]
    return {page: next(_sections(page)).heading for page in pages}


def _sections(page: str) -> Iterator[Section]:
    parts = re.split(r"^#+ (.+)$", read_page(page), flags=re.MULTILINE)
    for heading, text in zip(parts[1::2], parts[2::2], strict=True):
        yield Section(page, heading, re.sub(r"\]\(.*?\)", "", text))


def sections_with(terms: list[str]) -> list[Section]:
    """Those that hold every folded term, with any whose heading holds them first."""

    def holds(text: str) -> bool:
        return all(term in folded(text) for term in terms)

    sections = (section for page in page_titles() for section in _sections(page))
    found = [section for section in sections if holds(section.heading + section.text)]
    return sorted(found, key=lambda section: not holds(section.heading))
