"""The command line's contract: output shapes and exit statuses."""

import json
import re

import pytest

from support import EXAMPLES, run

COURT = EXAMPLES / "smullyanic-5x5.yaml"
DOUBLE = EXAMPLES / "doppelganger-4x4.yaml"
AMBIGUOUS = "https://puzz.link/p?smullyan/2/2/j"


def test_verify_json_has_the_promised_fields():
    status, out, _ = run("verify", "--json", COURT)
    record = json.loads(out)
    assert status == 0
    assert record["solutions"] == [["....#", "#....", "...#.", "..#..", "#..#."]]
    assert [record[key] for key in ("title", "genre", "rows", "cols", "verdict", "notes")] == [
        "First Court", "smullyanic-dynasty", 5, 5, "unique", [],
    ]  # fmt: skip


def test_one_bad_entry_hides_no_other_and_order_is_kept():
    status, out, err = run(
        "verify", "--json", "--jobs", 2, DOUBLE, "missing.yaml", AMBIGUOUS, COURT
    )
    verdicts = [json.loads(line)["verdict"] for line in out.splitlines()]
    assert (status, verdicts) == (2, ["unique", "unreadable", "multiple", "unique"])
    assert "2 unique, 1 unreadable, 1 multiple" in err


def test_two_solutions_are_shown_with_their_differences_marked():
    status, out, _ = run("verify", AMBIGUOUS)
    assert status == 1
    assert "[#]" in out and "[.]" in out


def test_a_title_cannot_command_the_terminal(tmp_path):
    path = tmp_path / "loud.yaml"
    path.write_text(COURT.read_text().replace("First Court", '"[red]a\\e[2Jb"'))
    _, out, _ = run("verify", path)
    assert "[red]a" in out and "\x1b" not in out


def test_convert_refuses_to_lose_a_rule_unless_allowed():
    status, out, err = run("convert", DOUBLE, "--to", "puzzlink")
    assert (status, out) == (1, "") and "doppelganger" in err
    status, out, _ = run("convert", DOUBLE, "--to", "puzzlink", "--allow-loss")
    assert status == 0 and out.startswith("https://")


def test_convert_adds_only_a_proved_solution():
    link = run("convert", COURT, "--to", "puzzlink")[1].strip()
    assert "solution:" not in run("convert", link, "--to", "yaml")[1]
    assert "solution:" in run("convert", link, "--to", "yaml", "--solve")[1]
    assert run("convert", AMBIGUOUS, "--to", "yaml", "--solve")[0] == 1


def test_an_input_is_never_overwritten(tmp_path):
    path = tmp_path / "court.yaml"
    path.write_text(COURT.read_text())
    status, _, err = run("convert", tmp_path, "--to", "yaml", "-o", path)
    assert (status, path.read_text()) == (2, COURT.read_text()) and "is an input" in err


@pytest.mark.parametrize(
    ("source", "show", "expected"),
    [(COURT, "both", 0), (AMBIGUOUS, "both", 1), (AMBIGUOUS, "puzzle", 0)],
)
def test_render_always_writes_but_fails_an_unproved_solution(tmp_path, source, show, expected):
    status, _, _ = run("render", source, "--show", show, "-o", tmp_path / "page.pdf")
    assert status == expected
    assert (tmp_path / "page.pdf").read_bytes().startswith(b"%PDF")


def test_build_writes_nothing_unless_every_puzzle_passes(tmp_path):
    book = tmp_path / "book.yaml"
    book.write_text(f"title: Broken\npuzzles:\n  - {COURT}\n  - {AMBIGUOUS}\n")
    status, _, err = run("build", book, "-o", tmp_path / "book.pdf")
    assert status == 1 and "multiple" in err
    assert not (tmp_path / "book.pdf").exists()


def test_only_the_regions_that_differ_are_marked(tmp_path):
    (path := tmp_path / "a.yaml").write_text("genre: shikaku\ngrid: |\n  2 . 1\n  . 2 1\n")
    rows = run("verify", path)[1].splitlines()[-2:]
    marked = [[token.startswith("[") for token in re.findall(r"\[?\d", row)] for row in rows]
    assert marked == [[True, True, False] * 2] * 2


@pytest.mark.parametrize("files", [[], ["a.txt"]])
def test_verify_takes_the_links_that_a_book_file_holds(tmp_path, files):
    link = "https://puzz.link/p?sudoku/4/4/1h4g41g2h3g3h"
    for name in files:
        (tmp_path / name).write_text(link, "utf-8")
    listed = "".join(f"- {each}\n" for each in [*files, "https://puzz.link/p?sudoku/4/4/v"])
    (tmp_path / "book.yaml").write_text(f"title: T\npuzzles:\n{listed}", "utf-8")
    for source in tmp_path, tmp_path / "book.yaml":
        found = [*map(json.loads, run("verify", source, "--json", "--jobs", 1)[1].splitlines())]
        assert [each["verdict"] for each in found] == ["unique"] * len(files) + ["multiple"]
        assert found[-1]["source"] == f"{tmp_path / 'book.yaml'}:{3 + len(files)}"
