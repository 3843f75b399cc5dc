"""Published puzzles get the verdicts and solutions that others recorded."""

import pytest

from conformance.examples import every_genre
from gridpress.api import load, to_json, verify
from support import records


@every_genre
def test_recorded_verdicts_and_solutions(corpus, genre):
    paths = sorted(corpus.glob(f"*/{genre}.jsonl"))
    if not paths:
        pytest.skip(f"the corpus has no {genre}")
    judged = [each for path in paths for each in records(path) if "verdict" in each]
    assert judged
    for record in judged:
        puzzle = load(record["url"])
        proof = verify(puzzle)
        assert proof.verdict == record["verdict"], record["id"]
        known = record.get("solution") or record.get("computed", {}).get("first")
        if proof.solution and known:
            assert to_json(puzzle, proof.solution) == known, record["id"]
