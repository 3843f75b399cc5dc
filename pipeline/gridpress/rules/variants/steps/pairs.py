"""Techniques for rules that tie two cells at a time: dots, thermometers, whispers and so on."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, permutations, product
from operator import or_

from gridpress.kinds.paths import is_closed
from gridpress.model.layer import grouped
from gridpress.model.message import Message, say
from gridpress.model.reasoning import Known, Notebook, Premise, Reasoner, Scene, is_open, values_in
from gridpress.model.reasoning.arguments import Argument
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.variants.relations import Pair
from gridpress.rules.variants.steps.sums import unrepeated_within

MOST_LISTED = 4  # pairs of digits
MOST_CLASSES = 4

DOT_PAIRS = idea(
    "pairs on a dot",
    "List the pairs of digits that a dot, an X or a V allows. A candidate with no partner left on "
    "the other side is ruled out.",
)
LINE_PAIRS = idea(
    "partners on a line",
    "A candidate on a line needs a partner in the next cell that the line’s rule allows. With "
    "none left, it is ruled out.",
)
MATCHING = idea(
    "matching cells",
    "Cells that must hold the same digit share their candidates: what is ruled out of one is "
    "ruled out of the other.",
)
UNMARKED = idea(
    "unmarked neighbours",
    "Where a rule forbids some pairs of neighbours, every plain side is a clue. A candidate is "
    "ruled out if it makes a forbidden pair with every candidate next door.",
)
EXTREMES = idea(
    "higher and lower neighbours",
    "A cell that must be higher than another is above that one’s lowest candidate, and keeps it "
    "below its own highest.",
)


def is_pair(premise: Premise) -> bool:
    return isinstance(premise.condition, Pair) and len(set(premise.spots)) == 2


def partners_of(pair: Premise, spot: int, notebook: Notebook) -> dict[int, int]:
    """For each digit of one cell, the mask of those that the other may then hold."""
    found = dict.fromkeys(values_in(notebook.start[spot]), 0)
    own = pair.spots.index(spot)
    for row in product(*(values_in(notebook.start[each]) for each in pair.spots)):
        if pair.condition.holds(row):
            found[row[own]] |= 1 << row[1 - own]
    return found


def _partners_apart(pair: Premise, spot: int, notebook: Notebook) -> dict[int, int]:
    """As `partners_of`, but no digit is its own partner if the two cells see each other."""
    differ = pair.spots[1] in notebook.peers[pair.spots[0]]
    return {d: mask & ~(differ << d) for d, mask in partners_of(pair, spot, notebook).items()}


class Partners(Argument):
    weight = 1.66

    def __init__(self, pair: Premise, notebook: Notebook, technique: str) -> None:
        super().__init__([pair, *unrepeated_within(pair, notebook)])
        self.technique, self.notebook = technique, notebook

    @cached_property
    def partners(self) -> dict[int, int]:
        return _partners_apart(self.premises[0], self.spots[0], self.notebook)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        first = second = 0
        for digit in values_in(known[0]):
            if fitting := self.partners[digit] & known[1]:
                first, second = first | 1 << digit, second | fitting
        return first, second

    def reasons(self, scene: Scene) -> list[Message]:
        """Where a digit has few partners, they are named."""
        if self.technique not in (DOT_PAIRS, LINE_PAIRS) or self._from_the_start(scene):
            return super().reasons(scene)
        return [scene.demand, *(self._lost(scene, *s) for s in scene.strikes), scene.conclusion]

    def _from_the_start(self, scene: Scene) -> bool:
        """Whether the digits that are struck have no partners at all."""
        return set(scene.strikes) <= {
            (spot, scene.masks[spot] & struck)
            for spot, struck in self.look(scene.notebook.start) or ()
        }

    def _lost(self, scene: Scene, spot: int, struck: int) -> Message:
        """By the partners of the struck digits, or of the other cell's if those are fewer."""
        (other,) = {*self.spots} - {spot}
        left = scene.masks[other]
        if left.bit_count() <= struck.bit_count():
            goes = say("partners.known", "{known}, and {each:, while }")
            return goes(known=scene.holds(other, left), each=self._named(other, left))
        lacks = say("partners.none", "{each:, and }, but {other} can hold no such partner")
        return lacks(each=self._named(spot, struck), other=scene.name(other))

    def _named(self, spot: int, digits: int) -> tuple[Message, ...]:
        partners = _partners_apart(self.premises[0], spot, self.notebook)
        said = say(
            "partners.of",
            "{digit:a} goes {partners|with nothing|only with |only with }{partners:or}",
        )
        alike = grouped((d, said(partners=values_in(partners[d]))) for d in values_in(digits))
        return tuple(each(digit=tuple(own)) for each, own in alike.items())

    def because(self, scene: Scene, known: Known) -> list[Message]:
        rows = ((a, b) for a, mask in self.partners.items() for b in values_in(mask))
        pairs = tuple(sorted({tuple(sorted(row)) for row in rows}))
        if known != self.known(scene.notebook.start):
            return []
        if not pairs[MOST_LISTED:]:
            return [say("pairs.only", "they can only be {pairs:, or }", pairs=pairs)]
        lost = (self._named(spot, struck) for spot, struck in scene.strikes)
        return [*dict.fromkeys(each for named in lost for each in named)]


