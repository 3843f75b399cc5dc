"""gridpress generate: what it writes, what it refuses, and how it resumes."""

import re
import signal
import subprocess
import sys

import pytest

from gridpress import api
from support import run

SMALL = ("generate", "sudoku", "--size", 4, "--jobs", 1)


def contents(path):
    if path.is_file():
        return path.read_bytes()
    return {file.name: file.read_bytes() for file in path.glob("[!.]*")}


def test_the_chosen_seed_is_told_and_gives_the_same_puzzles(tmp_path):
    status, out, err = run(*SMALL, "--count", 3, "--solution-code", "row 2")
    seed = re.search(r"--seed (\d+)", err)[1]
    run(*SMALL, "--count", 3, "--solution-code", "row 2", "--seed", seed, "-o", tmp_path / "a.yaml")
    assert (status, out) == (0, (tmp_path / "a.yaml").read_text())
    puzzles = [entry.puzzle for entry in api.read(tmp_path / "a.yaml")]
    assert [[*api.solution_codes(p, api.verify(p).solution)] for p in puzzles] == [["row 2"]] * 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("sudoko --size 9", "did you mean 'sudoku'"),
        ("sudoku --size nine", "not a size"),
        ("sudoku --size 0", "0x0"),
        ("sudoku --size 4x6", "square"),
        ("sudoku --size 9 --count 0", "count"),
        ("sudoku --size 9 --difficulty 6", "1 to 5"),
        ("sudoku --size 9 --seed -1", "seed"),
        ("sudoku --size 9 --rules kiler", "did you mean 'killer'"),
        ("sudoku --size 9 --symmetry spiral", "half-turn"),
        ("sudoku --size 9 --total", "no total"),
        ("sudoku --size 9 --solution-code row12", "outside"),
        ("sudoku --size 9 -o book.pdf", ".yaml file or a folder"),
        ("masyu --size 6x8 --symmetry diagonal", "square"),
        ("hitori --size 6 --rules killer", "killer does not fit Hitori"),
    ],
)
def test_a_senseless_request_is_refused(arguments, message):
    status, out, err = run("generate", *arguments.split())
    assert (status, out) == (2, "")
    assert message in err


def test_a_difficulty_out_of_reach_fails_and_is_not_relabelled(tmp_path):
    status, _, err = run(*SMALL, "--difficulty", 5, "-o", tmp_path / "a.yaml")
    assert status == 1
    assert "made 0 of 1 (5-star sudoku, 4x4)" in err
    assert not list(tmp_path.iterdir())


def test_other_files_are_left_alone(tmp_path):
    run(*SMALL, "--seed", 1, "-o", tmp_path / "run.yaml")
    (tmp_path / "mine.yaml").write_text("title: Mine\n")
    (tmp_path / "sudoku-4x4-seed-2-001.yaml").write_text("title: Mine\n")
    before = contents(tmp_path)
    for output in ("run.yaml", "mine.yaml", ""):
        status, _, err = run(*SMALL, "--seed", 2, "-o", tmp_path / output)
        assert status == 2
        assert "left as it is" in err
    assert contents(tmp_path) == before


# The command line, which after its third puzzle waits to be stopped.
HELD_UP = """
import time
from gridpress.cli import generate, main

def add(log, *made, add=generate._Log.add):
    add(log, *made)
    if log.made == 3:
        print("held up", flush=True)
        for _ in range(6000):  # a signal that another thread takes ends no sleep
            time.sleep(0.1)

generate._Log.add = add
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(("stop", "output"), [("SIGINT", "folder"), ("SIGKILL", "file.yaml")])
def test_a_stopped_run_resumes_to_the_same_bytes(tmp_path, stop, output):
    command = ["generate", "sudoku", "--size", "6", "--count", "8", "--jobs", "2"]
    broken, whole = tmp_path / output, tmp_path / f"whole-{output}"
    with subprocess.Popen(
        [sys.executable, "-c", HELD_UP, *command, "-o", broken],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline() == "held up\n"
        process.send_signal(getattr(signal, stop))
        _, err = process.communicate(timeout=60)  # a worker that lived on would hold the pipe
    assert "Traceback" not in err
    assert 0 < len(list(api.read(broken))) < 8
    assert run(*command, "-o", broken)[0] == 0
    assert run(*command, "--seed", re.search(r"--seed (\d+)", err)[1], "-o", whole)[0] == 0
    assert contents(broken) == contents(whole)


def test_a_difficulty_may_be_a_word_as_in_a_book():
    word, stars = (run(*SMALL, "--seed", 1, "--difficulty", each) for each in ("very easy", 1))
    assert word[:2] == stars[:2] and "difficulty: '1'" in word[1]
