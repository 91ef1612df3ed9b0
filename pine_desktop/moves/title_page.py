"""What a campaign's story has on its cover and title page."""

from collections.abc import Mapping

from pine_desktop.moves.outcome import Outcome
from pine_desktop.rules.entries import PictureEntry
from pine_desktop.rules.state import State
from pine_desktop.translation import _


def set_title_page(
    state: State, author: str, blurb: str, cover: PictureEntry | None, pictures: Mapping[str, bytes]
) -> Outcome:
    """`pictures` has the cover's, if it is new."""
    state = state.replace(author=author.strip(), blurb=blurb.strip(), cover=cover)
    return Outcome(state, _("the author, blurb and cover"), pictures=pictures)
