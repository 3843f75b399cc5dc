"""Writing text: the grid, with everything else on `# label:` lines that the reader knows."""

import json
from collections.abc import Generator, Iterator
from string import ascii_uppercase

from gridpress.formats.layouts import layout_of
from gridpress.formats.text.lines import ABOUT
from gridpress.formats.text.notation import clue_text, quoted
from gridpress.formats.tokens import GRID, cell_kinds, map_kind, margin_rows, token_rows, tokens_of
from gridpress.formats.unconfirmed import UNCONFIRMED, unconfirmed_in
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.model.clue import Clue
from gridpress.model.kinds import CellKind, ClueKind
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import genre_of


def write(puzzle: Puzzle) -> str:
    return "\n".join(_lines(puzzle))


def _lines(puzzle: Puzzle) -> Iterator[str]:
    genre = genre_of(puzzle)
    yield f"# genre: {genre.name}"
    for key in ABOUT:
        if (text := getattr(puzzle.about, key)) is not None:
            yield f"# {key}: {quoted(text)}"
    said = {"layout": puzzle.overlap, "letters": puzzle.letters, "rules": ", ".join(puzzle.rules)}
    said[UNCONFIRMED] = ", ".join(unconfirmed_in(puzzle))
    yield from (f"# {key}: {value}" for key, value in said.items() if value)
    if puzzle.defined:
        from gridpress.rules.own.definitions import definitions

        yield from (f"# define: {json.dumps(texts)}" for texts in definitions(puzzle.defined))
    if puzzle.codes:
        yield f"# solution-code: {', '.join(map(str, puzzle.codes))}"
    # Text cannot draw a mark, but the puzzle must not come back looking understood.
    marks = [f"{len(puzzle.unclaimed)} marks that text cannot hold"] if puzzle.unclaimed else []
    for fact in (*puzzle.unknown, *marks):
        yield f"# unknown: {quoted(fact)}"
    if layout := layout_of(genre):
        shown = list(genre.clues)
        for key, rows in layout.write(puzzle).items():
            yield from rows if key == GRID else (f"# {key}:", *rows)
    else:
        shown = yield from _grid_lines(puzzle)
    for kind in genre.kinds.values():
        if kind not in shown:
            yield from _clue_lines(kind, puzzle, kind in genre.clues)
    if puzzle.solution:
        yield "# solution:"
        yield from (f"  {line}" for line in genre.answer.to_text(puzzle, puzzle.solution))


def _grid_lines(puzzle: Puzzle) -> Generator[str, None, list[ClueKind]]:
    """Returns the kinds that the grid shows."""
    genre, grid = genre_of(puzzle), puzzle.grid
    yield f"{grid.rows}x{grid.cols}"
    shown = cell_kinds(genre)
    tokens = tokens_of(puzzle, shown)
    if not shown and (regions := map_kind(genre)):
        shown, areas = [regions], puzzle.of_kind(regions.name)
        names = ascii_uppercase if len(areas) <= 26 else [str(n + 1) for n in range(len(areas))]
        tokens = {cell: names[n] for n, area in enumerate(areas) for cell in area.cells}
    yield from token_rows(grid, tokens)
    return shown


def _clue_lines(kind: ClueKind, puzzle: Puzzle, own: bool) -> Iterator[str]:
    clues = puzzle.of_kind(kind.name)
    if set(clues) == set(kind.usual_in(puzzle) if own else ()):
        return
    bare = all(clue.value is None and not clue.rules and not clue.origin for clue in clues)
    if not clues:
        yield f"# {kind.name}: none"
    elif kind.one_line:
        yield f"# {kind.key}: {kind.token(clues[0].value)}"
    elif isinstance(kind, CellKind):
        yield f"# {kind.key}:"
        yield from (f"  {row}" for row in token_rows(puzzle.grid, tokens_of(puzzle, [kind])))
    elif bare and kind.disjoint and all(list(c.cells) == sorted(c.cells) for c in clues):
        yield f"# {kind.key}:"
        names = {cell: str(n) for n, clue in enumerate(clues, 1) for cell in clue.cells}
        yield from (f"  {row}" for row in token_rows(puzzle.grid, names))
    elif kind.key == OUTSIDE.key and not any(clue.rules for clue in clues):
        sides = margin_rows(puzzle.grid, clues, kind)
        yield from (f"# {side}: {row}" for side, row in sides.items())
    elif clues == [Clue(kind.name, (), clues[0].number)] and clues[0].number is not None:
        yield f"# {kind.key}: {clues[0].number}"
    else:
        yield from (f"# {kind.name}: {clue_text(clue, kind, puzzle) or '= ?'}" for clue in clues)
