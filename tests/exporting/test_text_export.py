import pytest
from bs4 import BeautifulSoup
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pine_desktop.exporting.edition import Edition, Selection
from pine_desktop.exporting.text_export import Format, write_text
from pine_desktop.journal.emphasis import Run, with_runs
from pine_desktop.rules import entries as e
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.story.cast import CastMember
from pine_desktop.wording.entries import describe
from tests.campaigns import long_campaign
from tests.exporting.journals import SECRET, document_of, scene, shown, squeezed, two_stories, written
from tests.pages import with_member_pages

BOTH = pytest.mark.parametrize("text_format", [Format.MARKDOWN, Format.WEB_PAGE])
ALL = pytest.mark.parametrize("text_format", [Format.MARKDOWN, Format.WEB_PAGE, Format.LONELOG])
OUR_TAGS = {"h1", "h2", "h3", "h4", "p", "em", "strong", "blockquote", "br", "aside", "div", "span"}
PIECES = [*"#*_`~|-+=<>&\\[]()!.:1 a\n", "<script>", "&amp;", "    ", "1. ", "---", "\n\n", "</p>", "🦀"]
TYPED = st.lists(st.sampled_from(PIECES), max_size=10).map("".join).filter(str.strip)
STRETCH = st.lists(st.sampled_from([*"ab1 .,*_\\“”’-€🦀é\n<>\xa0א", "  "]), min_size=1, max_size=4).map(
    "".join
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("exports")


def emphasised(*runs):
    return with_runs(e.ProseEntry(), runs)


@BOTH
@settings(max_examples=60, derandomize=True)
@given(text=TYPED)
@example(text="<script>alert(1)</script>\n# Not a heading\n* * *\n    four\na | b\n--|--\n2) two\\")
def test_what_was_typed_stays_text(folder, text_format, text):
    cast = (CastMember(id=50, kind="clue", name=text),)
    entries = (e.PlotEntry(title=text, text=text), scene(1, text), text, e.TableEntry(table=text, text=text))
    page = shown(
        folder, with_member_pages(document_of(*entries, cast=cast), text), text_format, with_cast=True
    )
    for line_break in page("br"):
        line_break.replace_with("\n")
    assert {tag.name for tag in page.find_all()} <= OUR_TAGS
    typed, read = squeezed(text), squeezed(page.get_text())
    assert f" {typed} {typed} {typed} {typed} The cast" in read and read.endswith(f"Clues {typed} {typed}")


@ALL
@settings(max_examples=120, derandomize=True)
@given(runs=st.lists(st.builds(Run, STRETCH, st.booleans(), st.booleans()), min_size=1, max_size=6))
@example(runs=[Run("un"), Run("believ", italic=True), Run("able", bold=True), Run("!", True, True), Run("a")])
def test_emphasis_comes_back_on_the_same_letters(folder, text_format, runs):
    page = shown(folder, document_of(emphasised(*runs), title="T"), text_format)
    read = [
        (sign, bool(text.find_parent("em")), bool(text.find_parent("strong")))
        for paragraph in page("p")
        for text in paragraph(string=True)
        for sign in text
        if not sign.isspace()
    ]
    typed = [(sign, run.italic, run.bold) for run in runs for sign in run.text if not sign.isspace()]
    assert read == typed or not typed


def test_everyday_emphasis_is_written_with_stars(folder):
    runs = (
        Run("“"),
        Run("So ", italic=True),
        Run("very", True, True),
        Run(" wet,” I "),
        Run("said.", bold=True),
    )
    assert "\n“*So* ***very*** wet,” I **said.**\n" in written(
        folder, document_of(emphasised(*runs)), Format.MARKDOWN
    )


@ALL
def test_quoted_paragraphs_make_one_quotation_and_empty_ones_vanish(folder, text_format):
    letter = [e.ProseEntry(text=text, style="quote") for text in ("Dear Mabel,", "", "Run.")]
    page = shown(folder, document_of("", "It read:", " \n", *letter, "2*3*4\n\nWe ran."), text_format)
    assert [p.get_text() for p in page("p")] == ["It read:", "Dear Mabel,", "Run.", "2*3*4", "We ran."]
    assert [squeezed(quote.get_text()) for quote in page("blockquote")] == ["Dear Mabel, Run."]


@BOTH
def test_every_entry_is_there_in_order(folder, text_format):
    document = long_campaign(200)
    read, at = squeezed(shown(folder, document, text_format).get_text()).replace(" ·", ""), 0
    for entry in document.journal:
        at = read.index(squeezed(str(describe(entry))).replace(" ·", ""), at) + 1


@BOTH
def test_the_story_alone_has_only_prose_and_headings(folder, text_format):
    read = squeezed(shown(folder, two_stories(), text_format, with_dice=False).get_text()).replace(" ·", "")
    assert read.removeprefix("The Low Tide Club ") == (
        "Chapter 1 The Dry Bay Low tide Monday, with Ida Pruitt. Mud Tuesday. "
        "Chapter 2 The Gnome Job Gnomes Wednesday, on the pier."
    )


@ALL
def test_the_cast_list_is_an_option_and_goes_last(folder, text_format):
    assert "Owes us crabs" not in written(folder, two_stories(), text_format)
    text = written(folder, two_stories(), text_format, with_cast=True)
    assert text.index("Wednesday") < text.index("Owes us crabs") < text.index("Page nine")


@ALL
def test_a_part_lists_only_those_who_are_named_in_it(folder, text_format):
    text = written(folder, two_stories(), text_format, session=1, with_cast=True)
    assert "Owes us crabs" in text and "Creaks" not in text and "Page nine" not in text


@ALL
@pytest.mark.parametrize("with_dice", [False, True])
def test_the_guides_notes_stay_private(folder, text_format, with_dice):
    assert SECRET not in written(folder, two_stories(), text_format, with_dice=with_dice, with_cast=True)


@ALL
def test_one_session(folder, text_format):
    text = written(folder, two_stories(), text_format, session=2)
    assert "Tuesday" in text and "Monday" not in text


def test_the_web_page_needs_nothing_else_and_its_contents_lead_to_its_headings(folder):
    text = written(folder, two_stories(), Format.WEB_PAGE, with_cast=True)
    page = BeautifulSoup(text, "html.parser")
    assert not [sign for sign in ("http:", "https:", "url(", "@import", "<script") if sign in text]
    assert [picture["src"][:15] for picture in page("img")] == ["data:image/png;"]
    links = page("a")
    assert len(links) == 9
    assert [page.select_one(link["href"]).get_text() for link in links] == [
        link.get_text().replace(" ·", "") for link in links
    ]


def test_each_paragraph_of_the_web_page_takes_its_own_direction(folder):
    page = shown(folder, document_of("שלום", "Hello"), Format.WEB_PAGE)
    assert [paragraph["dir"] for paragraph in page("p")] == ["auto", "auto"]


def test_a_hebrew_name_does_not_turn_our_words_round(folder):
    moved = e.ClockEntry(event="moved", clock="story clock", title="המפרץ", size=8, before=0, after=1)
    document = document_of(moved, e.NemesisEntry(event="beaten", nemesis="שחף"))
    page = shown(folder, document, Format.WEB_PAGE)
    assert [result["dir"] for result in page("strong")] == ["ltr", "ltr"]
    assert not any(result.parent.get("dir") for result in page("strong"))
    assert "\u200e\u2068המפרץ\u2069 0 → 1 of 8" in shown(folder, document, Format.MARKDOWN).get_text()


def test_bookkeeping_steps_back_on_the_web_page(folder):
    page = shown(folder, two_stories(), Format.WEB_PAGE)
    assert page.select(".table-card.quiet") and page.select(".plot-card.plain")


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(Refusal, match=r"a\.md could not be written"):
        write_text(tmp_path / "gone" / "a.md", Edition(two_stories(), Selection()), Format.MARKDOWN)
