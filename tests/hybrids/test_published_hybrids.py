"""Published sudoku with a further layer, each against the digits that its setter stored."""

import json

import pytest

from gridpress import api

TOLD = [
    (52, ["doublers"], {"odd": ["odd"], "even": ["even"]}, False),
    (334, ["yin-yang", "shaded-doubled"], {"cages": ["killer"]}, True),
    (236, ["yin-yang"], {"cages": ["killer", "shaded-even"]}, False),
    (45, ["yin-yang"], {"lines": ["colour-sum"]}, False),
]


@pytest.mark.parametrize(("line", "rules", "read_as", "stored"), TOLD)
def test_it_is_unique_once_its_rules_are_named(corpus, line, rules, read_as, stored):
    record = (corpus / "wild-sudoku.jsonl").read_text(encoding="utf-8").splitlines()[line]
    puzzle = api.load(json.loads(record)["url"], rules=rules, read_as=read_as)
    proof = api.verify(puzzle)
    assert proof.verdict == "unique"
    assert puzzle.solution == (proof.solution[:81] if stored else None)
