"""What the conformance suite cannot know about nonograms."""

from collections import defaultdict
from io import BytesIO
from itertools import product
from random import Random

import pytest
from PIL import Image

from conformance.examples import read_one
from gridpress import api
from gridpress.formats import read_text
from gridpress.generate.pictures import shading_of
from gridpress.kinds.layers.cells import runs
from gridpress.model.clock import Clock
from gridpress.model.grid import Grid
from gridpress.model.reasoning import EITHER, OFF, ON, Premise, mask_of
from gridpress.puzzles.likeness import likeness
from gridpress.rules.runs.lengths import RunsInOrder, ShadedRuns
from gridpress.solve import reference, sat
from gridpress.solve.problem import Problem
from support import run

HEAD = "genre: nonogram\n"
PLAIN = HEAD + "rows: [2 1, 0, 3]\ncolumns: [1 1, 1 1, 1, 1]"
PICTURE = ["##.#", "....", "###."]


def image(rows, scale=1, mode="L", ink=0, paper=255):
    drawn = Image.new(mode, (len(rows[0]), len(rows)))
    drawn.putdata([ink if cell == "#" else paper for row in rows for cell in row])
    return drawn.resize((drawn.width * scale, drawn.height * scale), Image.Resampling.NEAREST)


def saved(drawn, form="PNG", **options):
    drawn.save(content := BytesIO(), form, **options)
    return content.getvalue()


def shown(content, rows, cols):
    shaded = shading_of(content, grid := Grid.of(rows, cols))
    return ["".join(".#"[cell in shaded] for cell in row) for row in grid.row_cells]


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        HEAD + "rows: [[2, 1], [], [3]]\ncolumns: [[1, 1], [1, 1], [1], [1]]",
        HEAD + "rows:\n- 2,1\n-\n- 3\ncols:\n- [1, 1]\n- 1 1\n- 1\n- 1",
        HEAD + "size: 3x4\nrows: |\n  2 1\n  -\n  3\ncolumns: 1 1, 1 1, 1, 1",
        HEAD + "left: 2,1; 0; 3\ntop: 1 1 | 1 1 | 1 | 1",
        HEAD + "grid: |\n  ##.#\n  ....\n  ###.",
        HEAD + "rows:\n2 1\n0\n3\n\ncolumns:\n1 1\n1 1\n1\n1",
        "Nonogram\nrows: [[2, 1], [], [3]]\ncolumns: 1 1 / 1 1 / 1 / 1",
        "Nonogram\nwidth 4\nheight 3\nrows\n2,1\n0\n3\ncolumns\n1,1\n1,1\n1\n1",
        "Nonogram\n3 4\n1 1\n1 1\n1\n1\n2 1\n0\n3",
        "Nonogram\n3 4\n1 1\n1 1\n1\n1\n2 1\n\n3",
        "Nonogram\n3x4\n2 1\n0\n3\n\n1 1\n1 1\n1\n1",
    ],
)
def test_it_reads_as_people_type_it(text):
    puzzle = read_one(text)
    assert api.to_json(puzzle, api.verify(puzzle).solution) == PICTURE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEAD + "rows: [1]", "a list of 'columns:'"),
        (HEAD + "rows: [1, 2 x]\ncolumns: [1]", "typed:2: 'x' is not the length of a run"),
        (HEAD + "rows: [1, '2 ?']\ncolumns: [1]", "a lone ?"),
        (HEAD + "rows: [1, -1]\ncolumns: [1]", "'-1' is not the length"),
        (PLAIN + "\nsize: 4", "there are 3 rows and 4 columns"),
        (PLAIN + "\ncols: [1]", "keep one"),
        (HEAD + "rows:\n2 1\n\n3 1\ncolumns:\n1 1\n1 1\n1\n1", "write 0 for an empty line"),
        (HEAD + "rows: |\n  2 1\n\n  3\ncolumns: [1 1, 1 1, 1, 1]", "write 0 for an empty line"),
    ],
)
def test_a_slip_is_named(text, cause):
    assert cause in " ".join(str(entry.error) for entry in read_text(text, "typed"))


def test_a_line_with_no_numbers_is_empty_unless_it_is_marked_unknown():
    assert api.verify(read_one(HEAD + "rows: [1, 0]\ncolumns: [1, 1]")).verdict == "none"
    puzzle = read_one(HEAD + "rows: ['?', 0]\ncolumns: [1, 1]")
    assert api.verify(puzzle).solution == (1, 1, 0, 0)
    for name in ("yaml", "text", "penpa"):
        assert read_one(api.convert(puzzle, name).text).clues == puzzle.clues
    with pytest.raises(api.InputError, match="not given"):
        api.convert(puzzle, "puzzlink", allow_loss=True)


def test_runs_reverse_in_a_mirror():
    mirrored = read_one(HEAD + "rows: [1 2, 0, 3]\ncolumns: [1, 1, 1 1, 1 1]")
    unreversed = read_one(HEAD + "rows: [2 1, 0, 3]\ncolumns: [1, 1, 1 1, 1 1]")
    assert likeness(read_one(PLAIN)) == likeness(mirrored) != likeness(unreversed)


