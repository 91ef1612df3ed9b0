"""A game's colour, kept legible by WCAG's measure of contrast. Colours are written "#rrggbb"."""

TEXT_CONTRAST = 4.5
WHITE, BLACK = "#ffffff", "#000000"

_STEPS = 50


def _channels(color: str) -> bytes:
    return bytes.fromhex(color[1:])


def _luminance(color: str) -> float:
    shares = (channel / 255 for channel in _channels(color))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def mixed(color: str, other: str, share: float) -> str:
    """`share` is how much of it is `other`."""
    pairs = zip(_channels(color), _channels(other), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()


def ink_on(ground: str) -> str:
    """White or black, whichever reads better."""
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, ground))


def legible_on(color: str, ground: str, least: float = TEXT_CONTRAST) -> str:
    """The colour, darkened or lightened just enough to be legible on that background."""
    ink = ink_on(ground)
    shades = (mixed(color, ink, step / _STEPS) for step in range(_STEPS))
    return next((shade for shade in shades if contrast(shade, ground) >= least), ink)
