"""Drawing helpers that emit only the SVG that SDL2_image's reader understands."""

import math
import re
from collections.abc import Sequence

Point = tuple[float, float]

INK = "#10222e"
WHITE = "#ffffff"
OUTLINE = 2.2


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def element(tag: str, **attributes: str | float) -> str:
    pairs = (f'{name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
             for name, value in attributes.items())
    return f"<{tag} {' '.join(pairs)}/>\n"


def document(body: str) -> str:
    return ('<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64">\n'
            f'<g stroke-linecap="round" stroke-linejoin="round">\n{body}</g>\n</svg>\n')


def ajar(path: str) -> str:
    """Starts each closed figure a hair from where it ends. SDL2_image closes a figure with a line,
    and halves one of no length ten times over, which costs more than the rest of the sprite."""
    return re.sub(r"(M-?[\d.]+ ?)(-?[\d.]+)(?=[^M]*Z)",
                  lambda start: f"{start[1].strip()} {number(float(start[2]) + 0.02)}", path)


def shape(path: str, fill: str, ink: str = INK, width: float = OUTLINE) -> str:
    """A filled path with an outline."""
    return element("path", d=ajar(path), fill=fill, stroke=ink, stroke_width=width)


def patch(path: str, fill: str) -> str:
    """A filled path without an outline."""
    return element("path", d=ajar(path), fill=fill)


def line(path: str, colour: str = INK, width: float = OUTLINE) -> str:
    return shape(path, "none", colour, width)


def limb(path: str, colour: str, width: float, ink: str = INK) -> str:
    """A thick line with an outline."""
    return line(path, ink, width + 1.4 * OUTLINE) + line(path, colour, width)


def spot(x: float, y: float, radius: float, fill: str) -> str:
    return patch(oval(x, y, radius, radius), fill)


def disc(x: float, y: float, radius: float, fill: str, ink: str = INK,
         width: float = OUTLINE) -> str:
    return shape(oval(x, y, radius, radius), fill, ink, width)


def placed(body: str, x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    """Puts the origin of `body` at (x, y), turned clockwise by `turn` degrees."""
    transform = f"translate({number(x)} {number(y)})"
    transform += f" rotate({number(turn)})" if turn else ""
    transform += f" scale({number(scale)})" if scale != 1 else ""
    return f'<g transform="{transform}">\n{body}</g>\n'


def flipped(body: str) -> str:
    """Mirrors `body` left to right about its origin."""
    return f'<g transform="scale(-1 1)">\n{body}</g>\n'


def faded(body: str, opacity: float) -> str:
    return f'<g opacity="{number(opacity)}">\n{body}</g>\n'


def blend(colour: str, other: str, amount: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]))
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    return (x + radius * math.cos(math.radians(degrees)),
            y + radius * math.sin(math.radians(degrees)))


def coordinates(*points: Point) -> str:
    return " ".join(f"{number(round(x, 1))} {number(round(y, 1))}" for x, y in points)


def polyline(*points: Point) -> str:
    return "M" + coordinates(*points)


def oval(x: float, y: float, across: float, down: float) -> str:
    arc = f"A{number(across - 0.01)} {number(down - 0.01)} 0 0 1 "  # too small: it grows to fit
    left, right = (f"{number(end)} {number(y)}" for end in (x - across, x + across))
    return f"M{left}{arc}{right}{arc}{left}Z"


def blob(points: Sequence[Point]) -> str:
    """A smooth closed curve inside the polygon `points`; a repeated point makes a corner."""
    pairs = list(zip(points, [*points[1:], points[0]]))
    middles = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in pairs]
    curves = "".join("Q" + coordinates(*pair) for pair in zip(points, middles))
    return f"M{coordinates(middles[-1])}{curves}Z"


def star_points(tips: int, outer: float, inner: float, turn: float = -90) -> list[Point]:
    return [polar(inner if i % 2 else outer, turn + i * 180 / tips) for i in range(2 * tips)]


def star(tips: int, outer: float, inner: float, turn: float = -90) -> str:
    return polyline(*star_points(tips, outer, inner, turn)) + "Z"


def glint(x: float, y: float, size: float) -> str:
    return placed(patch(star(4, size, size * 0.28), WHITE), x, y)


def above_and_below(half: str) -> str:
    """`half`, and its mirror image across the x axis."""
    return f'{half}<g transform="scale(1 -1)">\n{half}</g>\n'


def centred(pictures: dict[str, list[str]]) -> dict[str, list[str]]:
    """Moves frames drawn about the origin to the middle of the page."""
    return {name: [placed(frame, 32, 32) for frame in frames] for name, frames in pictures.items()}
