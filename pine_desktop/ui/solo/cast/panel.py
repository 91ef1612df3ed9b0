"""The cast in the left column: those in this scene, then the latest others, as many as there is room for."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy

from pine_desktop.drawing.fonts import sans
from pine_desktop.journal.appearances import subjects_in_scene
from pine_desktop.journal.names import Subject, name_index
from pine_desktop.rules.story.cast import CastMember
from pine_desktop.text import cut_short
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import View
from pine_desktop.ui.names.adding import add_or_ask, present_mystery
from pine_desktop.ui.solo.cast.member_dialog import browse_cast, open_member
from pine_desktop.ui.theme import colors, px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.layout import STRETCH, column, keep_count, row
from pine_desktop.ui.widgets.text import Label, one_line, tip, write_line

_LINE, _TWO_LINES, _CAPTION, _HEADER = 26, 42, 28, 30
_LONGEST_NOTE = 400


class _Row(Button):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(on_click=self._open, role="link")
        self._controller = controller
        self._member_id = 0
        self._tag = self._note = ""
        self._is_in_scene = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_member(self, member: CastMember, *, is_in_scene: bool) -> None:
        note = cut_short(member.notes, _LONGEST_NOTE)
        self._member_id, self._is_in_scene = member.id, is_in_scene
        self._tag = " · clue" if member.kind == "clue" else ""
        self._note = one_line(note) if is_in_scene else ""
        self.set_text(member.name)
        self.setAccessibleDescription(note)
        self.setToolTip(tip(f"{member.name}\n{note}".strip()))
        self.setFixedHeight(px(_TWO_LINES if self._note else _LINE))
        self.update()

    def _open(self) -> None:
        open_member(self._controller, Subject("member", self._member_id))

    def paintEvent(self, event: QPaintEvent) -> None:
        QPushButton.paintEvent(self, event)
        c, line = colors(), QRectF(8, 0, self.width() - 16, px(_LINE))
        with QPainter(self) as painter:
            room = line.adjusted(0, 0, -px(38) if self._tag else 0, 0)
            taken = write_line(painter, room, self.label, sans(px(14), bold=self._is_in_scene), c.ink)
            write_line(painter, line.adjusted(taken, 0, 0, 0), self._tag, sans(px(13)), c.dim)
            write_line(painter, line.translated(0, px(17)), self._note, sans(px(12)), c.dim)


class CastPanel(View):
    """It asks only for its heading's height, and fills whatever more it is given."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        name_group(self, "Cast and clues")
        self._in_scene: list[CastMember] = []
        self._others: list[CastMember] = []
        self._scene_rows: list[_Row] = []
        self._other_rows: list[_Row] = []
        self._scene_column, self._other_column = column(gap=0), column(gap=0)
        self._caption, self._other_caption = Label(role="caption"), Label("Cast and clues", "caption")
        self._other_caption.setContentsMargins(8, px(8), 0, 0)
        self._empty = Label("Type @ and a name as you write, and it is remembered here.", "small", wrap=True)
        self._empty.setContentsMargins(8, 0, 8, 0)
        self._add = Button("+ Add", self._add_one, "link")
        self._add.setAccessibleName("Add a person, place or clue")
        self._all = Button("All", partial(browse_cast, controller), "link", hint="Search names and notes")
        top = row(8, self._caption, STRETCH, self._all, self._add, gap=0)
        parts = (top, self._empty, self._scene_column, self._other_caption, self._other_column, STRETCH)
        layout = column(*parts, gap=0, margins=(6, 0, 6, 0))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        controller.caret_scene_changed.connect(self._follow_change)

    def sizeHint(self) -> QSize:
        return QSize(0, px(_HEADER) + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hasHeightForWidth(self) -> bool:
        return False

    def redraw(self) -> None:
        journal, caret = self.controller.journal, self.controller.caret_entry
        place = None if caret is None else journal.index_of(caret)
        index = name_index(self.controller.state)
        named = subjects_in_scene(journal, index, len(journal) - 1 if place is None else place)
        members = {member.subject: member for member in self.controller.state.cast}
        self._in_scene = [members.pop(subject) for subject in named if subject in members]
        self._others = [member for member in reversed(members.values()) if not member.is_retired]
        self._fill()

    def _fill(self) -> None:
        state, room, in_scene = self.controller.state, self.height() - px(_HEADER) - 2, []
        for member in self._in_scene:
            room -= px(_TWO_LINES if member.notes.strip() else _LINE)
            if room < 0:
                break
            in_scene.append(member)
        others = self._others[: max(0, room - (px(_CAPTION) if in_scene else 0)) // px(_LINE)]
        for rows, layout, members in (
            (self._scene_rows, self._scene_column, in_scene),
            (self._other_rows, self._other_column, others),
        ):
            keep_count(rows, len(members), layout, partial(_Row, self.controller))
            for member_row, member in zip(rows, members, strict=True):
                member_row.show_member(member, is_in_scene=members is in_scene)
        self._caption.setText("IN THIS SCENE" if in_scene else "CAST")
        self._other_caption.setVisible(bool(in_scene and others))
        self._empty.setVisible(not state.cast and room > px(_TWO_LINES))
        self._all.setVisible(bool(state.cast))
        self._all.setAccessibleName(f"All {len(state.cast):,} of the cast")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fill()

    def _add_one(self) -> None:
        add_or_ask(self.controller, "person", present_mystery(self.controller))
