"""Every f-puzzles key that holds a rule. The reader and the writer both follow this table."""

from typing import Literal, NamedTuple

from gridpress.formats.fpuzzles import layouts


class Look(NamedTuple):
    """The site draws no add-on's key, so such a clue is written again as a tagged cosmetic."""

    tag: str
    colour: str = "#000000"
    ends: Literal["", "bulb", "circles", "diamonds"] = ""


class RuleKey(NamedTuple):
    rule: str
    layout: layouts.Placement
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
    "killercage": RuleKey("killer", layouts.GROUP, "number"),
    "extraregion": RuleKey("extra-region", layouts.GROUP),
    "odd": RuleKey("odd", layouts.CELL),
    "even": RuleKey("even", layouts.CELL),
    "minimum": RuleKey("minimum", layouts.CELL),
    "maximum": RuleKey("maximum", layouts.CELL),
    "difference": RuleKey("difference", layouts.GROUP, "number"),
    "ratio": RuleKey("ratio", layouts.GROUP, "number"),
    "xv": RuleKey("xv", layouts.GROUP, "letter"),
    "quadruple": RuleKey("quadruple", layouts.GROUP, "digits"),
    "clone": RuleKey("clone", layouts.CLONE),
    "arrow": RuleKey("arrow", layouts.ARROW),
    "thermometer": RuleKey("thermometer", layouts.LINES),
    "palindrome": RuleKey("palindrome", layouts.LINES),
    "betweenline": RuleKey("between", layouts.LINES),
    "littlekillersum": RuleKey("little-killer", layouts.DIAGONAL, "number"),
    "sandwichsum": RuleKey("sandwich", layouts.OUTSIDE, "number"),
    "renban": RuleKey("renban", layouts.LINES, look=Look("Renban", "#F067F0")),
    "whispers": RuleKey("whispers", layouts.LINES, "number", Look("Whispers", "#67F067")),
    "dutchwhispers": RuleKey(
        "dutch-whispers", layouts.LINES, look=Look("Dutch Whispers", "#FF9A00")
    ),
    "regionsumline": RuleKey("region-sum", layouts.LINES, look=Look("Region Sum Line", "#2ECBFF")),
    "entropicline": RuleKey("entropic", layouts.LINES, look=Look("Entropic Line", "#FFCCAA")),
    "modularline": RuleKey("modular", layouts.LINES, look=Look("Modular Line", "#33BBAA")),
    "nabner": RuleKey("nabner", layouts.LINES, look=Look("Nabner", "#C9C883")),
    "zipperline": RuleKey("zipper", layouts.LINES, look=Look("Zipper Line", "#B0A0F0")),
    "slowthermometer": RuleKey(
        "slow-thermometer", layouts.LINES, look=Look("Slow Thermometer", "#FFC07D", "bulb")
    ),
    "doublearrow": RuleKey(
        "double-arrow", layouts.LINES, look=Look("Double Arrow", "#F07070", "circles")
    ),
    "lockout": RuleKey("lockout", layouts.LINES, look=Look("Lockout", "#90B0FF", "diamonds")),
    "xsum": RuleKey("x-sum", layouts.OUTSIDE, "number", Look("X Sum")),
    "skyscraper": RuleKey("skyscrapers", layouts.OUTSIDE, "number", Look("Skyscraper")),
    "columnindexer": RuleKey(
        "column-indexer", layouts.EACH, look=Look("Column Indexer", "#C77C7C")
    ),
    "rowindexer": RuleKey("row-indexer", layouts.EACH, look=Look("Row Indexer", "#7CC77C")),
    "boxindexer": RuleKey("box-indexer", layouts.EACH, look=Look("Box Indexer", "#7C7CC7")),
}
