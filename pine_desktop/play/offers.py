"""What a Guide would suggest next to a lone player. Nothing here changes the campaign."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Literal, NamedTuple

from pine_desktop.moves.story import schemes
from pine_desktop.moves.story.cast import is_known, name_and_notes
from pine_desktop.rules.dice.contest import Tier
from pine_desktop.rules.entries import (
    ClockEntry,
    Entry,
    HeadingEntry,
    NemesisEntry,
    PlotEntry,
    ProseEntry,
    RestEntry,
    RollEntry,
    SceneEntry,
    SessionEntry,
    SparkEntry,
    TableEntry,
    TwistEntry,
)
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State
from pine_desktop.text import isolated
from pine_desktop.translation import _
from pine_desktop.wording.description import Tone
from pine_desktop.wording.story import ENDING_TONES, quoted

EPILOGUE = _("Epilogue")
_MATTERS_AGAIN = {
    "person": _("Will this person matter again?"),
    "place": _("Will this place matter again?"),
    "clue": _("Will this clue matter again?"),
}

Act = Literal[
    "plot",
    "own story",
    "scene",
    "spark",
    "hook",
    "twist",
    "epilogue",
    "rest",
    "nemesis",
    "help",
    "keep",
    "resolve",
    "cost",
    "scheme",
    "no scheme",
]


class Option(NamedTuple):
    text: str
    act: Act
    subject: int | None = None  # the nemesis, character or clock concerned
    entry: TableEntry | None = None  # the result to keep
    is_taken: bool = False  # it keeps its place, so that the others stay put


class Offer(NamedTuple):
    key: Hashable  # the same for as long as its occasion lasts, so that a "no" is remembered
    text: str
    options: tuple[Option, ...]
    tone: Tone = "plain"


def offers(state: State, latest: Sequence[Entry]) -> Iterator[Offer]:
    """The most pressing first.

    `latest` has the entries last made, newest first, without the empty paragraphs.
    """
    if state.open_roll or state.plot:
        return
    cards = [entry for entry in latest if not isinstance(entry, ProseEntry)]
    if cards:
        yield from _after_result(state, cards[0])
    if state.seat is Seat.SOLO:
        yield from _rescues(state)
        yield from _about_scheme(state)
        yield from _after_roll(state, latest, cards)
        yield from _after_ending(state, cards)
        yield from _openings(state)
        yield from _after_heading(state, latest)


def _after_result(state: State, entry: Entry) -> Iterator[Offer]:
    if isinstance(entry, TableEntry) and entry.yields:
        name = name_and_notes(entry.text)[0]
        if name and not is_known(state, name):
            is_clue = entry.yields == "clue"
            mysteries = state.story_mysteries[:2] if is_clue else ()
            ties = (
                Option(_("Tie it to {title}", title=quoted(clock.title)), "keep", clock.id, entry)
                for clock in mysteries
            )
            keep = Option(_("Add to the clues") if is_clue else _("Add to the cast"), "keep", None, entry)
            text = _MATTERS_AGAIN[entry.yields]
            yield Offer((entry.id, name), text, (*ties, keep))
    if isinstance(entry, ClockEntry) and entry.event == "moved":
        for clock in state.clocks:
            if clock.id == entry.clock_id and clock.filled == clock.size and not clock.ending:
                text = _("{title} is full. The odds will get no better.", title=quoted(clock.title))
                yield Offer(entry.id, text, (Option(_("Roll for the ending"), "resolve", clock.id),))


def _rescues(state: State) -> Iterator[Offer]:
    for character in state.present:
        if character.is_out:
            text = _("{name} is out, but the story need not stop.", name=isolated(character.display_name))
            key = ("out", character.id, state.session, state.scene)
            yield Offer(key, text, (Option(_("Find a way back…"), "help", character.id),), "bad")


def _prompts(state: State, since: set[type[Entry]]) -> list[Option]:
    spark = (
        [Option(_("Roll a spark"), "spark", is_taken=SparkEntry in since)] if state.game.has_sparks else []
    )
    twist = Option(_("Roll a twist"), "twist", is_taken=TwistEntry in since)
    return [*spark, twist] if state.game.roles.complications else spark


def _about_scheme(state: State) -> Iterator[Offer]:
    if (scheme := state.running_scheme) and scheme.owner in (None, *state.retired):
        options = (Option(_("Pick another owner…"), "scheme"), Option(_("Drop the scheme"), "no scheme"))
        yield Offer(("owner", scheme.id, scheme.owner), _("The scheme’s owner has left the game."), options)
    if schemes.is_on_offer(state):
        text = _("This story can have a scheme: a nemesis who interrupts, and gains when you miss.")
        yield Offer(
            "scheme", text, (Option(_("Add a scheme…"), "scheme"), Option(_("No, thanks"), "no scheme"))
        )


def _costly_roll(state: State, latest: Sequence[Entry]) -> RollEntry | None:
    """The last roll, if it brought stress or damage, until its cost is rolled or the story moves on."""
    costs = schemes.table_to_roll(state, "costs")
    for entry in latest if costs else ():
        if isinstance(entry, RollEntry):
            return entry if any(change.after > change.before for change in entry.changes) else None
        is_rolled = costs and isinstance(entry, TableEntry) and entry.table == costs.name
        is_told = isinstance(entry, ClockEntry) and entry.note  # the player has said what came of it
        if is_rolled or is_told or isinstance(entry, ProseEntry | HeadingEntry | RestEntry):
            break
    return None


def _after_roll(state: State, latest: Sequence[Entry], cards: Sequence[Entry]) -> Iterator[Offer]:
    roll = _costly_roll(state, latest)
    cost = (Option(_("Roll a cost"), "cost"),) if roll else ()
    if disaster := next(_after_disaster(state, cards), None):
        yield disaster._replace(options=(*disaster.options, *cost))
    elif roll:
        yield Offer(
            roll.id,
            _("That cost {name} something. What does it look like?", name=isolated(roll.who)),
            cost,
            "mixed",
        )


def _after_disaster(state: State, cards: Sequence[Entry]) -> Iterator[Offer]:
    ends = RollEntry | NemesisEntry | HeadingEntry | RestEntry | SparkEntry | TwistEntry
    entry = next((entry for entry in cards if isinstance(entry, ends)), None)
    if not isinstance(entry, RollEntry) or entry.tier is not Tier.DISASTER:
        return
    own = [foe for foe in state.targets if entry.who in (character.display_name for character in foe.hates)]
    unmet = [foe for nemesis in state.drawable if not (foe := state.standing_of(nemesis.id)).is_in_play]
    # Any newcomer will do, so the entry's number spreads the part around.
    for foe in (*own, *state.targets, *unmet[entry.id % max(1, len(unmet)) :])[:1]:
        name = isolated(foe.nemesis.name)
        if foe.nemesis.name != entry.target:
            text = _("A Disaster is just the moment for a nemesis to turn up.")
            if foe.nemesis.motive:
                motive = _("{name}: {text}", name=name, text=isolated(foe.nemesis.motive))
                text = f"{text} {motive}"
            yield Offer(
                entry.id, text, (Option(_("Bring on {name}", name=name), "nemesis", foe.nemesis.id),), "bad"
            )
        elif prompts := _prompts(state, set()):
            text = _("A Disaster, and {name} presses the advantage. How does it get worse?", name=name)
            yield Offer(entry.id, text, tuple(prompts), "bad")


def _after_ending(state: State, cards: Sequence[Entry]) -> Iterator[Offer]:
    since: set[type[Entry]] = set()
    for entry in cards:
        if isinstance(entry, ClockEntry) and entry.ending:
            if entry.clock_id not in {clock.id for clock in state.clocks if not clock.ending}:
                yield from _ending_offers(state, entry, ENDING_TONES[entry.ending], since)
            return
        moved_on = isinstance(entry, SceneEntry) and not entry.is_epilogue
        if moved_on or isinstance(entry, PlotEntry | SessionEntry | ClockEntry | RollEntry):
            return
        since.add(type(entry))


def _ending_offers(state: State, entry: ClockEntry, tone: Tone, since: set[type[Entry]]) -> Iterator[Offer]:
    question = {"bad": _("What went wrong?"), "mixed": _("What is the catch?")}.get(tone, "")
    text = " ".join(filter(None, (_("{title} is over.", title=quoted(entry.title)), question)))
    told: set[type[Entry]] = (
        {SparkEntry, TwistEntry} if SceneEntry in since else since
    )  # the epilogue has said what went wrong
    options = _prompts(state, told)[:1] if question else []
    if state.story_clock and not state.story_clock.ending:  # it was one goal along the way
        if options and not options[0].is_taken:
            yield Offer(entry.id, text, tuple(options), tone)
        return
    options += [
        Option(_("Write an epilogue"), "epilogue", is_taken=SceneEntry in since),
        Option(_("Take a full rest"), "rest", is_taken=RestEntry in since),
        Option(_("Roll a new plot"), "plot")
        if state.game.has_plots
        else Option(_("A new story…"), "own story"),
    ]
    if SceneEntry in since:
        yield Offer(entry.id, _("When the epilogue is told, another story is waiting."), tuple(options))
    else:
        aftermath = _("Where does it leave everyone?")
        yield Offer(entry.id, f"{text} {aftermath}", tuple(options), tone)


def _openings(state: State) -> Iterator[Offer]:
    if not state.party:
        return
    if all(clock.ending for clock in state.clocks):
        text = _("Now for some trouble. A story comes with a clock that counts your way to its ending.")
        starts: tuple[Option, ...] = (Option(_("Start a story…"), "own story"),)
        if state.game.has_plots:
            starts = (Option(_("Roll a plot"), "plot"), Option(_("I have my own…"), "own story"))
        yield Offer(("plot", len(state.clocks)), text, starts)
    if not state.scene:
        text = _("Where does it begin? Name the first scene, then write what you see.")
        yield Offer(("scene", state.session), text, (Option(_("Start the first scene"), "scene"),))


def _after_heading(state: State, latest: Sequence[Entry]) -> Iterator[Offer]:
    """Until the new scene has its first words."""
    if latest and isinstance(scene := latest[0], SceneEntry) and not scene.is_epilogue:
        roles = state.game.roles
        hook = [Option(_("Roll a hook"), "hook")] if roles.hooks else []
        twist = [Option(_("Roll a twist"), "twist")] if roles.complications else []
        if hook or twist:
            yield Offer(scene.id, _("Not sure how this scene opens?"), (*hook, *twist))
