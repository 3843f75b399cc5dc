"""What a format implements, and the values that pass between formats and their callers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gridpress.model.errors import InputError
from gridpress.model.files import Admit, admit_any
from gridpress.model.puzzle import Puzzle, ReadAs
from gridpress.model.rule import Rule

SUDOKU = "sudoku"  # the genre that the sudoku formats hold without saying so


@dataclass(frozen=True, slots=True)
class Hints:
    """What the user says about an input."""

    format: str | None = None
    genre: str | None = None
    rules: tuple[str, ...] = ()
    read_as: ReadAs = field(default_factory=dict)
    folder: Path = Path()  # where relative paths start
    within: tuple[Path, ...] = ()  # the files whose `source:` led here, so that a circle is seen
    admit: Admit = admit_any
    layout: str | None = None  # of a sudoku
    defined: tuple[Rule, ...] = ()  # a setter's own rules, which all of the above may name


NO_HINTS = Hints()


@dataclass(frozen=True, slots=True)
class Entry:
    """One puzzle of an input, or the reason why it could not be read."""

    source: str  # such as "list.txt:3"
    puzzle: Puzzle | None = None
    error: InputError | None = None
    files: tuple[Path, ...] = ()  # the files read for it, which no output may overwrite


@dataclass(frozen=True, slots=True)
class Loss:
    """Something that a target format cannot hold."""

    what: str
    serious: bool = True  # a rule or a clue, as against metadata
    obstacle: bool = False  # `what` is then a sentence: why the puzzle cannot be finished there


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    detect: Callable[[str], bool]
    """Whether this text is meant to be in the format. It may still be damaged."""

    read: Callable[[str, Hints], Iterable[tuple[int, Puzzle | InputError]]]
    """Each normalised puzzle or its error, with the line of the text on which it stands, from 1."""

    write: Callable[[Puzzle], str]
    """As much of the puzzle as fits. The caller reads the text back to learn what was lost.

    Raises InputError if the format has no form at all for the puzzle.
    """

    join: Callable[[Sequence[str]], str] = "\n".join
    """Several written puzzles as one file."""

    link: bool = False  # one line to a puzzle, which may stand in a list of links

    layouts: bool = False  # whether it can hold overlapping grids, and letters for digits

    is_file: Callable[[str], bool] = lambda text: False
    """Whether this whole text is a file of the format and no list of links, such as raw JSON."""

    entries: Callable[[str, str, Hints], Iterable[Entry]] | None = None
    """For a format that can refer to other files: `read`, given the text's name as well."""

    obstacles: Callable[[Puzzle], Iterable[str]] = lambda puzzle: ()
    """Why a solver could not finish the puzzle where the result opens, though nothing is lost."""


def only_puzzle(read: Callable[[], Puzzle]) -> Iterator[tuple[int, Puzzle | InputError]]:
    """`Format.read` for a text that holds one puzzle."""
    try:
        yield 1, read()
    except InputError as error:
        yield 1, error


def only_text(file: str, instead: str, texts: Sequence[str]) -> str:
    """`Format.join` for a file that holds one puzzle."""
    if texts[1:]:
        raise InputError(
            f"{file} holds one puzzle; convert them one at a time, or use --to {instead}"
        )
    return "".join(texts)
