import os
import random
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from pine_desktop import LANGUAGE_VARIABLE
from pine_desktop.drawing.pictures import imported_picture, new_picture
from pine_desktop.exporting.vault import vault_steps
from pine_desktop.importing.notes.files import Pictures
from pine_desktop.importing.notes.vault import files_to_read, read_page, with_linked_names
from pine_desktop.journal.emphasis import Run, runs_of
from pine_desktop.journal.names import name_index
from pine_desktop.moves import secrets
from pine_desktop.moves.outcome import record
from pine_desktop.moves.story import cast
from pine_desktop.moves.text.imports import ImportedPage, add_pages
from pine_desktop.moves.text.page_edits import paragraph
from pine_desktop.rules.entries import PlotEntry, ProseEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.builtin import example_path
from pine_desktop.storage.format.campaign_file import write_campaign
from tests.campaigns import MABEL, add_prose, club
from tests.pages import write_page

TITLES = [
    "Pip Oak",
    "Pip Oak",
    "pip oak",
    "The Pier",
    "CON",
    "../up",
    "a#b [c]",
    "Zoë",
    "渡し船",
    'a: "b", c',
    "x.md",
]
SIGNS = r"""Pip Mabel Harbourmaster tide 1. 7) - + # ## > * ** _ __ ` ``` ~~ == $ % %% ! [ ] [[ ]] ( ) \ | :
    ^abc123 [[x]] [!secret] [x] <b> <!-- --> &amp; --- === 2*3*4 a_b https://example.org/a_b www.example.org
    🎲 مرحبا"""
WORDS = [*TITLES, *SIGNS.split()]
STYLES = ["plain", "plain", "quote", "bullet", "number", "heading", "subheading"]


def export(folder, document, *, with_secrets=False):
    edited = []
    list(vault_steps(folder, document, edited, with_secrets=with_secrets))
    return edited


def imported(folder, playing):
    pictures = Pictures(imported_picture)
    found = with_linked_names([read_page(*each, pictures) for each in files_to_read([folder]).items()])
    pages = [each.page for each in found if each.page]
    playing.do(add_pages, playing.document.notebook, pages, pictures.stored)
    return playing.document


def everything_in(folder):
    """Names too."""
    paths = sorted(folder.rglob("*"))
    return b"\n".join(
        str(each.relative_to(folder)).encode() + (each.read_bytes() if each.is_file() else b"")
        for each in paths
    )


def some_text(chance):
    return "".join(
        chance.choice(WORDS) + chance.choice(["", " ", " "]) for _ in range(chance.randint(1, 4))
    ).strip()


def some_block(chance, picture):
    if chance.random() < 0.1:
        block = picture.replace(caption=chance.choice(["", some_text(chance)]))
    else:
        style, runs = chance.choice(STYLES), []
        for _ in range(chance.randint(1, 4)):
            gap = chance.choice(["", " ", " " if "heading" in style else "\n"])
            runs += [Run(gap), Run(some_text(chance), chance.random() < 0.3, chance.random() < 0.3)]
        block = paragraph(*runs[1:]).replace(style=style)
    return block.replace(is_secret=chance.random() < 0.3)


def comparable(block):
    """A space has no emphasis to see."""
    if not isinstance(block, ProseEntry):
        return repr(block.replace(id=0))
    looks = "".join(
        " " if sign.isspace() else "pibx"[run.italic + 2 * run.bold]
        for run in runs_of(block)
        for sign in run.text
    )
    return repr((block.style, block.is_secret, block.text, looks))


def pages_of(document):
    names = name_index(document.state)
    return sorted(
        (
            each.name,
            each.kind,
            each.is_secret,
            each.is_retired,
            names.other_names(each.subject),
            *map(comparable, document.notebook[each.subject]),
        )
        for each in document.state.cast
    )


@pytest.fixture
def picture(qapp):
    image = QImage(60, 40, QImage.Format.Format_RGB32)
    image.fill(0x336699)
    return new_picture(image)


@pytest.mark.parametrize("seed", range(12))
def test_exporting_and_importing_gives_the_same_pages(tmp_path, picture, seed):
    chance, (entry, data), playing = random.Random(seed), picture, club()
    pages = [
        ImportedPage(
            title,
            chance.choice(["person", "place", "clue", "note"]),
            tuple(some_block(chance, entry) for _ in range(chance.randint(0, 8))),
            chance.choice([None, (), (some_text(chance),)]),
            chance.random() < 0.3,
            chance.random() < 0.2,
        )
        for title in TITLES
    ]
    playing.do(add_pages, playing.document.notebook, pages, {entry.picture: data})
    before = playing.document
    export(tmp_path / "Vault", before, with_secrets=True)
    after = imported(tmp_path / "Vault", club())
    for was, now in zip(pages_of(before), pages_of(after), strict=True):
        assert now == was
    assert after.pictures_in_use() == before.pictures_in_use()
    assert pages_of(imported(tmp_path / "Vault", playing)) == pages_of(before)  # and twice changes nothing


