"""What setters say that is no rule, and the words which hint that a rule has been changed."""

import re
from collections.abc import Set

from gridpress.puzzles.prose.clauses import COLOUR_TERMS, Clause, clauses_of, pieces_of, words
from gridpress.puzzles.prose.order import REVERSED
from gridpress.puzzles.prose.sentences import LONGEST_SENTENCE, Sentence
from gridpress.puzzles.prose.terms import terms_of

_CHATTER = re.compile(
    r"\b(?:URL|hello|hi|welcome|enjoy(?:ed)?|have fun"
    r"|good luck|thanks?|happy|merry|congratulations|dedicated|inspired|originally|published"
    r"|copyright|feedback|(?:set|made|created|constructed|tested|puzzle) (?:by|for)|guessing"
    r"|bifurcation|more puzzles|(?:answer|solution) check\w*|solution is (?:embedded|included))\b",
    re.I,
)
_OF_RULES = re.compile(
    r"\b(?:digit|number|cell|row|column|box|line|cage|arrow|dot|circle|sum|clue|must|cannot|odd"
    r"|even|shade|region|loop|path|snake|thermo|square|diagonal|knight|king|adjacent|touch|prime"
    r"|equal|same|renban|whisper|value|rule|constraint|only|never|r\d+c\d+|(?<!#)\d)(?:e?s|d)?\b",
    re.I,
)
_ADDRESS = re.compile(r"(?:https?:|www\.)\S+|\b[\w-]+\.(?:com|org|net|de)\b\S*")
_COURTESIES = (
    "hello hi everyone welcome enjoy fun good luck thanks goodness congratulations feedback hope i "
    "my solving solve please not guessing bifurcation required needed necessary allowed encouraged "
    "answer solution check enabled embedded available very much happy"
)
_CREDIT = re.compile(
    r"\W*(?:(?:this|the) puzzle (?:is|was) |many |special |originally )?"
    r"(?:(?:set|made|created|constructed|tested|puzzle|inspired|dedicated|published"
    r"|thanks?(?: you)?)"
    r" (?:by|for|to|in|at|on)|happy|merry|copyright)(?:\W+\w+){1,5}\W*"
    r"|\W*(?:\w+\W+){0,6}URL(?:\W+\w+){0,4}\W*",
    re.I,
)
_CHECKER = re.compile(
    r"\W*(?:for|to)\b[^,.]{0,30}\b(?:solution|answer) ?check\w*(?: to \w+)?,? (?:please )?"
    r"(?:enter|put|place|write|use|fill|shade|colou?r|draw|mark|leave"
    r"|[\w ]{1,30} (?:must|should) be (?:entered|drawn|marked|shaded|colou?red))\b",
    re.I,
)
_RATING = re.compile(r"\W*(?:estimated )?difficulty\W+(?:[\d./ ]+|\w+)(?: stars?)?\W*$", re.I)

_FOG = "fog/foggy cover/clear/reveal/lift/uncover/remove/war, correct clear/reveal/uncover"
_OF_FOG = (
    f"{_FOG} correctly partially partly most around adjacent area box 3x3 dynamic possibly own "
    "potentially other more new further elsewhere part initially sometimes"
)
_DECORATIVE = (
    "decoration/decorative/cosmetic/aesthetic/ornamental, "
    "purely/only/just/solely visual/thematic/fun/looks/clarity, "
    "not effect/bearing/impact/affect solve/solution/logic, emphasize/emphasise thematic"
)
_OF_DECORATION = (
    f"{_DECORATIVE} purpose reason entirely merely ignore meaning otherwise background picture "
    "image drawing art artwork emoji highlight shade line circle square dot arrow other outside "
    "letter symbol aid help serve different colour"
)

_FIGURES = re.compile(r"[\d=*]+|\d+(?:x|to)\d+")
_ALLOWS = re.compile(r"\b(?:could|can|may|might|valid|allowed|legal|ok|okay|fine)\b", re.I)
_MEANS = re.compile(r"\b(?:could|can|may|might) (?:mean|denote|represent|indicate)\b", re.I)
_OF_EXAMPLES = (
    "could would valid allowed legal okay ok fine work because since still length long plus sum "
    "adjacent between join divide line set order"
)

