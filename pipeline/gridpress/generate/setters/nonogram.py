"""Nonograms: a figure or the user's picture, retouched until its numbers allow nothing else."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice

from gridpress.generate.figures import figure
from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.runs import RUN_LENGTHS
from gridpress.kinds.layers.cells import runs
from gridpress.model.errors import InputError, abridged
from gridpress.model.grid import Cell, Grid, cell_name
from gridpress.model.puzzle import About, Puzzle, Spot
from gridpress.model.reasoning import values_in
from gridpress.rules.runs.lengths import RunsInOrder
from gridpress.rules.runs.placing import RunPlaces, covered, placing, room_for
from gridpress.solve import sat
from gridpress.solve.problem import Problem

Shaded = frozenset[Cell]

FIGURES = {1: 2, 2: 6, 3: 100, 4: 24, 5: 24}  # drawn for each attempt, by the stars asked for
RETOUCHES = 12  # tried on one figure
MOST_SUPPOSED = 100  # cells that lines alone may leave open: with more, grading is slow
MOST_TRIED = 60_000  # cells of the grid, times the changes that are weighed against each other
MOST_PROVED = 12  # of those changes, where reasoning line by line finishes none


def _by_reach(lengths: Sequence[int], found: RunPlaces, shaded: int, unshaded: int) -> list[int]:
    """What is left of a line's state when only the first and last place of each run is seen."""
    reached = sure = 0
    for length, starts in zip(lengths, found.starts, strict=True):
        first, last = starts & -starts, 1 << starts.bit_length() - 1
        reached |= (last << length) - first
        sure |= max((first << length) - last, 0)
    # Gaps that are too small, and the ends of runs that are as long as any, are plain too.
    shaded &= covered(room_for(min(lengths), shaded), min(lengths))
    longest = room_for(max(lengths), shaded & ~unshaded)
    ends = longest >> 1 | longest << max(lengths)
    for length, starts in zip(lengths, found.starts, strict=True):
        ends |= 0 if starts & starts - 1 else starts >> 1 | starts << length
    return [shaded & reached & ~ends, unshaded & ~sure]


@lru_cache(maxsize=1 << 14)
def _line_by_reach(lengths: tuple[int, ...], size: int, *state: int) -> Sequence[int]:
    """`_by_reach`, until it shows no more."""
    found = placing(lengths, size, *state)
    if not (found and lengths):
        return found[1:] if found else ()
    kept = _by_reach(lengths, found, *state)
    return state if kept == [*state] else _line_by_reach(lengths, size, *kept)


def _line_in_full(lengths: tuple[int, ...], size: int, *state: int) -> Sequence[int]:
    return found[1:] if (found := placing(lengths, size, *state)) else ()


def undecided(grid: Grid, shaded: Shaded, by_reach: bool = False) -> list[Cell]:
    """The cells that reasoning one line at a time leaves open: in full, or only `by_reach`."""
    lines, narrowed = grid.row_cells + grid.col_cells, _line_by_reach if by_reach else _line_in_full
    lengths = [_runs(tuple(map(shaded.__contains__, line))) for line in lines]
    states = [[(1 << len(line)) - 1] * 2 for line in lines]  # can be shaded, can be unshaded
    waiting = dict.fromkeys(range(len(lines)))
    while waiting:
        del waiting[number := next(iter(waiting))]
        state = states[number]
        first, at = (grid.rows, number) if number < grid.rows else (0, number - grid.rows)
        for side, left in enumerate(narrowed(lengths[number], len(lines[number]), *state)):
            gone, state[side] = state[side] ^ left, left
            while gone:
                other, gone = first + (gone & -gone).bit_length() - 1, gone & gone - 1
                states[other][side] &= ~(1 << at)
                waiting[other] = None
    blank = enumerate(can_be & can_not_be for can_be, can_not_be in states[: grid.rows])
    return [(row, col) for row, bits in blank for col in values_in(bits)]


@lru_cache(maxsize=1 << 12)
def _runs(line: tuple[bool, ...]) -> tuple[int, ...]:
    return tuple(runs(line))


def _fills(grid: Grid, shaded: Shaded) -> bool:
    """Whether no line is empty, and the figure is no mere blot."""
    lines = grid.row_cells + grid.col_cells
    blot = len(shaded) > len(grid.cells) * 0.68 and min(grid.rows, grid.cols) > 4
    return not blot and not any(map(shaded.isdisjoint, lines))


def _overlap(grid: Grid, shaded: Shaded) -> int:
    """How many cells the numbers give away at once. The fewer, the harder the puzzle."""
    given = 0
    for line in grid.row_cells + grid.col_cells:
        lengths = runs(map(shaded.__contains__, line))
        spare = len(line) + 1 - sum(lengths) - len(lengths)
        given += sum(max(length - spare, 0) for length in lengths)
    return given


