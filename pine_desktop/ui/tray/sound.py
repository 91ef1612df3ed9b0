"""The clicks of dice."""

from PySide6.QtCore import QObject


class DiceSound(QObject):
    def close(self) -> None:
        """Stop playing and let go of the sound device."""
