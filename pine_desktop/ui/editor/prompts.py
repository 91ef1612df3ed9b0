"""Playing from the caret: a question after `?`, a command or a table after `/`, and a name after `@`."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QObject, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from pine_desktop.journal.emphasis import Run
from pine_desktop.journal.names import name_index
from pine_desktop.journal.page_text import entry_at, is_ordinary
from pine_desktop.journal.place import Place, Selection
from pine_desktop.journal.typed_commands import (
    capitalised_name,
    closing_question,
    could_be_a_name,
    has_left_the_name,
    odds_and_question,
    sign_at,
)
from pine_desktop.moves.outcome import Outcome
from pine_desktop.moves.text import conversions, inline_rolls
from pine_desktop.moves.text.page_edits import paragraph, selected_entries
from pine_desktop.rules.dice.throws import Roller
from pine_desktop.rules.entries import Entry, ProseEntry
from pine_desktop.rules.state import State
from pine_desktop.rules.story.oracle import CHANCE_OF_YES, Likelihood
from pine_desktop.rules.tables.calls import tables_by_use
from pine_desktop.rules.tables.table import CastKind
from pine_desktop.translation import _, pgettext
from pine_desktop.ui.controller.campaign_controller import CampaignController
from pine_desktop.ui.editor.editing import Editing
from pine_desktop.ui.editor.menus.command import Command, Match, matching
from pine_desktop.ui.editor.menus.command_menu import CommandMenu
from pine_desktop.ui.editor.view import EditorView
from pine_desktop.ui.names.adding import add_named
from pine_desktop.ui.widgets.notices import announce
from pine_desktop.wording.story import LIKELIHOOD_TEXTS, quoted

_LONGEST = 2_000
_LIKELIHOODS = tuple(Likelihood)
_ROWS_MOVED = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -8, Qt.Key.Key_PageDown: 8}
_NEW_TEXTS: dict[CastKind, str] = {
    "person": _("New person: {name}"),
    "place": _("New place: {name}"),
    "clue": _("New clue: {name}"),
}


class _Sign(NamedTuple):
    entry_id: int
    offset: int
    rest: str  # the prose that stood after it when it was typed


class Prompt(NamedTuple):
    sign: str
    where: Selection  # with its sign
    query: str

    @property
    def is_command(self) -> bool:
        return self.sign == "/" and not self.where.start.offset


class Prompts(QObject):
    changed = Signal()
    question_changed = Signal()  # the caret has come to a question that has no `?` in front, or left one

    def __init__(
        self, controller: CampaignController, view: EditorView, editing: Editing, host: QWidget
    ) -> None:
        super().__init__(view)
        self.active: Prompt | None = None
        self.commands: Callable[[str], Iterable[Command]] = lambda query: ()
        self.ask_oracle: Callable[[str, Likelihood], object] | None = None  # without it, `?` is prose
        self.menu = CommandMenu(host)
        self.menu.clicked.connect(self.run)
        self._controller = controller
        self._view = view
        self._editing = editing
        # By id, the prose after each `?` or `/` that was typed at a paragraph's start. None if Esc followed.
        self._openings: dict[int, str | None] = {}
        self._inner: _Sign | None = None  # the latest `@`, or `/` in mid-sentence
        self._odds = Likelihood.EVEN
        self._picked = ""  # the row chosen by arrow key, which stays chosen as typing goes on
        self._as_prose = Match(Command(_("Write it as prose"), self.dismiss, _("Just as it is typed")))
        self._question = ""
        view.selection_moved.connect(self.update)
        view.selection_moved.connect(self._notice_question)
        view.scrolled.connect(self.place_menu)
        view.fitted.connect(self.place_menu)

    @property
    def likelihood(self) -> Likelihood:
        typed = odds_and_question(self.active.query)[0] if self.active else None
        return typed or self._odds

    @property
    def takes_tab(self) -> bool:
        return self.active is not None and self.active.sign != "?" and self._view.hasFocus()

    @property
    def hint(self) -> str:
        if self.active is None:
            return ""
        if self.active.sign == "?":
            return _(
                "Enter asks · {likelihood}, {percent}% yes · Up is likelier · Esc: it’s prose",
                likelihood=LIKELIHOOD_TEXTS[self.likelihood],
                percent=CHANCE_OF_YES[self.likelihood],
            )
        return _("Enter picks · Tab completes · Esc: it’s prose")

    def note_typing(self) -> None:
        """Only a sign that has just been typed starts anything in older prose."""
        entry, caret = self._editing.entry, self._editing.caret.offset
        if not isinstance(entry, ProseEntry) or not caret:
            return
        if sign := sign_at(entry.text, caret - 1):
            if sign != "@" and caret == 1:
                self._openings[entry.id] = entry.text[caret:]
            elif sign == "@" or not self._opening(entry):
                self._inner = _Sign(entry.id, caret - 1, entry.text[caret:])
            self.update()
        elif (prompt := self._prompt_at(entry, self._inner)) and prompt.sign == "@":
            self._finish_typed_name(prompt)

    def _finish_typed_name(self, prompt: Prompt) -> None:
        """Once the sentence has gone on, the `@` goes, and a new name is remembered as a person."""
        names = name_index(self._controller.state)
        name, is_over = capitalised_name(prompt.query)
        is_new = is_over and could_be_a_name(names, name) and not names.completions(prompt.query)
        is_known = has_left_the_name(names, prompt.query) and not could_be_a_name(names, name)
        if not (is_new or is_known):
            return
        journal, caret, self._inner = self._view.journal, self._editing.caret, None
        with self._controller.campaign.one_step(), self._editing.acting():
            drop = partial(
                conversions.drop_sign, journal=journal, offset=prompt.where.start.offset, caret=caret
            )
            if self._editing.play(drop) and is_new:
                add_named(self._controller, "person", name)

    def plain_question(self, before: Place | None = None) -> Prompt | None:
        """One just written as prose, and not yet asked. `where` is empty unless it is a whole paragraph."""
        view = self._view
        caret, journal, entry = before or view.selection.caret, view.journal, view.caret_entry
        if self.ask_oracle is None or not view.selection.is_empty or not isinstance(entry, ProseEntry):
            return None
        index, text = caret.entry, entry.text[: caret.offset]
        if entry.text[view.selection.caret.offset :].strip():
            return None
        if not text and index and isinstance(above := journal[index - 1], ProseEntry):
            index, text = index - 1, above.text
        if not (question := closing_question(text)):
            return None
        if getattr(entry_at(journal, index + 1), "question", "") == question:
            return None
        is_whole = question == text.strip() and is_ordinary(journal[index])
        return Prompt("?", Selection(Place(index) if is_whole else caret, caret), question)

    def _notice_question(self) -> None:
        question = found.query if (found := self.plain_question()) else ""
        if question != self._question:
            self._question = question
            self.question_changed.emit()

    def _offer_to_ask(self, prompt: Prompt) -> Iterator[Command]:
        if question := self.plain_question(prompt.where.start):
            ask = partial(self._ask_after_slash, None if prompt.is_command else prompt.where)
            yield Command(
                _("Ask {question}", question=quoted(question.query)),
                ask,
                _("The oracle, at 50/50"),
                aliases=(pgettext("slash command", "oracle"),),
            )

    def _ask_after_slash(self, slash: Selection | None) -> None:
        with self._controller.campaign.one_step(), self._editing.acting():
            if slash:
                self._editing.replace((), slash)
            self.ask(Likelihood.EVEN)

    def _prompt_at(self, entry: Entry, sign: _Sign | None) -> Prompt | None:
        index, caret = self._editing.caret
        if sign is None or sign.entry_id != entry.id or not isinstance(entry, ProseEntry):
            return None
        mark, end = sign_at(entry.text, sign.offset), len(entry.text) - len(sign.rest)
        is_at_it = mark and sign.offset < caret <= end <= sign.offset + _LONGEST
        if not is_at_it or not entry.text.endswith(sign.rest):
            return None
        if self._view.loaded.hides_cards or not self._view.selection.is_empty:
            return None
        if mark == "?" and self.ask_oracle is None:
            return None
        return Prompt(mark, Selection.within(index, sign.offset, end), entry.text[sign.offset + 1 : end])

    def _opening(self, entry: Entry) -> Prompt | None:
        """The question or command. In the last paragraph, it may have been half typed before a restart."""
        is_last = self._editing.caret.entry == len(self._view.journal) - 1
        rest = self._openings.get(entry.id, "" if is_last else None)
        prompt = None if rest is None else self._prompt_at(entry, _Sign(entry.id, 0, rest))
        return prompt if prompt and prompt.sign != "@" else None

    def update(self) -> None:
        entry = self._editing.entry
        if not (self.active or self._inner or (isinstance(entry, ProseEntry) and sign_at(entry.text, 0))):
            return  # as after most keys
        inner, opening = self._prompt_at(entry, self._inner), self._opening(entry)
        if (inner or opening) == self.active:
            return
        matches = self._inner_matches(inner) if inner else []
        prompt = inner if matches else opening
        if prompt and prompt.sign != "?":
            if prompt.is_command:
                matches = matching(
                    chain(self._offer_to_ask(prompt), self.commands(prompt.query)), prompt.query
                )
            titles = [match.command.title for match in matches]
            # With no match nothing is chosen: a slip of the fingers must not become prose.
            chosen = titles.index(self._picked) if self._picked in titles else 0 if matches else -1
            self.menu.show_matches([*matches, self._as_prose] if prompt.is_command else matches, chosen)
        was, self.active = self.active, prompt
        if prompt is None:
            self._picked, self._odds = "", Likelihood.EVEN
        elif was is None and prompt.sign == "?":
            announce(self._view, self.hint)
        if prompt != was:
            self.place_menu()
            self.changed.emit()

    def _inner_matches(self, prompt: Prompt) -> list[Match]:
        if prompt.query[:1].isspace():
            return []
        if prompt.sign == "/":
            return matching(chain(self._offer_to_ask(prompt), self.inline_rolls(prompt.where)), prompt.query)
        return [Match(command) for command in self._names(prompt)]

    def inline_rolls(self, where: Selection | None = None) -> Iterator[Command]:
        """Each writes its result in place of `where`, or else at the caret."""
        game = self._controller.state.game
        if game.has_sparks:
            yield Command(
                _("Spark"), partial(self._write_result, where, ""), _("Two words, into the sentence")
            )
        for tables in tables_by_use(game):
            for table in tables:
                yield Command(
                    table.name, partial(self._write_result, where, table.name), _("Into the sentence")
                )

    def _write_result(self, where: Selection | None, table: str) -> None:
        drawn: list[inline_rolls.Drawn] = []

        def roll(state: State, roller: Roller) -> Outcome:
            drawn.append(inline_rolls.draw(state, roller, table))
            return inline_rolls.remember(state, drawn[0])

        # Two moves, because one made on a notebook's page cannot change the cast.
        with self._controller.campaign.one_step(), self._editing.acting():
            if self._controller.roll(roll):
                self._editing.do(
                    inline_rolls.write_result, self._view.journal, where or self._view.selection, drawn[0]
                )

    def _names(self, prompt: Prompt) -> Iterator[Command]:
        names, typed = name_index(self._controller.state), prompt.query.strip()
        for name, _unused in names.completions(typed):
            yield Command(name, partial(self._write_name, prompt, name))
        if could_be_a_name(names, typed) and capitalised_name(typed)[0] in ("", typed):
            for kind, text in _NEW_TEXTS.items():
                yield Command(text.format(name=typed), partial(self._write_name, prompt, typed, kind))

    def _write_name(self, prompt: Prompt, name: str, new: CastKind | None = None) -> None:
        with self._controller.campaign.one_step(), self._editing.acting():
            if self._editing.replace([paragraph(Run(name))], prompt.where) and new:
                add_named(self._controller, new, name)

    def place_menu(self) -> None:
        prompt, view = self.active, self._view
        line = view.line_at(prompt.where.start).toRect() if prompt and prompt.sign != "?" else QRect()
        if view.hasFocus() and view.viewport().rect().intersects(line):
            self.menu.float_at(view.viewport(), line)
        elif isValid(self.menu):  # a window that is being destroyed may have deleted it already
            self.menu.hide()

    def dismiss(self) -> None:
        if self.active and self.active == self._opening(self._editing.entry):
            self._openings[self._editing.entry.id] = None
        self._inner = None
        self.update()

    def ask(self, likelihood: Likelihood) -> None:
        """The question is the one being typed, if any is."""
        self._controller.gate.skip()
        opening = self._opening(self._editing.entry)
        prompt = opening if opening and opening.sign == "?" else None
        question = odds_and_question(prompt.query)[1] if prompt else ""
        is_secret = False
        if prompt is None and (plain := self.plain_question()):
            prompt, question = None if plain.where.is_empty else plain, plain.query
            index, offset = self._editing.caret  # at a paragraph's start, the question ends the one above
            is_secret = self._view.journal[index - (not offset)].is_secret
        if ask := self.ask_oracle:
            with self._controller.campaign.from_secret(is_secret):
                self._in_place_of(prompt, lambda: bool(ask(question, likelihood)))

    def run(self) -> None:
        prompt, match = self.active, self.menu.chosen
        if prompt and prompt.sign == "?":
            self.ask(self.likelihood)
        elif match is None:
            self._controller.tell(_("Nothing in the menu matches. Press Esc to keep it as prose."))
        elif prompt and prompt.is_command and match is not self._as_prose:
            self._in_place_of(prompt, match.run)
        else:
            match.run()

    def _in_place_of(self, prompt: Prompt | None, command: Callable[[], bool]) -> None:
        """Takes the typed words away in the same undo step, and puts them back if the command is refused."""
        if prompt is None:
            command()
            return
        typed = selected_entries(self._view.journal, prompt.where)
        rest = self._openings.get(self._editing.entry.id, "")
        with self._controller.campaign.one_step(), self._editing.acting():
            self._editing.replace((), prompt.where)
            if not command():
                self._editing.replace([each.replace(id=0) for each in typed])
                self._openings[self._editing.entry.id] = rest
                self.update()

    def take_key(self, event: QKeyEvent) -> bool:
        if (prompt := self.active) is None or event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            return False
        key = event.key()
        if key == Qt.Key.Key_Escape:
            self.dismiss()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.run()
        elif prompt.sign == "?":
            return key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self._step_odds(
                1 if key == Qt.Key.Key_Up else -1
            )
        elif key in _ROWS_MOVED:
            self.menu.step(_ROWS_MOVED[Qt.Key(key)])
            self._picked = self.menu.chosen.command.title if self.menu.chosen else ""
        elif key != Qt.Key.Key_Tab:
            return False
        elif not prompt.is_command:
            self.run()
        elif (match := self.menu.chosen) and match is not self._as_prose:
            self._picked = match.command.title
            self._editing.replace([paragraph(Run(match.completion))], prompt.where)
        return True

    def _step_odds(self, by: int) -> bool:
        self._odds = _LIKELIHOODS[max(0, min(_LIKELIHOODS.index(self._odds) + by, len(_LIKELIHOODS) - 1))]
        announce(self._view, LIKELIHOOD_TEXTS[self.likelihood])
        self.changed.emit()
        return True
