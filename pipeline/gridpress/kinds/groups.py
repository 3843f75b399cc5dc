"""A puzzle's unclaimed marks, in groups that one `read-as` key each would pick."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist

from gridpress.kinds.colours import colour_of, name_of
from gridpress.kinds.picking import DIAGONALS, drawn_rules, place_of, readable, role_key
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import Grid, cell_name
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import WHITE, Line, Mark, Point, Role, Shape, cell_at

ASTRAY = (
    "drawn off centre or up to a rim, so its cells are in doubt; "
    "redraw it from centre to centre, or list its cells under 'lines' in a puzzle file"
)
_NOUNS = {
    "shading": "shaded cells",
    "outside": "clues outside the grid",
    "little-killers": "diagonal clues outside the grid",
    "corner-text": "small text",
    "number": "numbers or letters",
    "xv": "letters on edges",
    "white-dots": "dots",
    "black-dots": "dots",
    "grey-dots": "dots",
    "odd": "circles",
    "even": "squares",
    "quadruples": "circles on corners",
    "anti-quadruples": "circles on corners",
    "minimum": "arrowheads",
    "maximum": "arrowheads",
    "line": "loose lines",
}


@dataclass(frozen=True, slots=True)
class Group:
    key: str
    colour: str
    places: tuple[str, ...]
    rules: tuple[str, ...]  # those that could read it
    astray: bool = False  # lines that look like clues, but whose cells are in doubt
    marks: tuple[Mark, ...] = ()
    stands_in: bool = False  # for the marks that its rules have

    @property
    def sort(self) -> str:
        return self.key.partition("@")[0]


@dataclass(frozen=True, slots=True)
class _Figure:
    """Marks that belong together, such as a cage and its sum."""

    sort: str
    marks: tuple[Mark, ...]
    rules: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()

    @property
    def place(self) -> str:
        cells = self.marks[0].cells
        return cell_name(cells[0]) if cells else "no cell"


def noun_for(sort: str) -> str:
    """What such marks look like, for a person who has no use for their key."""
    return _NOUNS.get(sort) or sort.replace("-", " ").removesuffix("s") + "s"


def groups_of(puzzle: Puzzle, genre: Genre) -> list[Group]:
    drawn = dict(drawn_rules(puzzle.unclaimed, genre, puzzle))
    taken = {mark for marks in drawn.values() for mark in marks}
    groups = []
    if drawn:
        figures = [_Figure(DIAGONALS, tuple(marks)) for marks in drawn.values()]
        colour, places = name_of(colour_of(figures[0].marks[0])), (f.place for f in figures)
        rules = tuple(rule.name for rule in drawn)
        groups.append(Group(DIAGONALS, colour, tuple(places), rules, marks=_marks_of(figures)))
    by_sort: dict[str, list[_Figure]] = {}
    for figure in _figures([m for m in puzzle.unclaimed if m not in taken], puzzle, genre):
        by_sort.setdefault(figure.sort, []).append(figure)
    clued = {genre.kinds[clue.kind].key for clue in puzzle.clues}
    assumed = {kind.key for kind in genre.kinds.values() if kind.default_rule in puzzle.assumed}
    for sort, figures in by_sort.items():
        groups += _by_colour(
            sort, figures, puzzle.grid, clued=sort in clued, assumed=sort in assumed
        )
    return groups


def _by_colour(
    sort: str, figures: Sequence[_Figure], grid: Grid, *, clued: bool, assumed: bool
) -> Iterator[Group]:
    """No key may reach marks that have a meaning: a bare one if `clued`, a grey if `assumed`."""
    shades: dict[str, list[_Figure]] = {}
    for figure in figures:
        shades.setdefault(colour_of(figure.marks[0]), []).append(figure)
    names = [name_of(shade) for shade in shades]
    for (shade, own), name in zip(shades.items(), names, strict=True):
        if assumed and name in ("black", "grey", "white") and all(figure.picks for figure in own):
            key = f"{sort}@{','.join(_once(figure.picks for figure in own))}"
        elif names.count(name) > 1:
            key = f"{sort}@{shade}"
        else:
            bare = len(names) == 1 and not clued and name in ("black", "white")
            key = sort if bare else f"{sort}@{name}"
        rules = _once(figure.rules for figure in own)
        astray = not rules and any(_is_astray(figure.marks[0], grid) for figure in own)
        yield Group(key, name, tuple(figure.place for figure in own), rules, astray, _marks_of(own))


def _marks_of(figures: Iterable[_Figure]) -> tuple[Mark, ...]:
    return tuple(dict.fromkeys(mark for figure in figures for mark in figure.marks))


def _is_astray(mark: Mark, grid: Grid) -> bool:
    """Whether it is a line that runs from cell to cell, as clues do."""
    if not isinstance(mark, Line) or mark.role is Role.WALL or mark.fill or mark.head:
        return False
    steps = [*pairwise(mark.points)]
    inner = {cell_at(point) for point in mark.points} | {cell_at(_halfway(*s)) for s in steps}
    long = any(dist(*step) > 0.4 for step in steps)
    return long and colour_of(mark) != WHITE and sum(cell in grid for cell in inner) > 1


def _halfway(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def _figures(marks: Sequence[Mark], puzzle: Puzzle, genre: Genre) -> Iterator[_Figure]:
    """Larger readings come first. Shading goes by its role, since so many kinds could take it."""
    readings: dict[tuple[Mark, ...], list[_Figure]] = {}
    for kind in genre.kinds.values():
        for figure in _readings(marks, kind, puzzle, genre):
            readings.setdefault(figure.marks, []).append(figure)
    taken, shown = set[Mark](), set[Mark]()
    for own, (first, *others) in sorted(readings.items(), key=lambda item: -len(item[0])):
        if own[0] in taken:
            continue
        shown.update(own)
        taken.update(() if _may_be_chance(own) else own)
        if all(mark.role is Role.SHADING for mark in own):
            rules = _once(figure.rules for figure in (first, *others))
            yield from (_Figure(role_key(m.role), (m,), rules) for m in own)
        else:
            yield from (first, *others)
    yield from (_Figure(role_key(mark.role), (mark,)) for mark in marks if mark not in shown)


def _may_be_chance(marks: Sequence[Mark]) -> bool:
    """A line may merely run through shaded symbols, so its parts are offered on their own too."""
    shaded = any(isinstance(m, Shape) and m.fill not in (None, WHITE) for m in marks)
    return shaded and any(mark.role is Role.LINE for mark in marks)


def _readings(
    marks: Sequence[Mark], kind: ClueKind, puzzle: Puzzle, genre: Genre
) -> Iterator[_Figure]:
    readers = [rule for rule in genre.variants if rule.reads is kind]
    for found in kind.find(marks, puzzle.grid) if readers else ():
        try:
            picks = tuple(place_of(kind.normalise(clue, puzzle)) for clue in found.clues)
        except InputError:
            continue
        fits = (r for r in readers if readable(found, [[r]] * len(found.clues), kind, puzzle))
        yield _Figure(kind.key, found.marks, tuple(rule.name for rule in fits), picks)


def _once(lists: Iterable[Iterable[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for names in lists for name in names))
