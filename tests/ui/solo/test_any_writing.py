"""Whatever is typed, pasted, rolled, undone and redone, the page, a plain model and the file agree."""

import random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from pine_desktop.journal.journal import Journal
from pine_desktop.moves.story import oracles
from pine_desktop.rules.entries import ProseEntry
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_file import read_campaign
from tests.campaigns import club
from tests.ui.solo.page import assert_page_agrees, click_at, text_of

CARD = "<spark>"
MOVES = ["Left", "Right", "Up", "Down", "Home", "End", "PgUp", "PgDown", "Ctrl+Left", "Ctrl+Home", "Ctrl+End"]
PASTES = ["one", "one\ntwo", "\n", "é🦆\n", "\n".join(f"line {n}" for n in range(90))]


class Writer:
    """The model is a list of lines, the last always empty. A card is a line that cannot be typed in."""

    def __init__(self, app, page, seed):
        self.app, self.page, self.chance = app, page, random.Random(seed)
        self.lines = [*map(text_of, app.controller.journal), ""]
        self.earlier, self.undone = [], []

    @property
    def ends(self):
        return self.page.selection.start, self.page.selection.end

    @property
    def is_in_prose(self):
        return all(self.lines[index] != CARD for index, _ in self.ends)

    def become(self, lines, caret):
        if not (lines and lines[-1] == ""):
            lines.append("")
        if lines != self.lines:
            self.earlier.append(self.lines)
            self.lines, self.undone = lines, []
        assert caret is None or self.page.selection == (caret, caret)

    def replace(self, start, end, text):
        """Deleting takes the cards between the ends, and typing leaves them."""
        lines = self.lines
        cards = [line for line in lines[start[0] + 1 : end[0]] if line == CARD] if text else []
        new, tail = (lines[start[0]][: start[1]] + text).split("\n"), lines[end[0]][end[1] :]
        caret = start[0] + len(new) - 1, len(new[-1])
        if cards:
            new += cards + ([tail] if tail or not end[1] else [])
        else:
            new[-1] += tail
        if new[-1] == "" and end[0] >= len(lines) - 2:
            self.become([*lines[: start[0]], *new], caret)
        else:
            self.become([*lines[: start[0]], *new, *lines[end[0] + 1 :]], caret)

    def type(self):
        if self.is_in_prose:
            for letter in self.chance.choices("ab é🦆ש", k=self.chance.randint(1, 5)):
                ends = self.ends
                QApplication.sendEvent(
                    self.page, QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
                )
                self.replace(*ends, letter)

    def enter(self):
        if self.is_in_prose and (ends := self.ends)[0][0] < len(self.lines) - 1:
            self.app.press("Return")
            self.replace(*ends, "\n")

    def paste(self):
        if self.is_in_prose:
            ends, text = self.ends, self.chance.choice(PASTES)
            self.app.paste(text)
            self.replace(*ends, text)

    def delete(self):
        (start, end), key = self.ends, self.chance.choice(["Backspace", "Delete"])
        (index, offset), lines = start, self.lines
        if start == end and key == "Backspace":
            start = (index, offset - 1) if offset else (index - 1, len(lines[index - 1]))
        elif start == end:
            end = (index, offset + 1) if offset < len(lines[index]) else (index + 1, 0)
        if start[0] >= 0 and end[0] < len(lines) and CARD not in (lines[start[0]], lines[end[0]]):
            self.app.press(key)
            self.replace(start, end, "")

    def cut(self):
        start, end = self.ends
        if self.is_in_prose and start != end:
            self.app.press("Ctrl+X")
            copied = QApplication.clipboard().text().split("\n")
            assert len(copied) == end[0] - start[0] + 1
            assert start[0] == end[0] or copied[0] == self.lines[start[0]][start[1] :]
            self.replace(start, end, "")

    def roll(self):
        index = self.page.selection.caret.entry
        if self.lines[index] != CARD:
            with self.page.editing.acting():  # as the / menu does
                self.app.controller.roll(oracles.spark)
            index += bool(self.lines[index])
            self.become([*self.lines[:index], CARD, *self.lines[index:]], None)

    def move(self):
        self.app.press(self.chance.choice(MOVES))

    def select(self):
        anchor = self.page.selection.anchor
        self.app.press(*(f"Shift+{key}" for key in self.chance.choices(MOVES[:-2], k=3)))
        assert self.page.selection.anchor == anchor

    def scroll_and_click(self):
        bar, selection = self.page.verticalScrollBar(), self.page.selection
        by = self.chance.choice([-500, 500])
        for _ in range(self.chance.randint(0, 7)):
            bar.setValue(bar.value() + by)
        assert self.page.selection == selection
        if self.chance.random() < 0.6:
            index, is_extended = self.page.loaded.indexes[self.page.slot_at(150)], self.chance.random() < 0.5
            modifiers = Qt.KeyboardModifier.ShiftModifier if is_extended else Qt.KeyboardModifier.NoModifier
            click_at(self.page, index, 0, modifiers)
            assert self.page.selection.caret.entry == index
            assert not is_extended or self.page.selection.anchor == selection.anchor

    def shown(self):
        return [*map(text_of, self.app.controller.journal), ""]

    def undo(self):
        if self.app.controller.campaign.undo_label:
            self.app.press("Ctrl+Z")
            self.undone.append(self.lines)
            self.lines = self.shown()
            assert self.lines in self.earlier or self.lines == self.undone[-1]

    def redo(self):
        if self.undone and self.app.controller.campaign.redo_label:
            self.app.press("Ctrl+Shift+Z")
            self.earlier.append(self.lines)
            self.lines = self.undone.pop()


@pytest.mark.parametrize("seed", range(3))
def test_page_model_and_file_agree(driver, seed):
    journal = Journal.of(ProseEntry(id=10 + n, text=f"Paragraph {n}. " * (1 + n % 7)) for n in range(300))
    driver.start_with(Document(club().state.replace(next_id=400), journal))
    writer = Writer(driver, driver.tab("Solo").page, seed)
    acts = "type type enter paste delete delete cut roll move move select scroll_and_click undo undo redo"
    for step in range(150):
        getattr(writer, act := writer.chance.choice(acts.split()))()
        assert writer.shown() == writer.lines, f"step {step}: {act}"
        assert_page_agrees(writer.page, driver.controller.journal)
        if step % 30 == 29:
            driver.press("Ctrl+S")
            assert read_campaign(driver.window.files.path).journal == driver.controller.journal
    while driver.controller.campaign.undo_label:
        driver.controller.undo()
    assert driver.controller.journal == journal
