"""What a Guide would suggest next to a lone player. Nothing here changes the campaign."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Literal, NamedTuple

from pine_desktop.rules.clock import ClockKind
from pine_desktop.rules.contest import Tier
from pine_desktop.rules.entries import ClockEntry, Entry, RollEntry, SceneEntry, TableEntry
from pine_desktop.rules.moves.cast import is_in_cast, name_and_notes
from pine_desktop.rules.state import State
from pine_desktop.rules.wording.description import Tone
from pine_desktop.rules.wording.story import ENDING_TONES

EPILOGUE = "Epilogue"

Act = Literal[
    "surprise",
    "character",
    "session",
    "plot",
    "clock",
    "scene",
    "spark",
    "epilogue",
    "rest",
    "nemesis",
    "help",
    "keep",
    "resolve",
]


class Option(NamedTuple):
    text: str
    act: Act
    subject: int | None = None  # the nemesis, character or clock concerned


class Offer(NamedTuple):
    key: Hashable  # the same for as long as its occasion lasts, so that a "no" is remembered
    text: str
    options: tuple[Option, ...]
    tone: Tone = "plain"


def offers(state: State, latest: Sequence[Entry]) -> Iterator[Offer]:
    """The most pressing first. `latest` is the end of the journal, newest first."""
    if state.open_roll or state.plot:
        return
    yield from _after_result(state, latest)
    yield from _rescues(state)
    yield from _after_disaster(state, latest)
    yield from _after_ending(latest)
    yield from _first_steps(state)


def _after_result(state: State, latest: Sequence[Entry]) -> Iterator[Offer]:
    entry = latest[0] if latest else None
    clocks = [clock for clock in state.clocks if not clock.ending]
    if isinstance(entry, TableEntry) and entry.yields:
        name = name_and_notes(entry.text)[0]
        if name and not is_in_cast(state, name):
            is_clue = entry.yields == "clue"
            mysteries = [clock for clock in clocks if is_clue and clock.kind is ClockKind.MYSTERY]
            ties = (Option(f"Tie it to “{clock.title}”", "keep", clock.id) for clock in mysteries[-2:])
            keep = Option("Add to the clues" if is_clue else "Add to the cast", "keep")
            yield Offer(entry.id, f"Will this {entry.yields} matter again?", (*ties, keep))
    if isinstance(entry, ClockEntry) and entry.event == "moved":
        for clock in clocks:
            if clock.title == entry.title and clock.filled == clock.size:
                text = f"“{clock.title}” is full. The odds will get no better."
                yield Offer(entry.id, text, (Option("Roll for the ending", "resolve", clock.id),))


def _rescues(state: State) -> Iterator[Offer]:
    for character in state.present:
        if character.is_out:
            text = f"{character.display_name} is out, but the story need not stop."
            key = ("out", character.id, state.session, state.scene)
            yield Offer(key, text, (Option("Find a way back…", "help", character.id),), "bad")


def _after_disaster(state: State, latest: Sequence[Entry]) -> Iterator[Offer]:
    entry = next((e for e in latest if e.kind in ("roll", "nemesis", "scene", "session", "rest")), None)
    if not isinstance(entry, RollEntry) or entry.tier is not Tier.DISASTER:
        return
    own = [foe for foe in state.targets if entry.who in (character.display_name for character in foe.hates)]
    unmet = [foe for nemesis in state.drawable if not (foe := state.foe(nemesis.id)).is_in_play]
    # Any newcomer will do, so the entry's number spreads the part around.
    for foe in (*own, *state.targets, *unmet[entry.id % max(1, len(unmet)) :])[:1]:
        name = foe.nemesis.name
        if name == entry.target:
            text = f"A Disaster, and {name} presses the advantage. How does it get worse?"
            yield Offer(entry.id, text, (Option("Roll a spark", "spark"),), "bad")
        else:
            motive = f" {name}: {foe.nemesis.motive}" if foe.nemesis.motive else ""
            text = f"A Disaster is just the moment for a nemesis to turn up.{motive}"
            yield Offer(entry.id, text, (Option(f"Bring on {name}", "nemesis", foe.nemesis.id),), "bad")


def _after_ending(latest: Sequence[Entry]) -> Iterator[Offer]:
    since: set[str] = set()
    for entry in latest:
        if isinstance(entry, ClockEntry) and entry.ending:
            yield _ending_offer(entry, ENDING_TONES[entry.ending], since)
            return
        moved_on = isinstance(entry, SceneEntry) and not entry.is_epilogue
        if moved_on or entry.kind in ("plot", "session", "clock", "roll"):
            return
        since.add(entry.kind)


def _ending_offer(entry: ClockEntry, tone: Tone, since: set[str]) -> Offer:
    question = {"bad": "What went wrong?", "mixed": "What is the catch?"}.get(tone, "")
    options = []
    if "scene" in since:
        text, tone = "When the epilogue is told, another story is waiting.", "plain"
    else:
        text = f"“{entry.title}” is over. {question} Where does it leave everyone?".replace("  ", " ")
        if question and "spark" not in since:
            options.append(Option("Roll a spark", "spark"))
        options.append(Option("Write an epilogue", "epilogue"))
    if "rest" not in since:
        options.append(Option("Take a full rest", "rest"))
    return Offer(entry.id, text, (*options, Option("Roll a new plot", "plot")), tone)


def _first_steps(state: State) -> Iterator[Offer]:
    if not state.party:
        options = (Option("Roll up a hero", "surprise"), Option("Make my own", "character"))
        yield Offer("hero", "First, the story needs somebody to happen to.", options)
    elif not state.session and state.present:
        text = f"Next, somebody has it in for {state.present[0].display_name}. Find out who."
        yield Offer("nemesis", text, (Option("Draw a nemesis…", "session"),))
    if all(clock.ending for clock in state.clocks):
        options = (Option("Roll a plot", "plot"), Option("I have my own…", "clock"))
        text = "Now for some trouble. A plot comes with a clock that counts your way to its ending."
        yield Offer(("plot", len(state.clocks)), text, options)
    if not state.scene:
        text = "Where does it begin? Name the first scene, then write what you see."
        yield Offer(("scene", state.session), text, (Option("Start the first scene…", "scene"),))
