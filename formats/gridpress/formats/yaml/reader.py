"""One puzzle from one YAML mapping: written out in full, or taken from a `source`."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import fields as fields_of
from dataclasses import replace
from itertools import islice

from gridpress.formats.base import NO_HINTS, Entry, Hints
from gridpress.formats.codecs import with_implied
from gridpress.formats.drawing.claims import claim, set_aside
from gridpress.formats.drawing.keys import checked
from gridpress.formats.layouts import Layout, TypedRow, layout_keys, layout_of
from gridpress.formats.reading import is_link, numbered, read
from gridpress.formats.reading.hints import hinted, recast_remark
from gridpress.formats.tokens import GRID, cell_kinds, map_kind, solution_in
from gridpress.formats.unconfirmed import UNCONFIRMED, reopened
from gridpress.formats.yaml import blocks
from gridpress.formats.yaml.blame import finished
from gridpress.formats.yaml.clues import kind_under, left_empty, placed_clues
from gridpress.formats.yaml.marks import read_mark, read_ruling
from gridpress.formats.yaml.nodes import Node, documents
from gridpress.formats.yaml.own_rules import DEFINE, check_fit, defined_in
from gridpress.formats.yaml.texts import Notes, with_whole_texts
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import SIDES, Grid
from gridpress.model.kinds import ClueKind
from gridpress.model.letters import checked_letters
from gridpress.model.overlap import OverlappingGrids
from gridpress.model.puzzle import About, Puzzle, ReadAs, Unread, rules_named
from gridpress.model.rule import Rule
from gridpress.model.sheet import Ruling, Sheet
from gridpress.puzzles import GENRES, find_genre, find_rule, genre_of, normalise, with_rules
from gridpress.puzzles.layouts import with_overlap
from gridpress.puzzles.own_rules import knowing, merged, offered
from gridpress.puzzles.registry import addable_to, hybrid_rules, layer_rule

Fields = dict[str, Node]

ABOUT = tuple(field.name for field in fields_of(About))
_COMMON = frozenset(
    {
        "genre",
        "size",
        "rules",
        "source",
        "read-as",
        "solution-code",
        "solution",
        "letters",
        "layout",
        "layers",
        DEFINE,
        UNCONFIRMED,
    }
    | {"unclaimed", "unknown", "decoration", "ruling", *ABOUT}
)
"""The keys of any puzzle. Every other key holds clues."""
DRAWING = "none"  # the genre of a drawing that has no meaning yet


def keys_of(genres: Collection[Genre]) -> frozenset[str]:
    own = ((*layout_keys(genre), *(kind.key for kind in genre.kinds.values())) for genre in genres)
    others = ((*kind.other_keys, *kind.sides) for genre in genres for kind in genre.clues)
    return _COMMON.union({GRID}, *own, *others)


def puzzle_fields(node: Node, hints: Hints, besides: Iterable[str] = ()) -> Fields:
    """A mapping's fields. Other genres are loaded only to judge a key that its own lacks."""
    given = node.fields()
    with suppress(InputError):
        name = hints.genre or ("genre" in given and given["genre"].text())
        named = [find_genre(name)] if name and name != DRAWING else []
        return node.fields({*keys_of(named), *besides})
    with suppress(InputError):
        hints = hints_in(given, hints)
        return node.fields({*keys_of([_genre(hints)] if hints.genre else []), *besides})
    added = (kind.key for rule in hybrid_rules() for kind in _brought_by(rule))
    return node.fields({*keys_of(GENRES.values()), *added, *besides})


def _brought_by(rule: Rule) -> list[ClueKind]:
    return [part for part in (rule.reads, *rule.adds) if isinstance(part, ClueKind)]


def _genre(hints: Hints) -> Genre:
    """With the setter's own rules, and the layers and clue kinds that its rules add."""
    return with_rules(knowing(find_genre(hints.genre or ""), hints.defined), hints.rules)


def _ruled(puzzle: Puzzle, hints: Hints) -> Puzzle:
    """The rules come before the clues, as they decide which kinds there may be."""
    if puzzle.genre is None:
        return puzzle
    return offered(replace(puzzle, rules=(*puzzle.rules, *hints.rules)), hints.defined)


def entries(text: str, name: str, hints: Hints) -> Iterator[Entry]:
    return numbered(_entries(text, name, hints), name)


def _entries(text: str, name: str, hints: Hints) -> Iterator[Entry]:
    for found in documents(text, name):
        if isinstance(found, InputError):
            yield Entry(found.place, error=found)
        else:
            yield from (read_inline(node, hints) for node in found.items())


