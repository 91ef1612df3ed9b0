"""Plays the example campaign. `python -m tests.example_story` writes it among the resources."""

import re

from PySide6.QtGui import QGuiApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.drawing.pictures import new_picture
from pine_desktop.journal.emphasis import Run, with_runs
from pine_desktop.journal.journal import Journal
from pine_desktop.journal.names import Subject, name_index
from pine_desktop.moves import language, nemeses, party, recovery, rolling
from pine_desktop.moves.outcome import Outcome, record
from pine_desktop.moves.story import cast, clocks, oracles, plots, schemes, threads, twists
from pine_desktop.moves.text import writing
from pine_desktop.rules.character import Build
from pine_desktop.rules.dice.contest import Choice, Difficulty
from pine_desktop.rules.entries import PictureEntry, ProseEntry
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.rules.story.oracle import Likelihood
from pine_desktop.rules.story.scheme import SchemeDraft
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from tests.campaigns import HARBOURMASTER, MABEL, OTTO, Playing
from tests.example_map import boathouse_map
from tests.pages import write_page

MAYOR = 2
CHARM, ACTION, SMARTS = range(3)
SHEETS = {
    MABEL: {
        "name": "Mabel Quill",
        "pronouns": "she/her",
        "concept": "Star reporter of a paper she prints on napkins",
        "equipment": "Grappling umbrella",
        "notes": "Has eleven notebooks and no pencil. Carries a press card that she issued herself, "
        "and renews it monthly.\nNever reveals a source. So far the source has always been Otto.",
    },
    OTTO: {
        "name": "Otto Brandt",
        "pronouns": "he/him",
        "concept": "Has a risk assessment for this, and would like it noted",
        "equipment": "Emergency sandwiches",
        "notes": "Walks everywhere now.",
    },
}


def prose(text, style="plain", **fields):
    """With *italic* and **bold**."""
    parts = re.split(r"(\*\*.+?\*\*|\*.+?\*)", text)
    runs = (Run(part.strip("*"), bool(re.match(r"\*[^*]", part)), part[:2] == "**") for part in parts)
    return with_runs(ProseEntry(style=style, **fields), runs)


class Example(Playing):
    def say(self, step, text, style="plain"):
        self.do(record, "writing", prose(text, style, step=step))

    def page(self, name, *blocks, pictures=()):
        text = Journal.of(block.replace(id=n) for n, block in enumerate(blocks, 1))
        pages = {name_index(self.state).subject_called(name): text}
        self.play(lambda state: Outcome(state, "writing a page", pages=pages, pictures=dict(pictures)))

    def ask(self, question, likelihood, *faces):
        self.roll(oracles.ask_oracle, question, likelihood, faces=faces)

    def note(self, kind, name, notes, mystery=None):
        self.do(cast.add_member, kind, name, notes, mystery)

    def thread(self, text):
        self.do(threads.add_thread, text)
        return self.state.threads[-1].id

    def fill(self, note):
        self.do(clocks.fill, self.state.story_clock.id, 1, note)

    def scene(self, title, *faces):
        self.roll(schemes.begin_scene, self.journal, title, faces=faces)

    def session(self, nemesis, title):
        heading = self.roll(nemeses.start_session, {MABEL: nemesis, OTTO: nemesis}).entries[0]
        self.do(Outcome, "titling a session", (heading.replace(title=title),))


