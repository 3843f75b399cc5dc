"""A change to a puzzle's clues: making it, putting it into words, and proving the result."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from gridpress.drafting.report import Fix
from gridpress.generate.symmetry import SQUARE_ONLY, orbit
from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.clues.regions import Regions
from gridpress.kinds.clues.rooms import BORDERS
from gridpress.kinds.clues.signs import Signs
from gridpress.kinds.clues.totals import Total
from gridpress.kinds.clues.variants.borders import XV, OnSide
from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.clue import Clue, Compound
from gridpress.model.errors import InputError
from gridpress.model.grid import AROUND, Cell, Cells, cell_name, cell_names
from gridpress.model.kinds import ClueKind
from gridpress.model.message import listed
from gridpress.model.proof import Proof
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.puzzles import genre_of, normalise
from gridpress.solve.problem import Problem
from gridpress.solve.verifier import search

Answer = Mapping[Spot, int]
PATTERNS = ("quarter-turn", "both-mirrors", "half-turn", "mirror", "diagonal")  # strictest first


@dataclass(frozen=True, slots=True)
class Edit:
    removed: tuple[Clue, ...] = ()
    added: tuple[Clue, ...] = ()

    @staticmethod
    def between(before: Puzzle, after: Puzzle) -> "Edit":
        old, new = set(before.clues), set(after.clues)
        return Edit(
            tuple(clue for clue in before.clues if clue not in new),
            tuple(clue for clue in after.clues if clue not in old),
        )

    def __add__(self, other: "Edit") -> "Edit":
        return Edit(self.removed + other.removed, self.added + other.added)

    def made(self, puzzle: Puzzle) -> Puzzle | None:
        """None if the result is malformed, looks like a slip, or is the same puzzle."""
        clues = (*(clue for clue in puzzle.clues if clue not in self.removed), *self.added)
        try:
            changed = normalise(replace(puzzle, clues=clues, solution=None, drawn_answer=None))
        except InputError:
            return None
        return changed if changed.understood and changed.clues != puzzle.clues else None


def place_of(clue: Clue) -> tuple[str, Cells]:
    """What stays the same when only its value changes."""
    return clue.kind, clue.origin or clue.cells


def is_region(clue: Clue, puzzle: Puzzle) -> bool:
    return isinstance(genre_of(puzzle).kinds[clue.kind], Regions)


def proper_clues(puzzle: Puzzle) -> list[Clue]:
    """Not those that make up the board, nor a value that every such puzzle needs."""
    kinds = genre_of(puzzle).kinds
    return [
        clue
        for clue in puzzle.clues
        if not (kinds[clue.kind].only_drawn or kinds[clue.kind] is HOLES or is_region(clue, puzzle))
        if clue.cells or clue.origin or isinstance(kinds[clue.kind], Total)
    ]


def blanked(clue: Clue, puzzle: Puzzle) -> Edit | None:
    """The clue keeps its place and loses its value, like a `?` or a bare black cell."""
    if clue.value is None or not genre_of(puzzle).kinds[clue.kind].open:
        return None
    edit = Edit((clue,), (replace(clue, value=None),))
    changed = edit.made(puzzle)
    return edit if changed and clue not in changed.clues else None


def left_out(clue: Clue, puzzle: Puzzle) -> Edit:
    """A cell that takes no answer stays so when its number goes."""
    closes = genre_of(puzzle).kinds[clue.kind].closes
    return (blanked(clue, puzzle) if closes else None) or Edit((clue,))


def answer_of(puzzle: Puzzle, solution: Solution) -> dict[Spot, int]:
    """Without its zeros, so that it compares with that of a puzzle that has other spots."""
    spots = genre_of(puzzle).answer.spots(puzzle)
    return {spot: value for spot, value in zip(spots, solution, strict=True) if value}


def solves(answer: Answer, problem: Problem) -> bool:
    solution = tuple([answer.get(spot, 0) for spot in problem.domains])
    fits = all(map(range.__contains__, problem.domains.values(), solution))
    return fits and answer.keys() <= problem.domains.keys() and problem.solved_by(solution)


def prove(puzzle: Puzzle, clock: Clock) -> Proof:
    """Raises OutOfTime in place of giving that verdict."""
    clock.check()
    proof = search(puzzle, "sat", clock.left)
    if proof.out_of_time:
        raise OutOfTime
    return proof


def pattern_of(puzzle: Puzzle) -> str | None:
    """The strictest symmetry of the places of the clues that have one cell each."""
    if len(_lone_places(puzzle)) in (0, len(puzzle.grid.cells)):
        return None
    square = puzzle.grid.rows == puzzle.grid.cols
    fitting = (pattern for pattern in PATTERNS if square or pattern not in SQUARE_ONLY)
    return next((pattern for pattern in fitting if has_pattern(puzzle, pattern)), None)


def has_pattern(puzzle: Puzzle, pattern: str) -> bool:
    places = _lone_places(puzzle)
    return all(places.issuperset(orbit(cell, puzzle.grid, pattern)) for cell in places)


def stands_alone(clue: Clue) -> bool:
    """Whether it is one of the genre's own clues, and stands in a cell."""
    return len(clue.cells) == 1 and not (clue.origin or clue.rules)


