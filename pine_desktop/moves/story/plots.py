"""Rolling a plot, changing its terms, and starting a story from it."""

from typing import Literal

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.plain_text import paragraphs_from
from pine_desktop.moves.outcome import Outcome, record, typed
from pine_desktop.moves.story import schemes
from pine_desktop.moves.story.cast import is_known, name_and_notes, with_member
from pine_desktop.moves.story.clocks import with_new_clock
from pine_desktop.rules.dice.display import Display, Group
from pine_desktop.rules.dice.throws import DiceRequest, Roller, Throw
from pine_desktop.rules.entries import PlotEntry
from pine_desktop.rules.game.game import PLOT_PATTERNS, table_key
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.rules.story.plot import Plot, Term, story_title
from pine_desktop.rules.story.scheme import SchemeDraft
from pine_desktop.rules.tables.rolling import CALL, called_table, picked_text, roll_tables
from pine_desktop.rules.tables.table import CastKind, Table
from pine_desktop.translation import _
from pine_desktop.wording.story import quoted


def _group(throw: Throw, label: str) -> Group:
    return Group(throw.sides, throw.faces, label)


def _two_rows(roller: Roller, count: int) -> list[int]:
    """Row 6: two different patterns, rolling again on a repeat or a face that has none."""
    rows: list[int] = []
    while len(rows) < 2:
        label = (
            _("Second plot, 1 to {most} but not {first}", most=count, first=rows[0])
            if rows
            else _("First plot, 1 to {most}", most=count)
        )
        (face,) = roller.throw(DiceRequest(label, (6,)))[0].faces
        if face <= count and face not in rows:
            rows.append(face)
    return rows


def _plot_throw(roller: Roller, count: int) -> Throw:
    """Rolls again on a face that has no pattern."""
    roller = roller if count > 1 else roller.unseen()
    while True:
        (throw,) = roller.throw(DiceRequest(_("Plot"), (6,)))
        if throw.faces[0] <= count or (throw.faces[0] > PLOT_PATTERNS and count > 1):
            return throw


def roll_plot(state: State, roller: Roller) -> Outcome:
    game = state.game
    if not game.has_plots:
        raise Refusal(_("This game has no plots. Start a story of your own."))
    throw = _plot_throw(roller, len(game.patterns))
    rows, groups = list(throw.faces), [_group(throw, _("Plot"))]
    if rows[0] > PLOT_PATTERNS:
        rows = _two_rows(roller, len(game.patterns))
        groups.append(Group((6, 6), tuple(rows), _("Two at once")))
    patterns = tuple(game.patterns[row - 1] for row in rows)
    known = game.tables_by_key()
    called = (called_table(known, name) for pattern in patterns for name in CALL.findall(pattern))
    tables = list(filter(None, called))
    aims = schemes.table_to_roll(state, "schemes") if state.has_schemes else None
    rolled = [*tables, aims] if aims else tables
    results = list(roll_tables(game, roller, *rolled, language=state.language)) if rolled else []
    scheme = (
        schemes.new_draft(state, roller, results.pop().text if aims else "") if state.has_schemes else None
    )
    terms = (Term(table=table.name, text=result.text) for table, result in zip(tables, results, strict=True))
    plot = Plot(throw=throw, language=state.language, patterns=patterns, terms=tuple(terms), scheme=scheme)
    if state.plot:
        plot = plot.replace(title=state.plot.title, size=state.plot.size)
        if scheme and state.plot.scheme:
            plot = plot.replace(scheme=scheme.replace(is_wanted=state.plot.scheme.is_wanted))
    return Outcome(state.replace(plot=plot), _("rolling a plot"), dice=Display(tuple(groups)))


def _pending(state: State) -> Plot:
    if state.plot is None:
        raise Refusal(_("Roll a plot first."))
    return state.plot


def _with_term(state: State, index: int, text: str) -> State:
    plot = _pending(state)
    terms = list(plot.terms)
    terms[index] = terms[index].replace(text=text)
    return state.replace(plot=plot.replace(terms=terms))


def type_term(state: State, index: int, text: str) -> Outcome:
    before = _pending(state).terms[index].text
    return typed(_with_term(state, index, text), _("typing in the plot"), ("plot term", index), before, text)


def type_title(state: State, title: str) -> Outcome:
    plot = _pending(state)
    after = state.replace(plot=plot.replace(title=title))
    return typed(after, _("typing the story’s title"), "plot title", plot.title, title)


def set_length(state: State, size: int) -> Outcome:
    return Outcome(state.replace(plot=_pending(state).replace(size=size)), _("choosing the story’s length"))


def table_of_term(state: State, index: int) -> Table:
    name = _pending(state).terms[index].table
    return called_table(state.game.tables_by_key(), name) or state.game.table(name)


