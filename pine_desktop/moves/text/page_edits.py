"""Typing, pasting and deleting, in the journal or on a page."""

from collections.abc import Iterator, Sequence
from itertools import count

from pine_desktop.journal.emphasis import Emphasis, Run, runs_between, runs_of, with_runs
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.keystroke import OWN_STEP, Keystroke
from pine_desktop.journal.page_text import FRESH_PARAGRAPH, Field, entry_at, is_ordinary, page_text
from pine_desktop.journal.place import Place, Selection
from pine_desktop.moves.outcome import Outcome, Splice
from pine_desktop.moves.text.writing import first_place, following_title, forgetting, why_undeletable
from pine_desktop.rules.entries import BlockStyle, Entry, ProseEntry, Step
from pine_desktop.rules.state import State
from pine_desktop.translation import _

PARAGRAPH_BREAK = (FRESH_PARAGRAPH, FRESH_PARAGRAPH)


def paragraph(*runs: Run) -> ProseEntry:
    """One that is yet to be given an id."""
    return with_runs(FRESH_PARAGRAPH, runs)


def is_blank(entry: Entry) -> bool:
    return isinstance(entry, ProseEntry) and not entry.text


def _is_prose(entries: Sequence[Entry]) -> bool:
    return all(isinstance(entry, ProseEntry) for entry in entries)


def _part(entry: ProseEntry, start: int, end: int) -> ProseEntry:
    return entry if end - start == len(entry.text) else with_runs(entry, runs_between(entry, start, end))


def _joined(first: Sequence[Entry], second: Sequence[Entry]) -> list[Entry]:
    """Paragraphs that meet run together, and keep the first one's id and label."""
    if (
        first
        and second
        and isinstance(one := first[-1], ProseEntry)
        and isinstance(other := second[0], ProseEntry)
    ):
        if not one.text and other.style != "plain":
            one = one.replace(style=other.style)
        if other.is_secret and (other.text or not one.text):  # joining must never reveal
            one = one.replace(is_secret=True)
        elif one.is_secret and not one.text and other.id and other.text:
            one = one.replace(is_secret=False)
        both = with_runs(one, (*runs_of(one), *runs_of(other))) if other.text else one
        if other.id and not both.id:
            both = both.replace(id=other.id, step=other.step)
        return [*first[:-1], both, *second[1:]]
    return [*first, *second]


def _trimmed(journal: Journal, selection: Selection) -> Selection:
    """One that starts at the very end of a card or heading has none of it."""
    start, end = selection.start, selection.end
    if start.entry < end.entry and not isinstance((first := journal[start.entry]), ProseEntry):
        is_at_its_end = 0 < start.offset == len(page_text(first).text)
        return Selection(Place(start.entry + 1), end) if is_at_its_end else selection
    return selection


def _covered(journal: Journal, selection: Selection) -> Iterator[tuple[Entry, int, int, bool]]:
    """Each entry, the part of its text that is selected, and whether that is the whole entry."""
    start, end = selection.start, selection.end
    for index in range(start.entry, end.entry + 1):
        entry = entry_at(journal, index)
        length = len(page_text(entry).text)
        low, high = start.offset if index == start.entry else 0, end.offset if index == end.entry else length
        is_only_reached = index == end.entry and not end.offset
        yield entry, low, high, high - low == length and start.entry != end.entry and not is_only_reached


def selected_entries(journal: Journal, selection: Selection) -> list[Entry]:
    """For the clipboard: whole entries as they are, and anything less as paragraphs."""
    return [
        _part(entry, low, high)
        if isinstance(entry, ProseEntry)
        else entry
        if is_whole
        else paragraph(Run(page_text(entry).text[low:high])).replace(is_secret=entry.is_secret)
        for entry, low, high, is_whole in _covered(journal, _trimmed(journal, selection))
    ]


