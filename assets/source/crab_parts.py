"""The bodies of the four crabs, drawn about the origin and always upright."""

import math
from dataclasses import dataclass

from svg import (INK, WHITE, coordinates, disc, limb, line, patch, placed, polar, polyline, shape,
                 spot)

BODY = "M0-7C9-7 16-4 18.5 3C18 13 10 19 0 19C-10 19-18 13-18.5 3C-16-4-9-7 0-7Z"
BELLY = "M-18 6Q0 23 18 6C16 14 9 19 0 19C-9 19-16 14-18 6Z"


@dataclass(frozen=True)
class Crab:
    """Skitter; the others change a part or two."""

    name: str
    shell: str
    shade: str
    light: str
    mouth_drop: float = 0

    def legs(self, phase: float, stride: float) -> str:
        """The three right legs; neighbours step out of time with each other."""
        paths = ""
        for index, (hip, angle) in enumerate([((14, 5), -2), ((12, 10), 22), ((8, 13), 46)]):
            swing = stride * math.sin(phase + index * 2.1)
            knee = polar(9 + swing, angle - 8 * swing, *hip)
            paths += polyline(hip, knee, polar(6, angle + 58 - 22 * swing, *knee))
        return limb(paths, self.shell, 3.2)

    def hand(self, gape: float) -> str:
        thumb = placed(shape("M2 1C-5 2-7-6-2.5-11C-2-7 0-5 3-4Z", self.shade), -2, -4, -gape)
        palm = "M-5-3C-5-7-1-7 1-8.5C2-11 1-14 0-17C7-15 9.5-8 7.5-2.5C5.5 3-5 3-5-3Z"
        return thumb + shape(palm, self.shell) + line("M4.6-9Q5.6-6 4.4-3.5", self.light, 1.8)

    def claw(self, x: float, y: float, turn: float, gape: float, left: bool = False) -> str:
        """An arm on the right, with its wrist at (x, y); the caller mirrors the `left` one."""
        return (limb(f"M13 3Q{coordinates((x + 1, 2), (x, y))}", self.shade, 3.6)
                + placed(self.hand(gape), x, y, turn))

    def eye(self, x: float, mood: str) -> str:
        stalk = limb(polyline((x * 0.85, -5), (x, -11)), self.shell, 3)
        if mood == "shut":
            return (stalk + disc(x, -13, 5.2, self.light)
                    + placed(line("M-2.6 1Q0-2.6 2.6 1"), x, -13))
        pupil = 1.7 if mood == "wide" else 2.8
        return (stalk + disc(x, -13, 6, WHITE, width=1.6) + spot(x * 0.94, -12.6, pupil, INK)
                + spot(x * 0.94 - pupil / 3, -12.6 - pupil / 3, pupil / 3, WHITE))

    def eyes(self, mood: str) -> str:
        return self.eye(-6.6, mood) + self.eye(6.6, mood)

    def burden(self) -> str:
        """What the crab carries, behind everything else."""
        return ""

    def body(self, mouth: str, mood: str = "open") -> str:
        return (self.eyes(mood) + patch(BODY, self.shell) + patch(BELLY, self.shade) + line(BODY)
                + line("M-13 1Q-10-3-4-3.4", self.light, 2.4)
                + spot(-10.5, 6.5, 2.4, self.light) + spot(10.5, 6.5, 2.4, self.light) + mouth)


