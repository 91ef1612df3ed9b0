"""The code at the end of a roll's line for a chat, which another copy of the app reads back.

It is one word of ASCII letters and digits, so no language and no chat's formatting changes it.
"""

import re
from binascii import crc32
from itertools import pairwise
from string import ascii_lowercase, digits
from typing import NamedTuple

from pydantic import ValidationError

from pine_desktop.rules.character import OUT_AT, Build, Character
from pine_desktop.rules.dice.contest import MOST_ADVANTAGES, MOST_DISADVANTAGES, Choice, Difficulty
from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.roll import Condition, Setup
from pine_desktop.rules.values import LATEST_TIME
from pine_desktop.text import folded
from pine_desktop.translation import _

_VERSION = "1"
_CODE = re.compile(r"pine(\d{1,2})-([0-9a-z]{1,80})", re.IGNORECASE | re.ASCII)
_SHOWN_DICE = re.compile(r"d\d{1,3}(?:\+\d{1,2})? \(([^()]{1,80})\)")
_MOST_READ = 20
_ALPHABET = digits + ascii_lowercase
_TAGS, _CHECKS, _FACES = 2**20, 2**20, 16
_SPREADS = [spread for build in Build for spread in build.spreads]
_CHOICES = [None, *Choice]


def _tag(text: str) -> int:
    return crc32(text.encode()) % (_TAGS - 1) + 1 if text else 0


class Who(NamedTuple):
    """A character, as another campaign can know them: the same one, or one made there by that name."""

    identity: int
    name: int

    @classmethod
    def of(cls, character: Character) -> "Who":
        return cls(_tag(character.lasting_identity), _tag(folded(" ".join(character.name.split()))))

    def among(self, party: tuple[Character, ...]) -> Character | None:
        for place, tag in enumerate(self):
            found = [character for character in party if tag and Who.of(character)[place] == tag]
            if len(found) == 1:
                return found[0]
        return None


class SharedRoll(NamedTuple):
    """A roll as far as it has got. The ids in `setup` and `before` mean nothing in another campaign."""

    thrown_at: int
    who: Who
    helping: Who | None
    setup: Setup
    before: Condition
    player: Throw
    guide: Throw | None
    choice: Choice | None


class _Digits:
    """A row of small numbers as one large one. Each is put and taken with how many values it can have."""

    def __init__(self, number: int = 0) -> None:
        self.number, self._scale = number, 1

    def put(self, *pairs: tuple[int, int]) -> None:
        for value, values in pairs:
            self.number += value * self._scale
            self._scale *= values

    def take(self, values: int) -> int:
        self.number, value = divmod(self.number, values)
        return value

    def put_throw(self, throw: Throw) -> None:
        self.put((throw.sides[0], _FACES), (len(throw.faces), _FACES), (throw.unreported, _FACES))
        self.put((throw.real, 2), *((face, _FACES) for face in throw.faces))

    def take_throw(self) -> Throw:
        sides, count, unreported, real = (self.take(values) for values in (_FACES, _FACES, _FACES, 2))
        faces = tuple(self.take(_FACES) for _unused in range(count))
        return Throw(sides=(sides,) * count, faces=faces, real=bool(real), unreported=unreported)


def _check(number: int) -> int:
    return crc32(str(number).encode()) % _CHECKS


def code_of(roll: SharedRoll) -> str:
    setup, was, row = roll.setup, roll.before, _Digits()
    row.put((roll.thrown_at, LATEST_TIME + 1), *((tag, _TAGS) for tag in roll.who), (bool(roll.helping), 2))
    row.put(*((tag, _TAGS) for tag in roll.helping or ()))
    row.put((setup.ability, 3), (setup.advantages, MOST_ADVANTAGES + 1), (setup.gear, 2))
    row.put((_SPREADS.index(was.dice), len(_SPREADS)), (was.stress, 5), (was.damage, OUT_AT + 1))
    row.put((was.boon, 2), (was.helped, 2))
    row.put_throw(roll.player)
    if roll.guide:
        row.put((list(Difficulty).index(setup.difficulty), len(Difficulty)))
        row.put((setup.disadvantages, MOST_DISADVANTAGES + 1), (_CHOICES.index(roll.choice), len(_CHOICES)))
        row.put_throw(roll.guide)
    number, text = row.number * _CHECKS + _check(row.number), ""
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        text = _ALPHABET[digit] + text
    return f"pine{_VERSION}-{text}"


def _decoded(row: _Digits) -> SharedRoll:
    thrown_at, who = row.take(LATEST_TIME + 1), Who(row.take(_TAGS), row.take(_TAGS))
    helping = Who(row.take(_TAGS), row.take(_TAGS)) if row.take(2) else None
    setup = Setup(
        character=0, ability=row.take(3), advantages=row.take(MOST_ADVANTAGES + 1), gear=bool(row.take(2))
    )
    before = Condition(
        id=0,
        dice=_SPREADS[row.take(len(_SPREADS))],
        stress=row.take(5),
        damage=row.take(OUT_AT + 1),
        boon=bool(row.take(2)),
        helped=bool(row.take(2)),
    )
    roll = SharedRoll(thrown_at, who, helping, setup, before, row.take_throw(), None, None)
    if not row.number:
        return roll
    difficulty = list(Difficulty)[row.take(len(Difficulty))]
    setup = setup.replace(difficulty=difficulty, disadvantages=row.take(MOST_DISADVANTAGES + 1))
    return roll._replace(setup=setup, choice=_CHOICES[row.take(len(_CHOICES))], guide=row.take_throw())


def lines_with_codes(text: str) -> list[str]:
    """The last few in whatever was copied from a chat, the latest first. Each ends with its code."""
    ends = [0, *(found.end() for found in _CODE.finditer(text))][-_MOST_READ - 1 :]
    return [text[start:end].rpartition("\n")[2] for start, end in pairwise(ends)][::-1]


def read_line(line: str) -> SharedRoll:
    """For one of `lines_with_codes`."""
    version, code = _CODE.findall(line)[-1]
    if version != _VERSION:
        raise Refusal(
            _("That line is from a newer Pine Desktop. Update this one, or enter the roll by hand.")
        )
    number, check = divmod(int(code, len(_ALPHABET)), _CHECKS)
    if check != _check(number):
        raise Refusal(
            _("The code at the end of that line is cut short or changed. Copy the whole line again.")
        )
    try:
        roll = _decoded(_Digits(number))
    except ValidationError:
        raise Refusal(_("That line has dice or a sheet that cannot be. Ask for it again.")) from None
    # People read the words and the app reads the code, so the two must not tell different stories.
    shown = [tuple(map(int, re.findall("[0-9]+", faces))) for faces in _SHOWN_DICE.findall(line)]
    throws = [throw.faces for throw in (roll.player, roll.guide) if throw]
    if len(shown) >= len(throws) and not all(faces in shown for faces in throws):
        raise Refusal(_("The dice in that line are not those that were rolled. Ask for it again."))
    return roll
