"""The designs, the editor's art, the barcode and the guide sheet."""

from dataclasses import replace

import pypdfium2
import pytest
import zxingcpp
from PIL import Image

from gridpress.book.build import BookError, BuildOptions, build
from gridpress.book.contents import COVER_DESIGNS, CoverChoices, Imprint
from gridpress.book.press import as_pdfx, preflight
from gridpress.book.press.cover import cover_faults, make_cover, make_guide
from gridpress.book.press.cover.designs import DESIGNS
from gridpress.book.press.cover.grids import chosen
from gridpress.book.press.cover.jacket import Jacket
from gridpress.model.errors import InputError
from gridpress.puzzles.sheets import sheet_of
from gridpress.templates.template import load
from print.paperback import a_book
from print.test_cover import text_of
from support import EXAMPLES

ISBN = "978-0-306-40615-7"  # the usual example of a check digit
NAVY = (20, 40, 90)


def covered(printer="kdp", trim="6x9", **choices):
    return a_book(printer, trim, spine=0.5, cover=CoverChoices(**choices))


def picture(pdf, scale=1):
    return pypdfium2.PdfDocument(pdf)[0].render(scale).to_pil().convert("RGB")


def art(folder, size, name="art.png", colour=NAVY, **options):
    Image.new("RGB", size, colour).save(folder / name, **options)
    return folder / name


@pytest.mark.parametrize("design", COVER_DESIGNS)
@pytest.mark.parametrize(
    ("name", "trim"), [("kdp", "8.25x6"), ("lulu", "4.25x6.875"), ("ingramspark", "8.5x11")]
)
def test_every_design_passes_preflight(design, name, trim):
    book = covered(name, trim, design=design, badge="100 puzzles")
    book = replace(book, pdfx=name == "ingramspark", imprint=replace(book.imprint, isbn=ISBN))
    pdf = make_cover(book, 200).pdf
    pdf = as_pdfx(pdf, book) if book.pdfx else pdf
    assert preflight(pdf, name, cover=True, trim=book.template.paper, pages=200, spine=0.5) == []


def test_the_book_file_knows_every_design():
    assert tuple(DESIGNS) == COVER_DESIGNS


def test_a_books_colour_outranks_its_templates():
    assert picture(make_cover(covered("lulu"), 200).pdf).getpixel((1, 1)) == (0x17, 0x38, 0x4F)
    pdf = make_cover(covered("lulu", ground="#400000"), 200).pdf
    assert picture(pdf).getpixel((1, 1)) == (0x40, 0, 0)
    assert not make_cover(covered(ground="#ffeeee"), 200).warnings
    assert "hard to read" in make_cover(covered(ground="#ffeeee", ink="#ffffff"), 200).warnings[0]


def test_no_grid_is_solved_and_a_contest_shows_only_examples():
    book = a_book()
    shown = chosen(Jacket.of(book, 200), 250, 2)
    assert len(shown) == 2
    assert all(sheet in [sheet_of(item.puzzle) for item in book.items()] for sheet in shown)
    contest = replace(book, template=load("contest"))
    assert chosen(Jacket.of(contest, 200), 250, 3) == []
    first = book.sections[0]
    taught = replace(contest, sections=(replace(first, example=first.puzzles[0]),))
    assert chosen(Jacket.of(taught, 200), 250, 3) == [sheet_of(first.puzzles[0].puzzle)]


@pytest.mark.parametrize(
    ("name", "isbn"), [("kdp", ISBN), ("lulu", "9783161484100"), ("ingramspark", ISBN)]
)
def test_a_scanner_reads_the_isbn_in_the_vendors_place(name, isbn):
    book = a_book(name, spine=0.5, imprint=Imprint(isbn=isbn))
    area = Jacket.of(book, 200).wrap.barcode.inset(1, 1)
    box = picture(make_cover(book, 200).pdf, 4).crop([4 * side for side in area])
    assert [code.text for code in zxingcpp.read_barcodes(box)] == [isbn.replace("-", "")]
    assert box.getextrema() == ((0, 255),) * 3


@pytest.mark.parametrize(
    ("pages", "spine", "reason"),
    [(78, 0.5, "from 80 pages, and this book has 78"), (90, 0.2, "0.200 in wide")],
)
def test_a_blank_spine_gets_a_warning(pages, spine, reason):
    (warning,) = make_cover(a_book(spine=spine), pages).warnings
    assert "spine is left blank" in warning
    assert reason in warning


def test_ingramspark_lets_text_nearer_the_folds_of_a_thin_spine():
    assert make_cover(a_book("ingramspark", spine=0.2), 90).warnings == []


def test_a_long_blurb_gets_a_warning():
    book = a_book(spine=0.5, imprint=Imprint(blurb="Rather too much to say. " * 95))
    assert "the blurb only fits at" in make_cover(book, 200).warnings[0]


