"""Which rules to accept for a drawing: those that fit the evidence, if they make it unique."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations, islice, product
from textwrap import shorten

from gridpress.formats.drawing.meaning import read_as_genre
from gridpress.inference import InferredMeaning
from gridpress.inference.decoration import decoration_keys
from gridpress.inference.evidence import Evidence
from gridpress.inference.marks import assumed_groups
from gridpress.inference.options import Ground, Options, affirmed, layer_rules, shown_rules
from gridpress.inference.readings import read_with
from gridpress.inference.searching import Candidate, settle
from gridpress.inference.stored import StoredSolution
from gridpress.inference.variants import MarkReadings, Reading
from gridpress.kinds.layers.cells import Digits
from gridpress.kinds.picking import FOG
from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.errors import InputError, abridged
from gridpress.model.genre import Genre
from gridpress.model.message import listed
from gridpress.model.notices import Notice, advised, chained
from gridpress.model.proof import Verdict
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import GENRES, find_genre, find_rule, genre_of, variants_of
from gridpress.puzzles.prose import DECORATION, Mention, alters, belies, unaccounted
from gridpress.solve.doubts import AGAINST_TEXT
from gridpress.solve.verifier import finished_wrongly

MOST_READINGS = 48
MOST_UNGROUNDED = 8  # among more readings that nothing speaks for, one is unique by chance
MOST_LISTED = 3
NOTHING = InferredMeaning(None)
_LOOK_ALIKES = "it gives different rules to lines that look alike"
_GROUNDS = {
    Ground.WORDS_AND_COLOUR: "its words",
    Ground.WORDS: "its words",
    Ground.LOOK: "the customary look",
    Ground.SOLUTION: "its stored solution",
}


@dataclass(slots=True)
class RulesCandidate(Candidate):
    how: Reading = field(kw_only=True)

    @property
    def name(self) -> str:
        return self.how.said or "the usual rules"


def choose_genre_and_rules(drawing: Puzzle, clock: Clock) -> InferredMeaning:
    """For a drawing with no genre, whose words name one, or a rule that suits only one."""
    said = affirmed(drawing)
    evidence = Evidence.of(drawing)
    named = {name.genre for _, name in evidence.claims or evidence.mentions}
    genres = [genre for genre in GENRES.values() if genre.name in named and genre.has(Digits)]
    # A sudoku whose regions are to be found may well be titled after another of its rules.
    latin = re.search(r"\brows?\b", drawing.about.prose or "", re.I)
    if (latin or not (evidence.claims or genres)) and (own := _genres_replacing(said)):
        genres, named = own, set()
    if len(genres) != 1 or None in named:
        return NOTHING
    rules = _replacing(genres[0], said)
    try:
        puzzle = read_as_genre(drawing, genres[0], rules)
    except InputError:
        return NOTHING
    found = choose_rules(puzzle, clock)
    if not found.meaning:
        flags = f"--genre {puzzle.genre} --rules {','.join(rules)}"
        stated = advised(f"its words state {listed(rules)}", f"to go on from there, give {flags}")
        return replace(found, notes=(*[stated] * bool(rules), *found.notes), doubt=None)
    note = f"its genre, {puzzle.genre}, was inferred from its words"
    return replace(found, notes=(note, *found.notes))


def _genres_replacing(said: Sequence[Mention]) -> list[Genre]:
    return [genre for genre in GENRES.values() if genre.has(Digits) and _replacing(genre, said)]


def _replacing(genre: Genre, said: Sequence[Mention]) -> tuple[str, ...]:
    """The named rules that stand in for a part of the genre, and so explain why it is missing."""
    return tuple(name for name in layer_rules(genre, said) if find_rule(genre, name).replaces)


def _only_fogged(puzzle: Puzzle) -> bool:
    """Fog only hides clues that the link holds. The stored solution must vouch for that."""
    return puzzle.unknown == (FOG,) and puzzle.solution is not None


def choose_rules(puzzle: Puzzle, clock: Clock) -> InferredMeaning:
    if puzzle.unknown and not _only_fogged(puzzle):
        return NOTHING
    if puzzle.understood:  # it may be proved as it stands, and time must be left for that
        clock = Clock(clock.left / 2)
    said = affirmed(puzzle)
    try:
        if puzzle.solution is None:
            found = _without_solution(puzzle, said, clock)
        else:
            found = _with_solution(puzzle, puzzle.solution, said, clock)
    except OutOfTime:
        note = advised("time ran out before its marks were given a meaning", "raise --timeout")
        return InferredMeaning(None, (note,), out_of_time=True)
    # A stored solution vouches for custom, unless it also fits the reading that the words ask for.
    doubted = puzzle.understood and not found.meaning and (found.notes or not puzzle.solution)
    if doubted and (sentence := next(_against_custom(puzzle, said), None)):
        doubt = f"{AGAINST_TEXT} gives its clues another meaning: “{_short(sentence)}”"
        return replace(found, doubt=found.doubt or doubt)
    return found


def _against_custom(puzzle: Puzzle, said: Sequence[Mention]) -> Iterator[str]:
    """Sentences that plainly contradict the drawing as it stands, and do not just add to it."""
    left = unaccounted(puzzle)
    yield from filter(belies, left)
    marked = {rule.name for rule in genre_of(puzzle).variants if rule.reads} | {DECORATION}
    others = marked - {rule.name for rule in variants_of(puzzle)}
    stated = {each.rule for each in said if not each.in_title}
    for group in assumed_groups(puzzle):
        *colour, noun = group.kind.name.split("-")
        for each in said if group.assumed not in stated else ():
            meant = noun.startswith(each.marks) and each.colours in ((), tuple(colour))
            if meant and each.plain and each.rule in others and each.sentence in left:
                yield each.sentence


def _with_solution(
    puzzle: Puzzle, solution: Solution, said: Sequence[Mention], clock: Clock
) -> InferredMeaning:
    """Every reading that is left has the stored answer, so the first that is unique will do."""
    tried = []
    for each in islice(_fitting(puzzle, solution, said, clock), MOST_READINGS):
        tried.append(each)
        settle([each], clock)
        if each.proof.verdict is Verdict.TIMEOUT:
            break
        if (found := each.proof.solution) is not None:
            if found[: len(solution)] != solution:
                each.objection = "it is not the stored one"
            elif each.how.splits_look_alikes:
                each.objection = _LOOK_ALIKES
            else:
                return _accepted(each, stored=True)
    return _refused(tried)


def _fitting(
    puzzle: Puzzle, solution: Solution, said: Sequence[Mention], clock: Clock
) -> Iterator[RulesCandidate]:
    stored = StoredSolution(puzzle, solution)
    for how, read, options in _marked(puzzle, said, stored, clock):
        named, borne_out = map(tuple, options.unmarked(read))
        how = replace(how, named=(*how.named, *named))
        if borne_out and read.about.prose and _says_no_more(puzzle, how):
            borne_out = ()  # a patterned solution obeys many rules that nobody meant
        if not (how.is_news or borne_out):
            return  # custom has it all, and `verify` will judge that
        for size in range(len(borne_out) + 1):
            for more in combinations(borne_out, size):
                yield from _candidate(puzzle, replace(how, borne_out=more))


def _says_no_more(puzzle: Puzzle, how: Reading) -> bool:
    """Whether the reading accounts for the whole of the rules text."""
    return any(not unaccounted(each.reading) for each in _candidate(puzzle, how))


def _without_solution(puzzle: Puzzle, said: Sequence[Mention], clock: Clock) -> InferredMeaning:
    field = list(islice(_named(puzzle, said, clock), MOST_READINGS + 1))
    if not any(each.how.is_news for each in field):
        return NOTHING
    grounded = any(each.how.ground for each in field)
    if len(field) > (MOST_READINGS if grounded else MOST_UNGROUNDED):
        return InferredMeaning(None, ("no rules were inferred: too little says what they are",))
    for each in field:
        each.objection = _objection(each, grounded)
    if all(each.objection for each in field):
        return InferredMeaning(None, (f"no rules were inferred: {field[0].objection}",))
    settle(field, clock)
    unique = [each for each in field if each.proof.solution is not None]
    if any(each.proof.verdict in (Verdict.TIMEOUT, Verdict.UNVERIFIED) for each in field):
        return _refused(field)
    digits = len(genre_of(puzzle).answer.spots(puzzle))
    if len({each.proof.solutions[0][:digits] for each in unique}) > 1:
        return _refused(unique, "more than one reading is unique, with different answers")
    for each in unique:
        if finished_wrongly(puzzle.drawn_answer, each.proof.solution):
            each.objection = "it is not the one in its answer layer"
        elif not each.objection:
            return _accepted(each, stored=False)
    return replace(_refused(field), doubt=_doubt(field, said) if puzzle.understood else None)


def _doubt(field: Sequence[RulesCandidate], said: Sequence[Mention]) -> str | None:
    """An answer that breaks a rule which the text plainly states is not the setter's."""
    if all(each.proof.verdict is Verdict.NONE for each in field):
        for each in said:
            if each.plain and not each.in_title and all(each.rule in c.how.named for c in field):
                return f"{AGAINST_TEXT} states {each.rule}, and with that it has no solution"
    return None


