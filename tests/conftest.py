import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # as the command line does


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk through thousands of collected tests


@pytest.fixture(scope="session")
def corpus():
    """The folder of other people's puzzles, which the project may read but not hold."""
    folder = os.environ.get("GRIDPRESS_CORPUS")
    if not folder:
        pytest.skip("GRIDPRESS_CORPUS does not name the folder of published test puzzles")
    assert Path(folder).is_dir(), f"GRIDPRESS_CORPUS names {folder}, which is not a folder"
    return Path(folder)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """No test, nor any process that one starts, reads or writes the user's cache of verdicts."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRIDPRESS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
