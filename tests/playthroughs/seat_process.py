"""The app in a process of its own, worked by lines of JSON: `python -m … FOLDER SEAT`."""

import json
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from pine_desktop.drawing.fonts import load_fonts
from pine_desktop.moves import seat
from pine_desktop.rules.seat import Seat
from tests.campaigns import club
from tests.driving import Driver


def main(folder, where):
    application = QApplication([])
    load_fonts()
    playing = club()
    playing.do(seat.change_seat, Seat(where))
    app = Driver(Path(folder)).start_with(playing.document)
    app.tab("Dice")
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        getattr(app, name)(*arguments)
        print(json.dumps(application.clipboard().text()), flush=True)
    app.quit()


if __name__ == "__main__":
    main(*sys.argv[1:])
