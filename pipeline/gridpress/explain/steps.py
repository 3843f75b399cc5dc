"""A deduction, and a step: a deduction as taken, with its routine consequences."""

from dataclasses import dataclass

from gridpress.model.reasoning import Masks, Pattern, Premise, Reasoner, Scene, Strikes

GIVENS, CASES = "givens", "case analysis"  # the techniques of the first step, and the last resort


@dataclass(frozen=True, slots=True)
class ChainLink:
    """One move of a chain. The last has no strikes: there, a condition breaks."""

    reasoner: Reasoner
    strikes: Strikes

    def following(self, scene: Scene) -> Scene:
        return scene.but(masks=scene.after, premises=self.reasoner.premises, strikes=self.strikes)


def premises_of(links: list[ChainLink]) -> tuple[Premise, ...]:
    return tuple(dict.fromkeys(premise for link in links for premise in link.reasoner.premises))


@dataclass(frozen=True, slots=True)
class Deduction:
    technique: str
    weight: float  # how hard it is to see, from 1 up
    strikes: Strikes
    premises: tuple[Premise, ...]  # with what is known so far, these alone imply the strikes
    pattern: Pattern | None = None
    chain: tuple[ChainLink, ...] = ()  # for a supposition: what would follow from the struck value
    reasoner: Reasoner | None = None  # if one found it alone


@dataclass(frozen=True, slots=True)
class TakenStep:
    deduction: Deduction
    before: Masks
    after: Masks
    decided: tuple[int, ...]  # by the deduction itself
    followed: tuple[ChainLink, ...]  # the routine consequences
    cleared: tuple[Premise, ...]  # the groups from which a decided digit was struck
