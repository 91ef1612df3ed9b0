"""Characters on their way to another campaign: what travels, and who they are there."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, NamedTuple, Self

from pydantic import Field

from pine_desktop.rules.character import Character
from pine_desktop.rules.entries import PictureEntry
from pine_desktop.rules.game.game import MOST_NEMESES, Ability, Game, Nemesis, empty_game
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.sheet import Sheet
from pine_desktop.rules.state import State
from pine_desktop.rules.values import Line, Pictures, Time, Value
from pine_desktop.text import folded

MOST_SENT = 200
LINE_FIELDS = ("name", "player", "pronouns", "concept", "equipment")
PLAYERS_FIELDS = (*LINE_FIELDS, "dice", "notes", "portrait")
GUIDES_FIELDS = ("stress", "damage", "boon", "helped", "nemesis")
FIELDS = (*PLAYERS_FIELDS, *GUIDES_FIELDS)


class SentCharacters(Value):
    """Only what their sheets show."""

    characters: Annotated[tuple[Sheet, ...], Field(max_length=MOST_SENT)] = ()
    game_title: Line = ""
    abilities: tuple[Ability, Ability, Ability] | None = None
    color: Annotated[str, Field(pattern=r"^(#[0-9a-fA-F]{6})?$")] = ""
    nemeses: Annotated[tuple[Nemesis, ...], Field(max_length=MOST_NEMESES)] = ()  # those on the sheets
    is_from_form: bool = False  # which has no place for a portrait
    sent_at: Time = 0
    pictures: Pictures = Field(default_factory=dict)  # those in their notes

    @classmethod
    def of(cls, game: Game, party: Sequence[Sheet] = (), pictures: Mapping[str, bytes] | None = None) -> Self:
        shown = {block.picture for who in party for block in who.notes if isinstance(block, PictureEntry)}
        drawn = {who.nemesis for who in party}
        return cls(
            characters=tuple(who.replace(id=0, nemesis=None, sitting_out=False, sent_at=0) for who in party),
            pictures={key: data.decode() for key, data in (pictures or {}).items() if key in shown},
            game_title=game.title,
            abilities=game.abilities,
            color=game.color,
            nemeses=tuple(nemesis for nemesis in game.nemeses if nemesis.id in drawn),
        )

    @classmethod
    def on_sheets(
        cls, game: Game, party: Sequence[Sheet], now: int, pictures: Mapping[str, bytes] | None = None
    ) -> Self:
        """For the same table, so that their nemeses go too."""
        sent = cls.of(game, party, pictures)
        characters = (
            each.replace(nemesis=who.nemesis) for each, who in zip(sent.characters, party, strict=True)
        )
        return sent.replace(characters=tuple(characters), sent_at=now)

    def is_of(self, game: Game) -> bool:
        names = [ability.name for ability in self.abilities or ()]
        return self.game_title == game.title and names == [ability.name for ability in game.abilities]

    def as_game(self) -> Game:
        """As much of their game as came with them."""
        game = empty_game()
        return game.replace(
            title=self.game_title or "Pine",
            abilities=self.abilities or game.abilities,
            color=self.color or game.color,
            nemeses=self.nemeses,
        )

    def as_here(self, state: State, sent: Sheet, known: Character | None = None) -> Sheet:
        """With their nemesis as this game numbers it, and `known`'s of whatever did not travel."""
        name = next((folded(each.name) for each in self.nemeses if each.id == sent.nemesis), None)
        nemesis = next((each.id for each in state.drawable if folded(each.name) == name), None)
        if known is None:
            return sent.replace(nemesis=nemesis, sent_at=self.sent_at)
        return sent.replace(
            nemesis=nemesis or known.nemesis, portrait=known.portrait if self.is_from_form else sent.portrait
        )

    def updated(self, state: State, known: Character, sent: Sheet, fields: Collection[str]) -> Character:
        """`known`, with those fields as `sent` has them. Their notes are a page, and are not among them."""
        sent = self.as_here(state, sent, known)
        taken = {field: getattr(sent, field) for field in fields if field != "notes"}
        most_stress = (sent if "dice" in fields else known).max_stress
        taken["stress"] = min(taken.get("stress", known.stress), most_stress)
        return known.replace(
            **taken, identity=sent.identity or known.identity, sent_at=max(self.sent_at, known.sent_at)
        )


class Match(NamedTuple):
    known: Character
    is_same: bool  # otherwise they were made apart, and only share a name


def matches(state: State, sent: SentCharacters) -> list[Match | None]:
    """For each one sent, who in the party they may be. Nobody is matched twice."""
    found: list[Match | None] = [None] * len(sent.characters)
    free = list(state.party)
    for key in (lambda who: who.lasting_identity, lambda who: folded(" ".join(who.name.split()))):
        for place, who in enumerate(sent.characters):
            known = next((other for other in free if key(who) and key(other) == key(who)), None)
            if known and not found[place]:
                free.remove(known)
                is_same = known.identity == who.identity or not (known.identity and who.identity)
                found[place] = Match(known, is_same)
    return found


def fields_to_take(seat: Seat) -> tuple[str, ...]:
    """At first. A player has the last word on who their character is, and the Guide on how they are doing."""
    return {Seat.GUIDE: PLAYERS_FIELDS, Seat.PLAYER: GUIDES_FIELDS}.get(seat, FIELDS)
