"""Every move, with a way to make up arguments for it that are often legal and sometimes not."""

from dataclasses import replace
from functools import partial

from pine_desktop.rules.character import Build, Character
from pine_desktop.rules.clock import SIZES, ClockKind
from pine_desktop.rules.contest import Choice, Difficulty
from pine_desktop.rules.moves import (
    cast,
    clocks,
    free_rolls,
    game,
    nemeses,
    oracles,
    party,
    plots,
    recovery,
    rolling,
    tables,
    writing,
)
from pine_desktop.rules.oracle import Likelihood
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.roll import Setup
from pine_desktop.rules.table import listed_table

CAST_KINDS = ("person", "place", "clue")
STEPS = (None, "frame", "interact", "resolve")


class RandomArguments:
    """Picks things from a campaign."""

    def __init__(self, playing, random, text):
        self.state, self.journal, self.dice = playing.state, playing.journal, playing.roller
        self.random, self.text = random, text

    def among(self, options):
        if not (options := list(options)):
            raise Refusal("There is nothing to make that move on.")
        return self.random.choice(options)

    def maybe(self, options):
        return self.among([None, *options])

    def flag(self):
        return self.random.random() < 0.3

    def upto(self, most):
        return self.random.randint(0, most)

    def who(self):
        return self.among(self.state.party).id

    def nemesis(self):
        likely = [foe.nemesis for foe in self.state.foes] * 4
        return self.among([*self.state.game.nemeses, *likely]).id

    def target(self):
        return self.maybe([foe.nemesis.id for foe in self.state.foes] * 2)

    def clock(self):
        return self.among(self.state.clocks).id

    def mystery(self):
        return self.maybe(clock.id for clock in self.state.clocks if clock.kind is ClockKind.MYSTERY)

    def table(self):
        return self.among(self.state.game.tables[-4:] if self.flag() else self.state.game.tables).name

    def term(self):
        return self.among(range(len(self.state.plot.terms) if self.state.plot else 0))

    def entry(self, kind):
        return self.journal[self.among(self.journal.indexes_of(kind))]

    def setup(self):
        return Setup(
            character=self.who(),
            ability=self.upto(2),
            advantages=self.upto(2),
            gear=self.flag(),
            difficulty=self.among(Difficulty),
            disadvantages=self.upto(2) * self.flag(),
            target=self.target(),
            helping=self.who() if self.flag() else None,
        )

    def new_clock(self):
        kind = self.among(ClockKind)
        return kind, self.text, self.among(SIZES[kind])

    def correction(self):
        field = self.among(("stress", "damage", "boon", "helped"))
        return self.who(), field, self.upto(5) if field in ("stress", "damage") else self.flag()

    def game_draft(self):
        draft = game.GameDraft.of(self.state.game)
        stay = tuple(nemesis for nemesis in draft.nemeses if not self.flag())
        newcomers = (game.NemesisDraft(None, self.text, ""),) * self.upto(3)
        oracle = tuple(self.random.sample(draft.oracle, 6))
        return replace(draft, premise=self.text, nemeses=stay + newcomers, oracle=oracle)

    def arrival(self):
        table = listed_table(self.text, [self.text, f"{{{self.table()}}}"])
        return tables.Arrival(table, self.table() if self.flag() else "")


def _changed(changes, table):
    return table.replace(**changes)


