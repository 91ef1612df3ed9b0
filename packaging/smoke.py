"""Tries the command line of an installed or frozen Pine Desktop: `smoke.py [--frozen] COMMAND...`."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pypdf

from pine_desktop import __version__

EXAMPLE = Path(__file__).resolve().parents[1] / "pine_desktop" / "resources" / "example.pinecampaign"
CAMPAIGN = "Café société.pinecampaign"


def _expect(text: str, found: str) -> None:
    if text not in " ".join(found.split()):
        sys.exit(f"FAILED: expected {text!r} in {found!r}")


def _write_spreadsheet(path: Path, rows: list[tuple[str, str]]) -> None:
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'.format
    cells = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
    link = '<Relationships><Relationship Id="r" Type="{}" Target="{}"/></Relationships>'.format
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    sheet = '<sheet name="Shoes" r:id="r"/>'
    parts = {
        "_rels/.rels": link(f"{kinds}/officeDocument", "xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": link(f"{kinds}/worksheet", "worksheets/sheet1.xml"),
        "xl/workbook.xml": f'<workbook xmlns:r="{kinds}"><sheets>{sheet}</sheets></workbook>',
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{cells}</sheetData></worksheet>",
    }
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)


def smoke(command: list[str], folder: Path, *, frozen: bool) -> None:
    def run(*arguments: str, status: int = 0) -> str:
        done = subprocess.run(
            [*command, *arguments],
            cwd=folder,
            env=os.environ | {"XDG_DATA_HOME": str(folder)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=180,
            check=False,
        )
        if done.returncode != status or "Traceback" in done.stderr:
            sys.exit(f"FAILED: {arguments} ended with {done.returncode}\n{done.stdout}{done.stderr}")
        return done.stderr if status else done.stdout

    shutil.copy(EXAMPLE, folder / CAMPAIGN)
    (folder / "table.html").write_bytes("<h1>Hats</h1><ol><li>Fez<li>Boater<li>Beret<li>Шапка</ol>".encode())
    _expect(f"pine-desktop {__version__}", run("--version"))
    _expect("success 9/20 45.0%", run("odds", "--ability", "8", "--difficulty", "hard"))
    _expect("Boater", run("tables", "table.html"))
    _write_spreadsheet(folder / "table.xlsx", [("d4", "Shoe"), ("1-2", "Clog"), ("3-4", "Espadrille")])
    _expect("Espadrille", run("tables", "table.xlsx"))
    _expect("missing.pinecampaign", run("export", "missing.pinecampaign", "out.pdf", status=1))
    for what, text in (
        ("sheets", "Mabel Quill"),
        ("blank", "Charm"),
        ("story", "Mabel"),
        ("game", "Gullwick"),
    ):
        run("export", CAMPAIGN, f"{what}.pdf", "--what", what)
        _expect(text, " ".join(page.extract_text() for page in pypdf.PdfReader(folder / f"{what}.pdf").pages))
    for suffix in ("epub", "docx"):
        run("export", CAMPAIGN, f"story.{suffix}")
        with ZipFile(folder / f"story.{suffix}") as book:
            _expect("Mabel", " ".join(book.read(name).decode(errors="replace") for name in book.namelist()))
    if frozen:
        print(run("--self-test").strip())
    print("The command line works, and its PDFs have text.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        smoke(
            [word for word in sys.argv[1:] if word != "--frozen"],
            Path(scratch),
            frozen="--frozen" in sys.argv,
        )
