import pytest

from pine_desktop.moves import nemeses, party, rolling
from pine_desktop.moves.story import oracles
from pine_desktop.rules.dice.contest import Choice, Tier
from pine_desktop.rules.story.oracle import Likelihood
from pine_desktop.wording.verdicts import tray_dice
from tests.campaigns import HARBOURMASTER, MABEL, club


def last_dice(playing):
    return next(filter(None, (tray_dice(entry) for entry in playing.journal.latest(2))))


@pytest.mark.parametrize(
    ("faces", "choice", "tier", "detail"),
    [
        ((10, 1), None, Tier.TRIUMPH, "gets it in style, and picks a reward"),
        ((10, 1), Choice.BOON, Tier.TRIUMPH, "gets it in style, and takes a boon"),
        ((10, 1), Choice.RELIEF, Tier.TRIUMPH, "gets it in style, and sheds 1 stress"),
        ((5, 5), None, Tier.SUCCESS, "gets it"),
        ((2, 6), None, Tier.MIXED, "gets it at a cost, or misses"),
        ((2, 6), Choice.GET_IT, Tier.MIXED, "gets it, and takes 1 stress"),
        ((2, 6), Choice.MISS, Tier.MIXED, "misses, and the story moves on"),
        ((5, 11), None, Tier.DISASTER, "fails in style, and takes 1 stress"),
    ],
)
def test_the_verdict_has_the_tier_and_its_consequence(faces, choice, tier, detail):
    playing = club()
    playing.do(party.correct, MABEL, "stress", 1)
    playing.throw(*faces, difficulty="crushing" if faces[1] > 8 else "average")
    if choice:
        playing.do(rolling.choose, choice)
    verdict = last_dice(playing).verdict
    assert (verdict.title, verdict.look, verdict.detail) == (tier.upper(), tier, f"Mabel Quill {detail}")


def test_one_roll_can_beat_a_nemesis_and_put_its_roller_out():
    playing = club()
    playing.do(party.correct, MABEL, "stress", 3)
    playing.do(party.correct, MABEL, "damage", 2)
    playing.do(nemeses.correct_animosity, HARBOURMASTER, 1)
    playing.throw(10, 1, target=HARBOURMASTER)
    assert not last_dice(playing).verdict.milestones
    playing.do(rolling.choose, Choice.GET_IT)
    verdict = last_dice(playing).verdict
    assert verdict.detail == "Mabel Quill gets it, and takes 1 damage · damage rules out Triumph"
    assert [each.text for each in verdict.milestones] == ["Mabel Quill is out!", "Harbourmaster is beaten!"]


def test_the_oracle_and_a_table_are_labelled():
    playing = club()
    playing.roll(oracles.ask_oracle, "Is it the mayor?", Likelihood.LIKELY, faces=(2, 4))
    dice = last_dice(playing)
    assert (dice.groups[0].label, dice.verdict.title) == ("The oracle · Likely", "Yes, but…")
    assert "mayor" not in str(dice)
    (entry,) = playing.roll(oracles.roll_on_table, "Hooks").entries
    dice = last_dice(playing)
    assert (dice.groups[0].label, dice.verdict.title) == ("Hooks", entry.text)
