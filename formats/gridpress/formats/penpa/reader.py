"""A Penpa+ link as a Drawing: what its author saw, and what the link says about it."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from typing import Any

from gridpress.formats.drawing.meaning import Drawing
from gridpress.formats.drawing.tagline import our_words
from gridpress.formats.penpa import styles
from gridpress.formats.penpa.check import layers_of
from gridpress.formats.penpa.colouring import words_in_colour
from gridpress.formats.penpa.layers import MALFORMED, marks_of
from gridpress.formats.penpa.link import damaged, from_field, inflate, unpack
from gridpress.formats.penpa.numbering import Numbering
from gridpress.formats.penpa.symbols import undrawable
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.puzzle import About
from gridpress.model.sheet import DARK, Fill, Mark, Ruling, Sheet
from gridpress.puzzles import find_genre, genre_known_as

_SQUARE_GRIDS = ("square", "sudoku", "kakuro")
_SETTINGS = ("noconflict",)  # tags that say nothing about the puzzle


def decode(link: str) -> Drawing:
    lines, check = unpack(link)
    try:
        return _drawing(lines + [""] * 19, check)
    except InputError:
        raise
    except MALFORMED:
        raise damaged("its board is not laid out as Penpa+ writes it") from None


def _drawing(lines: list[str], check: str | None) -> Drawing:
    header = lines[0].split(",") + [""] * 21
    board, grid, ruling = _area(_board(header), lines)
    colours = json.loads(lines[14] or "{}") if lines[13] in ("1", '"true"') else {}
    marks, facts = marks_of(json.loads(lines[3]), board, colours)
    tags = [tag for tag in json.loads(lines[17] or "[]") if tag not in _SETTINGS]
    url, rules, any_of, picture = _tail(header[17:])
    if picture and json.loads(inflate(picture, "background")).get("url"):
        facts.append("a background picture, which may hold clues")
    remarks = [
        f"the Penpa+ symbol '{form[:40]}' cannot be drawn; a boxed ? stands in its place"
        for form in undrawable(marks)
    ]
    if int(header[4]) % 90:
        remarks.append(f"the board is turned by {header[4]} degrees; it was read square")
    if check and any_of:
        remarks.append("its answer check accepts several kinds of answer, and was ignored")
    return Drawing(
        Sheet(grid, tuple(marks), ruling),
        About(
            title=from_field(header[15].removeprefix("Title:")),
            author=from_field(header[16].removeprefix("Author:")),
            url=url or None,
            prose=from_field(rules, rules=True),
        ),
        tags=tuple(_genre_or_tag(str(tag)) for tag in tags),
        board=header[0] if header[0] != "square" else None,
        facts=tuple(facts),
        check=_answer(layers_of(check), board) if check and not any_of else None,
        answer=_answer(json.loads(lines[4] or "{}"), board),
        remarks=tuple(remarks),
        wordings=(words_in_colour, our_words),
    )


def _genre_or_tag(tag: str) -> str:
    """Most tags are a genre's own name, some with others in brackets. `known_as` has the rest."""
    name = tag.partition(" (")[0]
    if genre := genre_known_as("penpa", "-".join(name.split())):
        return genre.name
    with suppress(InputError):
        return tag if name == tag else find_genre(name).name
    return tag


def _tail(fields: list[str]) -> tuple[str, str, bool, str]:
    """Source, rules, any-of flag and background. A comma in the source shifts what follows."""
    switch = next((i for i, field in enumerate(fields) if i > 1 and field in ("ON", "OFF")), 2)
    rules, _, any_of, picture = fields[switch - 1 : switch + 3]
    return ",".join(fields[: switch - 1]), rules, any_of == "true", picture


def _board(header: list[str]) -> Numbering:
    if header[0][:1].isdigit():
        raise InputError("this link is from Penpa version 1; open it in Penpa+ and share it again")
    if header[0] not in _SQUARE_GRIDS:
        raise InputError(f"this Penpa+ link has a {header[0][:30]!r} grid; only squares are read")
    canvas = Grid.of(int(header[2]), int(header[1]))
    mirror = (-1 if header[5] == "-1" else 1, -1 if header[6] == "-1" else 1)
    return Numbering(canvas.cols, canvas.rows, turns=int(header[4]) // 90 % 4, mirror=mirror)


def _area(board: Numbering, lines: list[str]) -> tuple[Numbering, Grid, Ruling]:
    """The playing area is the cells that have grid lines; the stated margins can be wrong."""
    listed = list(accumulate(step for step in json.loads(lines[5]) if step is not None))
    everything = map(board.cell_index, Grid.of(board.rows, board.cols).cells)
    cells = {board.cell(index) for index in listed or everything}
    rows, cols = zip(*cells, strict=True)
    top, left = min(rows), min(cols)
    grid = Grid.of(max(rows) - top + 1, max(cols) - left + 1)
    holes = frozenset((r, c) for r, c in grid.cells if (r + top, c + left) not in cells)
    style = json.loads(lines[2].split("~")[0])
    strokes, dots, frame = map(str, style["grid"] if isinstance(style, dict) else style)
    ruling = Ruling(styles.RULINGS[strokes], dots == "1", frame == "1", holes)
    return board.starting_at((top, left)), grid, ruling if listed else Ruling("none", frame=False)


def _answer(layers: dict[str, Any], board: Numbering) -> tuple[Mark, ...]:
    shaded = {styles.SURFACES[code] for code in styles.SHADED}
    marks = marks_of(layers, board)[0]
    fills = [replace(m, colour=DARK) for m in marks if isinstance(m, Fill) and m.colour in shaded]
    others = [mark for mark in marks if not isinstance(mark, Fill)]
    return tuple(replace(mark, answer=True) for mark in (*fills, *others))
