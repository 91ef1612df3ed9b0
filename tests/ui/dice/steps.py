from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def roll_menu(app, place):
    """Clicks one of the recent rolls, the latest being 0."""
    rolls = app.find("Recent rolls")
    at = rolls.visualItemRect(rolls.item(place)).center()
    QTest.mouseClick(rolls.viewport(), Qt.MouseButton.LeftButton, pos=at)
    return QApplication.activePopupWidget()
