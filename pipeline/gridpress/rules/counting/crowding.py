"""Objects that shut each other out: where one cannot stand, as a count would then lack room."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from gridpress.model.message import Message, say, word
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Notebook, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.counting.counts import Count, needs
from gridpress.rules.counting.scattering import AtMost
from gridpress.rules.counting.some import SomeOn

MOST_NAMED = 5  # open cells


@dataclass(slots=True, eq=False)
class AtLeastOne(SomeOn):
    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield LastPlace([premise])

    def choice(self, scene: Scene) -> Message:
        """Where the one may still be."""
        places = scene.listed(sorted(scene.having(EITHER)), "or")
        english = "{who} needs {thing} at {places}"
        thing = scene.term(ON).one
        return say("crowding.choice", english, who=scene.subject, thing=word(thing), places=places)


class LastPlace(Reasoner):
    technique = idea(
        "last place", "If something is needed and only one place is left for it, it goes there."
    )

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if ON in known or known.count(EITHER) > 1:
            return known
        return [ON if mask == EITHER else mask for mask in known] if EITHER in known else None


class Crowding(Reasoner):
    """One count, with the routine conditions that allow a single object among their spots.

    It decides either the count's own spots, or those `outside` it. Taking the count's spots in
    order must fit the most in, as it does along a line.
    """

    def __init__(self, premise: Premise, spaced: Sequence[Premise], outside: bool) -> None:
        super().__init__([premise, *spaced])
        self.own, self.outside = range(len(premise.spots)), outside
        self.number = premise.condition.number if isinstance(premise.condition, Count) else 1

    @cached_property
    def rivals(self) -> list[set[int]]:
        """For each spot, those of the count's own that it shuts out."""
        own = dict(zip(self.spots, self.own, strict=False))
        rivals: dict[int, set[int]] = {spot: set() for spot in self.spots}
        for each in self.premises[1:]:
            group = [own[spot] for spot in each.spots if spot in own]
            for spot in each.spots:
                rivals[spot].update(group)
        for spot, at in own.items():
            rivals[spot].discard(at)
        return [*rivals.values()]

    def _room(self, free: Iterable[int]) -> int:
        taken: list[int] = []
        for at in free:
            if self.rivals[at].isdisjoint(taken):
                taken.append(at)
        return len(taken)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        owed = self.number - known[: len(self.own)].count(ON)
        free = [at for at in self.own if known[at] == EITHER]
        if owed <= 0 or len(free) <= owed:  # the count sees to those by itself
            return known
        if self._room(free) < owed:
            return None
        kept = list(known)
        for at in range(len(self.own), len(known)) if self.outside else free:
            if known[at] == EITHER:
                others = [n for n in free if n != at]
                left = self._room(n for n in others if n not in self.rivals[at])
                if left + (not self.outside) < owed:
                    kept[at] = OFF
                elif not self.outside and self._room(others) < owed:
                    kept[at] = ON
        return kept

    def reasons(self, scene: Scene) -> list[Message]:
        condition, free = scene.premise.condition, scene.having(EITHER)
        thing = word(scene.term(ON).one)
        if isinstance(condition, AtLeastOne):
            need = condition.choice(scene)
        else:
            need = needs(scene, scene.subject, self.number, scene.spots)
            if not free[MOST_NAMED:]:
                need = say(
                    "crowding.among", "{need} among {cells}", need=need, cells=scene.names(free)
                )
        if not scene.strikes:
            return [say("crowding.none", "{need}, and they do not fit without touching", need=need)]
        if not self.outside:
            english = "however they are fitted in without touching, {facts}"
            return [need, say("crowding.however", english, facts=scene.facts)]
        cells = scene.listed(sorted(spot for spot, _ in scene.strikes), "or")
        if self.number - len(scene.having(ON)) > 1:
            english = "{thing} at {cells} would leave too little room for them"
            return [need, *scene.so(say("crowding.room", english, thing=thing, cells=cells))]
        english = "{thing} at {cells} would rule out {n|that cell|both|them all}"
        said = say("crowding.all", english, thing=thing, cells=cells, n=len(free) - 1)
        return [need, *scene.so(said)]


def crowding(
    premise: Premise, notebook: Notebook, technique: str, weight: float, outside: bool = True
) -> Iterator[Reasoner]:
    near = dict.fromkeys(each for spot in premise.spots for each in notebook.plain_at[spot])
    spaced = [p for p in near if isinstance(p.condition, AtMost) and p.condition.most == 1]
    if spaced and premise.spots[1:]:
        reasoner = Crowding(premise, spaced, outside)
        reasoner.technique, reasoner.weight, reasoner.in_chains = technique, weight, not outside
        yield reasoner
