"""Everything about a campaign but its journal."""

from typing import Annotated, NamedTuple, Self, TypeVar

from pydantic import Field, model_validator

from pine_desktop.rules.character import Character
from pine_desktop.rules.entries import PictureEntry
from pine_desktop.rules.game.game import Game, Nemesis
from pine_desktop.rules.language import ENGLISH, LanguageTag, OwnWords
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.roll import Roll, Target
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.cast import CastMember, OtherNames, PageSecrecy, Subject
from pine_desktop.rules.story.clock import Clock, ClockKind
from pine_desktop.rules.story.plot import Plot
from pine_desktop.rules.story.scheme import Scheme
from pine_desktop.rules.story.thread import Thread
from pine_desktop.rules.values import MOST_COUNTED, Count, Line, Value
from pine_desktop.translation import _


class NemesisRecord(Value):
    """What has happened to a nemesis this session. Who drew it is on the characters."""

    nemesis: int
    scored: Count = 0
    correction: Annotated[int, Field(ge=-MOST_COUNTED, le=MOST_COUNTED)] = 0  # by hand
    brought_in: bool = False
    made_ready: bool = False  # by the Guide, in secret


class SessionNemesis(NamedTuple):
    """A nemesis as it stands this session."""

    nemesis: Nemesis
    hates: tuple[Character, ...]
    record: NemesisRecord
    is_retired: bool
    has_scheme: bool

    @property
    def starting(self) -> int:
        return 1 + len(self.hates)

    @property
    def animosity(self) -> int:
        if self.is_retired:
            return 0
        return max(0, self.starting - self.record.scored + self.record.correction)

    @property
    def is_beaten(self) -> bool:
        return self.animosity == 0

    @property
    def is_in_play(self) -> bool:
        return bool(self.hates or self.record.brought_in or self.record.scored or self.has_scheme)

    @property
    def is_ready(self) -> bool:
        """Waiting to be brought on, and known only to the Guide."""
        return self.record.made_ready and not self.is_in_play


Item = TypeVar("Item", Character, Clock, CastMember, Thread)

_NO_CHARACTER = _("That character is no longer there.")
_NO_CLOCK = _("That clock is no longer there.")
_NO_MEMBER = _("That member of the cast is no longer there.")
_NO_THREAD = _("That thread is no longer there.")


def _find(items: tuple[Item, ...], item_id: int, refusal: str) -> Item:
    for item in items:
        if item.id == item_id:
            return item
    raise Refusal(refusal)


def with_replaced(items: tuple[Item, ...], *changed: Item) -> tuple[Item, ...]:
    by_id = {item.id: item for item in changed}
    return tuple(by_id.get(item.id, item) for item in items)


def without(items: tuple[Item, ...], item_id: int) -> tuple[Item, ...]:
    return tuple(item for item in items if item.id != item_id)


