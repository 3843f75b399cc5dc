"""Files as people really save them give the clean result, or a message that names the cause."""

import json
import re

import pytest

from gridpress import api
from support import ROOT, records, run

FOLDER = ROOT / "tests" / "inputs"
CASES = records(FOLDER / "cases.jsonl")


def noted(pattern, reports):
    return any(re.search(pattern, note, re.I) for report in reports for note in report["notes"])


def differences(wanted, reports, case):
    if len(wanted) != len(reports):
        return [f"{len(reports)} reports, not {len(wanted)}: {reports}"]
    found = []
    for number, (want, report) in enumerate(zip(wanted, reports, strict=True)):
        got = report | {"solution": (report.get("solutions") or [None])[0]}
        if "author" in want:
            written = run("convert", FOLDER / case["file"], *case["args"], "--to", "yaml")[1]
            got["author"] = [*api.read_text(written)][number].puzzle.about.author
        for key, value in want.items():
            if key == "title_not":
                wrong = re.search(value, got.get("title") or "", re.I)
            else:
                wrong = got.get(key) != value
            found += [f"puzzle {number + 1}: {key} in {report}"] if wrong else []
    return found


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_it_is_read_rightly_or_refused_with_the_cause(case):
    _, out, _ = run("verify", FOLDER / case["file"], "--json", "--jobs", 1, *case["args"])
    reports, expect = [json.loads(line) for line in out.splitlines()], case["expect"]
    assert reports
    if "puzzles" in expect:
        assert not differences(expect["puzzles"], reports, case)
    elif {report["verdict"] for report in reports} <= {"unreadable", "unverified"}:
        assert noted(expect["refused"], reports)
    elif not ("or_note" in expect and noted(expect["or_note"], reports)):
        assert not differences(expect.get("or_puzzles", []), reports, case)


def test_every_file_has_a_case():
    names = {path.name for path in FOLDER.iterdir()} - {"README.md", "cases.jsonl"}
    assert names == {case["file"] for case in CASES}
