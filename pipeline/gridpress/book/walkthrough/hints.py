"""A puzzle's first steps with their small diagram: as plain data for the cache, and as a block."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gridpress.book.contents import Item
from gridpress.book.layout.flow import Block, paginate, paragraph
from gridpress.book.layout.tiles import Printable, column_width
from gridpress.book.walkthrough import marks
from gridpress.book.walkthrough.diagrams import Diagram, diagram_of
from gridpress.book.walkthrough.pages import abreast, numbered
from gridpress.book.walkthrough.teaching import Stage, weight_of
from gridpress.draw.box import MM, Box, spread, stack
from gridpress.draw.direction import right_to_left
from gridpress.draw.paint import extent, paint
from gridpress.draw.text import Align, line, lines, wrap
from gridpress.explain import explain
from gridpress.model.progress import SMALL
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import domains_of
from gridpress.puzzles.wording import Language
from gridpress.templates.template import Template

_CELL = 5.5 * MM
_BESIDE = 0.46  # of the width, for a diagram that can be so small
_WIDEST_BESIDE = 0.6  # a larger one stands above its sentences
_NARROWEST = 11  # ems of a column
_CLUE = 0.6  # of a cell, which should not need enlarging to the least size of type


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


@dataclass(frozen=True, slots=True)
class Hint:
    head: Callable[[float], list[Box]]  # the puzzle's name and page, in a given width
    texts: tuple[str, ...]
    diagram: Diagram
    puzzle: Puzzle


def title(text: str, width: float, t: Template) -> list[Box]:
    """It stands on the side where the book's lines start, even if its own run the other way."""
    style = t.styles["heading"]
    side: Align = "right" if right_to_left(t.say("hints")) else "left"
    return [line(part, style, width, side) for part in wrap(text, style, width)]


def arranged(hints: Sequence[Hint], t: Template) -> list[Block]:
    """Short hints stand abreast with their words beneath, where that takes fewer pages."""
    pictures = [_picture(hint, t) for hint in hints]
    ways = [
        [block for pair in zip(hints, pictures, strict=True) for block in _full_width(*pair, t)]
    ]
    for columns in (2, 3):
        width = column_width(columns, t)
        if width >= max(_NARROWEST * t.styles["body"].size, *(each.width for each in pictures)):
            cards = [_card(*pair, width, t) for pair in zip(hints, pictures, strict=True)]
            if all(card.height < t.height * 0.7 for card in cards):
                rows = (cards[start : start + columns] for start in range(0, len(cards), columns))
                ways.append([Block(abreast(row, width, t), t.beat * 1.2) for row in rows])
    return min(ways, key=lambda blocks: len(paginate(blocks, t.height)))


def _picture(hint: Hint, t: Template) -> Box:
    around = extent([marks.bare(hint.puzzle)], t.kit)
    sheet = marks.sheet(hint.puzzle, hint.diagram, around, fine=False)
    within = extent([sheet], t.kit)
    least_type = max(t.kit.least_type, t.kit.floor_type)
    plain = least_type / _CLUE
    least = max(min(plain, _CELL), Printable.of(Item("", hint.puzzle), False, t).least_cell)
    usual = min(t.settings.grid.example.most * MM * 0.7, t.width / 3.6 / within.width)
    cell = max(least, min(max(_CELL, plain, usual), t.width * _BESIDE / within.width))
    cell = min(cell, (t.width - least_type) / within.width, t.height * 0.7 / within.height)
    # The labels of rows and columns keep the least size of type, and so reach further out.
    more = max(0, least_type / cell - SMALL)
    within = within._replace(left=within.left - more, top=within.top - more / 2)
    return paint(sheet, cell, t.kit, within)


def _sentences(hint: Hint, width: float, t: Template) -> list[Box]:
    if hint.texts[1:]:
        return numbered(enumerate(hint.texts, 1), t.styles["body"], width)
    return lines(hint.texts[0], t.styles["body"], width)


def _card(hint: Hint, picture: Box, width: float, t: Template) -> Box:
    air = Box(0, t.beat * 0.3)
    return stack([*hint.head(width), air, picture, air, *_sentences(hint, width, t)])


def _full_width(hint: Hint, picture: Box, t: Template) -> list[Block]:
    above = paragraph(hint.head(t.width), t.beat * 1.2, keep=True)
    if picture.width <= t.width * _WIDEST_BESIDE:
        left = max(picture.width, t.width / 3) + t.beat
        words = stack(_sentences(hint, t.width - left, t))
        if (height := max(picture.height, words.height)) < t.height * 0.8:
            both = Box(t.width, height, parts=((0, 0, picture), (left, 0, words)))
            return [*above, Block(both, t.beat * 0.3)]
    below = paragraph(_sentences(hint, t.width, t), t.beat * 0.4)
    return [*above, Block(spread([picture], t.width, 1), t.beat * 0.3, keep=True), *below]
