import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessibilityHints, QColor, QPalette
from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.colors import contrast
from pine_desktop.ui import appearance
from pine_desktop.ui.theme import DARK, LIGHT, colors, high_contrast

# Window, text and highlight. The highlight of the last is too dark to write in.
SCHEMES = {
    "black": ("#000000", "#ffffff", "#1aebff"),
    "white": ("#ffffff", "#000000", "#37006e"),
    "yellow on black": ("#000000", "#ffff00", "#008000"),
}


def system_palette(name):
    palette, role = QPalette(), QPalette.ColorRole
    for each, color in zip((role.Window, role.WindowText, role.Highlight), SCHEMES[name], strict=True):
        palette.setColor(each, QColor(color))
    return palette


@pytest.mark.parametrize("name", ["light", "dark", *SCHEMES])
def test_every_ink_reads_on_every_ground(qapp, name):
    c = {"light": LIGHT, "dark": DARK}.get(name) or high_contrast(system_palette(name))
    grounds = (c.page, c.card, c.lit, c.soft, c.blush)
    pairs = [(ink, ground) for ink in (c.ink, c.dim, c.accent, c.amber, c.red) for ground in grounds]
    for pair in [*pairs, (c.on_accent, c.accent)]:
        assert contrast(*pair) >= 4.5, pair


def test_the_window_follows_high_contrast_unless_a_theme_was_chosen(app, monkeypatch):
    # The offscreen platform has no such setting to switch on.
    wanted = Qt.ContrastPreference.HighContrast
    monkeypatch.setattr(QAccessibilityHints, "contrastPreference", lambda _hints: wanted)
    monkeypatch.setattr(appearance, "system_palette", lambda: system_palette("black"))
    QApplication.styleHints().accessibility().contrastPreferenceChanged.emit(wanted)
    assert (colors().page, colors().ink, colors().accent) == SCHEMES["black"]
    assert app.window.grab().toImage().pixelColor(2, app.window.height() - 2).name() == "#000000"
    app.menu("View", "Light")
    assert colors() is LIGHT


def test_the_systems_palette_is_not_ours(app):
    assert appearance.system_palette().window().color().name() not in (LIGHT.page, DARK.page)