@pytest.fixture
def playing(picture):
    playing, (entry, data) = club(), picture
    hidden = (ProseEntry(text="CANARY sea", is_secret=True), entry.replace(is_secret=True))
    pages = [
        ImportedPage("The boathouse", "place", (ProseEntry(text="Mabel keeps it locked."), *hidden)),
        ImportedPage("CANARY plan", "note", (ProseEntry(text="CANARY"),), is_secret=True),
        ImportedPage("CANARY Finch", "person", (ProseEntry(text="CANARY"),), ("Stranger",), is_secret=True),
    ]
    playing.do(add_pages, playing.document.notebook, pages, {entry.picture: data})
    playing.do(write_page, MABEL, "Owes the Harbourmaster.")
    for title in ("Low tide", "Why?"):
        playing.do(record, "a plot", PlotEntry(title=title, text="It begins."))
        playing.do(add_prose, "A Stranger is at the boathouse.")
    return playing


def test_the_command_writes_pages_stories_and_links_without_secrets(tmp_path, playing):
    write_campaign(file := tmp_path / "Club.pinecampaign", playing.document)
    command = [
        sys.executable,
        "-m",
        "pine_desktop",
        "export",
        file,
        out := tmp_path / "Out",
        "--what",
        "notebook",
    ]
    subprocess.run([*command, "--secrets"], check=True)
    assert "> [!secret]\n>\n> CANARY sea" in (out / "Places/The boathouse.md").read_text()
    assert len(list(out.glob("Pictures/*.jpg"))) == 1
    subprocess.run(command, check=True)
    assert b"CANARY" not in everything_in(out)
    assert sorted(each.relative_to(out).as_posix() for each in out.glob("*/*")) == [
        "Characters/Mabel Quill.md",
        "Characters/Otto Brandt.md",
        "Journal/Story 1 – Low tide.md",
        "Journal/Story 2 – Why.md",
        "Nemeses/Harbourmaster.md",
        "People/Stranger.md",
        "Places/The boathouse.md",
    ]
    assert "[[Mabel Quill|Mabel]] keeps it" in (out / "Places/The boathouse.md").read_text()
    assert (
        "A [[Stranger]] is at [[The boathouse|the boathouse]]."
        in (out / "Journal/Story 2 – Why.md").read_text()
    )


def test_other_peoples_files_and_edited_ones_are_left_alone(tmp_path):
    playing, theirs = club(), tmp_path / "Notes" / "pip.md"
    theirs.parent.mkdir()
    theirs.write_text("Mine")
    playing.do(cast.add_member, "note", "Pip", "One")
    export(tmp_path, playing.document)
    (ours := tmp_path / "Notes" / "Pip 2.md").write_text("Edited")
    playing.do(write_page, playing.state.cast[0], "Two")
    for _ in range(2):
        assert export(tmp_path, playing.document) == ["Notes/Pip 2.md"]
    assert (theirs.read_text(), ours.read_text()) == ("Mine", "Edited")
    ours.unlink()
    assert export(tmp_path, playing.document) == [] and "Two" in ours.read_text()


@pytest.mark.parametrize("how", ["edited", "renamed", "trashed", "made secret"])
def test_an_export_without_secrets_refuses_to_leave_one_behind(tmp_path, playing, how):
    export(tmp_path, playing.document, with_secrets=how != "made secret")
    page = tmp_path / "Places" / "The boathouse.md"
    if how in ("renamed", "trashed"):
        (folder := tmp_path / (".trash" if how == "trashed" else "Mine")).mkdir()
        page.rename(folder / "Shed.md")
    else:
        page.write_text(page.read_text() + "More.")
        playing.do(secrets.set_page_secret, playing.state.cast[0].subject, how == "made secret")
    before = everything_in(tmp_path)
    with pytest.raises(Refusal, match="may hold secrets"):
        export(tmp_path, playing.document)
    assert everything_in(tmp_path) == before


@pytest.mark.parametrize(
    ("listed", "why"),
    [
        ("{", "damaged"),
        ('{"campaign": "Other"}', "Other"),
        ('{"campaign": "", "files": {"../x": []}}', "damaged"),
    ],
)
def test_a_folder_with_a_strange_record_is_refused(tmp_path, listed, why):
    (tmp_path / ".pine-export.json").write_text(listed)
    with pytest.raises(Refusal, match=why):
        export(tmp_path, club().document)


def test_too_many_files_are_refused_before_any_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr("pine_desktop.importing.notes.vault.MOST_PAGES", 2)
    for name in "abc":
        (tmp_path / f"{name}.md").touch()
    with pytest.raises(Refusal, match="3 files, and the limit is 2"):
        files_to_read([tmp_path])


def test_a_vault_follows_a_change_of_the_windows_language(tmp_path):
    def folders_after_export_in(language):
        command = [sys.executable, "-m", "pine_desktop", "export", example_path(), tmp_path / "Vault"]
        places = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), LANGUAGE_VARIABLE: language}
        subprocess.run([*command, "--what", "notebook"], env=os.environ | places, check=True, timeout=300)
        return {path.parent.name for path in (tmp_path / "Vault").rglob("*.md")}

    english = folders_after_export_in("en")
    assert "Nemeses" in english
    translated = folders_after_export_in("pseudo")
    assert len(translated) == len(english)
    assert "Nemeses" not in translated
