from itertools import count

import pytest

from pine_desktop.moves import party, rolling, seat, shared_rolls
from pine_desktop.moves.shared_rolls import Sheet, SheetsDisagree
from pine_desktop.rules.dice.contest import Choice
from pine_desktop.rules.entries import RollEntry
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.roll import Setup
from pine_desktop.rules.roll_code import code_of
from pine_desktop.rules.seat import Seat
from pine_desktop.wording.chat import chat_line
from tests.campaigns import MABEL, OTTO, club

CLOCK = count(1_800_000_000_000, 5000)


def seated(where):
    playing = club()
    playing.do(seat.change_seat, where)
    return playing


@pytest.fixture
def player():
    return seated(Seat.PLAYER)


@pytest.fixture
def guide():
    return seated(Seat.GUIDE)


def copied(playing):
    entry = playing.journal[playing.journal.last_of(RollEntry)]
    return chat_line(entry, shared_rolls.shared(playing.state, entry))


def paste(playing, text, sheet=None):
    return playing.do(shared_rolls.paste_roll, playing.journal, text, sheet)


def ask(player, *faces, character=MABEL, **setup):
    player.roll(rolling.throw_own_dice, Setup(character=character, **setup), next(CLOCK), faces=faces)
    return copied(player)


def answer(guide, line, face, sheet=None, **setup):
    paste(guide, line, sheet)
    guide.roll(rolling.throw_guide_die, Setup(character=0, **setup), faces=[face])
    return copied(guide)


def refused(playing, text, why):
    before = playing.document
    with pytest.raises(Refusal, match=why):
        paste(playing, text)
    assert playing.document is before


@pytest.mark.parametrize(
    "chat",
    [
        lambda line: f"[21:04] ada_7: {line}\r\n[21:05] bo: ouch (again)",
        lambda line: f"> “{line[2:]}”",
        lambda line: line.encode("ascii", "ignore").decode().upper(),
        lambda line: line.replace(" ", "\n> "),
        lambda line: "🎲 Mabel · Charme 2W10 (3; 9) → 9, auf einem W10. " + line.rpartition(" ")[2],
    ],
)
def test_a_line_reads_whatever_a_chat_or_a_language_did_to_it(player, guide, chat):
    paste(guide, chat(ask(player, 3, 9, advantages=1)))
    assert guide.state.last_roll.player == player.state.last_roll.player


def test_lines_that_are_repeated_stale_or_misdirected_change_nothing(player, guide):
    abandoned = ask(player, 2)
    player.undo()
    line = ask(player, 6)
    refused(player, line, "for the Guide to paste")
    reply = answer(guide, line, 2)
    refused(guide, line, "here already")
    refused(guide, reply, "here already")
    refused(guide, abandoned, "old: Mabel Quill has rolled since")
    paste(player, reply)
    ask(player, 6)
    refused(player, reply, "answer is here already")
    refused(player, answer(seated(Seat.GUIDE), abandoned, 1), "answers another roll")
    refused(player, answer(seated(Seat.GUIDE), line, 1), "settled differently")


def test_lines_that_are_damaged_or_impossible_change_nothing(player, guide):
    line = ask(player, 6)
    roll = shared_rolls.shared(player.state, player.journal[-1])
    refused(guide, "lol", "no roll to paste")
    refused(guide, line[:-4], "cut short")
    refused(guide, line.replace("(6)", "(10)"), "not those that were rolled")
    refused(guide, line.replace("pine1-", "pine2-"), "newer")
    refused(guide, code_of(roll._replace(player=roll.player.replace(sides=(12,)))), "not dice that this roll")
    refused(
        guide, code_of(roll._replace(player=roll.player.model_copy(update={"faces": (11,)}))), "cannot be"
    )
    refused(player, code_of(roll._replace(guide=roll.player)), "not dice that this roll")
    guide.do(party.delete_character, MABEL)
    refused(guide, line, "not in this party")


def test_a_character_is_known_after_a_change_of_name_or_when_made_twice(player, guide):
    player.do(party.write, MABEL, "name", "Dame Mabel")
    guide.do(party.delete_character, OTTO)
    guide.roll(party.add_character)
    guide.do(party.write, guide.state.party[-1].id, "name", "otto brandt")
    for character, known in zip((MABEL, OTTO), guide.state.party, strict=True):
        paste(player, answer(guide, ask(player, 6, character=character), 2))
        assert guide.state.last_roll.setup.character == known.id


def test_a_mixed_answer_waits_for_the_guides_choice(player, guide):
    with pytest.raises(Refusal, match="choice first"):
        answer(guide, ask(player, 2), 5)


def test_sheets_that_disagree_end_equal_whichever_the_guide_takes(player, guide):
    for sheet, stress in ((Sheet.MINE, 3), (Sheet.THEIRS, 1)):
        player.do(party.correct, MABEL, "stress", 0)
        guide.do(party.correct, MABEL, "stress", 2)
        line = ask(player, 1)
        refused(guide, line, "disagree")
        reply = answer(guide, line, 12, sheet, difficulty="crushing")
        if sheet is Sheet.MINE:
            refused(player, reply, "disagree")
        paste(player, reply, Sheet.THEIRS)
        assert player.mabel == guide.mabel and guide.mabel.stress == stress


def test_a_sheet_that_gives_other_dice_cannot_be_kept(player, guide):
    player.do(party.correct, MABEL, "boon", True)
    with pytest.raises(SheetsDisagree) as raised:
        paste(guide, ask(player, 12), Sheet.MINE)
    assert not raised.value.can_keep


def test_the_players_reward_replaces_one_that_the_guide_entered_to_play_on(player, guide):
    for each in (player, guide):
        each.do(party.correct, MABEL, "stress", 2)
    paste(player, answer(guide, ask(player, 10), 1))
    guide.do(rolling.choose, Choice.BOON)
    guide.throw(6, 2, character=OTTO)
    player.do(rolling.choose, Choice.RELIEF)
    paste(guide, copied(player))
    assert guide.mabel == player.mabel and (guide.mabel.stress, guide.mabel.boon) == (1, False)


def test_a_recovery_rides_on_a_shared_roll(player, guide):
    for each in (player, guide):
        each.do(party.correct, OTTO, "damage", 1)
    paste(player, answer(guide, ask(player, 6, helping=OTTO), 2))
    assert guide.state.party == player.state.party and guide.otto.damage == 0