def pick_term(state: State, roller: Roller, index: int, row: int) -> Outcome:
    table = table_of_term(state, index)
    text = picked_text(state.game, roller, table, row, language=state.language)
    return Outcome(_with_term(state, index, text), _("picking from {table}", table=table.name))


def reroll_term(state: State, roller: Roller, index: int) -> Outcome:
    table = table_of_term(state, index)
    (result,) = roll_tables(state.game, roller, table, language=state.language)
    dice = Display((_group(result.throw, table.name),)) if result.throw else None
    return Outcome(_with_term(state, index, result.text), _("rerolling {table}", table=table.name), dice=dice)


def is_villain(state: State, term: Term) -> bool:
    return table_key(term.table) == table_key(state.game.roles.villain)


def take_nemesis(state: State, index: int, nemesis_id: int) -> Outcome:
    if not is_villain(state, _pending(state).terms[index]):
        raise Refusal(_("A nemesis can take only the villain’s part."))
    name = state.game.nemesis(nemesis_id).name
    return Outcome(_with_term(state, index, name), _("making {name} the villain", name=name))


def scheme_of_plot(state: State) -> SchemeDraft | None:
    """Unless the player chose its owner, that is the nemesis in the villain's part, or else the hero's."""
    plot = _pending(state)
    if plot.scheme is None or not state.has_schemes:
        return None
    if plot.scheme.is_owner_chosen:
        return plot.scheme
    villains = (schemes.nemesis_called(state, term.text) for term in plot.terms if is_villain(state, term))
    villain = next((each.name for each in villains if each and each.id not in state.retired), "")
    return plot.scheme.replace(owner=villain or schemes.heros_nemesis(state) or plot.scheme.owner)


def draft_scheme(
    state: State, draft: SchemeDraft, typed_in: Literal["owner", "aim"] | None = None
) -> Outcome:
    before, after = scheme_of_plot(state), state.replace(plot=_pending(state).replace(scheme=draft))
    if before and typed_in:
        texts = getattr(before, typed_in), getattr(draft, typed_in)
        return typed(after, _("typing in the scheme"), ("scheme", typed_in), *texts)
    return Outcome(after, _("changing the plot’s scheme"))


def discard_plot(state: State) -> Outcome:
    return Outcome(state.replace(plot=None), _("discarding the plot"))


def _yields(state: State, plot: Plot) -> list[CastKind | None]:
    """What each term is, if it belongs in the cast."""
    known = state.game.tables_by_key()
    tables = (known.get(table_key(term.table)) for term in plot.terms)
    return [table.yields if table else None for table in tables]


def suggested_title(state: State) -> str:
    plot = _pending(state)
    terms = [(kind, plot.phrase(index)) for index, kind in enumerate(_yields(state, plot))]
    terms = [(kind, text) for kind, text in terms if any(map(str.isalpha, text))]
    return story_title(terms or [(None, plot.text.rstrip("."))])


def _begun(state: State, size: int, heading: PlotEntry, scheme: SchemeDraft | None) -> Outcome:
    state, started = with_new_clock(state, ClockKind.STORY, heading.title, size)
    outcome = record(state, _("starting a story"), heading.replace(clock_id=started.clock_id), started)
    if scheme and state.has_schemes:
        state = outcome.state
        schemed = schemes.set_scheme(state, scheme) if scheme.is_wanted else schemes.do_without(state)
        outcome = outcome._replace(state=schemed.state, entries=(*outcome.entries, *schemed.entries))
    return outcome._replace(dice=None)  # a plot's die fell when it was rolled


def accept_plot(state: State, size: int | None = None, title: str = "") -> Outcome:
    """Opens a story with its clock, and puts its people and places in the cast."""
    plot = _pending(state)
    title = title.strip() or plot.title.strip() or suggested_title(state)
    pages = {}
    for index, (term, kind) in enumerate(zip(plot.terms, _yields(state, plot), strict=True)):
        if not term.text.strip():
            raise Refusal(
                _("The plot’s {table} is blank. Type something, or reroll it.", table=quoted(term.table))
            )
        name, notes = name_and_notes(plot.phrase(index))
        if kind and not is_known(state, name):
            state = with_member(state, kind, name)
            pages[state.cast[-1].subject] = Journal.of(paragraphs_from(notes))
    heading = PlotEntry(title=title, text=plot.text, throw=plot.throw)
    begun = _begun(state.replace(plot=None), size or plot.size, heading, scheme_of_plot(state))
    return begun._replace(pages=pages)


def begin_own_story(state: State, title: str, size: int, scheme: SchemeDraft | None = None) -> Outcome:
    return _begun(
        state,
        size,
        PlotEntry(title=title.strip() or _("A New Story")),
        scheme or SchemeDraft(is_wanted=False),
    )
