"""What a change of name would do to a text, and which of those changes are sure."""

import re
from collections.abc import Iterator

from pine_desktop.journal.matching import Spot, follows_elision, is_whole_word
from pine_desktop.journal.names import NameIndex
from pine_desktop.rules.language import ENGLISH, is_english
from pine_desktop.rules.story.cast import Subject, without_article
from pine_desktop.rules.story.short_names import TITLES, short_names
from pine_desktop.rules.tables.rolling import followed_by
from pine_desktop.text import folded

_SENTENCE_START = re.compile(r"(?:\A|[.!?…][”’)]*\s+|[“‘\n])\Z")
_WORD_BEFORE = re.compile(r"(\w+)\.? \Z")
_ARTICLE_BEFORE = re.compile(r"\b(?:the|an?) \Z", re.IGNORECASE)
# After a sentence's first word, these show it to be somebody: "Green sighed" but not "Green paint".
_AS_A_PERSON = re.compile(
    r"['’]s\b|[,!?]| (?:\w+ed|said|says|is|was|has|had|did|does|and|will|would|can|could)\b"
)
# A word that a surname may be describing, as in "buys Green paint". Nothing describes these small ones.
_DESCRIBED = re.compile(
    r" (?!(?:the|an?|to|at|in|on|of|for|with|from|by|or|but|as|if|that|who|his|her|their)\b)[a-z]"
)
_LOOKED_BACK = 24


def renamed(written: str, old: str, new: str) -> str:
    """What one way of writing the old name becomes. A nickname that owes nothing to it stays."""
    old_bare, new_bare = without_article(old), without_article(new)
    if without_article(written).lower() == old_bare.lower():
        if old_bare == old and new_bare != new and written[0].isupper():
            return new[0].lower() + new[1:]  # Ida becomes the fishmonger
        if old_bare != old and new_bare != new:  # the article that was written stays
            return written[: len(written) - len(old_bare)] + new_bare
        return new[0].lower() + new[1:] if written[0].islower() and new[1:].islower() and " " in new else new
    old_words, new_words = old.split(), new.split()
    if not set(written.split()) <= set(old_words) or set(written.split()) <= set(new_words):
        return written
    if written == old_words[-1] and written not in short_names(old):  # a surname
        return new_words[-1]
    if written in short_names(old)[:1] or len(old_words) != len(new_words):
        return next(iter(short_names(new)), new)
    return " ".join(new_words[old_words.index(word)] for word in written.split())


def _before(pattern: re.Pattern[str], text: str, start: int) -> re.Match[str] | None:
    return pattern.search(text, max(0, start - _LOOKED_BACK), start)


def _is_sure(text: str, start: int, end: int, old: str) -> bool:
    """A lone word may be part of another name, or an ordinary word that only opens its sentence."""
    written = text[start:end]
    if " " in written or not written[0].isupper():
        return True
    if text[end : end + 1] == " " and text[end + 1 : end + 3].istitle() and text[end + 1 : end + 3] != "I ":
        return False
    is_surname = " " in without_article(old) and written == old.split()[-1]
    if _before(_SENTENCE_START, text, start):
        return not is_surname or _AS_A_PERSON.match(text, end) is not None
    if is_surname and _DESCRIBED.match(text, end) and not _AS_A_PERSON.match(text, end):
        return False
    word = _before(_WORD_BEFORE, text, start)
    is_after_a_name = (
        word
        and word[1].istitle()
        and word[1].lower() not in TITLES
        and not _before(_SENTENCE_START, text, word.start())
    )
    return not (is_surname and is_after_a_name)


def _places(text: str, names: NameIndex, subject: Subject) -> list[tuple[int, int]]:
    """The subject's marked names, and a person's surname wherever it stands alone."""
    mentions, named = list(names.find(text)), names.named[subject]
    places = [(start, end) for start, end, found in mentions if found == subject]
    *others, surname = named.name.split() or [""]
    if named.is_person and others and surname.istitle():
        marked = {offset for start, end, _ in mentions for offset in range(start, end)}
        spans = (found.span() for found in re.finditer(re.escape(surname), text))
        places += [span for span in spans if span[0] not in marked and is_whole_word(text, *span)]
    return sorted(places)


def renaming_spots(
    text: str, names: NameIndex, subject: Subject, new: str, language: str = ENGLISH
) -> Iterator[Spot]:
    """`names` are as they were before the change."""
    old, reached = names.named[subject].name, 0
    for start, end in _places(text, names, subject):
        is_sure, article = _is_sure(text, start, end, old), _before(_ARTICLE_BEFORE, text, start)
        if article and (article.start() < reached or not is_english(language)):
            article = None
        if (
            article
            and without_article(old) != old
            and text[start:end].lower() == without_article(old).lower()
        ):
            start, article = article.start(), None
        written = text[start:end]
        words = renamed(written, old, new)
        if written[0].isupper() and _before(_SENTENCE_START, text, start):
            words = words[0].upper() + words[1:]
        added = words.find(written)
        if words == written or (0 <= added <= start and text.startswith(words, start - added)):
            continue  # the new name stands here already
        if article and without_article(words) != words:  # "the Edna" must not become "the the fishmonger"
            words = without_article(words)
        if article and (agreeing := followed_by(article[0], words)) != article[0] + words:
            start, words = article.start(), agreeing
        elif is_english(language) and (kept := re.match(r"an? ", words, re.IGNORECASE)):
            words = followed_by(kept[0], words[kept.end() :])
        if follows_elision(text, start) and folded(words[:1]) not in "aeiou":
            is_sure = False  # "d’Odile" must become "de Marie"
        reached = end
        yield Spot(start, end, words, is_sure)
