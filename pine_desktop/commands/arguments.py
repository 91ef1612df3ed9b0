"""Reads the command line, and runs what it asks for."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from pine_desktop import PROGRAM, __version__
from pine_desktop.commands import launch, odds
from pine_desktop.rules.contest import LADDER, MOST_ADVANTAGES, MOST_DISADVANTAGES, Contest, Difficulty

COMMANDS = ("export", "odds", "tables")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{PROGRAM}: {' '.join(message.splitlines())}\n")


def _app_parser() -> _Parser:
    parser = _Parser(
        prog=PROGRAM,
        description="A character sheet, dice tray and solo journal for the Pine role-playing game.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="commands, each with its own --help:\n"
        "  export FILE OUT   write a campaign's sheets or journal as PDF, Markdown or HTML\n"
        "  odds ...          print the exact chance of each result of a roll\n"
        "  tables FILE       print the random tables found in a file, as JSON",
    )
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a campaign or game to open")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def _command_parser() -> _Parser:
    parser = _Parser(prog=PROGRAM)
    commands = parser.add_subparsers(dest="command")

    export = commands.add_parser("export", description="Write a campaign's pages or journal.")
    export.add_argument("file", metavar="FILE", type=Path, help="the campaign")
    export.add_argument("out", metavar="OUT", type=Path, help="ends in .pdf, .md or .html")
    export.add_argument("--what", type=str.lower, choices=("sheets", "blank", "reference", "journal"))
    export.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="default: by locale")
    export.add_argument("--session", type=int, metavar="N", help="only this session of the journal")

    odds = commands.add_parser("odds", description="Print each tier's exact chance, best first.")
    odds.add_argument("--ability", type=die, choices=LADDER[1:4], required=True, help="the ability's die")
    odds.add_argument("--difficulty", type=str.lower, choices=[d.value for d in Difficulty], required=True)
    odds.add_argument("--advantages", type=int, choices=range(MOST_ADVANTAGES + 1), default=0, metavar="N")
    odds.add_argument("--gear", action="store_true", help="signature equipment helps")
    odds.add_argument("--boon", action="store_true")
    odds.add_argument(
        "--disadvantages", type=int, choices=range(MOST_DISADVANTAGES + 1), default=0, metavar="N"
    )
    odds.add_argument("--damage", type=int, choices=range(3), default=0, help="at 3 a character cannot roll")

    tables = commands.add_parser("tables", description="Print the random tables in a file, as JSON.")
    tables.add_argument("file", metavar="FILE", type=Path)
    return parser


def die(text: str) -> int:
    """Public because argparse names it in "invalid die value"."""
    return int(text.lower().removeprefix("d"))


def _run_command(options: argparse.Namespace) -> None:
    if options.command == "odds":
        circumstances = ("advantages", "gear", "boon", "disadvantages", "damage")
        given = {name: getattr(options, name) for name in circumstances}
        odds.run(Contest.of(options.ability, Difficulty(options.difficulty), **given))
    elif options.command == "tables":
        from pine_desktop.commands import tables

        tables.run(options.file)
    else:
        from pine_desktop.commands import export

        export.run(options.file, options.out, options.what, options.paper, options.session)


def run(arguments: Sequence[str]) -> int:
    if arguments and arguments[0] in COMMANDS:
        _run_command(_command_parser().parse_args(arguments))
        return 0
    return launch.run(_app_parser().parse_args(arguments).file)
