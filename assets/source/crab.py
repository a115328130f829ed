"""What every crab does, frame by frame."""

import math
import re

from crab_parts import CRABS, SKITTER, Crab
from items import SAND, SAND_INK, conch_shell, pearl_bead
from svg import (INK, WHITE, element, faded, flipped, glint, limb, line, oval, placed, polar, shape,
                 spot)

SMILE = line("M-4.5 6Q0 11 4.5 6")
GRIN = shape("M-5.5 5H5.5Q5 12.5 0 12.5Q-5 12.5-5.5 5Z", "#7a1c1c", width=1.8)
GASP = shape(oval(0, 9, 2.8, 3.4), "#7a1c1c", width=1.8)


def both(side: str) -> str:
    return side + flipped(side)


def claws(crab: Crab, x: float, y: float, turn: float, gape: float) -> str:
    return crab.claw(x, y, turn, gape) + flipped(crab.claw(x, y, turn, gape, left=True))


def stance(crab: Crab, phase: float, stride: float) -> str:
    return crab.burden() + both(crab.legs(phase, stride))


def scuttle(crab: Crab, frame: int) -> str:
    phase = frame * math.tau / 6
    sway = math.sin(phase)
    snap = 14 * math.cos(phase)
    right = crab.legs(phase, 1) + crab.claw(20.5, -7 + 2 * sway, 4 * sway, 12 + snap)
    left = (crab.legs(phase + math.pi, 1)
            + crab.claw(20.5, -7 - 2 * sway, -4 * sway, 12 - snap, left=True))
    return placed(placed(crab.burden(), 0, 0, -3 * sway) + right + flipped(left)
                  + placed(crab.body(SMILE), 0, 0, 3 * sway), 32, 31)


def blow(crab: Crab, frame: int) -> str:
    cheek = spot(-8, 7, 4.5 + frame, crab.light) + line("M-5 3Q-1 7-4 12", width=1.8)
    horn = placed(conch_shell(), 13 + frame, 5 + crab.mouth_drop, -12, 0.5 + 0.04 * frame)
    arms = flipped(crab.claw(18.5, -7 - 2 * frame, 0, 25 * frame, left=True))
    toots = line("M19-11l1-6M26-10l4-5" if frame == 0 else "M19-14l1-9M26-13l5-7", WHITE, 2.6)
    return placed(stance(crab, 0, 0) + arms + crab.body(cheek, "shut") + horn + toots, 30.5, 31)


def cheer(crab: Crab, frame: int) -> str:
    arms = claws(crab, 20 + frame, -12 - frame, 6 * frame - 4, 30 * frame)
    return placed(stance(crab, frame * math.pi, 0.8) + arms + crab.body(GRIN, "shut"),
                  32, 33.5 - 1.5 * frame)


def sand_puff(size: float) -> str:
    cloud = ("M-18 10A7.5 7.5 0 1 1-16-4A9 9 0 0 1-1-8A10 10 0 0 1 17-4A7.5 7.5 0 1 1 16 10"
             "Q8 16 0 12Q-9 16-18 10Z")
    return placed(shape(cloud, SAND, SAND_INK, 1.8)
                  + line("M-12 3q3-4 7-2M4 0q4-3 8 1", "#c9ad76", 1.8), 32, 46, 0, size)


def sand_grains(reach: float) -> str:
    return "".join(spot(*polar(reach - 4 * (i % 2), 210 + i * 20, 32, 44), 2.4 - i % 2 * 0.7, SAND)
                   for i in range(7))


def caught(crab: Crab, frame: int) -> str:
    if frame == 0:
        return placed(stance(crab, 1, 1) + claws(crab, 20, -8, 4, 35) + crab.body(GASP, "wide"),
                      32, 31)
    if frame >= 6:
        return faded(sand_puff(1.05 if frame == 6 else 0.8) + sand_grains(6 + frame * 3.5),
                     0.9 if frame == 6 else 0.55)
    hiding = (stance(crab, frame * 2.5, 1) + crab.body(line("M-5 9q2.5-3 5 0t5 0"), "shut")
              + claws(crab, 16, -4, -42, 0))
    depth = frame - 1
    sunk = placed(hiding, 32, 31 + 2.6 * depth, 7 * (-1) ** frame if depth else 0, 1 - 0.08 * depth)
    return sunk + (sand_puff(0.86 + 0.05 * depth) + sand_grains(22 + 2 * depth) if depth else "")


def mound(height: float) -> str:
    heap = f"M-27 0C-18-3-16 {-height} 0 {-height}C16 {-height} 18-3 27 0Q22 10 0 10Q-22 10-27 0Z"
    return placed(shape(heap, SAND, SAND_INK, 2)
                  + line("M-15 1q4-3 8-1M5 3q5-3 10-1M-2-3h3", "#c9ad76", 1.8), 32, 50)


def dig(crab: Crab, frame: int) -> str:
    if frame == 3:
        return (placed(crab.burden(), 32, 33, 0, 0.8) + placed(crab.eyes("open"), 32, 42)
                + mound(15))
    digging = (stance(crab, frame * 2.5, 1) + claws(crab, 19, -3, 25 - 25 * frame, 20)
               + crab.body(SMILE, "shut"))
    return (placed(digging, 32, 29 + 4 * frame, 6 * (-1) ** frame, 0.94 - 0.1 * frame)
            + mound(6 + 4 * frame) + sand_grains(25 + 2 * frame))


def down(crab: Crab, frame: int) -> str:
    arm = flipped(crab.claw(19 + 2 * frame, -15, 26 * frame - 14, 30 * frame, left=True))
    call = placed(limb("M0 0V9M0 16v.1", WHITE, 3.6), 53, 9 - 3 * frame, 12)
    return (placed(crab.burden(), 32, 33, 0, 0.8) + placed(arm, 32, 38 - crab.mouth_drop)
            + placed(crab.eyes("wide"), 34, 42) + mound(15) + call)


def outline() -> str:
    """The first crab's ink in white, round nothing but dark water."""
    return re.sub("#[0-9a-f]{6}", lambda colour: WHITE if colour[0] == INK else "#124a5c",
                  scuttle(SKITTER, 0))


def icon() -> str:
    tile = element("rect", x=1, y=1, width=62, height=62, rx=14, fill="#14707f")
    pool = spot(32, 32, 27, "#1f93a1")
    crab = both(SKITTER.legs(0, 0) + SKITTER.claw(20, -12, -18, 20)) + SKITTER.body(SMILE)
    return (tile + pool + placed(crab, 32, 37, 0, 0.8) + placed(pearl_bead(), 32, 12.5, 0, 0.25)
            + glint(42, 8, 3.5))


def sprites() -> dict[str, list[str]]:
    actions = [("", scuttle, 6), ("-blow", blow, 2), ("-caught", caught, 8), ("-cheer", cheer, 2),
               ("-dig", dig, 4), ("-down", down, 2)]
    extras = {"crab-outline": [outline()], "icon": [icon()]}
    return {crab.name + suffix: [draw(crab, frame) for frame in range(frames)]
            for crab in CRABS for suffix, draw, frames in actions} | extras
