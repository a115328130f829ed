"""What a hunter's mood does to its colours, its eyes and its bearing."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from svg import (INK, WHITE, Point, blend, blob, coordinates, disc, faded, limb, line, oval, patch,
                 placed, polar, shape, spot)


@dataclass(frozen=True)
class Pose:
    mood: str  # "awake", "dazed", "asleep" or "stranded"
    phase: float

    def tone(self, colour: str) -> str:
        if self.mood == "dazed":
            return blend(colour, WHITE, 0.25)
        return blend(colour, "#1d1f22", 0.15 if self.mood == "asleep" else 0)

    def tones(self, *colours: str) -> list[str]:
        return [self.tone(colour) for colour in colours]

    def eyes(self, x: float, spread: float, radius: float, lid: str) -> str:
        if self.mood == "dazed":
            radius, spread = radius * 1.35, max(spread, radius * 1.4)
        return "".join(placed(self.eye(side, lid), x, side * spread, 0, radius / 5)
                       for side in (-1, 1))

    def eye(self, side: int, lid: str) -> str:
        if self.mood == "asleep":
            return disc(0, 0, 5, blend(lid, WHITE, 0.35), width=1.4) + line("M-3-.5Q0 3.5 3-.5")
        if self.mood == "stranded":
            return disc(0, 0, 5.4, WHITE, width=1.2) + line("M-2.3-2.3l4.6 4.6m0-4.6l-4.6 4.6",
                                                            INK, 1.8)
        if self.mood == "dazed":
            swirl = line("M0 0a1 1 0 0 1 2 0a2.2 2.2 0 0 1-4.4 0a3.4 3.4 0 0 1 6-2.2", INK, 1.1)
            return (disc(0, 0, 5.6, WHITE, width=1)
                    + placed(swirl, 0, 0, side * math.degrees(self.phase)))
        brow = f"M{coordinates(polar(5, -side * 85))}A5 5 0 0 {int(side < 0)} "
        brow += f"{coordinates(polar(5, -side * 200))}Z"
        return (disc(0, 0, 5, WHITE, width=1.2) + spot(1.5, side * 0.3, 2.2, INK)
                + shape(brow, blend(lid, INK, 0.25), width=1.1))


Drawing = Callable[[Pose], str]


def ribbon(spine: list[Point], widths: list[float]) -> str:
    """The outline of a body that is `widths` wide on each side of `spine`."""
    left, right = [], []
    for i, ((x, y), width) in enumerate(zip(spine, widths)):
        (ax, ay), (bx, by) = spine[max(i - 1, 0)], spine[min(i + 1, len(spine) - 1)]
        heading = math.degrees(math.atan2(by - ay, bx - ax))
        left.append(polar(width, heading - 90, x, y))
        right.append(polar(width, heading + 90, x, y))
    return blob(left + right[::-1])


def dazed(draw: Drawing, frame: int) -> str:
    """Shrunk and reeling inside a broken ring, which shows the state without colour."""
    ring = "".join(f"M{coordinates(polar(28.5, start))}A28.5 28.5 0 0 1 "
                   + coordinates(polar(28.5, start + 52))
                   for start in range(45 * frame, 360, 90))
    return limb(ring, WHITE, 2.6) + placed(draw(Pose("dazed", 0.3 + 1.6 * frame)),
                                           0, 0, 24 * frame - 12, 0.82)


def stranded(draw: Drawing, frame: int) -> str:
    """Flopping on a damp patch, with drops flying."""
    drop = shape("M-5 0Q2-5.5 4 0Q2 5.5-5 0Z", "#bdf0fa", width=1.4)
    drops = "".join(placed(drop, *polar(26 + frame, turn), turn) for turn in
                    ([-55, -28, 140], [-140, 30, 58])[frame])
    return (faded(patch(oval(0, 5, 28, 20), "#6b5430"), 0.35) + drops
            + placed(draw(Pose("stranded", 1.1 + math.pi * frame)),
                     0, 2 - 4 * frame, 22 - 44 * frame, 0.82 + 0.06 * frame))


def swimming(draw: Drawing) -> list[str]:
    return [draw(Pose("awake", frame * math.tau / 4)) for frame in range(4)]


def moods(*drawings: Drawing) -> dict[str, list[str]]:
    """Every sprite that a hunter needs, named after the function that draws it."""
    pictures = {}
    for draw in drawings:
        name = draw.__name__
        pictures[name] = swimming(draw)
        pictures[f"{name}-dazed"] = [dazed(draw, frame) for frame in range(2)]
        pictures[f"{name}-asleep"] = [draw(Pose("asleep", math.pi))]
        pictures[f"{name}-stranded"] = [stranded(draw, frame) for frame in range(2)]
    return pictures
