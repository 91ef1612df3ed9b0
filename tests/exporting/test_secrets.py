"""A word of its own in every secret place, looked for in everything that leaves the app."""

from base64 import b64decode

import pytest

from pine_desktop.__main__ import main
from pine_desktop.exporting.text_export import Format
from pine_desktop.importing.sheets.sheet_pdf import unpacked
from pine_desktop.moves.seat import change_seat
from pine_desktop.play.parts import Area
from pine_desktop.play.public_view import public_view
from pine_desktop.printing.compose import What
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.cast import Subject
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from tests.campaigns import HARBOURMASTER, club
from tests.exporting.guided import CANARIES, PUBLIC, WITH_SECRETS, in_seat, prepared, secret_picture
from tests.exporting.leaks import EVERY_KIND, exported, found_in, readable, write_every_output
from tests.fixtures import VERSION_1
from tests.pages import write_page
from tests.printing.pages import printed

pytestmark = pytest.mark.usefixtures("qapp")


def test_no_output_has_a_secret_and_together_they_have_all_that_is_public(tmp_path):
    folder = write_every_output(tmp_path / "out", prepared())
    assert found_in(folder, CANARIES | PUBLIC) == PUBLIC
    ((key, data),) = secret_picture()[1].items()
    content = readable(folder)
    assert not any(each.lower() in content for each in (key.encode(), data, b64decode(data)))


def test_asking_for_secrets_gives_them(tmp_path):
    kinds = (Format.MARKDOWN, What.SHEETS)
    folder = write_every_output(tmp_path / "out", prepared(), with_secrets=True, kinds=kinds)
    assert found_in(folder, CANARIES) == WITH_SECRETS


@pytest.mark.parametrize(
    "kind", [kind for kind in EVERY_KIND if kind not in (What.BLANK, What.SOLO)], ids=lambda kind: kind.name
)
def test_the_search_would_find_a_secret_in_each_kind_of_output(tmp_path, kind):
    folder = write_every_output(tmp_path / "out", prepared(), with_secrets=True, kinds=[kind])
    assert found_in(folder, {"Zmotive", "Zplot"})


@pytest.mark.parametrize("seat", [Seat.GUIDE, Seat.SOLO, Seat.PLAYER])
def test_the_public_view_has_no_secret_in_any_field_whatever_the_seat(tmp_path, seat):
    write_campaign(path := tmp_path / "public.pinecampaign", public_view(in_seat(prepared(), seat)))
    assert found_in(path, CANARIES | PUBLIC) == PUBLIC


def test_a_change_of_seat_reveals_nothing(tmp_path):
    kinds = (Format.EPUB, Format.LONELOG, What.SHEETS, What.GUIDE)
    document = in_seat(prepared(), Seat.SOLO)
    assert not found_in(write_every_output(tmp_path / "out", document, kinds=kinds), CANARIES)


@pytest.mark.parametrize("part", [{"story": 1}, {"session": 2}], ids=["story", "session"])
@pytest.mark.parametrize("with_dice", [False, True])
def test_a_part_is_not_named_after_a_secret_heading(tmp_path, part, with_dice):
    exported(tmp_path, prepared(), Format.WEB_PAGE, with_dice=with_dice, with_cast=True, **part)
    assert found_in(tmp_path, {*CANARIES, "Later."}) == {"Later."}


def test_exporting_again_without_secrets_takes_a_secret_picture_out_of_the_folder(tmp_path):
    path = exported(tmp_path, prepared(), Format.MARKDOWN, with_secrets=True)
    (secret,) = path.with_name(f"{path.stem} pictures").iterdir()
    secret.with_name("mine.jpg").write_bytes(b"mine")
    exported(tmp_path, prepared(), Format.MARKDOWN)
    assert [each.name for each in secret.parent.iterdir()] == ["mine.jpg"]


def test_sheets_sent_with_their_secrets_keep_them_marked(tmp_path):
    (attachment,) = printed(tmp_path, prepared(), with_secrets=True).attachments
    marks = [[block.is_secret for block in who.notes] for who in unpacked("", attachment).characters]
    assert marks == [[False, True, True], [True]]


def test_a_guides_campaign_from_version_2_keeps_its_secrets(tmp_path):
    document = read_campaign(VERSION_1.with_name("version-2-guide.pinecampaign"))
    kept = {"Who drained the bay", "The tide returns", "A puddle", "other key", "Is Edna lying", "Mr Unmet"}
    kept |= {"Edna did it", "in the wings", "The mayor knows", "Sprocket", "Wants a tidy harbour"}
    drawn = {"grand piano", "VANDALS", "postwoman"}  # the game's own tables have these too
    public = {"Edna waves", "The fete opens", "one bucket"}
    assert found_in(write_every_output(tmp_path / "all", document), kept | public) == public
    story = write_every_output(tmp_path / "story", document, kinds=(*Format, What.JOURNAL, What.SHEETS))
    assert not found_in(story, drawn)


@pytest.mark.parametrize(
    ("out", "what"), [("a.md", "journal"), ("a.epub", "journal"), ("a.pdf", "guide"), ("a.pdf", "game")]
)
def test_the_command_line_has_secrets_only_when_asked(tmp_path, out, what):
    write_campaign(file := tmp_path / "Club.pinecampaign", prepared())
    command = ["export", str(file), str(tmp_path / out), "--what", what]
    assert main(command) == 0 and not found_in(tmp_path / out, CANARIES)
    assert main([*command, "--secrets"]) == 0 and found_in(tmp_path / out, CANARIES)


def test_undoing_the_change_of_seat_does_not_reveal_what_the_guide_wrote_since(tmp_path):
    playing = club()
    playing.do(change_seat, Seat.GUIDE)
    page = Subject("nemesis", HARBOURMASTER)
    playing.play(lambda state: write_page(state, page, "Zfoepage"), made_in=page)
    playing.undo(Area.PLAY)
    assert playing.state.seat is Seat.SOLO and playing.document.notebook[page]
    assert not found_in(exported(tmp_path, playing.document, Format.MARKDOWN, with_notebook=True), CANARIES)
