"""Every command works for every genre, from its example alone."""

import json
import re
from dataclasses import replace
from functools import cache
from xml.etree import ElementTree

import pypdfium2
import pytest

from conformance.examples import every_genre, solved_example, source_of
from gridpress import api
from gridpress.puzzles import GENRES
from gridpress.puzzles.sheets import sheet_of
from support import run


@pytest.fixture
def file(genre, tmp_path):
    path = tmp_path / "example.yaml"
    path.write_text(source_of(genre), encoding="utf-8")
    return path


def output(*arguments):
    status, out, err = run(*arguments)
    assert status == 0, out + err
    return out


def text_of(pdf):
    pages = pypdfium2.PdfDocument(pdf.read_bytes())
    return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pages)


@every_genre
def test_it_is_listed_and_verified(genre, file):
    puzzle = solved_example(genre)
    assert GENRES[genre].title in output("genres", genre)
    assert "unique" in output("verify", file)
    line = json.loads(output("verify", file, "--json"))
    assert (line["genre"], line["verdict"]) == (genre, "unique")
    assert line["solutions"] == [api.to_json(puzzle, puzzle.solution)]


@every_genre
def test_every_clue_and_every_part_of_the_answer_shows(genre):
    puzzle = solved_example(genre)
    blank = sheet_of(puzzle)
    for kind in {clue.kind for clue in puzzle.clues}:
        without = replace(puzzle, clues=tuple(c for c in puzzle.clues if c.kind != kind))
        assert sheet_of(without) != blank, kind
    drawn = [mark for mark in sheet_of(puzzle, puzzle.solution).marks if mark.answer]
    assert GENRES[genre].answer.find(drawn, puzzle) == puzzle.solution


@every_genre
def test_it_is_printed_with_its_rules(genre, file):
    output("render", file, "-o", pdf := file.with_suffix(".pdf"))
    output("render", file, "-o", svg := file.with_suffix(".svg"))
    assert GENRES[genre].goal.split(" {")[0] in text_of(pdf)
    assert "{" not in text_of(pdf)
    assert ElementTree.parse(svg).getroot().tag.endswith("svg")


@every_genre
def test_it_is_explained_and_graded(genre, file):
    puzzle = solved_example(genre)
    explanation = api.explain(puzzle)
    assert 1 <= explanation.grade.difficulty <= 5
    assert explanation.grade.hardest != "case analysis"
    for step in explanation.steps:
        assert re.fullmatch(r"[A-Z0-9r][^{}]*[.”]", step.text), step.text
        assert not re.search(r"  | [,.;:]|\bNone\b", step.text), step.text
    decided = [spot for step in explanation.steps for spot in step.decides]
    assert decided and len(decided) == len(set(decided))
    assert explanation.steps[0].text.split()[0] in output("explain", file)
    assert json.loads(output("grade", file, "--json"))["score"] == explanation.grade.score


@cache
def generated(genre):
    grid = solved_example(genre).grid
    # A book leaves out an example that is among its puzzles, and many examples come from seed 1.
    (puzzle,) = api.generate(genre, (grid.rows, grid.cols), seed=4711)
    return puzzle


@every_genre
def test_it_is_generated(genre):
    puzzle, grid = generated(genre), solved_example(genre).grid
    proof = api.verify(puzzle)
    assert (puzzle.genre, puzzle.grid) == (genre, grid)
    assert (proof.verdict, proof.solution) == ("unique", puzzle.solution)
    assert puzzle.about.difficulty == str(api.grade(puzzle).difficulty)


@every_genre
def test_it_stands_in_a_book_with_a_walkthrough_and_hints(genre, file):
    file.write_text(api.convert(generated(genre), "yaml").text, encoding="utf-8")
    book = file.with_name("book.yaml")
    book.write_text(
        f"title: Trial\nhints: true\nsections: [{{walkthrough: true, puzzles: {file.name}}}]\n"
    )
    built = api.build(book, pdf := file.with_suffix(".pdf"))
    assert built.puzzles == 1
    text = text_of(pdf).lower()
    for words in (GENRES[genre].title, "Example", "Hints", "Solutions"):
        assert words.lower() in text
