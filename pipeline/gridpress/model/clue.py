"""A clue: one thing that a setter put on the board."""

from dataclasses import dataclass

from gridpress.model.grid import Cells, cell_name


class Compound:
    """A value of several parts, such as an arrow with a number.

    Its kind declares it, as a frozen dataclass whose `str` is its token in a puzzle file.
    """

    __slots__ = ()


class Label(str):
    """Text that a user has called a mere label, so that it is never taken for a mistyped number."""

    __slots__ = ()


Value = int | str | tuple[int, ...] | Compound | None
"""A number, a word, a list of digits or a kind's own type."""


@dataclass(frozen=True, slots=True)
class Clue:
    """Numbers, regions and lines all have this one form, so no format can overlook a sort of clue.

    The clue's kind says what `cells`, `value` and `origin` hold, and how they are drawn.
    """

    kind: str
    cells: Cells
    value: Value = None  # None is a clue without a value: `?`, or a bare line
    rules: tuple[str, ...] = ()  # the variant rules that read it; none for a genre's own clue
    origin: Cells = ()  # where it is read from, such as the margin cell of an outside clue

    @property
    def place(self) -> str:
        """The name that messages and walkthroughs cite. A margin cell has row or column 0."""
        where = self.origin or self.cells
        return cell_name(where[0]) if where else self.kind

    @property
    def number(self) -> int | None:
        return self.value if isinstance(self.value, int) else None

    def order(self) -> tuple[object, ...]:
        return self.kind, self.rules, self.origin, self.cells, str(self.value)
