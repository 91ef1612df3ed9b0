"""A line of the / menu, and how what is typed picks some out."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from pine_desktop.text import folded
from pine_desktop.translation import in_english

_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Command:
    """One that `takes` something is run with whatever follows its keyword, and answers whether it worked."""

    title: str
    run: Callable[..., object]
    hint: str = ""
    keyword: str = ""
    takes: str = ""
    aliases: tuple[str, ...] = ()  # other keywords that find it

    @property
    def names(self) -> list[str]:
        """All that finds it, in the window's language and in English."""
        own = (self.title, self.keyword, *self.aliases)
        return [*own, *(english for name in own for english in in_english(name))]


@dataclass(frozen=True)
class Match:
    command: Command
    argument: str = ""

    @property
    def detail(self) -> str:
        command = self.command
        if self.argument or not command.takes:
            return self.argument or command.hint
        return f"/{command.keyword} ({command.takes})"

    @property
    def completion(self) -> str:
        command = self.command
        return f"/{command.keyword} {self.argument}" if command.takes else f"/{command.title}"

    def run(self) -> bool:
        """False if what was typed was refused, and should stay on the page."""
        if self.command.takes:
            return bool(self.command.run(self.argument))
        return self.command.run() is not False


def _argument(command: Command, query: str) -> str:
    """What follows the command's title, its keyword or the start of its keyword."""
    for name in (name.rstrip("…") for name in command.names):
        count = len(name.split())
        *head, rest = query.split(maxsplit=count)
        if len(head) == count and folded(name).startswith(folded(" ".join(head))):
            return rest
    return ""


def _ranked(command: Command, query: str) -> tuple[int, Match] | None:
    plain, title, keyword = folded(query), folded(command.title), folded(command.keyword)
    names = list(map(folded, command.names))
    if plain in names:
        return 0, Match(command)
    if any(name.startswith(plain) for name in names):
        return 1, Match(command)
    if command.takes and (argument := _argument(command, query)):
        return 2, Match(command, argument)
    words = _WORD.findall(f"{keyword} {title}")
    typed = _WORD.findall(plain)
    if typed and all(any(word.startswith(part) for word in words) for part in typed):
        return 3, Match(command)
    return (4, Match(command)) if plain in title else None


def matching(commands: Iterable[Command], query: str) -> list[Match]:
    """The best first, and otherwise in the order given."""
    if not (query := query.strip()):
        return [Match(command) for command in commands]
    ranked = filter(None, (_ranked(command, query) for command in commands))
    return [match for _, match in sorted(ranked, key=lambda pair: pair[0])]
