"""Kills the app while it saves, over and over: `python -m tests.ui.saving.kill_while_saving [TIMES]`.

The real app opens a campaign of 5,000 entries and a page of eight pictures, then adds an entry and
saves, without a pause, and reports each save. It gets SIGKILL at a random moment. The file must then be valid
JSON that holds the page, the pictures, every reported entry and at most one more, and the next process must
get past the lock and clear away the temporary file.
"""

import json
import multiprocessing
import os
import random
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from pine_desktop.journal.journal import Journal
from pine_desktop.journal.notebook import Notebook
from pine_desktop.rules.entries import PictureEntry
from pine_desktop.rules.story.cast import Subject
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from pine_desktop.ui.settings import Places
from pine_desktop.ui.window import app
from tests.campaigns import MABEL, add_prose, long_campaign


def _save_for_ever(folder, path, reports):
    def in_place_of_showing(window):
        campaign = window.workspace.controller.campaign
        while True:
            campaign.play(partial(add_prose, text=f"Entry {len(campaign.journal)}"))
            window.files.save_now()
            assert window.files.status == "Saved"
            reports.send(len(campaign.journal))

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    Places.standard = lambda: Places(folder / "data", folder / "campaigns")
    app.Window.show = in_place_of_showing
    app.run(path)


def _last_report_before_a_kill(processes, folder, path, seconds):
    reports, sender = processes.Pipe(duplex=False)
    process = processes.Process(target=_save_for_ever, args=(folder, path, sender))
    process.start()
    sender.close()
    reported = reports.recv()
    time.sleep(seconds)
    process.kill()
    process.join()
    assert process.exitcode == -9
    with reports, suppress(EOFError):
        while True:
            reported = reports.recv()
    return reported


def _with_pictures(document):
    """A page with the example's picture eight times over, each under a key of its own."""
    (data,) = read_campaign(example_path()).pictures.values()
    blocks = [PictureEntry(id=n, picture=f"{n:032x}", width=800, height=400) for n in range(1, 9)]
    notebook = Notebook.of({Subject("character", MABEL): Journal.of(blocks)})
    return replace(document, notebook=notebook, pictures={block.picture: data for block in blocks})


def kill_while_saving(folder, times):
    """Returns how many of the kills caught a half-made temporary file."""
    processes = multiprocessing.get_context("forkserver")  # so that the app is imported only once
    processes.set_forkserver_preload([app.__name__, "tests.campaigns"])
    chance, caught = random.Random(0), 0
    (path := folder / "play" / "Club.pinecampaign").parent.mkdir()
    first = _with_pictures(long_campaign(5000))
    write_campaign(path, first)
    journal = read_campaign(path).journal
    for _ in range(times):
        before, leftovers = journal, set(path.parent.iterdir()) - {path}
        reported = _last_report_before_a_kill(processes, folder, path, chance.uniform(0, 0.05))
        document = read_campaign(path)
        journal = document.journal
        assert (document.notebook, document.pictures) == (first.notebook, first.pictures)
        assert journal.extends(before)
        assert len(json.loads(path.read_bytes())["journal"]) == len(journal) in (reported, reported + 1)
        assert journal[-1].text == f"Entry {len(journal) - 1}"
        assert not any(leftover.exists() for leftover in leftovers)
        caught += len(list(path.parent.iterdir())) > 1
    return caught


if __name__ == "__main__":
    times = int(sys.argv[1]) if sys.argv[1:] else 500
    with tempfile.TemporaryDirectory() as folder:
        caught = kill_while_saving(Path(folder), times)
    print(f"{times} kills, {caught} of them in the middle of a write: the file was whole every time.")
