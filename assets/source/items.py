"""Things to collect, overlays and scenery, each drawn about the origin."""

from svg import (INK, WHITE, blob, centred, disc, faded, glint, line, oval, patch, placed, polar,
                 polyline, shape, spot, star, star_points)

GOLD = "#ffcb3d"
DARK_GOLD = "#c98a14"
PALE_GOLD = "#fff0b0"
FOAM = "#dff8fb"
SAND = "#ecd7a8"
SAND_INK = "#8a6f43"
BOLD = 3.0  # Items are shown smaller than creatures, so their outline is thicker.
ROCK_INK = "#a68b5b"


def pearl_bead() -> str:
    return (spot(0, 0, 31, "#0d4a57") + spot(0, 0, 28, "#e3d5ea") + spot(-3, -3, 23.5, "#fffaf2")
            + spot(-9, -10, 8, WHITE))


def conch_shell() -> str:
    """A shell horn with its tip to the left and its bell to the right."""
    whorls = ["M-30 0L-19-6Q-15 0-19 6Z", "M-20-7L-16-12L-9-11Q-3 0-9 11Q-17 12-20 7Q-17 0-20-7Z",
              "M-10-12L-7-21L0-16L6-23L11-16L21-18V19Q14 16 8 19Q-6 22-10 12Q-6 0-10-12Z"]
    bell = oval(20, 0.5, 9, 19)
    return (line("".join(whorls) + bell, INK, 5)
            + "".join(shape(whorl, fill, "#d98f4a", 1.4)
                      for whorl, fill in zip(whorls, ["#fffaf0", "#ffe2b8", "#fffaf0"]))
            + line("M-2-10Q2 1-2 13M6-11Q9 1 6 13", "#f7bd7c", 2.6)
            + shape(bell, "#ffbfa0", "#d9683f", 1.6)
            + line("M21 3Q17 1 19-5Q21-11 24-4Q26 4 22 10Q19 13 16 8", "#d9683f", 2.2))


def sea_glass() -> str:
    outline = blob([(-28, 4), (-12, -26), (4, -25), (30, -12), (25, 18), (14, 25), (-22, 24)])
    return (shape(outline, "#6fe0b0", width=BOLD)
            + patch(blob([(-17, 2), (-7, -17), (20, -10), (14, 12), (-12, 13)]), "#aef5d6")
            + line("M-15-2L-9-13", WHITE, 4))


def sand_dollar() -> str:
    petal = patch("M0-3Q-7-13 0-21Q7-13 0-3Z", "#b9955c")
    return (disc(0, 0, 27, "#f7ecd0", width=BOLD) + disc(0, 0, 23.5, "none", "#e6d3a6", 2.5)
            + "".join(placed(petal, 0, 0, 72 * i) for i in range(5)))


def starfish() -> str:
    outline = star(5, 23.5, 9.5)
    arms = line(outline, INK, 14) + shape(outline, "#ff7f9e", "#ff7f9e", 8)
    bumps = "".join(spot(*polar(reach, 72 * i - 90), radius, "#ffe3d6")
                    for i in range(5) for reach, radius in [(9, 2.3), (19, 1.9)])
    return placed(arms + bumps, 0, 2, 8)


def bottle() -> str:
    glass = "M-5-24H5V-15Q14-12 14-3V22Q14 27 9 27H-9Q-14 27-14 22V-3Q-14-12-5-15Z"
    return placed(shape("M-4-32H4V-23H-4Z", "#c98a4b", width=BOLD)
                  + shape(glass, "#8fdcf0", width=BOLD)
                  + shape("M-6-5H6V21H-6Z", "#fff6dc", width=2) + line("M-5 8H5", "#e0402f", 4),
                  -1, 1, 40)


def old_coin() -> str:
    anchor = "M0-8V14M-6-3H6M-11 6Q-9 14 0 14T11 6"
    return (disc(0, 0, 27, GOLD, width=BOLD) + disc(0, 0, 21, "none", DARK_GOLD, 2.5)
            + line(anchor, "#96600c", 3.6) + disc(0, -11.5, 3.2, "none", "#96600c", 2.6)
            + glint(-16, -17, 8))


def ring() -> str:
    return (disc(0, 10, 15.5, "none", INK, 12) + disc(0, 10, 15.5, "none", GOLD, 6.5)
            + line("M-15 6Q-17 16-9 22", PALE_GOLD, 2.4)
            + shape("M-9-28H9L16-18L0-3L-16-18Z", "#f0405c", width=BOLD)
            + patch("M-7-26H3L6-18H-12Z", "#ffb3c0"))


