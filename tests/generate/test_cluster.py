"""--scheduler, on a cluster of this machine's own, with a worker killed half-way."""

import json
import logging
import os
import signal
import socket
import sys

import pytest

from gridpress import api
from gridpress.jobs import cluster
from support import EXAMPLES, run

PUZZLE = EXAMPLES / "smullyanic-5x5.yaml"


def test_a_cluster_that_loses_a_worker_gives_the_same_results(tmp_path):
    distributed = pytest.importorskip("distributed")
    with (
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
            silence_logs=logging.CRITICAL,
            local_directory=tmp_path,
        ) as local,
        distributed.Client(local, set_as_default=False) as client,
    ):
        address, doomed = local.scheduler_address, [min(client.run(os.getpid).values())]
        victim = doomed[0]

        def kill(doing, done, total):
            if done == total // 2 and doomed:
                os.kill(doomed.pop(), getattr(signal, "SIGKILL", signal.SIGTERM))

        made = api.generate(
            "sudoku", 6, count=24, seed=1, scheduler=address, progress=kill, output=tmp_path / "out"
        )
        status, out, _ = run("verify", "--json", "--scheduler", address, tmp_path / "out")
        survivors = client.run(os.getpid).values()
    assert not doomed and victim not in survivors
    assert made == api.generate("sudoku", 6, count=24, seed=1)
    assert status == 0
    solutions = [json.loads(line)["solutions"] for line in out.splitlines()]
    assert solutions == [[api.to_json(puzzle, puzzle.solution)] for puzzle in made]


def test_without_dask_the_message_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, err = run("verify", "--scheduler", "tcp://127.0.0.1:0", PUZZLE)
    assert status == 2
    assert "gridpress[dask]" in err


def test_a_scheduler_that_does_not_answer_is_bad_input(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "CONNECTING", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        status, _, err = run("generate", "sudoku", "--size", 4, "--scheduler", address)
    assert status == 2
    assert "no Dask scheduler answers" in err
