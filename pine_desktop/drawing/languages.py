"""What Qt knows about languages."""

from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QLocale, QTextBoundaryFinder

from pine_desktop.journal.typography import Typography
from pine_desktop.rules.language import ENGLISH, base_language
from pine_desktop.translation import LANGUAGE, PSEUDO_LANGUAGE, SOURCE_LANGUAGE

_LONGEST_REMEMBERED, _MOST_REMEMBERED = 40, 100_000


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


def window_locale() -> QLocale:
    """For dates: the system's own, unless its months are not in the window's language."""
    spoken = QLocale(SOURCE_LANGUAGE if LANGUAGE == PSEUDO_LANGUAGE else LANGUAGE)
    return QLocale() if QLocale().language() in (spoken.language(), QLocale.Language.C) else spoken


def is_language(tag: str) -> bool:
    return QLocale.codeToLanguage(base_language(tag)) not in (
        QLocale.Language.AnyLanguage,
        QLocale.Language.C,
    )


def language_name(tag: str) -> str:
    """In English, with its country if the tag has one."""
    if not is_language(tag):
        return tag
    locale = QLocale(tag)
    details = [QLocale.territoryToString(locale.territory())] if "-" in tag else []
    if QLocale(locale.name()).script() != locale.script():
        details.append(QLocale.scriptToString(locale.script()))
    name = QLocale.languageToString(locale.language())
    return f"{name} ({', '.join(details)})" if details else name


def native_name(tag: str) -> str:
    return QLocale(tag).nativeLanguageName()


def all_languages() -> set[str]:
    locales = QLocale.matchingLocales(
        QLocale.Language.AnyLanguage, QLocale.Script.AnyScript, QLocale.Country.AnyCountry
    )
    return {tag_of(locale) for locale in locales if locale.language() != QLocale.Language.C}


def likely_tags(tag: str) -> tuple[str, ...]:
    """The countries whose spelling to assume: the player's own if the tag names none, then the usual one."""
    usual = tag_of(QLocale(base_language(tag)))
    return (usual,) if "-" in tag else (system_language(), usual)


@lru_cache(maxsize=8)
def typography_of(tag: str) -> Typography:
    locale, styles = QLocale(tag), QLocale.QuotationStyle
    double, single = (
        locale.quoteString("", style) for style in (styles.StandardQuotation, styles.AlternateQuotation)
    )
    if double == "‘’":  # each key keeps to its own kind of mark
        double, single = "“”", double
    return Typography(tag, double, Typography().single if single == double else single)


def _words_between_boundaries(text: str) -> int:
    finder, units = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Word, text), text.encode("utf-16-le")
    edges = pairwise((0, *iter(finder.toNextBoundary, -1)))
    return sum(any(map(str.isalnum, units[2 * start : 2 * end].decode("utf-16-le"))) for start, end in edges)


class _WordsInRuns(dict[str, int]):
    """For each run of signs between spaces. Asking Qt is slow, and prose repeats itself."""

    def __missing__(self, run: str) -> int:
        count = 1 if run.isascii() and run.isalpha() else _words_between_boundaries(run)
        if len(run) <= _LONGEST_REMEMBERED and len(self) < _MOST_REMEMBERED:
            self[run] = count
        return count


_WORDS_IN_RUNS = _WordsInRuns()


def count_words(text: str) -> int:
    """By Unicode's word boundaries, of which a space is always one."""
    return sum(map(_WORDS_IN_RUNS.__getitem__, text.split()))
