"""A book's folder, changed in place: only the lines concerned, and with nothing lost."""

import os
import random
import shutil
import signal
import subprocess
import sys
import time
from textwrap import dedent

import pytest

from gridpress import api
from gridpress.book.editing.document import Clipping, Document
from gridpress.book.source.reader import BookReader
from gridpress.book.source.report import Report
from gridpress.formats.reading import decoding
from support import ROOT

A, B, C = (f"https://puzz.link/p?sudoku/4/4/{n}h4g41g2h3g3h" for n in "1g3")
GRID = "genre: sudoku\ngrid: |\n  1 . . 4\n  . 4 1 .\n  2 . . 3\n  . 3 . .\n"
HITORI = (ROOT / "books/sampler/puzzles/hitori-6x6.yaml").read_text("utf-8")


def book_of(folder, text, **files):
    for name, content in {"book_yaml": dedent(text), **files}.items():
        path = folder / ".".join(name.replace("__", "/").rsplit("_", 1))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, "utf-8")
    return api.open_book(folder)


def do(book, op, **args):
    return book.change(book.version(), op, **args)


def keys(book):
    return [[each.key for each in section.puzzles] for section in book.outline().sections]


def contents(folder):
    paths = (p for p in folder.rglob("*") if p.is_file())
    return {p: p.read_bytes() for p in paths if "/." not in f"/{p.relative_to(folder).as_posix()}"}


def test_an_edit_changes_only_its_own_lines(tmp_path):
    text = f"""\
        # My book
        Title:   "Été"   # for now
        subtitle: Volume #3

        sections:
        -   title: One  # easy
            puzzles:
            # a favourite
            - {A}  # from Ann
            - {B}

        # the hard ones
        -   title: Two
            puzzles: [a.yaml]
        # the end
        """
    book = book_of(tmp_path, text, a_yaml=HITORI)
    do(book, "set_book", values={"title": "Hiver", "subtitle": "Two"})
    do(book, "move", ids=["1.1"], section="2", index=1)
    do(book, "move_section", section="2", index=0)
    assert book.path.read_text("utf-8") == dedent(f"""\
        # My book
        Title: "Hiver"   # for now
        subtitle: Two

        sections:
        # the hard ones
        -   title: Two
            puzzles:
              - a.yaml
              # a favourite
              - {A}  # from Ann

        -   title: One  # easy
            puzzles:
            - {B}
        # the end
        """)


STYLES = [
    "title: T\npuzzles: a # note\n",
    "title: T\npuzzles:\n  source: a # note\n  author: X\nyear: 1\n",
    "title: T\npuzzles: {source: a} # note",
    "title: T\npuzzles: [\n  a, # note\n  b,\n]\n",
    "{title: T, puzzles: [a, b]} # note\n",
    '{\n  "title":"T", # note\n  "puzzles": ["a", {"source": "b"}]\n}\n',
    "\ufeff---\r\ntitle: é😀\r\npuzzles: # note\r\n\t- a\r\n...\r\n",
    "title: &t a # note\nauthor: *t\npuzzles: &p [*t, b]\nexample: *p\n",
    "title: T\npuzzles:\n  - # note\n    genre: x\n    grid: |\n      1\n\n"
    "      # 2\n\n  - >\n    a\n    b\n",
    "  title: T\n  puzzles:\n    - a # note\n",
    "---\n# note\n---\ntitle: T\npuzzles: a\n",
    "title: T\npuzzles:\n- &a {source: a, notes: x} # note\n- <<: *a\n  source: b\n",
]


