from retrocluedo.host.window import audio
from retrocluedo.host.window.audio import Audio, pygame
from retrocluedo.machine.sound import sound


def test_a_sound_begun_during_a_fade_is_at_full_volume(dummy_video, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(audio, "FADE_MS", 10_000)
    speaker, tune = Audio(), sound("title")
    voices = [pygame.mixer.Channel(track.voice) for track in tune.tracks]
    speaker.play([tune, None])
    while any(voice.get_volume() == 1 for voice in voices):
        pygame.time.wait(5)
    speaker.play([tune])
    assert {voice.get_volume() for voice in voices} == {1}
