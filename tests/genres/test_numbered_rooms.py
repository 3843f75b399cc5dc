"""Suguru and Ripple Effect: the size of a room, holes, and the variant rules that suit them."""

import pytest

from gridpress import api
from gridpress.explain import explain
from gridpress.puzzles import GENRES, violations


def typed(genre, grid, regions):
    def block(rows):
        return "".join(f"  {' '.join(row)}\n" for row in rows.split())

    return api.load_text(f"genre: {genre}\ngrid: |\n{block(grid)}regions: |\n{block(regions)}")


def test_a_digit_is_no_higher_than_its_room_is_large():
    puzzle = typed("suguru", "3....", "AABBB")
    assert api.verify(puzzle).verdict == "none"
    assert violations(typed("suguru", ".....", "AABBB"), (3, 1, 2, 1, 3))


def test_a_corner_touches_in_suguru_alone():
    assert api.verify(typed("suguru", ".x x.", "A. .B")).verdict == "none"
    assert api.verify(typed("ripple-effect", ".x x.", "A. .B")).verdict == "unique"


@pytest.mark.parametrize(
    ("grid", "regions", "verdict"),
    [
        (".x.", "A.B", "unique"),  # the hole is a cell between two 1s
        (".2x2.", "AA.BB", "none"),  # but does not part two 2s
        (".2xx2.", "AA..BB", "unique"),
    ],
)
def test_a_hole_counts_in_a_distance(grid, regions, verdict):
    assert api.verify(typed("ripple-effect", grid, regions)).verdict == verdict


@pytest.mark.parametrize("regions", ["AAxBBx", "AAABBB", "AAAAAA", "AACBBD"])
def test_a_hole_is_in_no_room_whatever_the_map_says(regions):
    assert typed("ripple-effect", "..x..x", regions) == typed("ripple-effect", "..x..x", "AA.BB.")


@pytest.mark.parametrize("name", ["yaml", "text", "puzzlink", "pzprv3", "penpa"])
def test_holes_come_back(name):
    puzzle = typed("ripple-effect", "x... .x2. ....", ".AAB C.AB CCDD")
    assert api.load_text(api.convert(puzzle, name).text).clues == puzzle.clues


def test_missing_rooms_are_named():
    with pytest.raises(api.InputError, match="the rooms are missing"):
        api.load_text("genre: suguru\nsize: 6\n")


@pytest.mark.parametrize("genre", ["suguru", "ripple-effect"])
def test_only_variants_that_presume_no_full_rows(genre):
    names = {rule.name for rule in GENRES[genre].variants}
    assert names == {
        "anti-knight",
        "non-consecutive",
        *(f"negative-{x}" for x in ("ratio", "xv", "x", "v")),
    }


@pytest.mark.parametrize("genre", ["suguru", "ripple-effect"])
def test_a_last_empty_cell_is_truly_the_last(genre):
    puzzle = api.load_text(GENRES[genre].example_file)
    filled, claims = set(), 0
    for step in explain(puzzle).deductions:
        filled |= step.decides.keys()
        if "last empty cell" in step.text:
            claims += 1
            rooms = (
                {f"r{r + 1}c{c + 1}" for r, c in room.cells} for room in puzzle.of_kind("room")
            )
            assert next(room for room in rooms if room & step.decides.keys()) <= filled
    assert claims
