"""Characters on their way to another campaign: what travels, whom they are there, and what differs."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple, Self

from pydantic import Field

from pine_desktop.rules.character import Character
from pine_desktop.rules.game.game import MOST_NEMESES, Ability, Game, Nemesis, empty_game
from pine_desktop.rules.state import State
from pine_desktop.rules.values import Line, Value
from pine_desktop.text import cut_short, folded, isolated

MOST_SENT = 200
LINE_FIELDS = ("name", "player", "pronouns", "concept", "equipment")
_LONGEST_QUOTED = 60


class SentCharacters(Value):
    """Only what their sheets show."""

    characters: Annotated[tuple[Character, ...], Field(max_length=MOST_SENT)] = ()
    game_title: Line = ""
    abilities: tuple[Ability, Ability, Ability] | None = None
    color: Annotated[str, Field(pattern=r"^(#[0-9a-fA-F]{6})?$")] = ""
    nemeses: Annotated[tuple[Nemesis, ...], Field(max_length=MOST_NEMESES)] = ()  # those on the sheets
    is_from_form: bool = False  # which has no place for a portrait

    @classmethod
    def of(cls, game: Game, party: Sequence[Character] = ()) -> Self:
        drawn = {who.nemesis for who in party}
        return cls(
            characters=tuple(who.replace(id=0, nemesis=None, sitting_out=False) for who in party),
            game_title=game.title,
            abilities=game.abilities,
            color=game.color,
            nemeses=tuple(nemesis for nemesis in game.nemeses if nemesis.id in drawn),
        )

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

    def updated(self, known: Character, sent: Character) -> Character:
        """`known` as `sent` has them, in the same place at this table."""
        return sent.replace(
            id=known.id,
            nemesis=known.nemesis,
            sitting_out=known.sitting_out,
            identity=sent.identity or known.identity,
            portrait=known.portrait if self.is_from_form else sent.portrait,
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


def _quoted(text: str) -> str:
    line = cut_short(" ".join(text.split()), _LONGEST_QUOTED)
    return f"“{isolated(line)}”" if line else "nothing"


def _replacement(before: str, after: str) -> str:
    if not before.strip():
        return "added"
    return "changed" if after.strip() else "removed"


def differences(game: Game, before: Character, after: Character) -> Iterator[tuple[str, str]]:
    """What an update would change, and how, in words."""
    for field in LINE_FIELDS:
        if (old := getattr(before, field)) != (new := getattr(after, field)):
            yield field.capitalize(), f"{_quoted(old)} → {_quoted(new)}"
    for ability, old, new in zip(game.abilities, before.dice, after.dice, strict=True):
        if old != new:
            yield ability.name, f"d{old} → d{new}"
    for field in ("stress", "damage"):
        if (old := getattr(before, field)) != (new := getattr(after, field)):
            yield field.capitalize(), f"{old} → {new}"
    if before.boon != after.boon:
        yield "Boon", "gained" if after.boon else "spent"
    if before.helped != after.helped:
        yield "Recovery", "used" if after.helped else "not used"
    if before.notes != after.notes:
        if after.notes.startswith(before.notes):
            yield "Notes", f"{_quoted(after.notes.removeprefix(before.notes))} added"
        else:
            yield "Notes", f"replaced by {_quoted(after.notes)}" if after.notes.strip() else "removed"
    if before.portrait != after.portrait:
        yield "Portrait", _replacement(before.portrait, after.portrait)
