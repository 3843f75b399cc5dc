"""Doppelganger's rule for a 0: its row, column and box lack three different digits."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import or_
from typing import cast

from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.message import Message, listed, say
from gridpress.model.reasoning import (
    Known,
    Note,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    is_open,
    values_in,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition

ZERO = 1  # as a mask


def units_of(scene: Scene, *notes: int) -> Message:
    """The units whose notes these are."""
    return listed(cast(Note, scene.notebook.note(spot)).subject for spot in notes)


class DifferAtZero(Condition):
    """The spots are a cell and the notes of its row, column and box, which differ if it is 0."""

    def holds(self, values: Sequence[int]) -> bool:
        return values[0] != 0 or len(set(values[1:])) == len(values[1:])

    def encode(self, encoder: Encoder) -> None:
        cell, *notes = (encoder.digit[spot] for spot in self.spots)
        for first, second in combinations(notes, 2):
            for digit in first.keys() & second.keys():
                encoder.clause([-cell.get(0, FALSE), -first[digit], -second[digit]])

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield MeetingAtZero([premise])

    def subject(self, scene: Scene) -> Message:
        return say("zero.rule", "the rule for a 0 at {cell}", cell=scene.name(scene.spots[0]))


class MeetingAtZero(Reasoner):
    technique = idea(
        "meeting at a 0",
        "Units that meet in a 0 lack different digits. So what one of them lacks, the others must "
        "hold; and two that lack the same digit have no 0 where they meet.",
    )
    weight = 1.78

    def narrowed(self, known: Known) -> Sequence[int]:
        cell, *notes = known
        if not cell & ZERO:
            return known
        settled = [mask for mask in notes if not mask & (mask - 1)]
        if len(set(settled)) < len(settled):
            return [cell & ~ZERO, *notes]
        if cell != ZERO:
            return known
        return [cell, *(mask & ~sum(settled) if is_open(mask) else mask for mask in notes)]

    def reasons(self, scene: Scene) -> list[Message]:
        (cell, *notes), masks, lost = self.spots, scene.masks, dict(scene.strikes)
        settled = [note for note in notes if not is_open(masks[note])]
        for pair in combinations(settled, 2):
            if masks[pair[0]] == masks[pair[1]]:
                said = say("zero.broken", "{units} both lack {digit}, yet meet in a 0 at {cell}")
                if lost:
                    said = say(
                        "zero.clash", "{units} both lack {digit}, so they cannot meet in a 0"
                    )
                said = said(units=units_of(scene, *pair), digit=values_in(masks[pair[0]]))
                return scene.thus(said(cell=scene.name(cell)))
        if not lost:  # two of them leave the third nothing to lack
            said = say("zero.too-few", "{units} meet in a 0 at {cell}, yet cannot all differ")
            return [said(units=units_of(scene, *notes), cell=scene.name(cell))]
        used = [note for note in settled if any(masks[note] & struck for struck in lost.values())]
        meet = say("zero.meet", "{units} meet in the 0 at {cell}, so they lack different digits")
        known = tuple(scene.holds(note, masks[note]) for note in used)
        return [
            meet(units=units_of(scene, *sorted([*used, *lost])), cell=scene.name(cell)),
            say("zero.known", "as {known}, {facts}", known=known, facts=scene.facts),
        ]


def confined_zeros(units: Iterable[Premise], zeros: Sequence[Premise]) -> Iterator[Reasoner]:
    """A unit's spots end with its note."""
    by_note = {unit.spots[-1]: unit for unit in units}
    crossings: dict[tuple[int, int], list[Premise]] = {}
    for zero in zeros:
        _, row, column, box = zero.spots
        for line in (row, column):
            crossings.setdefault((box, line), []).append(zero)
    for (box, line), shared in crossings.items():
        if shared[1:] and box != line:
            yield ConfinedZero(by_note[box], by_note[line], shared)


class ConfinedZero(Reasoner):
    technique = idea(
        "confined 0",
        "If the 0 of a box must lie in one line, the two lack different digits. So a digit that "
        "one of them can hold only where they overlap is never lacking from the other.",
    )
    weight = 2.6
    in_chains = False

    def __init__(self, box: Premise, line: Premise, shared: Sequence[Premise]) -> None:
        super().__init__([box, line, *shared])
        self.inside = [zero.spots[0] for zero in shared]
        self.notes = [self.spots.index(unit.spots[-1]) for unit in (box, line)]
        self.outside = [
            [self.spots.index(spot) for spot in unit.spots[:-1] if spot not in self.inside]
            for unit in (box, line)
        ]

    def narrowed(self, known: Known) -> Sequence[int]:
        in_box, in_line = (reduce(or_, [known[n] for n in own], 0) for own in self.outside)
        if in_box & ZERO:
            return known
        kept, (box, line) = list(known), self.notes
        kept[line] &= in_box
        kept[box] &= in_line
        return kept

    def reasons(self, scene: Scene) -> list[Message]:
        box, line = (self.spots[place] for place in self.notes)
        meet = say(
            "zero.confined",
            "the 0 of {box} is in {places}, and so in {line}: the two lack different digits",
            box=units_of(scene, box),
            line=units_of(scene, line),
            places=scene.listed((s for s in self.inside if scene.masks[s] & ZERO), "or"),
        )
        held = say(
            "zero.held",
            "outside {this}, {other} has no place for {digits:a}: such a digit lies where "
            "the two overlap, or {other} lacks it",
        )
        each = (
            held(
                this=units_of(scene, note),
                other=units_of(scene, box if note == line else line),
                digits=values_in(struck),
            )
            for note, struck in scene.strikes
        )
        return [meet, *each, scene.either_way]
