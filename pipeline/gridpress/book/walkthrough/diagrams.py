"""Groups a walkthrough's steps into diagrams, each with its sentences.

The result is plain data, so it can come back from a worker process.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from gridpress.book.walkthrough.teaching import MOST_DRAWN, ROUTINE, Stage, stages, weight_of
from gridpress.explain import ExplainedStep, Walkthrough
from gridpress.model.clue import Clue
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import is_open, values_in

_SINGLE = 1.6  # up to this weight, a digit is found without pencil marks
_LETTERS = 520  # of the sentences under one diagram
_LESSON = 90  # letters, about
_STEPS = 8
_SMALL = 4  # rows: a grid this small always shows its pencil marks


@dataclass(frozen=True, slots=True)
class Diagram:
    """The board after some steps."""

    known: Mapping[Spot, int]
    new: Mapping[Spot, int]  # of those, the ones decided here, each with its step's number
    cited: tuple[Clue, ...]
    struck: Mapping[Spot, tuple[int, ...]]  # the candidates that these steps rule out,
    pencil: Mapping[Spot, tuple[int, ...]] = field(default_factory=dict)  # and those that are left
    notes: tuple[tuple[Message, tuple[Spot, ...], tuple[int, ...]], ...] = ()
    """Each unit with its cells, and the digits that it may lack."""
    stages: tuple[Stage, ...] = ()


@dataclass(frozen=True, slots=True)
class IllustratedWalkthrough:
    """A walkthrough, ready to be set."""

    puzzle: Puzzle
    diagrams: tuple[Diagram, ...]
    steps: int  # of the whole solve

    @property
    def abridged(self) -> bool:
        every = (each for diagram in self.diagrams for each in diagram.stages)
        return any(each.outline or not each.sentences for each in every)


def illustrate(walkthrough: Walkthrough) -> IllustratedWalkthrough:
    groups = _grouped(stages(walkthrough), walkthrough.steps)
    diagrams = (diagram_of(walkthrough, own, then) for own, then in pairwise([*groups, []]))
    return IllustratedWalkthrough(
        walkthrough.notebook.puzzle, tuple(diagrams), len(walkthrough.steps)
    )


def _grouped(every: Iterable[Stage], steps: Sequence[ExplainedStep]) -> list[list[Stage]]:
    groups: list[list[Stage]] = []
    for stage in every:
        if groups and _shares(groups[-1], stage, steps):
            groups[-1].append(stage)
        else:
            groups.append([stage])
    return groups


def _shares(group: Sequence[Stage], stage: Stage, steps: Sequence[ExplainedStep]) -> bool:
    """A hard step opens a diagram, so that the one before shows the grid as it finds it. So does
    any step but an easy one after routine that is passed over.
    """
    joined = [*group, stage]
    if not weight_of(steps[stage.steps[0] - 1]):  # only the givens come before it
        return bool(stage.sentences)
    in_full = stage.sentences and not stage.outline and weight_of(steps[stage.steps[0]]) >= ROUTINE
    if stage.hard or (in_full and not all(each.sentences for each in group)):
        return False
    told = [each for each in joined if each.sentences]
    letters = sum(len(str(s)) for each in told for s in each.sentences)
    letters += _LESSON * sum(len(each.lessons) for each in told)
    deductions = sum(len(steps[i].parts) for each in joined for i in each.steps)
    has_room = not stage.sentences or (len(told) <= _STEPS and letters <= _LETTERS)
    return has_room and deductions <= MOST_DRAWN


def _told(own: Sequence[Stage]) -> list[int]:
    return [stage.steps[0] for stage in own if stage.sentences]


def diagram_of(
    walkthrough: Walkthrough, own: Sequence[Stage], then: Sequence[Stage] = ()
) -> Diagram:
    run = range(own[0].steps.start, own[-1].steps.stop)
    notebook, steps = walkthrough.notebook, walkthrough.steps
    after, spots = steps[run[-1]].step.after, notebook.spots
    # A cell with one candidate left is not filled in until a step says so.
    decided = {
        spot: index
        for index, told in enumerate(steps[: run.stop])
        for spot in _decided(told)
        if spot < notebook.answer_size and not is_open(after[spot])
    }
    struck: dict[int, int] = {}
    for index in run:
        for spot, mask in steps[index].step.deduction.strikes:
            struck[spot] = struck.get(spot, 0) | mask
    wanted = {spot for spot, mask in enumerate(after) if mask != notebook.start[spot]}
    if notebook.pencilled:
        wanted = _pencilled(walkthrough, run, [*_told(own), *_told(then)])
    pencilled = sorted(spot for spot in wanted - decided.keys() if spot < notebook.answer_size)
    shown = [index for index in run if weight_of(steps[index])]  # givens are printed already
    ringed = _told(own) if notebook.pencilled else run  # pencil marks show where routine has been
    return Diagram(
        stages=tuple(own),
        known={spots[spot]: values_in(after[spot])[0] for spot in decided},
        new={spots[spot]: index + 1 for spot, index in decided.items() if index in shown},
        cited=tuple(
            dict.fromkeys(clue for index in ringed if index in shown for clue in steps[index].cited)
        ),
        pencil={spots[spot]: values_in(after[spot]) for spot in pencilled},
        struck={spots[spot]: values_in(struck.get(spot, 0)) for spot in pencilled},
        notes=tuple(
            (note.subject, tuple(note.cells), values_in(after[number]))
            for spot, note in notebook.notes.items()
            if note.cells and after[number := notebook.index[spot]] != notebook.start[number]
        ),
    )


def _decided(told: ExplainedStep) -> list[int]:
    step = told.step
    return [*step.decided, *(spot for link in step.followed for spot, _ in link.strikes)]


def _pencilled(walkthrough: Walkthrough, run: range, told: Sequence[int]) -> set[int]:
    """Cells that lost a candidate to a step, and those that this diagram or the next relies on."""
    notebook, steps = walkthrough.notebook, walkthrough.steps
    after = steps[run[-1]].step.after
    spots = {spot for each in steps[: run.stop] for spot, _ in each.step.deduction.strikes}
    if notebook.puzzle.grid.rows <= _SMALL:
        spots.update(range(notebook.answer_size))
    for index in told:
        for deduction in (part.step.deduction for part in steps[index].parts):
            if deduction.weight <= _SINGLE:
                continue
            read = (spot for premise in deduction.premises for spot in premise.spots)
            spots.update(deduction.pattern.spots if deduction.pattern else read)
    return {spot for spot in spots if after[spot] != notebook.start[spot]}
