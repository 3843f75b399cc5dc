"""Every demand of PDF/X-1a has a file that breaks it. The files are written by hand."""

import json
from dataclasses import replace
from io import BytesIO

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name
from PIL import Image

from gridpress import api
from gridpress.book.contents import Imprint
from gridpress.book.press import as_pdfx, preflight
from gridpress.model.errors import InputError
from print.paperback import VENDORS, a_book
from print.pdfs import tool
from print.test_preflight import HELVETICA, MARK, TEXT
from support import EXAMPLES, run

LZW = b"\x80\x08\x20\x20"  # one space


def ramp(ink):
    return Dictionary(FunctionType=2, Domain=[0, 1], C0=[0] * len(ink), C1=ink, N=1)


def jpeg(ink):
    Image.new("CMYK", (8, 8), ink).save(out := BytesIO(), "JPEG")
    return out.getvalue()


def resources(file):
    def form(code, **more):
        return file.make_stream(code, Subtype=Name.Form, BBox=[0, 0, 300, 300], **more)

    def image(dots, space, **more):
        shape = {"Width": 1, "Height": 1, "BitsPerComponent": 8, "ColorSpace": space}
        return file.make_stream(dots, Subtype=Name.Image, **shape | more)

    def photo(ink):
        about = {"Filter": Name.DCTDecode, "Decode": [1, 0] * 4, "Width": 8, "Height": 8}
        return image(jpeg(ink), cmyk, **about)

    def shading(space, ink):
        return Dictionary(ShadingType=2, ColorSpace=space, Coords=[0, 0, 9, 9], Function=ramp(ink))

    grey, rgb, cmyk = Name.DeviceGray, Name.DeviceRGB, Name.DeviceCMYK
    profiled = Array([Name.ICCBased, file.make_stream(b"", N=4)])
    return Dictionary(
        Font=Dictionary(),
        ColorSpace=Dictionary(
            Lab=[Name.Lab, Dictionary(WhitePoint=[1, 1, 1])],
            Calibrated=[Name.CalGray, Dictionary(WhitePoint=[1, 1, 1])],
            Profiled=profiled,
            Gold=[Name.Separation, Name.Gold, cmyk, ramp([0, 0, 1, 0])],
            ScreenGold=[Name.Separation, Name.Gold, rgb, ramp([1, 1, 0])],
        ),
        ExtGState=Dictionary(
            Plain=Dictionary(TR2=Name.Default, ca=1, HT=Dictionary(HalftoneType=1)),
            Half=Dictionary(ca=0.5),
            Multiply=Dictionary(BM=Name.Multiply),
            Curve=Dictionary(TR=ramp([1])),
            Curve2=Dictionary(TR2=ramp([1])),
            Threshold=Dictionary(HT=Dictionary(HalftoneType=6)),
            Named=Dictionary(HT=Dictionary(HalftoneType=1, HalftoneName="Dots")),
            Phase=Dictionary(HTP=[0, 0]),
        ),
        Shading=Dictionary(
            Red=shading(rgb, [1, 0, 0]),
            Cyan=shading(cmyk, [1, 0, 0, 0]),
            Heavy=shading(cmyk, [1, 1, 1, 1]),
        ),
        Pattern=Dictionary(Red=Dictionary(PatternType=2, Shading=shading(rgb, [1, 0, 0]))),
        XObject=Dictionary(
            Grey=image(b"\x80", grey),
            Red=image(b"\xff\0\0", rgb),
            Palette=image(b"\0", [Name.Indexed, rgb, 0, b"\xff\0\0"]),
            Profiled=image(b"\0\0\0\0", profiled),
            Full=image(b"\xff\xff\xff\0", cmyk),
            Heavy=image(b"\xff\xff\xff\x40", cmyk),
            HeavyPalette=image(b"\0", [Name.Indexed, cmyk, 0, b"\xff" * 4]),
            Photo=photo((20, 20, 20, 0)),
            HeavyPhoto=photo((230, 230, 230, 230)),
            Veiled=image(b"\0", grey, SMask=image(b"\0", grey)),
            Deep=image(b"\0\0", grey, BitsPerComponent=16),
            StandIn=image(b"\0", grey, OPI=Dictionary()),
            RedForm=form(b"1 0 0 rg " + MARK.encode()),
            Nested=form(b"/RedForm Do"),
            Group=form(MARK.encode(), Group=Dictionary(S=Name.Transparency)),
            Elsewhere=form(b"", Ref=Dictionary()),
            Script=file.make_stream(b"showpage", Subtype=Name.PS),
        ),
    )


