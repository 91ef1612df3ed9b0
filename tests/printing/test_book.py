import json
import re
from contextlib import closing
from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfReader

from pine_desktop.drawing.colors import contrast
from pine_desktop.printing.book.book import game_printout
from pine_desktop.printing.layout.block import Clipped, Run
from pine_desktop.printing.layout.palette import inks_of
from pine_desktop.printing.layout.paper import Paper
from pine_desktop.printing.layout.style import ACCENT, TINT, WHITE
from pine_desktop.printing.pdf.contents import read_pdf
from pine_desktop.printing.pdf.output import write_pdf
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.game.game import Ability, Nemesis, empty_game
from pine_desktop.rules.game.pages import Chapter, placed_name
from pine_desktop.rules.state import State
from pine_desktop.rules.tables.table import Row, Table, listed_table, span_text
from pine_desktop.storage.builtin import game_paths
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.game_file import read_game
from tests.campaigns import default_game
from tests.games import CANARY, MAP, SECRET_MAP, blocks, moon_nuns, shown
from tests.printing.pages import Pdf, printed


@pytest.fixture
def book_of(qapp, tmp_path):
    def book_of(game, paper="a4", *, folded=False):
        write_pdf(tmp_path / "book.pdf", game_printout(game, Paper(paper), folded=folded))
        return Pdf(tmp_path / "book.pdf")

    return book_of


def tiny(**changes):
    return empty_game().replace(
        **{"title": "Bull Run", "nemeses": [Nemesis(id=1, name="Theseus")], **changes}
    )


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize(("path", "paper"), list(zip(game_paths(), ("a4", "letter", "a4"), strict=True)))
def test_a_book_has_all_of_its_game_and_carries_it(book_of, path, paper):
    game = read_game(path)
    pdf = book_of(game, paper)
    assert pdf.sizes == {(420, 595) if paper == "a4" else (396, 612)} and len(pdf.pages) % 2 == 0
    assert pdf.title == game.title and pdf.path.stat().st_size < 1_000_000
    whole = squeezed(pdf.text)
    for text in (
        *(game.premise, game.author, game.licence, "Pine SRD", "Peter Eijk", "Playing solo"),
        *(
            each.text[:40]
            for page in game.pages
            for each in page.blocks
            if each.kind == "prose" and not placed_name(each)
        ),
        *(text for ability in game.abilities for text in (ability.name, ability.hint)),
        *(nemesis.name + nemesis.motive for nemesis in game.nemeses),
        *(pattern.replace("{", "[").replace("}", "]") for pattern in game.patterns),
    ):
        assert squeezed(text) in whole
    bookmarks = pdf.bookmarks()
    assert [title for level, title, _ in bookmarks if level == 0][-3:] == [
        "Ready-made characters" if game.characters else "Tables",
        "Character sheet",
        "Credits",
    ]
    pages = {title: page for level, title, page in bookmarks if level == 1}
    for table in game.tables:
        page = pdf.pages[pages[table.name] - 1]
        assert (
            f"{table.name} {table.dice}" in page
            and f"{table.name} {pages[table.name]}" in pdf.pages[1] + pdf.pages[2]
        )
        assert all(
            f"{span_text(row.min, row.max)} {row.text.replace('{', '[').split()[0][:3]}" in page
            for row in table.rows
        )
    assert read_pdf(pdf.path) == game


def test_the_contents_are_links(book_of):
    reader = PdfReader(book_of(default_game()).path)
    first = reader.pages[1].annotations[0].get_object()
    assert first["/A"]["/D"][0] == reader.pages[2].indirect_reference


