"""All that may be said of each rule without saying more, as patterns of `full_terms_of`.

The same terms in another order, or with one more, make another rule. So a clause must match a
whole pattern. `patterns.py` has the notation.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Statement:
    rules: str  # one name, or several if the words ask for them all
    mark: str  # what the rule's clues are called; empty if it has none
    patterns: str  # with commas between them


_ROWS = "row [or] column"
_BOX = "<outline irregular orthogonal join> box/region <outline border orthogonal join>"
_UNITS = f"[same] ((row [or] column | column row) [[or] {_BOX}] | row {_BOX} column)"
_FILLED = "<SPAN norepeat empty anywhere complete set>"
_DIAGONAL = "<main long tinted> diagonal [line] [tinted]"
_CAGE = "<dashed dotted killer> cage [killer cage]"
_CORNER = "[sum] [ifgiven] [corner [sum] [@]] [ifgiven]"
_ARROW = "[path] arrow [line/path/shaft]"
_BULB = "[long] [arrow/join] [white] (circle | bulb | pill | oval) [sum] [[join/base/start] arrow]"
_PILL = "[long] [reading [reading] [or reading]]"
_RINGS = "(between | join) circle"
_ENDS = "[join] circle [[line] end [line] | line]"
_FROM_BULB = "<start begin move away> [round/circular] bulb [end] [@] [[toward] [flat] tip/end]"
_NEXT = "[if] [pair] ([orthogonal] adjacent [adjacent] | join)"
_STEP = f"(@ {_NEXT} | {_NEXT} @)"
_REPEATS = "@ mayrepeat @"
_RUN = "[single] (set | sequence | run | string | group | range)"
_IN_A_ROW = "adjacent/sequential/consecutive"
_THREE = f"@ [set/run/group/sequence/segment] (3 {_IN_A_ROW}/segment | {_IN_A_ROW} 3) @"
_BANDS = "[1] low [123] [1] centre/medium/mid [456] [1] high [789]"
_RESIDUES = "<1 set group> 147 [1] 258 [1] 369"
_DOT = "(dot | circle | kropki [dot])"
_ACROSS = "(<if pair orthogonal adjacent> join @ | adjacent @ | @ [join/between] <pair adjacent>)"
_DOUBLE = "(double [ratio/relationship] | ratio double | exactly double) [double] [between/join]"
_MOVE = "[join] [single] [chess] {0} [move] [apart/away]"
_OUTSIDE = f"outside [{_ROWS}]"
_ITS_LINE = f"[{_ROWS} | row | column] [direction/side]"
_SEEN = f"{_ITS_LINE} [see] {_ITS_LINE}"
_FIRST = f"[if] x/n first/nearest/closest {_SEEN}"
_RING = "(circle | square | cage | diamond | star | rectangle)"
_MARKED = f"(<shade white> {_RING} | tinted | shade | highlight)"
_FOUR = "[oneof/1] (4 around/touch/adjacent | around [4/2x2] [area] | touch [4]) [circle]"
_NEAR = "<up 8 9 around 3x3 area touch>"
_COUNTS = "(how many | count | sum)"
_ONE_AREA = (
    "(orthogonal join | join [orthogonal] | [single/1] orthogonal join area/region/group"
    " | single/1 [join/contiguous] area/region/group)"
)
_BLOCK = "2x2 [area/region/box/block/square/group]"
_SELF_AVOIDING = "not <branch or cross itself> touch itself"


def _line(names: str) -> str:
    return f"(<{names}> line <{names}> | {names.replace(' ', '/')})"


def _apart(piece: str) -> str:
    move = _MOVE.format(piece)
    return f"{move} norepeat, norepeat {move}, not {piece} move away, not {piece} same another"


def _no_repeats_on(place: str) -> str:
    once = "norepeat/SPAN"
    return f"{_FILLED} ({place} {once} {_FILLED} | {once} {_FILLED} {place} [norepeat])"


def _with_units(diagonal: str) -> str:
    units = f"{_UNITS} [or] {diagonal}"
    return f"{_no_repeats_on(diagonal)}, {_no_repeats_on(units)}"


def _along(layer: str, mark: str) -> list[Statement]:
    alternate = "alternate [between] (odd even | parity)"
    patterns = {
        "whispers": f"{_STEP} atleast #",
        "dutch": f"{_STEP} atleast #",
        "parity": f"(@ | {_STEP}) {alternate}, odd even alternate @",
        "consecutive": f"{_STEP} consecutive",
        "multiples": f"{_STEP} [greater] multiple [smaller]",
    }
    return [Statement(f"{layer}-{name}", mark, own) for name, own in patterns.items()]


def _modifier(name: str, value: str) -> Statement:
    purpose = "[purpose] <cage arrow line sum>"
    return Statement(
        f"{name}s",
        name,
        f"{_UNITS} <exactly 1> @, [N] @ <exactly 1> {_UNITS}, @ [count/worth] {value} {purpose}, "
        f"@ [unique/complete] set SPAN, [SPAN | exactly] @, [N] <exactly 1> {_UNITS} @, "
        f"@ norepeat, norepeat @",
    )


STATEMENTS = (
    # The whole grid
    Statement("rows-and-columns", "", f"{_no_repeats_on(_UNITS)}, [empty] SPAN [empty]"),
    Statement("regions", "", "irregular/jigsaw, SPAN box"),
    Statement("anti-knight", "", _apart("knight")),
    Statement(
        "anti-king",
        "",
        f"{_apart('king')}, (touch diagonal | diagonal adjacent/touch) norepeat, "
        "norepeat (touch [even] diagonal | diagonal adjacent)",
    ),
    Statement(
        "anti-knight anti-king", "", _apart("(knight [move] or king | king [move] or knight)")
    ),
    Statement("rising-diagonal", "", _with_units(f"[positive] {_DIAGONAL}")),
    Statement("falling-diagonal", "", _with_units(f"[negative] {_DIAGONAL}")),
    Statement(
        "rising-diagonal falling-diagonal",
        "",
        _with_units("<main long tinted> diagonals [line] [tinted] [line]"),
    ),
    Statement(
        "disjoint-groups",
        "",
        "[share] same [relative] position/location/spot [twoof/different] box norepeat, "
        "(norepeat | not) same [relative] position [twoof/different] box, disjoint [set/group]",
    ),
    Statement(
        "non-consecutive",
        "",
        "[orthogonal] adjacent (not consecutive | atleast 2), "
        "(consecutive not | not consecutive) [allowed] [orthogonal] adjacent, "
        "not [orthogonal] adjacent consecutive",
    ),
    Statement("negative-xv", "", "[orthogonal] adjacent not sum (5 or 10 | 10 or 5)"),
    Statement("negative-x", "", "not [orthogonal] adjacent/join sum 10"),
    Statement("negative-v", "", "not [orthogonal] adjacent/join sum 5"),
    Statement("anti-diagonals", "", "[main] diagonals [only/exactly] 3 norepeat"),
    Statement("global-entropy", "", f"{_BLOCK} [oneof] ({_BANDS} | [1] 123 [1] 456 [1] 789)"),
    Statement("global-modular", "", f"{_BLOCK} [oneof] {_RESIDUES}"),
    Statement("dutch-flatmates", "", "5 1 [directly] above or 9 [directly] below"),
    Statement(
        "friendly-cell",
        f"({_MARKED} | friendly)",
        "@ friendly, @ [friendly] [match/same] [oneof] row [or] column or box, box reading order",
    ),
    # Cages and areas
    Statement(
        "killer",
        _CAGE,
        f"@ norepeat, norepeat @, [norepeat] @ [norepeat] sum [exactly] [#] @ {_CORNER}, "
        f"sum @ {_CORNER}, area around dashed line @, corner @ sum @, notall @ sum",
    ),
    Statement(
        "extra-region",
        "([4] <shade highlight extra tinted> [3x3] region/area/window/cage | tinted "
        "[extra region])",
        f"{_no_repeats_on('@')}, @ extra region",
    ),
    Statement(
        "clone",
        "([2] <shade tinted> region/area/domino | clone)",
        "@ clone, @ same [same] [relative] position/arrangement",
    ),
    Statement("sum-cage", _CAGE, f"@ sum @ {_CORNER}, sum @ {_CORNER}, {_REPEATS}"),
    Statement("bounded-cage", _CAGE, f"@ norepeat, norepeat @, @ sum {_CORNER}"),
    Statement("product-cage", _CAGE, f"@ product @ {_CORNER}, product @ {_CORNER}, {_REPEATS}"),
    Statement("killer-product", _CAGE, f"@ product @ {_CORNER}, product @ {_CORNER}, @ norepeat @"),
    Statement("equal-sum-cage", _CAGE, "@ [if sum] samesum @ [determine], @ norepeat @"),
    Statement("same-sum-cage", _CAGE, f"@ samesum @ [determine], {_REPEATS}"),
    Statement(
        "different-sum-cage",
        _CAGE,
        "@ sum unequal, @ different/unique/distinct sum, not [2] @ [share] samesum, "
        "@ not [share] samesum, @ norepeat @, @ sum determine",
    ),
    Statement(
        "greater-than-killer",
        "[equal/inequality [inequality]] sign/symbol",
        "cage join @ sum relationship, @ sum join cage relationship, cage join equal sign samesum, "
        "@ [between cage] point [toward] (cage smaller sum | smaller [cage] sum)",
    ),
    Statement("same-digits-cage", _CAGE, "@ same set [anyorder]"),
    Statement("rellik-cage", f"[rellik] {_CAGE}", "not combination/subset @ sum, @ norepeat @"),
    Statement("vault", "vault", f"@ not orthogonal adjacent @, {_REPEATS}"),
    Statement("magic-centre", "", "centre [3x3] [box] magic square"),
    *(
        Statement(
            name,
            "(<shade highlight tinted 3x3> [box/region/area] magic square | magic square)",
            "@, @ [3] row column [main] diagonal/diagonals @ (samesum | sum 15)",
        )
        for name in ("magic-square", "magic-centre")
    ),
    # Lines
    Statement(
        "arrow",
        _ARROW,
        f"@ sum {_BULB} {_PILL} [[or] {_BULB}] {_PILL}, sum @ {_BULB} {_PILL}, "
        f"{_BULB} sum [join] MARK, {_REPEATS}, [twoof] pill/oval [long] reading {_PILL}",
    ),
    Statement(
        "double-arrow",
        f"({_line('double')} | double arrow [line])",
        f"sum @ [{_RINGS}] sum/sameas {_ENDS}, @ [{_RINGS}] sum/sameas {_ENDS}, {_REPEATS}",
    ),
    Statement(
        "between",
        _line("between"),
        f"@ [{_RINGS}] between [line] (end circle | {_ENDS}), "
        f"@ [join circle] between line, "
        f"@ greater than [1] circle smaller than [circle], {_REPEATS}",
    ),
    Statement(
        "lockout",
        f"({_line('lockout')} | diamond)",
        "[join] diamond [end] @ atleast #, @ not between [or] diamond, @ outside range diamond",
    ),
    Statement(
        "thermometer",
        "(thermo [line] | line)",
        f"@ increase [order] @ {_FROM_BULB}, <start begin away> bulb [end] [tip] @ increase @, "
        "thermo increase [start circle], increase thermo",
    ),
    Statement("thermometer", "", f"increase {_FROM_BULB}"),
    Statement(
        "slow-thermometer",
        "[slow] thermo/line",
        f"@ [increase or] slow [or increase] @ [{_FROM_BULB}], "
        f"<start begin away> bulb [end] @ [increase or] slow",
    ),
    Statement(
        "renban",
        _line("renban"),
        f"@ [norepeat] (set [norepeat] consecutive | consecutive [norepeat] set) [norepeat] "
        f"[anyorder], "
        f"@ [norepeat] ({_RUN} [norepeat] consecutive | consecutive [norepeat] [{_RUN}]) "
        f"[norepeat] "
        "anyorder [norepeat], @ norepeat @, anyorder",
    ),
    Statement(
        "palindrome",
        _line("palindrome"),
        "@ palindrome [sequence], @ equidistant centre same, "
        "[sequence] @ [palindrome] read same "
        "(direction | [way] end | way | [forward] [or] backward | backward forward)",
    ),
    *(
        Statement(
            name,
            _line(f"{names} whisper"),
            f"[{names.replace(' ', '/')} whisper] {_STEP} {step} # [between], {_REPEATS}",
        )
        for name, names, step in (
            ("whispers", "german dutch", "atleast"),
            ("dutch-whispers", "dutch", "atleast"),
            ("chinese-whispers", "chinese", "atmost"),
        )
    ),
    Statement(
        "region-sum",
        _line("regionsum"),
        "@ box/region border divide/join @ segment [[segment] samesum [segment] "
        "| sum segment same], "
        "@ divide ([multiple] segment box/region border | box/region border segment) [samesum "
        "| sum same], "
        "@ @ (samesum | sum same) [n] [times new] box/region @ [pass through | visit/cross], "
        "@ sum @ same box/region @ [pass through | visit/cross], "
        "@ segment [same/single] @ samesum, "
        "[sum] mayvary different/between @, "
        "sum segment @ same, @ regionsum line, "
        "[different] @ mayvary [segment] sum/regionsum [segment], "
        "@ cross [least 1] [box] border, "
        "if @ pass through box/region multiple [times] individual pass/segment sum (n "
        "| separately)",
    ),
    Statement(
        "entropic",
        _line("entropic"),
        f"{_THREE} ({_BANDS} | <1 set> 123 [1] 456 [1] 789), @ entropic, {_REPEATS}",
    ),
    Statement(
        "modular",
        _line("modular"),
        f"@ {_RESIDUES} {_THREE}, {_THREE} ({_RESIDUES} | different remainder [if] divide 3 "
        f"| complete set residue modulo 3), "
        f"{_REPEATS}",
    ),
    Statement(
        "nabner",
        _line("nabner"),
        "@ norepeat [set] @, not twoof [same] @ consecutive [or same] [regardless position @], "
        "@ not consecutive (anywhere | regardless position @)",
    ),
    Statement(
        "zipper",
        _line("zipper"),
        "@ <twoof pair> (equal/same distance | equidistant | equally far) [away] centre @ "
        "(sum centre @ | samesum)",
    ),
    Statement("triangular-product", "line", f"{_STEP} product triangular"),
    Statement(
        "parity-line",
        _line("parity"),
        f"(@ | {_STEP}) alternate [between] (parity [odd even] | odd even | even odd) @, "
        f"{_STEP} (different/opposite parity | [1] odd [1] even), odd even alternate @",
    ),
    Statement("same-parity", _line("parity"), f"[same] @ same parity, @ odd or even, {_REPEATS}"),
    Statement(
        "same-difference",
        "[same difference] line",
        f"{_STEP} same/constant difference, [different/join] @ mayvary difference, "
        "difference mayvary different @, difference determine @",
    ),
    Statement(
        "sum-line",
        "[10/sum] line",
        "@ [divide] [1 or more] [contiguous | not overlap] group/segment/string sum #, "
        f"group/segment not overlap, part exactly 1 group/segment, {_REPEATS}",
    ),
    Statement("sequence-line", "line", "@ arithmetic sequence/progression"),
    Statement(
        "ambiguous-thermometer",
        "[ambiguous] thermo/line",
        "@ increase [1] end [other], @ increase bulb tip may end determine",
    ),
    Statement("unique-line", "line", "@ norepeat @, @ SPAN norepeat [anyorder]"),
    Statement("different-difference", "line", f"not {_STEP} same difference"),
    Statement("factor-line", "line", f"{_STEP} [1] (multiple | factor | divisible | divisor)"),
    Statement("total-line", "line", f"@ sum [#], {_REPEATS}"),
    Statement("product-line", "line", f"@ product [#], {_REPEATS}"),
    *(
        Statement(
            name,
            _ARROW,
            f"{_BULB} {way} [whichever] @ [leave circle], (@ {way} | {way} @) {_BULB}, {_REPEATS}",
        )
        for name, way in (
            ("average-arrow", "[arithmetic] average"),
            ("product-arrow", "product"),
            ("variety-arrow", "count different"),
        )
    ),
    Statement(
        "split-peas",
        _line("divide pea"),
        f"sum @ {_RINGS} concatenation circle [anyorder]",
    ),
    # Marks between cells
    Statement(
        "difference",
        f"[white] {_DOT}",
        f"{_ACROSS} (consecutive | differby #), @ consecutive",
    ),
    Statement("ratio", f"[black] {_DOT}", f"{_ACROSS} [if] {_DOUBLE}, double"),
    Statement("difference ratio", "", "kropki [pair/dot]"),
    Statement(
        "kropki-dot", _DOT, f"{_ACROSS} (consecutive or {_DOUBLE} | {_DOUBLE} or consecutive)"
    ),
    Statement("ratio-dot", _DOT, f"{_ACROSS} ratio/factor"),
    Statement("sum-dot", "(dot | diamond | square)", f"{_ACROSS} sum [#]"),
    Statement("whisper-dot", "(dot | diamond | square)", f"{_ACROSS} atleast #"),
    Statement(
        "parity-dot",
        "(dot | diamond | square)",
        f"{_ACROSS} (sum odd | different/differ/opposite parity | [1] odd [1] even), even odd",
    ),
    Statement("xv", "x", f"{_ACROSS} sum 10"),
    Statement("xv", "v", f"{_ACROSS} sum 5, [join] v 5"),
    Statement("xv", "", "join (x [or] v sum 10 [or] 5 | v [or] x sum 5 [or] 10)"),
    Statement(
        "inequality",
        "(inequality [inequality] [sign/symbol] | sign | symbol | chevron)",
        "@ [between [adjacent]] [point [toward]] smaller [2/twoof] [domino]",
    ),
    Statement(
        "quadruple",
        "(<white black quadruple quad> circle [intersection/corner] | intersection | quadruple)",
        f"[4] MARK [quad @] {_FOUR} [anyorder]",
    ),
    Statement("anti-quadruple", "circle", f"@ not {_FOUR}"),
    Statement(
        "highest-of-four", "", f"[circle] largest/maximum [among] {_FOUR}, mayrepeat around circle"
    ),
    # Marks in cells
    Statement(
        "distinct-circles",
        "circle",
        "@ norepeat @, not @ same, @ [complete] set SPAN",
    ),
    Statement("neighbour-sum", _MARKED, "@ sum orthogonal adjacent, @ adjacent sum"),
    Statement(
        "odd-neighbours",
        "[white] circle",
        f"@ {_COUNTS} odd ({_NEAR} | king move away @) [notself], @ same around notself odd",
    ),
    Statement(
        "odd-in-box", "[white] circle", f"@ {_COUNTS} odd ({_NEAR} | king move away @) @ [own] box"
    ),
    Statement("odd", _MARKED, "[odd even] @ odd, odd star"),
    Statement("even", _MARKED, "[odd even] @ even"),
    Statement(
        "maximum",
        "(tinted [arrow point/face outward] | shade | maximum | fortress | outward [point] arrow)",
        "@ greater than [4] [orthogonal] adjacent [white/unshaded]",
    ),
    Statement(
        "minimum",
        "(tinted [arrow point/face inward] | shade | minimum | inward [point] arrow)",
        "@ smaller than [4] [orthogonal] adjacent [white/unshaded]",
    ),
    *(
        Statement(
            name,
            "(circle | square | diamond)",
            f"@ [exactly] (how many | count) [times] circle/square/diamond {colour} [withself], "
            f"@ [sum/many] times circle {colour}, [if] n/x @ exactly n/x circle [n/x]",
        )
        for name, colour in (("counting-circles", ""), ("counting-set", "[[same] colour]"))
    ),
    Statement(
        "one-five-nine",
        "",
        "column 1 (column 1 | index 1) row, column 5 9 [work] same/similarly/likewise [way]",
    ),
    # Clues outside
    Statement(
        "little-killer",
        "(outside | littlekiller)",
        "@ [arrow] sum [point] diagonal/diagonals [point/direction] [arrow], "
        "@ arrow sum direction/point [arrow], mayrepeat [sum]",
    ),
    Statement(
        "little-killer",
        "diagonal/diagonals",
        f"[point] @ [arrow [outside]] sum [outside | [beside] arrow] [ifgiven], {_REPEATS}",
    ),
    Statement(
        "sandwich",
        f"({_OUTSIDE} | sandwich)",
        f"@ sum [sandwich] between (1 N | smallest largest) [exclusive] {_ITS_LINE}, exclusive",
    ),
    Statement(
        "x-sum",
        f"({_OUTSIDE} | xsum)",
        f"@ [xsum] sum first x/n {_SEEN} [{_FIRST}], {_FIRST}",
    ),
    Statement(
        "skyscrapers",
        "",
        f"{_OUTSIDE} [{_COUNTS}] [skyscraper/building] see [skyscraper/building] {_ITS_LINE} "
        "[view | [see] vantage point], [view] skyscraper/building height, "
        "height skyscraper/building, "
        "greater/taller [skyscraper/building] hide/block/obscure/blind [view] smaller/shorter "
        "[ones] "
        "[skyscraper/building] [behind/view]",
    ),
    Statement(
        "diagonal-skyscrapers",
        "",
        f"outside {_COUNTS} [skyscraper/building] see diagonal/diagonals, "
        "[view] skyscraper/building height, "
        "greater/taller block/blind smaller/shorter [or same] [view]",
    ),
    Statement("numbered-rooms", _OUTSIDE, f"@ nth/xth {_ITS_LINE}, if n/x first {_ITS_LINE}"),
    Statement("frame-sum", _OUTSIDE, f"@ sum first/nearest/closest 3 {_ITS_LINE}"),
    Statement("first-three", _OUTSIDE, f"@ [1] first/nearest/closest 3 {_ITS_LINE}"),
    Statement("before-highest", _OUTSIDE, f"@ sum before/prior N {_ITS_LINE}"),
    # Further layers
    *(
        Statement(name, "", f"shade some, {patterns}")
        for name, patterns in (
            ("shaded-connected", f"shade {_ONE_AREA}"),
            ("unshaded-connected", f"[remain] unshaded/white {_ONE_AREA}"),
            ("shaded-apart", "shade not ([orthogonal] adjacent | touch orthogonal)"),
            ("no-pools", f"not {_BLOCK} [entirely] shade"),
            (
                "yin-yang",
                f"(shade | unshaded | [same] colour) {_ONE_AREA} [likewise unshaded], "
                f"shade/colour 2 colour, "
                "divide 2 orthogonal join region [1 shade 1 unshaded]",
            ),
        )
    ),
    *(
        Statement(
            name,
            "",
            f"not {_BLOCK} [entirely] (shade or [entirely] unshaded | [1/same/single] colour)",
        )
        for name in ("yin-yang", "no-plain-blocks")
    ),
    *(
        Statement(
            name,
            mark,
            f"draw/shade [some] [single] [1 wide] [orthogonal join] @ [1 wide] [orthogonal join], "
            f"@ 1 wide, "
            f"@ {_SELF_AVOIDING} {corners}, @ not branch, "
            f"draw 1 wide @ [orthogonal join] {_SELF_AVOIDING} {corners}",
        )
        for name, mark, corners in (
            ("shaded-loop", "loop", "[not] [even] [diagonal]"),
            ("snake", "snake", "[not] [even] [diagonal]"),
            ("touching-loop", "loop", "orthogonal cantouch [itself] diagonal"),
        )
    ),
    *(
        Statement(
            name,
            "loop",
            "draw <single 1 closed continuous> [not cross] @ [pass/move/travel] "
            "[orthogonal | horizontal vertical] [through centre [some]], "
            "@ not (branch [or] cross | cross [itself] [or] branch | cross | branch) [itself]",
        )
        for name in ("loop", "single-loop")
    ),
    *_along("shaded", "snake/shade/loop"),
    *_along("loop", "loop"),
    Statement("given-shaded", _RING, "@ [part] loop/snake/shade"),
    Statement("given-unshaded", _RING, "@ unshaded [loop/snake]"),
    Statement(
        "shaded-around",
        _RING,
        f"@ unshaded [loop/snake], @ minesweeper, @ {_COUNTS} around {_NEAR} loop/snake/shade, "
        f"@ {_COUNTS} up 8 around loop/snake/shade, @ [{_COUNTS}] shade/loop/snake around {_NEAR} "
        "[notself], up 8 touch @ orthogonal or diagonal",
    ),
    Statement(
        "colour-seen",
        _RING,
        f"@ {_COUNTS} same/own colour see [orthogonal | horizontal vertical | {_ROWS}] [withself], "
        "other/opposite colour blind",
    ),
    Statement(
        "shaded-ahead",
        "arrow",
        f"@ [{_COUNTS}] shade/loop/snake direction/point [arrow] [combined] [notself], "
        f"notself [count]",
    ),
    Statement(
        "first-shaded-sum",
        _OUTSIDE,
        f"@ sum first [continuous/contiguous] block/run/group shade [see] {_ITS_LINE}",
    ),
    Statement("shaded-sum", _CAGE, f"@ {_CORNER} sum shade @, shade @ sum {_CORNER}"),
    Statement("shaded-doubled", "", "shade [count] double"),
    Statement("shaded-even", _CAGE, "@ shade even unshaded odd"),
    Statement(
        "colour-sum",
        "line",
        "@ samesum [n] colour [pass through], @ cross colour, "
        "if @ pass through colour multiple times individual pass sum n",
    ),
    _modifier("doubler", "double"),
    _modifier("tripler", "(triple | 3 times)"),
    _modifier("halver", "half"),
    _modifier("negator", "(negative | minus)"),
    _modifier("nullifier", "0"),
    Statement(
        "chaos-construction",
        "region/box",
        "[solver] determine @ [border], @ [border] determine [solver], @ not overlap, @ N, "
        "@ [set] [N] orthogonal join, divide [N] (orthogonal join @ | @ N orthogonal join), "
        "part exactly 1 @, ",
    ),
    Statement(
        "region-seen",
        _RING,
        f"@ {_COUNTS} [[same/own] region] see [{_ROWS} | horizontal vertical direction] "
        f"[withself], [region] border blind, withself",
    ),
    *(
        Statement(
            name,
            "arrow",
            f"@ {_COUNTS} same/own region [arrow] direction/point [combined] [{own}], "
            f"{own} [count], "
            "([region] border | different/other region) blind",
        )
        for name, own in (("region-arrows", "withself"), ("region-ahead", "notself"))
    ),
    Statement(
        "region-count", _RING, f"@ {_COUNTS} same/own region around {_NEAR} [withself], withself"
    ),
    Statement(
        "regions-near",
        _RING,
        f"@ {_COUNTS} different region (around {_NEAR} | orthogonal or diagonal adjacent) "
        f"[withself @]",
    ),
    # Rules that several genres share
    Statement(
        "white-pearls",
        "white circle/pearl",
        "[loop] [pass] straight through @ turn [oneof/1] [immediately] (before [or] after @ "
        "| adjacent)",
    ),
    Statement(
        "black-pearls",
        "black circle/pearl",
        "[loop] turn @ [pass] straight [through] [twoof] [immediately] (before after @ "
        "| adjacent | next)",
    ),
    Statement("counts-sides", "", f"{_COUNTS} [4] [adjacent/around] side/edge [around] loop"),
    Statement("counts-along-arrow", "arrow", f"@ [{_COUNTS}] shade direction/point [arrow]"),
    Statement("loop-visits-unshaded", "loop", "@ (pass through | visit) remain/unshaded"),
    Statement(
        "never-touch", "", "star not touch/adjacent [[not] even diagonal | orthogonal or diagonal]"
    ),
)
