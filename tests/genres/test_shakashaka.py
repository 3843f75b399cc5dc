from itertools import product

import pytest

from gridpress import api
from gridpress.model.clock import Clock
from gridpress.rules.shading.triangles import RightAngles
from gridpress.solve.problem import Problem
from gridpress.solve.sat import solutions


def puzzle(grid, more=""):
    return api.load_text(f"genre: shakashaka\ngrid: [{grid}]\n{more}")


@pytest.mark.parametrize("places", [(0, 1, 2, 3), (0, 1, 3), (1, 2), (0, 2), (3,)])
def test_a_point_is_encoded_as_it_is_judged(places):
    spots = [(0, place) for place in places]
    point = RightAngles(spots, places)
    found = solutions(Problem(dict.fromkeys(spots, range(5)), [point]), Clock())
    assert set(found) == set(filter(point.holds, product(range(5), repeat=len(spots))))


@pytest.mark.parametrize(
    ("grid", "verdict"),
    [
        ("'. #', '# .'", "unique"),  # areas that meet at a point are separate
        ("'. .', '. #'", "none"),
        ("'. .', '. .'", "multiple"),  # a diamond, or no triangle at all
    ],
)
def test_small_boards(grid, verdict):
    assert api.verify(puzzle(grid)).verdict == verdict


def test_triangles_may_be_typed_as_letters_beside_the_clues():
    typed = puzzle("'. . 1', '. . #'", "solution: ['F 7 1', 'L J #']")
    assert typed.solution == api.verify(typed).solution


def test_a_mistyped_triangle_is_refused():
    with pytest.raises(api.InputError, match="'2' is at r2c1"):
        puzzle("'. . 1', '. . #'", "solution: ['F 7 1', '2 J #']")
