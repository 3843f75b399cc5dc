"""How a person solves a puzzle, and how hard that is, as plain values."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gridpress import explain as explainer
from gridpress.explain import Grade
from gridpress.inference import prepared
from gridpress.model.errors import InputError
from gridpress.model.proof import DEFAULT_TIMEOUT
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles.wording import ENGLISH, Language
from gridpress.solve.doubts import left_out

if TYPE_CHECKING:
    from gridpress.book.walkthrough.diagrams import IllustratedWalkthrough


@dataclass(frozen=True, slots=True)
class Step:
    technique: str
    text: str
    clues: tuple[str, ...]
    decides: Mapping[str, str | int]
    removes: Mapping[str, tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class Explanation:
    steps: tuple[Step, ...]
    grade: Grade
    notes: tuple[str, ...] = field(default=(), kw_only=True)  # on rules that the steps do not use


@dataclass(frozen=True, slots=True)
class _Illustrated(Explanation):
    illustrated: "IllustratedWalkthrough" = field(repr=False)


def explain(
    puzzle: Puzzle,
    timeout: float = DEFAULT_TIMEOUT,
    *,
    diagrams: bool = False,
    infer: bool = True,
    language: str | None = None,
) -> Explanation:
    """Raises NotExplained unless the puzzle is proved unique, and solved in time.

    With `diagrams`, the result also carries what `walkthrough_pdf` draws.
    """
    tongue = _language(language) if language else ENGLISH
    found = explainer.explain(*prepared(puzzle, timeout, infer))
    steps = tuple(
        Step(s.technique, tongue.step(s.sentences), s.clues, s.decides, s.removes)
        for s in found.steps
    )
    notes = tuple(left_out(found.notebook.puzzle))
    if not diagrams:
        return Explanation(steps, found.grade, notes=notes)
    from gridpress.book.walkthrough.diagrams import illustrate

    return _Illustrated(steps, found.grade, illustrate(found), notes=notes)


def _language(name: str) -> Language:
    from gridpress.templates.template import load

    return load("page").in_language(name).language


def grade(puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT, *, infer: bool = True) -> Grade:
    """Raises NotExplained, as `explain` does."""
    return explainer.grade(*prepared(puzzle, timeout, infer))


def walkthrough_pdf(
    explanations: Iterable[Explanation], *, template: str | None = None, language: str | None = None
) -> bytes:
    """One PDF, in which each explanation opens a page."""
    from gridpress.book.walkthrough.document import document

    walkthroughs = []
    for each in explanations:
        if not isinstance(each, _Illustrated):
            raise InputError("this explanation has no diagrams; use explain(diagrams=True)")
        walkthroughs.append(each.illustrated)
    if not walkthroughs:
        raise InputError("there is no explanation to print")
    return document(walkthroughs, template, language)
