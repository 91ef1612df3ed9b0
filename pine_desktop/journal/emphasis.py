"""Text with its italic and bold, which are kept as spans beside it so that no sign ever needs escaping."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import Literal, NamedTuple

from pine_desktop.rules.entries import ProseEntry, Spans

Emphasis = Literal["italic", "bold"]


class Run(NamedTuple):
    text: str
    italic: bool = False
    bold: bool = False

    def styled(self, emphasis: Emphasis, is_on: bool) -> "Run":
        return self._replace(italic=is_on) if emphasis == "italic" else self._replace(bold=is_on)


def runs_of(entry: ProseEntry) -> Iterator[Run]:
    """The paragraph in stretches of one style."""
    if not (entry.italic or entry.bold):
        yield from [Run(entry.text)] if entry.text else ()
        return
    italic_edges, bold_edges = set(chain(*entry.italic)), set(chain(*entry.bold))
    italic = bold = False
    for start, end in pairwise(sorted({0, len(entry.text), *italic_edges, *bold_edges})):
        italic ^= start in italic_edges
        bold ^= start in bold_edges
        yield Run(entry.text[start:end], italic, bold)


def runs_between(entry: ProseEntry, start: int, end: int) -> Iterator[Run]:
    place = 0
    for run in runs_of(entry):
        if text := run.text[max(0, start - place) : max(0, end - place)]:
            yield run._replace(text=text)
        place += len(run.text)


def _spans(runs: list[Run], emphasis: Emphasis) -> Spans:
    spans: list[tuple[int, int]] = []
    place = 0
    for run in runs:
        start, place = place, place + len(run.text)
        if run.text and getattr(run, emphasis):
            if spans and spans[-1][1] == start:
                start = spans.pop()[0]
            spans.append((start, place))
    return tuple(spans)


def with_runs(entry: ProseEntry, runs: Iterable[Run]) -> ProseEntry:
    runs = list(runs)
    text = "".join(run.text for run in runs)
    return entry.replace(text=text, italic=_spans(runs, "italic"), bold=_spans(runs, "bold"))
