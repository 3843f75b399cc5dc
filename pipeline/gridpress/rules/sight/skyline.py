"""Buildings seen along a line, for Skyscrapers and for the sudoku rule of that name."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from gridpress.model.encoder import Encoder
from gridpress.model.kinds import ClueKind
from gridpress.model.layer import grouped
from gridpress.model.message import Message, counted, say, spelled, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import (
    Known,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    once_only,
    values_in,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition, Rule
from gridpress.rules.sight.heights import first_ideas
from gridpress.rules.sight.orders import long_line

MOST_SHOWN = 2  # fillings that a struck digit would force, and digits told so


def seen_in(heights: Iterable[int]) -> int:
    highest, seen = -1, 0
    for digit in heights:
        if digit > highest:
            highest, seen = digit, seen + 1
    return seen


@dataclass(slots=True, eq=False)
class Seen(Condition):
    """So many digits are higher than all before them. The first always is, even a 0."""

    number: int

    digit_by_digit = True

    def holds(self, values: Sequence[int]) -> bool:
        return seen_in(values) == self.number

    def encode(self, encoder: Encoder) -> None:
        def step(state: tuple[int, int], _: int, digit: int) -> tuple[int, int] | None:
            highest, seen = state
            if digit <= highest:
                return state
            return (digit, seen + 1) if seen < self.number else None

        line = [encoder.digit[cell] for cell in self.spots]
        encoder.automaton(line, (-1, 0), step, lambda state: state[1] == self.number)

    def likeness(self) -> Hashable:
        return type(self), self.number

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        premises = [premise, *notebook.within(premise)]
        yield from first_ideas(premises, self.number, notebook)
        yield Skyline(premises, self.number, notebook.values[0])
        yield from long_line(premise, notebook, seen=self.number)

    def demand(self, scene: Scene) -> Message:
        buildings = counted(self.number, "building")
        return say("skyline", "{clue} must see {buildings}", clue=scene.clue(), buildings=buildings)

    def reasons(self, scene: Scene) -> list[Message]:
        """A sentence for each way in which the struck digits would spoil the count."""
        line, digits, rows = scene.spots, scene.notebook.values, scene.fillings(scene.spots)
        if not scene.strikes or (rows is not None and len(rows) <= 2):
            return []
        if self.number == 1 and len(line) == len(digits) and [*dict(scene.strikes)] == [line[0]]:
            first = say(
                "skyline.first", "the {top} must stand first and hide the rest", top=digits[-1]
            )
            return [scene.demand, first, scene.conclusion]
        harms: dict[Message, dict[int, int]] = {}
        for spot, struck in scene.strikes:
            for digit in values_in(struck):
                if not (harm := self._harm(scene, spot, digit)):
                    return []
                where = harms.setdefault(harm, {})
                where[spot] = where.get(spot, 0) | 1 << digit
        said, written = [], scene.as_written
        for harm, where in harms.items():
            placed = say("skyline.placed", "{digits:a} in {cells}")
            alike = grouped((spot, placed(digits=values_in(mask))) for spot, mask in where.items())
            each = tuple(those(cells=scene.listed(at, "or")) for those, at in alike.items())
            would = say("skyline.would", "{each:, or }{each||,} would {harm}")
            tried = ((spot, digit) for spot, mask in where.items() for digit in values_in(mask))
            if any(self._harm(written, spot, digit) != harm for spot, digit in tried):
                would = say(
                    "skyline.would-now",
                    "with the candidates left, {each:, or }{each||,} would {harm}",
                )
            said.append(would(each=each, harm=harm))
        return [scene.demand, *said, scene.conclusion]

    def _harm(self, scene: Scene, spot: int, digit: int) -> Message | None:
        place, top = scene.spots.index(spot), scene.notebook.values[-1]
        if place + 1 + top - digit < self.number:
            if place or digit < top:
                return say("skyline.hides", "hide too many")
            return say("skyline.hides-all", "hide all the rest")
        plain = [premise for premise in scene.premises if premise.condition.piecemeal]
        masks = [*scene.masks[:spot], 1 << digit, *scene.masks[spot + 1 :]]
        rows = scene.but(premises=plain, masks=masks).fillings(scene.spots)
        counts = sorted({seen_in(row) for row in rows or ()})
        if rows is None or self.number in counts:
            return None
        if not counts:
            cells = _starved(scene, spot, 1 << digit)
            return say("skyline.starves", "leave too few digits for {cells}", cells=cells)
        if len(counts) == 1:
            harm = say("skyline.sees", "let it see {few|only |}{n:word}", n=counts[0])
            harm = harm(few=counts[0] < self.number)
        elif counts[0] > self.number:
            harm = say("skyline.least", "let it see at least {n:word}", n=counts[0])
        elif counts[-1] < self.number:
            harm = say("skyline.most", "let it see at most {n:word}", n=counts[-1])
        else:
            harm = say("skyline.wrong", "let it see too few or too many")
        if max(len(rows), sum(mask.bit_count() for _, mask in scene.strikes)) > MOST_SHOWN:
            return harm
        return say(
            "skyline.view", "make its view {rows}, and {harm}", rows=spelled(rows), harm=harm
        )


@dataclass(eq=False)
class CountsSeen(Rule):
    outside: ClueKind

    name = "buildings-seen"
    try_from = 1.9  # trying every order of a line weighs more than the first ideas
    presumes = ("rows-and-columns",)
    sentence = (
        "A number outside the grid counts the buildings seen from there: those higher than every "
        "one before them."
    )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(self.outside.name):
            if clue.number is not None:
                yield Seen(clue.cells, clue.number, clue=clue)


class Skyline(Reasoner):
    """Follows the highest building so far, and how many have been seen, along a line.

    Of the rule that digits differ it uses only this: the highest of k is at least the kth digit.
    """

    technique = idea(
        "line of sight",
        "Try a height in a cell, and count the most and the fewest buildings that the clue could "
        "then see. If its number is out of reach, strike that height.",
    )
    weight = 2.2
    partial = True

    def __init__(self, premises: Sequence[Premise], number: int, lowest: int) -> None:
        super().__init__(premises)
        self.number, self.lowest = number, lowest

    def narrowed(self, known: Known) -> Sequence[int] | None:
        # For each highest digit, the counts of buildings that can go with it, as bits.
        layers = [{-1: 1}]
        for place, mask in enumerate(known):
            ahead: dict[int, int] = {}
            for highest, counts in layers[-1].items():
                for top in self._tops(highest, mask, place):
                    ahead[top] = ahead.get(top, 0) | counts << (top > highest)
            layers.append(ahead)
        wanted = dict.fromkeys(layers.pop(), 1 << self.number)
        kept = [0] * len(known)
        for place in reversed(range(len(known))):
            before: dict[int, int] = {}
            for highest, counts in layers[place].items():
                for top in self._tops(highest, known[place], place):
                    if fitting := counts & wanted.get(top, 0) >> (top > highest):
                        before[highest] = before.get(highest, 0) | fitting
                        kept[place] |= 1 << top if top > highest else known[place] & (1 << top) - 1
            wanted = before
        return kept

    def _tops(self, highest: int, mask: int, place: int) -> Sequence[int]:
        """What the highest digit may be after one more cell."""
        tops = mask >> highest + 1 << highest + 1
        if highest > 0 and mask & (1 << highest) - 1:
            tops |= 1 << highest
        least = self.lowest + place
        return values_in(tops >> least << least)


def _starved(scene: Scene, spot: int, digit: int) -> Message:
    """A few other cells of the line that cannot do without the digit."""
    others = [each for each in scene.spots if each != spot]
    for cells in (cells for size in (1, 2, 3) for cells in combinations(others, size)):
        left, _ = once_only([scene.masks[each] & ~digit for each in cells])
        if left.bit_count() < len(cells):
            return scene.listed(cells)
    return word("the other cells")
