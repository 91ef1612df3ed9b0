import pytest

from pine_desktop import LANGUAGE_VARIABLE
from tests.languages.test_translation import python

_PLAYING = """
from pine_desktop.moves.story import cast, oracles
from pine_desktop.rules.story.oracle import Likelihood
from tests.campaigns import club

playing = club()
playing.do(cast.begin_private_notes)
playing.do(cast.add_member, "person", "Odile")
playing.roll(cast.pick_member, "person")
playing.roll(oracles.ask_oracle, "Is it raining?", Likelihood.LIKELY, faces=(2, 5))
for each in (*playing.document.state.cast, *playing.document.journal):
    print(each.model_dump_json())
"""
_ASKING = """
from pine_desktop.journal.typed_commands import odds_and_question
from pine_desktop.rules.story.oracle import Likelihood

for odds in (Likelihood.UNLIKELY.text, "unlikely", "50/50", "likelyish"):
    print(odds_and_question(f"{odds}: rain?")[0])
"""


@pytest.mark.parametrize("language", ["fr", "pseudo"])
def test_moves_store_the_same_keys_in_any_language(tmp_path, language):
    english = python(_PLAYING, tmp_path, **{LANGUAGE_VARIABLE: "en"})
    assert "A person at random" in "".join(english)
    assert python(_PLAYING, tmp_path, **{LANGUAGE_VARIABLE: language}) == english


def test_odds_can_be_typed_in_the_window_s_language_or_in_english(tmp_path):
    found = python(_ASKING, tmp_path, **{LANGUAGE_VARIABLE: "pseudo"})
    assert found == ["unlikely", "unlikely", "50/50", "None"]
