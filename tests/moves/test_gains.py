import json

import pytest

from pine_desktop.moves import gains, tables
from pine_desktop.rules.tables.table import listed_table
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_file import read_campaign
from tests.campaigns import Playing, club, default_game
from tests.fixtures import VERSION_1, VERSION_2

PRESENT = default_game()
LATER = PRESENT.replace(tables=(*PRESENT.tables, listed_table("Weather", ["Fog", "Hail"])))
LATEST = LATER.replace(tables=(*LATER.tables, listed_table("Smells", ["Tar", "Jam"])))
OLD_NAMES = {"Hooks", "NPCs", "Clues", "Complications", "Cryptids", "Fate"}


def offered(playing, built_in, **options):
    new = gains.on_offer(playing.state, built_in, **options)
    return [table.name for table in new.tables] if new else []


def started():
    return Playing(Document(gains.with_parts_known(club().state, PRESENT)))


def test_a_deleted_table_is_never_offered_again_but_a_later_one_is():
    playing = started()
    playing.do(tables.delete_table, "Cryptids")
    assert (offered(playing, PRESENT), offered(playing, LATER)) == ([], ["Weather"])
    playing.do(gains.add_new_tables, LATER)
    playing.do(tables.delete_table, "Weather")
    assert offered(playing, LATEST, with_declined=True) == ["Smells"]


def test_a_declined_table_comes_only_when_it_is_asked_for():
    playing = started()
    playing.do(gains.decline_new_tables, LATER)
    assert (offered(playing, LATER), offered(playing, LATEST)) == ([], ["Smells"])
    playing.do(gains.add_new_tables, LATEST)
    assert (offered(playing, LATEST), offered(playing, LATEST, with_declined=True)) == ([], ["Weather"])


def test_a_new_role_for_an_old_table_is_offered():
    before = PRESENT.replace(roles=PRESENT.roles.replace(hooks=""))
    playing = Playing(Document(gains.with_parts_known(club().state.replace(game=before), before)))
    playing.do(gains.add_new_tables, PRESENT)
    assert playing.state.game == PRESENT


@pytest.mark.parametrize(
    ("has_twists", "has_declined", "again"),
    [(True, False, []), (False, True, []), (False, False, ["Complications"])],
)
def test_a_campaign_of_version_2_is_offered_only_what_it_never_had(tmp_path, has_twists, has_declined, again):
    file = json.loads(VERSION_2.read_bytes())
    game, gone = file["state"]["game"], ("Cryptids",) if has_twists else ("Cryptids", "Complications")
    game["tables"] = [table for table in game["tables"] if table["name"] not in gone]
    game["roles"]["complications"] = "Complications" if has_twists else ""
    file["state"]["has_declined_tables"] = has_declined
    (path := tmp_path / "Old.pinecampaign").write_text(json.dumps(file))
    names = offered(Playing(read_campaign(path)), LATER)
    assert ([name for name in names if name in OLD_NAMES], names[-1]) == (again, "Weather")


def test_a_campaign_of_version_1_is_not_offered_a_table_that_was_only_renamed():
    assert OLD_NAMES.intersection(offered(Playing(read_campaign(VERSION_1)), PRESENT)) == {"Complications"}
