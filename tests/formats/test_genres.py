"""Each genre's clues and answers, through every format and back."""

from dataclasses import replace

import pytest

from gridpress.formats.base import Hints
from gridpress.formats.penpa.reader import decode
from gridpress.formats.reading import read_text
from gridpress.formats.writing import write
from gridpress.kinds.clues.regions import REGIONS
from gridpress.kinds.layers.loops import ON_SIDES, THROUGH_CELLS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Code, Puzzle
from gridpress.puzzles import genre_of, normalise
from published import sampled
from support import records

RING = ["+ - + - + . +", "|   .   |   .", "+ . + - + . +", "|   |   .   .", "+ - + . + . +"]
SHADED = ["# . .", ". . #"]
DIGITS = ["1 2 3", "2 3 1", "3 1 2"]
# The link, what it holds, and any answer of the right shape.
SAMPLES = [
    ("hitori/3/2/1g-10.@z", "r1c1=1 r1c2=16 r1c3=36 r2c2=None r2c3=35", SHADED),
    ("kurodoko/3/2/1g-10h./", "r1c1=1 r1c3=16 r2c3=None", SHADED),
    ("nurikabe/3/2/+100j./", "r1c1=256 r2c3=None", SHADED),
    ("mines/3/2/g0g.h", "r1c2=0 r2c1=None", SHADED),
    ("heyawake/3/2/q01./", "r1c1=None r1c3=None r1c1=1 r1c3=None r1c1=None", SHADED),
    ("slither/3/2/7cb", "r1c1=2 r1c3=2 r2c3=1", RING),
    ("slither/f/3/2/.i4a", "r1c1=None r2c2=4 r2c3=0", RING),
    ("masyu/f/4/3/b300", "r1c1=white r1c3=black r2c1=white", RING),
    ("skyscrapers/3/3/3o1g", "r0c1=3 r2c4=1", DIGITS),
    ("skyscrapers/3/3/i2ng2m", "r1c2=2 r4c1=2", DIGITS),
]
samples = pytest.mark.parametrize(("link", "clues", "answer"), SAMPLES)


def entry(text, genre=None):
    (only,) = read_text(text, "test", Hints(genre=genre))
    return only


def puzzle(text, genre=None):
    found = entry(text, genre)
    assert found.error is None
    return found.puzzle


def listed(found):
    return " ".join(f"{clue.place}={clue.value}" for clue in found.clues)


@samples
def test_a_link_reads_and_is_written_as_it_was(link, clues, answer):
    found = puzzle(link)
    assert listed(found) == clues
    assert found.rules == (("full-loop",) if "/f/" in link else ())
    text, lost = write(found, "puzzlink")
    assert (text.strip(), lost) == (f"https://puzz.link/p?{link}", ())


@samples
@pytest.mark.parametrize("form", ["yaml", "text", "penpa"])
def test_a_solved_puzzle_comes_back_equal(link, clues, answer, form):
    found = puzzle(link)
    solution = genre_of(found).answer.from_text(found, answer)
    found = replace(found, solution=solution, codes=(Code("row", 1), Code("column", 0)))
    text, lost = write(found, form)
    assert (puzzle(text), lost) == (found, ())


@pytest.mark.parametrize("form", ["yaml", "text", "penpa"])
@pytest.mark.parametrize(
    ("side", "irregular"), [(4, False), (7, True), (12, False), (25, False), (25, True)]
)
def test_a_sudoku_of_any_size_comes_back_equal(side, irregular, form):
    grid = Grid.of(side, side)
    regions = [Clue("region", row) for row in grid.row_cells] if irregular else REGIONS.usual(grid)
    givens = [Clue("given", ((n, n),), n + 1) for n in range(side)]
    made = normalise(Puzzle("sudoku", grid, (*givens, *regions)))
    assert puzzle(write(made, form)[0]) == made


def test_a_mine_total_is_kept_or_named_as_the_one_loss():
    found = puzzle("2 3 2\n1 . .\n. . 1\n", "minesweeper")
    assert found == puzzle("genre: mines\nmines: 2\ngrid: |\n  1 . .\n  . . 1\n")
    for form in ("yaml", "text", "penpa"):
        assert puzzle(write(found, form)[0]) == found
    link, lost = write(found, "puzzlink")
    assert [loss.what for loss in lost] == ["the mine total (2)"]
    assert not puzzle(link).understood


def test_penpa_drops_the_frame_that_would_hide_a_loop_from_its_check():
    found = puzzle("genre: slitherlink\nruling: {frame: true}\ngrid: |\n  2 .\n  . .\n")
    assert found.ruling.frame
    assert not decode(write(found, "penpa")[0]).sheet.ruling.frame


def test_pearls_have_several_spellings():
    spellings = ("wb.\n.bw\nwbw\n", "o * .\n. * o\no * o\n", "1 2 -\nx 2 1\n1 2 1\n")
    (found,) = {puzzle(text, "masyu") for text in spellings}
    assert [clue.value[0] for clue in found.clues] == list("wbbwwbw")


