"""Between plain text and a page's blocks."""

from collections.abc import Iterable, Iterator

from pine_desktop.rules.entries import Entry, PictureEntry, ProseEntry


def paragraphs_from(text: str) -> list[ProseEntry]:
    """One for each line, with every character as it was."""
    return [ProseEntry(id=n, text=line) for n, line in enumerate(text.split("\n") if text else (), 1)]


def with_list_marks(entries: Iterable[Entry]) -> Iterator[tuple[str, Entry]]:
    """Each entry after its bullet or its number, if it is in a list."""
    number = 0
    for entry in entries:
        style = entry.style if isinstance(entry, ProseEntry) else None
        number = number + 1 if style == "number" else 0
        yield f"{number}. " if number else "• " if style == "bullet" else "", entry


def plain_text(entries: Iterable[Entry]) -> str:
    """A line for each paragraph and each picture's caption."""
    return "\n".join(
        mark + (entry.text if isinstance(entry, ProseEntry) else entry.caption)
        for mark, entry in with_list_marks(entries)
        if isinstance(entry, ProseEntry | PictureEntry)
    )
