from io import BytesIO

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from gridpress.book.build import BookError, BuildOptions, build
from gridpress.draw.box import MM, Box
from gridpress.draw.images import image_box, load_image, pixels
from gridpress.draw.svg import to_svg
from gridpress.model.errors import InputError
from print.pdfs import texts

LINK = "https://puzz.link/p?smullyan/5/5/1101331122122111213232231"
SECTION = f"{{title: One, puzzles: '{LINK}'}}"
HEAD = f"title: T\ntrim: 6x9\nstars: false\nsections: {SECTION}\n"
SUDOKU = "genre: sudoku\ngrid: |\n  . 2 3 4\n  3 4 1 2\n  2 1 4 3\n  4 3 2 1\n"


@pytest.fixture
def made(tmp_path):
    def make(pages, markdown="", **options):
        (tmp_path / "book.yaml").write_text(f"{HEAD}pages:\n{pages}")
        (tmp_path / "a.md").write_text(markdown)
        return build(tmp_path / "book.yaml", BuildOptions(jobs=1, **options))

    Image.new("RGB", (300, 150), "red").save(tmp_path / "a.png")
    return make


def problems(make, *arguments, **options):
    with pytest.raises(BookError) as caught:
        make(*arguments, **options)
    return [(p.place.rpartition("/")[2], p.cause) for p in caught.value.problems]


def advert(path, *sizes, paint="0 g", **keys):
    """Each page has a black square, 100 points from the bottom left of its media."""
    with pikepdf.new() as pdf:
        for size in sizes:
            page = pdf.add_blank_page(page_size=size)
            page.Contents = pdf.make_stream(f"{paint} 100 100 50 50 re f".encode())
            for key, value in keys.items():
                page.obj[f"/{key}"] = value
        pdf.save(path)


def inked(pdf, index):
    """Left, top, right and bottom, in points."""
    picture = pypdfium2.PdfDocument(pdf)[index].render().to_pil().convert("L")
    return picture.point(lambda value: 255 * (value < 128)).getbbox()


def test_pages_stand_where_they_are_put_and_the_contents_follow(made):
    built = made(
        "- {text: Last words, title: About}\n"
        "- {text: For you, style: dedication}\n"
        "- {text: Between, after: one, side: next, contents: Pause}\n"
        "- {text: Unlisted, title: Also, before: 1, contents: false}\n"
        "- {text: Facing, at: first, side: left}\n",
        screen=True,
    )
    pages = [" ".join(page.split()) for page in texts(built.pdf)]
    assert pages[:6] == ["", "Facing", "T", pages[3], "For you", ""]
    assert (pages[8], pages[11]) == ("Also Unlisted 9", "Between 12")
    about = pages.index(next(page for page in pages if "Last words" in page)) + 1
    listed = pages[6].replace(".", "").split()
    assert listed[:5] == ["Contents", "One", "11", "Pause", "12"]
    assert about % 2 and listed[-3:-1] == ["About", str(about)] and "Also" not in listed
    with pikepdf.open(BytesIO(built.pdfs["-screen"])) as pdf, pdf.open_outline() as outline:
        assert [mark.title for mark in outline.root][:4] == ["Contents", "Also", "One", "Pause"]


def test_all_faults_of_markdown_come_with_their_lines_and_the_books_others(made):
    markdown = (
        "![](lost.png)\n\n![](https://example.org/a.png)\n\nSee ![](a.png) here\n\n"
        "![](a.png){width=wide}\n\na|b\n-|-\n1|2|3\n\n"
        "```puzzle\ngenre: sudoku\ngrid: |\n  1 . . .\n  . . . .\n  . . . .\n  . . . .\n```\n\n"
        "```puzzle\ngenre: sudoku\ngird: x\n```\n\n数\n"
    )
    found = dict(problems(made, "- a.md\n- {text: x, at: top}\n", markdown))
    wanted = {
        "a.md:1": "no such file",
        "a.md:3": "never fetched",
        "a.md:5": "a paragraph of its own",
        "a.md:7": "not a size",
        "a.md:11": "more cells",
        "a.md:13": "not proved: multiple",
        "a.md:24": "gird",
        "a.md:27": "U+6570",
        "book.yaml:7": "unknown place",
    }
    assert found.keys() == wanted.keys()
    assert all(cause in found[place] for place, cause in wanted.items())


def test_markdown_in_the_book_file_is_blamed_on_its_own_line(made):
    [(place, _)] = problems(made, "- text: |\n\n    Words\n\n    ![](lost.png)\n")
    assert place == "book.yaml:10"


@pytest.mark.parametrize(("show", "ones"), [("puzzle", 3), ("solution", 4), ("both", 7)])
def test_a_puzzle_in_the_text_shows_what_was_asked(made, show, ones):
    built = made("- {text: a.md, at: first}", f"```puzzle show={show}\n{SUDOKU}```\n")
    assert texts(built.pdf)[0].count("1") == ones
    assert (built.puzzles, built.warnings) == (1, [])


def test_a_puzzle_in_the_text_is_proved_apart_from_the_primers(made):
    built = made("- {text: a.md, at: first}\nhow-to-play: true", f"```puzzle\n{SUDOKU}```\n")
    assert texts(built.pdf)[0].count("2") == 4


def test_a_pdf_that_is_cut_short_is_refused(made, tmp_path):
    advert(path := tmp_path / "a.pdf", (432, 648))
    path.write_bytes(path.read_bytes()[:-120])
    assert "damaged" in problems(made, "- a.pdf")[0][1]