def test_the_measures_and_the_guide_sheet():
    cover = make_cover(a_book(paper="cream"), 240)
    assert "12.85 x 9.25 in" in cover.measures
    assert "spine 0.6 in (15.2 mm)" in cover.measures
    guide = text_of(sheet := make_guide(a_book(paper="cream"), 240).pdf)
    for measure in ("3855 x 2775 pixels", "1838 x 2775", "6.125 in", "6.725 in", "3.875 in"):
        assert measure in guide
    assert picture(sheet).size == picture(cover.pdf).size


@pytest.mark.parametrize(
    ("name", "size"), [("a.jpg", (1838, 2775)), ("a.tif", (1875, 2775)), ("a.pdf", (1838, 2775))]
)
def test_front_art_fills_the_front_and_its_bleed(tmp_path, name, size):
    front = art(tmp_path, size, name, (200, 0, 0), **({"resolution": 300} if "pdf" in name else {}))
    cover = make_cover(covered("lulu", front=front, lettering=False), 200)
    assert cover.warnings == []
    assert text_of(cover.pdf).count("Knights and Doubles") == 2  # the back and the spine
    shown = picture(cover.pdf)
    reds = [shown.getpixel(at)[0] > 190 for at in ((475, 1), (479, 1), (916, 664), (700, 300))]
    assert reds == [False, True, True, True]


def test_a_finished_wrap_gets_nothing_but_its_barcode(tmp_path):
    book = covered("home", wrap=art(tmp_path, (1250, 900)), lettering=False)
    cover = make_cover(book, 200)
    assert picture(cover.pdf).getcolors() == [(900 * 648, NAVY)]
    assert "100 ppi" in cover.warnings[0]
    numbered = make_cover(replace(book, imprint=Imprint(isbn=ISBN)), 200).pdf
    assert zxingcpp.read_barcodes(picture(numbered, 3))
    assert text_of(numbered) == ""


def test_lettering_that_is_lost_in_the_art_gets_a_warning(tmp_path):
    pale = art(tmp_path, (600, 900), colour="#ffffee")
    assert "title is hard to read" in str(make_cover(covered("home", front=pale), 200).warnings)
    dark = covered("home", front=pale, ink="#000000", ground="#ffffee")
    assert "hard to read" not in str(make_cover(dark, 200).warnings)


@pytest.mark.parametrize(
    ("key", "size", "said"),
    [
        ("front", (919, 1388), "150 ppi.*front needs 1838 x 2775 pixels"),
        ("front", (900, 900), "wrong proportions.*1838 x 2775"),
        ("wrap", (1250, 900), "no bleed.*3825 x 2775 pixels.*spine of 0.500 in"),
        ("wrap", (1300, 925), "wrong proportions.*3825 x 2775"),
    ],
)
def test_art_that_does_not_fit_is_refused_with_the_pixels_needed(tmp_path, key, size, said):
    with pytest.raises(InputError, match=f"art.png.*{said}"):
        make_cover(covered(**{key: art(tmp_path, size)}), 200)


def test_a_front_without_bleed_is_enlarged_with_a_warning(tmp_path):
    book = covered("lulu", front=art(tmp_path, (2000, 3000), "a.jpg"), lettering=False)
    assert "no bleed, so it is enlarged" in make_cover(book, 200).warnings[0]


@pytest.mark.parametrize("name", ["art.png", "art.pdf"])
def test_a_missing_or_broken_file_is_named(tmp_path, name):
    with pytest.raises(InputError, match=f"{name}: no such file"):
        make_cover(covered(front=tmp_path / name), 200)
    (tmp_path / name).write_text("not a picture")
    with pytest.raises(InputError, match=f"{name}: this"):
        make_cover(covered(front=tmp_path / name), 200)


@pytest.mark.parametrize(
    ("key", "size", "words"),
    [
        ("front", (300, 300), "wrong proportions; this art would print at 32 ppi"),
        ("wrap", (300, 300), "too narrow for the back and the front; this art would print at"),
        ("wrap", (3700, 2775), None),
        ("wrap", None, "art.png"),
    ],
)
def test_the_covers_faults_come_with_those_of_the_interior(tmp_path, key, size, words):
    if size:
        art(tmp_path, size)
    (tmp_path / "book.yaml").write_text(
        f"title: T\nprinter: kdp\nisbn: 1\nblurb: {'Many words. ' * 700}\n"
        f"cover: {{{key}: art.png}}\npuzzles: {EXAMPLES / 'masyu-7x7.yaml'}"
    )
    with pytest.raises(BookError) as raised:
        build(tmp_path / "book.yaml", BuildOptions(cover=True, jobs=1))
    isbn, *of_art, blurb = map(str, raised.value.problems)
    assert "ISBN" in isbn and "blurb is too long" in blurb
    assert [words in each for each in of_art] == [True] * bool(words)


def test_a_missing_spine_does_not_hide_the_covers_other_faults(tmp_path):
    book = replace(covered("ingramspark", front=art(tmp_path, (613, 925))), spine=None)
    spine, soft = cover_faults(book, 100)
    assert "put 100 pages" in spine.cause and "100 ppi" in soft.cause
