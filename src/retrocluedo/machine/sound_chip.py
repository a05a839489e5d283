"""A three-voice sound chip after the AY-3-8912 at 1 MHz, synthesised a whole track at a time.

It has the AY's square waves with 12-bit periods, its 17-bit noise and its 16 volumes, with the
registers written 50 times a second. The figures are those of the caprice32, floooh/chips and MAME
emulators. A small speaker follows, which takes off the top and passes no DC.

Not emulated: the hardware envelope (instruments write volumes instead), tone and noise at once on
one voice, the sharing of one noise period by all voices, stereo, and the I/O port.
"""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from retrocluedo.machine.sound import CHIP_RATE, FRAME_RATE, Track

SAMPLE_RATE = 22_050  # The speaker passes nothing that a higher rate would add.
FRAME_SAMPLES = SAMPLE_RATE // FRAME_RATE
LEVELS = (0, 10, 14, 21, 31, 45, 64, 107, 127, 205, 292, 373, 492, 635, 806, 1000)  # Thousandths.

_LOUDEST = 8_000  # A filtered wave swings up to 4/pi of this, and three of those fit 16 bits.
_SPEAKER_HZ = 4_500  # Where the speaker has cut a harmonic to 1/e.
_CYCLE_BITS = 10
_RAMP = np.linspace(0, 1, 32, dtype=np.float32)  # A change of volume takes 1.5 ms, or it clicks.

Wave = NDArray[np.float32]


@lru_cache(maxsize=128)
def synthesise(track: Track) -> NDArray[np.int16]:
    """The track as read-only mono samples, starting and ending at zero."""
    periods, volumes, kinds = np.array(track.registers, np.int64).T  # A browser's default is 32.
    wave, noise = _tone(periods), kinds != 0
    if noise.any():
        wave[noise] = _noise(periods[noise])
    gains = np.array(LEVELS, np.float32)[volumes, None] * (_LOUDEST / LEVELS[-1])
    before = np.insert(gains[:-1], 0, 0, axis=0)
    wave[:, : len(_RAMP)] *= before + (gains - before) * _RAMP
    wave[:, len(_RAMP) :] *= gains
    wave[-1, -len(_RAMP) :] *= _RAMP[::-1]
    samples = wave.astype(np.int16).ravel()
    samples.flags.writeable = False
    return samples


@cache
def noise_bits() -> NDArray[np.uint8]:
    """One whole period of the 17-bit shift register, which feeds back bit 0 xor bit 3."""
    bits = np.zeros(17, np.uint8)
    bits[0] = 1
    while len(bits) < 2**17:
        # The rule holds with both taps stretched by any power of two, which yields a run at a time.
        stretch = 1 << ((len(bits) // 17).bit_length() - 1)
        recent = bits[-17 * stretch :]
        bits = np.concatenate([bits, recent[: 14 * stretch] ^ recent[3 * stretch :]])
    return bits[: 2**17 - 1]


def _tone(periods: NDArray[np.int64]) -> Wave:
    """A row of samples for each frame. Phase is a 32-bit fraction of a cycle, and wraps."""
    steps = ((CHIP_RATE << 32) // (periods * SAMPLE_RATE)).astype(np.uint32)
    starts = (np.cumsum(steps, dtype=np.uint32) - steps) * np.uint32(FRAME_SAMPLES)
    phase: NDArray[np.uint32] = np.outer(steps, np.arange(FRAME_SAMPLES, dtype=np.uint32))
    phase += starts[:, None]
    phase >>= 32 - _CYCLE_BITS
    distinct, which = np.unique(periods, return_inverse=True)
    cycles = np.concatenate([*map(_cycle, distinct.tolist())])
    phase += which.astype(np.uint32)[:, None] << _CYCLE_BITS  # Where its cycle begins among those.
    return cycles.take(phase)


@lru_cache(maxsize=512)
def _cycle(period: int) -> Wave:
    """One cycle of a square wave, built from the harmonics the speaker passes, so none aliases."""
    size = 1 << _CYCLE_BITS
    odd = np.arange(1, min(size // 2, period * SAMPLE_RATE // (2 * CHIP_RATE)), 2)
    spectrum = np.zeros(size // 2 + 1, np.complex64)
    spectrum[odd] = -2j / np.pi / odd * np.exp(-((odd * CHIP_RATE / period / _SPEAKER_HZ) ** 2))
    return np.fft.irfft(spectrum, norm="forward").astype(np.float32)


def _noise(periods: NDArray[np.int64]) -> Wave:
    shifts = np.cumsum(np.repeat(CHIP_RATE / SAMPLE_RATE / periods, FRAME_SAMPLES))
    # From its seed the register is nearly all zeros for a while, so start well on.
    bits = noise_bits().take(shifts.astype(np.intp) + 40_000, mode="wrap")
    speaker = np.hanning(7).astype(np.float32)
    wave = np.convolve(bits, speaker / speaker.sum(), "same").reshape(-1, FRAME_SAMPLES)
    wave -= wave.mean(axis=1, keepdims=True)
    return (2 * wave).clip(-1, 1).astype(np.float32)
