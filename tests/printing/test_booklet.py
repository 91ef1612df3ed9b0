import re

import pytest

from pine_desktop.rules.entries import ProseEntry, SessionEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.wording.entries import describe
from pine_desktop.storage.document import Document
from pine_desktop.storage.journal import Journal
from tests.campaigns import Playing, club, long_campaign


def sessions(count):
    entries = []
    for n in range(1, count + 1):
        entries += [SessionEntry(id=2 * n, number=n), ProseEntry(id=2 * n + 1, text=f"Evening{n}x")]
    return Document(club().state, Journal.of(entries))


def test_every_entry_is_there_in_order_on_numbered_pages(pdf_of):
    document = long_campaign(60)
    cover, cast, *story = pdf_of(document, "journal").pages
    assert "The Low Tide Club" in cover and "Mabel Quill" in cast and "Otto Brandt" in cast
    assert len(story) > 1 and all(page.endswith(str(n)) for n, page in enumerate(story, 3))
    text, place = " ".join(story), 0
    for words in map(describe, document.journal):
        for part in filter(None, (words.headline[:30].strip(), words.tail)):
            place = text.index(part, place) + 1


def test_one_session_can_be_printed_alone(pdf_of):
    pdf = pdf_of(sessions(3), "journal", session=2)
    assert re.findall(r"Evening\d", pdf.text) == ["Evening2"]
    assert "Session 2" in pdf.pages[0]
    with pytest.raises(Refusal, match="no session 4"):
        pdf_of(sessions(3), "journal", session=4)


def test_a_thousand_pages_come_out_complete_and_the_contents_point_to_them(pdf_of):
    pdf = pdf_of(sessions(1000), "journal")
    front = " ".join(pdf.pages[:-1000])
    for n, page in enumerate(pdf.pages[-1000:], 1):
        number = len(pdf.pages) - 1000 + n
        assert page == f"Session {n} Evening{n}x {number}"
        assert f"Session {n} {number} " in front


def test_what_was_written_before_the_first_session_is_a_prologue(pdf_of):
    journal = sessions(1).journal.put(ProseEntry(id=1, text="Once."))
    assert pdf_of(Document(club().state, journal), "journal").pages[2] == "Prologue Once. 3"


def test_an_empty_journal_says_so(pdf_of):
    (cover,) = pdf_of(Playing().document, "journal").pages
    assert "Nothing is written in the journal yet." in cover
