from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from pine_desktop.storage.format.campaign_file import read_campaign
from pine_desktop.storage.recovery.backups import Backups, Reason
from tests.fixtures import VERSION_1
from tests.fixtures.small_club import small_club

NOW = datetime(2030, 6, 1, 20, 55, tzinfo=UTC)
CLUB = small_club().document


@pytest.fixture
def backups(tmp_path):
    return Backups(tmp_path / "data", tmp_path / "Club.pinecampaign")


def add(backups, title, reason=Reason.PLAYING, **ago):
    backups.add(replace(CLUB, state=CLUB.state.replace(title=str(title))), reason, now=NOW - timedelta(**ago))


def test_a_backup_is_a_campaign_file_listed_by_its_name(backups):
    backups.add(CLUB, Reason.OPENING, now=NOW)
    (backup,) = backups.listed()
    assert (backup.made, backup.session, backup.entries, backup.reason) == (NOW, 1, 1, Reason.OPENING)
    assert read_campaign(backup.path) == CLUB


def test_the_same_campaign_is_backed_up_again_only_if_its_backup_is_damaged(backups):
    add(backups, "same", hours=2)
    add(backups, "same", hours=1)
    (only,) = backups.listed()
    only.path.write_bytes(b"")
    add(backups, "same")
    assert len(backups.listed()) == 2


def test_backups_thin_with_age_but_a_version_set_aside_stays(backups):
    for days in range(400, 0, -4):
        add(backups, days, days=days)
        if days == 60:
            add(backups, "set aside", Reason.RESTORING, days=days, hours=-1)
    for minutes in range(300, -1, -10):
        add(backups, -minutes, minutes=minutes)
    ages = [NOW - backup.made for backup in backups.listed() if backup.reason.is_routine]

    def between(youngest, oldest):
        return sum(timedelta(days=youngest) <= age < timedelta(days=oldest) for age in ages)

    assert ages[:10] == [timedelta(minutes=10 * n) for n in range(10)]
    assert (between(0, 1), between(1, 14)) == (14, 3)
    assert 10 <= between(14, 90) <= 12
    assert 10 <= between(90, 401) <= 12
    assert Reason.RESTORING in [backup.reason for backup in backups.listed()]


def test_the_newest_good_backup_is_neither_damaged_nor_the_other_version(backups):
    add(backups, "good", hours=3)
    add(backups, "damaged", hours=2)
    backups.listed()[0].path.write_bytes(b"{")
    add(backups, "stale", Reason.THEIRS, hours=1)
    assert backups.newest_good()[1].state.title == "good"


def test_one_dated_a_year_ahead_does_not_pass_for_the_newest(backups):
    add(backups, "by a wrong clock", days=-365)
    add(backups, "later")
    assert backups.newest_good()[1].state.title == "later"


def test_the_backups_of_release_1_are_listed_and_open(backups):
    backups.folder.mkdir(parents=True)
    for year, reason in ((2025, "before a restore"), (2026, "on closing"), (2999, "while playing")):
        name = f"{year}-01-02 03.04.05.000006 UTC, session 1, 28 entries, {reason}.pinecampaign"
        (backups.folder / name).write_bytes(VERSION_1.read_bytes())
    assert [each.reason for each in backups.listed()] == [Reason.CLOSING, Reason.RESTORING, Reason.PLAYING]
    assert backups.newest_good()[1] == read_campaign(VERSION_1)
    add(backups, "new")
    assert [each.made.year for each in backups.listed()] == [2030, 2026, 2025, 2999]
