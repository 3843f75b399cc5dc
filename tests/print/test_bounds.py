"""A book from a stranger: what it reads from outside its folder, and where it may write."""

import os
import shutil

import pytest
from PIL import Image

from gridpress import api
from gridpress.book.source.reader import BookReader
from gridpress.book.source.report import Report
from support import EXAMPLES, ROOT, run

pytestmark = pytest.mark.skipif(os.name == "nt", reason="symbolic links need a privilege there")

MADE = "generate: {genre: sudoku, size: 4}"
OWN = "puzzles: own.yaml\n"


@pytest.fixture
def folder(tmp_path):
    """The book's folder, beside one named `away` that holds a file of each sort."""
    folder, away = tmp_path / "book", tmp_path / "away"
    folder.mkdir()
    (away / "many").mkdir(parents=True)
    for path in (folder / "own.yaml", away / "far.yaml", away / "many" / "one.yaml"):
        shutil.copy(EXAMPLES / "smullyanic-5x5.yaml", path)
    shutil.copy(next((ROOT / "templates").rglob("*.ttf")), away / "font.ttf")
    (away / "words.md").write_text("Private words.")
    (away / "look.yaml").write_text("trim: a5\n")
    picture = Image.new("L", (5, 5), 255)
    picture.paste(0, (0, 0, 5, 3))
    picture.save(away / "picture.png")
    (folder / "chain.yaml").write_text("source: ../away/far.yaml\n")
    (folder / "child.yaml").write_text("extends: ../away/look.yaml\n")
    (folder / "fonts.yaml").write_text("fallback: [../away/font.ttf]\n")
    (folder / "links").mkdir()
    (folder / "links" / "near.yaml").symlink_to(away / "far.yaml")
    (folder / "door").symlink_to(away)
    return folder


def book(folder, text):
    (folder / "book.yaml").write_text(f"title: T\n{text}\n")
    return folder / "book.yaml"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("puzzles: ../away/far.yaml", "far.yaml"),
        ("puzzles: [{source: ../away/far.yaml, title: Far}]", "far.yaml"),
        ("puzzles: chain.yaml", "far.yaml"),
        ("puzzles: ../away/many", "many/one.yaml"),
        ("puzzles: ../away/many/*.yaml", "many/one.yaml"),
        ("puzzles: links", "far.yaml"),
        ("puzzles: d*/far.yaml", "far.yaml"),
        (f"{MADE}\nexample: none\nblurb: door/words.md", "words.md"),
        (OWN + "introduction: ../away/words.md", "words.md"),
        (OWN + "template: ../away/look.yaml", "look.yaml"),
        (OWN + "template: child.yaml", "look.yaml"),
        (OWN + "template: fonts.yaml", "font.ttf"),
        ("generate: {genre: nonogram, size: 5, picture: door/picture.png}", "picture.png"),
    ],
)
def test_a_file_from_outside_is_named_or_refused_unread(folder, monkeypatch, text, name):
    path, far = book(folder, text), folder.parent / "away" / name
    BookReader(path, report := Report()).read()
    assert not report.problems
    assert any(f"this is {far}, outside the book's folder" in each for each in report.warnings)

    opened, really_open = [], type(path).open

    def spy(self, *arguments, **options):
        opened.append(self.resolve())
        return really_open(self, *arguments, **options)

    monkeypatch.setattr(type(path), "open", spy)
    with pytest.raises(api.BookError, match="--confined refuses it"):
        api.build(path, confined=True)
    assert path in opened and far not in opened


def test_our_own_files_and_the_command_line_are_within_bounds(folder):
    path = book(folder, OWN + "template: large-print")
    (folder.parent / "shortcut").symlink_to(folder)
    for more in ([], ["--template", folder.parent / "away" / "look.yaml"]):
        status, _, err = run("build", folder.parent / "shortcut", "--confined", "--jobs", 1, *more)
        assert (status, "outside" in err) == (0, False), err
    status, _, err = run("build", book(path.parent, "puzzles: chain.yaml"), "--confined")
    assert status == 2 and "far.yaml" in err


def test_a_link_in_the_output_s_place_is_not_written_through(folder):
    victim = folder.parent / "away" / "words.md"
    (folder / "book.pdf").symlink_to(victim)
    (folder / "book-booklet.pdf").symlink_to(victim.with_name("new"))
    built = api.build(book(folder, OWN), booklet=True)
    assert victim.read_text() == "Private words." and not victim.with_name("new").exists()
    assert all(file.read_bytes().startswith(b"%PDF") for file in built.files)
    assert sum("was a symbolic link" in each for each in built.warnings) == 2


def test_generated_puzzles_are_never_saved_outside(folder):
    elsewhere, saved = folder.parent / "elsewhere", folder / "generated"
    elsewhere.mkdir()
    saved.symlink_to(elsewhere)
    with pytest.raises(api.BookError, match="saves nothing outside"):
        api.build(book(folder, MADE))
    saved.unlink()
    saved.mkdir()
    (saved / "sudoku-4x4-seed-0-001.yaml").symlink_to(elsewhere / "new.yaml")
    with pytest.raises(api.BookError):
        api.build(folder)
    assert not list(elsewhere.iterdir())
