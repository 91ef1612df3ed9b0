"""What Qt knows about languages."""

from PySide6.QtCore import QLocale

from pine_desktop.rules.language import ENGLISH


def tag_of(locale: QLocale) -> str:
    """Always with its country, and with its script where that is not the usual one there."""
    tag = locale.name(QLocale.TagSeparator.Dash)
    if QLocale(tag).script() != locale.script():
        return tag.replace("-", f"-{QLocale.scriptToCode(locale.script())}-")
    return tag


def system_language() -> str:
    """The language that the player reads, which need not be that of their dates and numbers."""
    locale = QLocale(next(iter(QLocale().uiLanguages()), ENGLISH))
    return ENGLISH if locale.language() == QLocale.Language.C else tag_of(locale)
