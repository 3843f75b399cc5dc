"""The API beyond what the command line's tests reach, and the examples in its manual."""

import ast
import json
import re
from pathlib import Path

import pytest

from gridpress import api
from gridpress.puzzles import GENRES
from support import ROOT, run

MANUAL = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
AMBIGUOUS = "https://puzz.link/p?smullyan/2/2/j"
NURIKABE = "genre: nurikabe\ngrid: |\n  2 . .\n  . . 1\n"


def test_the_manuals_examples_print_what_it_says(tmp_path, monkeypatch, capsys, known_abilities):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"(?s)```python\n(.*?)```\n\n```text\n(.*?)```", MANUAL)
    assert len(examples) == MANUAL.count("```python")
    names = {"__name__": "__main__"}
    for code, printed in examples:
        exec(code, names)
        assert capsys.readouterr().out == printed
    for name in ("page", "three", "steps"):
        assert Path(f"{name}.pdf").read_bytes().startswith(b"%PDF")


def test_every_public_name_loads_and_is_typed_and_documented():
    tree = ast.parse(Path(api.__file__).read_text(encoding="utf-8"))
    typed = {n.asname: f"{i.module}" for i in ast.walk(tree) for n in getattr(i, "names", ())}
    del typed[None]
    assert sorted(typed) == api.__all__ == dir(api)
    for name in api.__all__:
        assert getattr(api, name) is getattr(__import__(typed[name], fromlist=[name]), name)
        assert re.search(rf"`{name}[`(]", MANUAL), name


def test_the_command_line_uses_only_public_names():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("pipeline/gridpress/cli/*.py"))
    assert set(re.findall(r"\bapi\.(\w+)", source)) <= set(api.__all__)


def test_a_string_is_never_taken_for_a_path_and_errors_name_it():
    with pytest.raises(api.InputError, match=r"^pasted"):
        api.load_text(str(ROOT / "books/sampler/puzzles/hitori-6x6.yaml"), name="pasted")
    with pytest.raises(api.InputError, match="2 puzzles"):
        api.load_text(f"{AMBIGUOUS}\n{AMBIGUOUS}")


def test_a_solution_that_does_not_fit_is_not_converted():
    with pytest.raises(api.InputError, match="does not fit"):
        api.convert(api.load(AMBIGUOUS), "yaml", solution=(0, 1))


def test_a_walkthrough_needs_its_diagrams():
    with pytest.raises(api.InputError, match="diagrams=True"):
        api.walkthrough_pdf([api.explain(api.load_text(NURIKABE))])


def test_watching_outlives_a_broken_book(tmp_path):
    (book := tmp_path / "book.yaml").write_text(f"title: T\npuzzles: {AMBIGUOUS}\n")
    rounds = api.watch(tmp_path)
    assert "multiple" in str(next(rounds).problems[0])
    (tmp_path / "one.yaml").write_text(NURIKABE)
    book.write_text("title: T\npuzzles: one.yaml\n")
    assert next(rounds).files == (tmp_path / "book.pdf",)


def test_a_resumed_run_reports_its_seed_and_only_its_new_puzzles(tmp_path):
    api.generate("sudoku", 4, seed=3, output=tmp_path)
    told = []
    puzzles = api.generate(
        "sudoku",
        4,
        count=2,
        output=tmp_path,
        on_start=lambda *state: told.append(state),
        on_puzzle=lambda puzzle, text: told.append((puzzle, api.load_text(text))),
    )
    assert told == [(3, (1,)), (puzzles[1], puzzles[1])]


def test_the_manual_shows_the_json_of_every_layer(tmp_path):
    manual = (ROOT / "docs" / "verifying.md").read_text(encoding="utf-8")
    shown = set()
    for text, form in re.findall(r"(?s)```yaml\n([^`]*)```\n\n```json\n(.*?)```", manual):
        (path := tmp_path / "puzzle.yaml").write_text(text, encoding="utf-8")
        record = json.loads(run("verify", "--json", path)[1])
        assert record["solutions"] == [json.loads(form)]
        shown |= {type(layer).to_json for layer in GENRES[record["genre"]].layers}
    assert shown == {type(layer).to_json for genre in GENRES.values() for layer in genre.layers}
