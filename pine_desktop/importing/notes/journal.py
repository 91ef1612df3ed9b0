"""A journal that was begun elsewhere, in a Markdown or text file."""

import re
from pathlib import Path

from pine_desktop.importing.notes.blocks import MarkdownReader, if_markdown, plain_paragraphs, with_scenes
from pine_desktop.importing.notes.files import Pictures, read_text
from pine_desktop.importing.notes.folders import vault_around
from pine_desktop.importing.notes.front_matter import split_front_matter
from pine_desktop.rules.entries import Entry, SceneEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.translation import _

_SCENE_NUMBER = re.compile(r"\AScene \d+(?: ?[·:.–—-] |\Z)", re.IGNORECASE)  # the journal gives its own


def read_journal(path: Path, pictures: Pictures, problems: list[str]) -> list[Entry]:
    """Raises Refusal. Pictures that cannot be had are noted in `problems`."""
    text = split_front_matter(read_text(path))[1]
    find = pictures.finder(path, vault_around(path.parent), problems)
    if path.suffix.lower() == ".txt":
        blocks = if_markdown(text, find) or list(plain_paragraphs(text))
    else:
        blocks = MarkdownReader(find).read(text)
    if not blocks:
        raise Refusal(_("Nothing is written in it."))
    return [
        each.replace(title=_SCENE_NUMBER.sub("", each.title)) if isinstance(each, SceneEntry) else each
        for each in with_scenes(blocks)
    ]
