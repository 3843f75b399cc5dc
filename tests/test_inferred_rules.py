"""The rules of a drawing are worked out from its words, its look and its stored solution."""

import json
from dataclasses import replace
from itertools import chain

import pytest

from gridpress import api
from gridpress.formats.base import NO_HINTS
from gridpress.formats.drawing.meaning import Drawing, puzzle_of
from gridpress.inference import choosing_rules, searching
from gridpress.inference.readings import read_with
from gridpress.kinds.clues.regions import boxes
from gridpress.model.proof import Proof, Verdict
from gridpress.model.puzzle import About
from gridpress.model.sheet import Text
from gridpress.puzzles.sheets import sheet_of
from support import ROOT, records, run

# The givens leave two answers. A line from r1c1 to the 3 below it tells them apart.
GIVENS = "..343412..434321"
ONE_FIRST, TWO_FIRST = "1234341221434321", "2134341212434321"
GREEN, PURPLE, BLACK = "#67f067", "#b040f0", "#000000"
KNIGHTS = "......................46..5..4..23.."
KNIGHTS_ANSWER = "623451154623546132231546315264462315"
NO_INFER = "{source: a.json, infer: false}"
RENBAN = "Digits on a line form a set of consecutive digits in any order."


def line(colour, *cells):
    points = [[row + 0.5, col + 0.5] for row, col in cells or ((0, 0), (1, 0))]
    return {"color": colour, "thickness": 12, "wayPoints": points}


def link(*lines, givens=GIVENS, more=None, **metadata):
    side = int(len(givens) ** 0.5)
    rows = (givens[start : start + side] for start in range(0, len(givens), side))
    cells = [[{} if digit == "." else {"value": digit} for digit in row] for row in rows]
    data = {"cells": cells, "regions": boxes(side), "lines": lines, "metadata": metadata}
    return json.dumps(data | (more or {}))


def proved(*lines, **details):
    return api.verify(api.load_text(link(*lines, **details)))


def digits(proof):
    return "".join(map(str, proof.solution or ()))


def saved(folder, *lines, **details):
    (folder / "a.json").write_text(link(*lines, **details))
    return folder / "a.json"


@pytest.mark.parametrize(
    ("colour", "name", "rule", "answer"),
    [(GREEN, "green", "whispers", ONE_FIRST), (PURPLE, "purple", "renban", TWO_FIRST)],
)
def test_the_customary_look_alone_is_a_guess(colour, name, rule, answer):
    proof = proved(line(colour))
    assert (digits(proof), proof.guess) == (answer, True)
    assert proof.inferred == {"genre": "sudoku", "rules": [], "read-as": {f"lines@{name}": [rule]}}
    assert f"confirm with --read-as lines@{name}={rule}" in proof.notes[0]
    for _ in ("fresh", "cached"):
        note = api.Notice(api.cached_proof(api.load_text(link(line(colour)))).notes[0])
        assert note.plain.endswith(f": {name} lines as {rule}")


def test_words_outrank_the_look():
    proof = proved(line(GREEN), rules=RENBAN)
    assert (digits(proof), proof.guess) == (TWO_FIRST, False)


def test_words_give_a_rule_its_number():
    text = "Adjacent digits along a gold line differ by at least 3."
    proof = proved(line("#f7d038", (0, 1), (1, 1)), rules=text)
    assert proof.inferred["read-as"] == {"lines@yellow": ["whispers:3"]}
    assert digits(proof) == TWO_FIRST


def test_a_rule_that_the_stored_solution_breaks_is_not_the_rule():
    assert digits(proved(line(GREEN), solution=ONE_FIRST)) == ONE_FIRST
    assert proved(line(GREEN), solution=TWO_FIRST).verdict == "unverified"


def test_a_solution_that_obeys_a_rule_by_chance_is_no_evidence():
    assert proved(line(BLACK), solution=ONE_FIRST).verdict == "unverified"
    assert proved(solution=ONE_FIRST).verdict == "multiple"


def test_rival_readings_with_different_answers_are_refused():
    text = f"{RENBAN} Adjacent digits along a line differ by at least 2."
    proof = proved(line(BLACK), rules=text)
    assert (proof.verdict, proof.inferred) == ("unverified", None)
    assert any("with different answers" in note for note in proof.notes)
    assert digits(proved(line(BLACK), rules=text, solution=TWO_FIRST)) == TWO_FIRST
    assert proved(line(BLACK)).verdict == "unverified"


