"""A slip in a clue's value is refused, doubted, noted, or binds as it is now written."""

import json
import random
import re
from collections import Counter

import pytest

from gridpress import api
from gridpress.formats.base import Hints
from gridpress.formats.penpa.link import pack, unpack
from gridpress.formats.reading import read_text
from gridpress.formats.registry import FORMATS
from gridpress.formats.sudoku_sites.links import Holds, unpacked
from gridpress.formats.writing import write
from gridpress.kinds.clues.variants.base import VariantKind
from gridpress.model.errors import InputError
from gridpress.puzzles import GENRES
from published import WHOLE

SUDOKU = "genre: sudoku\ngrid: |\n  1 2 3 4\n  3 4 1 2\n  2 1 4 3\n  4 3 . .\n"
KEYS = "0123456789OlIAxe ?.,;:+-_=#&!*'\"/\\[]{}<>９²"
SAMPLE = 40 if WHOLE else 5  # for each puzzle in each format
SITES = {"fpuzzles": Holds.FPUZZLES, "sudokupad": Holds.SCL}
PENPA = "penpa:"  # before the text inside a link
JSON = ("{", PENPA)
BLANKS = ("", ".", "-", "_", "?", "x", "#", "*", "+", "\\", ",", ";", "-2")  # in some grid
BARE = {"kurotto": "O", "nurimisaki": "O", "shakashaka": "5"}  # its clue with no number
USUAL = {"white-dot": 1, "black-dot": 2, "line": 3, "lockout-line": 3}
VALUED = {
    "cage": "cages: [{sum: 12, cells: r1c1 r1c2}]",
    "little-killer": "little-killers: [{sum: 12, from: r0c1, cells: r1c2}]",
    "white-dot": "white-dots: [{value: 3, cells: r1c1 r1c2}]",
    "black-dot": "black-dots: [{value: 3, cells: r1c1 r1c2}]",
    "grey-dot": "grey-dots: [{rule: sum-dot, value: 7, cells: r1c1 r1c2}]",
    "anti-quadruple": "anti-quadruples: [{digits: [3, 5], cells: r1c1 r1c2 r2c1 r2c2}]",
    "xv": "xv: [{value: X, cells: r1c1 r1c2}]",
    "quadruple": "quadruples: [{digits: [3, 5], cells: r1c1 r1c2 r2c1 r2c2}]",
    "candidates": "candidates: [{digits: [3, 5], cells: r1c1}]",
    "line": "lines: [{rule: whispers, value: 4, cells: r1c1 r1c2}]",
    "lockout-line": "lockout-lines: [{value: 4, cells: r1c1 r1c2 r1c3}]",
    "outside": "outside: [{rule: sandwich, value: 12, from: r0c1}]",
}
PUZZLES = {name: f"genre: sudoku\nsize: 6\n{clue}\n" for name, clue in VALUED.items()}
PUZZLES["short cage"] = PUZZLES["cage"].replace("12", "9")
PUZZLES |= {name: genre.example_file for name, genre in GENRES.items()}


def entry_of(text, **hints):
    if text.startswith(PENPA):
        text = pack(text.removeprefix(PENPA).split("\n"), None)
    return next(read_text(text, "test", Hints(**hints)))


def puzzle_of(text, **hints):
    entry = entry_of(text, **hints)
    assert entry.puzzle, entry.error
    return entry.puzzle


def notes_of(puzzle):
    return "\n".join(api.verify(puzzle).notes)


def slips(text, start, end):
    for at in range(start, end + 1):
        yield from (text[:at] + key + text[at:] for key in KEYS)
        if at < end:
            yield from (text[:at] + key + text[at + 1 :] for key in ("", *KEYS))


def spellings(puzzle):
    """The puzzle in each format that spells its values as text, and holds them all."""
    for name, form in FORMATS.items():
        try:
            text, lost = write(puzzle, name)
        except InputError:
            continue
        if name in SITES:
            text = unpacked(text, SITES[name], "")
        elif name == "penpa":
            text = PENPA + "\n".join(unpack(text)[0])
        if not any(loss.serious for loss in lost) and (text.startswith(JSON) or not form.link):
            yield text


def places_of_values(text, puzzle):
    """Spans of the text that hold a clue's value: those where another number changes just that."""
    spans = [match.span() for match in re.finditer(r"(?<![rRcC0-9])[0-9]+|\bX\b", text)]
    values = {part for clue in puzzle.clues for part in re.findall(r"\d+|X", str(clue.value))}
    spans = [span for span in spans if text[slice(*span)] in values]
    if text.startswith(JSON):
        spans = [(a, b) for a, b in spans if re.search(r'(value|text)":"?$|\["$', text[a - 9 : a])]
    random.Random(0).shuffle(spans)
    for start, end in spans[:12]:
        was = text[start:end]
        now = "V" if was == "X" else str(abs(int(was) - 1))
        other = entry_of(text[:start] + now + text[end:]).puzzle
        if other and other.grid == puzzle.grid and len({*puzzle.clues} - {*other.clues}) == 1:
            (clue,) = {*puzzle.clues} - {*other.clues}
            if clue.value is not None:
                yield start, end, clue


