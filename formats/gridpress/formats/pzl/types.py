"""A `type` of puzzle-draw, built from a genre's parts, and the keys that all types share."""

from dataclasses import dataclass

from gridpress.formats.codecs import compose, names_of, no_form, unsupported
from gridpress.formats.pzl.grids import Answer
from gridpress.formats.pzl.parts import PzlPart
from gridpress.formats.pzl.table import ANSWER, PUZZLE
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.notices import advised
from gridpress.puzzles import find_genre, genre_known_as

ABOUT = {
    **{name: name for name in ("title", "author", "date", "url", "difficulty", "notes")},
    "rule-text": "prose",
}
"""The field of About for each key. puzzle-draw passes over them."""

VARIANT = "the rules of the variant type"


@dataclass(frozen=True, slots=True)
class PzlType:
    name: str
    genre: str
    parts: tuple[PzlPart, ...]
    answer: Answer | None


def type_named(name: str) -> PzlType:
    if genre := genre_known_as("pzl", name.strip().lower()):
        return _composed(genre, name.strip().lower())
    raise unsupported("puzzle-draw type", name, "pzl")


def types_for(genre_name: str | None) -> list[PzlType]:
    if genre_name is None:
        raise InputError(
            advised("a .pzl file cannot hold a drawing with no genre", "name one with --genre")
        )
    genre = find_genre(genre_name)
    if names := names_of(genre, "pzl"):
        return [_composed(genre, name) for name in names]
    raise InputError(f"puzzle-draw has no type for {genre.name}; choose another format")


def _composed(genre: Genre, name: str) -> PzlType:
    forms = [name, *names_of(genre, "pzl-form")]
    parts, left = compose(genre, PUZZLE, forms)
    if not parts:
        raise no_form(".pzl", genre, left[0])
    answers = compose(genre, ANSWER, forms)[0]
    whole = (codec.block for codec in answers if len(codec.parts) == len(genre.layers))
    return PzlType(name, genre.name, tuple(codec.block for codec in parts), next(whole, None))
