import pytest
from bs4 import BeautifulSoup
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from pine_desktop.exporting.sessions import session_numbers, session_range
from pine_desktop.exporting.text_export import write_journal
from pine_desktop.rules.moves import nemeses, oracles, party, writing
from pine_desktop.rules.oracle import Likelihood
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.wording.entries import describe
from tests.campaigns import Playing, club, long_campaign
from tests.example_story import play_example

BOTH = pytest.mark.parametrize("suffix", [".md", ".html"])
OUR_TAGS = {
    ".md": {"h1", "h2", "h3", "p", "em", "strong", "blockquote", "br"},
    ".html": {"h1", "h2", "h3", "p", "strong", "aside", "div", "span"},
}
PIECES = [*"#*_`~|-+=<>&\\[]()!.:1 a\n", "<script>", "&amp;", "    ", "1. ", "---", "\n\n", "</p>", "🦀"]


def page(path, document, session=None):
    """The export as a reader's program would show it."""
    write_journal(path, document, session)
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        return BeautifulSoup(MarkdownIt().enable(["table", "strikethrough"]).render(text), "html.parser")
    return BeautifulSoup(text, "html.parser").body


def squeezed(text):
    return " ".join(text.split())


@BOTH
@settings(max_examples=60)
@given(text=st.lists(st.sampled_from(PIECES), max_size=10).map("".join).filter(str.strip))
@example(text="<script>alert(1)</script>\n# Not a heading\n* * *\n    four\na | b\n--|--\n2) two\\")
def test_what_was_typed_stays_text(tmp_path_factory, suffix, text):
    playing = club()
    playing.do(party.rename_campaign, text)
    playing.do(writing.new_scene, text)
    playing.do(writing.add_prose, text, "frame")
    playing.roll(oracles.ask_oracle, text, Likelihood.EVEN, faces=(5,))
    shown = page(tmp_path_factory.getbasetemp() / f"typed{suffix}", playing.document)
    assert {tag.name for tag in shown.find_all()} <= OUR_TAGS[suffix]
    typed = squeezed(text)
    assert squeezed(shown.get_text()).startswith(f"{typed} Session 1 ")
    assert f"Scene 1 · {typed} Frame {typed} {typed} · 50/50 · 5 Yes" in squeezed(shown.get_text())


@BOTH
def test_every_entry_is_there_in_order(tmp_path, suffix):
    document = long_campaign(200)
    shown, at = squeezed(page(tmp_path / f"all{suffix}", document).get_text()), 0
    for entry in document.journal:
        at = shown.index(squeezed(str(describe(entry))), at) + 1


def test_the_web_page_needs_nothing_else(tmp_path):
    write_journal(tmp_path / "Story.HTML", long_campaign(50))
    text = (tmp_path / "Story.HTML").read_text(encoding="utf-8")
    assert not [sign for sign in ("http", "src=", "href=", "url(", "@import", "<script") if sign in text]


@pytest.fixture
def two_sessions():
    playing = Playing()
    playing.do(writing.add_prose, "Prologue")
    playing.roll(party.surprise)
    for text in ("Monday", "Tuesday"):
        playing.roll(nemeses.start_session)
        playing.do(writing.add_prose, text)
    return playing.document


def test_what_came_before_the_first_session_belongs_with_it(two_sessions):
    journal = two_sessions.journal
    assert session_numbers(journal) == [1, 2]
    assert [session_range(journal, n) for n in (1, 2, None)] == [range(3), range(3, 5), range(5)]
    assert session_numbers(Playing().journal) == []


@BOTH
def test_one_session(tmp_path, suffix, two_sessions):
    shown = page(tmp_path / f"one{suffix}", two_sessions, 2).get_text()
    assert "Tuesday" in shown and "Monday" not in shown


@pytest.mark.parametrize(
    ("name", "session", "why"), [("a.md", 3, "no session 3"), ("a.txt", None, "neither")]
)
def test_a_refusal_leaves_the_old_file(tmp_path, two_sessions, name, session, why):
    (tmp_path / name).write_text("old")
    with pytest.raises(Refusal, match=why):
        write_journal(tmp_path / name, two_sessions, session)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_book_keeping_steps_back_on_the_web_page(tmp_path):
    shown = page(tmp_path / "story.html", play_example())
    assert all("quiet" in card["class"] for card in shown.select(".clock-card"))
    assert shown.select(".clock-card") and shown.select(".oracle-card.plain")
