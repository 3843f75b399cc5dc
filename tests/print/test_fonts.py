"""Outlined text, shaped scripts, and fonts of every format. The odd fonts are built here."""

import subprocess
import sys
import unicodedata
from io import BytesIO

import pikepdf
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from lxml import etree
from PIL import Image, ImageChops, ImageOps

from gridpress import api
from gridpress.book.layout.flow import column
from gridpress.book.matter.markdown import markdown
from gridpress.draw.box import Box, flatten
from gridpress.draw.direction import RIGHT_MARK, from_left
from gridpress.draw.fonts import PLACEHOLDER, Face, licence_warning, load_font, runs
from gridpress.draw.glyphs import clusters
from gridpress.draw.pdf import to_pdf
from gridpress.draw.svg import to_svg
from gridpress.draw.text import Style, line, lines, shorten, wrap
from gridpress.model.errors import InputError
from gridpress.templates.template import load
from print.pdfs import texts, tool
from support import EXAMPLES

BUNDLED = load("page").styles["body"].face
BODY = Style(BUNDLED, 20, 30)


def font_of(chars="AH1 ", style="Regular", cff=False, rights=0, weight=400, wide=600):
    """Every character is a bar, 400 by 700 in an em of 1000."""
    pen = T2CharStringPen(wide, None) if cff else TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in (100, 700), (500, 700), (500, 0):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(names := [".notdef", "bar"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, chars), "bar"))
    if cff:
        builder.setupCFF("Bars", {}, dict.fromkeys(names, pen.getCharString()), {})
    else:
        builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (wide, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": style, "psName": f"Bars-{style}"})
    builder.setupOS2(fsType=rights, usWeightClass=weight, sCapHeight=700)
    builder.setupPost()
    return builder


def saved(builder, path):
    builder.save(path)
    return path


def pdf_of(text, style=BODY):
    return to_pdf([line(text, style)], style.face.font_for(" "))


def picture(pdf, scale=1):
    return pypdfium2.PdfDocument(pdf)[0].render(scale=scale).to_pil().convert("L")


def ink_of_a_bar(path):
    pdf = pdf_of("A", Style(Face((path,)), 100, 100))
    assert texts(pdf) == ["A"]
    left, top, right, bottom = ImageOps.invert(picture(pdf, 2)).getbbox()
    return pytest.approx(((right - left) / 2, (bottom - top) / 2), abs=1.5)


def order(text):
    return [
        part.strip(RIGHT_MARK + " ")
        for _, part, _ in runs(BUNDLED, text)
        if part.strip(RIGHT_MARK + " ")
    ]


def test_svg_defines_each_glyph_once_and_keeps_the_words():
    root = etree.fromstring(to_svg(line("noon noon", BODY), searchable=False))
    assert (len(root.findall("{*}defs/{*}path")), len(root.findall(".//{*}use"))) == (2, 8)
    assert root.find("{*}g").get("aria-label") == "noon noon"
    assert root.find(".//{*}text") is None


@pytest.mark.parametrize("text", ["Quick café 123", "שלום (עולם) 12 سلام"])
def test_svg_looks_like_the_pdf_outside_a_browser(text, tmp_path):
    page = Box(240, 30, parts=((5, 0, line(text, Style(BUNDLED, 20, 30, tracking=2))),))
    (tmp_path / "a.svg").write_bytes(to_svg(page))
    tool("rsvg-convert", "-w", 960, "-h", 120, "-o", tmp_path / "a.png", tmp_path / "a.svg")
    drawn = Image.open(tmp_path / "a.png").convert("L")
    printed = picture(to_pdf([page], BUNDLED.font_for(" ")), 4)
    differing = sum(ImageChops.difference(drawn, printed).histogram()[200:])
    assert differing < sum(printed.histogram()[:128]) / 20


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("אב 12 גד", ["גד", "12", "אב"]),
        ("see אב 12 now", ["see", "12", "אב", "now"]),
        ("אב Killer (9x9)", ["Killer (9x9)", "אב"]),
        ("אב!", ["!", "אב"]),
    ],
)
def test_runs_stand_in_the_order_of_reading(text, parts):
    assert order(text) == parts


def test_styles_are_ordered_across_a_line():
    assert from_left(["אב ", "גד", " הו"], True) == [(2, " הו"), (1, "גד"), (0, "אב ")]


def test_arabic_joins_and_brackets_turn():
    def glyphs(text):
        return [
            c.glyphs[0][0] for font, part, _ in runs(BUNDLED, text) for c in clusters(font, part)
        ]

    assert len({*glyphs("ببب"), *glyphs("ب")}) == 4
    assert glyphs("ب\u200cب")[0] == glyphs("ب")[0]
    assert len(glyphs("لا")) == 1
    assert glyphs("(א)")[::2] == glyphs("()")


