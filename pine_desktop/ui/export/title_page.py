"""The campaign's author, blurb and cover picture."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QWidget

from pine_desktop.drawing.pictures import new_picture
from pine_desktop.drawing.portraits import picture_suffixes
from pine_desktop.exporting.edition import Edition, Selection
from pine_desktop.moves.title_page import set_title_page
from pine_desktop.printing.story.cover import cover_image
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import LINE_LIMIT
from pine_desktop.storage.document import Document
from pine_desktop.translation import _, number
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.fields import LineField, ProseField
from pine_desktop.ui.widgets.file_dialogs import ask_open
from pine_desktop.ui.widgets.layout import STRETCH, column, row
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.ui.widgets.text import Label, set_look

_SHAPES = _("An upright picture is the whole cover. A wide one goes under the title.")
_PREVIEW_HEIGHT = 270


class TitlePageDialog(Dialog):
    def __init__(self, controller: CampaignController, parent: QWidget) -> None:
        super().__init__(parent, _("Author and cover"))
        self._controller, state = controller, controller.state
        self._cover, self._pictures = state.cover, dict[str, bytes]()
        self._author = LineField(_("Author"), _("Your name, as it should be printed"))
        self._author.setText(state.author)
        self._blurb = ProseField(_("Blurb"), _("A few sentences that make someone want to read it"))
        self._blurb.setPlainText(state.blurb)
        self._author.typed.connect(self._redraw)
        self._blurb.typed.connect(self._redraw)
        self._remove = Button(_("Remove the picture"), self._remove_picture, "link")
        self._note = Label(role="small", wrap=True)
        self._preview = Label()
        self._preview.setAccessibleName(_("The cover"))
        self._preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._preview.setFixedSize(px(_PREVIEW_HEIGHT * 2 // 3), px(_PREVIEW_HEIGHT))
        self._keep = Button("OK", self._finish, "primary")
        self._choose = Button(_("Choose a cover picture…"), self._ask_for_picture)
        fields = column(
            *(
                Label(_("Author"), "caption"),
                self._author,
                4,
                Label(_("Blurb"), "caption"),
                (self._blurb, 1),
                4,
            ),
            *(row(self._choose, self._remove, STRETCH), self._note),
            gap=5,
        )
        self.arrange(
            (row((fields, 1), self._preview, gap=18), 1),
            buttons=(self.cancel_button(), self._keep),
            width=660,
            height=400,
        )
        self._redraw()
        self._author.setFocus()

    def _arguments(self) -> tuple[str, str]:
        return self._author.text(), self._blurb.text()

    def _say(self, problem: str) -> None:
        self._note.setText(problem or _SHAPES)
        set_look(self._note, "tone", "bad" if problem else "")
        if problem:
            announce(self, problem)

    def _redraw(self) -> None:
        is_too_long = max(map(len, self._arguments())) > LINE_LIMIT
        why_not = (
            _("The author and the blurb can each have up to {limit} characters.", limit=number(LINE_LIMIT))
            * is_too_long
        )
        self._keep.set_reason(why_not)
        self._say(why_not)
        self._remove.setVisible(self._cover is not None)
        if not is_too_long:
            self._preview.setPixmap(QPixmap.fromImage(self._drawn_cover()))

    def _drawn_cover(self) -> QImage:
        state = set_title_page(self._controller.state, *self._arguments(), self._cover, {}).state
        document = Document(state, pictures={**self._controller.document.pictures, **self._pictures})
        ratio = self.devicePixelRatioF()
        image = cover_image(Edition(document, Selection()), round(self._preview.height() * ratio))
        smooth = Qt.TransformationMode.SmoothTransformation
        image = image.scaled(self._preview.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio, smooth)
        image.setDevicePixelRatio(ratio)
        return image

    def _ask_for_picture(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in picture_suffixes())
        kinds = f"{_('Pictures')} ({patterns});;{_('All files')} (*)"
        folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
        if path := ask_open(self, _("Choose a cover picture"), kinds, folder):
            try:
                self._cover, data = new_picture(path)
            except Refusal as refusal:
                self._say(str(refusal))
            else:
                self._pictures = {self._cover.picture: data}
                self._redraw()

    def _remove_picture(self) -> None:
        self._cover, self._pictures = None, {}
        self._choose.setFocus()
        self._redraw()

    def _finish(self) -> None:
        if self._controller.do(set_title_page, *self._arguments(), self._cover, self._pictures):
            self.accept()
