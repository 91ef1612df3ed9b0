import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["PINE_DESKTOP_LANGUAGE"] = "en"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp(qapp):
    from pine_desktop.drawing.fonts import load_fonts

    qapp.setStyle("Fusion")
    load_fonts()
    return qapp


@pytest.fixture
def driver(qapp, qtbot, tmp_path):
    """The app, not yet started, with scripted and instant dice."""
    from PySide6.QtCore import QLocale

    from tests.driving import Driver

    QLocale.setDefault(QLocale.c())  # a new campaign is in English, whatever this computer speaks
    driver = Driver(tmp_path)
    yield driver
    driver.quit()
    QLocale.setDefault(QLocale.system())


@pytest.fixture
def app(driver):
    """The app with the club's campaign open."""
    from tests.campaigns import club

    return driver.start_with(club().document)
