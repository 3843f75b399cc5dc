"""A genre file made of existing parts gets every format, and changes no reading of an old file."""

import subprocess
import sys
from dataclasses import replace
from textwrap import dedent

import pytest

from gridpress import genres
from gridpress.formats import FORMATS, Hints, read_text, write
from gridpress.formats.abilities import abilities
from gridpress.formats.penpa.link import pack, unpack
from gridpress.model.errors import InputError
from gridpress.puzzles import GENRES, registry

HEAD = """
from dataclasses import dataclass
from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.kinds.clues.pearls import PEARLS
from gridpress.kinds.clues.rooms import ROOMS
from gridpress.kinds.clues.totals import Total
from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.kinds.layers.objects import Objects
from gridpress.model.clue import Compound
from gridpress.model.genre import Genre
from gridpress.model.kinds import ClueKind
from gridpress.model.layer import Term, Terms

@dataclass(frozen=True)
class Target(Compound):
    number: int
    sign: str
    def __str__(self): return f"{self.number}{self.sign}"

class Targets(ClueKind):
    name, key = "target", "targets"
    def parse(self, token): return Target(int(token[:-1]), token[-1])
    def normalise(self, clue, puzzle): return clue
    def draw(self, clues, puzzle): return ()
    def find(self, marks, grid): return iter(())

GEMS = Objects(form="diamond", terms=Terms(Term("a gem", "gems", "gem")))
"""
ROOMY = "regions: |\n  A A B B\n  A C C B\n  D D C B\nsolution: |\n  ##..\n  ...#\n  ##.#\n"
LOOP = "  + - + . +\n  |   |   .\n  + - + . +\n"
TRIALS = {  # clues, layers, foreign names, example
    "parlours": ("ROOMS,", "Shading(),", {"puzzlink": "parlours", "pzl": "parlours"}, ROOMY),
    "tallies": (
        "NUMBERS,",
        "Shading(), THROUGH_CELLS",
        {"puzzlink": "tallies", "pzl": "tallies"},
        f"grid: |\n  . . 1\n  . . .\nsolution: |\n  . . .\n  . . #\n{LOOP}",
    ),
    "medley": ("NUMBERS, PEARLS, HOLES", "Shading(),", {}, "grid: |\n  1 w x\n  b . 12\n"),
    "fringe": ("OUTSIDE,", "Shading(),", {}, "size: 2x3\noutside: {top: 1 0 2, left: 0 .}\n"),
    "hoard": (
        "Total('gem total', 'gems'), Targets(), ROOMS",
        "GEMS,",
        {"puzzlink": "hoard"},
        f"gems: 2\ntargets: [{{value: 12+, cells: r1c1 r1c2}}]\n{ROOMY}",
    ),
}
SUDOKU = "1 . . .\n. . 2 .\n. 3 . .\n. . . 4\n"


@pytest.fixture(scope="module", autouse=True)
def _trial_genres(tmp_path_factory):
    folder = tmp_path_factory.mktemp("genres")
    for name, (clues, layers, known_as, text) in TRIALS.items():
        (folder / f"{name}.py").write_text(
            f"{HEAD}\nGENRE = Genre({name!r}, {name.title()!r}, 'Solve it.', ({clues}), "
            f"({layers}), (), {text!r}, known_as={known_as!r})"
        )
    genres.__path__.append(str(folder))
    _forget()
    yield
    genres.__path__.remove(str(folder))
    _forget()


def _forget():
    registry._files.cache_clear()
    registry._quoted.cache_clear()


def one(text, **hints):
    (entry,) = read_text(text, "input", Hints(**hints))
    if entry.error:
        raise entry.error
    return entry.puzzle


def example(name):
    return one(f"genre: {name}\n{dedent(GENRES[name].example)}")


@pytest.mark.parametrize("to", ["puzzlink", "pzprv3", "penpa", "sudokupad", "pzl", "yaml", "text"])
@pytest.mark.parametrize("name", ["parlours", "tallies"])
def test_a_genre_of_existing_parts_needs_no_other_edit(name, to):
    puzzle = example(name)
    text, losses = write(puzzle, to)
    no_answer = to in ("puzzlink", "sudokupad")
    assert [loss.what for loss in losses] == ["the stored solution"] * no_answer
    assert replace(one(text), solution=puzzle.solution) == puzzle


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("name", ["medley", "fringe", "hoard"])
def test_any_other_genre_comes_back_or_is_refused_or_has_its_loss_named(name, to):
    puzzle = example(name)
    try:
        text, losses = write(puzzle, to)
    except InputError as refusal:
        assert to not in ("yaml", "text", "penpa") and len(refusal.cause) > 20
    else:
        assert one(text) == puzzle or (losses and to not in ("yaml", "text"))


def test_the_table_of_formats_takes_in_new_genres(monkeypatch):
    few = {name: GENRES[name] for name in TRIALS}
    monkeypatch.setattr("gridpress.formats.abilities.GENRES", few)
    holds = abilities()
    assert holds["puzzlink"]["parlours"] and holds["penpa"]["medley"]
    assert not holds["puzzlink"]["medley"] and not holds["puzzlink"]["hoard"]


def test_a_stray_wall_is_noted_in_a_link_and_bars_a_proof_in_a_drawing():
    puzzle = one("https://puzz.link/p?parlours/2/2/g0")
    assert puzzle.understood and not puzzle.clues and "left out: at r1c1" in puzzle.remarks[0]
    link = write(one("https://puzz.link/p?heyawake/2/2/g0g"), "penpa")[0]
    drawn = one(link, genre="parlours")
    assert not drawn.clues and [mark.role for mark in drawn.unclaimed] == ["wall"]


