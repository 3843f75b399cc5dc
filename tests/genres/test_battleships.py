"""Battleships: what the given parts mean, and where the fleet comes from."""

import pytest

from gridpress import api
from gridpress.kinds.clues.ships import FLEET

COUNTS = "genre: battleships\nsize: 6\ntop: 2 1 3 0 1 3\nleft: 3 0 1 3 1 2\n"
LINK = "https://puzz.link/p?battleship/6/6/213013301312k6w2r"


def fleet_of(puzzle):
    return str(*(clue.value for clue in puzzle.of_kind(FLEET.name)))


@pytest.mark.parametrize(
    ("fleet", "grid", "verdict"),
    [
        ("1 1", "o ./. ./. o", "unique"),  # equal ships change places unseen
        ("1 1", "o ./. o", "none"),
        ("2", "< ./. .", "unique"),
        ("2", "> ./. .", "none"),
        ("2", "? ./. .", "multiple"),
        ("2", "? x/. .", "unique"),
        ("3", ". . ./. # ./. . .", "multiple"),
        ("3", ". # ./. . ./. . .", "unique"),
        ("3", "# . ./. . ./. . .", "none"),
        ("3", ". ./. .", "none"),  # a ship never bends
    ],
)
def test_given_parts(fleet, grid, verdict):
    rows = "".join(f"  {row}\n" for row in grid.split("/"))
    puzzle = api.load_text(f"genre: battleships\nfleet: {fleet}\ngrid: |\n{rows}")
    assert api.verify(puzzle).verdict == verdict


def test_the_usual_fleet_is_taken_only_if_the_numbers_agree():
    puzzle = api.load_text(COUNTS)
    assert fleet_of(puzzle) == "3 2 2 1 1 1"
    assert "none is named" in puzzle.remarks[0]
    with pytest.raises(api.InputError, match="no fleet is named"):
        api.load_text(COUNTS.replace("1 3\n", "1 2\n"))


@pytest.mark.parametrize("typed", ["1 2 3 1 2 1", "[3, 2, 2, 1, 1, 1]", "3,2,2,1,1,1"])
def test_a_fleet_is_typed_in_any_order(typed):
    puzzle = api.load_text(f"{COUNTS}fleet: {typed}")
    assert (fleet_of(puzzle), puzzle.remarks) == ("3 2 2 1 1 1", ())


@pytest.mark.parametrize("typed", ["3 2x2", "322111", "{3: 1}", "3 0"])
def test_a_mistyped_fleet_is_refused(typed):
    with pytest.raises(api.InputError, match="fleet"):
        api.load_text(f"{COUNTS}fleet: {typed}")


def test_a_link_may_list_its_ships_upright():
    assert api.load_text(f"{LINK}/6/13s/12o/21o/11g/11g/11g") == api.load_text(f"{LINK}//c")


@pytest.mark.parametrize(
    "link", [f"{LINK}/7/22s/31s/21o/21o/11g/11g/11g", LINK.replace("k6", "k7") + "//c"]
)
def test_a_bend_bars_the_proof(link):
    assert api.verify(api.load_text(link)).verdict == "unverified"


def test_janko_counts_its_ships_and_may_leave_the_numbers_to_the_solution():
    puzzle = api.load_text(
        "begin\npuzzle battleships\nsize 3\nships 1 0 1\nproblem\nw - -\n- - -\nx - -\n"
        "solution\nw m e\n- - -\nx - o\nend\n"
    )
    assert fleet_of(puzzle) == "3 1"
    assert api.verify(puzzle).solution == puzzle.solution == (1, 1, 1, 0, 0, 0, 0, 0, 1)


def test_a_text_grid_may_stand_within_its_numbers():
    puzzle = api.load_text("Battleships\n  1 1 2\n3 < . .\n0 . . .\n1 . . .\nfleet: 3 1\n")
    assert api.verify(puzzle).verdict == "unique"
