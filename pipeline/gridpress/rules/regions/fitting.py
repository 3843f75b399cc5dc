"""How a solver fits rectangles round numbers, and how each step is told.

All that is known is kept on the sides. A number that is sure of some cells has the sides between
them open, and any other rectangle over those cells would have to cut one.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import groupby
from math import inf
from operator import or_
from typing import NamedTuple, cast

from gridpress.model.bits import bits_where
from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cell, Edge, cell_name, edge
from gridpress.model.message import Message, say
from gridpress.model.reasoning import (
    OFF,
    ON,
    Known,
    Masks,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    Strikes,
    mask_of,
    once_only,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition
from gridpress.rules.regions.plots import Plots, Rectangle

MOST_FORCED = 16  # rectangles that are followed from a trial,
MOST_TOLD = 5  # and those of them that its dead end may rest on


@dataclass(frozen=True, eq=False)
class Option:
    """A rectangle that a number could have."""

    clue: Clue
    shape: Rectangle
    cells: int  # as bits
    sides: dict[Edge, int]  # the value that it gives each side within it or round it

    @staticmethod
    def of(clue: Clue, shape: Rectangle, plots: Plots) -> "Option":
        board, inside = plots.board, set(shape.cells)
        pairs = ((a, b) for a in shape.cells for b in board.among(board.grid.neighbours[a]))
        sides = {edge(a, b): int(b not in inside) for a, b in pairs}
        return Option(clue, shape, shape.bits(board.grid), sides)


@dataclass(slots=True, eq=False)
class InOneOf(Condition):
    """The cell lies in one of these rectangles. The spots are all their sides."""

    cell: Cell
    options: Sequence[Option]

    def holds(self, values: Sequence[int]) -> bool:
        drawn = dict(zip(self.spots, values, strict=True)).items()
        return any(option.sides.items() <= drawn for option in self.options)

    def encode(self, encoder: Encoder) -> None:
        flags = [encoder.flag() for _ in self.options]
        encoder.clause(flags)
        for flag, option in zip(flags, self.options, strict=True):
            for side, border in option.sides.items():
                encoder.clause([-flag, encoder.on[side] if border else -encoder.on[side]])

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        sort = RoomLeft if self.clue else OnlyReach
        for most, weight in sort.grades:
            yield (reasoner := sort([premise], notebook))
            reasoner.most, reasoner.weight, reasoner.in_chains = most, weight, most in (1, inf)
            if most >= len(self.options):
                reasoner.in_chains = True
                break


def choices(plots: Plots) -> Iterator[InOneOf]:
    """For each cell, the rectangles that could hold it."""
    over: dict[Cell, list[Option]] = {cell: [] for cell in plots.board.cells}
    for place, shapes in plots.fitting.items():
        for option in (Option.of(plots.numbers[place], shape, plots) for shape in shapes):
            for cell in option.shape.cells:
                over[cell].append(option)
    for cell, options in over.items():
        sides = sorted({side for option in options for side in option.sides})
        yield InOneOf(sides, cell, options, clue=plots.numbers.get(cell))


class Fitting(Reasoner):
    """Draws what some rectangles have in common, once they are known to be one number's."""

    grades: tuple[tuple[float, float], ...]  # the more rectangles are left, the more a step weighs
    most = inf

    def __init__(self, premises: Sequence[Premise], notebook: Notebook) -> None:
        super().__init__(premises)
        choices = [cast(InOneOf, premise.condition) for premise in premises]
        self.choice = choices[0]
        self.options = [o for each in choices if each.clue or not choices[1:] for o in each.options]
        self.place = {notebook.spots[spot]: at for at, spot in enumerate(self.spots)}
        self._bits = [1 << at for at in range(len(self.spots))]

    def left(self, known: Known) -> list[Option]:
        borders, joins = bits_where(self._bits, known, ON), bits_where(self._bits, known, OFF)
        return [o for o, within, rim in self._sides if not (within & borders or rim & joins)]

    @cached_property
    def _sides(self) -> list[tuple[Option, int, int]]:
        """Each rectangle, with the sides within it and those round it, as bits."""
        found = []
        for option in self.options:
            bits = [0, 0]
            for side, border in option.sides.items():
                bits[border] |= 1 << self.place[side]
            found.append((option, bits[0], bits[1]))
        return found

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if not (left := self.left(known)):
            return None
        return self.drawn(known, left) if len(left) <= self.most else known

    def drawn(self, known: Known, options: Sequence[Option]) -> Known:
        first, *others = options
        if any(other.clue != first.clue for other in others):
            return known
        masks = list(known)
        for side, border in first.sides.items():
            if not others or not (border or any(each.sides.get(side, 1) for each in others)):
                masks[self.place[side]] = ON if border else OFF
        return tuple(masks)


