"""The editor's pages for chapters, starting pages and ready-made characters: a list, and the open one."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from secrets import token_hex
from typing import ClassVar, get_args

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QMenu

from pine_desktop.journal.emphasis import Run
from pine_desktop.journal.place import Place, Selection
from pine_desktop.moves import game_pages
from pine_desktop.moves.game_pages import PageField
from pine_desktop.moves.text.page_edits import is_blank, paragraph
from pine_desktop.rules.character import Build, Spread
from pine_desktop.rules.game.pages import Chapter, GamePage, ReadyMade, StartingPage
from pine_desktop.rules.story.cast import PageKind
from pine_desktop.text import dotted, isolated
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.editor.editor import Editor
from pine_desktop.ui.editor.menus.command import Command
from pine_desktop.ui.games.page import EditorPage
from pine_desktop.ui.games.page_source import GamePageSource
from pine_desktop.ui.theme import px
from pine_desktop.ui.widgets.buttons import Button, Picker, Toggle, add_item
from pine_desktop.ui.widgets.choice_dialog import ChoiceDialog
from pine_desktop.ui.widgets.fields import LineField
from pine_desktop.ui.widgets.layout import STRETCH, Part, card, column, panel, row
from pine_desktop.ui.widgets.text import Label
from pine_desktop.wording.story import CAST_KIND_TEXTS


class WrittenPages(EditorPage):
    page_opened = Signal(str)  # its key

    page_class: ClassVar[type[GamePage]]
    list_name: ClassVar[str]
    add_text: ClassVar[str]
    title_name: ClassVar[str]
    about: ClassVar[str]
    prompt: ClassVar[str]

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self.editor: Editor | None = None
        self._key = ""
        self._pages: dict[str, GamePage] = {}
        self._rows: list[str] = []
        self._editors: dict[str, Editor] = {}  # each keeps its caret, and the carets that Undo returns to
        self._fields: dict[PageField, LineField] = {}
        self._list = QListWidget()
        self._list.setAccessibleName(self.list_name)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setWordWrap(True)
        self._list.currentRowChanged.connect(self._open_row)
        self._list.itemActivated.connect(lambda: self.take_focus())
        self._add = Button(self.add_text, self._add_page)
        self._title = self.field("title", self.title_name, "heading")
        self._secret = Toggle(_("Secret"), self._toggle_secret, hint=_("Left out of the players’ edition"))
        more = Picker(_("More"), self._fill_more, "link")
        more.setAccessibleName(_("More for this page"))
        self._sheets = row(gap=0, margins=2)
        heading = row((self._title, 1), *self.beside_title(), self._secret, more, gap=4)
        self._open = panel(column(heading, *self.under_title(), (card(self._sheets), 1), gap=6))
        self._about = panel(column(Label(self.about, "dim", wrap=True), STRETCH))
        self._side = panel(column(self._add, (self._list, 1000), STRETCH, gap=6))
        self.setLayout(row(self._side, (self._about, 1), (self._open, 1), gap=12))
        controller.travelled.connect(self._show_what_travelled)
        self._changed_key = ""
        self._set_open("")

    def beside_title(self) -> list[Part]:
        return []

    def under_title(self) -> list[Part]:
        return []

    def show_page(self, page: GamePage) -> None:
        for name, field in self._fields.items():
            field.show_text(getattr(page, name))
        self._secret.setChecked(page.is_secret)

    def field(self, name: PageField, label: str, role: str = "") -> LineField:
        field = self._fields[name] = LineField(label, label, role, bound=True)
        field.typed.connect(lambda text: self.controller.do(game_pages.type_in_page, self._key, name, text))
        field.returnPressed.connect(lambda: self.editor and self.editor.setFocus())
        return field

    def redraw(self) -> None:
        before = self._pages
        self._pages = {
            each.key: each for each in self.controller.state.game.pages if type(each) is self.page_class
        }
        self._changed_key = next(
            (key for key, each in self._pages.items() if before.get(key) is not each), ""
        )
        keys = list(self._pages)
        if self._key not in self._pages:
            place = min(list(before).index(self._key) if self._key in before else 0, len(keys) - 1)
            self._set_open(keys[place] if keys else "")
        rows = [
            dotted(each.display_name, "secret" if each.is_secret else "") for each in self._pages.values()
        ]
        self._list.blockSignals(True)
        if rows != self._rows:
            self._rows = rows
            self._list.clear()
            self._list.addItems(rows)
        self._list.setCurrentRow(keys.index(self._key) if keys else -1)
        self._list.blockSignals(False)
        self._side.setFixedWidth(px(168))
        if page := self._pages.get(self._key):
            self.show_page(page)

    def _show_what_travelled(self) -> None:
        """An undo or a redo in another page opens that page."""
        if self.isVisible() and self._changed_key not in ("", self._key):
            self._set_open(self._changed_key)
            self.redraw()
            self.take_focus()

    def _new_editor(self, key: str) -> Editor:
        editor = Editor(GamePageSource(self.controller, key), _("Text"), self)
        editor.setAccessibleDescription(_("Begin a paragraph with / for a menu."))
        editor.editing.fresh_paragraph = lambda: (None, "" if editor.journal else self.prompt)
        editor.prompts.commands = lambda query: chain(
            editor.blocks.commands(), self._commands(), editor.prompts.inline_rolls()
        )
        self._sheets.addWidget(editor, 1)
        self._sheets.addWidget(editor.scroll_bar)
        return editor

    def _set_open(self, key: str) -> None:
        had_keyboard = self._open.isAncestorOf(self.window().focusWidget() or self)
        old, self._key = self.editor, key
        if is_new := bool(key) and key not in self._editors:
            self._editors[key] = self._new_editor(key)
        self.editor = self._editors.get(key)
        self._open.setVisible(bool(key))
        self._list.setVisible(bool(key))
        self._about.setVisible(not key)
        for editor in filter(None, (self.editor, old)):
            editor.setVisible(editor is self.editor)
            editor.scroll_bar.setVisible(editor is self.editor)
        if is_new and self.editor:
            self._sheets.activate()
            self.editor.show_start()
        self.page_opened.emit(key)
        if had_keyboard:
            (self.editor or self._add).setFocus()

    def _open_row(self, index: int) -> None:
        if index >= 0:
            self._set_open(list(self._pages)[index])
            self.redraw()

    def take_focus(self, place: int = 0) -> None:
        self.catch_up()
        self.page_opened.emit(self._key)
        page = self._pages.get(self._key)
        (self._add if not (page and self.editor) else self.editor if page.title else self._title).setFocus()

    def _add_page(self) -> None:
        page = self.page_class(key=token_hex(6))
        if self.controller.do(game_pages.add_page, page):
            self._open_row(len(self._pages) - 1)
            self._title.setFocus()

    def _toggle_secret(self) -> None:
        self.controller.do(
            game_pages.set_in_page, self._key, "is_secret", not self._pages[self._key].is_secret
        )

    def _fill_more(self, menu: QMenu) -> None:
        keys, do = list(self._pages), self.controller.do
        is_first, is_last = self._key == keys[0], self._key == keys[-1]
        earlier, later = (partial(do, game_pages.move_page, self._key, by) for by in (-1, 1))
        add_item(menu, _("Move up"), earlier, why_not=_("It is the first.") if is_first else "")
        add_item(menu, _("Move down"), later, why_not=_("It is the last.") if is_last else "")
        menu.addSeparator()
        if self.editor:
            add_item(menu, _("Add a picture…"), self.editor.blocks.choose_picture)
        for command in self._commands():
            add_item(menu, command.title, command.run)
        menu.addSeparator()
        add_item(menu, _("Delete"), self._delete)

    def _delete(self) -> None:
        name = isolated(self._pages[self._key].display_name)
        if self.controller.do(game_pages.delete_page, self._key):
            self.controller.tell(_("Deleted “{name}”. Undo brings it back.", name=name))

    def _commands(self) -> Iterator[Command]:
        if self.page_class is Chapter and self.controller.state.game.tables:
            yield Command(_("Place a table…"), self._choose_table, _("The book prints it here"), "table")

    def _choose_table(self) -> bool:
        tables = self.controller.state.game.tables
        rows = [(table.name, table.dice) for table in tables]
        ChoiceDialog(
            self,
            _("Place a table"),
            rows,
            lambda n: self._place_table(tables[n].name),
            pgettext("verb", "Place"),
        ).open()
        return True

    def _place_table(self, name: str) -> None:
        """In a paragraph of its own, after the caret's."""
        if editor := self.editor:
            index, is_secret = editor.selection.caret.entry, editor.caret_entry.is_secret
            placed = paragraph(Run(f"{{{name}}}")).replace(is_secret=is_secret)
            if is_blank(editor.caret_entry):
                editor.editing.replace([placed], Selection.at(Place(index)))
            else:
                editor.editing.replace([paragraph(), placed], Selection.at(editor.end_of(index)))
            editor.setFocus()


