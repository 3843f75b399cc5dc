"""From one passage's grids, fields and words to a normalised Puzzle."""

import re
from dataclasses import replace
from functools import reduce
from math import isqrt

from gridpress.formats.base import Hints
from gridpress.formats.codecs import with_implied
from gridpress.formats.text.cells import as_digits, cell_clues, is_map, mapped
from gridpress.formats.text.fields import about_of, with_fields, with_solution, with_unconfirmed
from gridpress.formats.text.grids import TextGrid
from gridpress.formats.text.lines import TextLine, labels_of
from gridpress.formats.text.splitting import ONE_LINE_LENGTHS, SPACED, Passage, named, one_line
from gridpress.formats.tokens import cell_kinds, is_outside, map_kind, solution_in
from gridpress.kinds.clues.grey_cells import GREY_CELLS
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import Grid
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import find_rule, normalise, values_of
from gridpress.puzzles.layouts import with_layout, with_overlap
from gridpress.puzzles.own_rules import knowing, offered

_HASH = re.compile(r"[0-9a-f]{12}")  # as the Sudoku Exchange puzzle bank has, with a rating last


def puzzle_of(
    passage: Passage, genre: Genre, hints: Hints, board: TextGrid, more: list[TextGrid]
) -> Puzzle:
    grid = board.grid
    remarks = [*filter(None, (board.remark, *(line.remark for line in board.lines)))]
    passage = replace(passage, fields=[*passage.fields, *board.margins])
    puzzle = Puzzle(
        genre.name, grid, rules=hints.rules, about=about_of(passage, labels_of(genre), remarks)
    )
    layouts = [*passage.values("layout"), hints.layout]
    puzzle = with_fields(offered(reduce(with_overlap, layouts, puzzle), hints.defined), passage)
    known = knowing(genre, puzzle.defined)
    puzzle = replace(puzzle, rules=tuple(find_rule(known, name).name for name in puzzle.rules))
    clues = [*puzzle.clues, *_board_clues(board, genre, puzzle, remarks)]
    if not board.sized and grid.rows != grid.cols < len(board.lines[0].cells):
        remarks.append("the empty last column was left out; add a size line to keep it")
    if board.total is not None:
        clues.append(_total(board.total, genre, puzzle))
    solved = None
    for other in more:
        if (kind := map_kind(genre)) and is_map(grid, other.cells):
            clues += mapped(kind, grid, other.cells)
        elif GREY_CELLS in genre.clues and {*other.cells} - {""} == {"#", "."}:
            clues += cell_clues([GREY_CELLS], grid, other.cells)
        else:
            solved = [" ".join(cell or "." for cell in line.cells) for line in other.lines]
            remarks.append(f"the grid on line {other.lines[0].number} was read as the solution")
    spoken = {clue.kind for clue in clues} | {line.key for line in passage.fields}
    for kind in genre.clues:
        if not spoken & {kind.name, kind.key}:
            clues += kind.usual_in(puzzle)
    stated = bool(hints.genre or hints.rules or passage.values("genre"))
    puzzle = replace(puzzle, clues=tuple(clues), stated=stated, remarks=(*remarks, *puzzle.remarks))
    puzzle = with_solution(with_implied(reduce(with_layout, layouts, puzzle)), passage)
    puzzle = with_unconfirmed(puzzle, passage, hints)
    return normalise(replace(puzzle, solution=solution_in(solved, puzzle)) if solved else puzzle)


def one_line_puzzle(passage: Passage, genre: Genre, hints: Hints, line: TextLine) -> Puzzle:
    cells, rest = one_line(line)
    if SPACED.fullmatch(line.text) and len(cells) != 81:
        raise InputError(
            f"this line has {len(line.text)} characters, not 81; spaces at the ends of a line "
            "are easily lost, so write . for an empty cell"
        )
    if len(cells) not in ONE_LINE_LENGTHS:
        raise InputError(f"this line has {len(cells)} cells; a sudoku has 16, 36, 81 or 256")
    side = isqrt(len(cells))
    board = TextGrid(Grid.of(side, side), [line], cells)
    puzzle = puzzle_of(passage, genre, hints, board, [])
    extras = rest.translate(str.maketrans(":,;|", "    ")).split()
    for extra in extras:
        if len(extra) == len(cells) and extra.isascii() and extra.isdigit() and side < 10:
            puzzle = replace(puzzle, solution=tuple(map(int, extra)))
            rest = rest.replace(extra, "").strip(":,;| \t")
            break
    if name := named(line)[0]:
        rated = _HASH.fullmatch(name) and re.fullmatch(r"[0-9]{1,2}\.[0-9]", rest)
        about = replace(puzzle.about, difficulty=rest) if rated else puzzle.about
        about = replace(about, notes="\n".join(filter(None, (about.notes, name))))
        puzzle, rest = replace(puzzle, about=about), "" if rated else rest
        if not _HASH.fullmatch(name) and not re.fullmatch(r"\W*[0-9]+[.)]", name):
            remark = "what stands before the cells on this line was kept as a note"
            puzzle = replace(puzzle, remarks=(*puzzle.remarks, remark))
    if not rest:
        return puzzle
    notes = "\n".join(filter(None, (puzzle.about.notes, rest)))
    remarks = (*puzzle.remarks, "what follows the cells on this line was kept as a note")
    return replace(puzzle, about=replace(puzzle.about, notes=notes), remarks=remarks)


def _board_clues(board: TextGrid, genre: Genre, puzzle: Puzzle, remarks: list[str]) -> list[Clue]:
    tokens = board.cells
    if puzzle.overlap:
        each = zip(board.grid.cells, tokens, strict=True)
        blank = "0" if "0" in tokens and not puzzle.letters else "."  # a grid has one sort
        tokens = [blank if is_outside(cell, t, puzzle.overlap) else t for cell, t in each]
    if kinds := cell_kinds(genre, letters=puzzle.letters):
        if GIVENS in kinds:
            tokens = as_digits(tokens, values_of(puzzle), remarks)
        elif any(kind.zero_is_blank for kind in kinds):
            tokens = as_digits(tokens, range(1, 10), remarks)
        return list(cell_clues(kinds, board.grid, tokens))
    if regions := map_kind(genre):
        return mapped(regions, board.grid, tokens)
    if set(tokens) != {"."}:
        raise InputError(f"{genre.title} has no clues in its cells; write . in every one")
    return []


def takes_total(genre: Genre) -> bool:
    """Whether a size line may have a third number."""
    try:
        _total(1, genre, Puzzle(genre.name, Grid.of(3, 3)))
    except InputError:
        return False
    return True


def _total(value: int, genre: Genre, puzzle: Puzzle) -> Clue:
    """A third number on the size line is the genre's clue for the whole grid, if it has one."""
    for kind in genre.clues:
        try:
            clue = kind.normalise(Clue(kind.name, (), value), puzzle)
        except InputError:
            continue
        if clue.number is not None:  # a list, such as a fleet, is never meant by one number
            return clue
    raise InputError(f"{genre.title} has no use for the third number, {value}, on the size line")
