"""Bare grids: their sizes, their frames, their names and their table."""

import csv
import json
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from lxml import etree
from PIL import Image, ImageOps

from gridpress import api
from gridpress.book.bare.names import names_of
from support import EXAMPLES, run

HITORI = EXAMPLES / "hitori-6x6.yaml"
AMBIGUOUS = "https://puzz.link/p?smullyan/2/2/j"
SUDOKU = "genre: sudoku\ngrid: |\n  1..4\n  .41.\n  2..3\n  .3..\n"
MM = 72 / 25.4


def bare(*arguments):
    return run("render", "--grid-only", "--jobs", 1, *arguments)


def sizes(pdf):
    return [page.get_size() for page in pypdfium2.PdfDocument(pdf)]


def table(folder):
    with (folder / "grids.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def listed(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize(
    ("width", "points"), [("80mm", 80 * MM), ("7,5 cm", 75 * MM), ("3IN", 216), ("150pt", 150)]
)
def test_a_width_is_exact_and_the_solution_shares_it(tmp_path, width, points):
    assert bare(HITORI, "--width", width, "-o", tmp_path / "a.pdf")[0] == 0
    assert listed(tmp_path) == ["a-solution.pdf", "a.pdf"]
    assert sizes(tmp_path / "a.pdf") == sizes(tmp_path / "a-solution.pdf")
    assert sizes(tmp_path / "a.pdf")[0][0] == pytest.approx(points, abs=0.001)


@pytest.mark.parametrize("cell", [6, 20])
def test_cells_are_exact_lines_keep_their_weight_and_text_is_outlined(cell):
    (grid,) = api.render_grids(api.load_text(SUDOKU), cell=f"{cell}mm", show="puzzle")
    svg = etree.fromstring(grid.pictures["puzzle"])
    assert float(svg.get("width").removesuffix("pt")) == pytest.approx(4 * cell * MM + 2, abs=0.001)
    assert {float(width) for width in svg.xpath("//@stroke-width")} == {0.75, 2}
    assert not svg.findall(".//{*}text") and len(svg.findall(".//{*}use")) == 7


@pytest.mark.parametrize(("width", "dpi", "pixels"), [("80mm", 254, 800), ("50mm", 300, 591)])
def test_a_png_has_its_pixels_and_records_its_resolution(width, dpi, pixels):
    (grid,) = api.render_grids(api.load_text(SUDOKU), "png", width=width, dpi=dpi, show="puzzle")
    image = Image.open(BytesIO(grid.pictures["puzzle"]))
    assert image.size == (pixels, pixels)
    assert image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.02)


@pytest.mark.parametrize("genre", api.genres(), ids=lambda genre: genre.name)
def test_every_genre_is_cropped_to_its_ink_with_or_without_its_solution(genre):
    puzzle = api.load_text(genre.example)
    (both,) = api.render_grids(puzzle, "pdf", width="60mm")
    (alone,) = api.render_grids(puzzle, "svg", width="60mm", show="puzzle")
    assert (alone.height, alone.cell) == pytest.approx((both.height, both.cell), abs=0.01)
    page = pypdfium2.PdfDocument(both.pictures["solution"])[0]
    page.set_mediabox(-10, -10, both.width * MM + 10, both.height * MM + 10)
    image = ImageOps.invert(page.render(scale=2).to_pil().convert("L"))
    left, top, right, bottom = image.getbbox()
    for margin in (left, top, image.width - right, image.height - bottom):
        assert 19 <= margin <= 24


def test_a_folder_gets_pictures_and_a_table(tmp_path):
    (tmp_path / "mine.yaml").write_text(f"{SUDOKU}title: Élan\nauthor: A, B\ndifficulty: hard\n")
    (tmp_path / "plain.yaml").write_text(f"{SUDOKU}solution-code: row 2\n")
    status, _, err = bare(tmp_path, AMBIGUOUS, "-o", f"{tmp_path}/out.d/")
    mine, plain, link = table(out := tmp_path / "out.d")
    assert status == 1 and "multiple, so no solution is given" in err
    assert listed(out) == [
        "grids-indesign.txt", "grids.csv", "mine-solution.svg", "mine.svg",
        "plain-solution.svg", "plain.svg", "smullyanic-dynasty-2x2.svg",
    ]  # fmt: skip
    assert [mine[key] for key in ("title", "author", "stars", "puzzle", "solution")] == [
        "Élan", "A, B", "4", "mine.svg", "mine-solution.svg",
    ]  # fmt: skip
    assert (plain["star-signs"], plain["code"]) == ("★☆☆☆☆", "3412")
    assert "No digit repeats" in plain["rules"] and "\n" not in plain["rules"]
    assert (link["verdict"], link["solution"], link["stars"]) == ("multiple", "", "")
    head, first, *_ = (out / "grids-indesign.txt").read_text("utf-16").splitlines()
    assert head.endswith("\t@puzzle\t@solution\t@key") and "\tÉlan\t" in first


