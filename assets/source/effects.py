"""Light and water in motion, each drawn about the origin."""

from items import FOAM, PALE_GOLD
from svg import WHITE, centred, disc, faded, glint, patch, placed, polar, spot


def sparkle(frame: int) -> str:
    motes = "".join(glint(*polar(12 + 6 * frame, 45 + 90 * i), (2, 5, 7, 4)[frame])
                    for i in range(4))
    size = (13, 29, 20, 8)[frame]
    return faded(spot(0, 0, size / 2, PALE_GOLD), 0.5) + glint(0, 0, size) + motes


def splash(frame: int) -> str:
    drop = patch("M-7 0Q4-7 5 0Q4 7-7 0Z", WHITE)
    drops = "".join(placed(drop, *polar(12 + 5.5 * frame - 3 * (i % 2), 45 * i + 10), 45 * i + 10,
                           (0.8, 1.1, 0.9, 0.55)[frame]) for i in range(8))
    return faded(disc(0, 0, 5 + 4.5 * frame, "none", FOAM, 5 - frame) + drops,
                 (1, 1, 0.85, 0.55)[frame])


def ripple() -> str:
    return disc(0, 0, 29, "none", WHITE, 2.8) + faded(disc(0, 0, 21, "none", WHITE, 1.8), 0.5)


def foam(frame: int) -> str:
    froth = "".join(spot(8 * i - 24, (i * 5 + frame * 3) % 7 - 3,
                         7.5 - abs(i - 3) * 0.9 - (i + frame) % 3 * 0.7, WHITE) for i in range(7))
    bubbles = "".join(disc(13 * i - 21 + frame, (11 + (i + frame) % 3 * 2) * (-1) ** (i + frame),
                           2 + i % 2, "none", FOAM, 1.5) for i in range(4))
    return froth + bubbles


def sprites() -> dict[str, list[str]]:
    return centred({
        "sparkle": [sparkle(frame) for frame in range(4)],
        "splash": [splash(frame) for frame in range(4)],
        "ripple": [ripple()],
        "foam": [foam(frame) for frame in range(3)],
    })
