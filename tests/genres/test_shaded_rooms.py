"""The traps and odd forms of LITS, Aqre and Shimaguni."""

import pytest

from gridpress import api
from gridpress.puzzles import violations
from gridpress.rules.rooms import islands


def puzzle(genre, regions, more=""):
    rows = "".join(f"  {' '.join(row)}\n" for row in regions.split())
    return api.load_text(f"genre: {genre}\nregions: |\n{rows}{more}")


def verdict(*args):
    return api.verify(puzzle(*args)).verdict


def obeys(grid, shading):
    return not violations(grid, tuple(int(c == "#") for c in shading.replace(" ", "")))


def test_a_mirrored_tetromino_is_a_twin():
    grid = puzzle("lits", "AAABBB AAABBB")
    assert not obeys(grid, "###### #....#")
    assert obeys(grid, "###### #...#.")


def test_a_tetromino_does_not_cross_a_stray_wall():
    assert verdict("lits", "AAA AAA") == "multiple"
    walled = puzzle("lits", "AAA AAA", "walls: [r1c1 r1c2]")
    assert not obeys(walled, "### #..")
    assert obeys(walled, "#.. ###")


def test_an_old_lits_link_labels_each_cell():
    old = api.load_text("https://puzz.link/p?lits/d/4/2/00110111")
    assert old.all_read
    assert old.clues == puzzle("lits", "AABB ABBB").clues


@pytest.mark.parametrize(("flag", "allowed"), [("", True), ("b/", False)])
def test_a_stray_wall_in_aqre_matters_only_with_the_flag(flag, allowed):
    grid = api.load_text(f"https://puzz.link/p?aqre/{flag}2/2/g0g")
    assert obeys(grid, "## ..") == allowed
    assert obeys(grid, "#. ##")


def test_islands_differ_if_their_rooms_touch_however_far_apart_they_lie():
    assert not obeys(puzzle("shimaguni", "AAABBB"), "#....#")
    assert obeys(puzzle("shimaguni", "AAABBB"), "#...##")


def test_no_island_has_size_0():
    assert verdict("shimaguni", "AAB", "grid: |\n  0 . .") == "none"


def test_rooms_too_large_to_tally_get_the_same_answer(monkeypatch):
    monkeypatch.setattr(islands, "LARGEST_TALLIED", 1)
    assert verdict("shimaguni", "AAABB", "grid: |\n  2 . . 2 .") == "none"
    assert verdict("shimaguni", "AAB") == "none"
    assert verdict("shimaguni", "AAAB") == "unique"


def test_an_older_shimaguni_file_numbers_its_rooms():
    old = api.load_text("pzprv3\nshimaguni\n1\n4\n2\n0 0 0 1\n2 . . .\n. . . .\n")
    assert api.verify(old).solution == (1, 1, 0, 1)


def test_a_nurikabe_may_be_titled_islands():
    assert api.load_text("Nurikabe Islands\n1 . .\n. . .\n. . 2\n").genre == "nurikabe"
