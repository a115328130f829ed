"""Skitter the crab, drawn about the origin and always upright."""

import math

from items import conch_shell, pearl_bead
from svg import (INK, WHITE, coordinates, disc, element, faded, flipped, glint, limb, line,
                 oval, patch, placed, polar, polyline, shape, spot)

SHELL = "#ff7442"
SHADE = "#e84f2a"
LIGHT = "#ffb88c"
SAND = "#ecd7a8"
SAND_INK = "#8a6f43"

BODY = "M0-7C9-7 16-4 18.5 3C18 13 10 19 0 19C-10 19-18 13-18.5 3C-16-4-9-7 0-7Z"
SMILE = line("M-4.5 6Q0 11 4.5 6")
GRIN = shape("M-5.5 5H5.5Q5 12.5 0 12.5Q-5 12.5-5.5 5Z", "#7a1c1c", width=1.8)
GASP = shape(oval(0, 9, 2.8, 3.4), "#7a1c1c", width=1.8)


def legs(phase: float, stride: float) -> str:
    """The three right legs; neighbours step out of time with each other."""
    paths = ""
    for index, (hip, angle) in enumerate([((14, 5), -2), ((12, 10), 22), ((8, 13), 46)]):
        swing = stride * math.sin(phase + index * 2.1)
        knee = polar(9 + swing, angle - 8 * swing, *hip)
        paths += polyline(hip, knee, polar(6, angle + 58 - 22 * swing, *knee))
    return limb(paths, SHELL, 3.2)


def claw(x: float, y: float, turn: float, gape: float) -> str:
    """The right arm, with its wrist at (x, y)."""
    thumb = placed(shape("M2 1C-5 2-7-6-2.5-11C-2-7 0-5 3-4Z", SHADE), -2, -4, -gape)
    palm = shape("M-5-3C-5-7-1-7 1-8.5C2-11 1-14 0-17C7-15 9.5-8 7.5-2.5C5.5 3-5 3-5-3Z", SHELL)
    hand = placed(thumb + palm + line("M4.6-9Q5.6-6 4.4-3.5", LIGHT, 1.8), x, y, turn)
    return limb(f"M13 3Q{coordinates((x + 1, 2), (x, y))}", SHADE, 3.6) + hand


def eye(x: float, mood: str) -> str:
    stalk = limb(polyline((x * 0.85, -5), (x, -11)), SHELL, 3)
    if mood == "shut":
        return stalk + disc(x, -13, 5.2, LIGHT) + placed(line("M-2.6 1Q0-2.6 2.6 1"), x, -13)
    pupil = 1.7 if mood == "wide" else 2.8
    return (stalk + disc(x, -13, 6, WHITE, width=1.6) + spot(x * 0.94, -12.6, pupil, INK)
            + spot(x * 0.94 - pupil / 3, -12.6 - pupil / 3, pupil / 3, WHITE))


def body(mouth: str, mood: str = "open") -> str:
    return (eye(-6.6, mood) + eye(6.6, mood) + patch(BODY, SHELL)
            + patch("M-18 6Q0 23 18 6C16 14 9 19 0 19C-9 19-16 14-18 6Z", SHADE) + line(BODY)
            + line("M-13 1Q-10-3-4-3.4", LIGHT, 2.4)
            + spot(-10.5, 6.5, 2.4, LIGHT) + spot(10.5, 6.5, 2.4, LIGHT) + mouth)


def both(side: str) -> str:
    return side + flipped(side)


def scuttle(frame: int) -> str:
    phase = frame * math.tau / 6
    sway = math.sin(phase)
    snap = 14 * math.cos(phase)
    right = legs(phase, 1) + claw(20.5, -7 + 2 * sway, 4 * sway, 12 + snap)
    left = legs(phase + math.pi, 1) + claw(20.5, -7 - 2 * sway, -4 * sway, 12 - snap)
    return placed(right + flipped(left) + placed(body(SMILE), 0, 0, 3 * sway), 32, 31)


def blow(frame: int) -> str:
    cheek = spot(-8, 7, 4.5 + frame, LIGHT) + line("M-5 3Q-1 7-4 12", width=1.8)
    horn = placed(conch_shell(), 13 + frame, 5, -12, 0.5 + 0.04 * frame)
    arms = flipped(claw(18.5, -7 - 2 * frame, 0, 25 * frame))
    toots = line("M19-11l1-6M26-10l4-5" if frame == 0 else "M19-14l1-9M26-13l5-7", WHITE, 2.6)
    return placed(both(legs(0, 0)) + arms + body(cheek, "shut") + horn + toots, 30.5, 31)


def cheer(frame: int) -> str:
    side = legs(frame * math.pi, 0.8) + claw(20 + frame, -12 - frame, 6 * frame - 4, 30 * frame)
    return placed(both(side) + body(GRIN, "shut"), 32, 33.5 - 1.5 * frame)


def sand_puff(size: float) -> str:
    cloud = ("M-18 10A7.5 7.5 0 1 1-16-4A9 9 0 0 1-1-8A10 10 0 0 1 17-4A7.5 7.5 0 1 1 16 10"
             "Q8 16 0 12Q-9 16-18 10Z")
    return placed(shape(cloud, SAND, SAND_INK, 1.8)
                  + line("M-12 3q3-4 7-2M4 0q4-3 8 1", "#c9ad76", 1.8), 32, 46, 0, size)


def sand_grains(reach: float) -> str:
    return "".join(spot(*polar(reach - 4 * (i % 2), 210 + i * 20, 32, 44), 2.4 - i % 2 * 0.7, SAND)
                   for i in range(7))


def caught(frame: int) -> str:
    if frame == 0:
        return placed(both(legs(1, 1) + claw(20, -8, 4, 35)) + body(GASP, "wide"), 32, 31)
    if frame >= 6:
        return faded(sand_puff(1.05 if frame == 6 else 0.8) + sand_grains(6 + frame * 3.5),
                     0.9 if frame == 6 else 0.55)
    hiding = (both(legs(frame * 2.5, 1)) + body(line("M-5 9q2.5-3 5 0t5 0"), "shut")
              + both(claw(16, -4, -42, 0)))
    depth = frame - 1
    crab = placed(hiding, 32, 31 + 2.6 * depth, 7 * (-1) ** frame if depth else 0, 1 - 0.08 * depth)
    return crab + (sand_puff(0.86 + 0.05 * depth) + sand_grains(22 + 2 * depth) if depth else "")


def icon() -> str:
    tile = element("rect", x=1, y=1, width=62, height=62, rx=14, fill="#14707f")
    pool = spot(32, 32, 27, "#1f93a1")
    crab = both(legs(0, 0) + claw(20, -12, -18, 20)) + body(SMILE)
    return (tile + pool + placed(crab, 32, 37, 0, 0.8) + placed(pearl_bead(), 32, 12.5, 0, 0.25)
            + glint(42, 8, 3.5))


def sprites() -> dict[str, list[str]]:
    return {
        "crab": [scuttle(frame) for frame in range(6)],
        "crab-blow": [blow(frame) for frame in range(2)],
        "crab-caught": [caught(frame) for frame in range(8)],
        "crab-cheer": [cheer(frame) for frame in range(2)],
        "icon": [icon()],
    }
