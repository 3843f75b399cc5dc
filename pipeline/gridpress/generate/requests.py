"""Counts and masks as they apply to a genre: which clues they mean, and what cannot be asked."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from gridpress.generate.counts import Amount, Amounts, ClueCount, by_rule, can_total, span_of
from gridpress.generate.setter import Setter
from gridpress.generate.setters import blank_puzzle, setters_for
from gridpress.generate.spec import Spec
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.numbers import GIVENS
from gridpress.kinds.clues.regions import Regions
from gridpress.kinds.clues.rooms import Rooms
from gridpress.kinds.clues.totals import Total
from gridpress.model.clock import Clock
from gridpress.model.errors import InputError
from gridpress.model.grid import cell_name
from gridpress.model.kinds import CellKind, ClueKind
from gridpress.puzzles import GENRES, find_rule, normalise


def _setters(spec: Spec) -> list[Setter]:
    return setters_for(spec, Random(0), Clock())


def _kinds(spec: Spec) -> list[ClueKind]:
    """Of the genre's clues that are set one by one, with the givens last."""
    setters = _setters(spec)
    kinds = [kind for setter in setters for kind in setter.kinds]
    kinds = [k for k in kinds if not isinstance(k, Regions | Total) and k.name != "wall"]
    return sorted(kinds, key=lambda kind: kind is GIVENS)


def owner_of(kind: str, setters: Sequence[Setter]) -> Setter | None:
    return next((s for s in setters if any(each.name == kind for each in s.kinds)), None)


def counts_for(spec: Spec, givens: Amount | None, clues: Amounts | None) -> tuple[ClueCount, ...]:
    if givens is None and clues is None:
        return ()
    genre, kinds = GENRES[spec.genre], _kinds(spec)
    counts = []
    if givens is not None:
        shown = [k for s in _setters(spec) if s.reveals_answer for k in s.kinds[:1]]
        if not shown:
            raise InputError(f"generated {genre.title} has no givens; ask for a number of 'clues'")
        counts.append(ClueCount("", shown[-1].name, *span_of(givens)))
    for name, amount in by_rule(clues) if clues is not None else ():
        if name:
            rule = find_rule(genre, name)
            if rule.name not in spec.rules:
                raise InputError(f"to count the clues of {rule.name}, add it to the rules")
            if not rule.reads:
                raise InputError(f"the rule {rule.name} has no clues to count")
            if not span_of(amount)[1]:
                raise InputError(f"with no clues, the rule {rule.name} says nothing; leave it out")
            counts.append(ClueCount(rule.name, "", *span_of(amount)))
        elif kinds:
            counts.append(ClueCount("", kinds[0].name, *span_of(amount)))
        else:
            raise InputError(f"{genre.title} has no clues that can be counted")
    for count in counts:
        if sum((count.rule, count.kind) == (other.rule, other.kind) for other in counts) > 1:
            raise InputError(f"the number of {count.noun} is asked for twice")
        _check_count(spec, count)
    return tuple(sorted(counts))


def _check_count(spec: Spec, count: ClueCount) -> None:
    owner = owner_of(count.kind, _setters(spec))
    if spec.every_clue and not (owner and owner.reveals_answer):
        raise InputError(f"ask for every clue or for {count}, but not for both")
    if not isinstance(GENRES[spec.genre].kinds.get(count.kind), CellKind):
        return
    if count.least > (
        cells := len(normalise(blank_puzzle(spec)).board.cells)
        if spec.layout
        else len(spec.grid.cells)
    ):
        raise InputError(f"a grid of {cells} cells has no room for {count}")
    if spec.symmetry and not fits_pattern(spec, count, spec.symmetry):
        raise InputError(
            f"{count} cannot have {spec.symmetry} symmetry on a {spec.grid} grid; "
            "allow one or two more, or ask for another symmetry"
        )
    if spec.mask and count.kind == masked_kind(spec).name and count.miss(len(spec.mask.cells)):
        raise InputError(f"the mask has {len(spec.mask.cells)} cells, so cannot hold {count}")


def fits_pattern(spec: Spec, count: ClueCount, symmetry: str) -> bool:
    kind = GENRES[spec.genre].kinds[count.kind]
    places = spec.grid.cells if isinstance(kind, CellKind) else spec.grid.margins
    sizes = [len(each) for each in {tuple(orbit(c, spec.grid, symmetry)) for c in places}]
    return can_total(sizes * (1 if isinstance(kind, CellKind) else 99), count)


def bend(setters: Sequence[Setter], spec: Spec) -> None:
    """The user's count or mask outranks a setter's usual pattern, and its wish for few clues."""
    for count in spec.counts:
        owner = owner_of(count.kind, setters)
        if owner and not spec.symmetry and not fits_pattern(spec, count, owner.symmetry):
            owner.spec = replace(spec, symmetry="none")
    if spec.mask and (owner := owner_of((kind := masked_kind(spec)).name, setters)):
        owner.removable = owner.removable and kind.closes  # a black cell may lose its number


def masked_kind(spec: Spec) -> ClueKind:
    """The kind whose clues a mask places. Raises InputError."""
    genre = GENRES[spec.genre]
    kinds = [kind for kind in _kinds(spec) if isinstance(kind, CellKind)]
    if not kinds or (genre.has(Rooms) and GIVENS not in kinds):
        why = "a mask places clues that are chosen cell by cell, and it has none"
    else:
        kind = GIVENS if GIVENS in kinds else kinds[0]
        owner = owner_of(kind.name, _setters(spec))
        if not (why := owner.no_mask if owner else ""):
            return kind
    raise InputError(f"{genre.title} cannot be generated to a mask: {why}")


def check_mask(spec: Spec) -> None:
    if not spec.mask:
        return
    kind, cells = masked_kind(spec), spec.mask.cells
    if spec.every_clue and kind is not GIVENS and not kind.closes:
        raise InputError("ask for every clue or for a mask, but not for both")
    closed = normalise(blank_puzzle(spec)).closed if spec.layout else frozenset()
    for cell in cells:
        if cell in closed:
            raise InputError(f"the mask has {cell_name(cell)}, which lies outside the grids")
        for image in orbit(cell, spec.grid, spec.symmetry or "none"):
            if image not in cells:
                raise InputError(
                    f"the mask lacks {spec.symmetry} symmetry: "
                    f"it has {cell_name(cell)}, but not {cell_name(image)}"
                )
