"""From a Drawing to a normalised Puzzle. Whatever is not understood stays on the puzzle."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from gridpress.formats.base import Hints
from gridpress.formats.codecs import with_implied
from gridpress.formats.drawing.claims import claim, set_aside, without
from gridpress.formats.drawing.codes import with_codes
from gridpress.formats.drawing.keys import checked, keys_of, rule_names
from gridpress.formats.drawing.tagline import ANY_CASE, Tags, defined_by, our_words, split
from gridpress.formats.unconfirmed import UNCONFIRMED, reopened
from gridpress.kinds.clues.holes import HOLES
from gridpress.kinds.picking import DECORATION, MISSING_CELLS, UNKNOWN
from gridpress.kinds.walls import walls_in
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.genre import Genre
from gridpress.model.grid import Cell, cell_name
from gridpress.model.letters import checked_letters
from gridpress.model.puzzle import About, Puzzle, Solution, Unread
from gridpress.model.sheet import Mark, Ruling, Sheet
from gridpress.puzzles import find_genre, find_rule, genre_named_in, genre_of, normalise, violations
from gridpress.puzzles.layouts import with_overlap
from gridpress.puzzles.own_rules import fitting, knowing, merged
from gridpress.puzzles.registry import with_rules

# The rest of a tag line is `read-as`.
_FIELDS = ("genre", "layout", "letters", "rules", "code-order", "unread", "define", UNCONFIRMED)
_ANSWER_UNREAD = "without a genre, its stored answer cannot be read"


@dataclass(frozen=True, slots=True)
class Drawing:
    """What a link holds, before anything in it has a meaning."""

    sheet: Sheet
    about: About  # its prose still ends with our tag line, if it has one
    tags: tuple[str, ...] = ()  # the editor's names for the genre and its variants
    board: str | None = None  # the genre that the editor's grid is made for
    facts: tuple[str, ...] = ()  # what may be a rule or a clue, but draws nothing
    check: tuple[Mark, ...] | None = None  # the answer that the answer check accepts
    answer: tuple[Mark, ...] = ()  # the answer layer, which may be mere scribbles
    remarks: tuple[str, ...] = ()
    wordings: tuple[Callable[[Puzzle], str], ...] = (our_words,)  # in which we may have written it


def puzzle_of(drawing: Drawing, hints: Hints) -> Puzzle:
    prose, tags = split(drawing.about.prose)
    drawing = replace(drawing, about=replace(drawing.about, prose=prose))
    if "genre" not in tags:
        drawing = replace(drawing, tags=(*drawing.tags, *tags.pop(UNCONFIRMED, ())))
    if names := (hints.genre,) if hints.genre else tags.get("genre"):
        genre = find_genre(names[0])
        if "genre" in tags and _genres(tags["genre"]) != {genre}:
            remark = f"the link says that it is {' '.join(tags['genre'])}; read as {genre.name}"
            drawing, tags = _remark(drawing, remark), {}
        return _read(drawing, genre, tags, hints)
    for guess in _guesses(drawing):
        try:
            return _read(drawing, guess, tags, hints)
        except InputError as error:
            if guess.since == 1 and (hints.rules or hints.read_as):
                raise
            # A wrong guess of ours must not make a drawing unreadable.
            drawing = _remark(drawing, f"it does not read as {guess.title}: {error.cause}")
    return _read(drawing, None, tags, hints)


def read_as_genre(puzzle: Puzzle, genre: Genre, rules: tuple[str, ...] = ()) -> Puzzle:
    """A drawing with no genre, as if its link had been tagged with this one. Raises InputError."""
    sheet, unread = Sheet(puzzle.grid, puzzle.unclaimed, puzzle.ruling or Ruling()), puzzle.unread
    remarks = tuple(remark for remark in puzzle.remarks if remark != _ANSWER_UNREAD)
    drawing = Drawing(
        sheet, puzzle.about, unread.tags, None, puzzle.unknown, unread.check, unread.answer, remarks
    )
    found = _read(drawing, genre, {"rules": rules} if rules else {}, Hints())
    decoration = (*puzzle.decoration, *found.decoration)
    return normalise(replace(found, decoration=decoration, codes=puzzle.codes or found.codes))


def custom_remarks(assumed: Sequence[str]) -> list[str]:
    return [f"marks were read by their usual rules: {', '.join(assumed)}"] if assumed else []


def _remark(drawing: Drawing, remark: str) -> Drawing:
    return replace(drawing, remarks=(*drawing.remarks, remark))


def _genres(names: Iterable[str]) -> set[Genre]:
    genres = set()
    for name in names:
        with suppress(InputError):
            genres.add(find_genre(name))
    return genres


def _guesses(drawing: Drawing) -> list[Genre]:
    """By tag, board or title. A later genre comes first only where no tag names an earlier one."""
    tagged, board = _genres(drawing.tags), _genres([drawing.board or ""])
    first = {g for g in tagged if g.since == 1} or {g for g in board if g.since == 1}
    if not first and (titled := genre_named_in(drawing.about.title or "")):
        first = {titled}
    later = set() if first & tagged else (tagged or board) - first
    return [genres.pop() for genres in (later, first) if len(genres) == 1]


def _read(drawing: Drawing, genre: Genre | None, tags: Tags, hints: Hints) -> Puzzle:
    defined = fitting(genre, merged(hints.defined, defined_by(tags))) if genre else ()
    genre = genre and with_rules(knowing(genre, defined), (*tags.get("rules", ()), *hints.rules))
    if genre and genre.heading:
        drawing = _with_heading_outside(drawing)
    sheet, keys = drawing.sheet, keys_of(genre)
    ours = {key: names for key, names in tags.items() if key.partition("@")[0] in keys}
    theirs = checked(hints.read_as, genre)
    read_as = {k: v for k, v in checked(ours, genre).items() if k.partition("@")[0] not in theirs}
    read_as |= theirs

    facts = [*tags.get("unread", ()), *drawing.facts]
    strange = [key for key in tags if key not in ours and key not in _FIELDS]
    facts += [f"'{key[:30]}' in the gridpress line" for key in strange]
    holes = sheet.ruling.holes if genre and HOLES in genre.clues else frozenset()
    bare = Puzzle(genre.name if genre else None, sheet.grid, defined=defined)
    for layout in (*tags.get("layout", ()), hints.layout) if genre else ():
        bare = with_overlap(bare, layout)
    clues = tuple(Clue(HOLES.name, (cell,)) for cell in sorted(holes))
    holes = bare.overlap.outside if bare.overlap else holes
    ruling = replace(sheet.ruling, holes=sheet.ruling.holes - holes)
    puzzle = replace(
        bare,
        clues=clues,
        letters=checked_letters("".join(tags.get("letters", ()))),
        rules=(*tags.get("rules", ()), *hints.rules),
        about=drawing.about,
        unclaimed=sheet.marks,
        drawn=sheet.marks,
        unknown=tuple(facts),
        ruling=None if ruling == (genre.ruling if genre else Ruling()) else ruling,
        remarks=drawing.remarks,
    )
    if genre is None:
        if drawing.check is not None or drawing.answer:
            puzzle = replace(puzzle, remarks=(*puzzle.remarks, _ANSWER_UNREAD))
        unread = Unread(drawing.tags, drawing.board, drawing.check, drawing.answer)
        return normalise(set_aside(replace(puzzle, unread=unread), read_as))

    puzzle = _with_tags(puzzle, genre, drawing.tags, overruled=bool(hints.genre))
    puzzle = claim(_still_drawn(puzzle, genre, tags, hints), read_as, by_custom=True)
    puzzle = with_codes(_framed(puzzle, ruling, holes), tags.get("code-order", ()))
    puzzle = replace(puzzle, remarks=(*puzzle.remarks, *custom_remarks(puzzle.assumed)))
    if puzzle.codes and "genre" not in tags:
        remark = f"margin arrows were read as a solution code: {', '.join(map(str, puzzle.codes))}"
        puzzle = replace(puzzle, remarks=(*puzzle.remarks, remark))
    puzzle = with_implied(puzzle, drawing.check or drawing.answer)
    puzzle = with_solution(normalise(set_aside(puzzle, read_as)), drawing.check, drawing.answer)
    tagged = (*ours.values(), tags.get("rules", ()))
    if puzzle.about.prose and _in_our_words(puzzle, drawing, genre, tagged):
        puzzle = replace(puzzle, about=replace(puzzle.about, prose=None))
    told = hints.genre or hints.rules or set(theirs.values()) - {DECORATION, UNKNOWN}
    # Beside a setter's own prose, a tag line may only be repeating an earlier guess.
    stated = bool(told) or ("genre" in tags and not (puzzle.about.prose or UNCONFIRMED in tags))
    unread = Unread(check=drawing.check, answer=drawing.answer)
    facts = list(dict.fromkeys(puzzle.unknown))
    puzzle = replace(puzzle, stated=stated, unknown=tuple(facts), unread=unread)
    return puzzle if stated else reopened(puzzle, tags.get(UNCONFIRMED, ()), hints)


def _with_heading_outside(drawing: Drawing) -> Drawing:
    from gridpress.formats.drawing.heading import has_heading, moved_up, without_heading

    if not has_heading(drawing.sheet):
        return drawing
    sheet, check = without_heading(drawing.sheet), drawing.check and moved_up(drawing.check)
    return replace(drawing, sheet=sheet, check=check, answer=moved_up(drawing.answer))


def _still_drawn(puzzle: Puzzle, genre: Genre, tags: Tags, hints: Hints) -> Puzzle:
    """The drawing wins: a rule of our tag line goes if its mark, say a diagonal, was erased."""
    asked = {find_rule(genre, name) for name in hints.rules}
    for name in tags.get("rules", ()):
        rule = find_rule(genre, name)
        if rule not in asked and any(rule.draw(puzzle)):
            if any(rule.find(puzzle.unclaimed, puzzle)):
                continue
            puzzle = replace(
                puzzle,
                rules=tuple(other for other in puzzle.rules if other != name),
                remarks=(*puzzle.remarks, f"{rule.name} is no longer drawn, so it was dropped"),
            )
    return puzzle


def _in_our_words(
    puzzle: Puzzle, drawing: Drawing, genre: Genre, tagged: Iterable[tuple[str, ...]]
) -> bool:
    """Whether the prose is what we wrote, for this puzzle or for it as it was before an edit."""
    names = {name for each in tagged for name in rule_names(each)}
    rules = tuple(rule.name for rule in genre.variants if rule.name in names)
    clues = tuple(clue for clue in puzzle.clues if names.issuperset(clue.rules))
    versions = (puzzle, replace(puzzle, rules=rules, clues=clues))
    texts = (words(version) for version in versions for words in drawing.wordings)
    return any((puzzle.about.prose or "").split() == text.split() for text in texts)


def _with_tags(puzzle: Puzzle, genre: Genre, tags: Iterable[str], *, overruled: bool) -> Puzzle:
    """An editor's tag may be the only trace of a rule that draws nothing."""
    for tag in tags:
        named = {each.name for each in _genres([tag])}
        if named == {genre.name} or (tag == ANY_CASE and genre.answer.letters(puzzle)):
            continue
        try:
            rule = find_rule(genre, tag)
            if rule not in genre.variants:  # a tag such as "loop" is too loose to add a layer
                raise InputError(tag)
        except InputError:
            if overruled:
                remark = f"its tag '{tag[:30]}' was ignored"
                puzzle = replace(puzzle, remarks=(*puzzle.remarks, remark))
            else:
                puzzle = replace(puzzle, unknown=(*puzzle.unknown, f"the tag '{tag[:30]}'"))
        else:
            puzzle = replace(puzzle, rules=(*puzzle.rules, rule.name))
    return puzzle


