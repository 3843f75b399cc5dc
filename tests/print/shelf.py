"""Books made in memory from the sampler's puzzles, and the words on their pages."""

from dataclasses import replace
from functools import cache

from conformance.examples import solved_example
from gridpress.book.contents import Book, Item, Section
from gridpress.draw.box import Run, flatten
from gridpress.model.puzzle import About, Code
from gridpress.solve import verify
from gridpress.templates.template import load
from support import example


@cache
def _proved(name):
    puzzle = example(name)
    return puzzle, verify(puzzle).solution


def item(name, rows=(), points=None, **about):
    puzzle, solution = _proved(name)
    codes = tuple(Code("row", row - 1) for row in rows)
    puzzle = replace(puzzle, codes=codes, about=replace(puzzle.about, **about))
    return Item(name, puzzle, solution, points=points)


def genre_item(genre, row=2):
    """The genre's own example."""
    puzzle = replace(solved_example(genre), codes=(Code("row", row - 1),), about=About())
    return Item(genre, puzzle, puzzle.solution, points=10)


def book(*sections, template="classic", **fields):
    sections = tuple(Section(title, worked, tuple(rest)) for title, worked, *rest in sections)
    return Book("Knights and Doubles", "The Editors", load(template), sections, (), **fields)


def runs(boxes):
    return [ink for box in boxes for _, _, ink in flatten(box) if isinstance(ink, Run)]


def words(boxes):
    return " ".join(" ".join(run.text for run in runs(boxes)).split())
