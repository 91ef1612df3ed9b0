import pytest

from pine_desktop.journal.typed_commands import closing_question
from tests.pages import notes_of
from tests.ui.solo.page import texts


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("She saw @Pip. He had a ladder", "Pip"),
        ("She met @Ned and wept", "Ned"),
        ("She met @Ned of course", "Ned"),
        ("She met @Ned the Knife, alas", "Ned the Knife"),
        ("Ask @Mrs. O'Hara-Smith now", "Mrs. O’Hara-Smith"),
        ("It is @Pip's ladder", "Pip"),
        ("It is @Pip I think", "Pip"),
        ("Is it @Mabel Smith?", "Mabel Smith"),
        ("So does @Zed.", "Zed"),
    ],
)
def test_a_new_name_ends_at_punctuation_or_with_its_capitals(app, say, typed, name):
    say(typed, "Next")
    assert texts(app) == [typed.replace("@", "").replace("'", "’"), "Next"]
    assert [(member.kind, member.name) for member in app.state.cast] == [("person", name)]


def test_one_undo_gives_the_sign_back_and_forgets_the_name(app, solo):
    app.type("She saw @Pip.")
    app.press("Ctrl+Z")
    assert texts(app) == ["She saw @Pip."] and not app.state.cast


def test_a_person_rolled_in_mid_sentence_leaves_only_their_name_there(app, say):
    app.script(1, 2)
    say("In walks /npc")
    assert texts(app) == ["In walks Mr Osei"] and app.state.cast[0].name == "Mr Osei"
    assert notes_of(app, app.state.cast[0])
    app.press("Ctrl+Z")
    assert texts(app) == ["In walks /npc"] and not app.state.cast


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Is the dog asleep? ", "Is the dog asleep?"),
        ("She stops. Why? Is the dog asleep?", "Is the dog asleep?"),
        ("Is Mr. Nesbit in?", "Is Mr. Nesbit in?"),
        ("“Who goes there?”", ""),
        ("?Is it?", ""),
        ("Well. ?", ""),
        ("so " * 200 + "what?", ""),
    ],
)
def test_the_question_that_a_paragraph_ends_with(text, question):
    assert closing_question(text) == question


@pytest.mark.parametrize("has_left", [False, True])
@pytest.mark.parametrize("how", ["button", "slash"])
@pytest.mark.parametrize("before", ["", "She stops. "])
def test_a_question_without_its_sign_is_offered_to_the_oracle(app, say, has_left, how, before):
    app.type(f"{before}Is the dog asleep?")
    if has_left:
        app.press("Return")
    assert "Ask “Is the dog asleep?”" in app.text()
    if how == "button":
        app.click("Likely")
    else:
        say("/" if has_left else " /")
    (card,) = (entry for entry in app.controller.journal if entry.kind == "oracle")
    assert card.question == "Is the dog asleep?" and "ASK THE ORACLE" in app.text()
    app.type("On")
    assert [text.strip() for text in texts(app)] == [f"{before}Is the dog asleep?"] * bool(before) + [
        "<oracle>",
        "On",
    ]