@pytest.mark.parametrize("paper", list(Paper))
@pytest.mark.parametrize("nemeses", [(), default_game().nemeses])
def test_a_small_game_fits_a_folded_sheet_with_nothing_that_it_leaves_out(book_of, paper, nemeses):
    abilities = [Ability(name=name) for name in ("Snort", "Charge", "Mazecraft")]
    gear = listed_table("Gear", ["Twine", "Ring", "Hay", "Bell", "Map", "Oar"])
    roles = empty_game().roles.replace(equipment="Gear")
    game = tiny(premise="One ferry a week.", abilities=abilities, nemeses=nemeses, tables=[gear], roles=roles)
    pdf = book_of(game, paper)
    cover, left, right, sheet = pdf.pages
    assert "One ferry a week." in cover and "Snort, Charge or Mazecraft" in left and "Snort" in sheet
    assert "Gear 3" in left and "6 Oar" in right and "Pine SRD" in right
    assert not re.search("Gullwick|Charm|Plots|solo|oracle|Shallows|Names", pdf.text)
    outside, inside = book_of(game, paper, folded=True).pages
    assert (outside, inside) == (f"{sheet} {cover}", f"{left} {right}")


def with_plots(*names):
    rows = ["the golden wool", "a ferry timetable", "a postcard", "a nose ring", "spare wings", "the map"]
    return tiny(
        premise="You are minotaurs, and the ferry brings heroes every Friday.",
        nemeses=default_game().nemeses[:3],
        plots=["{Hero} has come for {Relic}.", "Someone has mislaid {Relic}."],
        tables=[listed_table(name, rows) for name in ("Hero", "Relic", *names)],
    )


@pytest.mark.parametrize("paper", list(Paper))
def test_a_small_game_with_plots_fits_a_folded_sheet_too(book_of, paper):
    game = with_plots("Gear")
    pdf = book_of(game, paper)
    front, _, inside, sheet = pdf.pages
    assert squeezed(game.premise) in squeezed(front) and "Making a character" in front
    for text in ("[Hero] has come for [Relic].", "6 the map", "Yes, and", "10 or more Success", "Peter Eijk"):
        assert text in pdf.text
    assert "Gear d6" in inside and "Character sheet" in sheet and pdf.bookmarks()[0] == (0, "Cover", 1)


def test_a_premise_too_long_for_the_cover_opens_the_leaflet(book_of):
    pdf = book_of(tiny(premise="The ferry is late again. " * 25))
    assert len(pdf.pages) == 4 and pdf.text.count("ferry") == 25


def test_a_few_tables_more_make_six_pages_or_two_folded_sheets(book_of):
    game = with_plots("Gear", "Names", "Weather", "Snacks", "Doors")
    assert len(book_of(game).pages) == 6 and len(book_of(game, folded=True).pages) == 4