def _type_in_field(
    state: State, entry: Entry, field: Field, selection: Selection, inserted: Sequence[Entry]
) -> Outcome:
    (index, start), end = selection.start, selection.end.offset
    start, end, old = start - field.start, end - field.start, getattr(entry, field.name)
    text = " ".join(filter(None, (page_text(each).text.replace("\n", " ") for each in inserted)))
    new = entry.replace(**{field.name: old[:start] + text + old[end:]})
    return Outcome(
        following_title(state, entry, new),
        _("typing"),
        run=("page", index, field.name),
        keystroke=Keystroke(start, end - start, text),
        splices=(Splice(index, index + 1, (new,)),),
        selection=Selection.at(Place(index, page_text(new).field(field.name).start + start + len(text))),
    )


def _without_selected_fields(entry: Entry, low: int, high: int) -> Entry:
    """A heading or card that is partly selected loses only what may be edited."""
    for name, start, end in page_text(entry).fields:
        text = getattr(entry, name)
        if max(low, start) < min(high, end):
            entry = entry.replace(**{name: text[: max(0, low - start)] + text[high - start :]})
    return entry


def replace_selection(
    state: State, journal: Journal, selection: Selection, inserted: Sequence[Entry], step: Step | None = None
) -> Outcome:
    """Every edit on the page. With nothing to insert it deletes, and only then do cards and headings go.

    Inserted paragraphs have no ids, and run on from the text at either side. `step` labels what is
    written in the fresh paragraph.
    """
    selection = _trimmed(journal, selection)
    start, end = selection.start, selection.end
    first = entry_at(journal, start.entry)
    if start.entry == end.entry and not isinstance(first, ProseEntry):
        field = page_text(first).field_holding(start.offset, end.offset)
        is_phrase = _is_prose(inserted) and sum(not is_blank(each) for each in inserted) < 2
        if field and is_phrase and inserted is not PARAGRAPH_BREAK:
            return _type_in_field(state, first, field, selection, inserted)
        return _write_beside(state, journal, start, inserted, step)

    if start.entry == end.entry and isinstance(first, ProseEntry) and len(inserted) < 2:
        typed = inserted[0] if inserted else FRESH_PARAGRAPH
        if isinstance(typed, ProseEntry) and is_ordinary(typed):
            return _type_in_paragraph(state, journal, first, selection, typed, step)

    above: list[Entry] = []  # up to the caret
    below: list[Entry] = []
    tail: list[Entry] = []
    deleted = []
    for index, (entry, low, high, is_whole) in enumerate(_covered(journal, selection), start.entry):
        if isinstance(entry, ProseEntry):
            has_head = index == start.entry and (low > 0 or _is_prose(inserted[:1]))
            if has_head:
                above.append(_part(entry, 0, low))
            if index == end.entry:
                rest = _part(entry, high, len(entry.text))
                tail.append(rest.replace(id=0, step=None) if has_head else rest)
        elif is_whole and not inserted and not why_undeletable(state, entry):
            deleted.append(entry)
        else:
            kept = entry if is_whole else _without_selected_fields(entry, low, high)
            state = following_title(state, entry, kept)
            (above if index == start.entry else below).append(kept)

    above = _joined(above, inserted)
    caret = Place(start.entry + len(above))
    if above and isinstance(above[-1], ProseEntry):
        caret = Place(caret.entry - 1, len(above[-1].text))
    if below:
        entries = [*above, *below, *(each for each in tail if not (is_blank(each) and end.offset))]
    elif inserted is PARAGRAPH_BREAK and isinstance(first, ProseEntry) and selection.is_empty:
        entries = _split(first, start.offset)
    else:
        entries = _joined(above, tail)
    outcome = _spliced(forgetting(state, deleted), journal, start.entry, end.entry + 1, entries, step)
    return outcome._replace(keystroke=OWN_STEP, selection=Selection.at(caret))


def _type_in_paragraph(
    state: State,
    journal: Journal,
    old: ProseEntry,
    selection: Selection,
    typed: ProseEntry,
    step: Step | None,
) -> Outcome:
    (index, start), end = selection.start, selection.end.offset
    if old.italic or old.bold or typed.italic or typed.bold:
        rest = runs_between(old, end, len(old.text))
        new = with_runs(old, (*runs_between(old, 0, start), *runs_of(typed), *rest))
    else:
        new = old.replace(text=old.text[:start] + typed.text + old.text[end:])
    splices: tuple[Splice, ...] = (Splice(index, index + 1, (new,)),)
    if not (old.id and new.text):  # it comes from the fresh paragraph, or may go back to it
        spliced = _spliced(state, journal, index, index + 1, [new], step)
        state, splices = spliced.state, spliced.splices
    return Outcome(
        state,
        _("typing"),
        splices=splices,
        run=("page", index),
        keystroke=Keystroke(start, end - start, typed.text),
        selection=Selection.at(Place(index, start + len(typed.text))),
    )


