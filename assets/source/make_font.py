"""Builds assets/font/skitterpool.ttf from glyphs.txt."""

import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder  # type: ignore
from fontTools.pens.ttGlyphPen import TTGlyphPointPen  # type: ignore

from outline import Contour, Stroke, expand

HERE = Path(__file__).resolve().parent
UNITS = 10  # Font units in one unit of glyphs.txt.
PEN = 5.2
MARK_PEN = 4.3
ASCENT, DESCENT = 970, 250
SPACE_WIDTH, DIGIT_WIDTH = 310, 590
MARK_HEIGHTS = {False: 560, True: 730}  # Over short letters and over tall ones.
RELEASE_TIME = 3881606400  # Seconds since 1904; fixed so that every build has the same bytes.

# Round and open sides need less room than upright stems.
BEARINGS = {
    side: {char: room for chars, room in groups for char in chars}
    for side, groups in {
        "left": [("CGOQSZacdegoqsz", 44), ("AJTVWXYftvwxy", 20), ("j", -10)],
        "right": [("BDGOPQRSZbeopsz", 44), ("CEFc", 32), ("AKLTVWXYfklrtvwxy", 20)],
    }.items()
}
STEM_BEARING = 62

ABOVE_RIGHT, COMMA_ABOVE, COMMA_BELOW = "\u0315", "\u0312", "\u0326"
CEDILLA, OGONEK = "\u0327", "\u0328"
# Letters that are written with another mark than the one Unicode decomposes them into.
CUSTOMARY_MARKS = (dict.fromkeys("ďľťĽ", ABOVE_RIGHT) | dict.fromkeys("ĢĶķĻļŅņŖŗ", COMMA_BELOW)
                   | {"ģ": COMMA_ABOVE})


@dataclass
class Letter:
    advance: int
    contours: list[Contour] = field(default_factory=list)
    parts: list[tuple[str, int, int]] = field(default_factory=list)


def parse_char(text: str) -> str:
    return chr(int(text[2:], 16)) if text.startswith("U+") else text


def parse_point(text: str) -> complex:
    x, y = text.lstrip("~").split(",")
    return complex(float(x), float(y))


def parse_strokes(words: list[str], pen: float, known: dict[str, list[Stroke]]) -> list[Stroke]:
    if words[0] == "use":
        shift, scale = parse_point(words[2]), float(words[3])
        return [Stroke([(point * scale + shift, on) for point, on in stroke.nodes],
                       stroke.radius * abs(scale) ** 0.5) for stroke in known[parse_char(words[1])]]
    if words[0] == "oval":
        low, high = parse_point(words[1]), parse_point(words[2])
        centre, half = (low + high) / 2, (high - low) / 2
        ring = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0)]
        return [Stroke([(centre + complex(x * half.real, y * half.imag), x * y == 0)
                        for x, y in ring], pen)]
    return [Stroke([(parse_point(word), word[0] != "~") for word in words], pen)]


def is_mark(char: str) -> bool:
    return len(char) == 1 and unicodedata.combining(char) > 0


def read_skeletons() -> dict[str, list[Stroke]]:
    known: dict[str, list[Stroke]] = {}
    for line in (HERE / "glyphs.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("//"):
            name, drawing = line.split(" ", 1)
            char = parse_char(name)
            pen = MARK_PEN if is_mark(char) else PEN
            known[char] = [stroke for part in drawing.split("|")
                           for stroke in parse_strokes(part.split(), pen, known)]
    return known


def extent(contours: list[Contour]) -> tuple[float, float]:
    across = [point.real for contour in contours for point, _ in contour]
    return min(across), max(across)


def draw_letter(char: str, strokes: list[Stroke]) -> Letter:
    contours = [[((point + PEN * 1j) * UNITS, on) for point, on in contour]
                for stroke in strokes for contour in expand(stroke)]
    if is_mark(char):
        return Letter(0, contours)
    low, high = extent(contours)
    left, right = (BEARINGS[side].get(char, STEM_BEARING) for side in ("left", "right"))
    if char.isdecimal():
        left = right = round((DIGIT_WIDTH - (high - low)) / 2)
    return Letter(DIGIT_WIDTH if char.isdecimal() else round(left + high - low + right),
                  [[(point + left - low, on) for point, on in contour] for contour in contours])


def compose_letter(char: str, letters: dict[str, Letter]) -> Letter:
    base, mark = list(unicodedata.normalize("NFD", char))
    mark = CUSTOMARY_MARKS.get(char, mark)
    below = mark in (CEDILLA, OGONEK, COMMA_BELOW)
    base = base if below else {"i": "ı", "j": "ȷ"}.get(base, base)
    advance = letters[base].advance
    low, high = extent(letters[base].contours)
    x, y = (low + high) / 2, 0 if below else MARK_HEIGHTS[base.isupper() or base in "hl"]
    if mark == ABOVE_RIGHT:
        x, y = high + {"d": 90, "l": 10, "t": -10, "L": -120}[base], 90 if base == "t" else 0
        advance = max(advance, round(x) + 70)
    elif mark == OGONEK:
        x = x + 70 if base in "Ue" else high - PEN * UNITS
    elif base in "Lhl" and not below:
        x = low + PEN * UNITS
    elif base == "ȷ":
        x = high - PEN * UNITS
    return Letter(advance, parts=[(base, 0, 0), (mark, round(x), y)])


def all_letters() -> dict[str, Letter]:
    letters = {char: draw_letter(char, strokes) for char, strokes in read_skeletons().items()}
    letters[" "] = letters["\u00a0"] = Letter(SPACE_WIDTH)
    return letters | {char: compose_letter(char, letters)
                      for char in map(chr, range(0xC0, 0x180)) if char not in letters}


def glyph_name(char: str) -> str:
    return f"uni{ord(char):04X}" if len(char) == 1 else char


def truetype_glyph(letter: Letter, names: list[str]) -> Any:
    pen = TTGlyphPointPen(dict.fromkeys(names))
    for contour in letter.contours:
        pen.beginPath()
        for point, on_curve in contour:
            pen.addPoint((round(point.real), round(point.imag)), "qcurve" if on_curve else None)
        pen.endPath()
    for char, x, y in letter.parts:
        pen.addComponent(glyph_name(char), (1, 0, 0, 1, x, y))
    return pen.glyph()


def main() -> None:
    letters = {glyph_name(char): letter for char, letter in all_letters().items()}
    names = sorted(letters)
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({int(name[3:], 16): name for name in names[1:]})
    builder.setupGlyf({name: truetype_glyph(letters[name], names) for name in names})
    builder.setupHorizontalMetrics(
        {name: (letters[name].advance, getattr(builder.font["glyf"][name], "xMin", 0))
         for name in names})
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    builder.setupNameTable({"familyName": "Skitterpool", "styleName": "Regular",
                            "fullName": "Skitterpool", "psName": "Skitterpool-Regular",
                            "copyright": "pacman-sdl contributors, MIT License"}, mac=False)
    builder.setupOS2(sTypoAscender=ASCENT, sTypoDescender=-DESCENT, sTypoLineGap=0, fsType=0,
                     usWinAscent=ASCENT, usWinDescent=DESCENT, sxHeight=544, sCapHeight=724)
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=RELEASE_TIME, modified=RELEASE_TIME)
    builder.font.recalcTimestamp = False
    folder = HERE.parent / "font"
    folder.mkdir(exist_ok=True)
    builder.save(folder / "skitterpool.ttf")


if __name__ == "__main__":
    main()