def test_a_rival_whose_search_is_unfinished_is_not_ruled_out(monkeypatch):
    def search(puzzle, engine, timeout, real=searching.search):
        slow = puzzle.read_by("whispers")
        return Proof(Verdict.TIMEOUT) if slow else real(puzzle, engine, timeout)

    monkeypatch.setattr(searching, "search", search)
    proof = proved(line(BLACK), rules=f"{RENBAN} Adjacent digits on a line differ by at least 3.")
    assert (proof.verdict, proof.out_of_time) == ("unverified", True)


@pytest.mark.parametrize("cells", [((0, 2), (0, 3)), ((1, 0), (1, 1), (1, 2))])
def test_a_failed_guess_is_unverified(cells):
    proof = proved(line(PURPLE, *cells), rules=RENBAN)
    assert (proof.verdict, proof.inferred) == ("unverified", None)
    assert any(note.startswith("readings that were tried") for note in proof.notes)


def test_a_sentence_that_may_change_the_clues_needs_the_stored_solution():
    text = f"{RENBAN} One of the clues is a liar."
    assert proved(line(PURPLE), rules=text).verdict == "unverified"
    assert proved(line(PURPLE), title="Liar Renban").verdict == "unverified"
    proof = proved(line(PURPLE), rules=text, solution=TWO_FIRST)
    assert proof.verdict == "unique" and any("is a liar" in note for note in proof.notes)


def test_marks_are_decoration_only_if_the_setter_says_so():
    tint = {
        "underlays": [{"center": [3.5, 3.5], "width": 1, "height": 1, "backgroundColor": "#fd0"}]
    }
    unique = {"givens": "1" + GIVENS[1:], "more": tint, "solution": ONE_FIRST}
    assert proved(**unique, rules="Normal sudoku rules apply.").verdict == "unverified"
    proof = proved(**unique, rules="The yellow shading is purely cosmetic.")
    assert proof.inferred["read-as"] == {"shading@yellow": ["decoration"]}


def test_words_overrule_what_custom_made_of_a_cage():
    cage = {"cages": [{"cells": [[0, 0], [1, 0]], "value": "6"}]}
    proof = proved(more=cage, rules="The digits in a cage multiply to the number in its corner.")
    assert digits(proof) == TWO_FIRST and "product" in proof.inferred["read-as"]["cages"][0]
    assert not any("killer" in note and "usual" in note for note in proof.notes)


def test_a_rule_with_no_marks_needs_words_or_a_solution():
    text = "Cells a knight's move apart cannot contain the same digit."
    for evidence in ({"rules": text}, {"title": "Anti-Knight Sudoku"}):
        proof = proved(givens=KNIGHTS, **evidence)
        assert (digits(proof), proof.inferred["rules"]) == (KNIGHTS_ANSWER, ["anti-knight"])
    stored = proved(givens=KNIGHTS, solution=KNIGHTS_ANSWER)
    assert digits(stored) == KNIGHTS_ANSWER and len(stored.inferred["rules"]) == 1
    assert proved(givens=KNIGHTS).verdict == "multiple"


def test_a_rule_that_only_the_solution_speaks_for_is_a_guess_and_never_overrules_the_text():
    stored = {"givens": KNIGHTS, "solution": KNIGHTS_ANSWER}
    assert proved(**stored).guess and proved(**stored, rules="Die Springer sind scheu.").guess
    assert proved(**stored, rules="Normal sudoku rules apply.").verdict == "unverified"


def test_an_answer_that_breaks_a_stated_rule_is_not_proved():
    text = "Cells a knight's move apart cannot contain the same digit."
    assert proved(givens="1" + GIVENS[1:]).verdict == "unique"
    assert proved(givens="1" + GIVENS[1:], rules=text).verdict == "unverified"


CAGE = {"cages": [{"cells": [[0, 0], [1, 0], [1, 1]], "value": "9"}]}
DOT = {"center": [1, 0.5], "width": 0.25, "height": 0.25, "rounded": True}
WHITE_DOT = {"overlays": [DOT | {"backgroundColor": "#FFFFFF", "borderColor": BLACK}]}


