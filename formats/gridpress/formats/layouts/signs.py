"""A square grid with < and > between the cells of a row, and ^ and v on lines between the rows."""

import re
from collections.abc import Iterator, Mapping, Sequence

from gridpress.formats.layouts import LaidOut, Layout, TypedRow
from gridpress.formats.tokens import GRID, clue_at, tokens_of
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.signs import DOWN, GREATER, LESS, SIGNS, UP
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle

Token = re.Match[str]

_ACROSS = {LESS, GREATER}
_UPRIGHT = dict.fromkeys(UP, LESS) | dict.fromkeys(DOWN, GREATER)
_BLANKS = {".", "-", "_", "·", "0", "*", "□"}
_SPACERS = r"\s,;|"


def _tokens(row: TypedRow, wide: bool) -> list[Token]:
    """A spreadsheet's empty field is a blank. In a small grid each digit is a cell of its own."""
    empty = r"|(?<![^,;])(?= *(?:[,;]|$))" if re.search("[,;]", row.text) else ""
    return list(re.finditer(f"{'[0-9]+|' * wide}[^{_SPACERS}]{empty}", row.text.expandtabs()))


def _is_blank(token: Token) -> bool:
    return not token[0] or token[0] in _BLANKS


def _cells(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if token[0] not in _ACROSS]


def _without_fillers(lines: list[list[Token]]) -> list[list[Token]]:
    """Where every place between the cells has a token too, those that only fill a place go."""
    signed = any(t[0] in _ACROSS or t[0] in _UPRIGHT for line in lines for t in line)
    if not (signed and len(lines) % 2 and {*map(len, lines)} == {len(lines)}):
        return lines
    return [[t for at, t in enumerate(line) if at % 2 == 0 or not _is_blank(t)] for line in lines]


def _in_row(row: int, tokens: Sequence[Token], side: int) -> Iterator[Clue]:
    if (count := len(_cells(tokens))) != side:
        raise InputError(f"this row has {count} cells, but {side} belong; write . for a blank")
    col, signed = 0, True
    for token in tokens:
        if token[0] not in _ACROSS:
            if not _is_blank(token):
                yield clue_at((row, col), token[0], [GIVENS])
            col, signed = col + 1, False
        elif signed or col == side:
            raise InputError(f"a {token[0]} must stand between two cells; write . for a blank")
        else:
            signed = True
            yield Clue(SIGNS.name, ((row, col - 1), (row, col)), token[0])


def _under(row: int, tokens: Sequence[Token], above: Sequence[Token]) -> Iterator[Clue]:
    """With a token for each column, they are counted. If not, each must be just under its cell."""
    columns = {at: col for col, cell in enumerate(above) for at in range(*cell.span())}
    for count, token in enumerate(tokens):
        if _is_blank(token):
            continue
        if token[0] not in _UPRIGHT:
            raise InputError(f"'{token[0][:20]}' cannot stand between two rows; write ^ or v")
        col = count if len(tokens) == len(above) else columns.get(token.start())
        if col is None:
            raise InputError(
                f"a {token[0]} is not under a cell; line it up with spaces, "
                "or write . for each column that has no sign"
            )
        yield Clue(SIGNS.name, ((row, col), (row + 1, col)), _UPRIGHT[token[0]])


class SignsBetween(Layout):
    keys = ()

    def read(self, typed: Mapping[str, Sequence[TypedRow]], size: Grid | None) -> LaidOut:
        rows = [row for row in typed.get(GRID, ()) if row.text.strip()]
        if not rows:
            if size:
                return LaidOut(size, ())
            raise InputError("there is no grid here; write rows like . < . 3, with . for a blank")
        wide = len(_cells(_tokens(rows[0], wide=True))) > 9
        lines = _without_fillers([_tokens(row, wide) for row in rows])
        side = size.cols if size else len(_cells(lines[0]))
        grid, alternate = size or Grid.of(side, side), len(rows) == 2 * side - 1
        clues: list[Clue] = []
        done, above = 0, list[Token]()
        for at, (row, tokens) in enumerate(zip(rows, lines, strict=True)):
            with row.blamed():
                if not (at % 2 if alternate else any(t[0] in _UPRIGHT for t in tokens)):
                    clues += _in_row(done, tokens, side)
                    done, above = done + 1, _cells(tokens)
                elif above and done < side:
                    clues += _under(done - 1, tokens, above)
                    above = []
                else:
                    raise InputError("a line of ^ and v must stand between two rows of cells")
        if done != grid.rows:
            raise InputError(f"the grid has {done} rows, where {grid} cells need {grid.rows}")
        return LaidOut(grid, tuple(clues))

    def write(self, puzzle: Puzzle) -> dict[str, list[str]]:
        givens, signs = tokens_of(puzzle, [GIVENS]), SIGNS.by_edge(puzzle)
        width, lines = max(map(len, givens.values()), default=1), []
        for row in puzzle.grid.row_cells:
            cells = (givens.get(cell, ".").rjust(width) for cell in row)
            across = (signs.get(((r, c), (r, c + 1)), " ") for r, c in row)
            lines.append(" ".join(f"{a} {b}" for a, b in zip(cells, across, strict=True)))
            down = (signs.get(((r, c), (r + 1, c)), "").translate(_TURNED) for r, c in row)
            lines.append("   ".join(sign.rjust(width) for sign in down))
        return {GRID: [line.rstrip() for line in lines[:-1]]}


_TURNED = str.maketrans("<>", "^v")
BETWEEN = SignsBetween()
