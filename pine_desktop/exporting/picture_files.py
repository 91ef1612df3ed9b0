"""An export's pictures, for formats that keep them as files of their own."""

import re
from pathlib import Path
from urllib.parse import quote

from pine_desktop.exporting.items import Figure
from pine_desktop.storage.atomic import write_atomically

_OURS = re.compile(r"picture-[0-9a-f]{32}\.(jpg|png)")


class PictureFiles:
    def __init__(self, folder: str = "pictures") -> None:
        self.folder = folder
        self.figures: dict[str, Figure] = {}  # by their files' names

    def address(self, figure: Figure) -> str:
        """Where the picture will be, relative to the text."""
        self.figures[figure.file_name] = figure
        return f"{quote(self.folder)}/{figure.file_name}"

    def write_in(self, parent: Path) -> None:
        """An earlier export's other pictures are taken out, since they may be secret."""
        folder = parent / self.folder
        for path in folder.iterdir() if folder.is_dir() else ():
            if _OURS.fullmatch(path.name) and path.name not in self.figures:
                path.unlink()
        for name, figure in self.figures.items():
            folder.mkdir(exist_ok=True)
            write_atomically(folder / name, [figure.data])
