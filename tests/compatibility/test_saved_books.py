"""Book files, templates and generated puzzles of a release work as they did."""

import re
import shutil
from pathlib import Path

import pytest
import reportlab
from fontTools.ttLib import TTFont

from compatibility.promises import (
    RELEASED,
    inches_of,
    printed,
    records,
    run,
    squeezed,
    stored,
    succeed,
)
from gridpress import api

WORDED = stored("worded.yaml")


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def missing(phrases, text):
    """The phrases that the text lacks. A `#` in one stands for any number."""
    patterns = {each: re.escape(squeezed(each)).replace(r"\#", r"\d+") for each in phrases}
    return [phrase for phrase, pattern in patterns.items() if not re.search(pattern, text)]


def test_a_book_with_every_key_builds(books):
    built = api.build("every-key.yaml", "out.pdf", cover=True)
    assert (built.puzzles, built.trusted) == (6, 1)
    assert inches_of("out.pdf") == (8, 10)
    assert inches_of("out-cover.pdf") == (16.5, 10.25)  # with the book's own spine, and bleed
    assert "ablurbforthebackcover" in printed("out-cover.pdf")
    text = printed("out.pdf")
    imprint = ["Every Key", "A book that uses them all", "Ada Editor", "Small Press"]
    imprint += ["Second edition", "ISBN 978-0-306-40615-7", "Free to copy."]
    prose = ["A preface from a file.", "Shade with care.", "Our own way in.", "Hints"]
    words = ["Inhalt", "von Bo Guest", "Ziffern von 1 bis 4."]
    puzzles = ["Drawn Double", "Numbered rooms", "Clear the fog as you go.", "Written in Place"]
    assert missing([*imprint, *prose, *words, *puzzles], text) == []
    easiest_first = ["A Careful Dozen", "From a Link", "Listed First"]
    assert sorted(easiest_first, key=lambda title: text.index(squeezed(title))) == easiest_first


def test_a_book_without_sections_builds(books):
    assert api.build("no-sections.yaml", "out.pdf").puzzles == 2
    wanted = ["Nearly Full", "Kept #", "Doppelganger", "A preface from a file."]
    assert missing(wanted, printed("out.pdf")) == []


def test_a_template_with_every_key_is_obeyed(books):
    shutil.copy(Path(reportlab.__file__).parent / "fonts" / "Vera.ttf", "Own.ttf")
    api.build("no-sections.yaml", "out.pdf", template="house.yaml")
    assert inches_of("out.pdf") == (7, 10)
    assert b"BitstreamVeraSans" in Path("out.pdf").read_bytes()
    assert "«solutions»" in printed("out.pdf")


def test_a_font_whose_licence_is_restricted_only_warns(books):
    font = TTFont(Path(reportlab.__file__).parent / "fonts" / "Vera.ttf")
    font["OS/2"].fsType = 2
    font.save("Own.ttf")
    built = api.build("no-sections.yaml", "out.pdf", template="house.yaml")
    assert b"BitstreamVeraSans" in Path("out.pdf").read_bytes()
    assert sum("Own.ttf: this font's licence forbids" in each for each in built.warnings) == 1
    status, _, err = run("render", "puzzles/sudoku.yaml", "--template", "house.yaml", "-o", "a.pdf")
    assert (status, "licence forbids" in err) == (0, True)


@pytest.mark.parametrize(
    "preface",
    [
        "```markdown\nSome *plain* words.\n```\n",
        "Some\n\n```\nplain words.\n```",
        "```\nSome plain words.",
        "Some\n\n```puzzle\nplain words.\n```",
    ],
)
def test_a_file_with_fences_prints_its_words_and_not_the_fences(books, preface):
    Path("preface.md").write_text(preface, "utf-8")
    api.build("no-sections.yaml", "out.pdf")
    text = printed("out.pdf")
    assert ("someplainwords." in text, "`" in text) == (True, False)


@pytest.mark.parametrize("command", WORDED["printed"])
def test_replaced_words_and_rules_are_printed_with_their_blanks_filled(books, command):
    expected = WORDED["printed"][command]
    shutil.copy(RELEASED / "saved" / "yaml.yaml", "every-rule.yaml")
    status, _, err = run(*command.split(), "-o", "out.pdf")
    assert status == expected["status"], err
    assert missing(expected["phrases"], printed(*books.glob("out*.pdf"))) == []


def test_a_book_file_takes_every_key_that_a_template_does(books):
    replacements = Path("translated.yaml").read_text("utf-8").replace("extends: classic\n", "")
    with Path("no-sections.yaml").open("a", encoding="utf-8") as book:
        book.write(replacements)
    api.build("no-sections.yaml", "out.pdf")
    expected = WORDED["printed"]["build no-sections.yaml --jobs 1 --template translated.yaml"]
    assert missing(expected["phrases"], printed("out.pdf")) == []


def test_saved_generated_puzzles_are_used_and_not_made_again(books):
    before = contents("generated")
    assert api.build("generating.yaml", "out.pdf").puzzles == 6
    assert contents("generated") == before
    assert len(set(re.findall(r"kept(\d)x", printed("out.pdf")))) == 6


def test_a_larger_count_adds_to_the_saved_puzzles(books):
    before, book = contents("generated"), Path("generating.yaml")
    book.write_text(book.read_text("utf-8").replace("count: 2", "count: 3"), "utf-8")
    assert api.build(book, "out.pdf").puzzles == 7
    after = contents("generated")
    assert after.items() > before.items()
    assert after.keys() - before.keys() == {"sudoku-4x4-1-star-seed-0-003.yaml"}


def test_a_stopped_run_resumes_in_its_file(tmp_path):
    file = Path(shutil.copy(RELEASED / "runs" / "stopped.yaml", tmp_path))
    before = file.read_text("utf-8")
    request = ["sudoku", "--size", 4, "--rules", "killer", "--count", 3]
    succeed("generate", *request, "--jobs", 1, "-o", file)
    after = file.read_text("utf-8")
    assert after.startswith(before)
    assert "--seed 11" in after.removeprefix(before)
    assert len(records(succeed("verify", file, "--json", "--jobs", 1))) == 3


def test_a_stopped_run_resumes_in_its_folder(tmp_path):
    folder = shutil.copytree(RELEASED / "runs" / "stopped", tmp_path / "stopped")
    before = contents(folder)
    options = {"total": True, "symmetry": "half-turn", "difficulty": 1, "solution_code": "row 2"}
    made = api.generate("minesweeper", "4x5", count=3, output=folder, **options)
    assert made[:2] == [api.load(folder / name) for name in sorted(before)]
    after = contents(folder)
    assert after.items() > before.items()
    assert after.keys() - before.keys() == {min(before).replace("-001", "-003")}
