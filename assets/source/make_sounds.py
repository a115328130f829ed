"""Writes assets/sounds/NAME.wav. Quick effects keep to F, G, A, C and D, which suit every tune."""

import math
import struct
import wave
from pathlib import Path

import shore_sounds
from synth import (RATE, Sound, block, breath, bubble, chime, gain, horn, marimba, mix, phrase,
                   pluck, taper, with_peak)

# Peaks, as a share of full scale.
LOUD, MEDIUM, SOFT, FAINT = 0.26, 0.19, 0.11, 0.035


def jingles() -> dict[str, Sound]:
    digging = [(0.25 + 0.14 * i, gain(taper(breath(0.13, lambda _: 1500, i), 0.02, 0.1),
                                      0.6 - 0.08 * i)) for i in range(5)]
    return {
        "start": mix(1.3, phrase(marimba, "C5 . D5 A4 . C5 G5 . F5+A5", 0.105, 0.6)
                     + phrase(pluck, "F3 . . D3 . . C3 . F3", 0.105, 0.6, 0.6)),
        "cleared": mix(1.5, phrase(marimba, "A4 C5 G5 . F5 D5 F5 . G5 A5 . F5+C6", 0.09, 0.65)
                       + phrase(pluck, "F3 . . . Bb3 . . . C4 . . F3+A4", 0.09, 0.65, 0.6)
                       + phrase(bubble, ". " * 13 + "F5 A5 C6", 0.088, 0.07, 0.3)),
        "over": mix(1.6, phrase(marimba, "D5 A4 . C5 G4 . F4+A4", 0.165, 0.8)
                    + phrase(pluck, "Bb2 . . C3 . . F3", 0.165, 0.8, 0.6)),
        "caught": mix(1.1, phrase(block, "D5+A5", 0, 0.12) + digging
                      + phrase(pluck, ". D4 F4 . C4 . D3", 0.11, 0.45, 0.9)
                      + phrase(bubble, ". " * 9 + "G4 C5", 0.098, 0.09, 0.45)),
        "extra-life": mix(0.46, phrase(chime, "F5 C6 A5 D6 C6+F6", 0.055, 0.35)),
    }


def loud_effects() -> dict[str, Sound]:
    return {
        "conch-blow": mix(0.58, phrase(horn, "C4", 0, 0.2, 0.8) + phrase(horn, ". F4", 0.12, 0.46)),
        "bump": mix(0.2, phrase(block, "F4", 0, 0.08) + phrase(bubble, ". F4 C5 A5", 0.035, 0.1)),
        "treasure-get": mix(0.32, phrase(chime, "D5 A5 G5 C6+F5", 0.045, 0.28)),
        "horn": mix(0.28, phrase(horn, "F3+C4", 0, 0.28)),
        "dock": mix(0.28, phrase(block, "C4", 0, 0.1) + phrase(marimba, ". G4 C5+F5", 0.055, 0.25)),
    }


def medium_effects() -> dict[str, Sound]:
    wash = taper(breath(0.8, lambda t: 300 + 900 * math.sin(math.pi * t / 0.8) ** 2), 0.28, 0.5)
    return {
        "conch-get": mix(0.2, phrase(bubble, "C4", 0, 0.08) + phrase(pluck, ". G4 D5", 0.035, 0.2)),
        "conch-empty": taper(breath(0.12, lambda t: 400 - 1800 * t), 0.012, 0.1),
        "treasure-appear": mix(0.28, phrase(bubble, "F4 A4 D5", 0.04, 0.07)
                               + phrase(chime, ". . . A5+D6", 0.04, 0.24, 0.4)),
        "tide": mix(0.8, [(0, wash)] + phrase(bubble, ". . . . . D5 . A5 F5", 0.075, 0.05, 0.1)),
        "menu-pick": mix(0.14, phrase(marimba, "G4 D5", 0.045, 0.14)),
        "knock": mix(0.08, phrase(block, "A3+D4", 0, 0.11)),
    }


def soft_effects() -> dict[str, Sound]:
    return {"menu-move": mix(0.05, phrase(bubble, "A4", 0, 0.05))}


def centred(sound: Sound) -> Sound:
    """Takes away any constant offset while leaving the silent ends silent."""
    window = [math.sin(math.pi * index / (len(sound) - 1)) ** 2 for index in range(len(sound))]
    offset = sum(sound) / sum(window)
    return [sample - offset * weight for sample, weight in zip(sound, window)]


def save(path: Path, sound: Sound) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(sound), "NONE", ""))
        file.writeframes(struct.pack(f"<{len(sound)}h", *(round(s * 32767) for s in sound)))


def main() -> None:
    folder = Path(__file__).resolve().parent.parent / "sounds"
    folder.mkdir(exist_ok=True)
    groups = [(jingles() | loud_effects() | shore_sounds.loud_effects(), LOUD),
              (medium_effects() | shore_sounds.medium_effects(), MEDIUM),
              (soft_effects() | shore_sounds.soft_effects(), SOFT),
              (shore_sounds.faint_effects(), FAINT)]
    for group, level in groups:
        for name, sound in group.items():
            save(folder / f"{name}.wav", with_peak(centred(sound), level))


if __name__ == "__main__":
    main()
