"""Typing, undo, emphasis, the clipboard and input methods on the page."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QAccessible, QDropEvent, QInputMethodEvent
from PySide6.QtWidgets import QApplication

from pine_desktop.journal.place import Place
from pine_desktop.moves.story import clocks
from pine_desktop.rules.entries import ENTRY_CLASSES
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.rules.values import PROSE_LIMIT
from tests.campaigns import add_prose
from tests.ui.solo.page import assert_page_agrees, click_at, marked, point_at, texts


def compose(page, unfinished="", committed=""):
    event = QInputMethodEvent(unfinished, [])
    event.setCommitString(committed)
    QApplication.sendEvent(page, event)


def test_enter_splits_backspace_joins_and_shift_enter_breaks_the_line(app, solo):
    app.type("OneTwo")
    click_at(solo.page, 1, 3)
    app.press("Return")
    assert texts(app) == ["One", "Two"]
    app.press("Backspace", "Shift+Return", "Ctrl+End")
    app.type("Three")
    assert texts(app) == ["One\nTwo", "Three"]


def test_typing_undoes_a_few_words_at_a_time_and_redo_brings_all_back(app, solo):
    app.type("The fog came in early. Nobody minded it much.")
    seen = []
    while app.controller.campaign.undo_label:
        app.press("Ctrl+Z")
        seen += texts(app)
    assert seen == ["The fog came in early. Nobody minded ", "The fog came in early. ", "The fog came "]
    app.press(*["Ctrl+Shift+Z"] * 4)
    app.type("!")
    assert texts(app) == ["The fog came in early. Nobody minded it much.!"] and not app.toast()


@pytest.mark.parametrize("slip", ["Backspace", "X"])
def test_a_slip_over_a_selection_is_one_undo_step(app, say, slip):
    say("/spark", "One.", "Two.")
    app.press("Ctrl+A", slip, "Ctrl+Z")
    assert texts(app) == ["<spark>", "One.", "Two."]


def test_an_undo_out_of_sight_brings_its_place_into_view(app, solo):
    app.type("Fog")
    app.tab("Dice")
    app.press("Ctrl+Z")
    assert texts(app) == [] and solo.page.hasFocus()


def test_the_caret_is_where_it_was_left_after_a_restart(app, solo, say):
    say("One two.", "Three.")
    click_at(solo.page, 1, 3)
    app.restart().tab("Solo")
    app.type(",")
    app.press("Ctrl+End")
    app.restart().tab("Solo")
    app.type("Four.")
    assert texts(app) == ["One, two.", "Three.", "Four."]


def test_text_past_the_limit_is_refused_in_words(app, solo):
    app.paste("word " * (PROSE_LIMIT // 5) + "more")
    assert "limit" in app.toast() and texts(app) == []


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("a *slow* and **loud** and ***odd*** one", "a /slow/ and [loud] and [/odd/] one"),
        ("2*3*4 and 2 * 3 * 4 and a*b*", "2*3*4 and 2 * 3 * 4 and a*b*"),
        ('"It\'s \'so\'," ("she") *"said"*', "“It’s ‘so’,” (“she”) /“said”/"),
        ('"But I--" -"No."', "“But I—” -“No.”"),
        ("'Tis the '90s, so get 'em. 'Em 'n' me'", "’Tis the ’90s, so get ’em. ‘Em ’n’ me’"),
        ("<b>_x_</b> & # 1.", "<b>_x_</b> & # 1."),
    ],
)
def test_what_typing_turns_into(app, solo, typed, result):
    app.type(typed)
    assert marked(app) == result


@pytest.mark.parametrize("typed", ["so *slow*", "so **loud**", "> ", 'he said "'])
def test_one_undo_takes_back_a_conversion(app, solo, typed):
    app.type(typed)
    app.press("Ctrl+Z")
    app.type("x")
    assert (marked(app), app.controller.journal[-1].is_quote) == (f"{typed}x", False)


def test_keys_for_italic_and_bold(app, solo):
    app.type("a ")
    app.press("Ctrl+I")
    app.type("slow")
    app.press("Ctrl+I")
    app.type(" one")
    app.press("Ctrl+Shift+Left", "Ctrl+B")
    assert marked(app) == "a /slow/ [one]"
    app.press("Ctrl+B", "Ctrl+A", "Ctrl+I")
    assert marked(app) == "/a slow one/"


def test_a_quotation_runs_on_until_an_empty_line(app, say):
    say("> Dear Sir,", "No.", "", "She folds it.")
    assert [(entry.text, entry.is_quote) for entry in list(app.controller.journal)[1:]] == [
        ("Dear Sir,", True),
        ("No.", True),
        ("She folds it.", False),
    ]


def test_of_a_pasted_page_only_emphasis_survives(app, solo):
    data = QMimeData()
    data.setHtml(
        '<h1>Head</h1><b style="font-weight:normal"><p style="color:red;font-size:40pt">A <em>b</em> '
        '<span style="font-weight:700">c</span> <a href="x">*d*</a><img src="x.png">'
        "</p></b><ul><li>e</li></ul>"
    )
    app.type("x")
    solo.page.insertFromMimeData(data)
    assert [marked(app, index) for index in (1, 2, 3)] == ["xHead", "A /b/ [c] *d*", "e"]


def test_text_that_a_word_processor_hides_is_not_pasted(app, solo):
    data = QMimeData()
    data.setText("The butler smiles.")
    data.setHtml(
        "<p>The <i>butler</i> <span style='display:none;mso-hide:all'>(he <b>did</b> it) </span>smiles.</p>"
        '<p style="display: none">Nor this.</p>'
    )
    solo.page.insertFromMimeData(data)
    assert (len(texts(app)), marked(app)) == (1, "The /butler/ smiles.")


def test_cut_and_paste_carry_emphasis_and_cards_but_never_copy_a_roll(app, solo, say):
    say("A *b* <c>", "/spark", "d")
    app.press("Ctrl+A", "Ctrl+X")
    assert texts(app) == [] and "1 card or heading went too" in app.toast()
    data = QApplication.clipboard().mimeData()
    assert data.text().startswith("A b <c>\nSpark") and "A <i>b</i> &lt;c&gt;" in data.html()
    app.press("Ctrl+V", "Return", "Ctrl+V")
    assert [entry.kind for entry in app.controller.journal].count("spark") == 1
    assert (texts(app)[:4], marked(app, 1)) == (["A b <c>", "<spark>", "d", "A b <c>"], "A /b/ <c>")


def test_nothing_types_over_a_card(app, solo, say):
    say("/spark", "After.")
    card, page = app.controller.journal[1], solo.page
    data = QMimeData()
    data.setText("dropped")

    def drop():
        at = QPointF(point_at(page, 1, 3))
        page.dropEvent(
            QDropEvent(
                at, Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
            )
        )

    for edit in (
        lambda: app.type("typed"),
        lambda: app.paste("pasted"),
        lambda: compose(page, "wu") or compose(page, "", "雾"),
        drop,
    ):
        click_at(page, 1, 2)
        app.press("Shift+Right", "Shift+Right")
        edit()
    app.press("Ctrl+A")
    assert texts(app) == ["<spark>", "dropped", "雾", "pasted", "typed", "After."]
    app.type("x")
    assert list(app.controller.journal)[1] == card and texts(app) == ["<spark>", "x"]
    assert_page_agrees(page, app.controller.journal)


def test_backspace_selects_a_card_before_it_deletes_it(app, solo, say):
    say("One.", "/spark")
    app.press("Backspace")
    assert solo.page.editing.picked == 2
    app.type("a")
    app.press("Backspace", "Backspace")
    assert texts(app) == ["One.", "<spark>"]
    app.press("Backspace")
    assert texts(app) == ["One."] and "Card deleted" in app.toast()


def test_titles_questions_and_notes_are_edited_in_place(app, solo, say):
    say("/scene Per", "?Is it")
    app.controller.do(clocks.add_clock, ClockKind.STORY, "Goal", 6)
    say("/fill A key")
    for kind, offset, typed in (("scene", 1, "i"), ("oracle", 5, " wet?")):
        click_at(solo.page, app.controller.journal.last_of(ENTRY_CLASSES[kind]), offset)
        app.type(typed)
    app.press("Ctrl+End", "Left", "Backspace", "Backspace")
    app.type("ite")
    journal = app.controller.journal
    assert [
        getattr(journal[journal.last_of(ENTRY_CLASSES[kind])], field)
        for kind, field in (("scene", "title"), ("oracle", "question"), ("clock", "note"))
    ] == ["Pier", "Is it wet?", "A kite"]


def test_an_input_methods_text_is_stored_only_once_committed(app, solo):
    compose(solo.page, "wu")
    app.press("Return")
    assert texts(app) == [] and solo.page.decorations.is_composing
    compose(solo.page, "ki", "雾")
    compose(solo.page, "", "🦆")
    app.type("!")
    app.press("Left", "Backspace")
    assert texts(app) == ["雾!"]
    assert_page_agrees(solo.page, app.controller.journal)


def test_the_prompt_is_not_painted_under_unfinished_text(app, solo):
    def inked():
        picture, y = solo.page.viewport().grab().toImage(), point_at(solo.page, 1, 0).y()
        left = round(solo.page.column.left())
        return len({picture.pixel(x, y) for x in range(left + 100, left + 200)}) > 1

    assert inked()
    compose(solo.page, "w")
    assert not inked()


def test_right_to_left_text_aligns_right_and_leaves_our_words_in_order(app, solo):
    page, controller = solo.page, app.controller
    controller.do(add_prose, "שלום")
    controller.do(clocks.add_clock, ClockKind.PROGRESS, "שעון", 8)
    controller.do(clocks.fill, controller.state.clocks[0].id)
    assert point_at(page, 1, 0).x() > page.column.right() - 5
    card = page.loaded.shown[3].text.text
    places = [point_at(page, 3, card.index(part) + 1).x() for part in ("שעון", "0 →", "1 of", "f 8")]
    assert places == sorted(places)


def test_a_screen_reader_reads_cards_as_text_and_what_it_writes_is_a_move(app, solo, say):
    app.script(5)
    say("?Is it", "Fog")
    text = QAccessible.queryAccessibleInterface(solo.page).text(QAccessible.Text.Value)
    assert "Is it 50/50  Yes\nFog" in text
    cursor = solo.page.textCursor()
    for place in (Place(2, 3), Place(1, 8)):
        cursor.setPosition(solo.page.loaded.position(place))
        cursor.insertText("gy")
        app.settle()
    assert texts(app) == ["<oracle>", "gy", "Foggy"]
    assert_page_agrees(solo.page, app.controller.journal)
