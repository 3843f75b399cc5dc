"""A small book as plain values, for tests of the files that are made from one."""

from dataclasses import replace
from functools import cache

from gridpress import api
from gridpress.book.contents import Book, Imprint, Item, Section
from gridpress.templates.template import load
from support import EXAMPLES

VENDORS = ("kdp", "lulu", "ingramspark")
BLURB = """**Some cells tell the truth. Some lie.**

Here are puzzles in three genres, from a gentle first step to an evening's work. Every one is
proved to have *exactly one* solution.

- Rules and a worked example open each section
- Room to write, and solutions at the back
"""


@cache
def _sections():
    def item(pattern):
        return Item(pattern, api.load(max(EXAMPLES.glob(pattern))))

    names = {"Smullyanic Dynasty": "smullyanic", "Masyu": "masyu", "Sudoku": "sudoku"}
    return tuple(Section(title, None, (item(f"{stem}-*.yaml"),)) for title, stem in names.items())


def a_book(printer="kdp", trim="6x9", **changes):
    imprint = Imprint("A hundred puzzles of logic and lies", "Pencil Press", blurb=BLURB)
    template = load("classic", trim=trim)
    book = Book("Knights and Doubles", "Ada Quill", template, _sections(), (), imprint)
    return replace(book, printer=printer, **changes)
