"""Scenery for the six themes: six quiet details, then two landmarks, drawn about the origin."""

from items import BOLD
from svg import (WHITE, blob, centred, coordinates, disc, faded, limb, line, oval, patch, placed,
                 polar, polyline, shape, spot, star, star_points)


def stones(fill: str, ink: str) -> str:
    return "".join(shape(oval(x, y, size, size * 0.72), fill, ink, BOLD)
                   for x, y, size in [(-8, -8, 17), (17, 9, 11), (-9, 17, 8)])


def tuft(colour: str, width: float = 3.4) -> str:
    return line("".join(f"M{lean / 4} 24Q{coordinates((lean / 3, 0), (lean, abs(lean) - 25))}"
                        for lean in (-24, -12, 1, 13, 23)), colour, width)


def sea_star(fill: str, ink: str) -> str:
    return placed(shape(blob(star_points(5, 36, 5)), fill, ink, BOLD) + spot(0, 0, 2.6, ink),
                  0, 0, 14)


def winkle(fill: str, ink: str) -> str:
    return (shape("M-14-12L-26-22L-8-19Z", fill, ink, BOLD) + disc(0, 0, 19, fill, ink, BOLD)
            + line("M-2 0a3 3 0 0 1 6 0a7 7 0 0 1-14 0a12 12 0 0 1 20-8", ink, BOLD))


def ripples(colour: str) -> str:
    return line("M-20-14q7-7 14 0t14 0M-26 0q7-7 14 0t14 0t14 0M-10 14q7-7 14 0t14 0", colour, 3.4)


def crack(colour: str) -> str:
    return line("M-26-14L-10-7L-5 5L12 8L24 22M-5 5L-14 18M12 8L19-6", colour, BOLD)


def glow(x: float, y: float, radius: float, colour: str) -> str:
    return faded(spot(x, y, radius, colour) + spot(x, y, radius * 0.68, colour), 0.16)


def cove() -> list[str]:
    ink, pale, dark = "#b39762", "#eddcb2", "#7d6236"
    cockle = (shape("M0 20L-22-2C-20-26 20-26 22-2Z", pale, ink, BOLD)
              + line("M0 14V-14M-3 13L-12-9M3 13L12-9", ink, 2.4))
    castle = (line("M0-14V-29", dark) + shape("M0-29L14-25L0-20Z", "#f0503c", dark, 1.6)
              + shape("M-11 10V-16h6v4h10v-4h6V10Z", "#f6e2ae", dark)
              + shape("M-28 26L-25-2h5v4h4v-4h5V8H11V-2h5v4h4v-4h5L28 26Z", "#e8c884", dark)
              + patch("M-6 25V19A6 6 0 0 1 6 19V25Z", dark) + line("M0-5v5M-19 10v4M19 10v4", dark))
    stripes = "".join(patch(f"M0 0L{coordinates(polar(26, turn), polar(26, turn + 45))}Z",
                            "#ee6a52") for turn in range(0, 360, 90))
    canopy = star(4, 26, 26)
    parasol = (faded(placed(patch(canopy, dark), 4, 5), 0.3) + patch(canopy, "#fff8e8") + stripes
               + line(canopy, dark) + disc(0, 0, 3, WHITE, dark))
    return [cockle, sea_star("#e6b48c", "#c4926a"), ripples(ink), stones("#d8c49a", ink),
            tuft("#adb070"), winkle(pale, ink), castle, parasol]


