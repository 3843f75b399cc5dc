"""What each rule calls its clue, and what one condition of it demands, in a single clause."""

from gridpress.explain.board import Part
from gridpress.explain.words.phrases import counted, listed
from gridpress.model.clue import Clue
from gridpress.model.grid import cell_name
from gridpress.model.puzzle import Puzzle
from gridpress.rules.variants.base import NumberedRule

_SEEN = ("", "{clue} must see {buildings}")

# For each rule: its clue's name (none if it is known by its place outside), and its demand.
DEMANDS: dict[str, tuple[str, str]] = {
    "buildings-seen": _SEEN,
    "skyscrapers": _SEEN,
    "numbered-rooms": (
        "",
        "as a numbered room, {clue} means that {first} counts the cells up to the {n}",
    ),
    "sandwich": ("", "for {clue}, the digits between the 1 and the {top} sum to {n}"),
    "x-sum": ("", "for {clue}, the nearest digit says how many digits sum to {n}"),
    "little-killer": ("diagonal", "{clue} sums to {n}"),
    "killer": ("cage", "{clue} makes {n} in {cells}"),
    "clone": ("clone", "matching cells of {clue} hold the same digit"),
    "quadruple": ("quadruple", "the cells around {clue} must hold {digits}"),
    "arrow": ("arrow", "the digits along {clue} sum to the number in its bulb"),
    "double-arrow": ("double arrow", "the digits along {clue} have the same sum as its circles"),
    "between": ("between line", "the digits on {clue} lie strictly between its circles"),
    "lockout": (
        "lockout line",
        "the diamonds of {clue} differ by at least {n}, and its other digits lie outside them",
    ),
    "thermometer": ("thermometer", "digits rise along {clue}"),
    "slow-thermometer": ("slow thermometer", "digits never fall along {clue}"),
    "odd": ("grey circle", "{clue} holds an odd digit"),
    "even": ("grey square", "{clue} holds an even digit"),
    "candidates": ("list of candidates", "{clue} allows only {digits}"),
    "minimum": ("minimum", "{clue} is lower than its unmarked neighbours"),
    "maximum": ("maximum", "{clue} is higher than its unmarked neighbours"),
    "difference": ("white dot", "the digits on {clue} differ by {n}"),
    "ratio": ("black dot", "one digit on {clue} is {times} the other"),
    "xv": ("{value}", "the digits on {clue} sum to {xv}"),
    "non-consecutive": ("", "neighbours with no dot between them cannot differ by 1"),
    "negative-ratio": ("", "neighbours with no dot between them cannot be in a black dot’s ratio"),
    "negative-xv": ("", "neighbours with no X or V between them cannot sum to 5 or 10"),
    "row-indexer": ("row indexer", "{clue} names the row in which its column holds the {index}"),
    "column-indexer": (
        "column indexer",
        "{clue} names the column in which its row holds the {index}",
    ),
    "box-indexer": ("box indexer", "{clue} names the place in which its box holds the {index}"),
    "renban": ("renban line", "{clue} holds a run of consecutive digits"),
    "palindrome": ("palindrome", "{clue} reads the same from either end"),
    "whispers": ("whisper line", "neighbours on {clue} differ by at least {n}"),
    "region-sum": ("region sum line", "every stretch of {clue} has the same sum"),
    "entropic": ("entropic line", "low, middle and high digits take turns along {clue}"),
    "modular": ("modular line", "the three remainders on division by 3 take turns along {clue}"),
    "nabner": ("nabner line", "any two digits on {clue} differ by at least 2"),
    "zipper": ("zipper line", "digits equally far from the middle of {clue} {zipped}"),
    "triangular-product": (
        "line",
        "neighbours on {clue} multiply to a triangular number (0, 1, 3, 6, 10…)",
    ),
    "doppelganger": ("", "the row, column and {region} of a 0 lack three different digits"),
}


def _outside(clue: Clue) -> str:
    (row, col), (first_row, first_col) = clue.origin[0], clue.cells[0]
    if row == first_row:
        return f"the {clue.value} {'left' if col < first_col else 'right'} of row {row + 1}"
    return f"the {clue.value} {'above' if row < first_row else 'below'} column {col + 1}"


def clue_name(part: Part) -> str:
    """'the cage at r1c1', 'the 2 below column 1', or for a rule without clues its own name."""
    rule, clue = part.rule, part.condition.clue
    title = (rule.heading or rule.name).lower()
    if clue is None:
        return f"the {title} rule"
    noun = DEMANDS.get(rule.name, (f"{title} clue", ""))[0].format(value=clue.value)
    if not noun:
        return _outside(clue)
    cells = [*map(cell_name, clue.cells)]
    if rule.name in ("difference", "ratio", "xv"):
        return f"the {noun} between {listed(cells)}"
    return f"the {noun} {'from' if noun == 'diagonal' else 'at'} {cells[0]}"


def demand(part: Part, puzzle: Puzzle, region: str) -> str:
    rule, clue = part.rule, part.condition.clue
    if rule.name not in DEMANDS:
        return f"{clue_name(part)} says: “{rule.text(puzzle).rstrip('.')}”"
    template = DEMANDS[rule.name][1]
    if clue is None:
        return template.format(region=region)
    n = rule.number(clue, puzzle) if isinstance(rule, NumberedRule) else clue.number or 0
    name = clue_name(part)
    if len(clue.rules) > 1 and rule.name == "skyscrapers":
        name = f"as a skyscraper clue, {name}"
    return template.format(
        clue=name,
        n=n,
        first=cell_name(clue.cells[0]),
        top=puzzle.grid.rows,
        buildings=counted(n, "building"),
        cells=counted(len(part.spots), "cell"),
        digits=listed(clue.value) if isinstance(clue.value, tuple) else "",
        times="twice" if n == 2 else f"{n} times",
        xv=10 if clue.value == "X" else 5,
        index=getattr(part.condition, "position", ""),
        zipped="sum to the middle digit" if len(clue.cells) % 2 else "make the same sum",
    )
