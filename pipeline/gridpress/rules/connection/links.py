"""The links of a graph that nothing else could stand in for."""

from collections.abc import Iterator, Mapping, Sequence

from gridpress.model.grid import Cell, Edge


class Links:
    """Links between cells, each known by its place in the list."""

    def __init__(self, edges: Sequence[Edge]) -> None:
        self.at: dict[Cell, list[tuple[int, Cell]]] = {}
        for place, (a, b) in enumerate(edges):
            self.at.setdefault(a, []).append((place, b))
            self.at.setdefault(b, []).append((place, a))

    def lone(
        self, usable: Sequence[bool], worth: Mapping[Cell, int]
    ) -> Iterator[tuple[int | None, int]]:
        """Each usable link that alone joins two parts, with the worth of the part beyond it.

        Each whole connected part comes too, with None for its link.
        """
        # Grow a tree. Each other link leaves its bit at both its ends, so the bits of a branch
        # cancel out just when no such link leads out of it.
        stem: dict[Cell, tuple[int | None, Cell]] = {}
        bits, totals = dict.fromkeys(self.at, 0), dict(worth)
        for root in (cell for cell in self.at if cell not in stem):
            order, stem[root] = [root], (None, root)
            for cell in order:
                for link, other in self.at[cell]:
                    if not usable[link] or link == stem[cell][0]:
                        continue
                    if other in stem:
                        bits[cell] ^= 1 << link
                    else:
                        stem[other] = link, cell
                        order.append(other)
            for cell in reversed(order):
                place, parent = stem[cell]
                if not bits[cell]:
                    yield place, totals[cell]
                bits[parent] ^= bits[cell]
                totals[parent] += totals[cell]
