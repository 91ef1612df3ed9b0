"""What the tests of saving do and look at again and again."""

from pine_desktop.storage.format.campaign_file import read_campaign
from pine_desktop.storage.recovery.backups import Backups
from tests.campaigns import add_prose


def write(app, text):
    app.controller.do(add_prose, text)


def write_and_save(app, text):
    write(app, text)
    app.press("Ctrl+S")


def words(journal):
    return [entry.text for entry in journal if entry.kind == "prose"]


def last_words(path):
    return read_campaign(path).journal[-1].text


def backed_up(app, path):
    """The prose of each backup, the newest first."""
    backups = Backups(app.settings.places.data, path).listed()
    return [words(read_campaign(backup.path).journal) for backup in backups]


def status(app):
    return app.window.workspace.save_status.text()


def banner(app):
    return app.window.files.banner.text if app.window.files.banner.isVisible() else ""
