import json
from pathlib import Path

import pytest

from pine_desktop.moves import editions, game_pages, tables
from pine_desktop.moves import game as game_moves
from pine_desktop.play.new_campaign import new_campaign
from pine_desktop.play.public_view import public_view
from pine_desktop.rules.game.checks import missing_tables
from pine_desktop.rules.game.editions import WHOLE_FIELDS, Update, differences, next_edition, update_among
from pine_desktop.rules.game.game import Game, Nemesis
from pine_desktop.rules.game.pages import Chapter, GamePicture, StartingPage
from pine_desktop.rules.game.sharing import players_edition, shared_game
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.cast import Subject
from pine_desktop.rules.tables.table import listed_table
from pine_desktop.storage.format.campaign_encoding import Encoder
from pine_desktop.storage.format.campaign_file import read_campaign
from pine_desktop.storage.format.game_file import game_bytes, game_from_bytes, read_game
from pine_desktop.storage.game_shelf import GameShelf
from pine_desktop.storage.recovery.salvage import salvage
from pine_desktop.wording.editions import change_text
from tests.campaigns import Playing
from tests.games import CANARY, MAP, SECRET_MAP, blocks, moon_nuns, with_page
from tests.pages import notes_of, write_page

FIXTURES = Path(__file__).parents[1] / "fixtures"
FIRST = moon_nuns()


@pytest.fixture
def playing():
    return Playing(new_campaign(FIRST, "Vespers"))


def take(playing, theirs, *, everything=False):
    """As the dialog first has it. Returns the headlines of the changes that were left."""
    notebook, changes = playing.document.notebook, Update(playing.state.game, theirs).changes
    left = [each for each in changes if editions.is_players_own(each, notebook) and not everything]
    playing.do(editions.take_edition, notebook, theirs, {each.key for each in changes if each not in left})
    return [change_text(each).headline for each in left]


def test_every_field_of_a_game_is_either_compared_or_bookkeeping():
    lists = {"nemeses", "roles", "tables", "pages", "pictures"}
    bookkeeping = {"identity", "edition", "is_for_players", "origin", "earlier"}
    assert set(Game.model_fields) == {*WHOLE_FIELDS, *lists, *bookkeeping}


@pytest.mark.parametrize("seat", list(Seat))
def test_starting_pages_are_as_secret_as_the_game_has_them_in_any_seat(seat):
    playing = Playing(new_campaign(FIRST, "Vespers", seat))
    playing.roll(game_pages.add_ready_made, ["luna"])
    assert [(each.kind, each.is_secret) for each in playing.state.cast] == [
        ("person", False),
        ("place", True),
    ]
    assert (playing.state.party[0].dice, notes_of(playing)) == ((10, 6, 8), f"Floats.\n{CANARY}")
    public = b"".join(Encoder().encode(public_view(playing.document))).decode()
    assert (CANARY in public, SECRET_MAP.data in public, MAP.data in public) == (False, False, True)


def test_a_table_that_play_needs_stays_in_the_players_edition():
    assert [each.name for each in players_edition(FIRST).tables] == ["Bells"]
    assert len(players_edition(FIRST.replace(plots=["Find {Relics}."])).tables) == 2


def test_a_placed_table_follows_a_rename_and_leaves_with_its_table(playing):
    playing.do(tables.edit_table, "Bells", lambda table: table.replace(name="Gongs", is_shared=False))
    assert playing.state.game.page("abbey").blocks[-1].text == "{Gongs}"
    assert b"Gongs" not in game_bytes(shared_game(playing.state.game))


def test_an_update_takes_the_authors_changes_and_keeps_the_players(playing):
    playing.do(game_moves.type_in_game, "premise", "Mine.")
    playing.do(game_moves.type_nemesis, 0, "motive", "Tithes.")
    playing.do(tables.delete_table, "Relics")
    revised = with_page(FIRST, "abbey", blocks=blocks("It is square."))
    revised = revised.replace(
        premise="Theirs.", author="Ann", tables=(*FIRST.tables, listed_table("Hymns", "ab"))
    )
    assert take(playing, second := next_edition(FIRST, revised)) == ["The premise has changed"]
    game = playing.state.game
    assert (game.edition, game.premise, game.author, game.nemeses[0].motive) == (2, "Mine.", "Ann", "Tithes.")
    assert [each.name for each in game.tables] == ["Bells", "Hymns"]
    assert (game.page("abbey").blocks[0].text, game.pictures) == ("It is square.", ())
    assert update_among(game, [second]) is None
    assert take(playing, next_edition(second, second.replace(licence="Free"))) == []
    assert playing.state.game.premise == "Mine."


def test_nemeses_that_both_added_stay_apart_through_later_editions(playing):
    playing.do(game_moves.type_nemesis, 2, "name", "My Aunt")
    second = next_edition(FIRST, FIRST.replace(nemeses=(*FIRST.nemeses, Nemesis(id=3, name="The Tide"))))
    take(playing, second)
    later = (*FIRST.nemeses, Nemesis(id=3, name="The Neap Tide"), Nemesis(id=4, name="The Sun"))
    assert take(playing, next_edition(second, second.replace(nemeses=later))) == []
    assert [each.name for each in playing.state.game.nemeses[2:]] == ["My Aunt", "The Neap Tide", "The Sun"]


