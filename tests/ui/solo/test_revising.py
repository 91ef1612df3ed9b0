"""Going back over the page: undo, signs in older prose, cut and paste, replacing."""

import re

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pine_desktop.journal.page_text import entry_at
from pine_desktop.moves.story import plots
from tests.ui.solo.page import assert_page_agrees, marked, point_at, text_of, texts

KEYS = {"¶": "Return", "Undo": "Ctrl+Z", "Redo": "Ctrl+Shift+Z", "Cut": "Ctrl+X", "Paste": "Ctrl+V"}


def play(app, script):
    """Types the script. ¶ is Enter, and other keys stand in braces."""
    for keys, text in re.findall(r"(¶|\{.*?\})|([^¶{]+)", script):
        app.press(*(KEYS.get(key, key) for key in keys.strip("{}").split()))
        app.type(text)


def with_caret(page):
    """The page after the session's heading, with | at the caret and ^ at a selection's other end."""
    lines = [text_of(entry_at(page.journal, index)) for index in range(len(page.journal) + 1)]
    marks = {page.selection.anchor: "^", page.selection.caret: "|"}
    for (index, offset), mark in sorted(marks.items(), reverse=True):
        lines[index] = lines[index][:offset] + mark + lines[index][offset:]
    return "¶".join(lines[1:]).removesuffix("¶")


def assert_scripts(app, page, scripts):
    """One window serves them all, which is much quicker."""
    for script, wanted in scripts.items():
        play(app, script)
        assert with_caret(page) == wanted, script
        while app.controller.campaign.undo_label:
            app.controller.undo()
        app.press("Ctrl+End")


def test_undo_and_redo_put_the_caret_back(app, solo):
    scripts = {
        "One two three{Ctrl+Left Ctrl+Shift+Left Backspace Ctrl+End Undo}": "One |two ^three",
        "aa aa{Home}aa {Undo}": "|aa aa",
        "aa aa{Home}aa {Undo End Redo}": "aa |aa aa",
        "One.¶Two.{Alt+Up Undo}": "One.¶Two.|",
        "One two{Home Ctrl+Shift+Right Ctrl+B End Undo}": "^One |two",
        "One.¶?Is it¶{Undo Ctrl+Home Redo}": "One.¶<oracle>¶|",
    }
    assert_scripts(app, solo.page, scripts)


def test_a_sign_before_older_prose_leaves_that_prose_alone(app, solo):
    scripts = {
        "One.{Home}?Is it¶": "|One.¶<oracle>",
        "One.{Home}?Is it¶{Undo} so¶": "|One.¶<oracle>",
        "One.{Home}/2d0¶{Backspace}6¶": "|One.¶<dice>",
        "One two /{Ctrl+A}x": "x|",
        "One.¶Two.{Home}/scene Pier¶": "One.¶<scene>¶|Two.",
    }
    assert_scripts(app, solo.page, scripts)


def test_a_sentence_after_an_at_sign_never_joins_the_cast(app, solo):
    play(app, "I meet @Mabel and she waves.¶So does @Zed.¶@Otto's hat, @ida and @Bob¶¶?Is it @Mab¶?¶")
    assert texts(app)[:3] == ["I meet Mabel and she waves.", "So does Zed.", "Otto’s hat, @ida and Bob"]
    assert [member.name for member in app.state.cast] == ["Zed", "Bob"]
    assert app.controller.journal[-1].question == "Is it Mabel?"


def test_a_short_name_is_not_offered_as_a_new_one(app, solo):
    app.type("@Mabel")
    app.press("Down", "Down", "Down", "Return")
    assert not app.state.cast and texts(app)[0].startswith("Mabel")


def test_cards_and_scenes_are_cut_and_pasted_without_stray_paragraphs(app, solo):
    scripts = {
        "One¶/spark¶Two{Up Home Shift+End Cut Ctrl+End Paste}": "One¶Two¶<spark>¶|",
        "One¶/spark¶{Backspace Cut Up Home Paste}": "<spark>¶|One",
        "/scene A¶One two{Ctrl+Left Shift+Up Cut Paste}": "<scene>¶One |two",
        "/scene A¶One¶/scene B¶Two{Shift+Home Shift+Up Cut Up Up Home Paste}": "<scene>¶Two|¶<scene>¶One",
        "One{Alt+Up Ctrl+Home}¶Top": "Top|¶One",
    }
    assert_scripts(app, solo.page, scripts)


def test_a_held_backspace_stops_at_a_card_even_when_it_is_not_flagged_as_held(app, solo):
    play(app, "/spark¶One")
    for time in range(1000, 1400, 40):
        event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Backspace, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(time)
        QApplication.sendEvent(solo.page, event)
    assert texts(app) == ["<spark>"]
    app.press("Backspace")
    assert texts(app) == []


def test_deleting_a_word_stays_inside_a_question(app, solo):
    play(app, "?Is it¶{Up Home Ctrl+Right Ctrl+Delete}")
    assert app.controller.journal[-1].question == "Is "


def test_pasted_paragraphs_run_on_in_a_quotation_and_stay_out_of_a_title(app, solo):
    QApplication.clipboard().setText("a\nb")
    play(app, "/scene Pier¶> Dear {Paste Up Up End Paste}")
    title, *prose = list(app.controller.journal)[1:]
    assert title.title == "Pier"
    assert [(each.text, each.is_quote) for each in prose] == [
        ("a", False),
        ("b", False),
        ("Dear a", True),
        ("b", True),
    ]


