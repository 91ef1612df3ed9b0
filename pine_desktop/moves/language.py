"""The campaign's language, its own words, and correcting a spelling."""

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.keystroke import OWN_STEP
from pine_desktop.journal.page_text import page_text
from pine_desktop.journal.place import Place, Selection
from pine_desktop.moves.outcome import Outcome, Splice
from pine_desktop.moves.text.writing import following_title, with_replacements
from pine_desktop.rules.language import MOST_OWN_WORDS
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.translation import _, number


def set_language(state: State, language: str) -> Outcome:
    return Outcome(state.replace(language=language), _("changing the language"))


def add_word(state: State, word: str) -> Outcome:
    if len(state.words) >= MOST_OWN_WORDS:
        raise Refusal(
            _("A campaign can have {most} words of its own. Remove one first.", most=number(MOST_OWN_WORDS))
        )
    return Outcome(state.replace(words=sorted({*state.words, word}, key=_in_order)), _("adding a word"))


def _in_order(word: str) -> tuple[str, str]:
    return word.lower(), word


def remove_word(state: State, word: str) -> Outcome:
    return Outcome(state.replace(words=[each for each in state.words if each != word]), _("removing a word"))


def correct_word(state: State, journal: Journal, where: Selection, old: str, new: str) -> Outcome:
    (index, start), end = where.start, where.end.offset
    shown = page_text(journal[index]) if index < len(journal) else None
    field = shown.field_holding(start, end) if shown and shown.text[start:end] == old else None
    if field is None:
        raise Refusal(_("That word is no longer there."))
    entry = with_replacements(journal[index], field.name, [(start - field.start, end - field.start, new)])
    return Outcome(
        following_title(state, journal[index], entry),
        _("correcting a spelling"),
        keystroke=OWN_STEP,
        splices=(Splice(index, index + 1, (entry,)),),
        selection=Selection.at(Place(index, start + len(new))),
    )
