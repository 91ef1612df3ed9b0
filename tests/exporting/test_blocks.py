"""Lists, a page's headings, quotations, pictures and asides, in each format that is not a ZIP."""

from base64 import b64decode
from urllib.parse import unquote

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pypdf import PdfReader
from PySide6.QtGui import QImage

from pine_desktop.exporting.text_export import Format
from pine_desktop.journal.journal import Journal
from pine_desktop.rules import entries as e
from pine_desktop.rules.story.cast import Subject
from pine_desktop.storage.document import Document
from tests.campaigns import MABEL, club
from tests.exporting.illustrated import illustrated, page_of, styled
from tests.exporting.journals import document_of, shown, squeezed, written
from tests.exporting.leaks import exported, found_in
from tests.printing.pages import Pdf, printed

TEXT_FORMATS = pytest.mark.parametrize("text_format", [Format.MARKDOWN, Format.WEB_PAGE, Format.LONELOG])
SIGNS = [
    *"#*_`~|-+=<>&\\[]()!:1 a\n$",
    "](",
    "]:",
    "[a]",
    "1. ",
    "```",
    "&lt;",
    "<a>",
    "http://a.b/",
    "www.a.b",
]

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("exports")


@TEXT_FORMATS
def test_lists_headings_and_pictures_arrive(tmp_path, text_format):
    page = shown(tmp_path, illustrated(), text_format, with_notebook=True)
    lists = [(each.name, [item.text for item in each("li")]) for each in page(["ul", "ol"])]
    assert lists[:3] == [
        ("ul", ["a rope", "a lantern"]),
        ("ol", ["Wade out", "Look innocent"]),
        ("ol", ["Run"]),
    ]
    assert (page.h5.text, page.h6.text) == ("Debts", "Overdue")
    source = page.find("img", alt="The bay & its <mud>")["src"]
    is_embedded = text_format is Format.WEB_PAGE
    data = b64decode(source.partition(",")[2]) if is_embedded else (tmp_path / unquote(source)).read_bytes()
    assert QImage.fromData(data).size().toTuple() == (600, 400)
    assert "The bay & its <mud>" in page.get_text()


@pytest.mark.parametrize("text_format", [Format.MARKDOWN, Format.WEB_PAGE])
def test_two_numbered_lists_stay_two_when_the_card_between_is_left_out(tmp_path, text_format):
    page = shown(tmp_path, illustrated(), text_format, with_dice=False)
    assert [len(each("li")) for each in page("ol")] == [2, 1]


@pytest.mark.parametrize("chosen", sorted(set(Format) - {Format.LONELOG}))
def test_the_story_alone_has_its_author_and_blurb_but_no_sessions_or_asides(tmp_path, chosen):
    words = {"Too easy?", "Session 2", "Zoë Müller", "mislays", "High water", "a lantern"}
    exported(tmp_path / "story", illustrated(), chosen, with_dice=False)
    assert found_in(tmp_path / "story", words) == {"Zoë Müller", "mislays", "a lantern"}
    exported(tmp_path / "all", illustrated(), chosen, with_notebook=True)
    assert found_in(tmp_path / "all", words) == words


@TEXT_FORMATS
def test_a_picture_that_the_file_has_lost_leaves_its_caption(tmp_path, text_format):
    whole = illustrated()
    page = shown(tmp_path, Document(whole.state, whole.journal), text_format)
    assert not page.img and "The bay & its <mud>" in page.get_text()


def test_the_booklet_sets_every_block_and_declares_its_language(tmp_path):
    pdf = Pdf(exported(tmp_path, illustrated(), Format.PDF, with_notebook=True))
    assert pdf.images() == 4 and "ASIDE" in pdf.text and "Debts" in pdf.text
    assert all(sign in pdf.pages[2] for sign in ("•", "1.", "2.", "Dear Mabel"))
    reader = PdfReader(pdf.path)
    assert (reader.root_object["/Lang"], reader.metadata.author) == ("fr-CA", "Zoë Müller")


@pytest.mark.parametrize("halves", [False, True])
def test_a_characters_page_is_set_on_their_sheet(tmp_path, halves):
    pdf = printed(tmp_path, illustrated(), character_id=MABEL, halves=halves)
    assert all(
        words in pdf.text for words in ("Debts", "•", "one bucket", "Overdue", "Pay up.", "Ida, cross")
    )
    assert pdf.images() == (1 if halves else 2)  # a whole sheet also has the game's emblem
    assert PdfReader(pdf.path).root_object["/Lang"] == "fr-CA"


def test_a_short_list_keeps_two_sheets_on_one_page(tmp_path):
    document = club().document
    notebook = document.notebook.with_texts(
        {Subject("character", MABEL): page_of(*styled("bullet", "A", "Rope"))}
    )
    (page,) = printed(tmp_path, Document(document.state, Journal(), notebook), halves=True).pages
    assert "Rope" in page and "in full" not in page


def test_a_folded_book_has_the_same_bookmarks_in_the_same_order(tmp_path):
    document = club().document
    plain = printed(tmp_path, document, "game").bookmarks()
    folded = printed(tmp_path, document, "game", folded=True)
    assert [each[:2] for each in folded.bookmarks()] == [each[:2] for each in plain]
    assert all(title in folded.pages[page - 1] for _, title, page in folded.bookmarks() if title == "Nemeses")


@pytest.mark.parametrize(
    "text",
    [
        "Ask [[Otto Brandt]] about #clue, or [[Ida|her]].",
        "#clue at the start",
        "See https://example.com/a_b/~c?d=1&e=2#f and www.example.com/x_y.",
        "Fish & chips cost $5 < $6, a | b, 2 * 3, x^2, snake_case, C:\\Users, ==so== [sic] ~5",
        "-5 degrees",
        "3.5 miles",
    ],
)
def test_markdown_leaves_harmless_signs_alone(folder, text):
    assert f"\n{text}\n" in written(folder, document_of(text), Format.MARKDOWN)


def test_an_address_that_needs_escaping_stays_a_working_link(folder):
    page = shown(folder, document_of("At https://a.org/_b_/*c*d. And www.a.org/_b_/c!"), Format.MARKDOWN)
    assert [link["href"] for link in page("a")] == ["https://a.org/_b_/*c*d", "http://www.a.org/_b_/c"]


@settings(max_examples=300)
@given(
    text=st.lists(st.sampled_from(SIGNS), max_size=12).map("".join).filter(str.strip),
    style=st.sampled_from(["plain", "quote", "bullet", "number", "heading"]),
)
@example(text="[a]: b\n[a]", style="plain")
@example(text="a|b\n-|-", style="plain")
@example(text="--", style="bullet")
def test_markdown_reads_back_as_it_was_typed(folder, text, style):
    page = shown(folder, document_of(e.ProseEntry(text=text, style=style), title="T"), Format.MARKDOWN)
    assert squeezed(page.get_text()) == f"T {squeezed(text)}"
    assert len(page(["ul", "ol", "h5", "hr", "table", "pre"])) == (style in ("bullet", "number", "heading"))


def test_lonelog_gives_each_change_a_value_to_apply_to(folder):
    def rest(before, after):
        return e.RestEntry(changes=(e.Change(name="Mabel", what="stress", before=before, after=after),))

    text = written(folder, document_of(rest(3, 2), rest(2, 1), rest(2, 0)), Format.LONELOG)
    tags = [
        line.removeprefix("=> [PC:Mabel|").removeprefix("[PC:Mabel|")
        for line in text.split("\n")
        if "[PC" in line
    ]
    assert tags == ["Stress 3]", "Stress-1]", "Stress-1]", "Stress 2]", "Stress-2]"]
