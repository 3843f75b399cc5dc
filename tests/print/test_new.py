import json
import re

import pytest

from support import run


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("template", "files"),
    [("classic", ["b.pdf"]), ("contest", ["b-instructions.pdf", "b-key.pdf", "b.pdf"])],
)
def test_a_new_book_builds_without_a_warning(tmp_path, template, files):
    assert run("new", tmp_path / "my book")[0] == 0
    book = tmp_path / "my book" / "book.yaml"
    book.write_text(book.read_text().replace("template: classic", f"template: {template}"))
    status, _, err = run("build", book, "-o", tmp_path / "b.pdf")
    assert (status, "warning" in err) == (0, False), err
    assert sorted(path.name for path in tmp_path.glob("*.pdf")) == files


def test_its_commented_settings_work(tmp_path):
    run("new", tmp_path)
    book = tmp_path / "book.yaml"
    text, count = re.subn(r"(?m)^# (?!yaml)(?= *[a-z.-]+:)", "", book.read_text())
    book.write_text(text)
    status, _, err = run("build", book, "-o", tmp_path / "b.pdf")
    assert (count, status) == (10, 0), err


def test_every_file_points_an_editor_to_its_schema(tmp_path):
    run("new", tmp_path)
    files = list(tmp_path.rglob("*.yaml"))
    assert len(files) == 7
    for path in files:
        name = re.match(r"# yaml-language-server: \$schema=(.+)", path.read_text())[1]
        kind = "book" if path.name == "book.yaml" else "puzzle"
        assert json.loads((path.parent / name).read_text()) == json.loads(run("schema", kind)[1])


@pytest.mark.parametrize("name", ["book.yaml", "puzzles/sudoku-9x9.yaml", "puzzles"])
def test_nothing_is_overwritten_or_half_made(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = snapshot(tmp_path)
    status, _, err = run("new", tmp_path)
    assert (status, err[:6], snapshot(tmp_path)) == (2, "error:", before)
