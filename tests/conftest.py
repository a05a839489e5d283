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
    """No test cuts the power. What was imported is never garbage, and the rest can wait."""
    gc.freeze()
    gc.set_threshold(50_000)
    with pytest.MonkeyPatch.context() as patches:
        patches.setattr(os, "fsync", lambda _: None)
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
