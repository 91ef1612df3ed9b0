"""Rolls and tray sizes that the tray's tests share."""

from PySide6.QtCore import QSize

from pine_desktop.rules.dice.display import Display, Group

CONTEST = Display((Group((8, 8), (3, 5), "Mabel", kept=1), Group((10,), (7,), "Guide", guide=True)), "5 < 7")
LARGEST_POOL = Display(
    (
        Group((12,) * 12, (3, 1, 4, 12, 5, 9, 2, 6, 8, 7, 11, 10), "Mabel", kept=3, plus=2),
        Group((4,), (2,), "Guide", guide=True),
    ),
    "14 > 2",
)
D66 = Display((Group((6, 6), (2, 5), "Names", plus=-1),), "A long caption that has to wrap and shrink " * 4)
PERCENTILES = Display((Group((100,) * 12, (100, 1, 10, 55, 69, 96, 7, 80, 33, 42, 18, 99)),), "610")
THREE_GROUPS = Display(
    (
        Group((4, 6, 8, 10, 20), (1, 6, 6, 10, 19), "A label far too long for its share of the felt " * 3),
        Group((7, 200), (6, 137), "<b>Tokens</b> & more", kept=0, plus=100),
        Group((12, 100), (9, 47), "Guide", kept=1, guide=True),
    ),
    "Yes, but",
)
ROLLS = {
    "contest": CONTEST,
    "largest pool": LARGEST_POOL,
    "d66": D66,
    "percentiles": PERCENTILES,
    "three groups": THREE_GROUPS,
}
SIZES = [QSize(200, 96), QSize(300, 120), QSize(760, 150), QSize(900, 420), QSize(1600, 700), QSize(320, 500)]
