"""A book's pages, part by part. Every item must be proved, or trusted.

A part is a function that adds pages to an Interior. Pages are only planned here: their grids are
painted once the page numbers and margins have settled.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise

from gridpress.book import matter
from gridpress.book.contents import Book, BookError
from gridpress.book.layout import primers, prose
from gridpress.book.layout.binding import BookPage, bind, opening, to_recto
from gridpress.book.layout.captions import numbered_title, pointing
from gridpress.book.layout.chapters import Chapter, NumberedPuzzle, divider, locate_hints, runs_on
from gridpress.book.layout.flow import Block, paginate, paginate_closely, spaced
from gridpress.book.layout.own_pages import misplaced, own_pages, section_of
from gridpress.book.layout.packing import Page, pack
from gridpress.book.layout.sizing import grow, room_to_grow
from gridpress.book.layout.tiles import Tile
from gridpress.book.layout.volume import Volume
from gridpress.book.walkthrough import hints
from gridpress.draw.box import Box
from gridpress.model.errors import InputError
from gridpress.templates.template import Template


@dataclass(slots=True)
class Interior:
    book: Book  # its template has the printer's margins
    chapters: Sequence[Chapter]
    pages: list[BookPage] = field(default_factory=list)
    unlisted: set[int] = field(default_factory=set)  # pages with a bookmark, not in the contents
    inserted: list[tuple[int, str]] = field(default_factory=list)  # as in a Volume

    @property
    def entries(self) -> list[NumberedPuzzle]:
        return [entry for chapter in self.chapters for entry in chapter.entries]

    def add_text(self, title: str, blocks: Sequence[Block]) -> None:
        """A part of running text, opening on a right-hand page."""
        t = self.book.template
        to_recto(self.pages)
        blocks = [*prose.masthead(title, "", t), *spaced(blocks, t.beat)]
        self.pages += opening(paginate(blocks, t.height), title)

    def add_pages(self, title: str, pages: Sequence[Page]) -> None:
        """A part with grids, opening on the next page. Its tiles learn their page numbers."""
        for number, page in enumerate(pages, len(self.pages) + 1):
            for tile in page.tiles:
                tile.page = number
        self.pages += opening([page.painted for page in pages], title)

    def add_own(self, at: str, section: int | None = None) -> None:
        """The publisher's pages for one place, in the order of the book file."""
        titles = [each.title for each in self.book.sections]
        for own in self.book.pages:
            if own.at != at or (own.section and section_of(own, titles) != section):
                continue
            if own.side == ("right" if len(self.pages) % 2 else "left"):
                self.pages.append(BookPage())
            first = len(self.pages) + 1
            self.pages += own_pages(own, first, self.book.template)
            if not own.listed:
                self.unlisted.add(first)
            for number, page in enumerate(own.inserted, first):
                self.inserted.append((number, f"{own.file}, page {page.index + 1}"))


def lay_out(book: Book, screen: bool = False) -> list[Volume]:
    """Raises BookError, with every grid that cannot be set. Only `screen` bookmarks each puzzle."""
    interiors: list[Interior] = []

    def compose(template: Template) -> list[BookPage]:
        interiors[:] = [_interior(replace(book, template=template))]
        if screen:
            _bookmark_puzzles(interiors[0])
        return interiors[0].pages

    try:
        if book.template.settings.contest:
            from gridpress.book.contest import volumes

            return volumes(book)
        if book.template.settings.worksheet:
            from gridpress.book.layout import worksheets

            return worksheets.volumes(book)
        volume = bind(book, compose)
    except BookError:
        raise
    except InputError as error:
        place = error.place or (str(book.inputs[0]) if book.inputs else book.title)
        raise BookError([InputError(error.cause, place)]) from error
    warnings = (warning for chapter in interiors[0].chapters for warning in chapter.warnings)
    inserted = tuple(interiors[0].inserted)
    return [replace(volume, warnings=(*warnings, *volume.warnings), inserted=inserted)]


