"""Equal digits that keep their distance: they never touch, or lie as far apart as they are high."""

from bisect import bisect_right
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import cast

from gridpress.kinds.clues.rooms import rooms_of
from gridpress.kinds.layers.room_digits import RoomDigits
from gridpress.model.encoder import Encoder, Lit
from gridpress.model.grid import Cell
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import (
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
from gridpress.model.rule import Condition, Options, Rule


class KeptApart(Rule):
    needs = (RoomDigits,)

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        """Without the pairs that their rooms keep apart anyway."""
        room_of = {cell: room for room in rooms_of(puzzle) for cell in room}
        for pair in cast(Iterable[TooClose], super().restated(puzzle, notes)):
            first, second = (room_of[cast(Cell, spot)] for spot in pair.spots)
            if first is not second and min(len(first), len(second)) >= pair.least:
                yield pair


class EqualNeverTouch(KeptApart):
    name = "equal-never-touch"
    sentence = "Equal digits never touch, not even at a corner."
    looks_at = ("room",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for cell in puzzle.board.cells:
            for other in puzzle.board.among(puzzle.grid.touching[cell]):
                if cell < other:
                    yield TooClose((cell, other), 1)


class RippleSpacing(KeptApart):
    name = "spacing"
    sentence = (
        "Equal digits in one row or column have at least that many cells between them: "
        "one between two 1s, three between two 3s."
    )
    more = "A hole in the grid counts as a cell."
    looks_at = ("room",)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(), *self.say_more(puzzle.closed)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        highest = max(map(len, rooms_of(puzzle)))
        for line in (*puzzle.grid.row_cells, *puzzle.grid.col_cells):
            yield SpacedLine(puzzle.board.among(line), highest)


@dataclass(slots=True, eq=False)
class SpacedLine(Condition):
    """The spots are a row or column without its holes. Two Ks are more than K steps apart."""

    highest: int

    @property
    def places(self) -> list[int]:
        return [row + col for row, col in cast(Sequence[Cell], self.spots)]

    def holds(self, values: Sequence[int]) -> bool:
        last: dict[int, int] = {}
        for place, digit in zip(self.places, values, strict=True):
            if digit in last and place - last[digit] <= digit:
                return False
            last[digit] = place
        return True

    def could_hold(self, values: Sequence[int | None]) -> bool:
        return self.holds([value or 0 for value in values])

    def narrow(self, options: Options) -> None:
        each = [(at, options[spot]) for at, spot in zip(self.places, self.spots, strict=True)]
        for place, digit in [(at, min(digits)) for at, digits in each if len(digits) == 1]:
            for at, digits in each:
                if 0 < abs(at - place) <= digit:
                    digits.discard(digit)

    def encode(self, encoder: Encoder) -> None:
        where: dict[int, dict[int, Lit]] = {}
        for place, spot in zip(self.places, self.spots, strict=True):
            for digit, lit in encoder.digit[spot].items():
                where.setdefault(digit, {})[place] = lit
        for digit, own in where.items():
            places, lits, covered = list(own), list(own.values()), 0
            for start, place in enumerate(places):
                end = bisect_right(places, place + digit)
                if end > max(covered, start + 1):
                    encoder.count(lits[start:end], 0, 1)
                    covered = end

    def parts(self) -> Iterable[Condition]:
        places, spots = self.places, self.spots
        for first, place in enumerate(places):
            for second in range(first + 1, bisect_right(places, place + self.highest)):
                yield TooClose((spots[first], spots[second]), places[second] - place)


@dataclass(slots=True, eq=False)
class TooClose(Condition):
    """Two cells that cannot hold the same digit, unless it is below `least`."""

    least: int

    @property
    def unrepeated(self) -> int:
        return -1 << self.least

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] != values[1] or values[0] < self.least

    def encode(self, encoder: Encoder) -> None:
        first, second = (encoder.digit[spot] for spot in self.spots)
        for digit, lit in first.items():
            if digit >= self.least and digit in second:
                encoder.clause([-lit, -second[digit]])

    def likeness(self) -> Hashable:
        return type(self), self.least

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield KeepsAway([premise])

    def subject(self, scene: Scene) -> Message:
        struck = [spot for spot, _ in scene.strikes]
        if scene.supposed and len(struck) == 1 and struck[0] in scene.spots:
            (other,) = (spot for spot in scene.spots if spot not in struck)
            said = say("close.to", "the {digit} at {cell}", cell=scene.name(other))
            return said(digit=values_in(scene.masks[other]))
        return say("close.pair", "the spacing of {cells}", cells=scene.names(scene.spots))

    def reasons(self, scene: Scene) -> list[Message]:
        """Only for a break: a digit is struck from the cells near it without a word."""
        said = say("close.broken", "{cells} are both {digit}, and too close together")
        digit = values_in(scene.masks[scene.spots[0]])
        return [] if scene.strikes else [said(cells=scene.names(scene.spots), digit=digit)]


class KeepsAway(Reasoner):
    technique = idea(
        "spacing",
        "A digit keeps its twins away along its row and column, for as many cells as it says.",
    )
    routine = True

    def narrowed(self, known: Known) -> Sequence[int]:
        bound = self.premises[0].condition.unrepeated
        first, second = (0 if is_open(mask) else mask & bound for mask in known)
        return [known[0] & ~second, known[1] & ~first]
