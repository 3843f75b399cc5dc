"""Groups a walkthrough's steps into diagrams, each with its sentences.

The result is plain data, so it can come back from a worker process.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from gridpress.book.walkthrough.teaching import Stage, stages, weight_of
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
        return any(not each.sentences for diagram in self.diagrams for each in diagram.stages)


def illustrate(walkthrough: Walkthrough) -> IllustratedWalkthrough:
    letters = walkthrough.notebook.genre.answer.letters(walkthrough.notebook.puzzle)
    groups = _grouped(stages(walkthrough.steps, letters), walkthrough.steps)
    diagrams = (diagram_of(walkthrough, own, then) for own, then in pairwise([*groups, []]))
    return IllustratedWalkthrough(
        walkthrough.notebook.puzzle, tuple(diagrams), len(walkthrough.steps)
    )


def _grouped(every: Iterable[Stage], steps: Sequence[ExplainedStep]) -> list[list[Stage]]:
    """A hard step has a diagram to itself, and so has a long run of routine."""
    groups: list[list[Stage]] = []
    for stage in every:
        joined = [*groups[-1], stage] if groups else []
        told = [each for each in joined if each.sentences]
        letters = sum(len(steps[p.steps[0]].text) + _LESSON * len(p.lessons) for p in told)
        easy = not any(each.hard for each in joined) or not weight_of(steps[stage.steps[0] - 1])
        few = (
            len(told) <= _STEPS
            and sum(len(steps[i].parts) for p in joined for i in p.steps) <= _STEPS * 2
        )
        if joined and easy and few and letters <= _LETTERS:
            groups[-1] = joined
        else:
            groups.append([stage])
    return groups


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
    return Diagram(
        stages=tuple(own),
        known={spots[spot]: values_in(after[spot])[0] for spot in decided},
        new={spots[spot]: index + 1 for spot, index in decided.items() if index in shown},
        cited=tuple(
            dict.fromkeys(
                clue for index in _told(own) if index in shown for clue in steps[index].cited
            )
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