def _framed(puzzle: Puzzle, ruling: Ruling, holes: frozenset[Cell]) -> Puzzle:
    """Lines that only retrace the frame say nothing. Holes that the genre cannot have do."""
    if ruling.holes:
        fact = f"{MISSING_CELLS}, from {cell_name(min(ruling.holes))} on"
        return replace(puzzle, unknown=(*puzzle.unknown, fact))
    walls = walls_in(puzzle.unclaimed, puzzle.grid) if ruling.frame else {}
    retraced = [mark for mark, inner in walls.items() if all(holes & {*side} for side in inner)]
    return replace(puzzle, unclaimed=tuple(without(puzzle.unclaimed, retraced)))


def with_solution(puzzle: Puzzle, check: Sequence[Mark] | None, layer: Sequence[Mark]) -> Puzzle:
    answer = genre_of(puzzle).answer
    remarks = list(puzzle.remarks)
    solution = None if check is None else answer.find(check, puzzle)
    if check is not None and solution is None:
        remarks.append("its answer check does not give a whole answer, and was ignored")
    if layer:
        drawn = answer.find(layer, puzzle)
        if drawn is None:
            remarks.append("its answer layer holds marks but no finished answer; they were ignored")
        elif not _finished(puzzle, drawn):
            remarks.append("its answer layer is unfinished or wrong, so it is no stored solution")
            puzzle = replace(puzzle, drawn_answer=drawn)  # only the proved answer can tell which
        elif solution is None:
            solution = drawn
        elif solution != drawn:
            remarks.append("its answer layer differs from its answer check, and was ignored")
    return replace(puzzle, solution=solution, remarks=tuple(remarks))


def _finished(puzzle: Puzzle, drawn: Solution) -> bool:
    """A blank spot may be empty or just undecided, so with blanks only a valid answer counts."""
    draw = genre_of(puzzle).answer.draw
    full = len([*draw(puzzle, drawn)]) >= len([*draw(puzzle, (1,) * len(drawn))])
    return full or not violations(puzzle, drawn)
