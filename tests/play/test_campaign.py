import pytest

from pine_desktop.journal.journal import Journal
from pine_desktop.moves import party, rolling
from pine_desktop.moves.text import writing
from pine_desktop.play.campaign import Campaign
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.story.cast import CastMember
from pine_desktop.rules.values import PROSE_LIMIT
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_file import read_campaign, write_campaign
from pine_desktop.storage.format.file_format import MOST_BYTES
from tests.campaigns import MABEL, Playing, add_prose, club


def test_every_change_asks_for_a_save_and_nothing_else_does():
    saved = []
    campaign = Campaign(club().document, saved.append)
    campaign.play(lambda state: party.rename_campaign(state, state.title))
    campaign.undo()
    assert saved == []
    campaign.play(lambda state: add_prose(state, "Fog."))
    campaign.undo()
    campaign.redo()
    assert [len(each.journal) for each in saved] == [2, 1, 2]


def test_a_run_of_typing_is_one_step_until_the_field_is_left():
    playing = club()
    for text in ("O", "Ow", "Owes"):
        playing.do(party.write, MABEL, "concept", text)
    playing.end_run((MABEL, "concept"))
    playing.do(party.write, MABEL, "concept", "Owes Otto")
    playing.undo()
    assert playing.mabel.concept == "Owes"
    playing.undo()
    assert (playing.mabel.concept, playing.undo_label) == ("", None)


def test_a_throw_and_its_choice_undo_together():
    playing = club()
    start = playing.document
    playing.do(rolling.choose, playing.throw(2, 5).choices[0])
    playing.undo()
    assert playing.document == start


def test_overlong_text_is_refused_and_never_cut():
    playing = club()
    with pytest.raises(Refusal, match="200,001 characters, and the limit here is 200,000"):
        playing.do(add_prose, "x" * (PROSE_LIMIT + 1))
    assert playing.undo_label is None


def test_a_campaign_filled_to_the_limit_refuses_more_and_opens_again(tmp_path):
    page = "x" * PROSE_LIMIT
    journal = Journal.of(ProseEntry(id=10 + n, text=page) for n in range(333))
    playing = Playing(Document(club().state.replace(next_id=400), journal))
    for text in (page, page[:5000], page[:100]):
        with pytest.raises(Refusal, match="past 64 MB"):
            while True:
                playing.do(add_prose, text)
    full = playing.document
    with pytest.raises(Refusal, match="past 64 MB"):
        playing.do(add_prose, page)
    assert playing.document is full
    write_campaign(path := tmp_path / "Full.pinecampaign", full)
    assert MOST_BYTES - 10_000 < path.stat().st_size <= MOST_BYTES
    assert read_campaign(path) == full

    playing.do(writing.delete_entry, playing.journal[0])
    playing.undo()
    assert playing.document == full


def test_a_state_with_more_values_than_can_be_read_is_never_written(tmp_path):
    cast = tuple(CastMember(id=10 + n, kind="person", name="Extra") for n in range(50_000))
    with pytest.raises(Refusal, match="300,000 values"):
        write_campaign(
            tmp_path / "Crowd.pinecampaign", Document(club().state.replace(next_id=60_000, cast=cast))
        )
    assert not list(tmp_path.iterdir())
