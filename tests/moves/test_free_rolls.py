import pytest

from pine_desktop.moves import free_rolls, party
from pine_desktop.rules.dice.formula import parse_formula
from pine_desktop.rules.dice.throws import DiceRequest, TypedRoller, read_faces
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.tables.rolling import roll_tables
from pine_desktop.rules.tables.table import listed_table
from pine_desktop.wording.chat import chat_line
from pine_desktop.wording.description import faces_text
from pine_desktop.wording.entries import describe
from tests.campaigns import HARBOURMASTER, MABEL, club


@pytest.mark.parametrize(
    ("typed", "faces", "formula", "total", "kept"),
    [
        ("3d10kh1", (4, 9, 2), "3d10kh1", 9, 1),
        ("2d20kl1", (17, 3), "2d20kl1", 3, 1),
        ("2D20KH + 5", (17, 3), "2d20kh1+5", 22, 0),
        ("2d6k1-1", (2, 5), "2d6kh1-1", 4, 1),
        ("/r 2d6", (3, 4), "2d6", 7, None),
        ("/roll 2 d6 + 1", (3, 4), "2d6+1", 8, None),
        ("4d6kh3", (2, 6, 1, 4), "4d6kh3", 12, None),
        ("4dF", (1, 2, 1, 3), "4dF", -1, None),
        ("3d6!", (6, 6, 2, 3, 1), "3d6!", 18, None),
        ("d20-d4", (3, 4), "d20-d4", -1, None),
        ("r d66", (3, 4), "d66", 34, None),
        ("!r1d%", (57,), "d100", 57, None),
    ],
)
def test_notation_as_chats_write_it(typed, faces, formula, total, kept):
    (entry,) = club().roll(free_rolls.free_roll, typed, faces=faces).entries
    assert (entry.formula, entry.total, describe(entry).dice.groups[0].kept) == (formula, total, kept)


@pytest.mark.parametrize("typed", ["2d6 3", "/r", "", "5d10>7", "12"])
def test_other_notation_is_told_what_is_taken(typed):
    with pytest.raises(Refusal, match=r"2d6\+1.*4dF.*4d6kh3"):
        club().roll(free_rolls.free_roll, typed)


@pytest.mark.parametrize(
    ("dice", "typed", "card"),
    [
        ("4dF", "+-0+", "4dF (+, −, 0, +, real dice)\n1"),
        ("2dF+d6", "-1, +1, 4", "2dF+d6 (−, +, 4, real dice)\n4"),
        ("2d6!", "6 2 3", "2d6! (6, 2, 3, real dice)\n11"),
        ("d20-d4", "11 3", "d20-d4 (11, −3, real dice)\n8"),
        ("3d10kh1+1", "9", "3d10kh1+1 (9, real dice)\n10"),
    ],
)
def test_special_dice_can_be_typed_in(dice, typed, card):
    playing = club()
    roller = TypedRoller(lambda requests: [read_faces(typed, requests[0])], playing.roller)
    assert str(describe(playing.do(free_rolls.free_roll, roller, dice).entries[0])) == card


@pytest.mark.parametrize("typed", ["6 2", "1 2 3"])
def test_typed_exploding_dice_must_be_all_there(typed):
    with pytest.raises(Refusal, match="extra die"):
        read_faces(typed, DiceRequest.of("Dice", parse_formula("2d6!")))


def test_a_table_on_fudge_dice_rolls_special_dice_in_its_rows():
    playing = club()
    table = listed_table("Fate", ["worse", "same", "better by {2d6!}"], "dF")
    playing.roller.queued.extend((3, 6, 1, 2))
    (result,) = roll_tables(playing.state.game, playing.roller, table)
    assert (result.text, faces_text(result.throw)) == ("better by 9", "+")


def test_a_roll_is_one_tidy_line_for_a_chat():
    playing = club()
    playing.throw(3, 9, 4, advantages=1, difficulty="hard", target=HARBOURMASTER)
    assert chat_line(playing.journal[-1]) == (
        "🎲 Mabel Quill · Charm 2d10 (3, 9) vs Hard d10 (4) · against Harbourmaster → "
        "Success: gets it. Harbourmaster: animosity 3 → 2"
    )


def test_steps_past_d12_are_added_where_the_dice_are_given():
    playing = club()
    playing.throw(8, 8, ability=1, difficulty="crushing", disadvantages=2)
    assert "d8 (8) vs Crushing up 2, d12+2 (8) = 10 → Disaster" in chat_line(playing.journal[-1])


def test_no_name_can_ping_format_or_link():
    playing = club()
    name = "/ban @everyone <@1> **a** _b_ ~~c~~ `d` ||e|| #f\n> [g](https://h.example) :tada: "
    name += "1.1.1.1 i。example \u202e\\"
    playing.do(party.write, MABEL, "name", name + "x" * 800)
    playing.throw(1, 12, difficulty="crushing")
    line = chat_line(playing.journal[-1])
    assert line.startswith("🎲 ") and "everyone" in line and "Disaster" in line and len(line) < 1000
    assert not set(line) & set("/。@<>*_~`|#[]\\\n\u202e")
    assert not any(bit in line for bit in ("://", "h.example", "1.1", ":tada:"))
