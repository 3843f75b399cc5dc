"""Every check has a PDF that fails it. These are written by hand, not by our own writer."""

import json
import random
from io import BytesIO

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name

from gridpress.book.press import Finding, preflight
from gridpress.model.errors import InputError
from print.pdfs import tool
from support import run

MARK = "100 100 50 50 re f "
LINE = " 100 200 m 200 200 l S"
TEXT = "BT /F {} Tf {} Td (Hi) Tj ET"
HELVETICA = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)


def pdf_of(third="", *, count=32, size=(432, 648), blank=(), change=None, **saving):
    """Plain pages; the third also holds the commands given."""
    file = pikepdf.new()
    for number in range(1, count + 1):
        page = file.add_blank_page(page_size=size)
        code = ("" if number in blank else MARK) + (third if number == min(3, count) else "")
        page.Contents = file.make_stream(code.encode())
    page = file.pages[min(3, count) - 1]

    def form(code, scale):
        matrix = [scale, 0, 0, scale, 100, 100]
        return file.make_stream(code, Subtype=Name.Form, BBox=[0, 0, 300, 300], Matrix=matrix)

    def image(dots, **more):
        shape = {"Width": 1, "Height": 1, "BitsPerComponent": 8, "ColorSpace": Name.DeviceRGB}
        return file.make_stream(dots, Subtype=Name.Image, **shape, **more)

    ramp = Dictionary(FunctionType=2, Domain=[0, 1], C0=[1], C1=[0], N=1)
    page.Resources = Dictionary(
        Font=Dictionary(F=HELVETICA) if "Tf" in third or "/Words" in third else Dictionary(),
        ExtGState=Dictionary(Half=Dictionary(ca=0.5), Thin=Dictionary(LW=0.3)),
        ColorSpace=Dictionary(Gold=Array([Name.Separation, Name.Gold, Name.DeviceGray, ramp])),
        XObject=Dictionary(
            Line=form(LINE.encode(), 0.5),
            Words=form(TEXT.format(12, "0 0").encode(), 0.5),
            Loop=form(b"/Loop Do", 0.9),
            Red=image(b"\xff\0\0"),
            Grey=image(b"\x80\x80\x80"),
            Veiled=image(b"\0\0\0", SMask=image(b"\0\0\0")),
        ),
    )
    if change:
        change(file)
    file.save(out := BytesIO(), static_id=not saving, **saving)
    return out.getvalue()


def faults(pdf, printer="kdp", **more):
    return {finding.check: finding.pages for finding in preflight(pdf, printer, **more)}


@pytest.mark.parametrize(
    "code",
    [
        "0.75 w" + LINE,
        "q 0.1 w Q" + LINE,
        "0.5 w 2 0 0 2 0 0 cm" + LINE,
        "1.5 w /Line Do",
        "1 0 0 rg 0.5 0.5 0.5 rg " + MARK,
        "0 0 0 1 k " + MARK,
        "27 18 387 612 re f",
        "50 0 0 50 200 200 cm /Grey Do",
    ],
)
def test_what_is_allowed_passes(code):
    assert faults(pdf_of(code)) == {}


@pytest.mark.parametrize(
    ("check", "code"),
    [
        ("lines", "0.7 w" + LINE),
        ("lines", "0 w" + LINE),
        ("lines", "1 0 0 0.5 0 0 cm" + LINE),
        ("lines", "/Thin gs" + LINE),
        ("lines", "/Line Do"),
        ("lines", "100 300 100 0.4 re f"),
        ("fonts", TEXT.format(7, "100 300")),
        ("colour", "1 0 0 RG" + LINE),
        ("colour", "0.5 0 0 0 k " + MARK),
        ("colour", "/DeviceRGB cs 0 1 0 sc " + MARK),
        ("colour", "/Gold cs 1 scn " + MARK),
        ("colour", "50 0 0 50 200 200 cm /Red Do"),
        ("colour", "50 0 0 50 200 200 cm BI /W 1 /H 1 /BPC 8 /CS /RGB /F /AHx ID ff0000> EI"),
        ("tints", "0.95 g " + MARK),
        ("transparency", "/Half gs " + MARK),
        ("transparency", "50 0 0 50 200 200 cm /Veiled Do"),
        ("margins", "25 300 50 50 re f"),
        ("margins", "366 300 50 50 re f"),
        ("margins", "100 16 50 50 re f"),
        ("margins", "100 582 50 50 re f"),
        ("margins", "20 w 30 100 m 30 200 l S"),
    ],
)
def test_a_fault_is_found_on_its_page(check, code):
    assert faults(pdf_of(code)) == {check: (3,)}


@pytest.mark.parametrize(
    "code",
    [
        TEXT.format(6, "100 300"),
        "0.5 0 0 0.5 0 0 cm " + TEXT.format(12, "300 300"),
        "BT /F 1 Tf 0 6 -6 0 100 300 Tm (Hi) Tj ET",
        "/Words Do",
    ],
)
def test_type_is_measured_as_printed(code):
    assert "type: type as small as 6 pt; the least is 7 pt (page 3)" in map(
        str, preflight(pdf_of(code), "kdp")
    )


