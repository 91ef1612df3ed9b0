"""Where the writing is in the loop of Frame, Interact and Resolve."""

from collections.abc import Iterator

from pine_desktop.rules.entries import ClockEntry, Entry, ProseEntry, SceneEntry, Step
from pine_desktop.rules.page_text import HEADINGS
from pine_desktop.rules.wording.entries import STEP_PROMPTS
from pine_desktop.storage.journal import Journal

STEPS = tuple(STEP_PROMPTS)

_LOOKED_BACK = 60
_ADVICE = {
    "frame": "Stuck? Roll a spark.",
    "interact": "If it could go wrong, roll.",
    "resolve": "A step forward fills the clock.",
}
_EPILOGUE_PROMPT = "A week later: what has changed, and who has learned nothing?"


def _scene_so_far(journal: Journal, index: int) -> Iterator[Entry]:
    """From that entry back towards its heading."""
    index = min(index, len(journal) - 1)
    for earlier in range(index, max(-1, index - _LOOKED_BACK), -1):
        if journal.kind(earlier) in HEADINGS:
            return
        yield journal[earlier]


def step_in_force(journal: Journal, index: int) -> Step | None:
    """The label that the entry stands under."""
    prose = (entry for entry in _scene_so_far(journal, index) if isinstance(entry, ProseEntry))
    return next((entry.step for entry in prose if entry.step), None)


def calls_for_resolving(entry: Entry) -> bool:
    return entry.kind == "roll" or (isinstance(entry, ClockEntry) and entry.ending is not None)


def step_called_for(journal: Journal) -> Step:
    """At the journal's end: a scene wants framing, and a roll or an ending wants its outcome."""
    for entry in _scene_so_far(journal, len(journal)):
        if calls_for_resolving(entry):
            return "resolve"
        if isinstance(entry, ProseEntry) and entry.step:
            return entry.step
    return "frame"


def label_and_prompt(journal: Journal, step: Step) -> tuple[Step | None, str]:
    """For the fresh paragraph. A step's label is written once, beside the first prose under it."""
    heading = journal.last_of(*HEADINGS)
    if heading is not None and isinstance(scene := journal[heading], SceneEntry) and scene.is_epilogue:
        return None, _EPILOGUE_PROMPT
    if step_in_force(journal, len(journal)) == step:
        return None, ""
    return step, f"{STEP_PROMPTS[step]} {_ADVICE[step]}"
