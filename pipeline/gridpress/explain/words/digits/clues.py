"""A step from one variant clue, or from two: what is demanded, why it bites, and what follows."""

from collections.abc import Sequence
from itertools import permutations

from gridpress.explain.board import Masks, Part, Strikes, is_open, values_in
from gridpress.explain.notes import DifferAtZero
from gridpress.explain.words.digits import outside
from gridpress.explain.words.digits.demands import demand
from gridpress.explain.words.digits.fillings import Filling, fillings, spelled
from gridpress.explain.words.digits.names import FEW, Names, struck_from, tells_rest
from gridpress.explain.words.phrases import listed, sentence
from gridpress.rules.latin.distinct import Distinct
from gridpress.rules.latin.units import region_word
from gridpress.rules.sight.skyline import Seen
from gridpress.rules.sums import DistinctSum
from gridpress.rules.variants.outside import Room
from gridpress.rules.variants.relations import Run

MOST_LISTED = 4  # fillings
MOST_SIFTED = 8  # fillings of one clue, to be tried against another
MOST_RECALLED = 3  # cells whose candidates a reason repeats


def by_clues(names: Names, parts: Sequence[Part], masks: Masks, strikes: Strikes) -> str:
    puzzle = names.board.puzzle
    clues = [part for part in parts if not isinstance(part.condition, Distinct)]
    if all(isinstance(part.condition, DifferAtZero) for part in clues):
        return _at_zero(names, clues, masks, strikes)
    demands = dict.fromkeys(demand(part, puzzle, region_word(puzzle)) for part in clues)
    opening = " ".join(map(sentence, demands))
    facts = names.facts(masks, strikes)
    spots = list(dict.fromkeys(spot for part in parts for spot in part.spots))
    rows = fillings(parts, spots, masks)
    match clues[0].condition if len(clues) == 1 else None:
        case Room(number=number):
            why = outside.room(names, clues[0], number, masks, strikes)
        case Seen() if rows is None or len(rows) > 2:
            why = outside.skyline(names, parts, masks, strikes)
        case DistinctSum() | Run() if rows:
            why = _sets(names, rows, spots, masks, strikes)
        case _:
            why = []
    if why:
        return " ".join([opening, *map(sentence, why), f"So {facts}."])
    if len(demands) > 1:
        return f"{opening} {_together(names, parts, spots, masks, rows)} So {facts}."
    several = sum(is_open(masks[spot]) for spot in spots) > 1
    if rows and len(rows) <= MOST_LISTED and several and len(clues[0].spots) > 2:
        ways = listed(map(spelled, rows), "or")
        return f"{opening} That works only if {_run(names, spots)} read {ways}. So {facts}."
    if known := _recalled(names, parts, spots, masks, strikes):
        return f"{opening} Since {known}, it follows that {facts}."
    if any(masks[spot] != names.board.start[spot] for spot in spots):
        return f"{opening} With the candidates left, that means {facts}."
    return f"{opening} So {facts}."


def _together(
    names: Names,
    parts: Sequence[Part],
    spots: Sequence[int],
    masks: Masks,
    rows: list[Filling] | None,
) -> str:
    """Two clues: at best, the few fillings that one allows, and those that the other leaves."""
    if not rows or len(rows) > MOST_LISTED:
        return "Try the fillings that are left, and keep those that suit both."
    ways = listed(map(spelled, rows), "or")
    plain = [part for part in parts if isinstance(part.condition, Distinct)]
    clues = [part for part in parts if part not in plain]
    for clue, (this, that) in zip(clues, permutations(("first", "second")), strict=False):
        own = fillings([clue, *plain], spots, masks)
        if own and len(own) <= MOST_SIFTED:
            allowed = listed(map(spelled, own), "or")
            return (
                f"The {this} demand lets {_run(names, spots)} read {allowed}; "
                f"of these, the {that} allows only {ways}."
            )
    return f"Both are met only if {_run(names, spots)} read {ways}."


def _run(names: Names, spots: Sequence[int]) -> str:
    """'r4c1 to r1c1' for cells that follow each other in a line; else each by name."""
    cells = [names.board.spots[spot] for spot in spots]
    grid = names.board.puzzle.grid
    whole = any(cells in ([*line], [*line][::-1]) for line in grid.row_cells + grid.col_cells)
    return f"{names.spot(spots[0])} to {names.spot(spots[-1])}" if whole else names.spots(spots)


def _recalled(
    names: Names, parts: Sequence[Part], spots: Sequence[int], masks: Masks, strikes: Strikes
) -> str:
    """The candidates of a few cells, which with the demand are enough for the strikes."""
    start, lost = names.board.start, dict(strikes)
    narrowed = [spot for spot in spots if masks[spot] != start[spot]]
    for known in ([spot for spot in narrowed if spot not in lost], narrowed):
        if len(known) > MOST_RECALLED or any(
            masks[s].bit_count() > FEW for s in lost if s in known
        ):
            break
        told = [mask if spot in known else start[spot] for spot, mask in enumerate(masks)]
        rows = fillings(parts, spots, told)
        wrong = [
            (spots.index(s), ~(masks[s] & ~m) if tells_rest(masks[s], m) else m) for s, m in strikes
        ]
        if rows and not any(m >> row[place] & 1 for row in rows for place, m in wrong):
            return ", and ".join(names.holds(spot, masks[spot]) for spot in known)
    return ""


def _sets(
    names: Names, rows: Sequence[Filling], spots: Sequence[int], masks: Masks, strikes: Strikes
) -> list[str]:
    """The sets of digits that fit, where they alone account for the strikes."""
    sets = sorted({tuple(sorted(row)) for row in rows})
    used = {digit for row in sets for digit in row}
    if len(sets) > MOST_LISTED or any(used.intersection(values_in(m)) for _, m in strikes):
        return []
    fresh = all(masks[spot] == names.board.start[spot] for spot in spots)
    ways = ", or ".join(map(listed, sets))
    return [f"{'that' if fresh else 'with the candidates left, that'} can only be {ways}"]


def _at_zero(names: Names, parts: Sequence[Part], masks: Masks, strikes: Strikes) -> str:
    cell, *notes = dict.fromkeys(spot for part in parts for spot in part.spots)
    where, facts = names.spot(cell), names.facts(masks, strikes)
    after = struck_from(masks, strikes)
    if masks[cell] != after[cell]:
        first, second = next(p.spots[1:] for p in parts if after[p.spots[1]] == after[p.spots[2]])
        units = f"{names.noted(first)} and {names.noted(second)}"
        clash = f"{units} both lack {values_in(after[first])[0]}, so they cannot meet in a 0"
        return sentence(f"{clash}: {facts}")
    units = listed(map(names.noted, notes))
    known = listed(names.holds(note, masks[note]) for note in notes if not is_open(masks[note]))
    meeting = sentence(f"{units} meet in the 0 at {where}, so they lack different digits")
    return f"{meeting} As {known}, {facts}."
