"""From solutions to a verdict. "Unique" is said only of a finished search over a whole puzzle."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module
from itertools import islice

from gridpress.model.clock import Clock, OutOfTime, TooLarge
from gridpress.model.errors import InputError, unknown
from gridpress.model.grid import cell_names
from gridpress.model.notices import Notice, advised
from gridpress.model.proof import DEFAULT_TIMEOUT, Proof, Verdict
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.model.rule import Impossible
from gridpress.puzzles import genre_of, normalise, variants_of, violations
from gridpress.solve.doubts import doubts, left_out, nothing_to_solve, only_in_title
from gridpress.solve.problem import Problem

CONFLICT_SECONDS = 5.0  # at most, spent on finding out why there is no solution
ENGINES = {"sat": "gridpress.solve.sat", "constraint": "gridpress.solve.reference"}
BY_COUNT = Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE


def verify(
    puzzle: Puzzle, timeout: float = DEFAULT_TIMEOUT, engine: str = "sat", cross_check: bool = False
) -> Proof:
    """`timeout` is in seconds, for each engine that runs."""
    if engine not in ENGINES:
        raise unknown("engine", engine, ENGINES)
    if puzzle.genre is None:
        return Proof(Verdict.UNVERIFIED, notes=(*doubts(puzzle), *puzzle.remarks))
    return verdict_on(puzzle, search(puzzle, engine, timeout), timeout, engine, cross_check)


def verdict_on(
    puzzle: Puzzle, proof: Proof, timeout: float, engine: str, cross_check: bool
) -> Proof:
    """The rest of `verify`, given what the engine's `search` of this very puzzle found."""
    if cross_check and proof.verdict in BY_COUNT:
        (other,) = ENGINES.keys() - {engine}
        proof = _compared(proof, search(puzzle, other, timeout), other)
    if not puzzle.understood:
        proof = _in_doubt(puzzle, proof, doubts(puzzle))
    else:
        proof = _judged(puzzle, proof, min(CONFLICT_SECONDS, timeout - proof.seconds))
        if proof.verdict is Verdict.MULTIPLE:
            hints = _unique_with(puzzle, engine, Clock(timeout - proof.seconds))
            proof = _noted(proof, proof.verdict, *hints)
    warnings = (*nothing_to_solve(puzzle, proof.solution), *only_in_title(puzzle))
    notes = (*warnings, *(left_out(puzzle) if puzzle.understood else ()), *puzzle.remarks)
    return _noted(proof, proof.verdict, *notes) if notes else proof


def search(puzzle: Puzzle, engine: str, timeout: float) -> Proof:
    """Counts solutions under the rules that are understood. Only `verify` gives a verdict."""
    solutions = import_module(ENGINES[engine]).solutions
    clock = Clock(timeout)
    found: list[Solution] = []
    try:
        problem = Problem.of(puzzle, clock)
        settled = _by_tidying(puzzle, problem, clock) if engine == "sat" else None
        for solution in solutions(problem, clock) if settled is None else settled:
            if not problem.solved_by(solution):
                fault = f"the {engine} engine's answer breaks {violations(puzzle, solution)[0]}"
                return Proof(Verdict.UNVERIFIED, (), clock.elapsed, (_our_fault(fault),))
            found.append(solution)
            if len(found) == 2:
                break
    except TooLarge:
        note = "the search was given up, as it would take too much memory; more time will not help"
        return Proof(Verdict.TIMEOUT, tuple(found), clock.elapsed, (note,), out_of_time=True)
    except OutOfTime:
        progress = "found one solution but did not rule out another" if found else "found nothing"
        note = advised(f"in {timeout:g} s the search {progress}", "raise --timeout")
        return Proof(Verdict.TIMEOUT, tuple(found), clock.elapsed, (note,), out_of_time=True)
    return Proof(BY_COUNT[len(found)], tuple(found), clock.elapsed)


def _by_tidying(puzzle: Puzzle, problem: Problem, clock: Clock) -> list[Solution] | None:
    """Up to two solutions, if a search of the tidy ones alone settles how many there are."""
    for rule in () if variants_of(puzzle) else genre_of(puzzle).rules:
        if tidying := rule.tidying(puzzle, problem.conditions):
            tidy = replace(problem, conditions=[*problem.conditions, *tidying.conditions])
            found = list(islice(import_module(ENGINES["sat"]).solutions(tidy, clock), 2))
            if len(found) != 1 or tidying.unreachable(found[0]):
                return found
    return None


def _unique_with(puzzle: Puzzle, engine: str, clock: Clock) -> Iterator[str]:
    """A note for each of the genre's options that would leave just one solution."""
    genre = genre_of(puzzle)
    for rule in genre.variants:
        if rule.name in genre.options and rule.name not in puzzle.rules:
            try:
                stricter = normalise(replace(puzzle, rules=(*puzzle.rules, rule.name)))
            except InputError:  # the option does not suit this grid
                continue
            verdict = search(stricter, engine, clock.left).verdict
            if verdict is Verdict.UNIQUE:
                yield advised(
                    f"it is unique only with the rule {rule.name} "
                    f"(“{rule.text(stricter).rstrip('.')}”)",
                    f"if that is meant, add rules: [{rule.name}] to its file, "
                    f"or pass --rules {rule.name}",
                    suggests={"rules": [rule.name]},
                )
            elif verdict is Verdict.TIMEOUT:
                yield f"the search gave out before showing whether {rule.name} would make it unique"