class ChaptersPage(WrittenPages):
    page_class = Chapter
    list_name, add_text, title_name = _("Chapters"), _("Add a chapter"), _("Chapter title")
    about = _(
        "The book explains Pine’s rules for you. Chapters are for what is particular to your game: advice, "
        "a setting, an adventure. They can have headings, lists, pictures, tables and secrets."
    )
    prompt = _("Type / for headings, lists, pictures and tables.")


class StartingPagesPage(WrittenPages):
    page_class = StartingPage
    list_name, add_text, title_name = _("Starting pages"), _("Add a page"), _("Page title")
    about = _(
        "People, places, clues and notes that every new campaign has in its notebook. "
        "The secret ones are left out of the players’ edition."
    )
    prompt = _("What should the Guide know? Type / for a menu.")

    def beside_title(self) -> list[Part]:
        self._kind = Picker("", self._fill_kinds, "link", hint=_("Change what kind of page it is"))
        return [self._kind]

    def _fill_kinds(self, menu: QMenu) -> None:
        for kind in get_args(PageKind):
            choose = partial(self.controller.do, game_pages.set_in_page, self._key, "kind", kind)
            add_item(menu, CAST_KIND_TEXTS[kind], choose, checked=kind == self._pages[self._key].kind)

    def show_page(self, page: GamePage) -> None:
        super().show_page(page)
        self._kind.set_text(CAST_KIND_TEXTS[page.kind])
        self._kind.setAccessibleName(_("Kind of page: {kind}", kind=CAST_KIND_TEXTS[page.kind]))