def _lone_places(puzzle: Puzzle) -> set[Cell]:
    return {clue.cells[0] for clue in proper_clues(puzzle) if stands_alone(clue)}


def fix_of(puzzle: Puzzle, changed: Puzzle, proof: Proof) -> Fix:
    """The stored solution is kept only if it is now the solution."""
    edit = Edit.between(puzzle, changed)
    parts = list(_parts(edit, puzzle))
    text = _sentence([(verb, what) for verb, what, _ in parts])
    places = tuple(dict.fromkeys(place for *_, own in parts for place in own))
    stored = puzzle.solution
    if stored and proof.solution and proof.solution[: len(stored)] == stored:
        changed = replace(changed, solution=stored)
    # The pattern is that of the genre's own clues, and says nothing of a variant's marks.
    pattern = None if any(c.rules for c in (*edit.removed, *edit.added)) else pattern_of(puzzle)
    symmetric = pattern is not None and has_pattern(changed, pattern)
    return Fix(text, changed, proof.verdict, proof.solution, places, symmetric)


def size_of(puzzle: Puzzle, changed: Puzzle) -> int:
    """How many things a setter must do."""
    return len(list(_parts(Edit.between(puzzle, changed), puzzle)))


def _sentence(parts: list[tuple[str, str]]) -> str:
    by_verb: dict[str, list[str]] = {}
    for verb, what in parts:
        by_verb.setdefault(verb, []).append(what)
    text = "; ".join(f"{verb} {listed(things)}" for verb, things in by_verb.items())
    return f"{text[0].upper()}{text[1:]}."


def _parts(edit: Edit, puzzle: Puzzle) -> Iterator[tuple[str, str, Iterable[str]]]:
    """A verb, its object and its places, for each thing to do."""
    kinds = genre_of(puzzle).kinds
    old, new = (
        [c for c in each if not is_region(c, puzzle)] for each in (edit.removed, edit.added)
    )
    yield from _redrawn(
        *([c for c in each if is_region(c, puzzle)] for each in (edit.removed, edit.added))
    )
    now = {place_of(clue): clue for clue in new}
    gone = []
    for clue in old:
        kind = kinds[clue.kind].lettered(puzzle.letters)
        if not (twin := now.pop(place_of(clue), None)):
            gone.append(clue)
        elif twin.value is None and (kind.closes or (clue.rules and kind.open)):
            yield "take the number from", named(clue, puzzle), [clue.place]
        elif clue.value is None and kind.closes and twin.number is not None:
            yield "add", _one(twin, puzzle), [clue.place]
        elif isinstance(kind, Total):
            yield "change", f"the {kind.name} from {clue.value} to {twin.value}", [clue.place]
        elif clue.value is None and clue.rules and kind.open:
            yield "give", f"{named(clue, puzzle)} the number {kind.token(twin.value)}", [clue.place]
        elif isinstance(twin.value, Compound) and kind.closes:
            tokens = f"from {kind.token(clue.value)} to {kind.token(twin.value)}"
            yield "change", f"the {kind.name} at {clue.place} {tokens}", [clue.place]
        elif not _reads_plainly(kind.token(twin.value), named(twin, puzzle)):
            yield "replace", _exchange(clue, twin, puzzle), [clue.place]
        else:
            yield "change", f"{named(clue, puzzle)} to {kind.token(twin.value)}", [clue.place]
    for clue in gone:
        alike = (c for c in now.values() if (c.kind, c.value) == (clue.kind, clue.value))
        if twin := next(alike, None):
            del now[place_of(twin)]
            yield *_moved(clue, twin, puzzle), [clue.place, twin.place]
        else:
            yield "remove", named(clue, puzzle), [clue.place]
    for clue in now.values():
        yield "add", _one(clue, puzzle), [clue.place]