def _named(puzzle: Puzzle, said: Sequence[Mention], clock: Clock) -> Iterator[RulesCandidate]:
    """With every rule that the rules text names, and with or without those in the title alone."""
    in_text = {each.rule for each in said if not each.in_title}
    for how, read, options in _marked(puzzle, said, None, clock):
        named = tuple(options.unmarked(read)[0])
        for rules in dict.fromkeys((named, tuple(name for name in named if name in in_text))):
            yield from _candidate(puzzle, replace(how, named=(*how.named, *rules)))


def _marked(
    puzzle: Puzzle, said: Sequence[Mention], stored: StoredSolution | None, clock: Clock
) -> Iterator[tuple[Reading, Puzzle, Options]]:
    """Each reading of the marks, under the named rules that alter the board, and then without."""
    named = layer_rules(find_genre(str(puzzle.genre)), said)
    kept = tuple(name for name in named if name in puzzle.rules)
    layerings = dict.fromkeys(((*named, *shown_rules(puzzle, said)), kept))
    for layers, idle in product(layerings, dict.fromkeys(((), decoration_keys(puzzle, said)))):
        bare = Reading((), layers, decoration=idle, unfogged=_only_fogged(puzzle))
        try:
            options = Options(read_with(puzzle, bare.meaning(puzzle.genre)), said, stored)
        except InputError:
            continue
        for marks in islice(clock.during(MarkReadings(options, clock)), MOST_READINGS + 1):
            for each in _candidate(puzzle, replace(bare, options=marks)):
                yield each.how, each.reading, options


