"""Tables as spreadsheets and data sets save them: the right puzzles, lines, fields and notes."""

import json
import os
import zipfile

import pytest

from gridpress import api
from gridpress.formats import Hints, read, read_text
from gridpress.formats.tables import workbooks
from support import run

LINE = "..9..7.2..8...3..9....4..1..16.....7..47.53..7.....15..4..6....8..9...4..6.8..2.."
ANSWER = "359187624481623579672549813516238497294715368738496152147362985823951746965874231"
ROWS = [[sign.strip(".") for sign in LINE[at : at + 9]] for at in range(0, 81, 9)]
NUMBERS = [[int(cell or 0) for cell in row] for row in ROWS]
LINK = "https://puzz.link/p?nurikabe/6/6/k3h3n42n2n"
ISLANDS = "2,,,\n,,,\n,,,1\n,3,,\n"


def entries(text, name="t.csv", **hints):
    return list(read_text(text, name, Hints(**hints)))


def puzzles(text, name="t.csv", **hints):
    found = entries(text, name, **hints)
    assert [str(entry.error) for entry in found if entry.error] == []
    return [entry.puzzle for entry in found]


def saved(rows, mark=","):
    return "".join(mark.join(map(str, row)) + "\n" for row in rows)


def said(puzzle):
    return " ".join(puzzle.remarks)


SUDOKU = puzzles(LINE, "t")[0]
GRID = saved(ROWS)
EMPTY = ",,,,,,,,\n"


@pytest.mark.parametrize(
    "text",
    [
        GRID + EMPTY * 3,
        EMPTY + GRID + EMPTY,
        saved([["", "", *row, ""] for row in ROWS]),
        saved(["ABCDEFGHI", *ROWS]),
        saved([[f"c{n}" for n in range(1, 10)], *ROWS], ";"),
        saved([["", *range(9)], *([n, *row] for n, row in enumerate(NUMBERS))]),
        saved([range(9), *NUMBERS]),
        saved([[f'"{cell}"' for cell in row] for row in ROWS]),
        saved([[cell and f"{cell}.0" for cell in row] for row in ROWS]),
        "sep=|\n" + saved(ROWS, "|"),
        "\n".join("\t".join(row).rstrip() for row in ROWS),
        saved([[cell or "—" for cell in row] for row in ROWS], "\t"),
        saved([ROWS[0], ["---"] * 9, *ROWS[1:]], " | ")
        .replace("\n", " |\n| ")
        .join(["| ", ""])[:-2],
        f"puzzle\n{LINE}\n",
        f"Nr;Rätsel\n;'{LINE}\n",
        f'puzzle,level\n"{saved(NUMBERS, " ")}",\n',
        json.dumps(NUMBERS),
        json.dumps([[cell or None for row in NUMBERS for cell in row]]),
        json.dumps([LINE[at : at + 9] for at in range(0, 81, 9)]),
        json.dumps({"grid": NUMBERS}, indent=1),
        json.dumps({"puzzles": [{"quiz": LINE}]}, indent=1),
        saved([[json.dumps(row)] for row in NUMBERS]),
    ],
    ids=range(22),
)
def test_one_sudoku_however_it_is_saved(text):
    assert puzzles(text) == [SUDOKU]


def test_a_row_of_commas_parts_two_grids():
    first, second = entries(ISLANDS + ",,,\n" + ISLANDS, genre="nurikabe")
    assert first.puzzle == second.puzzle == puzzles(ISLANDS, genre="nurikabe")[0]
    assert (first.source, second.source) == ("t.csv:1", "t.csv:6")
    assert "line 5" in said(first.puzzle)
    assert puzzles(GRID + EMPTY + GRID + EMPTY) == [SUDOKU] * 2


def test_an_empty_row_that_may_be_padding_is_noted_unless_a_size_settles_it():
    (tall,) = puzzles(ISLANDS + ",,,\n", genre="nurikabe")
    assert tall.grid.rows == 5
    assert "lines 2, 5" in said(tall)
    for size in ("4x4,,,\n", "4,4,,\n", "size: 4x4\n"):
        (sized,) = puzzles(size + ISLANDS + ",,,\n", genre="nurikabe")
        assert (sized.grid.rows, sized.remarks) == (4, ())


def test_a_sudoku_that_could_start_on_either_of_two_lines_is_refused():
    assert entries(EMPTY + saved(ROWS[1:]) + EMPTY)[0].error


