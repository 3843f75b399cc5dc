"""The named patterns of sudoku, which serve any grid with units that hold every digit."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations

from gridpress.explain.steps import Deduction
from gridpress.explain.toolkit import Toolkit
from gridpress.model.reasoning import (
    Masks,
    Pattern,
    Premise,
    Strikes,
    is_open,
    once_only,
    values_in,
)
from gridpress.model.reasoning.ideas import idea

SETS = {2: "pair", 3: "triple", 4: "quad"}
FISH = {2: "X-wing", 3: "swordfish", 4: "jellyfish"}

idea(
    "hidden single",
    "If a row, column or box must hold a digit and has one place for it, it goes there.",
)
idea("naked single", "If all digits but one are ruled out of a cell, it holds that one.")
idea(
    "pointing",
    "If a box must hold a digit, and its places for it all lie in one row or column, the rest of "
    "that line cannot hold the digit.",
)
idea(
    "claiming",
    "If a line must hold a digit, and its places for it all lie in one box or cage, the rest of "
    "that box or cage cannot hold the digit.",
)
for _size, _number in ((2, "two"), (3, "three"), (4, "four")):
    idea(
        f"naked {SETS[_size]}",
        f"If {_number} cells of a row, column or box have only {_number} candidates in all, no "
        "other cell there can hold those digits.",
    )
    idea(
        f"hidden {SETS[_size]}",
        f"If {_number} digits that a row, column or box must hold fit only {_number} of its cells, "
        "those cells can hold no other digit.",
    )
    idea(
        FISH[_size],
        f"If {_number} rows must hold a digit, and its places there all lie in {_number} columns, "
        "the rest of those columns cannot hold it. The same goes with rows and columns swapped.",
    )


def set_weight(size: int, hidden: bool = False) -> float:
    return round((2.9 if hidden else 2.8) + size / 5, 1)


def fish_weight(size: int) -> float:
    return round(3.6 + size / 5, 1)


def _without(masks: Masks, spots: Sequence[int], digits: int) -> Strikes:
    return tuple((spot, masks[spot] & digits) for spot in spots if masks[spot] & digits)


def _closed_sets(options: dict[int, int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """`size` keys whose masks have only `size` bits among them, with those bits."""
    for keys in combinations(
        [key for key, m in options.items() if 1 < m.bit_count() <= size], size
    ):
        union = 0
        for key in keys:
            union |= options[key]
        if union.bit_count() == size:
            yield keys, union


class Patterns:
    def __init__(self, kit: Toolkit) -> None:
        self.kit = kit
        self.written: set[int] = set()  # the spots that a step has stated; the path adds to it
        spots, size = kit.notebook.spots, kit.notebook.answer_size
        self.rows, self.columns = (
            [u for u in kit.units if len({spots[s][axis] for s in u.spots if s < size}) == 1]
            for axis in (0, 1)
        )
        self.lines = {*self.rows, *self.columns}
        self.boxes = [unit for unit in kit.units if unit not in self.lines]

    def hidden_single_in_box(self, masks: Masks) -> Deduction | None:
        return self._hidden_single(masks, self.boxes, 1.0)

    def hidden_single_in_line(self, masks: Masks) -> Deduction | None:
        return self._hidden_single(masks, self.rows + self.columns, 1.4)

    def _hidden_single(
        self, masks: Masks, units: Sequence[Premise], weight: float
    ) -> Deduction | None:
        for unit in units:
            _, once = once_only([masks[spot] for spot in unit.spots])
            for spot in unit.spots:
                digit = masks[spot] & once
                if digit and spot not in self.written:
                    strikes = ((spot, masks[spot] & ~digit),)
                    pattern = Pattern("hidden", digit, (spot,))
                    return Deduction("hidden single", weight, strikes, (unit,), pattern)
        return None

    def naked_single(self, masks: Masks) -> Deduction | None:
        for spot, mask in enumerate(masks):
            if not is_open(mask) and spot not in self.written:
                pattern = Pattern("naked", mask, (spot,))
                return Deduction("naked single", 1.6, ((spot, 0),), (), pattern)
        return None

    @cached_property
    def _crossings(self) -> list[tuple[Premise, Premise, list[int], list[int], list[int]]]:
        found = []
        for unit in self.boxes + self.rows + self.columns:
            own = set(unit.spots)
            for other in dict.fromkeys(p for spot in unit.spots for p in self.kit.groups_at[spot]):
                shared = [spot for spot in other.spots if spot in own]
                beyond = [spot for spot in other.spots if spot not in own]
                if len(shared) > 1 and beyond:
                    found.append((unit, other, shared, sorted(own.difference(shared)), beyond))
        return found

    def intersection(self, masks: Masks) -> Deduction | None:
        for unit, other, shared, rest, beyond in self._crossings:
            locked = 0
            for spot in shared:
                locked |= masks[spot]
            for spot in rest:
                locked &= ~masks[spot]
            for value in values_in(locked):
                if strikes := _without(masks, beyond, digit := 1 << value):
                    name, weight = ("claiming", 2.7) if unit in self.lines else ("pointing", 2.6)
                    places = tuple(spot for spot in shared if masks[spot] & digit)
                    pattern = Pattern("intersection", digit, places)
                    return Deduction(name, weight, strikes, (unit, other), pattern)
        return None

    def naked_set(self, masks: Masks, size: int) -> Deduction | None:
        for group in self.kit.groups:
            self.kit.clock.check()
            for spots, digits in _closed_sets({spot: masks[spot] for spot in group.spots}, size):
                if strikes := _without(masks, [s for s in group.spots if s not in spots], digits):
                    name, pattern = f"naked {SETS[size]}", Pattern("naked", digits, spots)
                    return Deduction(name, set_weight(size), strikes, (group,), pattern)
        return None

    def hidden_set(self, masks: Masks, size: int) -> Deduction | None:
        for unit in self.kit.units:
            self.kit.clock.check()
            places: dict[int, int] = {}
            for place, spot in enumerate(unit.spots):
                for value in values_in(masks[spot]):
                    places[value] = places.get(value, 0) | 1 << place
            for values, where in _closed_sets(places, size):
                digits = sum(1 << value for value in values)
                spots = tuple(unit.spots[place] for place in values_in(where))
                if strikes := _without(masks, spots, ~digits):
                    name, pattern = f"hidden {SETS[size]}", Pattern("hidden", digits, spots)
                    return Deduction(name, set_weight(size, hidden=True), strikes, (unit,), pattern)
        return None

    @cached_property
    def _crossing_lines(self) -> list[tuple[list[Premise], list[Premise]]]:
        """A fish needs lines that share no cell, so overlapping grids are taken one by one."""
        # A jigsaw's region may be a whole row or column, which must not count twice.
        rows, columns = (
            [*{frozenset(line.spots): line for line in each[::-1]}.values()][::-1]
            for each in (self.rows, self.columns)
        )
        book, lines = self.kit.notebook, [(rows, columns)]
        if overlap := book.puzzle.overlap:
            grids = [{book.index[cell] for cell in cells} for cells in overlap.grids]
            across, down = (
                [[line for line in each if grid.issuperset(line.spots)] for grid in grids]
                for each in lines[0]
            )
            lines = list(zip(across, down, strict=True))
        return [pair for rows, columns in lines for pair in ((rows, columns), (columns, rows))]

    def fish(self, masks: Masks, size: int) -> Deduction | None:
        """The premises are the lines that hold the pattern, then those that cross them."""
        for bases, covers in self._crossing_lines:
            # A line is of no use if the digit may go where no line crosses it, as in a note.
            cover_of = {spot: 1 << n for n, cover in enumerate(covers) for spot in cover.spots}
            for value in self.kit.notebook.values:
                self.kit.clock.check()
                digit = 1 << value
                spots = [[spot for spot in base.spots if masks[spot] & digit] for base in bases]
                crossed = {
                    n: sum({cover_of[spot] for spot in some})
                    for n, some in enumerate(spots)
                    if all(spot in cover_of for spot in some)
                }
                for chosen, where in _closed_sets(crossed, size):
                    pattern = tuple(spot for n in chosen for spot in spots[n])
                    across = [covers[n] for n in values_in(where)]
                    rest = [spot for line in across for spot in line.spots if spot not in pattern]
                    if strikes := _without(masks, rest, digit):
                        premises = (*(bases[n] for n in chosen), *across)
                        fish = Pattern("fish", digit, pattern)
                        return Deduction(FISH[size], fish_weight(size), strikes, premises, fish)
        return None
