"""What a build says of a drawing: no more than the editor has to act on."""

import json
import re

import pytest

from gridpress.book.build import BookError, BuildOptions, build
from gridpress.kinds.clues.regions import boxes

GIVENS, ANSWER = "1..4.41..14.4..1", "1234341221434321"
CAGE = {"cells": [[0, 0], [0, 1]], "value": "3"}
LINE = {"color": "#000080", "thickness": 12, "wayPoints": [[2.5, 0.5], [3.5, 0.5]]}
USUAL = "marks were read by their usual rules: killer"


def built(folder, entry="a.json", lines=(), **metadata):
    rows = (GIVENS[start : start + 4] for start in range(0, 16, 4))
    cells = [[{} if digit == "." else {"value": digit} for digit in row] for row in rows]
    data = {"cells": cells, "regions": boxes(4), "cages": [CAGE], "lines": lines}
    (folder / "a.json").write_text(json.dumps(data | {"metadata": metadata}))
    (folder / "book.yaml").write_text(f"title: T\nexample: none\ninfer: false\npuzzles: [{entry}]")
    return " ".join(build(folder / "book.yaml", BuildOptions(jobs=1)).warnings)


@pytest.mark.parametrize(
    ("metadata", "warned"),
    [
        ({}, True),
        ({"rules": "Digits in a cage sum to the number in its corner."}, False),
        ({"rules": "Every cage sums to one more than its number."}, True),
        ({"solution": ANSWER}, False),
        ({"solution": ANSWER, "rules": "Odd digits move like rooks."}, True),
    ],
)
def test_custom_is_warned_of_unless_the_setter_bears_it_out(tmp_path, metadata, warned):
    assert (USUAL in built(tmp_path, **metadata)) is warned


def test_an_unverified_drawing_takes_one_line_of_the_report(tmp_path):
    with pytest.raises(BookError) as raised:
        built(tmp_path, lines=[LINE])
    _, problem = str(raised.value).splitlines()
    assert "no rule reads the lines at r3c1" in problem and "read-as" not in problem


def test_a_trusted_drawing_is_not_asked_what_its_marks_mean(tmp_path):
    warnings = built(tmp_path, "{source: a.json, trust: true}", [LINE])
    assert "printed on trust" in warnings and "read-as" not in warnings


def test_a_trusted_drawing_with_no_rules_to_print_is_warned_of(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps({"cells": [[{}] * 3] * 2, "lines": [LINE]}))
    for prose, warned in ("", True), (", prose: Draw a snake.", False):
        book = f"title: T\npuzzles: [{{source: a.json, trust: true{prose}}}]"
        (tmp_path / "book.yaml").write_text(book)
        warnings = " ".join(build(tmp_path / "book.yaml", BuildOptions(jobs=1)).warnings)
        assert ("printed with no rules" in warnings) is warned
        assert "--genre" not in warnings


def test_a_guess_is_confirmed_by_the_keys_that_its_warning_gives(tmp_path):
    rows = ("..34", "3412", "..43", "4321")  # only the renban tells 12 from 21
    cells = [[{} if digit == "." else {"value": digit} for digit in row] for row in rows]
    line = {"color": "#ff7fff", "thickness": 12, "wayPoints": [[0.5, 1.5], [0.5, 2.5]]}
    data = {"cells": cells, "regions": boxes(4), "lines": [line]}
    (tmp_path / "a.json").write_text(json.dumps(data))

    def warnings(keys=""):
        book = f"title: T\nexample: none\npuzzles: [{{source: a.json, {keys}}}]"
        (tmp_path / "book.yaml").write_text(book)
        return build(tmp_path / "book.yaml", BuildOptions(jobs=1)).warnings

    [guess] = warnings()
    assert "guess" in guess and "--" not in guess
    assert warnings(guess.split("'")[-2]) == []


SOUND, OTHER = "12.4.41..14.4..1", ".2.43....1..4..1"


def listed(folder, *lines, more=""):
    (folder / "a.txt").write_text("\n".join(lines))
    (folder / "book.yaml").write_text(f"title: T\nexample: none\npuzzles: a.txt\n{more}")
    return folder / "book.yaml"


def link(digits):
    return "https://puzz.link/p?sudoku/4/4/" + digits.replace(".", "g")


def test_problems_are_told_by_line_and_may_be_skipped(tmp_path):
    book = listed(tmp_path, link("1" + "." * 15), link(SOUND), link(SOUND), "https://puzz.link/p?x")
    with pytest.raises(BookError) as raised:
        build(book, BuildOptions(jobs=1))
    assert re.findall(r"^  \S*a\.txt:(\d)", str(raised.value), re.M) == ["1", "3", "4"]
    done = build(book, BuildOptions(jobs=1, skip_problems=True))
    assert (done.puzzles, done.skipped) == (1, 3)
    assert re.findall(r"a\.txt:(\d): left out: ", "\n".join(done.warnings)) == ["1", "3", "4"]


@pytest.mark.parametrize(
    ("digits", "more", "cause"),
    [([SOUND], "titel: T", "unknown key"), ([], "", "every puzzle is left out")],
)
def test_skipping_passes_over_no_other_problem(tmp_path, digits, more, cause):
    book = listed(tmp_path, link("1" + "." * 15), *map(link, digits), more=more)
    with pytest.raises(BookError, match=cause):
        build(book, BuildOptions(jobs=1, skip_problems=True))


def test_a_sound_puzzle_is_not_skipped_in_silence_with_another_on_its_line(tmp_path):
    one, two, broken = map(link, (SOUND, OTHER, "1" + "." * 15))
    book = f"title: T\nsections:\n- puzzles: ['{one}', '{broken}']\n- puzzles: '{two}'"
    (tmp_path / "book.yaml").write_text(book)
    done = build(tmp_path / "book.yaml", BuildOptions(jobs=1, skip_problems=True))
    assert (done.puzzles, done.skipped) == (1, 2)
    assert "all 2 puzzles of this line are left out" in done.warnings[-1]
