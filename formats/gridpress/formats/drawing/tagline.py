"""The rules text of our links. Its last line says what the marks mean, and never holds a clue.

gridpress: genre=sudoku; rules=doppelganger; outside=skyscrapers+numbered-rooms
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from urllib.parse import quote, unquote

from gridpress.formats.drawing.codes import in_order
from gridpress.formats.unconfirmed import UNCONFIRMED, unconfirmed_in
from gridpress.kinds.picking import DECORATION, DIAGONALS, UNKNOWN, drawn_rules, place_of, role_key
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.puzzles import genre_of
from gridpress.puzzles.own_rules import merged
from gridpress.puzzles.wording import ENGLISH, Language, RuleText, wording_of

_PREFIX = "gridpress:"
ANY_CASE = "alphabet"  # the editor's own tag for an answer in letters
Tags = dict[str, tuple[str, ...]]


def rules_text(puzzle: Puzzle, words: Callable[[Puzzle], str] | None = None) -> str:
    """The setter's own words if there are any, else ours; then the tag line."""
    fields = [
        f"{key}={'+'.join(quote(value, safe=' ') for value in values)}"
        for key, values in _tags(puzzle)
        if values
    ]
    line = f"{_PREFIX} {'; '.join(fields)}" if fields else ""
    return "\n\n".join(filter(None, (puzzle.about.prose or (words or our_words)(puzzle), line)))


def our_words(
    puzzle: Puzzle,
    looks: Mapping[str, str] | None = None,
    shown: Callable[[RuleText], RuleText] = lambda item: item,
) -> str:
    """A site that does not draw clues as we print them gives their `looks`, or rewords a rule."""
    if puzzle.genre is None:
        return ""
    wording = wording_of(puzzle, Language(looks=looks or {}))
    lines = replace(wording, items=tuple(map(shown, wording.items))).lines()
    if puzzle.codes:
        places = ", then ".join(map(str, puzzle.codes))
        lines.append(f"Solution code: {places}. {ENGLISH.code_reading(puzzle)}")
    return "\n".join(lines)


def split(text: str | None) -> tuple[str | None, Tags]:
    """The prose, and the fields of the tag line. A setter may have written more below it."""
    prose, tags = [], Tags()
    for line in (text or "").split("\n"):
        if not (line.strip().startswith(_PREFIX) and "=" in line):
            prose.append(line)
            continue
        for field in filter(str.strip, line.strip().removeprefix(_PREFIX).split(";")):
            key, _, values = map(str.strip, field.partition("="))
            names = tuple(unquote(value.strip()) for value in values.split("+") if value.strip())
            tags[key] = tags.get(key, ()) + names
    return "\n".join(prose).strip() or None, tags


def defined_by(tags: Tags) -> tuple[Rule, ...]:
    """The setter's own rules. Each is a run of `key value` that starts with its name."""
    if "define" not in tags:
        return ()
    from gridpress.rules.own.definitions import defined

    each: list[dict[str, str]] = []
    for key, _, text in (part.partition(" ") for part in tags["define"]):
        if key == "name" or not each:
            each.append({})
        each[-1][key] = text
    rules: list[Rule] = []
    for texts in each:
        rules.append(defined(texts, rules))
    return merged(rules)


def _definitions(puzzle: Puzzle) -> Iterator[str]:
    if puzzle.defined:
        from gridpress.rules.own.definitions import definitions

        for texts in definitions(puzzle.defined):
            yield from (f"{key} {text}" for key, text in texts.items())


def _tags(puzzle: Puzzle) -> Iterator[tuple[str, tuple[str, ...]]]:
    idle = {mark.role for mark in puzzle.decoration} - {mark.role for mark in puzzle.unclaimed}
    strays = (*puzzle.unclaimed, *puzzle.decoration)
    if puzzle.genre:
        yield "genre", (puzzle.genre,)
        yield "layout", (str(puzzle.overlap),) if puzzle.overlap else ()
        yield "letters", (puzzle.letters,) if puzzle.letters else ()
        yield "define", tuple(_definitions(puzzle))
        yield "rules", puzzle.rules
        for kind in genre_of(puzzle).kinds.values():
            places: dict[tuple[str, ...], list[str]] = {}
            for clue in puzzle.of_kind(kind.name):
                places.setdefault(clue.rules, []).append(place_of(clue))
            # A blanket reading would also take in the look-alikes that are not clues.
            blanket = len(places) == 1 and not (
                puzzle.unclaimed or puzzle.decoration or kind.mimics
            )
            for rules, names in places.items():
                yield kind.key if blanket else f"{kind.key}@{','.join(names)}", rules
            # What is no clue here must not become one by custom when it is read back.
            if any(kind.customary(strays, puzzle.grid)):
                yield kind.key, UNKNOWN
        if any(drawn_rules(strays, genre_of(puzzle), puzzle)):
            yield DIAGONALS, UNKNOWN
    yield from ((role_key(role), DECORATION) for role in sorted(idle))
    if puzzle.codes != in_order(puzzle.codes):
        yield "code-order", tuple(map(str, puzzle.codes))
    # A link's genre is open anyway. Where the line leaves it out, the caller has chosen the rules.
    listed = unconfirmed_in(puzzle)
    yield UNCONFIRMED, listed[1:] if puzzle.genre else (*listed, *puzzle.assumed)
    yield "unread", puzzle.unknown  # or converting a puzzle would clear its doubts
