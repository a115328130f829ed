"""The effects of the shore: water, digging, birds, hatchlings and prizes."""

import math

from synth import (Part, Sound, block, breath, bubble, chime, gain, glide, horn, marimba, mix,
                   phrase, pluck, struck, taper)


def water(length: float, first: float, last: float, attack: float, seed: int = 1) -> Sound:
    """A wash whose pitch slides between two frequencies, and which swells for `attack` seconds."""
    return taper(breath(length, lambda t: first * math.pow(last / first, t / length), seed),
                 attack, length - attack)


def scrapes(count: int, gap: float, first: float, last: float) -> list[Part]:
    """Claws in the sand."""
    return [(gap * i, gain(water(gap, first + (last - first) * i / count, first, gap / 5, i), 0.9))
            for i in range(count)]


def call(length: float, pitch: float, arch: float, fall: float, harmonics: list[float]) -> Sound:
    """A creature's voice: it leaps up by `arch` semitones, and slides down by `fall`."""
    def pitch_at(t: float) -> float:
        return (pitch - arch * math.exp(-14 * t / length) - fall * (t / length) ** 2
                + 0.25 * math.sin(math.tau * 38 * t))
    return taper(glide(length, pitch_at, harmonics), length / 7, length / 2)


def gull(length: float, pitch: float) -> Sound:
    return call(length, pitch, 7, 5, [0.5, 0.6, 0.35, 0.2, 0.08])


def peep(pitch: float, length: float) -> Sound:
    return call(length, pitch, 5, 0.5, [1, 0.12])


def thud(pitch: float, length: float) -> Sound:
    return struck(pitch, length, [(1, 1, 1), (1.6, 0.6, 1.6), (2.3, 0.4, 2.4), (3.9, 0.2, 4)])


def shell(notes: str) -> Sound:
    return mix(0.7, phrase(chime, notes, 0.06, 0.6) + phrase(marimba, notes, 0.06, 0.25, 0.5))


def loud_effects() -> dict[str, Sound]:
    growl = taper(glide(1.4, lambda t: 41 - 3 * math.exp(-t * 6) - 2 * t * t
                        + 0.5 * math.sin(math.tau * 17 * t),
                        [0.6, 0.6, 0.5, 0.45, 0.3, 0.25, 0.15, 0.1, 0.06]), 0.15, 0.7)
    return {
        "great-pearl": mix(0.9, phrase(chime, "F4+C5 F5 G5 A5 C6 . F6+A5", 0.055, 0.6)
                           + phrase(pluck, "F3", 0, 0.8)),
        "gull-strike": mix(0.5, [(0, gain(water(0.12, 2600, 900, 0.08), 0.8)),
                                 (0.08, thud(50, 0.2)), (0.09, gain(gull(0.16, 81), 0.4)),
                                 (0.1, gain(water(0.4, 1800, 700, 0.01, 2), 0.9))]),
        "wave": mix(1.8, [(0, water(0.9, 250, 1300, 0.7)), (0.6, water(1.2, 1900, 500, 0.12, 2))]
                    + phrase(chime, ". " * 10 + "C6 A5 G5 F5 G5 A5 C6", 0.08, 0.3, 0.14)),
        "surge": mix(1.4, [(0, water(1.4, 130, 420, 0.3)), (0, gain(thud(41, 0.6), 0.5)),
                           (0.1, gain(water(1.2, 500, 1700, 0.45, 2), 0.6))]),
        "rescue": mix(0.7, phrase(bubble, "C4 F4 A4", 0.04, 0.08, 0.7)
                      + phrase(marimba, ". . C5 . F5+A4 . A5+C5", 0.055, 0.4)),
        "shell-0": shell("C5 F5"),
        "shell-1": shell("F5 A5"),
        "shell-2": shell("F5 A5 C6 F6"),
        "unlock": mix(1.4, phrase(block, "C4 . G4", 0.05, 0.1)
                      + phrase(pluck, ". . . F3 C4 G4 A4 C5 D5 G5", 0.06, 0.7, 0.6)
                      + phrase(chime, ". " * 11 + "F5+A5+C6", 0.06, 0.75, 0.5)),
        "won": mix(3.2, phrase(horn, "C4 . . D4 A3 . C4 . G4", 0.14, 0.26, 0.8)
                   + phrase(horn, ". " * 12 + "F4+A4", 0.14, 1.3, 0.6)
                   + phrase(marimba, "C5 . . D5 A4 . C5 . G5 . D5 G5 F5+A5", 0.14, 0.6, 0.7)
                   + phrase(pluck, "F3 . . . D3 . C3 . . . C3 . F3+F2", 0.14, 1.2, 0.7)
                   + phrase(chime, ". " * 26 + "F5 A5 C6 D6 F6", 0.07, 1, 0.3)),
        "giant": mix(1.4, [(0, growl), (0, thud(38, 0.5)),
                           (0, gain(water(1.4, 500, 200, 0.3), 0.8))]),
    }


