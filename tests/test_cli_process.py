"""The command line as a process: what it loads, and how it stops."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from gridpress import api
from gridpress.jobs import workers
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


def written_to(stdout, *arguments):
    done = subprocess.run(
        [sys.executable, *GRIDPRESS, *arguments], stdout=stdout, stderr=subprocess.PIPE, text=True
    )
    return done.returncode, done.stderr


# The first writes as it goes, and the second only as it ends.
PRINTING = pytest.mark.parametrize("command", ["verify", "convert"])


@PRINTING
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_told_in_one_line(command):
    with Path("/dev/full").open("w") as full:
        told = written_to(full, command, SMALL)
    assert told == (2, "error: standard output: No space left on device\n")


@PRINTING
def test_a_closed_pipe_is_not_taken_for_a_failed_proof(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert written_to(pipe, command, SMALL) == (141, "")


def test_a_killed_worker_is_an_error_with_advice():
    with pytest.raises(api.InputError, match=r"worker process was ended.*--jobs"):
        list(workers.in_order(os._exit, [9, 9], jobs=2))


@pytest.mark.parametrize(("system", "most"), [("win32", 61), ("linux", 128)])
def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch, system, most):
    monkeypatch.setattr(workers, "cores", lambda: 128)
    monkeypatch.setattr(sys, "platform", system)
    assert [workers.workers(jobs) for jobs in (None, 128, 3)] == [most, most, 3]
