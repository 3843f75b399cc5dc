"""Suppose a value, and follow a short chain of plain deductions until a rule breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from gridpress.explain.board import Masks, is_open, values_in
from gridpress.explain.reasoner import Reasoner
from gridpress.explain.steps import Deduction, Link
from gridpress.explain.toolkit import Toolkit

SHORTLIST = 6  # the chains that are pared down before the shortest is chosen
SHORT = 12  # moves. Nobody follows a longer chain to strike one candidate of many,
FEW_CANDIDATES = 4  # so those start only in a cell that has no more than this
TOGETHER = 3  # a chain of no more conditions is taken in at a glance

Guess = tuple[int, int]  # a spot, and the mask of the one value supposed there


def effort(links: Sequence[Link]) -> float:
    return sum(0.4 if link.reasoner.routine else link.reasoner.weight for link in links)


class Chains:
    def __init__(self, kit: Toolkit) -> None:
        self.kit = kit
        self._searched: dict[int, tuple[Masks, list[tuple[Guess, list[Link]]]]] = {}
        self.wide = [each for each in kit.in_chains if each.wide]
        self.watching: list[list[Reasoner]] = [[] for _ in kit.board.spots]
        for each in kit.in_chains:
            for spot in () if each.wide else each.spots:
                self.watching[spot].append(each)

    def shortest(self, masks: Masks, moves: int, most_effort: float) -> Deduction | None:
        """The easiest refutation that appears within so many moves of a wrong guess."""
        failed = self._failures(masks, moves)

        def rank(each: tuple[Guess, list[Link]]) -> float:
            (spot, _), links = each
            return effort(links) + masks[spot].bit_count() / 2  # better if it settles the spot

        failed.sort(key=rank)
        pared = [(guess, _pared(masks, guess, links)) for guess, links in failed[:SHORTLIST]]
        pared = [each for each in pared if effort(each[1]) <= most_effort]
        if not pared:
            return None
        guess, links = min(pared, key=rank)
        parts = tuple(dict.fromkeys(part for link in links for part in link.reasoner.parts))
        technique = "combination" if len(links) <= TOGETHER else "supposition"
        # Among digits, even a short chain is harder to find than any named pattern.
        cost = effort(links)
        weight = 1.3 + 0.75 * cost**0.7 if self.kit.board.yes_or_no else 3.9 + 0.4 * cost**0.7
        return Deduction(technique, round(weight, 2), (guess,), parts, chain=tuple(links))

    def _failures(self, masks: Masks, moves: int) -> list[tuple[Guess, list[Link]]]:
        """The last search is used again while only the guesses that it refuted have gone."""
        seen, failed = self._searched.get(moves, ((), []))
        left = [each for each in failed if masks[each[0][0]] & each[0][1]]
        expected = list(seen)
        for (spot, value), _ in failed:
            expected[spot] &= ~value | masks[spot]
        if left and expected == masks and all(is_open(masks[spot]) for (spot, _), _ in failed):
            return left
        failed = []
        for guess in self._wrong_guesses(masks):
            self.kit.clock.check()
            worthwhile = moves <= SHORT or masks[guess[0]].bit_count() <= FEW_CANDIDATES
            if worthwhile and (links := self._follow(masks, guess, moves)):
                failed.append((guess, _relevant(links)))
        self._searched[moves] = tuple(masks), failed
        return failed

    def _wrong_guesses(self, masks: Masks) -> Iterator[Guess]:
        for spot, (mask, truth) in enumerate(zip(masks, self.kit.board.truth, strict=True)):
            if is_open(mask):
                yield from ((spot, 1 << value) for value in values_in(mask & ~truth))

    def _follow(self, known: Masks, guess: Guess, moves: int) -> list[Link] | None:
        """Breadth first, so that the nearest contradiction is met first."""
        masks = list(known)
        masks[guess[0]] = guess[1]
        links: list[Link] = []
        wave = self.watching[guess[0]]
        while True:
            changed: list[int] = []
            for reasoner in chain(wave, self.wide):
                strikes = reasoner.look(masks)
                if strikes is None:
                    return [*links, Link(reasoner, ())]
                if strikes and len(links) < moves:
                    links.append(Link(reasoner, strikes))
                    for spot, struck in strikes:
                        masks[spot] &= ~struck
                        changed.append(spot)
            if not changed:
                return None
            wave = [*dict.fromkeys([each for spot in changed for each in self.watching[spot]])]


def _relevant(links: list[Link]) -> list[Link]:
    """Without the links that touch nothing which a later one reads."""
    kept, read = links[-1:], set(links[-1].reasoner.spots)
    for link in reversed(links[:-1]):
        if any(spot in read for spot, _ in link.strikes):
            kept.append(link)
            read.update(link.reasoner.spots)
    return kept[::-1]


def _replayed(known: Masks, guess: Guess, links: Sequence[Link]) -> list[Link] | None:
    """The chain as it runs with no more than these strikes, if it still ends in a break."""
    masks = list(known)
    masks[guess[0]] = guess[1]
    taken = []
    for link in links:
        found = link.reasoner.look(masks)
        if found is None:
            return [*taken, Link(link.reasoner, ())]
        wanted = dict(link.strikes)
        strikes = tuple([(s, both) for s, struck in found if (both := struck & wanted.get(s, 0))])
        for spot, struck in strikes:
            masks[spot] &= ~struck
        if strikes:
            taken.append(Link(link.reasoner, strikes))
    return None


def _pared(masks: Masks, guess: Guess, links: list[Link]) -> list[Link]:
    for index in reversed(range(len(links) - 1)):
        if index < len(links) - 1:
            links = _replayed(masks, guess, links[:index] + links[index + 1 :]) or links
    return links


def tidied(deduction: Deduction, masks: Masks) -> Deduction:
    """The chain with only the strikes that its ending needs: the rest would clutter its telling."""
    if not deduction.chain:
        return deduction
    (guess,), links = deduction.strikes, list(deduction.chain)
    for reasoner, strike in [(link.reasoner, s) for link in links for s in link.strikes][::-1]:
        fewer = [
            Link(reasoner, tuple(each for each in link.strikes if each != strike))
            if link.reasoner is reasoner
            else link
            for link in links
        ]
        links = _replayed(masks, guess, fewer) or links
    parts = tuple(dict.fromkeys(part for link in links for part in link.reasoner.parts))
    return replace(deduction, chain=tuple(links), parts=parts)
