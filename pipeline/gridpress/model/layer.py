"""What the layers of an answer implement. They own its notation and looks, and state no rule."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple, TypeVar, cast

from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, cell_name
from gridpress.model.message import Message, listed, say
from gridpress.model.progress import CROSSES, Progress, faded
from gridpress.model.puzzle import Code, Puzzle, Solution, Spot
from gridpress.model.sheet import Mark, Point, middle

YES_OR_NO = range(2)
FEW = 3  # candidates that are quicker to name than those which went

Values = tuple[int, ...]
Change = tuple[Spot, Values, Values]
"""A spot, the values that are left to it, and those that it has just lost."""

Who = TypeVar("Who")


class Term(NamedTuple):
    one: str  # r1c1 is ...
    many: str  # r1c1 and r1c2 are ...
    thing: str  # what is counted; its plural adds an s


class Terms(NamedTuple):
    """What players call the two states of a yes-or-no spot."""

    on: Term = Term("shaded", "shaded", "shaded cell")
    off: Term = Term("unshaded", "unshaded", "unshaded cell")
    place: str = "cell"  # what a spot is, where the open ones are counted


class Layer(ABC):
    """One thing that a solver adds. Its `solution` has a value for each of its own spots.

    Two answers are the same just when those values are, so a layer's spots must not tell apart
    what a solver would not: a division's spots are its borders, never its regions' labels.
    """

    name: str  # "shading", "digits", ...
    key: str  # its key in JSON, beside other layers
    code_reading: str  # a sentence that tells solvers how to read a solution code
    terms: Terms = Terms()
    picture = False  # it paints one: so its cells may be small, and it needs no clues beside it
    has_gaps = False  # a 0 is an empty cell, so a variant rule fits only if it is made for that
    typed_as_clues = False  # its cells take the tokens of the clues, so an x may not mean shaded
    pencilled = False  # whether solvers keep pencil marks for it, and use the patterns of sudoku

    @abstractmethod
    def spots(self, puzzle: Puzzle) -> Sequence[Spot]: ...

    def values(self, puzzle: Puzzle) -> range:
        """What a spot may hold, unless it is closed."""
        return YES_OR_NO

    def letters(self, puzzle: Puzzle) -> str:
        """What is written for the values from 1 up, if not their numbers."""
        return ""

    def narrower(self, puzzle: Puzzle) -> Mapping[Spot, range]:
        """The spots that may hold only some of `values`, each with its own."""
        return {}

    def closed(self, puzzle: Puzzle) -> Collection[Spot]:
        """The spots that take no answer. They hold 0, so rules find them unshaded or unused."""
        return ()

    def over(self, others: Sequence["Layer"]) -> "Layer":
        """The whole answer, where this is the last of several layers."""
        return Stacked((*others, self))

    @abstractmethod
    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        """The marks that a solver adds, each with `answer` set."""

    @abstractmethod
    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        """The answer that these marks draw, or None where they plainly leave part of it open."""

    @abstractmethod
    def to_text(self, puzzle: Puzzle, solution: Solution) -> list[str]:
        """Lines for a puzzle file or a terminal."""

    def to_text_like(self, puzzle: Puzzle, solution: Solution, other: Solution) -> list[str]:
        """As `to_text`, but differing from the other's text only where the answers differ."""
        return self.to_text(puzzle, solution)

    @abstractmethod
    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        """The reverse of `to_text`. Raises InputError."""

    @abstractmethod
    def to_json(self, puzzle: Puzzle, solution: Solution) -> object: ...

    @abstractmethod
    def from_json(self, puzzle: Puzzle, data: object) -> Solution:
        """The reverse of `to_json`. Raises InputError."""

    @abstractmethod
    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str: ...

    @abstractmethod
    def differing(self, puzzle: Puzzle, first: Solution, second: Solution) -> Cells:
        """The cells at which two solutions look different."""

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        """A walkthrough's unfinished answer. This suits spots that are edges; see `CellLayer`."""
        spots = self.spots(puzzle)
        earlier = progress.only(spot for spot in spots if spot not in progress.new)
        before = list(self.draw(puzzle, earlier.values(spots)))
        yield from (m for m in self.draw(puzzle, progress.values(spots)) if m not in before)
        yield from map(faded, before)
        for spot in spots:
            if progress.known.get(spot) == 0:
                yield from progress.cross(spot, self.middle_of(spot))

    def middle_of(self, spot: Spot) -> Point:
        """Where an edge is crossed out: halfway between its two cells."""
        return middle(cast(Cells, spot))

    def legend(self, progress: Progress) -> Iterable[Message]:
        """Sentences that say what the marks of `draw_progress` mean. Keys begin with `walk-`."""
        return (CROSSES,)

    def spot_key(self, spot: Spot, puzzle: Puzzle) -> str:
        """A spot's name in JSON: "r1c1", or "r1c1-r1c2"."""
        return "-".join(map(cell_name, _cells_of(spot)))

    def value_key(self, value: int, puzzle: Puzzle) -> str | int:
        """A spot's value in `explain --json`."""
        return ".#"[value] if not self.pencilled and self.values(puzzle) == YES_OR_NO else value

    def names(self, spots: Sequence[Spot], puzzle: Puzzle, near: Sequence[Cell] = ()) -> Message:
        """The spots in a sentence. `near` has the cells of the clues that it is about."""
        return listed("\N{EN DASH}".join(map(cell_name, _cells_of(spot))) for spot in spots)

    def fact(self, left: Values, struck: Values) -> Message:
        """What is now known of some spots, which are left as the blank {who}."""
        term = self.terms.on if left == (1,) else self.terms.off
        return Message(f"is.{term.one}", f"{{who}} {{who|is {term.one}|are {term.many}}}")

    def facts(
        self, changes: Sequence[Change], puzzle: Puzzle, near: Sequence[Cell]
    ) -> list[Message]:
        """A clause for each `fact`, with all the spots that share it."""
        order = changes if self.pencilled else sorted(changes, key=lambda each: -each[1][0])
        alike = grouped((spot, self.fact(left, struck)) for spot, left, struck in order)
        named = ((f, self.names(sorted(s), puzzle, near)(count=len(s))) for f, s in alike.items())
        return [fact(who=who) for fact, who in named]


