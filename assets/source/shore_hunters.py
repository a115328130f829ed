"""The hunters that come with the tide, seen from above and heading right."""

import math

from pose import Pose, moods, ribbon, swimming
from svg import (INK, WHITE, above_and_below, blob, centred, coordinates, disc, limb, line,
                 oval, patch, placed, polar, polyline, shape, spot, star_points)

GULL_BODY = "M16 0C14-17-6-17-17-5L-28-4Q-31 0-28 4L-17 5C-6 17 14 17 16 0Z"
GULL_FLYING = "M18 0C14-9-4-8-14-3L-26-7Q-29 0-26 7L-14 3C-4 8 14 9 18 0Z"


def skipper(pose: Pose) -> str:
    mud, dark, blue = pose.tones("#b9814a", "#6e4522", "#5fd0ff")
    step = math.sin(pose.phase)
    spine = [(27.0 - 6 * i, 0.12 * i * i * step) for i in range(9)]
    trunk = ribbon(spine, [6, 13, 12, 9.5, 7.5, 6, 4.6, 3.4, 2])
    tail = placed(shape("M3 0Q-5-9-10-5Q-12 0-10 5Q-5 9 3 0Z", blue), -18, 6.5 * step, -20 * step)
    fan = (limb("M0 0L-1 9", mud, 4) + shape("M-1 7L-9 16Q-6 20-3 18Q0 22 2 18Q6 19 7 15Z", blue)
           + line("M-1 10L-3 16M0 10L2 16", width=1.1))
    fins = "".join(placed(fan, 7, side * 8, 90 - side * 90 + 24 * step) for side in (-1, 1))
    return (tail + fins + shape(trunk, mud) + line(polyline(*spine[3:8]), dark, 3.2)
            + "".join(spot(x, y + side * reach, 1.4, blue) for side in (-1, 1)
                      for (x, y), reach in zip(spine[3:6], (5.6, 4.4, 3.4)))
            + line("M25-4.5Q27 0 25 4.5", dark, 1.6) + pose.eyes(17, 5.6, 5.8, mud))


def moons(colour: str) -> str:
    """The four horseshoes on a moon jelly's bell."""
    return "".join(placed(line("M2.4-2.6A3.4 3.4 0 1 0 2.4 2.6", colour, 2), *polar(6, turn),
                          turn + 180) for turn in range(45, 360, 90))


def jelly(pose: Pose) -> str:
    bell, rim, lilac = pose.tones("#cfeaff", "#86b8f5", "#c860d0")
    pulse, wave = math.cos(pose.phase), 5 * math.sin(pose.phase + 0.7)
    wide = 23 + 2 * pulse
    threads = "".join(f"M{coordinates((-5, y))}q{coordinates((-5, wave), (-reach, 0))}t{-reach} 0"
                      for y, reach in [(-16, 8), (-8, 10.5), (0, 12), (8, 10.5), (16, 8)])
    dome = (f"M{coordinates((-4, -wide))}C" + coordinates((39 - 2 * pulse, -wide - 5),
            (39 - 2 * pulse, wide + 5), (-4, wide))
            + f"q{coordinates((-9, -wide / 5), (0, -wide * 0.4))}" * 5 + "Z")
    return (limb(threads, rim, 1.8) + shape(dome, bell)
            + line(f"M{coordinates((-2.5, 4 - wide))}V{wide - 4:.1f}", rim, 3.4)
            + placed(moons(lilac), 7, 0, 0, 0.9) + line("M4-18Q10-18 14-15", WHITE, 2.4)
            + pose.eyes(19, 7, 4.8, rim))


def puffed_jelly(frame: int) -> str:
    stings = "".join(polyline(*(polar(reach, 36 * i + 18 * frame + kink) for reach, kink in
                                [(18, 0), (24, 6), (25, -4), (29.5, 2)])) for i in range(10))
    return (limb(stings, "#fff27a", 1.6) + shape(blob(star_points(10, 23, 20)), "#86b8f5")
            + spot(0, 0, 17 + frame, "#eef8ff") + placed(moons("#c860d0"), -4, 0, 0, 1.1)
            + Pose("awake", 0).eyes(13, 7, 5, "#86b8f5"))


def gull_head(pose: Pose) -> str:
    return (shape("M18-4L29-1.6Q31.5 0 29 1.6L18 4Z", pose.tone("#ffc83a"), width=1.8)
            + spot(26, 0, 1.4, "#e0402f") + disc(12, 0, 8.5, pose.tone(WHITE))
            + pose.eyes(13.5, 5.6, 4.2, "#aebccb"))


