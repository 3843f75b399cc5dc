"""What a setter's words say, and which of them our rules account for."""

from dataclasses import replace

import pytest

from gridpress import api
from gridpress.model.puzzle import About
from gridpress.model.sheet import Line, Pen
from gridpress.puzzles import GENRES
from gridpress.puzzles.prose import alters, belies, mentions, quotation, setter_adds, unaccounted
from gridpress.puzzles.prose.order import reorders
from gridpress.puzzles.prose.phrasing import PHRASINGS
from gridpress.puzzles.prose.sentences import sentences_of
from gridpress.puzzles.prose.statements import statements
from gridpress.puzzles.registry import addable_to, every_variant
from gridpress.puzzles.wording import wording_of
from gridpress.solve.doubts import left_out

SUDOKU = api.load_text("""
genre: sudoku
size: 9
rules: [anti-knight, rising-diagonal]
cages: [{value: 7, cells: r1c1 r1c2}, {value: 9, cells: r2c1 r2c2}]
thermometers: [r3c1 r3c2 r3c3]
arrows: [r4c1 r4c2 r4c3]
white-dots: [r5c1 r5c2]
black-dots: [r6c1 r6c2]
lines: [{rule: whispers, cells: r7c1 r7c2}, {rule: renban, cells: r8c1 r8c2}]
""")

ACCOUNTED = """
Hi everyone!
Made for a rainy Tuesday; see https://example.org/more
The usual sudoku rules hold.
Put 1 to 9 once into every row, column and 3x3 block.
Standard killer, thermo and arrow constraints apply.
Cages: the digits inside add up to the corner number (where there is one given), with no repeats.
Thermos - Going away from its bulb, the numbers on each thermometer rise.
An arrow's numbers total the circled digit, and they may repeat.
Equal digits are never a knight's move away from one another.
Neighbours on the green lines are at least five apart (e.g. 2 and 8).
A white dot links consecutive numbers, while across a black dot one is twice the other.
Not every dot has been drawn.
The digit in a circle is the sum of the digits on its arrow.
From the bulb to the tip, digits on a thermometer increase (for instance 1, 4, 5).
Along a thermomter, digits incraese from the bulb.
The marked diagonal has no repeated digit.
The flowers in the background are only decoration.
Fog covers part of the grid, and correct digits lift it.
"""

UNACCOUNTED = """
Odd digits move like rooks.
Digits rise along a thermometer from its bulb, except on one of them.
Digits never rise along a thermometer from its bulb.
Every cage sums to one more than its corner number.
Digits may repeat in a cage, and sum to its number.
Every cage sums to 7.
Along a thermometer, digits decrease from the bulb.
The cages have the same sum.
A cage has the sum of an arrow's circle.
Every cell lies in a cage.
No digit repeats on an arrow, which sums to its circle.
In box 5: digits rise along a thermometer from its bulb.
Neighbours on the green lines are at least four apart.
Neighbours on the green lines are at most five apart.
A black dot links consecutive numbers.
A black dot links numbers in a 1:3 ratio.
Every dot has been drawn.
The sums of all cages must be found, if not given.
No digit repeats on either long diagonal.
Equal digits are never a knight's move or a king's move apart.
Lines are either renbans, whispers, or palindromes.
Put 0 to 8 once into every row, column and box.
The red cells are equal.
Normal sudoku rules do not apply.
Have fun, and keep the 5s out of the corners.
The stars are only decoration, but their cells are prime.
All cage totals are different.
Cage sums cannot repeat.
Digits on a thermometer increase towards the bulb.
Some digits on an arrow sum to the circle.
Any two digits on a green line differ by at least 5.
Digits around a cage sum to its number.
Digits do not repeat on any diagonal.
Liar cages: digits in a cage sum to its number.
Odd digits: equal digits are never a knight's move apart.
The thermometers are only decoration.
The digits in the circles sum to the digit on the arrow.
The digit on an arrow is the sum of the digits in its circle.
Digits increase from the end of a thermometer to the bulb.
Digits may increase from the bulb.
Consecutive digits are always joined by a white dot.
Two digits on an arrow sum to the circle.
The digit in the top left cell of a cage is the sum of the cage.
False rules: digits on a thermometer increase from the bulb.
Digits on a thermometer increase from the bulb, e.g. by exactly 2 each step.
Cages sum to their clue (for example, a 10 could mean 9 or 11).
For example, digits may repeat in cages.
For example, a 5 cannot be on a thermometer.
Keine Ziffer steht neben ihrem Doppelten.
"""


def example_of(genre):
    return api.load_text(GENRES[genre].example_file)


def saying(text, puzzle=SUDOKU, title=None):
    return replace(puzzle, about=About(title=title, prose=text))


@pytest.mark.parametrize("sentence", ACCOUNTED.strip().splitlines())
def test_a_rule_in_force_or_a_mere_remark_is_accounted_for(sentence):
    assert unaccounted(saying(sentence)) == []


@pytest.mark.parametrize("sentence", UNACCOUNTED.strip().splitlines())
def test_a_new_or_twisted_rule_is_not(sentence):
    assert unaccounted(saying(f"Normal sudoku rules apply. {sentence} Enjoy!")) == [sentence]