class TiedToTwo(Argument):
    technique = idea(
        "two neighbours",
        "A cell that is tied to two cells which see each other needs two different partners. So a "
        "digit with only one, such as 4 or 6 on a German whisper, cannot go there.",
    )
    weight = 2.2

    def __init__(self, premises: Sequence[Premise], middle: int, notebook: Notebook) -> None:
        groups = (each for pair in premises[:2] for each in unrepeated_within(pair, notebook))
        super().__init__([*premises, *groups])
        self.middle, self.notebook = self.spots.index(middle), notebook
        self.ends = [
            self.spots.index(s) for pair in premises[:2] for s in pair.spots if s != middle
        ]

    @cached_property
    def partners(self) -> list[dict[int, int]]:
        middle = self.spots[self.middle]
        return [_partners_apart(pair, middle, self.notebook) for pair in self.premises[:2]]

    def _left(self, known: Known, digit: int) -> int:
        (first, second), (a, b) = self.partners, self.ends
        return first[digit] & known[a] | second[digit] & known[b]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = list(known)
        for digit in values_in(known[self.middle]):
            if self._left(known, digit).bit_count() < 2:
                kept[self.middle] ^= 1 << digit
        return kept

    def asks(self, scene: Scene) -> list[Message]:
        return [*dict.fromkeys(scene.about(pair).demand for pair in self.premises[:2])]

    def because(self, scene: Scene, known: Known) -> list[Message]:
        said = say(
            "neighbours.two",
            "{ends} must differ ({unit}), but {struck:a} in {middle} would not leave two different "
            "digits for them",
            ends=scene.names(self.spots[end] for end in self.ends),
            unit=scene.about(self.premises[2]).subject,
        )
        return [said(struck=values_in(scene.strikes[0][1]), middle=scene.name(scene.strikes[0][0]))]


