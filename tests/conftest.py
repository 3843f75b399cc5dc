import gc
import os
from functools import cache
from importlib import import_module
from itertools import count
from pathlib import Path
from pkgutil import walk_packages
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

import gridpress
import steady_time
from gridpress.book.source import saving
from gridpress.formats import abilities
from published import WHOLE

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=25,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Hypothesis would draw on the constants of whichever of our modules earlier tests had loaded.
providers.is_local_module_file = lambda path: False
if not WHOLE:  # its hardest puzzles are to be tried against the real limit
    steady_time.install()
gc.set_threshold(50_000)  # as the command line does

_abilities = cache(abilities.abilities)
_numbers = count()


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk through thousands of collected tests


def pytest_runtest_setup(item):
    """Where a test gives no seed, the program picks the same ones on every run."""
    saving.randbelow = Random(item.name).randrange


@pytest.fixture(scope="session")
def corpus():
    """The folder of other people's puzzles, which the project may read but not hold."""
    folder = os.environ.get("GRIDPRESS_CORPUS")
    if not folder:
        pytest.skip("GRIDPRESS_CORPUS does not name the folder of published test puzzles")
    assert Path(folder).is_dir(), f"GRIDPRESS_CORPUS names {folder}, which is not a folder"
    return Path(folder)


@pytest.fixture(scope="session")
def _every_module():
    for module in walk_packages(gridpress.__path__, "gridpress."):
        if not module.name.endswith(("__main__", "preload")):  # to import these is to run them
            import_module(module.name)


@pytest.fixture
def monkeypatch(_every_module, monkeypatch):
    """A module that was first imported under a patch would keep the patched value for good."""
    return monkeypatch


@pytest.fixture
def known_abilities(monkeypatch):
    """What each format holds takes seconds to find out, so that is done once."""
    monkeypatch.setattr(abilities, "abilities", _abilities)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """No test, nor any process that one starts, reads or writes the user's cache of verdicts."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRIDPRESS_CACHE", str(folder := tmp_path_factory.mktemp("cache")))
        yield folder


@pytest.fixture(autouse=True)
def _empty_cache(_own_cache, request):
    """Nor does a test find what an earlier one left, unless it is marked `shared_cache`."""
    shared = request.node.get_closest_marker("shared_cache") or request.path.parent.name == "web"
    with pytest.MonkeyPatch.context() as patch:
        if not shared:
            patch.setenv("GRIDPRESS_CACHE", str(_own_cache / str(next(_numbers))))
        yield
