"""Two counts that share cells."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from gridpress.model.message import Message, say
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Notebook, Premise, Reasoner, Scene
from gridpress.rules.counting.counts import needs
from gridpress.rules.techniques import NEIGHBOURING_NUMBERS


class SharedCells(Reasoner):
    """The first count can take no more from the cells that it shares than the second allows."""

    technique = NEIGHBOURING_NUMBERS
    weight = 1.6

    def __init__(self, first: Premise, second: Premise) -> None:
        super().__init__([first, second])
        self.numbers = [each.condition.cited()[0].number or 0 for each in self.premises]
        self.own = [at for at, spot in enumerate(self.spots) if spot not in second.spots]
        self.others = range(len(first.spots), len(self.spots))

    def narrowed(self, known: Known) -> Sequence[int] | None:
        most = sum(known[at] != OFF for at in self.own) - sum(known[at] == ON for at in self.others)
        spare = most - (self.numbers[0] - self.numbers[1])
        if spare:
            return known if spare > 0 else None
        wanted = dict.fromkeys(self.own, ON) | dict.fromkeys(self.others, OFF)
        return [wanted.get(at, mask) if mask == EITHER else mask for at, mask in enumerate(known)]

    def reasons(self, scene: Scene) -> list[Message]:
        first, second = self.premises
        need = needs(scene, scene.about(first).subject, self.numbers[0], first.spots)
        owed = self.numbers[1] - len(scene.having(ON, second.spots))
        if owed <= 0 or self.numbers[0] <= len(scene.having(ON, first.spots)):
            return []
        said = say("shared.limit", "{needs} and can share only {n:word} with {other}")
        if scene.strikes and not scene.becoming(ON):
            said = say("shared.all", "{needs} from the cells of {other}, which needs as many")
        said = said(needs=need, n=owed, other=scene.about(second).subject)
        if scene.strikes:
            return scene.so(said)
        return [say("shared.short", "{limit}, which leaves it short", limit=said)]


class SharedAround(SharedCells):
    """The same for numbers that count all round themselves, where there is more to compare."""

    weight = 1.9
    in_chains = False


def sharing(
    premises: Sequence[Premise], notebook: Notebook, least: int
) -> Iterator[tuple[Premise, Premise]]:
    """Each two that share so many cells, in both orders."""
    shared = Counter(two for here in notebook.by_spot(premises) for two in combinations(here, 2))
    for (a, b), count in shared.items():
        if count >= least:
            yield from ((a, b), (b, a))
