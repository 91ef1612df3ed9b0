"""Rolling a plot, changing its terms, and starting a story from it."""

from pine_desktop.rules.clock import ClockKind
from pine_desktop.rules.dice import DiceRequest, Roller, Throw
from pine_desktop.rules.display import Display, Group
from pine_desktop.rules.entries import PlotEntry
from pine_desktop.rules.game import PLOT_PATTERNS, table_key
from pine_desktop.rules.moves.cast import is_in_cast, name_and_notes, with_member
from pine_desktop.rules.moves.clocks import with_new_clock
from pine_desktop.rules.moves.outcome import Outcome, record, typed
from pine_desktop.rules.plot import Plot, Term
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.rules.table import CastKind
from pine_desktop.rules.table_roll import CALL, roll_tables


def _group(throw: Throw, label: str) -> Group:
    return Group(throw.sides, throw.faces, label)


def _two_rows(roller: Roller) -> list[int]:
    """Row 6: two different patterns, rolling again on a 6 or a repeat."""
    rows: list[int] = []
    while len(rows) < 2:
        label = f"Second plot, 1 to 5 but not {rows[0]}" if rows else "First plot, 1 to 5"
        (face,) = roller.throw(DiceRequest(label, (6,)))[0].faces
        if face <= PLOT_PATTERNS and face not in rows:
            rows.append(face)
    return rows


def roll_plot(state: State, roller: Roller) -> Outcome:
    game = state.game
    (throw,) = roller.throw(DiceRequest("Plot", (6,)))
    rows, groups = list(throw.faces), [_group(throw, "Plot")]
    if rows[0] > PLOT_PATTERNS:
        rows = _two_rows(roller)
        groups.append(Group((6, 6), tuple(rows), "Two at once"))
    patterns = tuple(game.plots[row - 1] for row in rows)
    known = game.tables_by_key()
    called = (table_key(name) for pattern in patterns for name in CALL.findall(pattern))
    tables = [known[key] for key in called if key in known]
    results = roll_tables(game, roller, *tables) if tables else ()
    terms = (Term(table=table.name, text=result.text) for table, result in zip(tables, results, strict=True))
    plot = Plot(throw=throw, patterns=patterns, terms=tuple(terms))
    return Outcome(state.replace(plot=plot), "rolling a plot", dice=Display(tuple(groups)))


def _pending(state: State) -> Plot:
    if state.plot is None:
        raise Refusal("Roll a plot first.")
    return state.plot


def _with_term(state: State, index: int, text: str) -> State:
    plot = _pending(state)
    terms = list(plot.terms)
    terms[index] = terms[index].replace(text=text)
    return state.replace(plot=plot.replace(terms=terms))


def type_term(state: State, index: int, text: str) -> Outcome:
    before = _pending(state).terms[index].text
    return typed(_with_term(state, index, text), "typing in the plot", ("plot term", index), before, text)


def reroll_term(state: State, roller: Roller, index: int) -> Outcome:
    table = state.game.table(_pending(state).terms[index].table)
    (result,) = roll_tables(state.game, roller, table)
    dice = Display((_group(result.throw, table.name),)) if result.throw else None
    return Outcome(_with_term(state, index, result.text), f"rerolling {table.name}", dice=dice)


def is_villain(state: State, term: Term) -> bool:
    return table_key(term.table) == table_key(state.game.roles.villain)


def take_nemesis(state: State, index: int, nemesis_id: int) -> Outcome:
    if not is_villain(state, _pending(state).terms[index]):
        raise Refusal("A nemesis can take only the villain’s part.")
    name = state.game.nemesis(nemesis_id).name
    return Outcome(_with_term(state, index, name), f"making {name} the villain")


def discard_plot(state: State) -> Outcome:
    return Outcome(state.replace(plot=None), "discarding the plot")


def _players(state: State, plot: Plot) -> list[tuple[CastKind, str]]:
    """The terms that belong in the cast."""
    known = state.game.tables_by_key()
    tables = (known.get(table_key(term.table)) for term in plot.terms)
    return [
        (table.yields, plot.phrase(index)) for index, table in enumerate(tables) if table and table.yields
    ]


def suggested_title(state: State) -> str:
    """Never a nemesis's name: the clock's cards would read as that nemesis's animosity."""
    plot = _pending(state)
    texts = [*(text for _, text in _players(state, plot)), *(term.text for term in plot.terms)]
    nemeses = {nemesis.name for nemesis in state.game.nemeses}
    return name_and_notes(next((text for text in texts if text not in nemeses), plot.text))[0]


def accept_plot(state: State, size: int, title: str = "") -> Outcome:
    """Records the plot, starts its story clock, and puts its people and places in the cast."""
    plot, title = _pending(state), title.strip() or suggested_title(state)
    for term in plot.terms:
        if not term.text.strip():
            raise Refusal(f"The plot’s “{term.table}” is blank. Type something, or reroll it.")
    for kind, text in _players(state, plot):
        name, notes = name_and_notes(text)
        if not is_in_cast(state, name):
            state = with_member(state, kind, name, notes or plot.text)
    state, started = with_new_clock(state.replace(plot=None), ClockKind.STORY, title, size)
    outcome = record(
        state,
        "starting a story",
        PlotEntry(title=title, text=plot.text, throw=plot.throw, clock_id=started.clock_id),
        started,
    )
    return outcome._replace(dice=None)  # its die fell when the plot was rolled
