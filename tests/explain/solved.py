"""Walkthroughs of our own puzzles, each worked out once for all the tests that read it."""

from functools import cache
from pathlib import Path

import pytest

from conformance.examples import solved_example
from gridpress import api
from gridpress.explain import explain
from gridpress.puzzles import GENRES
from support import OUR_FILES

# That one needs many minutes of case analysis, and has no rule that the smaller two lack.
PUZZLES = [*(path for path in OUR_FILES if path.stem != "doppelganger-9x9"), *GENRES]
each_puzzle = pytest.mark.parametrize("source", PUZZLES, ids=lambda source: Path(source).stem)


@cache
def walkthrough_of(source):
    """A file, or a genre's name for its example."""
    return explain(solved_example(source) if source in GENRES else api.load(source))
