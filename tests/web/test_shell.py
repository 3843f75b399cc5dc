"""The first screen, the header and the list of puzzles, as a user meets them in Chromium."""

import shutil

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions import interaction
from selenium.webdriver.common.actions.pointer_input import PointerInput

from support import EXAMPLES

UNIQUE = "https://puzz.link/p?smullyan/5/5/1101331122122111213232231"
LOOSE = "https://puzz.link/p?sudoku/4/4/1u"
BROKEN = "https://puzz.link/p?no-such-genre/4/4/1"

SEND = """
const [type, text, name] = arguments, data = new DataTransfer();
if (name) data.items.add(new File([text], name)); else data.setData("text/plain", text);
const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
document.body.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, options));
"""
GENRES = """
return [...document.querySelectorAll(".section")].map((section) =>
  [...section.querySelectorAll(".kind")].map((kind) => kind.textContent.split(" ")[0]).join(" "));
"""


def holds(page, server, *sections):
    """Waits for the page to show these genres in each section, and checks the book on disk."""
    page.until(lambda: page.run(GENRES) == list(sections), f"the order {sections}")
    saved = [
        " ".join(each["source"].split("/")[-1].split(".")[0].title() for each in part["puzzles"])
        for part in server.get("/api/book")["sections"]
    ]
    assert saved == list(sections)


def drag(page, handle, target, right=0, pointer=interaction.POINTER_MOUSE):
    hand = ActionChains(page.chromium, duration=0, devices=[PointerInput(pointer, pointer)])
    hand.click_and_hold(handle).move_by_offset(-10, 10)
    hand.move_to_element_with_offset(target, right, 0).release().perform()


def test_a_new_book_is_filled_by_pasting_dropping_and_choosing(serve, tab, tmp_path):
    (start := tmp_path / "start").mkdir()
    page = tab.open(serve(start, named=False))
    page.fill("Title", "<b>Evenings</b>")
    page.click("Start the book")
    page.see("Add your first puzzles")
    assert page.control("Name of this book").get_property("value") == "<b>Evenings</b>"

    page.fill("Links or text of puzzles", f"{BROKEN}\n{UNIQUE}\n{LOOSE}")
    page.click("Add puzzles")
    verdicts = ["Cannot be read", "One solution", "Several solutions"]
    page.until(lambda: page.texts(".card .verdict") == verdicts)
    assert "no-such-genre" in page.texts(".card .why")[0]
    page.find(".card .stars")
    page.until(lambda: page.find(".card img").get_property("naturalWidth"))

    page.click("2 need attention")
    assert len(page.all(".card")) == 2
    page.press("a", holding=Keys.CONTROL)
    page.click("Remove", page.find(".selection"))
    page.until(lambda: page.texts(".card .verdict") == ["One solution"])

    page.run(SEND, "paste", UNIQUE)
    page.see("The same as puzzle 1")
    page.fill("Title of puzzle 1", "Dusk")
    page.press(Keys.TAB, "An")
    page.control("Open puzzle 1, Dusk")
    assert page.focused.get_property("value") == "An"
    page.press(Keys.ESCAPE)
    page.run(SEND, "drop", (EXAMPLES / "hitori-6x6.yaml").read_text("utf-8"), "hitori.yaml")
    page.see("Hitori 6×6")
    chooser = page.run("return document.querySelector('.adding [type=file]')")
    chooser.send_keys(str(shutil.copy(EXAMPLES / "sudoku-9x9.yaml", tmp_path)))
    page.see("4 puzzles")


def test_puzzles_and_sections_are_ordered_by_keyboard_mouse_and_finger(page, server):
    page.see("All proved")  # or that would be announced amid the moves
    page.resize(1280, 1200)
    page.run("location.hash = '#/puzzles/2'")
    page.until(lambda: page.focused.accessible_name == "Title of section 2")
    holds(page, server, "Sudoku Hitori", "Kurodoko")
    page.control("Move puzzle 1").send_keys(Keys.RIGHT, Keys.RIGHT)
    holds(page, server, "Hitori", "Sudoku Kurodoko")
    assert page.focused.accessible_name == "Move puzzle 2"
    assert "to Second, place 1 of 2" in page.texts("#announcements")[0]
    page.press("z", holding=Keys.CONTROL)
    holds(page, server, "Hitori Sudoku", "Kurodoko")
    page.click("Redo")
    holds(page, server, "Hitori", "Sudoku Kurodoko")

    drag(page, page.control("Open puzzle 2"), page.control("Open puzzle 3"), right=40)
    holds(page, server, "Hitori", "Kurodoko Sudoku")
    finger = interaction.POINTER_TOUCH
    drag(page, page.control("Move puzzle 3"), page.control("Open puzzle 1"), -40, finger)
    holds(page, server, "Sudoku Hitori", "Kurodoko")
    drag(page, page.control("Go to First"), page.control("Go to Second"))
    holds(page, server, "Kurodoko", "Sudoku Hitori")

    page.click("Add a section")
    page.until(lambda: page.focused.accessible_name == "Title of section 3")
    page.press("Third", Keys.ENTER)
    page.control("Go to Third")
    page.click("Select puzzle 1")
    page.click("Select puzzle 3")
    page.click("Move to…")
    page.click("Third")
    holds(page, server, "", "Sudoku", "Kurodoko Hitori")
    page.click("Move up: Third")
    holds(page, server, "", "Kurodoko Hitori", "Sudoku")
    page.click("Remove section: Second")
    holds(page, server, "Kurodoko Hitori", "Sudoku")
    page.control("Open puzzle 1").send_keys(Keys.DELETE)
    holds(page, server, "Hitori", "Sudoku")
    page.click("Undo", page.find(".notice", "Removed"))
    holds(page, server, "Kurodoko Hitori", "Sudoku")


