"""Notices changes to a file, through replacement and deletion, without polling."""

import os
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal
from PySide6.QtGui import QGuiApplication


class FileWatcher(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, path: Path) -> None:
        super().__init__(parent)
        self._path = Path(os.path.realpath(path))
        self._seen = self._stat()
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._look)
        self._watcher.directoryChanged.connect(self._look)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.applicationStateChanged.connect(self._look)  # network drives report no changes
        self.renew()

    def renew(self) -> None:
        """Watches the path again: the system stops watching a file once it is replaced or deleted."""
        watched = {*map(Path, self._watcher.files() + self._watcher.directories())}
        for path in {self._path, self._path.parent} - watched:
            if os.access(path, os.R_OK):
                self._watcher.addPath(str(path))

    def _look(self) -> None:
        self.renew()
        seen, self._seen = self._seen, self._stat()
        if seen != self._seen:
            self.changed.emit()

    def _stat(self) -> tuple[int, ...]:
        try:
            facts = self._path.stat()
        except OSError:
            return ()
        return facts.st_ino, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns
