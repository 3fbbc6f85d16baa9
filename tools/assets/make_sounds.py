"""Synthesises the sounds in assets/sounds. They are seeded, so each run writes the same files."""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

from game.resources import ASSETS
from game.ui.shell.sound import NOTES, TAKES

RATE = 44_100

Samples = list[float]


def times(seconds: float) -> Samples:
    return [i / RATE for i in range(round(seconds * RATE))]


def noise(seconds: float, chance: random.Random) -> Samples:
    return [chance.uniform(-1, 1) for _ in times(seconds)]


def band(samples: Samples, centre: float, width: float) -> Samples:
    """What lies within `width` hertz of `centre`: a two-pole band-pass filter."""
    angle = math.tau * centre / RATE
    damping = math.sin(angle) * width / (2 * centre)
    feedback = 2 * math.cos(angle)
    x1 = x2 = y1 = y2 = 0.0
    passed = []
    for x in samples:
        y = (damping * (x - x2) + feedback * y1 - (1 - damping) * y2) / (1 + damping)
        x1, x2, y1, y2 = x, x1, y, y1
        passed.append(y)
    return passed


def shaped(samples: Samples, attack: float, decay: float) -> Samples:
    """Swell for `attack` seconds, die away, and end at nothing so that there is no click."""
    return [
        sample
        * min(1, i / RATE / attack) ** 2
        * math.exp(-max(0, i / RATE - attack) / decay)
        * min(1, (len(samples) - 1 - i) / (0.2 * len(samples)))
        for i, sample in enumerate(samples)
    ]


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Add up parts, each given as its start in seconds, its peak and its samples."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, peak, samples in parts:
        gain = peak / max(map(abs, samples))
        for i, sample in enumerate(samples, round(start * RATE)):
            mixed[i] += gain * sample
    return mixed


def note(pitch: float, seconds: float) -> Samples:
    """A softly struck bar, whose overtones die first."""

    def overtone(multiple: int) -> Samples:
        tone = [math.sin(math.tau * pitch * multiple * t) for t in times(seconds)]
        return shaped(tone, 0.004, seconds / (3.5 + 2 * multiple))

    return mix((0, 1, overtone(1)), (0, 0.2, overtone(2)), (0, 0.07, overtone(4)))


def rustle(chance: random.Random, pitch: float, attack: float, decay: float) -> Samples:
    """Paper moving. Filtering twice takes the hiss off it."""
    paper = noise(attack + 6 * decay, chance)
    return shaped(band(band(paper, pitch, pitch * 1.4), pitch, pitch * 1.4), attack, decay)


def deal(chance: random.Random) -> Samples:
    tone = chance.uniform(0.8, 1.2)
    slide, flick = (
        rustle(chance, 3000 * tone, 0.035, 0.014),
        rustle(chance, 1500 * tone, 0.002, 0.008),
    )
    return mix((0, 0.7, slide), (0.04, 1, flick))


def place(chance: random.Random) -> Samples:
    tone = chance.uniform(0.8, 1.2)
    snap, thud = rustle(chance, 1900 * tone, 0.002, 0.009), rustle(chance, 260 * tone, 0.003, 0.02)
    return mix((0, 0.9, snap), (0.003, 1, thud))


def shuffle(chance: random.Random) -> Samples:
    """A riffle that gathers speed, the halves sliding together, and two taps to square them."""
    riffle = [
        (
            0.46 * (card / 32) ** 0.8 + chance.uniform(0, 0.005),
            chance.uniform(0.5, 1) * (0.35 + 0.65 * math.sin(math.pi * card / 32)),
            rustle(chance, chance.uniform(1700, 3200), 0.001, 0.004),
        )
        for card in range(32)
    ]
    slide = rustle(chance, 2200, 0.1, 0.04)
    return mix(*riffle, (0.44, 0.4, slide), (0.68, 0.8, place(chance)), (0.79, 0.6, place(chance)))


def meld(chance: random.Random) -> Samples:
    """Three cards in quick succession. The notes come with its points."""
    return mix(*((0.045 * card, 0.7 + 0.15 * card, place(chance)) for card in range(3)))


def turn(_: random.Random) -> Samples:
    return mix((0, 0.8, note(392, 0.4)), (0.11, 1, note(523, 0.55)))


def call(_: random.Random) -> Samples:
    return mix((0, 0.8, note(1047, 0.25)), (0.08, 0.8, note(784, 0.25)), (0.16, 1, note(1319, 0.6)))


def win(_: random.Random) -> Samples:
    climb = [(0.11 * i, 0.8, note(pitch, 0.6)) for i, pitch in enumerate((392, 523, 659, 784))]
    chord = [(0.52 + 0.012 * i, 0.6, note(p, 1.3)) for i, p in enumerate((262, 523, 659, 1047))]
    return mix(*climb, *chord)


def refuse(_: random.Random) -> Samples:
    return mix((0, 1, note(294, 0.14)), (0.09, 0.9, note(233, 0.2)))


def huff(chance: random.Random, pitch: float, seconds: float, vowel: tuple[int, ...]) -> Samples:
    """One cough: a burst of breath, then a rough falling voice, both through a mouth's formants."""
    phase = 0.0
    folds = []
    for t in times(seconds):
        phase += pitch * (1 - 0.35 * t / seconds) * chance.uniform(0, 2) / RATE
        folds.append(1 - 2 * (phase % 1))
    breath = [
        air * (1 + 0.5 * fold) for air, fold in zip(noise(seconds, chance), folds, strict=True)
    ]
    source = mix(
        (0, 1, shaped(breath, 0.006, seconds * 0.16)),
        (0, 0.4, shaped(breath, 0.03, seconds * 0.4)),
        (0, 0.16, shaped(folds, seconds * 0.35, seconds * 0.25)),
    )
    formants = zip(vowel, (0.45, 1, 0.75, 0.35), (140, 170, 240, 340), strict=True)
    mouth = [(0, peak, band(band(source, at, wide), at, 2 * at)) for at, peak, wide in formants]
    return shaped(mix(*mouth), 0.002, seconds)


def cough(chance: random.Random) -> Samples:
    first = huff(chance, 190, 0.19, (290, 640, 1350, 2500))
    second = huff(chance, 160, 0.28, (260, 540, 1200, 2400))
    return mix((0, 1, first), (0.23, 0.75, second))


# Each sound and its peak, as a share of full scale. Those heard most often are the quietest.
SOUNDS: dict[Callable[[random.Random], Samples], float] = {
    shuffle: 0.3,
    deal: 0.2,
    place: 0.3,
    meld: 0.24,
    turn: 0.16,
    call: 0.28,
    win: 0.34,
    cough: 0.3,
    refuse: 0.2,
}


PENTATONIC = (523, 587, 659, 784, 880, 1047, 1175, 1319)  # any run of these is in tune


def write_sounds(folder: Path) -> None:
    for make, peak in SOUNDS.items():
        for take in TAKES[make.__name__]:
            write(folder / f"{take}.wav", peak, make(random.Random(take)))
    for name, pitch in zip(NOTES, PENTATONIC, strict=True):
        write(folder / f"{name}.wav", 0.13, note(pitch, 0.22))


def write(path: Path, peak: float, sound: Samples) -> None:
    samples = mix((0, peak * 32767, sound))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"={len(samples)}h", *map(round, samples)))


if __name__ == "__main__":
    write_sounds(ASSETS / "sounds")
