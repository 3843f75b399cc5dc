"""The traps and odd forms of two loops with white and black clues."""

import pytest

from gridpress import api
from gridpress.kinds.clues.coloured_arrows import COLOURED_ARROWS
from gridpress.kinds.clues.coloured_circles import COLOURED_CIRCLES
from gridpress.model.errors import InputError


def typed(genre, rows):
    grid = "".join(f"  {row}\n" for row in rows.split("/"))
    return api.load_text(f"genre: {genre}\ngrid: |\n{grid}")


@pytest.mark.parametrize(
    ("genre", "rows", "verdict"),
    [
        ("castle-wall", ". . ./. w ./. . .", "unique"),
        ("castle-wall", ". . ./. b ./. . .", "none"),
        ("castle-wall", ". . ./. g ./. . .", "unique"),
        ("castle-wall", "w . ./. . ./. . .", "none"),
        ("castle-wall", "b2> . . ./b . . .", "unique"),  # steps, not cells
        ("castle-wall", "b3> . . ./b . . .", "none"),
        ("castle-wall", "b1> b . ./b b . .", "unique"),  # past another clue
        ("castle-wall", "b2 . ./b . .", "unverified"),
        ("balance-loop", "w4 . ./. . ./. . .", "multiple"),
        ("balance-loop", "w3 . ./. . ./. . .", "none"),
        ("balance-loop", "b2 . ./. . ./. . .", "none"),
        ("balance-loop", "b3 w2 ./. . .", "unique"),  # through another circle
        ("balance-loop", "b999999 . ./. . .", "none"),
    ],
)
def test_verdicts(genre, rows, verdict):
    assert api.verify(typed(genre, rows)).verdict == verdict


@pytest.mark.parametrize(
    ("token", "meant"),
    [("2wx", "b2<"), ("2wo", "w2<"), ("2w", "g2<"), ("2>w", "w2>"), ("W2V", "w2v"), ("x", "b")],
)
def test_spellings_of_a_coloured_clue(token, meant):
    assert str(COLOURED_ARROWS.parse(token)) == meant


@pytest.mark.parametrize(
    ("kind", "token"),
    [
        (COLOURED_ARROWS, "w>"),
        (COLOURED_ARROWS, "w2>b"),
        (COLOURED_CIRCLES, "4"),
        (COLOURED_CIRCLES, "w4b"),
    ],
)
def test_a_slip_is_refused(kind, token):
    with pytest.raises(InputError, match="is not a"):
        kind.parse(token)


def test_a_full_loop_is_offered_only_where_clues_leave_room():
    assert api.load("https://puzz.link/p?balance/f/2/2/0i").rules == ("full-loop",)
    with pytest.raises(InputError):
        api.load("https://puzz.link/p?castle/3/3/d10.d", rules=["full-loop"])


@pytest.mark.parametrize(
    "rows",
    [
        ". . . . ./. w w1^ . ./. . w g ./. . . . b",
        ". . . . ./. . b . ./. b . b ./. . b . ./. . . . .",  # a pocket is no white clue
    ],
)
def test_white_clues_are_known_by_their_walls(rows):
    puzzle = typed("castle-wall", rows)
    assert api.load_text(api.convert(puzzle, "penpa").text).clues == puzzle.clues


def test_a_white_clue_among_grey_ones_is_not_lost_quietly():
    puzzle = typed("castle-wall", ". . . . ./. . g . ./. g w g ./. . g . ./. . . . .")
    with pytest.raises(InputError, match="r3c3"):
        api.convert(puzzle, "penpa")