def test_a_removed_nemesis_stays_if_the_player_wrote_about_them(playing):
    playing.do(write_page, Subject("nemesis", 2), "Owes me a shilling.")
    second = next_edition(FIRST, FIRST.replace(nemeses=(Nemesis(id=3, name="The Tide"),)))
    assert take(playing, second) == ["Removed nemesis: “The Comet”"]
    assert [each.name for each in playing.state.game.nemeses] == ["The Comet", "The Tide"]


def test_starting_pages_are_updated_unless_written_on(playing):
    prioress, crypt = playing.state.cast
    playing.do(write_page, crypt, "Mine.")
    revised = with_page(with_page(FIRST, "prior", blocks=blocks("Soft.")), "crypt", blocks=blocks("Damp."))
    added = StartingPage(key="well", title="The well", is_secret=True, blocks=blocks("Deep."))
    take(playing, next_edition(FIRST, revised.replace(pages=(*revised.pages, added))))
    well = playing.state.cast[-1]
    assert [notes_of(playing, each) for each in (prioress, crypt, well)] == ["Soft.", "Mine.", "Deep."]
    assert well.is_secret


def test_chapters_take_the_authors_order_and_the_players_keeps_its_place(playing):
    playing.do(game_pages.add_page, Chapter(key="mine"))
    abbey, truth, *rest = FIRST.pages
    take(playing, next_edition(FIRST, FIRST.replace(pages=(truth, Chapter(key="new"), abbey, *rest))))
    assert [each.key for each in playing.state.game.chapters] == ["truth", "new", "abbey", "mine"]


def test_a_generator_never_loses_its_table(playing):
    playing.do(game_moves.set_generator, "hooks", "Bells")
    take(playing, next_edition(FIRST, FIRST.replace(tables=())), everything=True)
    assert [each.name for each in playing.state.game.tables] == ["Bells"]


@pytest.mark.parametrize("name", ["version-1", "version-2"])
def test_an_old_campaign_is_offered_our_new_tables_and_keeps_its_own_changes(tmp_path, name):
    playing = Playing(read_campaign(FIXTURES / f"{name}.pinecampaign"))
    before, shelf = playing.state.game, GameShelf(tmp_path)
    take(playing, shelf.update_for(before))
    game = playing.state.game
    assert all(game.generator(role) for role in ("schemes", "moves", "costs"))
    assert (game.title, game.nemeses, game.abilities) == (before.title, before.nemeses, before.abilities)
    assert set(before.tables) - set(game.tables) <= {before.table("Verbed")}  # we renamed that one
    assert shelf.update_for(game) is None and not any(missing_tables(game, plot) for plot in game.plots)


def test_a_table_deleted_in_version_2_is_not_offered_again(tmp_path):
    game = read_campaign(FIXTURES / "version-2.pinecampaign").state.game
    game = game.replace(tables=[each for each in game.tables if each.name not in ("NPCs", "Cryptids")])
    changes = Update(game, GameShelf(tmp_path).update_for(game)).changes
    assert {"npcs", "cryptids"}.isdisjoint(each.key.name for each in changes)


def test_an_old_game_that_is_revised_and_renamed_still_reaches_its_old_campaigns():
    old = moon_nuns(identity="")
    update = update_among(old.replace(premise="Mine."), [next_edition(old, old.replace(title="Sun Nuns"))])
    assert [(each.key.name, each.is_contested) for each in update.changes] == [("title", False)]
    assert update_among(old.replace(premise="Mine."), [old]) is None


@pytest.mark.parametrize(
    "text", ["# No heading\n\n- **no** list\r\n  {x}\t\n", "Be kind. Very.\n\nBe 🦆. Too.", " "]
)
def test_old_advice_becomes_a_chapter_with_every_character(text):
    file = json.loads((FIXTURES / "version-2.pinegame").read_bytes())
    file["game"]["rules_text"] = text
    (chapter,) = game_from_bytes("Old", json.dumps(file).encode()).chapters
    assert "\n".join(block.text for block in chapter.blocks) == text
    assert {block.style for block in chapter.blocks} == {"plain"}
    assert [block.bold for block in chapter.blocks if block.bold] == (
        [((0, 8),), ((0, 5),)] if "Be" in text else []
    )


def test_a_game_is_read_back_as_it_was_written():
    assert game_from_bytes("Moon", game_bytes(FIRST)) == FIRST
    assert not differences(
        read_game(FIXTURES / "version-1.pinegame"), read_game(FIXTURES / "version-1.pinegame")
    )


def test_a_game_refuses_more_than_16_mb_of_pictures():
    pictures = [GamePicture(key=f"{n:032x}", data="A" * 333_000) for n in range(68)]
    with pytest.raises(ValueError, match="up to 16 MB"):
        FIRST.replace(pictures=pictures)


def test_a_damaged_campaign_keeps_its_games_pages_out_of_the_journal(playing):
    data = b"".join(Encoder().encode(playing.document)).replace(b'"premise": ""', b'"premise": ', 1)
    saved = salvage(data, new_campaign(moon_nuns(pages=(), pictures=()), "").state)
    assert (saved.state.game.pages, saved.state.game.pictures) == (FIRST.pages, FIRST.pictures)
    assert len(saved.journal) == 0
