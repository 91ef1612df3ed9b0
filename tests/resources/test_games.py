"""The built-in games: complete, and worded so that any roll reads well."""

import re
from base64 import b64decode

import pytest
from PySide6.QtGui import QImage

from pine_desktop.journal.plain_text import plain_text
from pine_desktop.rules.dice.throws import Throw
from pine_desktop.rules.game.editions import identity_from
from pine_desktop.rules.game.game import Answer
from pine_desktop.rules.game.pages import placed_name
from pine_desktop.rules.game.sharing import placed_keys, players_edition
from pine_desktop.rules.story.plot import Plot, Term
from pine_desktop.rules.tables.rolling import CALL, picked_text
from pine_desktop.rules.tables.table import range_problems
from pine_desktop.storage.builtin import default_game_path, game_paths
from pine_desktop.storage.format.game_file import game_bytes, read_game, write_game
from tests.scripted import ScriptedRoller

MYSTERY_TERMS = [
    ["Villain", "Danger", "Landmark"],
    ["Creature adjective", "Creature", "Location"],
    ["Challenge"],
    ["Someone", "Location", "Fate"],
    ["Villain", "Crime"],
]
NOUN_PHRASE = r"(an?|the|your) "
# An article agrees by first letter, which these openings would fool.
MISLEADING_SOUND = re.compile(r"one\b|once|uni|us[eu]|uti|uk|eu|ewe|hour|honest|honou?r|heir|x-|\d", re.I)
CLUNKS = {
    "stray space": r"^ | $|  | [,.]",
    "doubled stop": r"[,.]{2}",
    "doubled word": r"\b([a-z]+) \1\b",
    "doubled article": r"(?i)\b(an?|the|your) (an?|the|your) ",
    "a before a vowel": r"\b[Aa] (?!used|universe)[aeiouAEIOU]",
    "an before a consonant": r"\b[Aa]n (?!heir|hour)[^aeiouAEIOU]",
    "straight quote": "['\"]",
    "brace": "[{}]",
}


@pytest.fixture(scope="module", params=game_paths(), ids=lambda path: path.stem)
def path(request):
    return request.param


@pytest.fixture(scope="module")
def game(path):
    return read_game(path)


@pytest.fixture(scope="module")
def mystery():
    return read_game(default_game_path())


def entries(game, name):
    return [row.text for row in game.table(name).rows]


def clunks(text):
    return [(name, text) for name, pattern in CLUNKS.items() if re.search(pattern, text)]


def plots_with_every_entry(game):
    """Each pattern filled 36 times over, and once more for each nemesis as the villain."""
    for face, pattern in enumerate(game.plots, 1):
        for place, nemesis in [*((n, None) for n in range(36)), *enumerate(game.nemeses)]:
            words = {name: entries(game, name)[place] for name in CALL.findall(pattern)}
            if nemesis and "Villain" in words:
                words["Villain"] = nemesis.name
            terms = tuple(Term(table=name, text=text) for name, text in words.items())
            yield Plot(throw=Throw(sides=(6,), faces=(face,)), patterns=(pattern,), terms=terms).text


def test_three_games_ship_each_with_its_own_title_abilities_and_plots():
    games = [read_game(path) for path in game_paths()]
    assert len({game.title for game in games}) == len({game.color for game in games}) == len(games) == 3
    assert len({ability.name for game in games for ability in game.abilities}) == 9
    assert len({plot for game in games for plot in game.plots}) == 15


def test_a_game_is_ready_to_play(game):
    assert len(game.premise.split(". ")) in (2, 3)
    assert all(len(ability.name) <= 9 and ability.hint for ability in game.abilities)
    assert [nemesis.id for nemesis in game.nemeses] == [1, 2, 3, 4, 5, 6]
    assert len({nemesis.name for nemesis in game.nemeses}) == 6
    assert all(nemesis.motive.endswith(".") for nemesis in game.nemeses)
    assert game.oracle == tuple(Answer)


@pytest.mark.parametrize(
    ("name", "yields", "shape"),
    [
        ("Hooks", None, r"[A-Z].+\."),
        ("NPCs", "person", "[A-Z][^:]+: [a-z][^:]+[^.]"),
        ("Clues", "clue", "[A-Z].+[^.]"),
        ("Complications", None, r"[A-Z].+\."),
        ("Schemes", None, "To [a-z].+[^.]"),
        ("Nemesis moves", None, r"[A-Z][a-z]*s\b.+\."),
        ("Costs", None, r"[A-Z].+\."),
    ],
)
def test_a_game_has_the_tables_that_get_a_story_moving(game, name, yields, shape):
    assert game.table(name).yields == yields
    assert [text for text in entries(game, name) if not re.fullmatch(shape, text)] == []


def test_a_game_has_its_credit_its_advice_and_a_small_cover(game):
    assert game.author and game.licence and 150 < len(plain_text(game.chapters[0].blocks).split()) < 300
    assert (game.roles.hooks, game.roles.complications) == ("Hooks", "Complications")
    assert (game.roles.schemes, game.roles.moves, game.roles.costs) == ("Schemes", "Nemesis moves", "Costs")
    assert QImage.fromData(b64decode(game.cover)).size().toTuple() == (1200, 800)
    assert len(game.cover) < 45_000  # every campaign carries it


