"""Small boards for the solver's tests."""

from itertools import islice

from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.grid import Grid, parse_cell
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import GENRES, normalise
from gridpress.solve import reference, sat
from gridpress.solve.problem import Problem

ENGINES = {"sat": sat, "constraint": reference}


def cells(names):
    return tuple(map(parse_cell, names.split()))


def board(genre, rows, cols, clues=(), rules=(), **more):
    grid = Grid.of(rows, cols)
    present = {clue.kind for clue in clues}
    kinds = [kind for kind in GENRES[genre].clues if kind.name not in present]
    usual = [clue for kind in kinds for clue in kind.usual(grid)]
    return normalise(Puzzle(genre, grid, (*clues, *usual), tuple(rules), **more))


def outside(cell, value, *rules):
    return Clue("outside", (), value, rules, (cell,))


def all_solutions(puzzle, engine="sat", most=None):
    return list(islice(ENGINES[engine].solutions(Problem.of(puzzle), Clock(60)), most))