def pdfx_of(code="", change=None, **saving):
    """Two pages of PDF/X-1a. The second also holds the commands, and `change` gets it."""
    file = pikepdf.new()
    for more in ("", code):
        page = file.add_blank_page(page_size=(450, 666))
        page.TrimBox, page.BleedBox = [9, 9, 441, 657], [4, 4, 446, 662]
        page.Contents = file.make_stream((MARK + more).encode())
    page.Resources = resources(file)
    for key, value in {
        "/Title": "A book",
        "/CreationDate": "D:20260101120000+01'00'",
        "/ModDate": "D:20260101",
        "/Trapped": Name("/False"),
        "/GTS_PDFXVersion": "PDF/X-1:2001",
        "/GTS_PDFXConformance": "PDF/X-1a:2001",
    }.items():
        file.docinfo[key] = value
    names = {"OutputConditionIdentifier": "FOGRA39", "RegistryName": "http://www.color.org"}
    file.Root.OutputIntents = [Dictionary(S=Name.GTS_PDFX, **names)]
    if change:
        change(file, page)
    file.save(out := BytesIO(), compress_streams=False, **{"force_version": "1.3", **saving})
    return out.getvalue()


def faults(pdf, printer="home", pdfx=True):
    return [(finding.check, finding.pages) for finding in preflight(pdf, printer, pdfx=pdfx)]


def setting(where, key, value=None):
    """A change to one entry of a file. None removes it."""

    def change(file, page):
        intent = file.Root.OutputIntents[0]
        holder = {"info": file.docinfo, "root": file.Root, "page": page.obj, "intent": intent}
        if value is None:
            del holder[where][f"/{key}"]
        else:
            holder[where][f"/{key}"] = value(file) if callable(value) else value

    return change


def note(*corners, **more):
    return [Dictionary(Subtype=Name.Link, Rect=corners, **more)]


def script():
    return Dictionary(S=Name.JavaScript, JS="1")


def profile(kind):
    return lambda file: file.make_stream(bytes(12) + kind)


@pytest.mark.parametrize(
    "code",
    [
        "",
        "1 1 1 0 k " + MARK,
        "/Gold cs 1 scn " + MARK,
        "/Plain gs /Cyan sh",
        "/Grey Do /Full Do /Photo Do",
    ],
)
def test_what_the_standard_allows_passes(code):
    assert faults(pdfx_of(code)) == []


@pytest.mark.parametrize(
    "change",
    [
        setting("page", "Annots", note(0, 0, 3, 3)),
        setting("page", "BleedBox"),
        setting("root", "OpenAction", lambda file: [file.pages[0].obj, Name.Fit]),
        setting("intent", "DestOutputProfile", profile(b"prtrCMYK")),
        setting("info", "GTS_PDFXVersion", "PDF/X-1a:2001"),
    ],
)
def test_harmless_changes_pass(change):
    assert faults(pdfx_of(change=change)) == []


DRAWN = {
    "colour": [
        "0 0 0 rg " + MARK,
        "/Lab cs 50 0 0 sc " + MARK,
        "/Calibrated cs 0 sc " + MARK,
        "/Profiled cs 0 0 0 1 scn " + MARK,
        "/ScreenGold cs 1 scn " + MARK,
        "/Pattern cs /Red scn " + MARK,
        "BI /W 1 /H 1 /BPC 8 /CS /RGB /F /AHx ID ff0000> EI",
        *(f"/{name} Do" for name in ("Red", "Palette", "Profiled", "RedForm", "Nested")),
        "/Red sh",
        "1 1 1 0.1 k " + MARK,
        *(f"/{name} Do" for name in ("Heavy", "HeavyPalette", "HeavyPhoto")),
        "/Heavy sh",
    ],
    "transparency": ["/Half gs", "/Multiply gs", "/Veiled Do", "/Group Do"],
    "transfer": [f"/{name} gs" for name in ("Curve", "Curve2", "Threshold", "Named", "Phase")],
    "content": [f"/{name} Do" for name in ("Deep", "StandIn", "Elsewhere", "Script")],
    "compression": ["BI /W 1 /H 1 /BPC 8 /CS /G /F [/AHx /LZW] ID 80082020> EI"],
}