def _candidate(puzzle: Puzzle, how: Reading) -> Iterator[RulesCandidate]:
    """Read just as it will be once it is accepted. There is none if a mark is left over."""
    with suppress(InputError):
        if (read := read_with(puzzle, how.meaning(puzzle.genre))).understood:
            yield RulesCandidate(read, how=how)


def _objection(each: RulesCandidate, others_grounded: bool) -> str | None:
    """With no stored solution to catch it, a wrong reading may be unique by chance."""
    if not each.how.ground and (others_grounded or each.reading.about.prose):
        return "nothing says what its marks mean"
    if each.how.splits_look_alikes:
        return _LOOK_ALIKES
    about = each.reading.about
    if about.title and not about.prose and alters(about.title):
        return f"its title may change what the clues mean: “{_short(about.title)}”"
    for sentence in unaccounted(each.reading):
        if alters(sentence) or each.how.ground < Ground.WORDS or each.how.decoration:
            return f"its rules text may change what the clues mean: “{_short(sentence)}”"
    return None


def _short(sentence: str) -> str:
    return shorten(sentence, 100, placeholder="...")


def _accepted(chosen: RulesCandidate, *, stored: bool) -> InferredMeaning:
    how = chosen.how
    if not how.is_news:
        return NOTHING
    grounds = {option.ground for option in how.news}
    grounds |= {Ground.WORDS} if how.named or how.decoration else set()
    grounds |= {Ground.SOLUTION} if stored else set()
    told = listed(dict.fromkeys(text for g, text in _GROUNDS.items() if g in grounds))
    # The stored solution vouches for the answer, but the setter's rule may be a stricter one.
    vouched = stored and not (how.borne_out or unaccounted(chosen.reading))
    guess = how.ground < Ground.WORDS and not vouched
    if not guess:
        note = chained(f"its reading was inferred from {told}", how.said, between=": ")
    else:
        why = f"from {told}" if how.ground or stored else "as no other that fits is unique"
        said = f"its reading is a guess, {why}"
        note = Notice(f"{said}; confirm with {how.said}", plain=f"{said}: {how.said.plain}")
    meaning = how.meaning(chosen.reading.genre)
    return InferredMeaning(meaning, (note,), guess, solution=chosen.proof.solution)


def _refused(tried: Sequence[RulesCandidate], why: str = "") -> InferredMeaning:
    shown = [
        chained(each.name, f"({each.outcome})", between=" ")
        for each in tried
        if each.how.is_news or why
    ]
    unfinished = any(each.proof.verdict is Verdict.TIMEOUT for each in tried)
    why = why or (advised("time ran out", "raise --timeout") if unfinished else "")
    notes = [chained("no rules were inferred", why, between=": ")] if why else []
    if shown:
        plain = abridged([each.plain for each in shown], MOST_LISTED, "; ")
        readings = Notice(abridged(shown, MOST_LISTED, "; "), plain=plain)
        notes.append(chained("readings that were tried", readings, between=": "))
    return InferredMeaning(None, tuple(notes), out_of_time=unfinished)