class CharactersPage(WrittenPages):
    page_class = ReadyMade
    list_name, add_text, title_name = _("Ready-made characters"), _("Add a character"), _("Name")
    about = _("Ready-made characters print as sheets in the book, and are offered when the game is started.")
    prompt = _("Who are they, and what do they want? It prints on their sheet.")

    def under_title(self) -> list[Part]:
        concept, pronouns = self.field("concept", _("Concept")), self.field("pronouns", _("Pronouns"))
        equipment = self.field("equipment", _("Signature equipment"))
        self._dice = Picker("", self._fill_dice)
        self._dice.let_shrink()
        return [row((concept, 3), (pronouns, 1), gap=6), row((equipment, 1), self._dice, gap=6)]

    def _dice_text(self, dice: Spread) -> str:
        abilities = self.controller.state.game.abilities
        return dotted(*(f"{each.name} d{sides}" for each, sides in zip(abilities, dice, strict=True)))

    def _fill_dice(self, menu: QMenu) -> None:
        for dice in (dice for build in Build for dice in build.spreads):
            choose = partial(self.controller.do, game_pages.set_in_page, self._key, "dice", dice)
            add_item(menu, self._dice_text(dice), choose, checked=self._dice_text(dice) == self._dice.label)

    def show_page(self, page: GamePage) -> None:
        super().show_page(page)
        if isinstance(page, ReadyMade):
            self._dice.set_text(self._dice_text(page.dice))
            self._dice.setAccessibleName(_("Abilities: {dice}", dice=self._dice.label))
