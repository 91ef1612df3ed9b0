"""pine-desktop export: a campaign’s story, sheets or game, in the format that the file's name asks for."""

import sys
from pathlib import Path
from typing import NamedTuple

from pine_desktop.exporting.edition import Edition, Selection
from pine_desktop.exporting.stories import find_story
from pine_desktop.exporting.text_export import Format, write_text
from pine_desktop.exporting.vault import vault_steps
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.state import State
from pine_desktop.storage.document import Document
from pine_desktop.storage.format.campaign_file import read_campaign
from pine_desktop.storage.format.game_file import GAME_SUFFIX, read_game
from pine_desktop.translation import _

_EDITIONS = ("story", "journal", "lonelog")
_NEEDING_QT = (".pdf", ".epub", ".docx")
_WHOLE_SHEETS = {"a5": "a4", "half-letter": "letter"}  # a game's pages are half of its paper


class Options(NamedTuple):
    file: Path
    out: Path
    what: str | None
    paper: str | None
    folded: bool
    story: str | None
    session: int | None
    cast: bool | None
    secrets: bool
    appendix: bool

    @property
    def suffix(self) -> str:
        return self.out.suffix.lower()

    @property
    def is_game_file(self) -> bool:
        return self.file.suffix.lower() == GAME_SUFFIX

    @property
    def journal_options(self) -> list[str]:
        given = {
            "--story": self.story,
            "--session": self.session,
            "--cast": self.cast,
            "--appendix": self.appendix or None,
        }
        return [name for name, value in given.items() if value is not None]


def _default_what(options: Options) -> str:
    if options.is_game_file:
        return "game"
    if options.suffix in (".epub", ".docx"):
        return "story"
    return "sheets" if options.suffix == ".pdf" and not options.journal_options else "journal"


def _check_options(options: Options, what: str) -> None:
    suffix = options.suffix
    if suffix not in (*_NEEDING_QT, ".md", ".html"):
        raise Refusal(
            _(
                "The export’s name must end in .pdf, .epub, .docx, .md or .html, and “{name}” does not.",
                name=options.out.name,
            )
        )
    if options.file.suffix.lower() == ".pdf":
        raise Refusal(
            _(
                "{name} is a PDF. Export from a campaign or a {suffix} file.",
                name=options.file.name,
                suffix=GAME_SUFFIX,
            )
        )
    if options.is_game_file and what != "game":
        raise Refusal(
            _("{name} is a game, and --what {what} needs a campaign.", name=options.file.name, what=what)
        )
    if suffix != ".pdf" and what not in _EDITIONS:
        raise Refusal(
            _(
                "Only the story or the journal can be written as {suffix}; --what {what} needs a .pdf.",
                suffix=suffix,
                what=what,
            )
        )
    if what == "lonelog" and suffix != ".md":
        raise Refusal(_("Lonelog is Markdown, so --what lonelog needs a .md."))
    if suffix not in (".pdf", ".docx") and options.paper:
        raise Refusal(_("--paper is for a .pdf or a .docx; a {suffix} file has no pages.", suffix=suffix))
    if options.journal_options and what not in _EDITIONS:
        raise Refusal(
            _(
                "{flag} is for the journal, and does not go with --what {what}.",
                flag=options.journal_options[0],
                what=what,
            )
        )
    if options.story is not None and options.session is not None:
        raise Refusal(_("Give --story or --session, but not both."))
    if what != "game" and (options.folded or options.paper in _WHOLE_SHEETS):
        flag = "--folded" if options.folded else f"--paper {options.paper}"
        raise Refusal(_("{flag} is for --what game.", flag=flag))


def _check_place(out: Path) -> None:
    if out.is_dir():
        raise Refusal(_("{path} is a folder. Give the export a file’s name.", path=out))
    if not out.parent.is_dir():
        raise Refusal(
            _("{path} could not be written: there is no folder {folder}.", path=out, folder=out.parent)
        )


def _edition(options: Options, what: str) -> Edition:
    document = read_campaign(options.file)
    story = None if options.story is None else find_story(document.journal, options.story).number
    is_booklet = what == "journal" and options.suffix == ".pdf"
    with_cast = is_booklet if options.cast is None else options.cast
    return Edition(
        document,
        Selection(story, options.session, what != "story", with_cast, options.secrets, options.appendix),
    )


def _write_with_qt(options: Options, what: str) -> None:
    from pine_desktop.commands import export_pdf  # it loads Qt, which the text formats do not need

    file, out, paper = options.file, options.out, _WHOLE_SHEETS.get(options.paper or "", options.paper)
    if what in _EDITIONS:
        export_pdf.write_edition(out, _edition(options, what), Format(options.suffix[1:]), paper)
    else:
        document = (
            Document(State(title="", game=read_game(file))) if options.is_game_file else read_campaign(file)
        )
        export_pdf.write_pages(
            out, document, what, paper, folded=options.folded, with_secrets=options.secrets
        )


def _write_notebook(options: Options) -> None:
    others = [*options.journal_options, *["--paper"] * bool(options.paper), *["--folded"] * options.folded]
    if others:
        raise Refusal(_("{flag} does not go with --what notebook, which writes everything.", flag=others[0]))
    if options.is_game_file:
        raise Refusal(_("{name} is a game, and --what notebook needs a campaign.", name=options.file.name))
    if options.suffix in (*_NEEDING_QT, ".md", ".html") and not options.out.is_dir():
        raise Refusal(
            _("--what notebook writes a folder, and “{name}” is a file’s name.", name=options.out.name)
        )
    edited: list[str] = []
    for _unused in vault_steps(
        options.out, read_campaign(options.file), edited, with_secrets=options.secrets
    ):
        pass
    for name in edited:
        print(
            _("{name} has been edited since the last export, and was left alone.", name=name), file=sys.stderr
        )


def run(options: Options) -> None:
    file, out, what = options.file, options.out, options.what or _default_what(options)
    if out.exists() and out.samefile(file):
        if options.is_game_file:
            raise Refusal(_("{path} is the game itself. Give the export another name.", path=out))
        raise Refusal(_("{path} is the campaign itself. Give the export another name.", path=out))
    if what == "notebook":
        _write_notebook(options)
        return
    _check_options(options, what)
    _check_place(out)
    if options.suffix in _NEEDING_QT:
        _write_with_qt(options, what)
    else:
        text_format = Format.LONELOG if what == "lonelog" else Format(options.suffix.removeprefix("."))
        write_text(out, _edition(options, what), text_format)