def the_yeti(story):
    say = story.say
    story.session(MAYOR, "Bank holiday")
    story.roll(plots.roll_plot, faces=(2, 1, 4, 1, 4, 1, 3))
    story.do(plots.draft_scheme, SchemeDraft(is_wanted=False))
    story.do(plots.accept_plot, 6, "The Yeti Who Wept")
    yeti = story.state.cast[0].id
    story.do(cast.set_other_names, Subject("member", yeti), ["yeti"])

    story.do(writing.new_scene, "Pitch nineteen")
    say(
        "frame",
        "It is the hottest day in Gullwick since records were mislaid, and something seven feet tall has "
        "been crying behind the shower block at the caravan park. By nine o’clock Mayor Plumley has put up "
        "a notice.",
    )
    say(None, "THERE IS NO YETI. Visitors are asked not to comfort it.", style="quote")
    story.roll(oracles.roll_on_table, "NPCs", faces=(1, 3))
    story.do(cast.add_result, "person", story.journal[-1].text)
    say(
        "interact",
        "Only one garden overlooks the park. Mabel knocks, shows her press card, and tries not to look at "
        "the shed, where Mrs Grimble keeps forty years of other people’s footballs in order of regret.",
    )
    story.throw(7, 4, ability=CHARM)
    say(
        "resolve",
        "“Every night,” says Mrs Grimble. “Sobbing. And it keeps reaching round for the middle of its "
        "*back*.” She will lend them her stepladder, on the understanding that it is home by Friday.",
    )
    story.fill("The yeti can’t reach something")
    story.thread("Return Mrs Grimble’s stepladder")

    story.do(writing.new_scene, "The stake-out")
    say("frame", "Dusk. Otto has brought a flask, a whistle and a form for the yeti to sign.")
    story.ask("Does it come?", Likelihood.LIKELY, 3, 6)
    say(None, "The yeti arrives, sits down on the step beside them, and accepts a sandwich through its neck.")
    story.fill("It eats through its neck")
    story.roll(twists.twist, faces=(3, 3, 3, 1))
    say(
        "interact",
        "Mayor Plumley is showing fifty pensioners how little there is to see. Behind their backs, at the "
        "top of a borrowed stepladder, Otto goes through the fur with a comb.",
    )
    story.throw(6, 5, character=OTTO, ability=SMARTS, target=MAYOR)
    say("resolve", "“It’s a zip,” he whispers. “Mabel, it has a **zip**, and there’s toffee in it.”")
    story.fill("A zip, stuck with toffee")
    say(
        "interact",
        "Mabel hooks the umbrella through the tag, shouts “Press!” and jumps off the shower block.",
    )
    story.fill("The umbrella holds")
    story.roll(clocks.resolve, story.state.story_clock.id, faces=(3, 4))
    say(
        "resolve",
        "Out steps Mr Nesbit from the bank, who won second prize at the carnival in May and has been too "
        "shy to mention it. He is free. He is also wearing only his socks, and the pensioners have all "
        "turned round.",
    )
    story.note("person", "Mr Nesbit", "Was the yeti. Owes us a favour, and would rather not discuss it.")
    story.do(cast.set_retired, yeti, True)

    story.do(writing.new_scene, "Epilogue", True)
    say(
        None,
        "The coach company has booked again for next year. On cold evenings Mr Nesbit is sometimes seen at "
        "his window, stroking the suit. The stepladder is still at the caravan park, and it is now "
        "Saturday.",
    )
    story.thread("Call in Mr Nesbit’s favour")
    story.do(recovery.full_rest)


def the_bay(story):
    say, note = story.say, story.note
    story.session(HARBOURMASTER, "Low water")
    story.roll(plots.roll_plot, faces=(5, 1, 1, 3, 2))
    story.do(plots.take_nemesis, 0, HARBOURMASTER)
    story.do(plots.type_term, 0, "The Harbourmaster")
    story.do(plots.type_term, 1, "stealing the sea one bucket at a time")
    story.do(plots.draft_scheme, SchemeDraft(aim="To sell the sea by the pint"))
    story.do(plots.accept_plot, 8, "Who drained the bay?")

    story.do(writing.new_scene, "Where the sea was")
    say(
        "frame",
        "On Monday the tide went out. On Wednesday it still has not come back, and the grown-ups have "
        "agreed to call this “weather”. Mabel has a front page to fill. Otto has wellingtons.",
    )
    story.ask("Are there tracks on the mudflats?", Likelihood.EVEN, 6)
    say("interact", "There are hundreds of tracks, all made by one wheelbarrow. Otto gets out his ruler.")
    story.throw(5, 4, character=OTTO, ability=SMARTS, difficulty=Difficulty.EASY)
    say(
        "resolve",
        "There is a wobble in every rut, and they are deeper going inland. Somebody is taking the sea away "
        "*by hand*.",
    )
    story.fill("The sea is leaving by wheelbarrow")
    story.do(clocks.add_clock, ClockKind.MYSTERY, "Whose wheelbarrow?", 3)
    barrow = story.state.clocks[-1].id
    note("clue", "A wobble in every rut", "One wheel, badly mended. Otto has measured it twice.", barrow)
    note("place", "The mudflats", "Until Monday, the bay. Several boats are lying about in it, embarrassed.")

    story.scene("A quote for the paper", 4)
    say(
        "frame",
        "The harbour office smells of brass polish and wet carpet. It has no business having wet carpet.",
    )
    say("interact", "Mabel asks for a few words on the harbour’s exciting new look.")
    story.throw(4, 7, ability=CHARM, target=HARBOURMASTER)
    story.do(rolling.choose, Choice.GET_IT)
    say(
        "resolve",
        "“It has never been tidier,” says the Harbourmaster, and then, too quickly, “There is nothing in "
        "the boathouse.” Nobody had mentioned the boathouse. Mabel is barred from the office.",
    )
    story.fill("There is something in the boathouse")
    note("clue", "Wet carpet", "In the harbour office, three days after the last of the water left.")
    note("place", "The boathouse", "There is nothing in it. We have this on good authority.")
    key = story.thread("Find a way into the boathouse")

    story.scene("The long way round", 5)
    story.roll(oracles.spark, faces=(4, 3, 6, 4))
    say("frame", "A trail of drips leads along the sea wall, straight through the territory of the gulls.")
    story.throw(2, 9, character=OTTO, ability=ACTION, difficulty=Difficulty.HARD)
    say(
        "resolve",
        "Otto survives. The sandwiches do not. One gull is wearing a tiny harbour office lanyard, which "
        "says that he is Deputy Gull and happy to help. For the last crust, he proves it with a key.",
    )
    story.fill("The gulls are on the payroll")
    note("person", "Deputy Gull", "Wears the lanyard. Can be bought, but only with egg and cress.")
    story.do(recovery.help_works, OTTO)
    story.fill("A key, traded for the last crust")
    story.do(threads.tick_thread, key)

    story.scene("The boathouse", 2, 1, 4)
    say(
        "frame",
        "The key fits the skylight, because Deputy Gull has never used a door. Up they go, on what is still "
        "technically Mrs Grimble’s stepladder. Underneath them the whole boathouse goes *slop*.",
    )
    story.ask("Is anyone on guard?", Likelihood.LIKELY, 2, 4)
    say(
        None,
        "The only guard is the Harbourmaster, asleep on four thousand labelled buckets, with the ledger "
        "for a pillow. There is no wheelbarrow, only a place to park one, and a sign.",
    )
    say(None, "Reserved for His Worship. Mind the sea.", style="quote")
    note("clue", "The Mayor’s parking space", "Inside the boathouse, and just one wheel wide.", barrow)
    story.thread("What does Mayor Plumley want with the sea?")
    say("interact", "Down comes Mabel on the end of the umbrella, an inch at a time, trying not to drip.")
    story.throw(
        3, 5, 7, ability=ACTION, advantages=1, gear=True, difficulty=Difficulty.HARD, target=HARBOURMASTER
    )
    story.do(rolling.choose, Choice.GET_IT)
    story.fill("The ledger: the sea is being stocktaken")


