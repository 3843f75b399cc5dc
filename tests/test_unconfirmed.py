"""Converting confirms nothing: what was unverified is not proved in any other format."""

import pytest

from gridpress import api
from test_inferred_rules import CAGE, GIVENS, KNIGHTS, ONE_FIRST, TWO_FIRST, WHITE_DOT, link

KEEPING = {"yaml", "text", "penpa", "sudokupad", "fpuzzles"}
SOUND = "1" + GIVENS[1:]
KNIGHT = "Cells a knight's move apart cannot contain the same digit."
LIAR = link(more=CAGE, rules="Exactly one cage is wrong.")


def whole_copies(text, **options):
    copies = api.conversions(api.load_text(text), **options)
    return {
        name: api.load_text(copy.text)
        for name, copy in copies.items()
        if isinstance(copy, api.Converted) and not any(loss.serious for loss in copy.losses)
    }


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (LIAR, {}),
        (link(more=CAGE, rules="The cages are only decoration."), {}),
        (link(more=WHITE_DOT, rules="Digits joined by a white dot sum to 4."), {}),
        (link(givens=SOUND, rules="One of the clues lies."), {}),
        (link(givens=SOUND, rules=KNIGHT), {}),
        (link(more=CAGE, solution=ONE_FIRST), {}),
        (link(givens=SOUND, rules="Primes are shy.", solution=TWO_FIRST), {"solution": None}),
    ],
    ids=["liar", "decoration", "dots", "givens", "unmet rule", "refuted", "solution left out"],
)
def test_no_whole_copy_of_an_unverified_link_is_proved(text, options):
    assert api.verify(api.load_text(text)).verdict == "unverified"
    copies = whole_copies(text, **options)
    assert copies.keys() >= KEEPING
    assert [name for name, copy in copies.items() if api.verify(copy).solution] == []


@pytest.mark.parametrize("rules", ["", "Normal sudoku rules apply."])
def test_a_failed_guess_stays_unverified_in_every_copy_or_the_loss_is_named(rules):
    puzzle = api.load_text(link(givens="." * len(GIVENS), more=CAGE, rules=rules))
    assert api.verify(puzzle).verdict == "unverified"
    for name, copy in api.conversions(puzzle).items():
        if name in KEEPING:
            again = api.convert(api.load_text(copy.text), "yaml").text
            for text in (copy.text, again):
                assert api.verify(api.load_text(text)).verdict == "unverified", name
                assert api.verify(api.load_text(text, rules=["killer"])).verdict == "multiple"
        elif isinstance(copy, api.Converted) and not any(loss.serious for loss in copy.losses):
            assert any("only our reading" in loss.what for loss in copy.losses), name


@pytest.mark.parametrize("form", sorted(KEEPING))
def test_a_copy_is_confirmed_as_its_link_is(form):
    text = api.convert(api.load_text(LIAR), form).text
    assert api.verify(api.load_text(text, genre="sudoku")).verdict == "unique"
    confirmed = api.convert(api.load_text(LIAR, genre="sudoku"), form).text
    assert form not in ("yaml", "text") or api.verify(api.load_text(confirmed)).solution


def test_a_file_is_confirmed_by_deleting_a_line():
    *lines, last = api.convert(api.load_text(LIAR), "yaml").text.splitlines()
    assert last == "unconfirmed: [sudoku, killer]"
    assert api.verify(api.load_text("\n".join(lines))).verdict == "unique"


def test_a_copy_has_its_rules_worked_out_and_a_solved_one_has_them_written_down():
    puzzle = api.load_text(link(givens=KNIGHTS, rules=f"{KNIGHT} Primes are shy."))
    proof = api.verify(api.load_text(api.convert(puzzle, "yaml").text))
    assert proof.inferred["rules"] == ["anti-knight"]
    solved = api.convert(proof.puzzle, "yaml", solution=proof.solution).text
    assert "rules: [anti-knight]" in solved and "unconfirmed" not in solved


def test_a_text_that_says_no_more_than_the_file_leaves_nothing_to_confirm():
    puzzle = api.load_text(link(more=CAGE, rules="Normal killer sudoku rules apply."))
    assert "unconfirmed" not in api.convert(puzzle, "yaml").text
