"""The folder that a vault is written to. Only files that are as we left them are ever touched."""

import os
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from pine_desktop.importing.notes.folders import EXPORT_RECORD, files_under, name_key
from pine_desktop.rules.refusal import Refusal
from pine_desktop.rules.values import Value
from pine_desktop.storage.atomic import write_atomically
from pine_desktop.text import isolated
from pine_desktop.translation import _

OUR_OPENING = "---\npine: "  # of every Markdown file that we write

_FileName = Annotated[str, Field(pattern=r"^[^./\\:\x00]+/[^./\\:\x00][^/\\:\x00]*$")]


class _Record(Value):
    campaign: str
    has_secrets: bool = False
    files: dict[_FileName, tuple[str, ...]] = Field(default_factory=dict)  # with what each may hash to


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def _is_our_kind(path: Path) -> bool:
    if path.suffix != ".md" or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(20).replace(b"\r", b"").startswith(OUR_OPENING.encode())


class VaultFolder:
    """Its methods raise Refusal or OSError."""

    def __init__(self, path: Path, campaign: str) -> None:
        self._path = path
        if os.path.lexists(path) and not path.is_dir():
            raise Refusal(
                _("{name} is a file. The notebook is written to a folder.", name=isolated(path.name))
            )
        if not path.parent.is_dir():
            raise Refusal(
                _("{path} could not be written: there is no folder {folder}.", path=path, folder=path.parent)
            )
        self._record = self._read_record() or _Record(campaign=campaign)
        if self._record.campaign != campaign:
            raise Refusal(
                _(
                    "That folder has the notebook of “{name}”. Choose another folder.",
                    name=isolated(self._record.campaign),
                )
            )
        ours = set(map(name_key, self._record.files))
        files = files_under(path) if path.is_dir() else ()
        self._others = [each for each in files if name_key(each.relative_to(path).as_posix()) not in ours]

    def _read_record(self) -> _Record | None:
        try:
            return _Record.model_validate_json((self._path / EXPORT_RECORD).read_bytes())
        except FileNotFoundError:
            return None
        except ValidationError:
            raise Refusal(
                _(
                    "{name}, the list of what was exported there, is damaged. Choose another folder.",
                    name=EXPORT_RECORD,
                )
            ) from None

    @property
    def taken_names(self) -> set[str]:
        """Those of other people's files. A link goes by name alone, so none is free in any folder."""
        return {name_key(each.stem) for each in self._others}

    def _present_digest(self, name: str) -> str | None:
        """None if nothing is there, and empty for something that is no ordinary file."""
        path = self._path / name
        if path.is_symlink() or path.parent.is_symlink():
            return ""
        return _digest(path.read_bytes()) if path.is_file() else "" if path.exists() else None

    def _refuse_to_leave_secrets(self, edited: list[str], wanted: Mapping[str, str]) -> None:
        """An edited file is safe to leave only if what we wrote in it is what we would write now."""
        doubtful = [name for name in edited if wanted.get(name) not in self._record.files.get(name, ())]
        moved = (*self._others, *(self._path / ".trash").glob("**/*.md"))
        doubtful += [each.relative_to(self._path).as_posix() for each in moved if _is_our_kind(each)]
        if doubtful:
            raise Refusal(
                _(
                    "{name} has been edited or moved since it was exported, and may hold secrets. Take it "
                    "out of that folder, or choose another folder. Nothing was written.",
                    name=isolated(doubtful[0]),
                )
            )

    def write(self, files: Mapping[str, bytes], *, has_secrets: bool, hides_secrets: bool) -> list[str]:
        """Also deletes what an earlier export wrote and this one does not. Returns the edited files."""
        record, wanted = self._record, {name: _digest(data) for name, data in files.items()}
        present = {name: self._present_digest(name) for name in (*record.files, *files)}
        edited = [
            name
            for name, digest in present.items()
            if digest is not None and digest not in (wanted.get(name), *record.files.get(name, ()))
        ]
        if not has_secrets and (hides_secrets or record.has_secrets):
            self._refuse_to_leave_secrets(edited, wanted)
        kept = {name: record.files.get(name, ()) for name in edited}
        new = {name: (digest,) for name, digest in wanted.items()} | kept
        self._path.mkdir(exist_ok=True)
        # Old and new are both on record meanwhile, so that an export that is cut short can be repeated.
        both = {name: (*record.files.get(name, ()), *new.get(name, ())) for name in present}
        self._write_record(record.replace(has_secrets=has_secrets or record.has_secrets, files=both))
        changed = [name for name in present if name not in kept and present[name] != wanted.get(name)]
        for name in changed:
            (self._path / name).unlink(missing_ok=True)
        for name in changed:
            if name in files:
                _create(self._path / name, files[name])
        for folder in {(self._path / name).parent for name in changed}:
            if not any(folder.iterdir()):
                folder.rmdir()
        self._write_record(record.replace(has_secrets=has_secrets, files=new))
        return edited

    def _write_record(self, record: _Record) -> None:
        write_atomically(self._path / EXPORT_RECORD, [record.model_dump_json(indent=1).encode()])


def _create(path: Path, data: bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError:
        path.unlink()  # or half a file would later look like an edited one
        raise
