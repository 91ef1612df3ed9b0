"""Where the person at this computer sits, and what a Guide keeps back or shows."""

from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.state import State, with_replaced
from pine_desktop.translation import _


def change_seat(state: State, seat: Seat) -> Outcome:
    """What the new seat has no use for is kept, out of sight."""
    return Outcome(state.replace(seat=seat), _("changing seat"))


def show_clock(state: State, clock_id: int, is_shown: bool) -> Outcome:
    """Puts it on the players' screen, which reveals it, or takes it off."""
    clock = state.clock(clock_id)
    clocks = with_replaced(
        state.clocks, clock.replace(is_shown=is_shown, is_secret=clock.is_secret and not is_shown)
    )
    return Outcome(state.replace(clocks=clocks), _("showing a clock") if is_shown else _("hiding a clock"))
