"""Reads the command line, and runs what it asks for."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from pine_desktop import PROGRAM, __version__
from pine_desktop.commands import launch, odds
from pine_desktop.rules.dice.contest import LADDER, MOST_ADVANTAGES, MOST_DISADVANTAGES, Contest, Difficulty

COMMANDS = ("export", "odds", "tables")

_EXPORTS = {
    "story": "the prose and headings alone (the default for .epub and .docx)",
    "journal": "the story with its dice (the default for .md and .html)",
    "lonelog": "the journal in Lonelog notation, as .md",
    "notebook": "the pages and the journal as an Obsidian vault; OUT is a folder",
    "sheets": "the party's character sheets (the default for .pdf)",
    "blank": "a blank sheet",
    "guide": "the Guide's page",
    "solo": "the page for playing solo",
    "reference": "both of those",
    "game": "the game as a book (the default for a game file)",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{PROGRAM}: {' '.join(message.splitlines())}\n")


def _app_parser() -> _Parser:
    parser = _Parser(
        prog=PROGRAM,
        description="A character sheet, dice tray and solo journal for the Pine role-playing game.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="commands, each with its own --help:\n"
        "  export FILE OUT   write a campaign's story, sheets or game as PDF, EPUB, DOCX, Markdown or HTML\n"
        "  odds ...          print the exact chance of each result of a roll\n"
        "  tables FILE       print the random tables found in a file, as JSON",
    )
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a campaign or game to open")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def _add_export_options(export: argparse.ArgumentParser) -> None:
    papers = ("a4", "letter", "a5", "half-letter")
    export.add_argument("file", metavar="FILE", type=Path, help="the campaign, or a game for --what game")
    export.add_argument(
        "out", metavar="OUT", type=Path, help="ends in .pdf, .epub, .docx, .md or .html, or is a folder"
    )
    export.add_argument("--what", type=str.lower, choices=_EXPORTS, metavar="WHAT", help="see below")
    export.add_argument("--story", metavar="STORY", help="only the story with this number or title")
    export.add_argument("--session", type=int, metavar="N", help="only this session")
    export.add_argument("--cast", action=argparse.BooleanOptionalAction, help="a cast list at the end")
    export.add_argument("--appendix", action="store_true", help="the notebook's pages at the end")
    export.add_argument("--secrets", action="store_true", help="include what the players may not know")
    export.add_argument("--paper", type=str.lower, choices=papers, help="default: by locale")
    export.add_argument("--folded", action="store_true", help="a game's pages in order for folding")


def _command_parser() -> _Parser:
    parser = _Parser(prog=PROGRAM)
    commands = parser.add_subparsers(dest="command")

    _add_export_options(
        commands.add_parser(
            "export",
            description="Write a campaign's story, sheets or game.",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            epilog="WHAT is one of:\n"
            + "\n".join(f"  {what:<11}{about}" for what, about in _EXPORTS.items()),
        )
    )

    roll = commands.add_parser("odds", description="Print each tier's exact chance, best first.")
    roll.add_argument("--ability", type=die, choices=LADDER[1:4], required=True, help="the ability's die")
    roll.add_argument("--difficulty", type=str.lower, choices=[d.value for d in Difficulty], required=True)
    roll.add_argument("--advantages", type=int, choices=range(MOST_ADVANTAGES + 1), default=0, metavar="N")
    roll.add_argument("--gear", action="store_true", help="signature equipment helps")
    roll.add_argument("--boon", action="store_true")
    roll.add_argument(
        "--disadvantages", type=int, choices=range(MOST_DISADVANTAGES + 1), default=0, metavar="N"
    )
    roll.add_argument("--damage", type=int, choices=range(3), default=0, help="at 3 a character cannot roll")

    tables = commands.add_parser("tables", description="Print the random tables in a file, as JSON.")
    tables.add_argument("file", metavar="FILE", type=Path)
    tables.add_argument("--all", action="store_true", help="also what is probably not a random table")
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
        from pine_desktop.commands import tables  # the importer, which the app loads only when it is used

        tables.run(options.file, options.all)
    else:
        from pine_desktop.commands import export  # likewise

        export.run(export.Options(*(getattr(options, name) for name in export.Options._fields)))


def run(arguments: Sequence[str]) -> int:
    if arguments and arguments[0] in COMMANDS:
        _run_command(_command_parser().parse_args(arguments))
        return 0
    return launch.run(_app_parser().parse_args(arguments).file)
