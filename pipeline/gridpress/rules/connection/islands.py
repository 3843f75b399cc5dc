"""Nurikabe's islands: each unshaded area holds one number, which is its size.

Each island has a variable for every cell that it could reach. Those are tied to its number by
steps: a cell is within k steps of the number only if a neighbour is within k - 1.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from operator import not_
from typing import cast

from gridpress.model.bits import bit_grid, bits_where, each_bit
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, TRUE, Encoder, Lit
from gridpress.model.grid import Cell, Grid
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message, counted, say, word
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Notebook, Premise, Reasoner, Scene
from gridpress.model.rule import Condition, Impossible, Rule
from gridpress.rules.shading.islands import IslandCorner
from gridpress.rules.techniques import ISLAND, OUT_OF_REACH

MOST_STEP_VARIABLES = 6000  # for one island; a larger one is kept in one piece by cuts alone


@dataclass(slots=True, eq=False)
class Island(Condition):
    """The spots are the cells in reach of the number, from its own cell on, then those around."""

    grid: Grid
    size: int | None
    reach: Mapping[Cell, int]  # the fewest steps to each cell

    def holds(self, values: Sequence[int]) -> bool:
        land = [cell for cell, shaded in zip(self.shore(), values, strict=True) if not shaded]
        if values[0]:
            return False
        island = next(self.grid.areas(land))
        return all(cell in self.reach for cell in island) and self.size in (None, len(island))

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        land = compress(self.shore(), map(not_, values))
        return self.spots[:1] if values[0] else next(self.grid.areas(land))

    def shore(self) -> Sequence[Cell]:
        return cast("Sequence[Cell]", self.spots)

    def members(self, encoder: Encoder) -> dict[Cell, Lit]:
        """For each cell in reach, the statement that it is part of this island."""

        def make() -> dict[Cell, Lit]:
            return {cell: encoder.flag() if steps else TRUE for cell, steps in self.reach.items()}

        return encoder.shared((ISLAND, self.spots[0], len(self.reach)), make)

    def sea(self, encoder: Encoder) -> Mapping[Spot, Lit]:
        """For each spot, the statement that it is of the colour that bounds the island."""
        return encoder.on

    def encode(self, encoder: Encoder) -> None:
        member, shaded, clause = self.members(encoder), self.sea(encoder), encoder.clause
        for cell, lit in member.items():
            clause([-lit, -shaded[cell]])
            for other in self.grid.neighbours[cell]:
                clause([-lit, shaded[other], member.get(other, FALSE)])
        if self.size is not None:
            encoder.count(list(member.values()), self.size, self.size)
        if self.size and sum(self.size - s for s in self.reach.values()) <= MOST_STEP_VARIABLES:
            self._encode_steps(encoder, member, self.size - 1)
        else:
            encoder.connected(self.grid, [member.get(cell, FALSE) for cell in self.grid.cells])

    def _encode_steps(self, encoder: Encoder, member: Mapping[Cell, Lit], most: int) -> None:
        # A step changes a cell's colour on a chessboard, so every second k can be left out.
        within: dict[tuple[Cell, int], Lit] = {}
        for cell, least in self.reach.items():
            for k in range(least, most + 1, 2):
                within[cell, k] = member[cell] if k + 2 > most or not least else encoder.flag()
        for (cell, k), lit in within.items():
            if self.reach[cell]:
                before = [within.get((other, k - 1), FALSE) for other in self.grid.neighbours[cell]]
                encoder.clause([-lit, *before])
                if later := within.get((cell, k + 2)):
                    encoder.clause([-lit, later])

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield Growth(premise, self)

    def reasons(self, scene: Scene) -> list[Message]:
        size, own = self.size, _land(scene, self.shore()[0])
        island = say(ISLAND, "the island of {clue}", clue=scene.clue())
        if scene.strikes and len(own) == size:
            return scene.so(say("island.complete", "{island} is complete", island=island))
        if scene.strikes:
            return _growing(scene, island, own, size)
        if rival := _rival(scene, own):
            both = scene.clue(), scene.clue(rival)
            return [say("island.shared", "{clues} are on one island", clues=both)]
        if size is None:
            return []
        if len(own) > size:
            said = say("island.large", "{island} has {cells}")
        else:
            said = say("island.small", "{island} has no room for {cells}")
        return [said(island=island, cells=counted(max(size, len(own)), "cell"))]


@dataclass(slots=True, eq=False)
class NoStrayLand(Condition):
    """Every unshaded cell belongs to the island of some number. The spots are the whole grid."""

    grid: Grid
    islands: Sequence[Island]

    def holds(self, values: Sequence[int]) -> bool:
        return not self.at_fault(values)

    def at_fault(self, values: Sequence[int]) -> list[Cell]:
        numbered = {island.spots[0] for island in self.islands}
        land = compress(self.grid.cells, map(not_, values))
        return [
            cell for area in self.grid.areas(land) if numbered.isdisjoint(area) for cell in area
        ]

    def encode(self, encoder: Encoder) -> None:
        owners: dict[Cell, list[Lit]] = {cell: [] for cell in self.grid.cells}
        for island in self.islands:
            for cell, lit in island.members(encoder).items():
                owners[cell].append(lit)
        for cell, lits in owners.items():
            encoder.count([encoder.on[cell], *lits], 1, 1)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        islands = (each for each in notebook.premises if each.condition in self.islands)
        growths = [growth for each in islands for growth in notebook.offered(each)]
        yield OutOfReach(premise, notebook.puzzle.grid, cast(list[Growth], growths))


@dataclass(eq=False)
class NumberedIslands(Rule):
    numbers: ClueKind

    name = "islands"
    sentence = (
        "The unshaded cells form islands, joined side to side. Each island holds exactly one "
        "number, which counts its cells."
    )
    presumes = ("clues-unshaded",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        grid, clues = puzzle.grid, puzzle.of_kind(self.numbers.name)
        beside: dict[Cell, set[Cell]] = {}
        for clue in clues:
            for cell in clue.cells + grid.neighbours[clue.cells[0]]:
                beside.setdefault(cell, set()).add(clue.cells[0])
        if (land := sum(clue.number or 1 for clue in clues)) > len(grid.cells):
            reason = f"the islands need {land} cells, and the grid has only {len(grid.cells)}"
            yield Impossible((), reason)
        islands = []
        for clue in clues:
            reach = reach_of(grid, clue.cells[0], clue.number, beside)
            around = {other: None for cell in reach for other in grid.neighbours[cell]}
            islands.append(Island([*(reach | around)], grid, clue.number, reach, clue=clue))
            yield islands[-1]  # at once, so that the caller can stop if they grow too many
        yield NoStrayLand(grid.cells, grid, islands)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        for premise in premises:
            if isinstance(island := premise.condition, Island) and island.size:
                yield IslandCorner(premise, island.grid, island.shore(), island.size)


def reach_of(
    grid: Grid, home: Cell, size: int | None, beside: Mapping[Cell, set[Cell]]
) -> dict[Cell, int]:
    """The cells that an island could take without touching another number."""
    steps, queue = {home: 0}, [home]
    for cell in queue:
        if size is not None and steps[cell] + 1 >= size:
            break
        for other in grid.neighbours[cell]:
            if other not in steps and beside.get(other, set()) <= {home}:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


class Growth(Reasoner):
    technique = ISLAND
    weight = 1.1

    def __init__(self, premise: Premise, island: Island) -> None:
        super().__init__([premise])
        self.board, self.size = bit_grid(island.grid), island.size
        self.bits = [*map(self.board.bit, island.shore())]
        self.place = {bit: place for place, bit in enumerate(self.bits)}
        self.reach = len(island.reach)  # the places from here on are out of reach
        self.in_reach = sum(self.bits[: self.reach])
        self.survey = lru_cache(maxsize=256)(self._survey)

    def _survey(self, known: Known) -> tuple[int, int, int]:
        """The island so far, the cells that it may take, and all that it may come to hold."""
        board, home = self.board, self.bits[0]
        land = bits_where(self.bits, known, OFF) | home
        own = board.flood(home, land)
        free = self.in_reach & ~bits_where(self.bits, known, ON)
        lacking = self.size - own.bit_count() if self.size else len(known)
        for area in board.areas(land ^ own):
            if area & ~self.in_reach or area.bit_count() >= lacking:
                free &= ~(area | board.beside(area))
        return own, free, self._spread(own, free, len(known))

    def _spread(self, room: int, free: int, enough: int) -> int:
        for _ in range((self.reach if self.size is None else self.size) - room.bit_count()):
            front = self.board.beside(room) & free & ~room
            room |= front
            if not front or room.bit_count() >= enough:
                break
        return room

    def narrowed(self, known: Known) -> Sequence[int] | None:
        own, free, room = self.survey(known)
        least = own.bit_count() if self.size is None else self.size
        if own & ~self.in_reach or not own.bit_count() <= least <= room.bit_count():
            return None
        kept = [known[0] & OFF, *known[1:]]
        shore = self.board.beside(own) & bits_where(self.bits, known, EITHER)
        for bit in each_bit(shore & ~room):
            kept[self.place[bit]] = ON
        exits = shore & room
        while exits:
            exits ^= (bit := exits & -exits)
            if self._spread(own, free & ~bit, least).bit_count() < least:
                kept[self.place[bit]] = OFF
            elif exits and self._spread(own, free & ~exits, least).bit_count() >= least:
                break  # it can do without all the others at once
        if room.bit_count() == self.size:
            for bit in each_bit(room):
                kept[self.place[bit]] &= OFF
        return kept


class OutOfReach(Reasoner):
    technique = OUT_OF_REACH
    weight = 1.6
    wide = True

    def __init__(self, premise: Premise, grid: Grid, islands: Sequence[Growth]) -> None:
        super().__init__([premise])  # its spots are the whole board, in order
        self.premises = (premise, *(island.premises[0] for island in islands))
        self.islands, self.board = islands, bit_grid(grid)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        far, kept = self.board.cells & ~self.board.where(known, ON), list(known)
        for island in self.islands:
            far &= ~island.survey(island.known(known))[2]
        for place in self.board.places(far):
            kept[place] &= ON
        return kept

    def reasons(self, scene: Scene) -> list[Message]:
        spots = scene.becoming(ON)
        if not scene.strikes:
            kept = self.narrowed(self.known(scene.masks)) or ()
            spots = [next(spot for spot, mask in zip(self.spots, kept, strict=True) if not mask)]
        for island in self.islands:  # the others could not come so far on an empty grid
            if not set(spots).isdisjoint(island.spots[: island.reach]):
                scene.cite(*island.premises)
        cells = scene.listed(sorted(spots), "or")
        if scene.strikes:
            return scene.so_they(
                say("island.unreached", "no island can reach {cells}", cells=cells)
            )
        stray = say("island.stray", "no number’s island can reach the {land} at {cells}")
        return [stray(land=word(scene.term(OFF).one), cells=cells)]


def _land(scene: Scene, *starts: Cell) -> list[Cell]:
    """The area of the first cell, if all of these are land."""
    known = map(scene.cell, scene.having(OFF, range(len(scene.grid.cells))))
    return next(scene.grid.areas([*starts, *known]))


def _rival(scene: Scene, land: list[Cell]) -> Clue | None:
    """Another number on this land."""
    (own,) = scene.premise.condition.cited()
    others = (clue for clue in scene.puzzle.of_kind(own.kind) if clue != own)
    return next((clue for clue in others if clue.cells[0] in land), None)


def _growing(scene: Scene, island: Message, own: list[Cell], size: int | None) -> list[Message]:
    shore = {scene.notebook.index[to] for cell in own for to in scene.grid.neighbours[cell]}
    barred: dict[Message, list[int]] = {}
    exits, said = [], []
    for spot in scene.having(EITHER, sorted(shore)):
        joined = _land(scene, own[0], scene.cell(spot))
        rival, large = _rival(scene, joined), size and len(joined) > size
        if spot not in scene.becoming(ON):
            exits += [] if rival or large else [spot]
        elif rival:
            harm = say("island.join", "{land} at {cells} would join {clue} to {rival}")
            barred.setdefault(harm(clue=scene.clue(), rival=scene.clue(rival)), []).append(spot)
        elif large:
            harm = say("island.swell", "{land} at {cells} would make {island} too large")
            barred.setdefault(harm(island=island), []).append(spot)
    for harm, spots in barred.items():
        reason = harm(land=word(scene.term(OFF).one), cells=scene.listed(spots, "or"))
        said += scene.only(spots).so_they(reason)
    if unfit := set(scene.becoming(ON)).difference(*barred.values()):
        reason = say("island.unfit", "{island} can neither take nor touch {cells}", island=island)
        said += scene.only(unfit).so(reason(cells=scene.names(unfit)))
    if not (needed := scene.becoming(OFF)):
        return said
    if size is None:
        return said + scene.only(needed).by_the_rule()
    blanks = {ISLAND: island, "more": counted(size - len(own), "more cell")}
    if needed == exits:
        reason = say("island.exit", "{island} needs {more} and has only one way to grow", **blanks)
        return said + scene.only(needed).so(reason)
    reason = say(
        "island.cramped",
        "{island} needs {more} and has too little room without {cells||any one of }{cells}",
    )
    return said + scene.only(needed).so_they(reason(cells=scene.names(needed), **blanks))
