"""The command line as a process: what it loads, and how it stops."""

import os
import signal
import subprocess
import sys

import pytest

from support import EXAMPLES

SMALL = EXAMPLES / "smullyanic-5x5.yaml"
GRIDPRESS = ["-m", "gridpress.cli"]


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_a_hard_search_and_leaves_no_worker(tmp_path, jobs):
    hard = tmp_path / "hard.yaml"  # the reference engine would take years to fill it
    hard.write_text("genre: slitherlink\ngrid: |\n" + f"  {'2.' * 10}\n" * 20)
    options = ["--jobs", jobs, "--engine", "constraint", "--timeout", "600"]
    with subprocess.Popen(
        [sys.executable, *GRIDPRESS, "verify", *options, SMALL, hard, hard, hard],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert "unique" in process.stdout.readline()
            os.killpg(process.pid, signal.SIGINT)  # a terminal signals the whole group
            _, err = process.communicate(timeout=60)  # a live worker would hold the pipes open
        except BaseException:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    assert process.returncode == 130
    assert err.startswith("Stopped after") and err.endswith(" of 4 puzzles.\n")


@pytest.mark.parametrize(
    ("arguments", "also_unwanted"),
    [
        (["--help"], {"gridpress.model.puzzle", "pysolvers", "yaml"}),
        (["verify", SMALL], {"gridpress.formats.drawing.meaning"}),
        (
            ["verify", "https://puzz.link/p?nurikabe/3/3/j9j"],
            {"gridpress.formats.text.reader", "yaml"},
        ),
    ],
)
def test_start_up_loads_no_heavy_library(arguments, also_unwanted):
    command = [sys.executable, "-X", "importtime", *GRIDPRESS, *arguments]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    heavy = {"PIL", "constraint", "fontTools", "lxml", "multiprocessing", "reportlab", "rich"}
    assert "gridpress.cli.app" in loaded
    assert not loaded & (heavy | also_unwanted)
