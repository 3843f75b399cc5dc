"""A genre's clue kinds claim marks from a drawing, and `read-as` says which rules read them.

Each key that picks something is recorded in `Puzzle.used_keys`, so that none is applied twice and
an idle one can be reported.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from gridpress.formats.drawing.keys import meant, rule_names
from gridpress.kinds import picking
from gridpress.kinds.clues.lines import LINES, as_read
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.kinds.clues.rooms import WALLS
from gridpress.model.clue import Clue, Label
from gridpress.model.genre import Genre
from gridpress.model.grid import cell_name
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.puzzle import Puzzle, ReadAs
from gridpress.model.rule import Rule
from gridpress.model.sheet import Mark, Shape
from gridpress.puzzles import find_rule, genre_of
from gridpress.puzzles.normalising import has_own_value


def claim(puzzle: Puzzle, read_as: ReadAs, *, by_custom: bool = False) -> Puzzle:
    """Turns unclaimed marks into clues, wherever a kind knows them and a rule reads them.

    With `by_custom`, marks that nobody has explained take their customary meaning, if any.
    """
    genre = genre_of(puzzle)
    puzzle = _with_drawn_rules(puzzle, read_as, by_custom)
    kinds = [kind for kind in genre.kinds.values() if kind is not LINES]
    if OUTSIDE in genre.clues:  # it takes any number in the margin, even a little killer's
        kinds.sort(key=lambda kind: kind is OUTSIDE)
    shared: list[Mark] = []
    for kind in kinds:
        before = puzzle
        puzzle = _told(puzzle, kind, read_as, shared if kind.shares_symbols else ())
        if kind.shares_symbols and puzzle is not before:
            gone = without(before.unclaimed, (*puzzle.unclaimed, *puzzle.decoration))
            shared += (mark for mark in gone if isinstance(mark, Shape))
    puzzle = _without_strays(puzzle, genre)
    for kind in kinds if by_custom else ():
        puzzle = _assumed(puzzle, kind, read_as)
    # Last, since a line may be only a part of something, such as a thermometer's stem.
    return _told(puzzle, LINES, read_as) if LINES.name in genre.kinds else puzzle


def set_aside(puzzle: Puzzle, read_as: ReadAs) -> Puzzle:
    """Of the marks that no kind has claimed, those that the user calls decoration."""
    if not read_as:
        return _using(puzzle, ())
    keys = {mark: key for mark in puzzle.unclaimed if (key := _role_key(mark, read_as))}
    idle = [mark for mark, key in keys.items() if read_as[key] == picking.DECORATION]
    return dismiss(_using(_as_decoration(puzzle, idle), keys.values()), read_as)


def dismiss(puzzle: Puzzle, read_as: ReadAs) -> Puzzle:
    """Drops the undrawn facts that the user calls harmless. A remark keeps each in sight."""
    for key, meaning in read_as.items():
        sort, _, pick = key.partition("@")
        if (sort, meaning) != (picking.UNDRAWN, picking.DECORATION):
            continue
        picked = [
            fact
            for fact in puzzle.unknown
            if _picks(pick, fact) and not fact.startswith(picking.MISSING_CELLS)
        ]
        puzzle, labels = _with_labels(puzzle, pick)
        picked += labels
        kept = (r for r in puzzle.remarks if r != picking.UNCOVERED or picking.FOG not in picked)
        puzzle = replace(
            puzzle,
            unknown=tuple(fact for fact in puzzle.unknown if fact not in picked),
            remarks=(*kept, *map(_harmless, picked)),
        )
        puzzle = _using(puzzle, [key] if picked else [])
    return puzzle


def _harmless(fact: str) -> str:
    shown = "; it is proved and printed with every clue shown, and so is easier than was meant"
    return f"taken as harmless: {fact}{shown * (fact == picking.FOG)}"


def _picks(pick: str, fact: str) -> bool:
    return set(picking.words_of(pick)) <= set(picking.words_of(fact))


def _with_labels(puzzle: Puzzle, pick: str) -> tuple[Puzzle, list[str]]:
    """The picked texts that looked like mistyped numbers, made labels; and a phrase for each."""
    kinds = genre_of(puzzle).kinds if puzzle.genre else {}
    clues, facts = [], []
    for clue in puzzle.clues:
        kind = kinds.get(clue.kind)
        plain = kind and kind.labelled and not has_own_value(clue, genre_of(puzzle))
        if kind and plain and kind.doubt(spelt := kind.normalise(clue, puzzle)):
            fact = f"the text '{str(spelt.value)[:30]}' on {kind.describe(spelt)}"
            if _picks(pick, fact):
                clue = replace(clue, value=Label(spelt.value))
                facts.append(fact)
        clues.append(clue)
    return replace(puzzle, clues=tuple(clues)), facts


def without(marks: Iterable[Mark], gone: Iterable[Mark]) -> list[Mark]:
    unwanted = set(gone)
    return [mark for mark in marks if mark not in unwanted] if unwanted else list(marks)


def _without_strays(puzzle: Puzzle, genre: Genre) -> Puzzle:
    """A wall drawn inside a room may be a variant's mark, so it is left for the user to explain."""
    strays = puzzle.of_kind(WALLS.name)
    if not strays or WALLS in genre.clues:
        return puzzle
    clues = tuple(clue for clue in puzzle.clues if clue.kind != WALLS.name)
    return replace(puzzle, clues=clues, unclaimed=(*puzzle.unclaimed, *WALLS.draw(strays, puzzle)))


