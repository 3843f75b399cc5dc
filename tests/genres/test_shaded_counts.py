"""The traps of Tapa, Canal View and Kurotto."""

from itertools import combinations_with_replacement, product

import pytest

from gridpress import api
from gridpress.kinds.clues.rings import ring_value
from gridpress.model.grid import Grid
from gridpress.puzzles import violations
from gridpress.puzzles.wording import wording_of
from gridpress.rules.runs.rings import Ring, _clauses, ring_of


def typed(genre, rows, more=""):
    grid = "".join(f"  {row}\n" for row in rows.split("|"))
    return api.load_text(f"genre: {genre}\n{more}grid: |\n{grid}")


def obeys(puzzle, shading):
    return not violations(puzzle, tuple(int(c == "#") for c in shading if c != "|"))


@pytest.mark.parametrize("cell", [(0, 0), (0, 1), (1, 1)])
def test_the_clauses_of_every_ring_agree_with_its_predicate(cell):
    spots, places = ring_of(cell, Grid.of(3, 3))
    lists = [(0,), *((n,) for n in range(4, 9)), (1, 5), (2, 4), (4, None), (1, 1, 1, None)]
    lists += [each for n in (1, 2, 3) for each in combinations_with_replacement((1, 2, 3, None), n)]
    for value in map(ring_value, lists):
        clauses = _clauses(places, value)
        for values in product((0, 1), repeat=len(spots)):
            met = all(any(values[i] == (sign > 0) for i, sign in each) for each in clauses)
            assert met == Ring(spots, places, value).holds(values), (value, values)


def test_a_ring_closes_on_itself_but_not_across_the_edge():
    assert obeys(typed("tapa", ". . .|. 3 .|. . ."), "##.|#..|...")
    assert obeys(typed("tapa", ". 11 .|. . .|. . ."), "...|#.#|###")
    assert not obeys(typed("tapa", ". 2 .|. . .|. . ."), "...|#.#|###")


@pytest.mark.parametrize("token", ["?31", "3-?-1", "1/3/?"])
def test_the_order_and_spelling_of_a_clue_mean_nothing(token):
    assert typed("tapa", f". .|. {token}").clues == typed("tapa", ". .|. 13?").clues


@pytest.mark.parametrize("token", ["9", "10", "11111", "1.3"])
def test_a_mistyped_clue_is_refused(token):
    with pytest.raises(api.InputError, match="r2c2"):
        typed("tapa", f". .|. {token}")


@pytest.mark.parametrize("token", ["?", "8", "?5", "???", "12?", "1111", "11??", "????"])
@pytest.mark.parametrize("to", ["puzzlink", "pzprv3", "penpa"])
def test_question_marks_come_back(token, to):
    puzzle = typed("tapa", f". . .|. {token} .|. . .")
    assert api.load_text(api.convert(puzzle, to).text).clues == puzzle.clues


def test_only_a_lone_question_mark_may_be_zero():
    loose, strict = (typed("tapa", "? .", more) for more in ("", "rules: [no-hidden-zero]\n"))
    assert (api.verify(loose).verdict, api.verify(strict).verdict) == ("multiple", "unique")
    assert "no-hidden-zero" in api.verify(loose).notes[-1]
    assert "may also be 0" in str(wording_of(loose))
    assert "may also be 0" not in str(wording_of(strict))
    assert api.verify(typed("tapa", "?? .")).verdict == "none"


def test_a_canal_number_leaves_out_its_own_cell_and_stops_at_a_gap():
    assert obeys(typed("canal-view", "0 . ."), "..#")
    assert obeys(typed("canal-view", "1 . . .|. . . ."), ".#.#|.###")
    assert not obeys(typed("canal-view", "1 . ."), ".##")


def test_a_block_that_touches_a_circle_twice_counts_once():
    assert api.verify(typed("kurotto", "3 .|. .")).verdict == "unique"
    assert api.verify(typed("kurotto", "6 .|. .")).verdict == "none"


def test_a_cell_out_of_reach_is_free_and_an_empty_circle_is_not():
    assert api.verify(typed("kurotto", "1 . . .")).verdict == "multiple"
    assert api.verify(typed("kurotto", "1 . . o")).verdict == "unique"
