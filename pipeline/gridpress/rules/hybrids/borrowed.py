"""A genre's own rule, offered to other genres as a variant."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import cast

from gridpress.kinds.clues.pearls import Pearls
from gridpress.kinds.layers.over_digits import SHADING
from gridpress.model.encoder import Encoder
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells, cell_name
from gridpress.model.kinds import CellKind, ClueKind
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import Note, Scene
from gridpress.model.rule import Condition, Need, Rule


@dataclass(eq=False)
class Borrowed(Rule):
    """Only a rule whose conditions take nothing for granted from the rest of its genre will do."""

    name: str
    heading: str = field()
    sentence: str
    lent: tuple[Rule, ...]
    aliases: tuple[str, ...] = ()
    needs: tuple[Need, ...] = ()
    adds: tuple[ClueKind, ...] = ()
    more: str = ""  # what its first rule says of some puzzles only

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return (each for rule in self.lent for each in rule.conditions(puzzle))

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        return (each for rule in self.lent for each in rule.restated(puzzle, notes))

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(), *self.say_more(self.more and self.lent[0].messages(puzzle)[1:])]

    def check(self, puzzle: Puzzle) -> None:
        for rule in self.lent:
            rule.check(puzzle)
        for kind in (kind for kind in self.adds if isinstance(kind, CellKind)):
            own = {clue.cells for clue in puzzle.of_kind(kind.name)}
            for clue in puzzle.clues:
                if clue.cells in own and clue.kind != kind.name and clue.kind not in _AREAS:
                    raise InputError(
                        f"{cell_name(clue.cells[0])} has a {clue.kind}, so it takes no {kind.name}"
                    )


_AREAS = ("room", "region")  # one of a single cell leaves that cell free for a clue


class OverDigits(Borrowed):
    """The same rule, for the shading that lies over a grid of digits."""

    implies = ("shading",)
    arithmetic = False

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return _lifted(super().conditions(puzzle))

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        return _lifted(super().restated(puzzle, notes))


class OfAddedLoop(Borrowed):
    implies = ("loop",)
    arithmetic = False


def _lifted(conditions: Iterable[Condition]) -> Iterator[Condition]:
    for condition in conditions:
        condition.spots = SHADING.at(cast(Cells, condition.spots))
        yield condition


class AddedPearls(Pearls):
    """They have a block of their own in a file, since 1 and 2 in the grid may be numbers."""

    key = "pearls"


ADDED_PEARLS = AddedPearls()


@dataclass(slots=True, eq=False)
class SidesToOutside(Condition):
    """The spots are the sides between a cell and the outside. An odd number puts it in the loop."""

    inside: bool

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) % 2 == self.inside

    def encode(self, encoder: Encoder) -> None:
        sides = [{0: -encoder.on[spot], 1: encoder.on[spot]} for spot in self.spots]
        encoder.automaton(sides, 0, lambda odd, _, on: odd ^ on, lambda odd: odd == self.inside)

    def reasons(self, scene: Scene) -> list[Message]:
        said = say(
            "crossings",
            "{clue} is {inside|inside|outside} the loop, which must take an {inside|odd|even} "
            "number of {sides}",
        )
        return scene.so(said(clue=scene.clue(), inside=self.inside, sides=scene.place))


class CirclesTellSides(Rule):
    name = "inside-outside"
    sentence = ""

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(ADDED_PEARLS.name):
            ((row, col),), cols = clue.cells, puzzle.grid.cols
            lines = min(range(col + 1), range(col + 1, cols + 1), key=len)
            sides = [((row, line), (row + 1, line)) for line in lines]
            yield SidesToOutside(sides, clue.value == "white", clue=clue)