def _interior(book: Book) -> Interior:
    chapters, number = [], 1
    for section in book.sections:
        chapters.append(Chapter(book, section, number))
        number += len(section.puzzles)
    problems = [problem for chapter in chapters for problem in chapter.problems]
    if problems := [*problems, *misplaced(book)]:
        raise BookError(problems)
    interior = Interior(book, chapters)
    for part in PARTS:
        part(interior)
    return interior


def _title(interior: Interior) -> None:
    to_recto(interior.pages)
    for blocks in matter.title_page(interior.book), matter.copyright_page(interior.book):
        interior.pages += opening(
            paginate(blocks, interior.book.template.height), "", numbered=False
        )


def _contents(interior: Interior) -> None:
    """Its pages are reserved now, and set from the bookmarks when all the parts are in."""
    book, t = interior.book, interior.book.template
    to_recto(interior.pages)
    interior.unlisted.add(len(interior.pages) + 1)

    def bodies(entries: list[tuple[str, int, int]]) -> list[Box]:
        return paginate_closely(matter.contents(book, entries), t.height)

    def body(index: int) -> Box:
        listed = [pair for pair in enumerate(interior.pages, 1) if pair[0] not in interior.unlisted]
        entries = [(name, n, 0) for n, page in listed for name, level in page.marks if not level]
        pages = bodies(entries)
        return pages[index] if index < len(pages) else Box(0, 0)

    titles = [section.title for section in book.sections]
    titles += [own.listed for own in book.pages if own.listed]
    titles += [t.say(key) for key in _LISTED] + [t.say("hints")] * bool(book.hints)
    titles += [t.say("how-to-play")] * bool(book.primers)
    count = len(bodies([(title, 0, 0) for title in titles]))
    interior.pages += opening([partial(body, index) for index in range(count)], t.say("contents"))


def _introduction(interior: Interior) -> None:
    t = interior.book.template
    if blocks := matter.markdown(interior.book.introduction, t):
        interior.add_text(t.say("introduction"), blocks)


def _how_to_play(interior: Interior) -> None:
    book = interior.book
    if book.primers:
        if not book.primers[0].walkthrough:
            to_recto(interior.pages)
        pages = primers.pages(book, len(interior.pages) + 1)
        interior.add_pages(book.template.say("how-to-play"), pages)


def _sections(interior: Interior) -> None:
    for index, chapter in enumerate(interior.chapters):
        interior.add_own("before", index)
        # With a walkthrough it may open on the left, so that its rules face that.
        if not (chapter.walkthrough or (index and runs_on(interior.book))):
            to_recto(interior.pages)
        start = len(interior.pages)
        interior.add_pages(chapter.section.title, pages := chapter.pages(start + 1))
        if chapter.walkthrough and len(pages[0].strips) == 1 and not pages[0].tiles:
            # After a page with only the title, the section opens again under its heading.
            interior.pages[start + 1] = replace(interior.pages[start + 1], head="")
        interior.add_own("after", index)
    interior.add_own("end")
    to_recto(interior.pages)


def _hints(interior: Interior) -> None:
    t, heads = interior.book.template, dict[int, NumberedPuzzle]()
    kept: list[Box] = []  # so that no other box can come to have the id of one

    def head(entry: NumberedPuzzle, width: float) -> list[Box]:
        title = hints.title(numbered_title(entry.item, entry.number, t), width, t)
        heads[id(title[0])] = entry
        kept.append(title[0])
        return [*title, pointing("puzzle-page", entry.puzzle.page, width, "left", t)]

    each = [
        hints.Hint(partial(head, entry), entry.item.hints, diagram, entry.item.puzzle)
        for entry in interior.entries
        if entry.item.hints and (diagram := entry.item.hint_diagram)
    ]
    if each:
        key = prose.text(f"{t.say('walk-cells')} {t.say('hint-marks')}", "note", t)
        interior.add_text(t.say("hints"), [*key, *hints.arranged(each, t)])
        locate_hints(heads, interior.pages)


