"""Replacing and renaming show each place first, and change nothing else."""

import pytest
from PySide6.QtCore import QMimeData, Qt

from pine_desktop.journal.names import name_index
from pine_desktop.journal.place import Place, Selection
from pine_desktop.moves.story import cast, clocks, plots, threads
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.ui.editor.dropping import move_selection
from tests.campaigns import add_prose, club
from tests.pages import open_page, write_page
from tests.ui.pages.steps import page_texts, prose, retitle, subject


def places(app):
    """Whether each is ticked."""
    model = app.find("Places").model()
    states = (model.index(row).data(Qt.ItemDataRole.CheckStateRole) for row in range(model.rowCount()))
    return [state == Qt.CheckState.Checked for state in states]


def replace_all(app, old, new):
    app.press("Ctrl+F")
    app.paste(old)
    app.click("Replace…")
    app.paste(new)
    app.click("Replace all")


@pytest.mark.parametrize(
    ("old", "new", "before", "after", "ticks"),
    [
        ("Rose", "Iris", "Rose, a rose, ROSE, rosé, Rose’s.", "Iris, a rose, ROSE, rosé, Iris’s.", (2, 3)),
        ("Don", "Ron", "Don’t, Don. Don't.", "Don’t, Ron. Don't.", (1, 2)),
        ("Zoë", "Ada", "Zoe and Zoe\u0308 and Zoë", "Zoe and Ada and Ada", (2, 1)),
        ("小明", "小红", "昨天小明来了", "昨天小红来了", (1, 0)),
    ],
)
def test_only_exactly_what_was_given_is_ticked(app, old, new, before, after, ticks):
    app.controller.do(add_prose, before)
    replace_all(app, old, new)
    assert places(app) == [True] * ticks[0] + [False] * ticks[1] and prose(app)[-1] == before
    app.press("Return")
    assert prose(app)[-1] == after


def test_escape_changes_nothing_and_an_unticked_place_stays(app):
    app.controller.do(add_prose, "Gull, Gull, Gull.")
    replace_all(app, "Gull", "Tern")
    app.press("Escape")
    assert prose(app)[-1] == "Gull, Gull, Gull."
    app.click("Replace all")
    app.press("Down", "Space", "Return")
    assert prose(app)[-1] == "Tern, Gull, Tern."


def test_it_reaches_pages_and_one_undo_takes_it_all_back(app):
    before = app.controller.document
    replace_all(app, "lido", "pool")
    app.press("Return")
    assert (prose(app)[-1], page_texts(app, "Edna Sprocket")) == (
        "All is quiet at the pool.",
        ["Swims at the pool."],
    )
    app.press("Ctrl+Z")
    assert app.controller.document == before


@pytest.mark.parametrize(
    ("old", "new", "before", "after"),
    [
        ("Ida", "Ida Brine", "Ida Brine met Ida.", "Ida Brine met Ida Brine."),
        ("Ida Brine", "Ida Salt", "So says Brine, or Ida Brine.", "So says Salt, or Ida Salt."),
        ("Mr Green", "Mr Brown", "Mr Green buys Green paint.", "Mr Brown buys Green paint."),
        ("Grey gull", "Old tern", "I see a grey gull.", "I see an old tern."),
    ],
)
def test_renaming_reads_rightly(app, old, new, before, after):
    app.controller.do(cast.add_member, "person", old)
    app.controller.do(add_prose, before)
    open_page(app, old)
    retitle(app, new)
    app.press("Return")
    assert prose(app)[-1] == before
    app.press("Return")
    assert prose(app)[-1] == after


def test_the_hero_is_renamed_like_anyone_else(app):
    app.controller.do(add_prose, "Mabel Quill nods. So does Mabel.")
    app.controller.do(write_page, subject(app, "The lido"), "Mabel is barred.")
    app.tab("Sheet")
    retitle(app, "Dora Pen", "Name")
    app.press("Tab")
    assert len(list(name_index(app.state).find(prose(app)[-1]))) == 2
    app.click("Change the prose too")
    app.press("Return")
    assert (prose(app)[-1], page_texts(app, "The lido")) == (
        "Dora Pen nods. So does Dora.",
        ["Dora is barred."],
    )


@pytest.mark.parametrize("query", ["mudflatz", "mud"], ids=["no match", "abandoned"])
def test_a_search_that_comes_to_nothing_returns_the_caret_and_the_scroll(app, solo, qtbot, query):
    for number in range(40):
        app.controller.do(add_prose, f"Wave {number}.")
    app.press("Ctrl+End")
    app.type("And")
    top = solo.page.top()[0]
    app.press("Ctrl+F")
    for key in query:
        app.type(key)
        qtbot.waitUntil(lambda: not solo.journal.search.is_searching)
    app.press("Escape")
    assert solo.page.top()[0] == top
    app.type(" then")
    assert prose(app)[-1] == "And then"


def test_what_is_done_outside_the_page_goes_at_the_end(app):
    app.controller.do(clocks.add_clock, ClockKind.PROGRESS, "A raft", 4)
    app.controller.do(threads.add_thread, "Pay Edna")
    before = list(app.controller.journal)
    app.press("Ctrl+Home", "Down", "Down")
    app.pick("More about A raft", "Fill a segment")
    app.press("Return")
    app.click("Pay Edna*")
    after = list(app.controller.journal)
    assert after[: len(before)] == before and [each.kind for each in after[len(before) :]] == [
        "clock",
        "thread",
    ]


@pytest.mark.parametrize(
    ("word", "to", "after"),
    [
        ((6, 11), 19, "alpha charlie bravo."),
        ((12, 19), 0, "charlie alpha bravo."),
        ((0, 5), 12, "bravo alpha charlie."),
    ],
)
def test_a_moved_word_takes_its_space_along(app, solo, word, to, after):
    app.type("alpha bravo charlie.")
    page, index = solo.page, len(app.controller.journal) - 1
    page.select(Selection.within(index, *word))
    move_selection(page, page.editing, Place(index, to), page.editing.copy_to(QMimeData()))
    assert prose(app)[-1] == after
    app.press("Ctrl+Z")
    assert prose(app)[-1] == "alpha bravo charlie."


def test_an_epilogue_does_not_split_the_old_scene_that_has_the_caret(app):
    app.controller.do(plots.begin_own_story, "Gulls", 6)
    app.controller.do(clocks.fill, app.state.story_clock.id, 6)
    app.controller.roll(clocks.resolve, app.state.story_clock.id)
    before = list(app.controller.journal)
    app.press("Ctrl+Home", "Down", "Down")
    app.click("Write*")
    assert list(app.controller.journal)[:-1] == before and app.controller.journal[-1].is_epilogue


def test_undo_shows_the_name_again_in_an_emptied_title(driver):
    app = driver.start_with(club().document)
    app.press("Ctrl+Shift+J")
    app.type("Harbourmaster")
    app.press("Return")
    (title := app.find("Title")).setFocus()
    app.press("Ctrl+A", "Space", "Ctrl+Z")
    assert title.text() == "Harbourmaster"
