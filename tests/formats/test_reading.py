import io
from dataclasses import replace

import pytest

from gridpress.formats import Hints, Loss, read, read_text, write
from gridpress.formats.reading import decoding
from gridpress.formats.writing import losses
from gridpress.model.puzzle import About
from support import EXAMPLES, example

LINK = "https://puzz.link/p?smullyan/5/5/1101331122122111213232231"
FILE = "genre: sudoku\ntitle: Café\nsize: 4\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_files_come_as_people_save_them(tmp_path, encoding, ending):
    path = tmp_path / "puzzle"
    path.write_bytes(FILE.replace("\n", ending).encode(encoding))
    (entry,) = read(str(path))
    assert (entry.source, entry.puzzle.about.title, entry.files) == (str(path), "Café", (path,))


def test_a_list_reports_each_line():
    text = f"# mine\n{LINK}\n\n1 . 2 . 3\nhttps://tinyurl.com/abc\nSmullyanic Dynasty <{LINK}>\n"
    entries = list(read_text(text, "list.txt"))
    assert [entry.source for entry in entries] == [f"list.txt:{n}" for n in (2, 4, 5, 6)]
    assert entries[0].puzzle.clues == entries[3].puzzle.clues == example("smullyanic-5x5").clues
    assert "is not a link" in entries[1].error.cause
    assert "short link" in entries[2].error.cause
    assert [entries[0].puzzle.stated, entries[3].puzzle.stated] == [False, True]


def test_a_wrapped_link_is_joined_but_a_sudoku_below_a_link_is_not():
    entries = list(read_text(f"{LINK[:45]}\n{LINK[45:]}\n{LINK}\n1..4..1..1..4..1\n", "list"))
    assert [entry.source for entry in entries] == ["list:1", "list:3", "list:4"]
    assert entries[0].puzzle == entries[1].puzzle
    assert entries[2].puzzle.genre == "sudoku"


def test_a_link_may_be_longer_than_a_file_name():
    (entry,) = read("https://puzz.link/p?smullyan/80/80/" + "1" * 6400)
    assert len(entry.puzzle.clues) == 6400
    assert len(entry.source) <= 100


def test_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(FILE.encode("utf-16"))))
    assert [(entry.source, entry.puzzle.genre) for entry in read("-")] == [("stdin", "sudoku")]


def test_a_folder_is_read_in_natural_order_past_bad_files(tmp_path):
    for name in ("p10.yaml", "p2.yaml", ".hidden", "out.pdf"):
        (tmp_path / name).write_text(FILE)
    (tmp_path / "p3.yaml").write_bytes(bytes(range(256)))
    found = [(entry.files[0].name, entry.error is None) for entry in read(str(tmp_path))]
    assert found == [("p2.yaml", True), ("p3.yaml", False), ("p10.yaml", True)]


@pytest.mark.parametrize(
    ("source", "words"),
    [("absent.yaml", "no such file"), ("", "empty"), ("a\0b", "cannot"), (".", "no puzzle files")],
)
def test_an_input_that_is_not_there(tmp_path, source, words):
    (entry,) = read(source, Hints(folder=tmp_path))
    assert words in entry.error.cause


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(decoding.MAX_BYTES + 1)
    (entry,) = read(str(tmp_path / "big"))
    assert "64 MB" in entry.error.cause


@pytest.mark.parametrize("text", ["", " \n", "# genre\n---\n"])
def test_an_empty_input_is_an_error(text):
    (entry,) = read_text(text, "p.yaml")
    assert entry.error.place.startswith("p.yaml")


@pytest.mark.parametrize("text", [FILE, "1..4..1..1..4..1"])
def test_rule_hints_apply_to_every_format(text):
    (entry,) = read_text(text, "p", Hints(rules=("Doppelganger",)))
    assert (entry.puzzle.rules, entry.puzzle.stated) == (("doppelganger",), True)


def test_a_line_read_as_decoration_still_prints():
    hints = Hints(read_as={"lines": ("decoration",)})
    (entry,) = read(str(EXAMPLES / "doppelganger-4x4.yaml"), hints)
    assert (entry.puzzle.of_kind("line"), len(entry.puzzle.decoration)) == ([], 1)


def test_lost_clues_and_rules_are_serious_and_metadata_is_not():
    puzzle = example("doppelganger-4x4")
    kept = tuple(clue for clue in puzzle.clues if clue.kind != "line")
    assert losses(puzzle, replace(puzzle, clues=kept, rules=(), about=About())) == (
        Loss("the rule doppelganger"),
        Loss("the line clues at r2c1"),
        Loss("the title", serious=False),
    )
    assert [loss.serious for loss in losses(replace(puzzle, clues=kept), puzzle)] == [True]


def test_writing_finds_what_a_link_cannot_hold():
    text, lost = write(example("smullyanic-5x5"), "puzz.link")
    assert text.endswith("smullyan/5/5/1101331122122111213232231")
    assert Loss("the title", serious=False) in lost
    assert not any(loss.serious for loss in lost)


def test_a_plain_grid_under_a_genre_line_is_not_taken_for_yaml():
    (entry,) = read_text("Genre: Smullyanic Dynasty\n1 . 2\n. 0 .\n", "p.txt")
    assert (entry.puzzle.genre, len(entry.puzzle.clues)) == ("smullyanic-dynasty", 3)


def test_a_puzzle_file_may_start_from_a_drawing():
    puzzle = example("doppelganger-4x4")
    link, _ = write(puzzle, "penpa")
    (entry,) = read_text(f"source: {link}\nread-as: {{outside: skyscrapers}}", "p.yaml")
    assert [clue.rules for clue in entry.puzzle.of_kind("outside")] == [("skyscrapers",)] * 2
    assert entry.puzzle.of_kind("line") == puzzle.of_kind("line")
