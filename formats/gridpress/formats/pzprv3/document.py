"""A whole file: `v:`, the header, the genre, the size, a flag, the blocks, and then `info:`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gridpress.formats.puzzlink.table import row_for_genre, row_with_id
from gridpress.formats.puzzlink.variants import untold, variant_for
from gridpress.formats.pzprv3.info import info_lines, read_info
from gridpress.formats.pzprv3.lines import Lines, number
from gridpress.formats.pzprv3.table import LAYOUTS
from gridpress.model.errors import InputError
from gridpress.model.grid import Grid
from gridpress.model.puzzle import About, Puzzle
from gridpress.puzzles import normalise, violations

_HEADER = re.compile(
    r"^[ \t]*(?:v:[^\n/]{0,400}[\n/]\s*)?pzprv3(?:\.[0-9]+)?[ \t]*(?P<end>[\n/]|\Z)", re.I | re.M
)
_INFO = re.compile(r"^[ \t]*info:\s*(?=\{)", re.M)
_PLAY = re.compile(r"history:|TrialData|https?:")  # a solver's progress, or the puzzle's own link


def read_all(text: str) -> Iterator[tuple[int, Puzzle | InputError]]:
    """Each file of a text in which several may follow one another."""
    headers = list(_HEADER.finditer(text))
    if not headers:
        raise InputError("a pzprv3 file starts with a line that says pzprv3")
    above = text[: headers[0].start()]
    title = " ".join(re.sub(r"(?m)^\s*#.*", "", above).split())
    line = above.count("\n") + 1
    for header, end in zip(headers, [*(h.start() for h in headers[1:]), None], strict=True):
        part = text[header.start() : end]
        try:
            one_line = header["end"] == "/"
            yield line, read_one(part.replace("/", "\n") if one_line else part, line, title)
        except InputError as error:
            yield line, InputError(error.cause) if one_line else error
        line, title = line + part.count("\n"), ""


def read_one(text: str, first: int = 1, title: str = "") -> Puzzle:
    """`first` is the number of the text's first line."""
    board, *info = _INFO.split(text, maxsplit=1)
    lines = Lines(board, first)
    try:
        puzzle = replace(_board(lines), about=About(title or None))
    except InputError as error:
        raise InputError(error.cause, f"line {lines.number}") from None
    puzzle = normalise(read_info(info[0], puzzle) if info else puzzle)
    if puzzle.solution and violations(puzzle, puzzle.solution):
        remark = "the answer entered in this file is unfinished or wrong, so it was left out"
        return replace(puzzle, solution=None, drawn_answer=puzzle.solution, remarks=(remark,))
    return puzzle


def write(puzzle: Puzzle) -> str:
    row = row_for_genre(puzzle.genre)
    if row.implied:
        row.implied.check(puzzle.grid)
    layout, grid = LAYOUTS[row.genre], puzzle.grid
    lines = [layout.header, layout.id, str(grid.rows), *([] if layout.square else [str(grid.cols)])]
    lines += (flag for flag, rule in row.flags.items() if rule in puzzle.rules)
    lines += (line for block in (*layout.puzzle, *layout.answer) for line in block.write(puzzle))
    variant = variant_for(puzzle, read_one("\n".join(lines)))
    above = [] if variant is None else [f"v:{variant}"]
    return "\n".join([*above, *lines, *info_lines(puzzle.about)]) + "\n"


def _board(lines: Lines) -> Puzzle:
    variant = lines.take()[2:] if lines.next.lower().startswith("v:") else None
    header = lines.take().lower()
    if header not in ("pzprv3", "pzprv3.1"):
        raise InputError(f"gridpress reads pzprv3 and pzprv3.1 files, not '{header[:20]}'")
    lines.revised = header != "pzprv3"
    row = row_with_id(lines.take().lower())
    layout = LAYOUTS[row.genre]
    rows = number(lines.take())
    grid = Grid.of(rows, rows if layout.square else number(lines.take()))
    flags = lines.take().lower() if re.fullmatch("[A-Za-z]", lines.next) else ""
    rules = tuple(row.flags[flag] for flag in flags if flag in row.flags)
    puzzle = Puzzle(row.genre, grid, rules=rules, unknown=untold(variant, flags, row))
    if row.implied:
        puzzle = row.implied.add(puzzle)
    for block in layout.puzzle:
        puzzle = block.read(lines, puzzle)
    for block in layout.answer:
        if _goes_on(lines):
            puzzle = block.read(lines, puzzle)
    if _goes_on(lines):
        raise InputError(
            f"the file goes on with '{lines.take()[:20]}' after its grids are full; check its size"
        )
    return puzzle


def _goes_on(lines: Lines) -> bool:
    return bool(lines.next) and not _PLAY.match(lines.next)
