import pypdfium2
import pytest

from gridpress.book.contents import Imprint
from gridpress.book.press import as_pdfx, cover_pdf, preflight
from gridpress.book.press.cover.jacket import fitted
from gridpress.book.press.wrap import Wrap
from gridpress.model.errors import InputError
from gridpress.templates.printers import printer
from gridpress.templates.template import load
from print.paperback import VENDORS, a_book
from print.pdfs import tool


def text_of(pdf):
    return " ".join(pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range().split())


def test_the_size_that_kdp_gives_for_240_cream_pages(tmp_path):
    pdf = cover_pdf(a_book(paper="cream"), 240)
    page = pypdfium2.PdfDocument(pdf)[0]
    assert page.get_size() == pytest.approx((12.85 * 72, 9.25 * 72))
    assert page.get_trimbox() == pytest.approx((9, 9, 12.725 * 72, 9.125 * 72))
    assert pdf == cover_pdf(a_book(paper="cream"), 240)
    (path := tmp_path / "cover.pdf").write_bytes(pdf)
    tool("qpdf", "--check", path)


@pytest.mark.parametrize(
    ("name", "trim", "pages"),
    [*((name, "6x9", 130) for name in VENDORS), ("lulu", "5x8", 40), ("kdp", "8.5x11", 500)],
)
def test_a_cover_passes_preflight_with_a_white_barcode_area(name, trim, pages):
    spine = pages / 450 if name == "ingramspark" else None
    book = a_book(name, trim, spine=spine, title="Jiggery (Pokery) Ångström")
    pdf, size = cover_pdf(book, pages), book.template.paper
    pdf = as_pdfx(pdf, book) if name == "ingramspark" else pdf
    assert preflight(pdf, name, cover=True, trim=size, pages=pages, spine=spine) == []
    area = Wrap(printer(name).cover, size, printer(name).spine(pages, given=spine)).barcode
    picture = pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("L")
    assert picture.crop(area.inset(2, 2)).getextrema() == (255, 255)
    assert max(picture.getpixel((1, 1)), picture.getpixel((picture.width - 2, 1))) < 128


@pytest.mark.parametrize(("pages", "times"), [(78, 2), (200, 3)])
def test_the_title_is_on_the_spine_only_where_allowed(pages, times):
    text = text_of(cover_pdf(a_book(spine=0.5), pages))
    assert text.count("Knights and Doubles") == times
    assert "Some cells tell the truth" in text


def test_an_anthology_names_all_its_setters():
    names = ", ".join(f"Setter Number {n}" for n in range(1, 21)) + " and Lastly"
    assert "lastly" in text_of(cover_pdf(a_book(author=names), 100)).lower().replace(" ", "")


def test_words_that_do_not_fit_are_refused():
    with pytest.raises(InputError, match="blurb is too long"):
        cover_pdf(a_book(imprint=Imprint(blurb="Far too much. " * 400)), 100)
    with pytest.raises(InputError, match="too long for the cover"):
        cover_pdf(a_book(title="Far too much. " * 400), 100)


def test_a_bare_book_lists_its_sections():
    assert "Masyu" in text_of(cover_pdf(a_book(author=None, imprint=Imprint()), 100))


def test_a_cover_is_judged_against_its_own_book():
    def checks(name, pages, spine=None):
        found = preflight(pdf, name, cover=True, trim=(432, 648), pages=pages, spine=spine)
        return [finding.check for finding in found]

    pdf = cover_pdf(a_book("lulu", spine=0.5), 200)
    assert checks("lulu", 300) == ["page-size"]
    assert checks("lulu", 60, 0.5) == ["spine"]
    assert checks("ingramspark", 200, 0.5) == ["colour", "pdfx"]


def test_a_volumes_number_never_has_a_line_to_itself():
    style = load("classic").styles["title"]
    width = style.width("Puzzles: Vol.") + 1
    bound = fitted("Puzzles: Vol. 1", style, width, 500)
    assert bound == fitted("Puzzles: Vol.\u00a01", style, width, 500)