def _told(puzzle: Puzzle, kind: ClueKind, read_as: ReadAs, shared: Sequence[Mark] = ()) -> Puzzle:
    """`shared` are symbols that another kind has claimed, and that may serve this one too."""
    genre = genre_of(puzzle)
    usual = _only_rule(genre, kind, puzzle.rules)
    named = any(key.partition("@")[0] == kind.key for key in read_as)
    if not (named or usual or kind in genre.clues):
        return puzzle
    clues, taken, idle, used_keys = list(puzzle.clues), list[Mark](), list[Mark](), list[str]()
    marks = (*shared, *puzzle.unclaimed)
    picked = picked_stand_ins(kind, marks, puzzle, read_as) if named else ()
    for found in (*kind.lettered(puzzle.letters).find(marks, puzzle.grid), *picked):
        keys = _kind_keys(found, kind, puzzle, read_as)
        used_keys += filter(None, keys)
        if found.pieced:
            found, keys = _unpieced(found, keys, usual, kind, puzzle, read_as)
            used_keys += filter(None, keys)
        rules = [read_as[key] if key and read_as[key] != picking.UNKNOWN else usual for key in keys]
        if rules and all(names == picking.DECORATION for names in rules):
            idle += found.marks
        elif picking.DECORATION not in rules and (kind in genre.clues or all(rules)):
            found = replace(found, clues=tuple(map(meant, found.clues, rules)))
            readers = [[find_rule(genre, name) for name in clue.rules] for clue in found.clues]
            if picking.readable(found, readers, kind, puzzle):
                clues += (
                    _as_kind_read(*each, kind) for each in zip(found.clues, readers, strict=True)
                )
                taken += found.marks
            elif any(keys):
                names = "+".join(rules[0])
                remark = f"{names} cannot read {kind.describe(found.clues[0])} as it is drawn"
                remark += "; it forks or meets another" if found.pieced else ""
                puzzle = replace(puzzle, remarks=(*puzzle.remarks, remark))
    puzzle = _taking(replace(puzzle, clues=tuple(clues)), taken)
    return _using(_as_decoration(puzzle, without(idle, (*taken, *shared))), used_keys)


def picked_stand_ins(
    kind: ClueKind, marks: Sequence[Mark], puzzle: Puzzle, read_as: ReadAs
) -> Iterator[Found]:
    """Only a rule given by place reaches them, and only where the kind's own mark is missing."""
    own = {clue.cells for found in kind.find(marks, puzzle.grid) for clue in found.clues}
    for found in kind.stand_ins(marks, puzzle.grid):
        meanings = {read_as.get(f"{kind.key}@{clue.place}") for clue in found.clues}
        ruled = meanings.isdisjoint((None, picking.UNKNOWN, picking.DECORATION))
        if ruled and own.isdisjoint(clue.cells for clue in found.clues):
            yield found


def _as_kind_read(clue: Clue, readers: Sequence[Rule], kind: ClueKind) -> Clue:
    """A coloured dot that is read as a plain difference becomes a white dot."""
    read = readers[0].reads if readers else None
    return replace(clue, kind=read.name) if read and read in kind.stands_for else clue