@pytest.mark.parametrize(("check", "code"), [(k, code) for k in DRAWN for code in DRAWN[k]])
def test_what_may_not_be_drawn_is_found_on_its_page(check, code):
    assert faults(pdfx_of(code)) == [(check, (2,))]


@pytest.mark.parametrize(
    ("check", "where", "key", "value"),
    [
        ("pdfx", "info", "GTS_PDFXVersion", None),
        ("pdfx", "info", "GTS_PDFXVersion", "PDF/X-4"),
        ("pdfx", "info", "GTS_PDFXConformance", None),
        ("pdfx", "root", "Version", Name("/1.6")),
        ("metadata", "info", "Title", None),
        ("metadata", "info", "Title", " "),
        ("metadata", "info", "CreationDate", None),
        ("metadata", "info", "ModDate", "yesterday"),
        ("metadata", "info", "Trapped", None),
        ("metadata", "info", "Trapped", Name.Unknown),
        ("output-intent", "root", "OutputIntents", None),
        ("output-intent", "root", "OutputIntents", lambda file: [*file.Root.OutputIntents] * 2),
        ("output-intent", "intent", "S", Name.GTS_PDFA1),
        ("output-intent", "intent", "OutputConditionIdentifier", None),
        ("output-intent", "intent", "OutputConditionIdentifier", "Custom"),
        ("output-intent", "intent", "RegistryName", None),
        ("output-intent", "intent", "DestOutputProfile", profile(b"mntrRGB ")),
        ("actions", "root", "OpenAction", script()),
        ("actions", "root", "Names", Dictionary(JavaScript=Dictionary())),
        ("actions", "root", "AcroForm", Dictionary(Fields=[Dictionary()])),
        ("content", "root", "Names", Dictionary(EmbeddedFiles=Dictionary())),
        ("content", "root", "OCProperties", Dictionary()),
        ("compression", "root", "Spare", lambda file: file.make_stream(LZW, Filter=Name.LZWDecode)),
        ("compression", "page", "Contents", lambda f: f.make_stream(LZW, Filter=Name.LZWDecode)),
        ("boxes", "page", "TrimBox", None),
        ("boxes", "page", "ArtBox", [9, 9, 441, 657]),
        ("boxes", "page", "BleedBox", [20, 20, 400, 600]),
        ("boxes", "page", "BleedBox", [0, 0, 500, 700]),
        ("boxes", "page", "CropBox", [20, 20, 400, 600]),
        ("annotations", "page", "Annots", note(0, 0, 30, 30)),
        ("actions", "page", "Annots", note(0, 0, 3, 3, A=script())),
        ("actions", "page", "AA", Dictionary(O=script())),
        ("transparency", "page", "Group", Dictionary(S=Name.Transparency)),
        ("content", "page", "SeparationInfo", Dictionary()),
    ],
)
def test_a_wrong_entry_is_found(check, where, key, value):
    pages = (2,) if where == "page" else ()
    assert faults(pdfx_of(change=setting(where, key, value))) == [(check, pages)]


def test_the_version_the_id_and_passwords():
    assert faults(pdfx_of(force_version="1.4")) == [("pdfx", ())]
    assert faults(pdfx_of().replace(b"/ID [", b"/XD [")) == [("metadata", ())]
    locked = pdfx_of(force_version="", encryption=pikepdf.Encryption(owner="owner"))
    assert ("encryption", ()) in faults(locked)


