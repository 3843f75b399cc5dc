from datetime import date

import pytest

from gridpress.model.errors import InputError
from gridpress.templates.printers import names, printer
from gridpress.templates.schema import trim_size


def test_every_vendor_profile_is_dated_and_sourced():
    assert names() == ["home", "ingramspark", "kdp", "lulu"]
    for maker in map(printer, names()):
        assert date.fromisoformat(maker.dated)
        assert bool(maker.sources) == maker.vendor
    with pytest.raises(InputError, match="did you mean 'kdp'"):
        printer("kpd")


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("kdp", {150: 0.375, 151: 0.5, 300: 0.5, 301: 0.625, 501: 0.75, 701: 0.875, 900: 0.875}),
        ("lulu", {60: 0.5, 61: 0.625, 151: 1, 401: 1.125, 601: 1.25}),
        ("ingramspark", {18: 0.5, 900: 0.5}),
        ("home", {2000: 0}),
    ],
)
def test_the_inside_margin_follows_the_page_count(name, steps):
    assert {pages: printer(name).inside_margin(pages) / 72 for pages in steps} == steps


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("home", {1: 1, 7: 7}),
        ("kdp", {6: 6, 16: 24, 25: 26, 26: 26}),
        ("lulu", {25: 32, 33: 34}),
        ("ingramspark", {17: 18, 18: 20, 19: 20}),
    ],
)
def test_padding(name, counts):
    assert {count: printer(name).padded(count) for count in counts} == counts


@pytest.mark.parametrize(
    ("trim", "paper", "most"),
    [
        ("6x9", None, 828),
        ("6x9", "cream", 776),
        ("8.25x6", None, 800),
        ("a4", "cream", 730),
        ("letter", "white", 590),
    ],
)
def test_the_page_limit_follows_trim_and_paper(trim, paper, most):
    printer("kdp").check_pages(most, trim_size(trim), paper)
    with pytest.raises(InputError, match=f"at most {most} pages"):
        printer("kdp").check_pages(most + 2, trim_size(trim), paper)


def test_trims_are_taken_doubted_or_refused():
    assert printer("kdp").check_trim(trim_size("a4")) is None
    assert printer("home").check_trim(trim_size("20x20")) is None
    assert "check its list" in printer("lulu").check_trim(trim_size("6x10"))
    with pytest.raises(InputError, match="does not trim to 9 x 12 in"):
        printer("kdp").check_trim(trim_size("9x12"))


def test_spines():
    assert printer("kdp").spine(240, "cream") == pytest.approx(0.6 * 72)
    assert printer("lulu").spine(444) == pytest.approx(1.06 * 72)
    assert printer("ingramspark").spine(100, given=0.25) == 18
    with pytest.raises(InputError, match="'spine:'"):
        printer("ingramspark").spine(100)
    with pytest.raises(InputError, match="unknown paper"):
        printer("kdp").spine(100, "vellum")