@pytest.mark.parametrize("text", STYLES)
@pytest.mark.parametrize("value", ["a: b", "007", "two\nlines", " #x\n\n", "null", "[\t]", "😀, é"])
def test_any_style_of_yaml_takes_any_text(text, value):
    file = Document(text.encode(), "book.yaml")
    file.set((), "title", value)
    file.expand(("puzzles", 0), "source")
    file.set(("puzzles", 0), "notes", value)
    file.insert(("puzzles",), 0, [Clipping.of(value)])
    file.insert(("puzzles",), 0, file.cut(("puzzles",), {1}))
    file.nest(["puzzles"], "sections")
    again = Document(file.data, "book.yaml")
    listed = again.get(("sections", 0, "puzzles"))
    assert again.get(("title",)) == listed[0]["notes"] == listed[1] == value
    assert b"# note" in file.data
    assert (b"\r\n" in file.data) == ("\r\n" in text)


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("", "cp1252"), *(("\ufeff", f"utf-{n}") for n in ("8", "16-le", "16-be"))],
)
@pytest.mark.parametrize("ends", [["\r"] * 3, ["\r\n", "\r\n", "\n"], ["\n", "\n", "\r\n"]])
def test_a_file_keeps_its_encoding_and_each_lines_ending(mark, encoding, ends):
    text = mark + "# été{}title: TITLE{}year: 1{}".format(*ends)
    file = Document(text.encode(encoding), "book.yaml")
    file.set((), "title", "Noël")
    assert file.data == text.replace("TITLE", "Noël").encode(encoding)
    file.set((), "title", "数独")
    assert Document(file.data, "book.yaml").text == "# été\ntitle: 数独\nyear: 1\n"


def test_an_edit_writes_out_only_the_aliases_that_it_would_reach(tmp_path):
    text = f"""\
        title: &name T
        subtitle: *name
        author: &me Ann # that is me
        publisher: *me
        puzzles:
        - &usual {{source: '{A}', author: Guest, points: 5}}
        - <<: *usual # as above
          source: {B}
        """
    book = book_of(tmp_path, text)
    assert [each.author for each in book.outline().sections[0].puzzles] == ["Guest", "Guest"]
    do(book, "set_book", values={"author": "Bo"})
    do(book, "set_puzzle", id="1.2", values={"points": None})
    changes = {"&me Ann": "Bo", "*me": "Ann", "<<: *usual # as above": "author: Guest"}
    wanted = dedent(text)
    for old, new in changes.items():
        wanted = wanted.replace(old, new)
    assert book.path.read_text("utf-8") == wanted


def test_an_entry_may_move_above_the_anchor_that_it_uses():
    file = Document(b"puzzles:\n- &a {source: a, points: 5}\n- <<: *a\n  source: b # mine\n", "")
    file.move(("puzzles",), 1, 0)
    assert file.text == "puzzles:\n- points: 5\n  source: b # mine\n- &a {source: a, points: 5}\n"


def test_each_file_is_on_the_disk_before_it_takes_its_name(tmp_path, monkeypatch):
    book, done = book_of(tmp_path, f"title: T\npuzzles: {A}\n"), []
    rename = os.replace
    monkeypatch.setattr(os, "fsync", lambda handle: done.append(os.fstat(handle).st_ino))
    monkeypatch.setattr(os, "replace", lambda old, new: (rename(old, new), done.append(new)))
    do(book, "add", files=[("b.yaml", HITORI.encode())])
    for path in book.path, book.folder / "added" / "b.yaml":
        before, after = done[: done.index(path)], done[done.index(path) + 1 :]
        assert before[-1] == path.stat().st_ino
        assert sys.platform == "win32" or path.parent.stat().st_ino in after[:2]


@pytest.mark.parametrize("name", sorted(p.parent.name for p in ROOT.glob("books/*/book.yaml")))
def test_every_sample_book_can_be_rearranged_and_restored(tmp_path, name):
    shutil.copytree(ROOT / "books" / name, tmp_path, dirs_exist_ok=True)
    book, chance, before = api.open_book(tmp_path), random.Random(name), contents(tmp_path)
    assert not book.outline().problems
    do(book, "add_section", title="More")
    wanted = keys(book)
    for target in (len(wanted) - 1, 0):
        home = chance.choice([n for n, section in enumerate(wanted) if section[1:]])
        key = wanted[home].pop(position := chance.randrange(len(wanted[home])))
        wanted[target].insert(index := chance.randint(0, len(wanted[target])), key)
        puzzle = book.outline().sections[home].puzzles[position]
        do(book, "move", ids=[puzzle.id], section=target + 1, index=index)
        assert book.outline().sections[target].puzzles[index].puzzle == puzzle.puzzle
        assert keys(book) == wanted
    while book.outline().undo:
        do(book, "undo")
    assert contents(tmp_path) == before