class Hermit(Crab):
    def burden(self) -> str:
        spire = (shape("M-5-25L0-35L5-25Z", "#fff6e3", width=2)
                 + shape("M-12-15Q-13-28 0-28Q13-28 12-15Z", "#d9a066", width=2))
        coil = line("M0 0a3 3 0 0 1 6 0a7 7 0 0 1-14 0a11.5 11.5 0 0 1 23 0", "#b9703c", 2.4)
        return (placed(spire, 3, -4, 52, 0.95) + disc(-1, -6, 22, "#fff0d2")
                + placed(coil, -2, -13, -15) + patch("M-20 3Q0-10 18 3Q0 26-20 3Z", "#5a3626"))

    def legs(self, phase: float, stride: float) -> str:
        return placed(super().legs(phase, stride), 0, 9, 8, 0.72)

    def claw(self, x: float, y: float, turn: float, gape: float, left: bool = False) -> str:
        return placed(super().claw(x + 3, y, turn + 22, gape), 0, 13, 0, 0.72)

    def body(self, mouth: str, mood: str = "open") -> str:
        return placed(super().body(mouth, mood), 0, 9, 0, 0.8)


class Fiddler(Crab):
    def legs(self, phase: float, stride: float) -> str:
        return placed(super().legs(phase, stride), 0, 7, 0, 0.85)

    def claw(self, x: float, y: float, turn: float, gape: float, left: bool = False) -> str:
        if not left:
            return placed(super().claw(x, y + 5, turn + 15, gape), 4, 9, 0, 0.6)
        great = Crab(self.name, "#ffe27a", "#f5b63a", WHITE).hand(gape * 0.6)
        wrist = (x * 0.3 + 10.5, y * 0.4 + 6)
        return (limb(polyline((10, 12), (18, 9), wrist), self.shade, 4.5)
                + placed(great, *wrist, turn * 0.4, 1.62))

    def body(self, mouth: str, mood: str = "open") -> str:
        box = "M-16-4Q0-7 16-4Q19-3 17 4L13 16Q0 21-13 16L-17 4Q-19-3-16-4Z"
        return placed(placed(self.eyes(mood), 3, 0) + shape(box, self.shell)
                      + line("M-11 14Q0 18 11 14", self.shade, 3)
                      + line("M-13 0Q-9-2-4-2", self.light, 2.4) + mouth, 2, 8, 0, 0.82)


class Spider(Crab):
    def burden(self) -> str:
        frond = shape("M0 0C-10-8 1-13-3-23C10-15 3-9 0 0Z", "#6fcf4f", width=1.8)
        return "".join(placed(frond, 0, -8, turn, size) for turn, size in
                       [(-38, 0.95), (40, 0.95), (2, 0.92)])

    def legs(self, phase: float, stride: float) -> str:
        paths = ""
        for index, (knee, foot) in enumerate([((24, -7), (28.5, 10)), ((20, 3), (23, 23)),
                                              ((13, 12), (13, 28))]):
            swing = 2.4 * stride * math.sin(phase + index * 2.1)
            paths += polyline((6, 3 + index * 3), (knee[0], knee[1] + swing),
                              (foot[0] + swing * index / 2, foot[1] + swing * (2 - index) / 2))
        return limb(paths, self.shell, 2.2)

    def claw(self, x: float, y: float, turn: float, gape: float, left: bool = False) -> str:
        return (limb(polyline((7, 0), (x - 4, -6), (x - 1, y - 7)), self.shade, 2.2)
                + placed(self.hand(gape), x - 1, y - 7, turn + 12, 0.55))

    def body(self, mouth: str, mood: str = "open") -> str:
        pear = "M0-9C8-9 15 2 15 9C15 22-15 22-15 9C-15 2-8-9 0-9Z"
        return placed(shape(pear, self.shell) + line("M-10 14Q0 19 10 14", self.shade, 2.6)
                      + placed(self.eyes(mood), 0, 4) + spot(-9, 6, 2, self.light)
                      + spot(9, 6, 2, self.light) + mouth, 0, -1, 0, 0.82)


SKITTER = Crab("crab", "#ff7442", "#e84f2a", "#ffb88c")
CRABS = [SKITTER, Hermit("hermit", "#ff86b4", "#dd5490", "#ffd0e2", 7),
         Fiddler("fiddler", "#5c9dff", "#3a6fdc", "#c2dcff", 6),
         Spider("spider", "#e6e86a", "#b5b83a", "#fbfcc8")]
