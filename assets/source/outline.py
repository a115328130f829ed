"""Expands centre lines into round-ended TrueType contours. Points are complex numbers."""

import cmath
import math
from dataclasses import dataclass

Node = tuple[complex, bool]  # A point, and whether it lies on the curve.
Contour = list[Node]
Heading = tuple[complex, complex]  # A point, and the unit direction of travel there.

ROUNDNESS = 0.57  # A circle is 0.55; a little more opens up the counters.
CORNER = math.radians(9)
DOT_SIZE = 1.3


@dataclass(frozen=True)
class Stroke:
    nodes: Contour
    radius: float


def unit(vector: complex) -> complex:
    return vector / abs(vector)


def curve(start: complex, lean: complex, end: complex) -> list[Heading]:
    first, second = start + (lean - start) * ROUNDNESS, end + (lean - end) * ROUNDNESS
    middle = (start + 3 * first + 3 * second + end) / 8
    return [(start, unit(lean - start)), (middle, unit(end + second - first - start)),
            (end, unit(end - lean))]


def smooth_runs(nodes: Contour) -> list[list[Heading]]:
    """Splits a centre line at its corners; the round ends of the parts then form the joins."""
    runs: list[list[Heading]] = []
    for index, (start, on_curve) in enumerate(nodes[:-1]):
        if not on_curve:
            continue
        point, straight = nodes[index + 1]
        piece = ([(start, unit(point - start)), (point, unit(point - start))] if straight
                 else curve(start, point, nodes[index + 2][0]))
        if runs and abs(cmath.phase(piece[0][1] / runs[-1][-1][1])) < CORNER:
            runs[-1] += piece[1:]
        else:
            runs.append(piece)
    return runs


def left_edge(run: list[Heading], radius: float) -> Contour:
    edge = [(point + 1j * direction * radius, direction) for point, direction in run]
    contour = [(edge[0][0], True)]
    for (start, leaving), (end, arriving) in zip(edge, edge[1:]):
        turn = (leaving / arriving).imag
        reach = ((end - start) / arriving).imag / turn if abs(turn) > 0.01 else 0
        if 0 < reach < abs(end - start):
            contour.append((start + leaving * reach, False))
        contour.append((end, True))
    return contour


def round_end(point: complex, direction: complex, radius: float) -> Contour:
    reach = radius / math.cos(math.pi / 8)
    return [(point + direction * cmath.rect(reach, eighths * math.pi / 8), False)
            for eighths in (3, 1, -1, -3)]


def expand(stroke: Stroke) -> list[Contour]:
    """Clockwise contours that together cover the stroke."""
    if len(stroke.nodes) == 1:
        centre, radius = stroke.nodes[0][0], stroke.radius * DOT_SIZE
        return [round_end(centre, 1, radius) + round_end(centre, -1, radius)]
    contours = []
    for run in smooth_runs(stroke.nodes):
        back = [(point, -direction) for point, direction in reversed(run)]
        left, right = left_edge(run, stroke.radius), left_edge(back, stroke.radius)
        if run[0] == run[-1]:
            contours += [left[:-1], right[:-1]]
        else:
            contours.append(left + round_end(*run[-1], stroke.radius)
                            + right + round_end(*back[-1], stroke.radius))
    return contours
