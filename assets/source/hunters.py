"""The four hunters, seen from above and heading right."""

import math
from dataclasses import dataclass

from svg import (INK, WHITE, Point, blend, blob, coordinates, disc, limb, line, oval, patch, placed,
                 polar, polyline, shape, spot, star)


@dataclass(frozen=True)
class Pose:
    mood: str  # "awake", "dazed" or "asleep"
    phase: float

    @property
    def ink(self) -> str:
        """A dazed body is as dark as the water, so a pale outline keeps its silhouette."""
        return "#c4d6d8" if self.mood == "dazed" else INK

    def tone(self, colour: str) -> str:
        return blend(colour, "#1d1f22", {"awake": 0, "asleep": 0.15, "dazed": 0.68}[self.mood])

    def eyes(self, x: float, spread: float, radius: float, lid: str) -> str:
        return "".join(placed(self.eye(side, lid), x, side * spread, 0, radius / 5)
                       for side in (-1, 1))

    def eye(self, side: int, lid: str) -> str:
        if self.mood == "asleep":
            return disc(0, 0, 5, blend(lid, WHITE, 0.35), width=1.4) + line("M-3-.5Q0 3.5 3-.5")
        if self.mood == "dazed":
            swirl = line("M0 0a1 1 0 0 1 2 0a2.2 2.2 0 0 1-4.4 0a3.4 3.4 0 0 1 6-2.2",
                         INK, 1.3)
            return spot(0, 0, 5.8, WHITE) + placed(swirl, 0, 0, side * math.degrees(self.phase))
        brow = f"M{coordinates(polar(5, -side * 85))}A5 5 0 0 {int(side < 0)} "
        brow += f"{coordinates(polar(5, -side * 200))}Z"
        return (disc(0, 0, 5, WHITE, width=1.2) + spot(1.5, side * 0.3, 2.2, INK)
                + shape(brow, blend(lid, INK, 0.25), width=1.1))


def ribbon(spine: list[Point], widths: list[float]) -> str:
    """The outline of a body that is `widths` wide on each side of `spine`."""
    left, right = [], []
    for i, ((x, y), width) in enumerate(zip(spine, widths)):
        (ax, ay), (bx, by) = spine[max(i - 1, 0)], spine[min(i + 1, len(spine) - 1)]
        heading = math.degrees(math.atan2(by - ay, bx - ax))
        left.append(polar(width, heading - 90, x, y))
        right.append(polar(width, heading + 90, x, y))
    return blob(left + right[::-1])


def eel(pose: Pose) -> str:
    green, dark, lime = (pose.tone(colour) for colour in ("#8fc42e", "#46741a", "#dff27e"))
    swings = [14, 13.5, 13, 12.5, 12, 11.5, 11, 11, 10.5, 10, 9, 7.5, 5.5, 3, 1, 0]
    spine = [(-27.5 + 2.7 * i, swing * math.sin(i * 0.45 + pose.phase + 0.8))
             for i, swing in enumerate(swings)]
    widths = [min(0.5 + 0.75 * i, 2.6 + 0.22 * i) for i in range(len(spine))]
    head = "M9-5.5C14-11 21-9 28.5-3Q30.5 0 28.5 3C21 9 14 11 9 5.5Z"
    trunk = ribbon(spine, widths)
    fin = ribbon(spine, [width + (2.4 if i % 2 else 1.2) * math.sin(math.pi * i / 15) ** 0.5
                         for i, width in enumerate(widths)])
    return (line(fin + head, pose.ink, 4) + patch(fin, lime)
            + patch(trunk, green) + patch(head, green)
            + "".join(spot(x, y, width * 0.4, dark)
                      for (x, y), width in list(zip(spine, widths))[3:14:2])
            + spot(26.5, -1.6, 0.9, dark) + spot(26.5, 1.6, 0.9, dark)
            + pose.eyes(17.5, 6, 5, green))


