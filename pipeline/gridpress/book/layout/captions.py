"""The words above and below the grid of a puzzle, an example or a solution."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from msgspec.structs import replace as amend

from gridpress.book import matter
from gridpress.book.codes import code_of
from gridpress.book.contents import Item
from gridpress.book.layout import playful, prose
from gridpress.book.layout.flow import Block, column, paragraph, spaced
from gridpress.book.layout.headings import numbered_title as numbered_title
from gridpress.book.layout.panels import Caption, code_caption
from gridpress.book.layout.rules import OwnRules
from gridpress.book.quotes import curled
from gridpress.draw.box import MM, Box, stack
from gridpress.draw.text import Align, line, lines, shorten, wrap
from gridpress.templates.template import Template

_WIDE = 90 * MM  # a narrower tile has its QR code below
_WIDEST_FOLIO = 8888


@dataclass(frozen=True, slots=True)
class Heading:
    """A puzzle's number, title, stars, author and rules, and the pages that it points to."""

    item: Item
    number: int
    rules: OwnRules
    qr: Box | None
    solution_page: Callable[[], int] | None
    template: Template
    hint_page: Callable[[], int] | None = None
    says_genre: bool = False

    def above(self, width: float) -> Box:
        t = self.template
        if self.qr and width >= _WIDE:
            words = self._titles(width - self.qr.width - t.beat * 0.5)
            parts = (0.0, 0.0, words), (width - self.qr.width, 0.0, self.qr)
            top = Box(width, max(words.height, self.qr.height), parts=parts)
        else:
            top = self._titles(width)
        rules = spaced(self.rule_blocks(width), t.beat * 0.4)
        return column([Block(top), *rules, Block(Box(0, t.beat * (1 if rules else 0.6)))])

    def rule_blocks(self, width: float) -> list[Block]:
        return self.rules.blocks(narrowed(self.template, width)) if self.rules else []

    def below(self, width: float, solved: bool = False) -> Box:
        t, item = self.template, self.item
        code = solved_caption(item, t) if solved else code_caption(item.puzzle, None, t)
        code += (("note", item.code_reading),) if item.code_reading else ()
        words = under(code, width, t, halves=solved)
        if not self.qr or width >= _WIDE:
            return words
        code_ = Box(width, self.qr.height, parts=(((width - self.qr.width) / 2, 0, self.qr),))
        return stack([words, Box(0, t.beat * 0.3), code_])

    def _titles(self, width: float) -> Box:
        t, item = self.template, self.item
        stars = matter.stars(item.stars, t) if item.stars else Box(0, 0)
        room = width - (stars.width and stars.width + t.beat * 0.5)
        words, style = numbered_title(item, self.number, t), t.styles["subtitle"]
        # One design for every width: a long title is set smaller, on the same line.
        snug = style.size * room / max(style.width(words), 1) * 0.99
        style = replace(style, size=min(style.size, max(snug, t.styles["heading"].size)))
        if style.width(words) > room:
            style = replace(style, leading=t.styles["heading"].leading)
        title = stack(lines(words, style, room))
        middle = (style.leading - stars.height) / 2
        parts = (0.0, 0.0, replace(title, link=item.link)), (width - stars.width, middle, stars)
        note = t.styles["note"]
        facts = [line(part, note) for part in wrap(self._facts(words), note, width)]
        blocks = [
            Block(Box(width, title.height, parts=parts)),
            Block(playful.underline(width, t), t.beat * 0.15),
            *paragraph(self._pointed(facts, width), t.beat * 0.25),
        ]
        return column(blocks)

    def _facts(self, title: str) -> str:
        """Its genre and its author, unless the heading has said them."""
        t, puzzle = self.template, self.item.puzzle
        genre = prose.genre_title(puzzle, t) if self.says_genre and puzzle.genre else ""
        by = None if "{author}" in self.item.heading else prose.by(puzzle.about.author, t)
        return prose.joined([None if genre in title else genre, by and curled(by, t)])

    def _pointed(self, facts: list[Box], width: float) -> list[Box]:
        """With the pages of its hint and its solution, on the last line if there is room."""
        t, note = self.template, self.template.styles["note"]
        wanted = {"hint-page": self.hint_page, "solution-page": self.solution_page}
        pages = {key: page() for key, page in wanted.items() if page and t.say(key)}
        if not pages:
            return facts
        *first, last = facts or [Box(0, 0)]
        widest = note.width(prose.joined(t.say(key, page=_WIDEST_FOLIO) for key in pages))
        if widest > width:
            return [*facts, *(pointing(key, page, width, "left", t) for key, page in pages.items())]
        if last.width and last.width + widest + note.size / 2 > width:
            first, last = facts, Box(0, 0)
        parts, right = [(0.0, 0.0, last)], width
        for index, (key, page) in enumerate(reversed(pages.items())):
            box = line(t.say(key, page=page) + " ·" * index, note)
            right -= box.width + note.width(" ") * index
            parts.insert(1, (right, 0.0, replace(box, link=page)))
        return [*first, Box(width, note.leading, parts=tuple(parts))]


def solved_caption(item: Item, t: Template) -> Caption:
    """What stands below a solution."""
    if not (item.trusted or item.code_reading):
        return code_caption(item.puzzle, item.solution, t)
    code = code_of(item)
    caption = (*code_caption(item.puzzle, None, t), ("code", code)) if code else ()
    return (*caption, ("note", t.say("setters-solution"))) if item.trusted else caption


def pointing(key: str, page: int, width: float, align: Align, t: Template) -> Box:
    """Words that lead to a page, in a box as tall for one page number as for any other."""
    note = t.styles["note"]
    if not (words := t.say(key, page=page)):
        return Box(0, 0)
    if note.width(t.say(key, page=_WIDEST_FOLIO)) > width:
        room = len(lines(t.say(key, page=_WIDEST_FOLIO), note, width)) * note.leading
        return replace(stack(lines(words, note, width, align)), height=room, link=page)
    box = replace(line(words, note), link=page)
    left = (width - box.width) * {"left": 0, "centre": 0.5, "right": 1}[align]
    return Box(width, box.height, parts=((left, 0, box),))


def solution_head(item: Item, number: int, page: int, width: float, t: Template) -> Box:
    style = t.styles["caption"]
    title = line(shorten(numbered_title(item, number, t), style, width), style, width, "centre")
    return stack([title, pointing("puzzle-page", page, width, "centre", t), Box(0, t.beat * 0.25)])


def labels(words: Sequence[str], width: float, t: Template) -> Box:
    """One over each of some grids abreast."""
    each = (width + t.gap) / len(words)
    boxes = [stack(lines(text, t.styles["label"], each - t.gap, "centre")) for text in words]
    parts = tuple((index * each, 0.0, box) for index, box in enumerate(boxes))
    return Box(width, max(box.height for box in boxes) + t.beat * 0.3, parts=parts)


def under(caption: Caption, width: float, t: Template, halves: bool = False) -> Box:
    """Centred below a grid, or with `halves` below the second of two."""
    left = (width + t.gap) / 2 if halves else 0
    boxes = [
        b for style, text in caption for b in lines(text, t.styles[style], width - left, "centre")
    ]
    words, space = stack(boxes), t.beat * 0.4
    return Box(width, words.height and words.height + space, parts=((left, space, words),))


def narrowed(t: Template, width: float) -> Template:
    margins = t.settings.margins
    margins = amend(margins, outside=margins.outside + (t.width - width) / MM)
    return replace(t, settings=amend(t.settings, margins=margins))
