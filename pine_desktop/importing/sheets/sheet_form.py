"""The characters on a blank sheet's PDF that has been filled in."""

from collections.abc import Mapping, Sequence

from pydantic import ValidationError

from pine_desktop.importing.sheets.sheet_pdf import unpacked
from pine_desktop.journal.plain_text import paragraphs_from
from pine_desktop.rules.character import Build
from pine_desktop.rules.character_sending import LINE_FIELDS, SentCharacters
from pine_desktop.rules.game.game import Ability
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.sheet import Sheet
from pine_desktop.rules.values import reason
from pine_desktop.text import listed
from pine_desktop.translation import _

GAME_FIELD = "pine_game"  # hidden, and holds a sheet's JSON with no characters
SHEET_PREFIXES = ("first_", "second_")  # of the fields' names; a page can hold two sheets


def _dice(answers: Mapping[str, str], abilities: Sequence[Ability], who: str) -> list[int]:
    build = Build.__members__.get(answers.get("build", ""))
    rings = [answers.get(f"die{number}", "") for number in (1, 2, 3)]
    if build is Build.ALL_ROUNDER:
        if wrong := [
            _("{die} for {ability}", die=ring, ability=each.name)
            for each, ring in zip(abilities, rings, strict=True)
            if ring not in ("", "d8")
        ]:
            raise Refusal(
                _(
                    "{name} is an All-rounder, whose dice are all d8, but has {dice}.",
                    name=who,
                    dice=listed(wrong),
                )
            )
        return list(build.dice)
    if not build and not any(rings):
        raise Refusal(
            _(
                "{name} has no build. Tick All-rounder, or tick Specialist and choose the three dice.",
                name=who,
            )
        )
    if missing := [
        each.name for each, ring in zip(abilities, rings, strict=True) if not ring[1:].isdecimal()
    ]:
        raise Refusal(_("{name} has no die chosen for {abilities}.", name=who, abilities=listed(missing)))
    dice = [int(ring[1:4]) for ring in rings]
    if build and sorted(dice) != sorted(build.dice):
        raise Refusal(
            _(
                "{name} is a Specialist, who has one each of d10, d8 and d6, but has {dice}.",
                name=who,
                dice=listed(rings),
            )
        )
    return dice


def _character(answers: Mapping[str, str], abilities: Sequence[Ability]) -> Sheet:
    lines = {field: " ".join(answers.get(field, "").split()) for field in LINE_FIELDS}
    who = Sheet(id=0).replace(**lines)
    return who.replace(
        dice=_dice(answers, abilities, who.name or _("The character")),
        stress=sum(name.startswith("stress") for name in answers),
        damage=sum(name.startswith("damage") for name in answers),
        boon="boon" in answers,
        helped="helped" in answers,
        notes=paragraphs_from(answers.get("notes", "").replace("\r\n", "\n").replace("\r", "\n").strip()),
    )


def read_form(name: str, values: Mapping[str, str]) -> SentCharacters:
    """`values` has only the fields that are filled in or ticked."""
    sent = unpacked(name, values[GAME_FIELD])
    abilities = sent.as_game().abilities
    sheets = [
        {field.removeprefix(prefix): value for field, value in values.items() if field.startswith(prefix)}
        for prefix in SHEET_PREFIXES
    ]
    if not any(sheets):
        raise Refusal(
            _(
                "{name} is a blank sheet with nothing filled in. Fill it in, save it, and open that.",
                name=name,
            )
        )
    try:
        characters = [_character(answers, abilities) for answers in sheets if answers]
    except ValidationError as error:
        raise Refusal(_("In {name}: {reason}", name=name, reason=reason(error))) from None
    except Refusal as refusal:
        raise Refusal(_("In {name}: {reason}", name=name, reason=refusal)) from None
    return sent.replace(characters=characters, is_from_form=True)
