"""Which cells a loop visits. A cell is known by the steps that meet there."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self

from gridpress.model.encoder import Encoder, Lit
from gridpress.model.grid import Cell, Edge, cell_name
from gridpress.model.layer import Values
from gridpress.model.message import Message, listed, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import OFF, ON, Known, Note, Notebook, Premise, Reasoner, Scene
from gridpress.model.rule import Condition, Impossible
from gridpress.rules.loops.patterns import LooseEnds
from gridpress.rules.loops.single import IT, FullLoop, PassesOrMisses


@dataclass(slots=True, eq=False)
class OverGroups(Condition):
    """It asks only which groups of steps the loop uses at all. Groups may share steps."""

    groups: Sequence[Sequence[int]] = field(kw_only=True)  # as places among the spots

    @classmethod
    def of(cls, groups: Sequence[Sequence[Edge]], *more: Any, **named: Any) -> Self:
        place: dict[Edge, int] = {}
        places = [[place.setdefault(step, len(place)) for step in group] for group in groups]
        return cls([*place], *more, groups=places, **named)

    @abstractmethod
    def allows(self, used: Sequence[bool]) -> bool: ...

    @abstractmethod
    def state(self, encoder: Encoder, used: Sequence[Lit]) -> None: ...

    def holds(self, values: Sequence[int]) -> bool:
        return self.allows([any(values[at] for at in group) for group in self.groups])

    def encode(self, encoder: Encoder) -> None:
        groups = (tuple([encoder.on[self.spots[at]] for at in group]) for group in self.groups)
        self.state(encoder, [encoder.shared(("any", g), partial(encoder.any, g)) for g in groups])


class AnyTaken(Note):
    """Whether the loop takes any of these steps, which a solver may know before knowing which."""

    values = range(2)

    def __init__(self, cell: Cell, steps: Sequence[Edge], key: str, subject: Message) -> None:
        self.cell, self.steps = cell, steps
        self.key, self.subject = f"{cell_name(cell)} {key}", subject

    def value_in(self, answer: Mapping[Spot, int]) -> int:
        return int(any(answer[step] for step in self.steps))


class OnLoop(AnyTaken):
    def fact(self, left: Values, struck: Values) -> Message:
        if left == (1,):
            return say("on-loop.yes", "{who} {who|is|are} on the loop")
        return say("on-loop.no", "{who} {who|is|are} off the loop")


def visit_notes(puzzle: Puzzle, notes: dict[Spot, Note]) -> dict[Cell, Spot]:
    """The note for each cell. All of a genre's rules get the same ones."""
    made = {note.cell: spot for spot, note in notes.items() if isinstance(note, OnLoop)}
    return made or {
        c: OnLoop(c, steps, "on loop", listed([cell_name(c)])).added_to(notes)
        for c, steps in puzzle.grid.edges_at.items()
    }


class LineEnters(Condition):
    """The spots are a cell's note and its steps. A cell that a line enters is on the loop."""

    routine = untold = True

    def holds(self, values: Sequence[int]) -> bool:
        return bool(values[0]) or not any(values)

    def encode(self, encoder: Encoder) -> None:
        visited, *steps = map(encoder.on.__getitem__, self.spots)
        for step in steps:
            encoder.clause((visited, -step))

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        if scene.masks[scene.spots[0]] != OFF:
            said = say("entered.is", "a line enters {cell}")
        elif scene.strikes:
            said = say("entered.never", "no line may enter {cell}")
        else:
            said = say("entered.wrongly", "a line enters {cell}, which is off the loop")
        return scene.so(said(cell=scene.name(scene.spots[0])))


class InAndOut(Condition):
    """The same spots. A cell that is on the loop has a way in and a way out."""

    def holds(self, values: Sequence[int]) -> bool:
        return not values[0] or sum(values[1:]) >= 2

    def encode(self, encoder: Encoder) -> None:
        visited, *steps = map(encoder.on.__getitem__, self.spots)
        encoder.count(steps, 2, max(2, len(steps)), when=visited)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield TwoWays([premise])

    def reasons(self, scene: Scene) -> list[Message]:
        cell, *steps = scene.spots
        blanks = {"cell": scene.name(cell), "n": len(steps) - len(scene.having(OFF, steps))}
        if scene.masks[cell] != ON:
            shut = say("in-out.shut", "there is no way through {cell}")
            return scene.so_they(shut(**blanks))
        needed = say(
            "in-out.needed",
            "the loop must visit {cell}, which has {n|no way|only one way|only two ways} in or out",
        )
        return scene.so(needed(**blanks), loop=IT)


class TwoWays(Reasoner):
    def narrowed(self, known: Known) -> Sequence[int] | None:
        cell, *steps = known
        ways = len(steps) - steps.count(OFF)
        if ways < 2:
            return cell & OFF, *steps
        return (cell, *(mask & ON or OFF for mask in steps)) if ways == 2 and cell == ON else known


def loose_ends(notebook: Notebook) -> Iterable[Reasoner]:
    if ends := [each for each in notebook.premises if isinstance(each.condition, PassesOrMisses)]:
        yield LooseEnds(ends, notebook)


class VisitsOpenCells(FullLoop):
    """The full loop as a genre's own rule, among cells that are closed."""

    name = "visits-open-cells"
    heading = ""
    looks_at = ("plain black cell",)
    presumes = ("single-loop",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        if sum((-1) ** (row + col) for row, col in puzzle.board.cells):
            yield Impossible((), "on a chequerboard, a loop visits as many dark cells as light")
        yield from super().conditions(puzzle)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        return loose_ends(notebook)
