"""A puzzle's pictures for a screen, each an SVG of its own, with the words that go beside them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from gridpress.book.draft_page import FINE_UP_TO, key_of_draft, sheet_of_draft
from gridpress.book.layout import panels, prose
from gridpress.book.layout.single import in_our_words
from gridpress.book.walkthrough import marks
from gridpress.book.walkthrough.diagrams import Diagram, IllustratedWalkthrough, diagram_of
from gridpress.book.walkthrough.pages import key_to_marks, notes_under
from gridpress.book.walkthrough.teaching import Stage, stages
from gridpress.drafting.findings import Topic, findings, how_many
from gridpress.drafting.report import DraftReport
from gridpress.draw.box import MM
from gridpress.draw.paint import Extent, extent, paint
from gridpress.draw.svg import to_svg
from gridpress.explain import Grade, Walkthrough
from gridpress.explain.lessons import lesson_of
from gridpress.model.letters import in_letters
from gridpress.model.proof import Proof, Verdict
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Sheet
from gridpress.puzzles import genre_of
from gridpress.puzzles.colour_key import key_of
from gridpress.puzzles.prose import setter_adds
from gridpress.puzzles.sheets import sheet_of
from gridpress.templates.template import Template, load

_CELL = 11 * MM  # lines keep their weight, so this says how heavy they look
_MARGIN = 0.08  # of a cell


@dataclass(frozen=True, slots=True)
class ShownRule:
    heading: str  # empty in a plain numbered list
    text: str
    sample: bytes | None = field(default=None, repr=False)  # how its clues look


@dataclass(frozen=True, slots=True)
class ShownPuzzle:
    genre: str  # its title; empty for a drawing
    grids: dict[str, bytes] = field(repr=False)  # by caption, and all of one size
    goal: str = ""
    rules: tuple[ShownRule, ...] = ()  # none where only the setter's text can be relied on
    colours: tuple[ShownRule, ...] = ()  # which pattern stands for which of the setter's colours
    setter_adds: str = ""  # the sentences of the setter's text that `rules` do not account for
    credits: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ShownStep:
    text: str
    idea: str  # the name of its technique; empty if it only applies a rule
    lessons: tuple[tuple[str, str], ...]  # each idea that it is the first to use, with its sentence
    caption: str  # the notes that have no place beside the grid


@dataclass(frozen=True, slots=True)
class ShownWalkthrough:
    steps: tuple[ShownStep, ...]
    grade: Grade
    key: str  # to the marks in its pictures
    _illustrated: IllustratedWalkthrough = field(repr=False)
    _within: Extent = field(repr=False)

    def picture(self, number: int) -> bytes:
        """The grid after so many steps. Each is drawn when it is wanted, and all in one frame."""
        puzzle = self._illustrated.puzzle
        diagram = (Diagram({}, {}, (), {}), *self._illustrated.diagrams)[number]
        return _svg(_step_sheets(puzzle, [diagram])[0], self._within)


@dataclass(frozen=True, slots=True)
class ShownDraft:
    count: str  # such as "at least 3 solutions"
    picture: bytes = field(repr=False)
    key: str
    topics: tuple[Topic, ...]


@cache
def _template() -> Template:
    return load("page").forgiving(set())


def _svg(sheet: Sheet, within: Extent | None = None) -> bytes:
    kit = _template().kit
    frame = (within or extent([sheet], kit)).inset(-_MARGIN, -_MARGIN)
    return to_svg(paint(sheet, _CELL, kit, frame), searchable=False)


def shown_puzzle(puzzle: Puzzle, proof: Proof | None) -> ShownPuzzle:
    t, sheets = _template(), dict(_grids(puzzle, proof))
    within = extent(list(sheets.values()), t.kit)
    ours = in_our_words(puzzle, proof)
    printed = setter_adds(puzzle) if ours else puzzle.about.prose or ""
    shown = ShownPuzzle(
        genre=prose.genre_title(puzzle, t) if puzzle.genre else "",
        grids={caption: _svg(sheet, within) for caption, sheet in sheets.items()},
        colours=tuple(
            ShownRule("", each.label.said({}), _svg(each.sample))
            for each in key_of(puzzle, printed)
        ),
    )
    if not ours:
        return shown
    wording = prose.wording(puzzle, t)
    rules = (
        ShownRule(i.heading, i.text, _svg(i.sample) if i.sample else None) for i in wording.items
    )
    return replace(
        shown, goal=wording.goal, rules=tuple(rules), setter_adds=printed, credits=wording.credits
    )


def _grids(puzzle: Puzzle, proof: Proof | None) -> Iterator[tuple[str, Sheet]]:
    """Only a solution proved unique is called the solution. Others come in pairs, with rings."""
    t = _template()
    yield t.say("puzzle"), sheet_of(puzzle)
    if proof is None:
        return
    if proof.solution is not None:
        yield t.say("solution"), panels.before_and_after(puzzle, proof.solution, "", t)[1].sheet
        return
    if proof.verdict is Verdict.MULTIPLE:
        captions, pair = (t.say("one-answer"), t.say("another-answer")), proof.solutions
    elif proof.verdict is Verdict.MISMATCH and (stored := puzzle.solution or puzzle.drawn_answer):
        proved = proof.solutions[0]  # a link may store the digits alone, with no later layer
        captions, pair = ("Proved", "Stored"), (proved, (*stored, *proved[len(stored) :]))
    else:
        return
    differing = genre_of(puzzle).answer.differing(puzzle, *pair)
    for caption, solution in zip(captions, pair, strict=True):
        yield caption, sheet_of(puzzle, solution, differing)


def shown_walkthrough(walkthrough: Walkthrough) -> ShownWalkthrough:
    """Unlike a printed one, it tells every step, and gives each a diagram of its own."""
    t, puzzle, told = _template(), walkthrough.notebook.puzzle, walkthrough.steps
    letters = genre_of(puzzle).answer.letters(puzzle)
    lessons = {stage.steps[0]: stage.lessons for stage in stages(walkthrough)}
    every = [Stage(range(index, index + 1), step.sentences) for index, step in enumerate(told)]
    diagrams = [diagram_of(walkthrough, [s], every[i + 1 : i + 2]) for i, s in enumerate(every)]
    steps = []
    for index, (step, diagram) in enumerate(zip(told, diagrams, strict=True)):
        lesson = lesson_of(step.technique)
        steps.append(
            ShownStep(
                text=t.language.step(step.sentences),
                idea=in_letters(lesson[0], letters).said({}) if lesson else "",
                lessons=tuple((a.said({}), b.sentence({})) for a, b in lessons.get(index, ())),
                caption=", ".join(notes_under(puzzle, diagram, _fine(puzzle), t)),
            )
        )
    illustrated = IllustratedWalkthrough(puzzle, tuple(diagrams), len(told))
    # Only notes reach beyond the empty grid and its labels.
    widest = [Diagram({}, {}, (), {}, notes=each.notes) for each in diagrams if each.notes]
    within = extent(_step_sheets(puzzle, [*widest, Diagram({}, {}, (), {})]), t.kit)
    key = " ".join(key_to_marks(illustrated, _fine(puzzle), t))
    return ShownWalkthrough(tuple(steps), walkthrough.grade, key, illustrated, within)


def _fine(puzzle: Puzzle) -> bool:
    return max(puzzle.grid.rows, puzzle.grid.cols) <= FINE_UP_TO


def _step_sheets(puzzle: Puzzle, diagrams: Sequence[Diagram]) -> list[Sheet]:
    around = extent([marks.bare(puzzle)], _template().kit)
    return [marks.sheet(puzzle, each, around, _fine(puzzle)) for each in diagrams]


def shown_draft(report: DraftReport) -> ShownDraft:
    picture = _svg(sheet_of_draft(report, _template()))
    return ShownDraft(how_many(report), picture, key_of_draft(report), tuple(findings(report)))
