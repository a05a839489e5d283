"""Plays the machine's cues, a mixer channel to each voice. Without a device it does nothing."""

from collections.abc import Iterable

import pygame

from retrocluedo.host.window.quiet import quietly
from retrocluedo.machine.sound import VOICES, Track
from retrocluedo.machine.sound_chip import SAMPLE_RATE, synthesise
from retrocluedo.machine.speaker import Cue

FADE_MS = 30  # Stopping a wave dead would click.


class Audio:
    def __init__(self) -> None:
        self._samples: dict[Track, pygame.mixer.Sound] = {}
        try:
            with quietly():
                pygame.mixer.init(SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self._voices = []
        else:
            self._voices = [pygame.mixer.Channel(voice) for voice in range(VOICES)]

    def play(self, cues: Iterable[Cue]) -> None:
        if not self._voices:
            return
        for cue in cues:
            if cue is None:
                pygame.mixer.fadeout(FADE_MS)
                continue
            for track in cue.tracks:
                if track not in self._samples:
                    self._samples[track] = pygame.mixer.Sound(buffer=synthesise(track).tobytes())
                voice = self._voices[track.voice]
                voice.play(self._samples[track])
                voice.set_volume(1)  # A fade that is cut short leaves the volume where it got to.
