"""An edition in Lonelog, Roberto Bisceglie’s notation for solo logs: Markdown, with the play in fences."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from pine_desktop.exporting import markdown
from pine_desktop.exporting.edition import Edition
from pine_desktop.exporting.items import Figure, ItemMaker, PageItem, Paragraph, one_line
from pine_desktop.exporting.lonelog_lines import StartingValues, cast_tag, character_tag, notation
from pine_desktop.exporting.picture_files import PictureFiles
from pine_desktop.journal.emphasis import Run
from pine_desktop.rules.entries import ProseEntry, SceneEntry, SessionEntry

_NOT_IN_YAML = re.compile("[\x7f-\x9f\ufffe\uffff]")

# A heading, something written, or an entry's lines of notation.
_Part = str | PageItem | list[str]


def _front_matter(edition: Edition) -> str:
    state = edition.state
    fields = {
        "title": edition.full_title,
        "ruleset": f"{state.game.title} (Pine)" if state.game.title.strip() else "Pine",
        "pcs": ", ".join(who.display_name for who in state.party),
    }
    given = {"author": edition.author, "description": edition.blurb}
    fields |= {key: text for key, text in given.items() if text}
    # A JSON string is also a YAML string.
    lines = (f"{key}: {json.dumps(one_line(text), ensure_ascii=False)}\n" for key, text in fields.items())
    return f"---\n{_NOT_IN_YAML.sub('', ''.join(lines))}---\n\n"


def _italic(title: str) -> str:
    return markdown.inline([Run(one_line(title), italic=True)])


def _parts(edition: Edition) -> Iterator[_Part]:
    state, maker, values = edition.state, ItemMaker(edition.pictures), StartingValues()
    for _, entry in edition.entries():
        written = maker.items_of(entry)
        if isinstance(entry, SessionEntry):
            yield f"\n## Session {entry.number}\n{_italic(entry.title)}".rstrip() + "\n"
        elif isinstance(entry, SceneEntry):
            yield f"\n### S{entry.number} {_italic(entry.title)}".rstrip() + "\n"
        elif not (isinstance(entry, ProseEntry) and entry.style == "aside"):
            yield from written
        newcomers = (cast_tag(m) for m in edition.appendix.note_names(entry) if m.kind in ("person", "place"))
        yield [*values.before(entry), *notation(entry, state.game), *newcomers]
    if edition.has_appendix and not edition.selection.with_notebook:
        yield "\n" + markdown.heading(2, edition.appendix.title)
        yield [character_tag(who, state.game) for who in state.party]
        for listings in edition.appendix.groups().values():
            members = (each for each in listings if each.subject.kind == "member")
            yield [cast_tag(state.cast_member(each.subject.id), _words(each.page)) for each in members]


def _words(page: list[PageItem]) -> str:
    return " ".join(item.caption if isinstance(item, Figure) else item.text for item in page)


def lonelog(edition: Edition, files: PictureFiles) -> Iterator[str]:
    yield _front_matter(edition) + markdown.heading(1, edition.full_title)
    yield markdown.picture(edition.cover, files) if edition.cover else ""
    for is_notation, parts in groupby(filter(None, _parts(edition)), lambda part: isinstance(part, list)):
        previous = None
        yield "\n```lonelog" if is_notation else ""
        for part in parts:
            if isinstance(part, list):
                yield "".join(f"\n{line}" for line in part) + "\n"
            elif isinstance(part, Paragraph):
                yield markdown.paragraph(part, previous)
            else:
                yield part if isinstance(part, str) else markdown.picture(part, files)
            previous = part if isinstance(part, Paragraph) else None
        yield "```\n" if is_notation else ""
    if edition.has_appendix and edition.selection.with_notebook:
        yield from markdown.appendix(edition, files)
