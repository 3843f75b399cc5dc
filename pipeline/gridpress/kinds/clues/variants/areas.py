"""Groups of cells: cages, extra regions and clones."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from gridpress.kinds.clues.lines import ROW
from gridpress.kinds.clues.numbers import NUMBER
from gridpress.kinds.clues.variants.base import Nook, VariantKind
from gridpress.kinds.colours import colour_of, is_plain
from gridpress.kinds.slips import looks_like_number, number_meant
from gridpress.model.clue import Clue, Label, Value
from gridpress.model.grid import Cell, Cells, Grid, area_label
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import GREY, WHITE, Fill, Mark, Outline, Pen

_SUM = Nook(-1, -1, 0.28)
_PIECE = Nook(1, -1)
_TWIN = Nook(-1, 1, 0.2)

CAGE_SIGNS = {
    "sum-cage": "+",
    "product-cage": "×",
    "killer-product": "×D",
    "equal-sum-cage": "=",
    "same-sum-cage": "=+",
    "different-sum-cage": "≠",
    "same-digits-cage": "S",
    "rellik-cage": "R",
    "equality-cage": "E",
    "look-and-say": "#",
    "contains": "C",
    "variety-cage": "N",
    "vault": "V",
    "connected-cage": "J",
    "shaded-sum": "G",
    "shaded-even": "P",
}
"""By rule, what follows the number in a cage's corner."""


def _piece_labels(clues: Sequence[Clue], grid: Grid) -> Iterator[Mark]:
    """A group in several pieces has one letter in each, or they would look unrelated."""
    pieces = {clue: list(grid.areas(clue.cells)) for clue in clues}
    for number, clue in enumerate(clue for clue in clues if pieces[clue][1:]):
        yield from (
            _PIECE.text(piece[0], area_label(number), clue, WHITE) for piece in pieces[clue]
        )


def _labels_of(cells: Cells, marks: Sequence[Mark], grid: Grid) -> list[Mark]:
    firsts = [piece[0] for piece in grid.areas(cells)]
    texts = _PIECE.texts(marks, grid) if firsts[1:] else {}
    labels = [texts[cell] for cell in firsts if cell in texts]
    alike = len(labels) == len(firsts) and len({label.text for label in labels}) == 1
    return [*labels] if alike and labels[0].text.isalpha() else []


def outlines_in(marks: Sequence[Mark], grid: Grid) -> list[Outline]:
    outlines = (mark for mark in marks if isinstance(mark, Outline) and mark.cells)
    return [mark for mark in outlines if all(cell in grid for cell in mark.cells)]


def fills_within(marks: Sequence[Mark], cells: Iterable[Cell]) -> list[Mark]:
    inside = set(cells)
    return [mark for mark in marks if isinstance(mark, Fill) and inside.issuperset(mark.cells)]


def patches_in(marks: Sequence[Mark], grid: Grid) -> Iterator[list[Cells]]:
    """For each colour of shading, the separate areas that it covers."""
    by_colour: dict[str, set[Cell]] = {}
    for mark in marks:
        if isinstance(mark, Fill):
            by_colour.setdefault(mark.colour, set()).update(c for c in mark.cells if c in grid)
    for cells in by_colour.values():
        yield [tuple(sorted(area)) for area in grid.areas(sorted(cells))]


def sole_fills(marks: Sequence[Mark], cells: Cells) -> tuple[Mark, ...]:
    """The shading of these cells, if it is all of one colour and goes no further."""
    fills = fills_within(marks, cells)
    whole = {cell for fill in fills for cell in fill.cells} == set(cells)
    return tuple(fills) if whole and len({*map(colour_of, fills)}) == 1 else ()


