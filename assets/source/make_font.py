"""Builds assets/font/skitterpool.ttf from glyphs.txt."""

import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder  # type: ignore
from fontTools.pens.ttGlyphPen import TTGlyphPointPen  # type: ignore

from outline import Contour, Stroke, expand

HERE = Path(__file__).resolve().parent
AUTHOR = "Skitterpool contributors"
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
        "left": [("CGOQSZacdegoqsz" "ΘΞΣΦΩαδεζθξςσφω" "ЗЧЭЯЄбзфчэяє", 44),
                 ("AJTVWXYftvwxy" "ΔΛγλνπτχ" "ДЖЛУЪЂЋЉджлтъђћљ", 20), ("j", -10)],
        "right": [("BDGOPQRSZbeopsz" "ΘΞΦΩβδθνρυφω" "БЗЬЪЭЮЂЉЊбвзфьъэюљњ", 44),
                  ("CEFc" "Σαεζξς" "Єє", 32),
                  ("AKLTVWXYfklrtvwxyĸ" "ΓΔΛγιλπστχ" "ДЖУЦЩҐгджтцщґ", 20)],
    }.items()
}
STEM_BEARING = 62

ABOVE_RIGHT, COMMA_ABOVE, COMMA_BELOW = "\u0315", "\u0312", "\u0326"
GRAVE, ACUTE, CIRCUMFLEX, BREVE, DIAERESIS = "\u0300", "\u0301", "\u0302", "\u0306", "\u0308"
HOOK, HORN, DOT_BELOW, CEDILLA, OGONEK = "\u0309", "\u031b", "\u0323", "\u0327", "\u0328"
# Letters that are written with another mark than the one Unicode decomposes them into.
CUSTOMARY_MARKS = (dict.fromkeys("ďľťĽ", ABOVE_RIGHT) | dict.fromkeys("ĢĶķĻļŅņŖŗ", COMMA_BELOW)
                   | {"ģ": COMMA_ABOVE})
# From one mark to the next on the same letter. Vietnamese sets tones beside a circumflex.
STACKED = 175j
NESTED = {(CIRCUMFLEX, ACUTE): 200 + 80j, (CIRCUMFLEX, GRAVE): 200 + 100j,
          (CIRCUMFLEX, HOOK): 200 + 60j, (BREVE, ACUTE): 165j, (BREVE, GRAVE): 165j,
          (BREVE, HOOK): 130j, (DIAERESIS, ACUTE): 145j}
TONOS_ROOM = {"A": 20, "O": 120, "Ω": 120, "Y": 200}  # Before a Greek capital; the others need 170.
# Every letter in these blocks is composed, if its parts are drawn.
COMPOSED_BLOCKS = [(0xC0, 0x21B), (0x386, 0x3CE), (0x400, 0x45F), (0x1EA0, 0x1EF9)]


@dataclass
class Letter:
    advance: int
    contours: list[Contour] = field(default_factory=list)
    parts: list[tuple[str, complex]] = field(default_factory=list)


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


def is_above(mark: str) -> bool:
    return unicodedata.combining(mark) == 230


def read_drawings() -> dict[str, str]:
    lines = (HERE / "glyphs.txt").read_text(encoding="utf-8").splitlines()
    pairs = (line.split(" ", 1) for line in lines if line and not line.startswith("//"))
    return {parse_char(name): drawing for name, drawing in pairs}


def parse_skeletons(drawings: dict[str, str]) -> dict[str, list[Stroke]]:
    known: dict[str, list[Stroke]] = {}
    for char, drawing in drawings.items():
        pen = MARK_PEN if is_mark(char) else PEN
        known[char] = [stroke for part in drawing.split("|")
                       for stroke in parse_strokes(part.split(), pen, known)]
    return known


def extent(contours: list[Contour]) -> tuple[float, float]:
    across = [point.real for contour in contours for point, _ in contour]
    return min(across), max(across)


def mark_home(char: str) -> complex:
    """Where a mark's own glyph lies: on a short letter before it, for text that is not shaped."""
    return complex(-280, MARK_HEIGHTS[False] * is_above(char)) if is_mark(char) else 0


def draw_letter(char: str, strokes: list[Stroke]) -> Letter:
    contours = [[((point + PEN * 1j) * UNITS + mark_home(char), on) for point, on in contour]
                for stroke in strokes for contour in expand(stroke)]
    if is_mark(char):
        return Letter(0, contours)
    low, high = extent(contours)
    left, right = (BEARINGS[side].get(char, STEM_BEARING) for side in ("left", "right"))
    if char.isdecimal():
        left = right = round((DIGIT_WIDTH - (high - low)) / 2)
    return Letter(DIGIT_WIDTH if char.isdecimal() else round(left + high - low + right),
                  [[(point + left - low, on) for point, on in contour] for contour in contours])


