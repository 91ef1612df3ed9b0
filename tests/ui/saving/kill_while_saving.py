"""Kills the app while it saves, over and over: `python -m tests.ui.saving.kill_while_saving [TIMES]`.

The real app opens a campaign of 5,000 entries, then adds an entry and saves, without a pause, and reports
each save. It gets SIGKILL at a random moment. The file must then be valid JSON that holds every reported
entry and at most one more, and the next process must get past the lock and clear away the temporary file.
"""

import json
import random
import sys
import tempfile
import time
from pathlib import Path

from pine_desktop.storage.campaign_file import read_campaign, write_campaign
from tests.campaigns import long_campaign
from tests.ui.saving.processes import RunningApp

_SAVE_FOR_EVER = """
while True:
    campaign = window.workspace.controller.campaign
    campaign.play(lambda state: writing.add_prose(state, f"Entry {len(campaign.journal)}"))
    window.files.save_now()
    assert window.files.status == "Saved"
    print(len(campaign.journal), flush=True)
"""


def kill_while_saving(folder, times):
    """Returns how many of the kills caught a half-made temporary file."""
    chance, caught = random.Random(0), 0
    (path := folder / "play" / "Club.pinecampaign").parent.mkdir()
    write_campaign(path, long_campaign(5000))
    for _ in range(times):
        before, leftovers = read_campaign(path).journal, set(path.parent.iterdir()) - {path}
        with RunningApp(folder, path) as app:
            first = app.ask(f"exec({_SAVE_FOR_EVER!r})")
            time.sleep(chance.uniform(0, 0.1))
            app.kill()
            reported = int([first, *app.stdout.read().split()][-1])
        journal = read_campaign(path).journal
        assert journal.extends(before)
        assert len(json.loads(path.read_bytes())["journal"]) == len(journal) in (reported, reported + 1)
        assert journal[-1].text == f"Entry {len(journal) - 1}"
        assert not any(leftover.exists() for leftover in leftovers)
        caught += len(list(path.parent.iterdir())) > 1
    return caught


if __name__ == "__main__":
    times = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as folder:
        caught = kill_while_saving(Path(folder), times)
    print(f"{times} kills, {caught} of them in the middle of a write: the file was whole every time.")
