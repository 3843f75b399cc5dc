"""A step in one line, for a reader who knows its idea: where to look, and what comes of it."""

from gridpress.explain.joining import BECAUSE, by_clue, heads_of
from gridpress.explain.lessons import lesson_of
from gridpress.explain.steps import ExplainedStep, TakenStep
from gridpress.model.letters import in_letters
from gridpress.model.message import Message, listed, say
from gridpress.model.reasoning import Notebook, Scene

MOST_PLACES = 4  # clues or units to look at
MOST_PASSED = 8  # spots that a supposition is followed through
WORTH_IT = 0.7  # of the letters of the whole step: an outline that is longer saves too little


def outlined(told: ExplainedStep, notebook: Notebook) -> tuple[Message, ...]:
    """The step's own sentences stand where there is no shorter way to lead a reader to it."""
    said = by_clue([each for part in told.parts for each in _outline(part, notebook)])
    letters = notebook.genre.answer.letters(notebook.puzzle)
    short = tuple(in_letters(each, letters) for each in said)
    return short if sum(len(str(s)) for s in short) <= WORTH_IT * len(told.text) else told.sentences


def _outline(told: ExplainedStep, notebook: Notebook) -> tuple[Message, ...]:
    step, found = told.step, told.step.deduction
    scene = Scene(notebook, found.premises, step.before, found.strikes)
    if found.chain:
        return _followed(scene, step) or told.sentences
    if not (places := _places(scene, told)) or places[MOST_PLACES:]:
        return told.sentences
    if lesson := lesson_of(told.technique):
        said = say("outline", "{idea} ({source}): {facts}", idea=lesson[0])
        return (said(source=listed(places), facts=scene.facts),)
    return (BECAUSE(source=listed(places), facts=scene.facts),)


def _places(scene: Scene, told: ExplainedStep) -> list[Message]:
    """Its one clue; or else the units in which it works; or else its several clues."""
    book, found = scene.notebook, told.step.deduction
    if not book.pencilled:
        return [*dict.fromkeys(map(scene.clue, told.cited))]
    heads = found.premises if found.pattern else heads_of(told.step)
    named = [*dict.fromkeys(scene.about(head).subject for head in heads)]
    if found.pattern or not named[1:]:
        return named
    units = (p for p in found.premises if p.condition.distinct and book.holds_every_digit(p))
    return [*dict.fromkeys(scene.about(unit).subject for unit in units)] or named


def _followed(scene: Scene, step: TakenStep) -> tuple[Message, ...]:
    ((spot, guess),), (*links, _) = step.deduction.strikes, step.deduction.chain
    passed = [*dict.fromkeys(s for link in links for s, _ in link.strikes if s != spot)]
    if not passed or passed[MOST_PASSED:]:
        return ()
    said = say("outline.suppose", "suppose {guess}, and follow it through {spots}: a rule breaks")
    names = listed(dict.fromkeys(map(scene.name, passed)))
    return said(guess=scene.holds(spot, guess), spots=names), scene.conclusion
