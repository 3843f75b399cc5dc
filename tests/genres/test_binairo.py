"""Binairo's symbols, its option, and the line reasoning that its walkthroughs rest on."""

from itertools import product
from random import Random

import pytest

from gridpress import api
from gridpress.puzzles.wording import wording_of
from gridpress.rules.runs.binary import _fitting

GRID = ". 1 . . . .\n. . . 1 . .\n0 . 0 . . .\n0 . . 1 . .\n. . . . . 1\n0 . . . 1 .\n"
TWINS = "0 1 0 1\n1 0 1 0\n0 1 . .\n. . . .\n"


def binairo(text, **options):
    return api.load_text(text, genre="binairo", **options)


@pytest.mark.parametrize("pair", ["12", "○●", "wb", "OX"])
def test_other_symbols_are_read_as_0_and_1_with_one_remark(pair):
    puzzle = binairo(GRID.translate(str.maketrans("01", pair)))
    assert puzzle == binairo(GRID)
    assert len(puzzle.remarks) == 1


@pytest.mark.parametrize("typed", ["120", "01x"])
def test_a_symbol_is_never_taken_for_a_blank(typed):
    with pytest.raises(api.InputError, match="mixes"):
        binairo(GRID.translate(str.maketrans("01.", typed)))


def test_an_odd_side_is_refused():
    with pytest.raises(api.InputError, match="must be even"):
        api.load_text("genre: binairo\nsize: 4x5\n")


def test_lines_may_be_the_same_unless_the_option_forbids_it_and_the_rules_say_which():
    plain, strict = binairo(TWINS), binairo(TWINS, rules=["distinct-lines"])
    proof = api.verify(plain)
    assert (proof.verdict, api.verify(strict).verdict) == ("multiple", "unique")
    assert "distinct-lines" in " ".join(proof.notes)
    said = [" ".join(wording_of(each).lines()) for each in (plain, strict)]
    assert ["may be the same" in text for text in said] == [True, False]
    assert ["No two rows are the same" in text for text in said] == [False, True]


def test_tathams_u_is_the_option():
    assert api.load_text("unruly:6x6u:zKa").rules == ("distinct-lines",)
    assert api.load_text("unruly:6x6:zKa").rules == ()


def test_fitting_a_line_agrees_with_listing_its_fillings():
    random = Random(1)
    for _ in range(200):
        known = tuple(random.choice((1, 2, 3, 3, 3)) for _ in range(8))
        options = ([mask for mask in (1, 2) if mask & each] for each in known)
        lines = ["".join(map(str, line)) for line in product(*options)]
        good = [x for x in lines if x.count("1") == 4 and "111" not in x and "222" not in x]
        assert _fitting(known) == tuple(sum({int(x[at]) for x in good}) for at in range(8))
