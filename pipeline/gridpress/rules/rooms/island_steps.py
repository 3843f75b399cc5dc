"""How solvers place an island in each room: they note the sizes that it may still have."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import cast

from gridpress.kinds.clues.rooms import adjoining
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.grid import Cells, Grid
from gridpress.model.layer import Values, tells_rest
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import (
    EITHER,
    OFF,
    ON,
    Known,
    Note,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    is_open,
    values_in,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition
from gridpress.rules.counting.counts import Count
from gridpress.rules.counting.units import EACH_ROOM
from gridpress.rules.rooms.islands import OneIsland
from gridpress.rules.techniques import ISLAND


class IslandSize(Note):
    def __init__(self, name: Message, room: Cells) -> None:
        self.room, self.values, self.key = room, range(1, len(room) + 1), f"size in {name}"
        self.subject = say("size.island", "the island in {room}", room=name)

    def value_in(self, answer: Mapping[Spot, int]) -> int:
        return sum(answer[cell] for cell in self.room)

    def fact(self, left: Values, struck: Values) -> Message:
        if tells_rest(left, struck):
            return say("size.is", "{who} {who|has|each have} size {sizes:or}", sizes=left)
        return say("size.is-not", "{who} cannot have size {sizes:or}", sizes=struck)


def _sizes(puzzle: Puzzle, notes: dict[Spot, Note]) -> dict[Cells, Spot]:
    """Each room's note. The first rule to ask adds them."""
    found = {note.room: spot for spot, note in notes.items() if isinstance(note, IslandSize)}
    return found or {
        room: IslandSize(name, room).added_to(notes) for name, room in EACH_ROOM.of(puzzle)
    }


@dataclass(slots=True, eq=False)
class SizedIsland(Condition):
    """The spots are a room, then its island's size."""

    grid: Grid

    def holds(self, values: Sequence[int]) -> bool:
        *shaded, size = values
        return sum(shaded) == size and OneIsland(self.spots[:-1], self.grid).holds(shaded)

    def encode(self, encoder: Encoder) -> None:
        *room, note = self.spots
        OneIsland(room, self.grid).encode(encoder)
        for size, lit in encoder.digit[note].items():
            encoder.count([encoder.on[cell] for cell in room], size, size, when=lit)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield Spreading(premise, self.grid)


class SizeInReach(SizedIsland):
    """The same, read the other way: a glance at a room shows how large its island can be."""

    routine = untold = True

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield Measuring(premise, self.grid)


class Spreading(Reasoner):
    """Cells are bits, with a spare column so that no step wraps round to the next row."""

    technique = ISLAND
    weight = 1.3

    def __init__(self, premise: Premise, grid: Grid) -> None:
        super().__init__([premise])
        self.width, room = grid.cols + 1, cast(Cells, premise.condition.spots[:-1])
        self.bits = [1 << (r - min(room)[0]) * self.width + c for r, c in room]

    def _grown(self, cells: int) -> int:
        return cells | cells << 1 | cells >> 1 | cells << self.width | cells >> self.width

    def _flooded(self, cells: int, within: int) -> int:
        while (more := cells | self._grown(cells) & within) != cells:
            cells = more
        return cells

    def sizes(self, shaded: int, usable: int, start: int = 0) -> int:
        """A mask that holds every size of an island on the usable cells that covers the shaded."""
        start = start or shaded & -shaded
        if not start:
            most = 0
            while usable:
                usable ^= (piece := self._flooded(usable & -usable, usable))
                most = max(most, piece.bit_count())
            return (2 << most) - 2
        if shaded & ~(piece := self._flooded(start, usable)):
            return 0
        least, reached = shaded.bit_count(), self._flooded(start, shaded)
        while shaded & ~reached:  # each round crosses one more open cell
            least, reached = least + 1, self._flooded(self._grown(reached) & usable, shaded)
        return (2 << piece.bit_count()) - (1 << least)

    def state(self, known: Known) -> tuple[int, int]:
        each = list(zip(self.bits, known, strict=False))
        return sum(b for b, mask in each if mask == ON), sum(b for b, mask in each if mask != OFF)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        (shaded, usable), wanted, kept = self.state(known), known[-1], list(known)
        if not self.sizes(shaded, usable) & wanted:
            return None
        for at, bit in enumerate(self.bits):
            if known[at] == EITHER and not self.sizes(shaded | bit, usable, bit) & wanted:
                kept[at] = OFF
            elif known[at] == EITHER and not self.sizes(shaded, usable ^ bit) & wanted:
                kept[at] = ON
        return kept

    def reasons(self, scene: Scene) -> list[Message]:
        *_, note = self.spots
        island = say("size.sized", "{island}, of size {sizes:or},", island=scene.name(note))
        wanted = values_in(scene.masks[note])
        island = island(sizes=wanted)
        if wanted[3:]:
            island = say("size.ranged", "{island}, of size {least} to {most},")(
                island=scene.name(note), least=wanted[0], most=wanted[-1]
            )
        if not scene.strikes:
            return [say("size.no-fit", "{island} no longer fits in one piece", island=island)]
        said = []
        if len(scene.becoming(ON)) == len(scene.having(EITHER, self.spots[:-1])):
            return scene.so(say("size.fills", "{island} needs every cell left", island=island))
        if needed := scene.becoming(ON):
            must = say("size.needs", "to fit in one piece, {island} needs {cells}", fronted=True)
            cells = tuple(map(scene.name, sorted(needed)))
            said += scene.only(needed).so_they(must(island=island, cells=cells))
            island = say("size.same", "that island")
        if beyond := scene.becoming(OFF):
            far = say("size.beyond", "{island} cannot take in {cells:or} and stay in one piece")
            cells = tuple(map(scene.name, sorted(beyond)))
            said += scene.only(beyond).so_they(far(island=island, cells=cells))
        return said