@pytest.mark.parametrize("title", ["=1+1", "+1", "-1", "@A1", "\t =1", "\uff1d1"])
def test_a_title_is_no_formula(tmp_path, title):
    puzzle = api.load_text(SUDOKU)
    puzzle = replace(puzzle, about=replace(puzzle.about, title=title))
    saved = api.save_grids(api.render_grids(puzzle, show="puzzle"), tmp_path)
    assert table(tmp_path)[0]["title"] == f"'{title.strip()}"
    assert "apostrophe before its title" in saved.warnings[0]


def test_the_setters_own_sentences_follow_our_rules():
    puzzle = api.load_text(SUDOKU)
    prose = "Normal sudoku rules apply. The corners add up to an even number."
    (grid,) = api.render_grids(replace(puzzle, about=replace(puzzle.about, prose=prose)))
    assert "No digit repeats" in grid.rules and "The corners add up to an even number" in grid.rules


@pytest.mark.parametrize("output", ["a.svg", "out/"])
def test_a_colour_key_is_written_and_told_of(tmp_path, output):
    lines = [
        {"wayPoints": [[row, 0.5], [row, 2.5]], "color": colour, "thickness": 10}
        for row, colour in ((0.5, "#00cc00"), (1.5, "#3366ff"))
    ]
    rules = {"rules": "Green lines are prime. Blue lines are not."}
    data = {"cells": [[{}] * 4] * 4, "lines": lines, "metadata": rules}
    (tmp_path / "a.json").write_text(json.dumps(data))
    _, _, err = bare(tmp_path / "a.json", "--show", "puzzle", "-o", f"{tmp_path}/{output}")
    (key,) = tmp_path.rglob("a-key.svg")
    assert "print its key" in err and "green line" in key.read_text()


def test_two_rules_for_lines_get_a_key_and_one_needs_none():
    lines = "lines:\n- {rule: renban, cells: r1c2 r1c3}\n"
    texts = SUDOKU + lines, SUDOKU + lines + "- {rule: palindrome, cells: r3c2 r3c3 r4c3}\n"
    one, two = api.render_grids(map(api.load_text, texts), show="puzzle")
    assert "key" not in one.pictures
    assert b"Renban" in two.pictures["key"] and b"Palindrome" in two.pictures["key"]


def test_names_are_safe_and_never_alike():
    puzzle = api.load_text(SUDOKU)
    files = [
        "a.yaml",
        "x/A.txt",
        "a-2.txt",
        "a-solution.txt",
        "con.txt",
        "-=b:c?.txt",
        "数独 1.txt",
    ]
    entries = [api.Entry("", puzzle, files=(Path(file),)) for file in [*files, *["w.txt"] * 10]]
    titled = replace(puzzle, about=replace(puzzle.about, title="../Up We Go/" + "é" * 300))
    names = names_of([*entries, *(api.Entry("", each) for each in (puzzle, puzzle, titled))])
    assert names[:8] == ["a", "A-3", "a-2", "a-solution-2", "con_", "b-c", "数独 1", "w-01"]
    assert names[-4:-1] == ["w-10", "sudoku-4x4", "sudoku-4x4-2"]
    assert names[-1].startswith("up-we-go-é") and len(names[-1].encode()) <= 120


def test_nothing_is_written_if_one_file_is_an_input(tmp_path):
    (tmp_path / "grids.csv").write_text(text := "title,puzzle\nOne,1..4.41.2..3.3..\n")
    status, _, err = bare(tmp_path / "grids.csv", "-o", tmp_path)
    assert status == 2 and "is an input" in err
    assert listed(tmp_path) == ["grids.csv"] and (tmp_path / "grids.csv").read_text() == text


def test_a_solution_alone_takes_the_name_and_an_old_one_is_told_of(tmp_path):
    arguments = "--show", "solution", "-o", tmp_path / "a.svg"
    assert bare(AMBIGUOUS, *arguments)[0] == 1 and listed(tmp_path) == []
    assert bare(HITORI, *arguments)[0] == 0 and listed(tmp_path) == ["a.svg"]
    assert "a.svg is left from an earlier run" in bare(AMBIGUOUS, *arguments)[2]


def test_several_grids_keep_their_page_numbers(tmp_path):
    assert bare(AMBIGUOUS, HITORI, "-o", tmp_path / "a.pdf")[0] == 1
    pages = pypdfium2.PdfDocument(tmp_path / "a-solution.pdf")
    assert [bool(list(page.get_objects())) for page in pages] == [False, True]
    assert len(sizes(tmp_path / "a.pdf")) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--grid-only --width 80", "such as 80mm"),
        ("--grid-only --width 0mm", "not between"),
        ("--grid-only --width 3mm", "under 1 mm"),
        ("--grid-only --cell 100in", "over 200 inches"),
        ("--grid-only --width 80mm --cell 9mm", "not both"),
        ("--grid-only --dpi 0", "dots to the inch"),
        ("--grid-only --width 30in --dpi 1200", "50 million"),
        ("--grid-only --format pdf", "end it in .pdf"),
        ("--width 80mm", "add --grid-only"),
    ],
)
def test_a_bad_size_is_refused(tmp_path, arguments, message):
    status, _, err = run("render", HITORI, *arguments.split(), "-o", tmp_path / "a.png")
    assert status == 2 and message in err and listed(tmp_path) == []
