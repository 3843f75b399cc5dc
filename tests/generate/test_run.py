"""A run's puzzles depend on the request alone, and a run that cannot finish says so."""

from dataclasses import replace

import pytest

from gridpress import api
from gridpress.generate import attempts
from gridpress.generate.batch import batch_for
from gridpress.generate.run import RunOptions, run
from gridpress.model.clock import OutOfTime
from gridpress.model.puzzle import Code
from gridpress.model.turn import turns
from gridpress.puzzles.likeness import likeness, turned


def test_the_seed_and_not_the_number_of_workers_decides_the_puzzles():
    alone = api.generate("sudoku", 4, count=5, seed=3, jobs=1)
    assert api.generate("sudoku", 4, count=5, seed=3, jobs=3) == alone
    assert api.generate("sudoku", 4, count=2, seed=3) == alone[:2]
    assert api.generate("sudoku", 4, count=5, seed=4) != alone
    assert len(set(map(likeness, alone))) == 5
    assert all(api.verify(puzzle).solution == puzzle.solution for puzzle in alone)


def test_one_seed_gives_other_answers_to_other_requests():
    plain, one_star = (api.generate("sudoku", 6, seed=1, difficulty=n)[0] for n in (None, 1))
    assert plain.solution != one_star.solution


def test_rotations_and_mirror_images_are_repeats(monkeypatch, impatient):
    (puzzle,) = api.generate("sudoku", 6, seed=1, symmetry="none")
    images = [turned(puzzle, turn) for turn in turns(puzzle.grid)]
    monkeypatch.setattr(attempts, "attempt", lambda spec, number, timeout: images[number % 8])
    with pytest.raises(api.NotGenerated, match=r"made 1 of 2 .* only repeats") as caught:
        api.generate("sudoku", 6, count=2)
    assert caught.value.puzzles == [images[1]]


def test_a_slow_attempt_ends_the_run_rather_than_being_passed_over(monkeypatch):
    real = attempts.attempt

    def attempt(spec, number, timeout):
        if number == 2:
            raise OutOfTime
        return real(spec, number, timeout)

    monkeypatch.setattr(attempts, "attempt", attempt)
    with pytest.raises(api.NotGenerated, match=r"made 1 of 3 .* --timeout"):
        api.generate("sudoku", 4, count=3, seed=1)


@pytest.mark.parametrize("held", [(), (0,), (0, 1, 2), (1, 3), (0, 1, 2, 3)])
def test_a_run_makes_just_what_is_missing(held):
    batch, options = batch_for("sudoku", 4, count=4, seed=2), RunOptions(jobs=1)
    whole = list(run(batch, options))
    kept = [whole[index] for index in held]
    assert list(run(batch, options, kept)) == [made for made in whole if made not in kept]


def test_names_and_commands_keep_their_spelling():
    """Published books find their puzzles by these."""
    batch = batch_for(
        "Sudoku", (9, 9), rules=["Killer"], difficulty=3, seed=7, symmetry="mirror",
        every_clue=True, codes=[Code("row", 1)],
    )  # fmt: skip
    batch = replace(batch, spec=replace(batch.spec, total=True))
    assert batch.name == "sudoku-9x9-killer-3-star-symmetry-mirror-every-clue-total-row2-seed-7"
    assert batch.command == (
        "gridpress generate sudoku --size 9x9 --rules killer --difficulty 3 --symmetry mirror "
        "--every-clue --total --solution-code 'row 2' --seed 7"
    )


def test_the_api_saves_and_resumes(tmp_path):
    first = api.generate("sudoku", 4, count=2, output=tmp_path / "a.yaml")
    longer = api.generate("sudoku", 4, count=3, output=tmp_path / "a.yaml")
    assert longer[:2] == first
    assert [entry.puzzle for entry in api.read(tmp_path / "a.yaml")] == longer
