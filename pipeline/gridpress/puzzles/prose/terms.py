"""Boils a sentence down to its terms: one word for each idea, and none for the filler.

"Neighbouring digits along a green line must have a difference of five or more" becomes
`adjacent green line atleast 5`. A word that is not known here stays as it is, so a twist shows.

`terms_of` is enough to tell which rule is spoken of. To tell that no more than the rule is said,
`full_terms_of` also keeps such words as "if", "or", "some" and "may".
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from unicodedata import normalize

from gridpress.kinds.colours import NAMES, named_in

Terms = tuple[str, ...]

_NUMBERS = "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_GIVEN = r"(?:given|shown|marked|drawn|indicated|provided|displayed|present|placed|revealed)"
_GAP = r"(?: [\w/]+){0,8}?"
_NOT = r"(?:not|no|never|without)"
_DIFFER = r"(?:differ\w*(?: in value| from \w+ \w+)?(?: by a value of| by| of| is)?)"
_ITSELF = (
    r"(?:(?:the|that) (?:\w+ ){0,2}?itself|itself|(?:its|their) own cell"
    r"|the (?:arrow|circled?) cell|the cell with the \w+)"
)

_SPELLINGS = (
    (r"n't\b|(?<=\bcan)not\b", " not"),
    (r"\b(?:ca|wo)(?= not)", "can"),
    (r"(?<=\w)'s\b|\(s\)", "s"),
    (r"\b([ie])\. ?([eg])\b\.?", r"\1\2"),
    (r"(?<=\d) ?[x×] ?(?=\d)", "x"),
    (r"(?<=\dx\d)(?=[a-z])", " "),
    (r"\b(?:1 ?[:/] ?2|2 ?: ?1)\b", " double "),
    (r"≥|>=", " at least "),
    (r"[<>]", " inequality "),
    (r"\+", " plus "),
    (r"\b1-5-9\b", "159"),
    (r"(?<=\d) ?[-–~] ?(?=\d)", " to "),
    (r"[^\w=*%^]+|_|\*(?!\w)|(?<!\w)\*", " "),
    *((rf"\b{word}\b", str(number)) for number, word in enumerate(_NUMBERS.split("|"))),
)

_PHRASES = {
    r"little killers?": "littlekiller",
    # Words that only look as if they said something.
    r"(?:if|when|where|as long as|provided|unless)"
    r"(?: \w+){0,3} (?:allow|permit|follow|obey|forbid|prohibit)\w*(?: by)?(?: \w+){0,4}? "
    r"(?:other )?(?:rules?|constraints?|sudoku)|if (?:otherwise )?(?:allowed|permitted)": "",
    r"if (?:the )?other (?:\w+ )?(?:rules|constraints) (?:allow|permit)(?: it)?"
    r"|in total|(?<=to \d )inclusive|(?:comes?|coming) out of": "",
    r"(?<=odd )(?:\w+ )?1 3 5 7 (?:or |and )?9|(?<=even )(?:\w+ )?2 4 6 (?:or |and )?8": "",
    r"(?:not including|excluding) the 1 and (?:the )?9(?: themselves)?": "exclusive",
    r"(?:like|matching) digits": "identical digits",
    r"greater than or equal to(?= \d)": "at least",
    r"differs? from (?:its|their) neighbou?rs by": "adjacent differ by",
    r"differ by more than 4": "differ by at least 5",
    r"difference of((?: \w+){1,3}? (?:digits|cells|numbers)(?: \w+){0,6}?) is(?= at | \d+ or )": (
        r"\1 differ"
    ),
    r"are 1 apart": "consecutive",
    r"(?:a )?(?:1 to 2|2 to 1) ratio|quotient of 2": "double",
    r"(?:go|goes) up|(?:larger|greater|higher) than the (?:previous|last)(?: 1)?": "increase",
    r"need not be consecutive": "",
    r"if any|if there is 1(?=$| and\b)"
    r"|(?:if|when|where)(?: there is)?(?: 1| it| any| (?:a|the) (?:sum|total|clue|number|value))?"
    rf"(?: is| are)? {_GIVEN}": "ifgiven",
    r"(?:each|1) (?:other|another)|in other words|that is to say|in addition|as well": "",
    r"(?:in )?this (?:puzzle|grid)|as usual|note|in chess|such that|colou?red": "",
    r"(?:small(?:er)?|little|large|big)"
    r"(?= (?:\w+ )?(?:clue|number|total|circle|dot|segment|arrow)s?\b)"
    r"(?<!smaller)|equal(?= to\b)|equals?(?= (?:the|that|its) )|at least once(?: each)?": "",
    r"(?:top|upper)(?: most)? left(?: ?most| hand)?(?: corner| cell)?": "corner",
    r"(?:in|of) (?:any|some|no particular|an arbitrary|arbitrary|random) order"
    r"|not necessarily in(?: \w+)? order": "anyorder",
    r"(?:from )?(?:left to right|top to bottom)|downwards?|rightwards?": "reading",
    r"(?<=twice )as (?:large|big|much) as|immediately(?= block| obstruct)|(?:work|act)s? as": "",
    r"(?:found|located|drawn|constructed|determined|deduced|discovered) by the solver"
    r"|(?:solver|you) (?:must|has to|have to|needs? to) (?:determine|deduce|discover|find)"
    r"|(?:to|must) be found": "determine",
    r"difference between((?: \w+){1,10}?) (?:is|must be)(?= at | \d+ or )": r"\1 differ",
    r"(?:get|become)s? (?:larger|bigger|greater|higher)": "increase",
    r"(?:circle|cell)s? (?:without|with no) (?:an )?arrows?": "circle",
    r"1 2 (?:or |and )?3": "123",
    r"4 5 (?:or |and )?6": "456",
    r"7 8 (?:or |and )?9": "789",
    r"1 4 (?:or |and )?7": "147",
    r"2 5 (?:or |and )?8": "258",
    r"3 6 (?:or |and )?9": "369",
    # What a count takes in.
    rf"(?:(?:not|without) (?:includ|count)\w*|exclud\w+) {_ITSELF}|not itself"
    rf"|{_ITSELF} (?:is |does )?not (?:includ|count)\w*(?: in the count)?": "notself",
    rf"(?:(?:this|the) count )?(?:includ\w+|counting) (?:x )?{_ITSELF}"
    rf"|{_ITSELF}(?: is)? (?:included|counted)(?: in the count)?": "withself",
    r"(?:block|obstruct|stop)s? (?:the |its |their )?(?:vision|view|line of sight|sight)": "blind",
    r"(?:is|are) (?:always |never )?not (?:on|part of) the (loop|snake)": r"unshaded \1",
    r"1 or more(?= arrows)": "",
    # Whether the marks are all there.
    rf"not (?:necessarily )?(?:all|every)(?=(?: \w+){{0,9}} {_GIVEN})": "notall",
    rf"(?:all|every)(?={_GAP}(?<! if) not(?: necessarily| be)* {_GIVEN})({_GAP}) not": r"notall\1",
    rf"{_NOT}(?: \w+)? negative(?: \w+)? constraints?"
    r"|negative constraints? (?:do|does|is|are) not": "notall",
    rf"(?:all|every)(?={_GAP} (?:is|are|been) {_GIVEN}\b(?! (?:in|by|at|on)\b(?! the grid)))"
    r"|negative constraints?": "allgiven",
    # Words that turn a usual rule into another.
    r"some(?= (?:of the )?(?:\w+ )?(?:digit|number|cage|thermo\w*|arrow|dot|line)s\b(?! are))"
    r"|(?:[12]|a pair) of (?:the )?digits(?= (?:in|on) \w+ (?:cage|arrow|circle))"
    r"|^2 digits(?= (?:in|on) \w+ (?:cage|arrow)\b.* sum)": "only",
    rf"^((?:(?!{_NOT}\b|only\b)\w+ )*?)(?:may|might|can|could)"
    r"(?= (?:be )?(?:increase|rise|consecutive|sum to the|add up to the))": r"\1 maybe",
    r"(?<=appear in )(?:all|each of)(?: of)?(?: the)? 4": "everywhere 4",
    r"(?:sum|total)s(?: of \w+ \w+)? (?:(?:can |may |must |do )?not repeat"
    r"|(?:are|must be)(?: all)? (?:different|distinct|unique))": "sum unequal",
    r"towards? (?:the|its) bulb|from (?:the|its) tip": "bulb reversed",
    r"(?:any 2|all|every pair of) digits(?!.*(?:adjacent|neighbo|next))(?=.* differ\b)": "anypair",
    r"(?:around|surrounding|touching|adjacent to|next to) (?:a|the|each)"
    r"(?= (?:\w+ )?(?:cage|line))": "beside",
    r"(?:any|every)(?= diagonal\b)": "bishop",
    # Repeats.
    rf"(?:{_NOT}|none)(?: \w+){{0,4}}? (?:repeat|repetition|duplicat)\w*"
    r"|non ?repeat\w*": "norepeat",
    r"repeats? (?:\w+ )?(?:is|are) not(?: allowed| permitted)?": "norepeat",
    rf"{_NOT}(?: 2)?(?: \w+){{0,3}}? (?:(?:the )?same|identical|equal) (?:digit|number|value)s?"
    r"|not be (?:the same|identical|equal)(?! to)": "norepeat",
    rf"(?:identical|equal|same) (?:digit|number)s?({_GAP})"
    r"(?: can| may)? (?:not|never)": r"norepeat\1",
    rf"no 2 (?:cells|digits)({_GAP}) (?:have|contain|hold|share) the same"
    r" (?:digit|number|value)": r"norepeat\1",
    rf"{_NOT}(?: \w+){{0,3}}? (?:more than once|in more than 1(?= \w+er\b))": "norepeat",
    r"more than once": "multiple",
    r"(?:are|be)(?: all)? (?:different|distinct|unique)(?! (?!and )\w*[^n] )"
    r"|(?:different|distinct|unique) (?:digit|number)s|distinct(?= consecutive)": "norepeat",
    r"(?:exactly |only )?once(?: each| only)?|1 of each": "norepeat",
    r"(?:can|may|might|could|allowed to)(?: \w+){0,2}? repeat\w*(?: digits)?"
    r"|repeats (?:are )?(?:allowed|permitted)": "mayrepeat",
    r"(?:can|may|might)(?: \w+){0,2}? (?:different|differ|vary)(?! by)": "mayvary",
    r"at least 1(?= of| \w* ?cell)": "oneof",
    # Arithmetic.
    rf"{_DIFFER} (?:at least|a minimum of|no less than) (\d+)": r"atleast \1",
    rf"{_DIFFER} (\d+) or (?:more|greater|higher|larger)": r"atleast \1",
    rf"{_DIFFER} (?:at most|a maximum of|no more than) (\d+)": r"atmost \1",
    rf"{_DIFFER} (\d+) or (?:less|fewer|lower)|maximum difference of (\d+)": r"atmost \1\2",
    r"minimum difference of (\d+)": r"atleast \1",
    r"at least (\d+) (?:apart|away|different)|(\d+) or more apart": r"atleast \1\2",
    rf"{_DIFFER}(?: exactly)? 1|1 (?:greater|more|higher) than the other": "consecutive",
    rf"{_DIFFER}(?: exactly)? (\d+)": r"differby \1",
    r"consecutive(?= (?:digits|cells) (?:on|along)\b.*atleast)": "adjacent",
    r"non ?consecutive": "not consecutive",
    r"not necessarily consecutive(?:ly)?": "",
    r"ratio of (?:2 to 1|1 to 2|2)|twice|2 times|half(?! (?:of )?its)": "double",
    r"(?:add|sum)(?:s|ed|ing)? (?:up|together)": "sum",
    r"(?:not|never) decrease|(?:stay|remain)s? the same": "slow",
    r"(?:region|box) ?sums?|equal sums?(?= line)": "regionsum",
    r"(?:same|equal|identical)(?: \w+)?? (?:sum|total)s?"
    r"|sums? to the same(?: total| number| value)?": "samesum sum",
    r"(?:greater|less) than(?= signs?| symbols?| and less| sudoku)": "inequality",
    # Places.
    r"(?:both|each|either|2)(?: of the)?(?: 2| main| marked| long| blue| indicated)* diagonals?"
    r"|diagonals": "diagonals",
    r"(?:shar\w+|with) (?:an?|a common) (?:edge|side)|next to|side by side": "adjacent",
    r"(?:\d+x\d+|\d+ cell)(?: \w+ed| bold)? (?:box(?:es)?|regions?|blocks?)"
    r"(?<!2x2 box)(?<!2x2 region)(?<!2x2 block)(?<!2x2 regions)": "box",
    r"([01]) (?:to|through|thru) (\d+)": r"\1to\2",
    r"(?:2|pairs? of|both)(?= (?:\w+ ){0,2}?(?:cells|digits|numbers|values"
    r"|circles|box)\b)": "twoof",
    r"(?:2|3|multi) digit(?= \w)": "long",
    r"1 (?=(?:\w+ ){0,6}(?:double|the other))|the other(?! rules)": "",
    r"anti ?(knight|king)s?": r"anti\1",
    r"x ?sums?(?! (?:to )?10)": "xsum",
    r"yin ?yang": "yinyang",
    r"(?:total )?number of(?= circle)": "count",
    r"anti ?diagonals?": "antidiagonal",
    r"(?:but )?(?:can|may) touch": "cantouch",
    r"themes?": "thematic",  # its stem would be "them"
    r"2 by 2": "2x2",
    r"non(?= \w)": "not",
    r"\b([xv])e?s": r"\1",
}

_SAME = {
    "sum": "total add summation",
    "adjacent": "neighbour neighbor neighbouring successive adjoining",
    "join": "separate seperate connect link attach",
    "increase": "ascend rise grow",
    "largest": "highest biggest greatest",
    "smallest": "lowest",
    "greater": "larger higher bigger",
    "smaller": "less lower lesser",
    "colour": "color",
    "centre": "center middle central midpoint",
    "thermo": "thermometer",
    "segment": "section stretch portion",
    "box": "boxes",
    "border": "boundary boundaries",
    "divide": "split cut break broken partition",
    "around": "surround",
    "not": "no never nor neither none without",
    "same": "identical",
    "palindrome": "palindromic",
    "entropic": "entropy",
    "product": "multiply multiplied multiplies",
    "shade": "blacken",
    "see": "seen visible",
    "line": "stripe thread ribbon",
    "sudoku": "suduko soduko soduku sudoko sodoku",
    "determine": "deduce discover",
    "entirely": "fully completely wholly",
    "cross": "intersect",
}

_OFTEN_MISTYPED = (
    *("consecutive", "thermometer", "palindrome", "orthogonally", "diagonal", "adjacent"),
    *("knight", "increase", "separated", "whisper", "sandwich", "neighbouring"),
)

_FILLER = """
a an the this that these those it its they them their there which whose where when while whereas
is are be been being has have having do does must may can will shall should need always also and or
of in on at to by for from with within into inside along as so then if ie additionally furthermore
each every all any both either such digit number value integer cell grid puzzle contain hold appear
place put fill enter write written insert occur occupy occupied include form make give given show
shown indicate mark display print represent mean tell denote lie sit located found present use
clue rule constraint apply applies normal standard usual regular classic ordinary simple strictly
thin thinner thick thicker bold light dark pale solid opaque hollow respective correspond
relevant associated you your we here some shape type nb empty themselves finally together follow act
using drawn somewhere already default constitute absolute possible necessarily exist subject
go going across respectively might populate furthermore moreover means consist comprise simply
but arrange obey emerge particular ifgiven oneof twoof
"""
_LOGICAL = "if may or some empty together ifgiven oneof twoof"
_MARK = r"(?:line|cage|dot|circle|square|arrow|thermo\w*)s?"
_IN_FULL = {
    r"(?:may|can|might|could)(?= (?:be )?(?:not?|never|norepeat|only|seen?)\b"
    r"|(?: \w+){0,3} anyorder)": "",
    r"((?:^norepeat|no|neither|none)\b(?:(?! and ).)*?) (?:may|can|could)": r"\1",
    r"can|might|could": "may",
    r"either(?= (?:the |its )?(?:row|column))": "some",
    r"(?:appears?|be|are) in (?:all|each|every)(?= \w+ (?:cells?|around"
    r"|surrounding))": "everywhere",
    r"samesum sum as": "sameas",
    r"across(?= (?:the |all )?(?:\w+ )?(?:line|cage)s)": "together",
    r"(?<=not )allowed to|however|(?:al)?though|numerically": "",
    r"(segments|sections|digits|quads|killer cage) where": r"\1",
    rf"any(?= (?:\w+ )?{_MARK}\b| cell\b)": "whichever",
    r"when|where|whenever|wherever": "if",
    r"givens|(?<!total )(?<!to the )given(?= digit)": "prefilled",
    r"(?:dark|light|pale|bold|marked|indicated|solid|hollow)(?= cells?\b)": "tinted",
    r"(?:an?|1)(?= (?:orthogonally )?(?:adjacent|neighbo))": "some",
    rf"(?:adjacent|neighbou?ring)(?= (?!on |along |in )(?:\w+ )?{_MARK}\b)": "beside",
    r"(?<=between )twoof|twoof(?= (?:\w+ )?circles| values)": "",
    r"(?:so|as) (?:do|does|is|are|must)": "likewise",
    r"(?<=norepeat )(?:in|within) the grid|(?<=corner )of the grid": "anywhere",
    r"1to3|1 to 3": "123",
    r"4 to 6": "456",
    r"7 to 9": "789",
}


def _stem(word: str) -> str:
    if word == "diagonals" or len(word) < 4:
        return word
    word = re.sub(r"(?<!s)s$", "", word)
    word = re.sub(r"(?<=\w{3})(?:ing|ed|(?<=al)ly)$", "", word)
    return re.sub(r"(?<=\w{3})e$|(?<=\w([mnpt]))\1$", "", word)


@cache
def _folds() -> list[tuple[re.Pattern[str], str]]:
    phrases = ((rf"\b(?:{phrase})\b", f" {to} ") for phrase, to in _PHRASES.items())
    return [(re.compile(pattern), to) for pattern, to in (*_SPELLINGS, *phrases)]


def _respelt(word: str) -> str:
    """Mends a slip in a long word: two letters swapped, or one too many or too few."""
    for right in _OFTEN_MISTYPED if len(word) > 5 else ():
        for meant in (right, f"{right}s") if word[0] == right[0] else ():
            longer, shorter = sorted((word, meant), key=len, reverse=True)
            without_one = (longer[:i] + longer[i + 1 :] for i in range(len(longer) - 1))
            if sorted(word) == sorted(meant) or (len(right) > 6 and shorter in without_one):
                return meant
    return word


_ONE_WORD = {_stem(word): _stem(to) for to, words in _SAME.items() for word in words.split()}


@lru_cache(maxsize=4096)
def term(word: str) -> str:
    stem = _stem(min(named_in(word), default=word))
    return _ONE_WORD.get(stem, stem)


_SILENT = set(map(term, _FILLER.split()))
_UNSAID = _SILENT - set(map(term, _LOGICAL.split()))
_OF_PAIRS = frozenset(map(term, ("join", "adjacent", "dot", "knight", "king")))
_LOOKS = frozenset(map(term, ("thin", "thick", "bold", "solid", "opaque", "hollow")))
_SUMS = (["sum"], ["samesum"])
_COLOURS = frozenset(map(term, NAMES))


def _swallowed(found: re.Match[str], to: str) -> Iterator[str]:
    """The words that a fold's wildcards took: "odd", in "no odd digit repeats"."""
    spelt = re.findall(r"\\d|[a-z]+|\d+(?![,}])", found.re.pattern.replace("\\b", " "))
    spelt += found.expand(to).split()
    for word in set(found[0].split()):
        forms = (word, f"{word}s", word.rstrip("s").removesuffix("e"))
        in_part = any(each in forms or (each[2:] and word.startswith(each)) for each in spelt)
        if not (in_part or term(word) in _SILENT or (word[0].isdigit() and "\\d" in spelt)):
            yield word


