import pytest

from pine_desktop.storage.format.campaign_file import write_campaign
from tests.campaigns import club


@pytest.fixture
def path(tmp_path):
    """The club's campaign, in a folder of its own."""
    (path := tmp_path / "synced" / "Club é.pinecampaign").parent.mkdir()
    write_campaign(path, club().document)
    return path


@pytest.fixture
def app(driver, path):
    return driver.start(path)