@pytest.mark.parametrize(
    ("marks", "text"),
    [
        (CAGE, "Exactly one cage is wrong."),
        (CAGE, "One of the clues lies."),
        (CAGE, "The cages are only decoration."),
        (WHITE_DOT, "Digits joined by a white dot are not consecutive."),
        (WHITE_DOT, "Digits joined by a white dot sum to 4."),
    ],
)
def test_custom_proves_nothing_against_the_setters_plain_words(marks, text):
    assert proved(more=marks, rules="Primes are shy.").verdict == "unique"
    proof = proved(more=marks, rules=text)
    assert proof.verdict == "unverified" and text in proof.notes[0]
    assert "--genre" in proof.notes[0] and not any("undrawn" in note for note in proof.notes)
    assert api.verify(api.load_text(link(more=marks, rules=text), genre="sudoku")).solution


@pytest.mark.parametrize(
    "text",
    [
        "Each line is a renban or a palindrome.",
        f"{RENBAN} The solver must determine which lines are real.",
        f"{RENBAN} Here 1 and 4 are consecutive.",
    ],
)
def test_a_choice_that_is_left_to_the_solver_is_not_made_for_them(text):
    assert proved(line(PURPLE), rules=text).verdict == "unverified"


@pytest.mark.parametrize(("second", "verdict"), [("#c7c7c7", "unverified"), ("#707070", "unique")])
def test_lines_that_look_alike_take_one_rule(second, verdict):
    lines = line("#c9c9c9"), line(second, (2, 2), (2, 3))
    text = f"{RENBAN} Adjacent digits on a line differ by at least 2."
    assert proved(*lines, rules=text, solution=ONE_FIRST).verdict == verdict


def test_many_copies_of_an_area_share_one_letter():
    copies = "r1c3 r2c3", "r3c2 r4c2", "r3c4 r4c4"
    clones = ", ".join(f"{{from: r1c1 r2c1, cells: {cells}}}" for cells in copies)
    puzzle = api.load_text(f"genre: sudoku\nsize: 4\nclones: [{clones}]")
    labels = [mark.text for mark in sheet_of(puzzle).marks if isinstance(mark, Text)]
    assert sorted(labels) == ["A1", "A2", *["a1"] * 3, *["a2"] * 3]
    assert api.load_text(api.convert(puzzle, "sudokupad").text).clues == puzzle.clues


@pytest.mark.parametrize("stored", [{}, {"solution": TWO_FIRST}])
def test_cages_that_allow_repeats_are_no_killer_cages(stored):
    text = "Digits in a cage sum to its number. Digits may repeat in cages."
    assert proved(more=CAGE, rules=text, **stored).inferred["read-as"] == {"cages": ["sum-cage"]}
    bent = {"cages": [{"cells": [[0, 0], [0, 1], [0, 2], [1, 2], [1, 3]], "value": "9"}]}
    assert proved(more=bent, rules=text, **stored).verdict == "unverified"


@pytest.mark.parametrize(
    "words",
    [
        {"rules": "There is no anti-knight constraint."},
        {"rules": "Odd digits a knight's move apart cannot be the same."},
        {"title": "Not Anti-Knight"},
    ],
)
def test_a_rule_that_is_denied_or_narrowed_is_not_added(words):
    assert proved(givens=KNIGHTS, **words).inferred is None


def test_the_users_word_is_kept(tmp_path):
    path = saved(tmp_path, line(GREEN))
    assert run("verify", path, "--read-as", "lines=unknown")[0] == 1
    assert "inferred" not in json.loads(run("verify", path, "--json", "--rules", "renban")[1])


def test_reading_infers_nothing_and_solving_writes_it_down(tmp_path):
    path = saved(tmp_path, line(GREEN))
    assert api.load(path).unclaimed and "whispers" not in run("convert", path)[1]
    solution = api.verify(api.load(path)).solution
    assert "whispers" in api.convert(api.load(path), "yaml", solution=solution).text
    written = api.load_text(run("convert", path, "--to", "yaml", "--solve")[1])
    assert written.read_by("whispers") and digits(api.verify(written, infer=False)) == ONE_FIRST


@pytest.mark.parametrize("command", ["verify", "convert --solve", "render -o", "explain", "grade"])
def test_every_command_says_what_it_inferred(command, tmp_path):
    path = saved(tmp_path, line(PURPLE), rules=RENBAN)
    arguments = [*command.split(), *[tmp_path / "a.svg"] * command.endswith("-o"), path]
    status, out, err = run(*arguments)
    assert status == 0 and "inferred from its words: --read-as lines@purple=renban" in out + err
    assert run(*arguments, "--no-infer")[0] == 1


