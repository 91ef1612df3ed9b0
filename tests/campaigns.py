"""Campaigns for tests and benchmarks, made by playing moves."""

from functools import cache

from pine_desktop.journal.journal import Journal
from pine_desktop.moves import nemeses, party, recovery, rolling
from pine_desktop.moves.outcome import record
from pine_desktop.moves.story import oracles
from pine_desktop.moves.text import writing
from pine_desktop.play.campaign import Campaign
from pine_desktop.rules.character import Build
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.roll import Setup
from pine_desktop.rules.state import State
from pine_desktop.rules.story.oracle import Likelihood
from pine_desktop.storage.builtin import default_game_path
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.game_file import read_game
from tests.scripted import ScriptedRoller

MABEL, OTTO = 1, 2
HARBOURMASTER = 1


@cache
def default_game():
    return read_game(default_game_path())


def add_prose(state, text, step=None):
    """A move that writes a whole paragraph, which on the page takes many."""
    return record(state, "writing", ProseEntry(text=text, step=step))


class Playing(Campaign):
    """A campaign with scripted dice, and a short way to make moves."""

    def __init__(self, document=None, seed=0):
        super().__init__(document or Document(State(title="The Low Tide Club", game=default_game())))
        self.roller = ScriptedRoller(seed=seed)

    def do(self, move, *args):
        return self.play(lambda state: move(state, *args))

    def roll(self, move, *args, faces=()):
        self.roller.queued.extend(faces)
        return self.do(move, self.roller, *args)

    def throw(self, *faces, character=MABEL, **setup):
        self.roll(rolling.throw, Setup(character=character, **setup), faces=faces)
        return self.state.last_roll

    @property
    def mabel(self):
        return self.state.character(MABEL)

    @property
    def otto(self):
        return self.state.character(OTTO)


def club():
    """Session 1. Mabel (d10, d8, d6) and Otto (d8, d8, d8) both drew the Harbourmaster."""
    playing = Playing()
    for character, name in ((MABEL, "Mabel Quill"), (OTTO, "Otto Brandt")):
        playing.roll(party.add_character)
        playing.do(party.write, character, "name", name)
    playing.do(party.choose_build, MABEL, Build.SPECIALIST)
    playing.do(party.write, MABEL, "equipment", "Grappling umbrella")
    playing.roll(nemeses.start_session, {MABEL: HARBOURMASTER, OTTO: HARBOURMASTER})
    return Playing(playing.document)


def long_campaign(entries):
    """A document with that many entries: one evening's play, over and over."""
    playing = club()
    for scene in range(10):
        playing.do(writing.new_scene, f"The boathouse, visit {scene + 1}")
        for turn in range(5):
            text = "Fog sits on the slipway, and somebody inside is whistling, badly. " * (1 + turn)
            playing.do(add_prose, text, ("frame", "interact", "resolve")[turn % 3])
            playing.roll(oracles.ask_oracle, "Is it the Harbourmaster?", Likelihood.LIKELY)
            if (roll := playing.throw(ability=turn % 3, advantages=turn % 2)).is_open:
                playing.do(rolling.choose, roll.choices[0])
        playing.roll(oracles.spark)
        playing.do(recovery.full_rest)
    evening = list(playing.journal)

    def nth(n):
        session, entry = n // len(evening) + 1, evening[n % len(evening)]
        numbering = {"session": {"number": session}, "scene": {"session": session}}.get(entry.kind, {})
        return entry.model_copy(update={"id": 10 + n, **numbering})

    sessions = (entries - 1) // len(evening) + 1
    state = playing.state.replace(next_id=10 + entries, last_roll=None, session=sessions)
    return Document(state, Journal.of(map(nth, range(entries))))
