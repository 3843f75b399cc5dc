"""What a user asks of one run: checked, and spelt one way, so that saved work can be recognised."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from os import PathLike
from pathlib import Path
from shlex import quote

from gridpress.generate import setters
from gridpress.generate.counts import Amount, Amounts
from gridpress.generate.masks import Mask, read_mask
from gridpress.generate.requests import check_mask, counts_for
from gridpress.generate.spec import Spec
from gridpress.generate.symmetry import SQUARE_ONLY, SYMMETRIES
from gridpress.kinds.clues.totals import Total
from gridpress.model.errors import InputError, unknown
from gridpress.model.genre import Genre
from gridpress.model.grid import MAX_SIDE, Grid, parse_grid
from gridpress.model.letters import checked_letters
from gridpress.model.overlap import OverlappingGrids
from gridpress.model.puzzle import Code, Puzzle
from gridpress.puzzles import find_genre, find_rule, normalise
from gridpress.puzzles.layouts import NAMES, find_layout

Size = int | str | tuple[int, int]

MAX_SEED = 10**18 - 1
_LONGEST_NAME = 120
_LARGEST_PICTURE = 20_000_000  # bytes


@dataclass(frozen=True, slots=True)
class Batch:
    """So many puzzles to one spec.

    Books find their saved puzzles by `name` and `command`, so those must never be respelt.
    """

    spec: Spec
    count: int = 1
    codes: tuple[Code, ...] = ()

    def seeded(self, seed: int) -> "Batch":
        return replace(self, spec=replace(self.spec, seed=seed))

    @property
    def command(self) -> str:
        """Without the count, since a longer run begins with the puzzles of a shorter one."""
        spec = self.spec
        options = (
            f"--size {spec.grid}",
            spec.layout and f"--layout {quote(spec.layout)}",
            spec.letters and f"--letters {spec.letters}",
            spec.rules and f"--rules {','.join(spec.rules)}",
            spec.difficulty and f"--difficulty {spec.difficulty}",
            spec.symmetry and f"--symmetry {spec.symmetry}",
            spec.every_clue and "--every-clue",
            spec.total and "--total",
            spec.each and f"--each {spec.each}",
            spec.picture and f"--picture sha256:{_digest(spec.picture)}",
            *(count.option for count in spec.counts),
            spec.mask and f"--mask sha256:{spec.mask.digest}",
            self.codes and f"--solution-code '{', '.join(map(str, self.codes))}'",
            f"--seed {spec.seed}",
        )
        return " ".join(["gridpress generate", spec.genre, *(str(o) for o in options if o)])

    @property
    def name(self) -> str:
        """Such as sudoku-9x9-killer-3-star-seed-7."""
        spec = self.spec
        parts = (
            spec.genre,
            spec.grid,
            spec.layout and spec.layout.replace(" ", "-"),
            spec.letters and f"letters-{spec.letters.lower()}",
            *spec.rules,
            spec.difficulty and f"{spec.difficulty}-star",
            spec.symmetry and f"symmetry-{spec.symmetry}",
            spec.every_clue and "every-clue",
            spec.total and "total",
            spec.each and f"{spec.each}-each",
            spec.picture and f"picture-{_digest(spec.picture)}",
            *(str(count).replace(" ", "-") for count in spec.counts),
            spec.mask and f"mask-{spec.mask.digest}",
            *(f"{code.axis}{code.index + 1}" for code in self.codes),
        )
        name = "-".join(str(part) for part in parts if part)
        if len(name) > _LONGEST_NAME:
            name = f"{name[:_LONGEST_NAME]}-{_digest(name.encode())}"
        return f"{name}-seed-{spec.seed}"


def batch_for(
    genre: str,
    size: Size | None = None,
    *,
    count: int = 1,
    difficulty: int | None = None,
    rules: Sequence[str] = (),
    seed: int = 0,
    symmetry: str | None = None,
    every_clue: bool = False,
    total: bool = False,
    each: int | None = None,
    picture: str | PathLike[str] | None = None,
    layout: str | None = None,
    letters: str = "",
    codes: Sequence[Code] = (),
    givens: Amount | None = None,
    clues: Amounts | None = None,
    mask: str | PathLike[str] | None = None,
) -> Batch:
    """Raises InputError for a request that makes no sense, as against one that is out of reach."""
    found = find_genre(genre)
    layout, rules = _layout_among(rules, layout) if found.takes_layouts else (layout, rules)
    letters = checked_letters(letters)
    shape = None
    if mask is not None and size is None and not (layout or letters):
        size = str((shape := _mask(Path(mask), None)).grid)
    grid = _grid(size, layout, letters)
    if str(size).strip().isdecimal():
        grid = Grid.of(grid.rows, grid.cols + found.extra_columns)
    if mask is not None:
        shape = shape or _mask(Path(mask), grid)
    if not isinstance(count, int) or count < 1:
        raise InputError(f"the count must be a whole number from 1 up, not {count!r}")
    if difficulty is not None and (not isinstance(difficulty, int) or not 1 <= difficulty <= 5):
        raise InputError(f"the difficulty must be from 1 to 5 stars, not {difficulty!r}")
    if not isinstance(seed, int) or not 0 <= seed <= MAX_SEED:
        raise InputError("the seed must be a whole number from 0 up, of at most 18 digits")
    if symmetry is not None and (symmetry := symmetry.strip().lower()) not in SYMMETRIES:
        raise unknown("symmetry", symmetry, SYMMETRIES)
    if symmetry in SQUARE_ONLY and grid.rows != grid.cols:
        raise InputError(f"{symmetry} symmetry needs a square grid, not {grid}")
    if total and not any(isinstance(kind, Total) for kind in found.clues):
        raise InputError(f"{found.title} has no total to give")
    if each is not None and (not isinstance(each, int) or not 1 <= each <= MAX_SIDE):
        raise InputError(f"'each' must be a whole number from 1 to {MAX_SIDE}, not {each!r}")
    if picture is not None and count > 1:
        raise InputError("a picture makes one puzzle; leave out the count")
    names = sorted({_rule(found, name) for name in rules})
    spec = Spec(found.name, grid, tuple(names), difficulty, symmetry, every_clue, total, seed)
    spec = replace(spec, layout=layout, letters=letters, mask=shape)
    spec = replace(spec, each=each, picture=None if picture is None else _content(Path(picture)))
    normalise(Puzzle(None, grid, codes=tuple(codes)))
    setters.check(spec)
    check_mask(spec)
    return Batch(replace(spec, counts=counts_for(spec, givens, clues)), count, tuple(codes))


def _rule(genre: Genre, name: str) -> str:
    """The one spelling of a rule that the generator knows."""
    try:
        rule = find_rule(genre, name)
    except InputError as error:
        if not error.cause.startswith("unknown rule"):
            raise
        guess = re.search("did you mean .*", error.cause)
        raise InputError(
            f"unknown rule '{name[:60]}'; {guess[0] if guess else 'see `gridpress genres`.'} "
            "If it is one of your own, from `define:`, it can be proved but not generated: "
            "the generator sets clues only for the built-in rules"
        ) from None
    if rule not in genre.variants:
        raise InputError(
            f"a puzzle with the rule {rule.name} can be proved, but not yet generated: "
            f"it makes a hybrid of {genre.title}, and the generator sets no hybrids"
        )
    return rule.name


def _mask(path: Path, grid: Grid | None) -> Mask:
    content = _content(path, "mask", "a text or image file")
    try:
        return read_mask(content, grid)
    except InputError as error:
        raise InputError(error.cause, str(path)) from None


def _layout_among(rules: Sequence[str], layout: str | None) -> tuple[str | None, list[str]]:
    """People think of jigsaw and Windoku as rules too."""
    named = [name for name in rules if name.strip().lower() in NAMES]
    layouts = sorted({find_layout(name) for name in (*named, layout) if name})
    if layouts[1:]:
        raise InputError(f"a puzzle has one layout, so choose {' or '.join(layouts)}")
    return next(iter(layouts), None), [name for name in rules if name not in named]


def _grid(size: Size | None, layout: str | None, letters: str) -> Grid:
    """A layout or letters may say what the size is. It may also be that of one of several grids."""
    overlap = OverlappingGrids.parse(layout or "")
    if size is None and not (layout or letters):
        raise InputError("give a size, like 9, or 6x8 for 6 rows")
    size = (overlap.side if overlap else len(letters) or 9) if size is None else size
    grid = parse_grid("x".join(map(str, size)) if isinstance(size, tuple | list) else str(size))
    return overlap.board if overlap and grid.rows == grid.cols == overlap.side else grid


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:8]


def _content(path: Path, what: str = "picture", sort: str = "an image file") -> bytes:
    try:
        if not 0 < path.stat().st_size <= _LARGEST_PICTURE:
            raise InputError(f"a {what} must be {sort} of at most 20 MB, and not empty", str(path))
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read this {what}: {error.strerror}", str(path)) from error
