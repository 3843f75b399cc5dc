"""How a solver fits rectangles round numbers, and how each step is told.

All that is known is kept on the sides. A number that is sure of some cells has the sides between
them open, and any other rectangle over those cells would have to cut one.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from math import inf
from operator import or_
from typing import cast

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
)
from gridpress.model.rule import Condition
from gridpress.rules.regions.plots import Plots, Rectangle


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
            yield (reasoner := sort([premise], notebook, self))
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

    def __init__(self, premises: Sequence[Premise], notebook: Notebook, choice: InOneOf) -> None:
        super().__init__(premises)
        self.choice = choice
        self.place = {notebook.spots[spot]: at for at, spot in enumerate(self.spots)}
        self._bits: dict[Option, tuple[int, int]] = {}

    def fitting(self, known: Known, options: Iterable[Option]) -> list[Option]:
        borders = sum([1 << at for at, mask in enumerate(known) if mask == ON])
        joins = sum([1 << at for at, mask in enumerate(known) if mask == OFF])
        each = ((option, *self._within_and_round(option)) for option in options)
        return [option for option, within, rim in each if not (within & borders or rim & joins)]

    def _within_and_round(self, option: Option) -> tuple[int, int]:
        if option not in self._bits:
            bits = [0, 0]
            for side, border in option.sides.items():
                bits[border] |= 1 << self.place[side]
            self._bits[option] = bits[0], bits[1]
        return self._bits[option]

    def left(self, known: Known) -> list[Option]:
        return self.fitting(known, self.choice.options)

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
    technique = "room for a rectangle"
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
    technique = "only one number reaches"
    grades = (1, 1.9), (inf, 2.4)

    def reasons(self, scene: Scene) -> list[Message]:
        left, cell = self.left(self.known(scene.masks)), cell_name(self.choice.cell)
        if not left:
            return [say("fitting.stranded", "no number can reach {cell}", cell=cell)]
        who = scene.clue(left[0].clue)
        reason = say("fitting.reach", "only {who} can reach {cell}", who=who, cell=cell)
        return [say("so", "{reason}, so {facts}", reason=reason, facts=_settled(left))]


class Crowding(Fitting):
    """Rules out a number's rectangles that would shut out another number, or cut off a cell."""

    technique = "crowding"
    weight = 3.0
    in_chains = False

    def __init__(self, premise: Premise, premises: Sequence[Premise], notebook: Notebook) -> None:
        choice = cast(InOneOf, premise.condition)
        grid = notebook.puzzle.grid
        reach = {cell for option in choice.options for cell in option.shape.cells}
        near = reach.union(*(grid.neighbours[cell] for cell in reach))
        own = reduce(or_, (option.cells for option in choice.options))
        # Cells beside its rectangles, and numbers whose own could overlap them.
        self.others = {
            each: other
            for each in premises
            if (other := cast(InOneOf, each.condition)) is not choice
            if (any(o.cells & own for o in other.options) if other.clue else other.cell in near)
        }
        super().__init__([premise, *self.others], notebook, choice)

    def victims(self, known: Known) -> dict[Option, InOneOf | None]:
        """For each rectangle that still fits, a number or cell that it would leave with none."""
        own = super().left(known)
        if not own[1:]:
            return dict.fromkeys(own)
        others = sorted(self.others.values(), key=lambda other: not other.clue)
        alive = set(self.fitting(known, {o for other in others for o in other.options}))
        left = [(other, [o for o in other.options if o in alive]) for other in others]
        return {
            option: next(
                (
                    other
                    for other, theirs in left
                    if option not in theirs and all(o.cells & option.cells for o in theirs)
                ),
                None,
            )
            for option in own
        }

    def narrowed(self, known: Known) -> Sequence[int] | None:
        victims = self.victims(known)
        left = [option for option, victim in victims.items() if not victim]
        return known if len(left) == len(victims) else self.drawn(known, left) if left else None

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        ruled_out = sum(map(bool, self.victims(self.known(masks)).values()))
        return self.weight + 0.1 * min(ruled_out - 1, 5), strikes

    def reasons(self, scene: Scene) -> list[Message]:
        victims, who = self.victims(self.known(scene.masks)), scene.clue(self.choice.clue)
        english = "{who} has room for {n:word} rectangles"
        said = [say("fitting.choice", english, who=who, n=len(victims))]
        for victim in dict.fromkeys(filter(None, victims.values())):
            shapes = tuple(_named(option.shape) for option in victims if victims[option] is victim)
            if victim.clue:
                english = "taking {shapes:or} would leave no room for {whom}"
                whom = scene.clue(victim.clue)
                said.append(say("fitting.crowds", english, shapes=shapes, whom=whom))
            else:
                english = "after taking {shapes:or}, no number could reach {cell}"
                cell = cell_name(victim.cell)
                said.append(say("fitting.strands", english, shapes=shapes, cell=cell))
        if left := [option for option, victim in victims.items() if not victim]:
            said.append(say("conclusion", "so {facts}", facts=_settled(left)))
        return said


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
