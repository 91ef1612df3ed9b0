"""All that the players' screen is told about a campaign, all of it taken from the public view."""

from typing import NamedTuple

from pine_desktop.exporting.handout import Handout
from pine_desktop.journal.journal import Journal
from pine_desktop.moves.rolling import why_no_roll
from pine_desktop.play.public_view import public_view
from pine_desktop.rules.character import Character
from pine_desktop.rules.dice.display import Display
from pine_desktop.rules.entries import TwistEntry
from pine_desktop.rules.roll import Setup
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import SessionNemesis
from pine_desktop.rules.story.clock import Clock
from pine_desktop.storage.document import Document
from pine_desktop.text import dotted, isolated, listed
from pine_desktop.translation import _
from pine_desktop.ui.controller.roll_display import entry_with_id
from pine_desktop.wording.clocks import progress_text
from pine_desktop.wording.description import Tone
from pine_desktop.wording.roll_setup import setup_in_brief
from pine_desktop.wording.story import ENDING_TEXTS
from pine_desktop.wording.verdicts import tray_dice


class Track(NamedTuple):
    name: str
    filled: int
    size: int
    tone: Tone
    is_square: bool = False


class Card(NamedTuple):
    title: str
    note: str = ""
    tracks: tuple[Track, ...] = ()
    dial: tuple[int, int] | None = None  # its size, and how much is filled
    badge: tuple[str, Tone] | None = None
    portrait: str = ""
    is_chosen: bool = False
    is_beaten: bool = False

    def __str__(self) -> str:
        tracks = (f"{track.name} {track.filled}" for track in self.tracks)
        return dotted(self.title, self.note, *tracks, self.badge[0] if self.badge else "")


class Contents(NamedTuple):
    dice: Display | None = None
    felt_text: str = ""  # while there are no dice
    caption: str = ""
    party: tuple[Card, ...] = ()
    nemeses: tuple[Card, ...] = ()
    clocks: tuple[Card, ...] = ()
    handout: Handout | None = None  # covers all the rest


def _character_card(character: Character, *, is_chosen: bool) -> Card:
    tracks = [Track(_("Stress"), character.stress, character.max_stress, "mixed")]
    if character.damage:
        tracks.append(Track(_("Damage"), character.damage, character.damage, "bad", is_square=True))
    badge: tuple[str, Tone] | None = None
    if character.is_out:
        badge = _("Out"), "bad"
    elif character.boon:
        badge = _("Boon"), "mixed"
    name, player = character.display_name, character.player.strip()
    return Card(name, player, tuple(tracks), badge=badge, portrait=character.portrait, is_chosen=is_chosen)


def _nemesis_card(standing: SessionNemesis, *, has_score: bool, is_target: bool) -> Card:
    name = standing.nemesis.name
    if has_score and standing.is_beaten:
        return Card(name, _("beaten"), is_beaten=True)
    hated = [character.display_name for character in standing.hates]
    track = Track(_("Animosity"), standing.animosity, max(standing.starting, standing.animosity), "bad")
    return Card(
        name,
        _("Hates {names}", names=listed(hated)) if hated else "",
        (track,) if has_score else (),
        is_chosen=is_target,
    )


def _clock_card(clock: Clock, progress: int) -> Card:
    note = ENDING_TEXTS[clock.ending] if clock.ending else progress_text(clock, progress)
    return Card(clock.title, note, dial=(clock.size, min(progress, clock.size)))


def _public_part(document: Document, entry_id: int | None) -> Document:
    """The public view of one entry and of what the cards need. It costs the same however long the story."""
    state = document.state
    entry = None if entry_id is None else entry_with_id(document.journal, entry_id)
    involved = entry.involves if isinstance(entry, TwistEntry) else None
    state = state.model_copy(
        update={
            "clocks": [each.replace(filled=state.progress(each)) for each in state.clocks if each.is_shown],
            "cast": [each for each in state.cast if each.name == involved] if involved else (),
            "threads": [each for each in state.threads if each.text == involved] if involved else (),
            "other_names": (),
        }
    )
    return public_view(Document(state, Journal.of([entry] if entry else [])))


def _dice_in(public: Document) -> Display | None:
    return next(map(tray_dice, public.journal), None)


def public_dice(document: Document, dice: Display | None) -> Display | None:
    """Those dice as their entry now has them. None if it is secret or gone, or they never had one."""
    return _dice_in(_public_part(document, dice.entry)) if dice else None


def contents_of(document: Document, planned: Setup | None, dice_entry: int | None) -> Contents:
    public = _public_part(document, dice_entry)
    state, dice = public.state, _dice_in(public)
    roll, has_guide = state.last_roll, state.seat is not Seat.PLAYER
    setup, felt_text, caption = planned, "", ""
    if roll and dice and dice.entry == roll.entry:
        setup = roll.setup
        caption = setup_in_brief(state, setup, roll.before[0], has_guide=roll.guide is not None)
    elif setup and not why_no_roll(state, who := state.character(setup.character)):
        caption = setup_in_brief(state, setup, who, has_guide=has_guide)
        felt_text = _("{name} to roll", name=isolated(who.display_name))
        if dice:
            caption = dotted(felt_text, caption)
    roller, target = (setup.character, setup.target) if setup else (None, None)
    nemeses = [
        _nemesis_card(each, has_score=has_guide, is_target=each.nemesis.id == target)
        for each in state.nemeses_in_play
    ]
    return Contents(
        dice,
        felt_text,
        caption,
        tuple(_character_card(each, is_chosen=each.id == roller) for each in state.present),
        tuple(sorted(nemeses, key=lambda card: card.is_beaten)),
        tuple(_clock_card(clock, state.progress(clock)) for clock in state.clocks),
    )
