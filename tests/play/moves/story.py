from pine_desktop.journal.names import name_index
from pine_desktop.moves.story import cast, clocks, oracles, plots, schemes, threads, twists
from pine_desktop.rules.story.clock import SIZES, ClockKind
from pine_desktop.rules.story.oracle import Likelihood
from pine_desktop.rules.story.scheme import SchemeDraft


def new_clock(w):
    kind = w.among((*ClockKind, ClockKind.MYSTERY, ClockKind.MYSTERY))
    return kind, w.text, w.among(SIZES[kind])


def term(w):
    return w.among(range(len(w.state.plot.terms) if w.state.plot else 0))


def mystery(w):
    return w.maybe(clock.id for clock in w.state.clocks if clock.kind is ClockKind.MYSTERY)


def clue_and_another_mystery(w):
    clue = w.among(each for each in w.state.cast if each.kind == "clue")
    mysteries = (clock.id for clock in w.state.clocks if clock.kind is ClockKind.MYSTERY)
    return clue.id, w.among(each for each in (None, *mysteries) if each != clue.mystery)


def member(w):
    return w.among(w.state.cast).id


def subject(w):
    return w.among(name_index(w.state).named)


def thread(w):
    return w.among(w.state.threads).id


def drawn(w):
    return w.entry(w.among(("table", "spark", "twist")))


def draft(w):
    owner = w.text if w.flag() else w.state.game.nemesis(w.nemesis()).name
    return SchemeDraft(owner=owner, aim=w.text, is_owner_chosen=w.flag(), is_wanted=not w.flag())


CAST_KINDS = ("person", "place", "clue", "clue", "clue")
MOVES = {
    oracles.ask_oracle: lambda w: (w.dice, w.text, w.among(Likelihood)),
    oracles.spark: lambda w: (w.dice,),
    oracles.roll_on_table: lambda w: (w.dice, w.table()),
    clocks.add_clock: new_clock,
    clocks.fill: lambda w: (w.clock(), w.upto(13) - 1, w.text),
    clocks.resolve: lambda w: (w.dice, w.clock()),
    clocks.reopen: lambda w: (w.among(clock for clock in w.state.clocks if clock.ending).id,),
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
    cast.begin_private_notes: lambda w: (),
    cast.set_kind: lambda w: (member(w), w.among((*CAST_KINDS, "note"))),
    cast.tie_clue: clue_and_another_mystery,
    cast.set_other_names: lambda w: (subject(w), [w.text, "Ida"]),
    cast.set_retired: lambda w: (member(w), w.among((True, False))),
    cast.merge: lambda w: (w.notebook, member(w), member(w)),
    threads.add_thread: lambda w: (w.text,),
    threads.tick_thread: lambda w: (thread(w),),
    threads.reword_thread: lambda w: (thread(w), w.text),
    threads.delete_thread: lambda w: (thread(w),),
    threads.pick_thread: lambda w: (w.dice,),
    twists.twist: lambda w: (w.dice,),
    oracles.pick_from_table: lambda w: (w.dice, w.table(), w.upto(6)),
    oracles.reroll: lambda w: (w.dice, drawn(w)),
    oracles.pick_by_hand: lambda w: (w.dice, drawn(w), w.upto(1), w.upto(6)),
    plots.type_title: lambda w: (w.text,),
    plots.set_length: lambda w: (w.among(SIZES[ClockKind.STORY]),),
    plots.pick_term: lambda w: (w.dice, term(w), w.upto(6)),
    plots.begin_own_story: lambda w: (w.text, w.among(SIZES[ClockKind.STORY]), draft(w)),
    plots.draft_scheme: lambda w: (draft(w), w.maybe(("owner", "aim"))),
    schemes.set_scheme: lambda w: (draft(w),),
    schemes.do_without: lambda w: (),
    schemes.fill_scheme: lambda w: (w.upto(8) - 2,),
    schemes.begin_scene: lambda w: (w.dice, w.journal, w.text),
    cast.delete_member: lambda w: (w.among(w.state.cast).id,),
    cast.pick_member: lambda w: (w.dice, w.among(CAST_KINDS)),
}