def _moved(old: Clue, new: Clue, puzzle: Puzzle) -> tuple[str, str]:
    """The verb and its object, for a clue that has other cells."""
    name = named(old, puzzle)
    if len(new.cells) == 1:
        return "move", f"{name} to {new.place}"
    if new.cells == old.cells[::-1]:
        return "reverse", name
    if new.cells in (old.cells[:-1], old.cells[1:]):
        end = old.cells[-1 if new.cells[0] == old.cells[0] else 0]
        return "take", f"{cell_name(end)} off {name}"
    shifts = {(b[0] - a[0], b[1] - a[1]) for a, b in zip(old.cells, new.cells, strict=False)}
    if len(old.cells) == len(new.cells) > 2 and len(shifts) == 1 and shifts <= set(AROUND):
        ((down, right),) = shifts
        ways = ("", "down", "up")[down], ("", "right", "left")[right]
        return "move", f"{name} one cell {listed(filter(None, ways))}"
    return "replace", _exchange(old, new, puzzle)


def _reads_plainly(token: str, described: str) -> bool:
    """Whether a value is typed as it is spoken of. Tapa's 1-1 is typed 11."""
    plain = re.fullmatch(r"[0-9?][0-9? ]*[-+x/]?|[A-Z]", token)
    return bool(plain) and not re.search(r"[0-9?]-[0-9?]", described)


def _redrawn(old: list[Clue], new: list[Clue]) -> Iterator[tuple[str, str, Iterable[str]]]:
    """Each new region stands for the old one that it has most of."""
    left = [set(region.cells) for region in old]
    for region in sorted(new, key=lambda each: -len(each.cells)):
        was: set[Cell] = max(left, key=lambda cells: len(cells & {*region.cells}), default=set())
        if kept := sorted(was.intersection(region.cells)):
            left.remove(was)
            for cell in sorted(set(region.cells) - was):
                into = f"{cell_name(cell)} into the {region.kind} at {cell_name(kept[0])}"
                yield "move", into, [cell_name(cell)]
        else:
            cells = cell_names(region.cells)
            yield "make", f"a new {region.kind} of {cells}", cells.split()


def _exchange(old: Clue, new: Clue, puzzle: Puzzle) -> str:
    """With their tokens, where their descriptions do not tell them apart."""
    before, after = named(old, puzzle), _one(new, puzzle)
    if before == named(new, puzzle):
        token = genre_of(puzzle).kinds[new.kind].token
        turned = old.value == new.value
        return f"{before} with {'its reverse' if turned else token(new.value)}"
    return f"{before} with {after}"


def named(clue: Clue, puzzle: Puzzle) -> str:
    """By its first cell, unless that could mean another, as with two arrows from one bulb."""
    kind = genre_of(puzzle).kinds[clue.kind].lettered(puzzle.letters)
    if isinstance(kind, OnSide) or kind is BORDERS:
        noun = clue.value if kind is XV else kind.name.replace("-", " ")
        return f"the {noun} between {listed(map(cell_name, clue.cells))}"
    words = str(kind.describe(clue))
    by_first_cell = words.endswith(clue.place) and not isinstance(kind, Signs)
    if not (clue.rules and clue.cells[1:] and by_first_cell):
        return words
    twins = (c for c in puzzle.of_kind(kind.name) if c.place == clue.place and c != clue)
    return words + f" that ends at {cell_name(clue.cells[-1])}" * any(twins)


def _one(clue: Clue, puzzle: Puzzle) -> str:
    """Such as "an 8 at r1c1"."""
    words, kind = named(clue, puzzle), genre_of(puzzle).kinds[clue.kind]
    if isinstance(clue.value, Compound) and kind.closes:  # its description may omit an arrow
        words += f" (written {kind.token(clue.value)})"
    if isinstance(kind, Signs):
        return f"the sign {' < '.join(map(cell_name, clue.cells))}"
    if clue.rules:
        words = _mark(clue, kind, words)
    if not words.startswith("the "):
        return f"a clue for {words}"
    vowel = re.match(r"the (?!one)([aeioux]|[AEFHILMNORSX]\b|8|1[18](?![0-9]))", words)
    return re.sub("^the ", "an " if vowel else "a ", words)


def _mark(clue: Clue, kind: ClueKind, described: str) -> str:
    """A variant's mark in full, so that it can be drawn from the words alone."""
    rule = "" if clue.rules == (kind.default_rule,) else f" ({' and '.join(clue.rules)})"
    if kind.alike or not clue.cells[1:]:
        return described + rule
    where = f"on {cell_names(clue.cells)}"
    if isinstance(kind, OnSide):
        where = f"between {' and '.join(map(cell_name, clue.cells))}"
    elif clue.origin and clue.origin[0] not in clue.cells:
        where = f"at {clue.place}, for {cell_names(clue.cells)}"
    if kind is XV:
        return f"the {clue.value} {where}{rule}"
    value = " ".join(map(str, clue.value)) if isinstance(clue.value, tuple) else clue.value
    return f"the {kind.name.replace('-', ' ')}{f' of {value}' * (value is not None)} {where}{rule}"
