"""Suppose a value, and follow a short chain of plain deductions until a rule breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, starmap
from math import log2

from gridpress.explain.steps import ChainLink, Deduction, premises_of
from gridpress.explain.toolkit import Toolkit
from gridpress.model.clock import Clock
from gridpress.model.reasoning import Masks, Notebook, Reasoner, Strikes, is_open, values_in

SHORTLIST = 6  # the chains that are pared down before the shortest is chosen
MOST_PARED_AWAY = 3  # a chain this many times too long is not worth paring
WIDE_EVERY = 3  # waves between looks at the whole board, while plainer moves go on
FEW_CANDIDATES = 4  # nobody follows a long chain to strike one candidate of more than these
TOGETHER = 3  # a chain of no more conditions is taken in at a glance

Guess = tuple[int, int]  # a spot, and the mask of the one value supposed there


Refutation = tuple[Guess, list[ChainLink]]


@dataclass(frozen=True, slots=True)
class Reach:
    """How far ahead one search looks."""

    waves: int  # rounds of consequences
    effort: float  # the most, once the chain is pared down
    least: float  # the weight of what it finds, however short that is once pared down
    long: bool = False


def reaches(notebook: Notebook) -> tuple[Reach, ...]:
    if not notebook.pencilled:
        least = max([1.9, *(rule.suppose_from for rule in notebook.genre.rules)])
        long = Reach(40, 48, max(least, 3.9), long=True)
        return Reach(2, 3.2, least), Reach(5, 7, max(least, 3.0)), long
    # Among digits, even a short chain is harder to find than any named pattern.
    return Reach(2, 8, 4.5), Reach(10, 24, 5.5, long=True)


def effort(links: Sequence[ChainLink]) -> float:
    """A rule that only ties one yes-or-no spot to another is as quick to follow as routine."""
    used = (link.reasoner for link in links)
    return sum(
        0.4 if r.routine or (r.weight == 1 and len(r.spots) == 2) else r.weight for r in used
    )


class Chains:
    def __init__(self, kit: Toolkit) -> None:
        self.kit = kit
        self._searched: dict[Reach, tuple[Masks, list[Refutation]]] = {}
        self._hardest = 0.0  # the most effort in a chain so far
        self.wide = [each for each in kit.in_chains if each.wide]
        self.watching = kit.notebook.by_spot(each for each in kit.in_chains if not each.wide)

    def shortest(self, masks: Masks, reach: Reach) -> Deduction | None:
        """The easiest refutation of a wrong guess that is within reach."""
        # A long search is slow, so it is not repeated while its finds still serve.
        best = reach.long and self._best(masks, self._still_failing(masks, reach), self._hardest)
        best = best or self._best(masks, self._failures(masks, reach), reach.effort)
        if not best:
            return None
        guess, links = best
        self._hardest = max(self._hardest, effort(links))
        technique = "combination" if len(links) <= TOGETHER else "supposition"
        length = log2(1 + effort(links) / 2)
        weight = 3.9 + 0.7 * length if self.kit.notebook.pencilled else 1.3 + 1.2 * length
        weight = round(max(weight, reach.least), 2)
        return Deduction(technique, weight, (guess,), premises_of(links), chain=tuple(links))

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
        for guess, links in self._searched.get(reach, ((), []))[1]:
            self.kit.clock.check()
            if masks[guess[0]] & guess[1] and (left := _replayed(masks, guess, links)):
                failed.append((guess, _relevant(left)))
        return failed

    def _failures(self, masks: Masks, reach: Reach) -> list[Refutation]:
        """The last search is used again while only the guesses that it refuted have gone."""
        seen, failed = self._searched.get(reach, ((), []))
        left = [each for each in failed if masks[each[0][0]] & each[0][1]]
        expected = list(seen)
        for (spot, value), _ in failed:
            expected[spot] &= ~value | masks[spot]
        if left and expected == masks and all(is_open(masks[spot]) for (spot, _), _ in failed):
            return left
        failed = []
        for guess in self._wrong_guesses(masks):
            worthwhile = not reach.long or masks[guess[0]].bit_count() <= FEW_CANDIDATES
            if worthwhile and (links := self._follow(masks, guess, reach.waves)):
                failed.append((guess, _relevant(links)))
        self._searched[reach] = tuple(masks), failed
        return failed

    def _wrong_guesses(self, masks: Masks) -> Iterator[Guess]:
        for spot, (mask, truth) in enumerate(zip(masks, self.kit.notebook.truth, strict=True)):
            if is_open(mask):
                yield from ((spot, 1 << value) for value in values_in(mask & ~truth))

    def _follow(self, known: Masks, guess: Guess, waves: int) -> list[ChainLink] | None:
        """Breadth first, so that the nearest contradiction is met first."""
        masks = list(known)
        masks[guess[0]] = guess[1]
        moves: list[tuple[Reasoner, Strikes]] = []
        wave = self.watching[guess[0]]
        for left in range(waves, -1, -1):
            self.kit.clock.check()
            changed: list[int] = []
            for reasoner in chain(wave, self.wide):
                if reasoner.wide and changed and left % WIDE_EVERY:
                    break
                strikes = reasoner.look(masks)
                if strikes is None:
                    return [*starmap(ChainLink, moves), ChainLink(reasoner, ())]
                if strikes and left:
                    moves.append((reasoner, strikes))
                    for spot, struck in strikes:
                        masks[spot] &= ~struck
                        changed.append(spot)
            if not changed:
                break
            wave = [*dict.fromkeys([each for spot in changed for each in self.watching[spot]])]
        return None


def _relevant(links: list[ChainLink]) -> list[ChainLink]:
    """Without the links that touch nothing which a later one reads."""
    kept, read = links[-1:], set(links[-1].reasoner.spots)
    for link in reversed(links[:-1]):
        if any(spot in read for spot, _ in link.strikes):
            kept.append(link)
            read.update(link.reasoner.spots)
    return kept[::-1]


def _replayed(known: Masks, guess: Guess, links: Sequence[ChainLink]) -> list[ChainLink] | None:
    """The chain as it runs with no more than these strikes, if it still ends in a break."""
    masks = list(known)
    masks[guess[0]] = guess[1]
    taken: list[ChainLink] = []
    for link in links:
        found = link.reasoner.look(masks)
        if found is None:
            return [*taken, ChainLink(link.reasoner, ())]
        wanted = dict(link.strikes)
        strikes = tuple([(s, both) for s, struck in found if (both := struck & wanted.get(s, 0))])
        for spot, struck in strikes:
            masks[spot] &= ~struck
        if strikes:
            taken.append(ChainLink(link.reasoner, strikes))
    return None


def _pared(masks: Masks, guess: Guess, links: list[ChainLink], clock: Clock) -> list[ChainLink]:
    for index in reversed(range(len(links) - 1)):
        clock.check()
        if index < len(links) - 1:
            links = _replayed(masks, guess, links[:index] + links[index + 1 :]) or links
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
        links = _replayed(masks, guess, fewer) or links
    return replace(deduction, chain=tuple(links), premises=premises_of(links))
