"""Whatever is played, the rules hold, undo and redo are exact, and the file gives it all back."""

import inspect
import json
import pkgutil
import random
import tempfile
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from pine_desktop import moves
from pine_desktop.journal.journal import id_of
from pine_desktop.journal.names import name_index
from pine_desktop.moves import nemeses, recovery, rolling, seat, secrets
from pine_desktop.moves.outcome import Outcome, record, typed
from pine_desktop.moves.secrets import with_secrets_kept
from pine_desktop.moves.story import cast, clocks, schemes
from pine_desktop.moves.text import pages
from pine_desktop.play.parts import Area
from pine_desktop.rules.dice.contest import Choice
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from pine_desktop.wording.entries import describe
from tests.campaigns import HARBOURMASTER, add_prose
from tests.fixtures.small_club import small_club
from tests.moves.test_schemes import correct, roll, scheming
from tests.play.every_move import MOVES, RandomArguments
from tests.play.moves import writing

AWKWARD = [
    "",
    " ",
    "Fog",
    "CON",
    '/ : ? "',
    "<b>&</b>",
    "🦆",
    "a\ud800b",
    "a\u2028b",
    ',\n{"min":',
    "{Names}",
]
SEEDS = st.integers(0, 2**32)
TEXTS = st.sampled_from(AWKWARD) | st.text(st.characters(), max_size=12)
RESULTS = st.sampled_from(("success", "pay", "miss", "disaster"))
ROLLING = [rolling.throw] * 3 + [rolling.choose, rolling.retarget, rolling.let_oracle_choose]
PREPARING = [clocks.add_clock, clocks.resolve, cast.add_member]  # which make other moves possible
REVEALING = (secrets.set_entries_secret, secrets.set_clock_secret, secrets.set_thread_secret, seat.show_clock)


def secret_cards(journal):
    return {entry.id for entry in journal if entry.is_secret and entry.kind != "prose"}


