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
    Layout,
)


class Look(NamedTuple):
    """The site draws no add-on's key, so such a clue is written again as a tagged cosmetic."""

    tag: str
    colour: str = "#000000"
    ends: Literal["", "bulb", "circles", "diamonds"] = ""


class Key(NamedTuple):
    rule: str
    layout: Layout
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
    "killercage": Key("killer", GROUP, "number"),
    "extraregion": Key("extra-region", GROUP),
    "odd": Key("odd", CELL),
    "even": Key("even", CELL),
    "minimum": Key("minimum", CELL),
    "maximum": Key("maximum", CELL),
    "difference": Key("difference", GROUP, "number"),
    "ratio": Key("ratio", GROUP, "number"),
    "xv": Key("xv", GROUP, "letter"),
    "quadruple": Key("quadruple", GROUP, "digits"),
    "clone": Key("clone", CLONE),
    "arrow": Key("arrow", ARROW),
    "thermometer": Key("thermometer", LINES),
    "palindrome": Key("palindrome", LINES),
    "betweenline": Key("between", LINES),
    "littlekillersum": Key("little-killer", DIAGONAL, "number"),
    "sandwichsum": Key("sandwich", OUTSIDE, "number"),
    "renban": Key("renban", LINES, look=Look("Renban", "#F067F0")),
    "whispers": Key("whispers", LINES, "number", Look("Whispers", "#67F067")),
    "regionsumline": Key("region-sum", LINES, look=Look("Region Sum Line", "#2ECBFF")),
    "entropicline": Key("entropic", LINES, look=Look("Entropic Line", "#FFCCAA")),
    "modularline": Key("modular", LINES, look=Look("Modular Line", "#33BBAA")),
    "nabner": Key("nabner", LINES, look=Look("Nabner", "#C9C883")),
    "zipperline": Key("zipper", LINES, look=Look("Zipper Line", "#B0A0F0")),
    "slowthermometer": Key(
        "slow-thermometer", LINES, look=Look("Slow Thermometer", "#FFC07D", "bulb")
    ),
    "doublearrow": Key("double-arrow", LINES, look=Look("Double Arrow", "#A0A0A0", "circles")),
    "lockout": Key("lockout", LINES, look=Look("Lockout", "#90B0FF", "diamonds")),
    "xsum": Key("x-sum", OUTSIDE, "number", Look("X Sum")),
    "skyscraper": Key("skyscrapers", OUTSIDE, "number", Look("Skyscraper")),
    "columnindexer": Key("column-indexer", EACH, look=Look("Column Indexer", "#C77C7C")),
    "rowindexer": Key("row-indexer", EACH, look=Look("Row Indexer", "#7CC77C")),
    "boxindexer": Key("box-indexer", EACH, look=Look("Box Indexer", "#7C7CC7")),
}
