"""What a paragraph asks for while it has a `?`, a `/` or an `@` in play."""

import re

from pine_desktop.journal.names import NameIndex
from pine_desktop.rules.story.oracle import Likelihood
from pine_desktop.text import folded

# As Chinese and Arabic keyboards type them too.
_SIGNS = {"?": "?", "？": "?", "؟": "?", "/": "/", "／": "/", "@": "@", "＠": "@"}
_MOST_WORDS_IN_A_NAME = 5
_ENDS_A_PHRASE = re.compile(r"[,!?;:“”\"—…\n，。！？]|\.[)’]?\Z")
SENTENCE_GAP = re.compile(r"(?<=[.!?…。！？])(?<!\b[DMS][rst]\.)(?<!\bMrs\.)[”’\"]?\s+(?![a-z])|\n")
_LONGEST_QUESTION = 300
_NAME_WORD = re.compile(r"(?:Mr|Mrs|Ms|Dr|St|Prof|Rev|Capt|Sgt|[^\W\d_])\.|\w+(?:(?:-|['’](?!s\b))\w+)*")
_LINKS = ("the", "of", "de", "del", "der", "di", "du", "la", "le", "van", "von")  # as in "Ned the Knife"
_LIKELIHOODS = {
    word: each for each in Likelihood for word in (each.value, each.text.lower(), folded(each.text))
}
_ODDS = re.compile(rf"\s*({'|'.join(map(re.escape, _LIKELIHOODS))})(?:[\s,:]+|\Z)", re.IGNORECASE)


def sign_at(text: str, offset: int) -> str:
    """The sign there, if it stands where it can start something: not in "and/or" or an e-mail address."""
    if not (sign := _SIGNS.get(text[offset : offset + 1])):
        return ""
    before = text[max(0, offset - 1) : offset]
    may_start = {"?": not before, "/": not before.strip(), "@": not (before.isalnum() and before.isascii())}
    return sign if may_start[sign] else ""


def _after_known_name(names: NameIndex, typed: str) -> str | None:
    mention = next(names.find(typed), None)
    return typed[mention.end :].strip() if mention and not mention.start else None


def has_left_the_name(names: NameIndex, typed: str) -> bool:
    """For what follows an `@`: a known name has been typed out, and the sentence goes on."""
    rest = _after_known_name(names, typed)
    return bool(rest and not rest[0].isupper() and not names.completions(typed))


def capitalised_name(typed: str) -> tuple[str, bool]:
    """The name that follows an `@`, up to punctuation or the end of the capitals, and whether it is over."""
    end = at = 0
    while word := _NAME_WORD.match(typed, at):
        text, at = word[0], word.end()
        if text[0].islower() or (end and text in ("I", "I’m", "I’d", "I’ll", "I’ve")):
            if text not in _LINKS:
                return typed[:end], not (at == len(typed) and any(link.startswith(text) for link in _LINKS))
        else:
            end = at
        if typed[at:] in ("", " ", "-", "'", "’", "'s", "’s"):  # each may yet go on as a name
            return typed[:end], False
        if typed[at] != " ":
            break
        at += 1
    return typed[:end], True


def closing_question(text: str) -> str:
    """The question that a paragraph ends with, if it does. One in quotation marks is somebody's speech."""
    if text.rstrip()[-1:] not in ("?", "？", "؟") or sign_at(text, 0):
        return ""
    question = SENTENCE_GAP.split(text.rstrip()[-_LONGEST_QUESTION - 1 :])[-1].lstrip()
    return question if len(question) <= _LONGEST_QUESTION and any(map(str.isalnum, question)) else ""


def could_be_a_name(names: NameIndex, typed: str) -> bool:
    """A new one, that is. Enter at the end of a sentence must not add the sentence to the cast."""
    if not 0 < len(typed.split()) <= _MOST_WORDS_IN_A_NAME or _ENDS_A_PHRASE.search(typed):
        return False
    return names.subject_called(typed) is None and _after_known_name(names, typed) != ""


def odds_and_question(typed: str) -> tuple[Likelihood | None, str]:
    """For what follows the `?`."""
    if (odds := _ODDS.match(typed)) and (likelihood := _LIKELIHOODS.get(folded(odds[1]))):
        return likelihood, typed[odds.end() :].strip()
    return None, typed.strip()
