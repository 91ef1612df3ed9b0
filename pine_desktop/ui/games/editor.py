"""The game editor. Every edit is a move, so it saves as it goes and there is nothing to confirm."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar

from pine_desktop.play.parts import Area
from pine_desktop.rules.game.checks import Lack, Part, lacks, why_unplayable
from pine_desktop.rules.game.editions import out_of_campaign
from pine_desktop.rules.game.game import Game
from pine_desktop.rules.game.sharing import left_out_words
from pine_desktop.translation import _
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.controller.view import Tab, View
from pine_desktop.ui.games.book_preview import BookPreview
from pine_desktop.ui.games.cover import CoverPage
from pine_desktop.ui.games.generators import GeneratorsPage, OraclePage
from pine_desktop.ui.games.idea import IdeaPage
from pine_desktop.ui.games.nemeses import NemesesPage
from pine_desktop.ui.games.page import EditorPage
from pine_desktop.ui.games.plots import PlotsPage
from pine_desktop.ui.games.sharing import save_campaigns_game, save_game
from pine_desktop.ui.games.shelf_saver import ShelfSaver
from pine_desktop.ui.games.written_pages import ChaptersPage, CharactersPage, StartingPagesPage, WrittenPages
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.accessibility import name_group
from pine_desktop.ui.widgets.buttons import Button, set_reason
from pine_desktop.ui.widgets.dialogs import Dialog
from pine_desktop.ui.widgets.layout import STRETCH, column, row, rule
from pine_desktop.ui.widgets.text import ElidedLabel, Label, set_look

_LACKS_SHOWN = 3
_PRINT, _SAVE = QKeySequence.StandardKey.Print, QKeySequence.StandardKey.Save


class Borrowed(NamedTuple):
    """The parts of other features that the editor uses. The window supplies them."""

    tables: Tab
    show_table: Callable[[str], object]
    print_book: Callable[[Game], object]


class _TablesPage(EditorPage):
    def __init__(self, controller: CampaignController, borrowed: Borrowed) -> None:
        super().__init__(controller)
        self._show_table = borrowed.show_table
        self._tab = borrowed.tables
        self._left_out = ElidedLabel(role="small")
        self.setLayout(column((self._tab, 1), self._left_out, gap=4))

    def redraw(self) -> None:
        words = left_out_words(self.controller.state.game)
        self._left_out.setText(_("Left out of the book and the file: {names}.", names=words))
        self._left_out.setVisible(bool(words))

    def take_focus(self, place: int = -1) -> None:
        tables = self.controller.state.game.tables
        if 0 <= place < len(tables):
            self._show_table(tables[place].name)
        else:
            self._tab.take_focus()


class GameEditor(View):
    undo_part = Area.GAME

    done = Signal()
    game_chosen = Signal(object)  # by the main button

    def __init__(self, controller: CampaignController, borrowed: Borrowed, saver: ShelfSaver | None) -> None:
        """With no `saver`, the game is the open campaign's, and is saved with it."""
        super().__init__(controller)
        self.saver = saver
        name_group(self, _("Game editor"))
        idea, tables, cover = IdeaPage(controller), _TablesPage(controller, borrowed), CoverPage(controller)
        nemeses, plots, generators = (
            NemesesPage(controller),
            PlotsPage(controller),
            GeneratorsPage(controller),
        )
        pages = {
            _("Idea"): idea,
            _("Nemeses"): nemeses,
            _("Plots"): plots,
            _("Generators"): generators,
            _("Tables"): tables,
            _("Oracle"): OraclePage(controller),
            _("Chapters"): ChaptersPage(controller),
            _("Notebook"): StartingPagesPage(controller),
            _("Characters"): CharactersPage(controller),
            _("Cover"): cover,
        }
        self._page_of = {
            Part.TITLE: idea,
            Part.PREMISE: idea,
            Part.NEMESES: nemeses,
            Part.PLOTS: plots,
            Part.GENERATORS: generators,
            Part.TABLES: tables,
            Part.AUTHOR: cover,
        }
        self._cover, self._pages = cover, list(pages.values())
        self._bar = QTabBar(drawBase=False, expanding=False, elideMode=Qt.TextElideMode.ElideNone)
        self._bar.setAccessibleName(_("Parts of the game"))
        self._bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._stack = QStackedWidget()
        for name, page in pages.items():
            self._bar.addTab(name)
            self._stack.addWidget(page)
            page.table_wanted.connect(partial(self.show_part, Part.TABLES))
        self._bar.currentChanged.connect(self._show_page)
        self.preview = BookPreview(controller, saver.numbered if saver else out_of_campaign)
        for written in self._stack.findChildren(WrittenPages):
            written.page_opened.connect(self.preview.turn_to)
        self._title = ElidedLabel(role="heading")
        self._undo = Button(_("Undo"), controller.undo, "link")
        self._redo = Button(_("Redo"), controller.redo, "link")
        self._status = Label(role="small")
        self._status.setMinimumWidth(px(58))
        self._lacking = Label(role="dim")
        self._lacks: list[Lack] = []
        self._drawn: object = None
        self._lack_buttons = [Button("", partial(self._go_to_lack, n)) for n in range(_LACKS_SHOWN)]
        for button in self._lack_buttons:
            button.let_shrink()
        self._main = Button(
            _("Start this game") if saver else _("Put a copy on the shelf"),
            self._choose,
            "primary" if saver else "",
        )
        back = Button(_("Done"), self.leave, hint=_("Leave the editor. Everything is saved as you go."))
        self._book = book = Button(
            _("Print the book…"),
            lambda: borrowed.print_book(self._given_out()),
            hint=_("Or save it as a PDF"),
        )
        share = Button(_("Save as a file…"), self._save_file, hint=_("For others to open"))
        top = row(back, 14, (self._title, 1), self._undo, self._redo, 10, self._status, gap=0)
        bottom = row(self._lacking, *self._lack_buttons, STRETCH, book, share, self._main, gap=6)
        body = row((self._stack, 1), self.preview, gap=18)
        self.setLayout(
            column(
                top, 2, self._bar, rule(), 12, (body, 1), 8, rule(), 8, bottom, gap=0, margins=(20, 8, 20, 8)
            )
        )
        if saver:
            self.show_status(_("Saved") if saver.path else "")
            saver.status_changed.connect(self.show_status)

    def finish(self, retry: Callable[[], object]) -> bool:
        """Whether all is saved. If not the player is asked, and `retry` runs if they leave anyway."""
        game, saver = self._game(), self.saver
        if saver is None:
            return True
        if saver.save_now():
            saver.stop()
            return True
        dialog = Dialog(self, _("The game cannot be saved on the shelf"))

        def leave() -> None:
            dialog.accept()
            saver.stop()
            retry()

        dialog.arrange(
            Label(
                _(
                    "{trouble} Save it as a file somewhere else, or your changes will be lost.",
                    trouble=saver.trouble,
                ),
                wrap=True,
            ),
            buttons=(
                Button(_("Leave without it"), leave),
                dialog.cancel_button(_("Keep editing")),
                Button(
                    _("Save as a file…"),
                    partial(save_game, dialog, saver.numbered(game), whole=True),
                    "primary",
                ),
            ),
            width=520,
        )
        dialog.open()
        return False

    def _save_file(self) -> None:
        game = self._given_out()
        save_campaigns_game(self, self.controller.state.replace(game=game))

    def _given_out(self) -> Game:
        return self.saver.give_out(self._game()) if self.saver else out_of_campaign(self._game())

    def _game(self) -> Game:
        """The game, after committing any table cell that is being edited."""
        if (field := self.focusWidget()) and self._stack.currentWidget() is self._page_of[Part.TABLES]:
            field.clearFocus()
            self._bar.setFocus()
        return self.controller.state.game

    def leave(self) -> None:
        self.done.emit()

    def _choose(self) -> None:
        self.game_chosen.emit(self._given_out())

    def show_status(self, status: str) -> None:
        self._status.setText(status)
        set_look(self._status, "tone", "bad" if self.saver and self.saver.trouble else "")

    def show_part(self, part: Part, place: int = 0) -> None:
        page = self._page_of[part]
        self._bar.setCurrentIndex(self._pages.index(page))
        page.catch_up()
        page.take_focus(1 if part is Part.PREMISE else place)

    def use_picture(self, path: Path) -> None:
        """It goes in the open chapter or page, or else on the cover."""
        if isinstance(page := self._stack.currentWidget(), WrittenPages) and page.editor:
            page.editor.blocks.add_picture(path)
        else:
            self._bar.setCurrentIndex(self._pages.index(self._cover))
            self._cover.use_picture(path)

    def _show_page(self, index: int) -> None:
        page = self._pages[index]
        self._stack.setCurrentIndex(index)
        self._fit_preview()
        if not self._bar.hasFocus():
            page.take_focus()

    def _fit_preview(self) -> None:
        """Tables need the whole width, and so does writing in a narrow window."""
        page = self._stack.currentWidget()
        is_cramped = isinstance(page, WrittenPages) and self.width() < px(1100)
        self.preview.setVisible(not is_cramped and page is not self._page_of[Part.TABLES])
        # As wide as a whole page needs at this height, within two fifths of the window.
        self.preview.setFixedWidth(
            min(round((self.height() - px(170)) * 0.71) + px(76), self.width() * 2 // 5)
        )

    def _go_to_lack(self, index: int) -> None:
        self.show_part(self._lacks[index].part, self._lacks[index].place)

    def redraw(self) -> None:
        campaign, game = self.controller.campaign, self.controller.state.game
        self._title.setText(game.display_name)
        undo, redo = campaign.labels(Area.GAME)
        set_reason(self._undo, "" if undo else _("Nothing to undo."), _("Undo {label}", label=undo))
        set_reason(self._redo, "" if redo else _("Nothing to redo."), _("Redo {label}", label=redo))
        # What it lacks takes long to find, and writing in its pages has no bearing on it.
        drawn = (game.model_copy(update={"pages": ()}), self.width(), px(100))
        if drawn != self._drawn:
            self._drawn = drawn
            self._show_lacks(game)

    def _show_lacks(self, game: Game) -> None:
        self._main.set_reason(why_unplayable(game))
        found = lacks(game)
        needed = [lack for lack in found if lack.stops_play]
        self._lacks = (needed or found)[: _LACKS_SHOWN if self.width() >= px(1100) else _LACKS_SHOWN - 1]
        if needed:
            self._lacking.setText(_("To be played, it needs"))
        else:
            self._lacking.setText(_("Ready to play. It lacks") if found else _("Ready to play and to print."))
        set_look(self._lacking, "tone", "mixed" if needed else "")
        for index, button in enumerate(self._lack_buttons):
            button.setVisible(index < len(self._lacks))
            if index < len(self._lacks):
                button.set_text(self._lacks[index].words)
                button.setAccessibleName(_("Add {what}", what=self._lacks[index].words))

    def event(self, event: QEvent) -> bool:
        """Keeps the Print and Save keys from the menus, which would apply them to the campaign."""
        is_shortcut = event.type() is QEvent.Type.ShortcutOverride
        if is_shortcut and isinstance(event, QKeyEvent) and any(map(event.matches, (_PRINT, _SAVE))):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(_PRINT):
            self._book.click()
        elif event.matches(_SAVE):
            self.controller.tell(_("The game saves by itself. Save as a file… makes a copy to give away."))
        # Leaving a game on the shelf ends its undo history, which a stray key must not do.
        elif event.key() == Qt.Key.Key_Escape and self.saver is None:
            self.done.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw()
        self._fit_preview()
