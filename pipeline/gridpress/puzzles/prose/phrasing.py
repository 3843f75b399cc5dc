"""The cues by which a setter's words speak of each rule, in the terms of `terms.py`.

A clause speaks of a rule if it has every term of one of the rule's cues; `a/b` is either term. It
does so plainly if its other terms are all among the rule's `also`. That is evidence of what marks
mean, but no proof that the clause says no more: `statements.txt` decides that.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Phrasing:
    rules: str  # one name, or several if the words ask for them all
    cues: str  # with commas between them
    also: str = ""
    value: str = ""  # the term that the rule's number follows
    unless: str = ""  # terms which show that some other rule is meant
    negative: bool = False  # it says that no mark is left out, so "not all" denies it
    exact: bool = False  # its cues are so common that they count only with no term beyond


_LINE = "line join loop path"
_OUTSIDE = "outside row column direction side edge"
_DOT = "dot kropki join between adjacent circle pair orthogonal side domino"
_PAIR = "pair orthogonal join domino"
_CAGE = "corner dashed dotted outline area region around line"
_SIGN = "inequality sign symbol"
_COMPARES = (
    "join between adjacent 2 point toward smaller greater than equal samesum compare relationship "
    "relation relative killer"
)
_BANDS = "entropic centre medium mid 123 456 789 1to3"
_COUNTS_ITSELF = "count circle, circle how/exactly many, circle times"
_AS_OFTEN = "exactly same itself withself"
_COUNTS_OTHERS = "see region shade loop around"
_ODD_AROUND = "count how many 8 up diagonal same move away notself"
_FIRST_THREE = "first/nearest/closest 3"
_BLOCK = "area square box region block atleast"
_MAGIC = "box 3x3 3 row column diagonal diagonals samesum sum 15 shade highlight main 1to9 region"
_PEARL = "loop pass through immediately before after adjacent next previous"
_LOOP = (
    "single 1 closed continuous centre orthogonal horizontal vertical adjacent join dot edge line "
    "pass through move travel itself overlap intersection"
)
_SNAKE = "draw shade 1 wide orthogonal join not branch touch cross itself allowed move centre"
_ALONG = "adjacent orthogonal pair german dutch whisper between even 1 greater smaller"
_POOL = "entirely area region group square block box anywhere"
_MODIFIER = (
    "exactly 1 9 row column box region norepeat count set unique complete different hidden "
    "determine"
)
_VALUED = f"{_MODIFIER} purpose cage sum arrow line worth unless case"
_XV = "join between adjacent pair letter domino roman numeral"
_MOVE = "move apart away join chess single itself"
_DIAGONAL = "main line long corner"
_RUN = "set sequence run string group range norepeat anyorder scrambled sequential"
_THREES = "3 set group adjacent consecutive sequential sequence segment run 1 2 4 5 6 7 8 9"
_AREA = "orthogonal single 1 area group region contiguous horizontal vertical edge"
_SHADING = "shade unshaded orthogonal join single region area group 1 2 2x2 box other colour"
_TINT = "shade/highlight/grey/red/orange/yellow/green/blue/purple/pink"
_MARK = "circle/square/cage/diamond/star"
_COUNT = "how many count sum"
_SEES = f"{_COUNT} see own same horizontal vertical orthogonal row column direction combined blind"
_NEAR = f"{_COUNT} around touch adjacent up 8 9 3x3 area orthogonal diagonal"

ON_SHADED_LOOP = {
    f"loop-{name}": f"shaded-{name}"
    for name in ("whispers", "dutch", "parity", "consecutive", "multiples")
}
"""Where the loop is one of shaded cells, the same words mean these rules."""

PARTS = {
    "yin-yang": ("shaded-connected", "unshaded-connected", "no-plain-blocks"),
    "touching-loop": ("shaded-loop",),
}
"""The rules whose cues another rule's wording also meets."""