def fillings(size):
    found = defaultdict(list)
    for line in product((0, 1), repeat=size):
        found[tuple(runs(line))].append(line)
    return found


@pytest.mark.parametrize("engine", [sat, reference])
def test_each_engine_finds_every_filling_of_a_line(engine):
    cells = Grid.of(1, 8).cells
    for lengths, lines in {**fillings(8), (4, 4): [], (9,): []}.items():
        problem = Problem(dict.fromkeys(cells, range(2)), [ShadedRuns(cells, lengths)])
        assert sorted(engine.solutions(problem, Clock(30))) == lines


def test_both_engines_find_the_same_pictures():
    random = Random(1)
    for _ in range(25):
        rows = ["".join(random.choices("#..", k=7)) for _ in range(6)]
        problem = Problem.of(read_one(HEAD + f"grid: {rows}"))
        found = sorted(sat.solutions(problem, Clock(30)))
        assert found and found == sorted(reference.solutions(problem, Clock(30)))


def test_no_technique_claims_more_than_every_filling_shows():
    random, cells, used = Random(2), Grid.of(1, 10).cells, set()
    for lengths, lines in fillings(10).items():
        condition = ShadedRuns(cells, lengths)
        premise = Premise(RunsInOrder(), condition, tuple(range(10)))
        for _ in range(15):
            line = random.choice(lines)
            known = tuple(random.choice(((OFF, ON)[cell], EITHER, EITHER)) for cell in line)
            fitting = [w for w in lines if all(m >> v & 1 for m, v in zip(known, w, strict=True))]
            exact = tuple(map(mask_of, zip(*fitting, strict=True)))
            for reasoner in condition.reasoners(premise, None):
                left = reasoner.narrowed(known)
                assert tuple(map(int.__and__, left, exact)) == exact, (reasoner.technique, known)
                assert reasoner.partial or left == exact
                used |= {reasoner.technique} if left != known else set()
    assert len(used) == len(condition.reasoners(premise, None))


@pytest.mark.parametrize(
    "content",
    [
        saved(image(PICTURE)),
        saved(image(PICTURE, 25, ink=150, paper=210), "JPEG"),
        saved(image(PICTURE, 9, "1"), "BMP"),
        saved(image(PICTURE, 9, "RGB", (200, 30, 30), (250, 240, 200)), "GIF"),
        saved(image(PICTURE, 9, "RGBA", (0, 0, 0, 255), (0, 0, 0, 0))),
        saved(image(PICTURE, 9, "RGBA", (255, 255, 255, 255), (0, 0, 0, 0))),
        saved(image(PICTURE, 9, "I;16", 9000, 60000)),
        saved(image(PICTURE, 20, "CMYK", (0, 0, 0, 255), (0, 0, 0, 0)), "JPEG"),
    ],
    ids=["pixels", "greys", "bits", "colours", "clear", "white", "deep", "press"],
)
def test_any_usual_picture_gives_its_dark_cells(content):
    assert shown(content, 3, 4) == PICTURE


def test_a_picture_keeps_its_shape_and_stands_as_the_camera_held_it():
    assert shown(saved(image(PICTURE, 10)), 5, 4) == ["....", *PICTURE, "...."]
    (turn := Image.Exif())[0x0112] = 6
    sideways = image(PICTURE, 30).transpose(Image.Transpose.ROTATE_90)
    assert shown(saved(sideways, "JPEG", exif=turn), 3, 4) == PICTURE


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"no picture", "not an image"),
        (saved(image(PICTURE, 50))[:80], "cut short"),
        (saved(image(["...."])), "all one shade"),
        (saved(Image.new("RGBA", (9, 9))), "all one shade"),
    ],
    ids=["text", "cut", "white", "clear"],
)
def test_a_picture_that_cannot_serve_is_refused(content, cause):
    with pytest.raises(api.InputError, match=cause):
        shown(content, 4, 4)


@pytest.mark.parametrize(
    ("rows", "count", "said"),
    [
        (PICTURE, 0, "no cell"),
        (["#....", ".#...", ".....", "...##", "...##"], 1, "changed 1 cell "),
    ],
)
def test_it_changes_as_few_cells_as_it_can_and_says_so(rows, count, said, tmp_path):
    (path := tmp_path / "cat.png").write_bytes(saved(image(rows, 8)))
    size = f"{len(rows)}x{len(rows[0])}"
    status, out, err = run("generate", "nonogram", "--picture", path, "--size", size, "--jobs", "1")
    puzzle = read_one(out)
    assert (status, api.verify(puzzle).verdict) == (0, "unique")
    made = "".join(api.to_json(puzzle, puzzle.solution))
    assert sum(a != b for a, b in zip(made, "".join(rows), strict=True)) == count
    assert said in err
