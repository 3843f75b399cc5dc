"""Bare grids, for those who lay out their own pages."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from os import PathLike, fspath, sep
from pathlib import Path
from typing import NamedTuple

from gridpress import explain
from gridpress.api.batches import for_each
from gridpress.api.rendering import KINDS, Kind, Show, kind_of
from gridpress.book.bare.files import beside, guarded, in_folder, names_under, under_name
from gridpress.book.bare.grid import BareGrid, bare_grid
from gridpress.book.bare.names import names_of
from gridpress.book.bare.sizes import GridSize
from gridpress.book.contents import GRADING_SECONDS, Item
from gridpress.book.render import check_choices
from gridpress.book.source.difficulty import stars_for
from gridpress.formats.base import Entry
from gridpress.inference import verify
from gridpress.jobs.workers import Progress
from gridpress.model.errors import InputError, unknown
from gridpress.model.files import write_all, write_whole
from gridpress.model.proof import DEFAULT_TIMEOUT, Proof
from gridpress.model.puzzle import Puzzle
from gridpress.templates.template import load


class SavedGrids(NamedTuple):
    files: list[Path]
    warnings: list[str]


def render_grids(
    puzzles: Puzzle | Entry | Iterable[Puzzle | Entry],
    format: Kind = "svg",
    *,
    width: str | None = None,
    cell: str | None = None,
    dpi: float | None = None,
    show: Show = "both",
    grade: bool = False,
    template: str | None = None,
    language: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    jobs: int | None = 1,
    progress: Progress | None = None,
    infer: bool = True,
) -> list[BareGrid]:
    """Each puzzle's grid alone, in memory. Only a solution proved unique is drawn.

    An entry names the grid after its source; one with an error gives no grid. With `grade`, a
    proved puzzle whose setter gave it no stars gets ours.
    """
    check_choices(format, show)
    size, design = GridSize.of(width, cell, dpi), load(template or "page").in_language(language)
    given = [puzzles] if isinstance(puzzles, Puzzle | Entry) else puzzles
    entries = [each if isinstance(each, Entry) else Entry("", each) for each in given]
    names = zip(names_of(entries), entries, strict=True)
    found = {name: entry.puzzle for name, entry in names if entry.puzzle}
    if not found:
        raise InputError("there is no puzzle to render")
    results: Sequence[tuple[Proof | None, int | None]]
    if show == "puzzle":
        results = [(None, _setters_stars(puzzle)) for puzzle in found.values()]
    else:
        work = partial(_proved, timeout=timeout, infer=infer, grade=grade)
        results = [*for_each(work, found.values(), jobs=jobs, progress=progress, doing="Proving")]
    grids = []
    for (name, puzzle), (proof, stars) in zip(found.items(), results, strict=True):
        solution = proof.solution if proof else None
        item = Item(name, (proof and proof.puzzle) or puzzle, solution, stars=stars)
        try:
            grid = bare_grid(item, proof, show, format, size, design)
        except InputError as error:
            raise InputError(error.cause, error.place or name) from error
        if grade and solution is not None and stars is None:
            late = f"{name} has no stars, as grading ran out of time; give it a 'difficulty'"
            grid = replace(grid, warnings=(*grid.warnings, late))
        grids.append(grid)
        if progress:
            progress("Drawing", len(grids), len(found))
    return grids


def _setters_stars(puzzle: Puzzle) -> int | None:
    return stars_for(puzzle.about.difficulty or "")


def _proved(puzzle: Puzzle, timeout: float, infer: bool, grade: bool) -> tuple[Proof, int | None]:
    proof, stars = verify(puzzle, timeout=timeout, infer=infer), _setters_stars(puzzle)
    if grade and stars is None and proof.solution is not None:
        with suppress(explain.NotExplained):  # it is proved, so only time can have failed
            stars = explain.grade(proof.puzzle or puzzle, min(timeout, GRADING_SECONDS)).difficulty
    return proof, stars


def grid_files(grids: Iterable[BareGrid]) -> dict[str, bytes]:
    """What a folder of these grids holds, by name: the pictures, and the tables for data merge."""
    grids = list(grids)
    if len({grid.name.casefold() for grid in grids}) < len(grids):
        raise InputError("two of these grids have one name; render them in one call")
    return in_folder(grids)


def grid_output(output: str | PathLike[str], format: str | None = None) -> tuple[Kind, bool]:
    """The kind of file that an output asks for, and whether it is a folder."""
    path = Path(output)
    asked = next((kind for kind in KINDS if kind == format), None)
    if format and not asked:
        raise unknown("kind of file", format, KINDS)
    if fspath(output).endswith(("/", sep)) or path.is_dir() or not path.suffix:
        if path.exists() and not path.is_dir():
            raise InputError("this is not a folder; choose another name for the output", str(path))
        return asked or "svg", True
    kind = kind_of(path)
    if asked not in (None, kind):
        raise InputError(f"this name is not for {asked}; end it in .{asked}", str(path))
    return kind, False


def save_grids(
    grids: Iterable[BareGrid],
    output: str | PathLike[str],
    *,
    show: Show = "both",
    inputs: Iterable[Entry] = (),
) -> SavedGrids:
    """Writes all the files or none, and never over one that `inputs` were read from.

    With `show="solution"`, a file's name is the solution's own.
    """
    grids, path = list(grids), Path(output)
    if not grids:
        raise InputError("there is no grid to save")
    _, folder = grid_output(output, grids[0].format)
    first = "solution" if show == "solution" and not folder else "puzzle"
    if folder:
        files = {path / name: data for name, data in grid_files(grids).items()}
        names = [path / f"{grid.name}.{grid.format}" for grid in grids]
    else:
        files = under_name(grids, path, first)
        names = names_under(grids, path)
    read = list({file for entry in inputs for file in entry.files})
    if len(files) == 1:
        write_whole(*next(iter(files.items())), read)
    else:
        write_all(files, read)
    unproved = (n for n, g in zip(names, grids, strict=True) if _failed(g.proof))
    gaps = {beside(name, "solution", first) for name in unproved} - files.keys()
    warnings = [
        f"{old} is left from an earlier run, and is no proved solution of this puzzle; delete it"
        for old in sorted(filter(Path.is_file, gaps))
    ]
    warnings += [
        f"{grid.name} has an apostrophe before its {column} in the table, so that no spreadsheet "
        "takes that for a formula; remove it from the merged page"
        for grid in (grids if folder else ())
        for column in guarded(grid)
    ]
    return SavedGrids(list(files), warnings)


def _failed(proof: Proof | None) -> bool:
    return proof is not None and proof.solution is None
