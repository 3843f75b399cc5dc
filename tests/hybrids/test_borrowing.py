"""Any genre's rules in another genre."""

from dataclasses import replace

import pytest

from gridpress import api
from gridpress.explain.walkthrough import explain
from gridpress.formats.writing import write
from gridpress.puzzles.wording import Language, wording_of
from hybrids.test_engines_agree import agreed

LINES = "rows: [1, 1, 1]\ncolumns: [1, 1, 1]\n"
ROOMS = "regions: |\n  AAB\n  AAB\n  CCC"
HYBRIDS = [
    f"genre: nonogram\nrules: [runs-in-rings]\n{LINES}ring-clues: |\n  1..\n  ...\n  ...",
    f"genre: nonogram\nrules: [nurikabe.islands]\n{LINES}numbers: |\n  3..\n  ...\n  ..3",
    f"genre: mosaic\nsize: 3\nrules: [shimaguni.islands-apart]\n{ROOMS}",
    "genre: galaxies\nsize: 3\nrules: [shikaku]\ndots: [r1c2, r2c2 r3c2]\n"
    "numbers: |\n  3..\n  ...\n  ..6",
    "genre: masyu\nrules: [simple-loop]\nsize: 3\nplain-black-cells: |\n  ...\n  .#.\n  ...",
    "genre: futoshiki\nsize: 4\nrules: [sudoku]\ngrid: |\n  1234\n  3...\n  2...\n  ....",
]
every_hybrid = pytest.mark.parametrize("text", HYBRIDS, ids=lambda text: text.split()[1])


@every_hybrid
def test_the_engines_agree(text):
    assert agreed(api.load_text(text))


@every_hybrid
@pytest.mark.parametrize("target", ["yaml", "penpa", "sudokupad"])
def test_it_is_kept(text, target):
    puzzle = api.load_text(text)
    back = api.load_text(write(puzzle, target)[0])
    assert (back.rules, back.clues, back.unclaimed) == (puzzle.rules, puzzle.clues, ())


def test_what_a_rule_presumes_comes_with_it_and_is_printed():
    puzzle = api.load_text(HYBRIDS[1])
    assert puzzle.rules == ("nurikabe.clues-unshaded", "nurikabe.islands")
    lines = wording_of(puzzle, Language({"nurikabe.islands": "Inseln."})).lines()
    assert lines[1:] == [
        "Clues unshaded (Nurikabe): A cell with a number is never shaded.",
        "Islands (Nurikabe): Inseln.",
    ]


def test_borrowed_boxes_go_without_saying():
    assert len(api.load_text(HYBRIDS[-1]).of_kind("region")) == 4


def test_it_is_explained():
    puzzle = api.load_text(HYBRIDS[1])
    puzzle = replace(puzzle, solution=api.verify(puzzle).solution)
    assert "island" in " ".join(step.text for step in explain(puzzle).steps)


@pytest.mark.parametrize(
    ("genre", "rules", "cause"),
    [
        ("hashi", "tapa.no-pools", "tapa.no-pools does not fit Hashi.*no shading"),
        ("nurikabe", "tapa", "ring clue clues could be taken for number clues"),
        ("mosaic", "tapa.no-pool", "unknown rule"),
        ("mosaic", "mosaic", "already"),
        ("mosaic", "islands", "shimaguni for the genre, or nurikabe.islands"),
        ("nurikabe", "tapa.no-pools", "already"),
        ("lits", "room-counts", "several genres.*aqre.room-counts"),
        ("lits", "tapa, nurikabe.islands", "could be taken for"),
    ],
)
def test_what_does_not_fit_is_refused(genre, rules, cause):
    rooms = ROOMS if genre == "lits" else "size: 3"
    with pytest.raises(api.InputError, match=cause):
        api.load_text(f"genre: {genre}\nrules: [{rules}]\n{rooms}")
