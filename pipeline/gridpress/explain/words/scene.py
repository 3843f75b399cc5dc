"""One use of one condition, and `reasons`, which says why it has its effect.

Each kind of condition registers its own words. Every number in them is read from the scene's masks.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import singledispatch

from gridpress.explain.board import EITHER, Masks, Part, Strikes
from gridpress.explain.reasoner import Reasoner
from gridpress.explain.words.voice import Voice
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell
from gridpress.model.rule import Condition


@dataclass(frozen=True, slots=True)
class Scene:
    voice: Voice
    parts: Sequence[Part]  # the condition, then any that are weighed with it
    masks: Masks
    strikes: Strikes  # none if the condition is broken
    reasoner: Reasoner | None = None  # known only within a chain
    cited: list[Clue] = field(default_factory=list)  # those it needs besides the condition's own

    @property
    def part(self) -> Part:
        return self.parts[0]

    @property
    def clue(self) -> str:
        return self.voice.clue(self.part.clues[0])

    @property
    def near(self) -> list[Cell]:
        return [cell for part in self.parts for clue in part.clues for cell in clue.cells[:1]]

    def having(self, mask: int, spots: Iterable[int] | None = None) -> list[int]:
        return [s for s in (self.part.spots if spots is None else spots) if self.masks[s] == mask]

    def becoming(self, mask: int) -> list[int]:
        return [spot for spot, struck in self.strikes if struck == EITHER ^ mask]

    def only(self, spots: Iterable[int]) -> "Scene":
        wanted = set(spots)
        return replace(self, strikes=tuple(each for each in self.strikes if each[0] in wanted))

    def names(self, spots: Iterable[int]) -> str:
        return self.voice.names(spots, self.near)

    def so(self, reason: str) -> list[str]:
        """The reason with what follows from it; alone, if the condition is broken."""
        if not self.strikes:
            return [reason]
        joint = ": " if ", so " in reason else ", so "
        facts = self.voice.facts(self.strikes, self.near)
        if reason.startswith("the loop "):
            facts = facts.replace("the loop ", "it ", 1)
        return [f"{reason}{joint}{facts}"]


def after(masks: Masks, strikes: Strikes) -> list[int]:
    left = list(masks)
    for spot, struck in strikes:
        left[spot] &= ~struck
    return left


def by_the_rule(scene: Scene) -> list[str]:
    """True of any condition, for want of anything more telling."""
    part = scene.part
    rule = part.rule.text(scene.voice.board.puzzle).rstrip(".")
    place = f"for {scene.clue}" if part.clues else f"at {scene.names(part.spots[:9])}"
    if not scene.strikes:
        return [f"this rule cannot be kept {place}: “{rule}”"]
    return [rule, *scene.so(f"nothing else keeps that rule {place}")]


@singledispatch
def reasons(condition: Condition, scene: Scene) -> list[str]:
    """Sentences, without their capitals and full stops."""
    return by_the_rule(scene)