@lru_cache(maxsize=4096)
def _folded(text: str) -> tuple[str, tuple[str, ...]]:
    text = normalize("NFKC", text).lower().replace("’", "'").replace("‘", "'")
    text = re.sub(r"[a-z]+", lambda word: _respelt(word[0]), text)
    lost: list[str] = []
    for index, (pattern, to) in enumerate(_folds()):
        folded, count = pattern.subn(to, text)
        if count and index >= len(_SPELLINGS):
            lost += (word for found in pattern.finditer(text) for word in _swallowed(found, to))
        text = " ".join(folded.split())
    text = re.sub(
        r"\bn(?:ot|ever) atleast (\d{1,3})\b", lambda least: f"atmost {int(least[1]) - 1}", text
    )
    return text, tuple(sorted(lost))


@lru_cache(maxsize=4096)
def terms_of(text: str) -> Terms:
    return tuple(each for each in map(term, _folded(text)[0].split()) if each not in _SILENT)


@lru_cache(maxsize=4096)
def full_terms_of(text: str) -> Terms:
    """A colour that only describes a mark is left out, and that of a cell becomes `tinted`."""
    text, lost = _folded(text)
    for phrase, to in _IN_FULL.items():
        text = re.sub(rf"\b(?:{phrase})\b", to, text)
    terms = [*map(term, (*text.split(), *lost))]
    kept: list[str] = []
    for each, following in zip(terms, [*terms[1:], "cell"], strict=False):
        if each in _COLOURS and each not in ("black", term("white")):
            each = term("tinted") if following in _SILENT - _LOOKS else ""
        if each and each not in _UNSAID and not (each == "sum" and kept[-1:] in _SUMS):
            kept.append(each)
    paired = not _OF_PAIRS.isdisjoint(kept)
    return tuple(each for each in kept if not (paired and each == "twoof"))