def test_a_book_keeps_the_reading_until_the_title_changes(tmp_path, monkeypatch):
    def build(entry="a.json", **details):
        saved(tmp_path, givens=KNIGHTS, **details)
        (tmp_path / "book.yaml").write_text(f"title: T\nsections: [{{puzzles: [{entry}]}}]")
        return api.build(tmp_path)

    assert build(title="Anti-Knight Sudoku").trusted == 0
    for details in ({"title": "Plain"}, {"title": "Anti-Knight Sudoku", "entry": NO_INFER}):
        with pytest.raises(api.BookError, match="multiple"):
            build(**details)
    monkeypatch.delattr(choosing_rules, "choose_rules")
    assert build(title="Anti-Knight Sudoku").solved == 0


def test_what_is_inferred_of_published_links_can_be_given_as_options(corpus):
    inferred = 0
    for record in records(corpus / "wild-sudoku.jsonl")[::12]:
        proof = api.verify(api.load_text(record["url"]), 1)
        if found := proof.inferred:
            told = api.load_text(record["url"], rules=found["rules"], read_as=found["read-as"])
            assert (told.clues, told.rules) == (proof.puzzle.clues, proof.puzzle.rules)
            inferred += told.understood
    assert inferred >= 3


def test_a_named_rule_takes_the_diagonals_from_custom():
    corners = [((-0.5, -0.5), (3.5, 3.5)), ((3.5, -0.5), (-0.5, 3.5))]
    diagonals = [line("#34bbe6", *ends) | {"thickness": 2} for ends in corners]
    text = "Each marked diagonal contains only three distinct digits."
    puzzle = api.load_text(link(*diagonals, givens="." * 16, rules=text))
    meaning = {"genre": "sudoku", "rules": ["anti-diagonals"], "read-as": {}}
    assert len(puzzle.rules) == 2 and read_with(puzzle, meaning).rules == ("anti-diagonals",)
    assert any("--rules anti-diagonals" in note for note in api.verify(puzzle).notes)


def test_words_add_a_layer_that_the_stored_solution_lacks():
    text = (
        "Every row, column and box contains exactly one doubler. Each digit appears in exactly "
        "one doubler. A doubler counts twice its digit. Digits in a cage sum to the given total."
    )
    sums = {(0, 0): 4, (1, 2): 5}
    cages = [{"cells": [[r, c], [r, c + 1]], "value": str(n)} for (r, c), n in sums.items()]
    details = {"givens": "1" + GIVENS[1:], "more": {"cages": cages}, "solution": ONE_FIRST}
    puzzle = api.load_text(link(**details, rules=text))
    proof = api.verify(puzzle)
    assert proof.inferred["rules"] == ["doublers"] and digits(proof).startswith(ONE_FIRST)
    assert api.to_json(puzzle, proof.solution)["digits"][0] == [1, 2, 3, 4]


def test_words_give_a_genre_to_a_grid_whose_regions_are_to_be_found():
    text = "Chaos construction: divide the grid into regions, which the solver must determine."
    puzzle = api.load_text(link(more={"regions": []}, rules=text))
    tried = "readings that were tried: --rules chaos-construction (more than one solution)"
    assert puzzle.genre is None and tried in api.verify(puzzle).notes


@pytest.mark.parametrize(
    ("label", "verdict"), [("REN", "unique"), ("R2", "unique"), ("AB", "unverified")]
)
def test_letters_that_stand_for_a_lines_rule_are_decoration(label, verdict):
    text = {"center": [0.2, 0.2], "width": 0.2, "height": 0.2, "text": label, "fontSize": 12}
    rules = f"Renban (R2): {RENBAN}"
    assert proved(line(PURPLE), more={"overlays": [text]}, rules=rules).verdict == verdict


@pytest.mark.parametrize(("col", "verdict"), [(1, "unique"), (2, "unverified")])
def test_the_dot_at_a_zippers_middle_is_decoration(col, verdict):
    dot = {"center": [1.5, col + 0.5], "width": 0.4, "height": 0.4, "rounded": True}
    more = {"overlays": [dot | {"backgroundColor": PURPLE}]}
    text = (
        "Digits an equal distance from the centre of a purple line sum to the digit at its centre."
    )
    zipper = line(PURPLE, (1, 0), (1, 1), (1, 2))
    assert proved(zipper, givens="1" + GIVENS[1:], more=more, rules=text).verdict == verdict


