"""The one table of actions, which feeds the menus, the shortcuts and the list of them in the help."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pine_desktop.rules.moves import party, recovery
from pine_desktop.rules.moves.nemeses import why_no_session
from pine_desktop.rules.moves.outcome import why_waiting
from pine_desktop.ui import errands
from pine_desktop.ui.dice import turns
from pine_desktop.ui.stage import Stage
from pine_desktop.ui.workspace import TABS, Workspace

if TYPE_CHECKING:
    from pine_desktop.ui.window import Window


class Action(NamedTuple):
    text: str
    run: Callable[["Window"], object]
    keys: tuple[str, ...] = ()
    why_not: Callable[["Window"], str] = lambda window: ""
    is_on: Callable[["Window"], bool] | None = None
    detail: Callable[["Window"], str] | None = None  # follows the text in the menu


def _in_play(
    text: str,
    run: Callable[[Workspace], object],
    *keys: str,
    why_not: Callable[[Stage], str] = lambda stage: "",
    detail: Callable[[Stage], str | None] | None = None,
) -> Action:
    """An action on the open campaign."""
    return Action(
        text,
        lambda window: window.playing and run(window.playing),
        keys,
        lambda window: why_not(window.playing.stage) if window.playing else "Open or start a campaign first.",
        detail=(lambda window: (window.playing and detail(window.playing.stage)) or "") if detail else None,
    )


def _on_file(text: str, run: Callable[["Window"], object], *keys: str) -> Action:
    return Action(text, run, keys, lambda window: "" if window.playing else "Open or start a campaign first.")


def _switch(text: str, setting: str, *keys: str) -> Action:
    def flip(window: "Window") -> None:
        setattr(window.settings, setting, not getattr(window.settings, setting))
        if window.workspace:
            window.workspace.stage.changed.emit()

    return Action(text, flip, keys, is_on=lambda window: getattr(window.settings, setting))


def _theme(text: str, theme: str) -> Action:
    return Action(
        text, partial(errands.set_theme, theme), is_on=lambda window: window.settings.theme == theme
    )


def _needs_character(stage: Stage) -> str:
    return "" if stage.selected else "Make a character first."


RECENT = Action("Open &recent", lambda window: None)

MENUS: dict[str, tuple[Action | None, ...]] = {
    "&File": (
        Action("&New campaign…", lambda window: window.show_welcome(), ("Ctrl+N",)),
        Action("&Open…", lambda window: window.choose_file(), ("Ctrl+O",)),
        RECENT,
        None,
        _in_play("Rena&me the campaign…", errands.rename_campaign),
        _on_file("Save a &copy…", lambda window: window.keeper.save_copy(), "Ctrl+Shift+S"),
        _on_file("Show in &folder", lambda window: window.keeper.show_in_folder()),
        _on_file("Restore a &backup…", lambda window: window.keeper.choose_backup()),
        None,
        _in_play("&Print or save as PDF…", errands.print_pages, "Ctrl+P"),
        _in_play("Export the &journal…", errands.export_journal, "Ctrl+E"),
        _in_play("Save the &game as a file…", errands.save_game),
        None,
        Action("&Quit", lambda window: window.close(), ("Ctrl+Q",)),
    ),
    "&Edit": (
        _in_play(
            "&Undo",
            lambda space: space.stage.undo(),
            "Ctrl+Z",
            why_not=lambda stage: "" if stage.campaign.undo_label else "Nothing to undo.",
            detail=lambda stage: stage.campaign.undo_label,
        ),
        _in_play(
            "&Redo",
            lambda space: space.stage.redo(),
            "Ctrl+Shift+Z",
            "Ctrl+Y",
            why_not=lambda stage: "" if stage.campaign.redo_label else "Nothing to redo.",
            detail=lambda stage: stage.campaign.redo_label,
        ),
        None,
        _in_play("&Search", errands.search, "Ctrl+F"),
        _in_play("Edit the &game…", errands.edit_game),
    ),
    "&Play": (
        _in_play(
            "Set up a &roll", lambda space: space.stage.set_up_roll(), "Ctrl+R", why_not=_needs_character
        ),
        _in_play(
            "Same &again", lambda space: turns.same_again(space.stage), "Ctrl+G", why_not=turns.why_no_repeat
        ),
        _in_play(
            "Same challenge, &next character",
            lambda space: turns.next_character(space.stage),
            "Ctrl+J",
            why_not=turns.why_no_next,
        ),
        _switch("Always type in real &dice", "real_dice"),
        None,
        _in_play("Get &help…", errands.get_help, "Ctrl+Shift+H", why_not=_needs_character),
        _in_play(
            "Let time pass: a &full rest",
            lambda space: space.stage.do(recovery.full_rest),
            why_not=lambda stage: why_waiting(stage.state),
        ),
        None,
        _in_play("New &character", errands.new_character, "Ctrl+Shift+N"),
        _in_play("S&urprise me", lambda space: space.stage.roll(party.surprise), "Ctrl+Shift+M"),
        _in_play(
            "Start the next &session…",
            errands.start_session,
            "Ctrl+Shift+E",
            why_not=lambda stage: why_no_session(stage.state),
        ),
    ),
    "&View": (
        *(
            _in_play(name, partial(Workspace.show_tab, name=name), f"Ctrl+{n}")
            for n, name in enumerate(TABS, 1)
        ),
        _in_play("&Party panel", lambda space: space.panel.take_focus(), "F6"),
        None,
        _theme("Follow the s&ystem’s theme", "system"),
        _theme("&Light", "light"),
        _theme("&Dark", "dark"),
        None,
        Action("La&rger text", partial(errands.step_text_size, 1), ("Ctrl++", "Ctrl+=")),
        Action("S&maller text", partial(errands.step_text_size, -1), ("Ctrl+-",)),
        None,
        _switch("&Instant dice", "instant_dice"),
        _switch("Dice s&ound", "sound"),
    ),
    "&Help": (
        Action("&Rules", errands.show_rules, ("F1",)),
        Action("&Keyboard shortcuts", errands.show_shortcuts, ("Ctrl+/",)),
        Action("&About Pine Desktop", errands.show_about),
    ),
}

# In no menu.
SAVE_NOW = _on_file("Save now (it saves by itself anyway)", errands.save_now, "Ctrl+S")
CHARACTER_KEYS = tuple(
    _in_play(f"Choose character {n}", partial(errands.choose_character, n), str(n)) for n in range(1, 10)
)