def two_neighbours(premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
    """The two pairs may be of different rules. That of the first offers them."""
    if not (own := set(filter(is_pair, premises))):
        return
    clued = (each for each in notebook.premises if is_pair(each) and each.condition.clue)
    for middle, pairs in enumerate(notebook.by_spot(clued)):
        for first, second in combinations(pairs, 2):
            ends = tuple(s for s in (*first.spots, *second.spots) if s != middle)
            if first in own and ends[0] != ends[1]:
                both = Premise(first.rule, first.condition, ends)
                for group in unrepeated_within(both, notebook):
                    yield TiedToTwo([first, second, group], middle, notebook)


class ThermometerRange(Argument):
    technique = idea(
        "thermometer range",
        "Count up from the bulb with the lowest digits that fit, and down from the tip with the "
        "highest. Each cell lies between its two counts.",
    )
    weight = 1.6

    def __init__(self, pairs: Sequence[Premise], notebook: Notebook, strict: bool) -> None:
        groups = [[] if strict else unrepeated_within(pair, notebook) for pair in pairs]
        super().__init__([*pairs, *(group for each in groups for group in each)])
        self.steps = [
            (*map(self.spots.index, pair.spots), strict or bool(differ))
            for pair, differ in zip(pairs, groups, strict=True)
        ]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = list(known)
        for lower, higher, rise in self.steps:
            kept[higher] &= -(kept[lower] & -kept[lower]) << rise
        for lower, higher, rise in reversed(self.steps):
            kept[lower] &= (1 << kept[higher].bit_length()) - 1 >> rise
        return kept

    def asks(self, scene: Scene) -> list[Message]:
        rises = say("thermometer.rises", "they must rise between cells that see each other")
        return [scene.demand, *[rises] * (len(self.premises) > len(self.steps))]


class NoMiddleDigit(Argument):
    technique = idea(
        "no middle digit",
        "A digit that is too near the middle to have any partner cannot be on a whisper line. With "
        "the digits 1 to 9, a German whisper never holds a 5.",
    )
    weight = 1.6

    def __init__(self, pairs: Sequence[Premise], digits: int) -> None:
        super().__init__(pairs)
        self.digits = digits

    def narrowed(self, known: Known) -> Sequence[int] | None:
        return [mask & ~self.digits for mask in known]

    def reasons(self, scene: Scene) -> list[Message]:
        middle = values_in(self.digits)
        far = say("whisper.middle", "no digit is that far from {middle:or}", middle=middle)
        if len({pair.condition.clue for pair in self.premises}) == 1:
            return [scene.demand, far, scene.conclusion]
        scene.cite(*self.premises)
        every = say("whisper.every", "so no cell of that line, or of one like it, is {middle:a}")
        return [scene.demand, far, every(middle=middle)]


class TakingTurns(Argument):
    """Along the line, the classes of digits come round in one order."""

    technique = idea(
        "taking turns",
        "Where kinds of digits take turns along a line, they keep one order. Find the kind of one "
        "cell, and you know it for every second cell, or every third if there are three kinds.",
    )
    weight = 1.63

    def __init__(
        self, pairs: Sequence[Premise], path: Sequence[int], classes: Sequence[int]
    ) -> None:
        super().__init__(pairs)
        self.path, self.classes = [*map(self.spots.index, path)], classes

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = [0] * len(known)
        for order in permutations(self.classes):
            own = list(known)
            for step, place in enumerate(self.path):
                own[place] &= order[step % len(order)]
            if all(own):
                kept = [*map(or_, kept, own)]
        return kept

    def asks(self, scene: Scene) -> list[Message]:
        said = say("turns.kinds", "the kinds are {kinds:; }")
        return [scene.demand, said(kinds=tuple(map(values_in, self.classes)))]


class HighAndLow(TakingTurns):
    technique = idea(
        "high and low sides",
        "On a German whisper, high and low digits take turns. Once one cell is known to be high or "
        "low, so is every other.",
    )

    def asks(self, scene: Scene) -> list[Message]:
        low, high = map(values_in, self.classes)
        said = say(
            "whisper.sides",
            "that makes low digits, up to {low}, take turns with high ones, from {high}",
        )
        return [scene.demand, said(low=low[-1], high=high[0])]

    def reasons(self, scene: Scene) -> list[Message]:
        """It names the sides, and the digits that they settle, in place of each strike."""
        *why, conclusion = super().reasons(scene)
        kept = [*zip(self.spots, self.narrowed(self.known(scene.masks)) or (), strict=True)]
        low, high = ([spot for spot, mask in kept if mask & side] for side in self.classes)
        if set(low) & set(high):
            return [*why, conclusion]
        said = say("whisper.which", "so {low} {low|is|are} low, and {high} {high|is|are} high")
        settled = scene.only(spot for spot, mask in enumerate(scene.after) if not is_open(mask))
        left = say("whisper.left", "with the candidates left, {facts}")
        rest = [left(facts=settled.facts)] if settled.strikes else []
        return [*why, said(low=scene.names(low), high=scene.names(high)), *rest]


def no_middle_digits(pairs: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
    """One step for all the lines that ask for the same difference."""
    alike: dict[object, list[Premise]] = {}
    for pair in filter(is_pair, pairs):
        alike.setdefault(pair.condition.cited()[0].value, []).append(pair)
    for own in alike.values():
        partners = partners_of(own[0], own[0].spots[0], notebook)
        if middle := sum(1 << digit for digit, mask in partners.items() if not mask):
            yield NoMiddleDigit(own, middle)


def whisper_steps(pairs: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
    if not all(map(is_pair, pairs)):
        return
    path = [pairs[0].spots[0], *(pair.spots[1] for pair in pairs)]
    partners = partners_of(pairs[0], path[0], notebook)
    low, high = partners[max(partners)], partners[min(partners)]
    if low and not low & high:
        yield HighAndLow(pairs, path, (low, high))


def class_steps(pairs: Sequence[Premise], period: int, notebook: Notebook) -> Iterator[Reasoner]:
    """For a line on which any `period` cells in a row are of different classes."""
    cells = pairs[0].condition.cited()[0].cells
    path = [notebook.index[cell] for cell in cells[is_closed(cells) :]]
    if path[2:] and len(set(path)) == len(path) and period <= MOST_CLASSES:
        partners = partners_of(pairs[0], pairs[0].spots[0], notebook)
        classes = [*dict.fromkeys(notebook.start[path[0]] & ~mask for mask in partners.values())]
        if len(classes) == period:
            yield TakingTurns(pairs, path, classes)
