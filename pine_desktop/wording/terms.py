"""The words for the rules' identifiers, which are stored in files and so can never be translated."""

from pine_desktop.rules.dice.contest import Difficulty, Tier
from pine_desktop.rules.entries import Step
from pine_desktop.translation import _

TIER_TEXTS = {tier: tier.text for tier in Tier}
DIFFICULTY_TEXTS = {difficulty: difficulty.text for difficulty in Difficulty}
STEP_TEXTS: dict[Step, str] = {"frame": _("Frame"), "interact": _("Interact"), "resolve": _("Resolve")}
TRACK_TEXTS = {"stress": _("Stress"), "damage": _("Damage"), "animosity": _("Animosity")}
SHEET_FIELD_TEXTS = {
    "name": _("Name"),
    "concept": _("Concept"),
    "pronouns": _("Pronouns"),
    "player": _("Player"),
    "equipment": _("Equipment"),
    "notes": _("Notes"),
}