def _unpieced(
    found: Found,
    keys: list[str],
    usual: tuple[str, ...],
    kind: ClueKind,
    puzzle: Puzzle,
    read_as: ReadAs,
) -> tuple[Found, list[str]]:
    """Lines that meet, as their rules take them, and the key of each. A fork has one meaning."""
    of_whole = _kind_keys(found.whole, kind, puzzle, read_as) if found.whole else []
    named = [*filter(None, (*of_whole, *keys))]
    meanings = {read_as[key] for key in named} or {usual}
    names = {name for each in meanings - {picking.DECORATION, picking.UNKNOWN} for name in each}
    read = as_read(found, [find_rule(genre_of(puzzle), name) for name in rule_names((*names,))])
    if read is not found.whole:
        return read, keys
    return (read, named[:1] or [""]) if len(meanings) == 1 else (found, keys)


def _assumed(puzzle: Puzzle, kind: ClueKind, read_as: ReadAs) -> Puzzle:
    for found in kind.customary(puzzle.unclaimed, puzzle.grid):
        rule = find_rule(genre_of(puzzle), kind.default_rule)
        if not picking.readable(found, [[rule]] * len(found.clues), kind, puzzle):
            continue
        if not any(_kind_keys(found, kind, puzzle, read_as)):
            clues = (*puzzle.clues, *(replace(c, rules=(rule.name,)) for c in found.clues))
            puzzle = _assuming(_taking(replace(puzzle, clues=clues), found.marks), rule.name)
    return puzzle


def _with_drawn_rules(puzzle: Puzzle, read_as: ReadAs, by_custom: bool) -> Puzzle:
    genre, meaning = genre_of(puzzle), read_as.get(picking.DIAGONALS, ())
    told = (
        []
        if meaning in (picking.DECORATION, picking.UNKNOWN)
        else [find_rule(genre, n) for n in meaning]
    )
    for name in puzzle.rules:
        puzzle = _taking(puzzle, find_rule(genre, name).find(puzzle.unclaimed, puzzle))
    for rule, marks in [*picking.drawn_rules(puzzle.unclaimed, genre, puzzle)]:
        ruled = _taking(replace(puzzle, rules=(*puzzle.rules, rule.name)), marks)
        if rule in told:
            puzzle = _using(ruled, [picking.DIAGONALS])
        elif meaning == picking.DECORATION:
            puzzle = _using(_as_decoration(puzzle, marks), [picking.DIAGONALS])
        elif by_custom and not meaning:
            puzzle = _assuming(ruled, rule.name)
    return puzzle


def _kind_keys(found: Found, kind: ClueKind, puzzle: Puzzle, read_as: ReadAs) -> list[str]:
    if not read_as:
        return [""] * len(found.clues)
    places = (picking.place_of(kind.normalise(clue, puzzle)) for clue in found.clues)
    return [_first(picking.keys_for(kind.key, place, found.marks[0]), read_as) for place in places]


def _role_key(mark: Mark, read_as: ReadAs) -> str:
    place = "-".join(map(cell_name, mark.cells[:2]))
    return _first(picking.keys_for(picking.role_key(mark.role), place, mark), read_as)


def _first(keys: Iterable[str], read_as: ReadAs) -> str:
    return next((key for key in keys if key in read_as), "")


def _taking(puzzle: Puzzle, marks: Iterable[Mark]) -> Puzzle:
    return replace(puzzle, unclaimed=tuple(without(puzzle.unclaimed, marks)))


def _as_decoration(puzzle: Puzzle, marks: Sequence[Mark]) -> Puzzle:
    return replace(_taking(puzzle, marks), decoration=(*puzzle.decoration, *dict.fromkeys(marks)))


def _using(puzzle: Puzzle, keys: Iterable[str]) -> Puzzle:
    return replace(puzzle, used_keys=frozenset((*(puzzle.used_keys or ()), *keys)))


def _assuming(puzzle: Puzzle, rule: str) -> Puzzle:
    return replace(puzzle, assumed=tuple(dict.fromkeys((*puzzle.assumed, rule))))


def _only_rule(genre: Genre, kind: ClueKind, named: Sequence[str]) -> tuple[str, ...]:
    """Where just one of the puzzle's rules reads a kind, `read-as` has nothing to add."""
    readers = {rule.name for name in named if (rule := find_rule(genre, name)).reads is kind}
    return tuple(readers) if len(readers) == 1 else ()
