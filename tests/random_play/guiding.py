"""What a Guide does: takes the seat, opens pages, and types canaries wherever there may be a secret place."""

from functools import partial

from PySide6.QtGui import QAction

from pine_desktop.rules.seat import SEAT_TITLES, Seat
from pine_desktop.ui.controller.keys import FIND_PAGE_KEY, PRIVATE_NOTES_KEY, SECRET_KEY
from tests.random_play.gestures import press, type_text

_COMMANDS = ("?", "/thread ", "/clue ", "/clock ")


def _in_turn(player, steps):
    """Each is a gesture, or keys to press. A popup or a file dialog cuts them short."""
    first, *rest = steps
    player.next_gesture = partial(_in_turn, steps=rest) if rest else None
    yield from press(player, first) if isinstance(first, str) else first(player)


def _canary(player, before="", after=""):
    return partial(type_text, text=before + player.canaries.new() + after)


def change_seat(player):
    seat = player.chance.choice([Seat.GUIDE] * 4 + list(Seat))
    yield f"take the seat {seat}"
    for action in player.app.window.findChildren(QAction):
        if action.text() == SEAT_TITLES[seat] and action.isCheckable():
            action.trigger()
            return


def type_canary(player):
    yield from _canary(player, " ", " ")(player)


def write_privately(player):
    yield from _in_turn(player, (PRIVATE_NOTES_KEY, _canary(player, " ", " ")))


def write_on_a_page(player):
    """A new one, or that of the first whose name fits."""
    known = partial(type_text, text=player.chance.choice(("Harb", "Mabel", "Zq", "a")))
    title = player.chance.choice((_canary(player), known))
    yield from _in_turn(player, (FIND_PAGE_KEY, title, "Return", _canary(player, " ", " ")))


def write_a_secret_paragraph(player):
    yield from _in_turn(player, ("Return", _canary(player, "", " "), SECRET_KEY, _canary(player, "", " ")))


def command_a_secret(player):
    command = _canary(player, player.chance.choice(_COMMANDS), " ")
    hiding = [SECRET_KEY] * player.chance.randrange(2)
    yield from _in_turn(player, ("Escape", "Ctrl+3", "Ctrl+End", "Return", *hiding, command, "Return"))


ANYWHERE = {type_canary: 4}
IN_THE_WINDOW = ANYWHERE | {change_seat: 2, write_privately: 1, write_on_a_page: 3, command_a_secret: 3}
IN_A_LONG_TEXT = {gesture: 2 * weight for gesture, weight in IN_THE_WINDOW.items()} | {
    write_a_secret_paragraph: 5
}
