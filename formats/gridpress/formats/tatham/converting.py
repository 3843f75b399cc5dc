"""A game ID to a puzzle and back, by the codec of its genre."""

from collections.abc import Iterator
from contextlib import suppress

from gridpress.formats.base import SUDOKU
from gridpress.formats.codecs import compose, genre_to_write, names_of, no_form, unsupported
from gridpress.formats.tatham.games import Game
from gridpress.formats.tatham.ids import GameId
from gridpress.formats.tatham.table import CODECS, NOT_ON_PAPER
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.notices import advised
from gridpress.model.puzzle import Puzzle
from gridpress.puzzles import GENRES, find_genre, genre_known_as, normalise

_KEY, _TITLE = "tatham", "Tatham's collection"


def puzzle_of(game_id: GameId, genre_name: str | None) -> Puzzle:
    wanted = find_genre(genre_name) if genre_name else None
    if game_id.program:
        genre = _genre_played_in(game_id.program)
        if wanted and wanted.name != genre.name:
            raise InputError(f"this game ID is a {genre.name} puzzle, not {wanted.name}")
        return _read(game_id, genre)
    if wanted:
        if not names_of(wanted, _KEY):
            reasons = (NOT_ON_PAPER[name] for name in wanted.aliases if name in NOT_ON_PAPER)
            raise InputError(next(reasons, f"gridpress reads no Tatham game ID as {wanted.name}"))
        return _read(game_id, wanted)
    # Solo's size is that of one box, so an ID that fills its grid fits no other game.
    with suppress(InputError):
        return _read(game_id, GENRES[SUDOKU])
    fitting = " or ".join(f"--genre {name}" for name in _fitting(game_id))
    cause = "this Tatham game ID does not name its game; put his program's name and a : before it"
    options = fitting or "--genre, to learn what is wrong with it"
    raise InputError(advised(cause, f"use {options}", ", or "))


def id_of(puzzle: Puzzle) -> GameId:
    genre = genre_to_write(puzzle, _KEY, _TITLE)
    program, game = names_of(genre, _KEY)[0], _game(genre)
    try:
        return GameId(program, game.write_parameters(puzzle), game.write(puzzle))
    except InputError as error:
        cause = f"Tatham's {program.title()} cannot hold {error.cause}; choose another format"
        raise InputError(cause) from None


def _genre_played_in(program: str) -> Genre:
    if genre := genre_known_as(_KEY, program):
        return genre
    if program in NOT_ON_PAPER:
        raise InputError(NOT_ON_PAPER[program])
    raise unsupported("Tatham game", program, _KEY)


def _game(genre: Genre) -> Game:
    codecs, left = compose(genre, CODECS, names_of(genre, _KEY))
    if not codecs:
        raise no_form("Tatham", genre, left[0])
    return codecs[0].block


def _read(game_id: GameId, genre: Genre) -> Puzzle:
    game = _game(genre)
    try:
        parameters = game.read_parameters(game_id.parameters)
        puzzle = Puzzle(genre.name, game.grid(parameters))
        return normalise(game.read(parameters, game_id.description, puzzle))
    except InputError as error:
        program = names_of(genre, _KEY)[0]
        raise InputError(f"in this {program.title()} game ID, {error.cause}") from None


def _fitting(game_id: GameId) -> Iterator[str]:
    for genre in GENRES.values():
        if names_of(genre, _KEY):
            with suppress(InputError):
                _read(game_id, genre)
                yield genre.name