MANY = {
    "links.txt": f"# mine\n{A}\nhttps://example.org/lost\n{B[:35]}\n{B[35:]}\nsudoku {C}\n",
    "all.yaml": f"# first\n{GRID}---\ngenre: nonesuch\n---\n{HITORI}---\nsource: {C}\n",
    "table.csv": f"title,link\nAy,{A}\nBee,{B}\nSea,{C}\n",
    "grids.txt": "1..4.41.2..3.3..\n...4.41.2..3.3..\n3..4.41.2..3.3..\n",
    "post.md": f"# Mine\nTry [this]({A}) or [that]({B}),\nthen {C}.\n",
}


@pytest.mark.parametrize("name", MANY)
@pytest.mark.parametrize("entry", ["{}", "{{source: {}, author: Ann}}"])
def test_one_puzzle_leaves_a_file_of_many(tmp_path, name, entry):
    (tmp_path / name).write_text(MANY[name], "utf-8")
    book = book_of(tmp_path, f"title: T\npuzzles: {entry.format(name)}\n")
    _, *rest = (each.puzzle for each in book.outline().sections[0].puzzles)
    assert rest[1:]
    left = do(book, "remove", ids=["1.1"]).sections[0].puzzles
    assert [each.puzzle for each in left] == rest
    assert (tmp_path / name).read_text("utf-8") == MANY[name]
    assert (C in book.path.read_text("utf-8")) == (name in ("links.txt", "table.csv", "post.md"))


@pytest.mark.parametrize("entry", [".", "'**/*.txt'"])
def test_a_folder_does_not_list_an_added_file_twice(tmp_path, entry):
    book = book_of(tmp_path, f"title: T\npuzzles: {entry}\n", p__a_txt=A, p__b_txt=B)
    do(book, "add", files=[("c.txt", C.encode())])
    found = [each.puzzle for each in book.outline().sections[0].puzzles]
    assert found == [*map(api.load, (A, B, C))]


def test_the_outline_has_what_build_reads(tmp_path):
    api.new_book(tmp_path)
    book = api.open_book(tmp_path)
    do(book, "move", ids=["1.1"], section="2", index=1)
    do(book, "add", text=A, section="1")
    read = BookReader(book.path, report := Report()).read()
    assert not report.problems
    for ours, theirs in zip(book.outline().sections, read.sections, strict=True):
        assert [p.puzzle for p in ours.puzzles] == [item.puzzle for item in theirs.puzzles]
        found = [book.locate(f"{item.source}: a warning") for item in theirs.puzzles]
        assert found == [{"puzzle": p.id} for p in ours.puzzles]
    assert book.locate(f"{book.path}:5") == {"setting": "title"}
    assert book.locate(read.sections[1].source) == {"section": "2"}


def test_a_section_never_forces_its_genre_on_a_newcomer(tmp_path):
    text = "title: T\nsections:\n  - genre: hitori\n    puzzles: a.txt\n  - puzzles: b.yaml\n"
    book = book_of(tmp_path, text, a_txt="1 2 2\n2 3 1\n3 1 1\n", b_yaml=GRID)
    do(book, "add", text=B, section="1")
    found = do(book, "move", ids=["1.1"], section="2", index=0).sections
    assert [[p.puzzle.genre for p in s.puzzles] for s in found] == [
        ["sudoku"],
        ["hitori", "sudoku"],
    ]


def test_what_is_added_is_kept_whole_even_if_it_is_unreadable(tmp_path):
    book = api.start_book(tmp_path, "T: one")
    penpa = api.convert(
        api.load(A), "penpa", solution=api.verify(api.load(A)).solution
    ).text.strip()
    do(book, "add", text=f"{penpa}\nhttps://example.org/x\n")
    files = [("../../up.ipuz", api.convert(api.load(B), "ipuz").text.encode()), ("x", b"\0\1")]
    found = do(book, "add", text=HITORI, files=files).sections[0].puzzles
    assert [bool(each.error) for each in found] == [False, True, False, False, True]
    assert penpa in book.path.read_text("utf-8")
    assert found[0].puzzle.solution
    assert "https://example.org/x" in found[1].error
    assert (tmp_path / "added/up.ipuz").read_bytes() == files[0][1]
    assert len(do(book, "remove", ids=["1.2", "1.5"]).sections[0].puzzles) == 3


