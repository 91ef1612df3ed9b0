import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pine_desktop.journal.names import Subject, name_index, short_names
from pine_desktop.moves import party
from pine_desktop.moves.story import cast, threads
from pine_desktop.play.renaming import Renaming
from pine_desktop.wording.entries import describe
from tests.campaigns import MABEL, add_prose, club
from tests.pages import write_page

CAST = {
    "person": (
        "Edna Sprocket",
        "Will",
        "Don",
        "Neil",
        "Captain Ida Brine",
        "Mr Osei",
        "Zoë",
        "王小明",
        "Иван Петров",
    ),
    "place": ("The boathouse", "The end of the pier", "The pier"),
    "clue": ("Wet carpet", "The will", "A shopping list: rope"),
}


@pytest.fixture(scope="module")
def index():
    playing = club()
    for kind, names in CAST.items():
        for name in names:
            playing.do(cast.add_member, kind, name)
    return name_index(playing.state)


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("Edna Sprocket waves, and Edna’s hat and Mabel's go.", ["Edna Sprocket", "Edna", "Mabel"]),
        ("It will rain on Will, and on the will.", ["Will", "the will"]),
        ("Will the door open? I gave Will the key. Will ran.", ["Will", "Will"]),
        ("Don’t tell O’Neil, Ednas or Donald. Don’ll know.", ["Don"]),
        ("Captain Brine, Ida, Mr. Osei, OSEI!", ["Captain Brine", "Ida", "Mr. Osei", "OSEI"]),
        ("At the boathouse, the end of the pier.", ["the boathouse", "end of the pier"]),
        ("It was wet. Carpet, wet  carpet.", ["wet  carpet"]),
        ("A big gull, and Big Gull. Big news.", ["Big Gull"]),
        ("🦆 Zoë and the Harbourmaster", ["Zoë", "Harbourmaster"]),
        ("昨天王小明来了。Иван ушёл.", ["王小明", "Иван"]),
    ],
)
def test_whole_names_are_found(index, text, marked):
    assert [text[mention.start : mention.end] for mention in index.find(text)] == marked


@settings(max_examples=60)
@given(st.lists(st.sampled_from(["Edna", "Sprocket", "the", "pier", "’s", " ", ". ", "\n", "王", "é"])))
def test_mentions_are_in_order_and_apart(index, pieces):
    text = "".join(pieces)
    edges = [edge for mention in index.find(text) for edge in mention[:2]]
    assert edges == sorted(edges) and all(0 <= edge <= len(text) for edge in edges)


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Edna Sprocket", ("Edna",)),
        ("Miss Thistle", ("Thistle",)),
        ("The Pine Strider", ()),
        ("Sobbing yeti", ()),
        ("J. Smith", ()),
        ("Edna", ()),
    ],
)
def test_short_names_are_suggested(name, short):
    assert short_names(name) == short


def test_a_short_name_that_two_could_claim_is_nobodys_until_it_is_chosen():
    playing = club()
    playing.do(cast.add_member, "person", "Mabel Stott")
    assert not list(name_index(playing.state).find("Mabel"))
    playing.do(cast.set_other_names, Subject("character", MABEL), ["Mabel", " ", "Mabs"])
    assert {mention.subject for mention in name_index(playing.state).find("Mabel, Mabs")} == {
        ("character", MABEL)
    }


def test_the_index_is_kept_until_a_name_changes():
    playing = club()
    index = name_index(playing.state)
    playing.do(write_page, MABEL, "Tall.")
    assert name_index(playing.state) is index
    playing.do(party.write, MABEL, "name", "Mavis")
    assert name_index(playing.state) is not index


def test_any_word_of_a_name_completes_it(index):
    assert [name for name, _ in index.completions("ed")] == ["Edna", "Edna Sprocket"]
    assert [name for name, _ in index.completions("spro")] == ["Edna Sprocket"]
    assert [name for name, _ in index.completions("zoe")] == ["Zoë"]
    assert index.completions("")[0] == ("Mabel Quill", Subject("character", MABEL))


@pytest.mark.parametrize(
    ("old", "new", "before", "after"),
    [
        ("Edna Sprocket", "Vera Cog", "Edna Sprocket waves Edna’s hat.", "Vera Cog waves Vera’s hat."),
        ("Edna Sprocket", "Edna Cog", "Edna, or Edna Sprocket.", "Edna, or Edna Cog."),
        ("Miss Pim", "Mrs Pam", "Miss Pim, or Pim.", "Mrs Pam, or Pam."),
        (
            "The stranger",
            "Vera Cog",
            "The stranger waves. I see the stranger.",
            "Vera Cog waves. I see Vera Cog.",
        ),
        (
            "A tall vet",
            "The short vicar",
            "The tall vet saw a tall vet.",
            "The short vicar saw a short vicar.",
        ),
        ("Vera", "The vet", "Vera waves. I see Vera.", "The vet waves. I see the vet."),
        ("Wet carpet", "Dry rug", "Wet carpet! More wet carpet.", "Dry rug! More dry rug."),
    ],
)
def test_a_new_name_reads_rightly_in_the_prose(old, new, before, after):
    playing = club()
    playing.do(cast.add_member, "person", old)
    playing.do(add_prose, before)
    subject = Subject("member", playing.state.cast[0].id)
    playing.do(threads.add_thread, before)
    renaming = Renaming(name_index(playing.state), subject)
    hits = [hit for hit in renaming.hits(playing.document, new) if hit.spot.is_sure]
    playing.do(renaming.follow, playing.document, new, hits, True)
    assert playing.journal[-2].text == playing.state.threads[0].text == after


@pytest.mark.parametrize(
    ("name", "short"),
    [("Mabel Quill", "Mabel"), ("Major Flapworth", "Flapworth"), ("The Great Zed", "The Great Zed")],
)
def test_a_rolls_card_says_who_rolled_and_not_just_their_title(name, short):
    playing = club()
    playing.throw(6, 2)
    label = describe(playing.journal[-1].replace(who=name)).label
    assert label.startswith(f"{short} · ")
