"""A section as sized tiles: its opening, its puzzles, and its solutions for the back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from gridpress.book import matter
from gridpress.book.contents import Book, Item, Section
from gridpress.book.layout import captions, prose, sizing
from gridpress.book.layout.binding import BookPage, squared_paper
from gridpress.book.layout.flow import Block, column, depth, paragraph, spaced
from gridpress.book.layout.packing import Page, pack
from gridpress.book.layout.page import Row
from gridpress.book.layout.panels import code_caption
from gridpress.book.layout.rules import OwnRules, added_by_setter, rules_for
from gridpress.book.layout.sizing import Sizing
from gridpress.book.layout.tiles import Printable, Tile, column_width, suited
from gridpress.book.walkthrough import pages, way_in
from gridpress.draw.box import MM, Box, rule, stack
from gridpress.draw.qr import qr_code
from gridpress.draw.text import lines
from gridpress.model.errors import InputError
from gridpress.model.notices import warning_at
from gridpress.templates.template import Template

_LONG_RULES = 7  # lines: rules that take more are not set in a narrow column
_WORTH_STACKING = 0.9  # of the cell that an example has beside its solution
_GENRE_EXAMPLE = (0.4, 0.28, 0.22)  # of a page: the first that takes the fewest pages
_MANY_SECTIONS = 10
_SHORT_SECTION = 8  # puzzles, on average


@dataclass(slots=True)
class NumberedPuzzle:
    """A numbered puzzle, and the tiles that show it."""

    number: int
    item: Item
    puzzle: Tile
    solution: Tile | None = None  # None if it has none, or if `puzzle` shows it
    hint_page: int = 0


class Chapter:
    """Whatever cannot be set is in `problems`; then nothing else here may be used."""

    def __init__(self, book: Book, section: Section, first: int) -> None:
        t, wishes = suited(book.template, (i.puzzle for i in section.puzzles)), section.layout
        self.book, self.section, self.template = book, section, t
        grid, usual = t.settings.grid, t.settings.layout
        self.beside = usual.solutions == "beside"
        self.problems: list[InputError] = []
        self.warnings: list[str] = []
        self.rules = rules_for(section, book, t)
        self.wish = Sizing(grid.puzzle, wishes.per_page or _count(usual.per_page), wishes.cell)
        count = wishes.solutions_per_page or _count(usual.solutions_per_page)
        self.solution_wish = Sizing(grid.solution, count, wishes.solution_cell)
        genres = {item.puzzle.genre for item in (book if book.primers else section).items()}
        self.mixed = len(genres) > 1
        self.entries = [self._entry(n, item) for n, item in enumerate(section.puzzles, first)]
        self.opening = self._opening()
        self.walkthrough = self._walkthrough() if section.example else []
        self._size()
        self._key_to_facing_page()

    @cached_property
    def solutions(self) -> list[Tile]:
        return [entry.solution for entry in self.entries if entry.solution]

    def things(self) -> list[Block | Tile]:
        """In the order of its pages."""
        return [*self.opening, *self.walkthrough, *self._tiles()]

    def pages(self, first: int) -> list[Page]:
        """From the page numbered `first`. Only with a walkthrough may that be a left-hand one."""
        t = self.template
        if not self.walkthrough:
            head, *rest = pack(self.things(), t)
            stranded = len(head.strips) == len(prose.masthead(self.section.title, "", t))
            done = [divider(self.section.title, t) if stranded and rest else head, *rest]
        else:
            done = facing(pack(self.opening, t), first, self.section.title, t)
            done += pack([*self.walkthrough, *self._tiles()], t)
        return _rules_facing(done, first, t)

    def _tiles(self) -> list[Tile]:
        tiles = ((e.puzzle, e.solution if self.beside else None) for e in self.entries)
        return [tile for pair in tiles for tile in pair if tile]

    def resize_solutions(self, enlarge: bool, count: int | None = None) -> None:
        """To their least cell size, back again or `count` to a page, unless the book chose."""
        wish = self.solution_wish
        if self.solutions and not (wish.cell or wish.count):
            sizing.size_solutions(self.solutions, replace(wish, count=count), enlarge)

    def _size(self) -> None:
        puzzles, usual = [entry.puzzle for entry in self.entries], self.template.settings.layout
        sizing.turn_wide(puzzles, self.wish)
        sizing.turn_wide(self.solutions, self.solution_wish)
        self.problems += sizing.misfits(puzzles, self.wish, "puzzle", "cell")
        named = {problem.place for problem in self.problems}
        rest = [tile for tile in self.solutions if tile.item.source not in named]
        self.problems += sizing.misfits(rest, self.solution_wish, "solution", "solution-cell")
        if self.problems or not puzzles:
            return
        if self.solutions:
            sizing.size_solutions(self.solutions, self.solution_wish)
        solved = [*self.solutions, *puzzles]
        written = any(drawing.written for tile in solved for drawing in tile.drawings)
        ease = usual.writing_cell if written else usual.drawing_cell
        lead, even = self.walkthrough or self.opening, not runs_on(self.book)
        sizing.size_puzzles(puzzles, self.wish, lead, ease * MM, even)
        if self.beside and self.solutions:
            room = sizing.room_to_grow(pack(self.things(), self.template))
            sizing.grow(self.solutions, self.solution_wish, room)
        opening = pack(self.opening, self.template)
        if self.walkthrough or not _has_puzzle(pack(self.things(), self.template)[: len(opening)]):
            self.opening = self.filled(self.opening)
        self.warnings += sizing.cramped(puzzles, self.wish)
        self._report(puzzles, self.wish, "puzzles")
        self._report(self.solutions, self.solution_wish, "solutions")

    def _key_to_facing_page(self) -> None:
        """With no room before the first diagram, it is better below the example than overleaf."""
        t, key = self.template, [b for b in self.walkthrough if isinstance(b, pages.LateKey)]
        if self.problems or not key:
            return
        head = prose.masthead(self.section.title, "", t) if self.book.primers else []
        if len(pack([*head, *self.opening, *key], t)) == len(pack([*head, *self.opening], t)):
            self.opening += key
            self.walkthrough = [b for b in self.walkthrough if not isinstance(b, pages.LateKey)]

    def filled(self, opening: Sequence[Block | Tile]) -> list[Block | Tile]:
        """`opening` ends with the example. If that would leave its page half empty, it grows, or
        stands above its solution.
        """
        t, example, (*words, pair) = self.template, self.section.example, opening
        if not (example and isinstance(pair, Tile) and pair.drawings[1:]):
            return [*opening]
        page, wish = pack(opening, t)[-1], Sizing(t.settings.grid.example)
        if page.tiles != [pair] or page.lone or not page.bare:
            return [*opening]
        room, tiles = t.height - pack(words, t)[-1].used, self._example(example, apart=True)
        sizing.fill_with_example([pair], wish, room)
        stacked = sizing.fill_with_example(tiles, wish, room) >= pair.cell * _WORTH_STACKING
        return [*words, *tiles] if stacked and pack(opening, t)[-1].bare else [*opening]

    def _report(self, tiles: list[Tile], wish: Sizing, what: str) -> None:
        if crowded := sizing.crowded(tiles, wish):
            cause = (
                f"{len(crowded)} of the {what} in "
                f"'{self.section.title}' cannot go {wish.count} to a page with cells of "
                f"{tiles[0].cell / MM:.1f} mm, and take more room"
            )
            self.warnings.append(warning_at(crowded[0].item.source, cause))

    def _opening(self) -> list[Block | Tile]:
        t, section = self.template, self.section
        primer = not section.puzzles and bool(self.book.primers)
        head = prose.masthead(section.title, "", t)
        blocks = (
            [] if primer else [*head, *spaced(matter.markdown(section.introduction, t), t.beat)]
        )
        if section.genre_examples:
            trials = ([*blocks, *self._illustrated_rules(share)] for share in _GENRE_EXAMPLE)
            return [*min(trials, key=lambda trial: len(pack(trial, t)))]
        if primer or not self.book.primers:
            blocks += spaced(self.rules.blocks(t), t.beat * (0.4 if primer else 1))
        if section.example is None:
            return [*blocks]
        blocks += spaced(self.rules.for_example(section.example), t.beat)
        wish = Sizing(t.settings.grid.example)
        tiles = self._example(section.example)
        self.problems += sizing.misfits(tiles, wish, "example", "")[:1]
        room = t.height - pack([*head, *blocks] if primer else blocks, t)[-1].used
        if primer and self.book.primers[1:]:
            name = t.styles["subtitle"].leading + t.beat * 1.5
            half = t.height / 2 - name - depth(blocks)
            shares = not (section.walkthrough or tiles[1:])  # two short primers go on one page
            fits = shares and tiles[0].largest_cell(1, half - t.gap) >= wish.least(tiles[0])
            room = half if fits else room - name
        sizing.size_example(tiles, wish, room)
        return [*blocks, *tiles]

    def _illustrated_rules(self, share: float) -> list[Block]:
        """Each genre's rules above its example, which takes about that `share` of a page."""
        t, examples = self.template, self.section.genre_examples
        pictures = {each.puzzle.genre: self._picture(each, t.height * share) for each in examples}
        return spaced(self.rules.blocks(t, pictures), t.beat)

    def _picture(self, example: Item, height: float) -> list[Block]:
        """Nothing if no page has room for it: the editor did not ask for it."""
        t, tiles = self.template, self._example(example)
        wish = Sizing(t.settings.grid.example)
        if not all(map(wish.fits, tiles)):
            return []
        sizing.size_to_depth(tiles, wish, height)
        note = [replace(block, keep=True) for block in self.rules.for_example(example)]
        grids = [Block(Row.of([tile], [1]).painted(t, 0), t.beat * 0.8) for tile in tiles]
        return [*spaced(note, t.beat * 0.4), *grids]

    def _walkthrough(self) -> list[Block]:
        t, section = self.template, self.section
        if section.illustrated:
            unused = bool(section.example and added_by_setter(section.example, t))
            steps = way_in.blocks(section.illustrated, section.our_example, t)
            return [*pages.heading(t, unused), *steps]
        own = section.walkthrough if isinstance(section.walkthrough, str) else ""
        words = spaced(matter.markdown(own, t), t.beat * 0.3)
        return [*pages.heading(t), *words] if words else []

    def _example(self, item: Item, apart: bool = False) -> list[Tile]:
        t = self.template

        def tile(*sides: tuple[str, Printable]) -> Tile:
            words, drawings = [t.say(key) for key, _ in sides], [side for _, side in sides]
            solution = item.solution if drawings[-1].solved else None
            code = code_caption(item.puzzle, solution, t)
            foot = partial(captions.under, code, t=t, halves=len(sides) > 1)
            return Tile(
                item, drawings, t, partial(captions.labels, words, t=t), foot, labelled=True
            )

        before = "example", Printable.of(item, False, t)
        if item.solution is None:
            return [tile(before)]
        after = "solution", Printable.of(item, True, t)
        pair = tile(before, after)
        abreast = not apart and Sizing(t.settings.grid.example).fits(pair)
        return [pair] if abreast else [tile(before), tile(after)]

    def _entry(self, number: int, item: Item) -> NumberedPuzzle:
        t, rules = self.template, self.rules.own(item)
        made: list[NumberedPuzzle] = []  # its heading is measured before it exists
        hinted = item.hints and item.hint_diagram
        hint_page = (lambda: made[0].hint_page if made else 0) if hinted else None
        heading = captions.Heading(
            item, number, rules, self._qr(item), None, t, hint_page, self.mixed
        )
        made.append(self._tiled(heading))
        return made[0]

    def _tiled(self, heading: captions.Heading) -> NumberedPuzzle:
        t, item, number = self.template, heading.item, heading.number
        before = Printable.of(item, False, t)
        if item.solution is None and item.own_solution is None:
            return NumberedPuzzle(number, item, self._puzzle(heading, before))
        after = Printable.of(item, True, t) if self.beside else Printable.at_the_back(item, t)
        if self.beside and self.wish.fits(pair := self._puzzle(heading, before, after)):
            return NumberedPuzzle(number, item, pair)
        solution = Tile(
            item,
            [after],
            t,
            lambda width: captions.solution_head(item, number, puzzle.page, width, t),
            partial(captions.under, captions.solved_caption(item, t), t=t),
            labelled=True,
        )
        puzzle = self._puzzle(replace(heading, solution_page=lambda: solution.page), before)
        return NumberedPuzzle(number, item, puzzle, solution)

    def _puzzle(self, heading: captions.Heading, *drawings: Printable) -> Tile:
        t, pair = self.template, len(drawings) > 1
        foot: Callable[[float], Box] = partial(heading.below, solved=pair)
        tile = Tile(heading.item, drawings, t, heading.above, foot, 1 if pair else 2)
        if not heading.rules:
            return tile
        if len(heading.rule_blocks(column_width(2, t))) > _LONG_RULES:
            tile.most_columns = 1
        if self.wish.fits(tile) and tile.depths(1)[0] < t.height * 0.55:
            return tile
        # The rules go before, as running text, and leave the grid a page with its heading.
        bare = replace(heading, rules=OwnRules())
        title = captions.numbered_title(heading.item, heading.number, t)
        name = stack([column(prose.text(title, "subtitle", t)), Box(0, t.beat * 0.2)])
        preface = [Block(name, t.gap, keep=True), *heading.rule_blocks(t.width)]
        return Tile(heading.item, drawings, t, bare.above, foot, 1, preface)

    def _qr(self, item: Item) -> Box | None:
        if not (self.book.qr and item.link):
            return None
        side = self.template.settings.layout.qr
        code = qr_code(item.link, side * MM)
        if code is None:
            cause = (
                f"its QR code is left out: a link of {len(item.link)} characters "
                f"is too dense to scan at {side:g} mm; give it a shorter link"
            )
            self.warnings.append(warning_at(item.source, cause))
        return code and replace(code, link=item.link)