def test_holes_in_a_drawing_are_clues_only_where_the_genre_has_them():
    link = write(example("medley"), "penpa")[0]
    assert one(link).closed == {(0, 2)} and one(link).understood
    assert "cells missing from the board" in one(link, genre="nurikabe").unknown[0]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("parlours", "Parlours\nAABB\nACCB\nDDCB\n"),
        ("parlours", "genre: parlours\naabb\naccb\nddcb\n"),
        ("parlours", "# genre: parlours\n3 4\n1 1 2 2\n1 3 3 2\n4 4 3 2\n"),
        ("parlours", "genre: parlours\ngrid: |\n  AABB\n  ACCB\n  DDCB\n"),
        ("medley", "genre: medley\ngrid: |\n  1 w .\n  b . 12\nholes: r1c3\n"),
        ("medley", "Medley\n1 w x\nb . 12\n"),
        ("fringe", "Fringe\ntop: 1 0 2\nleft: 0 .\n"),
    ],
)
def test_forms_that_people_type(name, text):
    assert (one(text).genre, one(text).clues) == (name, example(name).clues)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Parlours\nAABB\nACCB\nDDC\n", "line 4 has 3 cells"),
        ("Medley\nwhite blakc . black\n1 . . .\n. . . .\n", "r1c2: 'blakc' is not a clue"),
        ("Hoard\ngem: 2\nAABB\nACCB\nDDCB\n", "did you mean 'gems'"),
        ("AABB\nACCB\nDDCB\n", "names no genre"),
    ],
)
def test_a_mistyped_line_is_reported_and_not_kept_as_a_note(text, cause):
    with pytest.raises(InputError, match=cause):
        one(text)


def test_each_layer_of_a_solution_may_have_its_own_key():
    loop = LOOP.replace("  +", "    +").replace("\n  |", "\n    |")
    text = f"genre: tallies\nsolution:\n  loop: |\n{loop}  shaded: [..., ..#]\ngrid: [..1, ...]"
    assert one(text) == example("tallies")


def test_each_puzzle_of_a_text_has_its_own_total():
    text = "\n".join(f"gems: {n}\nAABB\nACCB\nDDCB\n" for n in (1, 2))
    found = [e.puzzle.of_kind("gem total") for e in read_text(text, "t", Hints(genre="hoard"))]
    assert [[clue.value for clue in clues] for clues in found] == [[1], [2]]


@pytest.mark.parametrize(
    ("above", "genre"),
    [("Tallies", "sudoku"), ("gems: 3", "sudoku"), ("Nurikabe Tallies", "nurikabe")],
)
@pytest.mark.parametrize("after", ["", "\nHoard\ngems: 1\nAABB\nACCB\nDDCB\n"])
def test_a_later_name_or_label_changes_no_text_that_could_be_read(above, genre, after):
    first, *others = read_text(f"{above}\n{SUDOKU}{after}", "t")
    assert (first.puzzle.genre, first.puzzle.about.title) == (genre, above)
    assert [entry.puzzle.genre for entry in others] == ["hoard"] * bool(after)


def test_one_bad_line_does_not_turn_a_list_of_sudoku_into_the_genre_of_its_title():
    good, bad = read_text("Tallies\n1.....2......3.4\n1.....2......3.\n", "t")
    assert good.puzzle.genre == "sudoku" and "15 cells" in bad.error.cause


def test_a_later_name_before_a_link_or_in_a_drawings_title_chooses_nothing():
    assert one("Tallies https://puzz.link/p?sudoku/4/4/i1g2j4g3i").genre == "sudoku"
    assert not one("Tallies https://puzz.link/p?tallies/2/2/1i").remarks
    drawing = one("genre: none\ntitle: Tallies\nsize: 3")
    found = one(f"Tallies {write(drawing, 'penpa')[0]}")
    assert found.genre is None and "--genre tallies" in found.remarks[0]


@pytest.mark.parametrize(
    ("tags", "genre"),
    [
        ('["tallies"]', "tallies"),
        ('["tallies (counts/scores)"]', "tallies"),
        ('["tallies","nurikabe"]', "nurikabe"),
    ],
)
def test_a_penpa_tag_chooses_a_later_genre_unless_another_chose_before(tags, genre):
    lines, _ = unpack(write(one("genre: none\nsize: 3"), "penpa")[0])
    lines[17] = tags
    assert one(pack(lines, None)).genre == genre


@pytest.mark.parametrize(
    ("text", "genre", "cause"),
    [
        ("pzprv3/nurikabe/1/2/1 . ", "parlours", "has clues in its cells, and Parlours has none"),
        ("pzprv3/parlours/1/2/2/0 1 ", "nurikabe", "Nurikabe has no use for the room clue"),
        ("genre: fringe\ngrid: [1., ..]", None, "Fringe has no clues in its cells"),
        ("genre: parlours\nsize: 2\ngems: 2", None, "Parlours has no use for 'gems'"),
    ],
)
def test_clues_that_a_genre_cannot_have(text, genre, cause):
    with pytest.raises(InputError, match=cause):
        one(text, genre=genre)


def test_reading_loads_only_the_genre_that_is_read():
    texts = [
        "genre: hitori\ngrid: [12, 21]",
        "https://puzz.link/p?hitori/2/2/1221",
        "Hitori\n12\n21",
    ]
    code = (
        "import sys; from gridpress.formats import read_text\n"
        f"assert all(entry.puzzle for text in {texts} for entry in read_text(text))\n"
        "print(*[name for name in sys.modules if name.startswith('gridpress.genres.')])"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["gridpress.genres.hitori"]