def compass() -> str:
    needle = (shape("M-6 0L0-17L6 0Z", "#e0402f", width=1.5)
              + shape("M-6 0L0 17L6 0Z", "#35566b", width=1.5))
    return (disc(0, -24, 5.5, GOLD, width=BOLD) + disc(0, 4, 25.5, "#e0a23a", width=BOLD)
            + disc(0, 4, 19, "#fffaf0", width=2)
            + line("M0-13v3M0 21v-3M-17 4h3M17 4h-3", INK, 2) + placed(needle, 0, 4, 40))


def crown() -> str:
    return (shape("M-21 16L-25-13L-11 0L0-20L11 0L25-13L21 16Z", GOLD, width=BOLD)
            + shape("M-22 15H22V24H-22Z", "#e8a521", width=BOLD)
            + "".join(disc(x, y, 4.6, WHITE, width=2.6) for x, y in
                      [(-25, -15), (0, -22), (25, -15)])
            + shape("M0-3L5.5 4L0 11L-5.5 4Z", "#f0405c", width=2))


def decorations() -> list[str]:
    limpet = (shape(blob(star_points(10, 28, 21)), "#cbb07c", ROCK_INK, BOLD)
              + line("".join(polyline(polar(9, 36 * i + 18), polar(19, 36 * i + 18))
                             for i in range(10)), ROCK_INK, 2.6) + spot(0, 0, 5, "#e6d2a6"))
    cone = shape(star(4, 14, 13), "#e4d2ab", ROCK_INK, BOLD) + patch(oval(0, 0, 5.5, 4), ROCK_INK)
    barnacles = "".join(placed(cone, x, y, x * 3, size)
                        for x, y, size in [(-13, -9, 1.1), (15, -4, 0.9), (-1, 17, 0.8)])
    frond = shape("M0 0C-12-16 3-27-2-46C14-29 2-17 0 0Z", "#a9ad6c", "#8f975a", BOLD)
    weed = "".join(placed(frond, 0, 25, turn, size) for turn, size in
                   [(-38, 0.85), (38, 0.8), (0, 1.1)])
    pebbles = "".join(placed(shape(oval(0, 0, 15, 11), fill, ROCK_INK, BOLD), x, y, turn, size)
                      for x, y, turn, size, fill in [(-10, -9, -25, 1.15, "#c2b08e"),
                                                     (17, 6, 50, 0.8, "#cdb27e"),
                                                     (-6, 18, 10, 0.65, "#bda67e")])
    mussel = (shape("M0 0C-16-14-13-38 0-38C12-38 9-14 0 0Z", "#a5a097", "#8c8578", BOLD)
              + line("M-4-29Q-6-22-3-16", "#c4bdac", BOLD))
    mussels = placed(mussel, -4, 21, -28, 1.1) + placed(mussel, 3, 23, 35, 0.95)
    anemone = (line("".join(polyline((0, 0), polar(24 - 3 * (i % 2), 30 * i)) for i in range(12)),
                    "#c99c84", 7) + disc(0, 0, 11, "#d6b294", "#b98a72", BOLD)
               + spot(0, 0, 3.5, "#b98a72"))
    return [limpet, barnacles, weed, pebbles, mussels, anemone]


def stars(frame: int) -> str:
    twinkle = shape(star(5, 9, 4.6), "#ffe566", width=1.4)
    return "".join(placed(twinkle, *polar(22, 120 * i + 30 * frame), 18 * frame) for i in range(3))


def bubble(across: float, down: float) -> str:
    skin = oval(0, 0, across, down)
    return (faded(patch(skin, FOAM), 0.22) + faded(line(skin, FOAM, 2.6), 0.9)
            + line("M-22-8Q-19-19-8-22", WHITE, 3.4) + faded(line("M21 10Q18 18 11 21", FOAM), 0.6))


def snooze(frame: int) -> str:
    puff = (faded(spot(0, 0, 6, FOAM), 0.45) + disc(0, 0, 6, "none", WHITE, 1.8)
            + spot(-2, -2, 1.5, WHITE))
    steps = [[(10, -8, 0.5), (18, -18, 0.85)], [(13, -12, 0.65), (23, -23, 1.15)]]
    return "".join(placed(puff, x, y, 0, size) for x, y, size in steps[frame])


def sprites() -> dict[str, list[str]]:
    conch = placed(conch_shell(), -1, 2, -25, 1)
    pictures = {
        "pearl": [pearl_bead()],
        "conch": [conch + glint(-19, -16, 5), conch + glint(-19, -16, 11)],
        "treasure": [sea_glass(), sand_dollar(), starfish(), bottle(), old_coin(), ring(),
                     compass(), crown()],
        "decor": decorations(),
        "stars": [stars(frame) for frame in range(4)],
        "bubble": [bubble(30, 28.5), bubble(28.5, 30)],
        "snooze": [snooze(frame) for frame in range(2)],
        "current": [line("M-10-20Q-3-7 12 0Q-3 7-10 20", WHITE, 7)],
    }
    return centred(pictures)
