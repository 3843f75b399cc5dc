"""Loose sheets for a class, and a second volume for their teacher.

A sheet stands alone: it has name and date lines and the rules of its puzzles, and refers to no
other page. All that would give an answer away is in the teacher's volume.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from msgspec.structs import replace as amend

from gridpress.book import matter
from gridpress.book.contents import Book, BookError, Item, Section
from gridpress.book.layout import captions, prose, sizing
from gridpress.book.layout.binding import fitted
from gridpress.book.layout.flow import Block, column, on_paper, spaced
from gridpress.book.layout.packing import pack
from gridpress.book.layout.rules import SectionRules
from gridpress.book.layout.sizing import Sizing
from gridpress.book.layout.tiles import Printable, Tile, suited
from gridpress.book.layout.volume import Bookmark, Volume
from gridpress.book.matter.lists import origins
from gridpress.book.walkthrough import hints, way_in
from gridpress.draw.box import MM, Box, rule, stack
from gridpress.draw.text import line, lines, shorten
from gridpress.model.errors import InputError
from gridpress.puzzles import values_of
from gridpress.templates.printers import printer
from gridpress.templates.template import Template

_NAME = 0.62  # of the width; the date has the rest
_EXAMPLE = 0.46  # of the width, at most
_EXAMPLE_DEPTH = 0.13  # of the height, unless its cells would be too small
_LONG = 0.45  # of the height: rules that need more take the example's room too
_HEAD = 0.6  # of the height, at most


@dataclass(frozen=True, slots=True)
class Handout:
    section: Section
    body: Box
    puzzles: Sequence[tuple[int, Item]]  # each with its number


def volumes(book: Book) -> list[Volume]:
    """The sheets and the answers. Raises BookError."""
    press = printer(book.printer)
    if press.vendor:
        raise InputError(f"worksheets are loose, and {press.title} binds books; remove 'printer'")
    book = replace(book, template=fitted(book.template, press, 1))
    t, warnings, problems = book.template, list[str](), list[InputError]()
    if book.qr:
        warnings.append("worksheets have no QR codes; remove 'qr'")
    sheets: list[Handout] = []
    for section in book.sections:
        mixed = len({item.puzzle.genre for item in section.puzzles}) > 1
        for _, run in groupby(section.puzzles, partial(_kind, t=t)):
            first = 1 + sum(len(sheet.puzzles) for sheet in sheets)
            part = _with_example(replace(section, puzzles=tuple(run)), book)
            try:
                sheets += _sheets(part, first, mixed, t, warnings)
            except BookError as error:
                problems += error.problems
    if problems:
        raise BookError(problems)
    names = [t.say("sheet", number=number) for number in range(1, len(sheets) + 1)]
    named = list(zip(names, sheets, strict=True))
    marks = (Bookmark(prose.joined((a, b.section.title)), n) for n, (a, b) in enumerate(named, 1))
    papers = tuple(_on_paper(sheet.body, name, book) for name, sheet in named)
    answers = [
        _on_paper(body, prose.joined((t.say("answer-sheet"), str(number))), book)
        for number, body in enumerate(_for_teacher(book, named), 1)
    ]
    return [Volume(papers, "", tuple(marks), tuple(warnings)), Volume(tuple(answers), "-answers")]


def _kind(item: Item, t: Template) -> object:
    """Puzzles share a sheet only if they agree in genre, digits and variant rules."""
    if not item.puzzle.genre:
        return None
    names = [rule.name for rule in prose.wording(item.puzzle, t, totals=False).items]
    return item.puzzle.genre, values_of(item.puzzle), names


def _with_example(section: Section, book: Book) -> Section:
    """One whose rules agree with those of its puzzles, from the section or a primer."""
    t, first = book.template, section.puzzles[0]

    def fits(item: Item) -> bool:
        if not item.puzzle.genre or _kind(item, t) != _kind(first, t):
            return False
        own, all_ = (prose.wording(i.puzzle, t, totals=False).lines() for i in (item, first))
        return all(a.startswith(b) or b.startswith(a) for a, b in zip(own, all_, strict=True))

    own = [item for each in (section, *book.primers) for item in each.examples]
    shared = [item for each in book.sections for item in each.genre_examples]
    return replace(section, example=next(filter(fits, own + shared), None), genre_examples=())


def _sheets(
    section: Section, first: int, mixed: bool, t: Template, warnings: list[str]
) -> list[Handout]:
    """The title of a `mixed` section names no genre, so the rules stand under that name."""
    rules = SectionRules(replace(section, example=None), t)
    rules.mixed = mixed
    head = _head(section, rules, t)
    if head.height > t.height * _LONG:
        head = _head(replace(section, example=None), rules, t)
    if head.height > t.height * _HEAD:
        cause = (
            f"the introduction and rules of '{section.title}' leave a sheet no room for puzzles; "
            "shorten them, or choose a larger 'trim'"
        )
        raise BookError([InputError(cause, section.source)])
    margins = amend(t.settings.margins, top=t.settings.margins.top + head.height / MM)
    room = replace(t, settings=amend(t.settings, margins=margins))
    room = suited(room, (item.puzzle for item in section.puzzles))
    numbers = {}
    for number, item in enumerate(section.puzzles, first):
        heading = captions.Heading(item, number, rules.own(item), None, None, room)
        drawing = Printable.of(item, False, room)
        numbers[Tile(item, [drawing], room, heading.above, heading.below, 2)] = number
    _size(list(numbers), section, warnings)
    *full, last = sheets = pack(numbers, room)
    if full and last.bare and not (section.layout.per_page or section.layout.cell):
        _size(last.tiles, section, warnings)  # those left over grow to suit their sheet
        sheets = [*full, *pack(last.tiles, room)]
    return [
        Handout(section, stack([head, page.painted()]), [(numbers[x], x.item) for x in page.tiles])
        for page in sheets
    ]


def _size(tiles: Sequence[Tile], section: Section, warnings: list[str]) -> None:
    """Left to itself, it sets four, two or one to a sheet: the most that leave room to write."""
    t = tiles[0].template
    usual, wish = t.settings.layout, Sizing(t.settings.grid.puzzle, None, section.layout.cell)
    sizing.turn_wide(tiles, wish)
    if problems := sizing.misfits(tiles, wish, "puzzle", "cell"):
        raise BookError(problems)
    written = Printable.of(tiles[0].item, bool(tiles[0].item.solution), t).written
    ease = (usual.writing_cell if written else usual.drawing_cell) * MM
    asked = section.layout.per_page or (usual.per_page != "auto" and int(usual.per_page))
    for count in [asked] if asked else [n for n in (4, 2, 1) if n < 2 * len(tiles)]:
        wish = replace(wish, count=count)
        sizing.size_puzzles(tiles, wish, [], 0, even=False)
        crowded = sizing.crowded(tiles, wish)
        if not crowded and (wish.cell or tiles[0].cell >= ease):
            return
    if crowded:
        warnings.append(f"section '{section.title}' does not fit {asked} to a page")


def _head(section: Section, rules: SectionRules, t: Template) -> Box:
    """All that stands above the puzzles."""
    example = _example(section, t)
    beside = captions.narrowed(t, t.width - (example.width and example.width + t.gap))
    words = column(
        [*matter.markdown(section.introduction, beside), *spaced(rules.blocks(beside), t.beat / 2)]
    )
    parts = (0.0, 0.0, words), (t.width - example.width, 0.0, example)
    return column(
        [
            Block(_name_and_date(t)),
            *spaced(prose.masthead(section.title, "", t), t.beat),
            Block(Box(t.width, max(words.height, example.height), parts=parts), t.beat * 0.6),
            Block(Box(0, t.beat)),
        ]
    )


def _name_and_date(t: Template) -> Box:
    style, parts = t.styles["label"], []
    for key, left, right in (
        ("name", 0, t.width * _NAME),
        ("date", t.width * _NAME + t.beat, t.width),
    ):
        if words := t.say(key):
            label = line(shorten(words, style, (right - left) / 2), style)
            start = left + label.width + style.size / 2
            blank = rule(right - start, t.settings.grid.fine)
            parts += [(left, t.beat * 0.6, label), (start, t.beat * 0.6 + style.baseline, blank)]
    return Box(t.width, t.beat * 0.6 + style.leading, parts=tuple(parts))


def _example(section: Section, t: Template) -> Box:
    """Before and after, or else only after. Nothing if it is too big."""
    item, sizes = section.example, t.settings.grid.example
    if not (item and item.solution):
        return Box(0, 0)
    before, after = (Printable.of(item, solved, t) for solved in (False, True))
    after = replace(after, solved=False)  # so it keeps its smallest clues, which it must teach
    within, gap = after.within, t.gap / 2
    for sides in [("example", before), ("solution", after)], [("example", after)]:
        widest = ((t.width * _EXAMPLE + gap) / len(sides) - gap) / within.width
        least = max(sizes.least * MM, before.least_cell)
        if widest < least:
            continue
        cell = max(least, min(widest, sizes.most * MM, t.height * _EXAMPLE_DEPTH / within.height))
        width, style = within.width * cell, replace(t.styles["caption"], leading=t.beat)
        boxes = [
            stack([*lines(t.say(key), style, width), side.painted(cell, t.kit, within)])
            for key, side in sides
        ]
        parts = tuple((index * (width + gap), 0.0, box) for index, box in enumerate(boxes))
        return Box(parts[-1][0] + width, max(box.height for box in boxes), parts=parts)
    return Box(0, 0)


def _on_paper(body: Box, name: str, book: Book) -> Box:
    """The margins never mirror, as sheets are copied on one side."""
    t = book.template
    folio = line(name, t.styles["folio"])
    room = t.width - folio.width - t.beat
    source = line(shorten(book.title, t.styles["note"], room), t.styles["note"])
    foot = t.height + t.beat * 0.8
    parts = (0.0, 0.0, body), (0.0, foot, source), (t.width - folio.width, foot, folio)
    return on_paper(Box(t.width, t.height, parts=parts), t)


def _for_teacher(book: Book, sheets: Sequence[tuple[str, Handout]]) -> list[Box]:
    """The answers, and then the introduction, walkthroughs, hints and credits."""
    t = book.template
    title = prose.masthead(t.say("answer-sheet"), prose.joined((book.title, book.author)), t)
    answers = [tile for name, sheet in sheets for tile in _answers(name, sheet, t)]
    parts = [
        (t.say("introduction"), matter.markdown(book.introduction, t)),
        (t.say("how-to-play"), matter.markdown(book.how_to_play, t)),
        *((each.title, _walkthrough(each, t)) for each in (*book.primers, *book.sections)),
        (t.say("hints"), _hints(sheets, t)),
    ]
    notes = [
        block
        for heading, blocks in parts
        if blocks
        for block in (*spaced(prose.masthead(heading, "", t), t.beat * 2), *spaced(blocks, t.beat))
    ]
    credits = origins((item.puzzle for item in book.items() if item.puzzle.genre), t)
    examples = (s.section.example.puzzle.about.author for _, s in sheets if s.section.example)
    if authors := ", ".join(dict.fromkeys(filter(None, examples))):
        credits.append(t.say("examples-by", authors=authors))
    notes += prose.text(" ".join(credits), "note", t, t.beat)
    return [page.painted() for page in pack([*title, *answers, *notes], t)]


def _answers(name: str, sheet: Handout, t: Template) -> list[Tile]:
    """Four abreast, as on a full sheet, unless they are too big or the book says otherwise."""

    def head(title: str, width: float) -> Box:
        words = ((title, "caption"), (name, "note"))
        rows = [row for text, key in words for row in lines(text, t.styles[key], width, "centre")]
        return stack([*rows, Box(0, t.beat * 0.25)])

    tiles = [
        Tile(
            item,
            [Printable.at_the_back(item, t)],
            t,
            partial(head, captions.numbered_title(item, number, t)),
            partial(captions.under, captions.solved_caption(item, t), t=t),
            labelled=True,
        )
        for number, item in sheet.puzzles
        if item.solution or item.own_solution
    ]
    own = sheet.section.layout
    wish = Sizing(t.settings.grid.solution, own.solutions_per_page, own.solution_cell)
    if problems := sizing.misfits(tiles, wish, "solution", "solution-cell"):
        raise BookError(problems)
    if tiles and (wish.count or wish.cell):
        sizing.size_solutions(tiles, wish)
        return tiles
    wish = Sizing(suited(t, (item.puzzle for _, item in sheet.puzzles)).settings.grid.solution)
    for tile in tiles:
        tile.columns = next((n for n in (4, 3, 2) if tile.widest_cell(n) >= wish.least(tile)), 1)
        most = max(wish.sizes.most * MM, wish.least(tile))
        tile.cell = min(most, tile.largest_cell(tile.columns, t.height))
    return tiles


def _walkthrough(section: Section, t: Template) -> list[Block]:
    if section.illustrated:
        return way_in.blocks(section.illustrated, section.our_example, t)
    return matter.markdown(section.walkthrough, t) if isinstance(section.walkthrough, str) else []


def _hints(sheets: Sequence[tuple[str, Handout]], t: Template) -> list[Block]:
    def head(title: str, name: str, width: float) -> list[Box]:
        return [*hints.title(title, width, t), *lines(name, t.styles["note"], width)]

    each = [
        hints.Hint(partial(head, title, name), item.hints, item.hint_diagram, item.puzzle)
        for name, sheet in sheets
        for number, item in sheet.puzzles
        for title in [captions.numbered_title(item, number, t)]
        if item.hints and item.hint_diagram
    ]
    key = prose.text(f"{t.say('walk-cells')} {t.say('hint-marks')}", "note", t)
    return [*(replace(block, keep=True) for block in key), *hints.arranged(each, t)] if each else []