def test_a_fix_goes_into_the_puzzles_own_file_or_else_a_new_one(tmp_path):
    text = f"title: T\npuzzles:\n  - a.yaml\n  - {{source: '{B}', points: 5, rules: anti-king}}\n"
    book = book_of(tmp_path, text, a_yaml=f"# mine\ntitle: Old # for now\n{GRID}")
    do(book, "set_puzzle", id="1.1", values={"title": "New"})
    fixed = GRID.replace("1 . . 4", "1 2 . 4")
    do(book, "replace_puzzle", id="1.1", text=f"title: New\n{fixed}")
    assert (tmp_path / "a.yaml").read_text("utf-8") == f"# mine\ntitle: New # for now\n{fixed}"
    second = do(book, "replace_puzzle", id="1.2", text=GRID).sections[0].puzzles[1]
    assert (second.puzzle, second.settings) == (api.load_text(GRID), {"points": 5})
    assert B in (tmp_path / "added/changed.yaml").read_text("utf-8")


BARE = "1 1 2\n1 2 3\n3 3 3\n"  # no sudoku, so it names no genre


def retyped(book, id, text, genre=None, **more):
    was = dict(zip(("text", "genre"), book.text_of(id), strict=True))
    return do(book, "edit_text", id=id, text=text or was["text"], genre=genre, was=was, **more)


@pytest.mark.parametrize(
    ("entry", "id", "shown"),
    [
        ("one.txt", "1.1", BARE),
        ("many.txt", "1.2", BARE),
        ("{source: one.txt, genre: masyu, rules: anti-king}", "1.1", BARE),
        (A[:-4], "1.1", A[:-4]),
        ("missing.txt", "1.1", ""),
        ("../outside.txt", "1.1", ""),
        ("{title: Mine, genre: hitory, grid: x}", "1.1", "genre: hitory\ngrid: x\n"),
    ],
)
def test_a_text_is_corrected_and_given_a_genre_wherever_it_stands(tmp_path, entry, id, shown):
    (tmp_path / "outside.txt").write_text(BARE)
    files = {"one_txt": BARE, "many_txt": f"{BARE.replace('2', '3')}\n{BARE}"}
    book = book_of(tmp_path / "book", f"title: T\npuzzles:\n- {entry}  # kept\n- {B}\n", **files)
    before, old, fixed = contents(tmp_path), keys(book), BARE.replace("3 3 3", "3 3 1")
    assert book.text_of(id)[0] in (shown, entry)
    wanted = api.load_text(fixed, genre="hitori")
    assert [each.puzzle for each in book.read_text(id, fixed, "hitori")] == [wanted]
    assert contents(tmp_path) == before

    *_, mended, last = retyped(book, id, fixed, "hitori").sections[0].puzzles
    assert (mended.puzzle.genre, mended.puzzle.clues) == ("hitori", wanted.clues)
    assert last.key == old[0][-1] and book.text_of(id) == (fixed, "hitori")
    assert "# kept" in book.path.read_text() and (tmp_path / "outside.txt").read_text() == BARE
    do(book, "undo")
    assert keys(book) == old and before.items() <= contents(tmp_path).items()


def test_a_text_is_never_saved_over_another_change_nor_spoilt(tmp_path):
    text = "title: T\npuzzles:\n- a.txt\n- b.txt\n- {genre: hitory, grid: ['1 1', '1 2']}  # kept\n"
    book = book_of(tmp_path / "book", text, a_txt=BARE, b_txt=BARE.replace("2", "1"))
    with pytest.raises(api.Stale):
        do(book, "edit_text", id="1.1", text=A, genre=None, was={"text": "older", "genre": None})
    first, second, _ = retyped(book, "1.1", None, "hitori", also=["1.2"]).sections[0].puzzles
    assert first.puzzle.genre == second.puzzle.genre == "hitori"
    for spoilt in (BARE[:-3], f"{BARE}\n{BARE}", " "):
        with pytest.raises(api.InputError):
            retyped(book, "1.1", spoilt, "hitori")
    assert (book.folder / "a.txt").read_text() == BARE

    typed = book.text_of("1.3")[0].replace("hitory", "hitori")
    assert retyped(book, "1.3", typed).sections[0].puzzles[2].puzzle
    assert "- {genre: hitori, grid: ['1 1', '1 2']}  # kept" in book.path.read_text()
    (tmp_path / "outside.yaml").write_text(GRID)
    [refused] = book.read_text("1.3", "source: ../outside.yaml\ntitle: X")
    assert "outside the book's folder" in refused.error.cause


