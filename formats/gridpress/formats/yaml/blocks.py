"""The small notations inside a puzzle file: rows of tokens, cells, sizes and solution codes."""

import re
from collections.abc import Iterable, Iterator, Mapping

from gridpress.formats.tokens import token_rows
from gridpress.formats.yaml.nodes import Node
from gridpress.model.grid import MAX_SIDE, Cell, Cells, Grid, parse_cell, parse_grid
from gridpress.model.overlap import OverlappingGrids
from gridpress.model.puzzle import Code
from gridpress.puzzles.layouts import find_layout

BLANKS = frozenset({".", "-", "_", "·", ""})


def tokens(row: Node) -> list[str]:
    if isinstance(row.value, list):
        return [item.text().strip() for item in row.value]
    text = row.text().strip()
    if re.fullmatch(r"[^,;]+\s[^,;\s]+\s*[,;]|[,;]\s*[^,;\s]+\s[^,;]+", text):
        return text.strip(",;").split()  # among spaces, one stray comma is no blank cell
    if "," in text or ";" in text:
        return [token for part in re.split("[,;]", text) for token in part.split() or [""]]
    return text.split()


def fitted(row: Node, count: int, what: str) -> list[str]:
    """Exactly `count` tokens. Spaces are optional where every token is one character."""
    found = tokens(row)
    if len(found) == 1 and count > 1:
        found = list(found[0])
    if len(found) != count:
        raise row.error(f"{what} has {len(found)} cells, but {count} belong; write . for a blank")
    return found


def size_of_block(node: Node) -> Grid:
    lines = node.rows()
    if not lines:
        raise node.error("this grid has no rows")
    with node.blamed():
        Grid.of(len(lines), len(tokens(lines[0])) if lines[MAX_SIDE:] else 1)
    rows = [tokens(row) for row in lines]
    spaced = [len(row) for row in rows if len(row) > 1]
    widths = spaced or [len("".join(row)) for row in rows]
    with node.blamed():
        return Grid.of(len(rows), max(widths, key=widths.count))


def filled(node: Node, grid: Grid) -> Iterator[tuple[Cell, str, Node]]:
    """Each token of a block that is not blank, with its cell and its row's node."""
    rows = node.rows()
    if len(rows) != grid.rows:
        raise node.error(f"this block has {len(rows)} rows, but the puzzle has {grid.rows}")
    for r, row in enumerate(rows):
        for c, token in enumerate(fitted(row, grid.cols, f"row {r + 1}")):
            if token not in BLANKS:
                yield (r, c), token, row


def block(grid: Grid, by_cell: Mapping[Cell, str]) -> str:
    return lines(token_rows(grid, by_cell))


def lines(rows: Iterable[str]) -> str:
    return "".join(f"{row}\n" for row in rows)


def words(node: Node) -> list[str]:
    return [word for item in node.items() for word in re.findall(r"[^\s,;]+", item.text())]


def cells(node: Node) -> Cells:
    with node.blamed():
        return tuple(map(parse_cell, words(node)))


def size(node: Node) -> Grid:
    text = "x".join(item.text() for item in node.items()).strip().lower()
    with node.blamed():
        return parse_grid(text)


def layout(node: Node) -> str:
    """A name, `9x9 at r1c1 r7c7`, or a mapping with the `side` and the `grids`."""
    with node.blamed():
        if not isinstance(node.value, dict):
            return find_layout(node.text())
        given = node.fields(("side", "grids"))
        side = given["side"].text().strip() if "side" in given else "9"
        if "grids" not in given or not re.fullmatch("[0-9]{1,3}", side):
            raise node.error("write a layout like {side: 9, grids: [r1c1, r7c7]}")
        return str(OverlappingGrids.of(int(side), cells(given["grids"])))


def codes(node: Node) -> tuple[Code, ...]:
    """From `row 2`, `row 2, column 5` or `rows 2 and 7`."""
    text = " ".join(item.text() for item in node.items()).lower()
    found: list[Code] = []
    axis = ""
    for word in re.findall(r"[0-9]{1,9}|[a-z]+|[^\s,;&+]", text):
        if word in ("r", "row", "rows", "c", "col", "cols", "column", "columns"):
            axis = word[0]
        elif axis and word.isascii() and word.isdigit():
            found.append(Code("row" if axis == "r" else "column", int(word) - 1))
        elif word != "and":
            break
    else:
        if not text or text.rstrip()[-1:].isdigit():
            return tuple(found)
    raise node.error(f"'{text[:40]}' is not a solution code; write it like: row 2, column 5")