_LYING = re.compile(
    r"\b(?:liars?|wrogn|lies?(?=\s*(?:[.,;!)]|$))|(?:is|are|be) lying"
    r"|(?:clue|cage|dot|arrow|thermo\w*|line|given|sum)s? (?:is|are|may be) "
    r"(?:wrong|false|incorrect|invalid|fake)|sudoku rules? do(?: not|n.t) apply)\b",
    re.I,
)
_ALTERING = re.compile(
    r"\b(?:lying|truth|wrong|false|incorrect|invalid|violates?|except(?:ion)?|however"
    r"|instead|mostly|doublers?|halvers?|negators?|triplers?|multipliers?|modifiers?|wild|c[iy]pher"
    r"|schr\w+dinger|off by|knapp|wraps?|toroidal|torus|binary|base \d+|worth|counts? (?:as|for)"
    r"|(?:has|have) (?:a |the )?value|value of (?:an?|each)\b.{0,30} (?:is|equals)"
    r"|(?:determine|deduce|work out|find out) which|\d and \d are (?:\w+ )?consecutive"
    r"|purposes? of|0 ?(?:-|–|to) ?\d|ignor\w+|omit\w*|not (?:contain|hold) (?:a |any )?digits?)\b",
    re.I,
)
PART_OF_GRID = "odd even prime high low top bottom left right half"
_TWISTS = (
    "not mayrepeat more smaller greater plus minus only double product average "
    f"reversed anypair beside {PART_OF_GRID}"
)


def is_chatter(sentence: str) -> bool:
    """A greeting, a credit, or advice on the answer check, with nothing else beside it."""
    sentence = sentence[:LONGEST_SENTENCE]
    if _CHECKER.match(sentence) or _RATING.match(sentence):
        return True
    said = _ADDRESS.sub("URL", sentence)
    if not _CHATTER.search(said) or _OF_RULES.search(said):
        return False
    pieces = re.split(r"[,;!(]|:(?! *URL)|\s[-–—]\s", said)
    return all(_CREDIT.fullmatch(piece) or _is_courtesy(piece) for piece in pieces)


def _is_courtesy(piece: str) -> bool:
    return words(_COURTESIES).issuperset(terms_of(piece))


def only_illustrates(example: str, said: Set[str]) -> bool:
    """Whether it has only the terms that were `said` of its rule, or else shows what digits may do.

    Digits are not worked through, so an example that forbids or demands some may be a rule.
    """
    terms = set(terms_of(example))
    if terms <= said:
        return True
    wording = {each for each in terms if not _FIGURES.fullmatch(each)}
    shown = _ALLOWS.search(example) or not re.search(r"[a-z]{4}|\d is\b|\d are\b", example, re.I)
    return (
        len(re.findall(r"\d", example)) > 1
        and bool(shown)
        and wording <= said | COLOUR_TERMS | words(_OF_EXAMPLES)
        and not (_ALTERING.search(example) or _MEANS.search(example))
    )


def is_about_fog(clause: Clause) -> bool:
    """Fog hides clues on a screen. It changes no rule, and paper has none."""
    return clause.has(_FOG) and words(_OF_FOG).issuperset(clause.terms)


def calls_decoration(clause: Clause) -> bool:
    return clause.has(_DECORATIVE)


def only_calls_decoration(clause: Clause) -> bool:
    """A short clause may begin with any word for the picture: "the kites are just decorative"."""
    said = clause.terms[len(pieces_of(clause.text)) == 1 :]
    return calls_decoration(clause) and (words(_OF_DECORATION) | COLOUR_TERMS).issuperset(said)


def alters(sentence: str) -> bool:
    """Whether a sentence may change what other clues mean, and not just add a rule."""
    if len(sentence) > LONGEST_SENTENCE or _ALTERING.search(sentence) or _LYING.search(sentence):
        return True
    heading, body = Sentence(sentence, 0, 0).parts()
    fanciful = heading.istitle() and words(_TWISTS).isdisjoint(terms_of(heading))
    for clause in clauses_of(body if fanciful else sentence):
        if clause.has("mayrepeat cage/row/column/box/region, cage count"):
            return True
        if " or " in clause.text and len({each.rules for each in clause.stated}) > 1:
            return True  # each mark obeys one rule or the other
        if clause.has("withself/notself") and not clause.stated:
            return True
        extras = [clause.beyond(phrasing) for phrasing in clause.stated]
        if extras and all(len(extra) > 1 or extra & words(_TWISTS) for extra in extras):
            return True
    return False


def belies(sentence: str) -> bool:
    """Whether it says outright that clues are false, or the very opposite of a usual rule."""
    if _LYING.search(sentence[:LONGEST_SENTENCE]):
        return True
    opposites = {"not"}, {REVERSED}
    return len(sentence) <= LONGEST_SENTENCE and any(
        clause.stated and all(clause.beyond(each) in opposites for each in clause.stated)
        for clause in clauses_of(sentence)
    )
