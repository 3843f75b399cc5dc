"""Cages that lie here and there, and magic squares."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle, islice, product
from math import prod

from gridpress.generate.setters.variants import shapes
from gridpress.generate.setters.variants.base import VariantSetter, plain_clues
from gridpress.generate.setters.variants.planning import Plan, Planner
from gridpress.generate.spec import Draft
from gridpress.generate.symmetry import images
from gridpress.kinds.clues.variants.squares import SMALLEST, square_at
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cells
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles.checking import broken
from gridpress.rules.variants import cages

TRIES = 400  # patches drawn for each rule
COVER = 0.7  # the share of the cells that cages may take
COMPARED = ("equal-sum-cage", "same-sum-cage", "different-sum-cage", "same-digits-cage")


class SignedCages(VariantSetter):
    """Random patches, kept if they can be given a clue that is true of the answer."""

    serves = (*(rule.name for rule in cages.RULES), "connected-cage")
    rank = 3

    def check(self) -> None:
        if "killer" in self.spec.rules:
            raise InputError(f"killer cages fill the grid, and leave no room for {self.names[0]}")

    def propose(self, draft: Draft) -> Iterable[Clue]:
        grid, taken = self.spec.grid, set(draft.puzzle.closed)
        laid: dict[str, list[Clue]] = {name: [] for name in self.names}
        share = COVER * len(grid.cells) / len(self.names)
        for name in islice(cycle(self.names), TRIES * len(self.names)):
            cells = shapes.patch(grid, self.random.randint(2, 3 + (grid.rows > 4)), self.random)
            count = self.count_of(name)
            wanted = count and len(laid[name]) < count.least
            if not wanted and sum(len(c.cells) for c in laid[name]) >= share:
                continue
            places = images(cells, grid, self.pattern_for(name))
            covered = [cell for place in places for cell in place]
            if len({*covered} - taken) < len(covered):
                continue
            cages = list(laid[name])
            for place in places:
                cage = self.clue(name, place, self._number(name, [draft.answer[c] for c in place]))
                if not self._fits(cage, cages, draft):
                    break
                cages.append(cage)
            else:
                laid[name] = cages
                taken.update(covered)
        return [cage for each in laid.values() for cage in each]

    def _number(self, name: str, digits: list[int]) -> int | str | None:
        if name == "bounded-cage":
            low = 2 * sum(digits) < len(digits) * (self.spec.grid.rows + 1)
            return f"<{sum(digits) + 1}" if low else f">{sum(digits) - 1}"
        digit = self.random.choice(digits)
        return {
            "sum-cage": sum(digits),
            "product-cage": prod(digits),
            "killer-product": prod(digits),
            "rellik-cage": self.random.randint(3, self.spec.grid.rows + 2),
            "contains": int("".join(str(d % 10) for d in sorted(digits)[1:])),
            "connected-cage": int("".join(str(d % 10) for d in sorted({*digits})[1:] or digits)),
            "variety-cage": len(set(digits)),
            "look-and-say": 10 * digits.count(digit) + digit % 10,
        }.get(name)

    def _fits(self, cage: Clue, others: list[Clue], draft: Draft) -> bool:
        rule = self.rule(cage.rules[0])
        puzzle = replace(draft.puzzle, clues=(*plain_clues(draft.puzzle), *others, cage))
        try:
            rule.normalise(cage, puzzle)
            rule.check(puzzle)
        except InputError:
            return False
        if rule.name == "variety-cage" and cage.number == len(cage.cells):
            return False  # rows, columns and boxes mostly say as much
        return not any(broken([*rule.conditions(puzzle)], draft.answer))

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        """Two cages of each rule stay, so that it shows, and so that they can be compared."""
        groups: list[Sequence[Clue]] = []
        for name in self.names:
            alike: dict[Cells, list[Clue]] = {}
            for cage in (clue for clue in clues if name in clue.rules):
                places = images(cage.cells, self.spec.grid, self.pattern_for(name))
                alike.setdefault(min(places), []).append(cage)
            own, staying = list(alike.values()), 0
            while own and staying < 2:
                staying += len(own.pop(0))
            groups += own
        return groups

    def accepts(self, draft: Draft) -> bool:
        compared = (draft.puzzle.read_by(name) for name in self.names if name in COMPARED)
        return all(each[1:] for each in compared) and super().accepts(draft)


class CagesWithSigns(VariantSetter):
    """Pairs of killer cages that touch and have no sums, with a sign between each pair."""

    serves = ("greater-than-killer",)
    rank = 3

    def check(self) -> None:
        if not {"killer", *SignedCages.serves}.isdisjoint(self.spec.rules):
            raise InputError(f"{self.names[0]} lays its own cages, and leaves no room for others")

    def owns(self, clue: Clue) -> bool:
        return clue.rules in (self.serves, ("killer",))

    def propose(self, draft: Draft) -> Iterable[Clue]:
        grid, taken = self.spec.grid, set(draft.puzzle.closed)
        for _ in range(TRIES):
            pair = [shapes.patch(grid, self.random.randint(2, 3), self.random) for _ in "ab"]
            digits = {cells: [draft.answer[cell] for cell in cells] for cells in pair}
            low, high = sorted(pair, key=lambda cells: sum(digits[cells]))
            sides = [(a, b) for a in low for b in grid.neighbours[a] if b in high]
            apart = len({*low, *high} - taken) == len(low) + len(high)
            if sides and apart and all(len({*each}) == len(each) for each in digits.values()):
                taken.update(low, high)
                sign = "=" if sum(digits[low]) == sum(digits[high]) else "<"
                yield self.clue(self.names[0], self.random.choice(sides), sign)
                yield from (self.clue("killer", tuple(sorted(cells))) for cells in pair)

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        signs = [clue for clue in clues if clue.rules == self.serves]
        return [[c for c in clues if {*c.cells} & {*sign.cells}] for sign in signs]


class MagicPatches(Planner):
    serves = ("magic-square",)
    removable = False
    rank = 4

    def layout(self, puzzle: Puzzle) -> Iterable[Clue]:
        """On a small grid, a 3x3 square would have to repeat a digit in a row, column or box."""
        self.plan = plan = Plan(self, puzzle)
        rows = puzzle.grid.rows
        side = SMALLEST if rows > 6 else SMALLEST + 1
        starts = range(0, rows - side + 1, side if rows % side == 0 else 1)
        corners = [*product(starts, starts)]
        laid: list[Clue] = []
        for corner in self.random.sample(corners, len(corners)):
            square = self.clue(self.names[0], square_at(corner, side))
            apart = all(set(square.cells).isdisjoint(other.cells) for other in laid)
            if apart and not laid[1:] and not plan.full and plan.wish([square]):
                laid.append(square)
        return laid
