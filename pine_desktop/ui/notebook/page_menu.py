"""What can be done to a whole page: its kind, secrecy and mystery, and merging, retiring or deleting."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QMenu

from pine_desktop.journal.names import name_index
from pine_desktop.moves import secrets
from pine_desktop.moves.story import cast
from pine_desktop.rules.story.cast import CastMember, PageKind, Subject
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.text import dotted
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.controller.navigation import Shown
from pine_desktop.ui.names.wording import kind_text
from pine_desktop.ui.widgets.buttons import add_item
from pine_desktop.ui.widgets.choice_dialog import ChoiceDialog
from pine_desktop.wording.story import CAST_KIND_TEXTS, quoted


def fill_kinds(menu: QMenu, controller: CampaignController, subject: Subject) -> None:
    member = controller.state.cast_member(subject.id)
    for kind in get_args(PageKind):
        add_item(
            menu,
            CAST_KIND_TEXTS[kind],
            partial(controller.do, cast.set_kind, member.id, kind),
            checked=kind == member.kind,
        )


def fill_more(
    menu: QMenu,
    controller: CampaignController,
    subject: Subject,
    show_other_names: Callable[[], None],
    close: Callable[[], None],
) -> None:
    state, is_secret = controller.state, controller.state.is_secret(subject)
    add_item(
        menu,
        _("Reveal the page") if is_secret else _("Make the page secret"),
        partial(controller.do, secrets.set_page_secret, subject, not is_secret),
    )
    add_item(menu, _("Other names…"), show_other_names)
    menu.addSeparator()
    add_item(menu, _("Show the players"), partial(controller.handout_wanted.emit, Shown(subject)))
    add_item(menu, _("Print…"), partial(controller.run_action, ActionKey.PRINT_PAGE))
    add_item(menu, _("Copy as a picture"), partial(controller.run_action, ActionKey.COPY_PAGE))
    if subject.kind != "member":
        return
    member = state.cast_member(subject.id)
    if member.kind == "clue":
        _fill_mysteries(menu.addMenu(_("Mystery")), controller, member)
    menu.addSeparator()
    add_item(
        menu,
        _("Merge…"),
        partial(_choose_twin, controller, member),
        why_not="" if state.cast[1:] else _("There is no other page to merge it with."),
    )
    add_item(
        menu,
        _("Bring back") if member.is_retired else _("Retire"),
        partial(controller.do, cast.set_retired, member.id, not member.is_retired),
    )
    add_item(menu, _("Delete"), partial(_delete, controller, member, close))


def _fill_mysteries(menu: QMenu, controller: CampaignController, clue: CastMember) -> None:
    choices: list[tuple[int | None, str]] = [(None, _("No mystery"))]
    for clock in reversed(controller.state.clocks):
        if clock.kind is ClockKind.MYSTERY and (not clock.ending or clock.id == clue.mystery):
            choices.append((clock.id, clock.title))
    for mystery, title in choices:
        add_item(
            menu,
            title,
            partial(controller.do, cast.tie_clue, clue.id, mystery),
            checked=mystery == clue.mystery,
        )


def _choose_twin(controller: CampaignController, member: CastMember) -> None:
    state = controller.state
    others = [each.subject for each in reversed(state.cast) if each.id != member.id]

    def merge(index: int) -> None:
        controller.open_page(others[index])  # first, so that Undo there takes it back
        controller.do(cast.merge, controller.document.notebook, member.id, others[index].id)

    rows = [(dotted(*name_index(state).all_names(each)), kind_text(state, each)) for each in others]
    ChoiceDialog(
        controller.host, _("Who else is {name}?", name=quoted(member.display_name)), rows, merge, _("Merge")
    ).open()


def _delete(controller: CampaignController, member: CastMember, close: Callable[[], None]) -> None:
    close()  # first, so that Undo works from where the keyboard then is
    controller.delete(cast.delete_member, member.id, member.display_name)