def _cells_of(spot: Spot) -> Cells:
    return cast(Cells, (spot[:2],) if isinstance(spot[0], int) else spot)


def grouped(facts: Iterable[tuple[Who, Message]]) -> dict[Message, list[Who]]:
    alike: dict[Message, list[Who]] = {}
    for who, fact in facts:
        alike.setdefault(fact, []).append(who)
    return alike


def tells_rest(left: Values, struck: Values) -> bool:
    """Whether a strike is best told by the candidates that it leaves."""
    return not struck or len(left) == 1 or len(left) < len(struck) + (len(left) <= FEW)


def number_fact(left: Values, struck: Values) -> Message:
    """`Layer.fact` for spots that hold numbers."""
    if tells_rest(left, struck):
        return say("fact.is", "{who} {who|is|are each} {values:or}", values=left)
    return say("fact.is-not", "{who} cannot be {values:or}", values=struck)


def split(
    layers: Sequence[Layer], puzzle: Puzzle, solution: Solution
) -> Iterator[tuple[Layer, Solution]]:
    """Each layer with its own part of an answer, as far as that goes."""
    for layer in layers:
        size = len(layer.spots(puzzle))
        if size and not solution:
            return
        yield layer, solution[:size]
        solution = solution[size:]


class Stacked(Layer):
    """Several layers as one answer, their spots in order. The first gives the solution code."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        self.layers = layers
        self.name = self.key = " and ".join(layer.name for layer in layers)
        self.code_reading, self.terms = layers[0].code_reading, layers[0].terms

    def spots(self, puzzle: Puzzle) -> Sequence[Spot]:
        return [spot for layer in self.layers for spot in layer.spots(puzzle)]

    def closed(self, puzzle: Puzzle) -> Collection[Spot]:
        return {spot for layer in self.layers for spot in layer.closed(puzzle)}

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        parts = split(self.layers, puzzle, solution)
        return [mark for layer, own in parts for mark in layer.draw(puzzle, own)]

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        """A layer with no marks is taken as empty, if another is finished."""
        found = [layer.find(marks, puzzle) for layer in self.layers]
        if not any(found):
            return None
        each = zip(self.layers, found, strict=True)
        return tuple(chain(*(own or _blank(layer, puzzle) for layer, own in each)))

    def to_text(self, puzzle: Puzzle, solution: Solution) -> list[str]:
        parts = split(self.layers, puzzle, solution)
        return [line for layer, own in parts for line in layer.to_text(puzzle, own)]

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        rows = [line for line in lines if line.strip()]
        heights = [len(layer.to_text(puzzle, _blank(layer, puzzle))) for layer in self.layers]
        if len(rows) != sum(heights):
            each = zip(heights, self.layers, strict=True)
            wanted = ", then ".join(f"{height} for the {layer.name}" for height, layer in each)
            raise InputError(f"the solution has {len(rows)} rows, but it takes {wanted}")
        solution: Solution = ()
        for layer, height in zip(self.layers, heights, strict=True):
            solution += layer.from_text(puzzle, rows[:height])
            rows = rows[height:]
        return solution

    def to_json(self, puzzle: Puzzle, solution: Solution) -> object:
        """One object, with each layer under its key. A layer that is an object adds its keys."""
        whole: dict[str, object] = {}
        for layer, own in split(self.layers, puzzle, solution):
            data = layer.to_json(puzzle, own)
            whole |= data if isinstance(data, dict) else {layer.key: data}
        return whole

    def from_json(self, puzzle: Puzzle, data: object) -> Solution:
        if not isinstance(data, dict):
            raise InputError(f"an answer of {self.name} must be an object, with a key for each")
        parts = (layer.from_json(puzzle, data.get(layer.key, data)) for layer in self.layers)
        return tuple(chain(*parts))

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        layer, own = next(split(self.layers, puzzle, solution))
        return layer.code(puzzle, own, code)

    def differing(self, puzzle: Puzzle, first: Solution, second: Solution) -> Cells:
        both = zip(*(split(self.layers, puzzle, each) for each in (first, second)), strict=False)
        found = {cell for (layer, a), (_, b) in both for cell in layer.differing(puzzle, a, b)}
        return tuple(sorted(found))

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        for layer in self.layers:
            yield from layer.draw_progress(puzzle, progress.only(layer.spots(puzzle)))

    def legend(self, progress: Progress) -> Iterable[Message]:
        return dict.fromkeys(each for layer in self.layers for each in layer.legend(progress))


class WithAdded(Stacked):
    """A genre's own answer, then the layers that a puzzle adds. A source may give only the first,
    as SudokuPad stores nothing but digits.
    """

    def letters(self, puzzle: Puzzle) -> str:
        return self.layers[0].letters(puzzle)

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        own, *added = (layer.find(marks, puzzle) for layer in self.layers)
        return own and sum(filter(None, added), own) if all(added) else own

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        own, rows = self.layers[0], [line for line in lines if line.strip()]
        if len(rows) == len(own.to_text(puzzle, _blank(own, puzzle))):
            return own.from_text(puzzle, rows)
        return super().from_text(puzzle, rows)

    def to_json(self, puzzle: Puzzle, solution: Solution) -> object:
        parts = split(self.layers, puzzle, solution)
        return {layer.key: layer.to_json(puzzle, own) for layer, own in parts}


def _blank(layer: Layer, puzzle: Puzzle) -> Solution:
    return (0,) * len(layer.spots(puzzle))
