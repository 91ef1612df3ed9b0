"""A small game with chapters, pages and a character, and a canary in each secret place."""

from pine_desktop.rules.entries import PictureEntry, ProseEntry
from pine_desktop.rules.game.game import Nemesis, empty_game
from pine_desktop.rules.game.pages import Chapter, GamePicture, ReadyMade, StartingPage
from pine_desktop.rules.tables.table import listed_table

CANARY = "zanzibar"
# One white pixel. Each copy has other bytes after it, which readers ignore.
_PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJgg"
MAP, SECRET_MAP = (GamePicture(key=sign * 32, data=f"{_PNG}{sign * 7}") for sign in "ab")


def blocks(*given):
    """Texts and entries. A text that starts with ! is secret."""
    entries = (
        ProseEntry(text=each.removeprefix("!"), is_secret=each.startswith("!"))
        if isinstance(each, str)
        else each
        for each in given
    )
    return tuple(entry.replace(id=number) for number, entry in enumerate(entries, 1))


def shown(picture, caption, **fields):
    return PictureEntry(picture=picture.key, width=600, height=400, caption=caption, **fields)


def moon_nuns(**changes):
    pages = (
        Chapter(
            key="abbey",
            title="The abbey",
            blocks=blocks(
                "It is round.",
                f"!It is hollow, {CANARY}.",
                shown(MAP, "From above"),
                shown(SECRET_MAP, f"From below, {CANARY}", is_secret=True),
                "{Bells}",
            ),
        ),
        Chapter(key="truth", title=f"Truth {CANARY}", is_secret=True, blocks=blocks(CANARY, "{Relics}")),
        StartingPage(key="prior", kind="person", title="The Prioress", blocks=blocks("Stern.", f"!{CANARY}")),
        StartingPage(
            key="crypt", kind="place", title=f"Crypt {CANARY}", is_secret=True, blocks=blocks(CANARY)
        ),
        ReadyMade(key="luna", title="Sister Luna", dice=(10, 6, 8), blocks=blocks("Floats.", f"!{CANARY}")),
    )
    game = empty_game().replace(
        title="Moon Nuns",
        identity="0123456789ab",
        nemeses=(Nemesis(id=1, name="The Bishop"), Nemesis(id=2, name="The Comet")),
        tables=(listed_table("Bells", ["Ding", "Dong"]), listed_table("Relics", [CANARY, "A toe"])),
        pages=pages,
        pictures=(MAP, SECRET_MAP),
    )
    return game.replace(**changes)


def with_page(game, key, **changes):
    return game.replace(pages=[each.replace(**changes) if each.key == key else each for each in game.pages])
