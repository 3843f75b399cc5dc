"""A supposition as a short story that ends in the rule which breaks, and case analysis."""

from gridpress.explain.board import Masks, Part, is_open, values_in
from gridpress.explain.notes import DifferAtZero
from gridpress.explain.steps import Link, Step
from gridpress.explain.units import OnlyPlace, once_only
from gridpress.explain.words.digits.demands import clue_name
from gridpress.explain.words.digits.names import Names, a, both, either, struck_from
from gridpress.explain.words.phrases import counted, listed
from gridpress.rules.latin.distinct import Distinct

MOST_NAMED = 8  # conditions in a case analysis


def _source(names: Names, part: Part) -> str:
    if kind := names.kind_of_notes(part):
        return f"each {kind} lacking a different digit"
    if isinstance(part.condition, Distinct):
        return names.unit(part)
    if isinstance(part.condition, DifferAtZero):
        return f"the rule for a 0 at {names.spot(part.spots[0])}"
    return clue_name(part)


def _sources(names: Names, link: Link) -> str:
    first, *others = link.reasoner.parts
    parts = [first, *(part for part in others if not part.condition.piecemeal)]
    return listed(dict.fromkeys(_source(names, part) for part in parts))


def _move(names: Names, link: Link, masks: Masks) -> str:
    source = _sources(names, link)
    strikes = link.strikes
    if isinstance(link.reasoner, OnlyPlace):
        # The chain may need only some of the strikes, but a reader sees the digit placed.
        strikes = tuple(
            each for each in link.reasoner.look(masks) or () if each[0] in dict(strikes)
        )
        kind = names.kind_of_notes(link.reasoner.parts[0])
        if kind:
            source = f"no other {kind} can"
        else:
            source = f"no {'other ' * (not names.noted(link.strikes[0][0]))}place in {source}"
    return f"{names.facts(masks, strikes)} ({source})"


def _repeat(names: Names, group: Part, masks: Masks) -> str:
    """Two spots of the group that hold one digit, or one whose every candidate would repeat."""
    settled: dict[int, int] = {}
    for spot in group.spots:
        if not is_open(masks[spot]) and (twin := settled.setdefault(masks[spot], spot)) != spot:
            value = either(masks[spot])
            if names.noted(twin):
                return f"{names.noted(twin)} and {names.noted(spot)} both lack {value}"
            if names.noted(spot):
                return f"{names.noted(spot)} lacks {value}, yet has one in {names.spot(twin)}"
            return f"{names.spots((twin, spot))} are both {value} ({names.unit(group)})"
    for spot in group.spots:
        if is_open(masks[spot]) and not masks[spot] & ~sum(settled):
            return f"nothing is left for {names.spot(spot)} ({_source(names, group)})"
    return ""


def _no_place(names: Names, unit: Part, masks: Masks) -> str:
    """A digit with no place in the unit, or two whose only place is the same."""
    name, kind = names.unit(unit), names.kind_of_notes(unit)
    somewhere, once = once_only([masks[spot] for spot in unit.spots])
    every, _ = once_only([names.board.start[spot] for spot in unit.spots])
    for value in values_in(every & ~somewhere):
        return f"no {kind} can lack {value}" if kind else f"{name} has no place for {a(value)}"
    for spot in unit.spots:
        if is_open(digits := masks[spot] & once):
            if names.noted(spot):
                return f"{names.noted(spot)} has to lack {both(digits)} at once"
            return f"{names.spot(spot)} has to be {both(digits)} at once ({name})"
    return ""


def _break(names: Names, link: Link, masks: Masks) -> str:
    part, words = link.reasoner.parts[0], ""
    if isinstance(part.condition, DifferAtZero):
        cell, first, second = part.spots
        units = f"{names.noted(first)} and {names.noted(second)}"
        words = f"{units} both lack {either(masks[first])}, yet meet in a 0 at {names.spot(cell)}"
    elif isinstance(link.reasoner, OnlyPlace):
        words = _no_place(names, part, masks)
    elif isinstance(part.condition, Distinct):
        words = _repeat(names, part, masks)
    return words or f"nothing is left that satisfies {_sources(names, link)}"


def supposition(names: Names, step: Step) -> str:
    ((spot, value),), (*links, last) = step.deduction.strikes, step.deduction.chain
    masks, moves = list(step.before), []
    masks[spot] = value
    for link in links:
        moves.append(_move(names, link, masks))
        masks = struck_from(masks, link.strikes)
    story = f"Then {'; '.join(moves)}. But now" if moves else "Then"
    return (
        f"Suppose {names.holds(spot, value)}. {story} {_break(names, last, masks)}. "
        f"So {names.facts(step.before, step.deduction.strikes)}."
    )


def case_analysis(names: Names, step: Step) -> str:
    sources = list(dict.fromkeys(_source(names, part) for part in step.deduction.parts))
    if len(sources) > MOST_NAMED:
        sources = [counted(len(sources), "clue and unit", "clues and units")]
    return (
        "Case analysis, as no short argument was found: trying every possibility against "
        f"{listed(sources)} shows that {names.facts(step.before, step.deduction.strikes)}."
    )
