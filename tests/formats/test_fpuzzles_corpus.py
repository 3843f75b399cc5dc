"""Published sudoku, against the counts and solutions of another solver."""

import json

from gridpress.formats.reading import read, read_text
from gridpress.formats.sudoku_sites.links import address_of
from gridpress.formats.sudoku_sites.lzstring import compress, decompress
from gridpress.formats.writing import write
from gridpress.puzzles import violations
from gridpress.solve.verifier import verify
from published import sampled
from support import records


def links(corpus, step=1):
    for record in sampled(records(corpus / "sudoku-variants.jsonl"), 80)[::step]:
        if record["key_solutions"] is not None:
            (entry,) = read_text(record["url"], record["id"])
            assert entry.error is None
            yield record, entry.puzzle


def test_the_codec_writes_what_the_sites_wrote(corpus):
    for record in records(corpus / "sudoku-variants.jsonl")[::4]:
        payload = address_of(record["url"]).payload
        assert compress(decompress(payload)).rstrip("=") == payload.rstrip("=")


def test_links_have_the_solutions_of_their_keys(corpus):
    for record, puzzle in links(corpus):
        proof = verify(puzzle)
        assert proof.verdict != "timeout", record["id"]
        assert len(proof.solutions) == record["key_solutions"], record["id"]
        if record["solution_fits_keys"] is not None:
            published = tuple(record["solution"])
            assert record["solution_fits_keys"] != bool(violations(puzzle, published)), record["id"]
            if record["solution_fits_keys"] and record["key_solutions"] == 1:
                assert proof.solutions == (published,), record["id"]


def test_links_are_written_back_whole(corpus):
    for record, puzzle in links(corpus, step=5):
        assert write(puzzle, "fpuzzles")[1] == (), record["id"]


def test_classics_are_unique(corpus):
    entries = sampled([*read(str(corpus / "sudoku-classic.txt"))], 50)
    assert {verify(entry.puzzle).verdict for entry in entries} == {"unique"}


def test_doppelgangers_gives_its_published_solution(corpus):
    (record,) = (r for r in records(corpus / "doppelganger.jsonl") if r["title"] == "Doppelgangers")

    def names(clue):
        return [f"R{row}C{col}" for row, col in clue["cells"]]

    def margin(clue):
        (row, col), (next_row, next_col) = clue["cells"][:2]
        return f"R{2 * row - next_row}C{2 * col - next_col}"

    grid = [[{} for _ in range(9)] for _ in range(9)]
    for given in record["givens"]:
        grid[given["cell"][0] - 1][given["cell"][1] - 1] = {"value": given["value"], "given": True}
    data = {
        "grid": grid,
        "ruleset": "gridpress: rules=doppelganger",
        "killercage": [{"cells": names(cage), "value": cage["sum"]} for cage in record["cages"]],
        "littlekillersum": [
            {"cell": margin(clue), "cells": names(clue), "value": clue["sum"]}
            for clue in record["diagonal_sums"]
        ],
    }
    (entry,) = read_text(json.dumps(data))
    assert verify(entry.puzzle).solution == tuple(record["solution"])