PHRASINGS = (
    # The whole grid
    Phrasing("anti-knight", "antiknight, knight norepeat, knight not themselves/away", _MOVE),
    Phrasing("anti-knight", "knight not same another", f"{_MOVE} instance copy", exact=True),
    Phrasing(
        "anti-king",
        "antiking, king norepeat, touch/adjacent diagonal norepeat",
        f"{_MOVE} orthogonal even corner",
    ),
    Phrasing("anti-knight anti-king", "knight king norepeat", _MOVE),
    Phrasing(
        "rising-diagonal",
        "diagonal norepeat/1to9",
        f"{_DIAGONAL} positive bottom top right row column box region",
        unless="negative touch adjacent",
    ),
    Phrasing(
        "falling-diagonal",
        "diagonal norepeat/1to9",
        f"{_DIAGONAL} negative bottom right row column box region",
        unless="positive touch adjacent",
    ),
    Phrasing(
        "rising-diagonal falling-diagonal",
        "diagonals norepeat/1to9",
        f"{_DIAGONAL} row column box region",
    ),
    Phrasing(
        "disjoint-groups",
        "disjoint, same position/location/spot box norepeat",
        "group set relative share different across",
    ),
    Phrasing(
        "non-consecutive",
        "not consecutive adjacent, not consecutive sudoku",
        "orthogonal allowed edge horizontal vertical",
        unless="line dot",
    ),
    Phrasing("disjoint-groups", "not same position box different", "relative", exact=True),
    Phrasing("non-consecutive", "adjacent atleast 2", "orthogonal", exact=True),
    Phrasing("non-consecutive", "allgiven white/consecutive", _DOT, negative=True),
    Phrasing("negative-ratio", "allgiven black/double", f"{_DOT} ratio", negative=True),
    Phrasing(
        "non-consecutive negative-ratio",
        "allgiven dot/kropki",
        "pair",
        unless="white black",
        negative=True,
    ),
    Phrasing("negative-xv", "allgiven x v, allgiven xv", "pair", negative=True),
    Phrasing(
        "negative-x", "allgiven x, not adjacent/orthogonal sum 10", _PAIR, unless="v", negative=True
    ),
    Phrasing(
        "negative-v", "allgiven v, not adjacent/orthogonal sum 5", _PAIR, unless="x", negative=True
    ),
    Phrasing("anti-diagonals", "antidiagonal, diagonals 3 norepeat", f"{_DIAGONAL} only exactly"),
    Phrasing("global-entropy", "2x2 low high, 2x2 123 456 789", f"{_THREES} {_BANDS} {_BLOCK}"),
    Phrasing("global-modular", "2x2 147 258 369", f"{_THREES} {_BLOCK} modular"),
    Phrasing("anti-taxicab", "taxicab", "anti not norepeat x distance away same"),
    Phrasing("dutch-flatmates", "flatmate, 5 1 above 9 below", "dutch directly live"),
    Phrasing("friendly-cell", "friendly", "row column box match correspond"),
    Phrasing(
        "friendly-cell",
        "match/correspond/same row column box",
        f"{_MARK} {_TINT} least 1",
        exact=True,
    ),
    Phrasing("doppelganger", "doppelganger"),
    # Cages and areas
    Phrasing(
        "killer",
        "killer, cage sum, cage norepeat",
        _CAGE,
    ),
    Phrasing("killer", "cage sum", f"{_CAGE} norepeat exactly", "sum", exact=True),
    Phrasing(
        "extra-region",
        "windoku, extra region, region/area/cage 1to9 grey/shade/highlight/cage/blue/yellow/green",
        "norepeat set complete 4 box window",
    ),
    Phrasing(
        "extra-region",
        f"{_TINT} norepeat/1to9",
        "4 9 3x3 window region area box set complete",
        exact=True,
    ),
    Phrasing("clone", "clone", "same position shade region area relative arrangement 2 domino"),
    Phrasing("sum-cage", "cage sum mayrepeat", _CAGE),
    Phrasing("bounded-cage", "cage sum", f"{_CAGE} norepeat greater smaller than", exact=True),
    Phrasing("product-cage", "cage product", f"{_CAGE} mayrepeat"),
    Phrasing("killer-product", "cage product", f"{_CAGE} killer norepeat"),
    Phrasing(
        "equal-sum-cage",
        "cage samesum",
        f"{_CAGE} sum determine",
        unless=f"not {_SIGN}",
    ),
    Phrasing("same-sum-cage", "cage samesum mayrepeat", f"{_CAGE} sum determine", unless="not"),
    Phrasing(
        "different-sum-cage",
        "cage sum unequal/different/unique/distinct, cage not samesum",
        f"{_CAGE} 2 killer sum share determine throughout",
        unless=f"mayrepeat {_SIGN}",
    ),
    Phrasing(
        "greater-than-killer",
        f"cage sum {_SIGN.replace(' ', '/')}, greater than killer, inequality killer sudoku",
        f"{_COMPARES} {_SIGN}",
        unless="not",
    ),
    Phrasing("same-digits-cage", "cage same set", f"{_CAGE} anyorder", unless="sum"),
    Phrasing("rellik-cage", "rellik, cage not combination/subset sum", f"{_CAGE} 1 more norepeat"),
    Phrasing("equality-cage", "equality cage", f"{_CAGE} equal odd even low high norepeat"),
    Phrasing("look-and-say", "look say", f"{_CAGE} read describe aloud loud out"),
    Phrasing("vault", "vault", f"{_CAGE} not orthogonal adjacent outside"),
    Phrasing("magic-centre", "magic square centre", _MAGIC),
    Phrasing("magic-square", "magic square", _MAGIC),
    # Lines
    Phrasing(
        "arrow",
        "arrow sum circle/pill/bulb/oval",
        f"{_LINE} mayrepeat reading long shaft base multiple separately extend start",
    ),
    Phrasing(
        "double-arrow",
        "double arrow, line sum circle end/between/join",
        f"{_LINE} samesum mayrepeat",
    ),
    Phrasing("between", "between line circle", f"{_LINE} end bulb numerical mayrepeat"),
    Phrasing("between", "line greater smaller than circle", f"{_LINE} 1 end", exact=True),
    Phrasing(
        "lockout",
        "lockout, diamond line not/outside between/range",
        f"{_LINE} end endpoint",
        "atleast",
    ),
    Phrasing(
        "thermometer",
        "thermo increase, increase bulb",
        f"{_LINE} end tip start begin away move round rounded flat circle circular order toward",
        unless="slow",
    ),
    Phrasing(
        "slow-thermometer", "slow thermo/bulb", f"{_LINE} increase end tip start begin away move"
    ),
    Phrasing(
        "renban", "renban, line consecutive set/sequence/run/anyorder", f"{_LINE} {_RUN} single"
    ),
    Phrasing("renban", "purple/pink line consecutive", "norepeat", exact=True),
    Phrasing("palindrome", "line equidistant centre same", exact=True),
    Phrasing(
        "palindrome",
        "palindrome, line read/reading same direction/backward/end/way",
        f"{_LINE} forward sequence reverse",
    ),
    Phrasing(
        "whispers",
        "whisper, line/loop atleast",
        f"{_LINE} adjacent german dutch direct directly between mayrepeat",
        "atleast",
    ),
    Phrasing(
        "dutch-whispers",
        "dutch whisper, line/loop atleast 4",
        f"{_LINE} adjacent between mayrepeat",
        "atleast",
    ),
    Phrasing(
        "chinese-whispers",
        "chinese whisper, line/loop atmost",
        f"{_LINE} adjacent between mayrepeat",
        "atmost",
    ),
    Phrasing(
        "region-sum",
        "regionsum, line samesum box/region/segment, line sum same box/region/segment",
        f"{_LINE} sum border divide segment pass through visit cross mayvary different same n "
        "single individual time new between multiple separately",
    ),
    Phrasing(
        "entropic",
        "entropic line, line low high, line 123 456 789",
        f"{_LINE} {_THREES} {_BANDS} mayrepeat",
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
        unless="same",
    ),
    Phrasing(
        "same-parity",
        "line same parity",
        f"{_LINE} odd even mayrepeat",
        unless="not adjacent",
    ),
    Phrasing(
        "same-difference",
        "line same/constant difference",
        f"{_LINE} adjacent pair between mayvary different determine",
        unless="not",
    ),
    Phrasing(
        "sum-line",
        "line sum group/segment/string divide/contiguous/overlap, 10 line sum group/segment",
        f"{_LINE} 1 more not adjacent mayrepeat",
        "sum",
        unless="samesum regionsum",
    ),
    Phrasing(
        "sequence-line",
        "line arithmetic, line sequence/order constant/same difference",
        f"{_LINE} progression set adjacent between increase end",
    ),
    Phrasing(
        "ambiguous-thermometer",
        "ambiguous thermo, line/thermo increase end other/determine/unknown",
        "1 bulb tip order solver position",
    ),
    Phrasing(
        "unique-line",
        "line norepeat",
        f"{_LINE} anyorder",
        unless="consecutive diagonal diagonals cage row",
    ),
    Phrasing(
        "different-difference",
        "line different difference, line not same difference",
        f"{_LINE} adjacent pair",
    ),
    Phrasing(
        "factor-line",
        "line adjacent multiple/factor/divisible/divisor",
        f"{_LINE} 1 pair divide",
        unless="sum",
    ),
    Phrasing(
        "total-line",
        "line sum",
        f"{_LINE} mayrepeat",
        "sum",
        unless="same samesum regionsum circle arrow cage centre group segment box outside",
    ),
    Phrasing(
        "product-line",
        "line product",
        f"{_LINE} mayrepeat",
        "product",
        unless="arrow circle triangular",
    ),
    Phrasing(
        "lunchbox", "lunchbox", f"{_LINE} cage sum between smallest largest highest lowest norepeat"
    ),
    Phrasing("average-arrow", "arrow average", f"{_LINE} circle bulb leave arithmetic mayrepeat"),
    Phrasing("variety-arrow", "arrow count different", f"{_LINE} circle bulb mayrepeat"),
    Phrasing("product-arrow", "arrow product", f"{_LINE} circle bulb pill reading long mayrepeat"),
    Phrasing(
        "split-peas",
        "pea, line sum concatenation/concatenate circle",
        f"{_LINE} divide between end anyorder long",
    ),
    # Marks between cells
    Phrasing(
        "difference",
        "dot/kropki consecutive, white kropki, white circle consecutive",
        f"{_DOT} white",
        unless="black",
    ),
    Phrasing("difference", "dot differby", f"{_DOT} white", "differby"),
    Phrasing("difference", "white dot/circle difference", f"{_DOT} consecutive"),
    Phrasing(
        "ratio",
        "dot/kropki double/ratio, black kropki, black circle double",
        f"{_DOT} exactly relationship",
        unless="white",
    ),
    Phrasing("difference ratio", "kropki", "dot pair", unless="white black consecutive double"),
    Phrasing("kropki-dot", "dot consecutive double", f"{_DOT} ratio"),
    Phrasing("ratio-dot", "dot ratio/factor", f"{_DOT} quotient", unless="double consecutive"),
    Phrasing("sum-dot", "dot/diamond sum", f"{_DOT} square", "sum", unless="line cage odd"),
    Phrasing(
        "whisper-dot", "dot/diamond/square atleast", f"{_DOT} german whisper", "atleast", "line"
    ),
    Phrasing(
        "parity-dot",
        "dot/diamond parity different/differ/opposite, dot/diamond odd even/sum",
        f"{_DOT} 1 square",
    ),
    Phrasing("xv", "x sum 10", _XV),
    Phrasing("xv", "v sum 5", _XV),
    Phrasing("xv", "xv, x v sum 10 5", _XV),
    Phrasing(
        "inequality",
        "inequality, sign/symbol/chevron point smaller",
        "between join adjacent greater toward than 1 2 arrow domino",
        unless="sum",
    ),
    Phrasing(
        "quadruple",
        "quadruple/quad, circle/intersection 4/2x2 around/touch/adjacent, circle around/touch, "
        "circle intersection 4",
        "white 1 area corner square intersection anyorder",
    ),
    Phrasing("anti-quadruple", "anti quadruple/quad, circle not 4 around/touch", "1 corner"),
    Phrasing(
        "highest-of-four",
        "largest/maximum 4 around/touch",
        "circle among corner",
    ),
    Phrasing("highest-of-four", "largest/maximum around/touch circle", "among", exact=True),
    # Marks in cells
    Phrasing(
        "distinct-circles", "circle norepeat, circle set 1to9", "complete", unless="line arrow"
    ),
    Phrasing("neighbour-sum", f"{_MARK} sum adjacent orthogonal", unless="not samesum"),
    Phrasing(
        "odd-neighbours",
        "circle odd around/adjacent/king",
        _ODD_AROUND,
        unless="box",
    ),
    Phrasing("odd-in-box", "circle odd around/adjacent/king box", f"{_ODD_AROUND} own"),
    Phrasing("odd", "circle odd", "shade parity", unless="around adjacent king"),
    Phrasing("even", "square even", "shade parity"),
    Phrasing("odd", f"{_MARK}/{_TINT} odd", exact=True),
    Phrasing("even", f"{_MARK}/{_TINT} even", exact=True),
    Phrasing(
        "maximum",
        "maximum/fortress, greater adjacent grey/shade/outward",
        "than orthogonal white arrow point 4 unshaded",
    ),
    Phrasing(
        "minimum", "minimum, smaller adjacent inward", "than orthogonal arrow point face 4 white"
    ),
    Phrasing("candidates", "candidate/pencilmark, pencil", "1"),
    *(
        phrasing
        for name in ("counting-circles", "counting-set")  # `mentions` keeps the one that is meant
        for phrasing in (
            Phrasing(name, _COUNTS_ITSELF, _AS_OFTEN, unless=f"{_COUNTS_OTHERS} colour"),
            Phrasing(name, "circle n/x exactly", exact=True),
            Phrasing(name, "square/diamond how many", "count times exactly", exact=True),
        )
    ),
    Phrasing("counting-set", _COUNTS_ITSELF, f"{_AS_OFTEN} colour", unless=_COUNTS_OTHERS),
    Phrasing("column-indexer", "column index/indexer/indexes", "row 1 5 9 position"),
    Phrasing(
        "one-five-nine",
        "159, column index/indexes 1 5 9",
        "row column position same",
    ),
    Phrasing("one-five-nine", "column 1 row", "5 9 position index indexes", exact=True),
    Phrasing("row-indexer", "row indexer", "column position"),
    Phrasing("box-indexer", "box indexer/index", "position"),
    # Clues outside
    Phrasing(
        "little-killer",
        "littlekiller, diagonal/diagonals sum outside/arrow",
        "mayrepeat point direction adjacent",
    ),
    Phrasing("little-killer", "diagonal/diagonals sum", "mayrepeat", exact=True),
    Phrasing("little-killer", "outside arrow sum direction/point", "mayrepeat", exact=True),
    Phrasing(
        "sandwich",
        "sandwich, sum between 1 9, outside sum between smallest largest",
        f"{_OUTSIDE} crust exclusive",
    ),
    Phrasing(
        "x-sum",
        "xsum, sum first x, outside sum first n",
        f"{_OUTSIDE} see adjacent nearest closest start withself",
    ),
    Phrasing(
        "skyscrapers",
        "skyscraper, building see/height",
        f"{_OUTSIDE} how many count height view look vantage point taller shorter greater smaller "
        "block hide obscure behind ones consider blind",
    ),
    Phrasing(
        "diagonal-skyscrapers",
        "diagonal/diagonals skyscraper/building/see outside/arrow, diagonal skyscraper",
        f"{_OUTSIDE} how many count height view greater taller smaller shorter same block blind",
        unless="sum norepeat 1to9",
    ),
    Phrasing("frame-sum", f"outside sum {_FIRST_THREE}, frame sudoku", _OUTSIDE, unless="x n"),
    Phrasing("first-three", f"outside {_FIRST_THREE}", f"{_OUTSIDE} 1", exact=True),
    Phrasing("hidden-skyscraper", "hidden skyscraper", f"{_OUTSIDE} first height building"),
    Phrasing("before-highest", "sum before/prior 9", _OUTSIDE),
    Phrasing("full-rank", "rank outside/full", f"{_OUTSIDE} read long lowest highest"),
    Phrasing("shared-rank", "rank tie/tied share/same", f"{_OUTSIDE} lowest", unless="not"),
    Phrasing("numbered-rooms", "room outside/sudoku, outside nth/xth first", f"{_OUTSIDE} n x"),
    # Further layers
    Phrasing(
        "yin-yang",
        "yinyang, shade unshaded join orthogonal, 2 colour join orthogonal",
        f"{_SHADING} not entirely same divide square",
    ),
    Phrasing("no-plain-blocks", "not 2x2 shade unshaded, not 2x2 colour", f"{_POOL} 1 same single"),
    Phrasing(
        "shaded-loop",
        "loop wide, loop not touch diagonal",
        f"{_SNAKE} even",
        unless="cantouch",
    ),
    Phrasing("touching-loop", "loop not orthogonal cantouch diagonal", _SNAKE),
    Phrasing("snake", "snake wide/draw/branch/touch", f"{_SNAKE} not even diagonal"),
    Phrasing(
        "loop",
        "draw loop",
        f"{_LOOP} not branch cross",
        unless="wide shade",
    ),
    *(
        Phrasing(f"{layer}-{name}", f"{word} {cue}", also, value, f"{unless} {more}")
        for layer, word, also, more in (
            ("shaded", "snake/shade", f"{_ALONG} region area", "line dot"),
            ("loop", "loop", f"{_ALONG} line", "green"),
        )
        for name, cue, value, unless in (
            ("whispers", "atleast", "atleast", "4 dutch"),
            ("dutch", "atleast 4", "atleast", "german"),
            ("parity", "alternate odd/parity", "", "not"),
            ("consecutive", "adjacent consecutive", "", "not"),
            ("multiples", "adjacent multiple", "", "sum"),
        )
    ),
    Phrasing("given-shaded", f"{_MARK}/rectangle loop/snake/shade", "part", exact=True),
    Phrasing("given-unshaded", f"{_MARK}/rectangle unshaded", "loop snake", exact=True),
    Phrasing(
        "shaded-around",
        f"minesweeper circle, {_MARK} shade/loop/snake around/touch",
        f"{_NEAR} unshaded notself",
        unless="withself",
    ),
    Phrasing(
        "colour-seen",
        f"{_MARK} colour see",
        f"{_SEES} withself opposite",
        unless="notself",
    ),
    Phrasing(
        "shaded-ahead",
        "arrow shade/loop/snake direction/point",
        f"{_COUNT} combined notself",
        unless="withself blind not",
    ),
    Phrasing(
        "first-shaded-sum",
        "outside sum first shade",
        f"{_OUTSIDE} continuous contiguous block run group see",
    ),
    Phrasing("shaded-sum", "cage sum shade", _CAGE, unless="unshaded not"),
    Phrasing("shaded-doubled", "shade double", "count", unless="dot circle unshaded"),
    Phrasing("shaded-even", "cage shade even unshaded odd"),
    Phrasing(
        "colour-sum",
        "line samesum colour",
        f"{_LINE} sum n pass through",
    ),
    Phrasing("doublers", "doubler", f"{_VALUED} double"),
    Phrasing("triplers", "tripler", f"{_VALUED} triple 3 times"),
    Phrasing("halvers", "halver", f"{_VALUED} half"),
    Phrasing("negators", "negator", f"{_VALUED} negative minus"),
    Phrasing("nullifiers", "nullifier", f"{_VALUED} 0"),
    Phrasing(
        "chaos-construction",
        "chaos construction, region determine/construct, divide region orthogonal join",
        "9 solver orthogonal join consist set group border row column norepeat 1to9 box part "
        "exactly 1 not overlap",
        unless="shade colour 2",
    ),
    Phrasing(
        "region-seen",
        f"{_MARK} region see",
        f"{_SEES} border withself",
        unless="notself arrow",
    ),
    *(
        Phrasing(
            name,
            "arrow region direction/point/see",
            f"{_SEES} border different other {own}",
            unless=f"shade {other}",
        )
        for name, own, other in (
            ("region-arrows", "withself", "notself"),
            ("region-ahead", "notself", "withself"),
        )
    ),
    Phrasing(
        "region-count",
        f"{_MARK} same/own region around/touch/3x3",
        f"{_NEAR} belong withself",
        unless="notself see",
    ),
    Phrasing(
        "regions-near",
        f"{_MARK} different region around/touch/3x3/diagonal",
        f"{_NEAR} withself",
        unless="notself",
    ),
    # Rules that several genres share
    Phrasing(
        "single-loop",
        "draw loop, loop not cross/branch/touch",
        _LOOP,
    ),
    Phrasing(
        "white-pearls", "white circle/pearl straight turn", f"{_PEARL} atleast 1", unless="black"
    ),
    Phrasing("black-pearls", "black circle/pearl straight turn", _PEARL, unless="white"),
    Phrasing("counts-sides", "side/edge loop/segment many/count/around", "how line adjacent 4"),
    Phrasing(
        "counts-along-arrow", "arrow shade direction/point", "how many count sum straight line"
    ),
    Phrasing(
        "loop-visits-unshaded", "loop remain/unshaded through/visit", "pass other single closed"
    ),
    Phrasing(
        "islands", "island/unshaded exactly 1 size/area", "region group same divide orthogonal join"
    ),
    Phrasing("never-touch", "star not touch/adjacent", "2 even diagonal corner orthogonal"),
    Phrasing("shaded-connected", "shade join", f"{_AREA} wall sea", unless="not"),
    Phrasing(
        "unshaded-connected",
        "unshaded join, white join orthogonal",
        f"{_AREA} remain",
        unless="not dot circle",
    ),
    Phrasing("shaded-apart", "shade not adjacent/touch", "orthogonal edge horizontal vertical"),
    Phrasing("no-pools", "not 2x2 shade", _POOL),
)
