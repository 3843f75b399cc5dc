"""Finds the sentences of a rules text that no rule in force accounts for.

A sentence is accounted for only if every term in it belongs to a rule in force that it states. So
a word that we do not know counts against it: at worst, a book says the same thing twice.
"""

import re
from collections.abc import Iterator

from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.puzzles.prose.clauses import EXAMPLE, Clause, clauses_of, has_cue, vocabulary
from gridpress.puzzles.prose.mentioning import DECORATIVE, MARKS, is_named, names_of
from gridpress.puzzles.prose.phrasing import PHRASINGS, Phrasing
from gridpress.puzzles.prose.sentences import Sentence, sentences_of
from gridpress.puzzles.prose.terms import COLOURS, term, terms_of
from gridpress.puzzles.registry import genre_of, rules_of, values_of

_CHATTER = re.compile(
    r"https?:|www\.|\w\.(?:com|org|net|de)\b|\b(?:hello|hi|welcome|enjoy|have fun|good luck|thanks?"
    r"|happy|merry|congratulations|dedicated|inspired|originally|published|copyright|feedback"
    r"|(?:set|made|created|constructed|tested|puzzle) (?:by|for)|guessing|bifurcation)\b",
    re.I,
)
_OF_RULES = re.compile(
    r"\b(?:digit|number|cell|row|column|box|line|cage|arrow|dot|circle|sum|clue|must|cannot|odd"
    r"|even|shade|region|loop|r\d+c\d+)(?:e?s|d)?\b",
    re.I,
)
_FOG = "fog/foggy cover/clear/reveal/lift/uncover/remove/war, correct clear/reveal/uncover"
_OF_FOG = (
    "fog foggy cover clear reveal lift uncover remove war correct correctly partially partly most "
    "around adjacent area box 3x3 dynamic possibly potentially other more new further elsewhere "
    "part initially sometimes light"
)
_LATIN = "row column norepeat/1to9/1to8/1to7/1to6/1to5/1to4"
_ANYWHERE = "sudoku possible necessarily"


def _terms(words: str) -> set[str]:
    return set(map(term, words.split()))


def unaccounted(puzzle: Puzzle) -> list[str]:
    """In the setter's own spelling and order."""
    sentences = sentences_of(puzzle.about.prose or "")
    if not sentences or puzzle.genre is None:
        return [sentence.text for sentence in sentences]
    rules, left = _RulesInForce(puzzle), list[Sentence]()
    previous = None
    for sentence in sentences:
        follows = bool(left) and left[-1] is previous
        if EXAMPLE.match(sentence.text) and previous:
            accounted = not follows
        else:
            accounted = rules.account_for(sentence)
        if not accounted:
            left.append(sentence)
        previous = sentence
    return [sentence.text for sentence in left]


class _RulesInForce:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, genre = puzzle, genre_of(puzzle)
        self.rules = {name: r for r in rules_of(puzzle) for name in (*r.aliases, r.name)}
        self.phrasings = [each for each in PHRASINGS if self.rules.keys() >= {*each.rules.split()}]
        values = values_of(puzzle)
        self.free = _terms(f"{_ANYWHERE} {' '.join(COLOURS)} 1to{values[-1]}")
        self.free |= {f"{puzzle.grid.rows}x{puzzle.grid.cols}"}
        self.free.update(*map(terms_of, (genre.name, genre.title, *genre.aliases)))

    def account_for(self, sentence: Sentence) -> bool:
        if _CHATTER.search(sentence.text) and not _OF_RULES.search(sentence.text):
            return True
        return any(
            all(map(self._covers, clauses_of(text)))
            for text in dict.fromkeys((sentence.parts()[1], sentence.text))
        )

    def _covers(self, clause: Clause) -> bool:
        return self.free.union(*self._vocabularies(clause)).issuperset(clause.terms)

    def _vocabularies(self, clause: Clause) -> Iterator[set[str] | frozenset[str]]:
        terms = clause.terms
        for phrasing in self.phrasings:
            if phrasing in clause.stated and self._agrees(phrasing, clause):
                yield vocabulary(phrasing) | {str(clause.value(phrasing))}
            elif has_cue(phrasing.asides, terms):
                yield vocabulary(phrasing) | _terms(re.sub("[,/]", " ", phrasing.asides))
        for rule in self.rules.values():
            if is_named(rule, terms):
                yield from map(set, names_of(rule))
        if has_cue(_LATIN, terms):
            yield _terms("row column box region norepeat outline bold")
        if "notall" in terms and not any(p.negative and p in clause.stated for p in self.phrasings):
            yield _terms(f"notall xv kropki pair {' '.join(MARKS)}")
        if has_cue(_FOG, terms):
            yield _terms(_OF_FOG)
        if has_cue(DECORATIVE, terms):
            yield set(terms)

    def _agrees(self, phrasing: Phrasing, clause: Clause) -> bool:
        value = clause.value(phrasing)
        rule: Rule = self.rules[phrasing.rules.split()[0]]
        values = {clue.number or phrasing.usual for clue in self.puzzle.read_by(rule.name)}
        return value is None or value in values
