"""Moon rooms and sun rooms: the loop collects one kind of mark in each, by turns."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from operator import and_

from gridpress.kinds.clues.moons import MOON, MOONS_AND_SUNS, SUN
from gridpress.kinds.clues.rooms import rooms_of
from gridpress.model.clue import Clue, Value
from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.grid import Cell, Edge
from gridpress.model.layer import Values
from gridpress.model.message import Message, say, word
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
)
from gridpress.model.rule import Condition, Impossible, Rule
from gridpress.rules.loops.rooms import (
    Crossings,
    EachRoomOnce,
    doors_between,
    room_name,
    rooms_by_cell,
)
from gridpress.rules.loops.visits import AnyTaken, OverGroups, visit_notes

KINDS = (SUN, MOON)  # as the values of a room's note


def _marks(puzzle: Puzzle) -> dict[Cell, list[Clue]]:
    """The marks of each room, by its first cell."""
    room = rooms_by_cell(puzzle)
    marks: dict[Cell, list[Clue]] = {each[0]: [] for each in rooms_of(puzzle)}
    for clue in puzzle.of_kind(MOONS_AND_SUNS.name):
        marks[room[clue.cells[0]][0]].append(clue)
    return marks


def _at_moons(puzzle: Puzzle, marks: Iterable[Clue]) -> list[Edge]:
    return [s for clue in marks if clue.value == MOON for s in puzzle.grid.edges_at[clue.cells[0]]]


def _like_and_unlike(puzzle: Puzzle) -> Iterable[tuple[Edge, bool, bool]]:
    """Each step between two marks, whether they are alike, and whether they share a room."""
    kind = {clue.cells[0]: clue.value for clue in puzzle.of_kind(MOONS_AND_SUNS.name)}
    room = rooms_by_cell(puzzle)
    for a, b in puzzle.grid.edges:
        if a in kind and b in kind:
            yield (a, b), kind[a] == kind[b], room[a] is room[b]


class RoomKind(AnyTaken):
    """Its steps are those at the room's moons."""

    def fact(self, left: Values, struck: Values) -> Message:
        fact = say("room-kind", "{who} {who|is a|are} {kind} {who|room|rooms}")
        return fact(kind=word(KINDS[left[0]]))


def _kind_notes(puzzle: Puzzle, notes: dict[Spot, Note]) -> dict[Cell, Spot]:
    made = {note.cell: spot for spot, note in notes.items() if isinstance(note, RoomKind)}
    return made or {
        first: RoomKind(first, _at_moons(puzzle, marks), "moon room", room_name(first)).added_to(
            notes
        )
        for first, marks in _marks(puzzle).items()
    }


@dataclass(slots=True, eq=False)
class AllOfOneKind(OverGroups):
    """The groups are the cells of a room's marks."""

    marks: Sequence[Clue]

    def allows(self, used: Sequence[bool]) -> bool:
        return any(used) and any([*used] == [m.value == k for m in self.marks] for k in KINDS)

    def state(self, encoder: Encoder, used: Sequence[Lit]) -> None:
        encoder.clause(used or [FALSE])
        for mark, lit in zip(self.marks[1:], used[1:], strict=True):
            same = lit if mark.value == self.marks[0].value else -lit
            encoder.clause((used[0], -same))
            encoder.clause((-used[0], same))


class OneKindOfNotes(AllOfOneKind):
    """The same, of the cells' notes. It judges routes; `MarksFollowKind` takes the plain steps."""

    def cited(self) -> Sequence[Clue]:
        return self.marks

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield Silent([premise])


class Silent(Reasoner):
    def narrowed(self, known: Known) -> Sequence[int] | None:
        return known


@dataclass(slots=True, eq=False)
class MarksFollowKind(Condition):
    """The spots are a room's note, then those of its marks' cells."""

    marks: Sequence[Clue]

    def cited(self) -> Sequence[Clue]:
        return self.marks

    def holds(self, values: Sequence[int]) -> bool:
        kind, *visited = values
        return any(visited) and visited == [mark.value == KINDS[kind] for mark in self.marks]

    def encode(self, encoder: Encoder) -> None:
        moon, *visited = map(encoder.on.__getitem__, self.spots)
        encoder.clause(visited or [FALSE])
        for mark, lit in zip(self.marks, visited, strict=True):
            wanted = moon if mark.value == MOON else -moon
            encoder.clause((wanted, -lit))
            encoder.clause((-wanted, lit))

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield EitherKind(premise, self.marks)

    def reasons(self, scene: Scene) -> list[Message]:
        note, *cells = scene.spots
        kinds = {str(mark.value) for mark in self.marks}
        room, masks = scene.name(note), scene.masks
        if len(kinds) == 1:
            said = say("marks.only", "{room} holds no {kind}", kind=word(min({*KINDS} - kinds)))
        elif masks[note] != EITHER:
            said = say("marks.kind", "{room} is a {kind} room", kind=word(KINDS[masks[note] == ON]))
        else:
            known = [
                each for each in zip(self.marks, cells, strict=True) if masks[each[1]] != EITHER
            ]
            mark, cell = known[0]
            said = say("marks.seen", "the loop {does} {mark}", mark=scene.clue(mark))
            said = said(does=word("visits" if masks[cell] == ON else "misses"))
        scene.cite(scene.premise)
        broken = say(
            "marks.mixed", "the loop cannot visit all of one kind, and only that, in {room}"
        )
        return scene.so(said(room=room)) if scene.strikes else [broken(room=room)]


