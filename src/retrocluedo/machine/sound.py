"""Tunes and effects, as the values that the sound chip's registers take frame by frame.

They are written in ``assets/sounds/``. Lines starting with ``#`` are comments::

    instrument NAME VIBRATO VOLUME ...   vibrato in semitones, then a volume (0-15) for each frame
                                         of a note, the last one held
    sound NAME FRAMES                    a sound, and how many frames one beat of it lasts
    VOICE WORD ...                       more for voice 0, 1 or 2 of that sound to play

A word is an instrument to take up, a bar line ``|`` (for the reader alone), or a note. A note lasts
one beat unless it ends in ``:BEATS``::

    c4 f#5 bb3    a pitch; c4 is middle C
    c4+e4+g4      a chord, played one pitch to a frame
    c4>g4         a slide
    n12 n30>n4    noise, from n1 (a hiss) to n31 (a rumble)
    -             a rest
"""

import math
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from retrocluedo import resources

FRAME_RATE = 50
VOICES = 3
CHIP_RATE = 62_500  # The 1 MHz clock over 16. A voice sounds at this over its period.

_FILES = ("instruments", "tunes", "effects")
_SEMITONES_FROM_A = {"c": -9, "d": -7, "e": -5, "f": -4, "g": -2, "a": 0, "b": 2}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_VIBRATO_DELAY = _VIBRATO_CYCLE = 8  # Frames.
_RELEASE = 4  # Volume steps that a note loses in its last frame, to part it from the next.


class Registers(NamedTuple):
    """One voice for one frame. The period has 12 bits for a tone and 5 for noise."""

    period: int
    volume: int
    noise: bool = False


SILENCE = Registers(period=1, volume=0)


@dataclass(frozen=True)
class Track:
    """What one voice plays."""

    voice: int
    registers: tuple[Registers, ...]


@dataclass(frozen=True)
class Sound:
    """Tracks that start together, each on a voice of its own."""

    name: str
    tracks: tuple[Track, ...]

    @property
    def frames(self) -> int:
        return max(len(track.registers) for track in self.tracks)


class _Instrument(NamedTuple):
    vibrato: float
    volumes: tuple[int, ...]


class _Score(NamedTuple):
    beat: float
    voices: dict[int, list[str]]


def sound_names() -> list[str]:
    """Every tune, then every effect."""
    return list(_library()[1])


@cache
def sound(name: str) -> Sound:
    """The tune or effect of that name."""
    beat, voices = _library()[1][name]
    return Sound(name, tuple(Track(voice, play(words, beat)) for voice, words in voices.items()))


def play(words: list[str], beat: float) -> tuple[Registers, ...]:
    """The registers for one voice's words, at ``beat`` frames to the beat."""
    instruments = _library()[0]
    instrument = instruments["plain"]
    registers: list[Registers] = []
    beats = 0.0
    for word in words:
        if word in instruments:
            instrument = instruments[word]
        elif word != "|":
            note, _, length = word.partition(":")
            beats += float(length or 1)
            # Rounding the running total, not each note, keeps the voices together.
            registers += _note(note, round(beats * beat) - len(registers), instrument)
    return tuple(registers)


@cache  # A tune plays the same few notes over and over.
def _note(note: str, frames: int, instrument: _Instrument) -> list[Registers]:
    if note == "-":
        return [SILENCE] * frames
    registers = []
    noise = note.startswith("n")
    chord = [[_period(end) for end in part.split(">")] for part in note.split("+")]
    for frame in range(frames):
        slide = chord[frame % len(chord)]
        period = slide[0] * (slide[-1] / slide[0]) ** (frame / max(frames - 1, 1))
        if frame >= _VIBRATO_DELAY:
            period *= 2 ** (instrument.vibrato * math.sin(math.tau * frame / _VIBRATO_CYCLE) / 12)
        volume = instrument.volumes[min(frame, len(instrument.volumes) - 1)]
        if frame == frames - 1 and frame > 1:
            volume = max(volume - _RELEASE, 0)
        registers.append(Registers(round(period), volume, noise))
    return registers


def _period(pitch: str) -> float:
    if pitch.startswith("n"):
        return int(pitch[1:])
    semitones = _SEMITONES_FROM_A[pitch[0]] + _ACCIDENTALS[pitch[1:-1]]
    return CHIP_RATE / (440 * 2 ** (int(pitch[-1]) - 4 + semitones / 12))


@cache
def _library() -> tuple[dict[str, _Instrument], dict[str, _Score]]:
    instruments: dict[str, _Instrument] = {}
    scores: dict[str, _Score] = {}
    text = "\n".join(resources.asset(f"sounds/{file}.txt") for file in _FILES)
    for line in text.splitlines():
        match line.split():
            case ["instrument", name, vibrato, *volumes]:
                instruments[name] = _Instrument(float(vibrato), tuple(map(int, volumes)))
            case ["sound", name, beat]:
                score = scores[name] = _Score(float(beat), {})
            case [voice, *words] if not voice.startswith("#"):
                score.voices.setdefault(int(voice), []).extend(words)
    return instruments, scores