class RoomLeft(Fitting):
    technique = idea(
        "room for a rectangle",
        "Try each rectangle that a number has room for. The cells that all of them "
        "cover are its own.",
    )
    grades = (1, 1.0), (2, 1.5), (4, 2.0), (inf, 2.5)

    def reasons(self, scene: Scene) -> list[Message]:
        left, who = self.left(self.known(scene.masks)), scene.clue(self.choice.clue)
        if not left:
            return [say("fitting.no-room", "{who} has no room for its rectangle", who=who)]
        if not left[1:]:
            english = "{who} has room for only one rectangle, {shape}"
            return [say("fitting.only", english, who=who, shape=_named(left[0].shape))]
        english = "{who} has room for {n:word} rectangles, and each of them covers {cells}"
        return [say("fitting.overlap", english, who=who, n=len(left), cells=_shared(left))]


class OnlyReach(Fitting):
    technique = idea(
        "only one number reaches",
        "Every cell is in a rectangle. If only one number can reach a cell, its "
        "rectangle covers it.",
    )
    grades = (1, 1.9), (inf, 2.4)

    def reasons(self, scene: Scene) -> list[Message]:
        left, cell = self.left(self.known(scene.masks)), cell_name(self.choice.cell)
        if not left:
            return [say("fitting.stranded", "no number can reach {cell}", cell=cell)]
        who = scene.clue(left[0].clue)
        reason = say("fitting.reach", "only {who} can reach {cell}", who=who, cell=cell)
        return [say("so", "{reason}, so {facts}", reason=reason, facts=_settled(left))]


class Refutation(NamedTuple):
    """What one rectangle leads to: others that are then forced, and a cell left without any."""

    forced: tuple[tuple[int, Option], ...]  # each with the number of a cell that it alone can hold
    stranded: int