def test_a_room_number_may_stand_anywhere_in_its_room():
    typed = puzzle("2 3\n. . .\n. 1 ?\nA A B\nA A B\n", "heyawake")
    assert typed == puzzle("heyawake/3/2/a01./")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("grid: [1 . ., 2 . .]\nregions: |\n  AAB\n  AAB", "r1c1 and r2c1 are in one room"),
        ("regions: |\n  A B A\n  A B A", "cut off from its cell r1c3"),
        ("regions: |\n  A A B\n  A . B", "r2c2 is in no room"),
        ("walls: [r1c2 r1c3]\nregions: |\n  AAB\n  AAB", "already parts two rooms"),
        ("walls: [r1c3 r2c3]\nregions: |\n  AAB\n  AAB", "cut off from its cell r2c3"),
        ("size: 3\nwalls: [r1c1 r2c2]", "must part two neighbours"),
        ("size: 1x2\nregions: [{cells: r1c1 r1c2, value: 1}]", "takes only its cells"),
    ],
)
def test_malformed_rooms_are_refused(fields, cause):
    assert cause in entry(f"genre: heyawake\n{fields}\n").error.cause


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("slither/3/2/7f", "damaged"),
        ("masyu/3/2/br", "damaged"),
        ("masyu/3/2/b31", "goes on"),
        ("heyawake/3/2/a0", "cut short"),
        ("skyscrapers/3/3/r1", "cut short"),
    ],
)
def test_damaged_links_are_refused(link, cause):
    assert cause in entry(link).error.cause


def test_a_number_that_the_site_cannot_spell_is_refused():
    with pytest.raises(InputError, match="cannot write the number 5"):
        write(puzzle("5 .\n. .\n", "slitherlink"), "puzzlink")


def test_a_loop_as_text_json_and_codes():
    sides, cells = Puzzle(None, Grid.of(2, 3)), Puzzle(None, Grid.of(3, 4))
    ring = ON_SIDES.from_text(sides, RING)
    assert ON_SIDES.to_text(sides, ring) == THROUGH_CELLS.to_text(cells, ring) == RING
    assert ON_SIDES.to_json(sides, ring) == {"h": ["110", "010", "100"], "v": ["1010", "1100"]}
    codes = Code("row", 0), Code("row", 1), Code("column", 1), Code("column", 2)
    assert [ON_SIDES.code(sides, ring, code) for code in codes] == ["2", "1", "1", "0"]
    assert [THROUGH_CELLS.code(cells, ring, code) for code in codes] == ["2", "1", "1", "1"]
    with pytest.raises(InputError, match="row 2 of the solution needs 4 steps"):
        ON_SIDES.from_text(sides, [RING[0], "| . - .", *RING[2:]])


def test_a_loop_is_one_stroke_and_a_broken_one_is_no_answer():
    blank = Puzzle("slitherlink", Grid.of(2, 3))
    ring = ON_SIDES.from_text(blank, RING)
    (stroke,) = ON_SIDES.draw(blank, ring)
    assert ON_SIDES.find([stroke], blank) == ring
    broken = (0, *ring[1:])
    assert ON_SIDES.find(ON_SIDES.draw(blank, broken), blank) is None
    assert ON_SIDES.differing(blank, ring, broken) == ((0, 0),)


GENRES = [
    "hitori",
    "heyawake",
    "kurodoko",
    "nurikabe",
    "minesweeper",
    "slitherlink",
    "masyu",
    "skyscrapers",
]


@pytest.mark.parametrize("genre", GENRES)
def test_published_links_read_and_write_back(corpus, genre):
    every = records(corpus / "puzzlink" / f"{genre}.jsonl")
    odd = [record for record in every if "note" in record]
    for number, record in enumerate(sampled([r for r in every if r not in odd], 20) + odd):
        if record.get("note") == "decoder test" and entry(record["url"]).error:
            continue  # some of these are no puzzles
        found = puzzle(record["url"])
        assert (found.genre, found.grid) == (genre, Grid.of(record["rows"], record["cols"]))
        thorough = number % 40 == 0 or found.rules or found.of_kind("wall")
        for form in ("puzzlink", "yaml", "text", "penpa") if thorough else ("puzzlink",):
            assert write(found, form)[1] == (), (record["id"], form)


def test_published_drawings_are_understood(corpus):
    seen = set()
    for record in records(corpus / "penpa.jsonl"):
        if (genre := record.get("genre")) in GENRES:
            found = entry(record["url"], genre)
            if found.error:
                assert "only squares are read" in found.error.cause
                continue
            assert found.puzzle.understood, record["id"]
            assert found.puzzle.clues, record["id"]
            seen.add(genre)
    assert seen == set(GENRES)
