"""The notebook and the journal as a folder of Markdown that Obsidian opens as a vault."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, count, groupby, pairwise
from pathlib import Path

from pine_desktop.exporting import markdown
from pine_desktop.exporting.edition import Edition, Selection, has_secrets
from pine_desktop.exporting.items import Figure, Heading, Item, PageItem, Paragraph, page_items
from pine_desktop.exporting.picture_files import PictureFiles
from pine_desktop.exporting.vault_folder import OUR_OPENING, VaultFolder
from pine_desktop.exporting.writing import refusing_failure
from pine_desktop.importing.notes.folders import name_key
from pine_desktop.journal.emphasis import Run
from pine_desktop.journal.names import name_index
from pine_desktop.play.public_view import outgoing
from pine_desktop.rules.story.cast import Subject
from pine_desktop.storage.document import Document
from pine_desktop.storage.file_names import file_name_for
from pine_desktop.translation import _

_FOLDERS = {
    "person": _("People"),
    "place": _("Places"),
    "clue": _("Clues"),
    "note": _("Notes"),
    "character": _("Characters"),
    "nemesis": _("Nemeses"),
}
_PICTURES = _("Pictures")
_BREAKS_A_LINK = re.compile(r"[#^\[\]]|%(?=%)")
_NO_LINKS_WORDS = re.compile(r"[\[\]|\\*_`<>~$\ufdd0]|%%|==")
_IN_AN_ADDRESS = re.compile(r"(?:://|www\.)\S*\Z")
# What Obsidian would take for a link, a callout or a comment. Plain Markdown leaves these alone.
_OBSIDIANS_SIGNS = re.compile(r"[\[\\\ufdd0]|%(?=%)|(?<=%)%|!\Z")
_STAND_IN = re.compile("\ufdd0(\\d+)\ufdd1")


class Vault:
    """Makes the files. It has nothing secret unless asked. No file gets one of the `taken` names."""

    def __init__(self, document: Document, *, with_secrets: bool, taken: Iterable[str] = ()) -> None:
        self._edition = Edition(document, Selection(with_secrets=with_secrets))
        self._document = outgoing(document, with_secrets=with_secrets)
        self._state, self._names = self._document.state, name_index(self._document.state)
        self._members = {each.subject: each for each in self._state.cast}
        self._taken = set(taken)
        self._numbers: dict[str, Iterator[int]] = {}
        self._stems = {subject: self._new_stem(each.name) for subject, each in self._names.named.items()}
        self._pictures = PictureFiles(f"../{_PICTURES}")
        self._linked: set[Subject] = set()
        self._finished: list[str] = []  # Markdown of our own, which the escaping must not see

    def _new_stem(self, title: str) -> str:
        stem = plain = file_name_for(_BREAKS_A_LINK.sub(" ", title))
        while name_key(stem) in self._taken:
            stem = f"{plain} {next(self._numbers.setdefault(name_key(plain), count(2)))}"
        self._taken.add(name_key(stem))
        return stem

    def _stand_in(self, finished: str) -> str:
        self._finished.append(finished)
        return f"\ufdd0{len(self._finished) - 1}\ufdd1"

    def _restored(self, text: str) -> str:
        """Only for text that has been through `_escaped`, so that every stand-in is ours."""
        return _STAND_IN.sub(lambda found: self._finished[int(found[1])], text)

    def _escaped(self, text: str) -> str:
        return _OBSIDIANS_SIGNS.sub(lambda sign: self._stand_in("\\" * sign[0].isascii() + sign[0]), text)

    def _with_links(self, run: Run, page: Subject | None) -> Run:
        parts, place, text = [], 0, run.text
        for start, end, subject in self._names.find(text):
            words, stem = text[start:end], self._stems[subject]
            is_address = _IN_AN_ADDRESS.search(text, max(0, start - 200), start)
            if subject != page and not is_address and not _NO_LINKS_WORDS.search(words):
                link = f"[[{stem}]]" if words == stem and "." not in stem else f"[[{stem}|{words}]]"
                parts += [self._escaped(text[place:start]), self._stand_in(link)]
                place = end
                self._linked.add(subject)
        return run._replace(text="".join(parts) + self._escaped(text[place:]))

    def _block(self, item: PageItem, previous: Item | None, page: Subject | None) -> str:
        if isinstance(item, Figure):
            text = markdown.picture(item._replace(caption=self._escaped(item.caption)), self._pictures)
        else:
            lines = [[self._with_links(run, page) for run in line] for line in item.lines]
            text = markdown.paragraph(item._replace(lines=lines), previous, level=1)
        return self._restored(text)

    def _properties(self, subject: Subject) -> dict[str, object]:
        state, named, others = self._state, self._names.named[subject], self._names.other_names(subject)
        member = self._members.get(subject)
        properties = {
            "title": named.name != self._stems[subject] and named.name,
            "concept": subject.kind == "character" and state.character(subject.id).concept,
            "motive": subject.kind == "nemesis" and state.game.nemesis(subject.id).motive,
            "secret": self._edition.selection.with_secrets
            and (member.is_secret if member else state.is_secret(subject)),
            "retired": member and member.is_retired,
        }
        aliases = {"aliases": others} if others or named.other_names is not None else {}
        return {**aliases, **{key: value for key, value in properties.items() if value}}

    def _page(self, subject: Subject) -> tuple[str, bytes]:
        kind = self._members[subject].kind if subject in self._members else subject.kind
        parts = [_front_matter(kind, self._properties(subject))]
        for is_secret, blocks in groupby(self._document.notebook[subject], lambda block: block.is_secret):
            items = page_items(blocks, self._document.pictures)
            before: list[Item | None] = [None, *items]
            text = "".join(self._block(*pair, subject) for pair in zip(items, before, strict=False))
            if is_secret and text:
                text = "\n> [!secret]\n" + "".join(
                    f">{' ' * bool(line)}{line}\n" for line in text.split("\n")[:-1]
                )
            parts.append(text)
        return f"{_FOLDERS[kind]}/{self._stems[subject]}.md", "".join(parts).encode()

    def _journal(self, files: dict[str, bytes]) -> Iterator[None]:
        stories: list[tuple[str, list[str]]] = []
        for previous, item in pairwise(chain([None], self._edition.items())):
            is_story = isinstance(item, Heading) and item.kind == "story"
            if isinstance(item, Heading) and is_story:
                stories.append(
                    (f"{item.label} – {item.title}" if item.label and item.title else item.text, [])
                )
            elif not stories:
                has_stories = any(each.kind == "story" for each in self._edition.headings)
                stories.append((_("Prologue") if has_stories else _("Journal"), []))
            if isinstance(item, Paragraph | Figure):
                stories[-1][1].append(self._block(item, previous, None))
            elif item and not is_story:
                stories[-1][1].extend(markdown.body([item], self._pictures))
            yield
        for title, parts in stories:
            files[f"{_('Journal')}/{self._new_stem(title)}.md"] = "".join(
                [_front_matter("journal", {}), *parts]
            ).encode()

    def make(self, files: dict[str, bytes]) -> Iterator[float]:
        """Fills in each file's bytes by its path, and yields how far it has got, from 0 to 1."""
        for _unused in self._journal(files):
            yield self._edition.progress() / 2
        # A game has many nemeses, so those with a blank page are written only if something links to them.
        blank = {each for each in self._stems if each.kind == "nemesis" and not self._document.notebook[each]}
        for done, subject in enumerate(each for each in self._stems if each not in blank):
            files.update([self._page(subject)])
            yield (1 + done / len(self._stems)) / 2
        files.update(map(self._page, sorted(blank & self._linked)))
        files.update((f"{_PICTURES}/{name}", each.data) for name, each in self._pictures.figures.items())


def _front_matter(kind: str, properties: dict[str, object]) -> str:
    """JSON is YAML too, once the signs that YAML forbids or takes for a line's end are escaped."""
    lines = "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in properties.items())
    lines = re.sub("[\x7f-\x9f\u2028\u2029\ufffe\uffff]", lambda sign: f"\\u{ord(sign[0]):04x}", lines)
    return f"{OUR_OPENING}{kind}\n{lines}---\n"


def vault_steps(path: Path, document: Document, edited: list[str], *, with_secrets: bool) -> Iterator[float]:
    """The folder is touched only after the last step. Files that are left alone are added to `edited`."""
    files: dict[str, bytes] = {}
    with refusing_failure(path):
        folder = VaultFolder(path, document.state.display_name)
        yield from Vault(document, with_secrets=with_secrets, taken=folder.taken_names).make(files)
        is_secret = has_secrets(document, Selection(with_notebook=True))
        edited += folder.write(files, has_secrets=with_secrets, hides_secrets=is_secret)
