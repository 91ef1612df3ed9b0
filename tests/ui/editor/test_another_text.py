"""The editor knows nothing of the journal's tab, so it can edit any text."""

from pine_desktop.journal.journal import Journal
from pine_desktop.moves.text.ordering import applied
from pine_desktop.ui.editor.editor import Editor
from pine_desktop.ui.editor.source import Source
from tests.ui.solo.page import assert_page_agrees


class ShoppingList(Source):
    text = Journal()

    def play(self, move):
        outcome = move(self.controller.state.replace(next_id=100 + self.text.highest_id))
        self.text = applied(outcome, self.text, None)[1]
        return outcome


def test_it_edits_a_text_that_is_no_part_of_the_campaign(app):
    before, source = app.controller.campaign.document, ShoppingList(app.controller)
    editor = Editor(source, "Shopping", app.window)
    editor.setParent(app.window)
    editor.resize(500, 300)
    editor.show()
    app.type("*Eggs*, flourr", into="Shopping")
    app.press("Backspace", "Return")
    app.type('"Ham"')
    app.press("Alt+Up")
    assert [(each.text, each.italic) for each in source.text] == [("“Ham”", ()), ("Eggs, flour", ((0, 4),))]
    assert_page_agrees(editor, source.text)
    assert app.controller.campaign.document is before