def ray(pose: Pose) -> str:
    violet, dark, light = (pose.tone(colour) for colour in ("#ad82f5", "#8456d2", "#e2d0ff"))
    tip_x, span = -6 + 4 * math.sin(pose.phase), 26 + 3.5 * math.cos(pose.phase)
    half = [(28, 7), (15, 14), (tip_x + 10, span - 2), (tip_x - 3, span + 1), (tip_x - 3, span + 1),
            (-3, 15), (-12, 6), (-17, 4)]
    wings = blob([*half, *((x, -y) for x, y in reversed(half)), (31, 0)])
    wag = 6 * math.sin(pose.phase)
    tail = limb(f"M-12 0Q{coordinates((-21, wag), (-29, -wag * 0.7))}", violet, 2, pose.ink)
    spots = "".join(spot(x, side * y, radius, light) for side in (-1, 1) for x, y, radius in
                    [(6, 12, 2.2), (tip_x / 2 + 4, span * 0.7, 1.7), (-1, 9, 1.5)])
    return (tail + shape(wings, violet, pose.ink) + patch(oval(2, 0, 15, 4.6), dark) + spots
            + pose.eyes(16, 6.2, 5.4, violet))


def puffer(pose: Pose) -> str:
    mustard, dark, cream = (pose.tone(colour) for colour in ("#f0b92b", "#a86a14", "#ffeab0"))
    swell, wag = math.cos(pose.phase), math.sin(pose.phase)
    tail = shape("M2 0L-11-8Q-8 0-11 8Z", pose.tone("#e88a22"), pose.ink)
    ball = (shape(star(14, 25.5 + 1.5 * swell, 17, 180 / 14), cream, pose.ink, 2)
            + disc(0, 0, 18.5 + 0.6 * swell, mustard, pose.ink)
            + "".join(placed(patch("M2-2.2L-3.5 0L2 2.2Z", dark), x, y, -y * 3) for x, y in
                      [(-12, 0), (-8, -8), (-8, 8), (-3, 0), (-1, -13), (-1, 13)])
            + shape(oval(20, 0, 3, 4), pose.tone("#f08a4b"), pose.ink, 1.8)
            + pose.eyes(9, 7, 6, mustard))
    return placed(tail, -17, 0, 18 * wag) + placed(ball, 3, 0)


def squid(pose: Pose) -> str:
    ivory, magenta, pink = (pose.tone(colour) for colour in ("#fff6e3", "#d92b8a", "#f58fc0"))
    spread, wave = 1 + 0.3 * math.cos(pose.phase), 3 * math.sin(pose.phase)
    arms = "".join(
        f"M{coordinates((-8, root))}C"
        + coordinates((-16, root * 1.2 + wave), (-19, tip * spread - wave), (reach, tip * spread))
        for root, tip, reach in [(-6, -14, -24), (-2, -5, -28), (2, 5, -28), (6, 14, -24)])
    fin = 19 - 1.5 * math.cos(pose.phase)
    fins = polyline((30.5, 0), (15, -fin), (11, 0), (15, fin)) + "Z"
    mantle = "M0-11C11-14 21-8 29 0C21 8 11 14 0 11Q2 0 0-11Z"
    return (limb(arms, ivory, 3.2, pose.ink) + shape(fins, pink, pose.ink)
            + shape(oval(-4, 0, 8.5, 9.5), ivory, pose.ink) + shape(mantle, ivory, pose.ink)
            + "".join(spot(x, y, radius, magenta) for x, y, radius in
                      [(7, -5, 2.4), (8, 4, 2.7), (14, -2, 2.4), (20, 1, 1.7), (14, 5, 1.2)])
            + pose.eyes(-4.5, 6.4, 5.4, pink))


def sprites() -> dict[str, list[str]]:
    poses = {
        "": [Pose("awake", frame * math.tau / 4) for frame in range(4)],
        "-dazed": [Pose("dazed", phase) for phase in (0.3, 1.9)],
        "-asleep": [Pose("asleep", math.pi)],
    }
    return {draw.__name__ + suffix: [placed(draw(pose), 32, 32) for pose in frames]
            for draw in (eel, ray, puffer, squid) for suffix, frames in poses.items()}
