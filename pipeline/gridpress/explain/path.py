"""From the empty grid to the solution, always by the simplest step there is."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from math import inf

from gridpress.explain.board import Board, Masks, Part, Strikes, is_open
from gridpress.explain.cases import Cases
from gridpress.explain.chains import Chains
from gridpress.explain.patterns import Patterns
from gridpress.explain.reasoner import Reasoner
from gridpress.explain.steps import Deduction, Link, Step
from gridpress.explain.toolkit import Toolkit
from gridpress.solve.clock import Clock

Finder = Callable[[Masks], Deduction | None]


class Path:
    def __init__(self, board: Board, clock: Clock) -> None:
        self.board, self.clock = board, clock
        self.kit = Toolkit(board, clock)
        self.patterns = Patterns(self.kit)
        self.masks = list(board.start)
        self.written = self.patterns.written
        self.recent: set[int] = set()
        self.routine_at: list[list[Reasoner]] = [[] for _ in board.spots]
        for reasoner in self.kit.routine:
            for spot in reasoner.spots:
                self.routine_at[spot].append(reasoner)

    @property
    def solved(self) -> bool:
        return self.written.issuperset(range(self.board.answer_size))

    def steps(self, ceiling: float = inf) -> Iterator[Step]:
        """It ends early, with `solved` false, where the next step would weigh over `ceiling`."""
        if start := self._start():
            yield self._take(start)
        finders = [find for least, find in self._finders() if least <= ceiling]
        while not self.solved:
            self.clock.check()
            found = next(filter(None, (find(self.masks) for find in finders)), None)
            if found is None or found.weight > ceiling:
                return
            yield self._take(found)

    def _finders(self) -> list[tuple[float, Finder]]:
        """Each with the least weight that it can give, in the order in which they are tried."""
        kit, patterns = self.kit, self.patterns
        alone = (1.0, lambda masks: self._easiest(kit.alone, masks, most=2.6))
        overlaps = (2.9, lambda masks: self._easiest(kit.overlaps, masks))
        cases = (6.0, lambda masks: self._cases.smallest(masks))

        def chain(moves: int, effort: float) -> Finder:
            return lambda masks: self._chains.shortest(masks, moves, effort)

        if self.board.yes_or_no:
            packed = (1.7, lambda masks: self._easiest(kit.packed, masks))
            longer = [(2.9, chain(12, 7)), (3.5, chain(60, 24))]
            return [alone, packed, (1.7, chain(3, 3.2)), overlaps, *longer, cases]
        sets = [
            (2.8 + size / 5, partial(find, size=size))
            for size in (2, 3, 4)
            for find in (patterns.naked_set, patterns.hidden_set)
        ]
        return [
            (1.0, patterns.hidden_single_in_box),
            (1.4, patterns.hidden_single_in_line),
            (1.6, patterns.naked_single),
            alone,
            (2.6, patterns.intersection),
            (2.6, lambda masks: self._easiest(kit.alone, masks, above=2.6)),
            overlaps,
            *sets,
            *((3.6 + size / 5, partial(patterns.fish, size=size)) for size in (2, 3, 4)),
            (4.1, chain(10, 8)),
            (4.5, chain(45, 18)),
            cases,
        ]

    @cached_property
    def _chains(self) -> Chains:
        return Chains(self.kit)

    @cached_property
    def _cases(self) -> Cases:
        return Cases(self.kit)

    def _start(self) -> Deduction | None:
        """What the clues say outright: given digits, and cells that are never shaded."""
        parts, truth = list(self.kit.givens), self.board.truth
        parts += [each.parts[0] for each in self.kit.routine if each.look(self.masks)]
        spots = dict.fromkeys(spot for part in parts for spot in part.spots)
        strikes = tuple((spot, self.masks[spot] & ~truth[spot]) for spot in spots)
        return Deduction("givens", 0, strikes, tuple(parts)) if strikes else None

    def _easiest(
        self, reasoners: Sequence[Reasoner], masks: Masks, above: float = 0, most: float = inf
    ) -> Deduction | None:
        """The reasoners come easiest first. Harder ones than the first to speak are not asked."""
        found: list[tuple[Reasoner, Strikes]] = []
        for each in reasoners:
            if each.weight > most:
                break
            if each.weight > above and (strikes := each.look(masks)):
                found.append((each, strikes))
                most = each.weight

        def rank(each: tuple[Reasoner, Strikes]) -> tuple[bool, bool]:
            """Best is a step that settles something, near where we just were."""
            reasoner, strikes = each
            idle = all(is_open(masks[spot] & ~struck) for spot, struck in strikes)
            return idle, self.recent.isdisjoint(reasoner.spots)

        if not found:
            return None
        reasoner, strikes = min(found, key=rank)
        return Deduction(reasoner.technique, reasoner.weight, strikes, reasoner.parts)

    def _take(self, deduction: Deduction) -> Step:
        masks, before = self.masks, tuple(self.masks)
        decided = self._strike(deduction.strikes)
        followed, queue = [], list(decided)
        for spot in queue:
            for reasoner in self.routine_at[spot]:
                if strikes := reasoner.look(masks):
                    followed.append(Link(reasoner, strikes))
                    queue += self._strike(strikes)
        cleared = () if self.board.yes_or_no else self._clear_groups(decided)
        self.recent = {*queue, *(spot for spot, _ in deduction.strikes)}
        return Step(deduction, before, tuple(masks), tuple(decided), tuple(followed), cleared)

    def _clear_groups(self, decided: Sequence[int]) -> tuple[Part, ...]:
        """A digit is struck from its row and the like. A single that this leaves is a new step."""
        masks, cleared = self.masks, {}
        for spot in decided:
            digit = masks[spot]
            for group in self.kit.plain_at[spot]:
                for other in group.spots:
                    if masks[other] & digit and other != spot:
                        masks[other] ^= digit
                        cleared[group] = None
        return tuple(cleared)

    def _strike(self, strikes: Strikes) -> list[int]:
        for spot, struck in strikes:
            self.masks[spot] &= ~struck
            if not self.masks[spot] & self.board.truth[spot]:
                raise AssertionError(f"a step struck the true value at {self.board.spots[spot]}")
        decided = [spot for spot, _ in strikes if not is_open(self.masks[spot])]
        self.written.update(decided)
        return decided
