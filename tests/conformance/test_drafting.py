"""For every genre, `draft` agrees with exhaustive search on a small board.

The search is the reference engine's, which sees only the rules' predicates.
"""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from random import Random

from conformance.examples import every_genre, read_one, solved_example
from gridpress import api
from gridpress.drafting.changes import changes_near, redrawn
from gridpress.drafting.edits import answer_of, left_out, proper_clues
from gridpress.kinds.layers.division import Division
from gridpress.model.clock import Clock
from gridpress.puzzles import GENRES, genre_of
from gridpress.solve import reference
from gridpress.solve.problem import Problem
from gridpress.solve.verifier import search


def exhaustive(puzzle, most=None):
    return list(islice(reference.solutions(Problem.of(puzzle), Clock(120)), most))


@cache
def small(genre):
    """The smallest puzzle that is made, or else the example. Borders are slow to search."""
    for size in [(3, 4)] * GENRES[genre].has(Division) + [(4, 4)]:
        with suppress(api.InputError, api.NotGenerated):
            return replace(api.generate(genre, size, seed=1)[0], solution=None)
    return replace(solved_example(genre), solution=None)


def spoilt(genre, verdict):
    """The small puzzle, changed at random until it has this verdict."""
    for puzzle in small(genre), replace(solved_example(genre), solution=None):
        random, cells = Random(1), puzzle.grid.cells
        for _ in range(6):
            edits = list(changes_near(cells, puzzle))
            random.shuffle(edits)
            edits[:0] = [left_out(clue, puzzle) for clue in proper_clues(puzzle)]
            others = redrawn(puzzle, api.verify(puzzle).solutions, cells, Clock())
            unique = puzzle
            for changed in filter(None, (e.made(puzzle) for e in chain(edits[:150], others))):
                found = search(changed, "sat", 60).verdict
                if found == verdict:
                    return changed
                unique = changed if found == "unique" else unique
            puzzle = unique
    raise AssertionError(f"no change gives a {genre} the verdict {verdict}")


def as_saved(fix):
    return read_one(api.convert(fix.puzzle, "yaml").text)


@every_genre
def test_the_count_the_values_and_the_fixes_are_those_of_exhaustive_search(genre):
    puzzle = spoilt(genre, "multiple")
    every, values = exhaustive(puzzle), {}
    spots = [(layer, spot) for layer in genre_of(puzzle).layers for spot in layer.spots(puzzle)]
    for (layer, spot), column in zip(spots, zip(*every, strict=True), strict=True):
        taken = tuple(layer.value_key(value, puzzle) for value in sorted(set(column)))
        values[layer.spot_key(spot, puzzle)] = taken
    report, brief = api.draft(puzzle), api.draft(puzzle, limit=1)
    assert (report.verdict, report.count, report.exact) == ("multiple", len(every), True)
    assert (brief.count, brief.exact) == (1, False)
    assert report.values == brief.values == {k: v for k, v in values.items() if v[1:]}
    assert all(values[key] == (value,) for key, value in report.forced.items())
    assert report.logic.decides.items() <= report.forced.items()
    assert report.fixes
    assert not report.unknown
    for fix in report.fixes[:2]:
        assert exhaustive(as_saved(fix), 2) == [fix.solution], fix.text
    assert "Fixes" in api.draft_text(report)
    assert b"<svg" in api.draft_pictures(report, "svg").files[0]


@every_genre
def test_the_spare_clues_are_those_of_exhaustive_search(genre):
    puzzle = small(genre)
    (solution,), spare = exhaustive(puzzle), []
    for clue in proper_clues(puzzle):
        if without := left_out(clue, puzzle).made(puzzle):
            answers = [answer_of(without, each) for each in exhaustive(without, 2)]
            spare += [clue.place] * (answers == [answer_of(puzzle, solution)])
    report = api.draft(puzzle)
    assert (report.verdict, report.count, report.exact, report.values) == ("unique", 1, True, {})
    assert [fix.places[0] for fix in report.spare] == spare


@every_genre
def test_an_impossible_puzzle_is_mended_as_exhaustive_search_confirms(genre):
    puzzle = spoilt(genre, "none")
    report = api.draft(puzzle)
    assert (report.verdict, report.count, report.exact) == ("none", len(exhaustive(puzzle)), True)
    assert report.clash or report.notes
    assert report.fixes or report.mends
    for fix in *report.fixes[:1], *report.mends[:1]:
        assert len(exhaustive(as_saved(fix), 2)) == (1 if fix.verdict == "unique" else 2), fix.text
