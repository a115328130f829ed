"""Wooden and watery instruments. Pitches are MIDI note numbers and times are seconds."""

import math
import random
from collections.abc import Callable, Iterable

RATE = 22050

Sound = list[float]
Part = tuple[float, Sound]  # with the time at which it starts
Instrument = Callable[[float, float], Sound]


def hertz(pitch: float) -> float:
    return 440 * math.pow(2, (pitch - 69) / 12)


def times(length: float) -> list[float]:
    return [index / RATE for index in range(round(length * RATE))]


def gain(sound: Sound, factor: float) -> Sound:
    return [sample * factor for sample in sound]


def peak(sound: Sound) -> float:
    return max(abs(sample) for sample in sound)


def with_peak(sound: Sound, level: float) -> Sound:
    return gain(sound, level / peak(sound))


def taper(sound: Sound, attack: float = 0.002, release: float = 0.03) -> Sound:
    """Eases both ends to silence."""
    last = len(sound) - 1
    return [sample * math.sin(math.pi / 2 * min(1, i / RATE / attack, (last - i) / RATE / release))
            ** 2 for i, sample in enumerate(sound)]


def mix(length: float, parts: Iterable[Part]) -> Sound:
    total = [0.0] * round(length * RATE)
    for start, sound in parts:
        for index, sample in enumerate(sound, round(start * RATE)):
            if index < len(total):
                total[index] += sample
    return taper(total, release=min(0.15, length / 4))


def struck(pitch: float, length: float, modes: list[tuple[float, float, float]]) -> Sound:
    """Each mode is a frequency ratio, a level and how many times faster than the note it dies."""
    base = hertz(pitch)
    heard = [mode for mode in modes if base * mode[0] < RATE * 0.4]
    return taper([sum(level * math.exp(-4.5 * decay * t / length)
                      * math.sin(math.tau * base * ratio * t) for ratio, level, decay in heard)
                  for t in times(length)])


def marimba(pitch: float, length: float) -> Sound:
    return struck(pitch, length, [(1, 1, 1), (3.98, 0.38, 3), (9.9, 0.07, 9)])


def pluck(pitch: float, length: float) -> Sound:
    return struck(pitch, length, [(n, n ** -1.4, 0.5 + n / 2) for n in range(1, 8)])


def chime(pitch: float, length: float) -> Sound:
    return struck(pitch, length, [(1, 1, 1), (2, 0.2, 1.5), (2.76, 0.12, 3)])


def block(pitch: float, length: float) -> Sound:
    return struck(pitch, length, [(1, 1, 1.3), (1.58, 0.5, 2), (2.71, 0.3, 3)])


def glide(length: float, pitch_at: Callable[[float], float], harmonics: list[float]) -> Sound:
    sound, phase = [], 0.0
    for t in times(length):
        sound.append(sum(level * math.sin(n * phase) for n, level in enumerate(harmonics, 1)))
        phase += math.tau * hertz(pitch_at(t)) / RATE
    return sound


def bubble(pitch: float, length: float) -> Sound:
    tone = glide(length, lambda t: pitch + 11 * t / length, [1])
    return taper([sample * math.exp(-3.5 * i / len(tone)) for i, sample in enumerate(tone)],
                 0.003, length / 3)


def breath(length: float, cutoff_at: Callable[[float], float], seed: int = 1) -> Sound:
    """Noise in a wide band round a moving frequency, with a peak of 1."""
    chance = random.Random(seed)
    sound, low, band = [], 0.0, 0.0
    for t in times(length):
        step = 2 * math.sin(math.pi * cutoff_at(t) / RATE)
        low += step * band
        band += step * (2 * chance.random() - 1 - low - band)
        sound.append(band)
    return with_peak(sound, 1)


def horn(pitch: float, length: float) -> Sound:
    """A shell horn: it scoops up to its note, wavers, and leaks air."""
    tone = glide(length, lambda t: pitch - 2 * math.exp(-t * 22) + 0.12 * math.sin(t * 33),
                 [1, 0.55, 0.3, 0.12, 0.05])
    air = breath(length, lambda _: hertz(pitch) * 3)
    return taper([0.6 * a + 0.3 * b for a, b in zip(tone, air)], 0.05, length * 0.45)


def phrase(instrument: Instrument, score: str, step: float, ring: float,
           level: float = 1) -> list[Part]:
    """Plays a score such as "F4 . A4+C5": one word a step, "." a rest and "+" a chord."""
    return [(index * step, gain(instrument(note_pitch(note), ring), level))
            for index, word in enumerate(score.split()) if word != "." for note in word.split("+")]


def note_pitch(name: str) -> int:
    return "C.D.EF.G.A.B".index(name[0]) - name.count("b") + 12 * (int(name[-1]) + 1)
