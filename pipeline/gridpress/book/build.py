"""A book file to finished files, in memory. Nothing is set until every puzzle may be printed."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from gridpress.book import press
from gridpress.book.codes import miscoded
from gridpress.book.contents import Book, BookError, Item, in_order_of_place
from gridpress.book.layout.interior import lay_out
from gridpress.book.layout.misfits import misfits, on_fitting_trim
from gridpress.book.layout.prose import lacking
from gridpress.book.layout.volume import Volume
from gridpress.book.press.cover import CoverFile
from gridpress.book.proving.duplicates import duplicates, relabelled
from gridpress.book.proving.grading import Grader
from gridpress.book.proving.links import linked
from gridpress.book.proving.meanings import with_meanings
from gridpress.book.proving.proofs import OnProgress, Prover, silent
from gridpress.book.source.reader import BookReader
from gridpress.book.source.report import Report
from gridpress.draw.text import Style
from gridpress.generate.run import RunOptions
from gridpress.jobs.cache import Cache, usual_folder
from gridpress.model.errors import InputError, abridged
from gridpress.model.files import write_all
from gridpress.model.notices import Notice, chained, warning_at
from gridpress.model.proof import DEFAULT_TIMEOUT
from gridpress.puzzles.prose import unaccounted
from gridpress.templates.font_files import licence_warnings
from gridpress.templates.printers import PDFX, printer

__all__ = ["BookError", "BuildOptions", "Built", "build", "publish"]

_FLAT = ("colour", "transparency", "fonts")  # the checks that a picture of a page passes


@dataclass(frozen=True, slots=True, kw_only=True)
class BuildOptions:
    printer: str | None = None  # these two outrank the book file's
    template: str | None = None
    cover: bool = False
    cover_guide: bool = False
    booklet: bool = False
    screen: bool = False
    pdfx: bool = False  # True outranks the book file
    timeout: float = DEFAULT_TIMEOUT  # in seconds, for each puzzle
    jobs: int | None = None
    cache: bool = True
    confined: bool = False  # whether files outside the book's folder are refused
    infer: bool = True  # False outranks the book file
    leave_out: Collection[str] = ()  # puzzles, by the places of their problems
    skip_problems: bool = False  # whether a puzzle with a problem is left out, with a warning
    progress: OnProgress = silent


@dataclass(frozen=True, slots=True)
class Built:
    pdfs: dict[str, bytes] = field(repr=False)  # by what each adds to the output's name
    pages: int  # of the main volume
    puzzles: int  # without the examples
    trusted: int  # of those, how many are unverified
    solved: int  # puzzles and examples whose verdicts were not in the cache
    preflight: str | None  # the vendor whose checks the print files passed
    inputs: tuple[Path, ...]  # every file that was read
    warnings: list[str]
    files: tuple[Path, ...] = ()  # once they are written
    pdfx: str | None = None  # the kind of PDF/X that the print files are, and were checked as
    cover_measures: str | None = None  # of the cover and its spine, in words
    skipped: int = 0  # puzzles that were left out for their problems

    @property
    def pdf(self) -> bytes:
        return self.pdfs[""]


def publish(path: Path, output: Path, options: BuildOptions, report: Report | None = None) -> Built:
    """Builds, and writes every file or none."""
    built = build(path, options, report)
    files = {output.with_stem(output.stem + suffix): pdf for suffix, pdf in built.pdfs.items()}
    links = [
        f"{file}: this was a symbolic link; the PDF took its place, and its target is untouched"
        for file in files
        if os.path.islink(file)  # noqa: PTH114 - Path's raises for a name that is too long
    ]
    write_all(files, built.inputs)
    return replace(built, files=tuple(files), warnings=[*built.warnings, *links])


def build(path: Path, options: BuildOptions | None = None, report: Report | None = None) -> Built:
    """Raises BookError, with every problem. Even then, `report` learns what the book rests on."""
    options, report = options or BuildOptions(), report or Report()
    skipped: list[InputError] = []
    while True:
        report.left_out = {*options.leave_out, *(problem.place for problem in skipped)}
        try:
            return _with_skipped(_built(path, options, report), skipped, report)
        except BookError as error:
            # Some problems, such as a grid too big for the page, show only once others are gone.
            places = set(report.puzzles).difference(report.left_out)
            more = [problem for problem in error.problems if problem.place in places]
            if not (options.skip_problems and more):
                raise
            skipped += more
            for found in report.problems, report.shortfalls, report.texts, report.puzzles:
                found.clear()


def _with_skipped(built: Built, skipped: Sequence[InputError], report: Report) -> Built:
    counts = Counter(report.puzzles)

    def warning(problem: InputError) -> str:
        count = counts[problem.place]
        what = f"all {count} puzzles of this line are left out" if count > 1 else "left out"
        return warning_at(problem.place, chained(what, problem.cause, between=": "))

    warnings = [*built.warnings, *map(warning, in_order_of_place(skipped))]
    total = sum(counts[place] for place in {problem.place for problem in skipped})
    return replace(built, warnings=warnings, skipped=total)


def _built(path: Path, options: BuildOptions, report: Report) -> Built:
    if options.printer:
        printer(options.printer)
    generating = RunOptions(options.timeout, options.jobs, progress=options.progress)
    cache = Cache(usual_folder()) if options.cache else None
    prover = Prover(options.timeout, options.jobs, cache, options.progress)
    meanings = partial(with_meanings, prover) if options.infer else list[Item]
    reader = BookReader(
        path,
        report,
        options.printer,
        options.template,
        generating,
        options.confined,
        meanings,
        cache,
    )
    if (book := reader.read()) is None:
        raise BookError(report.problems)
    book = replace(book, pdfx=book.pdfx or options.pdfx or bool(printer(book.printer).pdfx))
    faults = [*report.problems, *_unprintable(book, report)]
    if cache:
        cache.prune()
    book, enlarged, fits = on_fitting_trim(prover.prove(book))
    faults += miscoded(book.items())
    faults += reader.markdown.problems(book, prover, faults)
    problems = [*faults, *report.shortfalls, *prover.failures, *duplicates(book.items())]
    if problems or not fits:
        raise _refusal(book, options, problems, bool(faults), misfits(book))
    book = Grader(prover).solve(book)
    if prover.failures:
        raise _refusal(book, options, prover.failures, False, misfits(book))
    warnings = [*report.warnings, *prover.warnings, *_elided(book), *relabelled(book.items())]
    warnings += licence_warnings(book.template.settings)
    warnings += enlarged
    if book.qr or options.screen:
        book, unlinked = linked(book, options.jobs, options.progress)
        warnings += unlinked
    pages = None
    try:
        options.progress("Setting pages", 0, 2)
        volumes = lay_out(book)
        options.progress("Writing", 1, 2)
        pages = len(_main(volumes).pages)
        pdfs = _interiors(book, volumes, options, warnings)
        covers = _covers(book, pages, options)
    except InputError as error:
        bad_input = not isinstance(error, BookError) or error.bad_input
        raise _refusal(book, options, [error], bad_input, pages=pages) from error
    pdfs |= {suffix: cover.pdf for suffix, cover in covers.items()}
    warnings += (warning for cover in covers.values() for warning in cover.warnings)
    maker = printer(book.printer)
    warnings += filter(None, [Notice(maker.caution, setting="printer")])
    puzzles = [item for section in book.sections for item in section.puzzles]
    return Built(
        pdfs=pdfs,
        pages=pages,
        puzzles=len(puzzles),
        trusted=sum(item.trusted for item in puzzles),
        solved=prover.solved,
        preflight=maker.title if maker.vendor else None,
        inputs=book.inputs,
        warnings=list(dict.fromkeys(warnings)),
        pdfx=PDFX if book.pdfx else None,
        cover_measures=next((cover.measures for cover in covers.values()), None),
    )


def _main(volumes: list[Volume]) -> Volume:
    return next(volume for volume in volumes if not volume.suffix)


def _refusal(
    book: Book,
    options: BuildOptions,
    problems: Sequence[InputError],
    bad_input: bool,
    unfit: Sequence[InputError] = (),
    pages: int | None = None,
) -> BookError:
    """With the cover's faults too, so that mending these problems brings no second report."""

    def singly(errors: Iterable[InputError]) -> Iterator[InputError]:
        for error in errors:
            for each in error.problems if isinstance(error, BookError) else [error]:
                yield each if each.place else InputError(each.cause, str(book.inputs[0]))

    found = list(singly([*problems, *unfit]))
    known = {problem.cause for problem in found}
    faults = singly(press.cover_faults(book, pages) if options.cover else ())
    more = [fault for fault in faults if fault.cause not in known]
    return BookError(found, bad_input or bool(unfit or more), more)