def test_a_leftward_paragraph_starts_at_the_right_and_keeps_its_direction():
    text = "אחת שתיים שלוש ארבע Sudoku Kakuro Hitori Masyu!"
    assert wrap(text, BODY, 170)[0].startswith("אחת")
    for box in lines(text, BODY, 170):
        inks = [ink for _, _, ink in flatten(box)]
        end = (
            inks[-1].at[0] + sum(c.advance for c in clusters(inks[-1].font, inks[-1].text)) / 102.4
        )
        assert (inks[0].at[0] >= 0, end) == (True, pytest.approx(170))
    assert inks[0].text == RIGHT_MARK + "!"


@pytest.mark.parametrize("text", ["لا سلام بالأرقام", "שָׁלוֹם עוֹלָם"])
def test_shaped_words_can_be_extracted(text):
    assert unicodedata.normalize("NFC", *texts(pdf_of(text))) == unicodedata.normalize("NFC", text)


def test_joined_letters_are_not_spaced_out():
    assert line("سلام", Style(BUNDLED, 20, 30, tracking=3)) == line("سلام", BODY)


def test_a_long_word_breaks_after_a_dash_and_never_before_a_mark():
    assert wrap("r7c4–r7c5–r7c6", BODY, BODY.width("r7c4–r7c5–r7")) == ["r7c4–r7c5–", "r7c6"]
    assert set(wrap("בָ" * 8, BODY, BODY.width("בָבָ") + 1)) == {"בָבָ"}


def test_a_script_without_spaces_breaks_only_where_it_is_told():
    word = "ສະບາຍດີ"
    width = BODY.width(word) * 1.5
    assert wrap(f"{word}\u200b{word}", BODY, width) == [f"{word}\u200b", word]
    with pytest.raises(InputError, match="zero-width spaces"):
        wrap(word * 2, BODY, width)
    assert shorten(word * 2, BODY, width).startswith(word)


def test_a_font_that_cannot_join_a_script_is_not_used_for_it(tmp_path):
    paths = (*BUNDLED.paths, saved(font_of("किسم"), tmp_path / "a.ttf"))
    with pytest.raises(InputError, match="rules for joining Devanagari in 'कि'"):
        Face(paths).width("कि")
    assert runs(Face(paths, missing := set()), "कि")[0][1] == PLACEHOLDER * 2
    assert missing == set("कि")
    assert runs(Face(paths), "سم")[0][0].path.name == "DejaVuSans.ttf"


def test_a_users_font_for_a_script_comes_first_in_the_nearest_weight(tmp_path):
    own = [saved(font_of("א", f"W{w}", weight=w), tmp_path / f"{w}.ttf") for w in (400, 700)]
    for key, path in zip(("body", "title"), own, strict=True):
        face = Face((*load("page").styles[key].face.paths, *own))
        assert runs(face, "א")[0][0].path == path


@pytest.mark.parametrize("flavour", [None, "woff", "woff2"])
@pytest.mark.parametrize("cff", [True, False])
def test_each_format_prints(cff, flavour, tmp_path):
    builder = font_of(cff=cff)
    builder.font.flavor = flavour
    assert ink_of_a_bar(saved(builder, tmp_path / f"a.{flavour or 'otf'}")) == (40, 70)


def test_an_otf_is_embedded_as_a_subset_with_the_same_bytes_each_time(tmp_path):
    style = Style(Face((saved(font_of(cff=True), tmp_path / "a.otf"),)), 20, 30)
    with pikepdf.open(BytesIO(pdf := pdf_of("AHA", style))) as file:
        (font,) = file.pages[0].Resources.Font.values()
        assert str(font.BaseFont)[7:] == "+Bars-Regular"
        assert "/FontFile2" in font.DescendantFonts[0].FontDescriptor
        assert len(font.DescendantFonts[0].W[1]) == 2
    assert pdf == pdf_of("AHA", style)


def test_a_variable_font_by_style_or_weight(tmp_path):
    builder = font_of()
    heavy = {"location": {"wght": 800}, "stylename": "Extra Bold"}
    builder.setupFvar([("wght", 400, 400, 800, "Weight")], [heavy])
    wider = [(0, 0), (0, 0), (200, 0), (200, 0), (0, 0), (200, 0), (0, 0), (0, 0)]
    builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, wider)]})
    builder.save(tmp_path / "a.ttf")
    for style, width in ("", 40), ("#600", 50), ("#extrabold", 60):
        assert ink_of_a_bar(tmp_path / f"a.ttf{style}") == (width, 70)
    with pytest.raises(InputError, match="it has Extra Bold, a weight from 400 to 800"):
        load_font(tmp_path / "a.ttf#900")