def is_as_written(typed, clue, puzzle, read):
    """The other clues stand, and this one has the numbers typed, or was typed as a blank."""
    if typed.strip() in ("x", "#") and read.closed - puzzle.closed == {*clue.cells}:
        return read.grid == puzzle.grid  # it is how a hole is typed
    if {*puzzle.clues} - {clue} - {*read.clues} or read.grid != puzzle.grid:
        return False
    changed = {*read.clues} - {*puzzle.clues}
    if clue in read.clues and not changed:
        return True
    if any(isinstance(new.value, str) for new in changed):
        return clue.kind == "xv" and typed.strip() in ("5", "V", "v")
    if typed.strip() in (*BLANKS, BARE.get(puzzle.genre)):
        return not any(isinstance(new.value, int) for new in changed) and (
            not clue.rules or (typed.strip() == "?" and clue.kind not in USUAL) or bool(clue.origin)
        )
    if clue.kind == "ring clue":  # each digit is a number, and their order means nothing
        now = "".join(str(new.value or "") for new in changed)
        held, given, old = (Counter(re.findall("[1-9]", t)) for t in (now, typed, str(clue.value)))
        return given <= held <= given + old  # a drawing has a text for each digit
    numbers = {int(number) for number in re.findall(r"\d+", typed)}
    held = {int(number) for new in changed for number in re.findall(r"\d+", str(new.value))}
    if numbers - held == {0} or (clue.kind in USUAL and numbers == {USUAL[clue.kind]}):
        return True  # 0 is how several formats spell none, and a usual value goes unsaid
    return bool(numbers) and numbers <= held


@pytest.mark.parametrize("name", PUZZLES)
def test_no_slip_of_one_character_is_dropped_without_a_word(name):
    puzzle, chance, tried = puzzle_of(PUZZLES[name]), random.Random(name), 0
    for text in spellings(puzzle):
        usual = entry_of(text).puzzle.remarks
        start, end, clue = next(places_of_values(text, puzzle), (0, 0, None))
        every = [*slips(text, start, end)] if clue else []
        for slipped in chance.sample(every, min(len(every), SAMPLE)):
            tried += 1
            read = entry_of(slipped).puzzle
            if read is None or not read.understood or read.remarks != usual:
                continue
            typed = slipped[start : end + len(slipped) - len(text)]
            if slipped.startswith(JSON) and not typed.strip():
                continue  # this is how the editors themselves write a bare cage, dot or line
            assert is_as_written(typed, clue, puzzle, read), slipped
    assert tried or not any(isinstance(clue.value, int) for clue in puzzle.clues)


def test_a_letter_in_place_of_a_clue_is_not_taken_for_the_name_of_a_code():
    puzzle = puzzle_of("genre: nonogram\nrows: [2, 0]\ncolumns: [1, 1]\nsolution-code: row 1")
    text = unpacked(write(puzzle, "sudokupad")[0], Holds.SCL, "")
    assert not puzzle_of(text.replace('"text":"2"', '"text":"Z"')).understood
    assert "the A beside row 1" in puzzle_of(text.replace('"text":"2"', '"text":"A"')).remarks[0]


def test_every_variant_with_a_value_is_tried():
    kinds = GENRES["sudoku"].kinds.values()
    valued = {kind.name for kind in kinds if isinstance(kind, VariantKind) and kind.valued}
    assert valued - VALUED.keys() == {"inequality-signs", "cage-signs"}  # no numbers: see below


@pytest.mark.parametrize("typed", [*KEYS.replace("<", "").replace(">", ""), "", "<=", "<>"])
def test_a_mistyped_inequality_sign_is_refused(typed):
    entry = entry_of(f"{SUDOKU}inequality-signs:\n  - r4c3 {typed} r4c4\n")
    assert entry.error or not entry.puzzle.understood


def caged(value, key="sum", cells="r4c3 r4c4"):
    return f"{SUDOKU}cages:\n  - cells: {cells}\n    {key}: {value}\n"


@pytest.mark.parametrize("typed", ["9.0", "+9", "9,", "9.", "９", "'= 9'"])
def test_a_plain_number_is_read_with_a_note(typed):
    puzzle = puzzle_of(caged(typed))
    assert api.verify(puzzle).verdict == "none" and "r4c3 was read as the sum 9" in notes_of(puzzle)


@pytest.mark.parametrize(
    "typed", ["1O", "l2", "lO", "1 2", "-9", "9?", "9.5", "1:2", "0x9", "1_0", "1e1", "3²", "<9"]
)
def test_a_mistyped_sum_bars_the_proof_until_it_is_called_a_label(typed):
    puzzle = puzzle_of(caged(typed))
    assert api.verify(puzzle).verdict == "unverified" and "cage at r4c3" in notes_of(puzzle)
    harmless = puzzle_of(caged(typed), read_as={"undrawn@r4c3": ("harmless",)})
    for labelled in (puzzle_of(caged(typed, "label")), harmless):
        for name in ("yaml", "text"):
            proof = api.verify(puzzle_of(write(labelled, name)[0]))
            assert (proof.verdict, proof.notes) == ("unique", ())