def _interiors(
    book: Book, volumes: list[Volume], options: BuildOptions, warnings: list[str]
) -> dict[str, bytes]:
    pdfs = {}
    for volume in sorted(volumes, key=lambda volume: bool(volume.suffix)):
        pdfs[volume.suffix] = _for_press(press.interior_pdf(book, volume), book)
        warnings += volume.warnings
        if options.booklet:
            pdfs[f"{volume.suffix}-booklet"] = press.booklet_pdf(book, volume)
    if _checked(book) and (problems := list(_preflight(book, volumes, pdfs))):
        raise BookError(problems, bad_input=False)
    if options.screen:
        for volume in lay_out(book, screen=True):
            pdfs[f"{volume.suffix}-screen"] = press.interior_pdf(book, volume, screen=True)
    return pdfs


def _covers(book: Book, pages: int, options: BuildOptions) -> dict[str, CoverFile]:
    covers = {}
    if options.cover:
        cover = press.make_cover(book, pages)
        covers["-cover"] = cover = replace(cover, pdf=_for_press(cover.pdf, book))
        check = partial(_preflight_for(book), cover=True, pages=pages, spine=book.spine)
        if findings := check(cover.pdf, printer(book.printer)) if _checked(book) else []:
            causes = (Notice(f"preflight of the cover: {f}", setting="printer") for f in findings)
            raise BookError([InputError(cause) for cause in causes], bad_input=False)
    if options.cover_guide:
        covers["-cover-guide"] = press.make_guide(book, pages)
    return covers


