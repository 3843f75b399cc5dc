"""A contest section's rules, example, puzzles and solutions, as blocks."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from gridpress.book.contents import BookError, Item, Section
from gridpress.book.contest.tables import Numbered
from gridpress.book.layout import key, panels, playful, prose
from gridpress.book.layout.flow import Block, depth, spaced
from gridpress.book.layout.headings import numbered_title
from gridpress.book.layout.panels import Panel, PanelPlan
from gridpress.book.layout.prose import code_text
from gridpress.book.layout.rules import added_by_setter
from gridpress.book.layout.tiles import solution_sheet, suited
from gridpress.book.source.trusted import stored_answer
from gridpress.draw.box import MM, Box, Figure, Stroke, rectangle, spread, stack
from gridpress.draw.paint import extent, paint
from gridpress.draw.text import line, lines
from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import BLACK
from gridpress.puzzles.sheets import sheet_of
from gridpress.puzzles.wording import Wording
from gridpress.templates.schema import CellSizes
from gridpress.templates.template import Template

_CODE_BOX = 80 * MM


def kept(blocks: Sequence[Block]) -> list[Block]:
    """On one page, if a page can hold them."""
    return [*(replace(block, keep=True) for block in blocks[:-1]), *blocks[-1:]]


def briefing(section: Section, items: Numbered, t: Template) -> list[list[Block]]:
    """Each genre's rules and example, then those of each puzzle that differs; no clues."""
    apart = [_trusted_briefing(number, item, t) for number, item in items if item.trusted]
    items = [(number, item) for number, item in items if not item.trusted]
    examples = [section.example] if section.example else []
    genres = dict.fromkeys(item.puzzle.genre for item in (*examples, *(i for _, i in items)))
    groups = []
    for genre in genres:
        example = next((item for item in examples if item.puzzle.genre == genre), None)
        kin = [(number, item) for number, item in items if item.puzzle.genre == genre]
        groups += _genre_briefing(example, kin, len(genres) > 1, t)
    return groups + apart


def _genre_briefing(
    example: Item | None, items: Numbered, mixed: bool, t: Template
) -> list[list[Block]]:
    users: dict[Wording, list[str]] = {}
    for number, item in items:
        users.setdefault(_general(item.puzzle, t), []).append(str(number))
    model = (example or items[0][1]).puzzle
    shared, t = _general(model, t), prose.under_name(model, t) if mixed else t
    first = _rules_for(", ".join(str(n) for n, _ in items), t) if mixed and items else []
    first += prose.rules(prose.wording(model, t) if example else shared, t)
    first += _added(example, t) if example else []
    puzzles = [model, *(item.puzzle for _, item in items)]
    for puzzle in {code_text(puzzle, t): puzzle for puzzle in puzzles}.values():
        first += prose.code_reading(puzzle, t)
    groups = [[*first, *(_example(example, t) if example else ())]]
    for own, numbers in users.items():
        if own != shared:
            same = [item for item in own.items if item.heading and item in shared.items]
            fresh = replace(own, items=tuple(item for item in own.items if item not in same))
            rest = prose.passage(t.say("other-rules"), ", ".join(i.heading for i in same), t)
            groups.append([*_rules_for(", ".join(numbers), t), *prose.rules(fresh, t), *rest])
    for number, item in items:
        if more := [*_added(item, t), *(_reading(item, t) if item.code_reading else ())]:
            groups.append([*_rules_for(str(number), t), *more])
    return groups


def _rules_for(numbers: str, t: Template) -> list[Block]:
    return prose.text(t.say("rules-for", numbers=numbers), "label", t, t.beat * 1.3)


def _trusted_briefing(number: int, item: Item, t: Template) -> list[Block]:
    return [*_rules_for(str(number), t), *_rules(item, t, totals=False), *_reading(item, t)]


def _rules(item: Item, t: Template, totals: bool = True) -> list[Block]:
    """Of a puzzle taken on trust, its author knows better than we do."""
    puzzle = item.puzzle
    if puzzle.genre is None or (item.trusted and puzzle.about.prose):
        words = puzzle.about.prose or ""
        return [*prose.passage(t.say("rules"), words, t), *key.blocks(puzzle, words, t)]
    ours = prose.wording(puzzle, t) if totals else _general(puzzle, t)
    return [*prose.rules(ours, t), *_added(item, t)]


def _added(item: Item, t: Template) -> list[Block]:
    added = added_by_setter(item, t)
    printed = " ".join(passage.text for passage in added)
    return [*prose.passages(added, t), *key.blocks(item.puzzle, printed, t)]


def _reading(item: Item, t: Template) -> list[Block]:
    if item.code_reading or not (item.puzzle.genre and item.puzzle.codes):
        return prose.passage(t.say("code"), item.code_reading, t)
    return prose.code_reading(item.puzzle, t)


def _general(puzzle: Puzzle, t: Template) -> Wording:
    """Without the sentences that quote a clue, such as a count of mines."""
    own = prose.wording(puzzle, t, totals=False)
    return replace(own, items=tuple(item for item in own.items if item.name != "outside-clues"))


