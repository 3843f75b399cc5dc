"""Gives every puzzle and example of a book its solution, or a reason why it may not be printed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial

from gridpress.book.contents import Book, Item
from gridpress.book.proving.notes import for_book, in_brief, worth_a_warning
from gridpress.jobs.cache import Cache, key_of
from gridpress.jobs.workers import in_order
from gridpress.model.errors import InputError
from gridpress.model.notices import Notice, advised, chained, warning_at
from gridpress.model.proof import DEFAULT_TIMEOUT, Proof, Verdict
from gridpress.model.puzzle import Puzzle
from gridpress.solve import verify
from gridpress.solve.doubts import left_out, without_form

OnProgress = Callable[[str, int, int], None]
"""Told what is being done, how many are done, and of how many."""


def silent(doing: str, done: int, total: int) -> None:
    """Progress that nobody sees."""


@dataclass(slots=True)
class Prover:
    timeout: float = DEFAULT_TIMEOUT
    jobs: int | None = None
    cache: Cache | None = None
    progress: OnProgress = silent
    failures: list[InputError] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    solved: int = 0  # as against taken from the cache

    def prove(self, book: Book) -> Book:
        """On the way in, `trusted` is the editor's leave. It stays only where it was needed."""
        proofs = iter(self.proofs([item.puzzle for item in book.items()]))
        return book.with_items(lambda item: self._judged(item, next(proofs)))

    def proofs(self, puzzles: Sequence[Puzzle]) -> Iterator[Proof]:
        keys = list(map(key_of, puzzles))
        known = {key: proof for key in keys if self.cache and (proof := self.cache.get(key))}
        wanted = {key: each for key, each in zip(keys, puzzles, strict=True) if key not in known}
        work = partial(verify, timeout=self.timeout)
        self.progress("Proving", 0, len(wanted))
        with closing(in_order(work, wanted.values(), self.jobs)) as proofs:
            for done, (key, proof) in enumerate(zip(wanted, proofs, strict=True), 1):
                known[key] = proof
                if self.cache:
                    self.cache.put(key, proof)  # at once, so that an interrupted build keeps it
                self.progress("Proving", done, len(wanted))
        self.solved += len(wanted)
        return (known[key] for key in keys)

    def _judged(self, item: Item, proof: Proof) -> Item:
        unverified = proof.verdict is Verdict.UNVERIFIED
        if proof.solution is not None:
            quoted = left_out(item.puzzle)
            notes = [
                note for note in worth_a_warning(item.puzzle, proof.notes) if note not in quoted
            ]
            if quoted and item.setter_rules:
                said = "; ".join((*quoted, "that is printed after our rules"))
                notes.append(advised(said, "'setter-rules: false' leaves it out"))
            self.warnings += [warning_at(item.source, note) for note in notes]
        elif unverified and item.trusted:
            shown = ", with its setter's solution" if item.own_solution else ", without a solution"
            said = chained(f"printed on trust{shown}", *map(for_book, without_form(proof.notes)))
            self.warnings.append(warning_at(item.source, said))
            if not (item.puzzle.genre or item.puzzle.about.prose):
                said = advised("it is printed with no rules", "give them as its entry's 'prose'")
                self.warnings.append(warning_at(item.source, said))
            return item
        else:
            name = f"'{item.puzzle.about.title[:60]}' is " if item.puzzle.about.title else ""
            notes = in_brief(proof.notes) if unverified else [*map(for_book, proof.notes)]
            said = chained(Notice(f"{name}not proved: {proof.verdict}", plain=""), *notes)
            if item.trusted:
                said = advised(said, "'trust' admits only an unverified puzzle")
            self.failures.append(InputError(Notice(said, verdict=proof.verdict), item.source))
        return replace(item, solution=proof.solution, trusted=False, own_solution=None)
