import os
import subprocess
import sys

import pytest

from pine_desktop.__main__ import main
from pine_desktop.storage.builtin import default_game_path
from pine_desktop.storage.format.campaign_file import write_campaign
from tests.campaigns import club
from tests.exporting.journals import SECRET, two_stories
from tests.printing.pages import Pdf


@pytest.fixture
def campaign(tmp_path):
    path = tmp_path / "Club.pinecampaign"
    write_campaign(path, club().document)
    return path


@pytest.fixture
def export(qapp, campaign, capsys):
    """Gives the exit code and what was said, having checked that the campaign is untouched."""

    def run(out, *options, file=campaign):
        before = campaign.read_bytes()
        code = main(["export", str(file), str(campaign.parent / out), *options])
        said = capsys.readouterr()
        assert campaign.read_bytes() == before and not said.out
        return code, said.err

    return run


def python(*arguments, **environment):
    return subprocess.run([sys.executable, *arguments], env=os.environ | environment, capture_output=True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_it_needs_no_display_and_follows_the_locale(campaign):
    out = campaign.with_name("Zoë’s party.PDF")
    desktop = {
        "QT_QPA_PLATFORM": "xcb",
        "QT_QPA_PLATFORMTHEME": "gtk3",
        "DISPLAY": "",
        "LC_ALL": "en_US.UTF-8",
    }
    done = python("-m", "pine_desktop", "export", campaign, out, **desktop)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    pdf = Pdf(out)
    assert pdf.sizes == {(612, 792)}
    assert "Mabel Quill" in pdf.pages[0] and "Otto Brandt" in pdf.pages[1]


@pytest.mark.parametrize("suffix", [".md", ".html"])
def test_text_is_written_without_qts_graphics(campaign, suffix):
    out = campaign.with_suffix(suffix)
    code = "import sys, pine_desktop.__main__ as m; sys.exit(m.main() or 'PySide6.QtGui' in sys.modules)"
    assert python("-c", code, "export", campaign, out).returncode == 0
    assert "Session 1" in out.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--what blank", "All-rounder"),
        ("--what reference", "Playing solo"),
        ("--what journal", "The cast"),
        ("--session 1", "The cast"),
        ("--what story --cast", "The cast"),
    ],
)
def test_each_kind(export, tmp_path, options, words):
    assert export("out.pdf", *options.split(), "--paper", "letter") == (0, "")
    pdf = Pdf(tmp_path / "out.pdf")
    assert words in pdf.text and pdf.sizes == {(612, 792)}


def text_of(path):
    return Pdf(path).text if path.suffix == ".pdf" else path.read_text(encoding="utf-8")


@pytest.mark.parametrize("out", ["out.md", "out.html", "out.pdf"])
def test_one_story_alone(export, campaign, tmp_path, out):
    write_campaign(campaign, two_stories())
    assert export(out, "--what", "story", "--story", "dry bay") == (0, "")
    text = text_of(tmp_path / out)
    assert "Monday" in text and "Tuesday" in text
    assert not [words for words in ("Wednesday", "goats", "drained", "crabs", "FRAME") if words in text]


def test_lonelog(export, campaign, tmp_path):
    write_campaign(campaign, two_stories())
    assert export("out.md", "--what", "lonelog") == (0, "")
    assert "tbl: Danger -> a herd of goats" in text_of(tmp_path / "out.md")


@pytest.mark.parametrize(
    ("options", "size"), [("--paper a5", (420, 595)), ("--paper letter --folded", (792, 612))]
)
def test_the_book_of_a_game_file(export, tmp_path, options, size):
    assert export("out.pdf", *options.split(), file=default_game_path()) == (0, "")
    pdf = Pdf(tmp_path / "out.pdf")
    assert "Big Gull" in pdf.text and pdf.sizes == {size}
    assert "needs a campaign" in export("out.md", "--what", "story", file=default_game_path())[1]


@pytest.mark.parametrize("what", ["story", "journal", "sheets", "blank", "guide", "solo", "game"])
def test_no_pdf_has_the_guides_notes(export, campaign, tmp_path, what):
    write_campaign(campaign, two_stories())
    assert export("out.pdf", "--what", what, *(["--cast"] if what == "story" else [])) == (0, "")
    pdf = Pdf(tmp_path / "out.pdf")
    assert pdf.text and SECRET not in pdf.text
    assert SECRET.encode() not in b"".join([*pdf.attachments, pdf.path.read_bytes()])


@pytest.mark.parametrize(
    ("out", "options", "why"),
    [
        ("out.odt", "", "must end in .pdf"),
        ("out.md", "--what sheets", "needs a .pdf"),
        ("out.html", "--paper a4", "has no pages"),
        ("out.pdf", "--what blank --session 1", "is for the journal"),
        ("out.pdf", "--session 0", "no session 0"),
        ("out.md", "--session 9", "no session 9"),
        ("out.md", "--story 1", "no stories yet"),
        ("out.md", "--story 1 --session 1", "not both"),
        ("out.html", "--what lonelog", "needs a .md"),
        ("out.pdf", "--what game --cast", "is for the journal"),
        ("out.pdf", "--what story --paper a5", "is for --what game"),
        ("out.pdf", "--folded", "is for --what game"),
        ("Club.pinecampaign", "", "the campaign itself"),
    ],
)
def test_nonsense_gets_one_line_and_leaves_the_old_file(export, tmp_path, out, options, why):
    if not (old := tmp_path / out).exists():
        old.write_bytes(b"old")
    before = old.read_bytes()
    code, said = export(out, *options.split())
    assert code == 1 and why in said and said.count("\n") == 1
    assert old.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges there")
@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_a_link_to_the_campaign_is_not_written(export, campaign, link):
    getattr(campaign.with_name("link.pdf"), link)(campaign)
    assert "the campaign itself" in export("link.pdf")[1]


def test_paths_that_cannot_work_are_named(export, tmp_path):
    (tmp_path / "folder.pdf").mkdir()
    assert "is a folder" in export("folder.pdf")[1]
    assert "book.pdf is a PDF" in export("out.pdf", "--what", "game", file=tmp_path / "book.pdf")[1]
    assert "there is no folder" in export("nowhere/out.pdf")[1]
    assert "gone.pinecampaign" in export("out.pdf", file=tmp_path / "gone.pinecampaign")[1]
    assert not (tmp_path / "out.pdf").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the size of files")
def test_a_write_that_fails_halfway_says_why_and_leaves_the_old_file(campaign):
    (out := campaign.with_suffix(".pdf")).write_bytes(b"old")
    code = (
        "import resource, sys; from pine_desktop.__main__ import main; "
        "resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)); sys.exit(main())"
    )
    done = python("-B", "-c", code, "export", campaign, out, LC_ALL="C")
    assert done.returncode == 1 and done.stderr.endswith(b"Club.pdf could not be written: File too large.\n")
    assert out.read_bytes() == b"old" and len(list(out.parent.iterdir())) == 2
