"""f-puzzles JSON as a normalised sudoku. Whatever is not understood stays on the puzzle."""

import json
from dataclasses import replace

from gridpress.formats.base import SUDOKU, Hints
from gridpress.formats.drawing.claims import claim, picked_stand_ins, set_aside, without
from gridpress.formats.drawing.keys import checked, keys_of
from gridpress.formats.drawing.tagline import Tags, defined_by, our_words, split
from gridpress.formats.fpuzzles.board import board_of, read_cells, read_regions
from gridpress.formats.fpuzzles.constraints import read_flags, read_keys
from gridpress.formats.fpuzzles.cosmetics import COSMETICS, read_cosmetics
from gridpress.formats.fpuzzles.details import ABOUT, about_of, lifted, solution_of
from gridpress.formats.fpuzzles.table import FLAGS, KEYS
from gridpress.formats.fpuzzles.wording import site_words
from gridpress.formats.sudoku_sites.cages import without_zero_sums
from gridpress.formats.sudoku_sites.data import Gathered, Item, absent, object_of, shown
from gridpress.formats.unconfirmed import UNCONFIRMED, reopened
from gridpress.kinds.picking import DECORATION, DIAGONALS, FOG, drawn_rules
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.puzzle import Puzzle, ReadAs
from gridpress.puzzles import GENRES, find_rule, genre_of, normalise
from gridpress.puzzles.own_rules import knowing, merged
from gridpress.puzzles.registry import values_of

_SETTINGS = ("disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage")
_KNOWN = {"size", "grid", "negative", "solution", *ABOUT, *FLAGS, *KEYS, *COSMETICS, *_SETTINGS}
_FOG_KEYS = ("foglight", "fogofwar")


def decode(text: str, hints: Hints) -> Puzzle:
    hidden: list[str] = []
    data = _parsed(text, hidden)
    grid, board = board_of(data)
    found = Gathered(grid, unknown=hidden)
    data = lifted(data, found)
    about = about_of(data)
    prose, tags = split(about.prose)
    defined = merged(hints.defined, defined_by(tags))
    tags.pop("define", None)
    unconfirmed = tags.pop(UNCONFIRMED, ())
    genre = knowing(GENRES[SUDOKU], defined)
    named = [find_rule(genre, name) for name in (*tags.pop("rules", ()), *hints.rules)]

    read_regions(board, found)
    whole_grid = tuple(rule.name for rule in named if not rule.reads)
    empty = normalise(Puzzle(SUDOKU, grid, tuple(found.clues), whole_grid, defined=defined))
    read_cells(board, values_of(empty), found)
    read_flags(data, found)
    read_keys(data, replace(empty, rules=()), found)
    read_cosmetics(data, found)
    found.unknown += [
        FOG if key in _FOG_KEYS else f"the key {shown(key)}"
        for key, value in data.items()
        if key not in _KNOWN and not absent(value)
    ]
    solution = solution_of(data, board, found)
    theirs = checked(hints.read_as, genre)
    read_as = _tagged(tags, theirs, genre, found) | theirs

    puzzle = Puzzle(
        SUDOKU,
        grid,
        tuple(found.clues),
        (*found.rules, *(rule.name for rule in named)),
        replace(about, prose=prose),
        solution=solution,
        defined=defined,
        unclaimed=tuple(dict.fromkeys(found.marks)),
        unknown=tuple(dict.fromkeys(found.unknown)),
        stated=bool(hints.genre or hints.rules or set(theirs.values()) - {DECORATION}),
        remarks=tuple(dict.fromkeys(found.remarks)),
    )
    puzzle = normalise(set_aside(_explained(puzzle, read_as), read_as))
    # Links of the first release describe the clues as we print them.
    if prose and any(prose.split() == words(puzzle).split() for words in (site_words, our_words)):
        puzzle = replace(puzzle, about=replace(about, prose=None))
    return reopened(without_zero_sums(puzzle), unconfirmed, hints)


def _parsed(text: str, hidden: list[str]) -> Item:
    try:
        tree = json.loads(text, object_pairs_hook=lambda pairs: object_of(pairs, hidden))
        # Through UTF-16, since an escape in JSON can leave half of an emoji that nothing can print.
        whole = json.dumps(tree, ensure_ascii=False).encode("utf-16", "surrogatepass")
        data = json.loads(whole.decode("utf-16", "replace"))
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"this f-puzzles JSON is damaged at {where}: {error.msg}") from None
    except (ValueError, RecursionError):
        raise InputError("this f-puzzles JSON is nested too deeply, or has a huge number") from None
    if not isinstance(data, dict):
        raise InputError("this f-puzzles data is not a JSON object")
    return data


def _tagged(
    tags: Tags, theirs: ReadAs, genre: Genre, found: Gathered
) -> dict[str, tuple[str, ...]]:
    """The `read-as` of the gridpress line, where the user has not spoken."""
    found.unknown += tags.pop("unread", ())
    if tags.get("genre") == (SUDOKU,):
        del tags["genre"]
    keys = keys_of(genre)
    ours = {key: names for key, names in tags.items() if key.partition("@")[0] in keys}
    found.unknown += [f"{shown(key)} in the gridpress line" for key in tags if key not in ours]
    return {k: v for k, v in checked(ours, genre).items() if k.partition("@")[0] not in theirs}


def _explained(puzzle: Puzzle, read_as: ReadAs) -> Puzzle:
    """Only the user makes a clue of a cosmetic: a digit that is merely drawn is not a given."""
    genre = genre_of(puzzle)
    named = {key.partition("@")[0] for key in read_as}
    named |= {kind.key for name in puzzle.rules if (kind := find_rule(genre, name).reads)}
    kinds = [k for k in genre.kinds.values() if k.key in named and k not in genre.clues]
    drawn = drawn_rules(puzzle.unclaimed, genre, puzzle) if DIAGONALS in read_as else ()
    rest = without(puzzle.unclaimed, [mark for _, marks in drawn for mark in marks])
    for kind in kinds:
        picked = picked_stand_ins(kind, puzzle.unclaimed, puzzle, read_as)
        every = (*kind.find(rest, puzzle.grid), *picked)
        rest = without(rest, [mark for found in every for mark in found.marks])
    claimed = claim(replace(puzzle, unclaimed=tuple(without(puzzle.unclaimed, rest))), read_as)
    left = {*rest, *claimed.unclaimed}
    return replace(claimed, unclaimed=tuple(mark for mark in puzzle.unclaimed if mark in left))
