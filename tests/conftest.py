import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

REFERENCE_DATA = Path(__file__).parents[2] / "shared" / "data"
NO_DATA = "../shared/data is absent, so nothing is checked against other people's puzzles"

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Every core has tests of its own to run.

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=40,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def without_needless_waiting():
    """No test cuts the power, and what was imported for the tests is never garbage."""
    gc.freeze()
    replace = os.replace

    def replace_at_once(source, target):
        """Linux waits for the disk when a file is renamed over another."""
        if Path(source).is_file() and Path(target).is_file():
            Path(target).unlink()
        replace(source, target)

    with pytest.MonkeyPatch.context() as patches:
        patches.setattr(os, "fsync", lambda _: None)
        patches.setattr(os, "replace", replace_at_once)
        yield


@pytest.fixture(scope="session", autouse=True)
def compiled_once(tmp_path_factory):
    """Where bytecode is not kept, every process that a test starts would compile the game."""
    with pytest.MonkeyPatch.context() as patches:
        if os.environ.get("PYTHONDONTWRITEBYTECODE"):
            patches.delenv("PYTHONDONTWRITEBYTECODE")
            patches.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


@pytest.fixture(scope="session")
def reference_data():
    """Other people's puzzles and positions, which are kept beside the project, not in it."""
    if not REFERENCE_DATA.is_dir():
        pytest.skip(NO_DATA)
    return REFERENCE_DATA


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has all that the tests need, so there a skipped test is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI") and NO_DATA not in str(report.longrepr):
        report.outcome, report.longrepr = "failed", f"Not run in CI: {report.longrepr}"
    return report