WORD = (
    "<html><head><style><!-- p.MsoNormal {mso-style-parent:''} --></style></head><body>\r\n"
    "<!--StartFragment--><p class=MsoNormal>It <i style='mso-bidi-font-style:normal'>went</i>\r\nout."
    "<span style='mso-spacerun:yes'>\xa0 </span>Yes.<o:p></o:p></p>\r\n\r\n"
    "<p class=MsoNormal><o:p>&nbsp;</o:p></p>\r\n\r\n<p class=MsoNormal><b>So</b><o:p></o:p></p>\r\n"
    "<!--EndFragment--></body></html>"
)


@pytest.mark.parametrize(
    ("html", "plain", "wanted"),
    [
        (WORD, "It went out.  Yes.\r\n\r\nSo", ["(It /went/ out. Yes.", "[So])"]),
        ("<span> it<span>\xa0</span></span><i>went</i> ", " it went ", ["( it /went/ )"]),
        ("<i>Oui</i>&nbsp;!<br><br>a<br>b", "Oui\xa0!\n\na\nb", ["(/Oui/\xa0!", "a\nb)"]),
    ],
    ids=["word processor", "browser", "line breaks"],
)
def test_pasted_markup_has_the_spaces_and_paragraphs_that_it_showed(app, solo, html, plain, wanted):
    data = QMimeData()
    data.setHtml(html)
    data.setText(plain)
    play(app, "(){Left}")
    solo.page.insertFromMimeData(data)
    assert [marked(app, index) for index in range(1, len(app.controller.journal))] == wanted


def test_reading_copies_the_story_alone_and_gives_way_to_a_card_that_is_found(app, solo, qtbot):
    play(app, "One¶?Is it locked¶Two")
    app.click("Read")
    play(app, "{Ctrl+A Ctrl+C Ctrl+F}")
    assert QApplication.clipboard().text() == "One\nTwo"
    app.type("locked")
    qtbot.waitUntil(lambda: "Is it locked" in solo.page.toPlainText())


def test_typing_after_a_jump_while_reading_goes_where_the_caret_showed(app, solo):
    play(app, "/scene Pier¶?Is it¶One")
    app.click("Read")
    app.press("Ctrl+Shift+T", "Return")
    app.type("x")
    assert with_caret(solo.page) == "<scene>¶<oracle>¶x|One"


def test_searching_and_reading_get_the_room_of_the_suggestion(app, solo):
    play(app, "One¶")
    for key, is_shown in (("Ctrl+F", False), ("Escape", True)):
        app.press(key)
        assert solo.offers.isVisible() is is_shown
    app.click("Read")
    assert not solo.offers.isVisible()


def test_with_shift_a_paste_leaves_its_emphasis_behind(app, solo):
    play(app, "*so* {Ctrl+A Ctrl+C End Ctrl+Shift+V}")
    assert marked(app) == "/so/ so "


def test_replacing_shows_the_next_hit_and_undo_takes_it_back_from_the_field(app, solo, qtbot):
    play(app, "one two¶two{Ctrl+F}two")
    app.click("Replace…")
    qtbot.waitUntil(lambda: not solo.journal.search.is_searching)
    play(app, "six¶")
    qtbot.waitUntil(lambda: with_caret(solo.page) == "one two|¶six")
    app.press("Ctrl+Z")
    assert texts(app) == ["one two", "two"]


def test_a_click_just_beyond_a_line_places_the_caret(app, solo):
    play(app, "One¶")
    page = solo.page
    app.click(page.viewport(), QPoint(round(page.column.right()) + 3, point_at(page, 1, 0).y()))
    assert with_caret(page) == "One|" and not QApplication.activePopupWidget()


@pytest.mark.parametrize(
    ("written", "left"),
    [
        ("tea", "te"),
        ("कि", "क"),
        ("go 🦆", "go "),
        ("go 👩\u200d🍳", "go "),
        ("go ❤\ufe0f", "go "),
        ("🦆 𝒜", "🦆 "),
    ],
)
def test_backspace_takes_a_letter_a_vowel_sign_or_a_whole_emoji(app, solo, written, left):
    app.paste(written)
    app.press("Backspace")
    assert texts(app) == [left]
    assert_page_agrees(solo.page, app.controller.journal)


def test_a_key_after_an_arrow_goes_where_the_caret_now_is(app, solo):
    app.type("Fog lifts")
    for key in (Qt.Key.Key_Left, "e", Qt.Key.Key_Home, Qt.Key.Key_Delete, "B"):
        QTest.keyClick(solo.page, key)
    assert solo.page.caret_entry.text == solo.page.textCursor().block().text() == "Bog liftes"


def test_control_makes_a_key_a_shortcut_unless_alt_makes_it_altgr(app, solo):
    control, alt = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
    app.type("Fee ")
    for held, text in ((control, "5"), (control | alt, "€"), (Qt.KeyboardModifier.KeypadModifier, "7")):
        solo.page.keyPressEvent(QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_5, held, text))
    assert solo.page.caret_entry.text == "Fee €7"


def test_the_page_keeps_its_room_beside_a_roll_and_a_plot(app, solo):
    app.controller.roll(plots.roll_plot)
    app.settle()
    whole = solo.plot.height()
    solo.begin_roll()
    app.settle()
    assert solo.plot.isVisible() and solo.page.height() >= 150
    solo.strip.dismiss()
    app.settle()
    assert solo.plot.height() == whole
