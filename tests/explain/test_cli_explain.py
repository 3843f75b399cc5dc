import json
from collections import namedtuple

import pypdfium2
import pytest

import support
from gridpress import api
from support import EXAMPLES

COURT = EXAMPLES / "smullyanic-5x5.yaml"
LOOSE = "genre: sudoku\ngrid: |\n  1...\n  ....\n  ....\n  ....\n"


Done = namedtuple("Done", "returncode stdout stderr")


def run(*arguments):
    return Done(*support.run(*arguments))


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_json_steps_end_at_the_solution():
    (record,) = lines(run("explain", COURT, "--json"))
    decided = {cell: value for step in record["steps"] for cell, value in step["decides"].items()}
    drawn = ["".join(decided[f"r{r}c{c}"] for c in range(1, 6)) for r in range(1, 6)]
    assert drawn == ["....#", "#....", "...#.", "..#..", "#..#."]
    assert record["score"] == api.grade(api.load(COURT)).score


@pytest.mark.parametrize("command", ["grade", "explain"])
def test_a_bad_entry_hides_no_other(command, tmp_path):
    (loose := tmp_path / "loose.yaml").write_text(LOOSE)
    done = run(command, loose, COURT, "--json", "--jobs", "1")
    refused, graded = lines(done)
    assert (done.returncode, refused["verdict"], refused["score"]) == (1, "multiple", None)
    assert graded["difficulty"] in range(1, 6)
    done = run(command, tmp_path / "absent.yaml", COURT)
    assert done.returncode == 2
    assert "★" in done.stdout


def test_no_grade_is_made_up_when_time_runs_out():
    done = run("grade", EXAMPLES / "doppelganger-9x9.yaml", "--timeout", "0.001")
    assert (done.returncode, done.stdout) == (1, "")
    assert "--timeout" in done.stderr


def test_pages_are_written(tmp_path):
    assert run("explain", COURT, "-o", tmp_path / "steps.pdf").returncode == 0
    page = pypdfium2.PdfDocument(tmp_path / "steps.pdf")[0]
    assert "How to solve it" in page.get_textpage().get_text_range()


def test_the_api_refuses_a_loose_puzzle(tmp_path):
    (loose := tmp_path / "loose.yaml").write_text(LOOSE)
    with pytest.raises(api.NotExplained) as caught:
        api.explain(api.load(loose))
    assert caught.value.verdict == api.Verdict.MULTIPLE