def test_pages_for_folding_read_in_order_once_folded(book_of):
    pdf = book_of(default_game(), folded=True)
    last = 2 * len(pdf.pages)
    assert pdf.sizes == {(842, 595)} and last % 4 == 0 and read_pdf(pdf.path) == default_game()
    with closing(pypdfium2.PdfDocument(pdf.path)) as sides:
        feet = [[side.get_textpage().get_text_bounded(x, 0, x + 421, 32) for x in (0, 421)] for side in sides]
    numbers = [[int(re.search(r"\d+", foot)[0]) for foot in pair] for pair in feet[1:]]
    assert numbers == [
        [n, last + 1 - n] if n % 2 == 0 else [last + 1 - n, n] for n in range(2, last // 2 + 1)
    ]


def test_tables_that_are_left_out_are_on_no_page_and_in_no_attachment(book_of):
    game = default_game()
    secret = listed_table("Villain", ["the Zyzzyva", "the Quagga"]).replace(is_shared=False)
    pdf = book_of(
        game.replace(tables=[secret if table.name == "Villain" else table for table in game.tables])
    )
    assert "Zyzzyva" not in pdf.text and "Villain" not in pdf.text
    assert b"Zyzzyva" not in pdf.attachments[0]
    assert len(read_pdf(pdf.path).tables) == len(game.tables) - 1


def test_a_call_to_no_table_is_plain_words(book_of):
    tables = [
        listed_table("Hat", ["a {Feather} cap", "a {Hat} on a hat"]),
        Table(name="Void", dice="d6", rows=()),
    ]
    pdf = book_of(tiny(plots=["A {Ghost} wants {hat}."], tables=tables))
    assert all(text in pdf.text for text in ("A Ghost wants [hat].", "a Feather cap", "a [Hat] on"))
    assert "{" not in pdf.text and "This table is empty." in pdf.text


def test_a_generator_with_nothing_to_roll_gives_no_example(book_of):
    game = default_game()
    tables = [table.replace(rows=()) for table in game.tables]
    assert "FOR EXAMPLE" not in book_of(game.replace(tables=tables)).text.replace("A ROLL, FOR EXAMPLE", "")


def test_short_chapters_share_a_page(book_of):
    pdf = book_of(
        tiny(
            premise="Moo. " * 2000,
            pages=[Chapter(key="a", title="Running this game", blocks=blocks("Be kind."))],
            plots=["It rains."],
        )
    )
    pages = {title: page for _, title, page in pdf.bookmarks()}
    assert pages["Running this game"] == pages["Plots"]


def test_a_long_table_runs_on_whole_and_says_what_a_gap_means(book_of):
    rows = [Row(min=n, max=n, text=f"Thing{n}x") for n in range(1, 900)]
    text = book_of(tiny(tables=[Table(name="Things", dice="d1000", rows=rows)])).text
    assert all(f"{row.min} {row.text}" in text for row in rows) and "Roll again" in text


@pytest.mark.parametrize("color", ["#ffffff", "#000000", "#ffff00", "#777777", "#ff0000", "#7fffd4"])
def test_any_colour_is_legible(color):
    inks = inks_of(color)
    assert min(contrast(inks[ACCENT], ground) for ground in (inks[TINT], WHITE)) >= 4.5


@pytest.mark.parametrize("with_secrets", [False, True])
def test_the_players_edition_and_the_file_in_it_lack_the_secrets(qapp, tmp_path, with_secrets):
    pdf = printed(tmp_path, Document(State(title="", game=moon_nuns())), "game", with_secrets=with_secrets)
    (file,) = (each.decode() for each in pdf.attachments)
    found = [CANARY in pdf.text, CANARY in str(pdf.bookmarks()), CANARY in file, SECRET_MAP.data in file]
    assert found == [with_secrets] * 4
    assert ("Players’ edition" in pdf.text, "FOR THE GUIDE" in pdf.text) == (not with_secrets, with_secrets)
    assert all(text in pdf.text for text in ("It is round.", "From above", "The Prioress", "Floats."))


def test_a_placed_table_is_printed_there_and_nowhere_else(book_of):
    text = book_of(moon_nuns()).text
    assert text.count("Dong") == 1 and text.index("It is round.") < text.index("Dong") < text.index("Truth")


@pytest.mark.parametrize("following", ["Words. " * 60, "!Hush. " * 60, "{Bells}", shown(MAP, "A map")])
def test_no_heading_is_left_at_the_foot_of_a_page(qapp, following):
    heading = ProseEntry(text="Heading", style="heading")
    text = blocks(*(each for n in range(24) for each in (*["Filler."] * n, heading, following)))
    pages = game_printout(moon_nuns(pages=[Chapter(key="a", blocks=text)]), Paper.A4).pages
    last_lines = [[mark.text for mark in page.marks if isinstance(mark, Run)][-3:] for page in pages]
    assert len(last_lines) > 10
    assert [each for each in last_lines if each[0] in ("Heading", "FOR THE GUIDE ONLY")] == []


def test_the_cover_picture_keeps_its_size_whatever_the_title(qapp):
    ours = default_game()
    small = moon_nuns(
        pages=(), cover=ours.cover, premise=ours.premise, nemeses=ours.nemeses, plots=["{Bells}"] * 3
    )

    def picture_size(title):
        cover = next(game_printout(small.replace(title=title), Paper.A4).pages)
        return [mark.outline.boundingRect().size().toTuple() for mark, _, _ in cover.placed(Clipped)]

    assert [picture_size("Moon Nuns " * count) for count in (1, 5, 12, 99)] == [[(420, 280)]] * 4


def test_the_advice_in_a_book_of_version_2_becomes_a_chapter():
    path = Path(__file__).parents[1] / "fixtures" / "version-2-book.pdf"
    advice = json.loads(Pdf(path).attachments[0])["game"]["rules_text"]
    (chapter,) = read_pdf(path).chapters
    assert "\n".join(block.text for block in chapter.blocks) == advice
