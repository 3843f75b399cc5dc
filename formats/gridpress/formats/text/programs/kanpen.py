"""The files of Kanpen and pencilbox: the size, the clues, and then the player's marks.

They do not name their genre. The marks are never clues, and a file may end before them.
"""

from collections.abc import Callable
from dataclasses import replace

from gridpress.formats.codecs import Codec, adding, as_entered, compose, names_of
from gridpress.formats.pzprv3.blocks import answered
from gridpress.formats.pzprv3.lines import FileLines, drawn, number
from gridpress.formats.tokens import cell_kinds, clue_at
from gridpress.kinds.clues.arrows import DOWN, LEFT, RIGHT, UP, Pointer
from gridpress.kinds.clues.blocks import Sums, block
from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.regions import REGIONS
from gridpress.kinds.clues.rooms import ROOM_NUMBERS, ROOMS, WALLS
from gridpress.kinds.layers.bridges import Bridges
from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.division import Division
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import Cell, Cells, Edge, Grid
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import genre_of, normalise

KanpenBlock = Callable[[FileLines, Puzzle], Puzzle]


def has_form(genre: Genre) -> bool:
    codecs, left = compose(genre, _CLUES)
    return bool(codecs) and all(part in (WALLS, HOLES, *genre.layers) for part in left)


def read(text: str, genre: Genre) -> Puzzle:
    lines = FileLines(text, 1)
    try:
        (rows,) = lines.row(1, number)
        (cols,) = [rows] if REGIONS in genre.clues else lines.row(1, number)
        puzzle = Puzzle(genre.name, Grid.of(rows - genre.heading, cols - genre.heading))
        for codec in compose(genre, _CLUES)[0]:
            puzzle = codec.block(lines, puzzle)
        puzzle = normalise(puzzle)
        for codec in compose(genre, _MARKS)[0]:
            puzzle = codec.block(lines, puzzle) if lines.next else puzzle
        if lines.next:
            raise InputError(f"'{lines.take()[:20]}' follows the full grids; check the size")
    except InputError as error:
        raise InputError(f"line {lines.number}, read as a Kanpen file: {error.cause}") from None
    return as_entered(replace(puzzle, remarks=("this was read as a Kanpen file",)))


def _cells(lines: FileLines, puzzle: Puzzle, spell: Callable[[str], str] = str) -> Puzzle:
    """Where a clue's cell is never shaded, the player's # and + stand among the clues."""
    genre = genre_of(puzzle)
    marks = ("#", "+") if genre.has(Shading) else ()
    blanks = (".", "0") if "zero-blank" in names_of(genre, "text-form") else (".",)
    kinds, clues, shaded = cell_kinds(genre), [], {}
    for cells in puzzle.grid.row_cells:
        for cell, token in zip(cells, lines.row(len(cells), str), strict=True):
            if token not in (*blanks, *marks):
                clues.append(clue_at(cell, spell(token), kinds))
            elif token == "#":
                shaded[cell] = 1
    puzzle = adding(puzzle, clues)
    return answered(normalise(puzzle), shaded) if shaded else puzzle


def _islands(lines: FileLines, puzzle: Puzzle) -> Puzzle:
    return _cells(lines, puzzle, lambda token: "?" if token == "9" else token)


def _arrows(lines: FileLines, puzzle: Puzzle) -> Puzzle:
    def spell(token: str) -> str:
        if token == "-4":
            return "?"
        way, count = divmod(number(token), 16)
        if way > 3:
            raise InputError(f"{token} is no arrow; they run from 0 to 63")
        return str(Pointer((UP, LEFT, DOWN, RIGHT)[way], count))

    return _cells(lines, puzzle, spell)


def _boxed(lines: FileLines, puzzle: Puzzle) -> Puzzle:
    return adding(_cells(lines, puzzle), REGIONS.usual(puzzle.grid))


def _room_map(lines: FileLines, puzzle: Puzzle) -> Puzzle:
    lines.row(1, number)
    rooms: dict[int, list[Cell]] = {}
    for cell, room in lines.cells(puzzle.grid, number).items():
        rooms.setdefault(room, []).append(cell)
    return adding(puzzle, (Clue(ROOMS.name, tuple(cells)) for cells in rooms.values()))