class Pictures(Setter):
    kinds = (RUN_LENGTHS,)
    options = ("picture",)
    removable = False
    variations = 4  # more would fray the figure
    pattern = "none"  # the symmetry of this attempt's figure

    def check(self) -> None:
        spec = self.spec
        if spec.picture and (spec.difficulty or spec.symmetry or spec.rules):
            raise InputError("a picture decides its own difficulty and symmetry; leave those out")
        if spec.picture:
            self._picture(spec.picture)

    def draft(self, puzzle: Puzzle) -> Draft | None:
        if self.spec.picture:
            return self._from_picture(self._picture(self.spec.picture))
        grid, stars = puzzle.grid, self.spec.difficulty or 1
        self.pattern = self.spec.symmetry or self.random.choice(("mirror", "mirror", "none"))
        drawn = []
        for shaded in self._figures(stars):
            if stars == 3 and (tricky := self._tricky(shaded)):
                return self._draft(tricky)
            drawn.append(shaded)
        for shaded in sorted(drawn, key=lambda each: _overlap(grid, each)):
            left = len(undecided(grid, shaded))
            if 0 < left <= MOST_SUPPOSED and stars > 3 and not self._doubtful(shaded):
                return self._draft(shaded)
            if not left and stars <= 3:
                return self._draft(shaded)
        return None

    def _figures(self, stars: int) -> Iterator[Shaded]:
        grid = self.spec.grid
        for _ in self.clock.during(range(FIGURES[stars])):
            slender = min(stars - 1, 2) / 2 + self.random.uniform(0, 0.3)
            shaded = frozenset(figure(grid, self.random, self.pattern, slender))
            if len(shaded) > len(grid.cells) * 0.27 and _fills(grid, shaded):
                yield shaded

    def _tricky(self, shaded: Shaded) -> Shaded | None:
        """The figure, perhaps retouched, if its solver must once weigh every way to fill a line.

        That earns three stars, and is far quicker to find out than a grade.
        """
        grid = self.spec.grid
        if not (left := undecided(grid, shaded, by_reach=True)):
            return None
        for each in chain([shaded], islice(self._retouched(shaded, left), len(left) // 2)):
            self.clock.check()
            if not undecided(grid, each) and (each is shaded or undecided(grid, each, True)):
                return each
        return None

    def _retouched(self, shaded: Shaded, near: Sequence[Cell]) -> Iterator[Shaded]:
        """Each with one change on the figure's outline, which leaves no speck."""
        grid = self.spec.grid
        around = sorted({other for cell in near for other in (cell, *grid.touching[cell])})
        outline = [cell for cell in around if self._roughness(shaded, cell) <= 2]
        for cell in self.random.sample(outline, min(len(outline), RETOUCHES)):
            yield shaded.symmetric_difference(orbit(cell, grid, self.pattern))

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        shaded = frozenset(cell for cell in self.spec.grid.cells if draft.answer[cell])
        varied = None if self.spec.picture else next(self._retouched(shaded, near), None)
        return None if varied is None else self._draft(varied)

    def accepts(self, draft: Draft) -> bool:
        grid = self.spec.grid
        return bool(self.spec.picture) or _fills(
            grid, frozenset(filter(draft.answer.get, grid.cells))
        )

    def _picture(self, content: bytes) -> Shaded:
        from gridpress.generate.pictures import shading_of

        return shading_of(content, self.spec.grid)

    def _draft(self, shaded: Shaded) -> Draft:
        puzzle = Puzzle(self.spec.genre, self.spec.grid, stated=True)
        answer: dict[Spot, int] = {cell: int(cell in shaded) for cell in puzzle.grid.cells}
        clues = tuple(RunsInOrder().true_clues(puzzle, answer))
        return Draft.of(replace(puzzle, clues=clues), answer)

    def _roughness(self, shaded: Shaded, cell: Cell) -> int:
        """How many of its four sides would be outline, if the cell changed."""
        sides = self.spec.grid.neighbours[cell]
        return sum((other in shaded) == (cell in shaded) for other in sides) + (len(sides) < 4)

    def _from_picture(self, picture: Shaded) -> Draft:
        """Each change is the one that settles most. Then those that can be spared are undone."""
        changed: list[Cell] = []
        while doubtful := self._doubtful(shaded := picture.symmetric_difference(changed)):
            changed.append(self._best_change(shaded, doubtful, changed))
        for cell in changed[:-1]:
            if not self._doubtful(picture.symmetric_difference(set(changed) - {cell}), quick=True):
                changed.remove(cell)
        said = "no cell of the picture had to change"
        if changed:
            names = abridged([cell_name(cell) for cell in sorted(changed)], 12)
            count = f"{len(changed)} cells" if changed[1:] else "1 cell"
            said = f"changed {count} of the picture to make the answer unique: {names}"
        draft = self._draft(picture.symmetric_difference(changed))
        about = About(notes=f"{said.capitalize()}.")
        return replace(draft, puzzle=replace(draft.puzzle, about=about, remarks=(said,)))

    def _doubtful(self, shaded: Shaded, quick: bool = False) -> list[Cell]:
        """Where another answer differs. With much left open no search is worth its time."""
        self.clock.check()
        cells = undecided(self.spec.grid, shaded)
        if not cells or len(cells) > (200 if quick else 400):
            return cells
        draft = self._draft(shaded)
        for other in islice(sat.solutions(Problem.of(draft.puzzle), self.clock), 2):
            if other != draft.solution:
                return list(self.genre.answer.differing(draft.puzzle, draft.solution, other))
        return []

    def _best_change(self, shaded: Shaded, doubtful: list[Cell], done: Iterable[Cell]) -> Cell:
        grid = self.spec.grid
        rows, cols = map(set, zip(*doubtful, strict=True))
        close = {other for cell in doubtful for other in (cell, *grid.neighbours[cell])}
        # A change outside these lines would leave the other answer standing.
        cells = sorted({c for c in grid.cells if c[0] in rows or c[1] in cols}.difference(done))
        self.random.shuffle(cells)
        cells.sort(key=lambda cell: (cell not in close, self._roughness(shaded, cell)))
        left = {}
        for cell in cells[: max(MOST_TRIED // len(grid.cells), 20)] or grid.cells:
            self.clock.check()
            left[cell] = len(undecided(grid, shaded ^ {cell}))
            if not left[cell]:
                return cell
        best = sorted(left, key=left.__getitem__)[:MOST_PROVED]
        return next((c for c in best if not self._doubtful(shaded ^ {c}, quick=True)), best[0])


SETTERS = (Pictures,)