def the_notebook(story, plan, data):
    story.page(
        "The boathouse",
        plan.replace(caption="The boathouse from above, as measured by Otto"),
        prose("There is nothing in it. We have this from the Harbourmaster."),
        prose("Ways in", "heading"),
        prose("The skylight, if Deputy Gull is bought off", "bullet"),
        prose("The door, which has *eleven* padlocks", "bullet"),
        prose("The twelfth padlock is on the inside. Mayor Plumley sleeps here.", is_secret=True),
        pictures={plan.picture: data},
    )
    story.note("note", "Friday’s front page", "")
    story.page(
        "Friday’s front page",
        prose("SEA MISSING. Boats “disappointed”.", "quote"),
        prose("What we can print", "heading"),
        prose("The sea left the mudflats by wheelbarrow.", "number"),
        prose("It is in the boathouse, in alphabetical order.", "number"),
        prose("Deputy Gull has **no comment**, and would like another sandwich.", "number"),
        prose("Still to ask", "subheading"),
        prose("Mr Nesbit: who took out a loan for four thousand buckets?", "bullet"),
        prose("Mrs Grimble: nothing, until the stepladder is back.", "bullet"),
    )


def shipped_map():
    """Fonts and JPEG libraries differ between computers, so a drawing made here would not be the same."""
    document = read_campaign(example_path())
    blocks = (block for page in document.notebook for block in document.notebook[page])
    plan = next(block for block in blocks if isinstance(block, PictureEntry))
    return plan, document.pictures[plan.picture]


def play_example(drawn_map=None):
    story = Example()
    story.do(language.set_language, "en-GB")
    story.do(language.add_word, "stocktaken")
    for _ in SHEETS:
        story.roll(party.add_character)
    for character, sheet in SHEETS.items():
        for field, text in sheet.items():
            if field == "notes":
                story.do(write_page, character, text)
            else:
                story.do(party.write, character, field, text)
    story.do(party.choose_build, MABEL, Build.SPECIALIST)
    story.do(party.swap_dice, MABEL, ACTION, SMARTS)
    the_yeti(story)
    the_bay(story)
    the_notebook(story, *(drawn_map or shipped_map()))
    return story.document


if __name__ == "__main__":
    application = QGuiApplication(["", "-platform", "offscreen"])
    load_fonts()
    write_campaign(example_path(), play_example(new_picture(boathouse_map())))
