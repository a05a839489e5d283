import pytest

from retrocluedo.host.window import display


@pytest.fixture
def dummy_video(monkeypatch):
    """SDL in this process, with one desktop of 1024x768 that shows nothing, and no sound."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    display.open_video()
    yield
    display.pygame.quit()
