"""Rules whose numbers count shaded cells: around a clue, in a room, or on the whole board."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, permutations

from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cell, Cells
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message, counted, say, word
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Notebook, Premise, Reasoner, Scene
from gridpress.model.rule import Condition, Rule

MOST_WAYS = 3  # that are spelled out


class Tallying(Reasoner):
    counts = True

    def __init__(self, premise: Premise, number: int) -> None:
        super().__init__([premise])
        self.number = number

    def narrowed(self, known: Known) -> Sequence[int] | None:
        owed, blank = self.number - known.count(ON), known.count(EITHER)
        if not 0 <= owed <= blank:
            return None
        rest = OFF if owed == 0 else ON if owed == blank else EITHER
        return [rest if mask == EITHER else mask for mask in known]


def packings(scene: Scene, spots: Sequence[int], count: int) -> Iterator[tuple[int, ...]]:
    """The ways to take so many of the open spots, as far apart as the scene's premises demand."""
    spaced = (premise for premise in scene.premises if premise.condition.spacing)
    pairs = {pair for premise in spaced for pair in permutations(premise.spots, 2)}
    barred = {spot for spot, other in pairs if scene.masks[other] == ON}

    def ways(free: list[int], owed: int) -> Iterator[tuple[int, ...]]:
        if not owed:
            yield ()
            return
        for index, spot in enumerate(free[: max(0, len(free) - owed + 1)]):
            rest = [other for other in free[index + 1 :] if (spot, other) not in pairs]
            yield from ((spot, *way) for way in ways(rest, owed - 1))

    return ways([spot for spot in spots if spot not in barred], count)


def needs(scene: Scene, who: Message, target: int, spots: Sequence[int]) -> Message:
    have = len(scene.having(ON, spots))
    things = scene.things(target - have, more=have > 0)
    return say("count.needs", "{who} needs {things}", who=who, things=things)


def plain_count(scene: Scene, who: Message, target: int, spots: Sequence[int]) -> list[Message]:
    """Why a count bites by itself: it is full, or needs all that is left. Else nothing."""
    have, blank = len(scene.having(ON, spots)), scene.having(EITHER, spots)
    owed = target - have
    if owed < 0:
        over = say("count.over", "{who} has {things}, {extra:word} too many")
        return [over(who=who, things=scene.things(have), extra=-owed)]
    if not all(spot in spots for spot, _ in scene.strikes):
        return []
    if not owed and scene.strikes:
        full = say("count.full", "{who} {things|allows|already has its|already has its} {things}")
        return scene.so(full(who=who, things=scene.things(target)))
    if owed > len(blank) or (owed == len(blank) and scene.strikes):
        short = say("count.short", "{needs} and has {left||only |only }{left} left")
        left = counted(len(blank), scene.layer.terms.place)
        return scene.so(short(needs=needs(scene, who, target, spots), left=left))
    return []


def count_reasons(scene: Scene, who: Message, target: int, spots: Sequence[int]) -> list[Message]:
    """That, or how few ways there are to keep what it counts apart."""
    if plain := plain_count(scene, who, target, spots):
        return plain
    spacings = {premise.condition.spacing for premise in scene.premises[1:]}
    owed = target - len(scene.having(ON, spots))
    if len(spacings) != 1 or None in spacings or not owed:
        return []
    ways = list(islice(packings(scene, scene.having(EITHER, spots), owed), MOST_WAYS + 1))
    need, apart = needs(scene, who, target, spots), spacings.pop()
    blanks = {"needs": need, "apart": apart}
    if not ways:
        return [say("packing.none", "{needs}, and they do not fit with {apart}", **blanks)]
    if not scene.strikes:
        return []
    if len(ways) == 1:
        only = say("packing.one", "{needs}, and with {apart} there is only one way to fit them")
        return scene.so(only(**blanks))
    if len(ways) <= MOST_WAYS and owed <= MOST_WAYS:
        few = say("packing.few", "{needs}, with {apart}: {ways:, or }", **blanks)
        return [few(ways=tuple(map(scene.names, ways))), scene.whichever]
    many = say("packing.many", "however they are fitted with {apart}, {facts}")
    return [need, many(apart=apart, facts=scene.facts)]


@dataclass(slots=True, eq=False)
class Count(Condition):
    """So many of the spots are shaded, or on the loop."""

    number: int

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) == self.number

    def encode(self, encoder: Encoder) -> None:
        encoder.count([*map(encoder.on.__getitem__, self.spots)], self.number, self.number)

    def likeness(self) -> Hashable:
        return Count, self.number

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield Tallying(premise, self.number)

    def subject(self, scene: Scene) -> Message | None:
        if self.unit or self.clue:
            return self.unit
        return say("count.group", "the group of {spots}", spots=scene.place)

    def reasons(self, scene: Scene) -> list[Message]:
        return count_reasons(scene, scene.subject, self.number, scene.spots)


@dataclass(slots=True, eq=False)
class Unshaded(Condition):
    """The spots are the cells of these clues."""

    clues: Sequence[Clue]

    routine = True

    def holds(self, values: Sequence[int]) -> bool:
        return not any(values)

    def encode(self, encoder: Encoder) -> None:
        for spot in self.spots:
            encoder.clause([-encoder.on[spot]])

    def parts(self) -> Iterable[Condition]:
        return (Unshaded(clue.cells, (clue,), clue=clue) for clue in self.clues)

    def likeness(self) -> Hashable:
        return type(self)

    def opening(self, scene: Scene) -> list[Message]:
        count = len(scene.strikes)
        every = say("unshaded.all", "all {count:word} numbered cells", count=count)
        if any(clue.value is None for each in scene.premises for clue in each.condition.cited()):
            every = say("unshaded.clues", "all {count:word} cells with clues", count=count)
        fact = scene.layer.fact((0,), (1,))(who=every)
        return [*scene.rules, scene.conclusion(facts=fact)] if count > 3 else []


@dataclass(eq=False)
class CluesUnshaded(Rule):
    numbers: ClueKind
    sentence: str = "A cell with a number is never shaded."

    name = "clues-unshaded"

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        clues = puzzle.of_kind(self.numbers.name)
        yield Unshaded([clue.cells[0] for clue in clues], clues)


@dataclass(eq=False)
class CountsAround(Rule):
    numbers: ClueKind
    sentence: str
    itself: bool = False  # whether a number counts its own cell too
    suppose_from: float = 0

    name = "counts-around"
    presumes = ("clues-unshaded",)

    def _around(self, puzzle: Puzzle) -> Mapping[Cell, Cells]:
        touching = puzzle.grid.touching
        return {c: (c, *near) for c, near in touching.items()} if self.itself else touching

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        touching = self._around(puzzle)
        return [
            Count(touching[clue.cells[0]], clue.value, clue=clue)
            for clue in puzzle.of_kind(self.numbers.name)
            if isinstance(clue.value, int)
        ]

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        from gridpress.rules.counting.shared import SharedAround, sharing

        return (SharedAround(*two) for two in sharing(premises, notebook, 2 + self.itself))

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        touching = self._around(puzzle)
        for cell in puzzle.board.cells:
            count = sum(answer[other] for other in touching[cell])
            yield Clue(self.numbers.name, (cell,), count)


@dataclass(eq=False)
class CountsAll(Rule):
    total: ClueKind
    sentence: str

    name = "total"
    repeats_caption = True

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(total=clue.value) for clue in puzzle.of_kind(self.total.name)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(self.total.name):
            if clue.number is not None:
                yield Count(puzzle.grid.cells, clue.number, clue=clue, unit=word("the grid"))
