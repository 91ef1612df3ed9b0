"""The check that every reader's result goes through: no text vanishes unnamed, and junk is called junk."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from string import digits

from pine_desktop.importing.found import Found, Reading
from pine_desktop.importing.headings import is_label
from pine_desktop.importing.markup import plain_text
from pine_desktop.importing.readings import counts_up
from pine_desktop.importing.rolls import MONTHS
from pine_desktop.importing.row_starts import parse_line

# A lone Latin letter is a list's mark, and a letter before a digit is a die.
_WORD = re.compile(r"[^\W\d_]{2,}|[^\x00-\x7f\W\d](?!\d)")
_ROLL_WORDS = {*MONTHS, "to", "or", "more", "less", "higher", "lower", "above", "below", "under", "table"}
_AROUND_A_ROW = digits + ' .,;:|()"-–—*'
_CODE = re.compile(
    r"(?:\);|\{)$|^[}\])]+[;,]?$|^[\w.$\"-]+ ?[:+]?= ?\S|^<[/?]?\w+[ >].*>$|^(?:def|import) \w"
)
_GARBLED = re.compile(r"[\x01-\x08\x0e-\x1f\x7f-\x9f\ufffd]|Ã[\x80-\xbf]|â€")
_NUMBER = re.compile(r"[-–— ]*(\d{1,5})[-–— ]*")
_MARKS = re.compile(r"^(?:#+ |[-*] |\| *)|[ |]+$")
_TABLES_AHEAD = 3


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def _row_texts(reading: Reading) -> list[str]:
    return [row.text for table in reading.tables for row in table.rows]


def _name_words(reading: Reading) -> list[str]:
    return _words(" ".join([*(table.name for table in reading.tables), *reading.headers]))


def _vocabulary(reading: Reading) -> set[str]:
    return {*_words("\n".join(_row_texts(reading))), *_name_words(reading)}


def _lost(pieces: Sequence[str], taken: Sequence[Reading]) -> set[int]:
    """The places of the pieces for whose words the tables have no use."""
    # Most pieces are one row each, but for a roll and some marks. The rest are matched word by word.
    texts = Counter(text.strip(_AROUND_A_ROW) for reading in taken for text in _row_texts(reading))
    words: dict[int, list[str]] = {}
    for at, piece in enumerate(pieces):
        core = piece.strip(_AROUND_A_ROW)
        if texts[core] > 0:
            texts[core] -= 1
        else:
            words[at] = _words(piece)
    row_words = _words("\n".join(texts.elements()))
    unclaimed = Counter(row_words)
    structure = _ROLL_WORDS.union(*map(_name_words, taken))
    surplus = Counter(chain.from_iterable(words.values())) - unclaimed
    short = {word for word in surplus if word not in structure and not is_label(word)}
    pairs = set(pairwise(row_words if short else ()))

    def likeness(at: int) -> float:
        return (1 + sum(pair in pairs for pair in pairwise(words[at]))) / len(words[at])

    lost = set()
    # Prose shares words with the rows, so the pieces that read most like a row claim theirs first.
    for at in sorted((at for at in words if not short.isdisjoint(words[at])), key=likeness, reverse=True):
        needed = Counter(word for word in words[at] if word in short)
        if all(unclaimed[word] >= count for word, count in needed.items()):
            unclaimed.subtract(needed)
        else:
            lost.add(at)
    return lost


def _stray_numbers(lines: Sequence[str], taken: Sequence[Reading]) -> set[str]:
    """Lines that are only a number, such as a page's, which no row has as a roll or in its text."""
    numbers = {match[0]: int(match[1]) for line in lines if (match := _NUMBER.fullmatch(line.strip()))}
    if not numbers:
        return set()
    rows = [row for reading in taken for table in reading.tables for row in table.rows]
    used = {end for row in rows for end in (row.min, row.max)}
    used.update(map(int, re.findall(r"\d{1,6}", " ".join(row.text for row in rows))))
    return {line for line, number in numbers.items() if number and number not in used}


def _doubts(reading: Reading) -> Iterable[str]:
    texts = _row_texts(reading)
    if 3 * sum(bool(_CODE.search(text)) for text in texts[:200]) >= max(len(texts[:200]), 3):
        yield "This looks like a program or its settings, not a table"
    numbers = [start.roll for text in texts[:200] if (start := parse_line(text))]
    if len(numbers) > 3 and counts_up(numbers) and len(numbers) < len(texts[:200]):
        yield "Some rows still hold what look like their rolls, so this may be misread"
    if _GARBLED.search("\n".join(texts[:2_000])):
        yield "Some letters are garbled. Save the file as UTF-8, or copy the table and paste it"


def _with_left_out(found: Found, left_out: list[str]) -> Found:
    readings = [replace(found.taken, left_out=tuple(dict.fromkeys(left_out)))]
    for other in found.readings[1:]:
        kept = _vocabulary(other) - _vocabulary(found.taken) if left_out else set()
        still = (piece for piece in readings[0].left_out if kept.isdisjoint(_words(piece)))
        readings.append(replace(other, left_out=tuple(still)))
    return Found(tuple(readings)).noting(*_doubts(found.taken))


def checked(lines: Sequence[str], tables: Sequence[Found]) -> list[Found]:
    """Names each piece of the lines that is in no row, name or header, on the table nearest to it."""
    taken = [found.taken for found in tables]
    pieces = [plain_text(piece) for line in lines for piece in line.replace("   ", "\t").split("\t")]
    lost, strays = _lost(pieces, taken), _stray_numbers(lines, taken)
    left_out = defaultdict(list)
    if lost or strays:
        vocabularies = list(map(_vocabulary, taken)) if len(tables) > 1 else []
        place = 0
        for at, piece in enumerate(pieces):
            if at in lost or piece in strays:
                left_out[place].append(_MARKS.sub("", piece))
            elif len(tables) > 1:
                words = _words(piece)
                ahead = range(place, min(place + _TABLES_AHEAD, len(tables)))
                place = next((n for n in ahead if vocabularies[n].issuperset(words)), place)
    return [_with_left_out(found, left_out[place]) for place, found in enumerate(tables)]
