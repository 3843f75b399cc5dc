"""One puzzle's page: title, rules, grids, and a plain statement of what was proved."""

from dataclasses import dataclass
from typing import Literal

from gridpress.book.layout import key, panels, prose
from gridpress.book.layout.flow import Block, depth, spaced
from gridpress.book.layout.panels import Panel
from gridpress.book.layout.prose import code_reading as code_reading
from gridpress.draw.box import MM
from gridpress.model.proof import Proof, Verdict
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import genre_of
from gridpress.puzzles.sheets import sheet_of
from gridpress.templates.template import Template

Show = Literal["both", "puzzle", "solution"]


@dataclass(frozen=True, slots=True)
class PuzzlePage:
    body: list[Block]
    foot: list[Block]
    cell: float  # in millimetres


def compose(puzzle: Puzzle, proof: Proof | None, show: Show, template: Template) -> PuzzlePage:
    beat, sizes = template.beat, template.settings.grid.puzzle
    head = [
        *prose.masthead(prose.title_of(puzzle, template), _byline(puzzle, template), template),
        *spaced(_words(puzzle, proof, show, template), beat),
        *spaced(_verdict(proof, show, template), beat),
    ]
    foot = spaced(_foot(puzzle, proof, template), beat * 1.5)
    shown = _panels(puzzle, proof, show, template)
    room = template.height - depth(foot) - beat * 2
    layout = panels.plan(shown, room - depth(head), sizes, template)
    if layout.cell < sizes.least * MM and depth(head) > template.height / 2:
        layout = panels.plan(shown, room, sizes, template)  # the grids go overleaf
    if layout.cell <= 0:
        layout = panels.PanelPlan(1, min(template.width, room) / _span(shown, template))
    grids = panels.rows(shown, layout, template, panels.reach(shown, template))
    return PuzzlePage([*head, *spaced(grids, beat * 2)], foot, layout.cell / MM)


def _span(shown: list[Panel], template: Template) -> float:
    within = panels.reach(shown, template)
    return max(within.width, within.height)


def _byline(puzzle: Puzzle, template: Template) -> str:
    about = puzzle.about
    genre = prose.genre_title(puzzle, template) if puzzle.genre else ""
    named = genre.lower() in prose.title_of(puzzle, template).lower()
    kind = " ".join(filter(None, (None if named else genre, prose.by(about.author, template))))
    hard = about.difficulty and template.say("difficulty", difficulty=about.difficulty)
    return prose.joined((kind, about.date, hard))


def in_our_words(puzzle: Puzzle, proof: Proof | None) -> bool:
    """Whether our wording is the puzzle's rules. Unless it is proved, its author knows better."""
    if puzzle.genre is None:
        return False
    if not puzzle.about.prose:
        return True
    if proof is None:
        return puzzle.understood and puzzle.stated
    return proof.verdict is not Verdict.UNVERIFIED and (puzzle.stated or bool(proof.solution))


def _words(puzzle: Puzzle, proof: Proof | None, show: Show, template: Template) -> list[Block]:
    if show == "solution":
        return []
    if in_our_words(puzzle, proof):
        blocks = prose.rules(prose.wording(puzzle, template), template)
        added = prose.added(puzzle, template)
        printed = " ".join(passage.text for passage in added)
        blocks += prose.passages(added, template)
        if not puzzle.understood:
            blocks += prose.passage(template.say("caution"), template.say("incomplete"), template)
    else:
        printed = puzzle.about.prose or ""
        blocks = prose.passage(template.say("rules"), printed, template)
    blocks += key.blocks(puzzle, printed, template)
    if puzzle.codes and puzzle.genre:
        blocks += code_reading(puzzle, template)
    return [*blocks, *prose.passage(template.say("notes"), puzzle.about.notes or "", template)]


def _verdict(proof: Proof | None, show: Show, template: Template) -> list[Block]:
    if show == "puzzle" or (proof and proof.verdict is Verdict.UNIQUE):
        return []
    verdict = proof.verdict if proof else Verdict.UNVERIFIED
    return prose.passage(template.say("not-proved"), template.say(f"verdict-{verdict}"), template)


def _foot(puzzle: Puzzle, proof: Proof | None, template: Template) -> list[Block]:
    claim = "proved-without" if prose.added(puzzle, template) else "proved"
    proved = [template.say(claim)] if proof and proof.verdict is Verdict.UNIQUE else []
    credits = prose.wording(puzzle, template).credits if puzzle.genre else ()
    return prose.text(" ".join([*proved, *credits]), "note", template)


def _panels(puzzle: Puzzle, proof: Proof | None, show: Show, t: Template) -> list[Panel]:
    bare = Panel(sheet_of(puzzle), below=panels.code_caption(puzzle, None, t))
    if show == "puzzle" or proof is None:
        return [bare]
    if proof.solution is not None:
        pair = panels.before_and_after(puzzle, proof.solution, t.say("puzzle"), t)
        return pair if show == "both" else pair[1:]
    if proof.verdict is not Verdict.MULTIPLE:
        return [bare]
    differing = genre_of(puzzle).answer.differing(puzzle, *proof.solutions)
    return [
        Panel(sheet_of(puzzle, solution, differing), (("label", t.say(label)),))
        for label, solution in zip(("one-answer", "another-answer"), proof.solutions, strict=True)
    ]
