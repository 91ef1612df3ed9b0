"""Markdown in, the vault out, and what the players' screen adds to a move. Times are processor time.

Run with `python -m tests.benchmarks.bench_vault`. The campaign has 50,000 entries and 2,000 pages of five
paragraphs, each of which names another page.
"""

import tempfile
from pathlib import Path
from time import process_time

from pine_desktop.exporting.handout import public_handout
from pine_desktop.exporting.vault import vault_steps
from pine_desktop.importing.notes.files import Pictures
from pine_desktop.importing.notes.pasted import pasted_markdown
from pine_desktop.importing.notes.vault import files_to_read, read_page, with_linked_names
from pine_desktop.moves.text.imports import ImportedPage, add_pages
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.ui.players_screen.contents import contents_of
from tests.campaigns import Playing, club, long_campaign

PARAGRAPH = "She *ran* for the ferry, and **nobody** on the pier\nsaid a word to Pip about it at all.\n\n"


def timed(name, work, times=1):
    start = process_time()
    results = [work() for _ in range(times)]
    print(f"{name}: {(process_time() - start) * 1000 / times:,.1f} ms")
    return results[0]


def read_vault(folder):
    pictures = Pictures(None)
    found = with_linked_names([read_page(*each, pictures) for each in files_to_read([folder]).items()])
    return [each.page for each in found if each.page]


def main():
    for size in (2_000, 200_000):
        text = PARAGRAPH * (size // len(PARAGRAPH))
        timed(f"Reading {size:,} characters", lambda text=text: pasted_markdown(text, has_scenes=True))
    playing = Playing(long_campaign(50_000))
    blocks = [
        ProseEntry(text=f"Wharf {n} owes a herring, and says so to anyone who asks.") for n in range(2_005)
    ]
    pages = [ImportedPage(f"Wharf {n}", "place", tuple(blocks[n + 1 : n + 6])) for n in range(2_000)]
    playing.do(add_pages, playing.document.notebook, pages, {})
    document, page = playing.document, playing.state.cast[-1].subject
    timed("The players' screen's contents", lambda: contents_of(document, None, document.journal[-1].id), 50)
    public_handout(document, page, None)
    timed("A handout's contents", lambda: public_handout(document, page, None), 50)
    with tempfile.TemporaryDirectory() as folder:
        timed(
            "Exporting the vault", lambda: list(vault_steps(Path(folder), document, [], with_secrets=False))
        )
        pages, fresh = timed("Reading its pages", lambda: read_vault(Path(folder))), club()
        timed("Adding them", lambda: fresh.do(add_pages, fresh.document.notebook, pages, {}))


if __name__ == "__main__":
    main()
