from pine_desktop.rules.clock import SIZES, ClockKind
from pine_desktop.rules.moves import (
    cast,
    clocks,
    oracles,
    plots,
)
from pine_desktop.rules.oracle import Likelihood


def new_clock(w):
    kind = w.among(ClockKind)
    return kind, w.text, w.among(SIZES[kind])


def term(w):
    return w.among(range(len(w.state.plot.terms) if w.state.plot else 0))


def mystery(w):
    return w.maybe(clock.id for clock in w.state.clocks if clock.kind is ClockKind.MYSTERY)


CAST_KINDS = ("person", "place", "clue")
MOVES = {
    oracles.ask_oracle: lambda w: (w.dice, w.text, w.among(Likelihood)),
    oracles.spark: lambda w: (w.dice,),
    oracles.roll_on_table: lambda w: (w.dice, w.table()),
    clocks.add_clock: new_clock,
    clocks.fill: lambda w: (w.clock(), w.upto(7) - 1, w.text),
    clocks.resolve: lambda w: (w.dice, w.clock()),
    clocks.reopen: lambda w: (w.clock(),),
    clocks.rename_clock: lambda w: (w.clock(), w.text),
    clocks.delete_clock: lambda w: (w.clock(),),
    plots.roll_plot: lambda w: (w.dice,),
    plots.type_term: lambda w: (term(w), w.text),
    plots.reroll_term: lambda w: (w.dice, term(w)),
    plots.take_nemesis: lambda w: (term(w), w.nemesis()),
    plots.discard_plot: lambda w: (),
    plots.accept_plot: lambda w: (w.among(SIZES[ClockKind.STORY]), w.text),
    cast.add_member: lambda w: (w.among(CAST_KINDS), w.text, w.text, mystery(w)),
    cast.add_result: lambda w: (w.among(CAST_KINDS), w.text, mystery(w)),
    cast.edit_member: lambda w: (w.among(w.state.cast).id, w.among(CAST_KINDS), w.text, "", mystery(w)),
    cast.delete_member: lambda w: (w.among(w.state.cast).id,),
    cast.pick_member: lambda w: (w.dice, w.among(CAST_KINDS)),
}