MOVES = {
    party.add_character: lambda w: (w.dice,),
    party.import_character: lambda w: (w.dice, Character(id=1, name=w.text, dice=(6, 10, 8), stress=3)),
    party.import_characters: lambda w: (w.dice, [Character(id=1, name=w.text), Character(id=1, damage=2)]),
    party.duplicate_character: lambda w: (w.dice, w.who()),
    party.surprise: lambda w: (w.dice, w.maybe([w.who()])),
    party.delete_character: lambda w: (w.who(),),
    party.sit_out: lambda w: (w.dice, w.who(), w.flag()),
    party.write: lambda w: (w.who(), w.among(party.TextField.__args__), w.text),
    party.roll_equipment: lambda w: (w.dice, w.who()),
    party.set_portrait: lambda w: (w.who(), w.among(["", "UGluZQ==", w.text])),
    party.choose_build: lambda w: (w.who(), w.among(Build)),
    party.swap_dice: lambda w: (w.who(), w.upto(2), w.upto(2)),
    party.correct: RandomArguments.correction,
    party.rename_campaign: lambda w: (w.text,),
    nemeses.start_session: lambda w: (w.dice, {w.who(): w.maybe([w.nemesis()])}),
    nemeses.change_nemesis: lambda w: (w.who(), w.nemesis()),
    nemeses.add_to_session: lambda w: (w.nemesis(),),
    nemeses.correct_animosity: lambda w: (w.nemesis(), w.upto(2)),
    nemeses.retire: lambda w: (w.nemesis(),),
    nemeses.reinstate: lambda w: (w.among(w.state.retired),),
    nemeses.enter_scene: lambda w: (w.nemesis(),),
    rolling.throw: lambda w: (w.dice, w.setup()),
    rolling.choose: lambda w: (w.among((w.state.last_roll and w.state.last_roll.choices) or Choice),),
    rolling.let_oracle_choose: lambda w: (w.dice,),
    rolling.retarget: lambda w: (w.target(),),
    recovery.help_works: lambda w: (w.who(),),
    recovery.help_by_oracle: lambda w: (w.dice, w.who(), w.among(Likelihood)),
    recovery.full_rest: lambda w: (),
    oracles.ask_oracle: lambda w: (w.dice, w.text, w.among(Likelihood)),
    oracles.spark: lambda w: (w.dice,),
    oracles.roll_on_table: lambda w: (w.dice, w.table()),
    free_rolls.random_difficulty: lambda w: (w.dice,),
    free_rolls.free_roll: lambda w: (w.dice, w.among(["d20", "3d6+2", "d66", w.text])),
    free_rolls.plain_move: lambda w: (w.dice, w.upto(4) - 2),
    clocks.add_clock: RandomArguments.new_clock,
    clocks.fill: lambda w: (w.clock(), w.upto(7) - 1, w.text),
    clocks.resolve: lambda w: (w.dice, w.clock()),
    clocks.reopen: lambda w: (w.clock(),),
    clocks.rename_clock: lambda w: (w.clock(), w.text),
    clocks.delete_clock: lambda w: (w.clock(),),
    writing.add_prose: lambda w: (w.text, w.among(STEPS)),
    writing.new_scene: lambda w: (w.text,),
    writing.edit_prose: lambda w: (w.entry("prose"), w.text),
    writing.relabel_prose: lambda w: (w.entry("prose"), w.among(STEPS)),
    writing.edit_question: lambda w: (w.entry("oracle"), w.text),
    writing.edit_note: lambda w: (w.entry("clock"), w.text),
    writing.retitle_scene: lambda w: (w.entry("scene"), w.text),
    writing.delete_entry: lambda w: (w.journal[w.among(range(len(w.journal))[-4:])],),
    plots.roll_plot: lambda w: (w.dice,),
    plots.type_term: lambda w: (w.term(), w.text),
    plots.reroll_term: lambda w: (w.dice, w.term()),
    plots.take_nemesis: lambda w: (w.term(), w.nemesis()),
    plots.discard_plot: lambda w: (),
    plots.accept_plot: lambda w: (w.among(SIZES[ClockKind.STORY]), w.text),
    cast.add_member: lambda w: (w.among(CAST_KINDS), w.text, w.text, w.mystery()),
    cast.add_result: lambda w: (w.among(CAST_KINDS), w.text, w.mystery()),
    cast.edit_member: lambda w: (w.among(w.state.cast).id, w.among(CAST_KINDS), w.text, "", w.mystery()),
    cast.delete_member: lambda w: (w.among(w.state.cast).id,),
    cast.pick_member: lambda w: (w.dice, w.among(CAST_KINDS)),
    game.edit_game: lambda w: (w.game_draft(),),
    game.keep_unfinished_game: lambda w: (w.game_draft(),),
    tables.new_table: lambda w: (),
    tables.duplicate_table: lambda w: (w.table(),),
    tables.edit_table: lambda w: (w.table(), partial(_changed, w.among([{"name": w.text}, {"dice": "d8"}]))),
    tables.delete_table: lambda w: (w.table(),),
    tables.import_tables: lambda w: ([w.arrival(), w.arrival()],),
}
