"""What a book holds, as plain values, and the error that lists all that is wrong with one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from gridpress.model.errors import InputError
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.templates.template import Template


class BookError(InputError):
    """`bad_input` is false when everything could be read, and only proofs failed."""

    def __init__(self, problems: Sequence[InputError], bad_input: bool = True) -> None:
        count = f"{len(problems)} problem{'s' if len(problems) > 1 else ''}"
        super().__init__("\n  ".join([f"the book was not built ({count}):", *map(str, problems)]))
        self.problems = tuple(problems)
        self.bad_input = bad_input


@dataclass(frozen=True, slots=True)
class Item:
    source: str
    puzzle: Puzzle
    solution: Solution | None = None  # from the verifier, never from the source

    @property
    def proved(self) -> Solution:
        if self.solution is None:
            raise ValueError(f"{self.source} reached the page without a proof")
        return self.solution


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    example: Item | None
    puzzles: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class Book:
    title: str
    author: str | None
    template: Template
    sections: tuple[Section, ...]
    inputs: tuple[Path, ...]

    def items(self) -> Iterator[Item]:
        for section in self.sections:
            if section.example:
                yield section.example
            yield from section.puzzles