def test_two_fonts_of_one_name_stay_apart(tmp_path):
    for char in "AH":
        style = Style(Face((saved(font_of(char + " ", "Twin"), tmp_path / f"{char}.ttf"),)), 20, 30)
        assert texts(pdf_of(char * 2, style)) == [char * 2]


def test_a_collection_by_style(tmp_path):
    collection = TTCollection()
    collection.fonts = [font_of(cff=True).font, font_of(style="Wide", cff=True, wide=750).font]
    collection.save(tmp_path / "a.ttc")
    widths = [load_font(tmp_path / name).widths["A"] for name in ("a.ttc", "a.ttc#Wide")]
    assert widths == pytest.approx([0.6, 0.75], abs=0.001)


@pytest.mark.parametrize(
    ("rights", "cff", "cause"),
    [(2, True, "it"), (2, False, "it"), (0x200, False, "it"), (0x100, False, "only a part")],
)
def test_a_licence_that_forbids_embedding_is_named(rights, cause, cff, tmp_path):
    path = saved(font_of(cff=cff, rights=rights), tmp_path / "a.otf")
    assert f"licence forbids embedding {cause}" in licence_warning(path)
    assert "A" in load_font(path).widths


@pytest.mark.parametrize("data", [b"", b"hello", b"wOF2" + bytes(60), b"OTTO" + bytes(60)])
def test_what_is_no_font_is_refused(data, tmp_path):
    (tmp_path / "a.otf").write_bytes(data)
    with pytest.raises(InputError, match="no TrueType or OpenType font"):
        load_font(tmp_path / "a.otf")


def test_a_font_that_is_cut_short_is_refused(tmp_path):
    path = saved(font_of(cff=True), tmp_path / "a.otf")
    path.write_bytes(path.read_bytes()[:-6])
    with pytest.raises(InputError, match="damaged"):
        load_font(path)


def test_a_latin_pdf_loads_nothing_for_shaping():
    code = (
        "import sys; from gridpress.draw import pdf, text;"
        "from gridpress.templates import template;"
        "style = template.load('page').styles['body'];"
        "pdf.to_pdf(text.lines('Café “Δ” — ok', style, 99), style.face.font_for(' '));"
        "sys.exit(bool({'gridpress.draw.opentype', 'bidi'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def book_with(fonts, folder):
    puzzle = (EXAMPLES / "smullyanic-5x5.yaml").read_text("utf-8")
    (folder / "a.yaml").write_text(puzzle, "utf-8")
    text = f"title: שלום Puzzles\nprinter: home\nstars: false\npuzzles: [a.yaml]\nfonts:\n{fonts}"
    (folder / "book.yaml").write_text(text, "utf-8")
    return folder / "book.yaml"


def test_a_book_takes_its_own_fonts_and_passes_preflight(tmp_path):
    for style, chars in ("Head", "Puzles "), ("Digit", "0123 "), ("Text", "knave "):
        saved(font_of(chars, style, cff=True), tmp_path / f"{style}.otf")
    fonts = "  regular: Text.otf\n  headings: Head.otf\n  digits: Digit.otf\npdfx: true\n"
    api.build(book_with(fonts, tmp_path), tmp_path / "out.pdf", jobs=1)
    listed = tool("pdffonts", tmp_path / "out.pdf")
    assert all(f"+Bars-{style}" in listed for style in ("Head", "Digit", "Text"))


def test_every_faulty_font_of_a_book_is_named_with_its_line(tmp_path):
    (tmp_path / "a.otf").write_bytes(b"hello")
    with pytest.raises(InputError) as raised:
        api.build(book_with("  regular: a.otf\n  fallback: [b.otf]\n", tmp_path), jobs=1)
    assert "book.yaml:6: a.otf: this is no TrueType" in str(raised.value)
    assert "book.yaml:7: b.otf: there is no such font file" in str(raised.value)


def test_a_template_names_a_style(tmp_path):
    saved(font_of(cff=True), tmp_path / "a.otf")
    (tmp_path / "own.yaml").write_text("fonts: {text: a.otf#Regular}\n")
    assert load(tmp_path / "own.yaml").styles["body"].width("A") == pytest.approx(6.6, abs=0.01)


def test_leftward_markdown_keeps_its_order_and_has_its_numbers_on_the_right():
    rows = flatten(column(markdown("1. אב **גד** הו", load("page"))))
    placed = sorted((x + ink.at[0], ink.text.strip(RIGHT_MARK + " ")) for x, _, ink in rows)
    assert [text for _, text in placed if text] == ["הו", "גד", "אב", ".", "1"]
    assert placed[0][0] > load("page").width / 2
