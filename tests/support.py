"""Helpers shared by the test suites."""

import json
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from io import StringIO
from pathlib import Path
from unittest.mock import patch

from gridpress import api
from gridpress.cli import main

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "books" / "sampler" / "puzzles"
OUR_FILES = sorted([*EXAMPLES.glob("*.yaml"), *(ROOT / "docs" / "gallery").glob("*.yaml")])


@cache
def our_puzzle(path):
    """One of OUR_FILES, read once for all the tests."""
    return api.load(path)


def example(name):
    return api.load(EXAMPLES / f"{name}.yaml")


def records(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def run(*arguments):
    """The command line, in this process: its exit status, standard output and standard error."""
    out, err = StringIO(), StringIO()
    argv = ["gridpress", *map(str, arguments)]
    with patch("sys.argv", argv), redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as stop:
            return stop.code or 0, out.getvalue(), err.getvalue()
    raise AssertionError("the command line returned without an exit status")
