"""Smullyanic Dynasty's numbers: true in a knight, false in a knave."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from gridpress.model.encoder import Encoder
from gridpress.model.kinds import ClueKind
from gridpress.model.message import Message, say, word
from gridpress.model.puzzle import Puzzle
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Notebook, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea
from gridpress.model.reasoning.openings import Opening, Standard
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import count_reasons, packings
from gridpress.rules.counting.shared import SharedAround, sharing
from gridpress.rules.counting.ways import connections, few_ways

_TOO_LARGE = idea(
    "too large to be true",
    "A number is a lie if it is 2 or more in a corner, 3 or more on the edge, or 5 or more "
    "anywhere: so many knaves would share a side, or wall it in.",
)
NO_ROOM = Standard(
    _TOO_LARGE,
    1.3,
    say(
        "liar.too-large", "{first} claims more knaves than fit round it with no two sharing a side"
    ),
)
WALLED_IN = Standard(
    _TOO_LARGE,
    1.6,
    say("liar.walled-in", "if {first} were true, its knaves could only be those that wall it in"),
)
ROOM_AROUND = {4: 2, 6: 3, 9: 4}  # for knaves round a knight, by the size of its domain


class TwoKnights(SharedAround):
    """Two numbers are compared once both are known to be true."""

    def narrowed(self, known: Known) -> Sequence[int] | None:
        true = known[0] == known[self.spots.index(self.premises[1].spots[0])] == OFF
        return super().narrowed(known) if true else known

    def reasons(self, scene: Scene) -> list[Message]:
        clues = tuple(scene.about(each).subject for each in self.premises)
        said = super().reasons(scene)
        return said and [say("liar.both-true", "{clues} are both true", clues=clues), *said]


def _openings(premise: Premise, notebook: Notebook) -> Iterator[Opening]:
    own, size = premise.spots[0], len(premise.spots)
    (clue,) = premise.condition.cited()
    over = (clue.number or 0) - ROOM_AROUND.get(size, size)
    if over > 0:
        used = [premise, *notebook.within(premise)]
        yield Opening(NO_ROOM, notebook, used, {own: ON}, [clue])
    elif over == 0 and size < max(ROOM_AROUND):
        used = [premise, *notebook.within(premise)]
        yield Opening(WALLED_IN, notebook, used, {own: ON}, [clue], beyond=connections(notebook))


@dataclass(slots=True, eq=False)
class LiesWhenShaded(Condition):
    """The spots are a domain, with the clue's own cell first."""

    number: int

    def holds(self, values: Sequence[int]) -> bool:
        return (sum(values) == self.number) != bool(values[0])

    def encode(self, encoder: Encoder) -> None:
        knave, *around = [encoder.on[spot] for spot in self.spots]
        encoder.count(around, self.number, self.number, when=-knave)
        encoder.count_not(around, self.number - 1, when=knave)

    def likeness(self) -> Hashable:
        return type(self), self.number

    def reasons(self, scene: Scene) -> list[Message]:
        return _reasons(scene, self.number)


@dataclass(eq=False)
class CountsLieWhenShaded(Rule):
    numbers: ClueKind

    name = "counts-lie-when-shaded"
    sentence = (
        "A cell’s domain is the cell itself and the cells that touch it, corners included. "
        "A knight’s number is the count of knaves in its domain. A knave’s number is anything "
        "but that count, in which the knave counts too."
    )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(self.numbers.name):
            if clue.number is not None:
                domain = clue.cells + puzzle.grid.touching[clue.cells[0]]
                yield LiesWhenShaded(domain, clue.number, clue=clue)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        for premise in premises:
            yield from _openings(premise, notebook)
        yield from (TwoKnights(*two) for two in sharing(premises, notebook, 4))
        yield from few_ways(premises, notebook)


