"""What a heading is called in the outline and above the page."""

from pine_desktop.rules.entries import Entry, PlotEntry, SceneEntry
from pine_desktop.translation import _
from pine_desktop.wording.entries import describe


def heading_title(heading: Entry) -> str:
    if isinstance(heading, PlotEntry):
        return heading.title.strip() or _("Untitled story")
    if isinstance(heading, SceneEntry):
        return heading.title.strip() or _("Untitled")
    return describe(heading).headline