class AnyPlay(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.playing = small_club()
        self.start = self.playing.document

    def attempt(self, move, seed, text):
        """Whether the move changed anything."""
        playing, before = self.playing, self.playing.document
        arguments = RandomArguments(playing, random.Random(seed), text)
        try:
            outcome = playing.play(lambda state: move(state, *MOVES[move](arguments)))
        except Refusal as refusal:
            assert playing.document is before
            assert str(refusal)
            return False
        assert all(str(describe(entry)) for entry in outcome.entries if entry.kind != "prose")
        if move not in writing.MOVES and not move.__module__.endswith(
            ("rolling", "oracles", "schemes", "corrections", "shared_rolls", "secrets", "seat")
        ):
            assert playing.journal == before.journal or playing.journal.extends(before.journal)
        if move not in REVEALING:
            was, now = secret_cards(before.journal), secret_cards(playing.journal)
            assert not [
                its_id for its_id in was if playing.journal.index_of(its_id) is not None and its_id not in now
            ]
        return playing.document is not before

    @rule(chosen=st.lists(st.sampled_from(list(MOVES)), min_size=1, max_size=8), seed=SEEDS, text=TEXTS)
    def make_moves(self, chosen, seed, text):
        for n, move in enumerate(chosen):
            self.attempt(move, seed + n, text)
            self.the_rules_hold()

    @rule(move=st.sampled_from(ROLLING), seed=SEEDS)
    def roll(self, move, seed):
        self.attempt(move, seed, "")

    @rule()
    def undo_and_maybe_think_again(self):
        before = self.playing.document
        if self.playing.undo_label:
            self.playing.undo()
            self.playing.redo()
            assert self.playing.document == before
            self.playing.undo()

    @rule()
    def undo_everything_and_redo_it(self):
        playing, before, steps = self.playing, self.playing.document, 0
        while playing.undo_label:
            playing.undo()
            steps += 1
        assert (playing.state, playing.journal) == (self.start.state, self.start.journal)
        for _ in range(steps):
            playing.redo()
        assert playing.document == before  # the journal has every face of every die

    @rule()
    def save_and_load(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "Club.pinecampaign")
            write_campaign(path, self.playing.document)
            assert read_campaign(path) == self.playing.document
            path.write_text(json.dumps(json.loads(path.read_bytes()), sort_keys=True))
            assert read_campaign(path) == self.playing.document

    @invariant()
    def the_rules_hold(self):
        state, journal = self.playing.state, self.playing.journal
        for who in state.party:
            assert sorted(who.dice) in ([8, 8, 8], [6, 8, 10])
            assert 0 <= who.stress <= (4 if who.dice == (8, 8, 8) else 3)
            assert 0 <= who.damage <= 3
        for foe in state.nemeses_in_play:
            assert foe.animosity >= 0
            assert foe.starting == 1 + sum(who.nemesis == foe.nemesis.id for who in state.present)
        mysteries = {None, *(clock.id for clock in state.clocks if clock.kind is ClockKind.MYSTERY)}
        assert {member.mystery for member in state.cast} <= mysteries
        assert all(0 <= clock.filled <= clock.size for clock in state.clocks)
        assert len(set(state.retired)) == len(state.retired)
        if roll := state.last_roll:
            entry = journal[journal.index_of(roll.entry)]
            assert (entry.player, entry.guide, entry.choice) == (roll.player, roll.guide, roll.choice)
            assert roll.before[0].damage < 3
            assert entry.tier not in ("triumph", "success")[: roll.before[0].damage]
        if scheme := state.running_scheme:
            assert state.seat == "solo" and not state.story_clock.ending
            assert scheme.owner in (None, *state.retired) or state.standing_of(scheme.owner).is_in_play
        assert state.due_target in (None, *(foe.nemesis.id for foe in state.targets))
        if state.open_roll:
            assert not rolling.why_fixed(state), "An open choice must always be there to make."
        ids = [id_of(line) for line in journal.lines()]
        assert len(ids) == len(set(ids))
        assert journal.highest_id < state.next_id
        assert set(self.playing.document.notebook) <= name_index(state).named.keys()
        assert journal.size == sum(map(len, journal.lines()))

    def teardown(self):
        self.undo_everything_and_redo_it()
        self.save_and_load()


TestAnyPlay = AnyPlay.TestCase
TestAnyPlay.settings = settings(max_examples=20, stateful_step_count=25)


class SchemePlay(AnyPlay):
    """Keeps a scheme running, and counts it apart from the app, straight from the rules."""

    make_moves = roll = undo_and_maybe_think_again = None

    def __init__(self):
        super().__init__()
        self.playing = scheming(story=5)
        self.start = self.playing.document
        self.filled, self.story, self.is_showdown = 0, 5, False

    @property
    def is_resting(self):
        return self.playing.state.standing_of(HARBOURMASTER).is_beaten

    @rule(face=st.integers(1, 6))
    def begin_a_scene(self, face):
        rolls = not (self.is_resting or self.filled == 6 or self.is_showdown)
        self.playing.roll(schemes.begin_scene, self.playing.journal, faces=[face] * rolls)
        self.is_showdown |= self.filled == 6 and not self.is_resting
        self.filled += rolls and face > self.filled

    @rule(result=RESULTS, is_against=st.booleans(), is_mistaken=st.booleans(), is_struck=st.booleans())
    def make_a_roll(self, result, is_against, is_mistaken, is_struck):
        playing, was_resting = self.playing, self.is_resting
        playing.do(recovery.full_rest)
        target = HARBOURMASTER if is_against and not was_resting else None
        if is_mistaken and result in ("pay", "miss"):
            entry = roll(playing, "miss" if result == "pay" else "pay", target=target)
            playing.do(rolling.choose, Choice.GET_IT if result == "pay" else Choice.MISS)
        else:
            entry = roll(playing, result, target=target)
        gain = {"miss": 1, "disaster": 2}.get(result, -bool(target))
        if is_struck:
            correct(playing, entry, is_struck=True)
        elif self.is_showdown:
            self.filled, self.story, self.is_showdown = 0, max(0, self.story - 2 * (gain > 0)), False
        elif not was_resting:
            self.filled = max(0, min(6, self.filled + gain))

    @precondition(lambda self: self.is_resting)
    @rule()
    def start_a_session(self):
        self.playing.roll(nemeses.start_session)

    @invariant()
    def the_counts_agree(self):
        state = self.playing.state
        assert (state.scheme.filled, state.story_clock.filled) == (self.filled, self.story)
        assert state.is_showdown_due == self.is_showdown


TestSchemePlay = SchemePlay.TestCase
TestSchemePlay.settings = settings(max_examples=20, stateful_step_count=40)


def test_no_move_is_missing_from_the_machine():
    modules = [
        import_module(each.name) for each in pkgutil.walk_packages(moves.__path__, f"{moves.__name__}.")
    ]
    found = {
        function
        for module in modules
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if not name.startswith("_") and function.__annotations__.get("return") in (Outcome, "Outcome")
    }
    parts = {record, typed, with_secrets_kept, rolling.begin, rolling.settle}
    assert found - parts == set(MOVES) - {add_prose}


def test_the_machine_can_make_every_move_take_effect():
    chance, untried = random.Random(1), list(MOVES)
    for _ in range(300):
        machine = AnyPlay()
        for _ in range(30):
            for move in (
                chance.choice(each) for each in (list(MOVES), ROLLING + PREPARING, untried or ROLLING)
            ):
                if machine.attempt(move, chance.random(), chance.choice(AWKWARD)) and move in untried:
                    untried.remove(move)
                machine.the_rules_hold()
        machine.teardown()
        if not untried:
            break
    assert not untried


@pytest.mark.parametrize("seed", range(4))
def test_undo_and_redo_in_any_part_lose_no_other_page_and_leave_a_valid_campaign(seed):
    chance, machine = random.Random(seed), AnyPlay()
    playing, common = machine.playing, [pages.on_page] * 3 + PREPARING + ROLLING[2:4] + [cast.add_member]
    for _ in range(400):
        part = chance.choice([Area.PLAY, Area.PLAY, Area.GAME, *playing.document.notebook])
        before = playing.document
        if chance.random() < 0.6:
            machine.attempt(chance.choice(chance.choice([common, list(MOVES)])), chance.random(), "Fog")
        else:
            there, back = chance.choice([(playing.undo, playing.redo), (playing.redo, playing.undo)])
            with suppress(Refusal):
                if step := there(part):
                    others = [page for page in before.notebook if page not in step.parts]
                    assert all(playing.document.notebook[page] == before.notebook[page] for page in others)
                    if chance.random() < 0.3:
                        back()
                        assert (playing.journal, playing.document.notebook) == (
                            before.journal,
                            before.notebook,
                        )
        machine.the_rules_hold()
    machine.save_and_load()
