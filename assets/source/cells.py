"""The cells of the living pool and what is found in them, each drawn about the origin."""

import math

from items import FOAM, SAND, SAND_INK
from pose import ribbon
from svg import (INK, WHITE, above_and_below, blob, centred, coordinates, disc, faded, glint, limb,
                 line, oval, patch, placed, polar, polyline, shape, spot, star_points)


def kelp(frame: int) -> str:
    fronds = ""
    for root, rise, fill in [(-19, 8.5, "#5aa83c"), (0, 9.8, "#86c440"), (19, 8, "#5aa83c")]:
        spine = [(root + (1 + 0.6 * i) * math.sin(i * 1.1 - frame * math.tau / 4 + root / 9),
                  29 - rise * i) for i in range(7)]
        fronds += (shape(ribbon(spine, [1.5, 3.5, 7, 5.5, 7, 4.5, 0.3]), fill, "#16401f", 2)
                   + line(polyline(*spine[1:6]), "#c9e874", 1.5)
                   + disc(spine[1][0] + 4, 23, 3, "#d9c04a", "#16401f", 1.6))
    return fronds


def anemone(frame: int) -> str:
    if frame == 0:
        return (disc(0, 0, 11, "#8f4a78", "#4a2244") + spot(0, 0, 2.4, "#4a2244")
                + "".join(spot(*polar(6.5, 60 * i), 1.9, "#d68ab4") for i in range(6)))
    reach = 10 + 5.8 * frame
    tips = [polar(reach - 2.5 * (i % 2), 30 * i + 4 * frame) for i in range(12)]
    arms = "".join(f"M{coordinates(polar(7, 30 * i))}Q"
                   + coordinates(polar(reach * 0.7, 30 * i - 5 * frame), tip)
                   for i, tip in enumerate(tips))
    return (limb(arms, "#ff6fae", 3.2 + 0.5 * frame)
            + line("".join(f"M{coordinates(tip)}h.1" for tip in tips), "#fff0f6", 2.6 + 0.6 * frame)
            + disc(0, 0, 9.5, "#b8327a") + patch(oval(0, 0, 4.4, 1 + frame), "#3d1230"))


def great_pearl() -> str:
    return (faded(spot(0, 0, 31, "#fff0b0"), 0.4) + disc(0, 0, 24, "#f2b8d8", width=3)
            + spot(-2, -2, 19.5, "#fff6ea") + line("M15 6Q12 15 3 17", "#ffd86b", 3.4)
            + spot(-8, -9, 6.5, WHITE) + glint(19, -19, 11))


def oyster(frame: int) -> str:
    rim = "M-27 2Q-31-7-22-10Q-22-19-12-17Q-7-24 0-20Q7-24 12-17Q22-19 22-10Q31-7 27 2Q0 14-27 2Z"
    lid = (shape(rim, "#a9a2bd", width=2.8)
           + line("M0 4V-15M-5 4L-11-12M5 4L11-12M-11 2L-20-6M11 2L20-6", "#6d668a", 2.2))
    dish = shape("M-28 10Q0-2 28 10Q26 27 0 27Q-26 27-28 10Z", "#827b9e", width=2.8)
    if frame == 0:
        return placed(dish, 0, -5) + placed(lid, 0, 4)
    if frame == 1:
        return (placed(dish, 0, -2) + patch(oval(0, 6, 24, 10), "#2c1f3d") + spot(0, 8, 7, WHITE)
                + placed(lid, 0, -5, -7))
    inside = (placed(shape(rim, "#a9a2bd", width=2.8), 0, -7) + dish
              + shape(oval(0, -5, 22, 16), "#6b4f86", width=1.6)
              + shape(oval(0, 12, 22, 8), "#f0a8c0", width=1.6))
    return inside + (placed(great_pearl(), 0, 2, 0, 0.62) if frame == 2
                     else patch(oval(0, 12, 8, 3.4), "#c47a9c"))


def rill(frame: int) -> str:
    """Chevrons 32 apart, so that they run on from one cell into the next."""
    path = "".join(f"M{x - 6}-15L{x + 6} 0L{x - 6} 15" for x in range(8 * frame - 48, 48, 32))
    return faded(line(path, "#0d4a57", 9), 0.45) + line(path, FOAM, 5)


