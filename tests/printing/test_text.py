"""Text comes out as typed, whole, and inside the page."""

import re
from itertools import pairwise

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QFontDatabase

from pine_desktop.drawing.text import is_right_to_left
from pine_desktop.printing.layout.block import Run
from pine_desktop.printing.layout.style import ENTRY
from pine_desktop.printing.layout.typesetting import rich_paragraph, wrap
from pine_desktop.text import isolated
from tests.campaigns import MABEL
from tests.printing.pages import overlong, with_mabel

GAME = {"game", *(f"{part}{n}" for part in ("ability", "hint") for n in range(3))}
PERSON = {"name", "player", "pronouns", "concept", "equipment"}
FIELDS = {
    "sheets": {*GAME, *PERSON, "campaign", "notes", "nemesis", "motive"},
    "blank": GAME,
    "reference": {
        *GAME,
        "campaign",
        "nemesis",
        "motive",
        "action",
        "subject",
        *(f"plot{n}" for n in range(5)),
    },
    "game": {
        *GAME,
        "premise",
        "author",
        "licence",
        "advice",
        "page",
        "readymade",
        "idea",
        "nemesis",
        "motive",
        "action",
        "plot4",
    },
    "journal": {*PERSON, "game", "campaign", "clue", "about", "question", "scene", "prose"},
}


@pytest.mark.parametrize(
    "text",
    [
        "fifty officers flee 0123456789",
        "<b>Tom</b> &amp; “Jerry” 1/2 -> (x)",
        "Zażółć gęślą jaźń",
        "Ξεσκεπάζω την βδελυγμία",
        "Người đẹp ở Việt Nam",
        "Съешь ещё этих булок",
    ],
)
def test_text_extracts_as_typed_in_the_fonts_that_come_with_the_app(pdf_of, text):
    pdf = pdf_of(with_mabel(name=text, concept=text, equipment=text, notes=text), character_id=MABEL)
    assert pdf.text.count(text) == 4
    assert {font.split("-")[0] for font in pdf.fonts()} - {"Literata"} == {"FiraSans", "PTSerif"}
    assert "\t" not in PdfReader(pdf.path).pages[0].extract_text()


@pytest.mark.parametrize(
    ("system", "text"), [("SimplifiedChinese", "一个人的长门"), ("SimplifiedChinese", "人")]
)
def test_other_scripts_extract_as_typed(pdf_of, system, text):
    if not QFontDatabase.families(getattr(QFontDatabase.WritingSystem, system)):
        pytest.skip("no font for that script is installed")
    assert text in pdf_of(with_mabel(notes=text)).text


def test_a_name_from_the_right_does_not_turn_our_sentence_round():
    assert is_right_to_left("תזאוס rolls") and not is_right_to_left(f"{isolated('תזאוס')} rolls")


def test_pasted_oddities_print_as_plain_text(pdf_of):
    pdf = pdf_of(with_mabel(notes="cafe\u0301\x00 light\xadhouse\r\none\u2028two"))
    assert "café lighthouse one two" in pdf.text


@pytest.mark.parametrize(
    "text", ["tide 🌲 " * 900, "x" * 5000, "a" + "\u0301" * 4500, "a" + " " * 4500 + "b"]
)
def test_wrapping_loses_nothing(qapp, text):
    lines = [run.text for run in wrap(text, ENTRY, 200)]
    assert "".join(lines).replace(" ", "").replace("á", "a\u0301") == text.replace(" ", "")
    assert max(map(ENTRY.width, lines)) <= 200


@pytest.mark.parametrize("word", ["tide", "גאות", "🌲x"])
def test_styles_mix_within_a_line_without_loss_or_overlap(qapp, word):
    styles = [ENTRY.emphasised(italic=n % 2 == 1, bold=n % 3 == 1) for n in range(900)]
    lines = list(rich_paragraph([(f"{word} ", style) for style in styles], 200, indent=20))
    assert sum(run.text.count(word) for line in lines for run in line.marks) == 900
    for line in lines:
        edges = [edge for run, x, _ in line.placed(Run) for edge in (x, x + run.style.width(run.text))]
        assert all(left <= right + 0.01 for left, right in pairwise([0, *edges, 200.5]))


@pytest.mark.parametrize(("paper", "length"), [("a4", 70), ("letter", 1000)])
@pytest.mark.parametrize(
    ("what", "halves"), [*((what, False) for what in FIELDS), ("sheets", True), ("blank", True)]
)
def test_the_last_word_of_every_field_is_on_a_page(pdf_of, what, halves, paper, length):
    pdf = pdf_of(overlong(length), what, paper, halves=halves, character_id=MABEL)
    assert FIELDS[what] - set(re.findall(r"END(\w+)", pdf.text)) == set()
    ((width, height),) = pdf.sizes
    for letters in pdf.letters():
        lefts, bottoms, rights, tops = zip(*(box for _, box in letters), strict=True)
        assert min(*lefts, *bottoms, width - max(rights), height - max(tops)) >= 17
