"""Every f-puzzles key that holds a rule. The reader and the writer both follow this table."""

from typing import Literal, NamedTuple

from gridpress.formats.fpuzzles.layouts import (
    ARROW,
    CELL,
    CLONE,
    DIAGONAL,
    EACH,
    GROUP,
    LINES,
    OUTSIDE,
    Placement,
)


class Look(NamedTuple):
    """The site draws no add-on's key, so such a clue is written again as a tagged cosmetic."""

    tag: str
    colour: str = "#000000"
    ends: Literal["", "bulb", "circles", "diamonds"] = ""


class RuleKey(NamedTuple):
    rule: str
    layout: Placement
    value: Literal["", "number", "letter", "digits"] = ""
    look: Look | None = None

    @property
    def value_field(self) -> str:
        return "values" if self.value == "digits" else "value"


FLAGS = {
    "diagonal+": "rising-diagonal",
    "diagonal-": "falling-diagonal",
    "antiknight": "anti-knight",
    "antiking": "anti-king",
    "disjointgroups": "disjoint-groups",
    "nonconsecutive": "non-consecutive",
}
NEGATIVES = {"ratio": "negative-ratio", "xv": "negative-xv"}
CANDIDATES = "candidates"  # the rule of a cell's `givenPencilMarks`

KEYS = {
    "killercage": RuleKey("killer", GROUP, "number"),
    "extraregion": RuleKey("extra-region", GROUP),
    "odd": RuleKey("odd", CELL),
    "even": RuleKey("even", CELL),
    "minimum": RuleKey("minimum", CELL),
    "maximum": RuleKey("maximum", CELL),
    "difference": RuleKey("difference", GROUP, "number"),
    "ratio": RuleKey("ratio", GROUP, "number"),
    "xv": RuleKey("xv", GROUP, "letter"),
    "quadruple": RuleKey("quadruple", GROUP, "digits"),
    "clone": RuleKey("clone", CLONE),
    "arrow": RuleKey("arrow", ARROW),
    "thermometer": RuleKey("thermometer", LINES),
    "palindrome": RuleKey("palindrome", LINES),
    "betweenline": RuleKey("between", LINES),
    "littlekillersum": RuleKey("little-killer", DIAGONAL, "number"),
    "sandwichsum": RuleKey("sandwich", OUTSIDE, "number"),
    "renban": RuleKey("renban", LINES, look=Look("Renban", "#F067F0")),
    "whispers": RuleKey("whispers", LINES, "number", Look("Whispers", "#67F067")),
    "regionsumline": RuleKey("region-sum", LINES, look=Look("Region Sum Line", "#2ECBFF")),
    "entropicline": RuleKey("entropic", LINES, look=Look("Entropic Line", "#FFCCAA")),
    "modularline": RuleKey("modular", LINES, look=Look("Modular Line", "#33BBAA")),
    "nabner": RuleKey("nabner", LINES, look=Look("Nabner", "#C9C883")),
    "zipperline": RuleKey("zipper", LINES, look=Look("Zipper Line", "#B0A0F0")),
    "slowthermometer": RuleKey(
        "slow-thermometer", LINES, look=Look("Slow Thermometer", "#FFC07D", "bulb")
    ),
    "doublearrow": RuleKey("double-arrow", LINES, look=Look("Double Arrow", "#A0A0A0", "circles")),
    "lockout": RuleKey("lockout", LINES, look=Look("Lockout", "#90B0FF", "diamonds")),
    "xsum": RuleKey("x-sum", OUTSIDE, "number", Look("X Sum")),
    "skyscraper": RuleKey("skyscrapers", OUTSIDE, "number", Look("Skyscraper")),
    "columnindexer": RuleKey("column-indexer", EACH, look=Look("Column Indexer", "#C77C7C")),
    "rowindexer": RuleKey("row-indexer", EACH, look=Look("Row Indexer", "#7CC77C")),
    "boxindexer": RuleKey("box-indexer", EACH, look=Look("Box Indexer", "#7C7CC7")),
}
