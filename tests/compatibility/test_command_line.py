"""A script written against the released commands, flags, JSON and exit statuses keeps working."""

import io
import json
import re
from pathlib import Path

import pytest

from compatibility.promises import inches_of, pages_of, printed, records, run, stored, succeed
from gridpress import api

MEANING = "--from --genre --rules --read-as"
FLAGS = {
    "verify": f"--json --timeout --jobs --scheduler --engine --cross-check {MEANING}",
    "convert": f"--to -o --output --allow-loss --solve --no-solution --timeout {MEANING}",
    "render": f"-o --output --show --template --timeout {MEANING}",
    "explain": f"--json -o --output --template --timeout --jobs {MEANING}",
    "grade": f"--json --timeout --jobs {MEANING}",
    "generate": "--size --count --difficulty --rules --seed --symmetry --every-clue --total "
    "--solution-code -o --output --timeout --jobs --scheduler",
    "new": "",
    "build": "-o --output --printer --template --cover --booklet --screen --watch --no-cache "
    "--timeout --jobs",
    "preflight": "--printer --cover --trim --paper --pages --spine --json",
    "schema": "",
    "genres": "--json",
    "formats": "--json",
}
DRAWING = (
    "puzzles/drawing.txt --from penpa --genre sudoku --rules doppelganger --timeout 30 "
    "--read-as outside=skyscrapers+numbered-rooms --read-as lines=triangular-product"
)
SUDOKU = "puzzles/sudoku.yaml"
NAMES = stored("names.yaml")

pytestmark = pytest.mark.usefixtures("books")


def call(line):
    return succeed(*line.split())


def types(record, *fields):
    return [type(record[field]) for field in fields]


@pytest.mark.parametrize("command", FLAGS)
def test_every_released_flag_is_offered(command):
    offered = re.findall(r"(?<![\w-])--?[a-z][a-z-]*", succeed(command, "-h"))
    assert {*FLAGS[command].split(), "--help"} <= set(offered)


def test_version():
    assert re.fullmatch(r"gridpress \d\S*\n", call("--version"))


@pytest.mark.parametrize("engine", ["", "--engine constraint", "--engine sat --cross-check"])
def test_verify_json(engine):
    (found,) = records(call(f"verify {SUDOKU} --json --jobs 1 {engine}"))
    assert types(found, "seconds", "notes") == [float, list]
    expected = {
        "source": SUDOKU,
        "title": "Four Square",
        "genre": "sudoku",
        "rows": 4,
        "cols": 4,
        "verdict": "unique",
        "solutions": [[[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]],
        "codes": {"column 2": "2413"},
    }
    assert {field: found[field] for field in expected} == expected


def test_verify_reports_every_verdict_in_order():
    status, out, _ = run("verify", "worded-verdicts.yaml", "absent.yaml", "--json", "--jobs", 1)
    found = records(out)
    verdicts = ["multiple", "none", "mismatch", "unverified", "unique", "unreadable"]
    assert (status, [record["verdict"] for record in found]) == (2, verdicts)
    assert [len(record["solutions"]) for record in found[:2]] == [2, 0]
    assert found[-1].keys() >= {"source", "title", "genre", "rows", "cols", "notes", "codes"}


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(Path(SUDOKU).read_bytes())))
    assert records(call("verify - --json"))[0]["title"] == "Four Square"


@pytest.mark.parametrize(
    ("line", "status"),
    [
        (f"verify {DRAWING}", 0),
        (f"convert {DRAWING} --solve", 0),
        (f"render {DRAWING} -o out.pdf", 0),
        (f"explain {DRAWING} --jobs 1", 0),
        (f"grade {DRAWING} --jobs 1", 0),
        ("verify worded-verdicts.yaml --jobs 1", 1),
        ("convert worded-verdicts.yaml --solve", 1),
        (f"convert {DRAWING} --to puzzlink", 1),
        (f"convert {DRAWING} --to puzzlink --allow-loss", 0),
        ("explain puzzles/fog.yaml", 1),
        ("grade puzzles/fog.yaml", 1),
        ("generate sudoku --size 4 --difficulty 5 --seed 1 --timeout 0.1 --jobs 1", 1),
        ("convert absent.yaml", 2),
        ("render absent.yaml -o out.pdf", 2),
        ("explain absent.yaml", 2),
        ("grade absent.yaml", 2),
        ("build absent.yaml", 2),
        ("preflight absent.pdf --printer kdp", 2),
        ("generate no-such-genre --size 4", 2),
        ("genres no-such-genre", 2),
        (f"verify {SUDOKU} --no-such-flag", 2),
    ],
    ids=lambda value: str(value).replace(DRAWING, "DRAWING"),
)
def test_exit_status(line, status):
    found, _, err = run(*line.split())
    assert found == status, err


def test_convert_adds_or_drops_the_solution_and_takes_the_format_from_the_output():
    assert "solution:" in call(f"convert {SUDOKU} --solve")
    assert "solution:" not in call("convert puzzles/hitori.yaml --no-solution")
    assert call(f"convert {SUDOKU} --output out.pzl") == ""
    assert api.load("out.pzl", format="pzl").about.title == "Four Square"


