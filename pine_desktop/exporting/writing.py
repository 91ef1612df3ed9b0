"""Writing an export's file, which is touched only once all of it has been made."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from pine_desktop.rules.refusal import Refusal
from pine_desktop.storage.atomic import write_atomically
from pine_desktop.translation import _

XML_START = '<?xml version="1.0" encoding="UTF-8"?>\n'


class Member(NamedTuple):
    """A file in a ZIP. Text is compressed, and bytes are not."""

    name: str
    content: str | bytes


@contextmanager
def refusing_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(_("{path} could not be written: {reason}.", path=path, reason=error.strerror)) from None


def zip_steps(path: Path, members: Iterable[Member | None], progress: Callable[[], float]) -> Iterator[float]:
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for member in members:
            if member:
                archive.writestr(*member, ZIP_DEFLATED if isinstance(member.content, str) else ZIP_STORED)
            yield progress()
    with refusing_failure(path):
        write_atomically(path, [buffer.getvalue()])
