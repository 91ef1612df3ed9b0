"""The licences of the app and of everything it is built on."""

import re
from dataclasses import dataclass
from importlib.metadata import Distribution, distribution, distributions

from PySide6.QtCore import qVersion

from pine_desktop import APP_NAME
from pine_desktop.drawing.languages import language_name
from pine_desktop.spelling.dictionary_files import tag_in_name
from pine_desktop.storage.builtin import resource
from pine_desktop.translation import _

# The one file in some of Qt's wheels is about the commercial licence, which is not the one we use.
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/(?!LicenseRef-Qt).*|LICEN[CS]E[^/]*)$")


@dataclass(frozen=True)
class Licence:
    name: str
    text: str


def _needed_by(package: Distribution) -> dict[str, Distribution]:
    """The installed packages that this one needs at run time, directly or not."""
    needed: dict[str, Distribution] = {}
    for requirement in package.requires or ():
        if "extra ==" not in requirement:
            for found in distributions(name=re.split(r"[^\w.-]", requirement)[0]):
                needed |= {found.name: found} | _needed_by(found)
    return needed


def _texts(package: Distribution) -> str:
    files = (file for file in package.files or () if _LICENCE_FILE.search(file.as_posix()))
    return "\n\n".join(file.read_binary().decode(errors="replace") for file in files)


def _kept(name: str) -> str:
    """A licence from the app's resources, for a part that comes with no licence file."""
    return resource("licences", f"{name}.txt").read_text(encoding="utf-8")


def _dictionary_licences() -> list[Licence]:
    """Only the installers carry these."""
    return [
        Licence(
            _("Dictionary: {language}", language=language_name(tag_in_name(path.stem))),
            path.read_text(encoding="utf-8"),
        )
        for path in sorted(resource("dictionaries").glob("*.txt"))
    ]


def licences() -> list[Licence]:
    needed = _needed_by(distribution("pine-desktop"))
    packages = (Licence(name, _texts(needed[name])) for name in sorted(needed, key=str.lower))
    return [
        Licence(APP_NAME, _kept("pine-desktop")),
        Licence(_("Qt and PySide {version}", version=qVersion()), _kept("qt")),
        Licence("Python", _kept("python")),
        *(licence for licence in packages if licence.text),
        *_dictionary_licences(),
        Licence("ICU", _kept("icu")),
        Licence(_("Other libraries"), _kept("embedded")),
    ]