class Cages(VariantKind):
    """The value is a number, most often the sum. Text in its place is only a label.

    Only a killer cage is dashed, since that tells players that no digit repeats.
    """

    value_key = "sum"
    valued = labelled = True
    sample = Clue("cage", ROW[:2])

    def parse(self, token: str) -> Value:
        return token

    def unsigned(self, clue: Clue, *rules: str) -> Clue:
        """Without the signs that these rules write after the number."""
        if not isinstance(text := clue.value, str) or isinstance(text, Label):
            return clue
        for rule in reversed((*clue.rules, *rules)):
            text = text.strip().removesuffix(CAGE_SIGNS.get(rule, ""))
        return replace(clue, value=text)

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        clue = self.unsigned(clue)
        if isinstance(clue.value, tuple):
            raise self.fault(clue, "must have one number as its sum")
        if not isinstance(clue.value, Label):
            text = "" if clue.value is None else str(clue.value).strip()
            if text == "?" and clue.cells[1:]:  # in a lone cell, it shows that no sum was forgotten
                text = ""
            number = number_meant(text)
            clue = replace(clue, value=(text or None) if number is None else number)
        return super().spelt(clue, grid)

    def doubt(self, clue: Clue) -> str | None:
        text = clue.value
        if not isinstance(text, str) or isinstance(text, Label) or not looks_like_number(text):
            return None
        return (
            f"the text '{text[:30]}' on the cage at {clue.place}, which looks like a mistyped sum; "
            f"mend it, or call it a label with 'label:' or read-as undrawn@{clue.place}=harmless"
        )

    def remark(self, typed: Clue, clue: Clue) -> str | None:
        typed = self.unsigned(typed, *clue.rules)
        if not isinstance(typed.value, str) or isinstance(typed.value, Label):
            return None
        text = typed.value.strip()
        if NUMBER.fullmatch(text) or text in ("", "?") or self.doubt(clue):
            return None
        what = "sum" if clue.rules == (self.default_rule,) else "number"
        meaning = f"a label, not a {what}" if clue.number is None else f"the {what} {clue.number}"
        return f"the '{text[:30]}' on the cage at {clue.place} was read as {meaning}"

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        taken: set[Cell] = set()
        for clue in clues:
            outline = Outline(cells=clue.cells, clue=clue)
            dashed = not clue.rules or self.default_rule in clue.rules
            yield outline if dashed else replace(outline, pen=Pen(GREY, 0.045))
            signs = "".join(CAGE_SIGNS.get(rule, "") for rule in clue.rules)
            if text := ("" if clue.value is None else str(clue.value)) + signs:
                cell = next((cell for cell in clue.cells if cell not in taken), clue.cells[0])
                taken.add(cell)
                yield _SUM.text(cell, text, clue, WHITE)
        yield from _piece_labels(clues, puzzle.grid)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        sums, outlines = _SUM.texts(marks, grid), outlines_in(marks, grid)
        for outline in outlines:
            cells = tuple(sorted(set(outline.cells)))
            texts = [sums[cells[0]]] if cells[0] in sums else []
            # Where two cages start in one cell, the sum could belong to either.
            if not texts or sum(min(other.cells) == cells[0] for other in outlines) == 1:
                clue = Clue(self.name, cells, texts[0].text if texts else None)
                yield Found((clue,), (outline, *texts, *_labels_of(cells, marks, grid)))

    def customary(self, marks: Sequence[Mark], grid: Grid) -> Iterable[Found]:
        """Dashed, with a plain sum. One with no sum counts only beside those."""
        dashed = [
            found
            for found in self.find(marks, grid)
            if isinstance(outline := found.marks[0], Outline) and outline.pen.dash
            if is_plain(outline) and len(found.clues[0].cells) <= grid.rows
        ]
        summed = [found for found in dashed if NUMBER.fullmatch(str(found.clues[0].value))]
        return summed and summed + [found for found in dashed if not found.marks[1:]]


