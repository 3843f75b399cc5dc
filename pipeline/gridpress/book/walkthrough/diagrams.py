"""Groups a walkthrough's steps into diagrams, each with its sentences.

The result is plain data, so it can come back from a worker process.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gridpress.explain import ExplainedStep, Walkthrough
from gridpress.model.clue import Clue
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import is_open, values_in

MOST_DIAGRAMS = 14  # a solve that takes more is cut down to
KEY_DIAGRAMS = 6  # its opening and its hardest steps
_KEY = 2.8  # a step of this weight has a diagram to itself
_SINGLE = 1.6  # up to this weight, a digit is found without pencil marks
_LETTERS = 520  # of the sentences under one diagram
_STEPS = 8
_SMALL = 4  # rows: a grid this small always shows its pencil marks


@dataclass(frozen=True, slots=True)
class Diagram:
    """The board after some steps."""

    texts: tuple[tuple[int, str], ...]  # each with its step's number
    known: Mapping[Spot, int]
    new: Mapping[Spot, int]  # of those, the ones decided here, each with its step's number
    cited: tuple[Clue, ...]
    pencil: Mapping[Spot, tuple[int, ...]]  # candidates that are left,
    struck: Mapping[Spot, tuple[int, ...]]  # and those that these steps rule out
    notes: tuple[
        tuple[str, tuple[Spot, ...], tuple[int, ...]], ...
    ]  # unit, cells, what it may lack


@dataclass(frozen=True, slots=True)
class IllustratedWalkthrough:
    """A walkthrough, ready to be set."""

    puzzle: Puzzle
    diagrams: tuple[Diagram, ...]
    steps: int  # of the whole solve

    @property
    def abridged(self) -> bool:
        return sum(len(diagram.texts) for diagram in self.diagrams) < self.steps


def illustrate(walkthrough: Walkthrough) -> IllustratedWalkthrough:
    steps = walkthrough.steps
    runs = _runs(steps)
    if len(runs) > MOST_DIAGRAMS:
        later = sorted(range(runs[0].stop, len(steps)), key=lambda i: -_weight(steps[i]))
        runs = [runs[0], *(range(i, i + 1) for i in sorted(later[: KEY_DIAGRAMS - 1]))]
    diagrams = (_diagram(walkthrough, run, then) for run, then in pairwise([*runs, range(0)]))
    return IllustratedWalkthrough(walkthrough.notebook.puzzle, tuple(diagrams), len(steps))


def _weight(told: ExplainedStep) -> float:
    return told.step.deduction.weight


def _runs(steps: Sequence[ExplainedStep]) -> list[range]:
    runs: list[range] = []
    for index in range(len(steps)):
        joined = steps[runs[-1].start : index + 1] if runs else ()
        easy = all(_weight(told) < _KEY for told in joined)
        if easy and 0 < len(joined) <= _STEPS and sum(len(t.text) for t in joined) <= _LETTERS:
            runs[-1] = range(runs[-1].start, index + 1)
        else:
            runs.append(range(index, index + 1))
    return runs


def _diagram(walkthrough: Walkthrough, run: range, then: range) -> Diagram:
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
        wanted = _pencilled(walkthrough, run, then)
    pencilled = sorted(spot for spot in wanted - decided.keys() if spot < notebook.answer_size)
    shown = [index for index in run if _weight(steps[index])]  # givens are printed already
    return Diagram(
        texts=tuple((index + 1, steps[index].text) for index in run),
        known={spots[spot]: values_in(after[spot])[0] for spot in decided},
        new={spots[spot]: index + 1 for spot, index in decided.items() if index in shown},
        cited=tuple(dict.fromkeys(clue for index in shown for clue in steps[index].cited)),
        pencil={spots[spot]: values_in(after[spot]) for spot in pencilled},
        struck={spots[spot]: values_in(struck.get(spot, 0)) for spot in pencilled},
        notes=tuple(
            (str(note.subject), tuple(note.cells), values_in(after[number]))
            for spot, note in notebook.notes.items()
            if note.cells and after[number := notebook.index[spot]] != notebook.start[number]
        ),
    )


def _decided(told: ExplainedStep) -> list[int]:
    step = told.step
    return [*step.decided, *(spot for link in step.followed for spot, _ in link.strikes)]


def _pencilled(walkthrough: Walkthrough, run: range, then: range) -> set[int]:
    """Cells that lost a candidate to a step, and those that this diagram or the next relies on."""
    notebook, steps = walkthrough.notebook, walkthrough.steps
    after = steps[run[-1]].step.after
    spots = {spot for told in steps[: run.stop] for spot, _ in told.step.deduction.strikes}
    if notebook.puzzle.grid.rows <= _SMALL:
        spots.update(range(notebook.answer_size))
    for index in (*run, *then) if then.start == run.stop else run:
        if (deduction := steps[index].step.deduction).weight > _SINGLE:
            read = (spot for premise in deduction.premises for spot in premise.spots)
            spots.update(deduction.pattern.spots if deduction.pattern else read)
    return {spot for spot in spots if after[spot] != notebook.start[spot]}
