"""How a solver finds the dot that each cell belongs to, and how each step is told."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf

from gridpress.kinds.clues.centres import CENTRES
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cell, Edge, cell_name, edge
from gridpress.model.layer import Values
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Spot
from gridpress.model.reasoning import OFF, ON, Known, Note, is_open, mask_of, values_in
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition
from gridpress.rules.regions.flooding import flood
from gridpress.rules.regions.surveys import Inference, Overview, Surveyed, Technique, named
from gridpress.rules.regions.symmetric import EachHasDot, RoundDot


class Owner(Note):
    """Which galaxy a cell is in. A last value, never true, keeps that open until it is told."""

    def __init__(self, cell: Cell, galaxies: list[RoundDot]) -> None:
        self.cell, self.galaxies, self.values = cell, galaxies, range(len(galaxies) + 1)
        self.key, self.subject = f"dot of {cell_name(cell)}", named([cell])

    def value_in(self, answer: Mapping[Spot, int]) -> int:
        board = self.galaxies[0].board
        cells = flood(board.grid, self.cell, lambda s: answer[s] or board.closed & {*s}).cells
        return next(n for n, each in enumerate(self.galaxies) if each.dot.cells[0] in cells)

    def fact(self, left: Values, struck: Values) -> Message:
        said = say("claiming.in", "{who} {who|belongs|belong} to {dots:or}")
        if left[1:] and struck:
            said = say("claiming.out", "{who} {who|does|do} not belong to {dots:or}")
            left = struck
        own = (each for n, each in enumerate(self.galaxies) if n in left)
        return said(dots=tuple(CENTRES.describe(each.dot) for each in own) or word("no dot"))


@dataclass(slots=True, eq=False)
class NamesOwner(Condition):
    """The spots are a note, then all the sides of the board."""

    note: Owner

    def holds(self, values: Sequence[int]) -> bool:
        answer: dict[Spot, int] = dict.fromkeys(self.note.galaxies[0].board.grid.edges, 0)
        return values[0] == self.note.value_in(
            {**answer, **dict(zip(self.spots, values, strict=True))}
        )

    def encode(self, encoder: Encoder) -> None:
        spot = self.spots[0]  # if no cell has a choice of galaxies, all spots are yes-or-no
        number = encoder.digit.get(spot) or {0: -encoder.on[spot], 1: encoder.on[spot]}
        for value, lit in number.items():
            own = self.note.galaxies[value : value + 1]
            encoder.clause([-lit, *(each.inside(encoder)[self.note.cell] for each in own)])


class SkyMap(Overview):
    def __init__(
        self, whole: EachHasDot, sides: Mapping[Edge, int], notes: Mapping[Cell, tuple[int, Owner]],
        known: Known,
    ) -> None:  # fmt: skip
        self.grid, self.sides, self.notes, self.known = whole.board.grid, sides, notes, known
        self.walls = {side for side, at in sides.items() if known[at] == ON}
        self.hoped = {
            cell: [note.galaxies[n] for n in values_in(known[at]) if n < len(note.galaxies)]
            for cell, (at, note) in notes.items()
        }
        self.owner: dict[Cell, RoundDot] = {}
        self.owned: dict[RoundDot, list[Cell]] = {galaxy: [] for galaxy in whole.galaxies}
        claims = [(cell, galaxy) for galaxy in whole.galaxies for cell in galaxy.dot.cells]
        claims += [(c, own[0]) for c, own in self.hoped.items() if not is_open(known[notes[c][0]])]
        self.fault = self._claim(claims) or self._reach()

    def _claim(self, claims: list[tuple[Cell, RoundDot]]) -> Inference | None:
        for cell, galaxy in claims:
            if self.owner.get(cell) is galaxy:
                continue
            if cell in self.owner or galaxy not in self.hoped[cell]:
                said = say("claiming.barred", "{who} needs {cell}, which it cannot have")
                return Inference(said(cell=cell_name(cell)), galaxy.dot, {})
            self.owner[cell] = galaxy
            self.owned[galaxy].append(cell)
            claims.append((galaxy.images[cell], galaxy))
            for side in self.grid.edges_at[cell]:
                if side in self.sides and self.known[self.sides[side]] == OFF:
                    claims.append((side[side[0] == cell], galaxy))
        for a, b in sorted(self.walls):
            if a in self.owner and self.owner[a] is self.owner.get(b):
                said = say("claiming.cut", "a border runs through the galaxy of {who}")
                return Inference(said, self.owner[a].dot, {})
        return None

    def _reach(self) -> Inference | None:
        """Finds the galaxies that can still spread to each cell."""
        self.free: dict[RoundDot, set[Cell]] = {}
        self.reaching: dict[Cell, list[RoundDot]] = {cell: [] for cell in self.notes}
        for galaxy, own in self.owned.items():
            around = (side for cell in own for side in self.grid.edges_at[cell])
            beyond = {cell for side in around if side in self.walls for cell in side} - {*own}
            free = {
                cell
                for cell in galaxy.images
                if self.owner.get(cell, galaxy) is galaxy and galaxy in self.hoped[cell]
            } - beyond
            free = {cell for cell in free if galaxy.images[cell] in free}
            self.free[galaxy] = free = {*self._steps(galaxy.dot.cells, free)}
            for cell in free:
                self.reaching[cell].append(galaxy)
            for cell in sorted({*own} - free):
                said = say("claiming.lost", "{cell} cannot be joined to {who}")
                return Inference(said(cell=cell_name(cell)), galaxy.dot, {})
        for cell in (cell for cell, galaxies in self.reaching.items() if not galaxies):
            said = say("claiming.stranded", "no galaxy can reach {cell}", cell=cell_name(cell))
            return Inference(said, None, {})
        return None

    def _steps(self, start: Sequence[Cell], free: set[Cell]) -> dict[Cell, int]:
        """How far each free cell is from the start."""
        steps, queue = dict.fromkeys(start, 0), list(start)
        for cell in queue:
            for other in self.grid.neighbours[cell]:
                if other in free and other not in steps and edge(cell, other) not in self.walls:
                    steps[other] = steps[cell] + 1
                    queue.append(other)
        return steps

    def _among(self, cell: Cell, galaxies: Iterable[RoundDot]) -> tuple[int, int]:
        at, note = self.notes[cell]
        return at, mask_of(map(note.galaxies.index, galaxies))

    def evident(self) -> dict[int, int]:
        """A cell that is left to one galaxy is a step, so that is not among them."""
        each = self.reaching.items()
        masks = dict(self._among(cell, own) for cell, own in each if own[1:] or cell in self.owner)
        for (a, b), at in self.sides.items():
            if a in self.owner and self.owner[a] is self.owner.get(b):
                masks[at] = OFF
            elif any(
                here in self.owner and there not in self.free[self.owner[here]]
                for here, there in ((a, b), (b, a))
            ):
                masks[at] = ON
        return masks

    def _takes(self, galaxy: RoundDot, cells: list[Cell], reason: Message) -> Inference:
        images = {galaxy.images[cell] for cell in cells}.difference(cells)
        said = say("claiming.takes", "{reason}, so it takes {cells|that cell|those cells}")
        if images:
            said = say(
                "claiming.takes-both",
                "{reason}, so it takes {cells|that cell|those cells} and, opposite, {images}",
                images=named(images),
            )
        reason = reason(who=CENTRES.describe(galaxy.dot), cells=named(cells))
        masks = dict(self._among(cell, [galaxy]) for cell in (*cells, *sorted(images)))
        return Inference(said(reason=reason, cells=len(cells)), galaxy.dot, masks)

    def only_reach(self, most: float, plainly: bool = False) -> Iterator[Inference]:
        """Up to so many steps away. Plainly: for any other dot, the opposite cell is taken."""
        said = say("claiming.reach", "only the galaxy of {who} can reach {cells}")
        for galaxy, free in self.free.items():
            if sole := [c for c in free if c not in self.owner and not self.reaching[c][1:]]:
                steps = self._steps(self.owned[galaxy], free)
                near = (cell for cell in sole if steps[cell] <= most)
                if cells := [c for c in near if not (plainly and self._rivals(c)[1:])]:
                    yield self._takes(galaxy, cells, said)

    def _rivals(self, cell: Cell) -> list[RoundDot]:
        return [
            each for each in self.notes[cell][1].galaxies if each.images[cell] not in self.owner
        ]

    def only_path(self) -> Iterator[Inference]:
        english = "the galaxy of {who} can join up with {cell} only by way of {cells}"
        for galaxy, own in self.owned.items():
            free, start = self.free[galaxy], galaxy.dot.cells
            if apart := sorted({*own}.difference(self._steps(start, {*own}))):
                for cell in sorted(free.difference(own)):
                    reached = self._steps(start, free - {cell})
                    if lost := next((each for each in apart if each not in reached), None):
                        said = say("claiming.path", english, cell=cell_name(lost))
                        yield self._takes(galaxy, [cell], said)


_ONLY_ONE_DOT_FITS = idea(
    "only one dot fits",
    "A cell can join a galaxy only if the cell opposite its dot is free to join "
    "too. Often just one dot passes that test.",
)
_ONLY_ONE_GALAXY_REACHES = idea(
    "only one galaxy reaches",
    "If only one galaxy can grow as far as a cell, it takes that cell and the one opposite.",
)
_A_DISTANT_GALAXY = idea(
    "a distant galaxy", "A cell that no galaxy near it can take belongs to one from farther off."
)
_JOINING_A_CELL_TO_ITS_DOT = idea(
    "joining a cell to its dot",
    "A galaxy is in one piece, so it takes any cell without which a part of it "
    "cannot reach the dot.",
)

TECHNIQUES = (
    Technique(_ONLY_ONE_DOT_FITS, 1.2, partial(SkyMap.only_reach, most=1, plainly=True), False),
    Technique(_ONLY_ONE_GALAXY_REACHES, 1.6, partial(SkyMap.only_reach, most=1)),
    Technique(_A_DISTANT_GALAXY, 2.1, partial(SkyMap.only_reach, most=2), False),
    Technique(_JOINING_A_CELL_TO_ITS_DOT, 2.3, SkyMap.only_path),
    Technique(_A_DISTANT_GALAXY, 2.6, partial(SkyMap.only_reach, most=inf)),
)
_START = say(
    "claiming.start",
    "each dot has the cells that it touches; from here on, a border goes wherever a galaxy "
    "meets a cell of another, or one whose opposite is in another or off the board",
)


def claims(whole: EachHasDot, added: dict[Spot, Note]) -> Iterable[Condition]:
    reaching: dict[Cell, list[RoundDot]] = {cell: [] for cell in whole.board.cells}
    for galaxy in whole.galaxies:
        for cell in galaxy.images:
            reaching[cell].append(galaxy)
    owners = [Owner(cell, galaxies) for cell, galaxies in reaching.items()]
    spots = [note.added_to(added) for note in owners]
    edges = [side for side in whole.board.grid.edges if whole.board.closed.isdisjoint(side)]
    notes = {note.cell: (at, note) for at, note in enumerate(owners, len(edges))}
    plan = partial(SkyMap, whole, {side: at for at, side in enumerate(edges)}, notes)
    links = (NamesOwner([s, *edges], note) for s, note in zip(spots, owners, strict=True))
    conditions = [*whole.galaxies, whole, *links]
    return Surveyed([*edges, *spots], conditions, plan, TECHNIQUES, _START).with_evident()