def _rectangles(lines: FileLines, grid: Grid) -> list[tuple[Cells, list[int]]]:
    """A count, then for each its top, left, bottom and right, and perhaps a number."""
    found = []
    for _ in range(lines.row(1, number)[0]):
        row = lines.row(min(max(len(lines.next.split()), 4), 5), number)
        top, left, bottom, right = row[:4]
        if not (top <= bottom < grid.rows and left <= right < grid.cols):
            raise InputError(f"these are not the corners of a rectangle in the {grid} grid")
        rows = grid.row_cells[top : bottom + 1]
        found.append((tuple(cell for cells in rows for cell in cells[left : right + 1]), row[4:]))
    return found


def _numbered_rooms(lines: FileLines, puzzle: Puzzle) -> Puzzle:
    rooms = _rectangles(lines, puzzle.grid)
    numbers = (Clue(ROOM_NUMBERS.name, cells[:1], n) for cells, rest in rooms for n in rest)
    return adding(puzzle, [*(Clue(ROOMS.name, cells) for cells, _ in rooms), *numbers])


def _sums(lines: FileLines, puzzle: Puzzle) -> Puzzle:
    """A line for each block: its row, column, sum across and sum down."""
    clues = []
    while lines.next and not lines.next.startswith("."):
        row, col, across, down = lines.row(4, lambda t: 0 if t == "-1" else number(t))
        clues.append(block((row - 1, col - 1), Sums(down, across)))
    return adding(puzzle, clues)


def _shading(lines: FileLines, puzzle: Puzzle) -> Puzzle:
    def shaded(token: str) -> int:
        if token not in ("#", "+", "."):
            raise InputError(f"'{token[:20]}' stands where a player's #, + or . belongs")
        return int(token == "#")

    return answered(puzzle, lines.cells(puzzle.grid, shaded))


def _entry(token: str) -> int:
    return 0 if token == "." else number(token)


def _digits(lines: FileLines, puzzle: Puzzle) -> Puzzle:
    grid, margin = puzzle.grid, genre_of(puzzle).heading
    typed = lines.cells(Grid(grid.rows + margin, grid.cols + margin), _entry)
    digits = {(row - margin, col - margin): digit for (row, col), digit in typed.items() if digit}
    givens = {clue.cells[0]: clue.number or 0 for clue in puzzle.of_kind(GIVENS.name)}
    return answered(puzzle, digits | givens) if digits else puzzle


def _steps(lines: FileLines, puzzle: Puzzle) -> Puzzle:
    return answered(puzzle, lines.steps(puzzle.grid, drawn))


def _sides(lines: FileLines, puzzle: Puzzle) -> Puzzle:
    return answered(puzzle, lines.steps(puzzle.grid.corners, drawn))


def _division(lines: FileLines, puzzle: Puzzle) -> Puzzle:
    layer, drawn = genre_of(puzzle).answer, [cells for cells, _ in _rectangles(lines, puzzle.grid)]
    assert isinstance(layer, Division)
    solution = layer.dividing(puzzle, [puzzle.grid.cells, *drawn])
    return replace(puzzle, solution=solution) if any(solution) else puzzle


def _bridges(lines: FileLines, puzzle: Puzzle) -> Puzzle:
    """Each cell has the bridges that pass down through it, plus four times those across."""
    steps: dict[Edge, int] = {}
    for (row, col), state in lines.cells(puzzle.grid, _entry).items():
        across, down = divmod(state, 4)
        for count, (r, c) in ((across, (0, 1)), (down, (1, 0))):
            if count:
                steps[(row - r, col - c), (row, col)] = count
                steps[(row, col), (row + r, col + c)] = count
    layer = genre_of(puzzle).answer
    assert isinstance(layer, Bridges)
    return replace(puzzle, solution=layer.from_steps(puzzle, steps)) if steps else puzzle


_CLUES: tuple[Codec[KanpenBlock], ...] = (
    Codec(("room", "room number"), _numbered_rooms),
    Codec(("room",), _room_map),
    Codec(("block", "given"), _sums),
    Codec(("given", "region"), _boxed),
    Codec(("given",), _cells),
    Codec(("number",), _islands, beside=(Bridges,)),
    Codec(("number",), _cells),
    Codec(("pearl",), _cells),
    Codec(("arrow clue",), _arrows),
)
_MARKS: tuple[Codec[KanpenBlock], ...] = (
    Codec((Shading, "loop through cells"), _steps),
    Codec((Shading,), _shading),
    Codec(("digits",), _digits),
    Codec(("loop through cells",), _steps),
    Codec(("loop on sides",), _sides),
    Codec((Division,), _division),
    Codec((Bridges,), _bridges),
)