class State(Value):
    title: Line
    author: Line = ""
    blurb: Line = ""
    cover: PictureEntry | None = None  # without one, the story has its game's
    seat: Seat = Seat.SOLO
    language: LanguageTag = ENGLISH
    words: OwnWords = ()  # that the spelling check is to accept
    session: Count = 0  # 0 until the first one starts
    scene: Count = 0  # within the session
    next_id: Annotated[int, Field(ge=1, le=MOST_COUNTED)] = 1  # for entries too
    party: tuple[Character, ...] = ()
    grudges: tuple[NemesisRecord, ...] = ()
    retired: tuple[int, ...] = ()
    last_roll: Roll | None = None
    clocks: tuple[Clock, ...] = ()
    story_start: Count = 0  # the id of the present story's clock, if that has been deleted
    cast: tuple[CastMember, ...] = ()
    other_names: tuple[OtherNames, ...] = ()
    page_secrecy: tuple[PageSecrecy, ...] = ()
    threads: tuple[Thread, ...] = ()
    plot: Plot | None = None  # rolled and not yet accepted
    scheme: Scheme | None = None  # the latest; see `running_scheme`
    schemeless_story: Count = 0  # the id of the last story clock for which the player wanted none
    target: Target | None = None  # whom the next roll is against
    unguided_since: Count = 0  # `next_id` when the Guide's seat was last left
    game: Game

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        ids = [item.id for items in (self.party, self.clocks, self.cast, self.threads) for item in items]
        if len(set(ids)) < len(ids) or any(item_id >= self.next_id for item_id in ids):
            raise ValueError(
                _("Characters, clocks, cast and threads each need an id of their own, below next_id.")
            )
        nemeses = {None, *(nemesis.id for nemesis in self.game.nemeses)}
        for character in self.party:
            if character.nemesis not in nemeses:
                raise ValueError(
                    _("{name} has a nemesis who is not on the game’s list.", name=character.display_name)
                )
        target = self.last_roll.setup.target if self.last_roll else None
        owner = self.scheme.owner if self.scheme else None
        if not nemeses >= {target, owner, *self.retired, *(each.nemesis for each in self.grudges)}:
            raise ValueError(_("A nemesis in play is not on the game’s list."))
        if self.last_roll:
            setup, party = self.last_roll.setup, {character.id for character in self.party}
            involved = [who for who in (setup.character, setup.helping) if who is not None]
            if involved != [was.id for was in self.last_roll.before] or not party >= set(involved):
                raise ValueError(_("The last roll names a character who is not in the party."))
        return self

    @property
    def display_name(self) -> str:
        return self.title.strip() or _("Untitled campaign")

    @property
    def present(self) -> tuple[Character, ...]:
        return tuple(character for character in self.party if not character.sitting_out)

    @property
    def open_roll(self) -> Roll | None:
        return self.last_roll if self.last_roll and self.last_roll.is_open else None

    @property
    def drawable(self) -> tuple[Nemesis, ...]:
        return tuple(nemesis for nemesis in self.game.nemeses if nemesis.id not in self.retired)

    @property
    def nemeses_in_play(self) -> tuple[SessionNemesis, ...]:
        """The nemeses in play this session, beaten or not."""
        return tuple(foe for nemesis in self.game.nemeses if (foe := self.standing_of(nemesis.id)).is_in_play)

    @property
    def ready_nemeses(self) -> tuple[SessionNemesis, ...]:
        return tuple(foe for each in self.grudges if (foe := self.standing_of(each.nemesis)).is_ready)

    @property
    def targets(self) -> tuple[SessionNemesis, ...]:
        return tuple(foe for foe in self.nemeses_in_play if not foe.is_beaten)

    def standing_of(self, nemesis_id: int) -> SessionNemesis:
        record = next((g for g in self.grudges if g.nemesis == nemesis_id), None) or NemesisRecord(
            nemesis=nemesis_id
        )
        hates = tuple(character for character in self.present if character.nemesis == nemesis_id)
        is_retired, scheme = nemesis_id in self.retired, self.running_scheme
        has_scheme = scheme is not None and scheme.owner == nemesis_id and not is_retired
        return SessionNemesis(self.game.nemesis(nemesis_id), hates, record, is_retired, has_scheme)

    @property
    def has_schemes(self) -> bool:
        return self.seat is Seat.SOLO and bool(self.game.roles.schemes)

    @property
    def running_scheme(self) -> Scheme | None:
        """A scheme is kept out of play in another seat, without its table, and once its story has ended."""
        story = self.story_clock if self.scheme and self.has_schemes else None
        return (
            self.scheme
            if self.scheme and story and story.id == self.scheme.story and not story.ending
            else None
        )

    @property
    def active_owner(self) -> int | None:
        """The running scheme's owner, unless they are beaten or gone."""
        owner = scheme.owner if (scheme := self.running_scheme) else None
        return owner if owner and not self.standing_of(owner).is_beaten else None

    @property
    def is_showdown_due(self) -> bool:
        return bool(self.scheme and self.scheme.is_showdown_due and self.active_owner)

    @property
    def due_target(self) -> int | None:
        """The scheme's owner, if an interruption or a showdown has put the next roll against them."""
        scheme = self.scheme
        is_due = scheme and (scheme.is_showdown_due or scheme.interrupts_in == self.session)
        return self.active_owner if is_due else None

    def would_score(self, roll: Roll) -> bool:
        """Whether getting it counts against the roll's target. A success already scored stays scored."""
        target = roll.setup.target
        return target is not None and (roll.scored or not self.standing_of(target).is_beaten)

    def character(self, character_id: int) -> Character:
        return _find(self.party, character_id, _NO_CHARACTER)

    def clock(self, clock_id: int) -> Clock:
        return _find(self.clocks, clock_id, _NO_CLOCK)

    def cast_member(self, member_id: int) -> CastMember:
        return _find(self.cast, member_id, _NO_MEMBER)

    def is_secret(self, subject: Subject) -> bool:
        """Whether its page is. A Guide's nemeses are until shown."""
        if subject.kind == "member":
            return self.cast_member(subject.id).is_secret
        decided = (each.is_secret for each in self.page_secrecy if each.subject == subject)
        return next(decided, subject.kind == "nemesis" and self.seat is Seat.GUIDE)

    def thread(self, thread_id: int) -> Thread:
        return _find(self.threads, thread_id, _NO_THREAD)

    @property
    def open_threads(self) -> tuple[Thread, ...]:
        return tuple(thread for thread in self.threads if not thread.is_closed)

    @property
    def running_clocks(self) -> list[Clock]:
        """Stories, then the others, the latest of each first."""
        running = (clock for clock in reversed(self.clocks) if not clock.ending)
        return sorted(running, key=lambda clock: clock.kind is not ClockKind.STORY)

    @property
    def story_clock(self) -> Clock | None:
        """The present story's, which lasts until the next one starts."""
        since = (clock for clock in reversed(self.clocks) if clock.id > self.story_start)
        return next((clock for clock in since if clock.kind is ClockKind.STORY), None)

    @property
    def story_mysteries(self) -> tuple[Clock, ...]:
        """The running mysteries that began during the present story, the latest first."""
        start = story.id if (story := self.story_clock) else self.story_start
        running = (clock for clock in reversed(self.clocks) if clock.id > start and not clock.ending)
        return tuple(clock for clock in running if clock.kind is ClockKind.MYSTERY)

    def progress(self, clock: Clock) -> int:
        """Segments filled or, for a mystery, clues found."""
        if clock.kind is ClockKind.MYSTERY:
            return clock.filled + sum(
                member.kind == "clue" and member.mystery == clock.id for member in self.cast
            )
        return clock.filled

    def with_characters(self, *changed: Character) -> Self:
        return self.replace(party=with_replaced(self.party, *changed))

    def with_record(self, record: NemesisRecord) -> Self:
        others = (other for other in self.grudges if other.nemesis != record.nemesis)
        return self.replace(grudges=(*others, record))
