"""The rule of 45: rows, columns and boxes have a known sum, and their cages take some of it."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import comb
from typing import NamedTuple

from gridpress.kinds.clues.variants.areas import CAGES
from gridpress.model.message import Message, listed, say
from gridpress.model.reasoning import (
    Known,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    mask_of,
    values_in,
)
from gridpress.model.reasoning.arguments import fillings_of
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.counting.sums import Sum
from gridpress.rules.variants.steps.sums import OfSum, terms_of, unrepeated_within

MOST_UNITS = 4  # that are added up
MOST_CELLS = 5  # that are left over, besides givens
WEIGHTS = {1: 2.15, 2: 2.3, 4: 2.7}  # by the most of those that are open when their sum is used
MOST_LISTED = 4  # fillings

RULE_OF_45 = idea(
    "rule of 45",
    "Every row, column and box has the same sum, which is 45 with the digits 1 to 9. Compare it "
    "with the cages there to get the sum of the cells left over (innies) or sticking out (outies).",
)
SEVERAL_UNITS = idea(
    "rule of 45 over several units",
    "Add up two or more neighbouring rows, columns or boxes, and compare that with their cages. "
    "The cages that cross between them no longer get in the way.",
)


class Uncaged(NamedTuple):
    """Some units less some cages: the innies less the outies make `whole` less `caged`."""

    units: Sequence[Premise]
    cages: Sequence[Premise]
    innies: tuple[int, ...]
    outies: tuple[int, ...]
    whole: int
    caged: int


def rule_of_45(premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
    """The cages of all rules count, so the rule that has the first one offers these."""
    cages = {
        each: terms[1]
        for each in notebook.premises
        if (terms := terms_of(each)) and {*terms[0]} == {1}
        if [clue.kind for clue in each.condition.cited()] == [CAGES.name]
    }
    if next(iter(cages), None) not in premises:
        return
    givens = {spot for each in notebook.premises if each.condition.given for spot in each.spots}
    seen = set()
    for units in _areas(notebook, [*cages]):
        for each in _leftovers(units, cages, notebook):
            cells = {*each.innies, *each.outies} - givens
            if 0 < len(cells) <= MOST_CELLS and (key := (each.innies, each.outies)) not in seen:
                seen.add(key)
                for most in WEIGHTS:
                    yield InniesAndOuties(each, notebook, most)
                    if most >= len(cells):
                        break


def _areas(notebook: Notebook, cages: Sequence[Premise]) -> Iterator[Sequence[Premise]]:
    """Each unit, and then more and more of one kind that cages link. Where a unit may lack a
    digit, it has a note among its spots and no known sum.
    """
    units = [
        each
        for each in notebook.premises
        if each.condition.distinct and notebook.holds_every_digit(each)
        if not any(map(notebook.note, each.spots))
    ]
    cells = {unit: set(unit.spots) for unit in units}
    kind = {
        unit: [len({notebook.spots[spot][axis] for spot in unit.spots}) == 1 for axis in (0, 1)]
        for unit in units
    }
    linked: dict[Premise, set[Premise]] = {unit: set() for unit in units}
    for cage in cages:
        for a, b in combinations([u for u in units if not cells[u].isdisjoint(cage.spots)], 2):
            if kind[a] == kind[b]:
                linked[a].add(b)
                linked[b].add(a)
    areas: list[tuple[Premise, ...]] = [(unit,) for unit in units]
    for _ in range(MOST_UNITS):
        yield from areas
        grown = (
            tuple(sorted((*area, other), key=units.index))
            for area in areas
            for other in sorted(set().union(*(linked[unit] for unit in area)), key=units.index)
            if all(cells[other].isdisjoint(unit.spots) for unit in area)
        )
        areas = [*dict.fromkeys(grown)]


def _leftovers(
    units: Sequence[Premise], cages: dict[Premise, int], notebook: Notebook
) -> Iterator[Uncaged]:
    """With the cages that lie inside; with all that reach in; and with those mostly inside."""
    area = {spot for unit in units for spot in unit.spots}
    whole = sum(sum(values_in(notebook.start[unit.spots[0]])) for unit in units)
    share = {cage: len(area.intersection(cage.spots)) / len(cage.spots) for cage in cages}
    touching = sorted(filter(share.get, cages), key=share.__getitem__, reverse=True)
    for least in (1, 0, 0.5):
        chosen, covered = [], set[int]()
        for cage in touching:
            if share[cage] >= least and covered.isdisjoint(cage.spots):
                chosen.append(cage)
                covered.update(cage.spots)
        if chosen:
            innies, outies = (tuple(sorted(each)) for each in (area - covered, covered - area))
            chosen.sort(key=lambda cage: min(cage.spots))
            yield Uncaged(units, chosen, innies, outies, whole, sum(map(cages.__getitem__, chosen)))


class InniesAndOuties(OfSum):
    """It reads only the cells that are left over, and is silent while over `most` are open."""

    def __init__(self, left: Uncaged, notebook: Notebook, most: int) -> None:
        spots, total = left.innies + left.outies, left.whole - left.caged
        weights = [1] * len(left.innies) + [-1] * len(left.outies)
        condition = Sum([notebook.spots[spot] for spot in spots], weights, total)
        own = Premise(left.cages[0].rule, condition, spots)
        super().__init__([own], weights, total)
        groups = unrepeated_within(own, notebook) if most > 1 else []
        self.premises = (*left.cages, *left.units, *groups)
        self.left, self.most, self.lists_ways = left, most, most > 1
        self.differ = {
            pair
            for each in groups
            for pair in combinations(sorted(map(spots.index, each.spots)), 2)
        }
        self.technique = SEVERAL_UNITS if left.units[1:] else RULE_OF_45
        self.weight = round(WEIGHTS[most] + self._trouble(), 2)

    def _trouble(self) -> float:
        """A larger area is harder to spot and to add up. Cells that may repeat a digit are no
        cage, so the combinations that a solver knows by heart do not serve.
        """
        left, size = self.left, len(self.spots)
        area = 0.3 + 0.2 * len(left.units) if left.units[1:] else 0
        if left.innies and left.outies:
            return area + 0.7
        return area + 0.4 * (self.most > 1 and len(self.differ) < comb(size, 2))

    def fillings(self, known: Known, repeats: bool = False) -> list[list[int]] | None:
        """None while too many cells are open."""
        places, owed = self.owed(known)
        if not 0 < len(places) <= self.most:
            return None
        (*first, last), rows = places, []
        row = [mask.bit_length() - 1 for mask in known]
        for digits in product(*(values_in(known[place]) for place in first)):
            rest = owed
            for place, digit in zip(first, digits, strict=True):
                row[place] = digit
                rest -= self.weights[place] * digit
            row[last] = rest = rest * self.weights[last]
            if (
                rest >= 0
                and known[last] >> rest & 1
                and (repeats or all(row[a] != row[b] for a, b in self.differ))
            ):
                rows.append(row.copy())
        return rows

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if (rows := self.fillings(known)) is None:
            return known
        return [*map(mask_of, zip(*rows, strict=True))] or None

    def brief(self, known: Known) -> bool:
        return 0 < len(self.fillings(known) or ()) <= MOST_LISTED

    def asks(self, scene: Scene) -> list[Message]:
        left = self.left
        sums = say(
            "innies.sums",
            "{units} {units|sums|sum} to {whole}, and the {cages|cage|cages} at {cages} "
            "{cages|makes|make} {caged}",
            units=listed(scene.about(unit).subject for unit in left.units),
            cages=scene.names(
                scene.notebook.index[c.condition.cited()[0].cells[0]] for c in left.cages
            ),
        )
        said = say("innies.in", "that leaves {gap} for {innies}")
        if not left.innies:
            said = say(
                "innies.out", "the extra {gap} is in {outies}, which {outies|sticks|stick} out"
            )
        elif left.outies and self.total > 0:
            said = say(
                "innies.more",
                "that puts {gap} more in {innies}, left over, than in {outies}, sticking out",
            )
        elif left.outies and self.total < 0:
            said = say(
                "innies.less",
                "that puts {gap} more in {outies}, sticking out, than in {innies}, left over",
            )
        elif left.outies:
            said = say(
                "innies.same",
                "that puts as much in {innies}, left over, as in {outies}, sticking out",
            )
        named = {"innies": left.innies, "outies": left.outies}
        said = said(gap=abs(self.total), **{k: scene.names(v) for k, v in named.items() if v})
        return [sums(whole=left.whole, caged=left.caged), said]

    def because(self, scene: Scene, known: Known) -> list[Message]:
        places, _ = self.owed(known)
        if not places[1:]:
            return []
        if not self.brief(known):
            return self._differing(scene, known)
        rows = ([row[place] for place in places] for row in self.fillings(known) or ())
        return [fillings_of(scene, (self.spots[place] for place in places), rows)]

    def _differing(self, scene: Scene, known: Known) -> list[Message]:
        """The cells that see each other, unless the sum alone rules out as much."""
        loosely = zip(*self.fillings(known, repeats=True) or (), strict=True)
        if [*map(mask_of, loosely)] == self.narrowed(known):
            return []
        said = say("innies.differ", "{cells} must differ ({unit})")
        return [
            said(cells=scene.names(group.spots), unit=scene.about(group).subject)
            for group in self.premises[len(self.left.cages) + len(self.left.units) :]
        ]
