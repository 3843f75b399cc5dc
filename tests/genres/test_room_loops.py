"""The traps of Simple Loop, Country Road, and Moon or Sun."""

import pytest

from gridpress import api

QUARTERS = "regions: |\n  AABB\n  AABB\n  CCDD\n  CCDD"


def board(genre, rows, more=""):
    return api.load_text(f"genre: {genre}\ngrid: {rows}\n{more}\n")


def verdict(*parts):
    return api.verify(board(*parts)).verdict


@pytest.mark.parametrize(
    ("rows", "wanted"),
    [
        (["# #", "# #"], "unique"),
        (["# .", "# #"], "none"),
        ([". . # . .", ". . # . ."], "none"),
        ([". . .", ". # .", ". . ."], "unique"),
        ([". " * 21] * 21, "none"),  # by its chequerboard; a search would never end
    ],
)
def test_a_simple_loop_visits_every_white_cell(rows, wanted):
    assert verdict("simple-loop", rows) == wanted


def test_a_black_cell_of_a_simple_loop_bears_no_number():
    with pytest.raises(api.InputError, match="'2' is not a clue"):
        board("simple-loop", [". 2", ". ."])


@pytest.mark.parametrize("genre", ["simple-loop", "country-road", "moon-or-sun"])
def test_a_full_loop_may_be_borrowed(genre):
    assert board(genre, [". .", ". ."], "rules: [full-loop]").rules == ("full-loop",)


def test_a_grid_of_one_room_needs_no_door():
    assert verdict("country-road", ["8 . .", ". . .", ". . ."]) == "multiple"
    assert verdict("moon-or-sun", ["m .", ". m"]) == "unique"


def test_a_wall_inside_a_room_is_never_crossed_and_has_the_loop_beside_it():
    rows = [". . .", ". . ."]
    assert verdict("country-road", rows, "walls: [r1c2 r2c2]") == "unique"
    assert verdict("country-road", ["4 . .", ". . ."], "walls: [r1c1 r2c1]") == "none"


def test_a_room_may_be_skipped_only_by_the_option_which_links_and_files_keep():
    rows, rooms = ["4 . 0", ". . ."], "regions: |\n  AAB\n  AAB"
    assert verdict("country-road", rows, rooms) == "none"
    puzzle = board("country-road", rows, f"{rooms}\nrules: [skip-rooms]")
    assert api.verify(puzzle).verdict == "unique"
    for form, flag in (("puzzlink", "country/e/"), ("pzprv3", "\ncountry_empty\n")):
        text = api.convert(puzzle, form).text
        assert flag in text
        assert api.load_text(text).rules == ("skip-rooms",)


@pytest.mark.parametrize("header", ["pzprv3\ncountry\n2\n3\n", "pzprv3.1\ncountry\n2\n3\n\n"])
def test_older_files_number_their_rooms(header):
    puzzle = api.load_text(f"{header}2\n0 0 1\n0 0 1\n4 . .\n. . .\n")
    assert (
        puzzle.clues == board("country-road", ["4 . .", ". . ."], "regions: |\n  AAB\n  AAB").clues
    )


@pytest.mark.parametrize(
    ("rows", "wanted"),
    [
        ([". . . .", ". m s .", ". s m .", ". . . ."], "multiple"),
        ([". . . .", ". m m .", ". s s .", ". . . ."], "none"),  # they cannot take turns
        ([". . . .", ". m s .", ". s . .", ". . . ."], "none"),  # a room has no mark
    ],
)
def test_moon_rooms_and_sun_rooms_take_turns(rows, wanted):
    assert verdict("moon-or-sun", rows, QUARTERS) == wanted
