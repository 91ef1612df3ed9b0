"""The English for the rules' identifiers, which are stored in files and so can never be translated."""

from pine_desktop.rules.dice.contest import Difficulty, Tier
from pine_desktop.rules.entries import Step

TIER_TEXTS = {
    Tier.TRIUMPH: "Triumph",
    Tier.SUCCESS: "Success",
    Tier.MIXED: "Mixed",
    Tier.DISASTER: "Disaster",
}
DIFFICULTY_TEXTS = {
    Difficulty.TRIVIAL: "Trivial",
    Difficulty.EASY: "Easy",
    Difficulty.AVERAGE: "Average",
    Difficulty.HARD: "Hard",
    Difficulty.CRUSHING: "Crushing",
}
STEP_TEXTS: dict[Step, str] = {"frame": "Frame", "interact": "Interact", "resolve": "Resolve"}
TRACK_TEXTS = {"stress": "Stress", "damage": "Damage", "animosity": "Animosity"}
SHEET_FIELD_TEXTS = {
    "name": "Name",
    "concept": "Concept",
    "pronouns": "Pronouns",
    "player": "Player",
    "equipment": "Equipment",
    "notes": "Notes",
}
