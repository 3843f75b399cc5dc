"""Yajilin's own traps. The conformance suite has what it shares with every genre."""

from dataclasses import replace
from itertools import product

import pytest

from conformance.examples import read_one, solved_example
from gridpress import api
from gridpress.formats.drawing.claims import claim
from gridpress.kinds.clues.arrows import ARROW_NUMBERS, RIGHT, UP, Pointer
from gridpress.kinds.clues.numbers import number_text
from gridpress.kinds.walls import wall_mark
from gridpress.model.clock import Clock
from gridpress.model.sheet import BLACK, Fill, Shape
from gridpress.puzzles import GENRES
from gridpress.puzzles.likeness import likeness
from gridpress.solve import reference, sat
from gridpress.solve.problem import Problem

ANSWER = GENRES["yajilin"].answer


def yajilin(rows, more=""):
    return read_one(f"genre: yajilin\n{more}\ngrid: |\n  " + rows.replace("/", "\n  "))


def solutions(puzzle, engine=sat):
    return sorted(engine.solutions(Problem.of(puzzle), Clock(60)))


@pytest.mark.parametrize("token", ["2>", ">2", "2→", "➡️2", "2r", "R2", "2e", "2 right"])
def test_an_arrow_is_read_however_it_is_typed(token):
    assert ARROW_NUMBERS.parse(token) == Pointer(RIGHT, 2)


@pytest.mark.parametrize("token", ["2q", "r", "<2>", "1>2", "-1>", "??", "2x"])
def test_anything_else_is_refused(token):
    with pytest.raises(api.InputError, match="a number and an arrow"):
        ARROW_NUMBERS.parse(token)


def test_a_text_grid_needs_no_spaces_round_true_arrows():
    puzzle = read_one("# genre: yajilin\n1→..\n...\n...")
    assert puzzle.clues == yajilin("1> . ./. . ./. . .").clues


def test_a_number_without_an_arrow_is_kept_and_never_proved():
    assert api.verify(yajilin(". . ./. ? ./. . .")).verdict == "unique"
    puzzle = yajilin(". . ./. 0 ./. . .")
    proof = api.verify(puzzle)
    assert proof.verdict == "unverified" and "r2c2, which has no arrow" in proof.notes[0]


@pytest.mark.parametrize("name", ["yaml", "text", "puzzlink", "pzprv3", "penpa"])
def test_every_sort_of_clue_comes_back(name):
    puzzle = yajilin("? ?^ 0 17v/300< . . 0>")
    assert read_one(api.convert(puzzle, name)[0]).clues == puzzle.clues


def test_a_link_is_spelt_as_the_site_spells_it():
    link = "https://puzz.link/p?yajilin/o/4/2/0.1.00711-312cb40"
    assert api.load(link).clues == yajilin("? ?^ 0 17v/300< . . 0>").clues
    assert api.convert(api.load(link), "puzzlink")[0].strip() == link
    assert api.load(link).rules == ("shaded-outside",)
    assert api.load(link.replace("/o/", "/b/")).all_read


def test_a_count_goes_on_past_other_clues():
    (answer,) = solutions(yajilin("1> ? . ?/? ? ? ?"))
    assert answer[:4] == (0, 0, 1, 0)


def test_there_is_no_loop_only_where_no_cell_is_left():
    assert api.verify(yajilin(". ?/? .")).verdict == "unique"
    assert api.verify(yajilin(". ./? ?")).verdict == "none"


@pytest.mark.parametrize("rules", ["", "rules: [shaded-outside]"])
@pytest.mark.parametrize("rows", [". . ./. . ./. . .", ". . . ./. . . ./. . . ./? . . 1^"])
def test_the_engines_agree_on_whole_boards(rows, rules):
    puzzle = yajilin(rows, rules)
    assert solutions(puzzle) == solutions(puzzle, reference) != []


def test_shaded_outside_keeps_just_the_answers_with_no_shading_inside():
    def inside(puzzle, answer):
        value = dict(zip(ANSWER.spots(puzzle), answer, strict=True))
        return any(
            value[r, c] and sum(value[(r, k), (r + 1, k)] for k in range(c)) % 2
            for r, c in product(range(4), range(5))
        )

    rows = "/".join([". . . . ."] * 5)
    plain = yajilin(rows)
    outside = [answer for answer in solutions(plain) if not inside(plain, answer)]
    assert solutions(yajilin(rows, "rules: [shaded-outside]")) == outside != solutions(plain)


def test_a_full_loop_is_not_offered():
    with pytest.raises(api.InputError, match="does not fit Yajilin"):
        api.load("https://puzz.link/p?yajilin/3/3/i", rules=["full-loop"])


def test_a_mirror_image_must_turn_its_arrows_to_be_a_duplicate():
    puzzle = yajilin("1> . ./. . .")
    assert likeness(puzzle) == likeness(yajilin(". . 1</. . ."))
    assert likeness(puzzle) != likeness(yajilin(". . 1>/. . ."))


def test_the_answer_is_one_picture_or_two():
    puzzle = yajilin(". . ./. . .")
    picture = ["+ - + . #", "|   |   .", "+ - + . +"]
    answer = ANSWER.from_text(puzzle, picture)
    assert ANSWER.to_text(puzzle, answer) == picture
    two = [". . #", ". . .", *(row.replace("#", "+") for row in picture)]
    assert ANSWER.from_text(puzzle, two) == answer


def drawn(*marks):
    return claim(replace(solved_example("yajilin"), clues=(), unclaimed=marks), {})


def test_a_grey_cell_in_walls_is_a_clue():
    arrow = Shape(
        at=(1.5, 0.5), form="arrow_fouredge_B [0, 0, 0, 0, 0, 1, 0, 0]", width=1, height=1
    )
    grey = Fill(cells=((0, 1),)), Fill(cells=((2, 2),))
    puzzle = drawn(*grey, number_text((0, 1), 3), arrow, wall_mark(((0, 0), (0, 1))))
    assert [clue.value for clue in puzzle.clues] == [Pointer(UP, 3), None]
    assert not puzzle.unclaimed


def test_a_black_cell_and_a_wall_of_its_own_are_left_unread():
    marks = Fill(cells=((2, 2),), colour=BLACK), wall_mark(((0, 0), (0, 1)))
    assert drawn(*marks).unclaimed == marks
