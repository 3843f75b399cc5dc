"""Ideas for outside numbers: one that is two clues at once, and one whose line lacks a digit."""

from collections.abc import Iterator, Sequence

from gridpress.model.layer import grouped
from gridpress.model.message import Message, counted, say, spelled
from gridpress.model.reasoning import (
    Known,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    is_open,
    mask_of,
    values_in,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.latin.doppelganger import UnitWithZero
from gridpress.rules.sight.orders import LONG, Orders, in_some_order, never_repeats, with_first
from gridpress.rules.sight.skyline import Seen

MOST_LISTED = 4  # orders of a line, for each first digit

_MANY = Message(
    "double.many",
    "with {firsts:a} in {first}, place the {n} and try the orders that show {n:word}: in every "
    "case, {facts}",
)


def for_rooms(rooms: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
    views = {p.condition.clue: p for p in notebook.premises if isinstance(p.condition, Seen)}
    for room in rooms:
        clue = room.condition.cited()[0]
        if clue.number is None:
            continue
        if 0 < clue.number <= len(room.spots) and (unit := _unit_of(room, notebook)):
            yield EmptyRoom([room, unit], first=0, lacking=clue.number)
        if clue in views and len(room.spots) < LONG.stop:
            premises = [room, views[clue], *notebook.within(room)]
            if never_repeats(premises):
                yield DoubleClue(premises, clue.number)
                if clue.number > 1:
                    yield FirstDigit(premises, clue.number, notebook.values[-1])


def for_skyscrapers(views: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
    for view in views:
        if view.condition.cited()[0].number == 1 and (unit := _unit_of(view, notebook)):
            yield MissingTallest([view, unit], top=len(view.spots))


def _unit_of(line: Premise, notebook: Notebook) -> Premise | None:
    """The line with its note of the digit that it lacks, if it has one."""
    units = (p for p in notebook.plain_at[line.spots[0]] if isinstance(p.condition, UnitWithZero))
    return next((unit for unit in units if {*unit.spots[:-1]} == {*line.spots}), None)


class FirstOrLacking(Reasoner):
    """The first cell has a certain digit just when the line lacks a certain other."""

    weight = 1.75
    in_chains = False
    because: Message
    otherwise = -1  # the digits that the first cell may have if the line holds the other

    def __init__(self, premises: Sequence[Premise], first: int, lacking: int) -> None:
        super().__init__(premises)
        self.first, self.lacking = first, lacking

    def narrowed(self, known: Known) -> Sequence[int]:
        cell, *rest, note = known
        first, lacking = 1 << self.first, 1 << self.lacking
        both = cell & first and note & lacking
        other = cell & ~first & self.otherwise
        neither = other and note & ~lacking
        return [
            (first if both else 0) | (other if neither else 0),
            *rest,
            (lacking if both else 0) | (note & ~lacking if neither else 0),
        ]

    def reasons(self, scene: Scene) -> list[Message]:
        cell, note = self.spots[0], self.spots[-1]
        unit = self.premises[1].condition.unit
        rule = self.because(clue=scene.clue(), cell=scene.name(cell), unit=unit)
        rule = rule(first=self.first, n=self.lacking)
        lost = dict(scene.strikes)
        if note not in lost and not lost[cell] & (self.otherwise | 1 << self.first):
            return [rule, scene.conclusion]
        known, digit = (cell, self.first) if note in lost else (note, self.lacking)
        mask = scene.masks[known]
        struck = ~(1 << digit) if mask >> digit & 1 else 1 << digit
        if known == cell and mask >> digit & 1 and is_open(mask):
            struck = self.otherwise
        start = scene.notebook.start
        fact = scene.but(masks=start, strikes=((known, start[known] & struck),)).facts
        return [rule, *scene.so(fact)]


class EmptyRoom(FirstOrLacking):
    technique = idea(
        "empty room",
        "A line begins with 0 just when it lacks the digit of its numbered room, so each of the "
        "two settles the other.",
    )
    because = Message(
        "empty-room", "{clue} is a numbered room: {cell} is 0 just when {unit} lacks {n}"
    )


class MissingTallest(FirstOrLacking):
    technique = idea(
        "missing tallest",
        "Where one building is seen, the tallest in the line stands first. That is the highest "
        "digit, or the next highest if the line lacks it.",
    )
    because = Message(
        "missing-tallest",
        "{clue} sees only the tallest building of {unit}: {cell} is {n}, or else it is {first} and "
        "{unit} lacks {n}",
    )

    def __init__(self, premises: Sequence[Premise], top: int) -> None:
        super().__init__(premises, first=top - 1, lacking=top)
        self.otherwise = 1 << top


def _both(scene: Scene, number: int) -> Message:
    said = say("double", "{clue} is a numbered room, and must also see {buildings}")
    return said(clue=scene.clue(), buildings=counted(number, "building"))


def _never_first(first: int, number: int, top: int) -> Message | None:
    """Why a double clue's line cannot begin with this digit, whatever else it holds."""
    if first == 1 != number:
        return say("double.itself", "{firsts:a} in {first} would point at itself")
    if first == number > 1:
        return say("double.second", "{firsts:a} in {first} would point at a second {n}")
    if first > top + 1 - number:
        return say("double.hides", "{firsts:a} in {first} would hide too many")
    return None


class FirstDigit(Reasoner):
    technique = idea(
        "first digit",
        "Beside a number above 1 that is both a numbered room and a skyscraper clue, the first "
        "digit is not 1, nor the number itself, nor so high that too few can be seen.",
    )
    weight = 1.62
    in_chains = False

    def __init__(self, premises: Sequence[Premise], number: int, top: int) -> None:
        super().__init__(premises)
        self.number, self.top = number, top
        self.never = mask_of(d for d in range(top + 1) if _never_first(d, number, top))

    def narrowed(self, known: Known) -> Sequence[int]:
        return [known[0] & ~self.never, *known[1:]]

    def reasons(self, scene: Scene) -> list[Message]:
        ((spot, struck),), n = scene.strikes, self.number
        harms = ((d, _never_first(d, n, self.top)) for d in values_in(struck))
        alike = grouped((digit, harm) for digit, harm in harms if harm)
        said = (harm(firsts=tuple(its), first=scene.name(spot), n=n) for harm, its in alike.items())
        return [_both(scene, n), *said, scene.conclusion]


class DoubleClue(Orders):
    technique = idea(
        "double clue",
        "Where a number is both a numbered room and a skyscraper clue, try each first digit. It "
        "places the number's own digit, and the rest must then show the right count of buildings.",
    )

    def __init__(self, premises: Sequence[Premise], number: int) -> None:
        super().__init__(premises, seen=number, room=number)
        self.number = number
        self.weight = round(1.55 + len(self.spots) / 8, 2)

    def reasons(self, scene: Scene) -> list[Message]:
        known, first = self.known(scene.masks), scene.name(self.spots[0])
        lost = dict(scene.strikes)
        # Only the first digits that are struck need a reason, unless other cells lose digits too.
        tried = known[0] if lost.keys() - {self.spots[0]} else lost[self.spots[0]]
        cases = grouped((digit, self._case(scene, known, digit)) for digit in values_in(tried))
        said = [
            case(firsts=tuple(digits), first=first, n=self.number) for case, digits in cases.items()
        ]
        last = scene.conclusion
        if many := [each for each in said if each.key == _MANY.key]:
            last = many[0](facts=scene.facts)
        said = [each for each in said if each.key != _MANY.key]
        if known != self.known(scene.as_written.masks):
            said.insert(0, say("double.left", "use the candidates that are left in its line"))
        return [_both(scene, self.number), *said, last]

    def _case(self, scene: Scene, known: Known, first: int) -> Message:
        """What comes of one first digit."""
        if harm := _never_first(first, self.number, scene.notebook.values[-1]):
            return harm
        line = with_first(known, first, self.number)
        if not all(in_some_order(line)):
            if first and not line[first - 1]:
                return say("double.barred", "{firsts:a} in {first} would point where no {n} fits")
            if not first and 1 << self.number in known:
                return say("double.denies", "{firsts:a} in {first} would deny the line’s {n}")
            return say(
                "double.no-fit",
                "with {firsts:a} in {first}, and the {n} as that demands, too few digits are left "
                "for the other cells",
            )
        puts = say("double.absent", "there is no {n} in the line", n=self.number)
        if first:
            cell = scene.name(self.spots[first - 1])
            puts = say("double.puts", "the {n} is in {cell}", n=self.number, cell=cell)
        left = in_some_order(line, self.number)
        if not all(left):
            said = say(
                "double.fails", "with {firsts:a} in {first}, {puts}, and no order shows {n:word}"
            )
            return said(puts=puts)
        if orders := self._orders(left):
            said = say("double.reads", "with {firsts:a} in {first}, {puts}, and the view is {ways}")
            return said(puts=puts, ways=spelled(orders))
        return _MANY

    def _orders(self, left: Sequence[int]) -> list[list[int]]:
        """All of them, if they are few."""
        lines = [list(left)]
        for place in range(len(left)):
            lines = [
                in_some_order([*line[:place], 1 << digit, *line[place + 1 :]], self.number)
                if is_open(line[place])
                else line
                for line in lines
                for digit in values_in(line[place])
            ]
            if len(lines) > MOST_LISTED:
                return []
        return [[values_in(mask)[0] for mask in line] for line in lines]
