"""Numbered lines gathered into tables, each row with the lines that belong to it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise, takewhile

from pine_desktop.importing.grid import JOINED, Line, doubt_on
from pine_desktop.importing.headings import (
    is_caption,
    is_marked,
    is_title,
    names_dice,
    names_roll,
    read_heading,
    title_words,
)
from pine_desktop.importing.lists.row_starts import LONGEST_PRINTED, Start, find_rows, parse_line, parse_lines
from pine_desktop.importing.lists.wrapped_lines import (
    entries_in,
    is_margin,
    is_running_head,
    is_unfinished,
    start_score,
)
from pine_desktop.importing.markup import unwrapped
from pine_desktop.importing.numbering import is_whole_table, totals_of
from pine_desktop.importing.rolls import follows, split_dice
from pine_desktop.rules.tables.mending import COMMON_DICE
from pine_desktop.translation import _

_NEXT_TITLE = re.compile(r" (?=\d?[dD]\d+ )|(?<=\d\)) ")
_Lines = list[tuple[Line, str]]


@dataclass
class NumberedList:
    above: list[str]
    rows: list[Start]
    below: list[_Lines] = field(default_factory=list)  # for each row, the lines after its first
    joined: list[str] = field(default_factory=list)  # later lines of a row that may not belong to it
    guesses: list[str] = field(default_factory=list)


def _without_counts(starts: list[Start]) -> list[Start]:
    """Takes “3 Things to find”, above rows 1 to 3, as the title it is."""
    breaks = [at for at, (a, b) in enumerate(pairwise(starts), 1) if not follows(a.roll, b.roll)]
    runs = [starts[top:end] for top, end in pairwise([0, *breaks, len(starts)])]
    lone = ((run[0], rows) for run, rows in pairwise(runs) if len(run) == 1 < len(rows))
    titles = {each for each, rows in lone if (rows[0].roll.low, rows[-1].roll.high) == (1, each.roll.low)}
    return [start for start in starts if start not in titles]


def _is_whole(rows: list[Start]) -> bool:
    return len(rows) <= LONGEST_PRINTED and is_whole_table([row.roll for row in rows])


def _starts_table(rows: list[Start], seen: set[int], between: list[str], pair: list[Start]) -> bool:
    """Whether the first of the pair begins another table. Columns jump about, but repeat no roll."""
    last, new, after = rows[-1].roll, pair[0].roll, pair[-1].roll
    dice = [dice for text in between if names_dice(text) and (dice := split_dice(text)[0])]
    if any(totals_of(each)[0] == new.low for each in dice) and (len(rows) > 1 or new.low in seen):
        return new.low in seen or _is_whole(rows)
    if pair[0].mark == "%":
        return any(map(is_title, between)) or sum(row.roll.low for row in rows[:101]) == 100
    if follows(last, new):
        return False
    if any(map(is_marked, between)) or (dice and new.low in seen and pair[0].text):
        return True
    if len(rows) < 2 or not rows[-2].roll < last or new.low >= last.low:
        return False
    counts = follows(new, after)
    if new.low not in seen and not (counts and (after.low in seen or _is_whole(rows))):
        return False
    if "" in between and any(between) and rows[-1].text and pair[0].text:
        return True
    if counts and new.low in seen and len(rows) > 3 and _is_whole(rows):
        return any(between) or new.low <= 2
    return counts and new.low <= max(rows[0].roll.low, 2) and (len(rows) > 2 or bool(between))


def _title_start(between: list[str]) -> int:
    """Where one table's last row ends and the next one's heading begins."""
    if "" in between and any(between[between.index("") :]):
        return between.index("")
    filled = [at for at, text in enumerate(between) if text]
    start = next((at for at in filled if is_title(between[at])), None)
    if start is not None and (start == 0 or title_words(between[start])[1]):
        return start - 1 if start and is_caption(between[start - 1], between[start]) else start
    before = [at for at in filled if start is None or at < start]
    if before and between[before[-1]][0].isupper():
        return before[-1]
    return len(between) if start is None else start


def _table_tops(lines: list[str], starts: list[Start]) -> Iterator[int]:
    """The line at which each table but the first begins, with its heading."""
    rows: list[Start] = []
    seen: set[int] = set()
    lows = [start.roll.low for start in starts]
    for at, start in enumerate(starts):
        is_linked = (rows and follows(rows[-1].roll, start.roll)) or start.roll.high + 1 in lows[at : at + 4]
        if not start.text and start.roll.low == start.roll.high and not is_linked and rows and rows[-1].text:
            continue  # a page's number
        between = lines[rows[-1].line + 1 : start.line] if rows and start.line - rows[-1].line < 100 else []
        if rows and _starts_table(rows, seen, between, starts[at : at + 2]):
            # Rolls with no text beside them have it in the lines below.
            waiting = sum(1 for _unused in takewhile(lambda row: not row.text, reversed(rows)))
            texts = [n + 1 for n, text in enumerate(between) if text][:waiting]
            skip = texts[-1] if texts else 0
            if waiting > 1 and "" not in between[:skip]:
                skip = min(skip, _title_start(between))
            if skip and len(between) - skip < 2 and waiting > 1:
                skip = texts[0]
            yield rows[-1].line + 1 + skip + _title_start(between[skip:])
            rows, seen = [], set()
        is_wrap = rows and start.text[:1].islower() and not start.mark and not rows[0].text[:1].islower()
        if not is_wrap or follows(rows[-1].roll, start.roll):
            rows.append(start)
            seen.add(start.roll.low)


def _texts_under(lines: Sequence[str], rows: list[Start]) -> list[list[str]]:
    """For each row in the order printed: the rest of its own line, then the lines up to the next row."""
    texts = []
    for row, after in zip(rows, [*rows[1:], None], strict=True):
        own = list(lines[row.line : after.line + bool(after.column) if after else None])
        if after and after.column:
            own[-1] = own[-1][: after.column].rstrip(" ,;\t")
        start = parse_line(own[0][row.column :]) if row.column or (after and after.line == row.line) else row
        texts.append([start.text if start else "", *own[1:]])
    return texts


def _own_lines(lines: list[str], found: NumberedList, width: int, is_last: bool) -> _Lines:
    """A row's first line, then those under it. After the last row, a blank line ends the table."""
    own, marked, has_ended = lines[0], [(Line.CONTINUED, lines[0])] if lines[0] else [], False
    last = own
    for at, line in enumerate(lines[1:], 1):
        if not line:
            continue
        score = start_score(last, line, width) if own else 0
        is_apart, is_new = not lines[at - 1], score > 0
        beside_page_number = score > 2 and any(map(is_margin, lines[max(at - 1, 1) : at + 2]))
        is_head = is_running_head(line) and not own.isupper()
        is_footer = is_apart and is_last and (is_new or last.endswith("."))
        has_ended |= bool(own) and (is_marked(line) or is_footer)
        is_outside = is_margin(line) and (own or _paragraphs(lines))
        if has_ended or is_outside or (is_new and (beside_page_number or is_head)):
            marked += [(Line.LEFT_OUT, line)] if own else []
            continue
        if own and (is_new or parse_line(line) or (is_apart and len(line) > width)):
            found.joined.append(line)
        marked.append((Line.CONTINUED, line))
        own, last = own or line, line
    return marked


