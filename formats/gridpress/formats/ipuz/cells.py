"""The grids `puzzle` and `solution`, whose symbols `charset`, `empty` and `block` explain."""

from gridpress.formats.sudoku_sites.data import Gathered, Item, absent, inside, listed, shown
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError, abridged
from gridpress.model.grid import ORTHOGONAL, Cell, Edge, Grid, cell_name, edge
from gridpress.model.puzzle import Solution

CHARSET = "123456789ABCDEFGHIJKLMNOP"
_SIDES = dict(zip("TLRB", ORTHOGONAL, strict=True))
_LOOKS = ("barred", "colorbar", "colortext", "named")  # any other style may stand for a rule


def grid_of(data: Item) -> Grid:
    with inside("puzzle"):
        side = len(listed(data.get("puzzle")))
    if not side:
        raise InputError("this ipuz file has no 'puzzle'")
    size = data.get("dimensions") or {}
    if not isinstance(size, dict) or any(str(each) != str(side) for each in size.values()):
        raise InputError(f"'dimensions' does not match 'puzzle', which has {side} rows")
    return Grid.of(side, side)


def _cells(value: object, grid: Grid) -> dict[Cell, object]:
    rows = [listed(row) for row in listed(value)]
    if len(rows) != grid.rows:
        raise InputError(f"there are {len(rows)} rows, not {grid.rows}")
    for number, row in enumerate(rows, 1):
        if len(row) != grid.cols:
            raise InputError(f"row {number} has {len(row)} cells, but there are {grid.rows} rows")
    return {(row, col): rows[row][col] for row, col in grid.cells}


def style_of(item: Item, data: Item) -> Item:
    """An item's style, which it may give by a name from `styles`."""
    style, named = item.get("style"), data.get("styles")
    if isinstance(style, str) and isinstance(named, dict):
        style = named.get(style, style)
    if absent(style):
        return {}
    if not isinstance(style, dict):
        raise InputError(f"the style {shown(style)} is not among 'styles'")
    return {key: value for key, value in style.items() if not absent(value)}


class CellSymbols:
    """Which digit each symbol stands for. To ipuz, 1 and "1" are the same."""

    def __init__(self, data: Item, side: int) -> None:
        self.empty, self.block = (
            str(usual if data.get(key) is None else data[key]).strip().upper()
            for key, usual in (("empty", 0), ("block", "#"))
        )
        self.charset = str(data.get("charset") or CHARSET[:side]).upper()
        if not len(self.charset) == len(set(self.charset)) == side:
            raise InputError(f"'charset' should be {side} different characters, one for each digit")
        self.numeric = set(self.charset) == set(CHARSET[:side])
        self.digits = {str(n): n for n in range(1, side + 1)} if self.numeric else {}
        ordered = CHARSET[:side] if self.numeric else self.charset
        self.digits |= {symbol: digit for digit, symbol in enumerate(ordered, 1)}
        if self.empty in self.digits:
            raise InputError(
                f"{shown(self.empty)} is both a digit and an empty cell; give 'empty' another value"
            )

    def is_missing(self, value: object) -> bool:
        return value is None or (str(value) == self.block and self.block not in self.digits)

    def digit(self, value: object, cell: Cell) -> int | None:
        symbol = str(value).strip().upper()
        if symbol != self.empty and symbol not in self.digits:
            raise InputError(
                f"the {shown(value)} at {cell_name(cell)} is neither one of {self.charset} nor "
                f"the value of 'empty', {shown(self.empty)}"
            )
        return self.digits.get(symbol)


def read_givens(data: Item, symbols: CellSymbols, found: Gathered) -> set[Edge]:
    """Returns the bars between cells."""
    bars, strange = set[Edge](), dict[str, list[str]]()
    for cell, value in _cells(data["puzzle"], found.grid).items():
        facts = []
        if isinstance(item := value, dict):
            style = style_of(item, data)
            bars |= _bars(cell, str(style.get("barred", "")), found.grid)
            facts += [f"the style {shown(key)}" for key in style if key not in _LOOKS]
            others = (key for key in item if key not in ("given", "style"))
            facts += [f"the cell field {shown(key)}" for key in others if not absent(item[key])]
            value = symbols.empty if item.get("given") is None else item["given"]
        if symbols.is_missing(value):
            facts.append("the blocked or omitted cells")
        elif digit := symbols.digit(value, cell):
            found.clues.append(Clue(GIVENS.name, (cell,), digit))
        for fact in facts:
            strange.setdefault(fact, []).append(cell_name(cell))
    found.unknown += [f"{fact} at {abridged(places, 5)}" for fact, places in strange.items()]
    return bars


def _bars(cell: Cell, sides: str, grid: Grid) -> set[Edge]:
    if not set(sides.upper()) <= set(_SIDES):
        raise InputError(f"the bars {shown(sides)} at {cell_name(cell)} should be T, R, B or L")
    return {edge(cell, other) for other in grid.reach(cell, map(_SIDES.__getitem__, sides.upper()))}


def solution_of(data: Item, symbols: CellSymbols, found: Gathered) -> Solution | None:
    if absent(data.get("solution")):
        return None
    digits = []
    for cell, item in _cells(data["solution"], found.grid).items():
        value = item.get("value") if isinstance(item, dict) else item
        digits.append(None if symbols.is_missing(value) else symbols.digit(value, cell))
    if all(digits):
        return tuple(filter(None, digits))
    found.remarks.append("the stored solution has empty cells, and was left out")
    return None
