"""The journey's rewards and signs, each drawn about the origin."""

from items import BOLD, DARK_GOLD, GOLD, PALE_GOLD, SAND, SAND_INK
from svg import INK, WHITE, centred, disc, faded, glint, limb, line, patch, shape, spot

# Outline, markings, fill and the colour of the markings.
SHELLS = [
    ("M-8 18L-27-1Q-31-11-21-14Q-20-24-9-22Q0-31 9-22Q20-24 21-14Q31-11 27-1L8 18L14 26H-14Z",
     "M-3 14L-8-17M3 14L8-17M-7 13L-19-10M7 13L19-10M-7 19H7", "#ffb08a", "#d9603a"),
    ("M27 6C27 20 14 27 0 27C-16 27-27 14-27-1C-27-16-16-26-3-26C8-26 16-19 17-9Q28-8 27 6Z",
     "M-3-2a3 3 0 0 1 6 0a7.5 7.5 0 0 1-15 0a13 13 0 0 1 26-1Q17 14 4 22", "#8fe3f0", "#1f7f9c"),
    ("M24-28Q26-18 20-15Q24-6 14-1Q19 10 7 16Q-4 30-26 26Q-28 6-16-5Q-11-17-1-13Q4-23 12-19"
     "Q14-27 24-28Z",
     "M12-18L19-15M0-12Q5-3 13-1M-14-4Q-8 11 6 15M-20 20Q-19 10-12 12Q-10 20-20 20",
     "#ffd95a", "#b8760f"),
]


def shells() -> list[str]:
    earned = [shape(outline, fill, width=BOLD) + line(marks, colour, 2.8) + glint(-18, -18, 9)
              for outline, marks, fill, colour in SHELLS]
    empty = [faded(shape(outline, INK, INK, 5.5), 0.35) + line(outline, "#b8ccd2", 2.6)
             for outline, *_ in SHELLS]
    return earned + empty


def lock() -> str:
    return (limb("M-12 0V-12A12 12 0 0 1 12-12V0", "#c9d4dc", 6)
            + shape("M-17-4H17Q22-4 22 1V22Q22 27 17 27H-17Q-22 27-22 22V1Q-22-4-17-4Z", "#e0a23a",
                    width=BOLD)
            + line("M-16 3V14", PALE_GOLD, 3) + spot(0, 8, 5, INK) + line("M0 9V19", INK, 4.5))


def dig() -> str:
    return (shape("M-29 22C-22 20-22 8-14 8Q0 20 14 8C22 8 22 20 29 22Q0 34-29 22Z", SAND, SAND_INK,
                  BOLD)
            + shape("M-6-27H6V-9H15L0 9L-15-9H-6Z", WHITE, width=BOLD)
            + "".join(disc(side * x, y, radius, SAND, SAND_INK, 1.6) for side in (-1, 1)
                      for x, y, radius in [(22, -2, 3.6), (26, -13, 2.6)]))


def flag() -> str:
    return (shape("M-28 28Q-14 12 0 28Z", SAND, SAND_INK)
            + shape("M-14-24C0-30 8-17 27-22L19-10L27 2C8 7 0-6-14 0Z", "#f0503c", width=BOLD)
            + spot(2, -11, 5, WHITE) + limb("M-14-25V22", "#f3dcae", 3.6) + disc(-14, -26, 4, GOLD))


def trophy() -> str:
    return (limb("M-16-18H-26Q-27-1-11 0M16-18H26Q27-1 11 0", DARK_GOLD, 3.6)
            + shape("M-4 5H4L7 20H-7Z", DARK_GOLD, width=BOLD)
            + shape("M-15 19H15L17 28H-17Z", "#8a5a30", width=BOLD)
            + shape("M-18-25H18C19-3 11 9 0 9C-11 9-19-3-18-25Z", GOLD, width=BOLD)
            + patch("M11-23H16C16-5 10 6 1 7Q12-4 11-23Z", "#e8a521")
            + disc(0, -10, 6.5, WHITE, DARK_GOLD) + glint(-15, -22, 8))


def sprites() -> dict[str, list[str]]:
    return centred({draw.__name__: [draw()] for draw in (lock, dig, flag, trophy)}
                   | {"shell": shells()})
