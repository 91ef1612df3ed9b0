"""Replacing words throughout the journal."""

from collections.abc import Iterable

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.page_text import page_text
from pine_desktop.moves.outcome import Outcome, Splice
from pine_desktop.moves.text.writing import Replacement, following_title, with_replacements
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.text import counted, folded, matched_spans


def _is_in_a_word(sign: str) -> bool:
    return sign.isalnum() and sign < "\u2e80"  # Chinese and Japanese have no spaces to go by


def _replacements(text: str, query: str, new: str, whole_words: bool) -> list[Replacement]:
    found = []
    for start, end in matched_spans(text, [folded(query)]):
        edges = (text[start - 1 : start + 1] if start else "", text[end - 1 : end + 1])
        if not (whole_words and any(len(edge) == 2 and all(map(_is_in_a_word, edge)) for edge in edges)):
            keeps_capital = text[start].isupper() and query[0].islower()
            found.append((start, end, new[:1].upper() + new[1:] if keeps_capital else new))
    return found


def replace_words(
    state: State, journal: Journal, indexes: Iterable[int], query: str, new: str, whole_words: bool
) -> Outcome:
    """In whatever of those entries may be edited, whatever its capitals and accents."""
    splices, total = [], 0
    for index in indexes if (query := query.strip()) else ():
        old = entry = journal[index]
        for field in page_text(old).fields:
            if found := _replacements(getattr(old, field.name), query, new, whole_words):
                entry, total = with_replacements(entry, field.name, found), total + len(found)
        if entry is not old:
            state = following_title(state, old, entry)
            splices.append(Splice(index, index + 1, (entry,)))
    if not total:
        where = "as a whole word " if whole_words else ""
        raise Refusal(f"“{query}” does not stand {where}in anything there that can be edited.")
    return Outcome(state, counted(total, "replacement"), splices=tuple(splices))
