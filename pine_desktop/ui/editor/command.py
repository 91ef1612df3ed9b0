"""A line of the / menu, and how what is typed picks some out."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from pine_desktop.text import folded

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
    for name in (command.title.rstrip("…"), command.keyword, *command.aliases):
        count = len(name.split())
        *head, rest = query.split(maxsplit=count)
        if len(head) == count and folded(name).startswith(folded(" ".join(head))):
            return rest
    return ""


def _ranked(command: Command, query: str) -> tuple[int, Match] | None:
    plain, title, keyword = folded(query), folded(command.title), folded(command.keyword)
    if plain in (keyword, title, *command.aliases):
        return 0, Match(command)
    if any(name.startswith(plain) for name in (keyword, title, *command.aliases)):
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
