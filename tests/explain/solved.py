"""Walkthroughs of our own puzzles, each worked out once for all the tests that read it."""

from functools import cache

from gridpress.api import load
from gridpress.explain import explain


@cache
def walkthrough_of(path):
    return explain(load(path))