@pytest.mark.parametrize(
    ("op", "args"),
    [
        ("set_book", {"values": {"printer": "nobody"}}),
        ("set_book", {"values": {"title": None}}),
        ("set_book", {"values": {"cover": {"front": "../art.png"}}}),
        ("set_puzzle", {"id": "1.1", "values": {"genre": "nonesuch"}}),
        ("set_puzzle", {"id": "1.1", "values": {"source": "other.txt"}}),
        ("replace_puzzle", {"id": "1.1", "text": "genre: sudoku\ngrid: x"}),
        ("move", {"ids": ["1.9"], "section": "1", "index": 0}),
        ("move", {"ids": ["1.1"], "section": "1", "index": "top"}),
        ("add", {"text": 5}),
        ("add", {"files": [("a.txt", b"a"), ("big.txt", b"1" * 2001)]}),
        ("save_file", {"name": "book.yaml", "data": b""}),
        ("remove", {}),
        ("undo", {}),
    ],
)
def test_a_refused_change_leaves_no_trace(tmp_path, monkeypatch, op, args):
    monkeypatch.setattr(decoding, "MAX_BYTES", 2000)
    book = book_of(tmp_path, "title: T\npuzzles: a.txt\n", a_txt=MANY["grids.txt"])
    before = contents(tmp_path)
    with pytest.raises(api.InputError):
        do(book, op, **args)
    assert contents(tmp_path) == before


