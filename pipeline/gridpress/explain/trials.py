"""What follows from supposing one value, remembered until something near it changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import compress, count
from operator import ne

from gridpress.explain.steps import ChainLink
from gridpress.explain.toolkit import Toolkit
from gridpress.model.reasoning import Known, Masks, Reasoner, Strikes
from gridpress.model.reasoning.reasoner import UNASKED

WIDE_EVERY = 3  # waves between looks at the whole board, while plainer moves go on
ANY_WAVES = 0  # stands for the waves of a trial that ran out of consequences

Guess = tuple[int, int]  # a spot, and the mask of the one value supposed there
Asking = dict[Reasoner, tuple[Callable[[Masks], Known], dict[Known, Strikes | None]]]
"""Reasoners, each with its `known` and `answers`: to look those up is much of a trial's time."""


@dataclass(slots=True)
class FollowedGuess:
    """What came of one trial."""

    read: int  # the spots of the reasoners that were asked, as bits; but not of the wide ones
    links: list[ChainLink] | None  # to a broken rule
    left: dict[int, int]  # if none broke, the masks of the spots that changed
    wide_said: list[Strikes | None]  # of those masks
    turn: int  # when all this was last seen to be so


class Trials:
    def __init__(self, kit: Toolkit) -> None:
        self.clock = kit.clock
        self.wide = [each for each in kit.in_chains if each.wide]
        self._asking_wide: Asking = {each: (each.known, each.answers) for each in self.wide}
        self.watching: list[Asking] = [{} for _ in kit.notebook.spots]
        self.near = [1 << spot for spot in range(len(self.watching))]
        for reasoner in (each for each in kit.in_chains if not each.wide):
            bits = sum([1 << spot for spot in reasoner.spots])
            asking = reasoner.known, reasoner.answers
            for spot in reasoner.spots:
                self.watching[spot][reasoner] = asking
                self.near[spot] |= bits
        self.masks = list(kit.notebook.start)
        self.turn = 0
        self._kept: dict[tuple[Guess, int], FollowedGuess] = {}

    def start_from(self, masks: Masks) -> None:
        """These are the candidates now. The trials that read a changed one are forgotten."""
        if changed := sum([1 << spot for spot in compress(count(), map(ne, self.masks, masks))]):
            self._kept = {key: each for key, each in self._kept.items() if not each.read & changed}
            self.masks = list(masks)
            self.turn += 1

    def refutation(self, guess: Guess, waves: int, thorough: bool) -> list[ChainLink] | None:
        """Unless `thorough`, it may miss one that only a far-off change has made possible."""
        trial = self._kept.get((guess, ANY_WAVES)) or self._kept.get((guess, waves))
        if trial is None or (trial.turn != self.turn and not self._stands(guess, trial, thorough)):
            self._kept.pop((guess, ANY_WAVES), None)
            trial = self._follow(guess, waves)
        return trial.links

    def _stands(self, guess: Guess, trial: FollowedGuess, thorough: bool) -> bool:
        """Whether the wide reasoners still say what they did."""
        if trial.links:
            if any(link.reasoner.wide for link in trial.links):
                return replayed(self.masks, guess, trial.links) == trial.links
        elif thorough and self.wide:
            self.clock.check()
            masks = self.masks.copy()
            for spot, mask in trial.left.items():
                masks[spot] = mask
            if [each.look(masks) for each in self.wide] != trial.wide_said:
                return False
            trial.turn = self.turn
        return True

    def _follow(self, guess: Guess, waves: int) -> FollowedGuess:
        """Breadth first, so that the nearest contradiction is met first."""
        self.clock.check()
        masks, watching, near = self.masks.copy(), self.watching, self.near
        masks[guess[0]] = guess[1]
        moves: list[tuple[Reasoner, Strikes]] = []
        changed, touched, read = [guess[0]], [], 0
        first_wide = self.wide[0] if self.wide else None
        for left in range(waves, -1, -1):
            wave: Asking = {}
            for spot in changed:
                wave |= watching[spot]
                read |= near[spot]
            wave |= self._asking_wide
            touched += changed
            changed, wide = [], False
            for reasoner, (known_in, answers) in wave.items():
                if (wide or (wide := reasoner is first_wide)) and changed and left % WIDE_EVERY:
                    break
                # Most were asked this before, and that needs no call.
                strikes = answers.get(known := known_in(masks), UNASKED)
                if strikes is UNASKED:
                    strikes = reasoner.answer(known)
                if strikes:
                    if left:
                        moves.append((reasoner, strikes))
                        for spot, struck in strikes:
                            masks[spot] &= ~struck
                            changed.append(spot)
                elif strikes is None:
                    links = relevant([*moves, (reasoner, ())])
                    self._kept[guess, waves] = trial = FollowedGuess(read, links, {}, [], self.turn)
                    return trial
            if not changed:
                break
        wide_said = [each.look(masks) for each in self.wide]
        trial = FollowedGuess(read, None, {s: masks[s] for s in touched}, wide_said, self.turn)
        if left:  # nothing more follows, so neither can any of its consequences lead to a break
            self._kept |= {(each, ANY_WAVES): trial for each in trial.left.items()}
        else:
            self._kept[guess, waves] = trial
        return trial


def relevant(moves: Sequence[tuple[Reasoner, Strikes]]) -> list[ChainLink]:
    """Without the moves that touch nothing which a later one reads."""
    kept, read = [ChainLink(*moves[-1])], set(moves[-1][0].spots)
    for reasoner, strikes in moves[-2::-1]:
        for spot, _ in strikes:
            if spot in read:
                kept.append(ChainLink(reasoner, strikes))
                read.update(reasoner.spots)
                break
    return kept[::-1]


def replayed(known: Masks, guess: Guess, links: Sequence[ChainLink]) -> list[ChainLink] | None:
    """The chain as it runs with no more than these strikes, if it still ends in a break."""
    masks = list(known)
    masks[guess[0]] = guess[1]
    taken: list[ChainLink] = []
    for link in links:
        found = link.reasoner.look(masks)
        if found is None:
            return [*taken, ChainLink(link.reasoner, ())]
        if found and found != link.strikes:
            wanted = dict(link.strikes)
            found = tuple([(s, both) for s, struck in found if (both := struck & wanted.get(s, 0))])
            link = ChainLink(link.reasoner, found)
        for spot, struck in found:
            masks[spot] &= ~struck
        if found:
            taken.append(link)
    return None