def _split(entry: ProseEntry, offset: int) -> list[Entry]:
    """The id and the label stay with the paragraph's first words."""
    unnamed = entry.replace(id=0, step=None)
    if entry.style in ("heading", "subheading", "aside") and offset in (0, len(entry.text)):
        unnamed = unnamed.replace(style="plain")
    head, tail = (unnamed, entry) if entry.text and not offset else (entry, unnamed)
    return [_part(head, 0, offset), _part(tail, offset, len(entry.text))]


def _write_beside(
    state: State, journal: Journal, place: Place, inserted: Sequence[Entry], step: Step | None
) -> Outcome:
    """What is typed on a card goes in a paragraph below it. At its start, Enter and other cards go above."""
    if not inserted:
        return Outcome(state, _("typing"))
    is_at_start = not place.offset and page_text(journal[place.entry]).text
    goes_above = is_at_start and (inserted is PARAGRAPH_BREAK or not _is_prose(inserted))
    index = max(place.entry, first_place(journal)) if goes_above else place.entry + 1
    if len(inserted) > 1 and is_blank(inserted[-1]):
        inserted = inserted[:-1]  # the card itself ends the line
    if is_blank(entry_at(journal, index)):
        return replace_selection(state, journal, Selection.at(Place(index)), inserted, step)
    text = page_text(inserted[-1]).text
    return _spliced(state, journal, index, index, list(inserted), None)._replace(
        run=("page", index),
        keystroke=Keystroke(0, 0, text if len(inserted) == 1 else ""),
        selection=Selection.at(Place(index + len(inserted) - 1, len(text))),
    )


def _spliced(
    state: State, journal: Journal, start: int, stop: int, entries: list[Entry], step: Step | None
) -> Outcome:
    last = entries[-1] if entries and stop >= len(journal) else None
    if last and is_blank(last) and is_ordinary(last):
        entries.pop()  # the fresh paragraph takes its place
    if step and start == len(journal) and entries and isinstance(entries[0], ProseEntry):
        entries[0] = entries[0].replace(step=step)
    ids = count(state.next_id)
    named = tuple(entry if entry.id else entry.replace(id=next(ids)) for entry in entries)
    if (next_id := next(ids)) != state.next_id:
        state = state.replace(next_id=next_id)
    return Outcome(state, _("typing"), splices=(Splice(start, min(stop, len(journal)), named),))


def set_style(state: State, journal: Journal, indexes: range, style: BlockStyle) -> Outcome:
    """For the paragraphs among those entries."""
    entries = (journal[index] for index in indexes)
    styled = tuple(each.replace(style=style) if isinstance(each, ProseEntry) else each for each in entries)
    return Outcome(
        state, _("changing a paragraph’s style"), splices=(Splice(indexes.start, indexes.stop, styled),)
    )


def toggle_emphasis(state: State, journal: Journal, selection: Selection, emphasis: Emphasis) -> Outcome:
    """Takes it off if all the selected prose has it, and otherwise puts it on."""
    covered = list(_covered(journal, selection))
    chosen = (
        runs_between(entry, low, high)
        for entry, low, high, _unused in covered
        if isinstance(entry, ProseEntry)
    )
    is_on = not all(getattr(run, emphasis) for runs in chosen for run in runs if run.text.strip())
    entries = []
    for entry, low, high, _unused in covered:
        if isinstance(entry, ProseEntry):
            changed = (run.styled(emphasis, is_on) for run in runs_between(entry, low, high))
            rest = runs_between(entry, high, len(entry.text))
            entry = with_runs(entry, (*runs_between(entry, 0, low), *changed, *rest))
        entries += [entry] if entry.id else []
    splice = Splice(selection.start.entry, selection.start.entry + len(entries), tuple(entries))
    return Outcome(state, emphasis, splices=(splice,), selection=selection)
