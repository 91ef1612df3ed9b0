import pytest

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.search import SearchIndex, search_terms
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.text import matched_spans
from pine_desktop.wording.entries import describe
from tests.campaigns import long_campaign


def found(journal, query, index=None):
    return [n for batch in (index or SearchIndex()).search(journal, search_terms(query)) for n in batch]


@pytest.mark.parametrize(
    ("query", "indexes"),
    [
        ("OTTO'S", [1, 0]),
        ("otto’s", [1, 0]),
        ("cafe", [0]),
        ("bike otto", [1]),
        ("雾", [2]),
        (".*", []),
        ("prose", []),
    ],
)
def test_matching(query, indexes):
    texts = ("Otto’s café", "Otto's bike", "大雾")
    assert found(Journal.of(ProseEntry(id=n + 1, text=t) for n, t in enumerate(texts)), query) == indexes


def test_cards_are_found_by_their_wording_across_chunks_and_after_changes():
    journal, index = long_campaign(700).journal, SearchIndex()
    for changed in (
        journal,
        journal.without(journal[3].id),
        journal.put(ProseEntry(id=999, text="Mixed: nuts")),
    ):
        expected = [n for n, entry in enumerate(changed) if "Mixed:" in str(describe(entry))]
        assert found(changed, "mixed:", index) == expected[::-1] != []


def test_spans_point_at_the_text_as_written():
    text = "Straße… 🦀 Café’s"
    assert [text[a:b] for a, b in matched_spans(text, search_terms("cafe's strasse"))] == ["Café’s", "Straße"]
