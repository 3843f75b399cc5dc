"""Published puzzles get the verdicts and solutions that others recorded."""

import pytest

from gridpress.api import load, to_json, verify
from gridpress.puzzles import GENRES
from support import records


@pytest.mark.parametrize("genre", GENRES)
def test_recorded_verdicts_and_solutions(corpus, genre):
    judged = [each for each in records(corpus / "puzzlink" / f"{genre}.jsonl") if "verdict" in each]
    assert len(judged) >= 39
    for record in judged:
        puzzle = load(record["url"])
        proof = verify(puzzle)
        assert proof.verdict == record["verdict"], record["id"]
        known = record["solution"] or record.get("computed", {}).get("first")
        if proof.solution and known:
            assert to_json(puzzle, proof.solution) == known, record["id"]