def test_fog_is_lifted_only_where_a_stored_solution_vouches_for_it(tmp_path):
    fogged = {"givens": "1" + GIVENS[1:], "more": {"foglight": [[0, 0]]}}
    proof = proved(**fogged, solution=ONE_FIRST)
    assert proof.inferred["read-as"] == {"undrawn@fog": ["harmless"]}
    for solution in ({}, {"solution": TWO_FIRST}):
        assert proved(**fogged, **solution).verdict == "unverified"
    assert proved(more=fogged["more"], solution=ONE_FIRST).verdict == "unverified"
    hidden = fogged["more"] | {"cages": [{"cells": [[0, 0], [2, 2]], "hidden": True}]}
    assert proved(**fogged | {"more": hidden}, solution=ONE_FIRST).verdict == "unverified"
    saved(tmp_path, **fogged, solution=ONE_FIRST)
    (tmp_path / "book.yaml").write_text("title: T\npuzzles: a.json")
    assert any("fog, which cannot work on paper" in each for each in api.build(tmp_path).warnings)


def shape(row, col, **more):
    return {"center": [row + 0.5, col + 0.5], "width": 0.8, "height": 0.8, **more}


@pytest.mark.parametrize(
    ("text", "answer"),
    [("Blue cells are odd.", ONE_FIRST), ("Shaded cells hold even digits.", TWO_FIRST)]
    + [(text, "") for text in ("Shaded circles are odd.", "Red cells are odd.", "Odd sudoku.")],
)
def test_only_words_let_another_mark_stand_in_for_a_clue(text, answer):
    more = {"underlays": [shape(0, 0, width=1, height=1, backgroundColor="#34bbe6")]}
    assert digits(proved(more=more, rules=text)) == answer


def test_a_star_stands_in_too():
    assert (
        digits(proved(more={"overlays": [shape(0, 0, text="★")]}, rules="Stars are even."))
        == TWO_FIRST
    )


@pytest.mark.parametrize(
    ("text", "clue", "answer"),
    [
        ("A clue outside the grid is the sum of the first three digits.", "8", TWO_FIRST),
        ("A digit outside the grid appears in one of the first three cells.", "1", TWO_FIRST),
    ],
)
def test_a_number_outside_may_be_about_the_first_three(text, clue, answer):
    below = shape(4, 0, text=clue, fontSize=24)
    assert digits(proved(more={"overlays": [below]}, rules=text)) == answer


def test_a_cage_may_only_bound_its_sum():
    cage = {"cells": [[0, 0], [1, 0]], "value": ">4", "unique": True}
    assert digits(proved(more={"cages": [cage]}, rules="Cages show their sums.")) == TWO_FIRST


def test_a_stand_in_is_picked_only_by_its_place():
    data = link(more={"overlays": [shape(0, 0, borderColor=BLACK)]})
    assert api.load_text(data, read_as={"circles": ["counting-circles"]}).unclaimed
    assert api.load_text(data, read_as={"circles@r1c1": ["counting-circles"]}).understood


def test_the_end_of_a_line_may_be_a_clue_too():
    rings = [shape(row, 0, rounded=True, borderColor=BLACK) for row in (0, 2)]
    text = (
        "Digits on a line sum to the digits in the circles at its ends. "
        "A digit in a circle says how many circles hold that digit."
    )
    details = {"givens": "." * 16, "more": {"overlays": rings}}
    proof = proved(line(BLACK, (0, 0), (1, 0), (2, 0)), **details, rules=text)
    assert any("=double-arrow --read-as circles@black=counting-c" in n for n in proof.notes)


def test_arrows_in_cells_count_a_region_with_or_without_their_own_cell():
    arrow = {"wayPoints": [[0.7, 0.5], [0.95, 0.5]], "color": BLACK, "headLength": 0.1}
    text = "Chaos construction. An arrow counts the cells of its region that it sees, {} itself."
    for words, rule in (("including", "region-arrows"), ("not counting", "region-ahead")):
        notes = proved(more={"regions": [], "arrows": [arrow]}, rules=text.format(words)).notes
        tried = f"--read-as cell-arrows@black={rule} --rules chaos-construction"
        assert f"readings that were tried: {tried} (more than one solution)" in notes


