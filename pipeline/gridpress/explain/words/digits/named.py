"""The steps that sudoku solvers know by name: singles, intersections, sets and fish."""

from gridpress.explain.board import Masks, Part, is_open, values_in
from gridpress.explain.steps import Step
from gridpress.explain.words.digits.names import Names, a, both, either
from gridpress.explain.words.phrases import capital, listed, number, plural, sentence


def _written(names: Names, masks: Masks, spot: int, digit: int) -> bool:
    """Whether the digit stands there already. A last candidate may not have been written yet."""
    return masks[spot] == digit and not any(masks[peer] & digit for peer in names.peers[spot])


def _must_hold(names: Names, unit: Part, digit: int, masks: Masks) -> str:
    """Where a unit may lack a digit, the sentence that says why it is not this one."""
    note, name, value = unit.spots[-1], names.unit(unit), either(digit)
    if not names.noted(note) or digit == 1:
        return ""
    if not is_open(masks[note]) and _written(names, masks, note, masks[note]):
        return sentence(f"{name} lacks {either(masks[note])}, so it must hold {a(value)}") + " "
    for other in sorted(names.peers[note]):
        if names.noted(other) and masks[other] == digit:
            return f"{value} is already lacking from {names.noted(other)}, so {name} must hold it. "
    return sentence(f"{name} can lack only {either(masks[note])}, so it must hold {a(value)}") + " "


def _empty(names: Names, unit: Part, spot: int, masks: Masks) -> set[int]:
    """The unit's other cells in which nothing is written yet."""
    cells = {s for s in unit.spots if s != spot and not names.noted(s)}
    return {s for s in cells if is_open(masks[s]) or not _written(names, masks, s, masks[s])}


def _blockers(names: Names, unit: Part, spot: int, digit: int, masks: Masks) -> str:
    """The digits and notes on the page that shut the unit's other empty cells."""
    empty, used = _empty(names, unit, spot, masks), []
    placed = [s for s in range(len(masks)) if s != spot and _written(names, masks, s, digit)]
    while shut := {s: len(empty & names.peers[s]) for s in placed if empty & names.peers[s]}:
        used.append(max(shut, key=shut.__getitem__))
        empty -= names.peers[used[-1]]
    if not used:
        return ", after the candidates already struck"
    cells, value = sorted(s for s in used if not names.noted(s)), either(digit)
    causes = [f"the {plural(len(cells), value)} at {names.spots(cells)}"] if cells else []
    causes += [f"{names.noted(s)} lacking {value}" for s in used if names.noted(s)]
    return f", because of {' and '.join(causes + ['the candidates already struck'] * bool(empty))}"


def hidden_single(names: Names, step: Step) -> str:
    (unit,), (spot,), digit = step.deduction.parts, step.deduction.pattern, step.deduction.digits
    name, value, masks = names.unit(unit), either(digit), step.before
    if kind := names.kind_of_notes(unit):
        return f"Some {kind} must lack {value}, and only {names.noted(spot)} still can."
    if names.noted(spot):
        return sentence(f"{name} has no place left for {a(value)}, so it lacks {value}")
    cell, why = names.spot(spot), _must_hold(names, unit, digit, masks)
    if not _empty(names, unit, spot, masks):
        return (
            f"{why}Only {cell} is still empty {'there' if why else f'in {name}'}, so it is {value}."
        )
    place = f"{cell}{_blockers(names, unit, spot, digit, masks)}"
    if why:
        return f"{why}Its only place there is {place}."
    return f"Hidden single: the only place for {a(value)} in {name} is {place}."


def naked_single(names: Names, step: Step) -> str:
    (spot,), digit = step.deduction.pattern, step.deduction.digits
    if unit := names.noted(spot):
        held = both(names.board.start[spot] & ~digit)
        return sentence(f"{unit} must hold {held}, so it lacks {either(digit)}")
    return f"Naked single: every digit but {either(digit)} is ruled out of {names.spot(spot)}."


def intersection(names: Names, step: Step) -> str:
    found = step.deduction
    unit, other = found.parts
    places = names.spots(found.pattern, "or")
    return (
        f"{_must_hold(names, unit, found.digits, step.before)}{capital(found.technique)}: the "
        f"{either(found.digits)} of {names.unit(unit)} is in {places}, and so in "
        f"{names.unit(other)}. So {names.facts(step.before, found.strikes)}."
    )


def _among(names: Names, unit: Part) -> str:
    if names.kind_of_notes(unit):
        return f"among {names.unit(unit)}"
    return f"in {names.unit(unit)}"


def naked_set(names: Names, step: Step) -> str:
    found = step.deduction
    return (
        f"{capital(found.technique)}: {_among(names, found.parts[0])}, "
        f"{names.spots(found.pattern)} can only be {both(found.digits)}, in some order. "
        f"So {names.facts(step.before, found.strikes)}."
    )


def hidden_set(names: Names, step: Step) -> str:
    found = step.deduction
    return (
        f"{capital(found.technique)}: {_among(names, found.parts[0])}, "
        f"the digits {both(found.digits)} fit only "
        f"{names.spots(found.pattern)}, which leaves no room there for another digit. "
        f"So {names.facts(step.before, found.strikes)}."
    )


def fish(names: Names, step: Step) -> str:
    found = step.deduction
    size, value = len(found.parts) // 2, either(found.digits)
    bases, covers = (listed(map(names.unit, p)) for p in (found.parts[:size], found.parts[size:]))
    return (
        f"{capital(found.technique)}: the {value}s of {bases} must lie in {covers}, so those "
        f"{number(size)} lines have no other {value}. So {names.facts(step.before, found.strikes)}."
    )


def xy_wing(names: Names, step: Step) -> str:
    """A supposition retold as an XY-wing, if its own groups make one. Else empty."""
    ((target, digit),), masks = step.deduction.strikes, step.before
    groups = [set(part.spots) for part in step.deduction.parts if part.condition.piecemeal]

    def seen_from(spot: int) -> list[int]:
        near = {other for group in groups if spot in group for other in group} - {spot, target}
        return [s for s in sorted(near) if masks[s].bit_count() == 2 and not names.noted(s)]

    wings = [spot for spot in seen_from(target) if masks[spot] & digit]
    for first in wings:
        for pivot in seen_from(first):
            for second in seen_from(pivot):
                if second in wings and masks[first] ^ masks[second] == masks[pivot]:
                    x, y = (values_in(masks[wing] & ~digit)[0] for wing in (first, second))
                    z = either(digit)
                    return (
                        f"XY-wing: {names.holds(pivot, masks[pivot])}. If it is {x}, "
                        f"{names.spot(first)} is {z}; if it is {y}, {names.spot(second)} is {z}. "
                        f"Either way, {names.facts(masks, step.deduction.strikes)}."
                    )
    return ""
