import shutil

import pytest

from gridpress import api
from gridpress.book import press
from gridpress.book.build import BookError, BuildOptions, build
from print.pdfs import texts
from support import EXAMPLES, run

COURT = (
    "{genre: smullyanic-dynasty, title: %s, grid: ['11013', '31122', '12211', '12132', '32231']}"
)


@pytest.fixture
def book(tmp_path):
    def write(*lines):
        path = tmp_path / "book.yaml"
        path.write_text("\n".join(lines), encoding="utf-8")
        return path

    shutil.copy(EXAMPLES / "doppelganger-4x4.yaml", tmp_path / "double.yaml")
    return write


def test_the_sampler_builds():
    built = build(EXAMPLES.parent / "book.yaml")
    pages = texts(built.pdf)
    assert built.warnings == []
    assert len(pages) == built.pages
    assert built.puzzles == 36
    assert "Knights and Doubles" in pages[0]


def test_a_glob_skips_the_book_and_the_example(book):
    other = EXAMPLES / "doppelganger-6x6.yaml"
    path = book("title: T", "example: double.yaml", "puzzles:", "- '*.yaml'", f"- {other}")
    built = build(path)
    assert built.puzzles == 1
    assert {"book.yaml", "double.yaml", "classic.yaml"} <= {file.name for file in built.inputs}


def test_every_unproved_puzzle_is_named(book):
    loose = "{genre: sudoku, size: %s, title: %s}"
    path = book(
        "title: T",
        f"example: {loose % (4, 'A')}",
        "puzzles:",
        f"- {loose % (6, 'B')}",
        "- double.yaml",
    )
    with pytest.raises(BookError) as caught:
        build(path)
    first, second = map(str, caught.value.problems)
    assert first.startswith(f"{path}:2: 'A' is not proved: multiple")
    assert second.startswith(f"{path}:4: 'B' is not proved: multiple")
    assert not caught.value.bad_input


def test_all_problems_come_in_one_report(book):
    lines = "autor: Me", "trim: huge", "puzzles:", "- gone.yaml", "- x*.yaml", f"- {COURT % '数'}"
    with pytest.raises(BookError) as caught:
        build(book(*lines))
    for words in ("mean 'author'", "'title:'", ":2: 'huge'", "gone.yaml", ":5: no file", "U+6570"):
        assert words in str(caught.value)
    assert caught.value.bad_input


@pytest.mark.parametrize(
    "text",
    ["", "[", "words", "title: T", "title: T\nsections: []", "title: T\nsections: [a]"],
)
def test_a_book_without_puzzles_is_refused(book, text):
    with pytest.raises(BookError, match=r"book\.yaml"):
        build(book(text))


def test_a_rebuild_solves_nothing_and_gives_the_same_bytes(book, tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDPRESS_CACHE", str(cache := tmp_path / "cache"))
    path = book("title: T", "example: none", f"puzzles: [double.yaml, {COURT % 'C'}]")
    bare = build(path, BuildOptions(cache=False, jobs=1))
    assert not cache.exists()
    cold, warm = build(path, BuildOptions(jobs=2)), build(path)
    next((cache / "verdicts").iterdir()).write_text("damaged")
    mended = build(path)
    assert [each.solved for each in (bare, cold, warm, mended)] == [2, 2, 0, 1]
    assert bare.pdf == cold.pdf == warm.pdf == mended.pdf


def test_duplicates_are_reported_with_both_lines(book):
    mirrored = "{genre: smullyanic-dynasty, grid: ['32231', '12132', '12211', '31122', '11013']}"
    path = book("title: T", "puzzles:", f"- {COURT % 'A'}", f"- {COURT % 'B'}", f"- {mirrored}")
    with pytest.raises(BookError) as caught:
        build(path)
    assert [str(problem) for problem in caught.value.problems] == [
        f"{path}:4: this is a duplicate of {path}:3; leave one out",
        f"{path}:5: this is a duplicate of {path}:3, rotated or mirrored; leave one out",
    ]


def test_trust_admits_an_unverified_drawing_and_counts_it(book):
    drawing = "{genre: none, size: 4, unclaimed: [{mark: fill, cells: r1c1}], trust: %s}"
    lines = "title: T", "puzzles:", "- {source: double.yaml, trust: true}"
    status, _, said = run("build", book(*lines, f"- {drawing % 'false'}"))
    assert status == 1 and "book.yaml:4: not proved: unverified" in said
    status, _, said = run("build", book(*lines, f"- {drawing % 'true'}"))
    assert status == 0 and "1 puzzle proved, 1 unverified and printed on trust" in said


@pytest.mark.parametrize(
    ("puzzle", "timeout", "verdict"),
    [
        ("size: 4, genre: sudoku", 9, "multiple"),
        ("genre: sudoku, grid: ['11..', ...., ...., ....]", 9, "none"),
        ("source: double.yaml, solution: ['1111', '1111', '1111', '1111']", 9, "mismatch"),
        (f"source: {EXAMPLES}/doppelganger-9x9.yaml", 1e-9, "timeout"),
    ],
)
def test_trust_admits_nothing_else(book, puzzle, timeout, verdict):
    path = book("title: T", f"puzzles: {{{puzzle}, trust: true}}")
    with pytest.raises(BookError, match=f"not proved: {verdict}.*admits only"):
        build(path, BuildOptions(timeout=timeout, cache=False))


def test_every_file_is_written_or_none(book, tmp_path, monkeypatch):
    real = press.interior_pdf
    path, out = book("title: T", "puzzles: double.yaml"), tmp_path / "out"
    (out / "b-cover.pdf").mkdir(parents=True)
    (out / "b.pdf").write_text("the previous one")
    everything = path, "-o", out / "b.pdf", "--cover", "--booklet", "--screen"
    assert run("build", *everything)[0] == 2
    (out / "b-cover.pdf").rmdir()
    with monkeypatch.context() as patch:  # a print file with links, which no vendor takes
        patch.setattr(
            press, "interior_pdf", lambda book, volume, screen=False: real(book, volume, True)
        )
        status, _, said = run("build", *everything, "--printer", "kdp")
    assert status == 1 and "book.yaml: preflight: " in said
    assert [file.read_text() for file in out.iterdir()] == ["the previous one"]
    assert run("build", *everything)[0] == 0
    names = {file.name for file in out.iterdir()}
    assert names == {"b.pdf", "b-cover.pdf", "b-booklet.pdf", "b-screen.pdf"}
    assert b"/URI" in (out / "b-screen.pdf").read_bytes()
    assert b"/URI" not in (out / "b.pdf").read_bytes()


def test_a_contest_is_three_files(book, tmp_path):
    path = book("title: T", "puzzles: {source: double.yaml, points: 5, solution-code: row 1}")
    built = api.build(path, tmp_path / "c.pdf", template="contest")
    assert {file.name for file in built.files} == {"c.pdf", "c-instructions.pdf", "c-key.pdf"}
    assert all(file.read_bytes().startswith(b"%PDF") for file in built.files)
