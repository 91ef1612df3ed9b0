"""The notebook: an immutable page for each subject, kept as the file's bytes until it is looked at."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from pine_desktop.journal.journal import Journal
from pine_desktop.rules.story.cast import Subject

BETWEEN_BLOCKS = b",\t"  # JSON escapes a tab within a text, so a page's line can be split at these
BLANK = Journal()

_PICTURE_KEY = re.compile(rb'"picture":"([0-9a-f]+)"')


class Page:
    """Made from either its text or its bytes. The other is worked out when first wanted."""

    def __init__(self, content: Journal | bytes) -> None:
        self._content = content
        self.size = (
            len(content) if isinstance(content, bytes) else content.size + len(BETWEEN_BLOCKS) * len(content)
        )

    @cached_property
    def text(self) -> Journal:
        content = self._content
        return Journal.of_lines(content.split(BETWEEN_BLOCKS)) if isinstance(content, bytes) else content

    @property
    def data(self) -> bytes:
        content = self._content
        return content if isinstance(content, bytes) else BETWEEN_BLOCKS.join(content.lines())

    @cached_property
    def picture_keys(self) -> list[str]:
        return [key.decode() for key in _PICTURE_KEY.findall(self.data)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Page) and (self is other or self.data == other.data)


class Notebook:
    """A subject with nothing written has no page in it, and reads as blank."""

    def __init__(self, pages: dict[Subject, Page] | None = None, size: int | None = None) -> None:
        self.pages: Mapping[Subject, Page] = pages or {}
        self.size = sum(page.size for page in self.pages.values()) if size is None else size

    @classmethod
    def of(cls, texts: Mapping[Subject, Journal]) -> "Notebook":
        return cls().with_texts(texts)

    def __getitem__(self, subject: Subject) -> Journal:
        return page.text if (page := self.pages.get(subject)) else BLANK

    def __iter__(self) -> Iterator[Subject]:
        return iter(self.pages)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Notebook) and self.pages == other.pages

    def with_texts(self, texts: Mapping[Subject, Journal]) -> "Notebook":
        changed = {subject: text for subject, text in texts.items() if text is not self[subject]}
        return self.with_pages({subject: Page(text) if text else None for subject, text in changed.items()})

    def with_pages(self, changed: Mapping[Subject, Page | None]) -> "Notebook":
        """None takes a page out."""
        if all(self.pages.get(subject) is page for subject, page in changed.items()):
            return self
        pages, size = dict(self.pages), self.size
        for subject, page in changed.items():
            if old := pages.pop(subject, None):
                size -= old.size
            if page:
                pages[subject] = page
                size += page.size
        return Notebook(pages, size)