def kelp_shore() -> list[str]:
    ink, leaf, dark = "#587a4a", "#7fa35e", "#2c4a2c"
    wrack = (line("M0 26V8L-14-6L-20-20M-14-6L-6-20M0 8L13-4L10-22M13-4L24-12", ink, 5)
             + "".join(disc(x, y, 4.5, leaf, ink) for x, y in
                       [(-20, -20), (-6, -20), (10, -22), (24, -12), (0, 8)]))
    lettuce = (shape(blob(star_points(7, 29, 17)), leaf, ink, BOLD)
               + line("M0 12V-12M0 5L-10-4M0 5L10-4", ink, 2.4))
    urchin = shape(star(12, 25, 13), "#75806e", "#5c6a58", 2) + spot(0, 0, 4, "#97a38a")
    boulder = (shape(blob([(-32, 26), (-28, -10), (-6, -28), (24, -20), (32, 26)]), "#8b978c", dark)
               + shape("M-25-6C-20-26 18-30 25-7Q24 12 18-2Q13 22 8 0Q1 10-3-1Q-9 24-14 0"
                       "Q-22 12-25-6Z", "#5fa040", dark)
               + line("M-13-12Q-5-19 5-18", "#a5d46a", 3) + disc(2, 18, 3, "#dfe0c8", dark, 1.4)
               + disc(19, 15, 2.4, "#dfe0c8", dark, 1.4))
    seal = (shape("M-18 16L-30 4Q-22 2-22 7Q-20-1-14 0Z", "#7d8a94", dark)
            + shape("M-22 14Q-12 0 3-4C2-28 29-26 27-8C29 14 18 24 0 24Q-16 24-22 14Z", "#a5b0b8",
                    dark)
            + shape("M8 12Q6 24-4 28Q14 29 17 15", "#7d8a94", dark)
            + line("M9-13q2 2 4 0M19-13q2 2 4 0M16-8v2M12-6l-5 1M20-6l5 1", dark, 1.6)
            + line("M-10 11h.1M-3 7h.1M-3 15h.1", "#7d8a94", 3.4))
    return [wrack, lettuce, stones("#879c78", ink), tuft(ink, 5), urchin, winkle("#a0a868", ink),
            boulder, seal]


def estuary() -> list[str]:
    ink, mud, dark = "#75603f", "#9c8660", "#3d3020"
    tracks = "".join(placed(line("M0 7V-8M0 3L-7-5M0 3L7-5", ink, BOLD), x, y, 25)
                     for x, y in [(-15, 17), (8, 7), (4, -17)])
    cast = line("M-20 12C-4 24 22 12 16-4C10-20-16-14-12 0C-8 12 10 6 5-3", ink, 5)
    stake = shape("M-6 22L-5-18L6-23V22Z", mud, ink, BOLD)
    puddle = (shape(blob([(-30, 2), (-12, -20), (8, -9), (32, -6), (18, 19), (-14, 16)]), "#8c968a",
                    ink) + line("M-13-2H0M4 6H13", "#b0b8a8", BOLD))
    heads = [(-15, -10), (0, -19), (16, -6)]
    reeds = (placed(tuft("#56702e", 6) + tuft("#a5b852"), 0, 3)
             + line("".join(polyline((x / 4, 27), (x, y - 10)) for x, y in heads), dark, 2)
             + limb("".join(polyline((x, y - 5), (x * 0.85, y + 5)) for x, y in heads), "#8a5028",
                    4.5, dark))
    hull = "M-26-11Q10-21 30 0Q10 21-26 11Z"
    boat = (shape(hull, "#6f9ca5", dark) + placed(shape(hull, "#6a5236", dark), -1, 0, 0, 0.76)
            + limb("M-10-10V10M7-9V9", "#c4a26a", 4, dark)
            + limb("M-18 19L14-17", "#dcc08a", 2, dark))
    return [tracks, cast, placed(stake, -11, 0, -8) + placed(stake, 13, 6, 9, 0.75), puddle,
            tuft("#7c8048"), crack(ink), reeds, placed(boat, 0, 0, -25)]


def harbour() -> list[str]:
    ink, stone, rust, rope, dark = "#73777c", "#a0a3a2", "#96705a", "#b5a682", "#2e3338"
    blocks = "".join(shape(f"M{x} {y}h24v15h-24Z", stone, ink, BOLD)
                     for x, y in [(-26, -17), (2, -17), (-12, 2)])
    coil = limb("M0 0a4 4 0 0 1 8 0a8.5 8.5 0 0 1-17 0a13 13 0 0 1 26 0a17.5 17.5 0 0 1-35 0V-20",
                rope, 4, "#857a60")
    chain = placed("".join(line(oval(x, 0, 9, 6), rust, 3.6) for x in (-21, 0, 21))
                   + line("M-16 0H-5M5 0H16", "#7d5c4a", 4.5), 0, 0, -35)
    mooring = shape("M-10-24H10V-6H-10Z", stone, ink, BOLD) + disc(0, 4, 16, "none", rust, 5.5)
    net = line("M-24-6L6 24M-18-18L18 18M-6-24L24 6M24-6L-6 24M18-18L-18 18M6-24L-24 6", ink, 2.4)
    anchor = (limb("M0-16V24M-12-9H12M-21 8Q-16 25 0 25T21 8" + oval(0, -22, 5, 5), "#b8643a", 4.4,
                   dark)
              + shape("M-25 14L-23 0L-13 9ZM25 14L23 0L13 9Z", "#b8643a", dark))
    beacon = (glow(0, -15, 16, "#ffe98a") + shape("M-13 28L-8-8H8L13 28Z", "#f4f0e6", dark)
              + shape("M-9.4 2H9.4L10.8 12H-10.8Z", "#d8503c", dark, 1.4)
              + shape("M-6-9V-20H6V-9Z", "#ffe98a", dark)
              + shape("M-10-20L0-29L10-20Z", "#d8503c", dark)
              + line("M-12-8H12M-19 28H19", dark, 3.4) + line("M0 21V26", dark, 5))
    return [blocks, coil, chain, mooring, net, crack(ink), placed(anchor, 0, 0, 18, 0.95), beacon]


