import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="nothing is silenced there")

PROGRAM = """
import os
from retrocluedo.host.window.quiet import quietly
with quietly():
    os.write(2, b"X Error:\\n 100% \\\\bad")
    {}
os.write(2, b"after")
"""


@pytest.mark.parametrize(
    ("ending", "shown"),
    [
        ("pass", "after"),
        ("os._exit(1)", "X Error:\n 100% \\bad"),
        ("os.kill(os.getpid(), 9)", "X Error:\n 100% \\bad"),
    ],
    ids=["survives", "exits", "is killed"],
)
def test_what_a_library_says_is_shown_only_if_the_process_dies(ending, shown):
    command = sys.executable, "-c", PROGRAM.format(ending)
    assert subprocess.run(command, capture_output=True, text=True).stderr == shown
