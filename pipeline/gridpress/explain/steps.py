"""A deduction, and a step: a deduction as taken, with its routine consequences, and as told."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from gridpress.model.clue import Clue
from gridpress.model.message import Message
from gridpress.model.reasoning import Masks, Pattern, Premise, Reasoner, Scene, Strikes

GIVENS, CASES = "givens", "case analysis"  # the techniques of the first step, and the last resort
LOOK_AHEAD = "short look-ahead"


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


@dataclass(frozen=True, slots=True)
class ExplainedStep:
    """One step in words. The first five fields are those of `explain --json`."""

    technique: str
    text: str
    clues: tuple[str, ...]
    decides: Mapping[str, str | int]
    removes: Mapping[str, tuple[int, ...]]  # candidates struck from cells that stay open
    step: TakenStep
    cited: tuple[Clue, ...]
    sentences: tuple[Message, ...]  # `text` is these in English
    joins: tuple["ExplainedStep", ...] = ()  # if `step` sums up several deductions

    @classmethod
    def of(
        cls,
        step: TakenStep,
        sentences: Sequence[Message],
        cited: tuple[Clue, ...],
        decides: Mapping[str, str | int],
        removes: Mapping[str, tuple[int, ...]],
        joins: tuple["ExplainedStep", ...] = (),
    ) -> "ExplainedStep":
        text = " ".join(sentence.sentence({}) for sentence in sentences)
        places = tuple(dict.fromkeys(clue.place for clue in cited))
        technique = step.deduction.technique
        return cls(technique, text, places, decides, removes, step, cited, tuple(sentences), joins)

    @property
    def parts(self) -> tuple["ExplainedStep", ...]:
        """Its deductions one by one, each with its reason in full."""
        return self.joins or (self,)


def together(several: Iterable[Strikes]) -> Strikes:
    struck: dict[int, int] = {}
    for spot, mask in (strike for strikes in several for strike in strikes):
        struck[spot] = struck.get(spot, 0) | mask
    return tuple(struck.items())
