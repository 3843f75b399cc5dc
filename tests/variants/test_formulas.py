"""Formulas: what they come to, what is refused, and that the clauses say the same."""

import random
from itertools import product

import pytest

from gridpress.model.clock import Clock
from gridpress.model.errors import InputError
from gridpress.rules.own import encoding
from gridpress.rules.own.evaluating import Size, Undefined, size_of, value_of
from gridpress.rules.own.rule import Obeys, formula_in
from gridpress.solve.problem import Problem
from gridpress.solve.sat import solutions


def condition(text, length=3):
    spots = [(0, col) for col in range(length)]
    return Obeys(spots, formula_in("whole", text, "cage"), {"n": 4, "value": 6})


@pytest.mark.parametrize(
    ("text", "true"),
    [
        ("sum(digits) == value == product(digits)", True),
        ("digits[0] / digits[1] * 3 == 2", True),
        ("0.1 + 0.2 == 0.3", True),
        ("digits[0] ** -1 == 0.5", True),
        ("-7 // 2 == -4 and -7 % n == 1", True),
        ("digits[::-1] == [1, 3, 2] and digits[1:] != digits[:2]", True),
        ("sum(digits[:digits[0]]) == 5", True),
        ("(digits[0], digits[1]) in [(3, 2), (2, 3)]", True),
        ("4 not in digits and digits[-1] in {1, 5}", True),
        ("len(set([1, 1, 2])) == 2 == max(1, 2) == abs(min(digits) - 3)", True),
        ("(digits[0] > 1) + (digits[1] > 1) == 2", True),
        ("1 < digits[0] < digits[2]", False),
        ("digits[digits[1]] > 0", False),
        ("not digits[digits[1]] > 0", False),
        ("1 / (digits[2] - 1) != 7", False),
        ("digits[2] == 1 or 1 / (digits[2] - 1) > 0", True),
        ("min(digits[5:]) < 9", False),
    ],
)
def test_what_a_formula_comes_to(text, true):
    assert condition(text).holds([2, 3, 1]) is true


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a + c == 1", "character 5 .*unknown name 'c'"),
        ("a = b", "character 3 .*write =="),
        ("a ^ 2 == b", r"write \*\*"),
        ("(a + b == 1", "cannot be read"),
        ("a + b", "must be true or false"),
        ("sum(a) == 1", "character 5 .*a list belongs"),
        ("[a] + 1 == 1", "a number belongs"),
        ("digits[0] == 1", "unknown name 'digits'"),
        ("open(a) == 1", "unknown function 'open'"),
        ("a.real == 1", "has only arithmetic"),
        ("'a' == 'a'", "has only arithmetic"),
        ("sum([a for a in [1]]) == 1", "has only arithmetic"),
        ("a < 1e999", "has only arithmetic"),
        ("-" * 900 + "a == b", "nested more than"),
        ("(" * 300 + "a == b" + ")" * 300, "nested more than"),
        ("a == b or " * 200 + "a == b", "1000 at most"),
        ("(1<" * 20 + "a" + "<2)" * 20, "more than 1000 parts"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_formula(text, said):
    with pytest.raises(InputError, match=said):
        formula_in("pairs", text, "line")


def some_list(rng, depth):
    match rng.randrange(5 if depth else 2):
        case 0 | 1:
            return "digits"
        case 2:
            return f"[{some_number(rng, depth - 1)}, {some_number(rng, depth - 1)}]"
    ends = [rng.choice(["", some_number(rng, depth - 1)]) for _ in "ab"]
    return f"{some_list(rng, depth - 1)}[{ends[0]}:{ends[1]}:{rng.choice([1, 1, 2, -1])}]"


def some_number(rng, depth):
    if not depth:
        return rng.choice(["digits[0]", "digits[1]", "digits[-1]", "0", "1", "2", "value"])
    a, b = some_number(rng, depth - 1), some_number(rng, rng.randrange(depth))
    items = some_list(rng, depth - 1)
    return rng.choice(
        [
            *(f"({a} {sign} {b})" for sign in ("+", "-", "*", "/", "//", "%")),
            *(f"{name}({items})" for name in ("sum", "product", "min", "max", "len")),
            f"({a} ** (digits[1] - 1))",
            f"(product({items}) % 3)",
            f"abs({a})",
            f"len(set({items}))",
            f"{items}[{b}]",
            f"({some_truth(rng, depth - 1)})",
        ]
    )


def some_truth(rng, depth):
    a, b = some_number(rng, depth), some_number(rng, rng.randrange(depth + 1))
    plain = f"{a} {rng.choice(['==', '!=', '<', '<=', '>', '>='])} {b}"
    if not depth or rng.random() < 0.5:
        return plain
    other, items = some_truth(rng, depth - 1), some_list(rng, depth)
    forms = [f"{plain} or {other}", f"not ({a} and {other})", f"{plain} and {other}"]
    return rng.choice([*forms, f"{b} in {items}", f"{items} == {some_list(rng, depth)}"])


def agree(text):
    obeys = condition(text)
    problem = Problem(dict.fromkeys(obeys.spots, range(4)), [obeys])
    return {*solutions(problem, Clock())} == {*filter(obeys.holds, product(range(4), repeat=3))}


@pytest.mark.parametrize("seed", range(3))
def test_the_clauses_allow_just_what_the_formula_does(seed):
    rng = random.Random(seed)
    assert [text for _ in range(60) if not agree(text := some_truth(rng, 2))] == []


@pytest.mark.parametrize("total", ["sum", "product"])
@pytest.mark.parametrize("rest", ["== 6", "!= 4", "== 0", "> digits[0]", "<= 4", "% 4 == 2"])
def test_running_totals_are_cut_short_without_harm(total, rest):
    assert agree(f"{total}(digits) {rest}")


@pytest.mark.parametrize("rows", [0, 20])
def test_past_the_limit_on_tables_the_answers_are_the_same(monkeypatch, rows):
    monkeypatch.setattr(encoding, "MOST_ROWS", rows)
    assert agree("digits[0] < 3 and sum(digits) == product(digits[1:])")


def test_no_number_outgrows_its_bound():
    rng = random.Random(0)
    sizes = {"digits": Size(3, length=3), "value": Size(6)}
    for _ in range(300):
        term = condition(f"{some_number(rng, 3)} == 0").formula.parts[0]
        size = size_of(term, sizes)
        try:
            number = value_of(term, {"digits": tuple(rng.choices(range(4), k=3)), "value": 6})
        except Undefined:
            continue
        assert max(abs(number.numerator), number.denominator) <= size.most, term.text
        assert size.signed or number >= 0, term.text
        assert not size.whole or number.denominator == 1, term.text
