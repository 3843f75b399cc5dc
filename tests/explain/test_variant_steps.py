"""The techniques of the variant rules: each finds what its players would, and nothing false."""

from itertools import product
from math import prod
from random import Random

import pytest

from explain.solved import walkthrough_of
from explain.truthful import cells_in, faults, messages_in
from gridpress import api
from gridpress.explain import explain, grade, sightings
from gridpress.explain.steps import LOOK_AHEAD
from gridpress.explain.toolkit import Toolkit, notebook_of
from gridpress.model.clock import Clock
from gridpress.model.reasoning import Scene, after, mask_of, values_in
from gridpress.model.reasoning.arguments import Argument
from gridpress.model.reasoning.ideas import lesson_of
from gridpress.puzzles import GENRES, domains_of
from gridpress.rules.counting.sums import SandwichSum
from gridpress.rules.variants.circles import CircleCounts
from gridpress.rules.variants.steps.innies import InniesAndOuties
from support import OUR_FILES

SUDOKU = [path for path in OUR_FILES if "genre: sudoku" in path.read_text(encoding="utf-8")]
SMALL = [path for path in SUDOKU if "9x9" not in path.stem]


def position(clues, known, side=9):
    """No technique reads the solution, so any filler will do."""
    puzzle = api.load_text(f"genre: sudoku\nsize: {side}x{side}\n{clues}")
    filler = [(3 * row + row // 3 + col) % 9 for row in range(side) for col in range(side)]
    notebook = notebook_of(puzzle, (2 * tuple(filler))[: len(domains_of(puzzle))])
    masks = list(notebook.start)
    for name, digits in known.items():
        masks[notebook.index[int(name[1]) - 1, int(name[3]) - 1]] = mask_of(map(int, digits))
    return Toolkit(notebook, Clock()), masks


def step(technique, clues, known, side=9):
    """The candidates that the technique leaves where it first strikes, and its words."""
    kit, masks = position(clues, known, side)
    found = (find(masks) for _, find in sightings.Sightings(kit).finders())
    for reasoner in (*kit.alone, *(each.reasoner for each in found if each)):
        if reasoner.technique == technique and (strikes := reasoner.look(masks)):
            scene = Scene(kit.notebook, reasoner.premises, masks, strikes)
            left = {
                str(scene.name(s)): "".join(map(str, values_in(scene.after[s]))) for s, _ in strikes
            }
            return left, " ".join(each.sentence({}) for each in reasoner.reasons(scene))
    return {}, ""


def cages(*each):
    return "cages:\n" + "".join(f"  - {{sum: {total}, cells: {cells}}}\n" for total, cells in each)


def line(rule, cells="r1c1 r1c2 r1c3"):
    return f"lines: [{{rule: {rule}, cells: {cells}}}]"


def outside(rule, value):
    return f"outside: [{{rule: {rule}, value: {value}, from: r1c0}}]"


ROW = (15, "r1c1 r1c2 r1c3"), (15, "r1c4 r1c5 r1c6")
INNIE, OUTIE = cages(*ROW, (8, "r1c7 r1c8")), cages(*ROW, (19, "r1c7 r1c8 r1c9 r2c9"))
TWO_ROWS = cages(*((10, f"r1c{n} r2c{n}") for n in range(1, 9)), (9, "r1c9"))
NO_FIVE = "12346789"

CASES = [
    ("completing a sum", cages((9, "r1c1 r1c2")), {"r1c1": "2"}, {"r1c2": "7"}, "r1c1 is 2"),
    ("cage combinations", cages((7, "r1c1 r1c2 r1c3")), {}, {"r1c1": "124"}, "only be 1+2+4"),
    (
        "digit that a clue must hold",
        cages((8, "r1c1 r1c2 r1c3")),
        {"r1c1": "2345", "r1c2": "2345"},
        {"r1c3": "1"},
        "1+2+5",
    ),
    ("rule of 45", INNIE, {}, {"r1c9": "7"}, "make 38. That leaves 7 for r1c9"),
    ("rule of 45", OUTIE, {}, {"r2c9": "4"}, "The extra 4 is in r2c9"),
    ("rule of 45 over several units", TWO_ROWS, {}, {"r2c9": "1"}, "sum to 90"),
    (
        "pointing from a clue",
        cages((4, "r1c1 r1c2")),
        {},
        {"r1c9": "2456789"},
        "1 and 3 must be among",
    ),
    (
        "clashing combinations",
        cages((5, "r1c1 r1c2"), (6, "r1c4 r1c5")),
        {},
        {"r1c1": "2356789"},
        "could not be filled",
    ),
    (
        "digit locked in a clue",
        cages((10, "r1c1 r1c2")),
        {f"r1c{n}": "2345678" for n in range(3, 10)},
        {"r1c1": "19"},
        "of row 1 is in r1c1 or r1c2",
    ),
    (
        "extended pointing",
        "rules: [anti-knight]",
        {f"r{r}c{c}": NO_FIVE for r in "123" for c in "123" if r + c not in ("13", "33")},
        {"r2c5": NO_FIVE},
        "a knight’s move",
    ),
    (
        "thermometer range",
        "thermometers: [r1c1 r1c2 r1c3]",
        {},
        {"r1c1": "1234567", "r1c3": "3456789"},
        "rise",
    ),
    (
        "least and greatest sums",
        "arrows: [r1c1 r1c2 r1c3 r1c4]",
        {},
        {"r1c1": "6789", "r1c2": "123456"},
        "1+2+3 = 6",
    ),
    ("no middle digit", line("whispers"), {}, {"r1c2": NO_FIVE}, "that far from 5"),
    (
        "high and low sides",
        line("whispers"),
        {"r1c1": "12"},
        {"r1c2": "6789", "r1c3": "1234"},
        "up to 4",
    ),
    ("two neighbours", line("whispers"), {}, {"r1c2": "123789"}, "must differ (row 1)"),
    (
        "taking turns",
        line("entropic", "r1c1 r1c2 r1c3 r1c4"),
        {"r1c1": "45"},
        {"r1c4": "456"},
        "4, 5 and 6",
    ),
    ("renban range", line("renban"), {"r1c1": "2"}, {"r1c2": "1234"}, "1 to 3 or 2 to 4"),
    (
        "matching cells",
        line("palindrome", "r1c3 r2c3 r3c4"),
        {"r1c3": "27"},
        {"r3c4": "27"},
        "2 or 7",
    ),
    ("pairs on a dot", "black-dots: [r1c1 r1c2]", {}, {"r1c1": "123468"}, "3 and 6"),
    (
        "unmarked neighbours",
        "rules: [non-consecutive]",
        {"r1c1": "45"},
        {"r1c2": "1236789"},
        "4 or 5",
    ),
    (
        "sandwich crusts",
        outside("sandwich", 35),
        {},
        {"r1c1": "19", "r1c5": "2345678"},
        "seven cells",
    ),
    ("X-sum lengths", outside("x-sum", 6), {}, {"r1c1": "23"}, "2+4 or 3+1+2"),
    ("room before the highest", outside("before-highest", 3), {}, {"r1c1": "123"}, "r1c2 or r1c3"),
    (
        "room between the circles",
        "between-lines: [r1c1 r1c2 r1c3 r1c4]",
        {"r1c1": "2"},
        {"r1c4": "56789"},
        "two different",
    ),
    (
        "room for listed digits",
        "quadruples: [{digits: [1, 2, 5, 7], cells: r1c1 r1c2 r2c1 r2c2}]",
        {},
        {"r1c1": "1257"},
        "no room",
    ),
    ("index and place", "column-indexers: [r1c1]", {"r1c1": "4"}, {"r1c4": "1"}, "r1c1 is 4"),
    (
        "factors of a cage",
        "cages: [{rule: product-cage, value: 12, cells: r1c1 r1c2}]",
        {},
        {"r1c1": "2346"},
        "2×6 or 3×4",
    ),
    (
        "the same few digits",
        "rules: [anti-diagonals]",
        {"r1c1": "1", "r2c2": "4", "r3c3": "7"},
        {"r5c5": "147"},
        "each hold",
    ),
]


@pytest.mark.parametrize(
    ("technique", "clues", "known", "left", "words"), CASES, ids=[c[0] for c in CASES]
)
def test_a_technique_finds_what_its_players_would(technique, clues, known, left, words):
    found, text = step(technique, clues, known)
    assert found.items() >= left.items()
    assert words in text
    assert lesson_of(technique)


def test_one_step_takes_the_middle_digit_off_every_whisper_line():
    lines = "lines: [{rule: whispers, cells: r1c1 r1c2}, {rule: whispers, cells: r5c5 r6c6}]"
    found, text = step("no middle digit", lines, {})
    assert found == dict.fromkeys(("r1c1", "r1c2", "r5c5", "r6c6"), "12346789")
    assert text.endswith("So no cell of that line, or of one like it, is a 5.")


def test_a_whisper_step_names_the_low_cells_and_the_high():
    _, text = step("high and low sides", line("whispers"), {"r1c1": "2", "r1c3": "47"})
    assert "So r1c1 and r1c3 are low, and r1c2 is high. With the candidates left, r1c3 is 4" in text


def test_arrows_from_one_circle_are_told_apart_and_share_the_low_digits():
    arrows = "arrows: [r2c4 r1c3 r1c2, r2c4 r3c3 r3c2]"
    found, text = step("sums taken together", arrows, {"r2c4": "3456789"})
    assert found["r2c4"] == "56789"
    assert "the arrow at r2c4 through r1c2" in text
    assert "r1c2, r1c3, r3c2 and r3c3 make as much as twice r2c4" in text


def test_a_step_on_a_line_names_the_partners():
    _, text = step("partners on a line", line("whispers", "r1c1 r1c2"), {"r1c1": "34"})
    assert "a 3 goes only with 8 or 9, while a 4 goes only with 9" in text


def test_the_rule_of_45_says_which_cells_must_differ():
    clues = cages((37, "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6"))
    found, text = step("rule of 45", clues, {})
    assert found["r1c9"] == "12345"
    assert "r1c7, r1c8 and r1c9 must differ (row 1)" in text


def test_the_rule_of_45_weighs_more_with_more_units_and_more_cells():
    def weight(*each):
        kit, masks = position(cages(*each), {})
        return min(r.weight for r in kit.alone if isinstance(r, InniesAndOuties) and r.look(masks))

    row, turn = "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6", "r1c7 r1c8 r1c9 r2c7 r2c8 r2c9"
    one, two = (
        weight((total, f"{row} {more}")) for total, more in ((36, "r1c7 r1c8"), (28, "r1c7"))
    )
    rows = weight((21, row), (30, turn), (30, "r2c1 r2c2 r2c3 r2c4 r2c5"))
    assert one < two < rows


def test_a_line_without_its_crusts_is_no_sandwich():
    assert SandwichSum((), 2).holds([1, 2, 3])
    assert not SandwichSum((), 2).holds([1, 2, 0])


def test_sums_follow_the_size_of_the_grid():
    clues = cages((6, "r1c1 r1c2 r1c3"), (9, "r1c4 r1c5"))
    found, text = step("rule of 45", clues, {}, side=6)
    assert found == {"r1c6": "6"}
    assert "sums to 21" in text


@pytest.mark.parametrize(
    ("technique", "clues"),
    [
        ("rule of 45", "rules: [doppelganger]\n" + INNIE),
        ("rule of 45", "rules: [doublers]\n" + INNIE),
        ("cage combinations", "rules: [doublers]\n" + INNIE),
        ("no middle digit", "rules: [doppelganger]\n" + line("whispers")),
        ("no middle digit", line("dutch-whispers")),
        ("high and low sides", line("dutch-whispers", "r2c1 r2c2 r2c3")),
    ],
)
def test_a_technique_is_silent_where_it_would_be_false(technique, clues):
    assert step(technique, clues, {"r2c1": "1"}) == ({}, "")


@pytest.mark.parametrize("path", SMALL, ids=lambda path: path.stem)
def test_no_possible_digit_is_struck_and_knowing_more_strikes_no_less(path):
    notebook, random = walkthrough_of(path).notebook, Random(path.stem)
    arguments = [each for each in Toolkit(notebook, Clock()).alone if isinstance(each, Argument)]
    for each in random.sample(arguments, min(len(arguments), 12)):
        truth, start = each.known(notebook.truth), each.known(notebook.start)
        wide = tuple(t | s & random.getrandbits(10) for t, s in zip(truth, start, strict=True))
        known = list(wide)
        while prod(map(int.bit_count, known)) > 100:
            place = random.randrange(len(known))
            known[place] = truth[place]
        kept, kept_wide = each.narrowed(tuple(known)), each.narrowed(wide)
        assert all(map(int.__and__, kept, truth))
        assert not any(k & ~w for k, w in zip(kept, kept_wide, strict=True))
        if isinstance(each, InniesAndOuties):
            continue  # its premises reach far beyond its spots
        for row in product(*map(values_in, known)):
            value = dict(zip(each.spots, row, strict=True))
            if all(p.condition.holds([value[s] for s in p.spots]) for p in each.premises):
                assert all(mask >> digit & 1 for mask, digit in zip(kept, row, strict=True))


def test_every_list_of_fillings_has_the_true_one():
    checked = 0
    for walkthrough in map(walkthrough_of, SMALL):
        book = walkthrough.notebook
        for said in messages_in(tuple(each.sentences for each in walkthrough.steps)):
            if said.key == "argument.fillings":
                names = said.blanks["cells"].blanks
                if "a" in names:  # a whole line, by its ends
                    backwards = min(cells_in(names["a"])) > min(cells_in(names["b"]))
                    cells = sorted(cells_in(said.blanks["cells"]), reverse=backwards)
                else:
                    cells = [c for name in (*names["most"], names["last"]) for c in cells_in(name)]
                true = "-".join(str(values_in(book.truth[book.index[c]])[0]) for c in cells)
                assert true in str(said.blanks["ways"])
                checked += 1
    assert checked


def test_a_region_that_is_a_whole_column_counts_once_in_a_fish():
    game = "solo:7j:e1c4g1_7a6c4c3a2_5g3c1e,__dc________ab_ab__abmaa_c_aa___b_ba__d_"
    assert grade(api.load_text(game)).score > 1


WHISPERS = """
genre: sudoku
grid: |
  4 . . . . .
  . . . 2 . .
  . . . . . .
  . . . . 3 .
  . . . . . .
  . . . . . .
lines:
  - {rule: whispers, cells: r1c3 r1c4 r2c5 r3c4 r3c3}
  - {rule: whispers, cells: r2c1 r3c1 r4c1 r4c2}
  - {rule: whispers, cells: r3c5 r3c6 r4c6 r5c6}
  - {rule: whispers, cells: r4c4 r4c3 r5c2 r6c3 r6c4}
"""


def test_a_short_look_ahead_from_a_clue_is_lighter_than_a_chain():
    told = explain(api.load_text(WHISPERS))
    ahead = [each.step for each in told.deductions if each.technique == LOOK_AHEAD]
    assert (told.grade.hardest, faults(told)) == (LOOK_AHEAD, [])
    assert all(step.deduction.weight < GENRES["sudoku"].stars[-1] for step in ahead)


def test_a_clue_in_a_supposition_leaves_no_digit_that_it_forbids():
    steps = [each.step for each in explain(api.load_text(WHISPERS)).deductions]
    chains = [step for step in steps if step.deduction.chain]
    assert chains
    for step in chains:
        masks, ((spot, guess),) = list(step.before), step.deduction.strikes
        masks[spot] = guess
        for link in step.deduction.chain[:-1]:
            if link.reasoner.premises[0].condition.clue:
                assert set(link.strikes) <= set(link.reasoner.look(masks))
            masks = after(masks, link.strikes)


def test_counting_circles_list_the_digits_that_they_can_hold():
    kit, masks = position("circles: [r1c1, r2c4, r4c2]", {"r1c1": "1"})
    (counts,) = (each for each in kit.alone if isinstance(each, CircleCounts))
    scene = Scene(kit.notebook, counts.premises, masks, counts.look(masks))
    words = " ".join(each.sentence({}) for each in counts.reasons(scene))
    assert "can only be 1+2. The 1 has all its circles." in words
    assert words.endswith("So r2c4 and r4c2 are each 2.")
