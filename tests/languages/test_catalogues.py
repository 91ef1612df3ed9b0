import ast
import importlib.util
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import pine_desktop
from pine_desktop.translation import CATALOGUES, PSEUDO_LANGUAGE

ROOT = Path(pine_desktop.__file__).parents[1]
LANGUAGES = sorted(path.stem for path in CATALOGUES.glob("*.po"))
SOURCES = sorted(ROOT.glob("pine_desktop/**/*.py"))

_spec = importlib.util.spec_from_file_location("catalogues", ROOT / "packaging" / "catalogues.py")
catalogues = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(catalogues)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(re.findall(r"\{[^{}]*\}|[{}]", text))


def messages(language):
    return list(catalogues.read(CATALOGUES / f"{language}.po"))[1:]


def faults(message):
    """A singular may spell out its {count}."""
    wanted = set().union(*map(placeholders, forms(message.id)))
    if not catalogues.is_finished(message):
        yield "missing or fuzzy"
        return
    for place, text in enumerate(forms(message.string)):
        optional = {"{count}"} if message.pluralizable and place == 0 else set()
        if not wanted - optional <= placeholders(text) <= wanted:
            yield "other placeholders"
        if "&" in text and "&" not in forms(message.id)[0]:
            yield "a mnemonic that the English lacks"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_has_exactly_the_sources_messages(language):
    """If not, run packaging/catalogues.py."""
    in_source = {(each.context, each.id) for each in list(catalogues.extract())[1:]}
    assert {(each.context, each.id) for each in messages(language)} == in_source
    assert not catalogues.read(CATALOGUES / f"{language}.po").obsolete


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_translated_with_its_placeholders(language):
    assert [(each.id, fault) for each in messages(language) for fault in faults(each)] == []


def wrong_calls(path):
    for marked in catalogues.marked_in(path):
        given = {f"{{{keyword.arg}}}" for keyword in marked.call.keywords}
        wanted = set().union(*map(placeholders, forms(marked.english)))
        is_plural = isinstance(marked.english, tuple)
        if (
            "{None}" not in given
            and (given or is_plural)
            and given != wanted - ({"{count}"} if is_plural else set())
        ):
            yield f"{marked.file}:{marked.call.lineno}: the values are not the placeholders"
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    if any(isinstance(node, ast.alias) and node.name == "_" for node in nodes):
        for node in nodes:
            is_stored = isinstance(node, ast.Name) and node.id == "_" and isinstance(node.ctx, ast.Store)
            if is_stored or (isinstance(node, ast.arg) and node.arg == "_"):
                yield f"{path}:{node.lineno}: a variable hides _()"


def test_every_call_fills_its_placeholders():
    assert [fault for path in SOURCES for fault in wrong_calls(path)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_help_has_the_same_headings_and_keys(language):
    def outline(path):
        text = path.read_text(encoding="utf-8")
        return re.findall("^#+", text, re.MULTILINE), sorted(re.findall("`.+?`", text))

    for english in CATALOGUES.with_name("help").glob("*.md"):
        if len(english.suffixes) == 1:
            assert outline(english.with_suffix(f".{language}.md")) == outline(english)


@pytest.mark.parametrize("language", [PSEUDO_LANGUAGE, *LANGUAGES])
def test_nothing_is_untranslated_or_clipped_and_no_menu_repeats_a_mnemonic(language):
    environment = os.environ | {pine_desktop.LANGUAGE_VARIABLE: language, "PYTHONUTF8": "1"}
    command = [sys.executable, "-m", "tests.languages.walk"]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr
    assert (done.returncode, done.stdout) == (0, "")
