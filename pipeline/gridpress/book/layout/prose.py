"""The words around the grids: titles, rules and notes, as blocks."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace

from msgspec.structs import replace as amend

from gridpress.book.layout import playful
from gridpress.book.layout.flow import Block, paragraph, spaced
from gridpress.book.quotes import curled
from gridpress.draw.box import Box
from gridpress.draw.direction import directed, right_to_left
from gridpress.draw.fonts import Face
from gridpress.draw.paint import Extent, paint
from gridpress.draw.text import line, lines, mirrored, wrap
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Line, Sheet
from gridpress.puzzles import genre_of
from gridpress.puzzles.prose import setter_adds
from gridpress.puzzles.wording import RuleText, Wording, wording_of
from gridpress.templates.template import Template

_LONGEST_LINE = 36  # ems; on a wider page the headings move into a column of their own
_SIDE_COLUMN = 0.25  # of the width
_LEGEND_CELL = 1.35  # ems


def wording(puzzle: Puzzle, template: Template, totals: bool = True) -> Wording:
    return wording_of(puzzle, template.language, totals)


def added(puzzle: Puzzle, template: Template) -> tuple[RuleText, ...]:
    """What the setter's own text says beyond our wording, as a passage to follow it."""
    words = _settable(curled(setter_adds(puzzle), template), template)
    return (RuleText("setter-adds", template.say("setter-adds"), words),) if words else ()


def lacking(words: str, template: Template) -> set[str]:
    """The characters that none of the template's fonts has."""
    missing: set[str] = set()
    Face(template.styles["body"].face.paths, missing).width(" ".join(words.split()))
    return missing


def _settable(words: str, template: Template) -> str:
    """Text that the editor never typed must not stop a book. A symbol is named, a script elided."""
    for char in lacking(words, template):
        symbol = unicodedata.category(char) == "So"
        words = words.replace(char, f"[{unicodedata.name(char).lower()}]" if symbol else "\0")
    return re.sub(r"\0(?:[^\n\w\0]*\0)*", "[…]", words)


def passages(items: Sequence[RuleText], template: Template) -> list[Block]:
    return rules(Wording("", tuple(items), ()), template) if items else []


def genre_title(puzzle: Puzzle, template: Template) -> str:
    return template.language.title(genre_of(puzzle))


def under_name(puzzle: Puzzle, template: Template) -> Template:
    """One that heads rules with the puzzle's genre, in place of the word "Rules"."""
    words = template.settings.words | {"rules": genre_title(puzzle, template)}
    return replace(template, settings=amend(template.settings, words=words))


def code_text(puzzle: Puzzle, template: Template) -> str:
    """How the solution code is read."""
    return template.language.code_reading(puzzle)


def code_places(puzzle: Puzzle, template: Template) -> str:
    """Such as "row 2, column 5"."""
    return ", ".join(template.say(code.axis, number=code.index + 1) for code in puzzle.codes)


def title_of(puzzle: Puzzle, template: Template) -> str:
    untitled = genre_title(puzzle, template) if puzzle.genre else template.say("puzzle")
    return puzzle.about.title or untitled


def joined(parts: Iterable[str | None]) -> str:
    return " · ".join(filter(None, parts))


def by(author: str | None, template: Template) -> str | None:
    return template.say("by", author=author) if author else None


def text(words: str, style: str, template: Template, above: float = 0) -> list[Block]:
    return paragraph(lines(words, template.styles[style], template.width), above)


def masthead(title: str, byline: str, template: Template) -> list[Block]:
    styles, width = template.styles, template.width
    return [
        *paragraph(lines(title, styles["title"], width), keep=True),
        *paragraph(lines(byline, styles["byline"], width), template.beat * 0.1, keep=True),
        Block(playful.underline(width, template), template.beat * 0.7, keep=True),
    ]


def rules(wording: Wording, template: Template) -> list[Block]:
    """A numbered list under one label, or a heading for each rule."""
    if any(item.heading for item in wording.items):
        return [
            block
            for item in wording.items
            for block in passage(item.heading, item.text, template, _legend(item.sample, template))
        ]
    listed = len(wording.items) > 1
    numbered = [(f"{n}." if listed else "", item.text) for n, item in enumerate(wording.items, 1)]
    return _passage(template.say("rules"), [("", wording.goal), *numbered], template)