def _shared_out(lines: list[str], rows: list[Start], found: NumberedList) -> list[_Lines]:
    """The texts of several rolls that were copied first, as a column of their own."""
    texts: list[str] = []
    count = 0
    for paragraph in _paragraphs(lines):
        if count < len(rows) and (len(texts) != len(rows) or texts[1][0].isupper()):
            texts += paragraph
            count += len(entries_in(paragraph))
    in_order = all(follows(a.roll, b.roll) for a, b in pairwise(rows))
    if not in_order or len(rows) not in (len(texts), len(entries_in(texts))):
        found.guesses.append(_("Check which rolls and results go together, since they were copied apart"))
    entries = [*entries_in(texts, len(rows)), *[[]] * len(rows)][: len(rows)]
    return [[(Line.CONTINUED, line) for line in entry] for entry in entries]


def _paragraphs(lines: list[str]) -> list[list[str]]:
    printed = (line for line in lines if not is_margin(line))
    return [list(group) for is_filled, group in groupby(printed, bool) if is_filled]


def _header_below_rolls(above: list[str], printed: list[Start], texts: list[list[str]]) -> list[str]:
    """Where “d6” alone stands over the rolls, the results' own header may have been copied after them."""
    label = next(filter(None, reversed(above)), "")
    count, own = next(((at, own) for at, own in enumerate(texts, 1) if _paragraphs(own)), (0, []))
    if not own or printed[count - 1].text or not names_roll(label) or title_words(label)[1]:
        return []
    lines = [line for paragraph in _paragraphs(own) for line in paragraph]
    return lines[:1] if len(entries_in(lines)) > count and len(lines[0].split()) < 4 else []


