"""Counting in unary, as a tree of partial sums: Bailleux and Boufkhad's totalizer.

A native at-most constraint is cheaper to state, but gives the solver no partial sums to learn
about. For a tightly packed room, those make the difference between milliseconds and seconds.
"""

from collections.abc import Callable, Sequence

from gridpress.model.encoder import FALSE, TRUE, Lit


def tally(
    lits: Sequence[Lit],
    top: int,
    flags: Callable[[int], Sequence[Lit]],
    add: Callable[[Sequence[Lit]], object],
) -> list[Lit]:
    """Item k says that at least k of them are true, for k up to `top`. One FALSE follows."""
    if len(lits) == 1:
        return [TRUE, lits[0], FALSE]
    half = len(lits) // 2
    left, right = tally(lits[:half], top, flags, add), tally(lits[half:], top, flags, add)
    most = min(len(lits), top)
    total = [TRUE, *flags(most), FALSE]
    for i in range(len(left) - 1):
        for j in range(min(len(right) - 1, most - i + 1)):
            if i + j:
                add((-left[i], -right[j], total[i + j]))
            if i + j < most:
                add((left[i + 1], right[j + 1], -total[i + j + 1]))
    return total


def spell_out(
    add: Callable[[Sequence[Lit]], object],
    flags: Callable[[int], Sequence[Lit]],
    lits: Sequence[Lit],
    most: int,
) -> None:
    """An at-most constraint as clauses, for a solver that knows nothing else."""
    from pysat.card import CardEnc, EncType

    size = len(lits)
    few = EncType.pairwise if size < 8 else EncType.seqcounter
    encoding = EncType.cardnetwrk if most > 1 else few
    made = CardEnc.atmost(list(range(1, size + 1)), most, top_id=size, encoding=encoding)
    named = [TRUE, *lits, *flags(max(made.nv - size, 0))]
    for clause in made.clauses:
        add([named[lit] if lit > 0 else -named[-lit] for lit in clause])
