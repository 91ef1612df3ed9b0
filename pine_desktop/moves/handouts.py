"""Making a picture known to the players, so that their screen can show it."""

from pine_desktop.journal.journal import Journal
from pine_desktop.moves.outcome import Outcome, record
from pine_desktop.rules.entries import PictureEntry
from pine_desktop.rules.state import State
from pine_desktop.translation import _


def public_copy(journal: Journal, picture: PictureEntry) -> int | None:
    """The id of the journal's latest entry that shows the players that picture."""
    wanted = picture.replace(id=0, is_secret=False)
    entries = map(journal.__getitem__, reversed(list(journal.indexes_of(PictureEntry))))
    return next((each.id for each in entries if each.replace(id=0) == wanted), None)


def hand_out_picture(state: State, picture: PictureEntry) -> Outcome:
    """For one on a secret page: it goes into the journal, and the page stays secret."""
    return record(state, _("showing a picture"), picture.replace(is_secret=False))
