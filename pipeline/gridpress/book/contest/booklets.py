"""The pages of each of a contest's volumes."""

from math import ceil

from gridpress.book import matter
from gridpress.book.contents import Book, Section
from gridpress.book.contest import blocks
from gridpress.book.contest.pages import arranged
from gridpress.book.contest.tables import Numbered, key_table, numbered, points_table
from gridpress.book.layout import prose
from gridpress.book.layout.binding import BookPage, opening
from gridpress.book.layout.flow import Block, paginate, spaced
from gridpress.book.layout.tiles import suited
from gridpress.draw.box import Box, rule
from gridpress.draw.text import line
from gridpress.templates.template import Template


def instructions(book: Book) -> list[BookPage]:
    t, kind = book.template, book.template.say("instruction-booklet")
    front = [
        *prose.masthead(book.title, prose.joined((kind, book.imprint.subtitle, book.author)), t),
        *spaced(matter.markdown(book.introduction, t), t.beat * 1.2),
        *points_table(book),
    ]
    for section, items in numbered(book):
        first, *others = blocks.briefing(section, items, t)
        own = [
            *prose.masthead(section.title, "", t),
            *spaced(matter.markdown(section.introduction, t), t.beat * 0.6),
            *first,
        ]
        front += spaced(blocks.kept(own), t.beat * 2.5)
        front += (block for group in others for block in blocks.kept(group))
    everyone = [pair for _, items in numbered(book) for pair in items]
    front += spaced(blocks.kept(matter.credits(book, everyone)), t.beat * 2.5)
    return opening(paginate(front, t.height), kind)


def puzzles(book: Book, warnings: list[str]) -> list[BookPage]:
    """No grid is on the cover or its back, where it could be read before the start."""
    t, kind = book.template, book.template.say("puzzle-booklet")
    cover = matter.title_page(book, kind)
    pages = opening(paginate(cover, t.height), "", numbered=False)
    label = line(t.say("name"), t.styles["label"])
    blank = (
        label.width + t.beat,
        label.height,
        rule(t.width - label.width - t.beat, t.settings.grid.fine),
    )
    name = Block(Box(t.width, label.height + t.beat, parts=((0, 0, label), blank)), t.beat * 3)
    table = [*prose.masthead(kind, "", t), name, *points_table(book)]
    pages += opening(paginate(table, t.height), kind)
    for section, items in numbered(book):
        bodies = _section_pages(section, items, t, warnings)
        marks = ((section.title, 0),)
        pages += [
            BookPage(b, section.title, marks=() if i else marks) for i, b in enumerate(bodies)
        ]
    if book.imprint.isbn or book.imprint.copyright or book.imprint.edition or book.imprint.year:
        pages += opening(paginate(matter.copyright_page(book), t.height), "", numbered=False)
    return pages


def _section_pages(
    section: Section, items: Numbered, t: Template, warnings: list[str]
) -> list[Box]:
    t = suited(t, (item.puzzle for _, item in items))
    cell, wish = blocks.cell_size(section, items, t), section.layout
    most = wish.per_page or len(items)
    bodies = [page.painted() for page in arranged(items, cell, wish, t)]
    if not bodies:
        each = blocks.puzzles(items, cell, t)
        for start in range(0, len(each), most):
            run = [b for own in each[start : start + most] for b in spaced(own, t.beat * 3)]
            bodies += paginate(run, t.height)
    if wish.per_page and len(bodies) > ceil(len(items) / most):
        warnings.append(f"section '{section.title}' does not fit {most} to a page")
    return bodies


def key_sheet(book: Book) -> list[BookPage]:
    t, kind = book.template, book.template.say("key-sheet")
    everyone = [pair for _, items in numbered(book) for pair in items]
    sheet = [
        *prose.masthead(book.title, kind, t),
        *key_table(book),
        *spaced(blocks.solutions(everyone, t), t.beat * 2.5),
    ]
    return opening(paginate(sheet, t.height), kind)