class EitherKind(Reasoner):
    def __init__(self, premise: Premise, marks: Sequence[Clue]) -> None:
        super().__init__([premise])
        self.ways = [
            [1 << value, *(ON if mark.value == kind else OFF for mark in marks)]
            for value, kind in enumerate(KINDS)
            if any(mark.value == kind for mark in marks)
        ]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        ways = [way for way in self.ways if all(map(and_, way, known))]
        return known if ways[1:] else ways[0] if ways else None


class OneKindInEachRoom(Rule):
    name = "one-kind-in-each-room"
    sentence = (
        "In each room it visits all the moons and no sun, or all the suns and no moon, "
        "and at least one of them."
    )
    needs = (EachRoomOnce, MOONS_AND_SUNS)
    looks_at = ("room",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for first, marks in _marks(puzzle).items():
            steps = [puzzle.grid.edges_at[mark.cells[0]] for mark in marks]
            yield AllOfOneKind.of(steps, marks, unit=room_name(first))

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        kind, visited = _kind_notes(puzzle, notes), visit_notes(puzzle, notes)
        for first, marks in _marks(puzzle).items():
            cells = [visited[mark.cells[0]] for mark in marks]
            yield MarksFollowKind([kind[first], *cells], marks, unit=room_name(first))
            yield OneKindOfNotes(cells, marks, groups=[[at] for at in range(len(cells))])
        for step, alike, together in _like_and_unlike(puzzle):
            if together and not alike:
                yield Crossings(
                    [step], 0, say("marks.unlike", "a moon and a sun in one room are never joined")
                )


class NotAlike(OverGroups):
    """The groups are the steps between two rooms, a sun in each, and a moon in each."""

    def allows(self, used: Sequence[bool]) -> bool:
        return not (used[0] and (all(used[1:3]) or all(used[3:])))

    def state(self, encoder: Encoder, used: Sequence[Lit]) -> None:
        for one, other in (used[1:3], used[3:]):
            encoder.clause((-used[0], -one, -other))


class KindsDiffer(Condition):
    """The spots are the notes of two rooms, then the steps between them."""

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] != values[1] or not any(values[2:])

    def encode(self, encoder: Encoder) -> None:
        one, other, *doors = map(encoder.on.__getitem__, self.spots)
        for door in doors:
            encoder.clause((-door, one, other))
            encoder.clause((-door, -one, -other))

    def likeness(self) -> Hashable:
        return type(self)

    def subject(self, scene: Scene) -> Message:
        return say("kinds.wall", "the wall between {rooms}", rooms=scene.listed(scene.spots[:2]))

    def reasons(self, scene: Scene) -> list[Message]:
        known, other = sorted(scene.spots[:2], key=lambda spot: scene.masks[spot] == EITHER)
        if scene.masks[other] == EITHER:
            said = say("kinds.next", "the loop joins {other} to {known}, which is a {kind} room")
        elif scene.strikes:
            said = say("kinds.alike", "{known} and {other} are both {kind} rooms")
        else:
            said = say(
                "kinds.joined", "the loop joins {known} to {other}, and both are {kind} rooms"
            )
        kind = word(KINDS[scene.masks[known] == ON])
        return scene.so(said(known=scene.name(known), other=scene.name(other), kind=kind))


class KindsAlternate(Rule):
    name = "kinds-alternate"
    sentence = "Along the loop, moon rooms and sun rooms take turns."
    needs = (OneKindInEachRoom,)
    looks_at = ("moon or sun", "room")

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        marks = _marks(puzzle)
        if len(marks) % 2 and len(marks) > 1:
            yield Impossible((), "moon and sun rooms take turns, but the number of rooms is odd")
        steps: dict[tuple[Cell, Value], Sequence[Edge]] = defaultdict(tuple)
        for at, own in marks.items():  # one mark stands for its kind, as all are visited or none
            steps |= {(at, mark.value): puzzle.grid.edges_at[mark.cells[0]] for mark in own}
        for pair, doors in doors_between(puzzle).items():
            yield NotAlike.of([doors, *(steps[at, kind] for kind in KINDS for at in pair)])

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        kind = _kind_notes(puzzle, notes)
        for (one, other), doors in doors_between(puzzle).items():
            yield KindsDiffer([kind[one], kind[other], *doors])
        for step, alike, together in _like_and_unlike(puzzle):
            if alike and not together:
                yield Crossings(
                    [step], 0, say("kinds.like", "like marks are never joined across a wall")
                )
