"""A puzzle's first steps with their small diagram: as plain data for the cache, and as a block."""

from dataclasses import replace
from typing import Any

from gridpress.book.layout.flow import Block, paragraph
from gridpress.book.walkthrough import marks
from gridpress.book.walkthrough.diagrams import Diagram, diagram_of
from gridpress.book.walkthrough.pages import numbered
from gridpress.book.walkthrough.teaching import Stage, weight_of
from gridpress.draw.box import MM, Box, stack
from gridpress.draw.paint import extent, paint
from gridpress.draw.text import lines
from gridpress.explain import explain
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import domains_of
from gridpress.puzzles.wording import Language
from gridpress.templates.template import Template

_CELL = 5.5 * MM
_BESIDE = 0.46  # of the width: a larger diagram stands above its sentences
_CLUE = 0.6  # of a cell, which must not fall below the least size of type


def found(puzzle: Puzzle, seconds: float, count: int, language: Language) -> list[Any]:
    """A step that weighs nothing only copies what is printed, so it is no hint.

    A joined step would give too much away, so hints are single deductions.
    """
    walkthrough = explain(puzzle, seconds)
    walkthrough = replace(walkthrough, steps=walkthrough.deductions)
    chosen = [i for i, told in enumerate(walkthrough.steps) if weight_of(told)][:count]
    if not chosen:
        return [[], [], [], []]
    told = [Stage(range(i, i + 1), walkthrough.steps[i].sentences) for i in chosen]
    diagram, number = diagram_of(walkthrough, told), {i + 1: n for n, i in enumerate(chosen, 1)}
    place = {spot: index for index, spot in enumerate(domains_of(puzzle))}
    return [
        [language.step(stage.sentences) for stage in told],
        [[place[s], v, number.get(diagram.new.get(s, 0), 0)] for s, v in diagram.known.items()],
        [[place[spot], digits] for spot, digits in diagram.struck.items() if digits],
        [index for index, clue in enumerate(puzzle.clues) if clue in diagram.cited],
    ]


def diagram_in(data: list[Any], puzzle: Puzzle) -> Diagram:
    (_, known, struck, cited), spots = data, list(domains_of(puzzle))
    return Diagram(
        known={spots[place]: value for place, value, _ in known},
        new={spots[place]: step for place, _, step in known if step},
        cited=tuple(puzzle.clues[index] for index in cited),
        struck={spots[place]: tuple(digits) for place, digits in struck},
    )


def blocks(
    head: list[Box], texts: tuple[str, ...], diagram: Diagram, puzzle: Puzzle, t: Template
) -> list[Block]:
    sheet = marks.sheet(puzzle, diagram, extent([marks.bare(puzzle)], t.kit), fine=False)
    within = extent([sheet], t.kit)
    least = max(t.kit.least_type, t.kit.floor_type) / _CLUE
    usual = max(_CELL, min(t.settings.grid.example.most * MM * 0.7, t.width / 3.6 / within.width))
    cell = max(least, min(usual, t.width * _BESIDE / within.width))
    cell = min(cell, t.width / within.width, t.height * 0.7 / within.height)
    picture, style = paint(sheet, cell, t.kit, within), t.styles["body"]
    above = paragraph(head, t.beat * 1.2, keep=True)
    left = max(picture.width, t.width / 3) + t.beat

    def sentences(width: float) -> list[Box]:
        return (
            numbered(enumerate(texts, 1), style, width)
            if texts[1:]
            else lines(texts[0], style, width)
        )

    if picture.width <= t.width * _BESIDE * 1.2:
        words = stack(sentences(t.width - left))
        if (height := max(picture.height, words.height)) < t.height * 0.8:
            both = Box(t.width, height, parts=((0, 0, picture), (left, 0, words)))
            return [*above, Block(both, t.beat * 0.3)]
    below = paragraph(sentences(t.width), t.beat * 0.4)
    return [*above, Block(picture, t.beat * 0.3, keep=True), *below]
