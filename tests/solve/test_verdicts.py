from dataclasses import replace

import pytest

from gridpress.api import Verdict, solution_codes, verify
from gridpress.model.clue import Clue
from gridpress.model.puzzle import About, Code
from gridpress.model.sheet import Fill
from gridpress.rules.shading.spacing import Apart
from solve.boards import board
from support import example

COURT = example("smullyanic-5x5")
DOUBLE = example("doppelganger-4x4")
OPEN = board("smullyanic-dynasty", 3, 3)
PROSE = About(prose="Knaves may touch on Sundays.")


@pytest.mark.parametrize("puzzle", [COURT, DOUBLE])
def test_both_engines_prove_the_small_examples(puzzle):
    proof = verify(puzzle, cross_check=True)
    assert (proof.solution, proof.notes) == (puzzle.solution, ("both engines agree",))


def test_codes_come_from_the_solution_and_keep_a_leading_zero():
    puzzle = replace(DOUBLE, codes=(Code("row", 2), Code("column", 0)))
    assert solution_codes(puzzle, verify(puzzle).solution) == {"row 3": "0421", "column 1": "4203"}


def test_multiple_gives_two_solutions_and_presents_neither():
    proof = verify(OPEN)
    assert (proof.verdict, len(set(proof.solutions)), proof.solution) == ("multiple", 2, None)


def test_none_names_only_the_clues_that_clash():
    givens = {(0, 0): 1, (0, 3): 1, (2, 1): 2, (3, 3): 4}
    proof = verify(board("sudoku", 4, 4, [Clue("given", (at,), n) for at, n in givens.items()]))
    assert proof.verdict is Verdict.NONE
    assert proof.notes == ("these clues contradict each other: the 1 at r1c1, the 1 at r1c4",)


def test_a_wrong_stored_solution_is_a_mismatch():
    proof = verify(replace(COURT, solution=(1, *COURT.solution[1:])))
    assert (proof.verdict, proof.solution) == (Verdict.MISMATCH, None)
    assert proof.notes[0].endswith("at r1c1")


def test_an_unclaimed_mark_bars_a_proof_and_is_named():
    proof = verify(replace(COURT, unclaimed=(Fill(cells=((1, 2),)),)))
    assert (proof.verdict, proof.solutions) == (Verdict.UNVERIFIED, (COURT.solution,))
    assert "shading at r2c3" in proof.notes[0]
    assert "the stored solution is among them" in proof.notes


def test_prose_may_hold_the_missing_rule_unless_the_user_says_otherwise():
    assert verify(replace(OPEN, about=PROSE)).verdict is Verdict.UNVERIFIED
    assert verify(replace(OPEN, about=PROSE, stated=True)).verdict is Verdict.MULTIPLE
    assert verify(replace(COURT, about=PROSE, stated=False)).verdict is Verdict.UNIQUE


@pytest.mark.parametrize("engine", ["sat", "constraint"])
def test_running_out_of_time_is_never_a_pass(engine):
    proof = verify(example("doppelganger-9x9"), timeout=0.001, engine=engine)
    assert (proof.verdict, proof.solution) == (Verdict.TIMEOUT, None)


def test_a_loose_encoding_is_caught_by_the_predicates(monkeypatch):
    monkeypatch.setattr(Apart, "encode", lambda self, encoder: None)
    knaves = [Clue("number", ((0, col),), 9) for col in (0, 1)]
    proof = verify(board("smullyanic-dynasty", 2, 2, knaves))
    assert proof.verdict is Verdict.UNVERIFIED
    assert "breaks shaded-apart" in proof.notes[0]


def test_a_tight_encoding_is_caught_by_the_cross_check(monkeypatch):
    def forbid_both(self, encoder):
        encoder.count([encoder.on[spot] for spot in self.spots], 0, 0)

    monkeypatch.setattr(Apart, "encode", forbid_both)
    assert verify(OPEN).verdict is Verdict.UNIQUE
    assert verify(OPEN, cross_check=True).verdict is Verdict.UNVERIFIED
