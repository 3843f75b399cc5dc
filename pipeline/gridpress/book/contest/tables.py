"""The table of points, and the same table with codes for those who mark."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from gridpress.book.codes import code_of
from gridpress.book.contents import Book, Item, Section
from gridpress.book.layout import prose
from gridpress.book.layout.flow import Block
from gridpress.book.quotes import curled
from gridpress.draw.box import Box, rule, stack
from gridpress.draw.text import Align, lines
from gridpress.model.sheet import LIGHT
from gridpress.templates.template import Template

Numbered = list[tuple[int, Item]]
_POINTS = (0.07, 0.43, 0.37, 0.13)  # columns, as shares of the width
_KEY = (0.07, 0.31, 0.18, 0.31, 0.13)


def numbered(book: Book) -> Iterator[tuple[Section, Numbered]]:
    numbers = count(1)
    for section in book.sections:
        yield section, [(next(numbers), item) for item in section.puzzles]


def points_table(book: Book) -> list[Block]:
    t = book.template
    rows = [
        [("caption", str(n)), ("body", _name(item, t)), ("body", section.title), _points(item)]
        for section, items in numbered(book)
        for n, item in items
    ]
    return _table(["", t.say("puzzle"), ""], rows, _POINTS, book)


def key_table(book: Book) -> list[Block]:
    t, rows = book.template, []
    for n, item in (pair for _, items in numbered(book) for pair in items):
        name, places, code = _name(item, t), prose.code_places(item.puzzle, t), code_of(item)
        if item.trusted:
            places = prose.joined((places, t.say("not-proved")))
        rows.append(
            [("caption", str(n)), ("body", name), ("note", places), ("code", code), _points(item)]
        )
    return _table(["", t.say("puzzle"), "", t.say("code")], rows, _KEY, book)


def _name(item: Item, t: Template) -> str:
    return curled(prose.title_of(item.puzzle, t), t)


def _points(item: Item) -> tuple[str, str]:
    return "body", "" if item.points is None else str(item.points)


def _table(
    heads: Sequence[str], rows: list[list[tuple[str, str]]], shares: Sequence[float], book: Book
) -> list[Block]:
    t, grid = book.template, book.template.settings.grid
    points = [i.points for s in book.sections for i in s.puzzles if i.points is not None]
    head = [("label", words) for words in (*heads, t.say("points-heading") if points else "")]
    strong, faint = rule(t.width, grid.fine), rule(t.width, grid.fine, LIGHT)
    blocks = [Block(stack([_row(head, shares, t), strong]), t.beat, keep=True)]
    blocks += [Block(stack([_row(r, shares, t), strong if r is rows[-1] else faint])) for r in rows]
    if points:
        words = ["", t.say("total"), *[""] * (len(shares) - 3), str(sum(points))]
        blocks[-1] = replace(blocks[-1], keep=True)
        blocks.append(Block(_row([("heading", cell) for cell in words], shares, t)))
    return blocks


def _row(cells: Sequence[tuple[str, str]], shares: Sequence[float], t: Template) -> Box:
    """On one baseline. The last column holds figures, so it is flush right."""
    parts, x, pad = [], 0.0, t.beat * 0.35
    for index, ((name, words), share) in enumerate(zip(cells, shares, strict=True), 1):
        style, width = t.styles[name], t.width * share
        align: Align = "right" if index == len(cells) else "left"
        box = stack(lines(words, style, width - (pad if align == "left" else 0), align))
        parts.append((x, pad + t.styles["body"].baseline - style.baseline, box))
        x += width
    height = max(pad + t.beat, *(y + box.height for _, y, box in parts))
    return Box(t.width, height + pad, parts=tuple(parts))
