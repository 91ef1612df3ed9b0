from tests.pages import notes_of


def test_a_page_on_the_sheet_and_beside_it_loses_no_key_typed_in_either(app):
    app.tab("Sheet")
    app.type("Owes", into="Notes")
    app.press("Ctrl+Shift+J")
    app.type("Mabel")
    app.press("Return", "Backspace")
    app.type(" Otto")
    app.type("!", into="Notes")
    assert notes_of(app) == "Owes! Otto"