def test_a_game_knows_its_editions_from_before_identities(game):
    assert (game.identity, len(game.earlier)) == (identity_from(game.title), 2)


def test_the_adventure_has_three_characters_and_keeps_its_answer_from_the_players():
    (game,) = (each for each in map(read_game, game_paths()) if each.characters)
    assert (len(game.characters), len(game.chapters)) == (3, 4)
    assert QImage.fromData(b64decode(game.pictures[0].data)).size().toTuple() == (1200, 760)
    for secret in (b"GEESE", b"shaving glass", b"Small talk"):
        assert secret in game_bytes(game) and secret not in game_bytes(players_edition(game))


def test_every_table_outside_a_chapter_is_a_full_d66_without_repeats(game):
    for table in (table for key, table in game.tables_by_key().items() if key not in placed_keys(game.pages)):
        assert (table.dice, range_problems(table)) == ("d66", []), table.name
        rows = 18 if table.name in ("Schemes", "Costs") else 36
        assert len({row.text.casefold() for row in table.rows}) == len(table.rows) == rows, table.name


def test_a_game_saves_again_byte_for_byte(path, game, tmp_path):
    write_game(tmp_path / path.name, game)
    assert (tmp_path / path.name).read_bytes() == path.read_bytes()


@pytest.mark.parametrize("name", ["Action", "Subject"])
def test_sparks_are_single_words_in_alphabetical_order(game, name):
    words = entries(game, name)
    assert words == sorted(words)
    assert all(re.fullmatch("[A-Z][a-z]+", word) for word in words)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Action", {11: "Avoid", 43: "Lose", 66: "Transform"}),
        ("Subject", {11: "Alarm", 64: "Water", 66: "Wild"}),
    ],
)
def test_the_published_sparks_are_in_their_places(mystery, name, words):
    assert {total: mystery.table(name).row_for(total).text for total in words} == words


def test_the_mystery_has_the_standard_abilities_and_plot_terms(mystery):
    assert [ability.name for ability in mystery.abilities] == ["Charm", "Action", "Smarts"]
    assert [CALL.findall(plot) for plot in mystery.plots] == MYSTERY_TERMS


def test_the_mystery_says_which_results_belong_in_the_cast(mystery):
    assert {table.name: table.yields for table in mystery.tables if table.yields} == {
        **dict.fromkeys(["Names", "Villain", "Someone", "Creature", "NPCs", "Cryptids"], "person"),
        **dict.fromkeys(["Landmark", "Location"], "place"),
        "Clues": "clue",
    }


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        *((name, NOUN_PHRASE + ".+") for name in ["Villain", "Landmark", "Location", "Someone"]),
        ("Creature", f"(?!{NOUN_PHRASE})[a-z].+"),
        ("Crime", "[a-z]+ing .+"),
        ("Fate", r"([a-z]+ed|shrunk|swept|held|mistaken|cut|made|sold|put|mislaid|forgotten|sworn)\b.*"),
        ("Cryptids", "[A-Z][^:]+: [a-z][^:]+"),
    ],
)
def test_a_mystery_table_keeps_to_one_form_of_words(mystery, name, shape):
    assert [text for text in entries(mystery, name) if not re.fullmatch(shape, text)] == []


def test_every_call_names_a_table_and_no_plot_calls_one_twice(game):
    for plot in game.plots:
        calls = CALL.findall(plot)
        assert calls
        assert set(calls) <= {table.name for table in game.tables}
        assert len(set(calls)) == len(calls)


def test_plot_terms_are_fragments_and_other_entries_stand_alone(game):
    terms = {name for plot in game.plots for name in CALL.findall(plot)}
    for table in game.tables:
        for text in entries(game, table.name):
            if table.name in terms:
                assert not re.match("(An?|The|Your) ", text), text
                assert text[-1] not in ".,!?", text
            else:
                assert text[0].isupper(), text


def test_entries_after_an_article_sound_as_they_are_spelled(game):
    names = [name for plot in game.plots for name in re.findall(r"\b[Aa]n? \{([^}]+)\}", plot)]
    assert [text for name in names for text in entries(game, name) if MISLEADING_SOUND.match(text)] == []


def test_no_entry_clunks(game):
    texts = [game.premise, *(nemesis.motive for nemesis in game.nemeses)]
    blocks = (each for page in game.pages for each in page.blocks if not placed_name(each))
    texts += plain_text(blocks).split("\n")
    texts += [
        picked_text(game, ScriptedRoller(seed=seed), table, place)
        for table in game.tables
        for place, row in enumerate(table.rows)
        for seed in range(30 if CALL.search(row.text) else 1)
    ]
    assert [clunk for text in texts for clunk in clunks(text)] == []


def test_every_entry_makes_one_clean_sentence_of_its_plot(game):
    plots = list(plots_with_every_entry(game))
    assert len(plots) == 5 * (36 + 6)
    assert [clunk for plot in plots for clunk in clunks(plot)] == []
    assert all(plot[0].isupper() and plot.index(".") == len(plot) - 1 for plot in plots)


def test_a_plot_opens_with_a_word_that_can_follow_meanwhile(game):
    assert all(re.match(r"\{|(A|The|Three|By|You) ", plot) for plot in game.plots)
