"""How solvers place tetrominoes: list the ways that are left in a room, and see what they share.

A way is its letter and a set of spots, as the bits of an integer.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import repeat
from operator import and_, or_
from typing import NamedTuple

from gridpress.model.bits import bits_where
from gridpress.model.message import Message, say
from gridpress.model.reasoning import OFF, ON, Known, Notebook, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea
from gridpress.model.reasoning.reasoner import mask_of, values_in
from gridpress.rules.connection.areas import Connected
from gridpress.rules.rooms.tetrominoes import NoTwins, OneTetromino
from gridpress.rules.shading.spacing import NoPool


class TetrominoWay(NamedTuple):
    letter: str
    cells: int
    rim: int  # the cells of other rooms that share a side with it


class RoomWays:
    def __init__(self, premise: Premise, notebook: Notebook) -> None:
        assert isinstance(premise.condition, OneTetromino)
        self.premise, self.cells = premise, mask_of(premise.spots)
        index, beside = notebook.index, notebook.puzzle.grid.neighbours
        self.ways = [
            TetrominoWay(
                letter,
                mask_of(index[cell] for cell in cells),
                mask_of(index[other] for cell in cells for other in beside[cell]) & ~self.cells,
            )
            for letter, cells in premise.condition.places
        ]
        self.pools = _meeting(premise, notebook, NoPool)
        self.blocks = [mask_of(pool.spots) for pool in self.pools]

    def fitting(self, shaded: int, unshaded: int) -> list[TetrominoWay]:
        own = shaded & self.cells
        return [way for way in self.ways if way.cells & own == own and not way.cells & unshaded]

    def pooled(self, shaded: int) -> bool:
        return 0 in map(and_, self.blocks, repeat(~shaded))


@lru_cache(maxsize=4)
def _of_kind(notebook: Notebook, kind: type) -> list[Premise]:
    return [each for each in notebook.premises if isinstance(each.condition, kind)]


def _meeting(premise: Premise, notebook: Notebook, kind: type) -> list[Premise]:
    spots = set(premise.spots)
    return [each for each in _of_kind(notebook, kind) if not spots.isdisjoint(each.spots)]


@lru_cache(maxsize=1)
def _rooms(notebook: Notebook) -> dict[Premise, RoomWays]:
    """Each is made once, as its neighbours ask for it too."""
    return {each: RoomWays(each, notebook) for each in _of_kind(notebook, OneTetromino)}


class FittingTetromino(Reasoner):
    """The ways that cover the room's shaded cells and none of its unshaded ones."""

    technique = idea(
        "fitting",
        "Try each tetromino that fits a room. Shade the cells that all of them cover, "
        "and leave those that none covers.",
    )
    weight = 1.0

    def __init__(self, room: RoomWays, more: Sequence[Premise] = ()) -> None:
        super().__init__([room.premise, *more])
        self.room, self.bits = room, [1 << spot for spot in self.spots]

    def ways(self, shaded: int, unshaded: int) -> list[TetrominoWay]:
        return self.room.fitting(shaded, unshaded)

    def limits(self, scene: Scene) -> list[Message]:
        """What else the ways must avoid."""
        return []

    def state(self, known: Known) -> tuple[int, int]:
        return bits_where(self.bits, known, ON), bits_where(self.bits, known, OFF)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        shaded, unshaded = self.state(known)
        if not (ways := [way.cells for way in self.ways(shaded, unshaded)]):
            return None
        always, never = reduce(and_, ways), self.room.cells & ~reduce(or_, ways)
        if not (always & ~shaded or never & ~unshaded):
            return known
        each = zip(self.bits, known, strict=True)
        return [ON if always & bit else OFF if never & bit else mask for bit, mask in each]

    def reasons(self, scene: Scene) -> list[Message]:
        ways = self.ways(*self.state(self.known(scene.masks)))
        room = scene.about(self.room.premise).subject
        if limits := self.limits(scene):
            room = say("tetromino.without", "{room} without {any:or}", room=room, any=tuple(limits))
        if not ways:
            return [say("tetromino.none", "no tetromino fits in {room}", room=room)]
        if len(ways) == 1:
            one = say("tetromino.one", "just one tetromino, the {letter}, fits in {room}")
            return scene.so(one(letter=ways[0].letter, room=room))
        some = say("tetromino.ways", "there are {n:word} ways to fit a tetromino in {room}")
        return [some(n=len(ways), room=room), scene.whichever]


