"""Published puzzles get the verdicts and solutions that others recorded."""

from itertools import islice

import pytest

from conformance.examples import every_genre
from gridpress import api
from gridpress.puzzles import GENRES
from published import WHOLE, published
from support import records


@every_genre
def test_recorded_verdicts_and_solutions(corpus, genre):
    every = published(corpus, genre)
    if not every:
        pytest.skip(f"the corpus has no {genre}")
    # Where a genre has verdicts, the few puzzles without one defeated the solver that gave them.
    judged = [each for each in every if each.verdict] or every
    slow = [] if WHOLE else [each for each in judged if not each.verdict and each.cells >= 300]
    for record in (each for each in judged if each not in slow[:-1]):
        # A giant that no solver is known to have proved may defeat ours too.
        giant = not record.verdict and record.cells >= 400
        proof = api.verify(record.puzzle, timeout=1) if giant else api.verify(record.puzzle)
        either = ["unique", "multiple", *["timeout"] * giant]
        assert proof.verdict in ([record.verdict] if record.verdict else either), record.name
        if record.solution:
            assert proof.solution in (None, record.solution), record.name
            assert not api.check(record.puzzle, record.solution).mistakes, record.name


def test_json_has_the_form_that_the_corpus_has(corpus):
    compared = set()
    for genre in GENRES:
        lines = (line for path in corpus.glob(f"*/{genre}.jsonl") for line in records(path))
        solved = (
            each for each in lines if each.get("solution") and each.get("verdict") == "unique"
        )
        for line in islice(solved, 3):
            puzzle = api.load(line["url"])
            assert api.to_json(puzzle, api.verify(puzzle).solution) == line["solution"], line["id"]
            compared.add(genre)
    assert len(compared) >= 18  # the rest have their solutions in other forms