class Trial(Fitting):
    """Rules out those rectangles of one number that lead to a dead end."""

    technique = idea(
        "trying a rectangle",
        "Drop a rectangle that would leave another number no room, or a cell out of "
        "every number’s reach.",
    )
    weight = 3.0
    wide = True
    in_chains = False

    def __init__(self, premises: Sequence[Premise], notebook: Notebook) -> None:
        super().__init__(premises, notebook)
        self.grid = notebook.puzzle.grid
        self.everywhere = reduce(or_, (option.cells for option in self.options))
        places = (option.clue.cells[0] for option in self.options)
        self.numbered = mask_of(row * self.grid.cols + col for row, col in places)
        self.best = lru_cache(maxsize=1)(self._best)

    def _best(self, known: Known) -> dict[Option, Refutation | None]:
        """The rectangles of the number that is quickest to tell and yields something."""
        live = self.left(known)
        each = [[*own] for _, own in groupby(live, lambda option: option.clue)]
        for most in 0, MOST_FORCED:
            trials = (
                {option: self._refuted(option, live, most) for option in own}
                for own in each
                if own[1:]
            )
            useful = (t for t in trials if any(t.values()) and self._result(known, t) != known)
            if best := min(useful, key=_length, default=None):
                return best
        return {}

    def _result(self, known: Known, trial: dict[Option, Refutation | None]) -> Known | None:
        left = [option for option, refuted in trial.items() if not refuted]
        return self.drawn(known, left) if left else None

    def _refuted(self, option: Option, live: list[Option], most: int) -> Refutation | None:
        forced: list[tuple[int, Option]] = []
        left, settled = _beside(option, live), _once(live)[1] | option.cells
        while (reached := _once(left))[0] == self.everywhere:
            if len(forced) == most or not (fresh := reached[1] & ~settled):
                return None
            cell = self._plainest(fresh)
            forced.append((cell, only := next(each for each in left if each.cells >> cell & 1)))
            left, settled = _beside(only, left), settled | only.cells
        end = self._plainest(self.everywhere & ~reached[0])
        for move in forced[::-1]:
            if _leads(option, fewer := [each for each in forced if each != move], end, live):
                forced = fewer
        return Refutation(tuple(forced), end) if len(forced) <= MOST_TOLD else None

    def _plainest(self, cells: int) -> int:
        """A number's cell, if there is one among them."""
        cells = cells & self.numbered or cells
        return (cells & -cells).bit_length() - 1

    def narrowed(self, known: Known) -> Sequence[int] | None:
        return self._result(known, trial) if (trial := self.best(known)) else known

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        length = _length(self.best(self.known(masks)))
        return self.weight + 0.1 * min(length - 1, 9), strikes

    def reasons(self, scene: Scene) -> list[Message]:
        trial = self.best(self.known(scene.masks))
        who = scene.clue(next(iter(trial)).clue)
        english = "{who} has room for {n:word} rectangles"
        said = [say("fitting.choice", english, who=who, n=len(trial))]
        for refuted in dict.fromkeys(filter(None, trial.values())):
            shapes = tuple(_named(option.shape) for option in trial if trial[option] == refuted)
            then = (*(self._forced(scene, *move) for move in refuted.forced),)
            then += (self._dead_end(scene, refuted.stranded),)
            english = "if it took {shapes:or}, {then:; then }"
            said.append(say("fitting.tried", english, shapes=shapes, then=then))
        left = [option for option, refuted in trial.items() if not refuted]
        return [*said, say("conclusion", "so {facts}", facts=_settled(left))]

    def _forced(self, scene: Scene, number: int, option: Option) -> Message:
        cell, who, shape = self.grid.cells[number], scene.clue(option.clue), _named(option.shape)
        if cell in option.clue.cells:
            return say("fitting.forced", "{who} would have to take {shape}", who=who, shape=shape)
        english = "{cell} could be reached only if {who} took {shape}"
        return say("fitting.forced-to-reach", english, cell=cell_name(cell), who=who, shape=shape)

    def _dead_end(self, scene: Scene, number: int) -> Message:
        cell = self.grid.cells[number]
        for clue in (option.clue for option in self.options if cell in option.clue.cells):
            return say("fitting.crowds", "{who} would have no room", who=scene.clue(clue))
        return say("fitting.strands", "no number could reach {cell}", cell=cell_name(cell))


def _beside(taken: Option, options: Iterable[Option]) -> list[Option]:
    return [each for each in options if each is taken or not each.cells & taken.cells]


def _once(options: Iterable[Option]) -> tuple[int, int]:
    """The cells that some of them cover, and those that just one does."""
    return once_only([option.cells for option in options])


def _leads(first: Option, forced: list[tuple[int, Option]], end: int, live: list[Option]) -> bool:
    left = _beside(first, live)
    for cell, option in forced:
        if [each for each in left if each.cells >> cell & 1] != [option]:
            return False
        left = _beside(option, left)
    return not any(each.cells >> end & 1 for each in left)


def _length(trial: dict[Option, Refutation | None]) -> int:
    return sum(1 + 2 * len(refuted.forced) for refuted in trial.values() if refuted)


def _named(shape: Rectangle) -> Message:
    first, last = cell_name(shape[:2]), cell_name(shape[2:])
    if first == last:
        return say("fitting.one-cell", "{cell} alone", cell=first)
    return say("fitting.corners", "{first} to {last}", first=first, last=last)


def _shared(options: Sequence[Option]) -> Message:
    tops, lefts, bottoms, rights = zip(*(option.shape for option in options), strict=True)
    return _named(Rectangle(max(tops), max(lefts), min(bottoms), min(rights)))


def _settled(options: Sequence[Option]) -> Message:
    if options[1:]:
        return say("fitting.covers", "its rectangle must cover {cells}", cells=_shared(options))
    return say("fitting.is", "its rectangle is {shape}", shape=_named(options[0].shape))