def test_render_numbers_its_pictures_and_joins_its_pages():
    call(f"render {SUDOKU} puzzles/hitori.yaml --show puzzle --output out.svg")
    assert sorted(path.name for path in Path().glob("out*")) == ["out-1.svg", "out-2.svg"]
    call(f"render {SUDOKU} puzzles/hitori.yaml --show solution --template classic -o out.pdf")
    assert (len(pages_of("out.pdf")), inches_of("out.pdf")) == (2, (6, 9))
    call(f"render {SUDOKU} --show both -o out.png")
    assert Path("out.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("command", ["grade", "explain"])
def test_a_grade_in_json(command):
    _, out, _ = run(command, SUDOKU, "puzzles/fog.yaml", "--json", "--jobs", 1)
    graded, refused = records(out)
    assert graded["source"] == SUDOKU
    assert types(graded, "difficulty", "score", "hardest") == [int, float, str]
    assert [refused[key] for key in ("difficulty", "score", "verdict")] == [
        None,
        None,
        "unverified",
    ]
    assert types(refused, "source", "error") == [str, str]


@pytest.mark.parametrize(
    ("source", "spot", "values"),
    [
        (SUDOKU, r"r\dc\d", {1, 2, 3, 4}),
        ("puzzles/smullyanic.yaml", r"r\dc\d", {"#", "."}),
        ("puzzles/masyu.yaml", r"r\dc\d-r\dc\d", {"#", "."}),
        ("https://puzz.link/p?slither/2/1/33", r"r\dc\d (top|bottom|left|right)", {"#", "."}),
    ],
)
def test_steps_in_json(source, spot, values):
    (found,) = records(succeed("explain", source, "--json"))
    fields = ("technique", "text", "clues", "decides", "removes")
    assert {tuple(types(step, *fields)) for step in found["steps"]} == {
        (str, str, list, dict, dict)
    }
    decided = {place: value for step in found["steps"] for place, value in step["decides"].items()}
    assert all(re.fullmatch(spot, place) for place in decided)
    assert set(decided.values()) == values


def test_generate_obeys_its_flags():
    shape = "--size 4x5 --count 2 --difficulty 1 --symmetry half-turn --total --solution-code"
    rest = ["--seed", 1, "--timeout", 30, "--jobs", 1, "--output", "made.yaml"]
    succeed("generate", "minesweeper", *shape.split(), "row 2", *rest)
    found = records(call("verify made.yaml --json --jobs 1"))
    assert [(each["rows"], each["cols"], *each["codes"]) for each in found] == [(4, 5, "row 2")] * 2
    assert Path("made.yaml").read_text("utf-8").count("mines:") == 2
    full = call("generate smullyanic-dynasty --size 4 --every-clue --seed 1 --jobs 1")
    assert re.search(r"grid: \|\n( +\d \d \d \d\n){4}", full)


def test_a_new_book_builds_beside_its_file():
    call("new fresh")
    call("build fresh --jobs 1 --booklet")
    assert {path.name for path in Path("fresh").glob("*.pdf")} == {"book.pdf", "book-booklet.pdf"}


def test_build_and_preflight():
    flags = "--printer kdp --template large-print --cover --screen --no-cache --timeout 30 --jobs 1"
    call(f"build no-sections.yaml --output out.pdf {flags}")
    assert inches_of("out.pdf") == (8.5, 11)
    assert "nearlyfull" in printed("out-screen.pdf")
    cover = f"--cover --trim 8.5x11 --paper white --pages {len(pages_of('out.pdf'))}"
    passed = json.loads(call(f"preflight out-cover.pdf --printer kdp {cover} --json"))
    assert (passed["file"], passed["printer"], passed["passed"]) == ("out-cover.pdf", "kdp", True)
    assert (type(passed["dated"]), passed["findings"]) == (str, [])
    status, out, _ = run(*f"preflight out-cover.pdf --printer kdp {cover} --spine 2 --json".split())
    failed = json.loads(out)
    assert (status, failed["passed"]) == (1, False)
    assert types(failed["findings"][0], "check", "cause", "pages") == [str, str, list]


@pytest.mark.parametrize("kind", ["book", "puzzle"])
def test_the_schemas_keep_their_keys(kind):
    keys = set()

    def gather(part):
        keys.update(part.get("properties", ()))
        return part

    assert "$schema" in json.loads(call(f"schema {kind}"), object_hook=gather)
    assert set(NAMES["schemas"][kind]) - keys == set()


def test_genres_json_keeps_every_name_and_alias():
    now = {(r["kind"], r["genre"], r["name"]): r for r in records(call("genres --json"))}
    for kind, genre, name, *aliases in NAMES["genres"]:
        found = now[kind, genre, name]
        assert set(aliases) <= set(found["aliases"])
        assert types(found, "title", "rules", "text", "credit") == [str, list, list, str]
    for genre, rules in NAMES["rules"].items():
        assert set(rules) <= set(now["genre", genre, genre]["rules"])
    assert records(call("genres singles --json"))[0] == now["genre", "hitori", "hitori"]


def test_every_format_still_holds_what_it_held(known_abilities):
    now = {record["format"]: record["holds"] for record in records(call("formats --json"))}
    for name, held in NAMES["formats"].items():
        assert now[name].keys() >= set(NAMES["formats"]["yaml"])
        assert [what for what in held if now[name][what] is not True] == []
