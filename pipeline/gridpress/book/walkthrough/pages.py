"""A walkthrough as blocks: a key to the marks, then the diagrams, each with its sentences."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, zip_longest

from gridpress.book.layout import prose
from gridpress.book.layout.flow import Block, paginate, paragraph
from gridpress.book.layout.tiles import column_width
from gridpress.book.walkthrough import marks
from gridpress.book.walkthrough.diagrams import Diagram, IllustratedWalkthrough
from gridpress.draw.box import MM, Box, Figure, rectangle, stack
from gridpress.draw.paint import Extent, extent, paint
from gridpress.draw.text import Style, line, lines
from gridpress.model.letters import in_letters
from gridpress.model.progress import SMALL, Progress
from gridpress.model.sheet import DARK
from gridpress.puzzles import genre_of
from gridpress.templates.template import Template

_NARROWEST = 15  # ems of a column
_TALLEST = 0.7  # of the page, for a diagram
_STILL_FINE = 0.85  # of the cell that small type asks for: down to here, it can be read
_WORTH_SHRINKING = 0.7  # if it leaves no more than this share of the pages


def heading(t: Template, setter_adds: bool = False) -> list[Block]:
    """Where the page has a rule that the steps know nothing of, it says so."""
    words = lines(t.say("walkthrough"), t.styles["subtitle"], t.width)
    caveat = lines(t.say("walk-without"), t.styles["note"], t.width) if setter_adds else []
    return [*paragraph(words, t.beat * 1.5, keep=True), *paragraph(caveat, t.beat * 0.3, keep=True)]


def numbered(texts: Iterable[tuple[object, str]], style: Style, width: float) -> list[Box]:
    """Lines of sentences, with their numbers hanging."""
    texts = list(texts)
    indent = max((style.width(f"{number}. ") for number, _ in texts), default=0)
    return [
        Box(width, box.height, parts=((0, 0, line("" if i else f"{n}.", style)), (indent, 0, box)))
        for n, text in texts
        for i, box in enumerate(lines(text, style, width - indent))
    ]


def _words(diagram: Diagram, style: Style, width: float, t: Template) -> list[Box]:
    """The steps, each new idea above the first that uses it."""
    rows, texts = [], t.language.of_steps
    for stage in diagram.stages:
        first, last = stage.steps[0] + 1, stage.steps[-1] + 1
        for name, lesson in stage.lessons:
            rows += _lesson(name.said(texts), lesson.sentence(texts), style, width, t)
        if stage.sentences:
            rows += numbered([(first, t.language.step(stage.sentences))], style, width)
        else:
            ideas = "; ".join(name.said(texts) for name in stage.ideas)
            rows += numbered(
                [(f"{first}–{last}", t.say("walk-routine", ideas=ideas))], style, width
            )
    return rows


def _lesson(name: str, lesson: str, style: Style, width: float, t: Template) -> list[Box]:
    """Set off by a rule at its left. It is one box, so that it is never split."""
    inset, air = style.size * 0.7, style.leading * 0.3
    head = replace(style, face=t.styles["heading"].face)
    text = stack([*lines(name, head, width - inset), *lines(lesson, style, width - inset)])
    bar = Box(0, 0, (Figure((rectangle(0, air * 0.4, 1.6, text.height - air * 0.4),), None, DARK),))
    return [Box(width, text.height + 2 * air, parts=((0, air, bar), (inset, air, text)))]


def blocks(illustrated: IllustratedWalkthrough, t: Template) -> list[Block]:
    if not illustrated.diagrams:  # the clues leave nothing to decide
        return []
    puzzle, note = illustrated.puzzle, t.styles["note"]
    style = replace(t.styles["body"], size=note.size, leading=note.leading * 0.94)
    around = extent([marks.bare(puzzle)], t.kit)
    sheets = [marks.sheet(puzzle, diagram, around, True) for diagram in illustrated.diagrams]
    within = extent(sheets, t.kit)
    small = marks.pencil_size(puzzle) if any(s.pencil for s in illustrated.diagrams) else SMALL
    least = max(t.kit.least_type, t.kit.floor_type) / small

    def widest(columns: int) -> float:
        return min(column_width(columns, t) / within.width, t.height * _TALLEST / within.height)

    roomy = (n for n in (3, 2) if column_width(n, t) >= _NARROWEST * style.size)
    columns = next((n for n in roomy if widest(n) >= least * 0.95), 1)
    cell = min(widest(columns), max(least, t.settings.grid.example.most * MM * 0.9))
    if not (fine := cell >= least * _STILL_FINE):
        sheets = [marks.sheet(puzzle, diagram, around, False) for diagram in illustrated.diagrams]
        within = Extent.around([within, extent(sheets, t.kit)])
        within = within._replace(left=within.left - 1.5, top=within.top - 0.5)  # for larger labels
        cell = widest(columns)
    width = column_width(columns, t)
    result = prose.text(" ".join(map(str, _key(illustrated, fine, t))), "note", t, t.beat * 0.3)
    result = [replace(block, keep=True) for block in result]
    words = [_words(diagram, style, width, t) for diagram in illustrated.diagrams]

    def painted(cell: float) -> list[Box]:
        return [
            stack([paint(sheet, cell, t.kit, within), *_caption(illustrated, each, fine, width, t)])
            for sheet, each in zip(sheets, illustrated.diagrams, strict=True)
        ]

    def in_rows(pictures: Sequence[Box]) -> list[Block]:
        starts = range(0, len(words), columns)
        rows = (
            _beneath(pictures[i : i + columns], words[i : i + columns], width, t) for i in starts
        )
        return [*result, *chain(*rows)]

    def side_by_side(pictures: Sequence[Box]) -> Iterator[list[Block]]:
        """Sentences beside their diagram, if they have the room."""
        left = max(picture.width for picture in pictures) + t.beat * 0.5
        if columns == 2 or t.width - left >= _NARROWEST * style.size:
            beside = [
                _beside(picture, stack(_words(diagram, style, t.width - left, t)), left, t)
                for picture, diagram in zip(pictures, illustrated.diagrams, strict=True)
            ]
            if all(block.box.height < t.height for block in beside):
                yield [*result, *beside]

    # On a small page, another arrangement may leave fewer gaps.
    usual, length = in_rows(pictures := painted(cell)), partial(_length, t=t)
    if columns == 2:
        return min([usual, *side_by_side(pictures)], key=length)
    if columns == 1 and fine:
        pictures = painted(least * _STILL_FINE)
        smaller = min([in_rows(pictures), *side_by_side(pictures)], key=length)
        if length(smaller) <= length(usual) * _WORTH_SHRINKING:
            return smaller
    return usual


def _length(blocks: Sequence[Block], t: Template) -> int:
    return len(paginate([*heading(t), *blocks], t.height))


def _beneath(
    pictures: Sequence[Box], words: Sequence[list[Box]], width: float, t: Template
) -> list[Block]:
    """A row of diagrams, which breaks across pages only if no page can hold it."""
    rows = [_abreast([stack(lines) for lines in words], width, t)]
    if max(picture.height for picture in pictures) + rows[0].height + t.beat > t.height:
        rows = [_abreast(row, width, t) for row in zip_longest(*words, fillvalue=Box(0, 0))]
    *first, last = paragraph(rows, t.beat * 0.35, keep=True)
    return [
        Block(_abreast(pictures, width, t), t.beat * 0.8, keep=True),
        *first,
        replace(last, keep=False),
    ]


def _beside(picture: Box, words: Box, left: float, t: Template) -> Block:
    height = max(picture.height, words.height)
    return Block(Box(t.width, height, parts=((0, 0, picture), (left, 0, words))), t.beat * 0.7)


def _abreast(boxes: Sequence[Box], width: float, t: Template) -> Box:
    parts = tuple((index * (width + t.gap), 0.0, box) for index, box in enumerate(boxes))
    return Box(t.width, max(box.height for box in boxes), parts=parts)


def _key(illustrated: IllustratedWalkthrough, fine: bool, t: Template) -> Iterator[str]:
    answer = genre_of(illustrated.puzzle).answer
    if illustrated.abridged:
        yield t.say("walk-abridged", count=illustrated.steps)
    yield t.say("walk-cells")
    yield t.say("walk-clues")
    pencil = {
        spot: left for diagram in illustrated.diagrams for spot, left in diagram.pencil.items()
    }
    for message in answer.legend(Progress(pencil=pencil, fine=fine)):
        yield in_letters(message, illustrated.puzzle.letters).said(t.settings.words)
    if any(diagram.notes for diagram in illustrated.diagrams):
        yield t.say("walk-lacking")


def _caption(
    illustrated: IllustratedWalkthrough, diagram: Diagram, fine: bool, width: float, t: Template
) -> list[Box]:
    """The notes that have no place beside the grid."""
    texts = t.language.of_steps
    notes = [
        f"{unit.said(texts)}\u00a0[{(' ' if max(digits) > 9 else '').join(map(str, digits))}]"
        for unit, cells, digits in diagram.notes
        if not (fine and marks.side_of(illustrated.puzzle.grid, cells, digits))
    ]
    note = t.styles["note"]
    text = lines(", ".join(notes), replace(note, leading=note.leading * 0.94), width)
    return [Box(0, t.beat * 0.25), *text] if notes else []  # clear of the notes under the columns