class ExtraRegions(VariantKind):
    """Shaded, and outlined too, since they may touch or overlap."""

    sample = Clue("extra-region", ROW[:2])

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            yield Fill(cells=clue.cells, clue=clue)
            yield Outline(cells=clue.cells, pen=Pen(), clue=clue)
        yield from _piece_labels(clues, puzzle.grid)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        for outline in outlines_in(marks, grid):
            cells = tuple(sorted(set(outline.cells)))
            fills = fills_within(marks, cells)
            if not outline.pen.dash and {cell for m in fills for cell in m.cells} == set(cells):
                labels = _labels_of(cells, marks, grid)
                yield Found((Clue(self.name, cells),), (outline, *fills, *labels))
        if not any(not outline.pen.dash for outline in outlines_in(marks, grid)):
            yield from self._patches(marks, grid)

    def _patches(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Shading alone shows a region where one colour covers just enough cells for the digits."""
        by_colour: dict[str, list[Fill]] = {}
        for mark in marks:
            if isinstance(mark, Fill):
                by_colour.setdefault(mark.colour, []).append(mark)
        for fills in by_colour.values():
            cells = sorted({cell for fill in fills for cell in fill.cells if cell in grid})
            patches = [cells] if len(cells) == grid.rows else grid.areas(cells)
            for patch in patches:
                own = fills_within(fills, patch)
                if len(patch) == grid.rows and {c for m in own for c in m.cells} == set(patch):
                    yield Found((Clue(self.name, tuple(sorted(patch))),), tuple(own))


class Clones(VariantKind):
    """`origin` and `cells` pair off in order. Labels say how, since a copy may be turned."""

    sourced = True

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        self.check_origin(clue, grid)
        if len(clue.origin) != len(clue.cells):
            raise self.fault(clue, "needs as many cells under 'from' as under 'cells'")
        pairs = sorted(set(zip(clue.origin, clue.cells, strict=True)))
        origin, cells = zip(*pairs, strict=True)
        return replace(clue, origin=origin, cells=cells)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        labels: dict[Cell, list[tuple[str, Clue]]] = {}
        for number, copies in enumerate(_sharing_a_letter(clues)):
            capital = area_label(number)
            areas = [(capital, copies[0].origin, copies[0])]
            areas += ((capital.lower(), clue.cells, clue) for clue in copies)
            for letter, cells, clue in areas:
                for place, cell in enumerate(cells, 1):
                    labels.setdefault(cell, []).append((f"{letter}{place}", clue))
        for cell, own in labels.items():
            yield Fill(cells=(cell,), clue=own[0][1])
            yield _TWIN.text(cell, " ".join(label for label, _ in own), own[0][1])

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        texts = _TWIN.texts(marks, grid)
        groups: dict[str, list[tuple[int, Cell]]] = {}
        for cell, mark in texts.items():
            if re.fullmatch(r"([A-Za-z]+[0-9]{1,3} ?)+", mark.text):
                for letter, place in re.findall(r"([A-Za-z]+)([0-9]+)", mark.text):
                    groups.setdefault(letter, []).append((int(place), cell))
        if not groups:
            yield from self._patches(marks, grid)
        for letter in filter(str.isupper, groups):
            first, others = sorted(groups[letter]), sorted(groups.get(letter.lower(), ()))
            count, places = len(others) // len(first), list(range(1, len(first) + 1))
            sides = [first, *(others[start::count] for start in range(count))]
            if count and all([place for place, _ in side] == places for side in sides):
                origin, *copies = (tuple(cell for _, cell in side) for side in sides)
                cells = tuple(chain(origin, *copies))
                own = (*(texts[cell] for cell in cells), *fills_within(marks, cells))
                yield Found(tuple(Clue(self.name, each, origin=origin) for each in copies), own)

    def _patches(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """Shading alone shows clones where all the areas of a colour are shifted copies."""
        for areas in patches_in(marks, grid):
            shapes = {tuple((r - a[0][0], c - a[0][1]) for r, c in a) for a in areas}
            fills = sole_fills(marks, tuple(cell for area in areas for cell in area))
            if len(shapes) == 1 and areas[1:] and fills:
                yield Found(tuple(Clue(self.name, a, origin=areas[0]) for a in areas[1:]), fills)


def _sharing_a_letter(clues: Sequence[Clue]) -> Iterator[list[Clue]]:
    """The copies of one area, if its labels would lead back to them, as they do to shifted ones."""
    by_origin: dict[Cells, list[Clue]] = {}
    for clue in clues:
        by_origin.setdefault(clue.origin, []).append(clue)
    for copies in by_origin.values():
        columns = zip(*sorted(clue.cells for clue in copies), strict=True)
        in_step = all(a < b for column in columns for a, b in pairwise(column))
        yield from [copies] if in_step else ([clue] for clue in copies)


CAGES = Cages("cage", "cages", "killer")
EXTRA_REGIONS = ExtraRegions("extra-region", "extra-regions", "extra-region")
CLONES = Clones("clone", "clones", "clone")
