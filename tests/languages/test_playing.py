import pytest

from pine_desktop import LANGUAGE_VARIABLE
from pine_desktop.storage.format.campaign_file import read_campaign
from tests.languages.test_translation import python

SCENE = """
import sys
from pathlib import Path
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication
from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.ui.controller.keys import TabKey
from pine_desktop.wording.entries import describe
from tests.campaigns import club
from tests.driving import Driver

qt = QApplication(["scene", "-style", "Fusion"])
load_fonts()
app = Driver(Path(sys.argv[1])).start_with(club().document)
app.controller.show_tab(TabKey.JOURNAL)
app.settle()
app.script(5, 3, 4, 4, 2)
for line in sys.argv[2:]:
    for letter in line:
        key = QKeyEvent(QKeyEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
        qt.sendEvent(qt.focusWidget(), key)
    app.press("Return")
    if line.startswith("/action"):
        app.press("Ctrl+Return")
print(*(describe(entry).headline for entry in app.controller.journal if entry.kind == "roll"))
app.controller.show_tab(TabKey.DICE)
app.settle()
print(app.text())
app.quit()
"""


@pytest.mark.parametrize(
    ("language", "scene", "hard", "headline"),
    [
        ("es", "escena", "dificil", "Éxito: lo logra."),
        ("fr", "scène", "difficile", "Réussite\u00a0: y arrive."),
    ],
)
def test_a_scene_is_played_with_commands_in_either_language(tmp_path, language, scene, hard, headline):
    lines = (f"/{scene} Port", "Fog.", f"/action {hard}", "/dice 2d6", "?Locked")
    said = python(SCENE, tmp_path, tmp_path, *lines, **{LANGUAGE_VARIABLE: language})
    assert said[0] == headline
    assert any(line.endswith(",0\u00a0%") for line in said)  # the odds
    journal = read_campaign(tmp_path / "Club.pinecampaign").journal
    assert [entry.kind for entry in journal][-5:] == ["scene", "prose", "roll", "dice", "oracle"]
