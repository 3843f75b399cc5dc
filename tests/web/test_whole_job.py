"""The page from end to end, across its views, as a user works with it."""

import json
from io import BytesIO
from zipfile import ZipFile

import pypdfium2
import pytest
from selenium.webdriver import Keys

from gridpress import api
from support import ROOT, example
from web.test_printing import SMALL

STATIC = ROOT / "pipeline" / "gridpress" / "web" / "static"
BLANK_SUDOKU = "https://puzz.link/p?sudoku/4/4/v"
HOSTILE = '<img src=x onerror="document.title=1"><b id="injected">&amp;</b></svg>'
NEEDS_A_NAME = {
    *("button", "checkbox", "combobox", "dialog", "DisclosureTriangle", "image", "link"),
    *("progressbar", "radio", "slider", "spinbutton", "tab", "textbox"),
}


def link_to(name):
    return api.convert(example(name), "puzzlink").text


def hostile_drawing():
    """SudokuPad's data, with markup in its title, in its rules and on its grid."""
    marks = [{"center": [0.5, 0.5], "width": 0.5, "height": 0.5, "text": "<script>"}]
    about = {"title": HOSTILE, "rules": f"Rules {HOSTILE}"}
    return json.dumps({"cells": [[{}] * 4] * 4, "overlays": marks, "metadata": about})


def verdicts(page):
    script = "return [...document.querySelectorAll('.card .verdict')].map((e) => e.dataset.verdict)"
    return page.run(script)


def titles(page):
    return page.run("return [...document.querySelectorAll('.card .title')].map((e) => e.value)")


def saved_titles(folder):
    sections = api.open_book(folder).outline().sections
    return [puzzle.title for section in sections for puzzle in section.puzzles]


