"""The slips that people make at the command line: each is forgiven, or told once and plainly."""

import pytest

from gridpress import api
from support import EXAMPLES, run

COURT = EXAMPLES / "smullyanic-5x5.yaml"
AMBIGUOUS = "https://puzz.link/p?smullyan/2/2/j"


def test_convert_takes_the_format_from_the_name_and_else_writes_yaml(tmp_path):
    assert run("convert", COURT) == run("convert", COURT, "--to", "yaml")
    assert run("convert", EXAMPLES / "sudoku-9x9.yaml", "-o", tmp_path / "a.opensudoku")[0] == 0
    assert "<opensudoku" in (tmp_path / "a.opensudoku").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "options", "advice"),
    [
        ("kept.yaml", ["--to", "penpa"], ".txt"),
        ("kept.PDF", ["--to", "yaml"], "render"),
        ("kept.pdf", [], "render"),
        ("kept.txt", [], "--to"),
    ],
)
def test_convert_leaves_alone_a_file_whose_name_promises_something_else(
    tmp_path, name, options, advice
):
    (path := tmp_path / name).write_text("precious")
    status, _, err = run("convert", COURT, *options, "-o", path)
    assert (status, path.read_text()) == (2, "precious")
    assert advice in err


def test_convert_says_that_it_leaves_out_what_it_cannot_solve():
    status, out, err = run("convert", AMBIGUOUS, COURT, "--to", "puzzlink", "--solve")
    assert (status, len(out.splitlines())) == (1, 1)
    assert "multiple, so it is left out" in err


@pytest.mark.parametrize("command", ["verify", "convert", "grade", "explain"])
def test_every_command_tells_what_the_reader_assumed(command, tmp_path):
    (path := tmp_path / "bare.txt").write_text("1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 .\n")
    (remark,) = api.load(path).remarks
    status, out, err = run(command, path)
    assert (status, (out + err).count(remark)) == (0, 1)


@pytest.mark.parametrize(
    ("option", "value", "advice"),
    [
        ("--genre", "smulyanic", "smullyanic-dynasty"),
        ("--from", "penap", "'penpa'"),
        ("--read-as", "outside=sandwich,lines=renban", "repeat the option"),
    ],
)
def test_a_slip_in_an_option_is_told_once(option, value, advice):
    status, out, err = run("verify", COURT, AMBIGUOUS, option, value)
    assert (status, out, err.count(advice)) == (2, "", 1)


def test_an_unreadable_input_is_named_once():
    assert run("verify", "missing.yaml")[1].count("missing.yaml") == 1


def test_a_link_that_the_shell_cut_asks_for_quotes():
    status, out, _ = run("verify", "https://swaroopg92.github.io/penpa-edit/#m=solve")
    assert status == 2 and "quotes" in out


def test_an_option_that_would_do_nothing_is_refused():
    status, out, err = run("explain", COURT, "--template", "classic")
    assert (status, out) == (2, "") and "-o" in err


def test_a_puzzle_is_not_taken_for_a_book(tmp_path):
    status, _, err = run("build", COURT, "-o", tmp_path / "book.pdf")
    assert status == 2 and "use gridpress render" in err


def test_a_new_book_goes_by_its_folder(tmp_path):
    run("new", tmp_path)
    assert "schema.json" not in run("verify", tmp_path, "--jobs", 1)[1]
    assert run("build", tmp_path, "--printer", "kdp", "--cover", "--jobs", 1)[0] == 0
    status, _, err = run("preflight", tmp_path / "book-cover.pdf", "--printer", "kdp")
    assert status == 1 and "add --cover" in err


GRID = "1234\n3412\n2143\n432.\n"


def test_a_rule_that_stands_only_in_the_title_is_pointed_out(tmp_path):
    (path := tmp_path / "knight.txt").write_text(f"Anti-knight Sudoku 3\n{GRID}")
    assert "anti-knight, which was not applied" in run("verify", path)[1]
    assert "not applied" not in run("verify", path, "--rules", "anti-knight")[1]


def test_a_cached_verdict_does_not_hide_that_note(tmp_path):
    (tmp_path / "book.yaml").write_text("title: T\npuzzles: one.txt\n")
    for title, noted in ("Sudoku", False), ("Killer Sudoku", True), ("Sudoku", False):
        (tmp_path / "one.txt").write_text(f"{title}\n{GRID}")
        status, _, err = run("build", tmp_path, "--jobs", 1)
        assert (status, "not applied" in err) == (0, noted)


def test_read_as_never_undoes_a_clue_quietly():
    killer = EXAMPLES / "sudoku-killer-6x6.yaml"
    out = run("verify", killer, "--read-as", "cages=decoration")[1]
    assert out.count("turned killer clues into decoration") == 1
    assert "turned" not in run("verify", killer, "--read-as", "cages=killer")[1]


def test_a_puzzle_draw_file_may_end_in_yaml(tmp_path):
    path = tmp_path / "theirs.yaml"
    assert run("convert", EXAMPLES / "sudoku-9x9.yaml", "--to", "pzl", "-o", path)[0] == 0
    assert run("verify", path)[0] == 0
