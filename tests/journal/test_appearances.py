from pine_desktop.journal.appearances import appearances, subjects_in_scene
from pine_desktop.journal.names import Subject, name_index
from pine_desktop.moves.story import cast, oracles
from pine_desktop.moves.text import writing
from pine_desktop.rules.story.oracle import Likelihood
from tests.campaigns import MABEL, add_prose, club

SCENES = {
    "One": ["Nobody.", "Élodie waves.", "Élodie Marsh waves again."],
    "Two": ["Marsh gas, and élodie in small letters.", *["Mabel waits."] * 300],
    "Three": ["“ÉLODIE!”"],
    "Pasted": ["E\u0301lodie again."],
    "Others": ["Marie-Élodie and Élodie-Anne."],
}


def played():
    playing = club()
    for title, paragraphs in SCENES.items():
        playing.do(writing.new_scene, title)
        for text in paragraphs:
            playing.do(add_prose, text)
    playing.do(writing.new_scene, "Four")
    playing.roll(oracles.ask_oracle, "Is it Élodie’s?", Likelihood.EVEN)
    playing.do(cast.add_member, "person", "Élodie Marsh")
    return playing.journal, name_index(playing.state), Subject("member", playing.state.cast[0].id)


def test_each_scene_that_names_them_is_found_once_in_prose_written_before_they_joined():
    journal, index, elodie = played()
    found = [each for some in appearances(journal, index, elodie) for each in some]
    assert [journal[each.heading].title for each in found] == ["One", "Three", "Pasted", "Four"]
    assert journal[journal.index_of(found[0].entry_id)].text == found[0].excerpt == "Élodie waves."


def test_a_scene_knows_who_is_in_it():
    journal, index, elodie = played()
    assert subjects_in_scene(journal, index, 1) == [elodie]
    assert subjects_in_scene(journal, index, 20) == [Subject("character", MABEL)]