def test_trimmed_tabs_leave_one_grid():
    text = "".join(line.replace(",", "\t").rstrip() + "\n" for line in ISLANDS.splitlines())
    (found,) = puzzles(text, genre="nurikabe")
    assert found == puzzles(ISLANDS, genre="nurikabe")[0]
    assert "lines 1 to 4" in said(found)


def test_errors_name_the_lines_of_the_file():
    found = entries(f'title,puzzle\n"Two\nlines",{LINE}\n\nShort,{LINE[1:]}\nLater,\nLast,{LINE}\n')
    assert [entry.source for entry in found] == ["t.csv:2", "t.csv:5", "t.csv:7"]
    assert "80 cells" in found[1].error.cause
    assert "line 6" in said(found[2].puzzle)
    table = "| | | |\n|---|---|---|\n| 1 | | |\n| | 2 |\n| | | 3 |\n"
    assert "line 4 has 2 cells" in entries(table, genre="nurikabe")[0].error.cause


@pytest.mark.parametrize("form", ["csv", "tsv", "markdown", "json", "lines"])
def test_columns_become_the_puzzles_own_fields(form):
    row = {"ID": 7, "Name": "Dawn", "Setter": "Ann", "Puzzle": LINE, "Solution": ANSWER}
    row |= {"Rating": 2.5, "Views": 90}
    text = {
        "csv": saved([row, row.values(), row.values()]),
        "tsv": saved([row, row.values(), row.values()], "\t"),
        "markdown": saved([row, ["---"] * 7, row.values(), row.values()], " | "),
        "json": json.dumps([row, row], indent=2),
        "lines": f"{json.dumps(row)}\n" * 2,
    }[form]
    first, second = puzzles(text, "stdin")
    about = first.about
    assert (about.title, about.author, about.difficulty) == ("Dawn", "Ann", "2.5")
    assert about.notes == "ID: 7"
    assert first.solution == tuple(map(int, ANSWER))
    assert first == second
    assert "'Views'" in said(first)
    assert "Views" not in said(second)


def test_a_column_that_may_change_the_puzzle_is_read_or_bars_the_proof():
    ruled, caged = puzzles(f"puzzle,rules,cages\n{LINE},anti-knight,\n{LINE},,10 r1c1 r1c2\n")
    assert ruled.rules == ("anti-knight",)
    assert ruled.understood
    assert not caged.understood
    assert not puzzles(json.dumps([{"puzzle": LINE, "killers": [[10, 0, 1]]}]))[0].understood


def test_a_genre_column_or_key_names_the_genre():
    grid = [[2, None, None], [None, None, 1]]
    for text in (
        'genre,grid\nNurikabe,"2 . .\n. . 1"\n',
        json.dumps([{"genre": "nurikabe", "grid": grid}], indent=1),
        json.dumps({"genre": "nurikabe", "puzzles": [grid]}, indent=1),
    ):
        assert puzzles(text) == puzzles("2 . .\n. . 1", genre="nurikabe")


def test_every_link_of_a_row_is_read():
    assert len(puzzles(f"date,easy,hard,author\n1 May,{LINK},{LINK},Ann\n")) == 2


def test_damaged_json_is_reported_with_its_line():
    assert "line 3" in entries(f'[\n"{LINE}"\n"{LINE}"]')[0].error.cause
    assert entries("[" * 100_000)[0].error


def workbook(path, **sheets):
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


def test_a_workbook_of_several_sheets(tmp_path):
    workbook(
        tmp_path / "w.xlsx",
        About=[["Made for the spring issue"]],
        Grid=[[], *([None, *(float(n) if n else None for n in row)] for row in NUMBERS)],
        List=[["title", "puzzle"], ["Dawn", LINE], ["Lost", float(ANSWER)]],
        Nurikabe=[["3x4"], [2], [None, None, 1]],
    )
    grid, listed, rounded, islands = read(str(tmp_path))
    assert grid.puzzle == SUDOKU
    assert "'About'" in said(grid.puzzle)
    assert listed.source.endswith("w.xlsx[List]:2")
    assert listed.puzzle.about.title == "Dawn"
    assert "format the column as text" in rounded.error.cause
    assert islands.puzzle == puzzles("2 . . .\n. . 1 .\n. . . .", genre="nurikabe")[0]


def test_links_behind_cells(tmp_path):
    path = tmp_path / "w.xlsx"
    rows = [["Title", "Link"], ["Dawn"], ["Dusk", f'=HYPERLINK("{LINK}","play")']]
    book = workbook(path, Links=rows)
    book["Links"]["A2"].hyperlink = LINK
    book.save(path)
    found = [entry.puzzle for entry in read(str(path))]
    assert [(p.genre, p.about.title) for p in found] == [("nurikabe", "Dawn"), ("nurikabe", "Dusk")]


