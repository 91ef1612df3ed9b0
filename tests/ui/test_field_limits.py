import pytest
from PySide6.QtWidgets import QApplication

from pine_desktop.rules.values import LINE_LIMIT
from tests.pages import notes_of


@pytest.mark.parametrize(
    "go_to_field",
    [
        lambda app: app.tab("Sheet") and app.find("Concept").setFocus(),
        lambda app: app.tab("Dice") and app.find("Free roll").setFocus(),
        lambda app: app.tab("Solo") and app.press("Ctrl+F"),
        lambda app: app.tab("Tables") and app.press("Ctrl+F"),
        lambda app: app.press("Ctrl+N"),
    ],
)
def test_a_vast_paste_is_refused_before_the_field_takes_it(app, go_to_field):
    go_to_field(app)
    field, seen = QApplication.focusWidget(), []
    app.press("Ctrl+A")
    app.type("2d6")
    app.press("Shift+Left")
    field.textChanged.connect(lambda *_: seen.append(len(field.text())))
    app.paste("word " * 1_600_000)
    assert "the limit here is" in app.toast()
    assert (field.text(), max(seen, default=0) <= 3) == ("2d6", True)
    app.type("8")
    assert field.text() == "2d8"


def test_a_vast_paste_is_refused_before_a_page_takes_it(app):
    app.type("2d6", into="Notes")
    app.press("Shift+Left")
    app.paste("word " * 1_600_000)
    assert "The limit is 2,000,000" in app.toast() and notes_of(app) == "2d6"
    app.type("8")
    assert notes_of(app) == "2d8"


def test_a_line_holds_exactly_its_limit_however_wide_its_characters(app):
    app.tab("Sheet")
    app.find("Concept").setFocus()
    app.press("Ctrl+A")
    app.paste("🦆" * LINE_LIMIT)
    app.type("x")
    assert "1,001 characters" in app.toast()
    assert app.state.party[0].concept == app.find("Concept").text() == "🦆" * LINE_LIMIT