def _has_puzzle(pages: Sequence[Page]) -> bool:
    return any(not tile.labelled for page in pages for tile in page.tiles)


def runs_on(book: Book) -> bool:
    """Whether its sections are so many and so short that blank pages between them would tell."""
    count, puzzles = len(book.sections), sum(len(section.puzzles) for section in book.sections)
    return count > _MANY_SECTIONS and puzzles < count * _SHORT_SECTION


def facing(pages: list[Page], first: int, title: str, t: Template) -> list[Page]:
    """So that the last is a left-hand page. A page that this would leave blank gets the title.

    Pages that fill a spread by themselves stay so, as a title page belongs on the right.
    """
    return [divider(title, t), *pages] if first % 2 and len(pages) % 2 else pages


def _rules_facing(pages: Sequence[Page], first: int, t: Template) -> list[Page]:
    """Rules that take a page of their own face their grid, after a page for notes if need be."""
    done: list[Page] = []
    for page, following in zip(pages, [*pages[1:], None], strict=True):
        preface = following.tiles[0].preface if following and following.tiles else ()
        if preface and page.strips[0].content is preface[0] and (first + len(done)) % 2:
            done.append(Page(t))
            done[-1].add(Block(squared_paper(t)), 0)
        done.append(page)
    return done


def divider(title: str, t: Template) -> Page:
    """A page with nothing but a part's title."""
    words = paragraph(lines(title, t.styles["display"], t.width))
    line = Block(rule(t.width, t.settings.grid.heavy), t.beat)
    page, body = Page(t), column([Block(Box(0, t.height * 0.25)), *words, line])
    page.add(Block(replace(body, height=t.height)), 0)
    return page


def _count(setting: str) -> int | None:
    return None if setting == "auto" else int(setting)


def locate_hints(heads: Mapping[int, NumberedPuzzle], pages: Sequence[BookPage]) -> None:
    """Tells puzzles the pages of their hints. `heads` has them by the id of a hint's first box."""
    for number, page in enumerate(pages, 1):
        boxes = [page.body] if isinstance(page.body, Box) else []
        for box in boxes:
            boxes += (part for _, _, part in box.parts)
            if entry := heads.get(id(box)):
                entry.hint_page = number
