"""Plays the example campaign. `python -m tests.example_story` writes it into resources/."""

from pine_desktop.rules.character import Build
from pine_desktop.rules.clock import ClockKind
from pine_desktop.rules.contest import Choice, Difficulty
from pine_desktop.rules.moves import cast, clocks, nemeses, oracles, party, recovery, rolling, writing
from pine_desktop.rules.oracle import Likelihood
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.campaign_file import write_campaign
from tests.campaigns import HARBOURMASTER, MABEL, OTTO, Playing

CHARM, ACTION, SMARTS = range(3)
SHEETS = {
    MABEL: {
        "name": "Mabel Quill",
        "pronouns": "she/her",
        "concept": "Star reporter of a paper she prints on napkins",
        "equipment": "Grappling umbrella",
        "notes": "Has eleven notebooks and no pencil. Carries a press card that she issued herself, "
        "and renews it monthly.\n\nNever reveals a source. So far the source has always been Otto.",
    },
    OTTO: {
        "name": "Otto Brandt",
        "pronouns": "he/him",
        "concept": "Has a risk assessment for this, and would like it noted",
        "equipment": "Emergency sandwiches",
        "notes": "Walks everywhere now.",
    },
}


def play_example():
    story = Playing()

    def say(step, text):
        story.do(writing.add_prose, text, step)

    def ask(question, likelihood, *faces):
        story.roll(oracles.ask_oracle, question, likelihood, faces=faces)

    def note(kind, name, notes, mystery=None):
        story.do(cast.add_member, kind, name, notes, mystery)

    for _ in SHEETS:
        story.roll(party.add_character)
    for character, sheet in SHEETS.items():
        for field, text in sheet.items():
            story.do(party.write, character, field, text)
    story.do(party.choose_build, MABEL, Build.SPECIALIST)
    story.do(party.swap_dice, MABEL, ACTION, SMARTS)
    story.roll(nemeses.start_session, {MABEL: HARBOURMASTER, OTTO: HARBOURMASTER})
    story.do(clocks.add_clock, ClockKind.STORY, "Who drained the bay?", 8)
    bay = story.state.clocks[-1].id

    story.do(writing.new_scene, "Where the sea was")
    say(
        "frame",
        "On Monday the tide went out. On Wednesday it still has not come back, and the grown-ups have agreed "
        "to call this “weather”. Mabel has a front page to fill. Otto has wellingtons.",
    )
    ask("Are there tracks in the mud?", Likelihood.EVEN, 6)
    say("interact", "Hundreds of them, all made by the same wheelbarrow. Otto gets out his ruler.")
    story.throw(5, 4, character=OTTO, ability=SMARTS, difficulty=Difficulty.EASY)
    say("resolve", "The ruts are deeper going inland. Somebody is taking the sea away by hand.")
    story.do(clocks.fill, bay, 1, "The sea is leaving by wheelbarrow")
    story.do(clocks.add_clock, ClockKind.MYSTERY, "Whose wheelbarrow?", 3)
    barrow = story.state.clocks[-1].id
    note("clue", "A wobble in every rut", "One wheel, badly mended. Otto has measured it twice.", barrow)
    note("place", "The mudflats", "Until Monday, the bay. Several boats are lying about in it, embarrassed.")

    story.do(writing.new_scene, "A quote for the paper")
    say(
        "frame",
        "The harbour office smells of brass polish and wet carpet. It has no business having wet carpet.",
    )
    say("interact", "Mabel asks for a few words on the harbour’s exciting new look.")
    story.throw(4, 7, ability=CHARM, target=HARBOURMASTER)
    story.do(rolling.choose, Choice.GET_IT)
    say(
        "resolve",
        "“It has never been tidier,” says the Harbourmaster, and then, too quickly, “There is nothing in the "
        "boathouse.” Nobody had mentioned the boathouse. Mabel is barred from the office.",
    )
    story.do(clocks.fill, bay, 1, "There is something in the boathouse")
    note("person", "Harbourmaster", "Has never liked the sea. It will not stay where it is put.")
    note("clue", "Wet carpet", "In the harbour office, three days after the last of the water left.")
    note("place", "The boathouse", "There is nothing in it. We have this on good authority.")

    story.do(writing.new_scene, "The long way round")
    story.roll(oracles.spark, faces=(4, 3, 6, 4))
    say("frame", "A trail of drips leads along the sea wall, straight through the territory of the gulls.")
    story.throw(2, 9, character=OTTO, ability=ACTION, difficulty=Difficulty.HARD)
    say("resolve", "Otto survives. The sandwiches do not. One gull is wearing a tiny harbour office lanyard.")
    story.do(clocks.fill, bay, 1, "The gulls are on the payroll")
    note("person", "Deputy Gull", "Wears the lanyard. Can be bought, but only with egg and cress.")
    story.do(clocks.add_clock, ClockKind.PROGRESS, "Win over the gulls", 6)
    story.do(clocks.fill, story.state.clocks[-1].id, 2, "They liked the sandwiches")
    story.do(recovery.help_works, OTTO)
    story.do(clocks.fill, bay, 1, "A key, traded for the last crust")

    story.do(writing.new_scene, "The boathouse")
    say("frame", "It is dark, the door is ajar, and the whole building is making a slow sloshing noise.")
    ask("Is anyone on guard?", Likelihood.LIKELY, 2, 4)
    say(
        None,
        "…it is the Harbourmaster, asleep on four thousand labelled buckets, with the ledger for a pillow. "
        "There is no wheelbarrow, only a place to park one.",
    )
    note("clue", "A parking space marked “Mayor”", "Inside the boathouse, and just one wheel wide.", barrow)
    say("interact", "Down she comes from the skylight on the end of the umbrella, an inch at a time.")
    story.throw(
        3, 5, 7, ability=ACTION, advantages=1, gear=True, difficulty=Difficulty.HARD, target=HARBOURMASTER
    )
    story.do(rolling.choose, Choice.GET_IT)
    story.do(clocks.fill, bay, 1, "The ledger: the sea is being stocktaken")
    return story.document


if __name__ == "__main__":
    write_campaign(example_path(), play_example())
