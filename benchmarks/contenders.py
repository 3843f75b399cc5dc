"""The programs that are timed. Each takes a record and a time limit, and gives an Outcome."""

import shlex
import signal
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from multiprocessing import Pool
from multiprocessing import TimeoutError as Overdue
from time import perf_counter

from benchmarks.corpus import Record
from gridpress.api import InputError, Verdict, check, verify

GRACE = 1.0  # seconds past its limit before a contender is ended
WARM_UP = 15.0  # seconds allowed for imports


class Status(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    LATE = "out of time"
    FAILED = "failed"
    UNSUITED = "not supported"


@dataclass(frozen=True, slots=True)
class Outcome:
    status: Status
    seconds: float = 0.0
    detail: str = ""


Contender = Callable[[Record, float], Outcome]


def _judged(record: Record, verdict: str, seconds: float) -> Outcome:
    agrees = record.verdict in (None, verdict) and verdict in ("unique", "multiple", "none")
    return Outcome(Status.RIGHT if agrees else Status.WRONG, seconds, verdict)


def gridpress(record: Record, limit: float, engine: str = "sat") -> Outcome:
    proof = verify(record.puzzle, limit, engine)
    if proof.verdict is Verdict.TIMEOUT:
        return Outcome(Status.LATE, limit)
    if record.solution and proof.verdict is Verdict.UNIQUE and proof.solution != record.solution:
        return Outcome(Status.WRONG, proof.seconds, "unique, but not with the published solution,")
    if record.solution and check(record.puzzle, record.solution).mistakes:
        return Outcome(Status.WRONG, proof.seconds, "that a rule is broken by the solution")
    return _judged(record, proof.verdict, proof.seconds)


def command(line: str, record: Record, limit: float) -> Outcome:
    """It is given the link as its last argument, and prints a verdict and, if it can, its ms."""
    start = perf_counter()
    try:
        done = subprocess.run(
            [*shlex.split(line), record.source], capture_output=True, text=True, timeout=limit
        )
    except subprocess.TimeoutExpired:
        return Outcome(Status.LATE, limit)
    except (OSError, ValueError) as error:
        raise InputError(f"'{line}' cannot be run: {error}", "--against") from None
    seconds = perf_counter() - start
    match done.stdout.split():
        case ["unique" | "multiple" | "none" as verdict]:
            return _judged(record, verdict, seconds)
        case ["unique" | "multiple" | "none" as verdict, ms] if ms.replace(".", "", 1).isdecimal():
            return _judged(record, verdict, float(ms) / 1000)
    return Outcome(Status.FAILED, detail=f"it printed {(done.stdout or done.stderr)[:30]!r}")


def race(contender: Contender, records: Sequence[Record], limit: float) -> list[Outcome]:
    """One record at a time in a worker process, which is replaced if it ignores the limit."""
    outcomes: list[Outcome] = []
    while len(outcomes) < len(records):
        with Pool(1, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as worker:
            smallest = min(records, key=lambda record: record.cells)
            worker.apply_async(contender, (smallest, 0.1)).wait(WARM_UP)
            for record in records[len(outcomes) :]:
                try:
                    outcome = worker.apply_async(contender, (record, limit)).get(limit + GRACE)
                except Overdue:
                    outcomes.append(Outcome(Status.LATE, limit))
                    break
                outcomes.append(
                    outcome if outcome.seconds <= limit else Outcome(Status.LATE, limit)
                )
    return outcomes
