"""A Guide's campaign with five players, for tests, benchmarks and pictures of the players' screen."""

from pine_desktop.moves import nemeses, party, seat
from pine_desktop.moves.story import clocks
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.clock import ClockKind
from tests.campaigns import Playing, club

PLAYERS = {
    "Mabel Quill": "Ana",
    "Otto Brandt": "Ben",
    "Wren Tully": "Cleo",
    "Dot Okafor": "Dev",
    "Fitz": "Eli",
}


def full_table():
    """Three nemeses are in play. One clock is shown, and one is not."""
    playing = club()
    playing.do(seat.change_seat, Seat.GUIDE)
    for nemesis in (2, 2, 3):
        playing.roll(party.add_character)
        playing.do(nemeses.change_nemesis, playing.state.party[-1].id, nemesis)
    for character, (name, player) in zip(playing.state.party, PLAYERS.items(), strict=True):
        playing.do(party.write, character.id, "name", name)
        playing.do(party.write, character.id, "player", player)
    playing.do(clocks.add_clock, ClockKind.PROGRESS, "The tide comes in", 6)
    playing.do(clocks.fill, playing.state.clocks[0].id, 4)
    playing.do(seat.show_clock, playing.state.clocks[0].id, True)
    playing.do(clocks.add_clock, ClockKind.STORY, "The mayor’s secret", 8)
    return Playing(playing.document)