def pages_of(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def tab_to(page, name):
    def reached():
        if page.focused.accessible_name.startswith(name):
            return True
        return page.press(Keys.TAB)

    page.control(name)
    page.until(reached, f"Tab to reach {name!r}")


def enter(page, name, text=""):
    tab_to(page, name)
    page.press(text + Keys.ENTER)


def retitle(page, number, title):
    page.fill(f"Title of puzzle {number}", title)
    page.press(Keys.ENTER)
    page.until(lambda: not page.all("[data-typed]"), "the title to be saved")


def test_every_static_file_is_served(server):
    """CI runs this against the installed wheel too."""
    files = [path for path in STATIC.rglob("*") if path.is_file()]
    assert files
    for path in files:
        served = server.http.get(f"/static/{path.relative_to(STATIC).as_posix()}")
        assert served.content == path.read_bytes(), path.name


def test_from_an_empty_folder_to_the_printers_files_by_keyboard_alone(tab, serve, tmp_path):
    (start := tmp_path / "start").mkdir()
    page = tab.open(serve(start, named=False))
    enter(page, "Title", "Rainy Days")

    links = [link_to("hitori-6x6"), "https://puzz.link/p?nonsense/3/3/", BLANK_SUDOKU]
    tab_to(page, "Links or text")
    page.paste("\n".join([*links, link_to("masyu-7x7")]))
    enter(page, "Add puzzles")
    page.until(lambda: verdicts(page) == ["unique", "unreadable", "multiple", "unique"])
    page.find(".card .why", "nonsense")
    drawn = "return [...document.querySelectorAll('.card img')].filter((e) => e.naturalWidth)"
    page.until(lambda: len(page.run(drawn)) == 3)

    tab_to(page, "Open puzzle 1")
    page.press(Keys.END)
    enter(page, "Title of puzzle 4", "Pearls")
    page.until(lambda: saved_titles(start / "rainy-days")[3] == "Pearls")
    tab_to(page, "Open puzzle 4")
    page.press(Keys.LEFT, Keys.LEFT, Keys.ENTER)
    page.find(".puzzle-text .problem")
    enter(page, "Remove")
    page.see("It has more than one solution")

    enter(page, "Book")
    page.see("1 puzzle is left out")
    enter(page, "Remove it")
    page.see("2 puzzles proved")
    enter(page, "Download")
    enter(page, "Download all")

    with ZipFile(page.downloaded("*.zip")) as files:
        printed = pages_of(BytesIO(files.read("rainy-days.pdf")))
    assert "Rainy Days" in printed[0] and any("Pearls" in text for text in printed)
    api.build(start / "rainy-days" / "book.yaml", tmp_path / "built.pdf", jobs=1)
    assert printed == pages_of(tmp_path / "built.pdf")


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_a_reload_and_a_restart_lose_nothing(page, server, folder, ending):
    page.expect_outage()
    retitle(page, 1, "Before")
    page.chromium.refresh()
    page.until(lambda: titles(page) == ["Before", "Quiet Company", "Lines of Sight"])

    retitle(page, 2, "Last saved")
    page.fill("Links or text", link_to("masyu-7x7"))
    getattr(server, ending)()
    page.see("Gridpress has stopped")
    assert saved_titles(folder) == ["Before", "Last saved", "Lines of Sight"]

    server.start()
    page.until(lambda: "Gridpress has stopped" not in page.text)
    page.click("Add puzzles")  # what was typed is still there, and the page has the new token
    page.until(lambda: verdicts(page) == ["unique"] * 4)
    assert saved_titles(folder) == ["Before", "Last saved", "Lines of Sight", None]
    assert (folder / "book.yaml").read_text("utf-8").startswith("# A comment that must outlive")


def test_a_tab_that_missed_a_restart_still_saves(page, folder):
    page.expect_outage()
    page.run("document.querySelector('meta[name=token]').content = 'of the run before'")
    retitle(page, 1, "Saved")
    assert saved_titles(folder)[0] == "Saved"


def test_pictures_that_failed_in_an_outage_come_back(tab, serve, folder):
    def failed():
        broken = "return [...document.images].some((e) => e.complete && !e.naturalWidth)"
        return "No picture" in tab.text or tab.run(broken)

    def drawn():
        return tab.run("return [...document.images].some((e) => e.naturalWidth)")

    def block(*patterns):
        tab.chromium.execute_cdp_cmd("Network.setBlockedURLs", {"urls": patterns})

    (folder / "book.yaml").write_text(SMALL)
    server, windows = serve(folder), []
    tab.expect_outage()
    for view in ("#/book", "#/puzzles", f"#/puzzle/{server.puzzles()[0]['key']}"):
        tab.chromium.switch_to.new_window("window")
        windows.append(tab.chromium.current_window_handle)
        block("*/picture/*", "*/pages/*", "*/proof/*")
        tab.open(server, view).until(failed)
    server.stop()
    for window in windows:
        tab.chromium.switch_to.window(window)
        tab.see("Gridpress has stopped")
        block()
        assert not drawn()
    server.start()
    for window in windows:
        tab.chromium.switch_to.window(window)
        tab.until(lambda: drawn() and not failed())


def test_changes_from_an_editor_and_a_second_tab_show_up_and_are_kept(page, server, folder):
    def edit(path, old, new):
        draft = path.with_suffix(".draft")
        draft.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
        draft.replace(path)

    page.fill("Title of puzzle 1", "Half typed")
    edit(folder / "puzzles" / "hitori.yaml", "Quiet Company", "From the editor")
    page.until(lambda: titles(page) == ["Half typed", "From the editor", "Lines of Sight"])
    page.press(Keys.ENTER)
    page.until(lambda: saved_titles(folder)[:2] == ["Half typed", "From the editor"])

    first = page.chromium.current_window_handle
    page.chromium.switch_to.new_window("window")
    retitle(page.open(server), 3, "From the second tab")
    page.chromium.switch_to.window(first)
    page.until(lambda: titles(page) == ["Half typed", "From the editor", "From the second tab"])

    # Both change the same words: the page asks, and until then the editor's stand.
    page.fill("Name of this book", "Mine")
    edit(folder / "book.yaml", "Scratch Book", "Theirs # with a remark")
    page.until(lambda: page.chromium.title.startswith("Theirs"))
    page.press(Keys.ENTER)
    page.see("changed elsewhere")
    page.press(Keys.ESCAPE)
    retitle(page, 1, "Afterwards")
    assert "title: Theirs # with a remark\n" in (folder / "book.yaml").read_text("utf-8")
    assert saved_titles(folder) == ["Afterwards", "From the editor", "From the second tab"]


def nameless(page):
    tree = page.chromium.execute_cdp_cmd("Accessibility.getFullAXTree", {})["nodes"]
    describe = page.chromium.execute_cdp_cmd
    return [
        describe("DOM.getOuterHTML", {"backendNodeId": node["backendDOMNodeId"]})["outerHTML"]
        for node in tree
        if not node["ignored"]
        and node["role"]["value"] in NEEDS_A_NAME
        and not node.get("name", {}).get("value", "").strip()
    ]


def test_every_view_keeps_text_as_text_names_its_controls_and_fits_a_tablet(tab, server):
    def check(*texts):
        for text in texts:
            page.see(text)
        assert not page.run("return document.querySelector('#injected, [onerror]')")
        assert nameless(page) == []
        assert page.run("const e = document.documentElement; return e.scrollWidth <= e.clientWidth")

    server.change("set_book", values={"title": HOSTILE})
    server.change("set_section", section="1", values={"title": HOSTILE})
    server.change("add", text=hostile_drawing(), section="2")
    server.change("set_puzzle", id="1.2", values={"title": HOSTILE, "author": HOSTILE})
    tab.resize(768, 1024)
    page = tab.open(server)
    page.until(lambda: verdicts(page) == ["unique"] * 3 + ["unverified"])
    assert titles(page)[1] == titles(page)[3] == HOSTILE
    check()

    page.click("Make puzzles")
    page.find("dialog select")
    check()
    page.press(Keys.ESCAPE)

    page.click("Open puzzle 2")
    check(f"by {HOSTILE}", "It is proved")
    for name, sign in (("Walkthrough", "img"), ("Clues and", "img"), ("Copy and", "a[download]")):
        page.click(name)
        page.find(f"[role=tabpanel] {sign}")
        check()

    page.click("All puzzles")
    page.click("Open puzzle 4")
    check(f"Rules {HOSTILE}")
    page.click("Meanings")
    page.find("[role=tabpanel] img")
    check()

    page.click("Book")
    check("1 puzzle is left out", HOSTILE)
    page.click("Print it on trust")
    page.see("1 on trust")
    page.click("Download")
    check("Download all")
    assert page.chromium.title.startswith(HOSTILE)

    # These checks can fail.
    page.run("document.querySelector('dialog').append(document.createElement('button'))")
    page.run("console.error('planted')")
    assert nameless(page) == ["<button></button>"]
    assert ["planted" in fault for fault in page.faults()] == [True]
