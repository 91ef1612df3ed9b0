from pathlib import Path

from PySide6.QtWidgets import QListWidget, QTextEdit

from pine_desktop import __version__
from pine_desktop.ui.help.licences import licences


def shown(app):
    (text,) = app.visible(QTextEdit)
    return text.toPlainText()


def test_about_gives_the_version_the_lgpl_notice_and_the_credits(app):
    app.menu("Help", "About")
    assert f"Version {__version__}" in app.text()
    assert "Lesser General Public License" in app.text()
    assert "Pine Shallows by Peter Eijk" in shown(app)
    assert "unofficial" in shown(app)
    app.click("Close")
    assert app.front is app.window


def test_the_arrow_keys_reach_every_licence(app):
    app.menu("Help", "About")
    topics = app.find("Credits and licences", QListWidget)
    texts = {}
    for _ in range(topics.count() - 1):
        app.press("Down")
        texts[topics.currentItem().text().split()[0]] = shown(app)
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["Qt"]
    assert "GNU GENERAL PUBLIC LICENSE" in texts["Qt"]
    assert "SIL OPEN FONT LICENSE" in texts["fontpkg-pt-serif"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in texts["Python"]
    assert all(len(text) > 500 for text in texts.values())


def test_indirect_dependencies_are_listed_and_test_tools_are_not():
    names = {licence.name for licence in licences()}
    assert {"pydantic", "pydantic_core", "mdurl", "cffi", "miniaudio", "pypdf"} <= names
    assert not {"pytest", "ruff", "hypothesis"} & names


def test_our_own_licence_is_the_projects():
    assert licences()[0].text == (Path(__file__).parents[2] / "LICENSE").read_text(encoding="utf-8")
