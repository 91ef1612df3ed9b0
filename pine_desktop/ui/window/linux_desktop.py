"""What Qt's wheels must be told in order to fit a Linux desktop, whose own Qt plugins they cannot load."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

# The desktop's own file dialogs. Where no portal is running, Qt shows its own.
PORTAL_THEME = ("-platformtheme", "xdgdesktopportal")
_FCITX = re.compile(r"fcitx5?")


def input_method_variables(environment: Mapping[str, str]) -> dict[str, str]:
    """Qt has no plugin for Fcitx, but Fcitx 5 also answers as IBus's portal."""
    wanted = environment.get("QT_IM_MODULES") or environment.get("QT_IM_MODULE")
    if not wanted and _FCITX.search(environment.get("XMODIFIERS", "")):
        wanted = "wayland;fcitx"
    if not (wanted and _FCITX.search(wanted)):
        return {}
    return {"QT_IM_MODULES": _FCITX.sub("ibus", wanted), "IBUS_USE_PORTAL": "1"}


@contextmanager
def input_method_chosen() -> Iterator[None]:
    """For while Qt starts. Programs that the app opens later get the desktop's own settings."""
    variables = input_method_variables(os.environ)
    before = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    yield
    for name in variables:
        del os.environ[name]
    os.environ.update(before)
