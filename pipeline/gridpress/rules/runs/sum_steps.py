"""How solvers reason about a run with a sum, from the plainest way to the most laborious."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import product
from operator import and_, or_
from typing import cast

from gridpress.model.message import Message, counted, say
from gridpress.model.reasoning import Known, Premise, Reasoner, Scene, is_open, mask_of, values_in
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.counting.sums import DistinctSum
from gridpress.rules.runs.combinations import (
    ANY_DIGIT,
    among,
    by_sum,
    by_trial,
    combinations_for,
    rests,
    written_in,
)
from gridpress.rules.techniques import LAST_CELL

MOST_SETS = 4  # that a sentence lists
_ADDED = Message("run.added", "{digits:+}")
_SETS = Message("run.sets", "{need}, which must be {sets:or}")


class _RunSoFar:
    """A run as it stands in a scene."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.total = scene, _total(scene.premise)
        self.masks = tuple(scene.masks[spot] for spot in scene.spots)
        self.open = [spot for spot in scene.spots if is_open(scene.masks[spot])]
        self.written = written_in(self.masks)
        self.owed = self.total - sum(values_in(self.written))
        self.rests = rests(self.total, self.masks)
        self.fitting = [each ^ self.written for each in combinations_for(self.total, self.masks)]

    @property
    def need(self) -> Message:
        """'the 17 across from r1c1 has two cells'."""
        said = say("run.cells", "{who} has {cells}")
        if self.written:
            said = say("run.owed", "{who} has its {digits} and needs {owed} more from {cells}")
        said = said(digits=values_in(self.written), owed=self.owed)
        return said(who=self.scene.subject, cells=counted(len(self.open), "cell"))

    @property
    def offer(self) -> Message:
        """What the sum alone leaves to the open cells."""
        if not self.open[1:]:
            return self.need
        digits = values_in(reduce(or_, self.rests))
        if len(self.rests) <= 2:
            said = _SETS(sets=_added(self.rests))
        elif len(digits) <= 4:
            said = say("run.digits", "{need}, which can use only {digits}", digits=digits)
        else:
            lacking = tuple(d for d in range(1, 10) if d not in digits and ~self.written >> d & 1)
            said = say("run.lacking", "{need}, which cannot use {digits:or}", digits=lacking)
            if not lacking:
                return self.need
        return said(need=self.need)

    @property
    def choice(self) -> Message:
        """What the candidates leave of that."""
        if len(self.fitting) == len(self.rests) <= MOST_SETS:
            said = _SETS
        elif len(self.fitting) <= MOST_SETS:
            said = say("run.fitting", "{need}, and their candidates allow only {sets:or}")
        else:
            said = say("run.many", "{need}, and their candidates allow at most {n:word} sets")
        return said(need=self.need, sets=_added(self.fitting), n=len(self.fitting))


def _total(premise: Premise) -> int:
    return cast(DistinctSum, premise.condition).total


def _added(sets: Iterable[int]) -> tuple[Message, ...]:
    return tuple(_ADDED(digits=each) for each in sorted(map(values_in, sets)))


def _pairs(run: _RunSoFar) -> tuple[Message, ...]:
    """The ways to fill its two open cells."""
    pairs = product(*(values_in(run.scene.masks[spot]) for spot in run.open))
    return tuple(_ADDED(digits=pair) for pair in pairs if mask_of(pair) in run.rests)


class _OfOneRun(Reasoner):
    partial = True
    in_chains = False

    def __init__(self, premise: Premise) -> None:
        super().__init__([premise])
        self.total = _total(premise)

    def reasons(self, scene: Scene) -> list[Message]:
        run = _RunSoFar(scene)
        if not scene.strikes:
            return [say("run.broken", "{who} cannot be made", who=scene.subject)]
        if len(run.open) != 1:
            return self.several(run, scene)
        if not run.written:
            return scene.so(run.need)
        last = say(
            "run.last",
            "last cell: {who} has {digits:+} so far, which leaves {owed}",
        )(who=scene.subject, owed=run.owed)
        return scene.so(last(digits=tuple(values_in(m)[0] for m in run.masks if not is_open(m))))

    def several(self, run: _RunSoFar, scene: Scene) -> list[Message]:
        """The reasons, where more than one cell is open."""
        return [run.offer, scene.conclusion] if run.open else []


class LastOfRun(_OfOneRun):
    technique = LAST_CELL
    weight, in_chains = 1.6, True

    def narrowed(self, known: Known) -> Sequence[int] | None:
        return by_sum(self.total, known) if sum(map(is_open, known)) < 2 else known


class UniqueCombination(_OfOneRun):
    technique = idea(
        "unique combination",
        "Some sums can be made in only one way, as 17 in two cells is 8+9. Their cells "
        "hold no other digit.",
    )
    weight = 1.8

    def narrowed(self, known: Known) -> Sequence[int] | None:
        return known if rests(self.total, known)[1:] else by_sum(self.total, known)


class Combinations(_OfOneRun):
    technique = idea(
        "combinations",
        "List the sets of digits that make a sum. A digit that is in none of them is "
        "ruled out of its cells.",
    )
    weight = 1.9

    def narrowed(self, known: Known) -> Sequence[int] | None:
        return by_sum(self.total, known)


