"""A Puzzle as a Penpa+ link that opens ready to solve."""

import json
from collections.abc import Iterable

from gridpress.formats.codecs import compose, names_of
from gridpress.formats.drawing.codes import code_arrows
from gridpress.formats.drawing.tagline import ANY_CASE, rules_text
from gridpress.formats.penpa import styles
from gridpress.formats.penpa.canvas import coloured_layers_of, layers_of
from gridpress.formats.penpa.check import check_of
from gridpress.formats.penpa.colouring import inks_of, words_in_colour
from gridpress.formats.penpa.link import pack, to_field
from gridpress.formats.penpa.numbering import Numbering
from gridpress.formats.penpa.table import SHADE, TOOLS, Tool
from gridpress.model.errors import InputError
from gridpress.model.grid import MAX_SIDE, Grid
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark, Role, Shape, Text, cell_at
from gridpress.puzzles import genre_of
from gridpress.puzzles.sheets import sheet_of

_CELL_PIXELS = 38


def encode(puzzle: Puzzle) -> str:
    sheet = sheet_of(puzzle, checklist="full", patterns=False)
    marks = [mark for mark in sheet.marks if mark.role is not Role.CODE]
    marks += code_arrows(puzzle.codes, marks)
    top, bottom, left, right = margins = _margins(marks, sheet.grid)
    board = Numbering(left + sheet.grid.cols + right, top + sheet.grid.rows + bottom, (top, left))
    if max(board.rows, board.cols) > MAX_SIDE:
        raise InputError(f"Penpa+ holds at most {MAX_SIDE} cells a side, margins included")

    layers, colours = coloured_layers_of(marks, board, inks_of(puzzle))
    tools = _tools(puzzle)
    check, flags = None, dict[str, bool]()
    if tools and puzzle.solution is not None:
        solved = layers_of(genre_of(puzzle).answer.draw(puzzle, puzzle.solution), board)
        # The app's check overlooks an edge that is drawn over a given one.
        solved["lineE"] = {k: v for k, v in solved["lineE"].items() if layers["lineE"].get(k) != 2}
        checked = _stored(tools, puzzle)
        check = check_of(solved, [tool.layer for tool in checked])
        check = check.lower() if _is_lettered(puzzle) else check
        flags = {tool.flag: True for tool in checked}

    tool = tools[0] if tools else SHADE
    ruling = sheet.ruling
    strokes = next(code for code, name in styles.RULINGS.items() if name == ruling.lines)
    frame = ruling.frame and all(each.frame for each in tools)
    style = [strokes, "1" if ruling.dots else "2", "1" if frame else "2"]
    cells = [board.cell_index(cell) for cell in sheet.grid.cells if cell not in ruling.holes]
    custom = any(any(layer) for layer in colours.values())
    lines = [
        _header(puzzle, board),
        _json(margins),
        "~".join(map(_json, (style, tool.mode, tool.setting))),
        _json(layers),
        "",
        _json([b - a for a, b in zip([0, *cells], cells, strict=False)]),
        "[]",
        _json(flags),
        *('"x"', '"x"', "[3,2,3]", "", '"x"', str(int(custom)), _json(colours), "x", "{}"),
        # Untagged, the app guesses a genre from the title, and then flags what our rules allow.
        _json(["noconflict", *[ANY_CASE] * _is_lettered(puzzle)]),
        "",
    ]
    return pack(lines, check)


def _tools(puzzle: Puzzle) -> list[Tool]:
    """None unless every layer has one, since a check on part of an answer would pass wrong ones.

    The digits can stand for a layer such as doublers, which has no tool.
    """
    if puzzle.genre is None:
        return []
    genre = genre_of(puzzle)
    codecs, left = compose(genre, TOOLS, names_of(genre, "penpa-form"))
    needed = (layer for layer in genre.layers if layer not in genre.added_layers)
    return [] if any(layer in left for layer in needed) else [each.block for each in codecs]


def _stored(tools: list[Tool], puzzle: Puzzle) -> list[Tool]:
    """A stored solution may be the digits alone, without the layers that the puzzle adds."""
    alone = genre_of(puzzle).added_layers and len(puzzle.solution or ()) == len(puzzle.grid.cells)
    return [tool for tool in tools if tool.layer == "number"] or tools if alone else tools


def _is_lettered(puzzle: Puzzle) -> bool:
    """Under its tag for letters, the check takes either case, but overlooks all else."""
    letters = genre_of(puzzle).answer.letters(puzzle) if puzzle.genre else ""
    return letters.isalpha() and letters.isascii()


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _margins(marks: Iterable[Mark], grid: Grid) -> tuple[int, int, int, int]:
    cells = [(0, 0), (grid.rows - 1, grid.cols - 1)]
    for mark in marks:
        at = mark.at if isinstance(mark, Text | Shape) else None
        if at and at[0] % 1 and at[1] % 1:
            cells.append(cell_at(at))
        elif mark.role is not Role.WALL or not any(cell in grid for cell in mark.cells):
            cells += mark.cells
    rows, cols = zip(*cells, strict=True)
    return -min(rows), max(rows) + 1 - grid.rows, -min(cols), max(cols) + 1 - grid.cols


def _header(puzzle: Puzzle, board: Numbering) -> str:
    about = puzzle.about
    middle = board.starting_at((0, 0)).index((board.cols / 2, board.rows / 2))
    fields = [
        *("square", board.cols, board.rows, _CELL_PIXELS, 0, 1, 1),
        *((board.cols + 1) * _CELL_PIXELS, (board.rows + 1) * _CELL_PIXELS, middle, middle),
        *(0, 0, 0, 0),
        f"Title: {to_field(about.title or '')}",
        f"Author: {to_field(about.author or '')}",
        "".join(f"%{ord(c):02X}" if c in ',"<>\r\n' else c for c in about.url or ""),
        to_field(rules_text(puzzle, words_in_colour), rules=True),
        *("OFF", "false"),
    ]
    return ",".join(map(str, fields))
