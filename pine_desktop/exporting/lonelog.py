"""An edition in Lonelog, Roberto Bisceglie’s notation for solo logs: Markdown, with the play in fences."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from pine_desktop.exporting import markdown
from pine_desktop.exporting.cast_list import CAST_TITLE
from pine_desktop.exporting.edition import Edition, Paragraph, one_line, paragraphs_of
from pine_desktop.exporting.lonelog_lines import cast_tag, character_tag, notation
from pine_desktop.journal.emphasis import Run
from pine_desktop.rules.entries import ProseEntry, SceneEntry, SessionEntry

_NOT_IN_YAML = re.compile("[\x7f-\x9f\ufffe\uffff]")

# A heading, a paragraph, or an entry's lines of notation.
_Part = str | Paragraph | list[str]


def _front_matter(edition: Edition) -> str:
    state = edition.state
    fields = {
        "title": edition.full_title,
        "ruleset": f"{state.game.title} (Pine)" if state.game.title.strip() else "Pine",
        "pcs": ", ".join(who.display_name for who in state.party),
    }
    # A JSON string is also a YAML string.
    lines = (f"{key}: {json.dumps(one_line(text), ensure_ascii=False)}\n" for key, text in fields.items())
    return f"---\n{_NOT_IN_YAML.sub('', ''.join(lines))}---\n\n"


def _italic(title: str) -> str:
    return markdown.inline([Run(one_line(title), italic=True)])


def _parts(edition: Edition) -> Iterator[_Part]:
    for _, entry in edition.entries():
        if isinstance(entry, SessionEntry):
            yield f"\n## Session {entry.number}\n{_italic(entry.title)}".rstrip() + "\n"
        elif isinstance(entry, SceneEntry):
            yield f"\n### S{entry.number} {_italic(entry.title)}".rstrip() + "\n"
        elif isinstance(entry, ProseEntry):
            yield from paragraphs_of(entry)
        newcomers = (cast_tag(member) for member in edition.cast.note_names(entry) if member.kind != "clue")
        yield [*notation(entry, edition.state.game), *newcomers]
    if edition.has_cast:
        yield "\n" + markdown.heading(2, CAST_TITLE)
        yield [character_tag(who, edition.state.game) for who in edition.cast.party]
        for members in edition.cast.groups().values():
            yield [cast_tag(member, edition.cast.notes(member)) for member in members]


def lonelog(edition: Edition) -> Iterator[str]:
    yield _front_matter(edition) + markdown.heading(1, edition.full_title)
    for is_notation, parts in groupby(filter(None, _parts(edition)), lambda part: isinstance(part, list)):
        previous = None
        yield "\n```lonelog" if is_notation else ""
        for part in parts:
            if isinstance(part, list):
                yield "".join(f"\n{line}" for line in part) + "\n"
            else:
                yield part if isinstance(part, str) else markdown.paragraph(part, previous)
            previous = part
        yield "```\n" if is_notation else ""