@pytest.mark.parametrize("cells", ["r4c3", "r4c3 r4c4"])
@pytest.mark.parametrize("label", ["A", "'?'", "no"])
def test_a_true_label_stays_legal(label, cells):
    assert api.verify(puzzle_of(caged(label, cells=cells))).verdict == "unique"


IDLE = [
    "extra-regions: [r1c1, r2c3]",
    "regions: [r1c1, r2c3]",
    "cages: [r1c1]",
    "clones: [{from: r1c1, cells: r1c1}]",
    "arrows: [r1c1]",
    "between-lines: [r1c1 r1c2]",
    "double-arrows: [r1c1 r1c2]",
    "lines: [{rule: zipper, cells: r1c1 r1c2}]",
    "lines: [{rule: region-sum, cells: r1c1 r1c2}]",
    "lines: [{rule: whispers, value: 0, cells: r1c1 r1c2}]",
]


@pytest.mark.parametrize("clue", IDLE)
def test_a_clue_that_binds_nothing_bars_the_proof_until_it_is_called_decoration(clue):
    puzzle = puzzle_of(SUDOKU + clue)
    assert api.verify(puzzle).verdict == "unverified"
    keys = re.findall(r"read-as (\S+)=decoration", notes_of(puzzle))
    picture = puzzle_of(SUDOKU + clue, read_as=dict.fromkeys(keys, ("decoration",)))
    assert api.verify(picture).verdict == "unique"


@pytest.mark.parametrize(
    "text", [caged("1O"), "genre: yajilin\ngrid: [..., .0., ...]", *(SUDOKU + c for c in IDLE)]
)
def test_converting_keeps_the_doubt_or_names_a_loss(text):
    for name in FORMATS:
        try:
            result, lost = write(puzzle_of(text), name)
        except InputError:
            continue
        assert any(loss.serious for loss in lost) or not puzzle_of(result).understood, name


@pytest.mark.parametrize("line", ["cages:", "cages: []", "cages: [{sum: , cells: r1c1 r1c2}]"])
def test_an_empty_key_is_noted(line):
    assert re.search("line 7: '(cages|sum)' is empty", notes_of(puzzle_of(SUDOKU + line)))


def linked(cages, more=""):
    board = json.dumps([[{}] * 4] * 4)
    return f'{{"size": 4, "grid": {board}, "killercage": {json.dumps(cages)}{more}}}'


def test_a_site_cage_of_0_has_no_sum_unless_0_is_a_digit():
    text = linked([{"cells": ["R1C1", "R2C2"], "value": "0"}])
    assert puzzle_of(text).of_kind("cage")[0].value is None
    assert "the 0 on the cage at r1c1" in puzzle_of(text).remarks[0]
    assert puzzle_of(text, rules=("doppelganger",)).of_kind("cage")[0].value == 0
    assert api.verify(puzzle_of(caged(0))).verdict == "none"


def test_a_key_that_hides_another_and_a_sum_without_cells_bar_the_proof():
    twice = linked([{"cells": ["R1C1"], "value": "1"}], ', "killercage": []')
    assert puzzle_of(twice).unknown == ("the key 'killercage', which is given twice",)
    assert not puzzle_of(linked([{"cells": [], "value": "7"}])).understood
    assert "given twice" in puzzle_of('{"cells": [[{"value": 1, "value": 2}]]}').unknown[0]


@pytest.mark.parametrize(
    "text",
    [SUDOKU.replace(". .", "2 1"), "genre: nurikabe\ngrid: [4., ..]"],
)
def test_a_puzzle_with_nothing_left_to_solve_is_noted(text):
    assert "nothing left to solve" in notes_of(puzzle_of(text))


@pytest.mark.parametrize(
    ("typed", "title", "noted"),
    [
        ("Sudoku #2", "Sudoku #2", True),
        ("Größe #2 of 3  # draft", "Größe #2 of 3", True),
        ("#2", "#2", True),
        ("Sudoku # 2", "Sudoku", True),
        ("Sudoku #two", "Sudoku", True),
        ("Sudoku   #2nd draft", "Sudoku", True),
        ("Sudoku # was #2", "Sudoku", False),
        ("'Sudoku' #2", "Sudoku", False),
        ("'Sudoku #2'", "Sudoku #2", False),
    ],
)
def test_a_title_is_not_cut_short_without_a_word(typed, title, noted):
    puzzle = puzzle_of(f"---\n{SUDOKU}size: 4 #4 by 4\ntitle: {typed}\n")
    assert (puzzle.about.title, bool(puzzle.remarks)) == (title, noted)
