"""The Book view in Chromium: settings, pages that stay fresh, the ways out, and the files."""

from zipfile import ZipFile

from PIL import Image
from selenium.webdriver import Keys

from gridpress import api
from web.test_printing import DRAWING, SMALL

PAGE_1 = 'img[alt="Page 1"]'


def first_page(page):
    script = (
        "const img = document.querySelector(arguments[0]); return img?.complete && img.currentSrc"
    )
    return page.run(script, PAGE_1)


def test_settings_are_saved_and_the_pages_follow(tab, serve, folder, tmp_path):
    book = folder / "book.yaml"
    book.write_text(f"# Mine.\n{SMALL}")
    page = tab.open(serve(folder), "#/book/subtitle")
    page.see("1 puzzle proved")
    page.until(lambda: first_page(page))
    before, picture = first_page(page), page.find(PAGE_1)

    page.press("<b>Bold</b>: yes", Keys.TAB)
    page.until(lambda: "<b>Bold</b>: yes" in book.read_text())
    page.until(lambda: first_page(page) not in (before, False))
    assert page.find(PAGE_1) == picture and book.read_text().startswith("# Mine.")

    book.write_text(f"{book.read_text()}isbn: <i>12</i>\n")
    page.see("Not ready to print")
    assert page.control("ISBN").get_attribute("value") == "<i>12</i>" and picture.is_displayed()
    assert not page.find(".book-status .primary").is_enabled() and not page.all("main i")
    page.click("Format")
    page.choose("Trim size", "a5")
    page.until(lambda: "trim: a5" in book.read_text())
    page.find(".remarks a", "ISBN")
    page.until(lambda: not page.all(".remarks.outdated"))
    page.click_on(".remarks a", "ISBN")
    page.press("a", holding=Keys.CONTROL)
    page.press(Keys.BACKSPACE, Keys.TAB)

    Image.new("RGB", (583, 827), "navy").save(tmp_path / "night.png")
    page.click("Cover")
    page.find('.book-settings [type="file"]').send_keys(str(tmp_path / "night.png"))
    page.see("In use:")
    page.click("Download")
    page.click("Download all as a zip")
    archive = ZipFile(page.downloaded("book.zip"))
    assert [round(side) for side in api.page_sizes(archive.read("book.pdf"))[0]] == [420, 595]
    cover = api.page_picture(archive.read("book-cover.pdf"), 1, 100)
    (tmp_path / "cover.png").write_bytes(cover)
    assert Image.open(tmp_path / "cover.png").getpixel((75, 40))[:3] == (0, 0, 128)


def test_a_contest_gets_its_codes_and_points_on_the_page(tab, serve, folder):
    (folder / "book.yaml").write_text(f"{SMALL}template: contest\n")
    server = serve(folder)
    page = tab.open(server, "#/book")
    page.click("Use row 3 as the solution code")
    page.see("1 puzzle proved")
    page.open(server, f"#/puzzle/{server.puzzles()[0]['key']}")
    for label, name, value in (
        ("Solution code", "solution-code", "row 2"),
        ("Points", "points", 40),
    ):
        page.fill(label, str(value))
        page.press("\t")
        page.until(lambda: server.puzzles()[0][name] == value)  # noqa: B023


def test_unproved_puzzles_are_trusted_or_taken_out_in_one_click(tab, serve, folder):
    (folder / "open.yaml").write_text("genre: sudoku\ngrid: ['1...', '....', '....', '....']\n")
    drawings = f"- {DRAWING}\n- {DRAWING.replace('r1c1', 'r2c2')}\n"
    (folder / "book.yaml").write_text(f"{SMALL}{drawings}- open.yaml\n")
    server = serve(folder)
    page = tab.open(server, "#/book")
    page.see("3 puzzles are left out of these pages")
    page.until(lambda: page.find(".leaf img").get_property("naturalWidth"))
    assert page.find(".book-status .primary").get_property("disabled")
    links = [each.get_attribute("href").rpartition("/")[2] for each in page.all(".held > p a")]
    assert links == [each["key"] for each in server.puzzles()[1:]]
    page.click("Print the 2 unverified on trust")
    page.see("1 puzzle is left out")
    page.see("Several solutions")
    page.click("Remove it")
    page.see("1 puzzle proved · 2 on trust")
    assert [each["trust"] for each in server.puzzles()] == [False, True, True]
