import numpy as np
import pytest

from retrocluedo.machine.sound import Registers, Track, sound, sound_names
from retrocluedo.machine.sound_chip import SAMPLE_RATE, noise_bits, synthesise


def second(period, volume=15, noise=False):
    return synthesise(Track(0, (Registers(period, volume, noise),) * 50)).astype(float)


def spectrum(samples):
    """Power in each 1 Hz band."""
    return np.abs(np.fft.rfft(samples * np.hanning(len(samples)))) ** 2


@pytest.mark.parametrize("period", [12, 71, 142, 239, 1000, 4095])
def test_pitch_is_62500_over_the_period(period):
    assert spectrum(second(period)).argmax() == pytest.approx(62500 / period, abs=1)


def test_a_tone_is_a_square_wave_with_nothing_between_its_harmonics():
    power = spectrum(second(250))
    assert power[750] / power[250] == pytest.approx(1 / 9, rel=0.1)
    harmonics = sum(power[hz - 3 : hz + 4].sum() for hz in range(250, SAMPLE_RATE // 2, 500))
    assert harmonics / power.sum() > 0.9999


@pytest.mark.parametrize(("volume", "level"), [(0, 0), (1, 0.01), (7, 0.107), (12, 0.492)])
def test_volumes_follow_the_chip(volume, level):
    assert second(142, volume).std() / second(142).std() == pytest.approx(level, rel=0.02)


def test_three_voices_at_full_volume_never_clip():
    tones = [Registers(period, 15) for period in range(1, 4096)]
    noises = [Registers(period, 15, True) for period in range(1, 32)]
    samples = synthesise.__wrapped__(Track(0, (*tones, *noises)))
    assert 2**14 < 3 * int(np.abs(samples).max()) < 2**15


def test_the_noise_is_a_17_bit_register_that_repeats_after_131071_shifts():
    register, bits = 1, []
    while register != 1 or not bits:
        bits.append(register & 1)
        register = register >> 1 | ((register ^ register >> 3) & 1) << 16
    assert len(bits) == 2**17 - 1
    assert noise_bits().tolist() == bits


@pytest.mark.parametrize("period", [16, 31])
def test_noise_changes_sign_on_half_its_shifts(period):
    crossings = np.count_nonzero(np.diff(second(period, noise=True) > 0))
    assert crossings == pytest.approx(62500 / period / 2, rel=0.1)


@pytest.mark.parametrize("name", sound_names())
def test_every_track_is_heard_for_its_length_without_dc_or_end_clicks(name):
    for track in sound(name).tracks:
        samples = synthesise(track)
        assert (samples.dtype, samples.shape) == (
            np.int16,
            (len(track.registers) * SAMPLE_RATE // 50,),
        )
        peak = np.abs(samples).max()
        assert peak > 1000
        assert abs(samples.mean()) < peak / 50
        fade = np.linspace(0, peak, SAMPLE_RATE // 1000)  # At least a millisecond at each end.
        for end in (samples, samples[::-1]):
            assert (np.abs(end[: len(fade)]) <= fade).all()
