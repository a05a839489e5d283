import pytest

from tools.sherlock_desk import SherlockDesk


@pytest.fixture
def desk(tmp_path):
    """At Ann's main menu."""
    return SherlockDesk.with_players(tmp_path, "Ann")
