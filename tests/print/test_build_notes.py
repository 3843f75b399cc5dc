"""What a build says of a drawing: no more than the editor has to act on."""

import json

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
    assert "no rule reads the lines at r3c1" in problem and "'gridpress verify' lists" in problem


def test_a_trusted_drawing_is_not_asked_what_its_marks_mean(tmp_path):
    warnings = built(tmp_path, "{source: a.json, trust: true}", [LINE])
    assert "printed on trust" in warnings and "read-as" not in warnings
