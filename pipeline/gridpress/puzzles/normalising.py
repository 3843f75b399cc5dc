"""The one gate for every puzzle: it is checked against its genre and given one spelling.

After `normalise`, equal puzzles compare equal, and every clue is read by some rule.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.regions import REGIONS
from gridpress.kinds.clues.rooms import ROOMS, without_holes
from gridpress.kinds.picking import read_under
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import Cell, cell_name
from gridpress.model.kinds import ClueKind
from gridpress.model.letters import checked_letters
from gridpress.model.notices import advised
from gridpress.model.overlap import OverlappingGrids
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.model.rule import Rule
from gridpress.puzzles.own_rules import with_own_rules_checked
from gridpress.puzzles.registry import find_rule, genre_of, rules_of, values_of, variants_of


def normalise(puzzle: Puzzle) -> Puzzle:
    """Raises InputError for a puzzle that is malformed, as against one with no solution."""
    _check_codes(puzzle)
    if puzzle.genre is None:
        if puzzle.clues or puzzle.rules:
            raise InputError(advised("clues and rules need a genre", "name one with --genre"))
        return puzzle
    puzzle = _with_what_rules_bring(puzzle)
    genre = genre_of(puzzle)
    kinds = genre.kinds
    if ROOMS in genre.clues:
        puzzle = without_holes(puzzle)
    typed = [
        clue
        for entry in puzzle.clues
        for clue in (kinds[entry.kind].pieces(entry) if entry.kind in kinds else (entry,))
    ]
    if puzzle.overlap:
        typed = _within(puzzle.overlap, typed, puzzle)
    spelt: Sequence[Clue] = typed
    for kind in genre.clues:
        spelt = kind.respelt(spelt)
    clues = [_normalised_clue(clue, genre, kinds, puzzle) for clue in spelt]
    plain = (pair for pair in zip(typed, clues, strict=True) if not has_own_value(pair[1], genre))
    remarks = (kinds[now.kind].remark(was, now) for was, now in plain)
    puzzle = replace(
        puzzle,
        genre=genre.name,
        clues=tuple(sorted(_merged(clues, genre), key=Clue.order)),
        rules=_whole_grid_rules(puzzle, genre, clues),
        letters=puzzle.letters and checked_letters(puzzle.letters),
        closed=puzzle.overlap.outside if puzzle.overlap else _closed(clues, kinds),
        remarks=(*puzzle.remarks, *{r: 0 for r in remarks if r and r not in puzzle.remarks}),
    )
    if puzzle.overlap:
        _check_overlap(puzzle, genre)
    _check_disjoint(puzzle, kinds)
    for rule in rules_of(puzzle):
        rule.check(puzzle)
    _check_digits(puzzle)
    if puzzle.defined:
        puzzle = with_own_rules_checked(puzzle)
    if puzzle.letters:
        check_letters(puzzle, variants_of(puzzle))
    if puzzle.solution:
        puzzle = _with_checked_solution(puzzle, puzzle.solution, genre)
    doubts = tuple(dict.fromkeys(_doubts(puzzle, kinds)))
    return puzzle if doubts == puzzle.doubts else replace(puzzle, doubts=doubts)


def _with_what_rules_bring(puzzle: Puzzle) -> Puzzle:
    """The rules that others imply are named. What went without saying goes, if it is replaced."""
    genre, names = genre_of(puzzle), {name for clue in puzzle.clues for name in clue.rules}
    rules = [find_rule(genre, name) for name in (*puzzle.rules, *sorted(names))]
    if implied := [name for rule in rules for name in rule.implies]:
        kept = (name for name in puzzle.rules if not find_rule(genre, name).shorthand)
        puzzle = replace(puzzle, rules=(*kept, *implied))
        rules += (find_rule(genre, name) for name in implied)
    for rule in rules:
        for kind in (part for part in rule.replaces if isinstance(part, ClueKind)):
            own = puzzle.of_kind(kind.name)
            if own and {*own} != {*kind.usual_in(puzzle)}:
                raise InputError(f"with the rule {rule.name}, a puzzle has no '{kind.key}'")
            puzzle = replace(puzzle, clues=tuple(c for c in puzzle.clues if c not in own))
    return puzzle


def _with_checked_solution(puzzle: Puzzle, solution: Solution, genre: Genre) -> Puzzle:
    spots = genre.answer.spots(puzzle)
    added = sum(len(layer.spots(puzzle)) for layer in genre.added_layers)
    if len(solution) not in (len(spots), len(spots) - added):
        raise InputError(f"the stored solution does not fit a grid of {puzzle.grid} cells")
    if not added or len(solution) < len(spots):
        return puzzle
    answer = dict(zip(spots, solution, strict=True))
    for rule in variants_of(puzzle):
        answer = rule.usual_answer(puzzle, answer)
    return replace(puzzle, solution=tuple(answer.values()))


def has_own_value(clue: Clue, genre: Genre) -> bool:
    return bool(clue.rules) and any(find_rule(genre, name).own_value for name in clue.rules)


def _doubts(puzzle: Puzzle, kinds: Mapping[str, ClueKind]) -> Iterator[str]:
    rules = {rule.name: rule for rule in rules_of(puzzle)}
    for clue in puzzle.clues:
        kind = kinds[clue.kind]
        if (doubt := kind.doubt(clue)) and not has_own_value(clue, genre_of(puzzle)):
            yield doubt
        for name in clue.rules:
            if why := rules[name].idle(clue, puzzle):
                yield (
                    f"{kind.describe(clue)}, which {why} and so binds nothing; mend it, or keep it "
                    f"as a picture with read-as {kind.key}@{clue.place}=decoration"
                )


def _named(genre: Genre, names: Iterable[str]) -> list[Rule]:
    rules = {find_rule(genre, name) for name in names}
    for name in sorted(rule.name for rule in rules if rule not in genre.variants):
        raise InputError(f"the rule {name} cannot go with this puzzle's other rules")
    return sorted(rules, key=genre.variants.index)


def _whole_grid_rules(puzzle: Puzzle, genre: Genre, clues: list[Clue]) -> tuple[str, ...]:
    """A rule with clues of its own may be listed too, but it is the clues that bring it in."""
    rules = _named(genre, puzzle.rules)
    for rule in rules:
        unused = rule.reads and not any(rule.name in clue.rules for clue in clues)
        if rule.reads and unused and not puzzle.unclaimed:
            raise InputError(
                f"the rule {rule.name} has no clues; name it on its clues under "
                f"'{rule.reads.key}', or for a drawing use read-as {rule.reads.key}={rule.name}"
            )
    return tuple(rule.name for rule in rules if not rule.reads)


def _normalised_clue(
    clue: Clue, genre: Genre, kinds: Mapping[str, ClueKind], puzzle: Puzzle
) -> Clue:
    kind = kinds.get(clue.kind)
    if kind is None:
        raise InputError(f"{genre.title} has no use for the {clue.kind} clue at {clue.place}")
    for cell in clue.cells:
        if cell not in puzzle.grid:
            raise InputError(f"{cell_name(cell)} is outside the {puzzle.grid} grid")
    if clue.rules or kind.default_rule:
        rules = _named(genre, clue.rules or (kind.default_rule,))
        for rule in rules:
            if rule.reads is not kind:
                raise InputError(f"{rule.name} cannot apply to the {kind.name} at {clue.place}")
        return read_under(rules, kind, clue, puzzle)
    if kind not in genre.clues:
        fitting = ", ".join(rule.name for rule in genre.variants if rule.reads is kind)
        raise InputError(f"the {kind.name} clue at {clue.place} needs a rule: {fitting}")
    return kind.normalise(clue, puzzle)


def _merged(clues: list[Clue], genre: Genre) -> list[Clue]:
    """One clue for each mark, naming every rule that reads it."""
    merged: dict[object, Clue] = {}
    for clue in clues:
        mark = clue.kind, clue.cells, clue.value, clue.origin
        if twin := merged.get(mark):
            rules = _named(genre, twin.rules + clue.rules)
            clue = replace(clue, rules=tuple(rule.name for rule in rules))
        merged[mark] = clue
    return list(merged.values())


def _closed(clues: list[Clue], kinds: Mapping[str, ClueKind]) -> frozenset[Cell]:
    """The cells that take no answer. A clue about the digit in one would bind nothing."""
    closing = {name for name, kind in kinds.items() if kind.closes}
    if not closing:
        return frozenset()
    closed = {cell: clue for clue in clues if clue.kind in closing for cell in clue.cells}
    for clue in clues:
        if clue.rules or (len(clue.cells) == 1 and not clue.origin):
            for cell in closed.keys() & clue.cells:
                if closed[cell].kind != clue.kind:
                    raise InputError(
                        f"{cell_name(cell)} has a {closed[cell].kind}, so it takes no {clue.kind}"
                    )
    return frozenset(closed)


def _check_disjoint(puzzle: Puzzle, kinds: Mapping[str, ClueKind]) -> None:
    taken: set[tuple[str, Cell]] = set()
    for clue in puzzle.clues:
        if kinds[clue.kind].disjoint:
            for cell in clue.origin or clue.cells:
                if (clue.kind, cell) in taken:
                    raise InputError(f"{cell_name(cell)} has two {clue.kind} clues; keep one")
                taken.add((clue.kind, cell))


def _check_digits(puzzle: Puzzle) -> None:
    digits = values_of(puzzle)
    for clue in puzzle.of_kind(GIVENS.name):
        if clue.value not in digits:
            raise InputError(
                f"the given {clue.value} at {clue.place} is not a digit from {digits[0]} to "
                f"{digits[-1]}" + ("; write . for an empty cell" if clue.value == 0 else "")
            )


def _within(overlap: OverlappingGrids, clues: list[Clue], puzzle: Puzzle) -> list[Clue]:
    """A map or a drawing makes regions of the cells outside the grids too. They mean nothing."""
    if overlap.board != puzzle.grid:
        raise InputError(f"the layout {overlap} needs {overlap.board} cells, not {puzzle.grid}")
    outside = overlap.outside
    clues = [c for c in clues if c.kind != REGIONS.name or not outside.issuperset(c.cells)]
    for clue in clues:
        for cell in sorted(outside.intersection(clue.cells)):
            raise InputError(
                f"{cell_name(cell)} is in none of the grids, so it takes no {clue.kind}"
            )
    return clues


def _check_overlap(puzzle: Puzzle, genre: Genre) -> None:
    if not genre.takes_layouts:
        raise InputError(f"{genre.title} has no layouts")
    for rule in variants_of(puzzle):
        if not rule.suits_overlap:
            raise InputError(f"the rule {rule.name} is not supported on overlapping grids")
    boxes = REGIONS.usual_in(puzzle)
    crossing = sum(len(box.cells) for box in boxes) > len(puzzle.board.cells)
    if crossing and tuple(puzzle.of_kind(REGIONS.name)) == boxes:
        raise InputError(f"the grids of the layout {puzzle.overlap} must share whole boxes")


def check_letters(puzzle: Puzzle, variants: Iterable[Rule]) -> None:
    if not (genre := genre_of(puzzle)).takes_letters:
        raise InputError(f"{genre.title} cannot have letters for digits")
    for rule in variants:
        if rule.arithmetic:
            raise InputError(f"the rule {rule.name} needs numbers, so it cannot go with letters")
    if len(puzzle.letters) != (count := len(values_of(puzzle))):
        raise InputError(
            f"there are {len(puzzle.letters)} letters in {puzzle.letters[:30]}, "
            f"but the puzzle has {count} digits"
        )


def _check_codes(puzzle: Puzzle) -> None:
    for code in puzzle.codes:
        if not 0 <= code.index < (puzzle.grid.rows if code.axis == "row" else puzzle.grid.cols):
            raise InputError(f"the solution code's {code} is outside the {puzzle.grid} grid")
