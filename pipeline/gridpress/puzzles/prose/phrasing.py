"""How setters word each rule, in the terms of `terms.py`.

A clause states a rule if it has every term of one of the rule's cues; `a/b` is either term. It
says nothing more than the rule if its other terms are all among the rule's `also`.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Phrasing:
    rules: str  # one name, or several if the words ask for them all
    cues: str  # with commas between them
    also: str = ""
    value: str = ""  # the term that the rule's number follows
    usual: int | None = None  # that number, for a clue which has none
    asides: str = ""  # cues of remarks that go with the rule, but do not state it
    negative: bool = False  # it says that no mark is left out, so "not all" denies it


_LINE = "line join loop path"
_OUTSIDE = "outside row column direction side edge"
_DOT = "dot kropki join between adjacent circle pair orthogonal"
_MOVE = "move apart away join chess single"
_DIAGONAL = "main line long corner"
_RUN = "set sequence run string group range norepeat anyorder"
_THREES = "3 set group adjacent consecutive sequential sequence segment run 1 2 4 5 6 7 8 9"
_SHADING = "shade unshaded orthogonal join single region area group 1 2 2x2 box other"

PHRASINGS = (
    # The whole grid
    Phrasing("anti-knight", "antiknight, knight norepeat, knight not themselves/away", _MOVE),
    Phrasing(
        "anti-king",
        "antiking, king norepeat, touch/adjacent diagonal norepeat",
        f"{_MOVE} orthogonal even corner",
    ),
    Phrasing("rising-diagonal", "diagonal norepeat/1to9", f"{_DIAGONAL} positive bottom top right"),
    Phrasing("falling-diagonal", "diagonal norepeat/1to9", f"{_DIAGONAL} negative bottom right"),
    Phrasing("rising-diagonal falling-diagonal", "diagonals norepeat/1to9", _DIAGONAL),
    Phrasing(
        "disjoint-groups",
        "disjoint, same position/location/spot box norepeat",
        "group set relative share different across",
    ),
    Phrasing(
        "non-consecutive",
        "not consecutive adjacent, not consecutive sudoku",
        "orthogonal allowed edge horizontal vertical",
    ),
    Phrasing("non-consecutive", "allgiven white/consecutive", _DOT, negative=True),
    Phrasing("negative-ratio", "allgiven black/double", f"{_DOT} ratio", negative=True),
    Phrasing("non-consecutive negative-ratio", "allgiven dot/kropki", "", negative=True),
    Phrasing("negative-xv", "allgiven x/v/xv", "pair", negative=True),
    Phrasing("doppelganger", "doppelganger"),
    # Cages and areas
    Phrasing(
        "killer",
        "killer, cage sum, cage norepeat",
        "corner dashed dotted outline area region",
        asides="notall cage/sum",
    ),
    Phrasing(
        "extra-region",
        "windoku, extra region, region/area/cage 1to9 grey/shade/highlight/cage/blue/yellow/green",
        "norepeat set complete",
    ),
    Phrasing("clone", "clone", "same position shade region area relative arrangement"),
    Phrasing("product-cage", "cage product", "corner norepeat mayrepeat killer"),
    Phrasing(
        "magic-square",
        "magic square",
        "box 3x3 3 row column diagonal diagonals samesum sum 15 shade highlight main 1to9 region",
    ),
    # Lines
    Phrasing(
        "arrow",
        "arrow sum circle/pill/bulb/oval",
        f"{_LINE} mayrepeat reading long shaft",
        asides="arrow mayrepeat, pill/oval reading/long",
    ),
    Phrasing(
        "double-arrow",
        "double arrow, line sum circle end/between/join",
        f"{_LINE} samesum mayrepeat",
    ),
    Phrasing("between", "between line circle", f"{_LINE} end bulb numerical mayrepeat"),
    Phrasing(
        "lockout",
        "lockout, diamond line not/outside between/range",
        f"{_LINE} end endpoint",
        "atleast",
        4,
    ),
    Phrasing(
        "thermometer",
        "thermo increase, increase bulb",
        f"{_LINE} end tip start begin away move round rounded flat circle order toward",
    ),
    Phrasing(
        "slow-thermometer", "slow thermo/bulb", f"{_LINE} increase end tip start begin away move"
    ),
    Phrasing("renban", "renban, line consecutive set/sequence/run/anyorder", f"{_LINE} {_RUN}"),
    Phrasing(
        "palindrome",
        "palindrome, line read/reading same direction/backward/end/way",
        f"{_LINE} forward sequence reverse",
    ),
    Phrasing(
        "whispers",
        "whisper, line/loop atleast",
        f"{_LINE} adjacent german dutch direct mayrepeat",
        "atleast",
        5,
    ),
    Phrasing(
        "region-sum",
        "regionsum, line samesum box/region",
        f"{_LINE} sum border divide segment pass through visit cross mayvary different same n "
        "single individual",
        asides="line/segment mayvary sum/regionsum, line multiple/more visit/pass/reenter join/sum",
    ),
    Phrasing(
        "entropic",
        "entropic line, line low high",
        f"{_LINE} {_THREES} centre medium mid 123 456 789 1to3 mayrepeat",
    ),
    Phrasing(
        "modular",
        "modular, line 147 258 369, line remainder/modulo/mod 3",
        f"{_LINE} {_THREES} different divide residue complete mayrepeat",
    ),
    Phrasing(
        "nabner",
        "nabner, line not consecutive norepeat/regardless/anywhere",
        f"{_LINE} set same position adjacent",
    ),
    Phrasing(
        "zipper",
        "zipper, line distance/equidistant/far centre sum",
        f"{_LINE} same samesum away pair equally opposite side",
    ),
    Phrasing("triangular-product", "line product triangular", f"{_LINE} adjacent"),
    Phrasing(
        "parity-line",
        "line alternate parity/odd, line adjacent parity different/opposite, "
        "line adjacent odd even",
        f"{_LINE} even between 1 other pair",
    ),
    Phrasing("same-parity", "line same parity", f"{_LINE} odd even"),
    Phrasing(
        "same-difference",
        "line same/constant difference",
        f"{_LINE} adjacent pair between mayvary different determined deduced",
        asides="line mayvary difference",
    ),
    Phrasing(
        "sum-line",
        "line sum group/segment/string 10",
        f"{_LINE} divide 1 more contiguous consist not non overlap adjacent mayrepeat",
        asides="group/segment not overlap",
    ),
    # Marks between cells
    Phrasing("difference", "dot/kropki consecutive, white kropki", f"{_DOT} white"),
    Phrasing("difference", "dot differby", f"{_DOT} white", "differby", 1),
    Phrasing("difference", "white dot/circle difference", f"{_DOT} consecutive"),
    Phrasing("ratio", "dot/kropki double/ratio, black kropki", f"{_DOT} black exactly"),
    Phrasing("xv", "xv, x sum 10, v sum 5", "join between adjacent pair letter"),
    Phrasing(
        "inequality",
        "inequality, sign/symbol/chevron point smaller",
        "between join adjacent greater toward 2 arrow",
    ),
    Phrasing(
        "quadruple",
        "quadruple/quad, circle/intersection 4/2x2 around/touch/adjacent, circle around/touch",
        "white 1 area corner square",
    ),
    # Marks in cells
    Phrasing("odd", "circle odd", "shade parity"),
    Phrasing("even", "square even", "shade parity"),
    Phrasing(
        "maximum",
        "maximum/fortress, greater adjacent grey/shade/outward",
        "than orthogonal white arrow point 4 unshaded",
    ),
    Phrasing("minimum", "minimum, smaller adjacent inward", "than orthogonal arrow point 4"),
    Phrasing("candidates", "candidate/pencilmark, pencil", "1"),
    Phrasing(
        "counting-circles",
        "count circle, circle how many, circle times",
        "exactly same itself total sum",
    ),
    Phrasing("column-indexer", "column index/indexer/indexes, 159 column", "row 1 5 9 position"),
    Phrasing("row-indexer", "row indexer", "column position"),
    # Clues outside
    Phrasing(
        "little-killer",
        "littlekiller, diagonal/diagonals sum outside/arrow",
        "mayrepeat point direction cage",
        asides="diagonal/diagonals mayrepeat, diagonal/diagonals sum",
    ),
    Phrasing("sandwich", "sandwich, sum between 1 9", f"{_OUTSIDE} crust"),
    Phrasing("x-sum", "xsum, sum first x", f"{_OUTSIDE} see adjacent nearest closest start"),
    Phrasing(
        "skyscrapers",
        "skyscraper, building see/height",
        f"{_OUTSIDE} how many count height view look vantage point taller shorter greater smaller "
        "block hide obscure behind",
    ),
    Phrasing("numbered-rooms", "room outside/sudoku, outside nth/xth first", f"{_OUTSIDE} n x"),
    # Further layers
    Phrasing(
        "yin-yang",
        "yinyang, shade unshaded join orthogonal",
        f"{_SHADING} not fully entirely completely",
        asides="not 2x2 shade/fully/entirely/completely",
    ),
    Phrasing(
        "doublers",
        "doubler",
        "exactly 1 9 row column box norepeat double count 1to9 set different purpose",
    ),
    Phrasing(
        "chaos-construction",
        "chaos construction, region determined/deduced/discovered, divide region orthogonal join",
        "9 solver orthogonal join consist set group border row column norepeat 1to9",
    ),
)
