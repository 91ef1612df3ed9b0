"""The steps from each version of a file to the next. A format's version is one more than its steps.

A step is a pure function of the file's parsed JSON. It comes before validation, so it passes over whatever is
not as it expects, and it spells out the facts of its own day, which today's rules may have changed.
"""

from collections.abc import Callable

from pine_desktop.storage.format.migrations import from_version_1, from_version_2
from pine_desktop.storage.format.migrations.fields import Fields

Steps = tuple[Callable[[Fields], Fields], ...]

GAME_STEPS: Steps = (from_version_1.game_step, from_version_2.game_step)
# Each also takes the campaign's game a step on.
CAMPAIGN_STEPS: Steps = (from_version_1.campaign_step, from_version_2.campaign_step)
