"""A book's pages: the title, then each section's rules, example and puzzles, then the solutions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gridpress.book import panels, prose
from gridpress.book.contents import Book, Item, Section
from gridpress.book.flow import Block, column, depth, on_paper, paginate, paragraph, spaced
from gridpress.book.page import code_reading
from gridpress.book.panels import Panel, Plan
from gridpress.draw.box import MM, Box, rule
from gridpress.draw.text import line, lines, shorten
from gridpress.genres.sheets import sheet_of
from gridpress.genres.wording import Wording, wording_of


@dataclass(frozen=True, slots=True)
class Leaf:
    body: Box | None = None  # None is a blank page
    head: str = ""  # the running head of a right-hand page; empty where a part opens
    numbered: bool = True


class Interior:
    """Lays out a book whose every item is proved."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.template = book.template
        self.leaves: list[Leaf] = []
        self.warnings: list[str] = []
        self.placed: list[tuple[Item, int]] = []  # each puzzle with the number of its page

    def pages(self) -> list[Box]:
        self._open(paginate(self._title_page(), self.template.height), "", numbered=False)
        for section in self.book.sections:
            self._section(section)
        self._solutions()
        self._to_recto()
        return [self._furnished(leaf, number) for number, leaf in enumerate(self.leaves, 1)]

    def _to_recto(self) -> None:
        if len(self.leaves) % 2:
            self.leaves.append(Leaf())

    def _open(self, bodies: Sequence[Box], head: str, numbered: bool = True) -> None:
        self._to_recto()
        self.leaves += [Leaf(body, head if i else "", numbered) for i, body in enumerate(bodies)]

    def _display(self, title: str) -> list[Block]:
        t = self.template
        return [
            Block(Box(t.width, t.height * 0.2)),
            *paragraph(lines(title, t.styles["display"], t.width)),
            Block(rule(t.width, t.settings.grid.heavy), t.beat),
        ]

    def _title_page(self) -> list[Block]:
        t, book = self.template, self.book
        top = [*self._display(book.title), *prose.text(book.author or "", "byline", t, t.beat)]
        foot = prose.text(t.say("all-proved"), "note", t)
        return [*top, *spaced(foot, max(t.beat, t.height - depth(top) - depth(foot)))]

    def _section(self, section: Section) -> None:
        t, model = self.template, section.example or section.puzzles[0]
        wording = wording_of(model.puzzle)
        blocks = prose.rules(wording, t)
        everything = (model, *section.puzzles)
        if coded := next((item for item in everything if item.puzzle.codes), None):
            blocks += code_reading(coded.puzzle, t)
        credits = dict.fromkeys(c for item in everything for c in wording_of(item.puzzle).credits)
        blocks += prose.text(" ".join(credits), "note", t, t.beat * 0.7)
        blocks = [*prose.masthead(section.title, "", t), *spaced(blocks, t.beat)]
        if section.example:
            blocks += self._example(section.example, paginate(blocks, t.height)[-1].height)
        self._open(paginate(blocks, t.height), section.title)
        for item in section.puzzles:
            self._puzzle(item, wording, section.title)

    def _example(self, item: Item, used: float) -> list[Block]:
        t, sizes = self.template, self.template.settings.grid.example
        pair = panels.before_and_after(item.puzzle, item.proved, t.say("example"), t)
        layout = panels.plan(pair, t.height - used - t.beat * 1.5, sizes, t)
        if layout.cell < sizes.least * MM:
            layout = panels.plan(pair, t.height, sizes, t)
        self._check(item, layout.cell, sizes.least)
        return spaced(panels.rows(pair, layout, t, panels.reach(pair, t)), t.beat * 1.5)

    def _puzzle(self, item: Item, known: Wording, head: str) -> None:
        """One to a page, with its own rules unless they are just those of the section."""
        t, puzzle, sizes = self.template, item.puzzle, self.template.settings.grid.puzzle
        title = f"{len(self.placed) + 1}. {prose.title_of(puzzle, t)}"
        blocks = [
            *paragraph(lines(title, t.styles["subtitle"], t.width), keep=True),
            *prose.text(prose.by(puzzle.about.author, t) or "", "byline", t),
            Block(rule(t.width, t.settings.grid.fine), t.beat * 0.5),
        ]
        blocks += spaced(self._own_rules(wording_of(puzzle), known), t.beat * 0.8)
        shown = [Panel(sheet_of(puzzle), below=panels.code_caption(puzzle, None, t))]
        room = t.height - paginate(blocks, t.height)[-1].height - t.beat
        layout = panels.plan(shown, room, sizes, t)
        if layout.cell < sizes.least * MM and room < t.height * 0.75:
            room = t.height
            layout = panels.plan(shown, room, sizes, t)
        self._check(item, layout.cell, sizes.least)
        grid = panels.rows(shown, layout, t)
        # The eye takes a point a little above the middle for the middle.
        grid = spaced(grid, t.beat + (room - column(grid).height) * 0.35)
        self.leaves += [Leaf(body, head) for body in paginate([*blocks, *grid], t.height)]
        self.placed.append((item, len(self.leaves)))

    def _own_rules(self, own: Wording, known: Wording) -> list[Block]:
        """Rules that differ from the section's, in full, and the names of the rest that apply."""
        t = self.template
        if (own.goal, own.items) == (known.goal, known.items):
            return []
        same = [item for item in own.items if item.heading and item in known.items]
        fresh = replace(own, items=tuple(item for item in own.items if item not in same))
        names = ", ".join(item.heading for item in same)
        return [*prose.rules(fresh, t), *prose.passage(t.say("other-rules"), names, t)]

    def _solutions(self) -> None:
        t, sizes = self.template, self.template.settings.grid.solution
        heading = prose.masthead(t.say("solutions"), "", t)
        room, grids, done = t.height - depth(heading) - t.gap, [], 0
        for section in self.book.sections:
            placed = self.placed[done : done + len(section.puzzles)]
            shown = [self._answer(n, *entry) for n, entry in enumerate(placed, done + 1)]
            done += len(placed)
            for columns in (2, 1):
                cells = [
                    panels.largest_cell(panel, panels.reach([panel], t), columns, room, t)
                    for panel in shown
                ]
                if min(cells) >= sizes.least * MM:
                    break
            self._check(placed[cells.index(min(cells))][0], min(cells), sizes.least)
            grids += panels.rows(shown, Plan(columns, min(*cells, sizes.most * MM)), t)
        if len(self.leaves) % 2:
            bodies = paginate([*heading, *spaced(grids, t.beat * 1.5)], t.height)
        else:  # The opening page faces the last puzzle, so it carries only the title.
            title = self._display(t.say("solutions"))
            bodies = [*paginate(title, t.height), *paginate(grids, t.height)]
        self._open(bodies, t.say("solutions"))

    def _answer(self, number: int, item: Item, page: int) -> Panel:
        t = self.template
        above = (
            ("caption", f"{number}. {prose.title_of(item.puzzle, t)}"),
            ("note", t.say("puzzle-page", page=page)),
        )
        code = panels.code_caption(item.puzzle, item.proved, t)
        return Panel(sheet_of(item.puzzle, item.proved), above, code)

    def _check(self, item: Item, cell: float, least: float) -> None:
        if cell < least * MM:
            size = max(cell, 0) / MM
            self.warnings.append(
                f"{item.source}: its cells are only {size:.1f} mm; choose a larger 'trim'"
            )

    def _furnished(self, leaf: Leaf, number: int) -> Box:
        """With its running head and page number, which stand in the margins at the outer edge."""
        t, recto = self.template, number % 2 == 1
        if leaf.body is None:
            return Box(*t.paper)
        parts = [(0.0, 0.0, leaf.body)]
        if leaf.head:
            words = shorten(leaf.head if recto else self.book.title, t.styles["label"], t.width)
            head = line(words, t.styles["label"], t.width, "right" if recto else "left")
            parts.append((0, -head.height - t.beat * 0.8, head))
        if leaf.numbered:
            folio = line(str(number), t.styles["folio"], t.width, "right" if recto else "left")
            parts.append((0, t.height + t.beat * 0.6, folio))
        return on_paper(replace(leaf.body, ink=(), parts=tuple(parts)), t, recto)
