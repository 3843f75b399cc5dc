"""A genre is data: clue kinds, an answer kind and rules."""

from collections.abc import Callable
from dataclasses import dataclass, field

from gridpress.model.grid import Grid
from gridpress.model.kinds import AnswerKind, CellKind, ClueKind
from gridpress.model.rule import Rule
from gridpress.model.sheet import Ruling
from gridpress.model.terms import Terms


def yes_or_no(grid: Grid) -> range:
    return range(2)


@dataclass(frozen=True, eq=False)
class Genre:
    name: str
    title: str
    clues: tuple[ClueKind, ...]
    answer: AnswerKind
    rules: tuple[Rule, ...]
    goal: str  # the sentence that opens the printed rules
    values: Callable[[Grid], range] = yes_or_no  # what one spot of the answer may hold
    variants: tuple[Rule, ...] = ()  # the rules that a puzzle may add
    aliases: tuple[str, ...] = ()
    ruling: Ruling = field(default_factory=Ruling)
    credit: str = ""
    terms: Terms = field(default_factory=Terms)  # for walkthroughs
    stars: tuple[float, float, float, float] = (1.4, 2.6, 3.2, 4.35)  # least scores for 2 to 5

    @property
    def cell_kind(self) -> CellKind:
        """The kind that a text grid of this genre holds."""
        return next(kind for kind in self.clues if isinstance(kind, CellKind))

    @property
    def kinds(self) -> dict[str, ClueKind]:
        """Every kind by name: the genre's own, then those of its variant rules."""
        added = (rule.reads for rule in self.variants if rule.reads)
        return {kind.name: kind for kind in (*self.clues, *added)}
