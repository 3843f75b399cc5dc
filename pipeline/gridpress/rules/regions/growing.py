"""How a solver grows regions to their sizes, and how each step is told.

A patch is some cells that are known to lie in one region. It is named by one cell's place in
reading order, and a set of sides is a bit for each.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, reduce
from itertools import islice
from operator import and_, or_, xor

from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, areas, cell_name
from gridpress.model.message import Message, counted, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import OFF, ON, Known
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition
from gridpress.rules.regions.limits import LIMITS
from gridpress.rules.regions.sizes import EqualSizesApart, NumberIsSize
from gridpress.rules.regions.surveys import Inference, Overview, Surveyed, Technique, named

MOST_WANTED = 7  # cells that a region may lack, for its shapes to be listed
MOST_SHAPES = 24
LARGEST_POCKET = 7  # empty cells whose every filling a solver can see

Patches = frozenset[int]


class Patchwork(Overview):
    def __init__(
        self, cells: Sequence[Cell], ends: list[tuple[int, int]], given: dict[int, Clue],
        most: int, known: Known,
    ) -> None:  # fmt: skip
        self.grid_cells, self.ends, self.most = cells, ends, most
        self.patch = list(range(len(cells)))
        self.members = {at: [at] for at in self.patch}
        self.clue, self.number = dict(given), {at: clue.number or 0 for at, clue in given.items()}
        for (a, b), mask in zip(ends, known, strict=True):
            if mask == OFF:
                self._join(self.patch[a], self.patch[b])
        for a, b in ends:
            if self.number.get(self.patch[a], -1) == self.number.get(self.patch[b]):
                self._join(self.patch[a], self.patch[b])
        self.size = {patch: len(own) for patch, own in self.members.items()}
        self._part(known)
        self.fault = self.fault or next(self._faults(), None)

    def _join(self, a: int, b: int) -> None:
        if a == b:
            return
        if b in self.clue:
            clue, number = self.clue.pop(b), self.number.pop(b)
            if self.number.setdefault(a, number) != number:
                english = "{who} is in one region with {n:a}"
                self.fault = Inference(say("growing.mixed", english, n=self.number[a]), clue, {})
            self.clue[a] = min(self.clue.get(a, clue), clue, key=Clue.order)
        for at in self.members[b]:
            self.patch[at] = a
        self.members[a] += self.members.pop(b)

    def _part(self, known: Known) -> None:
        """Finds the sides by which each patch can still grow, and the patches it is parted from."""
        number, patch = self.number, self.patch
        full = {p for p, size in self.size.items() if size >= number.get(p, self.most)}
        self.parted: dict[int, set[int]] = {p: set() for p in self.members}
        self.exits: dict[int, dict[int, int]] = {p: {} for p in self.members}
        pairs = [(patch[a], patch[b]) for a, b in self.ends]
        for (a, b), mask in zip(pairs, known, strict=True):
            if mask == ON or (a != b and (a in full or b in full or (a in number and b in number))):
                self.parted[a].add(b)
                self.parted[b].add(a)
        for side, (a, b) in enumerate(pairs):
            if a != b and b not in self.parted[a]:
                self.exits[a][b] = self.exits[b][a] = self.exits[a].get(b, 0) | 1 << side
        number |= {p: self.size[p] for p, own in self.exits.items() if not own and p not in number}
        self.growing = sorted(p for p in self.clue if self.exits[p])

    def _faults(self) -> Iterator[Inference]:
        for patch, size in self.size.items():
            number, clue = self.number.get(patch), self.clue.get(patch)
            if not number and size == 1:  # by far the commonest, and never at fault
                continue
            if size > min(number or self.most, self.most):
                said = say("growing.over", "the region at {cell} has {n:word} cells, too many")
            elif patch in self.parted[patch]:
                said = say("growing.cut", "a border runs between two cells of the region at {cell}")
            elif number and number in map(self.number.get, self.parted[patch]):
                said = say("growing.twins", "the region at {cell} borders another {number}")
            elif clue and size != number and not self.exits[patch]:
                said = say("growing.shut", "{who} is shut in with {n:word} {n|cell|cells}")
            elif clue and self.exits[patch] and self._room(patch) < self.number[patch]:
                said = say("growing.cramped", "{who} has no room for all its cells")
            else:
                continue
            cell = clue.place if clue else cell_name(self.cells([patch])[0])
            yield Inference(said(cell=cell, n=size, number=number), clue, {})

    def evident(self) -> dict[int, int]:
        pairs = enumerate((self.patch[a], self.patch[b]) for a, b in self.ends)
        return {side: OFF if a == b else ON for side, (a, b) in pairs if b not in self.exits[a]}

    def cells(self, patches: Iterable[int]) -> list[Cell]:
        return sorted(self.grid_cells[at] for patch in patches for at in self.members[patch])

    def _with(self, patch: int, number: int) -> set[int]:
        """A region of this size that takes the patch takes the equal numbers beside it too."""
        return {patch, *(p for p in self.exits[patch] if self.number.get(p) == number)}

    def _suits(self, patch: int, number: int) -> bool:
        beside = map(self.number.get, self.parted[patch])
        return self.number.get(patch, number) == number and number not in beside

    def _room(self, patch: int, without: int = -1) -> int:
        """The cells that it could spread over, counted only until there are enough."""
        number, reached, room = self.number[patch], [patch], self.size[patch]
        for each in reached:
            for other in self.exits[each]:
                if other != without and other not in reached and self._suits(other, number):
                    reached.append(other)
                    if (room := room + self.size[other]) >= number:
                        return room
        return room

    def _shapes(
        self, shape: Patches, new: int, number: int, barred: Patches = frozenset()
    ) -> Iterator[Patches]:
        """Every region of this size that holds the shape and the new patch."""
        added = self._with(new, number) - shape
        shape |= added
        size = sum(map(self.size.__getitem__, shape))
        parted = any(shape & self.parted[p] for p in added)
        if size > number or parted or added & barred or not self._suits(new, number):
            return
        if size == number:
            yield shape
            return
        for patch in sorted({p for each in shape for p in self.exits[each]} - shape - barred):
            yield from self._shapes(shape, patch, number, barred)
            barred |= {patch}

    def _common(self, shapes: Sequence[Patches]) -> tuple[int, int]:
        """The undecided sides that are inside all of them, and those that bound all."""
        sides = [[bits for p in shape for bits in self.exits[p].values()] for shape in shapes]
        rims = [reduce(xor, each, 0) for each in sides]
        inner = (reduce(or_, each, 0) & ~rim for each, rim in zip(sides, rims, strict=True))
        return reduce(and_, inner), reduce(and_, rims)

    def _takes(self, patch: int, other: int, said: Message) -> Inference:
        said = said(cells=named(self.cells([other])), cell=cell_name(self.cells([patch])[0]))
        return Inference(said, self.clue.get(patch), _masks(self.exits[patch][other], OFF))

    def one_way_out(self) -> Iterator[Inference]:
        said = say("growing.one-way", "{who} has only one way to grow, so it takes {cells}")
        for patch in self.growing:
            if len(self.exits[patch]) == 1:
                yield self._takes(patch, min(self.exits[patch]), said)

    def kept_apart(self) -> Iterator[Inference]:
        for patch in self.growing:
            number = self.number[patch]
            for other, sides in self.exits[patch].items():
                size = sum(map(self.size.__getitem__, self._with(other, number)))
                if size > number:
                    english = "{who} cannot take {cells}, which would make a region of {n} or more"
                    said = say("growing.too-many", english, n=counted(size, "cell"))
                elif not self._suits(other, number):
                    english = "{who} cannot take {cells}, as it would then border another {n}"
                    said = say("growing.would-meet", english, n=number)
                else:
                    continue
                said = said(cells=named(self.cells([other])))
                yield Inference(said, self.clue[patch], _masks(sides, ON))

    def cannot_stop(self) -> Iterator[Inference]:
        english = (
            "a region of just {own} would border another {n}, so it must take in {cells}, "
            "the only way out"
        )
        for patch, exits in self.exits.items():
            size = self.size[patch]
            if len(exits) == 1 and patch not in self.clue and not self._suits(patch, size):
                said = say("growing.on", english, own=named(self.cells([patch])), n=size)
                yield self._takes(patch, min(exits), said)

    def needs_room(self) -> Iterator[Inference]:
        said = say("growing.needs", "{who} has too little room without {cells}, so it grows there")
        for patch in self.growing:
            for other in self.exits[patch]:
                if self._room(patch, other) < self.number[patch]:
                    yield self._takes(patch, other, said)

    def every_shape(self) -> Iterator[Inference]:
        for patch in self.growing:
            if self.number[patch] - self.size[patch] <= MOST_WANTED:
                shapes = self._shapes(frozenset(), patch, self.number[patch])
                english = "there {n|is|are} only {n:word} {n|way|ways} to finish {who}"
                yield from self._agreed(patch, shapes, say("growing.ways", english))

    def pockets(self) -> Iterator[Inference]:
        english = (
            "only {n:word} {n|region|regions}, with a given number or without, can hold {cell}"
        )
        empty = (patch for patch in self.members if patch not in self.number)
        for pocket in areas(empty, self.exits.__getitem__):
            if (room := len(self.cells(pocket))) <= LARGEST_POCKET:
                beside = (self.number.get(other, 1) for p in pocket for other in self.exits[p])
                numbers = sorted({*range(1, min(room, self.most) + 1), *beside})
                for patch in pocket if numbers[-1] <= 3 * MOST_WANTED else ():
                    shapes = (s for n in numbers for s in self._shapes(frozenset(), patch, n))
                    cell = cell_name(self.cells([patch])[0])
                    yield from self._agreed(patch, shapes, say("growing.hold", english, cell=cell))

    def _agreed(self, patch: int, every: Iterable[Patches], ways: Message) -> Iterator[Inference]:
        shapes = list(islice(every, MOST_SHAPES + 1))
        if not 0 < len(shapes) <= MOST_SHAPES:
            return
        inner, rim = self._common(shapes)
        if not shapes[1:]:
            masks = _masks(inner, OFF) | _masks(rim, ON)
            said = say("growing.only", "{ways}: {cells}", cells=named(self.cells(shapes[0])))
        elif masks := _masks(inner, OFF):
            cells = self.cells({self.patch[at] for side in masks for at in self.ends[side]})
            said = say("growing.all", "{ways}, and each takes in {cells}", cells=named(cells))
        else:
            masks = _masks(rim, ON)
            pairs = ([cell_name(self.grid_cells[at]) for at in self.ends[side]] for side in masks)
            between = tuple(say("growing.pair", "{a} from {b}", a=a, b=b) for a, b in pairs)
            said = say("growing.none", "{ways}, and each parts {pairs}", pairs=between)
        if masks:
            clue = self.clue.get(patch)
            ways = ways(n=len(shapes), who=NUMBERS.describe(clue) if clue else "")
            yield Inference(said(ways=ways), clue, masks)


def _masks(sides: int, mask: int) -> dict[int, int]:
    masks = {}
    while sides:
        masks[side := sides.bit_length() - 1] = mask
        sides ^= 1 << side
    return masks


_ONE_WAY_OUT = idea(
    "one way out",
    "A region that is too small, and has only one cell to grow into, takes that cell.",
)
_EQUAL_NUMBERS_KEPT_APART = idea(
    "equal numbers kept apart",
    "A region cannot take a cell that would make it too large, or set it beside "
    "another of its size.",
)
_ROOM_TO_GROW = idea(
    "room to grow", "A region takes any cell without which it has too little room."
)
_A_REGION_THAT_CANNOT_STOP = idea(
    "a region that cannot stop",
    "A region without a number must grow on if, at its present size, it would border an equal one.",
)
_EVERY_SHAPE_OF_A_REGION = idea(
    "every shape of a region", "Try each way to finish a region. Draw what all of them agree on."
)
_FILLING_A_POCKET = idea(
    "filling a pocket",
    "Try each way to fill a small pocket of empty cells, with new regions too. Draw "
    "what all of them agree on.",
)

TECHNIQUES = (
    Technique(_ONE_WAY_OUT, 1.0, Patchwork.one_way_out),
    Technique(_EQUAL_NUMBERS_KEPT_APART, 1.4, Patchwork.kept_apart),
    Technique(_ROOM_TO_GROW, 1.7, Patchwork.needs_room),
    Technique(_A_REGION_THAT_CANNOT_STOP, 2.1, Patchwork.cannot_stop),
    Technique(_EVERY_SHAPE_OF_A_REGION, 2.5, Patchwork.every_shape, in_chains=False),
    Technique(_FILLING_A_POCKET, 2.7, Patchwork.pockets, in_chains=False),
)
_START = say(
    "growing.start",
    "equal numbers side by side share a region; a border parts unequal ones, "
    "and goes round any region as soon as it is full",
)


def patchworks(puzzle: Puzzle) -> Callable[[Known], Patchwork]:
    grid = puzzle.grid
    place = {cell: at for at, cell in enumerate(grid.cells)}
    ends = [(place[a], place[b]) for a, b in grid.edges]
    given = {place[clue.cells[0]]: clue for clue in puzzle.of_kind(NUMBERS.name) if clue.number}
    most = min([len(place), *(rule.most for rule in LIMITS if rule.name in puzzle.rules)])
    return partial(Patchwork, grid.cells, ends, given, most)


def growth(puzzle: Puzzle) -> Iterable[Condition]:
    rules = NumberIsSize(), EqualSizesApart(), *(r for r in LIMITS if r.name in puzzle.rules)
    conditions = [each for rule in rules for each in rule.conditions(puzzle)]
    whole = Surveyed(puzzle.grid.edges, conditions, patchworks(puzzle), TECHNIQUES, _START)
    return whole.with_evident()
