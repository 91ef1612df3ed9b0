"""The translated help keeps the shape of the English, so that neither falls behind unnoticed."""

import re

import pytest

from pine_desktop.storage.builtin import resource


def _read(name):
    return resource("help", name).read_text(encoding="utf-8")


def _shape(text):
    """Each line's kind, its number of cells and the keys that it names."""
    return [
        (re.match(r"#+ |- |\d\. |", line)[0], line.count("|"), re.findall("`.+?`", line))
        for line in text.splitlines()
    ]


@pytest.mark.parametrize("language", ["es", "fr"])
@pytest.mark.parametrize("page", ["app", "rules", "keys", "credits"])
def test_a_translated_page_has_the_same_headings_rows_and_keys(page, language):
    assert _shape(_read(f"{page}.{language}.md")) == _shape(_read(f"{page}.md"))


@pytest.mark.parametrize(("language", "label"), [("es", "Nuestro criterio"), ("fr", "Notre arbitrage")])
def test_every_ruling_is_labelled(language, label):
    assert _read(f"rules.{language}.md").count(f"\n**{label}") == _read("rules.md").count("\n**Our ruling")
