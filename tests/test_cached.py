"""One puzzle's proof and stars, through the cache that `build` keeps."""

from dataclasses import replace

import pytest

from gridpress import api
from gridpress.book.proving import grading, meanings, proofs
from gridpress.model.puzzle import About
from support import EXAMPLES, example
from test_inference import link


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDPRESS_CACHE", str(tmp_path / "cache"))


@pytest.mark.parametrize("infer", [True, False])
def test_a_drawing_gets_the_proof_that_verify_gives_fresh_or_remembered(infer):
    def facts(proof):
        genre = proof.puzzle and proof.puzzle.genre
        return proof.verdict, proof.solutions, proof.inferred, proof.guess, genre

    drawing = api.load(link())
    expected = facts(api.verify(drawing, infer=infer))
    assert expected[0] == ("unique" if infer else "unverified")
    assert [facts(api.cached_proof(drawing, infer=infer)) for _ in range(2)] == [expected] * 2


def test_a_build_solves_nothing_that_was_solved_here(tmp_path, monkeypatch):
    sources = [str(EXAMPLES / "hitori-6x6.yaml"), link()]
    for puzzle in map(api.load, sources):
        read = api.cached_proof(puzzle).puzzle or puzzle
        assert api.cached_stars(read) == api.grade(read).difficulty
    for module, name in ((proofs, "verify"), (meanings, "infer"), (grading, "grade")):
        monkeypatch.setattr(module, name, lambda *args, **options: pytest.fail("solved again"))
    book = tmp_path / "book.yaml"
    book.write_text(f"title: T\nstars: true\nsections:\n  - title: S\n    puzzles: {sources}\n")
    assert api.build(book, jobs=1).puzzles == 2


def test_a_try_that_ran_out_of_time_is_not_remembered():
    puzzle = example("sudoku-9x9")
    assert api.cached_proof(puzzle, 0).out_of_time
    assert api.cached_proof(puzzle).verdict == "unique"


def test_the_setters_stars_come_first():
    puzzle = replace(example("hitori-6x6"), about=About(difficulty="fiendish"))
    assert api.cached_stars(puzzle) == 5
