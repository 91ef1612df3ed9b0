"""A player and a Guide, each in a real process. The test is the chat between their clipboards."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from pine_desktop.rules.dice.contest import Choice, Tier
from pine_desktop.rules.entries import RollEntry
from pine_desktop.storage.format.campaign_file import read_campaign

TAKE, LEAVE = "Ctrl+T", "Ctrl+L"
# The player's die, the difficulty, the Guide's die, the Guide's choice and the player's.
EVENING = [
    (6, "Average", 2, None, None),
    (9, "Easy", 1, None, None),  # with no stress, the boon needs no choice
    (2, "Average", 5, TAKE, None),
    (2, "Hard", 9, LEAVE, None),
    (1, "Crushing", 12, None, None),
    (10, "Trivial", 4, None, LEAVE),
    (9, "Average", 8, None, TAKE),
    (12, "Hard", 3, None, LEAVE),
    (4, "Average", 4, None, None),
    (3, "Crushing", 11, None, None),
    (1, "Easy", 6, TAKE, None),
    (5, "Hard", 6, TAKE, None),
    (8, "Easy", 2, None, TAKE),
    (7, "Crushing", 12, LEAVE, None),
    (2, "Crushing", 12, None, None),  # the first damage
    (10, "Trivial", 1, None, None),
    (1, "Trivial", 2, TAKE, None),
    (10, "Easy", 1, LEAVE, None),
    (9, "Average", 3, LEAVE, None),
    (1, "Crushing", 11, None, None),
]


@contextmanager
def seated(folder, where):
    folder.mkdir()
    command = [sys.executable, "-m", "tests.playthroughs.seat_process", str(folder), where]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, **pipes) as process:

        def do(*step):
            """Gives what is then on that process's clipboard."""
            print(json.dumps(step), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield do
    assert process.returncode == 0


def through_a_chat(line):
    return f"[21:04] ada: > “{line.removeprefix('🎲 ')}”\n"


def test_twenty_rolls_end_with_equal_sheets(tmp_path):
    with seated(tmp_path / "player", "player") as player, seated(tmp_path / "guide", "guide") as guide:
        for turn, (mine, difficulty, theirs, guides_choice, players_choice) in enumerate(EVENING):
            player("script", mine)
            guide("paste", through_a_chat(player("press", "Ctrl+Return", "Ctrl+C")))
            guide("click", f"{difficulty}*")
            if turn == 0:
                guide("pick", "Against nobody", "Harbourmaster")
            guide("script", theirs)
            answer = guide("press", "Ctrl+Return", *filter(None, [guides_choice]), "Ctrl+C")
            player("paste", through_a_chat(answer))
            if players_choice:
                guide("paste", through_a_chat(player("press", players_choice, "Ctrl+C")))
    ours, guides = (read_campaign(tmp_path / seat / "Club.pinecampaign") for seat in ("player", "guide"))

    def rolls(document):
        found = (entry for entry in document.journal if isinstance(entry, RollEntry))
        return [(e.tier, e.choice, e.player, e.guide, e.difficulty, e.before) for e in found]

    assert len(rolls(ours)) == 20 and rolls(ours) == rolls(guides)
    assert {roll[0] for roll in rolls(ours)} == set(Tier)
    assert {roll[1] for roll in rolls(ours)} == {None, *Choice}
    assert ours.state.party == guides.state.party and ours.state.party[0].is_out
    assert guides.state.nemeses_in_play[0].is_beaten