def _reasons(scene: Scene, claim: int) -> list[Message]:
    """The true case, the lying case, or both at once."""
    own, *around = scene.spots
    if scene.masks[own] == OFF:
        who = say("liar.true", "the true {claim} at {cell}", claim=claim, cell=scene.name(own))
        return count_reasons(scene, who, claim, around)
    have, beside, rest = _as_liar(scene)
    exactly = say("liar.exactly", "{n||exactly |exactly }{n}", n=scene.things(claim))
    blanks = {"clue": scene.clue(), "liar": word(scene.term(ON).one), "exactly": exactly}
    if scene.masks[own] == ON and scene.strikes:
        lies = say("liar.lies", "{clue} lies, so its domain must not hold {exactly}", **blanks)
        holds = say("liar.holds", "it holds {have:word} so far, itself included", have=have)
        return [lies, *scene.so(holds)]
    if scene.masks[own] == ON:
        caught = say(
            "liar.caught", "{clue} is {liar} telling the truth, with {exactly} in its domain"
        )
        return [caught(**blanks)] if have == claim else []
    untrue = _untrue(scene, claim)
    no_lie = say(
        "liar.no-lie",
        "if {clue} were {liar}, {beside}{beside|| would be | would be }{honest}"
        "{beside|| and | and }its domain would hold {exactly}, itself included, "
        "so it would be telling the truth",
    )(beside=scene.names(beside), fronted=True, **blanks)
    no_lie = no_lie(honest=word(scene.term(OFF)[len(beside) > 1]) if beside else "")
    if not scene.strikes:
        yet = say("liar.yet", "yet as {liar} it would be telling the truth", **blanks)
        return [untrue, yet] if untrue else [no_lie]
    verdict, settled = scene.only([own]), scene.only(around)
    if not verdict.strikes:
        return _either_way(scene, claim)
    said, settled = verdict.thus(untrue or no_lie), settled.but(masks=verdict.after)
    if untrue:  # its neighbours need no argument
        plain = settled.only(beside)
        apart = say("liar.apart", "no two {liars} share a side", liars=scene.plural(ON))
        said += plain.so(apart) if plain.strikes else []
        settled = settled.only(rest).but(masks=plain.after)
    if settled.strikes:
        said += _reasons(settled, claim) or settled.by_the_rule()
    return said


def _untrue(scene: Scene, claim: int) -> Message | None:
    """Why the number cannot be true, if it cannot."""
    have, blank = len(scene.having(ON, scene.spots[1:])), scene.having(EITHER, scene.spots[1:])
    fits = (n for n in range(claim - have, -1, -1) if any(map(len, packings(scene, blank, n))))
    room = have + next(fits, 0)
    rows, cols = (set(each) for each in zip(*map(scene.cell, scene.spots), strict=True))
    if room == claim:
        return None
    if have > claim:
        said = say("liar.over", "{clue} already touches {n}, so it cannot be true")
    elif claim > 2 and len(rows) == len(cols) == 2:
        said = say("liar.corner", "a corner’s domain holds at most {n}, so {clue} cannot be true")
        room = 2
    else:
        said = say(
            "liar.no-room",
            "there is room for {n||only |only }{n} around {clue}"
            "{crowded|, as no two may share a side|}, so it cannot be true",
        )(crowded=room < have + len(blank))
    return said(clue=scene.clue(), n=scene.things(room))


def _as_liar(scene: Scene) -> tuple[int, list[int], list[int]]:
    """If it lies: its domain's count so far, the open cells that it clears, and the rest."""
    own, *around = scene.spots
    pairs = [premise.spots for premise in scene.premises if premise.condition.spacing]
    beside = {spot for pair in pairs if own in pair for spot in pair}
    blank = scene.having(EITHER, around)
    have = 1 + len(scene.having(ON, around))
    return have, [s for s in blank if s in beside], [s for s in blank if s not in beside]


def _either_way(scene: Scene, claim: int) -> list[Message]:
    """The number may be true or not, and it makes no difference to these cells."""
    have, beside, rest = _as_liar(scene)
    owed, blank = claim - have + 1, beside + rest
    if owed:
        true = say(
            "liar.if-true",
            "if {clue} is true, it needs {n} from {cells}{crowded|, no two sharing a side|}",
        )(
            n=scene.things(owed, more=have > 1),
            cells=scene.names(blank),
            crowded=1 < owed < len(blank),
        )
    else:
        true = say(
            "liar.if-full", "if {clue} is true, it {n|allows|already has its|already has its} {n}"
        )(n=scene.things(claim))
    cleared = say("liar.cleared", "its neighbours are {honest}", honest=word(scene.term(OFF).many))
    lying = [cleared] if beside else []
    if not {spot for spot, _ in scene.strikes} <= set(beside):
        count = say(
            "liar.count",
            "its domain must not hold exactly {claim:word}, "
            "and it holds {have:word} without {rest}",
        )
        lying.append(count(claim=claim, have=have, rest=scene.names(rest)))
    false = say("liar.if-false", "if it is {liar}, {then:; }", liar=word(scene.term(ON).one))
    return [true(clue=scene.clue(), fronted=True), false(then=tuple(lying)), scene.either_way]
