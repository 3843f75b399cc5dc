"""A walkthrough as blocks: a key to the marks, then the diagrams, each with its sentences."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import zip_longest

from gridpress.book.contents import Item
from gridpress.book.layout import prose
from gridpress.book.layout.flow import Block, column, depth, paginate, paragraph, spaced
from gridpress.book.layout.tiles import Printable, column_width
from gridpress.book.walkthrough import marks
from gridpress.book.walkthrough.diagrams import Diagram, IllustratedWalkthrough
from gridpress.draw.box import Box, Figure, rectangle, spread, stack
from gridpress.draw.paint import extent, paint
from gridpress.draw.text import Style, line, lines
from gridpress.model.letters import in_letters
from gridpress.model.message import Message, word
from gridpress.model.progress import SMALL, Progress
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import DARK
from gridpress.puzzles import genre_of
from gridpress.templates.template import Template

_NARROWEST = 17  # ems of a column
_LABELS = 0.38  # of a cell: the smallest type, where no cell holds any
_TALLEST = 0.7  # of the page, for a diagram
_STILL_FINE = 0.85  # of the cell that small type asks for: down to here, it can be read
_GIVING = 0.7  # of that cell, likewise, for a diagram that would be parted from its steps
_ROOMINESS = (_STILL_FINE, 1, 1.1, 1.2, 1.35)  # the cell sizes that are tried, likewise
_ROOM_IS_WORTH = 1.6  # cells a tenth larger are worth so many tenths more paper


class LateKey(Block):
    """A line of the key to the marks, where that has had to follow the first diagram."""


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
    rows, texts = list[Box](), t.language.of_steps
    for stage in diagram.stages:
        first, last = stage.steps[0] + 1, stage.steps[-1] + 1
        rows += [Box(0, style.leading * 0.25)] if rows else []
        for name, lesson in stage.lessons:
            rows += _lesson(name.said(texts), lesson.sentence(texts), style, width, t)
        if stage.sentences:
            rows += numbered([(first, t.language.step(stage.sentences))], style, width)
        else:
            ideas = "; ".join(name.said(texts) for name in stage.ideas)
            number = f"{first}–{last}" if last > first else first
            rows += numbered([(number, t.say("walk-routine", ideas=ideas))], style, width)
    return rows


def _lesson(name: str, lesson: str, style: Style, width: float, t: Template) -> list[Box]:
    """Set off by a rule at its left. It is one box, so that it is never split."""
    inset, air = style.size * 0.7, style.leading * 0.3
    head = replace(style, face=t.styles["heading"].face)
    text = stack([*lines(name, head, width - inset), *lines(lesson, style, width - inset)])
    bar = Box(0, 0, (Figure((rectangle(0, air * 0.4, 1.6, text.height - air * 0.4),), None, DARK),))
    return [Box(width, text.height + 2 * air, parts=((0, air, bar), (inset, air, text)))]


def blocks(
    illustrated: IllustratedWalkthrough, t: Template, used: float = 0, lead: Sequence[Block] = ()
) -> list[Block]:
    """`used` is how much of the first page is taken already. `lead` opens the blocks."""
    if not illustrated.diagrams:  # the clues leave nothing to decide
        return []
    puzzle, diagrams = illustrated.puzzle, illustrated.diagrams
    tagged = any(spot in puzzle.grid.cells for each in diagrams for spot in each.new)
    small = SMALL if tagged else _LABELS
    small = marks.pencil_size(puzzle) if any(each.pencil for each in diagrams) else small
    least = max(t.kit.least_type, t.kit.floor_type) / small
    figures = _Figures(illustrated, True, t)
    if figures.widest(t.width) < least * _STILL_FINE:
        figures = _Figures(illustrated, False, t)
        least = min(least, figures.widest(t.width)) * _STILL_FINE
    key = prose.text(" ".join(key_to_marks(illustrated, figures.fine, t)), "note", t, t.beat * 0.3)
    key = [replace(block, keep=True) for block in key]

    def cost(trial: tuple[float, list[Block]]) -> float:
        """Paper, against cramped cells and pages that are left half empty."""
        before = [Block(Box(0, used)), *heading(t)] if used else heading(t)
        *full, last = paginate([*before, *trial[1]], t.height)
        gaps = sum((1 - page.height / t.height) ** 2 for page in full)
        paper = len(full) + 1 + gaps * 3 + bool(full) * (1 - last.height / t.height) ** 2
        return paper * math.pow(least / trial[0], _ROOM_IS_WORTH)

    # The key comes first, unless that must part the first diagram from its sentences.
    room, ways = t.height - column([*heading(t), *lead]).height, list(figures.arrangements(least))
    late = spaced([LateKey(each.box, each.above, each is not key[-1]) for each in key], t.beat)

    def together(ways: Iterable[tuple[float, list[Block]]]) -> list[tuple[float, list[Block]]]:
        key_first, key_later = [], []
        for cell, way in ways:
            end = next(index for index, block in enumerate(way, 1) if not block.keep)
            if depth([*key, *way[:end]]) <= room:
                key_first.append((cell, [*lead, *key, *way]))
            elif depth(way[:end]) <= room:
                key_later.append((cell, [*lead, *way[:end], *late, *way[end:]]))
        return key_first or key_later

    trials = together(ways)
    if not (trials or figures.fine):  # with no small type in them, its cells can give way
        legible = Printable.of(Item("", puzzle), False, t).least_cell
        trials = together(figures.arrangements(max(legible / _STILL_FINE, least * _GIVING)))
    return min(trials or [(cell, [*lead, *key, *way]) for cell, way in ways], key=cost)[1]


class _Figures:
    """The diagrams with their words, in each way that they can be set."""

    def __init__(self, illustrated: IllustratedWalkthrough, fine: bool, t: Template) -> None:
        puzzle, note = illustrated.puzzle, t.styles["note"]
        self.illustrated, self.fine, self.t = illustrated, fine, t
        self.style = replace(t.styles["body"], size=note.size, leading=note.leading)
        around = extent([marks.bare(puzzle)], t.kit)
        self.sheets = [marks.sheet(puzzle, each, around, fine) for each in illustrated.diagrams]
        self.within = within = extent(self.sheets, t.kit)
        if not fine:  # the labels keep their least size, however small the cells
            self.within = within._replace(left=within.left - 1.5, top=within.top - 0.5)
        # Many of the ways share a cell size or a column's width.
        self._painted, self._worded = cache(self._paint), cache(self._word)

    def widest(self, width: float) -> float:
        return min(width / self.within.width, self.t.height * _TALLEST / self.within.height)

    def arrangements(self, least: float) -> Iterator[tuple[float, list[Block]]]:
        """Each with its cell size."""
        t, narrowest = self.t, _NARROWEST * self.style.size

        def sizes(width: float) -> set[float]:
            cells = {min(least * share, self.widest(width)) for share in _ROOMINESS}
            return {cell for cell in cells if cell >= least * _STILL_FINE - 0.01}

        for columns in (1, 2, 3):
            if (width := column_width(columns, t)) >= narrowest or columns == 1:
                yield from ((cell, self._in_rows(cell, columns)) for cell in sorted(sizes(width)))
        for cell in sorted(sizes(t.width - narrowest - t.beat)):
            beside = self._side_by_side(cell)
            if all(block.box.height < t.height for block in beside):
                yield cell, beside

    def _paint(self, cell: float) -> list[Box]:
        t, width = self.t, self.within.width * cell
        return [
            stack(
                [
                    paint(sheet, cell, t.kit, self.within),
                    *_caption(self.illustrated, diagram, self.fine, width, t),
                ]
            )
            for sheet, diagram in zip(self.sheets, self.illustrated.diagrams, strict=True)
        ]

    def _word(self, width: float) -> list[list[Box]]:
        return [_words(diagram, self.style, width, self.t) for diagram in self.illustrated.diagrams]

    def _in_rows(self, cell: float, columns: int) -> list[Block]:
        t, width = self.t, column_width(columns, self.t)
        pictures = [spread([picture], width, 1) for picture in self._painted(cell)]
        words = self._worded(width)
        rows = (slice(start, start + columns) for start in range(0, len(words), columns))
        return [block for row in rows for block in _beneath(pictures[row], words[row], width, t)]

    def _side_by_side(self, cell: float) -> list[Block]:
        t, left = self.t, self.within.width * cell + self.t.beat
        return [
            _beside(picture, stack(words), left, t)
            for picture, words in zip(self._painted(cell), self._word(t.width - left), strict=True)
        ]


def _beneath(
    pictures: Sequence[Box], words: Sequence[list[Box]], width: float, t: Template
) -> list[Block]:
    """A row of diagrams, which breaks across pages only if no page can hold it."""
    rows = [abreast([stack(lines) for lines in words], width, t)]
    if max(picture.height for picture in pictures) + rows[0].height + t.beat > t.height:
        rows = [abreast(row, width, t) for row in zip_longest(*words, fillvalue=Box(0, 0))]
    *first, last = paragraph(rows, t.beat * 0.5, keep=True)
    return [
        Block(abreast(pictures, width, t), t.beat * 1.2, keep=True),
        *first,
        replace(last, keep=False),
    ]


def _beside(picture: Box, words: Box, left: float, t: Template) -> Block:
    height = max(picture.height, words.height)
    return Block(Box(t.width, height, parts=((0, 0, picture), (left, 0, words))), t.beat * 1.1)


def abreast(boxes: Sequence[Box], width: float, t: Template) -> Box:
    parts = tuple((index * (width + t.gap), 0.0, box) for index, box in enumerate(boxes))
    return Box(t.width, max(box.height for box in boxes), parts=parts)


def key_to_marks(illustrated: IllustratedWalkthrough, fine: bool, t: Template) -> Iterator[str]:
    answer = genre_of(illustrated.puzzle).answer
    if illustrated.abridged:
        yield t.say("walk-abridged", count=illustrated.steps)
    yield t.say("walk-cells")
    told = (each for diagram in illustrated.diagrams for each in diagram.stages)
    noted = any(diagram.notes for diagram in illustrated.diagrams)
    if noted or any(_names_a_box(each.sentences) for each in told):
        yield t.say("walk-boxes")
    yield t.say("walk-clues")
    pencil = {
        spot: left for diagram in illustrated.diagrams for spot, left in diagram.pencil.items()
    }
    for message in answer.legend(Progress(pencil=pencil, fine=fine)):
        texts = {**t.language.of_steps, **t.settings.words}
        yield in_letters(message, illustrated.puzzle.letters).said(texts)
    if noted:
        yield t.say("walk-lacking")


def _names_a_box(said: object) -> bool:
    if isinstance(said, Message):
        return said == word("box") or _names_a_box(tuple(said.blanks.values()))
    return isinstance(said, tuple) and any(map(_names_a_box, said))


def notes_under(puzzle: Puzzle, diagram: Diagram, fine: bool, t: Template) -> list[str]:
    """The notes that have no place beside the grid."""
    texts = t.language.of_steps
    return [
        f"{unit.said(texts)} ".replace(" ", "\u00a0")
        + f"[{(' ' if max(digits) > 9 else '').join(map(str, digits))}]"
        for unit, cells, digits in diagram.notes
        if not (fine and marks.side_of(puzzle.grid, cells, digits))
    ]


def _caption(
    illustrated: IllustratedWalkthrough, diagram: Diagram, fine: bool, width: float, t: Template
) -> list[Box]:
    notes, note = notes_under(illustrated.puzzle, diagram, fine, t), t.styles["note"]
    text = lines(", ".join(notes), replace(note, leading=note.leading * 0.94), width)
    return [Box(0, t.beat * 0.25), *text] if notes else []  # clear of the notes under the columns
