"""Where the person at this computer sits."""

from enum import StrEnum, auto

from pine_desktop.translation import _


class Seat(StrEnum):
    SOLO = auto()
    GUIDE = auto()
    PLAYER = auto()  # whose Guide rolls elsewhere


SEAT_TITLES = {Seat.SOLO: _("On my own"), Seat.GUIDE: _("As the Guide"), Seat.PLAYER: _("As a player")}
