"""The files that come with the app."""

from importlib import import_module
from pathlib import Path


def resource(*parts: str) -> Path:
    # Imported by name because the folder lies beside the package in a checkout.
    return Path(import_module("pine_desktop.resources").__path__[0], *parts)


def example_path() -> Path:
    return resource("example.pinecampaign")


def default_game_path() -> Path:
    return resource("games", "small-town-mystery.pinegame")


def game_paths() -> list[Path]:
    """The built-in games, the default first."""
    return sorted(resource("games").glob("*.pinegame"), key=lambda path: (path != default_game_path(), path))
