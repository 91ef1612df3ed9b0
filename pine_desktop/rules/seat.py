"""Where the person at this computer sits."""

from enum import StrEnum, auto


class Seat(StrEnum):
    SOLO = auto()
    GUIDE = auto()
    PLAYER = auto()  # whose Guide rolls elsewhere


SEAT_TITLES = {Seat.SOLO: "On my own", Seat.GUIDE: "As the Guide", Seat.PLAYER: "As a player"}