class Measuring(Spreading):
    routine, weight = True, 1.0

    def narrowed(self, known: Known) -> Sequence[int] | None:
        return [*known[:-1], known[-1] & self.sizes(*self.state(known))]

    def reasons(self, scene: Scene) -> list[Message]:
        if not scene.strikes:
            return super().reasons(scene)
        return [say("size.measured", "from the cells that are left, {facts}", facts=scene.facts)]


@dataclass(slots=True, eq=False)
class GivenSize(Condition):
    size: int

    routine = True

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] == self.size

    def encode(self, encoder: Encoder) -> None:
        encoder.clause([encoder.digit[self.spots[0]].get(self.size, FALSE)])

    def opening(self, scene: Scene) -> list[Message]:
        return [say("size.given", "each number gives the size of the island in its room")]


class SizesDiffer(Condition):
    """The spots are the sizes of two islands."""

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] != values[1]

    def encode(self, encoder: Encoder) -> None:
        encoder.distinct([encoder.digit[spot] for spot in self.spots])

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield SizeTaken([premise])


class SizeTaken(Reasoner):
    technique = idea(
        "sizes differ", "Once an island’s size is known, strike that size from the rooms next door."
    )
    weight = 1.6

    def narrowed(self, known: Known) -> Sequence[int] | None:
        a, b = known
        return [a if is_open(b) else a & ~b, b if is_open(a) else b & ~a]

    def reasons(self, scene: Scene) -> list[Message]:
        fixed, *both = (spot for spot in self.spots if not is_open(scene.masks[spot]))
        has = scene.holds(fixed, scene.masks[fixed])
        if both:
            same = say("size.clash", "{has}, and so does {other} next door")
            return [same(has=has, other=scene.name(both[0]))]
        ((spot, _),) = scene.strikes
        if is_open(scene.after[spot]):
            return [say("size.taken", "{has}, so next door {facts}", has=has, facts=scene.facts)]
        either = say("size.either", "next door, {island} has only the sizes {sizes} to choose from")
        return [
            has,
            *scene.so_they(either(island=scene.name(spot), sizes=values_in(scene.masks[spot]))),
        ]


def sized_islands(puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterator[Condition]:
    for room, note in _sizes(puzzle, notes).items():
        for make in (SizedIsland, SizeInReach):
            yield make((*room, note), puzzle.grid, unit=notes[note].subject)


def given_sizes(
    counts: Iterable[Count], puzzle: Puzzle, notes: dict[Spot, Note]
) -> Iterator[Condition]:
    sizes = _sizes(puzzle, notes)
    for count in counts:
        yield GivenSize((sizes[cast(Cells, tuple(count.spots))],), count.number, clue=count.clue)


def unequal_sizes(puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterator[Condition]:
    sizes = _sizes(puzzle, notes)
    return (SizesDiffer((sizes[a], sizes[b])) for a, b, _ in adjoining(puzzle))
