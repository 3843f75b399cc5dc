"""Checking a solver's answer."""

import json
from dataclasses import replace

import pytest

from gridpress import api
from gridpress.model.sheet import Fill
from gridpress.puzzles import GENRES

SUDOKU = "genre: sudoku\ngrid: |\n  1..4\n  .41.\n  2..3\n  .3..\n"
RIGHT = "1234\n3412\n2143\n4321"


@pytest.mark.parametrize("genre", GENRES)
def test_every_form_of_the_solution_is_correct_and_any_change_is_placed(genre):
    puzzle = api.load_text(api.look_up(genre)[0].example)
    solution = api.verify(puzzle).solution
    form = api.to_json(puzzle, solution)
    for answer in (solution, form, json.dumps(form), api.to_text(puzzle, solution)):
        assert api.check(puzzle, answer)
    for spot in range(0, len(solution), 7):
        checked = api.check(puzzle, [v ^ (at == spot) for at, v in enumerate(solution)])
        assert checked.verdict == "wrong" and not checked
        assert any(mistake.cells for mistake in checked.mistakes)
        for mistake in checked.mistakes:
            assert mistake.sentence.endswith(".") and "{" not in str(mistake)


@pytest.mark.parametrize(
    ("puzzle", "answer", "expected"),
    [
        (SUDOKU, "1234\n3412\n2143\n4320", [("digit-range", "r4c4", ())]),
        ("genre: hitori\nsize: 3", ".#.\n#..\n...", [("unshaded-connected", "r1c1", ())]),
        (
            "genre: nurikabe\ngrid: |\n  1...\n  ....",
            "..#.\n####",
            [("islands", "r1c1, r1c2", ("the 1 at r1c1",)), ("islands", "r1c4", ())],
        ),
        (
            "genre: slitherlink\ngrid: |\n  ....",
            {"h": ["1101", "1101"], "v": ["10111"]},
            [("single-loop", "r1c4 top, r1c4 bottom, r1c4 left, r1c4 right", ())],
        ),
        (
            "genre: hashi\ngrid: |\n  2.1",
            {"h": ["11"], "v": []},
            [("counts-bridges", "r1c1-r1c3", ("the 2 at r1c1",))],
        ),
    ],
)
def test_a_mistake_names_only_the_places_at_fault(puzzle, answer, expected):
    mistakes = api.check(api.load_text(puzzle), answer).mistakes
    assert [(each.rule, ", ".join(each.places), each.clues) for each in mistakes] == expected


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("1234\n3412", "2 rows"),
        (RIGHT.replace("3", "x"), "'x'"),
        ((1, 2, 3), "3 values"),
        ("[[1, 2", "JSON"),
        ({"h": []}, "list of rows"),
        (None, "list of rows"),
        ([[1, 2, 3, None]] * 4, "'None'"),
    ],
)
def test_a_malformed_answer_is_an_error_and_not_a_mistake(answer, cause):
    with pytest.raises(api.InputError, match=cause):
        api.check(api.load_text(SUDOKU), answer)


def test_a_mark_that_no_rule_reads_bars_a_verdict():
    puzzle = replace(api.load_text(SUDOKU), unclaimed=(Fill(cells=((0, 1),)),))
    right, wrong = (api.check(puzzle, answer) for answer in (RIGHT, RIGHT[:-2] + "12"))
    assert (right.verdict, wrong.verdict) == ("unverified", "unverified")
    assert not right and not right.mistakes and wrong.mistakes
    assert "r1c2" in right.notes[0]


@pytest.mark.parametrize(
    ("text", "verdict"), [(SUDOKU, "correct"), ("genre: sudoku\nsize: 4", "unverified")]
)
def test_unread_rules_text_is_trusted_only_as_far_as_verify_trusts_it(text, verdict):
    puzzle = api.load_text(text)
    puzzle = replace(puzzle, about=replace(puzzle.about, prose="And more."), stated=False)
    checked = api.check(puzzle, RIGHT)
    assert checked.verdict == verdict and "rules text" in checked.notes[0]