def test_an_image_is_sized_watched_and_judged(made, tmp_path):
    built = made("- {text: a.md, at: first}", "![](a.png){width=2in}")
    left, top, right, bottom = inked(built.pdf, 0)
    assert (right - left, bottom - top) == pytest.approx((144, 72), abs=2)
    assert tmp_path / "a.png" in built.inputs
    assert "a.md:1: this image prints at 150 ppi" in built.warnings[0]
    assert not made("- a.md", "![](a.png)").warnings


def test_confined_refuses_what_lies_outside(made):
    found = problems(made, "- a.md\n- ../b.pdf", "![](../b.png)\n\n![](../b.yaml)", confined=True)
    assert len(found) == 3 and all("--confined refuses" in cause for _, cause in found)


def test_a_long_table_loses_no_row(made):
    rows = "".join(f"row{n}x | {'word ' * n}\n" for n in range(25))
    pages = texts(made("- a.md", f"Name | Words\n--|--:\n{rows}").pdf)
    assert all(f"row{n}x" in "".join(pages) for n in range(25))
    assert "".join(pages).count("word") == sum(range(25))


@pytest.mark.parametrize(
    ("size", "keys", "square"),
    [
        ((432, 648), {}, (100, 498, 150, 548)),
        ((648, 432), {"Rotate": 90}, (100, 100, 150, 150)),
        ((432, 648), {"Rotate": 180}, (282, 100, 332, 150)),
        ((648, 432), {"Rotate": 270}, (282, 498, 332, 548)),
        ((450, 666), {"TrimBox": [9, 9, 441, 657]}, (91, 507, 141, 557)),
    ],
)
def test_an_inserted_page_keeps_its_place_on_either_side(made, tmp_path, size, keys, square):
    advert(tmp_path / "a.pdf", size, size, **keys)
    built = made("- {pdf: a.pdf, at: first}")
    assert [inked(built.pdf, n) for n in (0, 1)] == [pytest.approx(square, abs=1)] * 2


def test_a_page_of_another_size_is_refused_or_fitted(made, tmp_path):
    advert(tmp_path / "a.pdf", (432, 648), (864, 1296))
    assert "page 2 of a.pdf is 12 x 18 in" in problems(made, "- a.pdf")[0][1]
    assert "1 to 2" in problems(made, "- {pdf: a.pdf, range: 2-3}")[0][1]
    pages = "- {pdf: a.pdf, range: 2, fit: true, at: first}"
    built = made(pages, booklet=True)
    assert "fitted at 50%" in built.warnings[0]
    assert inked(built.pdf, 0) == pytest.approx((50, 573, 75, 598), abs=1)
    assert inked(built.pdfs["-booklet"], 0)[2:] == pytest.approx((432 + 75, 598), abs=30)
    assert made(pages).pdf == built.pdf


def test_preflight_sees_an_inserted_page(made, tmp_path):
    advert(tmp_path / "a.pdf", (432, 648), paint="1 0 0 rg")
    [(place, cause)] = problems(made, "- a.pdf\n- a.md", "![](a.png)", printer="kdp")
    assert "colour" in cause and "a.pdf" in place + cause and "flatten: true" in cause


def test_black_that_was_written_as_rgb_passes_for_grey(made, tmp_path):
    advert(tmp_path / "a.pdf", (432, 648), paint="0.2 0.2 0.2 rg 0 0 0 RG")
    built = made("- {pdf: a.pdf, at: first}", printer="ingramspark")
    assert inked(built.pdf, 0) == pytest.approx((100, 498, 150, 548), abs=1)


def test_a_flattened_page_of_any_colour_passes_and_keeps_its_place(made, tmp_path):
    keys = {"TrimBox": [9, 9, 657, 441], "Rotate": 90}
    advert(tmp_path / "a.pdf", (666, 450), paint="0 0 1 rg", **keys)
    built = made("- {pdf: a.pdf, at: first, flatten: true}", printer="ingramspark")
    assert inked(built.pdf, 0) == pytest.approx((91, 91, 141, 141), abs=1)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("{title: A}", "either 'text' or 'pdf'"),
        ("{text: a, fit: true}", "only with 'pdf'"),
        ("{text: a, at: end, after: One}", "one place"),
        ("{text: a, after: Two}", "unknown section 'Two'"),
        ("{pdf: a.png}", "not a PDF"),
    ],
)
def test_a_wrong_entry_is_named(made, entry, cause):
    [(place, said)] = problems(made, f"- {entry}")
    assert place == "book.yaml:6" and cause in said


def test_a_picture_is_upright_on_white_and_within_the_ink_limit(tmp_path):
    picture, exif = Image.new("RGBA", (2, 1), (0, 0, 0, 0)), Image.Exif()
    picture.putpixel((0, 0), (0, 0, 60, 255))
    exif[0x0112] = 6
    picture.save(tmp_path / "a.png", exif=exif)
    raster = load_image(tmp_path / "a.png")
    assert (raster.width, raster.height) == (1, 2)
    assert pixels(raster).tobytes() == bytes((0, 0, 60, 255, 255, 255))
    assert 2.3 < sum(pixels(raster, most_ink=2.4).getpixel((0, 0))) / 255 <= 2.4
    page = Box(99, 99, parts=((0, 0, image_box(raster, 10 * MM)),))
    assert b"data:image/png;base64" in to_svg(page)


def test_a_picture_that_is_cut_short_is_refused_when_it_is_read(tmp_path):
    Image.effect_noise((200, 200), 50).save(path := tmp_path / "a.jpg")
    path.write_bytes(path.read_bytes()[:4000])
    with pytest.raises(InputError, match="damaged"):
        load_image(path)