def _mend_broken_rows(printed: list[Start], texts: list[list[str]]) -> None:
    """The end of a row that a page cut in two lies above the next roll, whichever row was copied last."""
    ending_at = {row.roll.high: at for at, row in enumerate(printed)}
    for own, after in zip(texts, printed[1:], strict=False):
        gaps = [at for at in range(2, len(own)) if own[at] and (not own[at - 1] or is_margin(own[at - 1]))]
        places = (ending_at.get(after.roll.low - step) for step in (1, 5))
        broken = next((texts[at] for at in places if at is not None), own)
        if gaps and own[gaps[-1]][0].islower() and any(own[: gaps[-1] - 1]) and broken is not own:
            broken += own[gaps[-1] :]
            del own[gaps[-1] :]


def _row_texts(printed: list[Start], texts: list[list[str]], found: NumberedList) -> Iterator[_Lines]:
    """Each row's lines, in the order printed."""
    cells = [_paragraphs(own) for own in texts] if not any(row.text for row in printed) else []
    if len({len(row) for row in cells[:-1]}) == 1 and len(cells) > 2 and 1 < len(cells[0]) <= len(cells[-1]):
        yield from ([(Line.CONTINUED, "\t".join(map(unwrapped, row[: len(cells[0])])))] for row in cells)
        return
    width = max(len(line) for own in texts for line in own[:3])
    waiting: list[Start] = []
    for at, (row, own) in enumerate(zip(printed, texts, strict=True)):
        waiting.append(row)
        is_last = at + 1 == len(printed)
        has_text = own[0] or _paragraphs(own) or (len(waiting) == 1 and any(own))
        if not (is_last or has_text or printed[at + 1].text):
            continue
        if len(waiting) > 1:
            yield from _shared_out(own, waiting, found)
        else:
            kept = _own_lines(own, found, width, is_last)
            left = texts[at - 1][-1] if row.column and own[0] else ""
            if len(left) > 0.7 * width or is_unfinished(left):
                # The row to its left is long enough to have wrapped too.
                found.joined += [line for mark, line in kept[1:] if mark is Line.CONTINUED]
            yield kept
        waiting = []


def _read_table(lines: list[str], starts: list[Start]) -> list[NumberedList]:
    first = min(starts[:3], key=lambda start: (start.roll.low > 2, not start.text, start.line))
    dice = read_heading(lines[: first.line], "").dice
    tables = find_rows(lines, starts, dice)
    printed = sorted(row for rows in tables for row in rows)
    found = NumberedList(lines[: printed[0].line], [])
    texts = _texts_under(lines, printed)
    found.above += _header_below_rolls(found.above, printed, texts)
    repeated = set(filter(None, found.above))  # a heading comes again in each column and page
    texts = [[own[0], *(line for line in own[1:] if line not in repeated)] for own in texts]
    _mend_broken_rows(printed, texts)
    whole = dict(zip(printed, _row_texts(printed, texts, found), strict=True))
    found.guesses += doubt_on(JOINED, list(dict.fromkeys(found.joined)))
    unmarked = [row for row in printed if row.column and not row.mark]
    is_odd_size = not dice and tables[0][-1].roll.high not in (*COMMON_DICE, 18, 36, 66, 666)
    if len(tables) > 1 or any(row.text[:1].islower() or (is_odd_size and row.line > 0) for row in unmarked):
        found.guesses.append(_("Check the rows, which were read as columns printed side by side"))
    titles = [title for line in found.above for title in _NEXT_TITLE.split(line) if title][-len(tables) :]
    aboves = [[title] for title in titles] if len(titles) == len(tables) > 1 else [found.above] * len(tables)
    firsts = {row: row._replace(text=own[0][1] if own else "") for row, own in whole.items()}
    return [
        replace(found, above=above, rows=[firsts[r] for r in rows], below=[whole[r][1:] for r in rows])
        for above, rows in zip(aboves, tables, strict=True)
    ]


def gather(lines: list[str]) -> Iterator[NumberedList]:
    starts = _without_counts(parse_lines(lines))
    at_line = {start.line: start for start in starts}
    for top, end in pairwise([0, *_table_tops(lines, starts), len(lines)]):
        if own := [at_line[at]._replace(line=at - top) for at in range(top, end) if at in at_line]:
            yield from _read_table(lines[top:end], own)
