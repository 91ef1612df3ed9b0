"""Markdown files, or a folder of them such as an Obsidian vault, as pages for the notebook."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from pine_desktop.importing.notes.blocks import Block, MarkdownReader
from pine_desktop.importing.notes.files import Pictures, TooManyPictures, read_text
from pine_desktop.importing.notes.folders import files_under, name_key, vault_around
from pine_desktop.importing.notes.front_matter import listed_values, split_front_matter
from pine_desktop.journal.emphasis import Run
from pine_desktop.moves.text.imports import ImportedPage
from pine_desktop.moves.text.page_edits import paragraph
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.story.cast import PageKind
from pine_desktop.rules.story.short_names import short_names
from pine_desktop.rules.values import LINE_LIMIT, storable
from pine_desktop.text import folded
from pine_desktop.translation import _, number, pgettext

MOST_PAGES = 5_000
_MOST_BYTES = 20_000_000
_SUFFIXES = (".md", ".markdown")

# What a property, a tag or a folder may call each kind.
_KIND_WORDS: dict[PageKind, str] = {
    "person": "person persons people npc npcs pc pcs character characters cast nemesis nemeses",
    "place": "place places location locations",
    "clue": "clue clues",
    "note": "note notes",
}
_TRANSLATED_KIND_WORDS: dict[PageKind, str] = {
    "person": pgettext("folders and tags", "person people npc character characters nemeses"),
    "place": pgettext("folders and tags", "place places"),
    "clue": pgettext("folders and tags", "clue clues"),
    "note": pgettext("folders and tags", "note notes"),
}
_KINDS = {
    word: kind
    for kind, words in (*_TRANSLATED_KIND_WORDS.items(), *_KIND_WORDS.items())
    for word in folded(words).split()
}
_READ_PROPERTIES = ("pine", "title", "aliases", "alias", "secret", "retired", "cssclass", "cssclasses")
_SHEETS_PROPERTIES = ("concept", "motive")  # we export them, though they are not on the page
_PRONOUNS = re.compile(r"(?:I|He|She|It|We|They|You|Hi[ms]|Her|Them|Their|T?here|This|That)\Z", re.IGNORECASE)
_FIRST_HEADING = re.compile(r"\s*# (.*)")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")


class Found(NamedTuple):
    path: Path
    page: ImportedPage | None  # None if the file is left out
    problems: Sequence[str] = ()
    links: Sequence[tuple[str, str]] = ()  # each file linked to, and the link's words


def files_to_read(chosen: Sequence[Path]) -> dict[Path, Path]:
    """Each file, with the top of its vault. Raises Refusal, before reading any, if there are too many."""
    files: dict[Path, Path] = {}
    for path in chosen:
        if path.is_dir():
            inside = (each for each in files_under(path) if each.suffix.lower() in _SUFFIXES)
            files |= dict.fromkeys(inside, vault_around(path))
        elif path.suffix.lower() in (*_SUFFIXES, ".txt"):
            files[path] = vault_around(path.parent)
    if not files:
        raise Refusal(_("There are no Markdown files there. Their names end in .md."))
    if len(files) > MOST_PAGES:
        raise Refusal(
            _(
                "That is {count} files, and the limit is {limit} at a time.",
                count=number(len(files)),
                limit=number(MOST_PAGES),
            )
        )
    if sum(each.stat().st_size for each in files if each.is_file()) > _MOST_BYTES:
        raise Refusal(_("Those files hold over 20 MB of text, which is the limit at a time."))
    return files


def _name(text: str) -> str:
    return storable(text).strip()[:LINE_LIMIT]


def _kind(path: Path, top: Path, properties: dict[str, list[str]]) -> PageKind:
    told = (value for key in ("pine", "kind", "type", "tags", "tag") for value in properties.get(key, ()))
    folders = reversed(path.relative_to(top.parent).parts[:-1])
    words = (word for text in (*told, *folders) for word in re.findall(r"[a-z]+", folded(text)))
    return next(filter(None, map(_KINDS.get, words)), "note")


def _other_properties(properties: dict[str, list[str]], ignored: Sequence[str]) -> Iterator[Block]:
    """A page has no fields, so they become its first lines."""
    for key, values in properties.items():
        only_gives_kind = key.lower() in ("kind", "type") and folded("".join(values)) in _KINDS
        if values and key.lower() not in (*_READ_PROPERTIES, *ignored) and not only_gives_kind:
            text = _LINK.sub(r"\1", ", ".join(values))
            yield paragraph(Run(storable(f"{key}:"), bold=True), Run(storable(f" {text}")))


def _read(path: Path, top: Path, pictures: Pictures) -> Found:
    written, text = split_front_matter(read_text(path))
    properties = {key.lower(): values for key, values in written.items()}
    ours = "".join(properties.get("pine", ()))
    if ours == "journal":
        raise Refusal(_("It is a journal, which File > Import a journal brings in."))
    problems: list[str] = []
    reader = MarkdownReader(pictures.finder(path, top, problems), is_ours=bool(ours))
    title = (
        _name(" ".join(properties.get("title", ()))) or _name(normalize("NFC", path.stem)) or _("Untitled")
    )
    heading = None if ours else _FIRST_HEADING.match(text)
    blocks = reader.read(
        text[heading.end() :] if heading and name_key(heading[1].strip()) == name_key(title) else text
    )
    aliases = properties.get("aliases", properties.get("alias"))
    if aliases and not ours:
        aliases = listed_values(aliases[0]) if len(aliases) == 1 else aliases
    is_secret, is_retired = (
        "".join(properties.get(key, ())).lower() in ("true", "yes") for key in ("secret", "retired")
    )
    page = ImportedPage(
        title,
        _kind(path, top, properties),
        (*_other_properties(written, _SHEETS_PROPERTIES if ours else ()), *blocks),
        tuple(filter(None, map(_name, aliases or ()))) if aliases or (ours and aliases is not None) else None,
        is_secret,
        is_retired,
        "character" if ours == "character" else "nemesis" if ours == "nemesis" else None,
    )
    return Found(path, page, list(dict.fromkeys(problems)), () if ours else reader.links)


def read_page(path: Path, top: Path, pictures: Pictures) -> Found:
    """A file that cannot be read is left out, with the reason."""
    try:
        return _read(path, top, pictures)
    except TooManyPictures:
        raise
    except Refusal as refusal:
        return Found(path, None, [str(refusal)])


def with_linked_names(found: Sequence[Found]) -> list[Found]:
    """A name by which links know a page becomes one of its other names, so that it stays marked."""
    called: dict[str, dict[str, None]] = {}
    for target, words in (link for each in found for link in each.links):
        is_name = words != words.lower() and len(words.split()) <= 5 and not _PRONOUNS.match(words)
        if is_name or name_key(words) == name_key(target):
            called.setdefault(name_key(target), {})[_name(words)] = None
    linked = []
    for each in found:
        if page := each.page:
            names = [
                name
                for name in called.get(name_key(each.path.stem), ())
                if name_key(name) != name_key(page.title)
            ]
            if names:
                suggested = short_names(page.title) if page.kind == "person" else ()
                page = page._replace(
                    other_names=tuple(dict.fromkeys((*(page.other_names or suggested), *names)))
                )
        linked.append(each._replace(page=page))
    return linked