def test_nothing_outside_the_folder_is_read_or_written(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/a.yaml").write_text(GRID)
    book = book_of(
        tmp_path / "in", "title: T\npuzzles: [../out/a.yaml, link, ../out/*, '*/*.yaml']\n"
    )
    (tmp_path / "in/link").symlink_to(tmp_path / "out")
    found = do(book, "add", text=f"source: {tmp_path}/out/a.yaml").sections[0].puzzles
    assert ["outside the book's folder" in each.error for each in found] == [True] * 5
    for name in ("added", ".gridpress"):
        shutil.rmtree(tmp_path / "in" / name)
        (tmp_path / "in" / name).symlink_to(tmp_path / "out")
        with pytest.raises(api.InputError, match="outside"):
            do(book, "add", text=GRID)
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["a.yaml"]


def test_undo_outlives_a_restart_and_spares_what_an_editor_saved(tmp_path):
    book = book_of(tmp_path, f"title: T\nauthor: A\nyear: 1\npuzzles:\n  - {A}\n")
    old = do(book, "add", text=HITORI).version
    book.path.write_text(book.path.read_text().replace("title: T", "title: U"))
    with pytest.raises(api.Stale):
        book.change(old, "remove", ids=["1.1"])
    book = api.open_book(tmp_path)
    outline = do(book, "undo")
    assert (outline.settings["title"], len(keys(book)[0]), outline.redo) == ("U", 1, "add a puzzle")
    assert do(book, "redo").sections[0].puzzles[1].puzzle.genre == "hitori"
    do(book, "set_book", values={"author": "B"})
    book.path.write_text(mine := book.path.read_text().replace("author: B", "author: C"))
    with pytest.raises(api.InputError, match="changed elsewhere"):
        do(book, "undo")
    assert book.path.read_text() == mine


def test_the_version_follows_every_listed_file_and_a_broken_book_opens(tmp_path):
    book = book_of(tmp_path, "title: T\nintroduction: i.md\npuzzles: p/*.txt\n", p__a_txt=A)
    seen = [book.version()]
    assert api.open_book(tmp_path).version() == seen[0]
    for name, text in ("p/a.txt", B), ("p/b.txt", C), ("i.md", "Hi"), ("book.yaml", "title: ["):
        (tmp_path / name).write_text(text)
        assert book.version() not in seen
        seen.append(book.version())
    assert "not valid YAML" in str(book.outline().problems[0])
    assert api.books_under(tmp_path) == [(tmp_path, tmp_path.name)]


KILLED = """
import os, shutil, signal, sys
from gridpress import api

def killing(real):
    def call(*args):
        left[0] -= 1
        if not left[0]:
            os.kill(os.getpid(), signal.SIGKILL)
        return real(*args)
    return call

top, text = sys.argv[1:]
api.load_text(text), api.load_text("1..4.41.2..3.32."), api.open_book(f"{top}/0").outline()
for step in range(1, 100):
    book = api.open_book(shutil.copytree(f"{top}/0", f"{top}/{step}"))
    if not os.fork():
        left = [step]
        os.replace, os.unlink = killing(os.replace), killing(os.unlink)
        files = [("b.txt", b"1..4.41.2..3.32.")]
        outline = book.change(book.version(), "add", text=text, files=files)
        book.change(outline.version, "undo")
        os._exit(0)
    if os.wait()[1] != signal.SIGKILL:
        break
"""


@pytest.mark.skipif(not hasattr(os, "fork") or not hasattr(signal, "SIGKILL"), reason="needs fork")
def test_a_kill_at_any_write_leaves_the_book_before_or_after(tmp_path):
    book_of(tmp_path / "0", f"title: T\nexample: none\npuzzles: {A} # mine\n")
    subprocess.run([sys.executable, "-c", KILLED, tmp_path, HITORI], check=True, timeout=120)
    states = set()
    for folder in tmp_path.iterdir():
        listed = Document((folder / "book.yaml").read_bytes(), "").root.fields()["puzzles"].items()
        assert all(each.value == A or api.load(folder / each.value) for each in listed)
        outline = (book := api.open_book(folder)).outline()
        states.add((len(outline.sections[0].puzzles), outline.undo, outline.redo))
        if outline.redo:
            assert len(do(book, "redo").sections[0].puzzles) == 3
    assert states == {(1, None, None), (3, "add 2 puzzles", None), (1, None, "add 2 puzzles")}
    assert api.build(tmp_path / "5", confined=True).puzzles in (1, 3)


def test_opening_clears_what_a_kill_left_once_it_is_stale(tmp_path, monkeypatch):
    book = book_of(tmp_path, "title: T\npuzzles: deep/a.yaml\n", deep__a_yaml=GRID, book_pdf="new")
    do(book, "replace_puzzle", id="1.1", text=GRID.replace("1 . . 4", "1 2 . 4"))
    left = [
        ".book.yaml.{}.part",
        ".book.pdf.{}.old",
        "deep/.a.yaml.{}.part",
        ".gridpress/.a.{}.part",
    ]
    spared = [".only-copy.pdf.{}.old", ".book.yaml.old", "book.yaml.{}.part", ".notes.part"]
    paths = {name: tmp_path / name.format("0123456789ab") for name in left + spared}
    for path in paths.values():
        path.write_text("left")
        os.utime(path, (0, 0))  # a file that was renamed just now may have been written long ago

    api.open_book(tmp_path)
    assert all(path.exists() for path in paths.values())
    tomorrow = time.time() + 86400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    api.open_book(tmp_path)
    assert [name for name, path in paths.items() if path.exists()] == spared


def test_a_section_is_split_where_it_stands_in_one_change(tmp_path):
    text = "title: T\nsections:\n- puzzles: [all.txt, a.yaml]\n- title: Last\n  puzzles: b.yaml\n"
    book = book_of(tmp_path, text, all_txt=f"{A}\n{B}\n{C}\n", a_yaml=HITORI, b_yaml=GRID)
    ((a, b, c, d), last), before = keys(book), contents(tmp_path)
    with pytest.raises(api.InputError, match="a title for each"):
        do(book, "split_section", section="1", titles=["X"])
    outline = do(book, "split_section", section="1", titles=["X", "Y", "Z", "Y"])
    assert [section.title for section in outline.sections] == ["X", "Y", "Z", "Last"]
    assert keys(book) == [[a], [b, d], [c], last]
    do(book, "undo")
    assert contents(tmp_path) == before


def test_a_puzzle_that_is_written_in_the_book_file_is_fixed_there(tmp_path):
    inline = GRID.replace("sudoku", "sudoku # mine").replace("\n", "\n  ")
    book = book_of(tmp_path, text := f"title: T\npuzzles:\n- {inline}points: 5\n")
    do(book, "replace_puzzle", id="1.1", text=GRID.replace("1 . . 4", "1 2 . 4"))
    assert contents(tmp_path) == {book.path: text.replace("1 . . 4", "1 2 . 4").encode()}
