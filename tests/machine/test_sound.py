import pytest

from retrocluedo.machine.sound import FRAME_RATE, SILENCE, VOICES, play, sound, sound_names

CHARACTERS = ["scarlett", "mustard", "white", "green", "peacock", "plum"]
TWO_VOICE_TUNES = [*CHARACTERS, "sherlock_lost", "unsolved"]
SECONDS = dict.fromkeys([*TWO_VOICE_TUNES, "sherlock_solved"], (3, 5)) | {
    "title": (4, 6),
    "cluedo_title": (6, 10),
}


def periods(words, beat=1):
    return [registers.period for registers in play(words.split(), beat)]


def test_notes_have_the_periods_of_concert_pitch():
    assert periods("a4 a3 c4 c#4 db4 b3 bb3") == [142, 284, 239, 225, 225, 253, 268]


def test_a_chord_takes_its_pitches_in_turn():
    assert periods("a3+a4:4") == [284, 142, 284, 142]


def test_a_slide_moves_evenly_in_pitch():
    assert periods("a3>a5:3") == [284, 142, 71]


def test_noise_and_rests():
    hiss, rest = play(["n7", "|", "-"], 1)
    assert (hiss.period, hiss.noise, rest) == (7, True, SILENCE)


def test_part_frames_do_not_add_up_to_a_drift():
    assert len(periods("a4 " * 10, beat=2.5)) == 25


def test_an_instrument_shapes_each_note_afresh():
    assert [r.volume for r in play(["tap", "a4:4", "a4:2"], 1)] == [9, 5, 0, 0, 9, 5]


def test_vibrato_waits_and_then_swings_both_ways():
    swung = periods("reed a4:24")
    assert set(swung[:8]) == {142}
    assert min(swung) < 142 < max(swung)


@pytest.mark.parametrize("name", sound_names())
def test_every_value_fits_its_register(name):
    for track in sound(name).tracks:
        assert track.voice in range(VOICES)
        for period, volume, noise in track.registers:
            assert 0 < period < (32 if noise else 4096)
            assert volume in range(16)


@pytest.mark.parametrize("name", SECONDS)
def test_a_tune_is_short_and_its_voices_end_together(name):
    tune, (least, most) = sound(name), SECONDS[name]
    assert least <= tune.frames / FRAME_RATE <= most
    assert {len(track.registers) for track in tune.tracks} == {tune.frames}


def test_effects_are_brief_and_cannot_cut_into_a_two_voice_tune():
    for name in TWO_VOICE_TUNES:
        assert [track.voice for track in sound(name).tracks] == [0, 1]
    for name in set(sound_names()) - set(SECONDS):
        assert [track.voice for track in sound(name).tracks] == [2]
        assert sound(name).frames < 1.25 * FRAME_RATE


def test_no_two_sounds_are_alike():
    assert len({sound(name).tracks for name in sound_names()}) == len(sound_names())
