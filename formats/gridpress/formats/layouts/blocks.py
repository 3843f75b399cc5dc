"""A grid of blocks as it is printed: with the row above it and the column to its left."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from gridpress.formats.layouts import GridLayout, LaidOut, TypedRow
from gridpress.formats.tokens import GRID
from gridpress.kinds.clues.blocks import BLOCKS, block, blocks_of, whole_board
from gridpress.kinds.clues.numbers import GIVENS, NUMBER
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Grid, cell_name
from gridpress.model.puzzle import Puzzle

_BLANKS = frozenset((".", "_", "0", "-", "·", "", "?"))


class WithMargin(GridLayout):
    keys = ()

    def read(self, typed: Mapping[str, Sequence[TypedRow]], size: Grid | None) -> LaidOut:
        rows = [row for row in typed.get(GRID, ()) if row.text.strip()]
        if len(rows) < 2:
            raise InputError("this puzzle needs a grid, with its top row and left column of blocks")
        tokens = [_tokens(row.text) for row in rows]
        if not tokens[0]:
            raise InputError("the grid's first row has no cells; it must be a row of blocks")
        widths = list(map(len, tokens))
        width = max(widths, key=widths.count)
        grid = Grid.of(len(rows) - 1, width - 1)
        if size and {size.rows, size.cols} not in ({grid.rows, grid.cols}, {len(rows), width}):
            raise InputError(f"the size is given as {size}, but the grid is {len(rows)}x{width}")
        # The corner is always a block, so it shows whether this writer's - or 0 means one.
        blanks, corner = _BLANKS.intersection(chain(*tokens)), tokens[0][0]
        white = blanks - {corner} or blanks
        clues: list[Clue] = []
        for row, cells, own in zip(rows, whole_board(grid), tokens, strict=True):
            with row.blamed():
                if len(own) != width:
                    raise InputError(f"this row has {len(own)} cells, but the others have {width}")
                for cell, token in zip(cells, own, strict=True):
                    clues += _clues(cell, token, token in white, corner in white)
        if corner in white and not any(clue.origin and clue.value for clue in clues):
            raise _no_margin(rows[0].place)
        return LaidOut(grid, tuple(clues))

    def write(self, puzzle: Puzzle) -> dict[str, list[str]]:
        grid = puzzle.grid
        tokens = {cell: BLOCKS.token(clue.value) for cell, clue in blocks_of(puzzle).items()}
        tokens |= {clue.cells[0]: str(clue.value) for clue in puzzle.of_kind(GIVENS.name)}
        rows = [[tokens.get(c, "." if c in grid else "#") for c in r] for r in whole_board(grid)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return {GRID: [" ".join(map(str.ljust, row, widths)).rstrip() for row in rows]}


def _tokens(text: str) -> list[str]:
    """A spreadsheet leaves a white cell empty."""
    if re.search("[,;]", text) or ("\t" in text and " " not in text.strip()):
        return ["".join(token.split()).strip('"') for token in re.split("[,;\t]", text)]
    return text.replace("|", " ").split()


def _clues(cell: Cell, token: str, white: bool, loose_margin: bool) -> Iterator[Clue]:
    given = token not in _BLANKS and NUMBER.fullmatch(token)
    if min(cell) < 0 and white and not loose_margin:
        raise _no_margin()
    if given and (min(cell) < 0 or int(token) > 9):
        raise InputError(f"write the sum {token} as {token}\\ if it goes down, or \\{token} across")
    if given:
        yield Clue(GIVENS.name, (cell,), int(token))
    elif not white:
        try:
            yield block(cell, None if token in _BLANKS else BLOCKS.parse(token))
        except InputError as error:
            raise InputError(f"{cell_name(cell)}: {error.cause}") from None


def _no_margin(place: str = "") -> InputError:
    return InputError(
        "the top row and the left column hold only blocks; add them, with # where there is no sum",
        place,
    )


WITH_MARGIN = WithMargin()
