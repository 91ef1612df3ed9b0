"""Where the frozen program starts."""

import os
import sys


def _forget_the_bundle() -> None:
    """The file manager and PDF viewer that the app starts must not load the app's Qt in place of theirs."""
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original


if sys.platform == "linux":
    _forget_the_bundle()

if sys.argv[1:] == ["--self-test"]:
    from self_test import main
else:
    from pine_desktop.__main__ import main

sys.exit(main())