def test_a_grid_whose_regions_are_to_be_found_may_be_titled_after_another_genre():
    text = "No digit repeats in a row, column or region. The solver must find the regions."
    nudged = {"color": GREEN, "thickness": 12, "wayPoints": [[0.3, 0.5], [1.7, 0.5]]}
    notes = proved(nudged, more={"regions": []}, title="Yin Yang", rules=text).notes
    assert any("give --genre sudoku --rules chaos-construction" in note for note in notes)
    assert any("--read-as lines@green=whispers --rules chaos" in note for note in notes)


def test_a_line_through_the_centres_of_a_diagonal_may_only_show_its_rule():
    diagonal = line(BLACK, (0, 0), (3, 3)), line(BLACK, (0, 3), (3, 0))
    text = "Digits do not repeat on the two marked diagonals."
    proof = proved(*diagonal, givens="12343...........", rules=text)
    assert proof.inferred["rules"] == ["rising-diagonal", "falling-diagonal"]
    assert proof.inferred["read-as"] == {"line@r1c1,r1c4": ["decoration"]}


def test_words_give_cages_the_sum_that_they_do_not_show():
    cage = {"cages": [{"cells": [[0, 0], [1, 0]]}]}
    proof = proved(more=cage, rules="The digits in every cage sum to 5.")
    assert (digits(proof), len(proof.notes)) == (TWO_FIRST, 1)
    assert proved(more=cage, rules="The digits in every cage sum to 5 or more.").solution is None


def test_a_picture_in_many_colours_is_given_up_at_once():
    proof = proved(*(line(f"#00{n:02x}ff") for n in range(250)))
    assert (proof.verdict, proof.out_of_time) == ("unverified", False)


def test_no_rules_are_inferred_for_a_genre_without_digits():
    loop = api.load(ROOT / "docs" / "gallery" / "masyu-full-6x6.yaml")
    drawn = replace(loop, rules=(), solution=api.verify(loop).solution, used_keys=frozenset())
    assert api.verify(replace(drawn, stated=False)).inferred is None


def reading_of(yaml, text, dress=lambda mark: mark):
    """What is inferred for our own drawing of these clues, if a setter's text stands beside it."""
    puzzle = api.load(ROOT / "docs" / "gallery" / f"{yaml}.yaml")
    sheet = sheet_of(puzzle)
    sheet = replace(sheet, marks=tuple(filter(None, map(dress, sheet.marks))))
    drawing = puzzle_of(Drawing(sheet, About(prose=text), ("sudoku",)), NO_HINTS)
    proof = api.verify(drawing)
    assert proof.solution in (None, puzzle.solution)
    return proof.solution and {*chain(*proof.inferred["read-as"].values())}


@pytest.mark.parametrize(
    "text",
    [
        "Inequality signs between cages point to the cage with the smaller sum.",
        "Digits do not repeat in a cage. A sign between two cages compares their sums.",
        "Normal greater than killer sudoku rules apply.",
    ],
)
def test_signs_between_cages_compare_their_sums(text):
    def unboxed(mark):
        return None if getattr(mark, "form", "") == "square" else mark

    assert "greater-than-killer" in reading_of("greater-than-killer-6x6", text, unboxed)


@pytest.mark.parametrize(
    "text",
    [
        "No two cages have the same sum.",
        "Each cage has a different total.",
        "Cage sums are unique.",
    ],
)
def test_cages_may_all_differ_in_sum(text):
    def unsigned(mark):
        return None if getattr(mark, "text", "") == "≠" else mark

    text = f"Digits do not repeat in a cage. {text}"
    assert any("different-sum" in r for r in reading_of("different-sums-6x6", text, unsigned))


@pytest.mark.parametrize(
    "text",
    [
        "A digit in a circle indicates how many circles of that colour contain that digit.",
        "A digit in a red circle shows how many red circles contain that digit. "
        "A digit in a blue circle shows how many blue circles contain that digit.",
    ],
)
def test_each_colour_of_counting_circles_may_be_a_set(text):
    def coloured(mark):
        if not (mark.clue and mark.clue.kind == "circle"):
            return mark
        fill = "#f57878" if mark.clue.value == "A" else "#6cb0f5"
        return None if isinstance(mark, Text) else replace(mark, fill=fill)

    assert reading_of("counting-sets-6x6", text, coloured) == {"counting-set:1", "counting-set:2"}
