import random
import re
import shutil
import string
from io import BytesIO

import pikepdf
import pypdfium2
import pytest
import zxingcpp

from gridpress import api
from gridpress.book.layout.volume import Bookmark, Volume
from gridpress.book.press import as_pdfx, booklet_pdf, interior_pdf, preflight
from gridpress.book.press.files import imposition
from gridpress.draw.box import MM, Box, Figure, Stroke, rectangle
from gridpress.draw.qr import qr_code
from gridpress.draw.text import line
from print.paperback import VENDORS, a_book
from print.pdfs import tool
from support import EXAMPLES

LINKS = ("https://example.org/p?a=(é)", 3, "javascript:alert(1)", "file:///book.pdf", 999)


def volume_of(book, count, *extra):
    """Numbered pages, with a hairline, a colour and a tint that no vendor would take as drawn."""
    risky = (
        Figure((rectangle(90, 200, 50, 50),), Stroke("#ff0000", 0.2), "#fafafa"),
        Figure((rectangle(90, 300, 50, 50),), fill="#0000ff"),
    )
    links = [(90, 400, Box(40, 10, link=link)) for link in LINKS]
    style, paper = book.template.styles["body"], book.template.paper
    pages = [
        Box(*paper, risky, ((90, 90, line(f"Page {n} Жő", style)), *links, *extra))
        for n in range(1, count)
    ]
    marks = (Bookmark("Żuraw", 2), Bookmark("First", 2, 1), Bookmark("Solutions", 3))
    return Volume((*pages, Box(*paper)), bookmarks=marks)


@pytest.mark.parametrize("name", VENDORS)
def test_an_interior_passes_and_other_programs_agree(name, tmp_path):
    book = a_book(name)
    pdf = interior_pdf(book, volume_of(book, 32))
    assert pdf == interior_pdf(book, volume_of(book, 32))
    pdf = as_pdfx(pdf, book) if name == "ingramspark" else pdf
    assert preflight(pdf, name) == []
    (path := tmp_path / "book.pdf").write_bytes(pdf)
    tool("qpdf", "--check", path)
    fonts = tool("pdffonts", path).splitlines()[2:]
    assert fonts and all(row.split()[-5] == "yes" for row in fonts)
    info = " ".join(tool("pdfinfo", "-box", path).split())
    size, box = ("450 x 666", "9.00 9.00 441.00 657.00")
    if name != "lulu":
        size, box = "432 x 648", "0.00 0.00 432.00 648.00"
    for fact in ("Pages: 32", "Encrypted: no", f"size: {size}", f"TrimBox: {box}"):
        assert fact in info
    assert "Page 1 Жő" in tool("pdftotext", path, "-")


def test_a_screen_edition_has_bookmarks_and_only_safe_links():
    book = a_book("lulu")
    with pikepdf.open(BytesIO(interior_pdf(book, volume_of(book, 4), screen=True))) as file:
        web, inner = file.pages[0].Annots
        assert str(web.A.URI) == "https://example.org/p?a=(%C3%A9)"
        assert list(web.Rect) == [90, 238, 130, 248]
        assert inner.Dest[0] == file.pages[2].obj
        first, last = file.open_outline().root
        assert (first.title, first.children[0].title, last.title) == ("Żuraw", "First", "Solutions")
        assert last.destination[0] == file.pages[2].obj


def test_a_home_file_has_no_links():
    book = a_book("home")
    pdf = interior_pdf(book, volume_of(book, 4))
    assert b"/Annots" not in pdf and b"/First " not in pdf.replace(b"/FirstChar", b"")


def test_a_booklet_folds_into_order():
    assert imposition(8) == [(8, 1), (2, 7), (6, 3), (4, 5)]
    book = a_book("home")
    sides = pypdfium2.PdfDocument(booklet_pdf(book, volume_of(book, 7)))
    halves = [
        "".join(re.findall(r"\d+", side.get_textpage().get_text_bounded(x, 0, x + 432, 648)))
        for side in sides
        for x in (0, 432)
    ]
    assert halves == ["", "1", "2", "", "6", "3", "4", "5"]


@pytest.mark.parametrize(("length", "side"), [(10, 20), (80, 23), (280, 35), (950, 57)])
def test_a_qr_code_decodes_from_a_page_at_300_dpi(length, side):
    letters = random.Random(length).choices(string.ascii_letters + string.digits, k=length)
    url, book = "https://example.org/" + "".join(letters), a_book()
    code = qr_code(url, side * MM)
    assert code.width <= side * MM + 1e-6
    pdf = interior_pdf(book, volume_of(book, 3, (140.3, 250.7, code)))
    picture = pypdfium2.PdfDocument(pdf)[0].render(scale=300 / 72).to_pil()
    assert [found.text for found in zxingcpp.read_barcodes(picture)] == [url]


@pytest.mark.parametrize(("length", "side"), [(100, 20), (300, 30), (5000, 500), (1, 0)])
def test_a_code_too_dense_to_scan_is_not_drawn(length, side):
    assert qr_code("x" * length, side * MM) is None


def test_the_code_on_a_built_page_opens_that_puzzle(tmp_path):
    source, path = tmp_path / "book.yaml", tmp_path / "book.pdf"
    source.write_text("title: Codes\nqr: true\npuzzles:\n  - puzzles/hitori.yaml\n")
    (tmp_path / "puzzles").mkdir()
    shutil.copy(min(EXAMPLES.glob("hitori-*.yaml")), original := tmp_path / "puzzles/hitori.yaml")
    api.build(source, path)
    (url,) = [
        found.text
        for page in pypdfium2.PdfDocument(path)
        for found in zxingcpp.read_barcodes(
            page.render(scale=300 / 72, grayscale=True).to_pil(), zxingcpp.BarcodeFormat.QRCode
        )
    ]
    assert api.load(url).clues == api.load(original).clues
