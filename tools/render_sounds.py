"""Write every tune and effect to a WAV file, and list its length, peak and cost.

python -m tools.render_sounds FOLDER
"""

import argparse
import time
import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from retrocluedo.machine.sound import FRAME_RATE, Sound, sound, sound_names
from retrocluedo.machine.sound_chip import FRAME_SAMPLES, SAMPLE_RATE, synthesise


def mix(played: Sound) -> NDArray[np.int32]:
    mixed = np.zeros(played.frames * FRAME_SAMPLES, np.int32)
    for samples in map(synthesise, played.tracks):
        mixed[: len(samples)] += samples
    return mixed


def write_wav(path: Path, samples: NDArray[np.int32]) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, len(samples), "NONE", ""))
        file.writeframes(samples.astype(np.int16).tobytes())


def slowest_synthesis(played: Sound) -> float:
    """CPU seconds for the sound's dearest track, on its first playing."""
    costs = []
    for track in played.tracks:
        start = time.thread_time()
        synthesise(track)
        costs.append(time.thread_time() - start)
    return max(costs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    print(f"{'sound':16} voices  seconds  peak  ms a track")
    for played in map(sound, sound_names()):
        cost = slowest_synthesis(played)
        samples = mix(played)
        write_wav(folder / f"{played.name}.wav", samples)
        print(
            f"{played.name:16} {len(played.tracks):6} {played.frames / FRAME_RATE:8.2f}"
            f" {np.abs(samples).max() / 2**15:5.0%} {cost * 1000:11.1f}"
        )


if __name__ == "__main__":
    main()
