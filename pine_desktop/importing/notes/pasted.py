"""Markdown from the clipboard."""

from pine_desktop.importing.notes.blocks import if_markdown, with_scenes
from pine_desktop.journal.emphasis import Run, runs_of, with_runs
from pine_desktop.rules.entries import Entry, ProseEntry
from pine_desktop.rules.refusal import Refusal


def pasted_markdown(text: str, *, has_scenes: bool) -> list[Entry]:
    """Empty unless the text is plainly Markdown. A phrase keeps the spaces around it."""
    try:
        blocks = if_markdown(text) or []
    except Refusal:  # it is still good as plain text
        return []
    if blocks and isinstance(first := blocks[0], ProseEntry) and first.style == "plain" and text[0] == " ":
        blocks[0] = with_runs(first, (Run(" "), *runs_of(first)))
    if blocks and isinstance(last := blocks[-1], ProseEntry) and last.style == "plain" and text[-1] == " ":
        blocks[-1] = with_runs(last, (*runs_of(last), Run(" ")))
    if blocks and text[-1] in "\r\n":
        blocks.append(ProseEntry())
    return with_scenes(blocks) if has_scenes else [*blocks]