def test_a_rule_that_is_not_in_force_accounts_for_nothing():
    text = "Equal digits are never a knight's move apart."
    assert unaccounted(saying(text, replace(SUDOKU, rules=()))) == [text]


def test_a_negative_rule_in_force_clashes_with_its_denial():
    full = replace(SUDOKU, rules=("non-consecutive", "negative-ratio"))
    both = "Every dot has been drawn. Not every dot has been drawn."
    assert unaccounted(saying(both, full)) == ["Not every dot has been drawn."]


@pytest.mark.parametrize(
    ("rules", "text", "accounted"),
    [
        ("negative-ratio negative-x", "ALL black dots and Xs are given.", True),
        ("negative-ratio negative-xv", "All Vs, Xs and black dots are shown.", True),
        ("negative-ratio", "ALL black dots and Xs are given.", False),
        ("negative-x", "ALL black dots and Xs are given.", False),
        ("negative-ratio", "All dots are given.", False),
        ("negative-ratio", "Not all white dots or Xs are given.", True),
        ("negative-ratio negative-x", "Not all white dots or Xs are given.", False),
        ("negative-ratio negative-x", "All black dots and cages are given.", False),
    ],
)
def test_each_mark_that_is_all_given_needs_its_own_rule(rules, text, accounted):
    puzzle = replace(SUDOKU, rules=tuple(rules.split()))
    assert unaccounted(saying(text, puzzle)) == ([] if accounted else [text])


def test_a_rule_does_not_account_for_lines_that_it_does_not_read():
    cells, points = ((0, 4), (0, 5)), ((4.5, 0.5), (5.5, 0.5))
    red = Line(points=points, cells=cells, pen=Pen("#ff0000", 0.2))
    text = "Neighbours on a red line are at least 5 apart."
    assert unaccounted(saying(text, replace(SUDOKU, decoration=(red,)))) == [text]


def test_a_rule_does_not_account_for_lines_of_a_colour_that_another_rule_reads():
    green = Line(points=((0.5, 6.5), (1.5, 6.5)), cells=((6, 0), (6, 1)), pen=Pen("#67f067", 0.2))
    text = "Neighbours on a green line are at least 5 apart. Green lines are also renbans."
    drawn = saying(text, replace(SUDOKU, drawn=(green,)))
    assert unaccounted(drawn) == ["Green lines are also renbans."]


def test_an_example_shares_the_fate_of_its_rule():
    text = "Thermos rise from the bulb. For example, 2 4 7. Primes are shy. For example, 2 hides."
    assert unaccounted(saying(text)) == ["Primes are shy.", "For example, 2 hides."]


def test_an_example_that_says_more_is_printed_with_its_rule():
    text = "Thermos rise from the bulb. For example, they are all odd."
    assert setter_adds(saying(text)) == text


def test_a_rule_that_is_turned_round_belies_the_usual_one_but_its_converse_does_not():
    assert belies("Digits on a thermometer increase to the bulb.")
    assert not belies("Consecutive digits are joined by a white dot.")


def test_opposites_may_not_change_places():
    assert reorders("A black cell lies above a white one.", "A white cell lies above a black one.")
    assert not reorders("Black lies above white.", "Each black cell must lie above a white cell.")


def test_a_printed_sentence_brings_the_one_that_it_refers_to():
    text = "Enjoy!\nThermos rise from the bulb. They never hold a 5.\n- Primes are shy"
    printed = "Thermos rise from the bulb. They never hold a 5.\nPrimes are shy"
    assert setter_adds(saying(text)) == printed


@pytest.mark.parametrize("genre", GENRES)
def test_any_genre_accounts_for_its_own_words_and_no_others(genre):
    puzzle = example_of(genre)
    ours = "\n".join(wording_of(puzzle).lines())
    text = f"Standard {GENRES[genre].title} rules apply.\n{ours}\nThe corners are lonely."
    assert unaccounted(saying(text, puzzle)) == ["The corners are lonely."]


def test_a_genres_rules_are_known_in_other_words():
    text = "The shaded cells are all orthogonally connected, but no 2x2 area is fully shaded."
    assert unaccounted(saying(text, example_of("nurikabe"))) == []
    assert unaccounted(saying(text, example_of("hitori"))) == [text]


def test_a_setters_own_rule_accounts_for_its_sentence():
    sentence = "Two digits that touch never add up to seven."
    rule = f"{{name: shy, reads: neighbours, pairs: a + b != 7, sentence: '{sentence}'}}"
    puzzle = api.load_text(f"genre: sudoku\nsize: 4\nrules: [shy]\ndefine: [{rule}]")
    twisted = sentence.replace("never", "always")
    assert unaccounted(saying(f"{sentence} Shy rules apply. {twisted}", puzzle)) == [twisted]
    assert [m.rule for m in mentions(saying(sentence, puzzle))] == ["shy"]


def found(text, title=None):
    return {(m.rule, m.value, m.colours, m.negated) for m in mentions(saying(text, title=title))}