def weir(frame: int) -> str:
    ink, stone, wood, cut = [(INK, "#aaa79c", "#8a5a30", "#e0b878"),
                             ("#146a78", "#4aa5ad", "#2d8088", "#6fbab4")][frame]
    stones = "".join(placed(shape(oval(0, 0, 13, 10), stone, ink), x, y, x * y / 9)
                     for x, y in [(-15, -17), (14, -18), (-16, 18), (15, 17), (0, -12), (0, 13)])
    stakes = limb("M-27-3H27M-27 5H27", wood, 3.4, ink) + "".join(
        shape(f"M{x - 6}-8V10q6 5 12 0V-8Z", wood, ink) + shape(oval(x, -8, 6, 4), cut, ink)
        for x in (-19, 0, 19))
    waves = "".join(f"M-24 {y}q6-6 12 0t12 0t12 0t12 0" for y in (-15, 1, 17))
    return stones + stakes + (line(waves, FOAM, 3) if frame else "")


def sandbar() -> str:
    bank = blob([(-31, 6), (-20, -16), (4, -14), (26, -20), (31, 4), (14, 18), (-16, 21)])
    return (line(bank, FOAM, 6) + shape(bank, SAND, SAND_INK)
            + line("M-16-4q5-5 10 0t10 0t10-3M-18 8q5-5 10 0t10 0t10-3", "#b9955c", 2.6))


def sea(frame: int) -> str:
    waves = "".join(placed(line(f"M{-6 * crests} 0" + "q6 7 12 0" * crests, colour, 3.4),
                           2.5 * math.sin(frame * math.tau / 4 + y), y)
                    for y, crests, colour in [(-14, 2, "#8fd4ff"), (-2, 3, WHITE),
                                              (10, 2, "#8fd4ff")])
    surf = shape(blob(star_points(10, 32, 27)), WHITE, width=1.8)
    return placed(surf, 0, 0, 9 * frame) + spot(0, 0, 24.5, "#1c4fa8") + waves


def nest() -> str:
    egg = shape(oval(0, 0, 7.5, 9.5), "#fffaf0", SAND_INK, 1.8) + spot(2, 3, 1.3, "#d9c49a")
    hatched = shape("M-8-1L-4-5L0 0L4-5L8-1C9 13-9 13-8-1Z", "#fffaf0", SAND_INK, 1.8)
    eggs = "".join(placed(egg, x, y, 2 * x) for x, y in [(1, -11), (-12, -3), (12, -1), (-6, 8)])
    return (shape(blob(star_points(8, 32, 28)), SAND, SAND_INK) + spot(0, 0, 23, "#7d6034")
            + eggs + placed(hatched, 8, 11, 15))


def hatchling(frame: int) -> str:
    skin, stroke = "#a5e08a", math.sin(frame * math.tau / 4)
    flippers = (placed(shape("M4-2C10 8 2 17-7 18Q-2 9-5 0Z", skin, width=2.6), 6, 10, 26 * stroke)
                + placed(shape(oval(-4, 0, 7, 4), skin, width=2.6), -15, 10, -40 - 18 * stroke))
    plates = "M-9-5H0L4 0L0 5H-9L-13 0ZM0-5L4-11M0 5L4 11M-9-5L-12-10M-9 5L-12 10M4 0H10"
    return (above_and_below(flippers) + shape(oval(19, 0, 10, 8.5), skin, width=2.6)
            + above_and_below(spot(21, 4, 2.3, INK))
            + shape(oval(-4, 0, 17, 14.5), "#3f8a55", width=2.8) + line(plates, "#c4eca0", 1.8))


def sprites() -> dict[str, list[str]]:
    moving = {draw.__name__: [draw(frame) for frame in range(4)]
              for draw in (kelp, anemone, oyster, rill, sea, hatchling)}
    return centred(moving | {"weir": [weir(0), weir(1)], "sandbar": [sandbar()], "nest": [nest()],
                             "great-pearl": [great_pearl()]})