def read_inline(node: Node, hints: Hints = NO_HINTS) -> Entry:
    """The puzzle that a mapping describes, or its error. A `source` starts at `hints.folder`."""
    notes: Notes = []
    entry = _entry(with_whole_texts(node, notes), hints)
    if (puzzle := entry.puzzle) is None:
        return entry
    remarks = [f"line {place.line}: {note}" for place, note in notes]
    if puzzle.genre and isinstance(node.value, dict):
        remarks += left_empty(node.value, genre_of(puzzle))
        remarks += _overruled(node.fields(), puzzle) if hints.genre else ()
    return replace(entry, puzzle=replace(puzzle, remarks=(*puzzle.remarks, *remarks)))


def _overruled(fields: Fields, puzzle: Puzzle) -> Iterator[str]:
    """A remark, if the file names one genre and the user another."""
    with suppress(InputError):  # a name that we do not know is a good reason to give another
        said = find_genre(fields["genre"].text()) if "genre" in fields else None
        if said and said.name != puzzle.genre:
            remark = recast_remark(said, genre_of(puzzle))
            if remark not in puzzle.remarks:  # its source may have said the same
                yield remark


def _entry(node: Node, hints: Hints) -> Entry:
    entry = Entry(node.place)
    try:
        with node.blamed():
            if "title" in (given := node.fields()) and given.keys() & {"sections", "puzzles"}:
                raise InputError("this is a book, not a puzzle; use gridpress build")
            fields = puzzle_fields(node, hints)
            own = defined_in(fields, hints.defined)
            outer, hints = hints, hints_in(fields, hints)
            # In the puzzle's own file, a rule for the whole grid can only be meant to apply.
            hints = replace(hints, rules=(*hints.rules, *(r.name for r in own if not r.reads)))
            if hints.genre:
                check_fit(own, find_genre(hints.genre))
            if "layout" in fields:
                hints = replace(hints, layout=blocks.layout(fields["layout"]))
            if "source" not in fields:
                told = replace(outer, read_as=hints.read_as)
                puzzle = reopened(_written_out(fields, hints), _unconfirmed(fields), told)
                return replace(entry, puzzle=_noting_idle(puzzle, own))
            found = _sourced(fields["source"], hints)
            entry = replace(entry, files=found.files)
            if found.puzzle is None:
                raise fields["source"].error(f"cannot read the source: {found.error}")
            if own:
                check_fit(own, find_genre(genre_of(found.puzzle).name))
            puzzle = _ruled(replace(found.puzzle, defined=merged(found.puzzle.defined, own)), hints)
            puzzle = finished(_completed(puzzle, fields), fields, normalise)
            return replace(entry, puzzle=_noting_idle(puzzle, own))
    except InputError as error:
        return replace(entry, error=error)


def _unconfirmed(fields: Fields) -> tuple[str, ...]:
    return fields[UNCONFIRMED].names() if UNCONFIRMED in fields else ()


def _noting_idle(puzzle: Puzzle, own: Mapping[Rule, Node]) -> Puzzle:
    used = rules_named(puzzle)
    remarks = [
        f"line {node.line}: the rule {rule.name} is defined, but no clue names it"
        for rule, node in own.items()
        if rule.name not in used
    ]
    return replace(puzzle, remarks=(*puzzle.remarks, *remarks))


def read_as_in(node: Node) -> ReadAs:
    return {key: meaning.names() for key, meaning in node.fields().items()}


def hints_in(fields: Fields, outer: Hints) -> Hints:
    """The `genre`, `rules` and `read-as` of a mapping, under those that the user gave outside.

    What it defines outranks what is defined outside.
    """
    defined = merged(outer.defined, defined_in(fields, outer.defined))
    genre = outer.genre
    if genre is None and "genre" in fields and fields["genre"].text().lower() != DRAWING:
        with fields["genre"].blamed():
            genre = find_genre(fields["genre"].text()).name
    rules = fields["rules"].names() if "rules" in fields else ()
    if genre and rules:
        with fields["rules"].blamed():
            known = knowing(find_genre(genre), defined)
            rules = tuple(find_rule(known, rule).name for rule in rules)
    if "layers" in fields:
        with fields["layers"].blamed():
            rules = (*map(layer_rule, fields["layers"].names()), *rules)
    hints = replace(outer, format=None, genre=genre, rules=(*rules, *outer.rules), defined=defined)
    read_as = read_as_in(fields["read-as"]) if "read-as" in fields else {}
    if genre and read_as:
        with fields["read-as"].blamed():
            checked(read_as, _genre(hints))
    return replace(hints, read_as={**read_as, **outer.read_as})


def _sourced(node: Node, hints: Hints) -> Entry:
    source = node.text().strip()
    if source == "-":
        raise node.error("a source is a link or a file, not standard input")
    if (node.folded or node.block) and is_link(unwrapped := "".join(source.split())):
        source = unwrapped
    first, *others = islice(read(source, hints), 2)
    if others:
        raise node.error("this source holds several puzzles, but only one belongs here")
    return first


