"""Words of their own that the player types into secret places, and that no public output may have.

A canary counts as secret from the moment when it stands only in secret places until the player
deliberately reveals it, whatever becomes of the marks meanwhile. Nothing here asks the public view.
"""

import re
from collections import defaultdict
from itertools import count, cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from PySide6.QtWidgets import QApplication

from pine_desktop.exporting.text_export import Format
from pine_desktop.exporting.vault import vault_steps
from pine_desktop.journal.journal import id_of
from pine_desktop.play.campaign import Campaign
from pine_desktop.rules.seat import Seat
from pine_desktop.rules.story.cast import Subject
from tests.exporting.leaks import EVERY_KIND, found_in, write_every_output

_CANARY = re.compile(r"Zq\d+x")
_REVEALING = re.compile("revealing|showing")  # in a move's label
_GUIDES_CARD = re.compile(r'"kind":"(clock|thread|twist|spark|table|oracle|plot)"')


def _pieces(document, first_new):
    """Each text, with whether it is in a secret place. What a Guide has just made is, marked or not."""
    state = document.state
    first_new = first_new if state.seat is Seat.GUIDE else state.next_id
    for subject in (None, *document.notebook):
        for line in document.text(subject).lines():
            if b"Zq" in line:
                text = line.decode()
                is_new = subject is None and id_of(line) >= first_new and _GUIDES_CARD.search(text)
                yield (
                    text,
                    bool(is_new or '"is_secret":true' in text or (subject and state.is_secret(subject))),
                )
    for each in (*state.clocks, *state.threads, *state.cast):
        yield each.model_dump_json(), each.is_secret or each.id >= first_new
    for each in state.other_names:
        yield str(each.names), state.is_secret(each.subject)
    for each in state.game.nemeses:
        yield each.name, False
        yield each.motive, state.is_secret(Subject("nemesis", each.id))
    yield str(state.plot), bool(state.plot and state.plot.is_secret)
    apart = dict.fromkeys(("clocks", "threads", "cast", "other_names", "plot", "words"), True)
    yield state.model_dump_json(exclude=apart | {"game": {"nemeses", "cover"}}), False


def _places(document, first_new=None):
    places = defaultdict(set)
    for text, is_secret in _pieces(document, document.state.next_id if first_new is None else first_new):
        for canary in _CANARY.findall(text):
            places[canary].add((text, is_secret))
    return places


class Canaries:
    def __init__(self, app):
        self._app = app
        self._numbers = count(1)
        self._kinds = cycle(EVERY_KIND)
        self._secret = {}  # the file that each is secret in
        self._once_public = set()
        self._revealed = set()
        self._exposed_by = {}  # the step that first put each in a public place, for the report
        self._campaign = None
        self.looked_for = set()
        for name in ("take", "undo", "redo"):
            mock.patch.object(Campaign, name, self._watching(getattr(Campaign, name), name == "take")).start()

    def new(self):
        """Typing one into the middle of another can spell a later one by chance, which is then skipped."""
        words = (f"Zq{number}x" for number in self._numbers)
        return next(word for word in words if word not in self._secret)

    def _watching(self, method, is_move):
        def watched(campaign, *arguments, **options):
            before = campaign.document
            step = method(campaign, *arguments, **options)
            if step and self._app.window.workspace and campaign is self._app.controller.campaign:
                self._follow(campaign, before, step.label, is_move)
            return step

        return watched

    def _follow(self, campaign, before, label, is_move):
        after = campaign.document
        places = _places(after, before.state.next_id if is_move else None)
        self._notice_reopening(campaign)
        if _REVEALING.search(label) or (not is_move and "secret" in label):
            old = _places(before)
            self._revealed |= {canary for canary in places if places[canary] != old[canary]}
        if not is_move:  # going back to when it stood in plain sight
            self._revealed |= self._once_public & set(self._secret)
        names = [each.name for each in after.state.cast] + [
            str(each.names) for each in after.state.other_names
        ]
        for canary, found in places.items():
            public = [text for text, is_secret in found if not is_secret]
            if public and canary in self._secret:
                self._exposed_by.setdefault(canary, label if is_move else f"Undo or Redo of {label}")
            if canary not in self._secret:
                if public:
                    self._once_public.add(canary)
                else:
                    self._secret[canary] = self._app.window.files.path
            elif any(canary in name for name in names) and any('"kind":"prose"' in text for text in public):
                self._revealed.add(canary)  # the player has put that name into a public sentence

    def _notice_reopening(self, campaign):
        """A backup may be from before a canary was hidden."""
        if campaign is not self._campaign:
            self._campaign = campaign
            self._revealed |= self._once_public & set(self._secret)

    def _kept(self):
        path = self._app.window.files.path
        return {canary for canary, file in self._secret.items() if file == path} - self._revealed

    def notice_clipboard(self):
        """A line for a chat is an output. Any other copy is the player's own, to paste anywhere."""
        text = QApplication.clipboard().text()
        copied = set(_CANARY.findall(text))
        assert not (text.startswith("🎲") and copied & self._kept()), (
            f"A line for a chat has a secret: {text}"
        )
        self._revealed |= copied

    def check_outputs(self):
        """Markdown and the vault each time, and each of the slower outputs in turn."""
        document = self._app.controller.document
        self._notice_reopening(self._app.controller.campaign)
        if not (kept := self._kept() & set(_places(document))):
            return
        self.looked_for |= kept
        with TemporaryDirectory() as folder:
            out = write_every_output(
                Path(folder, "out"), document, kinds={Format.MARKDOWN, next(self._kinds)}
            )
            for _ in vault_steps(out / "vault", document, [], with_secrets=False):
                pass
            leaked = found_in(out, kept)
        self._revealed |= leaked  # so that each is reported once
        causes = {each: (self._exposed_by.get(each), _places(document)[each]) for each in leaked}
        assert not leaked, f"A public output has secrets: {causes}"
