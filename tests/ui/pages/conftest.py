import pytest

from pine_desktop.moves.story import cast
from pine_desktop.moves.text import writing
from tests.campaigns import add_prose, club


@pytest.fixture
def app(driver):
    """On the journal, with two scenes and two pages that name each other."""
    playing = club()
    playing.do(writing.new_scene, "The shed")
    playing.do(add_prose, "Edna Sprocket waves. The mud is deep.")
    playing.do(writing.new_scene, "Later")
    playing.do(add_prose, "All is quiet at the lido.")
    playing.do(cast.add_member, "person", "Edna Sprocket", "Swims at the lido.")
    playing.do(cast.add_member, "place", "The lido", "Edna has the key.")
    driver.start_with(playing.document).tab("Solo")
    return driver
