"""The traps of Cave, Creek, Nurimisaki and Yin-Yang."""

from itertools import product

import pytest

from gridpress import api
from gridpress.puzzles import genre_of, violations


def puzzle(genre, rows):
    return api.load_text(f"genre: {genre}\ngrid: |\n  " + rows.replace("/", "\n  "))


def broken(genre, rows, answer):
    shading = tuple(int(each == "#") for each in answer.replace("/", ""))
    return {each.rule for each in violations(puzzle(genre, rows), shading)}


@pytest.mark.parametrize(
    ("genre", "rows", "answer", "rules"),
    [
        ("cave", ".../.../...", ".../.#./...", {"shaded-reach-edge"}),
        ("cave", ".../.../...", "##./##./...", set()),
        ("cave", "../..", "#./.#", {"unshaded-connected"}),
        ("cave", "?./..", "#./..", {"clues-unshaded"}),
        ("creek", "1 . . 0/. 2 ? .", "##.", set()),
        ("creek", "2 . . ./. . . .", "###", {"counts-at-points"}),
        ("nurimisaki", "3 . o", "...", set()),
        ("nurimisaki", "3 . .", "...", {"capes-are-circled"}),
        ("nurimisaki", "2 . ?", "...", {"circles-are-capes"}),
        ("nurimisaki", "1 . .", ".##", {"circles-are-capes"}),
        ("nurimisaki", "2 2 . .", "..#.", {"unshaded-connected"}),
        ("yin-yang", "b . .", "###", set()),
        ("yin-yang", "../..", "#./.#", {"both-connected"}),
    ],
)
def test_an_answer_is_faulted_only_for_the_rules_that_it_breaks(genre, rows, answer, rules):
    assert broken(genre, rows, answer) == rules


@pytest.mark.parametrize("genre", ["cave", "yin-yang"])
@pytest.mark.parametrize("rows", [".....", "..../....", ".../.../..."])
def test_the_chequerboard_and_the_rim_rule_out_no_answer(genre, rows):
    empty = puzzle(genre, rows)
    conditions = [each for rule in genre_of(empty).rules for each in rule.conditions(empty)]
    stated = [part for each in conditions for part in each.parts()]
    for values in product((0, 1), repeat=len(empty.grid.cells)):
        answer = dict(zip(empty.grid.cells, values, strict=True))
        with_them, without = (
            all(each.holds([answer[spot] for spot in each.spots]) for each in some)
            for some in (conditions, stated)
        )
        assert with_them == without


def test_a_sudoku_titled_cave_is_still_a_sudoku():
    assert api.load_text("Cave\n1..4\n.4..\n..4.\n4..1\n").genre == "sudoku"


def test_janko_spells_the_answer_of_yin_yang_with_letters():
    text = "begin\npuzzle Yin-Yang\nsize 2\nproblem\nw b\nw -\nsolution\nw b\nw b\nend\n"
    assert api.load_text(text).solution == (0, 1, 0, 1)


def test_an_empty_cell_in_an_entered_answer_is_not_taken_for_white():
    text = "pzprv3\nyinyang\n2\n2\n1 2\n. .\n. .\n{} 2\n"
    assert api.load_text(text.format("1")).solution == (0, 1, 0, 1)
    assert api.load_text(text.format(".")).solution is None
