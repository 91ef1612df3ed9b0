"""What the longer actions do. Each imports its dialog when asked for, to keep start-up short."""

from typing import TYPE_CHECKING

from pine_desktop.rules.moves import party
from pine_desktop.ui.appearance import TEXT_SIZES
from pine_desktop.ui.widgets.dialogs import TextPrompt
from pine_desktop.ui.widgets.notices import toast
from pine_desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from pine_desktop.ui.window import Window


def rename_campaign(space: Workspace) -> None:
    def rename(title: str) -> object:
        return space.stage.do(party.rename_campaign, title)

    TextPrompt(space, "Rename the campaign", rename, space.stage.state.title).open()


def print_pages(space: Workspace) -> None:
    from pine_desktop.ui.paper.preview import open_preview

    open_preview(space.stage, space, "journal" if space.tab_name == "Solo" else "sheets")


def export_journal(space: Workspace) -> None:
    from pine_desktop.ui.solo.export import export_journal

    export_journal(space.stage, space)


def save_game(space: Workspace) -> None:
    from pine_desktop.ui.games.sharing import save_game

    save_game(space.stage, space)


def edit_game(space: Workspace) -> None:
    from pine_desktop.ui.games.editor import open_game_editor

    open_game_editor(space.stage, space)


def search(space: Workspace) -> None:
    space.show_tab("Tables" if space.tab_name == "Tables" else "Solo").begin_search()


def get_help(space: Workspace) -> None:
    from pine_desktop.ui.party.recovery import offer_recovery

    offer_recovery(space.stage, space)


def new_character(space: Workspace) -> None:
    space.panel.add_character()


def start_session(space: Workspace) -> None:
    from pine_desktop.ui.party.session import offer_session

    offer_session(space.stage, space)


def choose_character(number: int, space: Workspace) -> None:
    if number <= len(space.stage.state.party):
        space.stage.select(space.stage.state.party[number - 1].id)


def save_now(window: "Window") -> None:
    window.keeper.save_now()
    toast(window, "Every change saves by itself.")


def set_theme(theme: str, window: "Window") -> None:
    window.settings.theme = theme
    window.appearance.apply()


def step_text_size(step: int, window: "Window") -> None:
    now = window.settings.text_size
    further = [size for size in TEXT_SIZES[::step] if (size - now) * step > 0]
    if further:
        window.settings.text_size = further[0]
        window.appearance.apply()
    toast(window, f"Text size {window.settings.text_size}%")


def show_rules(window: "Window") -> None:
    from pine_desktop.ui.help.viewer import show_help

    show_help(window, window.playing.tab_name if window.playing else "")


def show_shortcuts(window: "Window") -> None:
    from pine_desktop.ui.help.shortcuts import SHORTCUTS
    from pine_desktop.ui.help.viewer import show_help

    show_help(window, SHORTCUTS)


def show_about(window: "Window") -> None:
    from pine_desktop.ui.help.about import show_about

    show_about(window)