def gull(pose: Pose) -> str:
    white, grey, orange = pose.tones(WHITE, "#b4c3d2", "#ff9d4a")
    foot = shape("M0 0L-5 13Q-1 11 0 14Q2 11 6 12Z", orange, width=1.8)
    kick = 28 * math.sin(pose.phase)
    feet = placed(foot, -3, 11, 25 + kick) + placed(foot, -3, -11, 155 + kick)
    wing = (shape("M5 10C1 19-14 16-26 6C-15 6-2 3 5 10Z", grey, width=1.6)
            + patch("M-26 6L-17 5.6L-16 13Z", INK))
    splay = -32 if pose.mood == "stranded" else 0
    return (feet + shape(GULL_BODY, white) + above_and_below(placed(wing, 0, 0, splay))
            + gull_head(pose))


def spread_wing(span: float) -> str:
    return ("M9 3Q" + coordinates((13, span * 0.4), (10, span * 0.55)) + "Q"
            + coordinates((4, span * 0.85), (-10, span)) + "Q"
            + coordinates((-3, span * 0.6), (-6, span * 0.4)) + "L-7 3Z")


def flying_gull(pose: Pose) -> str:
    span = 25.5 + 5 * math.cos(pose.phase)
    tip = polyline((-10, span), (2.5, span * 0.8), (-5.5, span * 0.66)) + "Z"
    wing = (shape(spread_wing(span), "#b4c3d2") + patch(tip, INK)
            + line(f"M-3.5 6V{span * 0.5:.1f}", WHITE, 2.2))
    return (above_and_below(wing) + shape(GULL_FLYING, WHITE)
            + placed(gull_head(pose), 5, 0, 0, 0.82))


def gull_shadow() -> str:
    """One figure, so that it stays even when it is drawn translucent."""
    half = [(31, 0), (22, 3), (19, 7), (10, 6), (13, 15), (4, 26), (-11, 31), (-11, 31), (-4, 18),
            (-7, 6), (-14, 3), (-27, 8), (-27, 8)]
    return patch(blob([*half, *((x, -y) for x, y in reversed(half))]), INK)


def grouper(pose: Pose) -> str:
    hide, dark, pale, lip = pose.tones("#a8453a", "#63262c", "#f0b58a", "#e98a72")
    wag = math.sin(pose.phase)
    tail = (shape("M3-4L-9-11Q-15 0-9 11L3 4Z", dark, width=1.6)
            + line("M-2-3L-8-7M-2 0H-10M-2 3L-8 7", hide, 1.2))
    fin = (shape("M3-2C7 8 0 14-9 12Q-11 4-4-2Z", dark, width=1.6)
           + line("M0 1L0 9M-2 1L-6 9", lip, 1.1))
    trunk = "M24-11C17-22-6-21-19-5Q-21 0-19 5C-6 21 17 22 24 11Q20 0 24-11Z"
    teeth = polyline(*((26.5 - abs(i) * 0.45 - 3.4 * (i % 2), i * 1.8) for i in range(-5, 6)))
    marks = (spot(-1, 9, 2.2, pale) + spot(-7, 6, 1.6, pale) + spot(-13, 4, 1.1, pale)
             + spot(0, 14, 1.1, pale) + spot(-6, 11, 1, pale) + line("M7 6Q3 11 7 16", dark, 1.4))
    return (placed(tail, -18, 0, 16 * wag) + above_and_below(placed(fin, 3, 16, 14 * wag))
            + shape(oval(20, 0, 10.5, 14), lip, width=1.6) + patch(oval(20, 0, 7.6, 11), "#2b0f18")
            + patch(teeth + "Q31 0 21-9Z", WHITE) + placed(shape(trunk, hide, width=1.6), -1.5, 0)
            + above_and_below(marks)
            + patch("M8 0L2-3L1-1L-4-3L-5-1L-10-2.5L-16 0L-10 2.5L-5 1L-4 3L1 1L2 3Z", dark)
            + line("M10-2l6 3M12 1l1-3M14.5 2l1-3", pale, 0.8)
            + pose.eyes(14, 10, 4.2, hide))


def sprites() -> dict[str, list[str]]:
    return centred(moods(skipper, jelly, gull, grouper) | {
        "jelly-puffed": [puffed_jelly(frame) for frame in range(2)],
        "gull-fly": swimming(flying_gull),
        "gull-shadow": [gull_shadow()],
    })
