"""Puts the questions that suit a draft's verdict, and shares the time out among them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from typing import TypeVar

from gridpress.drafting.edits import pattern_of, size_of, stands_alone
from gridpress.drafting.logic import logic_of
from gridpress.drafting.report import DraftReport, Fix
from gridpress.drafting.spare import spare_clues
from gridpress.drafting.survey import SolutionSurvey
from gridpress.inference import verify
from gridpress.kinds.clues.ends import PAIRS
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.notices import Notice
from gridpress.model.proof import Proof, Verdict
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Impossible
from gridpress.puzzles import genre_of, violations
from gridpress.solve.problem import Problem

MOST_FIXES = 5
FEW_GIVENS = 3  # a puzzle with givens that needs more of them would need a great many marks
LOOSE = 50  # solutions, from which new pairs are likelier to fix a draft than moved ones
PATIENCE = 15.0  # seconds for a search that could go on for ever, if the time limit allows them
MARKS_SECONDS = 3.0  # for fixes by marks, which are further ones
LOGIC_SECONDS = 3.0  # nearly all take a tenth of this, and `explain` is there for the rest

Item = TypeVar("Item")


def examine(puzzle: Puzzle, limit: int, timeout: float, infer: bool) -> DraftReport:
    clock = Clock(timeout)
    proof = verify(puzzle, timeout, infer=infer)
    # The report gives the evidence for a verdict more fully than the notes do.
    notes = tuple(note for note in proof.notes if not Notice(note).verdict)
    report = DraftReport(
        proof.puzzle or puzzle, proof.verdict, notes=notes, inferred=proof.inferred
    )
    if proof.verdict is Verdict.TIMEOUT:
        report = replace(report, count=len(proof.solutions), unknown=("count", "values"))
    elif proof.verdict is Verdict.NONE:
        report = _impossible(replace(report, count=0, exact=True), clock)
    elif proof.verdict is not Verdict.UNVERIFIED:
        report = _solvable(report, proof, limit, clock)
    return replace(report, seconds=clock.elapsed)


def _share(clock: Clock, share: float, most: float = float("inf")) -> Clock:
    """So that one hard question leaves time for the others."""
    return Clock(min(clock.left * share, most))


def _gathered(items: Iterable[Item]) -> tuple[list[Item], bool]:
    """The items that came in time, and whether those are all."""
    kept: list[Item] = []
    with suppress(OutOfTime):
        kept.extend(items)
        return kept, True
    return kept, False


def _lacking(report: DraftReport, part: str, known: bool) -> DraftReport:
    return report if known else replace(report, unknown=(*report.unknown, part))


def _solvable(report: DraftReport, proof: Proof, limit: int, clock: Clock) -> DraftReport:
    puzzle = report.puzzle
    survey = SolutionSurvey(Problem.of(puzzle), proof.solutions)
    if proof.verdict is Verdict.MULTIPLE:
        survey.count(limit, _share(clock, 0.3))
    else:
        survey.close()
    counted = survey.complete or len(survey.solutions) > limit
    survey.settle(_share(clock, 0.6))
    exact = survey.complete and len(survey.solutions) <= limit
    report = replace(report, count=min(limit, len(survey.solutions)), exact=exact)
    report = _lacking(_with_values(report, survey), "count", counted)
    report = _lacking(report, "values", not survey.unsettled)
    if proof.verdict is Verdict.MULTIPLE:
        report = _with_fixes(report, survey, _share(clock, 0.8, PATIENCE))
    else:
        spare, whole = _gathered(spare_clues(puzzle, proof.solutions[0], _share(clock, 0.8)))
        clues, fixes = zip(*spare, strict=True) if spare else ((), ())
        report = _lacking(replace(report, spare=fixes, ringed=clues), "spare", whole)
    logic = None if survey.unsettled else logic_of(puzzle, survey, _share(clock, 1, LOGIC_SECONDS))
    return _lacking(replace(report, logic=logic), "logic", bool(logic and logic.finished))


def _with_values(report: DraftReport, survey: SolutionSurvey) -> DraftReport:
    puzzle, spots = report.puzzle, survey.problem.spots
    options = {spot: tuple(sorted(seen)) for spot, seen in zip(spots, survey.seen, strict=True)}
    unsettled = frozenset(spots[index] for index in survey.unsettled)
    forced, values = {}, {}
    for layer in genre_of(puzzle).layers:
        closed = layer.closed(puzzle)
        for spot in layer.spots(puzzle):
            shown = tuple(layer.value_key(value, puzzle) for value in options[spot])
            if shown[1:]:
                values[layer.spot_key(spot, puzzle)] = shown
            elif spot not in unsettled and spot not in closed:
                forced[layer.spot_key(spot, puzzle)] = shown[0]
    return replace(report, forced=forced, values=values, options=options, unsettled=unsettled)


def _with_fixes(report: DraftReport, survey: SolutionSurvey, clock: Clock) -> DraftReport:
    from gridpress.drafting.adding import added_clues, added_marks

    puzzle, pattern = report.puzzle, pattern_of(report.puzzle)
    added, whole = _gathered(added_clues(puzzle, survey, pattern, _share(clock, 0.7)))
    fixes, smallest = [fix for fix, _ in added], whole and any(sure for _, sure in added)
    if not fixes and genre_of(puzzle).added_layers and genre_of(puzzle).has(GIVENS):
        notes: list[str] = []
        fixes, whole = _gathered(_by_digits(puzzle, survey, pattern, notes, _share(clock, 0.7)))
        report = replace(report, notes=(*report.notes, *notes))
    has_givens = any(map(stands_alone, puzzle.clues))
    far = fixes and min(size_of(puzzle, fix.puzzle) for fix in fixes) > FEW_GIVENS
    if any(clue.rules for clue in puzzle.clues) and not (has_givens and far):
        marks, in_time = _gathered(added_marks(puzzle, survey, _share(clock, 0.5, MARKS_SECONDS)))
        whole, smallest = whole and in_time, smallest and not marks
        # Whoever has set no givens would rather keep it so.
        fixes = [*fixes, *marks] if has_givens else [*marks, *fixes]
        fixes.sort(key=lambda fix: fix.puzzle.solution is None)
    fixes = list({fix.puzzle.clues: fix for fix in fixes}.values())
    if not fixes:
        fixes, whole = _otherwise(puzzle, survey, clock)
        least = min((size_of(puzzle, fix.puzzle) for fix in fixes), default=0)
        fixes = [fix for fix in fixes if fix.symmetric or size_of(puzzle, fix.puzzle) == least]
        fixes = _best(puzzle, fixes)
    smallest = smallest or any(size_of(puzzle, fix.puzzle) == 1 for fix in fixes)
    report = replace(report, fixes=tuple(fixes), smallest=smallest, symmetry=pattern)
    return _lacking(report, "fixes", whole)


def _by_digits(
    puzzle: Puzzle, survey: SolutionSurvey, pattern: str | None, notes: list[str], clock: Clock
) -> Iterator[Fix]:
    """If given digits cannot decide an added layer, `notes` gets the reason."""
    from gridpress.drafting.adding import givens_for
    from gridpress.drafting.filling import deciding_grid

    grid = deciding_grid(puzzle, survey.problem, _share(clock, 0.6))
    if grid.solution:
        yield from givens_for(puzzle, survey, grid.solution, pattern, clock)
    else:
        notes.append(grid.obstacle)


def _otherwise(puzzle: Puzzle, survey: SolutionSurvey, clock: Clock) -> tuple[list[Fix], bool]:
    """Changed clues, or new pairs for a draft of paths. A loose one is beyond small changes."""
    from gridpress.drafting.changing import changed_clues
    from gridpress.drafting.pairing import added_pairs

    searches = [changed_clues]
    if genre_of(puzzle).has(PAIRS):
        searches.insert(len(survey.solutions) < LOOSE, added_pairs)
    whole = True
    for search in searches:
        turn = clock if search is searches[-1] else _share(clock, 0.6)
        fixes, in_time = _gathered(search(puzzle, survey.solutions, turn))
        if fixes:
            return fixes, in_time
        whole = whole and in_time
    return [], whole


def _best(puzzle: Puzzle, fixes: Sequence[Fix]) -> list[Fix]:
    used = {clue.value for clue in puzzle.clues}

    def rank(fix: Fix) -> tuple[bool, bool, int, bool]:
        strange = not used.issuperset(clue.value for clue in fix.puzzle.clues)  # as a 0 in Hitori
        return fix.puzzle.solution is None, not fix.symmetric, size_of(puzzle, fix.puzzle), strange

    return sorted({fix.text: fix for fix in fixes}.values(), key=rank)[:MOST_FIXES]


def _varied(puzzle: Puzzle, mends: Sequence[Fix]) -> list[Fix]:
    """Each sort of change has its turn. A clue that goes or comes says most, so it is first."""
    by_verb: dict[str, list[Fix]] = {}
    for mend in sorted(mends, key=lambda each: len(each.puzzle.clues) == len(puzzle.clues)):
        by_verb.setdefault(mend.text.split()[0], []).append(mend)
    return [mend for turn in zip_longest(*by_verb.values()) for mend in turn if mend]


def _impossible(report: DraftReport, clock: Clock) -> DraftReport:
    from gridpress.drafting.clash import clash_of
    from gridpress.drafting.mending import mends

    puzzle = report.puzzle
    problem = Problem.of(puzzle, Clock())
    if puzzle.solution and (faults := violations(puzzle, puzzle.solution)):
        more = f", and {len(faults) - 1} more" * bool(faults[1:])
        note = f"the stored solution breaks {faults[0]}{more}"
        report = replace(report, notes=(*report.notes, note))
    if any(isinstance(each, Impossible) for each in problem.conditions):
        suspects = list(puzzle.clues)  # a note gives the count that shows it, which takes them all
    else:
        suspects, clash = [], None
        with suppress(OutOfTime):
            suspects, clash = clash_of(puzzle, problem, _share(clock, 0.5, PATIENCE))
        report = replace(report, clash=clash, ringed=tuple(suspects))
        report = _lacking(report, "clash", bool(clash and clash.minimal))
    rules = report.clash.rules if report.clash else ()
    found, whole = _gathered(mends(puzzle, suspects, rules, _share(clock, 1, PATIENCE)))
    fixes = _best(puzzle, [fix for fix in found if fix.verdict is Verdict.UNIQUE])
    others = _varied(puzzle, [fix for fix in found if fix.verdict is Verdict.MULTIPLE])
    report = replace(report, fixes=tuple(fixes), mends=tuple(others[:MOST_FIXES]))
    smallest = any(size_of(puzzle, fix.puzzle) == 1 for fix in fixes)
    return _lacking(replace(report, smallest=smallest, symmetry=pattern_of(puzzle)), "fixes", whole)
