"""The chosen character's sheet."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from pine_desktop.moves import nemeses, party
from pine_desktop.moves.outcome import why_waiting
from pine_desktop.rules.character import Character
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.cast import Subject
from pine_desktop.text import cut_short, isolated
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.keys import ActionKey
from pine_desktop.ui.names.name_field import NameField
from pine_desktop.ui.sheet.abilities import Abilities
from pine_desktop.ui.sheet.condition import Condition
from pine_desktop.ui.sheet.copy_dialog import offer_copy
from pine_desktop.ui.sheet.layout_size import LayoutSize
from pine_desktop.ui.sheet.notes import SheetNotes
from pine_desktop.ui.sheet.portrait import Portrait
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, add_item
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, column, panel, row, scrolled
from pine_desktop.ui.widgets.text import Label, set_look
from pine_desktop.wording.roll_setup import numbered_nemeses

# The row, column, row span and column span of the buttons, among the name and the lines below it.
_ACTIONS_CELL = {
    LayoutSize.AMPLE: (0, 2, 1, 1),
    LayoutSize.SNUG: (2, 2, 1, 1),
    LayoutSize.NARROW: (3, 0, 1, 3),
}


class CharacterSheet(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._size: LayoutSize | None = None
        self._rolled_item = ""  # a result that called other tables matches no row
        self._fields: dict[party.TextField, LineField] = {
            "concept": LineField(_("Concept"), _("Who are they, in one line?"), bound=True),
            "pronouns": LineField(_("Pronouns"), _("Pronouns"), bound=True),
            "player": LineField(_("Player"), _("Played by"), bound=True),
            "equipment": LineField(_("Signature equipment"), _("The thing they always carry"), bound=True),
        }
        for name, field in self._fields.items():
            field.typed.connect(partial(self._write, name))
            field.left.connect(partial(self._end_typing, name))
        self._name = NameField(controller, _("Name"), "title")
        for field in (self._name, *(self._fields[name] for name in ("concept", "pronouns", "player"))):
            field.setProperty("tone", "bare")
        self._notes = SheetNotes(controller, self)
        self._portrait = Portrait(controller)
        self._identity = QGridLayout()
        self._identity.setVerticalSpacing(0)
        self._identity.setHorizontalSpacing(4)
        self._actions = self._action_buttons()
        self._abilities = Abilities(controller)
        self._condition = Condition(controller)
        self._nemesis = Picker("", self._fill_nemeses)
        self._nemesis.let_shrink()
        self._nemesis.setAccessibleName(_("Nemesis this session"))
        self._equipment_button = Button(pgettext("on a table", "Roll"), self._roll_equipment)
        self._equipment_button.setAccessibleName(_("Roll equipment"))
        self._motive = Label(role="small", wrap=True)
        self._lower = row(
            (self._belongings(), 1),
            (column(Label(_("Notes"), "caption"), (self._notes, 1), gap=4), 2),
            gap=12,
        )
        self._rows = column(
            row(self._portrait, (self._identity, 1), gap=14),
            self._name.offer,
            self._abilities,
            self._condition,
            (self._lower, 1),
        )
        self._paper = panel(self._rows)
        self.setLayout(column(scrolled(row(STRETCH, (self._paper, 1000), STRETCH, gap=0))))

    def _action_buttons(self) -> QWidget:
        more = Picker(_("More"), self._fill_more)
        more.setAccessibleName(_("More for this character"))
        self._surprise_button = Button(
            _("Surprise me"), self._surprise, hint=_("Makes a new character, or fills in a blank one")
        )
        return panel(
            row(
                self._surprise_button,
                Button(_("Print or PDF…"), self._print),
                more,
                gap=5,
                margins=(0, 3, 0, 0),
            )
        )

    def _belongings(self) -> QWidget:
        return panel(
            column(
                Label(_("Signature equipment"), "caption"),
                row((self._fields["equipment"], 1), self._equipment_button, gap=5),
                6,
                Label(_("Nemesis this session"), "caption"),
                self._nemesis,
                self._motive,
                STRETCH,
                gap=4,
            )
        )

    def fit(self, size: LayoutSize) -> None:
        self._paper.setMaximumWidth(px(1240))
        if size is self._size:
            return
        self._size, is_ample = size, size is LayoutSize.AMPLE
        self._rows.setSpacing(18 if is_ample else 9)
        self._rows.setContentsMargins(*((26, 20) if is_ample else (16, 10)) * 2)
        set_look(self._name, "role", "heading" if size is LayoutSize.NARROW else "title")
        self._lower.setDirection(size.direction)
        self._abilities.fit(size)
        self._condition.fit(size)
        self._place_identity(size)

    def _place_identity(self, size: LayoutSize) -> None:
        """Lays the fields out in Tab order, with the buttons last, since a space would press one."""
        grid, fields = self._identity, self._fields
        for widget, cell in (
            (self._name, (0, 0, 1, 2 if size is LayoutSize.AMPLE else 3)),
            (fields["concept"], (1, 0, 1, 3)),
            (fields["pronouns"], (2, 0, 1, 1)),
            (fields["player"], (2, 1, 1, 1)),
            (self._actions, _ACTIONS_CELL[size]),
        ):
            grid.removeWidget(widget)
            grid.addWidget(widget, *cell)
        grid.setAlignment(self._actions, Qt.AlignmentFlag.AlignLeft)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 2)

    def show_character(self, character: Character) -> None:
        for name, field in self._fields.items():
            field.show_text(getattr(character, name))
        self._name.show_name(subject := Subject("character", character.id), character.name)
        self._notes.show_page(subject)
        for part in (self._portrait, self._abilities, self._condition):
            part.show_character(character)
        self._surprise_button.setVisible(party.can_surprise(self._controller.state.game))
        self._equipment_button.setVisible(bool(self._controller.state.game.roles.equipment))
        self._show_nemesis(character)

    def _show_nemesis(self, character: Character) -> None:
        state = self._controller.state
        nemesis = state.game.nemesis(character.nemesis) if character.nemesis else None
        if character.sitting_out:
            why_not = _("{name} is sitting out.", name=isolated(character.display_name))
        elif not state.game.nemeses:
            why_not = _("This game lists no nemeses yet. Add them with Edit > Edit the game.")
        elif state.session or nemesis or state.seat is Seat.PLAYER:
            why_not = why_waiting(state) or ("" if state.drawable else _("Every nemesis is retired."))
        else:
            why_not = _("Nemeses are dealt when you start the first session.")
        self._nemesis.set_text(nemesis.name if nemesis else _("Nobody yet"))
        self._nemesis.set_reason(why_not)
        self._nemesis.setAccessibleDescription(why_not or self._nemesis.label)
        self._motive.setText(nemesis.motive if nemesis and not character.sitting_out else why_not)

    def take_focus(self) -> None:
        character = self._controller.selected
        if character and character.is_blank:
            self._name.setFocus(Qt.FocusReason.OtherFocusReason)
        else:
            self.setFocus()

    def _write(self, field: party.TextField, text: str) -> None:
        if character := self._controller.selected:
            self._controller.do(party.write, character.id, field, text)

    def _end_typing(self, field: party.TextField) -> None:
        if character := self._controller.selected:
            self._controller.campaign.end_run((character.id, field))

    def _surprise(self) -> None:
        self._controller.roll(
            party.surprise, self._controller.selected.id if self._controller.selected else None
        )
        self.take_focus()

    def _roll_equipment(self) -> None:
        """Asks first, unless the present item is known to have been rolled too."""
        if (character := self._controller.selected) is None:
            return
        game, item = self._controller.state.game, character.equipment
        rows = game.table(game.roles.equipment).rows if game.roles.equipment else ()
        if not item.strip() or item == self._rolled_item or any(each.text == item for each in rows):
            self._replace_equipment(character.id)
            return
        dialog = Dialog(self, _("Roll other equipment?"))
        dialog.accepted.connect(partial(self._replace_equipment, character.id))
        keep = Button(_("Keep it"), dialog.reject, "primary")
        dialog.arrange(
            Label(_("A roll would replace “{item}”.", item=isolated(cut_short(item, 200))), wrap=True),
            buttons=(Button(_("Replace it"), dialog.accept), keep),
        )
        dialog.open()
        keep.setFocus()

    def _replace_equipment(self, character_id: int) -> None:
        if outcome := self._controller.roll(party.roll_equipment, character_id):
            self._rolled_item = outcome.state.character(character_id).equipment

    def _print(self) -> None:
        self._controller.run_action(ActionKey.PRINT_CHOSEN_SHEET)

    def _fill_more(self, menu: QMenu) -> None:
        if character := self._controller.selected:
            controller, waiting = self._controller, why_waiting(self._controller.state, character.id)
            if controller.state.seat is not Seat.GUIDE:
                add_item(
                    menu, _("Send to the Guide…"), partial(controller.run_action, ActionKey.SEND_CHOSEN_SHEET)
                )
            add_item(menu, _("Copy to another campaign…"), partial(offer_copy, controller, character))
            menu.addSeparator()
            notes = controller.document.notebook[Subject("character", character.id)]
            add_item(
                menu, _("Duplicate"), partial(controller.roll, party.duplicate_character, character.id, notes)
            )
            sit = partial(controller.roll, party.sit_out, character.id, not character.sitting_out)
            add_item(
                menu, _("Rejoin the party") if character.sitting_out else _("Sit out"), sit, why_not=waiting
            )
            menu.addSeparator()
            add_item(menu, _("Delete"), partial(self._delete, character), why_not=waiting)

    def _delete(self, character: Character) -> None:
        if self._controller.do(party.delete_character, character.id):
            self._controller.tell(
                _("{name} is deleted. Undo brings them back.", name=isolated(character.display_name))
            )

    def _fill_nemeses(self, menu: QMenu) -> None:
        if character := self._controller.selected:
            state = self._controller.state
            for nemesis, numbered in numbered_nemeses(state):
                change = partial(self._controller.do, nemeses.change_nemesis, character.id, nemesis.id)
                text = (
                    _("{name} (beaten)", name=numbered)
                    if state.standing_of(nemesis.id).is_beaten
                    else numbered
                )
                add_item(menu, text, change, checked=nemesis.id == character.nemesis)
