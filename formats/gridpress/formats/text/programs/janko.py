"""The puzzle data of janko.at: settings, and grids under headings, from `begin` to `end`.

Each clue kind takes what it can read. A setting or a grid that none takes bars the proof.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from string import ascii_lowercase

from gridpress.formats.base import SUDOKU, Hints
from gridpress.formats.codecs import Codec, adding, compose, with_implied
from gridpress.formats.layouts import TypedRow
from gridpress.formats.layouts.blocks import WITH_MARGIN
from gridpress.formats.layouts.points import ON_POINTS
from gridpress.formats.layouts.runs import LISTS
from gridpress.formats.text.answers import Results, answer_by_cells
from gridpress.formats.text.cells import as_digits, mapped
from gridpress.formats.tokens import GRID, cell_kinds, clue_at, map_kind, margin_value, solution_in
from gridpress.kinds.clues.blocks import BLOCKS, blocks_for, runs_of
from gridpress.kinds.clues.letters import LETTER_COUNT, OUTSIDE_LETTERS
from gridpress.kinds.clues.line_counts import LINE_COUNTS
from gridpress.kinds.clues.numbers import GIVENS, NUMBER, NUMBERS
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.kinds.clues.points import POINT_NUMBERS
from gridpress.kinds.clues.regions import REGIONS
from gridpress.kinds.clues.runs import RUN_LENGTHS
from gridpress.kinds.clues.stars import STARS
from gridpress.kinds.clues.totals import Total
from gridpress.kinds.layers.bridges import Bridges
from gridpress.kinds.layers.cells import Digits
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import Grid
from gridpress.model.kinds import ClueKind
from gridpress.model.notices import advised
from gridpress.model.puzzle import About, Puzzle
from gridpress.puzzles import GENRES, find_genre, find_rule, genre_of, normalise, values_of

_GRIDS = ("problem", "areas", "solution", "rlabels", "clabels", "moves")
_SIZES = ("size", "rows", "cols", "depth", "pattern", "patternx", "patterny")
_ABOUT = {"title": "title", "author": "author", "date": "date", "source": "url", "info": "notes"}
_IDLE = ("unit", "solver", "mail", "pid", "rights")  # looks and credits
_SETTINGS = ("puzzle", "options", *_SIZES, *_ABOUT, *_IDLE)
_HEADING = re.compile(r"\[(\w+)\]|([a-z]{3,})")
_BLANKS = ("-", ".")
_OPTIONS = {"diagonals": ("rising-diagonal", "falling-diagonal")}
_CAGED = "killer"  # a sudoku whose areas are cages, and whose numbers are their sums

Respelling = Callable[[Puzzle, dict[str, TypedRow], dict[str, list[TypedRow]]], Puzzle]
"""For a kind that the site spells in its own way: takes its settings, and rewrites the grids."""

_CODECS: tuple[Codec[Respelling], ...] = (
    Codec(("fleet",), "text.programs.janko_ships.with_ships"),
)


@dataclass(slots=True)
class JankoRecord:
    """What is left to read of one puzzle."""

    line: int
    settings: dict[str, TypedRow] = field(default_factory=dict)
    grids: dict[str, list[TypedRow]] = field(default_factory=dict)
    repeats: list[str] = field(default_factory=list)

    def word(self, key: str) -> str:
        return self.settings.pop(key).text if key in self.settings else ""

    def number(self, key: str) -> int | None:
        row = self.settings.pop(key, None)
        if row and not NUMBER.fullmatch(row.text):
            raise InputError(f"'{key}' needs a number, not '{row.text[:20]}'", row.place)
        return int(row.text) if row else None

    def rows(self, key: str, height: int, width: int) -> list[list[str]]:
        rows = self.grids.pop(key)
        for row in rows:
            if (count := len(row.text.split())) != width:
                raise InputError(f"this row of '{key}' has {count} cells, not {width}", row.place)
        if len(rows) != height:
            raise InputError(f"'{key}' has {len(rows)} rows, but the size calls for {height}")
        return [row.text.split() for row in rows]

    def cells(self, key: str, grid: Grid) -> list[str]:
        rows = self.rows(key, grid.rows, grid.cols)
        return ["." if token in _BLANKS else token for row in rows for token in row]


def read(text: str, hints: Hints) -> Results:
    for record in _records(text):
        try:
            yield record.line, _puzzle(record, hints)
        except InputError as error:
            yield record.line, error


def _records(text: str) -> Iterator[JankoRecord]:
    """A saved web page has its puzzle inside a script element."""
    in_page = "x-janko" in text
    record: JankoRecord | None = None
    under: list[TypedRow] | None = None
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        heading = _HEADING.fullmatch(line.lower())
        name = (heading[1] or heading[2]) if heading else ""
        key, value = [*line.split(maxsplit=1), "", ""][:2]
        if name in ("begin", "end") or (key == "puzzle" and under is not None):
            if record and (record.grids or name == "end"):
                yield record
            record, under = (None if name == "end" else JankoRecord(number)), None
        if not line or name in ("begin", "end", "setup") or (in_page and not record):
            continue
        record = record or JankoRecord(number)
        if name in _GRIDS or (name and name not in _SETTINGS):
            record.repeats += [name] * (name in record.grids and name != "moves")
            under = record.grids[name] = []
        elif under is not None and not _is_setting(line, under is record.grids.get("moves")):
            under.append(TypedRow(line, f"line {number}"))
        elif not line.startswith((";", "#", "//")):
            key = key.lower()
            record.repeats += [key] * (key in record.settings and key not in (*_ABOUT, *_IDLE))
            record.settings[key] = TypedRow(value, f"line {number}")
    if record:
        yield record


def _is_setting(line: str, among_moves: bool) -> bool:
    if among_moves and re.fullmatch(r"[a-z]{3,}\s[^;]*", line):
        return True
    return line.split()[0].lower() in _SETTINGS


def _puzzle(record: JankoRecord, hints: Hints) -> Puzzle:
    for key in record.repeats:
        raise InputError(f"'{key}' is given twice; keep one")
    name, *options = map(str.strip, record.word("puzzle").lower().split(","))
    if not (name or hints.genre):
        raise InputError(
            advised("no genre is named; add a line like 'puzzle sudoku'", "use --genre", ", or ")
        )
    genre = GENRES[SUDOKU] if name == _CAGED else _genre(name, hints)
    side = record.number("size")
    rows, cols = record.number("rows") or side, record.number("cols") or side
    if not (rows or cols) and (shown := record.grids.get("problem")):
        rows, cols = len(shown), len(shown[0].text.split())
    if not (rows and cols):
        raise InputError("the size is missing; add a line like 'size 9', or 'rows' and 'cols'")
    about = About(**{ours: record.word(key) or None for key, ours in _ABOUT.items()})
    grid = Grid.of(rows - genre.heading, cols - genre.heading)
    puzzle = Puzzle(genre.name, grid, about=about, stated=True)
    for option in filter(None, [*options, *record.word("options").replace(",", " ").split()]):
        puzzle = _with_option(puzzle, genre, option)
    for codec in compose(genre, _CODECS)[0]:
        puzzle = codec.block(puzzle, record.settings, record.grids)
    answer = JankoRecord(0, grids={"solution": record.grids.pop("solution", [])})
    if record.grids.pop("moves", None):
        puzzle = _remarked(puzzle, "the moves of a solver were passed over")
    if name == _CAGED:
        puzzle = adding(puzzle, _cages(record, genre, grid))
    puzzle = with_implied(_with_clues(puzzle, genre, record, answer))
    left = [
        f"the setting '{key} {row.text[:30]}' on {row.place}"
        for key, row in record.settings.items()
        if key not in _IDLE
    ]
    left += [f"the section '{key}'" for key in record.grids]
    puzzle = normalise(replace(puzzle, unknown=(*puzzle.unknown, *left)))
    return _with_solution(puzzle, answer, rows, cols) if answer.grids["solution"] else puzzle


def _genre(name: str, hints: Hints) -> Genre:
    try:
        return find_genre(name)
    except InputError:
        if not hints.genre:
            raise
        return find_genre(hints.genre)


def _remarked(puzzle: Puzzle, remark: str) -> Puzzle:
    return replace(puzzle, remarks=(*puzzle.remarks, remark))


def _with_option(puzzle: Puzzle, genre: Genre, option: str) -> Puzzle:
    with suppress(InputError):
        own = [rule.name for rule in genre.variants if rule.name == option in _OPTIONS]
        names = own or [find_rule(genre, name).name for name in _OPTIONS.get(option, ())]
        if names:
            return replace(puzzle, rules=(*puzzle.rules, *names))
    return replace(puzzle, unknown=(*puzzle.unknown, f"the option '{option[:30]}'"))


def _with_problem(puzzle: Puzzle, genre: Genre, record: JankoRecord, answer: JankoRecord) -> Puzzle:
    grid, solved = puzzle.grid, answer.grids["solution"]
    if BLOCKS in genre.clues:
        puzzle = _with_sums(puzzle, record.grids.pop("problem", []), solved)
    elif RUN_LENGTHS in genre.clues:
        puzzle = _with_runs(puzzle, record, solved)
    elif POINT_NUMBERS in genre.clues:
        grid, clues, _ = ON_POINTS.read({GRID: record.grids.pop("problem", [])}, grid)
        puzzle = replace(puzzle, grid=grid, clues=clues)
    elif cell_kinds(genre) and "problem" in record.grids:
        puzzle = _with_cells(puzzle, genre, record.cells("problem", grid))
    return puzzle


def _with_clues(puzzle: Puzzle, genre: Genre, record: JankoRecord, answer: JankoRecord) -> Puzzle:
    puzzle = _with_problem(puzzle, genre, record, answer)
    grid = puzzle.grid
    if (regions := map_kind(genre)) and "areas" in record.grids:
        puzzle = adding(puzzle, mapped(regions, grid, record.cells("areas", grid)))
    elif REGIONS in genre.clues:
        puzzle = adding(puzzle, _boxes(record, grid))
    elif regions:
        raise InputError(f"{genre.title} needs its regions, under 'areas'")
    for margins in {OUTSIDE, OUTSIDE_LETTERS}.intersection(genre.clues):
        puzzle = adding(puzzle, _outside(record, grid, margins))
    if LINE_COUNTS in genre.clues:
        puzzle = adding(puzzle, _line_counts(record, grid))
    if not (puzzle.clues or record.grids):
        raise InputError("there are no clues here; they belong under 'problem'")
    for kind in genre.clues:
        key = "depth" if kind in (STARS, LETTER_COUNT) and "depth" in record.settings else kind.key
        if isinstance(kind, Total) and (total := record.number(key)) is not None:
            puzzle = adding(puzzle, [Clue(kind.name, (), total)])
    # Elsewhere the depth is the highest digit, the most bridges, or the number of colours.
    usual = 2 if genre.has(Bridges) or RUN_LENGTHS in genre.clues else None
    usual = values_of(puzzle)[-1] if genre.has(Digits) else usual
    if "depth" in record.settings and record.settings["depth"].text == str(usual):
        del record.settings["depth"]
    return puzzle


def _with_cells(puzzle: Puzzle, genre: Genre, tokens: list[str]) -> Puzzle:
    kinds, remarks = cell_kinds(genre), list(puzzle.remarks)
    if GIVENS in kinds:
        digits = values_of(puzzle)
        tokens = _numbered(tokens, len(digits))
        tokens = as_digits(tokens, digits, remarks)
    each = zip(puzzle.grid.cells, tokens, strict=True)
    clues = [clue_at(cell, token, kinds) for cell, token in each if token != "."]
    return replace(adding(puzzle, clues), remarks=tuple(remarks))


def _numbered(tokens: list[str], count: int) -> list[str]:
    """A grid of only letters has A for 1."""
    names = {".": "."} | {letter: str(n) for n, letter in enumerate(ascii_lowercase[:count], 1)}
    lettered = all(token.lower() in names for token in tokens)
    return [names[token.lower()] for token in tokens] if lettered else tokens


def _boxes(record: JankoRecord, grid: Grid) -> list[Clue]:
    both = record.number("pattern")
    wide, tall = record.number("patternx") or both, record.number("patterny") or both
    if not (wide or tall):
        return list(REGIONS.usual(grid))
    if not (wide and tall and wide * tall == grid.cols):
        raise InputError(f"'patternx' and 'patterny' must make boxes of {grid.cols} cells")
    return mapped(REGIONS, grid, [f"{row // tall} {col // wide}" for row, col in grid.cells])


def _cages(record: JankoRecord, genre: Genre, grid: Grid) -> Iterator[Clue]:
    kind = find_rule(genre, _CAGED).reads
    if not (kind and record.grids.keys() >= {"problem", "areas"}):
        raise InputError("a killer sudoku needs its sums under 'problem' and cages under 'areas'")
    tokens = dict(zip(grid.cells, record.cells("problem", grid), strict=True))
    for area in mapped(kind, grid, record.cells("areas", grid)):
        for cells in grid.areas(area.cells):  # cages that do not touch may share a label
            sums = [NUMBERS.parse(tokens.pop(cell)) for cell in cells if tokens[cell] != "."]
            cage = Clue(kind.name, tuple(sorted(cells)), sums[0] if sums else None, (_CAGED,))
            if sums[1:]:
                raise InputError(f"the cage at {cage.place} has {len(sums)} sums; keep one")
            yield cage
    if {*tokens.values()} - {"."}:
        raise InputError("a sum under 'problem' is in no cage; check 'areas'")


def _outside(record: JankoRecord, grid: Grid, kind: ClueKind) -> Iterator[Clue]:
    for key, sides in (("clabels", ("top", "bottom")), ("rlabels", ("left", "right"))):
        if key in record.grids:
            margins = [grid.margin(side) for side in sides]
            for margin, row in zip(margins, record.rows(key, 2, len(margins[0])), strict=True):
                for cell, token in zip(margin, row, strict=True):
                    if token not in _BLANKS:
                        yield Clue(kind.name, (), margin_value(kind, token), origin=(cell,))


def _line_counts(record: JankoRecord, grid: Grid) -> Iterator[Clue]:
    """Each list may run across the page or down it."""
    for key, side in (("clabels", "top"), ("rlabels", "left")):
        if rows := record.grids.pop(key, None):
            tokens, margin = (
                [token for row in rows for token in row.text.split()],
                grid.margin(side),
            )
            if len(tokens) != len(margin):
                raise InputError(f"'{key}' has {len(tokens)} numbers, not {len(margin)}")
            for cell, token in zip(margin, tokens, strict=True):
                if token not in _BLANKS:
                    yield Clue(LINE_COUNTS.name, (), NUMBERS.parse(token), origin=(cell,))


def _with_runs(puzzle: Puzzle, record: JankoRecord, solved: list[TypedRow]) -> Puzzle:
    labels = (("rows", "rlabels"), ("columns", "clabels"))
    lists = {ours: record.grids.pop(key) for ours, key in labels if key in record.grids}
    grid, clues, remarks = LISTS.read(lists or {GRID: solved}, None)
    if grid != puzzle.grid:
        raise InputError(f"the size is given as {puzzle.grid}, but the clues make it {grid}")
    return replace(adding(puzzle, clues), remarks=(*puzzle.remarks, *remarks))


def _with_sums(puzzle: Puzzle, rows: list[TypedRow], solved: list[TypedRow]) -> Puzzle:
    """A block is 100 times its sum down plus its sum across. Most files give only the solution."""

    def spelt(token: str) -> str:
        if not rows:
            return "#" if token in _BLANKS else "."
        if NUMBER.fullmatch(token):
            return "{}\\{}".format(*divmod(int(token), 100))
        return "." if token in _BLANKS else token.replace(",", "\\")

    typed = [row._replace(text=" ".join(map(spelt, row.text.split()))) for row in rows or solved]
    grid, clues, _ = WITH_MARGIN.read({GRID: typed}, None)
    if grid != puzzle.grid:
        raise InputError(f"the grid has {grid.rows + 1} rows of {grid.cols + 1}; check the size")
    if rows:
        return adding(puzzle, clues)
    bare = normalise(adding(puzzle, clues))
    digits = dict(zip(grid.cells, solution_in([row.text for row in solved], bare), strict=True))
    runs = [run._replace(total=sum(digits[cell] for cell in run.cells)) for run in runs_of(bare)]
    clues = tuple(blocks_for((run for run in runs if run.cells[1:]), bare.closed))
    return _remarked(adding(puzzle, clues), "the sums were worked out from the solution")


def _with_solution(puzzle: Puzzle, answer: JankoRecord, height: int, width: int) -> Puzzle:
    try:
        rows = answer.rows("solution", height, width)
        if puzzle.of_kind(GIVENS.name) and not genre_of(puzzle).answer.letters(puzzle):
            rows = [_numbered(row, width) for row in rows]
        return replace(puzzle, solution=answer_by_cells(rows, puzzle))
    except InputError as error:
        return _remarked(puzzle, f"the solution was left out: {error}")
