"""Why an outside clue rules a digit out of a cell: skyscrapers and numbered rooms."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations
from operator import or_

from gridpress.explain.board import Masks, Part, Strikes, is_open, mask_of, values_in
from gridpress.explain.outside import Indexing
from gridpress.explain.words.digits.fillings import fillings, spelled
from gridpress.explain.words.digits.names import Names, a, either
from gridpress.explain.words.phrases import listed, number
from gridpress.rules.sight.skyline import Seen

MOST_SHOWN = 2  # fillings that a struck digit would force, and digits told so


def _seen(heights: Sequence[int]) -> int:
    return sum(all(h > each for each in heights[:n]) for n, h in enumerate(heights))


def skyline(names: Names, parts: Sequence[Part], masks: Masks, strikes: Strikes) -> list[str]:
    """A clause for each way in which the struck digits would spoil the count; none if unknown."""
    line, clue, top = parts[0].spots, parts[0].condition, names.board.values[-1]
    assert isinstance(clue, Seen)
    if (
        clue.number == 1
        and len(line) == len(names.board.values)
        and dict(strikes).keys() == {line[0]}
    ):
        return [f"the {top} must stand first and hide the rest"]
    plain = [part for part in parts if part.condition.piecemeal]
    why: dict[str, dict[int, list[int]]] = {}
    for spot, struck in strikes:
        place = line.index(spot)
        for digit in values_in(struck):
            if place + 1 + top - digit < clue.number:
                harm = "hide too many" if place or digit < top else "hide all the rest"
            else:
                rows = fillings(plain, line, [*masks[:spot], 1 << digit, *masks[spot + 1 :]])
                counts = {_seen(row) for row in rows or ()}
                if rows is None or clue.number in counts:
                    return []
                if not counts:
                    harm = (
                        f"leave too few digits for {_starved(names, line, spot, 1 << digit, masks)}"
                    )
                elif len(counts) == 1:
                    harm = f"let it see {'only ' * (max(counts) < clue.number)}{number(*counts)}"
                elif min(counts) > clue.number:
                    harm = f"let it see at least {number(min(counts))}"
                elif max(counts) < clue.number:
                    harm = f"let it see at most {number(max(counts))}"
                else:
                    harm = "let it see too few or too many"
                if (
                    0 < len(rows) <= MOST_SHOWN
                    and sum(m.bit_count() for _, m in strikes) <= MOST_SHOWN
                ):
                    harm = f"make its view {listed(map(spelled, rows), 'or')}, and {harm}"
            why.setdefault(harm, {}).setdefault(spot, []).append(digit)
    return [f"{_placed(names, where)} would {harm}" for harm, where in why.items()]


def _starved(names: Names, line: Sequence[int], spot: int, digit: int, masks: Masks) -> str:
    """A few other cells of the line that cannot do without the digit."""
    others = [each for each in line if each != spot]
    for cells in (cells for size in (1, 2, 3) for cells in combinations(others, size)):
        if (reduce(or_, (masks[each] for each in cells)) & ~digit).bit_count() < len(cells):
            return names.spots(cells)
    return "the other cells"


def _placed(names: Names, where: dict[int, list[int]]) -> str:
    alike: dict[int, list[int]] = {}
    for spot, digits in where.items():
        alike.setdefault(mask_of(digits), []).append(spot)
    each = [f"{a(either(mask))} in {names.spots(spots, 'or')}" for mask, spots in alike.items()]
    return ", or ".join(each) + ("," if each[1:] else "")


def room(names: Names, part: Part, wanted: int, masks: Masks, strikes: Strikes) -> list[str]:
    """A clause for each struck digit; none if some strike has no such plain reason."""
    line, digit, lost = part.spots, 1 << wanted, dict(strikes)
    first, left = line[0], masks[line[0]] & ~lost.get(line[0], 0)
    home = next((spot for spot in line[1:] if masks[spot] == digit), None)
    why, barred = [], []
    for value in values_in(lost.pop(first, 0)):
        if value == 0 and wanted == 0:
            harm = "say that there is no 0"
        elif value == 1 and wanted != 1:
            harm = f"point at itself, not at {a(wanted)}"
        elif value == wanted != 1:
            harm = f"put a second {wanted} in {names.spot(line[value - 1])}"
        elif value > 1 and not masks[line[value - 1]] & digit:
            barred.append(value)
            continue
        elif home is not None and line.index(home) + 1 != value:
            harm = f"deny the {wanted} in {names.spot(home)}"
        else:
            return []
        why.append(f"{a(value)} in {names.spot(first)} would {harm}")
    if barred:
        cells = names.spots((line[value - 1] for value in barred), "or")
        digits = a(listed(barred, "or"))
        why.append(
            f"{digits} in {names.spot(first)} would point at {cells}, where no {wanted} fits"
        )
    if not lost:
        return why
    if all(m == digit and not left >> line.index(s) + 1 & 1 for s, m in lost.items()) and is_open(
        left
    ):
        needs = a(listed((line.index(spot) + 1 for spot in lost), "or"))
        return [
            *why,
            f"{a(wanted)} in {names.spots(lost, 'or')} would need {needs} in {names.spot(first)}",
        ]
    plain = dict(Indexing([part], wanted).look(masks) or ())
    if any(struck & ~plain.get(spot, 0) for spot, struck in lost.items()):
        return []
    cases = [
        f"{names.holds(first, 1 << value)}, which "
        + (
            f"puts the {wanted} in {names.spot(line[value - 1])}"
            if value
            else f"means no {wanted} in the line"
        )
        for value in values_in(left)
    ]
    return [*why, ("either " if cases[1:] else "") + ", or ".join(cases)]
