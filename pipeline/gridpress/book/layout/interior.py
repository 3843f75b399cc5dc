"""A book's pages, part by part. Every item must be proved, or trusted.

A part is a function that adds leaves to a Draft. Pages are only planned here: their grids are
painted once the page numbers and margins have settled.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise

from gridpress.book import matter
from gridpress.book.contents import Book, BookError
from gridpress.book.layout import prose
from gridpress.book.layout.binding import Leaf, bind, opening, to_recto
from gridpress.book.layout.captions import numbered_title, pointing
from gridpress.book.layout.chapters import Chapter, Entry
from gridpress.book.layout.flow import Block, column, paginate, paragraph, spaced
from gridpress.book.layout.packing import Page, pack
from gridpress.book.layout.tiles import Tile
from gridpress.book.volume import Volume
from gridpress.book.walkthrough.pages import numbered
from gridpress.draw.box import Box, rule
from gridpress.draw.text import lines
from gridpress.model.errors import InputError
from gridpress.templates.template import Template


@dataclass(slots=True)
class Draft:
    book: Book  # its template has the printer's margins
    chapters: Sequence[Chapter]
    leaves: list[Leaf] = field(default_factory=list)

    @property
    def entries(self) -> list[Entry]:
        return [entry for chapter in self.chapters for entry in chapter.entries]

    def add_text(self, title: str, blocks: Sequence[Block]) -> None:
        """A part of running text, opening on a right-hand page."""
        t = self.book.template
        to_recto(self.leaves)
        blocks = [*prose.masthead(title, "", t), *spaced(blocks, t.beat)]
        self.leaves += opening(paginate(blocks, t.height), title)

    def add_pages(self, title: str, pages: Sequence[Page]) -> None:
        """A part with grids, opening on the next page. Its tiles learn their page numbers."""
        for number, page in enumerate(pages, len(self.leaves) + 1):
            for tile in page.tiles:
                tile.page = number
        self.leaves += opening([page.painted for page in pages], title)


def lay_out(book: Book, screen: bool = False) -> list[Volume]:
    """Raises BookError, with every grid that cannot be set. Only `screen` bookmarks each puzzle."""
    drafts: list[Draft] = []

    def compose(template: Template) -> list[Leaf]:
        drafts[:] = [_draft(replace(book, template=template))]
        if screen:
            _bookmark_puzzles(drafts[0])
        return drafts[0].leaves

    try:
        if book.template.settings.contest:
            from gridpress.book.contest import volumes

            return volumes(book)
        volume = bind(book, compose)
    except BookError:
        raise
    except InputError as error:
        place = error.place or (str(book.inputs[0]) if book.inputs else book.title)
        raise BookError([InputError(error.cause, place)]) from error
    warnings = (warning for chapter in drafts[0].chapters for warning in chapter.warnings)
    return [replace(volume, warnings=(*warnings, *volume.warnings))]


def _draft(book: Book) -> Draft:
    chapters, number = [], 1
    for section in book.sections:
        chapters.append(Chapter(book, section, number))
        number += len(section.puzzles)
    if problems := [problem for chapter in chapters for problem in chapter.problems]:
        raise BookError(problems)
    draft = Draft(book, chapters)
    for part in PARTS:
        part(draft)
    return draft


def _title(draft: Draft) -> None:
    for blocks in matter.title_page(draft.book), matter.copyright_page(draft.book):
        draft.leaves += opening(paginate(blocks, draft.book.template.height), "", numbered=False)


def _contents(draft: Draft) -> None:
    """Its pages are reserved now, and set from the bookmarks when all the parts are in."""
    book, t = draft.book, draft.book.template
    to_recto(draft.leaves)
    start = len(draft.leaves)

    def bodies(entries: list[tuple[str, int, int]]) -> list[Box]:
        return paginate(matter.contents(book, entries), t.height)

    def body(index: int) -> Box:
        later = list(enumerate(draft.leaves, 1))[start + 1 :]
        entries = [(name, n, 0) for n, leaf in later for name, level in leaf.marks if not level]
        pages = bodies(entries)
        return pages[index] if index < len(pages) else Box(0, 0)

    titles = [section.title for section in book.sections]
    titles += [t.say(key) for key in _LISTED] + [t.say("hints")] * bool(book.hints)
    count = len(bodies([(title, 0, 0) for title in titles]))
    draft.leaves += opening([partial(body, index) for index in range(count)], t.say("contents"))


def _introduction(draft: Draft) -> None:
    t = draft.book.template
    if blocks := matter.markdown(draft.book.introduction, t):
        draft.add_text(t.say("introduction"), blocks)


def _sections(draft: Draft) -> None:
    t = draft.book.template
    to_recto(draft.leaves)
    for chapter in draft.chapters:
        draft.add_pages(chapter.section.title, pack(chapter.things(), t))
        to_recto(draft.leaves)


def _hints(draft: Draft) -> None:
    t, blocks = draft.book.template, []
    for entry in (entry for entry in draft.entries if entry.item.hints):
        title = lines(numbered_title(entry.item, entry.number, t), t.styles["heading"], t.width)
        pointer = pointing("puzzle-page", entry.puzzle.page, t.width, "left", t)
        blocks += paragraph([*title, pointer], t.beat * 0.8, keep=True)
        blocks += paragraph(numbered(enumerate(entry.item.hints, 1), t.styles["body"], t.width))
    if blocks:
        draft.add_text(t.say("hints"), [*prose.text(t.say("walk-cells"), "note", t), *blocks])


def _solutions(draft: Draft) -> None:
    t, title = draft.book.template, draft.book.template.say("solutions")
    tiles = [tile for c in draft.chapters if not c.beside for tile in c.solutions]
    if not tiles:
        return
    to_recto(draft.leaves)
    things: list[Block | Tile] = [*prose.masthead(title, "", t), *tiles]
    # Sections are sized apart but share pages. Where they then leave a gap, they close up.
    gaps = (pair for pair in pairwise(pack(things, t)) if pair[0].bare)
    loose = {tile for pair in gaps for page in pair for tile in page.tiles}
    for chapter in draft.chapters:
        if loose.intersection(chapter.solutions):
            chapter.tighten()
    pages = pack(things, t)
    facing = {entry.solution for entry in draft.entries if entry.puzzle.page == len(draft.leaves)}
    if facing.intersection(pages[0].tiles) or not pages[0].tiles:
        # A title page of their own keeps the solutions out of sight of the last puzzles.
        words = paragraph(lines(title, t.styles["display"], t.width))
        line = Block(rule(t.width, t.settings.grid.heavy), t.beat)
        divider = Page(t)
        body = column([Block(Box(0, t.height * 0.25)), *words, line])
        divider.add(Block(replace(body, height=t.height)), 0)
        pages = [divider, *pack(tiles, t)]
    draft.add_pages(title, pages)


def _credits(draft: Draft) -> None:
    """They may take a left-hand page, to save a leaf."""
    t = draft.book.template
    if blocks := matter.credits(draft.book, [(e.number, e.item) for e in draft.entries]):
        draft.leaves += opening(paginate(blocks, t.height), t.say("credits"))


def _bookmark_puzzles(draft: Draft) -> None:
    t = draft.book.template
    for entry in draft.entries:
        leaf = draft.leaves[entry.puzzle.page - 1]
        mark = numbered_title(entry.item, entry.number, t), 1
        draft.leaves[entry.puzzle.page - 1] = replace(leaf, marks=(*leaf.marks, mark))


PARTS: tuple[Callable[[Draft], None], ...] = (
    _title,
    _contents,
    _introduction,
    _sections,
    _hints,
    _solutions,
    _credits,
)
_LISTED = ("introduction", "solutions", "credits")  # the parts that the contents keep room for
