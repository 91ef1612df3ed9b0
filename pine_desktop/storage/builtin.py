"""The files that come with the app."""

from pathlib import Path


def resource(*parts: str) -> Path:
    return Path(__file__).parents[1].joinpath("resources", *parts)


def example_path() -> Path:
    return resource("example.pinecampaign")


def default_game_path() -> Path:
    return resource("games", "small-town-mystery.pinegame")


def game_paths() -> list[Path]:
    """The built-in games, the default first."""
    return sorted(resource("games").glob("*.pinegame"), key=lambda path: (path != default_game_path(), path))
