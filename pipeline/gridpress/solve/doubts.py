"""In words: the parts of a puzzle that bar a proof, as a `read-as` block ready to fill in."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import shorten, wrap

from gridpress.kinds.groups import ASTRAY, Group, groups_of, noun_for
from gridpress.kinds.picking import MISSING_CELLS, UNDRAWN, fact_pick
from gridpress.model.errors import abridged
from gridpress.model.notices import Notice, advised
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import genre_of, rules_of

MOST_PLACES = 6
MOST_GROUPS = 12
MOST_SENTENCES = 12
WIDTH = 72
AGAINST_TEXT = "its rules text"  # begins a doubt that only a named genre lifts, and no `read-as`
_FILL_IN = "to say what they mean, fill this in and put it in a puzzle file, under its source:"


def doubts(puzzle: Puzzle) -> list[str]:
    if puzzle.genre is None:
        return [
            advised("this is a drawing with no genre", "name one with --genre"),
            *puzzle.unknown,
        ]
    groups = groups_of(puzzle, genre_of(puzzle))
    notes = [
        _not_understood(fact, puzzle) for fact in (*puzzle.unknown, *puzzle.doubts[:MOST_GROUPS])
    ]
    if more_doubts := puzzle.doubts[MOST_GROUPS:]:
        notes.append(f"and {len(more_doubts)} more clues that look like slips")
    places: dict[str, list[str]] = {}
    for group in groups:
        places.setdefault(group.sort, []).extend(group.places)
    notes += (_unread(sort, _some(names)) for sort, names in places.items())

    entries = [*map(_entry, groups[:MOST_GROUPS]), *_facts(puzzle.unknown)]
    if not entries:
        return notes
    block = ["read-as:"]
    for key, what, choices in entries:
        first, *more = wrap(f"{what}: {choices}", WIDTH, break_on_hyphens=False)
        block += [f"  # {first}", *(f"  #   {line}" for line in more), f"  {key}:"]
    if groups[MOST_GROUPS:]:
        block.append(f"  # and {len(groups) - MOST_GROUPS} more groups, listed once these are done")
    flags = " ".join(f"--read-as {key}=MEANING" for key, _, _ in entries)
    form = _FILL_IN, "\n".join(block), f"or on the command line: {flags}"
    return [*notes, *(Notice(part, plain="") for part in form)]


def _unread(sort: str, places: str) -> Notice:
    return Notice(
        f"no rule reads the {sort.replace('-', ' ')} at {places}",
        plain=f"no rule reads the {noun_for(sort)} at {places}",
    )


def _not_understood(fact: str, puzzle: Puzzle) -> str:
    if fact.startswith(AGAINST_TEXT):
        return advised(
            fact,
            "to prove it as it is drawn, confirm with --genre",
            suggests={"genre": puzzle.genre},
        )
    return f"not understood: {fact}"


def without_form(notes: Iterable[str]) -> list[str]:
    """Less the block to fill in, and the notes round it."""
    return [note for note in notes if Notice(note).plain]


def _entry(group: Group) -> tuple[str, str, str]:
    *rules, last = (*group.rules, "decoration")
    choices = f"{', '.join(rules)} or {last}" if rules else f"no known rule fits; {last}"
    what = f"{group.colour}, at {_some(group.places)}"
    return group.key, what, ASTRAY if group.astray else choices


def _facts(facts: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    for fact in facts[:MOST_GROUPS]:
        if not fact.startswith((MISSING_CELLS, AGAINST_TEXT)):
            pick = fact_pick(fact, facts)
            printable = "".join(char if char.isprintable() else " " for char in fact)
            what = shorten(printable, 60, placeholder="...")
            yield f"{UNDRAWN}@{pick}" if pick else UNDRAWN, what, "harmless, if it is no rule"


def _some(places: Sequence[str]) -> str:
    return abridged(list(dict.fromkeys(places)), MOST_PLACES, " ")


def nothing_to_solve(puzzle: Puzzle, solution: Solution | None) -> list[str]:
    """A note for a puzzle that is its own answer, such as a filled grid that was taken for one."""
    # The commonest layers draw lazily, so this seldom costs more than one mark.
    if solution is None or any(genre_of(puzzle).answer.draw(puzzle, solution)):
        return []
    return ["there is nothing left to solve: its answer adds nothing to the grid"]


def only_in_title(puzzle: Puzzle) -> list[str]:
    """A note for a title like "Anti-knight Sudoku" on a puzzle that lacks that rule."""
    if puzzle.genre is None:
        return []
    genre, title = genre_of(puzzle), f" {puzzle.about.title or ''} ".lower().replace("-", " ")
    return [
        f"its title names the rule {rule.name}, which was not applied"
        for rule in genre.variants
        if f" {rule.name} {genre.name} ".replace("-", " ") in title
        and rule.name not in {each.name for each in rules_of(puzzle)}
    ]


def left_out(puzzle: Puzzle) -> list[str]:
    """Notes that quote the sentences of the rules text which play no part in a verdict."""
    if not (puzzle.genre and puzzle.about.prose):
        return []
    from gridpress.puzzles.prose import quotation, unaccounted  # most puzzles have no text

    sentences = unaccounted(puzzle)
    leads = ["no rule accounts for this in its rules text"]
    leads += ["nor for this"] * (MOST_SENTENCES - 1)
    notes = [f"{lead}: {quotation(each)}" for lead, each in zip(leads, sentences, strict=False)]
    more = len(sentences) - MOST_SENTENCES
    return [*notes, f"nor for {more} more of its sentences"] if more > 0 else notes
