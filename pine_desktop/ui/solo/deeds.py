"""What the tab's buttons, offers and / menu all do. Dialogs are imported when asked for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from pine_desktop.rules.entries import TableEntry
from pine_desktop.rules.game import Game, table_key
from pine_desktop.rules.moves import cast, clocks, entrances, fortune, party, plots, recovery, writing
from pine_desktop.rules.moves.outcome import Outcome
from pine_desktop.rules.offers import EPILOGUE, Option
from pine_desktop.rules.state import State
from pine_desktop.rules.table import CastKind, Table
from pine_desktop.rules.table_roll import CALL
from pine_desktop.ui.stage import Stage
from pine_desktop.ui.widgets.dialogs import TextPrompt


def given_text(make: Callable[..., object], *args: object) -> Callable[[str], object]:
    """A move that still wants its last argument, from the player."""
    return partial(make, *args)


def prompt(parent: QWidget, title: str, use: Callable[[str], object], text: str = "", hint: str = "") -> bool:
    TextPrompt(parent, title, use, text, hint).open()
    return True


def new_scene(stage: Stage, parent: QWidget, title: str = "") -> object:
    start = given_text(stage.do, writing.new_scene)
    hint = "A title, such as “The boathouse” (optional)"
    return start(title) if title else prompt(parent, f"Scene {stage.state.scene + 1}", start, hint=hint)


def fill_with_note(stage: Stage, parent: QWidget, clock_id: int) -> None:
    hint = "A lead, an ally, a way in… (optional)"
    prompt(parent, "What was gained?", partial(stage.do, clocks.fill, clock_id, 1), hint=hint)


def free_roll(stage: Stage, parent: QWidget, notation: str = "") -> object:
    roll = given_text(stage.roll, fortune.free_roll)
    return roll(notation) if notation else prompt(parent, "Roll any dice", roll, hint="2d6+1, d66 or d100")


def new_clock(stage: Stage, parent: QWidget, title: str = "") -> bool:
    from pine_desktop.ui.solo.clock_dialog import ClockDialog

    ClockDialog(stage, parent, title).open()
    return True


def new_member(
    stage: Stage, parent: QWidget, kind: CastKind, mystery: int | None = None, name: str = ""
) -> object:
    if name:
        return keep(stage, kind, name, mystery)
    from pine_desktop.ui.solo.cast_dialog import CastDialog

    CastDialog(stage, parent, kind=kind, mystery=mystery).open()
    return True


def keep(stage: Stage, kind: CastKind, result: str, mystery: int | None = None) -> object:
    outcome = stage.do(cast.add_result, kind, result, mystery)
    if outcome and not outcome.entries:
        stage.tell(f"Added to the {'clues' if kind == 'clue' else 'cast'}: {outcome.state.cast[-1].name}")
    return outcome


def delete(stage: Stage, move: Callable[[State, int], Outcome], its_id: int, name: str) -> None:
    if stage.do(move, its_id):
        stage.tell(f"Deleted “{name}”. Undo brings it back.")


def switch_real_dice(stage: Stage) -> None:
    stage.settings.real_dice = not stage.settings.real_dice
    stage.changed.emit()


def export(stage: Stage, parent: QWidget) -> None:
    from pine_desktop.ui.solo.export import export_journal

    export_journal(stage, parent)


def bring_on(stage: Stage, nemesis_id: int) -> None:
    if stage.do(entrances.bring_on, nemesis_id):
        stage.set_plan(stage.plan.against(stage.state, nemesis_id))


def tables_by_use(game: Game) -> tuple[list[Table], list[Table]]:
    """The tables made to be rolled in play, then those that mostly feed sparks, plots and sheets."""
    feeders = {table_key(name) for _, name in game.roles}
    feeders |= {table_key(name) for pattern in game.plots for name in CALL.findall(pattern)}
    return (
        [table for table in game.tables if table_key(table.name) not in feeders],
        [table for table in game.tables if table_key(table.name) in feeders],
    )


def take_up(stage: Stage, parent: QWidget, option: Option) -> None:
    """Does what an offer's button says."""
    subject = option.subject or 0
    match option.act:
        case "surprise":
            stage.roll(party.surprise)
        case "character":
            if stage.roll(party.add_character):
                stage.tab_wanted.emit("Sheet")
        case "session":
            from pine_desktop.ui.party.session import offer_session

            offer_session(stage, parent)
        case "help":
            from pine_desktop.ui.party.recovery import offer_recovery

            stage.select(subject)
            offer_recovery(stage, parent)
        case "plot":
            stage.roll(plots.roll_plot)
        case "clock":
            new_clock(stage, parent)
        case "scene":
            new_scene(stage, parent)
        case "epilogue":
            new_scene(stage, parent, EPILOGUE)
        case "spark":
            stage.roll(fortune.spark)
        case "rest":
            stage.do(recovery.full_rest)
        case "nemesis":
            bring_on(stage, subject)
        case "resolve":
            stage.roll(clocks.resolve, subject)
        case "keep":
            if isinstance(entry := stage.journal[-1], TableEntry) and entry.yields:
                keep(stage, entry.yields, entry.text, option.subject)
