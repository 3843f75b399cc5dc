"""Suppose a value, and follow a short chain of plain deductions until a rule breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import inf, log2

from gridpress.explain.steps import LOOK_AHEAD, ChainLink, Deduction, premises_of
from gridpress.explain.toolkit import Toolkit
from gridpress.explain.trials import Guess, Trials, relevant, replayed
from gridpress.model.clock import Clock
from gridpress.model.reasoning import Masks, Notebook, Premise, values_in

SHORTLIST = 6  # the chains that are pared down before the shortest is chosen
MOST_PARED_AWAY = 3  # a chain this many times too long is not worth paring
FEW_CANDIDATES = 4  # nobody follows a long chain to strike one candidate of more than these
TOGETHER = 3  # a chain of no more conditions is taken in at a glance
MOST_AT_CLUE = 4  # clues and units, in a chain that is only a look ahead from a variant's clue

Refutation = tuple[Guess, list[ChainLink]]


@dataclass(frozen=True, slots=True)
class Reach:
    """How far ahead one search looks."""

    waves: int  # rounds of consequences
    effort: float  # the most, once the chain is pared down
    least: float  # the weight of what it finds, however short that is once pared down
    long: bool = False


def weight_at_clue(count: int) -> float:
    """By the number of its clues and units. Players of variants look this far as a habit."""
    return round(3.5 + 0.15 * max(count, 2), 2)


AT_CLUE = Reach(2, inf, weight_at_clue(2))


def reaches(notebook: Notebook) -> tuple[Reach, ...]:
    if not notebook.pencilled:
        least = max([1.9, *(rule.suppose_from for rule in notebook.genre.rules)])
        long = Reach(40, 48, max(least, 3.9), long=True)
        return Reach(2, 3.2, least), Reach(5, 7, max(least, 3.0)), long
    # Among digits, even a short chain is harder to find than any named pattern.
    chains = Reach(2, 8, 4.5), Reach(10, 24, 5.5, long=True)
    return (AT_CLUE, *chains) if any(map(_of_variant_clue, notebook.premises)) else chains


def _of_variant_clue(premise: Premise) -> bool:
    return bool(premise.rule.heading and premise.rule.reads) and not premise.condition.distinct


def _clues_and_units(links: Sequence[ChainLink]) -> int:
    heads = (link.reasoner.premises[0] for link in links)
    return len({head.condition.clue or head for head in heads})


def effort(links: Sequence[ChainLink]) -> float:
    """A rule that only ties one yes-or-no spot to another is as quick to follow as routine."""
    total = 0.0
    for link in links:
        r = link.reasoner
        total += 0.4 if r.routine or (r.weight == 1 and len(r.spots) == 2) else r.weight
    return total


class Chains:
    def __init__(self, kit: Toolkit) -> None:
        self.kit = kit
        self.trials = Trials(kit)
        self._found: dict[Reach, list[Refutation]] = {}  # by the last search
        self._hardest = 0.0  # the most effort in a chain so far
        self._deepest = 0  # the most waves in a search that gave one
        # After a case analysis among digits, no chain changes the stars, so fewer are looked for.
        self._given_up = False

    def shortest(self, masks: Masks, reach: Reach) -> Deduction | None:
        """The easiest refutation of a wrong guess that is within reach."""
        if reach is AT_CLUE:
            return self._at_clue(masks)
        # A long search is slow, so it is not repeated while its finds still serve.
        again = reach.long or self._given_up
        best = again and self._best(masks, self._still_failing(masks, reach), self._hardest)
        best = best or self._searched(masks, reach)
        if not best:
            self._given_up |= reach.long and self.kit.notebook.pencilled
            return None
        guess, links = best
        self._hardest = max(self._hardest, effort(links))
        self._deepest = max(self._deepest, reach.waves)
        technique = "combination" if len(links) <= TOGETHER else "supposition"
        length = log2(1 + effort(links) / 2)
        weight = 3.9 + 0.7 * length if self.kit.notebook.pencilled else 1.3 + 1.2 * length
        weight = round(max(weight, reach.least), 2)
        alone, (spot, value) = links[0].reasoner, guess
        if len(links) == 1 and dict(alone.look(masks) or ()).get(spot, 0) & value:
            # It needs no supposing.
            return Deduction(alone.technique, weight, (guess,), alone.premises, reasoner=alone)
        return Deduction(technique, weight, (guess,), premises_of(links), chain=tuple(links))

    def _at_clue(self, masks: Masks) -> Deduction | None:
        def rank(each: Refutation) -> tuple[int, int]:
            return _clues_and_units(each[1]), len(each[1])

        if self._hardest or self._given_up:
            return None  # it would no longer change the stars, and the other searches find it too
        failed = sorted(self._failures(masks, AT_CLUE, thorough=True), key=rank)
        near = (each for each in failed if rank(each)[0] <= MOST_PARED_AWAY * MOST_AT_CLUE)
        pared = [
            (guess, _pared(masks, guess, links, self.kit.clock))
            for guess, links in islice(near, 2 * SHORTLIST)
        ]
        for guess, links in sorted(pared, key=rank):
            count, premises = _clues_and_units(links), premises_of(links)
            if links[1:] and count <= MOST_AT_CLUE and any(map(_of_variant_clue, premises)):
                weight = weight_at_clue(count)
                return Deduction(LOOK_AHEAD, weight, (guess,), premises, chain=tuple(links))
        return None

    def _searched(self, masks: Masks, reach: Reach) -> Refutation | None:
        """Far-off changes are looked into only where the path would otherwise get harder."""
        if reach.waves <= self._deepest and self.trials.wide:
            failed = self._failures(masks, reach, thorough=False)
            best = self._best(masks, failed, reach.effort)
            if effort(best[1]) <= self._hardest if best else reach.waves < self._deepest:
                return best
        return self._best(masks, self._failures(masks, reach, thorough=True), reach.effort)

    def _best(self, masks: Masks, failed: list[Refutation], most: float) -> Refutation | None:
        def rank(each: Refutation) -> float:
            (spot, _), links = each
            return effort(links) + masks[spot].bit_count() / 2  # better if it settles the spot

        pared = [
            (guess, _pared(masks, guess, links, self.kit.clock))
            for guess, links in sorted(failed, key=rank)[:SHORTLIST]
            if effort(links) <= MOST_PARED_AWAY * most
        ]
        return min((each for each in pared if effort(each[1]) <= most), key=rank, default=None)

    def _still_failing(self, masks: Masks, reach: Reach) -> list[Refutation]:
        failed = []
        for guess, links in self._found.get(reach, ()):
            self.kit.clock.check()
            if masks[guess[0]] & guess[1] and (left := replayed(masks, guess, links)):
                failed.append((guess, relevant([(e.reasoner, e.strikes) for e in left])))
        return failed

    def _failures(self, masks: Masks, reach: Reach, thorough: bool) -> list[Refutation]:
        self.trials.start_from(masks)
        any_cell = not (reach.long or self._given_up)
        failed = []
        for guess in self._wrong_guesses(masks):
            worthwhile = any_cell or masks[guess[0]].bit_count() <= FEW_CANDIDATES
            if worthwhile and (links := self.trials.refutation(guess, reach.waves, thorough)):
                failed.append((guess, links))
        self._found[reach] = failed
        return failed

    def _wrong_guesses(self, masks: Masks) -> Iterator[Guess]:
        for spot, (mask, truth) in enumerate(zip(masks, self.kit.notebook.truth, strict=True)):
            if mask != truth:
                for value in values_in(mask & ~truth):
                    yield spot, 1 << value


def _pared(masks: Masks, guess: Guess, links: list[ChainLink], clock: Clock) -> list[ChainLink]:
    for index in reversed(range(len(links) - 1)):
        clock.check()
        if index < len(links) - 1:
            links = replayed(masks, guess, links[:index] + links[index + 1 :]) or links
    return links


def tidied(deduction: Deduction, masks: Masks) -> Deduction:
    """The chain with only the strikes that its ending needs: the rest would clutter its wording."""
    if not deduction.chain:
        return deduction
    (guess,), links = deduction.strikes, list(deduction.chain)
    for reasoner, strike in [(link.reasoner, s) for link in links for s in link.strikes][::-1]:
        fewer = [
            ChainLink(reasoner, tuple(each for each in link.strikes if each != strike))
            if link.reasoner is reasoner
            else link
            for link in links
        ]
        links = replayed(masks, guess, fewer) or links
    return replace(deduction, chain=tuple(links), premises=premises_of(links))


def retold(deduction: Deduction, masks: Masks) -> Deduction:
    """Among more candidates than it was found with, a clue must still leave a cell none that it
    plainly forbids, or "r3c4 is 1 or 5" would be said of a whisper beside a 5.
    """
    whole = [
        link
        if link.reasoner.premises[0].condition.distinct
        else ChainLink(link.reasoner, tuple((spot, -1) for spot, _ in link.strikes))
        for link in deduction.chain
    ]
    links = replayed(masks, deduction.strikes[0], whole) if whole else None
    if not links or not links[1:]:
        return deduction
    links = relevant([(link.reasoner, link.strikes) for link in links])
    return replace(deduction, chain=tuple(links), premises=premises_of(links))
