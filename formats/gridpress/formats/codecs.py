"""How a format builds its form for a genre out of one codec for each clue kind and layer.

A format lists its codecs in the order in which they stand in its text. The genre gives only its
foreign names, and under `FORMAT-form` the name of any unusual form that the format uses for it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Generic, TypeVar

from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.kinds import ClueKind
from gridpress.model.layer import Layer
from gridpress.model.notices import advised
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Mark
from gridpress.puzzles import GENRES, genre_of, violations

Block = TypeVar("Block")
Part = str | type[ClueKind] | type[Layer]
"""A clue kind or a layer, by its name or by its class."""


@dataclass(frozen=True, eq=False)
class Codec(Generic[Block]):
    """The block of text that spells some of a genre's parts, and when it is used."""

    parts: tuple[Part, ...]
    spelling: Block | str  # a string, like "puzzlink.sums.SUMS", is imported only when it is used
    form: str = ""  # it is used only for a genre that asks for this form
    beside: tuple[Part, ...] = ()  # or only for a genre that has these parts too

    @property
    def block(self) -> Block:
        if not isinstance(self.spelling, str):
            return self.spelling
        module, _, name = self.spelling.rpartition(".")
        block: Block = getattr(import_module(f"{__package__}.{module}"), name)
        return block


def names_of(genre: Genre, key: str) -> list[str]:
    return genre.known_as.get(key, "").split()


def compose(
    genre: Genre, table: Iterable[Codec[Block]], forms: Sequence[str] = ()
) -> tuple[list[Codec[Block]], list[ClueKind | Layer]]:
    """The codecs for a genre, and the parts that none spells. The first that fits a part has it."""
    everything: list[ClueKind | Layer] = [*genre.clues, *genre.layers]
    chosen, left = [], everything
    for codec in table:
        spelt = [_find(part, left) for part in codec.parts]
        asked = not codec.form or codec.form in forms
        if asked and all(spelt) and all(_find(part, everything) for part in codec.beside):
            chosen.append(codec)
            left = [part for part in left if part not in spelt]
    return chosen, left


def _find(wanted: Part, parts: Iterable[ClueKind | Layer]) -> ClueKind | Layer | None:
    if isinstance(wanted, str):
        return next((part for part in parts if part.name == wanted), None)
    return next((part for part in parts if isinstance(part, wanted)), None)


def genre_to_write(puzzle: Puzzle, key: str, title: str) -> Genre:
    """The puzzle's genre, if the format has a name for it under this key of `known_as`."""
    if puzzle.genre is None:
        raise InputError(
            advised(f"{title} cannot hold a drawing with no genre", "name one with --genre")
        )
    if not names_of(genre := genre_of(puzzle), key):
        raise InputError(f"{genre.name} cannot be written for {title}; choose another format")
    kinds = [kind for kind in genre.clues if kind not in GENRES[genre.name].clues]
    if added := genre.added_layers or kinds:
        raise no_form(title, genre, added[0])
    return genre


def unsupported(what: str, name: str, key: str) -> InputError:
    known = ", ".join(names[0] for genre in GENRES.values() if (names := names_of(genre, key)))
    return InputError(f"the {what} '{name[:40]}' is not supported; these are: {known}")


def no_form(title: str, genre: Genre, part: ClueKind | Layer) -> InputError:
    what = f"{part.name} clues" if isinstance(part, ClueKind) else part.name
    return InputError(
        f"gridpress has no {title} form for the {what} of {genre.title}; choose another format"
    )


def with_implied(puzzle: Puzzle, answer: Sequence[Mark] = ()) -> Puzzle:
    """With any clue that the source leaves to its title or its answer, and a remark to say so."""
    for kind in genre_of(puzzle).clues:
        for clue, where in () if puzzle.of_kind(kind.name) else kind.implied(puzzle, answer):
            remark = f"the {kind.name}, {clue.value}, was taken from {where}"
            puzzle = replace(adding(puzzle, [clue]), remarks=(*puzzle.remarks, remark))
    return puzzle


def as_entered(puzzle: Puzzle) -> Puzzle:
    """What a player entered is the stored solution only if it is right."""
    if puzzle.solution and violations(puzzle, puzzle.solution):
        remark = "the answer entered in this file is unfinished or wrong, so it was left out"
        remarks = *puzzle.remarks, remark
        return replace(puzzle, solution=None, drawn_answer=puzzle.solution, remarks=remarks)
    return puzzle


def adding(puzzle: Puzzle, clues: Iterable[Clue]) -> Puzzle:
    return replace(puzzle, clues=(*puzzle.clues, *clues))