class TwoCells(_OfOneRun):
    technique = idea(
        "two cells left",
        "When two cells must make a sum, a candidate of one needs its partner in the other.",
    )
    weight, in_chains = 2.3, True

    def narrowed(self, known: Known) -> Sequence[int] | None:
        return by_trial(self.total, known) if sum(map(is_open, known)) <= 2 else known

    def several(self, run: _RunSoFar, scene: Scene) -> list[Message]:
        if len(run.open) != 2:
            return []
        struck = dict(scene.strikes)
        told = [spot for spot in run.open if struck.keys() - {spot}]
        if told[1:] and (ways := _pairs(run)) and len(ways) <= MOST_SETS:
            said = say(
                "run.pairs", "the candidates of {cells}, in that order, allow only {ways:or}"
            )
            return [run.need, said(ways=ways, cells=scene.listed(run.open)), scene.conclusion]
        known = tuple(scene.holds(spot, scene.masks[spot]) for spot in told)
        since = say("run.since", "since {known:, and }, it follows that {facts}", known=known)
        return [run.need, since(facts=scene.facts)]


class FittingCombinations(_OfOneRun):
    technique = idea(
        "combinations that fit",
        "Drop each set of digits that does not fit the candidates of a run, then the "
        "digits that no set uses.",
    )
    weight = 2.6

    def narrowed(self, known: Known) -> Sequence[int] | None:
        written = written_in(known)
        return among([each ^ written for each in combinations_for(self.total, known)], known)

    def several(self, run: _RunSoFar, scene: Scene) -> list[Message]:
        if run.fitting[MOST_SETS:]:
            unused = values_in(ANY_DIGIT & ~reduce(or_, run.fitting))
            said = say("run.unused", "none of them uses {digits:or} there", digits=unused)
            return [run.choice, *scene.so(said)]
        return [run.choice, scene.conclusion] if run.open else []


class NeededDigit(_OfOneRun):
    technique = idea(
        "needed digit",
        "A digit that is in every set left to a run, and fits only one of its cells, goes there.",
    )
    weight = 2.6

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if not (fitting := combinations_for(self.total, known)):
            return None
        kept = list(known)
        for digit in values_in(reduce(and_, fitting)):
            places = [at for at, mask in enumerate(known) if mask >> digit & 1]
            if len(places) == 1:
                kept[places[0]] &= 1 << digit
        return kept

    def several(self, run: _RunSoFar, scene: Scene) -> list[Message]:
        needed = values_in(reduce(and_, run.fitting, -1) & reduce(or_, run.masks))
        struck = dict(scene.strikes)
        places = {d: [s for s in run.open if scene.masks[s] >> d & 1] for d in needed}
        lone = {own[0]: d for d, own in places.items() if len(own) == 1 and own[0] in struck}
        if not lone or lone.keys() != struck.keys():
            return []
        said = say("run.needed", "it needs the {digits}, which {digits|has|each have} one place")
        return [run.choice, *scene.so(said(digits=tuple(lone.values())))]


class EveryFilling(_OfOneRun):
    """It misses nothing, and its steps are told as those of any sum are."""

    technique = idea(
        "trying combinations",
        "Try a candidate in its cell. If the other cells of the run cannot then make "
        "the sum, strike it.",
    )
    weight, in_chains, partial = 3.3, True, False

    def narrowed(self, known: Known) -> Sequence[int] | None:
        return by_trial(self.total, known)

    def several(self, run: _RunSoFar, scene: Scene) -> list[Message]:
        return []


class CrossingRuns(Reasoner):
    """The combinations of two runs have just one digit in common for the cell that they share."""

    technique = idea(
        "crossing runs", "Where two runs cross, the cell holds a digit that both sums can use."
    )
    weight, in_chains = 1.7, False

    def __init__(self, across: Premise, down: Premise, spot: int) -> None:
        super().__init__([across, down])
        self.at = self.spots.index(spot)
        self.runs = [(_total(p), [*map(self.spots.index, p.spots)]) for p in self.premises]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if not is_open(known[self.at]):
            return known
        common = -1
        for total, places in self.runs:
            common &= reduce(or_, rests(total, tuple([known[at] for at in places])), 0)
        if is_open(common):
            return known
        return [mask & common if at == self.at else mask for at, mask in enumerate(known)]

    def reasons(self, scene: Scene) -> list[Message]:
        spot = self.spots[self.at]
        if not (scene.strikes and is_open(scene.masks[spot])):
            return []
        first, second = (_RunSoFar(scene.about(premise)) for premise in self.premises)
        digit = values_in(reduce(or_, first.rests) & reduce(or_, second.rests))
        both = say("run.both", "where they cross, only {digit:a} suits both", digit=digit)
        return [first.offer, second.offer, *scene.so(both)]


def of_one_run(premise: Premise) -> list[Reasoner]:
    plain = LastOfRun, UniqueCombination, Combinations
    return [
        each(premise) for each in (*plain, TwoCells, FittingCombinations, NeededDigit, EveryFilling)
    ]


def crossings(premises: Sequence[Premise]) -> Iterator[Reasoner]:
    first: dict[int, Premise] = {}
    for premise in premises:
        for spot in premise.spots:
            if first.setdefault(spot, premise) is not premise:
                yield CrossingRuns(first[spot], premise, spot)
