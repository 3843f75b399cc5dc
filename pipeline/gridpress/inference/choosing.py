"""Which reading to accept: one that is unique, when every rival has been ruled out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from gridpress.inference import InferredMeaning
from gridpress.inference.evidence import WRONG_ANSWER, Evidence
from gridpress.inference.readings import meaning_of, readings_of
from gridpress.inference.searching import FIRST_SECONDS, OUTCOMES, Candidate, search_each, settle
from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.errors import InputError, abridged
from gridpress.model.notices import advised, chained
from gridpress.model.proof import Verdict
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import genre_of, normalise
from gridpress.solve.doubts import nothing_to_solve

MOST_LISTED = 6


def choose(drawing: Puzzle, clock: Clock) -> InferredMeaning:
    evidence = Evidence.of(drawing)
    try:
        readings = list(readings_of(drawing, clock))
    except OutOfTime:
        note = advised("time ran out before every genre was tried", "raise --timeout")
        return InferredMeaning(None, (note,), out_of_time=True)
    barred = evidence.against_all()
    if not (named := evidence.named_among(readings)) and evidence.claims and not barred:
        where, name = evidence.claims[0]
        barred = f"its {where} names {name.text}, but its marks are not all clues of that genre"
    readings = named or [each for each in readings if not each.doubts] or readings
    everyone = [Candidate(each, evidence.against(each)) for each in readings]
    # A reading that is objected to for its words may still be the true one, so it stays a rival.
    field = [each for each in everyone if evidence.fits_answer(each.reading)]
    field = [each for each in field if evidence.bears_out(each.reading)] or field
    if barred or all(each.objection for each in field):
        search_each(field or everyone, clock, FIRST_SECONDS)
        return _refused(barred or "", field or everyone)

    alone = len(field) == 1
    field = _searched(field, evidence, clock)
    unique = [each for each in field if each.proof.solution is not None]
    if unfinished := [each.name for each in field if each.proof.verdict is Verdict.TIMEOUT]:
        why = f"time ran out before {abridged(unfinished, MOST_LISTED)} could be ruled out"
        return replace(_refused(advised(why, "raise --timeout"), field), out_of_time=True)
    if any(each.proof.verdict is Verdict.UNVERIFIED for each in field):
        return _refused("", field)
    unique = [each for each in unique if evidence.allows(each.reading, each.proof.solutions[0])]
    echoed = False
    if any(each.answer != unique[0].answer for each in unique):
        described = evidence.described_among([each.reading for each in unique])
        if not (echoed := described is not None):
            return _refused("more than one reading is unique, with different answers", field)
        unique = [each for each in unique if each.reading is described]
    for each in unique:
        if not (each.objection or each.only_a_rival):
            return _accepted(each, evidence, alone, echoed, unique)
    return _refused("", field)


def _searched(field: Sequence[Candidate], evidence: Evidence, clock: Clock) -> list[Candidate]:
    """With the readings that a genre's options add, since its setter may take one for granted."""
    settle(field, clock)
    field = [each for each in field if not nothing_to_solve(each.reading, each.proof.solution)]
    stricter = []
    for each in field:
        solution = each.proof.solution
        if solution is not None and not evidence.allows(each.reading, solution):
            each.objection = WRONG_ANSWER
        elif solution is not None and evidence.casts_doubt(each.reading, solution):
            each.objection = "marks in the answer layer are no part of it"
        # Marks read by custom are a second guess, and one guess cannot bear out another.
        told = evidence.naming(each.reading) or evidence.bears_out(each.reading)
        each.only_a_rival = bool(each.reading.assumed) and not told
        options = genre_of(each.reading).options if each.proof.verdict is Verdict.MULTIPLE else ()
        for option in options:
            with suppress(InputError):
                ruled = normalise(replace(each.reading, rules=(*each.reading.rules, option)))
                stricter.append(Candidate(ruled, only_a_rival=True))
    settle(stricter, clock)
    return [*field, *stricter]


def _accepted(
    chosen: Candidate, evidence: Evidence, alone: bool, echoed: bool, unique: Sequence[Candidate]
) -> InferredMeaning:
    reading = chosen.reading
    grounds = [evidence.naming(reading), "stored answer" * (alone and evidence.bears_out(reading))]
    if told := " and ".join(filter(None, grounds)):
        return InferredMeaning(
            meaning_of(reading), (f"its genre, {chosen.name}, was inferred from its {told}",)
        )
    if echoed:
        why = "of the genres in which it is unique, its rules text is most like that one's"
    elif others := [each.name for each in unique if each is not chosen]:
        why = f"it is unique in it, and has the same answer as {abridged(others, MOST_LISTED)}"
    else:
        why = "it is unique in no other that fits"
    said = f"its genre, {chosen.name}, is a guess: {why}"
    note = advised(said, f"confirm with --genre {reading.genre}")
    return InferredMeaning(meaning_of(reading), (note,), guess=True)


def _refused(why: str, field: Sequence[Candidate]) -> InferredMeaning:
    order = list(OUTCOMES)
    groups: dict[str, list[str]] = {}
    for each in sorted(field, key=lambda each: order.index(each.proof.verdict)):
        groups.setdefault(each.outcome, []).append(each.name)
    notes: list[str] = [chained("no genre was inferred", why, between=": ")] if why else []
    listed = "; ".join(f"{', '.join(names)} ({outcome})" for outcome, names in groups.items())
    notes.append(
        f"likely genres: {listed}" if listed else "its marks fit no genre that gridpress has"
    )
    unfinished = any(each.proof.verdict is Verdict.TIMEOUT for each in field)
    return InferredMeaning(None, tuple(notes), out_of_time=unfinished)
