import re

import pytest
from pypdf import PdfReader

from pine_desktop.exporting.edition import Edition, Selection
from pine_desktop.journal.emphasis import Run, with_runs
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.pdf.output import write_pdf
from pine_desktop.printing.story.booklet import booklet_printout
from pine_desktop.rules.entries import NemesisEntry, ProseEntry, SessionEntry
from pine_desktop.wording.entries import describe
from tests.campaigns import Playing, long_campaign
from tests.exporting.journals import document_of, two_stories
from tests.printing.pages import Pdf


@pytest.fixture
def booklet(qapp, tmp_path):
    def make(document, **selection):
        write_pdf(tmp_path / "out.pdf", booklet_printout(Edition(document, Selection(**selection)), Paper.A4))
        return Pdf(tmp_path / "out.pdf")

    return make


def sessions(count):
    return document_of(*(e for n in range(1, count + 1) for e in (SessionEntry(number=n), f"Evening{n}x")))


def left_edges(pdf, signs):
    """Where on the last page each of those signs starts."""
    boxes = dict(list(pdf.letters())[-1])
    return [boxes[sign][0] for sign in signs]


def test_every_entry_is_there_in_order_on_numbered_pages(booklet):
    document = long_campaign(60)
    cover, _, *story = booklet(document).pages
    assert "The Low Tide Club" in cover
    assert len(story) > 1 and all(page.endswith(str(n)) for n, page in enumerate(story, 3))
    text, place = " ".join(story), 0
    for words in map(describe, document.journal):
        for part in filter(None, (words.headline[:30].strip(), words.tail)):
            place = text.index(part, place) + 1


def test_the_story_alone_starts_each_story_on_a_page_and_ends_with_the_cast(booklet):
    _, front, first, second, cast = booklet(two_stories(), with_dice=False, with_cast=True).pages
    assert first == "CHAPTER 1 The Dry Bay Low tide Monday, with Ida Pruitt. Mud Tuesday. 3"
    assert second == "CHAPTER 2 The Gnome Job Gnomes Wednesday, on the pier. 4"
    assert "Chapter 2 · The Gnome Job" in front and "crabs" not in front
    assert "Mabel Quill" in cast and "Owes us crabs" in cast


def test_bookmarks_are_nested_and_lead_to_their_pages(booklet):
    reader = PdfReader(booklet(two_stories(), with_dice=False, with_cast=True).path)

    def read(item):
        if isinstance(item, list):
            return list(map(read, item))
        return item.title, reader.get_destination_page_number(item) + 1

    assert read(reader.outline) == [
        ("Chapter 1 · The Dry Bay", 3),
        [("Low tide", 3), ("Mud", 3)],
        ("Chapter 2 · The Gnome Job", 4),
        [("Gnomes", 4)],
        ("The cast", 5),
        [("The party", 5), ("People", 5), ("Places", 5), ("Clues", 5)],
    ]


def test_one_session_can_be_printed_alone(booklet):
    pdf = booklet(sessions(3), session=2)
    assert re.findall(r"Evening\d", pdf.text) == ["Evening2"]
    assert "Session 2" in pdf.pages[0]


def test_contents_of_several_pages_link_to_the_right_ones(booklet):
    pdf = booklet(sessions(120))
    front, first = " ".join(pdf.pages[1:-120]), len(pdf.pages) - 119
    assert pdf.pages[-120:] == [f"Session {n + 1} Evening{n + 1}x {first + n}" for n in range(120)]
    reader = PdfReader(pdf.path)
    links = [link.get_object()["/A"]["/D"][0] for page in reader.pages for link in page.get("/Annots", ())]
    assert links == [page.indirect_reference for page in reader.pages[-120:]]
    assert all(re.search(rf"\b{first + n}\b", front) for n in range(120))


def test_emphasis_is_set_in_its_own_faces(booklet):
    plain = booklet(document_of("so very wet"), with_dice=False).fonts()
    runs = Run("so ", italic=True), Run("very", True, True), Run(" wet")
    pdf = booklet(document_of(with_runs(ProseEntry(), runs)), with_dice=False)
    assert "so very wet" in pdf.pages[-1] and pdf.fonts() - plain == {"PTSerif-BoldItalic"}


def test_paragraphs_are_indented_quotations_set_off_and_hebrew_aligned_right(booklet):
    entries = ("1 first", "", "3 next", ProseEntry(text="4 quoted", style="quote"), "5 after", "שלום 7")
    first, following, quoted, after, hebrew = left_edges(
        booklet(document_of(*entries), with_dice=False), "13457"
    )
    assert first + 10 < following < quoted and after == pytest.approx(first, abs=2) and hebrew > first + 300


def test_a_hebrew_name_does_not_turn_a_card_round(booklet):
    pdf = booklet(document_of(NemesisEntry(event="drawn", nemesis="שחף", who="Zed")))
    name, who = left_edges(pdf, "שZ")
    assert name < who


def test_an_empty_journal_says_so(booklet):
    assert "Nothing is written here yet." in booklet(Playing().document).pages[1]