def test_fonts():
    def with_font(make):
        def change(file, page):
            page.Resources.Font.F = make(file)

        return faults(pdfx_of(TEXT.format(9, "100 300"), change))

    def embedded(kind):
        def make(file):
            about = Dictionary(FontFile3=file.make_stream(b"", Subtype=kind))
            return Dictionary({**HELVETICA, "/FontDescriptor": about})

        return make

    def drawn(code):
        return lambda file: Dictionary(
            Subtype=Name.Type3, CharProcs=Dictionary(H=file.make_stream(code.encode()))
        )

    assert with_font(lambda _: HELVETICA) == [("fonts", (2,))]
    assert with_font(embedded(Name.OpenType)) == [("fonts", (2,))]
    assert with_font(embedded(Name.Type1C)) == with_font(drawn(MARK)) == []
    assert with_font(drawn("1 0 0 rg " + MARK)) == [("colour", (2,))]


def test_a_default_space_brings_in_a_profile():
    def change(_, page):
        page.Resources.ColorSpace.DefaultCMYK = page.Resources.ColorSpace.Profiled

    assert faults(pdfx_of("0 0 0 1 k " + MARK, change)) == [("colour", (2,))]


def test_ingramspark_always_demands_it_and_also_takes_x3():
    plain = pdfx_of(change=setting("info", "GTS_PDFXVersion"))
    third = pdfx_of(change=setting("info", "GTS_PDFXVersion", "PDF/X-3:2002"))
    assert ("pdfx", ()) in faults(plain, "ingramspark", pdfx=False)
    assert ("pdfx", ()) not in faults(plain, "kdp", pdfx=False)
    assert ("pdfx", ()) not in faults(third, "ingramspark", pdfx=False)
    assert ("pdfx", ()) in faults(third, "ingramspark")


def test_dates_come_from_the_environment_or_the_book(monkeypatch, tmp_path):
    pdf = pdfx_of()  # now, as qpdf too refuses a bad SOURCE_DATE_EPOCH
    puzzle = api.load("https://puzz.link/p?smullyan/5/5/1101331122122111213232231")

    def date(year):
        book = replace(a_book(), imprint=Imprint(year=year))
        with pikepdf.open(BytesIO(as_pdfx(pdf, book))) as file:
            assert file.docinfo.ModDate == file.docinfo.CreationDate
            return str(file.docinfo.ModDate)

    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    assert (date("2019, 2026"), date("")) == ("D:20260101000000Z", "D:20000101000000Z")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86461")
    assert date("2026") == "D:19700102000101Z"
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "today")
    with pytest.raises(InputError, match="SOURCE_DATE_EPOCH: expected whole seconds"):
        date("2026")
    with pytest.raises(InputError, match="SOURCE_DATE_EPOCH: expected whole seconds"):
        api.render(puzzle, tmp_path / "a.pdf")


def test_an_idle_transparency_group_is_dropped_and_real_transparency_is_not_hidden():
    assert faults(as_pdfx(pdfx_of("/Group Do"), a_book())) == []
    assert faults(as_pdfx(pdfx_of("/Half gs /Group Do"), a_book())) == [("transparency", (2,))]


def book_file(folder, *lines):
    puzzles = ("puzzles:", f"- {EXAMPLES / 'sudoku-9x9.yaml'}")
    (path := folder / "book.yaml").write_text("\n".join(["title: Żuraw", *lines, *puzzles]))
    return path


@pytest.mark.parametrize(
    ("lines", "options", "condition"),
    [
        (["printer: ingramspark", "pdfx: false"], {}, "CGATS TR 001"),
        (["printer: lulu", "pdfx: true", "output-condition: FOGRA39"], {}, "FOGRA39"),
        ([], {"pdfx": True}, "CGATS TR 001"),
    ],
)
def test_a_book_and_its_cover_are_pdfx_each_time_alike(tmp_path, lines, options, condition):
    path = book_file(tmp_path, "spine: 0.1", *lines)
    built = api.build(path, cover=True, screen=True, **options)
    assert built.pdfx == "PDF/X-1a:2001"
    assert api.build(path, cover=True, screen=True, **options).pdfs == built.pdfs
    assert b"GTS_PDFX" not in built.pdfs["-screen"]
    identities = set()
    for suffix in ("", "-cover"):
        assert faults(built.pdfs[suffix]) == []
        with pikepdf.open(BytesIO(built.pdfs[suffix])) as file:
            assert file.Root.OutputIntents[0].OutputConditionIdentifier == condition
            identities.add(bytes(file.trailer.ID[0]))
        info = " ".join(tool("pdfinfo", tmp_path / f"book{suffix}.pdf").split())
        assert all(fact in info for fact in ("Title: Żuraw", "version: 1.3", "PDF/X-1"))
    assert len(identities) == 2