def _example(item: Item, t: Template) -> list[Block]:
    pair = panels.before_and_after(item.puzzle, item.proved, t.say("example"), t)
    plan = panels.plan(pair, t.height, t.settings.grid.example, t)
    _check(item, plan.cell, t.settings.grid.example.least)
    return spaced(panels.rows(pair, plan, t, panels.reach(pair, t)), t.beat * 1.2)


def cell_size(section: Section, items: Numbered, t: Template) -> float:
    """The largest at which every puzzle fits its share of a page."""
    sizes, cell = t.settings.grid.puzzle, (section.layout.cell or t.settings.grid.puzzle.most) * MM
    least = section.layout.cell or sizes.least
    words = [(heading(n, item, t), code_box(item.puzzle, t)) for n, item in items]
    sheets = [sheet_of(item.puzzle) for _, item in items]
    slot = (t.height + t.beat * 3) / min(section.layout.per_page or 1, 2) - t.beat * 3
    for (_, item), (head, entry), sheet in zip(items, words, sheets, strict=True):
        within, spent = extent([sheet], t.kit), depth(head) + entry.height + t.beat * 3.1
        # Long rules may push a grid overleaf, but never shrink it below the least size.
        tall = max((slot - spent) / within.height, least * MM)
        alone = (t.height - entry.height - t.beat * 1.5) / within.height
        _check(item, own := min(t.width / within.width, tall, alone), least)
        cell = min(cell, own)
    return cell


def puzzles(items: Numbered, cell: float, t: Template) -> list[list[Block]]:
    """Each with its rules, its grid and a box for its code."""
    made = []
    for number, item in items:
        grid = spread([paint(sheet_of(item.puzzle), cell, t.kit)], t.width, 1)
        below = stack([grid, code_box(item.puzzle, t)], t.beat * 1.2)
        made.append(kept([*heading(number, item, t), Block(below, t.beat * 1.8)]))
    return made


def heading(number: int, item: Item, t: Template) -> list[Block]:
    puzzle, style, body = item.puzzle, t.styles["subtitle"], t.styles["heading"]
    worth = t.say("one-point" if item.points == 1 else "points", points=item.points)
    points = line("" if item.points is None else worth, body)
    title = numbered_title(item, number, t)
    name = stack(lines(title, style, t.width - points.width - t.beat))
    right = (t.width - points.width, style.baseline - body.baseline, points)
    genre = prose.genre_title(puzzle, t) if puzzle.genre else ""
    byline = prose.joined((genre if genre not in title else "", prose.by(puzzle.about.author, t)))
    return [
        Block(Box(t.width, name.height, parts=((0, 0, name), right))),
        *prose.text(byline, "note", t),
        Block(playful.underline(t.width, t), t.beat * 0.3),
        *_rules(item, t),
        *_reading(item, t),
    ]


def code_box(puzzle: Puzzle, t: Template) -> Box:
    """Of one size for every code, since a code's length is part of the secret."""
    width, height = min(t.width, _CODE_BOX), t.beat * 2
    pen = Stroke(BLACK, t.settings.grid.fine, cap="square")
    box = Box(width, height, (Figure((rectangle(0, 0, width, height),), pen),))
    words = ": ".join(filter(None, (t.say("code"), prose.code_places(puzzle, t))))
    label = lines(words, t.styles["note"], width)
    return spread([stack([*label, Box(0, t.beat * 0.15), box])], t.width, 1)


def solutions(items: Numbered, t: Template) -> list[Block]:
    """For settling a dispute. Pictures, which may be smaller, have rows of their own."""
    items = [(n, _with_stored_answer(item)) for n, item in items]
    items = [(n, item) for n, item in items if item.solution or item.own_solution]
    runs = groupby(items, lambda pair: suited(t, [pair[1].puzzle]).settings.grid.solution)
    return [block for sizes, run in runs for block in _solutions([*run], sizes, t)]


def _with_stored_answer(item: Item) -> Item:
    if item.own_solution or not item.trusted:
        return item
    return replace(item, own_solution=stored_answer(item.puzzle))


def _solutions(items: Numbered, sizes: CellSizes, t: Template) -> list[Block]:
    """As many go abreast as can be read."""
    shown = [
        Panel(
            solution_sheet(i, t),
            (("caption", numbered_title(i, n, t)),),
            (("note", t.say("setters-solution")),) if i.trusted else (),
        )
        for n, i in items
    ]
    for columns in (4, 3, 2, 1):
        fits = (panels.largest_cell(p, panels.reach([p], t), columns, t.height, t) for p in shown)
        if (cell := min(fits)) >= sizes.least * MM:
            break
    return panels.rows(shown, PanelPlan(columns, min(cell, sizes.most * MM)), t)


def _check(item: Item, cell: float, least: float) -> None:
    if cell < least * MM - 0.01:
        cause = (
            f"its cells would be only {max(cell, 0) / MM:.1f} mm, not {least:g}; "
            "choose a larger 'trim' or a smaller 'cell'"
        )
        raise BookError([InputError(cause, item.source)])