def _written_out(fields: Fields, hints: Hints) -> Puzzle:
    drawing = "genre" in fields and fields["genre"].text().lower() == DRAWING
    if drawing and not (hints.genre and fields.keys() - (_COMMON - {"solution"})):
        bare = Puzzle(None, _grid(fields), unread=Unread(tags=_unconfirmed(fields)))
        return _drawn(_completed(bare, fields), hints)
    if hints.genre is None:
        raise InputError(f"this puzzle needs a 'genre:', one of {', '.join(GENRES)}")
    genre = _genre(hints)
    if layout := layout_of(genre):
        puzzle, fields = _laid_out(fields, genre, layout)
    else:
        overlap = OverlappingGrids.parse(hints.layout or "")
        grid = overlap.board if overlap and not fields.keys() & {GRID, "size"} else _grid(fields)
        if GRID in fields and not cell_kinds(genre):
            fields = _without_grid(fields, genre, grid)
        silent = (kind for kind in genre.kinds.values() if kind.key not in fields)
        puzzle = with_overlap(Puzzle(genre.name, grid), hints.layout)
        puzzle = replace(puzzle, clues=tuple(c for kind in silent for c in kind.usual_in(puzzle)))
    puzzle = _completed(_ruled(puzzle, hints), fields)
    if hints.read_as and puzzle.unclaimed:
        read_as = checked(hints.read_as, genre)
        puzzle = set_aside(claim(puzzle, read_as), read_as)
    return finished(with_implied(puzzle), fields, lambda whole: hinted(whole, hints))


def _laid_out(fields: Fields, genre: Genre, layout: Layout) -> tuple[Puzzle, Fields]:
    """The grid with its clues, and the fields that are left."""

    def rows(node: Node) -> list[TypedRow]:
        if isinstance(node.value, str) and not (node.block or node.folded or "\n" in node.value):
            return [TypedRow(text, node.place) for text in layout.split(node.value)]
        lines = node.text().strip().split("\n") if node.block else []
        if node is not fields.get(GRID) and not all(map(str.strip, lines)):
            raise node.error("this list has a gap; write 0 for an empty line, or close it up")
        return [TypedRow(",".join(each.text() for each in r.items()), r.place) for r in node.rows()]

    typed = {key: rows(fields[key]) for key in (GRID, *layout.keys) if key in fields}
    size = blocks.size(fields["size"]) if "size" in fields else None
    grid, clues, remarks = layout.read(typed, size)
    rest = {key: node for key, node in fields.items() if key not in (*typed, "size")}
    usual = (clue for kind in genre.clues if kind.key not in fields for clue in kind.usual(grid))
    return Puzzle(genre.name, grid, (*clues, *usual), remarks=remarks), rest


def _without_grid(fields: Fields, genre: Genre, grid: Grid) -> Fields:
    """For a genre with no clues in cells, a grid is its map of regions, or else just its size."""
    node, rest = fields[GRID], {key: node for key, node in fields.items() if key != GRID}
    filled = next(blocks.filled(node, grid), None)
    if filled is None:
        return rest
    if (regions := map_kind(genre)) and regions.key not in fields:
        return rest | {regions.key: replace(node, block=True)}
    raise filled[2].error(f"{genre.title} has no clues in its cells; write . in every one")


def _drawn(puzzle: Puzzle, hints: Hints) -> Puzzle:
    """A saved drawing takes a genre just as the link that it came from would."""
    from gridpress.formats.drawing.meaning import Drawing, puzzle_of

    if hints.genre is None:
        return hinted(set_aside(puzzle, checked(hints.read_as, None)), hints)
    sheet = Sheet(puzzle.grid, puzzle.unclaimed, puzzle.ruling or Ruling())
    found = puzzle_of(Drawing(sheet, puzzle.about, puzzle.unread.tags, facts=puzzle.unknown), hints)
    decoration = (*puzzle.decoration, *found.decoration)
    return normalise(replace(found, decoration=decoration, codes=puzzle.codes or found.codes))


def _grid(fields: Fields) -> Grid:
    if "size" in fields:
        return blocks.size(fields["size"])
    if "grid" in fields:
        return blocks.size_of_block(fields["grid"])
    for key, node in fields.items():
        if key not in _COMMON and node.block:
            return blocks.size_of_block(node)
    if lengths := [len(blocks.tokens(fields[side])) for side in SIDES if side in fields]:
        return Grid.of(lengths[-1], lengths[0])  # SIDES has those across before those down
    raise InputError("this puzzle needs a 'grid:', or a 'size:' if it has no clues in cells")


