"""How solvers reason about one line of runs, from the plainest way to the most laborious.

Each technique looks at a line that can still be finished, and gives cells with a reason for them.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from gridpress.model.message import Message, counted, say, word
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea
from gridpress.rules.runs.placing import RunPlaces, cell_set, placing
from gridpress.rules.techniques import OUT_OF_REACH

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


@dataclass(frozen=True)
class MarkedLine:
    """A row or a column. Its stretches are ranges of cells, counted from the start of its clue."""

    lengths: tuple[int, ...]
    known: Known
    placing: RunPlaces
    cells: range  # what lies between the finished runs at either end
    runs: range  # the runs that are left for that

    @property
    def left(self) -> tuple[int, ...]:
        return self.lengths[self.runs.start : self.runs.stop]

    def stretches(self, *masks: int) -> list[range]:
        """The unbroken stretches of such cells, among those that are left."""
        found = (list(g) for own, g in groupby(self.cells, lambda c: self.known[c] in masks) if own)
        return [range(cells[0], cells[-1] + 1) for cells in found]

    def reach(self, run: int) -> range:
        starts = self.placing.starts[run]
        first, last = (starts & -starts).bit_length() - 1, starts.bit_length() - 1
        return range(first, last + self.lengths[run])

    def name(self, run: int) -> Message:
        """'the 4', or 'the second 2'."""
        length = self.lengths[run]
        before = self.lengths[:run].count(length)
        if self.lengths.count(length) == 1:
            return say("runs.the", "the {length}", length=length)
        if before >= len(_ORDINALS):
            return say("runs.numbered", "run {number}", number=run + 1)
        return say("runs.nth", "the {nth} {length}", nth=word(_ORDINALS[before]), length=length)


@lru_cache(maxsize=1 << 12)
def _marked(lengths: tuple[int, ...], known: Known) -> MarkedLine | None:
    shaded, unshaded = (cell_set([mask & state for mask in known]) for state in (ON, OFF))
    if (found := placing(lengths, len(known), shaded, unshaded)) is None:
        return None
    (start, first), (end, last) = _finished(known), _finished(known[::-1])
    cells, runs = range(start, len(known) - end), range(first, len(lengths) - last)
    return MarkedLine(lengths, known, found, cells, runs)


def _finished(known: Known) -> tuple[int, int]:
    """How many cells at the start are settled and closed off, and how many runs they hold."""
    settled = known[: known.index(EITHER)] if EITHER in known else known
    cells = max((at + 1 for at, mask in enumerate(settled) if mask == OFF), default=0)
    return cells, sum(mask == ON for mask, _ in groupby(known[:cells]))


class LineStep(NamedTuple):
    reason: Message  # {line} is the line; a blank that holds a range is those cells
    shaded: Sequence[int] = ()
    unshaded: Sequence[int] = ()


Technique = Callable[[MarkedLine], Iterator[LineStep]]


def completed(row: MarkedLine) -> Iterator[LineStep]:
    total, rest = sum(row.lengths), [c for c, mask in enumerate(row.known) if mask == EITHER]
    if not total:
        yield LineStep(say("runs.empty", "{line} has no runs"), unshaded=rest)
    elif row.known.count(ON) == total:
        yield LineStep(say("runs.done", "{line} already has all its shaded cells"), unshaded=rest)
    elif len(row.known) - row.known.count(OFF) == total:
        yield LineStep(say("runs.just", "{line} needs every cell that is still open"), shaded=rest)


def overlap(row: MarkedLine) -> Iterator[LineStep]:
    spare = len(row.cells) - sum(row.left) - len(row.left) + 1
    shaded, gaps, at = list[int](), [], row.cells.start
    for length in row.left:
        shaded += range(at + spare, at + length)
        gaps.append(at + length)
        at += length + 1
    who = say("runs.all", "the {n|run|runs} of {line}", n=len(row.left))
    if len(row.left) < len(row.lengths):
        who = say("runs.rest", "{runs} of {line}", runs=tuple(map(row.name, row.runs)))
    blanks = {"who": who, "n": len(row.left), "room": row.cells}
    if not spare:
        said = say("runs.exact", "{who} {n|fills|and the gaps between them fill} {room} exactly")
        yield LineStep(said(**blanks), shaded, gaps[:-1])
    else:
        said = say(
            "runs.overlap",
            "overlap: {who} must lie in {room}, where {n|it|they} can slide by only {spare}",
        )
        yield LineStep(said(**blanks, spare=counted(spare, "cell")), shaded)


def edge(row: MarkedLine) -> Iterator[LineStep]:
    """Shaded cells so near one end that they belong to the run at that end."""
    shaded = row.stretches(ON)
    for way in (1, -1) if shaded else ():
        run, cells, own = row.runs[::way][0], row.cells[::way], shaded[::way][0][::way]
        length, first = row.lengths[run], cells.index(own[0])
        if first > length or len(row.runs) == 1:
            continue
        earliest = max(first + len(own) - length, 0)
        beyond = cells[first + length : first + length + 1] if earliest == first else ()
        said = say("runs.near", "in {line}, {run} has no room {side} {cell} and must cover {own}")
        if not first:
            said = say("runs.edge", "in {line}, {run} must {verb} at {cell}")
        verb, side = map(word, ("begin", "before") if way > 0 else ("end", "after"))
        them = own if own[1:] else word("it")
        said = said(run=row.name(run), cell=own[:1], own=them, verb=verb, side=side)
        yield LineStep(said, cells[first : earliest + length], (*cells[:earliest], *beyond))


def last_run(row: MarkedLine) -> Iterator[LineStep]:
    """With one run to place, every shaded cell that is left belongs to it."""
    if len(row.runs) == 1 and (shaded := row.stretches(ON)):
        (length,), cells = row.left, row.cells
        start = max(shaded[-1].stop - length, cells.start)
        stop = min(shaded[0].start + length, cells.stop)
        own = range(shaded[0].start, shaded[-1].stop)
        said = say("runs.alone", "in {line}, {run} must cover {own}", own=own)
        if len(own) > sum(map(len, shaded)):
            said = say("runs.joins", "in {line}, only {run} is left to cover both {ends}")
        far = [cell for cell in cells if not start <= cell < stop]
        said = said(run=row.name(row.runs[0]), ends=(own[:1], own[-1:]))
        yield LineStep(said, range(stop - length, start + length), far)


def finished_run(row: MarkedLine) -> Iterator[LineStep]:
    for own in row.stretches(ON):
        if len(own) == max(row.left):
            said = say(
                "runs.longest",
                "the run at {cells} is complete, as {line} has no longer one {more|to place|left}",
            )(cells=own, more=1 + (row.left != row.lengths))
            yield LineStep(said, unshaded=[c for c in (own.start - 1, own.stop) if c in row.cells])


def small_gap(row: MarkedLine) -> Iterator[LineStep]:
    gaps = row.stretches(ON, EITHER) if row.left else []
    if small := [cell for gap in gaps if len(gap) < min(row.left) for cell in gap]:
        said = say("runs.small", "in {line}, every run left to place needs {n:word} cells or more")
        yield LineStep(said(n=min(row.left)), unshaded=small)
    for end in (0, -1) if gaps else ():
        if len(gaps[end]) < row.left[end]:
            said = say(
                "runs.small-end",
                "in {line}, {run} is the {which} run left to place and is too long for {gap}",
            )(gap=gaps[end], run=row.name(row.runs[end]), which=word("last" if end else "first"))
            yield LineStep(said, unshaded=gaps[end])


def confined(row: MarkedLine) -> Iterator[LineStep]:
    for run in row.runs:
        reach, length = row.reach(run), row.lengths[run]
        said = say("runs.within", "the marks in {line} keep {run} within {reach}")
        ends = []
        if len(reach) == length:
            said = say("runs.placed", "the marks in {line} leave {run} only {reach}")
            ends = [cell for cell in (reach.start - 1, reach.stop) if cell in row.cells]
        middle = range(reach.stop - length, reach.start + length)
        yield LineStep(said(run=row.name(run), reach=reach), middle, ends)


def out_of_reach(row: MarkedLine) -> Iterator[LineStep]:
    stop, limits = 0, list[Message]()
    for run in range(len(row.lengths)):
        reach, name = row.reach(run), row.name(run)
        first, last = reach[:1], reach[-1:]
        limits.append(say("runs.from", "{run} cannot begin before {cell}", run=name, cell=first))
        yield LineStep(_limited(limits), unshaded=range(stop, reach.start))
        limits = [say("runs.to", "{run} cannot reach past {cell}", run=name, cell=last)]
        stop = reach.stop
    yield LineStep(_limited(limits), unshaded=range(stop, len(row.known)))


def _limited(limits: list[Message]) -> Message:
    return say("runs.limits", "the marks in {line} mean that {limits}", limits=tuple(limits))


def whole_line(row: MarkedLine) -> Iterator[LineStep]:
    cells, (_, shaded, unshaded) = range(len(row.known)), row.placing
    yield LineStep(
        say(
            "runs.every-way",
            "every way to fit the runs of {line} around its marks shows that {facts}",
        ),
        [cell for cell in cells if not unshaded >> cell & 1],
        [cell for cell in cells if not shaded >> cell & 1],
    )


_COMPLETED_LINE = idea(
    "completed line",
    "A line that has all its shaded cells is otherwise unshaded, and one that needs "
    "every open cell is shaded.",
)
_OVERLAP = idea(
    "overlap",
    "Push a run as far as it goes each way. The cells that it covers both times are shaded.",
)
_EDGE = idea(
    "edge",
    "A shaded cell near the end of a line belongs to the run at that end, which "
    "fixes how far that run reaches.",
)
_LAST_RUN = idea(
    "last run", "With one run left to place, every shaded cell that is left belongs to it."
)
_FINISHED_RUN = idea(
    "finished run", "A stretch that is as long as its run can be has an unshaded cell at each end."
)
_GAP_TOO_SMALL = idea(
    "gap too small", "A gap that is shorter than every run which could lie there stays unshaded."
)
_CONFINED_RUN = idea(
    "confined run",
    "Marked cells leave a run less room to slide. The cells that it covers wherever "
    "it lies are shaded.",
)
_WHOLE_LINE = idea(
    "whole line", "Try each way to lay all the runs of a line. Mark what all of them agree on."
)

TECHNIQUES: dict[Technique, tuple[str, float]] = {
    completed: (_COMPLETED_LINE, 1.0),
    overlap: (_OVERLAP, 1.0),
    edge: (_EDGE, 1.05),
    last_run: (_LAST_RUN, 1.05),
    finished_run: (_FINISHED_RUN, 1.1),
    small_gap: (_GAP_TOO_SMALL, 1.1),
    confined: (_CONFINED_RUN, 1.45),
    out_of_reach: (OUT_OF_REACH, 1.5),
    whole_line: (_WHOLE_LINE, 1.85),
}


class LineReasoner(Reasoner):
    def __init__(self, premise: Premise, lengths: tuple[int, ...], find: Technique) -> None:
        super().__init__([premise])
        self.lengths, self.find = lengths, find
        self.technique, self.weight = TECHNIQUES[find]
        self.in_chains = find in (completed, whole_line)
        self.partial = find is not whole_line

    def narrowed(self, known: Known) -> Sequence[int] | None:
        if (row := _marked(self.lengths, known)) is None:
            return None
        found = (_after(known, each) for each in self.find(row)) if EITHER in known else ()
        return next((after for after in found if after != known), known)

    def reasons(self, scene: Scene) -> list[Message]:
        """Within a supposition, a plainer technique may account for all that is needed."""
        known, wanted = self.known(scene.masks), self.known(scene.after)
        if (row := _marked(self.lengths, known)) is None:
            return [say("runs.broken", "the runs of {line} no longer fit", line=scene.subject)]
        for find in (self.find,) if self.partial else TECHNIQUES:
            for found in find(row):
                if all(not a & ~w for a, w in zip(_after(known, found), wanted, strict=True)):
                    said = self._named(found.reason, scene)
                    return [said(facts=scene.facts)] if find is whole_line else scene.so(said)
        return []

    def _named(self, said: Message, scene: Scene) -> Message:
        def named(blank: object) -> object:
            if isinstance(blank, range):
                return scene.names(self.spots[cell] for cell in blank)
            if isinstance(blank, tuple):
                return tuple(map(named, blank))
            return self._named(blank, scene) if isinstance(blank, Message) else blank

        blanks = {name: named(blank) for name, blank in said.blanks.items()}
        return said(**blanks, line=scene.subject)


def _after(known: Known, found: LineStep) -> Known:
    masks = list(known)
    for cells, state in ((found.shaded, ON), (found.unshaded, OFF)):
        for cell in cells:
            masks[cell] &= state
    return tuple(masks)