def test_the_inside_margin_changes_sides_and_grows_with_the_book():
    def swap(file):
        file.pages.insert(0, file.pages[-1])
        del file.pages[-1]

    assert faults(pdf_of("20 300 50 50 re f", change=swap)) == {}
    assert faults(pdf_of("360 300 50 50 re f", change=swap)) == {"margins": (4,)}
    assert faults(pdf_of("30 300 50 50 re f", count=152)) == {"margins": (3,)}


def test_artwork_may_bleed_and_text_may_not():
    ground = "0.8 g 0 0 441 666 re f 0 g "
    assert faults(pdf_of(ground, size=(441, 666))) == {}
    assert "margins" in faults(pdf_of(ground + TEXT.format(12, "100 20"), size=(441, 666)))


def test_links_bookmarks_and_passwords():
    def furnish(file):
        file.pages[4].Annots = [Dictionary(Subtype=Name.Link, Rect=[0, 0, 9, 9])]
        with file.open_outline() as outline:
            outline.root.append(pikepdf.OutlineItem("One", 0))

    assert faults(pdf_of(change=furnish)) == {"annotations": (5,), "bookmarks": ()}
    assert faults(pdf_of(change=furnish), "home") == {}
    for user in ("", "secret"):
        locked = pdf_of(encryption=pikepdf.Encryption(owner="owner", user=user))
        assert faults(locked) == {"encryption": ()}


def test_sizes_counts_and_blanks():
    def widen(file):
        file.pages[6].MediaBox = [0, 0, 500, 648]

    assert faults(pdf_of(change=widen)) == {"page-size": (7,)}
    assert faults(pdf_of(size=(700, 900))) == {"page-size": ()}
    assert faults(pdf_of(), trim=(360, 576)) == {"page-size": ()}
    assert faults(pdf_of(), "lulu") == {"page-size": ()}
    assert faults(pdf_of(size=(450, 666)), "lulu") == {}
    assert faults(pdf_of(count=22)) == faults(pdf_of(count=25)) == {"page-count": ()}
    assert faults(pdf_of(blank=(5, 6, 7, 8, *range(23, 33)))) == {}
    assert faults(pdf_of(blank=range(5, 10))) == {"blank-pages": (5, 6, 7, 8, 9)}
    assert faults(pdf_of(blank=range(22, 33))) == {"blank-pages": tuple(range(22, 33))}
    assert faults(pdf_of(), "ingramspark")["blank-pages"] == (32,)
    assert faults(pdf_of("0 0 0 rg " + MARK, blank=[32]), "ingramspark")["colour"] == (3,)


@pytest.mark.parametrize(
    ("check", "code", "count"),
    [
        ("barcode", TEXT.format(12, "350 50"), 1),
        ("margins", TEXT.format(12, "600 12"), 1),
        ("colour", "1 1 1 0 k " + MARK, 1),
        ("page-count", "", 2),
    ],
)
def test_cover_faults(check, code, count):
    pdf = pdf_of(code, count=count, size=(918, 666))
    name = "kdp" if check == "barcode" else "ingramspark"
    found = faults(pdf, name, cover=True, trim=(432, 648), pages=200, spine=0.5)
    assert found.keys() - {"fonts", "pdfx", "boxes"} == {check}


def test_poppler_agrees_about_a_missing_font(tmp_path):
    (path := tmp_path / "bad.pdf").write_bytes(pdf_of(TEXT.format(9, "100 300")))
    assert tool("pdffonts", path).splitlines()[2].split()[4] == "no"


def test_damage_is_a_clean_error():
    whole = pdf_of(count=4)
    broken = (pdf_of(code) for code in ("/Absent Do", "/Word w", "/Loop Do", "(open"))
    for pdf in (b"", b"hello", whole[: len(whole) // 2], *broken):
        with pytest.raises(InputError):
            preflight(pdf, "kdp")
    dice, refused = random.Random(5), 0
    for _ in range(60):
        spoiled = bytearray(whole)
        spoiled[dice.randrange(len(whole))] = dice.randrange(256)
        try:
            preflight(bytes(spoiled), "kdp")
        except InputError:
            refused += 1
    assert refused > 10


def test_pages_are_grouped():
    assert str(Finding("lines", "thin", (1, 2, 3, 7))) == "lines: thin (pages 1-3, 7)"


@pytest.mark.parametrize(("code", "status"), [("", 0), ("0.5 w" + LINE, 1), ("/Absent Do", 2)])
def test_the_command(tmp_path, code, status):
    (path := tmp_path / "book.pdf").write_bytes(pdf_of(code))
    ended, out, err = run("preflight", path, "--printer=kdp", "--json")
    assert ended == status
    if status == 2:
        assert err.startswith(f"error: {path}: ")
    else:
        assert [f["pages"] for f in json.loads(out)["findings"]] == [[3]] * status
