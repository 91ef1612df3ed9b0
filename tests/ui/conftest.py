import pytest


@pytest.fixture
def solo(app):
    return app.tab("Solo")


@pytest.fixture
def say(app, solo):
    """Types each line into whatever has the keyboard, and presses Enter."""

    def say(*lines):
        for line in lines:
            app.type(line)
            app.press("Return")

    return say
