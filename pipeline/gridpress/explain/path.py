"""From the empty grid to the solution, always by the simplest step there is."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import chain, compress, count
from math import inf
from operator import itemgetter, ne

from gridpress.explain.cases import LEAST_FOR_CASES, Cases
from gridpress.explain.chains import AT_CLUE, Chains, Reach, reaches
from gridpress.explain.patterns import SETS, Patterns, fish_weight, set_weight
from gridpress.explain.sightings import Sightings
from gridpress.explain.steps import GIVENS, ChainLink, Deduction, TakenStep
from gridpress.explain.tables import Overlap
from gridpress.explain.toolkit import Toolkit
from gridpress.explain.trials import replayed
from gridpress.model.clock import Clock
from gridpress.model.reasoning import CLOSED, Masks, Notebook, Reasoner, Strikes, is_open

WORTH_RECALLING = 2.0  # after a lighter step, it is as quick to find the next ones afresh

Finder = Callable[[Masks], Deduction | None]


class SolvingPath:
    def __init__(self, notebook: Notebook, clock: Clock, most_open: float = inf) -> None:
        """Nothing is supposed while more than `most_open` spots are open, which is much quicker."""
        self.notebook, self.clock, self.most_open = notebook, clock, most_open
        self.looks_ahead = True  # from a variant's clues, which is slow where it finds nothing
        self.simplest = True  # whether each step so far was the simplest there is
        self.masks = list(notebook.start)
        self.kit = Toolkit(notebook, clock, self.masks)
        self.patterns = Patterns(self.kit)
        # Each step keeps the masks, so they are packed where they fit a byte.
        self._copy = bytes if max(self.masks, default=0) < 256 else tuple
        self._latest: Masks = self._copy(self.masks)
        self.written = self.patterns.written
        for spot, mask in enumerate(notebook.start):
            if mask == CLOSED or not (is_open(mask) or notebook.pencilled):
                self.written.add(spot)
        self.untaken: list[TakenStep] = []  # recalled steps that do not follow as yet
        self.recent: set[int] = set()
        self.routine_at = notebook.by_spot(self.kit.routine)

    @property
    def solved(self) -> bool:
        return self.written.issuperset(range(self.notebook.answer_size))

    def steps(
        self, ceiling: float = inf, recalled: Iterable[TakenStep] = ()
    ) -> Iterator[TakenStep]:
        """It ends early, with `solved` false, where the next step would weigh over `ceiling`.

        Steps can be recalled from a puzzle with the same spots, if this one has their conditions.
        Those that still follow come first, which is quick, but is no longer the simplest path.
        """
        if start := self._start():
            yield self._take(start)
        self.untaken = list(recalled)
        self.simplest = not self.untaken
        yield from self._recalled()
        finders = [each for each in self.finders() if each[0] <= ceiling]
        while not self.solved:
            found = self._simplest(finders)
            if found is None or found.weight > ceiling:
                return
            if found.weight > AT_CLUE.least and not self.looks_ahead:
                self.simplest &= AT_CLUE not in reaches(self.notebook)
            yield self._take(found)
            if found.weight >= WORTH_RECALLING:
                yield from self._recalled()

    def _recalled(self) -> Iterator[TakenStep]:
        waiting, self.untaken = self.untaken, []
        for step in waiting:
            if any(self.masks[spot] & struck for spot, struck in step.deduction.strikes) or (
                not self.written.issuperset(step.decided)
            ):
                if deduction := self._again(step):
                    yield self._take(deduction)
                else:
                    self.untaken.append(step)

    def _again(self, step: TakenStep) -> Deduction | None:
        masks, deduction, before = self.masks, step.deduction, step.before
        strikes = deduction.strikes
        if self._latest == before and self.written.isdisjoint(step.decided):
            return deduction
        if any(masks[spot] & struck != struck or spot in self.written for spot, struck in strikes):
            return None
        if deduction.reasoner:
            follows = set(strikes) <= set(deduction.reasoner.look(masks) or ())
        elif deduction.chain:
            follows = bool(replayed(masks, strikes[0], deduction.chain))
        else:
            read = (spot for premise in deduction.premises for spot in premise.spots)
            follows = not any(masks[spot] & ~before[spot] for spot in chain(read, step.decided))
        return deduction if follows else None

    def _simplest(self, finders: Sequence[tuple[float, Finder]]) -> Deduction | None:
        """The search goes on for as long as a finder is left that might do better."""
        best = None
        for least, find in finders:
            if best and best.weight <= least:
                break
            self.clock.check()
            found = find(self.masks)
            if found and (best is None or found.weight < best.weight):
                best = found
        return best

    def finders(self) -> list[tuple[float, Finder]]:
        """Each with the least weight that it can give, from the lightest."""
        kit, patterns = self.kit, self.patterns
        alone = cache(lambda: Agenda(kit.unsettled(kit.alone), self.clock))
        overlaps = cache(lambda: Agenda(kit.unsettled(kit.overlaps), self.clock))
        finders: list[tuple[float, Finder]] = [
            (Overlap.weight, lambda masks: self._easiest(overlaps(), masks)),
            (LEAST_FOR_CASES, lambda masks: self._cases.smallest(masks)),
            *((reach.least, partial(self._chain, reach)) for reach in reaches(self.notebook)),
        ]
        if not self.notebook.pencilled:
            packed = cache(lambda: Agenda(kit.packed, self.clock))
            finders += [
                (1.0, lambda masks: self._easiest(alone(), masks)),
                (1.7, lambda masks: self._easiest(packed(), masks)),
            ]
        else:
            finders += [
                (1.0, patterns.hidden_single_in_box),
                (1.4, patterns.hidden_single_in_line),
                (1.6, patterns.naked_single),
                (1.6, lambda masks: self._easiest(alone(), masks, most=2.6)),
                (2.6, patterns.intersection),
                (2.7, lambda masks: self._easiest(alone(), masks)),
                *Sightings(kit).finders(),
            ]
            for size in SETS:
                finders += [
                    (set_weight(size), partial(patterns.naked_set, size=size)),
                    (set_weight(size, hidden=True), partial(patterns.hidden_set, size=size)),
                    (fish_weight(size), partial(patterns.fish, size=size)),
                ]
        return sorted(finders, key=itemgetter(0))

    def _chain(self, reach: Reach, masks: Masks) -> Deduction | None:
        if reach is AT_CLUE and not self.looks_ahead:
            return None
        if self.notebook.answer_size - len(self.written) > self.most_open:
            self.simplest = False
            return None
        return self._chains.shortest(masks, reach)

    @cached_property
    def _chains(self) -> Chains:
        return Chains(self.kit)

    @cached_property
    def _cases(self) -> Cases:
        return Cases(self.kit)

    def _start(self) -> Deduction | None:
        """What the clues say outright: given digits, and cells that are never shaded."""
        premises, truth = list(self.kit.givens), self.notebook.truth
        struck = {s: self.masks[s] & ~truth[s] for premise in premises for s in premise.spots}
        for reasoner in self.kit.routine:
            for spot, mask in (strikes := reasoner.look(self.masks) or ()):
                struck[spot] = struck.get(spot, 0) | mask
            premises += reasoner.premises[: bool(strikes)]
        return Deduction(GIVENS, 0, tuple(struck.items()), tuple(premises)) if struck else None

    def _easiest(self, agenda: "Agenda", masks: Masks, most: float = inf) -> Deduction | None:
        found = agenda.easiest(masks, most)

        def rank(each: tuple[Reasoner, Strikes]) -> tuple[bool, bool]:
            """Best is a step that settles something, near where we just were."""
            reasoner, strikes = each
            idle = all(is_open(masks[spot] & ~struck) for spot, struck in strikes)
            return idle, self.recent.isdisjoint(reasoner.spots)

        if not found:
            return None
        reasoner, strikes = min(found, key=rank)
        weight, strikes = reasoner.plainest(masks, strikes)
        return Deduction(reasoner.technique, weight, strikes, reasoner.premises, reasoner=reasoner)

    def _take(self, deduction: Deduction) -> TakenStep:
        masks, before = self.masks, self._latest
        decided = self._strike(deduction.strikes)
        followed, queue = [], [spot for spot, _ in deduction.strikes]
        for spot in queue:
            for reasoner in self.routine_at[spot]:
                if strikes := reasoner.look(masks):
                    followed.append(ChainLink(reasoner, strikes))
                    self._strike(strikes)
                    queue += [spot for spot, _ in strikes]
        cleared = self.kit.clear(decided, masks)  # a single that this leaves is a new step
        self.recent = set(queue)
        self._latest = after = self._copy(masks)
        return TakenStep(deduction, before, after, tuple(decided), tuple(followed), cleared)

    def _strike(self, strikes: Strikes) -> list[int]:
        for spot, struck in strikes:
            self.masks[spot] &= ~struck
            if not self.masks[spot] & self.notebook.truth[spot]:
                raise AssertionError(f"a step struck the true value at {self.notebook.spots[spot]}")
        decided = [spot for spot, _ in strikes if not is_open(self.masks[spot])]
        self.written.update(decided)
        return decided


class Agenda:
    """Finds the easiest of many reasoners that has something to say, asking none twice."""

    def __init__(self, reasoners: Sequence[Reasoner], clock: Clock) -> None:
        self.reasoners, self.clock = sorted(reasoners, key=lambda each: each.weight), clock
        self.watching: dict[int, list[int]] = {}
        for number, reasoner in enumerate(self.reasoners):
            for spot in reasoner.spots:
                self.watching.setdefault(spot, []).append(number)
        self.waiting = set(range(len(reasoners)))  # all but those known to be silent
        self.seen: Masks = ()

    def easiest(self, masks: Masks, most: float = inf) -> list[tuple[Reasoner, Strikes]]:
        """All of the least weight that strike anything, if that weight is at most `most`."""
        for spot in compress(count(), map(ne, self.seen, masks)):
            self.waiting.update(self.watching.get(spot, ()))
        self.seen = tuple(masks)
        found = []
        for number in sorted(self.waiting):
            reasoner = self.reasoners[number]
            if reasoner.weight > most:
                break
            self.clock.check()
            if strikes := reasoner.look(masks):
                found.append((reasoner, strikes))
                most = reasoner.weight
            else:
                self.waiting.remove(number)
        return found