def test_tab_stops_at_one_card_of_a_section_and_then_at_its_controls(page, server):
    def stops(count):
        return [page.press(Keys.TAB) or page.focused.accessible_name for _ in range(count)]

    page.control("Open puzzle 1").send_keys(Keys.RIGHT)
    controls = [f"{name} puzzle 2" for name in ("Select", "Move", "Title of", "Author of")]
    assert stops(5) == [*controls, "Title of section 2"]
    page.control("Remove section: First").send_keys(Keys.SHIFT)
    assert stops(1)[0].startswith("Open puzzle 2")

    page.press(Keys.RIGHT, holding=Keys.SHIFT)
    holds(page, server, "Sudoku", "Hitori Kurodoko")
    current = page.all(".picture[tabindex='0']")
    assert [each.accessible_name[:13] for each in current] == ["Open puzzle 1", "Open puzzle 2"]


def test_a_list_of_several_genres_is_split_into_sections(serve, tab, folder):
    listed = ", ".join(f"puzzles/{name}.yaml" for name in ("sudoku", "hitori", "kurodoko"))
    (folder / "book.yaml").write_text(f"title: Mixed\npuzzles: [{listed}]\n", encoding="utf-8")
    page = tab.open(server := serve(folder))
    page.click("Split by genre")
    holds(page, server, "Sudoku", "Hitori", "Kurodoko")
    assert page.texts(".contents .name") == ["Sudoku", "Hitori", "Kurodoko"]
    assert not page.all("button", "Split by genre")


def test_a_notice_offers_no_undo_once_another_change_has_come(page, server):
    page.control("Open puzzle 1").send_keys(Keys.DELETE)
    page.find(".notice .undo")
    server.change("set_book", values={"title": "Later"})
    page.until(lambda: "Later" in page.chromium.title)
    assert not page.all(".notice")


def test_a_long_book_lays_out_and_fetches_only_the_rows_near_the_window(page, server):
    links = (f"https://puzz.link/p?hitori/2/2/{number:04x}" for number in range(0x1111, 0x11DD))
    server.change("add", text="\n".join(link for link in links if "0" not in link))
    page.until(lambda: len(page.texts(".card")) > 150)
    page.until(lambda: page.find(".card img").get_property("naturalWidth"))
    near = """return [...document.querySelectorAll(".card")].filter((card) =>
        card.checkVisibility({ contentVisibilityAuto: true })
        || card.querySelector("img").naturalWidth).length"""
    assert 0 < page.run(near) < 50

    widest = 'return document.querySelector(".section:last-child .cards").childElementCount'
    assert page.run(widest) == 4
    page.resize(820, 1180)
    page.until(lambda: page.run(widest) == 3)


def test_typing_outlives_changes_made_elsewhere_and_a_restart(page, server):
    page.fill("Title of puzzle 1", "Half a")
    ids = [server.puzzles()[0]["id"]]
    server.change("move", ids=ids, section=server.get("/api/book")["sections"][1]["id"], index=1)
    holds(page, server, "Hitori", "Kurodoko Sudoku")
    page.press(" word", Keys.TAB, "Ann")
    page.until(lambda: server.puzzles()[2]["title"] == "Half a word")

    server.change("set_puzzle", id=server.puzzles()[2]["id"], values={"author": "Bea"})
    server.change("set_book", values={"title": "Renamed"})
    page.until(lambda: page.chromium.title.startswith("Renamed"))
    page.press(Keys.ENTER)
    page.see("changed elsewhere to “Bea”")
    assert server.puzzles()[2]["author"] == "Bea"

    page.expect_outage()
    server.kill()
    page.see("Gridpress has stopped")
    server.start()
    page.see("Saved")
    page.press(Keys.ENTER)
    page.until(lambda: server.puzzles()[2]["author"] == "Ann")