def test_the_commands(tmp_path):
    path, pdf = book_file(tmp_path), tmp_path / "book.pdf"
    assert "PDF/X" not in run("build", path, "--jobs=1")[2]
    status, out, _ = run("preflight", pdf, "--printer=home", "--pdfx", "--json")
    assert status == 1 and "pdfx" in [finding["check"] for finding in json.loads(out)["findings"]]
    assert "preflight passed for PDF/X-1a:2001" in run("build", path, "--jobs=1", "--pdfx")[2]
    assert run("preflight", pdf, "--printer=home", "--pdfx")[0] == 0


def contest_file(folder, printer):
    (path := folder / "round.yaml").write_text(
        f"title: Round\ntemplate: contest\nprinter: {printer}\npdfx: true\n"
        f"example: {EXAMPLES / 'sudoku-irregular-6x6.yaml'}\n"
        f"puzzles:\n- {{source: {EXAMPLES / 'sudoku-9x9.yaml'}, points: 9, solution-code: row 5}}"
    )
    return path


@pytest.mark.parametrize("printer", VENDORS)
def test_all_of_a_contests_files_pass(tmp_path, printer):
    _, *others = api.build(contest_file(tmp_path, printer)).files
    assert len(others) == 2
    for file in others:
        assert api.preflight(file, printer, pdfx=True, loose=True) == []
        assert "page-count" in [finding.check for finding in api.preflight(file, printer)]


def test_a_fault_in_a_contests_key_stops_the_build(tmp_path, monkeypatch):
    def spoiled(book, volume):
        return pdfx_of("/Red Do" if volume.suffix == "-key" else "")

    monkeypatch.setattr("gridpress.book.press.interior_pdf", spoiled)
    with pytest.raises(api.BookError, match=r"preflight of the key: colour: RGB .* \(page 2\)"):
        api.build(contest_file(tmp_path, "home"))
    assert not list(tmp_path.glob("*.pdf"))


def test_a_worksheets_answers_are_pdfx(tmp_path):
    pdfs = api.build(book_file(tmp_path, "template: worksheet"), pdfx=True).pdfs
    assert [faults(pdf) for pdf in pdfs.values()] == [[], []]


def test_an_inserted_page_that_breaks_it_is_named(tmp_path):
    with pikepdf.open(BytesIO(pdfx_of("/RedForm Do /Half gs"))) as file:
        file.save(tmp_path / "ads.pdf")
    with pytest.raises(api.BookError) as caught:
        api.build(book_file(tmp_path, "pages:", "- pdf: ads.pdf"), pdfx=True)
    assert [problem.cause.split(": ")[1] for problem in caught.value.problems] == [
        "colour",
        "transparency",
    ]
    assert all("ads.pdf, page 2" in problem.place for problem in caught.value.problems)
    assert api.build(book_file(tmp_path, "pages:", "- {pdf: ads.pdf, range: 1}"), pdfx=True).pdfx


def test_the_guide_is_asked_for_apart_and_is_no_print_file(tmp_path):
    status, _, told = run("build", book_file(tmp_path), "--jobs=1", "--pdfx", "--cover-guide")
    assert status == 0 and "spine" in told
    assert {path.name for path in tmp_path.glob("*.pdf")} == {"book.pdf", "book-cover-guide.pdf"}
    assert b"GTS_PDFX" not in (tmp_path / "book-cover-guide.pdf").read_bytes()
