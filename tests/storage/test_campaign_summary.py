from pine_desktop.journal.journal import Journal
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.storage.campaign_summary import summarize
from pine_desktop.storage.document import Document
from tests.campaigns import club


def test_the_home_page_quotes_no_secret():
    entries = [ProseEntry(id=1, text="They sail."), ProseEntry(id=2, text="It leaks.", is_secret=True)]
    assert summarize(Document(club().state, Journal.of(entries))).last_line == "They sail."