def _completed(puzzle: Puzzle, fields: Fields) -> Puzzle:
    """The puzzle with all that the fields add to it."""
    if "size" in fields and blocks.size(fields["size"]) != puzzle.grid:
        raise fields["size"].error(f"the source's grid is {puzzle.grid}, which is not this size")
    own = {kind.key for kind in genre_of(puzzle).clues} if puzzle.genre else set()
    if "letters" in fields.keys() - own:
        with fields["letters"].blamed():
            puzzle = replace(
                puzzle, letters=checked_letters("".join(blocks.words(fields["letters"])))
            )
    for key, node in fields.items():
        with node.blamed():
            puzzle = (_with if key in _COMMON - own else _with_clues)(puzzle, key, node)
    if "solution" in fields:
        with fields["solution"].blamed():
            rows = _solution_rows(fields["solution"], genre_of(puzzle))
            puzzle = replace(puzzle, solution=solution_in(rows, puzzle))
    about = {key: fields[key].text().rstrip("\n") for key in ABOUT if key in fields}
    return replace(puzzle, about=replace(puzzle.about, **about))


def _with_clues(puzzle: Puzzle, key: str, node: Node) -> Puzzle:
    genre = genre_of(puzzle)
    for counts in (kind for kind in genre.clues if key in kind.sides):
        margin = replace(node, value={counts.sides[key]: node}, block=False)
        numbers = (clue for clue, _ in placed_clues(margin, counts, puzzle.grid))
        return replace(puzzle, clues=(*puzzle.clues, *numbers))
    if not kind_under(key, genre):
        puzzle = replace(puzzle, rules=(*puzzle.rules, *_implied_by(key, node, genre)))
        genre = genre_of(puzzle)
    kind = kind_under(key, genre)
    if kind is None:
        raise InputError(f"{genre.title} has no use for '{key}'{_unless_added(key, genre)}")
    sharing = cell_kinds(genre, key, puzzle.letters)
    clues = [clue for clue, _ in placed_clues(node, kind, puzzle.grid, sharing, puzzle.overlap)]
    if not clues and puzzle.of_kind(kind.name):
        raise InputError(f"the source has {key}, and a puzzle file can only add to its source")
    return replace(puzzle, clues=(*puzzle.clues, *clues))


def _implied_by(key: str, node: Node, genre: Genre) -> Iterator[str]:
    """A clue that names its rule brings the layer which that rule is about."""
    if any(rule.reads and rule.reads.key == key for rule in addable_to(genre)):
        for entry in (item.fields() for item in node.items() if isinstance(item.value, dict)):
            for named in (entry[each] for each in ("rule", "rules") if each in entry):
                with named.blamed():
                    yield from (n for name in named.names() for n in find_rule(genre, name).implies)


def _unless_added(key: str, genre: Genre) -> str:
    """What a file must add, for a kind of clue that comes with a rule."""
    rules = [r for r in addable_to(genre) if any(kind.key == key for kind in _brought_by(r))]
    if not rules:
        return ""
    if rules[0].reads and not rules[0].reads.default_rule:
        return f" with no rule; give each one a 'rule': {', '.join(rule.name for rule in rules)}"
    names = dict.fromkeys(
        n for rule in rules for n in (rule.implies if rule.reads else [rule.name])
    )
    return f" unless you add {' or '.join(names)} under 'rules'"


def _with(puzzle: Puzzle, key: str, node: Node) -> Puzzle:
    match key:
        case "solution-code":
            return replace(puzzle, codes=blocks.codes(node))
        case "unclaimed":
            return replace(puzzle, unclaimed=(*puzzle.unclaimed, *map(read_mark, node.items())))
        case "decoration":
            return replace(puzzle, decoration=(*puzzle.decoration, *map(read_mark, node.items())))
        case "unknown":
            return replace(puzzle, unknown=(*puzzle.unknown, *map(Node.text, node.items())))
        case "ruling":
            return replace(puzzle, ruling=read_ruling(node))
    return puzzle


def _solution_rows(node: Node, genre: Genre) -> list[str]:
    """Several layers stand one under another, or each under its own key."""
    parts = [node]
    if isinstance(node.value, dict) and genre.layers[1:]:
        keys = [layer.key for layer in genre.layers]
        own = keys[: len(keys) - len(genre.added_layers)]
        if (given := node.fields(keys)).keys() not in (set(keys), set(own)):
            raise InputError(f"the solution needs each of {', '.join(keys)}")
        parts = [given[key] for key in keys if key in given]
    return [
        " ".join(blocks.tokens(row))
        if isinstance(row.value, list)
        else row.text().replace(";", " ")
        for part in parts
        for row in part.rows()
    ]