def _our_fault(what: str) -> str:
    return f"{what}; this is a fault in gridpress, so please report it with the puzzle"


def _noted(proof: Proof, verdict: Verdict, *notes: str) -> Proof:
    return replace(proof, verdict=verdict, notes=proof.notes + notes)


def _compared(first: Proof, second: Proof, engine: str) -> Proof:
    first = replace(first, seconds=first.seconds + second.seconds)
    if second.verdict is Verdict.TIMEOUT:
        note = f"one engine says {first.verdict}, but the {engine} engine ran out of time"
        return _noted(replace(first, out_of_time=True), Verdict.TIMEOUT, note)
    if first.verdict is not second.verdict or first.solution != second.solution:
        fault = f"the engines disagree ({first.verdict}, and {second.verdict} from {engine})"
        return _noted(first, Verdict.UNVERIFIED, _our_fault(fault))
    return _noted(first, first.verdict, "both engines agree")


def _judged(puzzle: Puzzle, proof: Proof, spare_time: float) -> Proof:
    """The verdict on a puzzle whose every mark has a meaning."""
    if puzzle.solution is None and finished_wrongly(puzzle.drawn_answer, proof.solution):
        puzzle = replace(puzzle, solution=puzzle.drawn_answer)
    # A link stores the digits alone, though a rule may add a layer after them.
    stored = puzzle.solution or ()
    if proof.solution is not None and proof.solution[: len(stored)] != stored:
        proof = _noted(proof, Verdict.MISMATCH)
    failed = proof.verdict in (Verdict.NONE, Verdict.MULTIPLE, Verdict.MISMATCH)
    if puzzle.about.prose and not puzzle.stated and failed:
        said = "its rules text may say more than was understood"
        note = advised(said, "if not, confirm with --genre", suggests={"genre": puzzle.genre})
        return _in_doubt(puzzle, proof, [note])
    if puzzle.assumed and not puzzle.stated and failed:
        said, rules = "its marks may not mean the usual", puzzle.assumed
        note = Notice(
            f"{said}; confirm with --rules {','.join(rules)}",
            plain=f"{said}; they were read as {', '.join(rules)}",
            suggests={"rules": list(rules)},
        )
        return _in_doubt(puzzle, proof, [note])
    if failed:
        return _noted(proof, proof.verdict, *_why(puzzle, proof, spare_time))
    return proof


def finished_wrongly(drawn_answer: Solution | None, proved: Solution | None) -> bool:
    """An unfinished answer only lacks marks. This one has about as many, and some are wrong."""
    if drawn_answer is None or proved is None:
        return False
    proved = proved[: len(drawn_answer)]
    wrong = any(drawn and drawn != right for drawn, right in zip(drawn_answer, proved, strict=True))
    return wrong and sum(map(bool, drawn_answer)) >= 0.9 * sum(map(bool, proved))


def _why(puzzle: Puzzle, proof: Proof, spare_time: float) -> list[str]:
    genre, evidence = genre_of(puzzle), partial(Notice, verdict=proof.verdict.value)
    if proof.verdict is Verdict.NONE:
        from gridpress.solve.conflict import conflict

        problem = Problem.of(puzzle, Clock())
        if reasons := [c.reason for c in problem.conditions if isinstance(c, Impossible)]:
            return reasons
        clues = conflict(problem, Clock(spare_time))
        if clues is None:
            return []
        named = ", ".join(str(genre.kinds[clue.kind].describe(clue)) for clue in clues)
        if not clues:
            return [evidence("the rules cannot be met on this board")]
        if not clues[1:]:
            return [evidence(f"no answer fits {named}")]
        return [evidence(f"these clues contradict each other: {named}")]
    first, second, *_ = (*proof.solutions, puzzle.solution or ())
    cells = cell_names(genre.answer.differing(puzzle, first, second))
    if proof.verdict is Verdict.MULTIPLE:
        return [evidence(f"two solutions differ at {cells}")]
    return [f"the stored solution differs from the proved one at {cells}"]


def _in_doubt(puzzle: Puzzle, proof: Proof, reasons: list[str]) -> Proof:
    """What was found still stands, but only for the rules that were understood."""
    notes = list(reasons)
    if proof.verdict not in (Verdict.TIMEOUT, Verdict.UNVERIFIED):
        count = ("no solution", "one solution", "more than one solution")[len(proof.solutions)]
        notes.append(f"under the rules that were understood it has {count}")
    if puzzle.solution is not None:
        faults = violations(puzzle, puzzle.solution)
        if faults:
            notes.append(f"the stored solution is not among them: it breaks {faults[0]}")
        elif len(puzzle.solution) < len(genre_of(puzzle).answer.spots(puzzle)):
            notes.append("the stored digits break none of the rules on digits alone")
        else:
            notes.append("the stored solution is among them")
    return replace(proof, verdict=Verdict.UNVERIFIED, notes=(*notes, *proof.notes))