def _solutions(interior: Interior) -> None:
    t, title = interior.book.template, interior.book.template.say("solutions")
    tiles = [tile for c in interior.chapters if not c.beside for tile in c.solutions]
    if not tiles:
        return
    to_recto(interior.pages)
    things: list[Block | Tile] = [*prose.masthead(title, "", t), *tiles]
    pages = _solution_pages(things, interior)
    facing = {
        entry.solution for entry in interior.entries if entry.puzzle.page == len(interior.pages)
    }
    free = not any(chapter.solution_wish.count for chapter in interior.chapters)
    if facing.intersection(pages[0].tiles) or not pages[0].tiles:
        # A title page of their own keeps the solutions out of sight of the last puzzles.
        pages = [divider(title, t), *pack(tiles, t, carry=free)]
    elif pages[-1].lone:
        pages = pack(things, t, carry=free)
    interior.add_pages(title, pages)


def _solution_pages(things: Sequence[Block | Tile], interior: Interior) -> list[Page]:
    """Settles the solutions' sizes."""
    t = interior.book.template
    # Sections are sized apart but share pages. Where they then leave a gap, they close up.
    roomy = pack(things, t)
    loose = {
        tile for pair in pairwise(roomy) if pair[0].bare for page in pair for tile in page.tiles
    }
    if roomy[-1].lone:
        loose |= {tile for page in roomy[-3:] for tile in page.tiles}
    closing = [chapter for chapter in interior.chapters if loose.intersection(chapter.solutions)]
    for chapter in closing:
        chapter.resize_solutions(enlarge=False)
    if len(pages := pack(things, t)) >= len(roomy):  # nothing was gained
        for chapter in closing:
            chapter.resize_solutions(enlarge=True)
        pages = pack(things, t)
    if room := room_to_grow(pages[:-1]):
        for chapter in interior.chapters:
            grow(chapter.solutions, chapter.solution_wish, room)
        pages = pack(things, t)
    if pages[1:] and pages[-1].lone and pages[-1].bare:
        # The last page cannot be saved, so larger grids may as well make use of it.
        tiles = [tile for page in pages for tile in page.tiles]
        sizes = [(tile.cell, tile.columns, tile.share) for tile in tiles]
        for chapter in interior.chapters:
            chapter.resize_solutions(enlarge=True, count=_LARGE_SOLUTIONS)
        grown = all(tile.cell >= cell for tile, (cell, _, _) in zip(tiles, sizes, strict=True))
        if grown and len(larger := pack(things, t)) == len(pages):
            return larger
        for tile, size in zip(tiles, sizes, strict=True):
            tile.cell, tile.columns, tile.share = size
    return pages


def _credits(interior: Interior) -> None:
    """They may take a left-hand page, to save paper."""
    t = interior.book.template
    if blocks := matter.credits(interior.book, [(e.number, e.item) for e in interior.entries]):
        interior.pages += opening(paginate_closely(blocks, t.height), t.say("credits"))


def _bookmark_puzzles(interior: Interior) -> None:
    t = interior.book.template
    for entry in interior.entries:
        page = interior.pages[entry.puzzle.page - 1]
        mark = numbered_title(entry.item, entry.number, t), 1
        interior.pages[entry.puzzle.page - 1] = replace(page, marks=(*page.marks, mark))


PARTS: tuple[Callable[[Interior], None], ...] = (
    partial(Interior.add_own, at="first"),
    _title,
    partial(Interior.add_own, at="front"),
    _contents,
    _introduction,
    _how_to_play,
    partial(Interior.add_own, at="start"),
    _sections,
    _hints,
    _solutions,
    _credits,
    partial(Interior.add_own, at="back"),
)
_LARGE_SOLUTIONS = 6  # to a page
_LISTED = ("introduction", "solutions", "credits")  # the parts that the contents keep room for
