"""Gives the application its theme and its text size."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from pine_desktop.drawing.fonts import SANS, SERIF, WIDER_SERIF, sans
from pine_desktop.ui.settings import Settings
from pine_desktop.ui.theme import BASE_PIXELS, DARK, LIGHT, Colors, high_contrast, px, set_colors

TEXT_SIZES = (90, 100, 115, 130, 150)


def _palette(c: Colors) -> QPalette:
    palette = QPalette(QColor(c.card), QColor(c.page))
    role = QPalette.ColorRole
    for color, roles in (
        (c.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (c.card, (role.Base, role.Button, role.ToolTipBase)),
        (c.page, (role.Window, role.AlternateBase)),
        (c.accent, (role.Highlight, role.Link, role.Accent)),
        (c.on_accent, (role.HighlightedText,)),
        (c.dim, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(c.dim))
    return palette


def system_palette() -> QPalette:
    QApplication.setPalette(QPalette())  # takes ours off
    return QApplication.palette()


def _style_sheet(c: Colors) -> str:
    """A widget picks its look with a `role` property; cards and labels may add a `tone`."""
    serif = f'font-family: "{SERIF}", "{WIDER_SERIF}", "{SANS}"'
    return f"""
    QWidget {{ font-size: {px(14)}px; }}
    QFrame[role=card] {{ background: {c.card}; border: 1px solid {c.line}; border-radius: 10px; }}
    QFrame[role=card][tone=chosen] {{ border-color: {c.accent}; }}
    QFrame[role=card][tone=good] {{ background: {c.soft}; border-color: {c.accent}; }}
    QFrame[role=card][tone=mixed] {{ background: {c.lit}; border-color: {c.amber}; }}
    QFrame[role=card][tone=bad] {{ background: {c.blush}; border-color: {c.red}; }}
    QFrame[role=card][tone=bare] {{ background: transparent; border-color: transparent; }}
    QFrame[role=card][tone=secret] {{ border: 1px dashed {c.violet}; }}
    QFrame[role=secret] {{ background: {c.lilac}; border: 1px dashed {c.violet}; border-radius: 7px; }}
    QFrame[role=rule] {{ background: {c.line}; border: none; }}
    *[role=title] {{ {serif}; font-size: {px(31)}px; font-weight: bold; }}
    *[role=heading] {{ {serif}; font-size: {px(18)}px; font-weight: bold; }}
    *[role=page-title] {{ {serif}; font-size: {px(25)}px; font-weight: bold; }}
    *[role=prose] {{ {serif}; font-size: {px(16)}px; }}
    QLabel[role=strong] {{ font-weight: 600; }}
    QLabel[role=dim] {{ color: {c.dim}; }}
    QLabel[role=small] {{ color: {c.dim}; font-size: {px(12)}px; }}
    QLabel[role=caption] {{ color: {c.dim}; font-size: {px(11)}px; font-weight: 600; letter-spacing: 1px; }}
    QLabel[tone=bad] {{ color: {c.red}; }}
    QLabel[tone=secret] {{ color: {c.violet}; }}
    QLabel[tone=mixed] {{ color: {c.amber}; }}
    QLabel[role=toast] {{ background: {c.ink}; color: {c.page}; border-radius: 8px; padding: 9px 16px; }}

    QPushButton {{ background: {c.card}; border: 1px solid {c.edge}; border-radius: 7px; padding: 6px 10px;
        outline: none; }}
    QPushButton:hover {{ border-color: {c.accent}; }}
    QPushButton:pressed, QPushButton:checked {{ background: {c.soft}; border-color: {c.accent}; }}
    QPushButton[role=primary], QPushButton[role=big] {{ background: {c.accent}; border-color: {c.accent}; }}
    QPushButton[role=primary]:hover, QPushButton[role=big]:hover {{ border-color: {c.ink}; }}
    QPushButton[role=link] {{ background: transparent; border-color: transparent; }}
    QPushButton[role=link]:hover {{ background: {c.soft}; }}
    QPushButton:focus, QPushButton[role]:focus {{ border: 2px solid {c.ink}; }}
    QPushButton:disabled, QPushButton[role]:disabled {{ background: transparent; color: {c.dim};
        border: 1px solid {c.line}; }}
    QPushButton:checked:disabled {{ background: {c.soft}; border-color: {c.edge}; }}
    QPushButton[role=link]:disabled {{ border-color: transparent; }}
    QPushButton::menu-indicator {{ width: 0; image: none; }}

    QLineEdit, QPlainTextEdit, QTextEdit, QAbstractItemView {{ background: {c.card};
        border: 1px solid {c.edge}; border-radius: 7px; }}
    QLineEdit, QPlainTextEdit, QTextEdit {{ padding: 5px 7px; placeholder-text-color: {c.dim}; }}
    QLineEdit[tone=bare] {{ border-color: transparent; background: transparent; padding: 1px 3px; }}
    QLineEdit[tone=bare]:hover {{ border-color: {c.edge}; }}
    QLineEdit:focus, QPlainTextEdit:focus, QTextEdit:focus {{ border: 2px solid {c.accent};
        padding: 4px 6px; }}
    QLineEdit[tone=bare]:focus {{ border: 2px solid {c.accent}; padding: 0 2px; }}
    QAbstractItemView {{ gridline-color: {c.line}; outline: none; }}
    QAbstractItemView:focus {{ border-color: {c.accent}; }}
    QAbstractItemView[role=bare] {{ border: none; border-radius: 0; }}
    QAbstractItemView::item {{ padding: 4px; }}
    QAbstractItemView::item:selected {{ background: {c.soft}; color: {c.ink}; }}
    QAbstractItemView::item:focus {{ border: 1px solid {c.accent}; padding: 3px; }}
    QAbstractItemView QLineEdit {{ border-radius: 0; padding: 0 3px; }}
    QHeaderView {{ border: none; background: transparent; }}
    QHeaderView::section {{ background: transparent; color: {c.dim}; border: none; padding: 5px 7px;
        border-bottom: 1px solid {c.line}; font-size: {px(12)}px; font-weight: 600; }}
    QScrollArea, QScrollArea > QWidget > QWidget[role=scrolled] {{ background: transparent; border: none; }}
    QScrollBar {{ background: transparent; border: none; }}
    QScrollBar:vertical {{ width: 11px; }}
    QScrollBar:horizontal {{ height: 11px; }}
    QScrollBar::handle {{ background: {c.edge}; border-radius: 3px; margin: 2px; min-height: 28px;
        min-width: 7px; }}
    QScrollBar::handle:hover {{ background: {c.dim}; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    QProgressBar {{ background: {c.line}; border: none; border-radius: 4px; max-height: 8px; }}
    QProgressBar::chunk {{ background: {c.accent}; border-radius: 4px; }}

    QTabBar {{ outline: none; font-size: {px(15)}px; }}
    QTabBar::tab {{ color: {c.dim}; padding: 7px 13px; border: 2px solid transparent;
        border-bottom: 3px solid transparent; font-weight: 600; }}
    QTabBar::tab:hover {{ color: {c.ink}; }}
    QTabBar::tab:selected {{ color: {c.ink}; border-bottom-color: {c.accent}; }}
    QTabBar::tab:focus {{ border-color: {c.ink}; }}
    QMenuBar {{ background: {c.page}; border-bottom: 1px solid {c.line}; font-size: {px(13)}px; }}
    QMenuBar::item {{ padding: 4px 10px; background: transparent; }}
    QMenuBar::item:selected {{ background: {c.soft}; }}
    QMenu {{ background: {c.card}; border: 1px solid {c.edge}; padding: 4px; menu-scrollable: 1; }}
    QMenu::item {{ padding: 5px 22px 5px 12px; border-radius: 5px; }}
    QMenu::item:selected {{ background: {c.accent}; color: {c.on_accent}; }}
    QMenu::item:disabled {{ color: {c.dim}; background: transparent; }}
    QMenu::separator {{ height: 1px; background: {c.line}; margin: 4px 6px; }}
    QToolTip {{ background: {c.card}; color: {c.ink}; border: 1px solid {c.edge}; padding: 4px; }}
    """


class Appearance(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._settings = settings
        self._hints = QApplication.styleHints()
        self._hints.colorSchemeChanged.connect(self.apply)
        self._hints.accessibility().contrastPreferenceChanged.connect(self.apply)
        self.apply()

    def set_theme(self, theme: str) -> None:
        self._settings.theme = theme
        self.apply()

    def step_text_size(self, step: int) -> None:
        now = self._settings.text_size
        if further := [size for size in TEXT_SIZES[::step] if (size - now) * step > 0]:
            self._settings.text_size = further[0]
            self.apply()

    def _system_colors(self) -> Colors:
        if self._hints.accessibility().contrastPreference() is Qt.ContrastPreference.HighContrast:
            return high_contrast(system_palette())
        return DARK if self._hints.colorScheme() is Qt.ColorScheme.Dark else LIGHT

    def apply(self) -> None:
        scheme = {"light": LIGHT, "dark": DARK}.get(self._settings.theme) or self._system_colors()
        set_colors(scheme)
        size = min(TEXT_SIZES, key=lambda percent: abs(percent - self._settings.text_size))
        QApplication.setPalette(_palette(scheme))
        QApplication.setFont(sans(BASE_PIXELS * size / 100))
        self._window.setStyleSheet(_style_sheet(scheme))
        self.changed.emit()
