"""Which steps a printed walkthrough tells: the way in, each new idea, and the hardest.

Any other step that takes some finding is outlined, so that a reader can always get to the next.
The rest is routine. It is drawn, and its ideas are named, but its sentences are left out.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from gridpress.explain import ExplainedStep, Walkthrough
from gridpress.explain.lessons import lesson_of
from gridpress.explain.outlines import outlined
from gridpress.model.letters import in_letters
from gridpress.model.message import Message

ROUTINE = 2.0  # a lighter step is found from its idea's name and the diagram
HARD = 2.8  # a step of this weight is told, however often its idea has come
SHORT = 1600  # letters: a solve that takes no more is told whole
MOST_HARD = 14  # of those, and of the suppositions. The others are outlined
_WAY_IN = 3  # steps
_BRIEF = 200  # letters: so little routine is told as quickly as it is passed over
MOST_DRAWN = 24  # deductions in one diagram, whose step numbers would otherwise crowd it

Lesson = tuple[Message, Message]  # an idea's name and its sentence


@dataclass(frozen=True, slots=True)
class Stage:
    """One step that is told, or a run that is passed over."""

    steps: range
    sentences: tuple[Message, ...] = ()  # none for a run
    lessons: tuple[Lesson, ...] = ()  # the ideas that it is the first to use
    ideas: tuple[Message, ...] = ()  # the names of those that a run uses
    hard: bool = False
    outline: bool = False  # its sentences only say where to look, and what follows


def weight_of(told: ExplainedStep) -> float:
    return told.step.deduction.weight


def stages(walkthrough: Walkthrough) -> Iterator[Stage]:
    steps, notebook = walkthrough.steps, walkthrough.notebook
    letters = notebook.genre.answer.letters(notebook.puzzle)
    firsts: dict[str, int] = {}
    for index, step in enumerate(steps):
        for part in step.parts:
            firsts.setdefault(part.technique, index)
    told = _told(steps, set(firsts.values()))

    def is_routine(index: int) -> bool:
        step = steps[index]
        return index not in told and weight_of(step) < ROUTINE and not _supposes(step)

    for routine, each in groupby(range(len(steps)), is_routine):
        run = list(each)
        brief = sum(len(steps[index].text) for index in run) <= _BRIEF
        if routine and not brief and sum(len(steps[index].parts) for index in run) > 2:
            yield from _passed_over(steps, range(run[0], run[-1] + 1), letters)
            continue
        for index in run:
            step, own = steps[index], range(index, index + 1)
            if index in told or (routine and brief):
                new = (name for name, first in firsts.items() if first == index)
                lessons = tuple(filter(None, (_lesson(name, letters) for name in new)))
                yield Stage(own, step.sentences, lessons, hard=weight_of(step) >= HARD)
            else:
                short = outlined(step, notebook)
                yield Stage(own, short, outline=short != step.sentences)


def _lesson(technique: str, letters: str) -> Lesson | None:
    if (lesson := lesson_of(technique)) is None:
        return None
    name, sentence = lesson
    return in_letters(name, letters), in_letters(sentence, letters)


def _told(steps: Sequence[ExplainedStep], firsts: set[int]) -> set[int]:
    every = range(len(steps))
    if sum(len(told.text) for told in steps) <= SHORT:
        return set(every)
    # A supposition cannot be found again from its idea's name, however light it is.
    hard = [i for i in every if weight_of(steps[i]) >= HARD or _supposes(steps[i])]
    hard.sort(key=lambda index: -weight_of(steps[index]))
    way_in = [index for index in every if weight_of(steps[index])][:_WAY_IN]
    hardest = max(every, key=lambda index: weight_of(steps[index]))
    return {*firsts, *way_in, hardest, *hard[:MOST_HARD], *_first_of_each_clue(steps)}


def _supposes(told: ExplainedStep) -> bool:
    return any(part.step.deduction.chain for part in told.parts)


def _first_of_each_clue(steps: Sequence[ExplainedStep]) -> list[int]:
    """A technique with no lesson only applies a rule, so each rule is shown at work once."""
    firsts: dict[object, int] = {}
    for index, told in enumerate(steps):
        if lesson_of(told.technique) is None:
            firsts.setdefault(frozenset(p.rule for p in told.step.deduction.premises[:1]), index)
    return list(firsts.values())


def _passed_over(steps: Sequence[ExplainedStep], run: range, letters: str) -> Iterator[Stage]:
    parts = min(len(run), -(-sum(len(steps[i].parts) for i in run) // MOST_DRAWN))
    for part in range(parts):
        own = run[len(run) * part // parts : len(run) * (part + 1) // parts]
        lessons = (_lesson(each.technique, letters) for i in own for each in steps[i].parts)
        names = (lesson[0] if lesson else _BY_THE_RULES for lesson in lessons)
        yield Stage(own, ideas=tuple(dict.fromkeys(names)))


_BY_THE_RULES = Message("idea.single-clue.name", "One rule at a time")