def test_mentions_keep_each_clause_its_own_colour_and_value():
    text = "Pink lines are renbans, and neighbours on a gold line are at least 3 apart."
    assert found(text) == {("renban", None, ("pink",), False), ("whispers", 3, ("yellow",), False)}


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("Every white dot is shown.", False),
        ("Not every white dot is shown.", True),
        ("All white dots are not necessarily shown.", True),
        ("White dots have no negative constraint.", True),
    ],
)
def test_mentions_see_negation(text, negated):
    assert found(text) == {("non-consecutive", None, ("white",), negated)}


def test_a_denied_least_difference_is_a_greatest_one():
    text = "Neighbours on a line never differ by 5 or more."
    assert found(text) == {("chinese-whispers", 4, (), False)}


def test_a_text_of_no_real_size_is_quoted_unread():
    text = "Thermos rise from the bulb. " * 201
    assert len(unaccounted(saying(text))) == 1


def test_mentions_read_titles_and_decoration():
    assert found("The blue line is purely cosmetic.", "Anti-King Ramble") == {
        ("anti-king", None, (), False),
        ("decoration", None, ("blue",), False),
    }


@pytest.mark.parametrize(
    ("sentence", "altering"),
    [
        ("One clue of each sort is a liar.", True),
        ("A shaded digit counts as its square.", True),
        ("Every cage sums to one more than its number.", True),
        ("Digits may repeat in cages.", True),
        ("Odd digits move like rooks.", False),
        ("Loud Shouts: Neighbours on a line differ by at least 7.", False),
        ("Top Half: Neighbours on a line differ by at least 7.", True),
    ],
)
def test_a_sentence_may_alter_other_clues(sentence, altering):
    assert alters(sentence) == altering


def test_sentences_are_cut_as_a_reader_would():
    text = "Cages:\n• Sum, e.g. 1. Or (i.e. not. Never) so\nthey say.\n2) Last"
    cut = ["Cages: Sum, e.g. 1.", "Or (i.e. not. Never) so they say.", "Last"]
    assert [sentence.text for sentence in sentences_of(text)] == cut


def test_a_note_is_bounded_and_safe_for_a_terminal():
    assert quotation("a\x1b[2Jb") == '"a [2Jb"'
    notes = left_out(saying(f"Primes{' are shy' * 999}. " * 20))
    assert len(notes) == 13 and max(map(len, notes)) < 500 and "8 more" in notes[-1]


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("yin-yang", "Shaded cells connect orthogonally, as do unshaded. No 2x2 is one colour."),
        ("doublers", "Every row, column and box has one doubler. A doubler counts double."),
        ("shaded-loop", "Shade a loop, one cell wide. The loop never touches itself diagonally."),
        ("snake", "Draw a snake that is one cell wide and never touches itself."),
        ("chaos-construction", "The solver must deduce the regions."),
    ],
)
def test_an_added_layer_is_mentioned_and_accounted_for(rule, text):
    plain = api.load_text("genre: sudoku\nsize: 6")
    assert rule in {each.rule for each in mentions(saying(text, plain))}
    assert unaccounted(saying(text, plain))
    assert not unaccounted(saying(text, replace(plain, rules=(rule,))))


def test_every_phrasing_is_of_a_rule_that_exists():
    rules = [*every_variant(), *addable_to(GENRES["sudoku"])]
    rules += [rule for genre in GENRES.values() for rule in genre.rules]
    names = {name for rule in rules for name in (rule.name, *rule.aliases)}
    assert {name for each in (*PHRASINGS, *statements()) for name in each.rules.split()} <= names


WORDINGS = """
anti-king: Identical digits cannot touch diagonally.
anti-knight: No two cells a knight's move apart can have the same value.
non-consecutive: Orthogonally neighbouring digits must differ by at least 2.
extra-region: The grey region contains no repeated digits.
whispers dutch-whispers: The difference between neighbours on a line is at least 4.
modular: Any three cells in a run along a line hold one of (1,4,7), (2,5,8) and (3,6,9).
little-killer: The digits on a marked diagonal add up to the number shown.
x-sum: A clue outside is the sum of the first N digits, where N is the first digit.
neighbour-sum: Circles without arrows hold the sum of their orthogonal neighbours.
chaos-construction: The regions have to be found by the solver.
yin-yang: Divide the grid into two orthogonally connected regions, one shaded and one unshaded.
shaded-loop shaded-parity: Draw a loop one cell wide. Odd and even alternate along the loop.
loop loop-parity: Draw a closed loop. Odd and even alternate along the loop.
region-count: A circle counts the cells of its own region around it, itself included.
region-seen: A circle counts the cells of its region that it sees, including itself.
"""


@pytest.mark.parametrize("row", WORDINGS.strip().splitlines())
def test_a_usual_wording_states_its_rule_and_no_other(row):
    rules, text = row.split(": ")
    said = {each.rule for each in mentions(saying(text)) if each.plain}
    assert said - {"single-loop", "shaded-connected", "unshaded-connected"} == {*rules.split()}
    assert not any(alters(each.text) for each in sentences_of(text))