def place_mark(mark: str, base: str, letter: Letter) -> complex:
    low, high = extent(letter.contours)
    middle, left_stem, right_stem = (low + high) / 2, low + PEN * UNITS, high - PEN * UNITS
    if mark == ABOVE_RIGHT:
        return high + {"d": 90, "l": 10, "t": -10 + 90j, "L": -120}[base]
    if mark == HORN:
        return right_stem + {"O": -70 + 520j, "o": -50 + 360j, "U": 520j, "u": 350j}[base]
    if mark == OGONEK:
        return middle + 70 if base in "UeOo" else right_stem
    if not is_above(mark):
        return right_stem - 30 if (base, mark) == ("y", DOT_BELOW) else middle
    across = left_stem if base in "Lhklι" else right_stem if base == "ȷ" else middle
    return complex(across, MARK_HEIGHTS[base.isupper() or base in "hkl"])


def compose_letter(base: str, marks: list[str], letters: dict[str, Letter]) -> Letter:
    if any(map(is_above, marks)):
        base = {"i": "ı", "j": "ȷ"}.get(base, base)
    letter = Letter(letters[base].advance, parts=[(base, 0)])
    for mark in marks:
        place = place_mark(mark, base, letters[base])
        last, last_place = letter.parts[-1]
        if is_above(mark) and is_above(last):
            place = last_place + NESTED.get((last, mark), STACKED)
        reach = {ABOVE_RIGHT: 70, HORN: 180}.get(mark, 0)
        letter.advance = max(letter.advance, round(place.real) + reach)
        letter.parts.append((mark, place))
    return letter


def capital_with_tonos(base: str, letters: dict[str, Letter]) -> Letter:
    room = TONOS_ROOM.get(base, 170)
    return Letter(letters[base].advance + room, parts=[(base, room), (ABOVE_RIGHT, 70 - 30j)])


def all_letters(drawings: dict[str, str], aliases: dict[str, str]) -> dict[str, Letter]:
    letters = {char: draw_letter(char, lines) for char, lines in parse_skeletons(drawings).items()}
    letters[" "] = letters["\u00a0"] = Letter(SPACE_WIDTH)
    for char in (chr(code) for first, last in COMPOSED_BLOCKS for code in range(first, last + 1)):
        base, *marks = (aliases.get(part, part) for part in unicodedata.normalize("NFD", char))
        if char in letters or not marks or not {base, *marks} <= drawings.keys():
            continue
        if char in "ΆΈΉΊΌΎΏ":
            letters[char] = capital_with_tonos(base, letters)
        else:
            marks = [CUSTOMARY_MARKS.get(char, mark) for mark in marks]
            letters[char] = compose_letter(base, marks, letters)
    return letters


def glyph_name(char: str) -> str:
    return f"uni{ord(char):04X}" if len(char) == 1 else char


def truetype_glyph(letter: Letter, names: list[str]) -> Any:
    pen = TTGlyphPointPen(dict.fromkeys(names))
    for contour in letter.contours:
        pen.beginPath()
        for point, on_curve in contour:
            pen.addPoint((round(point.real), round(point.imag)), "qcurve" if on_curve else None)
        pen.endPath()
    for char, place in letter.parts:
        shift = place - mark_home(char)
        pen.addComponent(glyph_name(char), (1, 0, 0, 1, round(shift.real), round(shift.imag)))
    return pen.glyph()


def main() -> None:
    lines = read_drawings()
    aliases = {char: line[3:] for char, line in lines.items() if line.startswith("as ")}
    drawings = {char: line for char, line in lines.items() if char not in aliases}
    letters = {glyph_name(char): letter for char, letter in all_letters(drawings, aliases).items()}
    names = sorted(letters)
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({int(name[3:], 16): name for name in names[1:]}
                              | {ord(char): glyph_name(same) for char, same in aliases.items()})
    builder.setupGlyf({name: truetype_glyph(letters[name], names) for name in names})
    builder.setupHorizontalMetrics(
        {name: (letters[name].advance, getattr(builder.font["glyf"][name], "xMin", 0))
         for name in names})
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    builder.setupNameTable({"familyName": "Skitterpool", "styleName": "Regular",
                            "fullName": "Skitterpool", "psName": "Skitterpool-Regular",
                            "designer": AUTHOR, "manufacturer": AUTHOR,
                            "copyright": f"{AUTHOR}, MIT License"}, mac=False)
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