def _checked(book: Book) -> bool:
    return printer(book.printer).vendor or book.pdfx


def _for_press(pdf: bytes, book: Book) -> bytes:
    return press.as_pdfx(pdf, book) if book.pdfx else pdf


def _preflight_for(book: Book) -> partial[list[press.Finding]]:
    return partial(press.preflight, trim=book.template.paper, paper=book.paper, pdfx=book.pdfx)


def _preflight(book: Book, volumes: list[Volume], pdfs: dict[str, bytes]) -> Iterator[InputError]:
    """Of every volume, as it may go to a press. Only the main volume is bound."""
    maker, check = printer(book.printer), _preflight_for(book)
    for volume in volumes:
        which = f" of the {volume.suffix[1:]}" if volume.suffix else ""
        for finding in check(pdfs[volume.suffix], maker.unbound() if volume.suffix else maker):
            for origin, part in finding.by_origin(dict(volume.inserted)):
                cure = "; mend it, or give its entry 'flatten: true'" * bool(
                    origin and part.check in _FLAT
                )
                cause = Notice(
                    f"preflight{which}: {part}{cure}", setting="" if origin else "printer"
                )
                yield InputError(cause, origin or "")


def _unprintable(book: Book, report: Report) -> Iterator[InputError]:
    """Characters that no font has, sought before layout so that all are reported with a place."""
    texts = list(report.texts)
    for item in book.items():
        about = item.puzzle.about
        texts += (item.source, about.title or ""), (item.source, about.author or "")
    styles = list(book.template.styles.values())
    signs = {sign for _, text in texts for sign in text if not sign.isspace()}
    causes = {sign: cause for sign in signs if (cause := _lacking(sign, styles))}
    for place, text in texts if causes else ():
        if cause := next((causes[sign] for sign in text if sign in causes), None):
            yield InputError(cause, place)


def _elided(book: Book) -> Iterator[str]:
    for item in book.items():
        added = unaccounted(item.puzzle) if item.setter_rules and not item.trusted else ()
        if signs := lacking(" ".join(added), book.template):
            yield warning_at(
                item.source,
                f"no font has {abridged(sorted(signs), 6, ' ')} of its rules text; "
                "list one that does under 'fallback' in a template",
            )


def _lacking(sign: str, styles: list[Style]) -> str | None:
    cause = None
    for style in styles:
        try:
            style.width(sign)
        except InputError as error:
            cause = error.cause
        else:
            return None
    return cause
