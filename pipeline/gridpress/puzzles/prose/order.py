"""Wordings that have just the terms of a usual rule, but in an order that makes another rule.

Terms have lost the small words that show who does what, so these patterns read the text itself.
"""

import re
from functools import cache, lru_cache

from gridpress.puzzles.prose.terms import term, terms_of

REVERSED = term("reversed")  # the rule is turned round, so the usual one does not hold
REORDERED = "reordered"  # it may hold, with more: "consecutive digits are joined by a dot"
LONGEST_CLAUSE = 300  # characters; a longer one is taken to be reordered, which bounds the work

_RING = r"(?:circle[ds]?|bulbs?|pills?)"
_SHAFT = r"(?:arrows?|lines?|shafts?)"
_MORE = r"(?:greater|larger|bigger|higher|taller)"
_LESS = r"(?:smaller|less|lower|shorter)"
_BESIDE = r"(?:adjacent|neighbo\w+|next to|surrounding)"
_CELL = r"(?:gr[ae]y|shaded|marked|fortress|maximum|minimum|arrow\w*)"
_HIDES = r"(?:hide|block|obscure)"


def _not(words: str) -> str:
    """Any stretch of text that is free of these words."""
    return rf"(?:(?!\b{words}\b).)*?"


def _only_ring_before(verb: str) -> str:
    return rf"^(?>{_not(_SHAFT)}\b{_RING}\b){_not(_SHAFT)}\b{verb}\b{_not(_RING)}\b{_SHAFT}\b"


def _marked(quality: str, mark: str) -> str:
    verb = r"(?:is|are|be|has|have|gets?)"
    return rf"^(?>{_not(mark)}\b{quality}\b{_not(mark)}\b{verb}\b).*\b{mark}\b"


_ARROW = (
    _only_ring_before(r"(?:(?:sums?|adds?)(?: up)?|multipl(?:y|ies)) to")
    + rf"|\b{_SHAFT}\b{_not(_RING)}\b(?:is|be|equals?|gives?|shows?) the (?:sum|product|average) of"
    rf"\b{_not(_SHAFT)}\b{_RING}\b{_not(_SHAFT)}$"
)
_THERMOMETER = (
    rf"\b(?:increas|ris|ascend|grow)\w*{_not('from')}\b(?:up to|to|until) (?:the |its |a )?bulb"
    r"|\btowards? (?:the|its) round"
    r"|\b(?:from|start\w* at) (?:the |its )?(?:flat )?(?:tip|end)\b.*\b(?:to|at) (?:the |its )?bulb"
)
_THAN_CELL = rf"^{_not(_CELL)}\b{_BESIDE}\b.*\bthan\b{_not(_BESIDE)}\b{_CELL}\b{_not(_BESIDE)}$"
_REVERSALS = {
    "arrow average-arrow product-arrow": _ARROW,
    "thermometer slow-thermometer": _THERMOMETER,
    "between": _only_ring_before(r"(?:is|are|be|lies?|digit)(?: \w+ly)? between"),
    "maximum minimum": _THAN_CELL,
    "inequality": rf"\bpoint\w*{_not(_LESS)}\b{_MORE}\b{_not(_LESS)}$",
    "dutch-flatmates": r"\b1\b\D*\bbelow\b(?! \w*5)\D*\b9\b\D*\babove|\b9\b\D*\babove\b\D*\b1\b\D*"
    r"\bbelow\W*(?:it\W*)?$|^\W*(?:every|each|all) [19]",
    "skyscrapers": rf"\b{_LESS}(?: \w+){{0,2}} {_HIDES}s?\b.*\b{_MORE}\b"
    rf"|\b{_MORE}(?: \w+){{0,2}} (?:is|are) (?:hidden|blocked|obscured) \w+ (?:a )?{_LESS}\b",
    "column-indexer one-five-nine": r"\b(?:names?|indicates?|gives?|shows?) (?:the|which) row\b",
    "row-indexer": r"\b(?:names?|indicates?|gives?|shows?) (?:the|which) column\b",
    "non-consecutive": r"\bnon.?adjacent",
}
_REORDERINGS = {
    "killer": r"^\W*the digit in\b.*\bcell\b.*\bis the sum|\bcorner (?:digits|cells)"
    r"|^\W*(?:the |all )*cages\b.*\btogether|\b(?:every|each) digit (?:must )?appear",
    "arrow": r"\barrows\b.*\btogether",
    "region-sum": r"\b(?:of|on|along) all (?:\w+ )?lines",
    "difference ratio xv": r"^\W*(?:every|each|all) (?:digit|cell)s? (?:is|are|has|have)\b|doubled",
    "difference": _marked(r"(?:consecutive|differ by (?:1|one))", r"(?:dots?|circles?|kropki)"),
    "ratio": _marked(r"(?:ratio|double|twice)", r"(?:dots?|circles?|kropki)"),
    "xv": _marked(r"(?:sum|add|total)\w*", r"(?:xs?|vs?|xv)")
    + r"|\bxs? (?:or|and) (?:an? )?vs?\b.*\b5 (?:or|and) 10\b"
    r"|\bvs? (?:or|and) (?:an? )?xs?\b.*\b10 (?:or|and) 5\b",
    "odd even": _marked(r"(?:odd|even) (?:digit|number|cell)s?", r"(?:circle[ds]?|squares?)"),
    "counting-circles counting-set": rf"^{_not('(?:that|this|same|it|[nx]|itself)')}$",
    "quadruple": rf"^{_not(_RING)}\bdigits? in\b{_not(_RING)}\bcells\b.*\bappears? in the {_RING}"
    rf"|\bdigits? around\b.*\bappears? in the {_RING}",
}
_OPPOSITES = (
    *(("black", "white"), ("shade", "unshaded"), ("odd", "even"), ("above", "below")),
    *(("greater", "smaller"), ("inside", "outside"), ("turn", "straight")),
)


@cache
def _patterns(rule: str | None) -> list[tuple[str, re.Pattern[str]]]:
    return [
        (sort, re.compile(pattern, re.I))
        for sort, table in ((REVERSED, _REVERSALS), (REORDERED, _REORDERINGS))
        for names, pattern in table.items()
        if rule is None or rule in names.split()
    ]


@lru_cache(maxsize=4096)
def turned(text: str, rule: str) -> frozenset[str]:
    """`REVERSED` or `REORDERED`, if the clause puts the rule's words in such an order."""
    if len(text) > LONGEST_CLAUSE and _patterns(rule):
        return frozenset((REORDERED,))
    return frozenset(sort for sort, pattern in _patterns(rule) if pattern.search(text))


def reorders(ours: str, theirs: str) -> bool:
    """Whether their sentence has a telling order that ours lacks, or swaps two opposites."""
    found = (each for _, each in _patterns(None) if each.search(theirs[:LONGEST_CLAUSE]))
    if not all(each.search(ours) for each in found):
        return True
    first, second = terms_of(ours), terms_of(theirs)
    pairs = ((term(a), term(b)) for a, b in _OPPOSITES)
    return any(
        (first.index(a) < first.index(b)) != (second.index(a) < second.index(b))
        for a, b in pairs
        if {a, b} <= {*first} & {*second}
    )
