"""Updates the .po files from the source: python packaging/catalogues.py [NEW_LANGUAGE]"""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parents[1] / "pine_desktop"
CATALOGUES = SOURCE / "resources" / "languages"

_LITERALS = {"_": 1, "stored": 1, "pgettext": 2, "ngettext": 2}  # how many each takes
_HEADER = """\
"Language: {language}\\n"
"Language-Team: {team}\\n"
"Plural-Forms: {plurals}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"""


class Marked(NamedTuple):
    context: str | None
    english: str | tuple[str, str]
    file: str
    call: ast.Call


def marked_in(path: Path) -> Iterator[Marked]:
    file = path.relative_to(SOURCE).as_posix()
    for call in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in _LITERALS:
            texts = [each.value for each in call.args[: _LITERALS[name]] if isinstance(each, ast.Constant)]
            if len(texts) < _LITERALS[name]:
                if file != "translation.py":
                    raise ValueError(f"{file}:{call.lineno}: {name}() takes only plain literals")
            elif name == "ngettext":
                yield Marked(None, (texts[0], texts[1]), file, call)
            else:
                context = {"pgettext": texts[0], "stored": "stored in files"}.get(name)
                yield Marked(context, texts[-1], file, call)


def extract() -> Catalog:
    """Places have no line numbers, so that a catalogue changes only when its words do."""
    template = Catalog()
    for path in sorted(SOURCE.rglob("*.py"), key=Path.as_posix):
        for marked in sorted(marked_in(path), key=lambda each: (each.call.lineno, each.call.col_offset)):
            template.add(marked.english, locations=[(marked.file, None)], context=marked.context)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    """With a header that has no dates, which would change at every run."""
    for message in catalogue:
        message.flags &= {"fuzzy"}
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, ignore_obsolete=True)
    header = _HEADER.format(language=path.stem, team=catalogue.language_team, plurals=catalogue.plural_forms)
    text = f'{catalogue.header_comment}\nmsgid ""\nmsgstr ""\n{header}\n{body.getvalue().decode().strip()}\n'
    path.write_text(text, encoding="utf-8", newline="\n")


def is_finished(message: Message) -> bool:
    return not message.fuzzy and all(message.string if message.pluralizable else [message.string])


def main(new_languages: list[str]) -> None:
    catalogues = {path: read(path) for path in CATALOGUES.glob("*.po")}
    for language in new_languages:
        name = Locale.parse(language).get_display_name().capitalize()
        new = Catalog(language, header_comment=f"# Pine Desktop: {name}", language_team=name)
        catalogues.setdefault(CATALOGUES / f"{language}.po", new)
    template = extract()
    for path, catalogue in sorted(catalogues.items()):
        catalogue.update(template)
        write(path, catalogue)
        waiting = sum(1 for each in catalogue if each.id and not is_finished(each))
        print(f"{path.name}: {len(catalogue)} messages, {waiting} to translate or review")


if __name__ == "__main__":
    main(sys.argv[1:])
