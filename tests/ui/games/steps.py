"""Steps that tests of the editor and the shelf share."""

from pine_desktop.storage.game_shelf import GameShelf


def turn_to(app, page):
    bar = app.find("Parts of the game")
    (index,) = (index for index in range(bar.count()) if bar.tabText(index) == page)
    app.click(bar, bar.tabRect(index).center())


def retype(app, field, text):
    app.find(field).setFocus()
    app.press("Ctrl+A", "Backspace")
    app.type(text)


def edited(app):
    return app.window.screens.editing.state.game


def shelved(app):
    """The player's games, as they are on disk."""
    return [each.game for each in GameShelf(app.settings.places.data).games() if not each.is_built_in]
