"""Rules about circled digits."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from gridpress.kinds.clues.variants.circles import CIRCLES, SET_NAME, ringed_cells
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells, area_label
from gridpress.model.message import Message, counted, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import Known, Notebook, Premise, Reasoner, Scene, mask_of, values_in
from gridpress.model.rule import Condition
from gridpress.rules.counting.sums import Sum, used_digits
from gridpress.rules.latin.distinct import Distinct
from gridpress.rules.latin.units import DistinctInRegions, LatinRule, regions_of
from gridpress.rules.variants.base import ClueRule
from gridpress.rules.variants.steps.sets import MOST_LISTED, as_sums
from gridpress.rules.variants.tallies import FirstCounts


class SelfCounting(Condition):
    """Each digit that appears does so as many times as it says."""

    def holds(self, values: Sequence[int]) -> bool:
        return all(digit == times for digit, times in Counter(values).items())

    def could_hold(self, values: Sequence[int | None]) -> bool:
        seen = Counter(value for value in values if value is not None)
        return sum(seen) <= len(values) and all(times <= digit for digit, times in seen.items())

    def encode(self, encoder: Encoder) -> None:
        numbers = [encoder.digit[spot] for spot in self.spots]
        used = used_digits(encoder, numbers)
        for digit, lit in used.items():
            if digit > len(numbers):
                encoder.clause([-lit])
            else:
                encoder.count([number.get(digit, FALSE) for number in numbers], digit, digit, lit)
        # Not needed, but a solver would never see it: the digits used add up to the cells.
        encoder.automaton(
            [{0: -lit, digit: lit} for digit, lit in used.items() if digit],
            0,
            lambda total, _, digit: total + digit,
            lambda total: total == len(numbers),
        )

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield CircleCounts([premise])


class CircleCounts(Reasoner):
    """The digits in the circles add up to their number, and each fills as many as it says."""

    weight = 2.4
    partial = True

    def _counts(self, known: Known) -> tuple[Counter[int], Counter[int], list[set[int]]]:
        """How many circles hold each digit, how many could, and the sets of digits that fit."""
        placed = Counter(values_in(mask)[0] for mask in known if mask.bit_count() == 1)
        room = Counter(digit for mask in known for digit in values_in(mask))
        digits = [d for d in sorted(room) if d and placed[d] <= d <= room[d]]
        choices = (set(c) for n in range(len(digits)) for c in combinations(digits, n + 1))
        return placed, room, [s for s in choices if sum(s) == len(known) and s.issuperset(placed)]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        placed, room, sets = self._counts(known)
        if not sets:
            return None
        possible = mask_of(d for d in set.union(*sets) if placed[d] < d)
        kept = [mask if mask.bit_count() == 1 else mask & possible for mask in known]
        for digit in (d for d in set.intersection(*sets) if room[d] == d):
            for place, mask in enumerate(known):
                if mask >> digit & 1:
                    kept[place] &= 1 << digit
        return kept if all(kept) else None

    def reasons(self, scene: Scene) -> list[Message]:
        placed, room, sets = self._counts(self.known(scene.masks))
        if not (sets and scene.strikes) or sets[MOST_LISTED:]:
            return []
        fit = say("circles.sets", "with the candidates left, those digits can only be {sets}")
        said = [scene.demand, fit(sets=as_sums(map(mask_of, sets)))]
        full = say("circles.full", "the {digit} has all its circles")
        needed = say("circles.needed", "the {digit} needs every circle that can still take it")
        for digit in sorted(set.intersection(*sets)):
            if placed[digit] == digit and any(lost >> digit & 1 for _, lost in scene.strikes):
                said.append(full(digit=digit))
            elif room[digit] == digit and scene.becoming(1 << digit):
                said.append(needed(digit=digit))
        return [*said, scene.conclusion]


def _circled(circles: Iterable[Clue]) -> Cells:
    return tuple(clue.cells[0] for clue in circles)


class CountingCircles(LatinRule):
    name = "counting-circles"
    aliases = ("counting-circle",)
    heading = "Counting circles"
    reads = CIRCLES
    colours = ("white",)
    sentence = "A digit in a thin circle says how many of the thin circles hold that digit."
    more = "A circle that belongs to a line or an arrow counts only if it is drawn double."

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(), *self.say_more(ringed_cells(puzzle))]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        if circles := tuple(puzzle.read_by(self.name)):
            yield SelfCounting(_circled(circles), unit=word("the counting circles"), also=circles)

    def demand(self, scene: Scene) -> Message:
        return say(
            "counting-circles",
            "each digit in the {circles} fills as many of them as it says, so the different "
            "digits there add up to {count}",
            circles=counted(len(scene.premise.condition.spots), "counting circle"),
            count=len(scene.premise.condition.spots),
        )


class CountingSets(LatinRule):
    name = "counting-set"
    aliases = ("counting-sets",)
    heading = "Counting sets"
    reads = CIRCLES
    numbered = True  # 1 is the set A
    own_value = "A"
    sentence = (
        "A digit in a circle with a letter says how many circles with that letter hold that digit."
    )

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        letter = area_label(n - 1) if (n := clue.number or 0) > 0 else str(clue.value).upper()
        if not SET_NAME.fullmatch(letter):
            raise InputError(f"the {self.name} circle at {clue.place} needs a letter as its value")
        twins = (each for each in puzzle.of_kind(clue.kind) if {*clue.cells} & {*each.cells})
        if len({each.value for each in twins if self.name in each.rules}) > 1:
            raise CIRCLES.fault(clue, "can be in only one set")
        return replace(clue, value=letter)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        circles = puzzle.read_by(self.name)
        for letter in dict.fromkeys(clue.value for clue in circles):
            own = tuple(clue for clue in circles if clue.value == letter)
            unit = say("counting-set", "the circles marked {set}", set=letter)
            yield SelfCounting(_circled(own), unit=unit, also=own)

    def demand(self, scene: Scene) -> Message:
        return say(
            "counting-set.fills",
            "each digit in {circles} fills as many of them as it says, so the different digits "
            "there add up to {count}",
            circles=scene.premise.condition.unit,
            count=len(scene.premise.condition.spots),
        )


class DistinctCircles(LatinRule):
    name = "distinct-circles"
    heading = "Different circles"
    reads = CIRCLES
    arithmetic = False
    two_by_two = True
    look = "dashed circle"
    sentence = "No two {look}s hold the same digit."

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        if circles := tuple(puzzle.read_by(self.name)):
            yield Distinct(_circled(circles), word("the set of dashed circles"), also=circles)


class NeighbourSum(ClueRule):
    name = "neighbour-sum"
    aliases = ("neighbor-sum",)
    heading = "Neighbour sums"
    reads = CIRCLES
    look = "heavy circle"
    sentence = "A digit in {look:a} is the sum of the digits that share a side with its cell."
    demands = "{clue} is the sum of its neighbours"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        yield Sum.balance(clue.cells, puzzle.board.among(puzzle.grid.neighbours[clue.cells[0]]))


class OddNeighbours(ClueRule):
    name = "odd-neighbours"
    aliases = ("odd-neighbors",)
    heading = "Odd neighbours"
    reads = CIRCLES
    look = "broad grey ring"
    sentence = (
        "A digit in {look:a} counts the odd digits in the cells that touch it, corners included."
    )
    demands = "{clue} counts the odd digits around it"

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        around = puzzle.board.among(puzzle.grid.touching[clue.cells[0]])
        yield FirstCounts((*clue.cells, *around), range(1, puzzle.grid.rows + 1, 2))


class OddInBox(ClueRule):
    name = "odd-in-box"
    heading = "Odd in the box"
    reads = CIRCLES
    needs = (DistinctInRegions,)
    look = "broad pale ring"
    sentence = (
        "A digit in {look:a} counts the odd digits in the cells of its own {region} that touch it, "
        "corners included."
    )
    demands = "{clue} counts the odd digits that touch it and share its region"

    def check(self, puzzle: Puzzle) -> None:
        super().check(puzzle)
        if puzzle.read_by(self.name) and puzzle.read_by(OddNeighbours.name):
            raise InputError(f"the rings of {self.name} and {OddNeighbours.name} would look alike")

    def of_clue(self, clue: Clue, puzzle: Puzzle) -> Iterable[Condition]:
        (cell,) = clue.cells
        own = {other for region in regions_of(puzzle) if cell in region for other in region}
        around = (other for other in puzzle.grid.touching[cell] if other in own)
        yield FirstCounts((cell, *around), range(1, puzzle.grid.rows + 1, 2))


RULES = (
    CountingCircles(),
    CountingSets(),
    DistinctCircles(),
    NeighbourSum(),
    OddNeighbours(),
    OddInBox(),
)