def medium_effects() -> dict[str, Sound]:
    return {
        "tide-warning": mix(2, [(0, water(2, 220, 1500, 1.75)),
                                (0, gain(water(0.7, 300, 600, 0.3, 2), 0.45))]
                            + phrase(bubble, "C4 . . . . . D4 . . . F4 . . G4 . A4 C5 D5",
                                     0.1, 0.09, 0.2)),
        "tide-low": mix(1, [(0, water(1, 1500, 300, 0.08))]
                        + phrase(bubble, ". A5 . F5 . D5 . . A4", 0.09, 0.07, 0.22)
                        + phrase(marimba, "C4 . F3", 0.1, 0.6, 0.4)),
        "tide-high": mix(1.1, [(0, water(1.1, 700, 1400, 0.1))]
                         + phrase(chime, "F4+C5 . F5+A5", 0.1, 0.8, 0.25)),
        "dig": mix(0.3, scrapes(4, 0.06, 1700, 700) + phrase(thud, ". . . F3", 0.055, 0.13, 0.6)),
        "surface": mix(0.24, scrapes(2, 0.05, 900, 2200)
                       + phrase(bubble, ". F4 C5", 0.06, 0.1, 0.7)),
        "stranded": mix(0.55, phrase(thud, "A3 . . G3 . F3", 0.07, 0.16)
                        + [(at, gain(water(0.1, 1500, 800, 0.006, 3), 0.8))
                           for at in (0, 0.21, 0.35)]),
        "oyster-open": mix(0.7, [(0.09 * math.sqrt(i), gain(block(55 + 2 * i, 0.05), 0.6))
                                 for i in range(6)]
                           + phrase(chime, ". . . . G5 D6", 0.06, 0.4, 0.6)),
        "gull-cry": mix(0.75, [(0, gull(0.34, 81)), (0.38, gain(gull(0.16, 79), 0.8)),
                               (0.57, gain(gull(0.16, 78), 0.6))]),
        "hatchling-safe": mix(0.6, phrase(peep, "A5 C6", 0.09, 0.08, 0.6)
                              + phrase(chime, ". . F5+F6", 0.09, 0.4, 0.7)
                              + [(0.16, gain(water(0.3, 1600, 900, 0.02), 0.5))]),
        "hatchling-scared": mix(0.36, phrase(peep, "F6 D6 F6 D6 C6", 0.065, 0.06)),
        "ability": mix(0.34, [(0, water(0.25, 600, 2600, 0.12))]
                       + phrase(pluck, "G4 D5 G5", 0.04, 0.25, 0.7)),
        "join": mix(0.4, phrase(block, "C5 D5", 0.05, 0.05, 0.5)
                    + phrase(marimba, ". . F4+C5 . A4+F5", 0.05, 0.25)),
    }


def soft_effects() -> dict[str, Sound]:
    return {
        "streak-up": mix(0.26, phrase(chime, "G5 C6 D6", 0.04, 0.18)),
        "streak-down": mix(0.26, phrase(marimba, "D5 G4", 0.08, 0.18)),
        "hatchling": mix(0.2, phrase(peep, "C6 D6", 0.1, 0.08)),
    }


def faint_effects() -> dict[str, Sound]:
    return {"anemone": taper(glide(0.11, lambda t: 62 - 60 * t, [1, 0.25]), 0.012, 0.09)}
