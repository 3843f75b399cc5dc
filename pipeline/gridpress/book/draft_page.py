"""A draft's page: its grid, with what is forced and what is open, and then the findings."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import wrap
from typing import cast

from gridpress.book.layout import panels, prose
from gridpress.book.layout.flow import depth, spaced
from gridpress.book.layout.single import PuzzlePage
from gridpress.book.walkthrough import marks
from gridpress.book.walkthrough.diagrams import Diagram
from gridpress.drafting.diagram import signs
from gridpress.drafting.findings import findings, how_many
from gridpress.drafting.report import DraftReport
from gridpress.draw.box import MM
from gridpress.draw.paint import extent
from gridpress.kinds.layers.bridges import Bridges
from gridpress.kinds.layers.division import Division
from gridpress.kinds.layers.loops import Loop
from gridpress.kinds.layers.paths import CellCount
from gridpress.model.grid import Cell, Edge
from gridpress.model.layer import YES_OR_NO, Layer
from gridpress.model.progress import small_text, stroke
from gridpress.model.proof import Verdict
from gridpress.model.puzzle import Spot
from gridpress.model.sheet import BLACK, WHITE, Depth, Mark, Pen, Point, Sheet, Text, centre, middle
from gridpress.puzzles import genre_of
from gridpress.puzzles.sheets import sheet_of
from gridpress.templates.template import Template

MOST_PENCILLED = 16  # digits that each have their own place in a cell
FINE_UP_TO = 20  # rows or columns that are all numbered


def compose(report: DraftReport, t: Template) -> PuzzlePage:
    puzzle, beat = report.puzzle, t.beat
    plain = report.verdict in (Verdict.UNIQUE, Verdict.MULTIPLE, Verdict.NONE)
    byline = how_many(report) if plain else f"{report.verdict}: {how_many(report)}"
    head = prose.masthead(prose.title_of(puzzle, t), byline, t)
    body = spaced(prose.text(key_of_draft(report), "note", t), beat)
    for each in findings(report):
        many = len(each.items) > 6
        words = "\n".join([each.text, *([" ".join(each.items)] if many else each.items)])
        body += spaced(prose.passage(each.heading, words, t), beat)
    body += spaced(prose.passage(t.say("notes"), "\n".join(report.notes), t), beat)
    shown, sizes = [panels.Panel(sheet_of_draft(report, t))], t.settings.grid.puzzle
    room = max(t.height - depth(head) - depth(body) - 3 * beat, t.height / 2)
    layout = panels.plan(shown, room, sizes, t)
    grid = panels.rows(shown, layout, t, panels.reach(shown, t))
    return PuzzlePage([*head, *spaced(grid, beat * 1.5), *body], [], layout.cell / MM)


def key_of_draft(report: DraftReport) -> str:
    said = []
    if report.values:
        said.append("What all the solutions share is drawn in.")
        said += dict.fromkeys(_legend(each, report) for each in genre_of(report.puzzle).layers)
    if report.ringed:
        said.append(f"The {'clashing' if report.clash else 'spare'} clues are ringed.")
    return " ".join(said)


def _legend(layer: Layer, report: DraftReport) -> str:
    if isinstance(layer, Loop):
        return "Only some of them have a dotted line."
    if layer.values(report.puzzle) == YES_OR_NO and not layer.pencilled:
        return "A ? can go either way."
    return "Small signs are the values that an open spot takes."


def sheet_of_draft(report: DraftReport, t: Template) -> Sheet:
    puzzle, options = report.puzzle, report.options
    if puzzle.genre is None:
        return sheet_of(puzzle)
    around = extent([marks.bare(puzzle)], t.kit)
    fine = max(puzzle.grid.rows, puzzle.grid.cols) <= FINE_UP_TO
    open_ = {spot for spot, values in options.items() if values[1:]} | report.unsettled
    hidden = options.keys() if report.spare else open_ | puzzle.closed  # rings need a bare grid
    known = {spot: values[0] for spot, values in options.items() if spot not in hidden}
    layers = genre_of(puzzle).layers
    pencil = {
        spot: options[spot]
        for layer in layers
        if _pencilled(layer, report) and fine
        for spot in layer.spots(puzzle)
        if spot in open_ and spot not in report.unsettled
    }
    diagram = Diagram(known, {}, report.ringed, {}, pencil)
    sheet = marks.sheet(puzzle, diagram, around, fine)
    taken = {cell for mark in marks.bare(puzzle).marks for cell in mark.cells if mark.clue}
    added = (m for layer in layers for m in _open(report, layer, open_ - pencil.keys(), taken))
    return replace(sheet, marks=(*sheet.marks, *added))


def _pencilled(layer: Layer, report: DraftReport) -> bool:
    """Whether the layer draws its own pencil marks. A path's numbers are too many."""
    count = len(layer.values(report.puzzle))
    return layer.pencilled and count <= MOST_PENCILLED and not isinstance(layer, CellCount)


def _open(report: DraftReport, layer: Layer, spots: set[Spot], taken: set[Cell]) -> Iterator[Mark]:
    puzzle = report.puzzle
    plain = layer.values(puzzle) == YES_OR_NO and not layer.pencilled
    on_edges = isinstance(layer, Loop | Division | Bridges)
    crowded = layer is not genre_of(puzzle).layers[0] and not on_edges
    for spot in (spot for spot in layer.spots(puzzle) if spot in spots):
        values = report.options[spot]
        text = signs(values, layer, puzzle) + "~" * (spot in report.unsettled)
        text = ("?" if values[1:] else "~") if plain else text
        if isinstance(layer, Loop) and values[1:]:
            ends = [(col + layer.inset, row + layer.inset) for row, col in cast(Edge, spot)]
            yield stroke(ends, Pen(BLACK, 0.05, dash=(0, 0.125)), Depth.UNDER)
            continue
        if on_edges:
            mark = small_text(_along(cast(Edge, spot), layer), text, bold=True)
            yield replace(mark, size=0.36, backing=WHITE)
            continue
        x, y = centre(cell := cast(Cell, spot[:2]))
        if plain and crowded:  # between the rows of pencil marks, where its dot would be
            yield replace(small_text((x - 0.42, y), text, bold=True), size=0.22)
        elif plain and cell in taken:
            yield small_text((x + 0.36, y + 0.3), text, bold=True)
        elif plain:
            yield replace(small_text((x, y), text, bold=True), size=0.42)
        else:
            yield from _listed(text, (x, y))


def _along(edge: Edge, layer: Layer) -> Point:
    x, y = middle(edge)
    shift = layer.inset - 0.5 if isinstance(layer, Loop) else 0
    return x + shift, y + shift


def _listed(text: str, at: Point) -> Iterator[Text]:
    """In as many lines, and as small, as it takes to fit a cell."""
    across = max(3, round(1.5 * len(text) ** 0.5))
    lines, size = wrap(text.replace(",", " "), across), min(0.3, 1.5 / across)
    for number, line in enumerate(lines):
        y = at[1] + (number - (len(lines) - 1) / 2) * size
        yield replace(small_text((at[0], y), line), size=size)
