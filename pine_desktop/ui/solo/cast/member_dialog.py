"""All about one name: its notes, other names and scenes. Each change is a move, saved at once."""

import re
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from pine_desktop.journal.names import NameIndex, Subject, name_index
from pine_desktop.moves import party
from pine_desktop.moves.story import cast
from pine_desktop.play.story_renaming import Renaming
from pine_desktop.rules.state import State
from pine_desktop.rules.story.cast import CastMember
from pine_desktop.rules.story.clock import ClockKind
from pine_desktop.text import counted, cut_short, dotted
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.names.adding import CAST_KINDS
from pine_desktop.ui.names.wording import facts_about, member_facts
from pine_desktop.ui.solo.cast.scene_list import SceneList
from pine_desktop.ui.solo.story.choice_dialog import ChoiceDialog
from pine_desktop.ui.widgets.buttons import Button, Chips, Picker, add_item
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.fields import LineField, ProseField
from pine_desktop.ui.widgets.layout import STRETCH, card, column, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label, set_look
from pine_desktop.wording.story import CAST_KIND_TEXTS, quoted

_ORIGINS = {
    "character": "A character. The name and notes are those on their sheet.",
    "nemesis": "A nemesis. The name and motive are changed in the game’s list.",
}
_COMMAS = re.compile("[,;，、،]")


