"""Every move, with a way to make up arguments for it that are often legal and sometimes not."""

from pine_desktop.rules.entries import ENTRY_CLASSES
from pine_desktop.rules.refusal import Refusal
from tests.play.moves import game, pages, party, rolls, story, tables, writing


class RandomArguments:
    """Picks things from a campaign."""

    def __init__(self, playing, random, text):
        self.state, self.journal, self.dice = playing.state, playing.journal, playing.roller
        self.notebook = playing.document.notebook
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
        likely = [foe.nemesis for foe in self.state.nemeses_in_play] * 4
        return self.among([*self.state.game.nemeses, *likely]).id

    def clock(self):
        return self.among(self.state.clocks).id

    def table(self):
        return self.among(self.state.game.tables[-4:] if self.flag() else self.state.game.tables).name

    def entry(self, kind):
        return self.journal[self.among(self.journal.indexes_of(ENTRY_CLASSES[kind]))]


MOVES = party.MOVES | rolls.MOVES | story.MOVES | writing.MOVES | game.MOVES | tables.MOVES | pages.MOVES
