"""The four hunters of the rock pool, seen from above and heading right."""

import math

from pose import Pose, moods, ribbon
from svg import (INK, above_and_below, blob, centred, coordinates, disc, faded, limb, line, oval,
                 patch, placed, polar, polyline, shape, spot, star)


def eel(pose: Pose) -> str:
    green, dark, lime = pose.tones("#8fc42e", "#46741a", "#dff27e")
    swings = [14, 13.5, 13, 12.5, 12, 11.5, 11, 11, 10.5, 10, 9, 7.5, 5.5, 3, 1, 0]
    spine = [(-27.5 + 2.7 * i, swing * math.sin(i * 0.45 + pose.phase + 0.8))
             for i, swing in enumerate(swings)]
    widths = [min(0.5 + 0.75 * i, 2.6 + 0.22 * i) for i in range(len(spine))]
    head = "M9-5.5C14-11 21-9 28.5-3Q30.5 0 28.5 3C21 9 14 11 9 5.5Z"
    trunk = ribbon(spine, widths)
    fin = ribbon(spine, [width + (2.4 if i % 2 else 1.2) * math.sin(math.pi * i / 15) ** 0.5
                         for i, width in enumerate(widths)])
    return (line(fin + head, INK, 4) + patch(fin, lime)
            + patch(trunk, green) + patch(head, green)
            + "".join(spot(x, y, width * 0.4, dark)
                      for (x, y), width in list(zip(spine, widths))[3:14:2])
            + spot(26.5, -1.6, 0.9, dark) + spot(26.5, 1.6, 0.9, dark)
            + pose.eyes(17.5, 6, 5, green))


def ray(pose: Pose) -> str:
    violet, dark, light = pose.tones("#ad82f5", "#8456d2", "#e2d0ff")
    tip_x, span = -6 + 4 * math.sin(pose.phase), 26 + 3.5 * math.cos(pose.phase)
    half = [(28, 7), (15, 14), (tip_x + 10, span - 2), (tip_x - 3, span + 1), (tip_x - 3, span + 1),
            (-3, 15), (-12, 6), (-17, 4)]
    wings = blob([*half, *((x, -y) for x, y in reversed(half)), (31, 0)])
    wag = 6 * math.sin(pose.phase)
    tail = limb(f"M-12 0Q{coordinates((-21, wag), (-29, -wag * 0.7))}", violet, 2)
    spots = "".join(spot(x, side * y, radius, light) for side in (-1, 1) for x, y, radius in
                    [(6, 12, 2.2), (tip_x / 2 + 4, span * 0.7, 1.7), (-1, 9, 1.5)])
    return (tail + shape(wings, violet) + patch(oval(2, 0, 15, 4.6), dark) + spots
            + pose.eyes(16, 6.2, 5.4, violet))


def puffer(pose: Pose) -> str:
    mustard, dark, cream = pose.tones("#f0b92b", "#a86a14", "#ffeab0")
    swell, wag = math.cos(pose.phase), math.sin(pose.phase)
    tail = shape("M2 0L-11-8Q-8 0-11 8Z", pose.tone("#e88a22"))
    ball = (shape(star(14, 25.5 + 1.5 * swell, 17, 180 / 14), cream, INK, 2)
            + disc(0, 0, 18.5 + 0.6 * swell, mustard)
            + "".join(placed(patch("M2-2.2L-3.5 0L2 2.2Z", dark), x, y, -y * 3) for x, y in
                      [(-12, 0), (-8, -8), (-8, 8), (-3, 0), (-1, -13), (-1, 13)])
            + shape(oval(20, 0, 3, 4), pose.tone("#f08a4b"), INK, 1.8)
            + pose.eyes(9, 7, 6, mustard))
    return placed(tail, -17, 0, 18 * wag) + placed(ball, 3, 0)


def squid(pose: Pose) -> str:
    ivory, magenta, pink = pose.tones("#fff6e3", "#d92b8a", "#f58fc0")
    spread, wave = 1 + 0.3 * math.cos(pose.phase), 3 * math.sin(pose.phase)
    arms = "".join(
        f"M{coordinates((-8, root))}C"
        + coordinates((-16, root * 1.2 + wave), (-19, tip * spread - wave), (reach, tip * spread))
        for root, tip, reach in [(-6, -14, -24), (-2, -5, -28), (2, 5, -28), (6, 14, -24)])
    fin = 19 - 1.5 * math.cos(pose.phase)
    fins = polyline((30.5, 0), (15, -fin), (11, 0), (15, fin)) + "Z"
    mantle = "M0-11C11-14 21-8 29 0C21 8 11 14 0 11Q2 0 0-11Z"
    return (limb(arms, ivory, 3.2) + shape(fins, pink)
            + shape(oval(-4, 0, 8.5, 9.5), ivory) + shape(mantle, ivory)
            + "".join(spot(x, y, radius, magenta) for x, y, radius in
                      [(7, -5, 2.4), (8, 4, 2.7), (14, -2, 2.4), (20, 1, 1.7), (14, 5, 1.2)])
            + pose.eyes(-4.5, 6.4, 5.4, pink))


def puffed_puffer(frame: int) -> str:
    prickles = "".join(placed(patch("M-2-2.2L4 0L-2 2.2Z", "#a86a14"), *polar(reach, turn), turn)
                       for reach, turns in [(16, range(80, 300, 33)), (7, (120, 180, 240))]
                       for turn in turns)
    return (shape(star(18, 29.5 + frame, 20, 10 * frame), "#ffeab0", width=1.8)
            + disc(0, 0, 22.5 + frame, "#ffc93a") + prickles
            + above_and_below(spot(15, 11, 4, "#f08a4b"))
            + shape(oval(21, 0, 2.6, 3), "#f08a4b", width=1.8)
            + Pose("awake", 0).eyes(8, 7.5, 6.6, "#f0b92b"))


def ink(frame: int) -> str:
    billows = [(*polar(15, 51 * i + 14 * frame), 10 + i * 5 % 4) for i in range(7)] + [(0, 0, 14)]
    cloud = ("".join(spot(x, y, radius + 1.6, "#8f7bc0") for x, y, radius in billows)
             + "".join(spot(x, y, radius, "#21163a") for x, y, radius in billows)
             + line("M0 0a4 4 0 0 1 8 0a9 9 0 0 1-18 0a14 14 0 0 1 20-13", "#4d3b7d", 3))
    return faded(placed(cloud, 0, 0, 40 * frame, (0.55, 0.82, 1.06)[frame]), 1 - 0.04 * frame)


def sprites() -> dict[str, list[str]]:
    return centred(moods(eel, ray, puffer, squid) | {
        "puffer-puffed": [puffed_puffer(frame) for frame in range(2)],
        "ink": [ink(frame) for frame in range(3)],
    })