class MemberDialog(Dialog):
    def __init__(self, controller: CampaignController, subject: Subject) -> None:
        super().__init__(controller.host, name_index(controller.state).named[subject].name)
        self._controller = controller
        self._subject = subject
        self._shown_names: tuple[str, ...] = ()
        self._renaming: Renaming | None = None  # while the prose still has the old name
        is_member, is_nemesis = subject.kind == "member", subject.kind == "nemesis"

        self._name = LineField("Name", "Name", "heading", bound=True)
        self._name.setReadOnly(is_nemesis)
        self._name.editingFinished.connect(self._keep_name)
        self._others = LineField("Other names", "Other names, with commas between", bound=True)
        self._others.editingFinished.connect(self._keep_other_names)
        self._kind = Chips("Kind", [CAST_KIND_TEXTS[kind] for kind in CAST_KINDS])
        self._kind.chosen.connect(lambda index: controller.do(cast.set_kind, subject.id, CAST_KINDS[index]))
        self._tie = Picker("", self._fill_mysteries)
        self._tie.let_shrink()
        self._notes = ProseField(
            "Motive" if is_nemesis else "Notes", "What is worth remembering?", bound=True
        )
        self._notes.setReadOnly(is_nemesis)
        self._notes.typed.connect(self._write_notes)
        self._offer_text = Label(wrap=True)
        change = Button("Change the prose too", self._change_prose)
        self._offer = card(row((self._offer_text, 1), change, margins=(10, 6, 6, 6)))
        set_look(self._offer, "tone", "good")
        self._scenes = SceneList(controller, subject, self.accept)
        self._retire = Button(
            on_click=self._switch_retired, role="link", hint="Stays marked, but leaves the lists"
        )
        member_buttons = (
            Button("Merge…", self._choose_twin, "link", hint="When two turn out to be one"),
            self._retire,
            Button("Delete", self._delete, "link"),
        )
        origin = Label(_ORIGINS.get(subject.kind, ""), "dim", wrap=True)
        facts = column(
            origin,
            row(self._kind, (self._tie, 9), STRETCH),
            row(Label("Also", "small"), (self._others, 1)),
            (self._notes, 1),
        )
        body = (self._name, self._offer, (row((facts, 5), (self._scenes, 4), gap=14), 1))
        self.arrange(*body, buttons=(*member_buttons, Button("Done", self._finish)), width=760, height=430)
        for widget in (self._kind, *member_buttons):
            widget.setVisible(is_member)
        origin.setVisible(not is_member)
        self.heading.hide()
        self._offer.hide()
        QShortcut(QKeySequence.StandardKey.Undo, self, self._undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, controller.redo)
        controller.changed.connect(self._redraw)
        controller.travelled.connect(self._withdraw_offer)
        self._redraw()
        (self._others if is_nemesis else self._notes).setFocus()
        self._notes.moveCursor(self._notes.textCursor().MoveOperation.End)

    @property
    def _index(self) -> NameIndex:
        return name_index(self._controller.state)

    def _redraw(self) -> None:
        state, subject = self._controller.state, self._subject
        if subject not in self._index.named:
            self.accept()
            return
        if (names := self._index.all_names(subject)) != self._shown_names:
            self._shown_names = names
            self._show_names()
        is_character = subject.kind == "character"
        self._notes.show_text(
            state.character(subject.id).notes if is_character else facts_about(state, subject).note
        )
        member = state.cast_member(subject.id) if subject.kind == "member" else None
        self._tie.setVisible(member is not None and member.kind == "clue")
        if member:
            self._kind.show_choice(CAST_KINDS.index(member.kind))
            self._retire.set_text("Bring back" if member.is_retired else "Retire")
            self._tie.set_text(state.clock(member.mystery).title if member.mystery else "No mystery")
            self._tie.setAccessibleName(f"Tied to: {self._tie.label}")

    def _show_names(self) -> None:
        self.setWindowTitle(self._shown_names[0])
        self._name.show_text(self._shown_names[0])
        self._others.show_text(", ".join(self._shown_names[1:]))

    def _undo(self) -> None:
        """A name that is still being typed goes first. Undo then takes back the moves."""
        name, *others = self._shown_names
        if (self._name.text(), self._others.text()) == (name, ", ".join(others)):
            self._controller.undo()
        else:
            self._show_names()

    def _write_notes(self, text: str) -> None:
        if self._subject.kind == "character":
            self._controller.do(party.write, self._subject.id, "notes", text)
        else:
            self._controller.do(cast.write_notes, self._subject.id, text)

    def _keep_other_names(self) -> None:
        text = self._others.text()
        if self._subject in self._index.named and text != ", ".join(self._shown_names[1:]):
            self._controller.do(cast.set_other_names, self._subject, _COMMAS.split(text))
            self._show_names()

    def _keep_name(self) -> None:
        name, subject, controller = self._name.text().strip(), self._subject, self._controller
        if subject not in self._index.named or name == self._shown_names[0]:
            return
        if why_not := cast.why_not_named(controller.state, subject, name):
            controller.tell(why_not)
            self._show_names()
            return
        state, journal = controller.state, controller.journal
        renaming = (
            self._renaming.again(state, name) if self._renaming else Renaming(self._index, subject, name)
        )
        count = renaming.places(state, journal)
        if controller.do(renaming.beside_old_names) if count else controller.do(renaming.everywhere, journal):
            old = quoted(cut_short(renaming.before.named[subject].name, 60))
            self._offer_text.setText(f"The prose still has {old} in {counted(count, 'place')}.")
            self._offer_renaming(renaming if count else None)
            announce(self, self._offer_text.text() if count else "Renamed.")
        self._show_names()

    def _offer_renaming(self, renaming: Renaming | None) -> None:
        self._renaming = renaming
        self._offer.setVisible(renaming is not None)

    def _withdraw_offer(self) -> None:
        self._offer_renaming(None)

    def _change_prose(self) -> None:
        self._keep_fields()
        controller, offered = self._controller, self._renaming
        if offered and controller.do(
            offered.again(controller.state, offered.name).everywhere, controller.journal
        ):
            self._notes.setFocus()
            self._withdraw_offer()

    def _finish(self) -> None:
        """Stays open if that brings up the offer."""
        offered = self._renaming
        self._keep_fields()
        if self._renaming in (offered, None):
            self.accept()

    def _fill_mysteries(self, menu: QMenu) -> None:
        state = self._controller.state
        tied = state.cast_member(self._subject.id).mystery
        choices: list[tuple[int | None, str]] = [(None, "No mystery")]
        for clock in reversed(state.clocks):
            if clock.kind is ClockKind.MYSTERY and (not clock.ending or clock.id == tied):
                choices.append((clock.id, clock.title))
        for mystery, title in choices:
            tie = partial(self._controller.do, cast.tie_clue, self._subject.id, mystery)
            add_item(menu, title, tie, checked=mystery == tied)

    def _keep_fields(self) -> None:
        self._keep_other_names()
        self._keep_name()

    def _switch_retired(self) -> None:
        member = self._controller.state.cast_member(self._subject.id)
        self._controller.do(cast.set_retired, member.id, not member.is_retired)

    def _choose_twin(self) -> None:
        self._keep_fields()
        state = self._controller.state
        others = [each for each in reversed(state.cast) if each.id != self._subject.id]

        def merge(index: int) -> None:
            if self._controller.do(cast.merge, self._subject.id, others[index].id):
                open_member(self._controller, others[index].subject)

        title = f"Who else is {quoted(self._shown_names[0])}?"
        ChoiceDialog(self, title, _rows(state, others), merge, "Merge").open()

    def _delete(self) -> None:
        self.accept()
        self._controller.delete(cast.delete_member, self._subject.id, self._shown_names[0])

    def done(self, result: int) -> None:
        self._keep_fields()
        super().done(result)


def open_member(controller: CampaignController, subject: Subject) -> None:
    if subject in name_index(controller.state).named:
        MemberDialog(controller, subject).open()


def browse_cast(controller: CampaignController) -> None:
    """The whole cast, the retired included, searched by name and by note."""
    state = controller.state
    members = sorted(state.cast, key=lambda member: (member.is_retired, -member.id))
    picks = (
        Button(
            f"Random {CAST_KIND_TEXTS[kind].lower()}",
            partial(controller.roll, cast.pick_member, kind),
            "link",
        )
        for kind in CAST_KINDS
        if not cast.why_no_pick(state, kind)
    )

    def open_row(index: int) -> None:
        open_member(controller, members[index].subject)

    ChoiceDialog(controller.host, "Cast and clues", _rows(state, members), open_row, "Open", *picks).open()


def _rows(state: State, members: list[CastMember]) -> list[tuple[str, str]]:
    """For lists: each one's names, then their kind and note."""
    names_of = name_index(state).all_names
    return [(dotted(*names_of(each.subject)), dotted(*member_facts(each))) for each in members]