def code_reading(puzzle: Puzzle, template: Template) -> list[Block]:
    reading = f"{template.say('code-arrows')} {code_text(puzzle, template)}"
    return passage(template.say("code"), reading, template)


def _legend(sample: Sheet | None, template: Template) -> Box | None:
    """A sample of a rule's clues, centred on a line of text, with a space after it."""
    if sample is None:
        return None
    body = template.styles["body"]
    if all(isinstance(mark, Line) for mark in sample.marks):
        # A bare line needs no height, so it can be large enough for its pattern to show.
        within = Extent(0.32, 0, sample.grid.cols - 0.32, 1)
        picture = paint(sample, body.size * _LEGEND_CELL * 2, template.kit, within)
    else:
        picture = paint(sample, body.size * _LEGEND_CELL, template.kit)
    top = body.baseline - body.size * 0.33 - picture.height / 2
    return Box(picture.width + body.size * 0.5, 0, parts=((0, top, picture),))


def passage(heading: str, words: str, template: Template, legend: Box | None = None) -> list[Block]:
    """Text as its author typed it, with a paragraph for each line. A legend leads the first."""
    parts = [part for part in words.splitlines() if part.strip()]
    short = template.styles["heading"].width(heading) < template.width / 2
    if len(parts) == 1 and short and not side_column(template):
        return _run_in(heading, parts[0], template, legend)
    return _passage(heading, [("", part) for part in parts], template, legend)


def side_column(template: Template) -> float:
    wide = template.width > _LONGEST_LINE * template.styles["body"].size
    return template.width * _SIDE_COLUMN if wide else 0


def _led(words: str, legend: Box | None, left: float, indent: float, t: Template) -> list[Box]:
    """Lines from `left` on. The first is indented, and starts with the legend."""
    body, lead = t.styles["body"], legend or Box(0, 0)
    first, *rest = (
        line(part, body) for part in wrap(words, body, t.width - left, indent + lead.width)
    )
    opening = (left + indent, 0, lead), (left + indent + lead.width, 0, first)
    return [
        Box(t.width, first.height, parts=opening),
        *(Box(t.width, box.height, parts=((left, 0, box),)) for box in rest),
    ]


def _run_in(heading: str, words: str, template: Template, legend: Box | None) -> list[Block]:
    """On a narrow page the text follows its heading on the same line, to leave room for grids."""
    body, head = template.styles["body"], template.styles["heading"]
    indent = head.width(heading) + body.size * 0.7
    row, *rest = _led(words, legend, 0, indent, template)
    row = _beside(line(heading, head), 0, body.baseline - head.baseline, row)
    return _facing(paragraph([row, *rest], template.beat * 0.4), right_to_left(words))


def _passage(
    heading: str, items: Sequence[tuple[str, str]], template: Template, legend: Box | None = None
) -> list[Block]:
    body, head, beat = template.styles["body"], template.styles["heading"], template.beat
    side = side_column(template)
    leftward = right_to_left(heading) and right_to_left("".join(words for _, words in items))
    blocks: list[Block] = []
    for marker, words in items:
        left = side + (1.5 * body.size if marker else 0)
        rows = [
            Box(template.width, box.height, parts=((left, 0, box),))
            for box in lines(words, body, template.width - left)
        ]
        if legend and not blocks:
            rows = _led(words, legend, left, 0, template)
        if rows and marker:
            rows[0] = _beside(line(directed(marker, leftward), body), side, 0, rows[0])
        blocks += paragraph(rows, beat * 0.3)
    if not blocks:
        return []
    aside = lines(heading, head, side - body.size) if side else []
    if not aside or len(aside) > len(blocks):
        above = paragraph(lines(heading, head, template.width), beat * 0.55, keep=True)
        return _facing([*above, *spaced(blocks, 0)], leftward)
    for index, box in enumerate(aside):
        old = blocks[index]
        box = _beside(box, 0, body.baseline - head.baseline, old.box)
        blocks[index] = Block(box, old.above, old.keep)
    return _facing(spaced(blocks, beat * 0.55), leftward)


def _facing(blocks: list[Block], leftward: bool) -> list[Block]:
    """Headings, numbers and legends stand on the side where the text starts."""
    return [Block(mirrored(b.box), b.above, b.keep) for b in blocks] if leftward else blocks


def _beside(extra: Box, x: float, y: float, row: Box) -> Box:
    return Box(row.width, row.height, parts=((x, y, extra), (0, 0, row)))
