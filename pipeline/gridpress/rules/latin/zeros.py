"""Doppelganger's rule for a 0: its row, column and box lack three different digits."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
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


def confined_zeros(boxes: Iterable[Premise], zeros: Sequence[Premise]) -> Iterator[Reasoner]:
    for box in boxes:
        own = [zero for zero in zeros if zero.spots[-1] == box.spots[-1]]
        for line in dict.fromkeys(note for zero in own for note in zero.spots[1:-1]):
            if (shared := [zero for zero in own if line in zero.spots])[1:]:
                yield ConfinedZero(box, shared, line)


class ConfinedZero(Reasoner):
    technique = idea(
        "confined 0",
        "If the 0 of a box must lie in one row or column, the two meet in a 0 wherever it falls, "
        "and so lack different digits.",
    )
    weight = 2.6
    in_chains = False

    def __init__(self, box: Premise, shared: Sequence[Premise], line: int) -> None:
        super().__init__([box, *shared])
        self.inside = [zero.spots[0] for zero in shared]
        self.outside = [n for n, spot in enumerate(box.spots[:-1]) if spot not in self.inside]
        self.notes = self.spots.index(box.spots[-1]), self.spots.index(line)

    def narrowed(self, known: Known) -> Sequence[int]:
        if any(known[place] & ZERO for place in self.outside):
            return known
        kept = list(known)
        for one, other in (self.notes, self.notes[::-1]):
            if not is_open(known[one]):
                kept[other] &= ~known[one]
        return kept

    def reasons(self, scene: Scene) -> list[Message]:
        box, line = (self.spots[place] for place in self.notes)
        known = line if box in dict(scene.strikes) else box
        said = say(
            "zero.confined",
            "the 0 of {box} is in {places}, and so in {line}: the two lack different digits",
            box=units_of(scene, box),
            line=units_of(scene, line),
            places=scene.listed((s for s in self.inside if scene.masks[s] & ZERO), "or"),
        )
        lacks = (scene.holds(known, scene.masks[known]),)
        return [said, say("zero.known", "as {known}, {facts}", known=lacks, facts=scene.facts)]
