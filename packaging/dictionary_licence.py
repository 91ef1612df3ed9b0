"""Prints a dictionary's notices and licences: `dictionary_licence.py NAME DEBIAN_DOC_FOLDER`.

Debian's copyright file may cover all of LibreOffice's dictionaries, and only names the common licences.
"""

import gzip
import re
import sys
from pathlib import Path

# Where the makers offer several, the one that the app takes the dictionary under.
_COMMON_LICENCES = {"en_GB": "LGPL-3", "es_ES": "MPL-1.1", "fr_FR": "MPL-2.0"}


def licence(name: str, folder: Path) -> str:
    notices = (folder / "copyright").read_text(encoding="utf-8").split("\n\n")
    own = re.compile(rf"^Files: dictionaries/{name[:2]}/\*$", re.MULTILINE)
    if any(map(own.search, notices)):
        notices = [notices[0], *filter(own.search, notices)]
    notices += [gzip.decompress(path.read_bytes()).decode() for path in folder.glob(f"README_{name}*.gz")]
    if common := _COMMON_LICENCES.get(name):
        notices.append(Path("/usr/share/common-licenses", common).read_text(encoding="utf-8"))
    return "\n\n".join(notices)


if __name__ == "__main__":
    sys.stdout.buffer.write(licence(sys.argv[1], Path(sys.argv[2])).encode())