class AvoidingPools(FittingTetromino):
    technique = idea(
        "no 2×2", "Drop each placing of a tetromino that would complete a shaded 2×2 block."
    )
    weight = 1.4

    def __init__(self, room: RoomWays, more: Sequence[Premise] = ()) -> None:
        super().__init__(room, [*room.pools, *more])

    def ways(self, shaded: int, unshaded: int) -> list[TetrominoWay]:
        fitting = self.room.fitting(shaded, unshaded)
        return [way for way in fitting if not self.room.pooled(shaded | way.cells)]

    def limits(self, scene: Scene) -> list[Message]:
        state = self.state(self.known(scene.masks))
        binds = AvoidingPools.ways(self, *state) != self.room.fitting(*state)
        return [say("tetromino.pool", "making a 2×2 pool")] if binds else []


class AvoidingTwins(AvoidingPools):
    """A room whose shape is known keeps that shape away from its shaded cells."""

    technique = idea(
        "same shape",
        "Once a room’s shape is known, drop each placing of that shape next door which "
        "would touch it.",
    )
    weight = 1.8

    def __init__(
        self, room: RoomWays, others: Sequence[RoomWays], borders: Sequence[Premise]
    ) -> None:
        super().__init__(room, [*borders, *(other.premise for other in others)])
        self.others = others

    def _shapes(self, shaded: int, unshaded: int) -> Iterator[tuple[str, int]]:
        for other in self.others:
            if len(letters := {way.letter for way in other.fitting(shaded, unshaded)}) == 1:
                yield letters.pop(), other.cells & shaded

    def ways(self, shaded: int, unshaded: int) -> list[TetrominoWay]:
        ways = super().ways(shaded, unshaded)
        for letter, cells in self._shapes(shaded, unshaded):
            ways = [way for way in ways if way.letter != letter or not way.rim & cells]
        return ways

    def limits(self, scene: Scene) -> list[Message]:
        state = self.state(self.known(scene.masks))
        ways, twins = super().ways(*state), []
        for letter, cells in self._shapes(*state):
            if met := [way.rim & cells for way in ways if way.letter == letter and way.rim & cells]:
                twin = say("tetromino.at", "the {letter} at {cell}")
                twins.append(twin(letter=letter, cell=scene.name(values_in(met[0])[0])))
        touching = say("tetromino.twin", "touching a twin ({twins:or})", twins=tuple(twins))
        return [*super().limits(scene), *[touching] * bool(twins)]


class ReachingOut(AvoidingTwins):
    """Every tetromino must touch another."""

    technique = idea(
        "reaching out", "Every tetromino must touch another, so drop each placing that cannot."
    )
    weight = 2.3

    def ways(self, shaded: int, unshaded: int) -> list[TetrominoWay]:
        return [way for way in super().ways(shaded, unshaded) if way.rim & ~unshaded]

    def limits(self, scene: Scene) -> list[Message]:
        state = self.state(self.known(scene.masks))
        alone = say("tetromino.alone", "being cut off from the others")
        return [*super().limits(scene), *[alone] * (self.ways(*state) != super().ways(*state))]


class LeavingRoom(AvoidingPools):
    """A way must leave one for the room next door."""

    technique = idea(
        "two rooms", "Drop each placing of a tetromino that leaves none for the room next door."
    )
    weight = 2.6

    def __init__(self, room: RoomWays, other: RoomWays, border: Premise) -> None:
        super().__init__(room, [border, other.premise])
        self.other = other

    def ways(self, shaded: int, unshaded: int) -> list[TetrominoWay]:
        theirs = self.other.fitting(shaded, unshaded)
        return [
            way
            for way in super().ways(shaded, unshaded)
            if any(
                not (way.letter == their.letter and way.rim & their.cells)
                and not self.room.pooled(shaded | way.cells | their.cells)
                for their in theirs
            )
        ]

    def limits(self, scene: Scene) -> list[Message]:
        forced = say("tetromino.forces", "forcing a pool or a touching twin in {room}")
        return [*super().limits(scene), forced(room=scene.about(self.other.premise).subject)]


def fittings(premise: Premise, notebook: Notebook) -> Iterator[Reasoner]:
    yield FittingTetromino(room := _rooms(notebook)[premise])
    yield AvoidingPools(room)
    borders = _meeting(premise, notebook, NoTwins)
    rooms = (each for border in borders for each in _meeting(border, notebook, OneTetromino))
    if others := [_rooms(notebook)[each] for each in rooms if each is not premise]:
        yield AvoidingTwins(room, others, borders)
        if whole := _meeting(premise, notebook, Connected):
            yield (reaching := ReachingOut(room, others, borders))
            reaching.premises += tuple(whole)  # it relies on that, but reads only the cells nearby


def side_by_side(border: Premise, notebook: Notebook) -> Iterator[Reasoner]:
    first, second = (_rooms(notebook)[each] for each in _meeting(border, notebook, OneTetromino))
    yield LeavingRoom(first, second, border)
    yield LeavingRoom(second, first, border)