def test_a_formula_gives_its_saved_value_and_is_never_a_blank(tmp_path):
    workbook(tmp_path / "a.xlsx", Hitori=[["=1+1", 1], [1, 2]])
    assert "A1" in next(read(str(tmp_path / "a.xlsx"))).error.cause
    with zipfile.ZipFile(tmp_path / "a.xlsx") as old, zipfile.ZipFile(tmp_path / "b", "w") as new:
        for name in old.namelist():
            part = old.read(name).replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
            new.writestr(name, part.replace(b"<v></v>", b"<v>2</v>"))
    assert next(read(str(tmp_path / "b"))).puzzle == puzzles("2 1\n1 2", genre="hitori")[0]


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"content.xml": 1}, ".ods"),
        ({"a.txt": 1}, "unpack it"),
        ({"xl/workbook.xml": 1}, "damaged"),
        ({"xl/workbook.xml": workbooks.MAX_UNPACKED + 1}, "limit"),
        ({}, ".xls"),
    ],
)
def test_other_archives_are_refused_with_the_cause(tmp_path, parts, cause):
    with zipfile.ZipFile(path := tmp_path / "w.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, size in parts.items():
            archive.writestr(name, bytes(size))
    if not parts:
        path.write_bytes(b"\xd0\xcf\x11\xe0" + bytes(100))
    assert cause in next(read(str(path))).error.cause


def test_a_sheet_of_too_many_cells_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_CELLS", 50)
    workbook(tmp_path / "w.xlsx", Grid=NUMBERS)
    assert "limit" in next(read(str(tmp_path / "w.xlsx"))).error.cause


def test_a_very_tall_grid_is_refused():
    assert "line 2 is over the limit" in entries("Tall\n" + "1 . 2\n" * 100_002)[0].error.cause


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_opened_only_when_given_directly(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "a.yaml").write_text("source: pipe\n")
    (entry,) = read(str(tmp_path))
    assert "is a pipe" in entry.error.cause
    reading, writing = os.pipe()
    os.write(writing, LINE.encode())
    os.close(writing)
    assert [entry.puzzle for entry in api.read(f"/dev/fd/{reading}")] == [SUDOKU]
    os.close(reading)


def test_a_books_own_files_are_no_puzzles(tmp_path):
    for name, text in {
        "book.yaml": "title: Mine\ntemplate: house.yaml\npuzzles: [one.txt]\n",
        "house.yaml": "extends: base.yaml\n",
        "base.yaml": "grid: {puzzle: {most: 21}}\n",
        "one.txt": LINE,
    }.items():
        (tmp_path / name).write_text(text)
    assert [entry.puzzle for entry in read(str(tmp_path))] == [SUDOKU]


def test_each_grid_may_have_a_padded_size_row():
    sized = "3,4,,\n,2,,\n,,,1\n,,,\n"
    wanted = puzzles(". 2 . .\n. . . 1\n. . . .", genre="nurikabe")
    assert puzzles(sized + ",,,\n" + sized + sized, genre="nurikabe") == wanted * 3
    assert puzzles(",2,\n,,\n1,,\n", genre="nurikabe")[0].grid.rows == 3


def test_a_first_row_of_two_givens_is_no_size():
    (found,) = puzzles("3,4,,\n,,,\n,,1,\n,,,2\n")
    assert found == puzzles("34........1....2")[0]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
@pytest.mark.parametrize("line", ["template: p.yaml", "introduction: p.md", "puzzles: [p.txt]"])
def test_a_book_never_waits_on_a_pipe(tmp_path, line):
    for name in ("p.yaml", "p.md", "p.txt"):
        os.mkfifo(tmp_path / name)
    puzzles = "" if "puzzles" in line else "puzzles: ['https://puzz.link/p?nurikabe/3/3/j9j']"
    (tmp_path / "book.yaml").write_text(f"title: Mine\n{line}\n{puzzles}\n")
    status, _, err = run("build", tmp_path / "book.yaml", "--jobs", 1)
    assert status
    assert "a pipe or a device" in " ".join(err.split())


def test_a_comma_in_a_title_makes_no_table():
    assert puzzles(f"Sudoku, level\n{LINE}\n", "t.txt")[0].about.title == "Sudoku, level"
    (wide,) = puzzles("Nurikabe, wide\n" + ("2" + " ." * 19 + "\n") * 3, "t.txt")
    assert (wide.grid.rows, wide.grid.cols) == (3, 20)