def cave() -> list[str]:
    ink, rock, teal, violet = "#24243a", "#4c4c6a", "#5fe8d0", "#b08cff"

    def crystals(fill: str, facet: str) -> str:
        prism = (shape("M-5 0L-8-34L0-47L8-34L5 0Z", fill, ink)
                 + patch("M0-2V-43L6-33L3.6-2Z", facet))
        return "".join(placed(prism, x, 25, turn, size)
                       for x, turn, size in [(-5, -33, 0.75), (5, 30, 0.85), (0, -3, 1.08)])

    def toadstools(cap: str, stem: str) -> str:
        one = (limb("M0 0V24", stem, 5, ink) + shape("M-17 2C-16-19 16-19 17 2Q0 7-17 2Z", cap, ink)
               + line("M-8-3h.1M1-7h.1M8-2h.1", stem, 4))
        return placed(one, -5, -6, -6, 1.15) + placed(one, 17, 11, 14, 0.65)

    motes = "".join(glow(x, y, 11, teal) + spot(x, y, 2.8, "#58b8ac")
                    for x, y in [(-16, -12), (14, -16), (2, 4), (-14, 18), (19, 15)])
    spires = shape("M-26 22L-16-8L-8 12L2-26L12 12L18 0L26 22Z", rock, "#383852", BOLD)
    return [motes, spires, crystals("#554c84", "#6a60a0"), toadstools("#3f7880", "#58969a"),
            stones(rock, "#383852"), winkle(rock, "#666690"),
            glow(0, 0, 31, violet) + crystals(violet, "#eadfff"),
            glow(0, 0, 31, teal) + toadstools(teal, "#e0fff8")]


def storm() -> list[str]:
    ink, slate, wood, pale = "#15181b", "#434a50", "#8a6a4a", "#d8dcd4"
    column = polyline(*(polar(13, 60 * corner) for corner in range(6))) + "Z"
    basalt = "".join(placed(shape(column, slate, "#22262a", BOLD), x, y)
                     for x, y in [(-11, -12), (11, 0), (-11, 13)])
    plank = placed(shape("M-26-6H20L26-2L21 1L25 6H-26Z", "#54483c", "#22262a", BOLD)
                   + line("M-19 0h.1M-8-1H12", "#22262a", 2.6), 0, 0, -25)
    puddle = patch(oval(0, 0, 26, 14), "#3c4c54") + line(oval(3, 0, 10, 5), "#5c7078", 2.2)
    wreck = (limb("M3 8L11-27", wood, 3.6, ink)
             + shape("M12-24L29-15L22-12L26-5L17-7L15 0L8-4Z", pale, ink)
             + shape("M-29-2L-3 7L1 12L7 9L10 15L20 14Q17 27 4 27H-10Q-26 20-29-2Z", wood, ink)
             + line("M-24 9L-4 16M-17 19L8 22", "#5c4530", 2.2))
    buoy = (glow(0, -20, 12, "#ffd166") + limb("M-10 14L-4-13H4L10 14M-7 1H7", "#d8503c", 3.4, ink)
            + disc(0, -20, 5.5, "#ffe98a", ink)
            + shape("M-19 13H19Q17 27 0 27Q-17 27-19 13Z", "#d8503c", ink)
            + line("M-13 20H13", pale, 3))
    return [basalt, plank, puddle, crack("#1c2023"), stones(slate, "#22262a"),
            placed(tuft("#4c5a50"), 0, 0, 28), wreck, placed(buoy, 0, 0, -16)]


def sprites() -> dict[str, list[str]]:
    return centred({"decor-sand": cove(), "decor-kelp": kelp_shore(), "decor-estuary": estuary(),
                    "decor-harbour": harbour(), "decor-cave": cave(), "decor-storm": storm()})
