"""The page in Chromium: pasting many links, and scrolling a long book."""

import os
import subprocess
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory, mkdtemp
from time import perf_counter
from typing import Any

from benchmarks import corpus
from benchmarks.processes import GRIDPRESS
from benchmarks.tables import duration, ratio, table
from gridpress import api

MOST_CELLS = 300
LATE_FRAME = 0.025  # a screen shows a frame every 17 ms
PIXELS_A_FRAME = 60

# The browser keeps the time itself, so that the driver's delays do not count.
PASTE = """
const [text, count] = arguments, times = {}, clipboardData = new DataTransfer();
clipboardData.setData("text/plain", text);
const { state } = await import("/static/state.js");
const start = performance.now();
document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
const shown = (image) => image.complete && image.naturalWidth;
// To ask for the place of a picture that the browser has skipped would make it lay that out.
const isLaidOut = (image) => image.checkVisibility({ contentVisibilityAuto: true });
const topOf = (image) => image.getBoundingClientRect().top;
while (!times.stars || !times.window) {
  await new Promise(requestAnimationFrame);
  const pictures = [...document.querySelectorAll("main img[src^='/picture/']")];
  const inSight = pictures.filter((image) => isLaidOut(image) && topOf(image) < innerHeight);
  const cards = Object.values(state.cards), all = cards.length >= count;
  const reached = {
    first: times.first || inSight.some(shown),
    window: times.window || (inSight.length && inSight.every(shown)),
    verdicts: all && cards.every((card) => card.verdict),
    stars: all && cards.every((card) => !card.busy),
  };
  for (const name in reached) if (reached[name]) times[name] ??= (performance.now() - start) / 1000;
}
return times;
"""
SCROLL = """
const [step] = arguments, frames = [];
scrollTo(0, 0);
let before = await new Promise(requestAnimationFrame);
while (scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
  scrollBy({ top: step, behavior: "instant" });
  const now = await new Promise(requestAnimationFrame);
  frames.push((now - before) / 1000);
  before = now;
}
return frames;
"""


def arguments(parser: ArgumentParser) -> None:
    corpus.add_option(parser)
    parser.add_argument("--links", type=int, default=100, help="how many are pasted")
    parser.add_argument("--puzzles", type=int, default=500, help="in the book that is scrolled")
    parser.add_argument("--runs", type=int, default=3, help="of pasting")
    parser.add_argument("--seed", type=int, default=1, help="for the choice of links")


def run(options: Namespace) -> int:
    driver = import_module("tests.web.driver")  # only this benchmark needs selenium
    if not driver.find_chromium():
        raise api.InputError("this needs chromium and chromedriver on the PATH")
    links = _links(options.corpus, max(options.links, options.puzzles), options.seed)
    with TemporaryDirectory() as scratch:
        chromium = driver.start_chromium(Path(scratch, "profile"), watched=False)
        try:
            chromium.set_script_timeout(600)
            page = driver.Page(chromium, scratch)
            pasted = links[: options.links]
            runs = [_paste(driver, page, pasted, scratch) for _ in range(options.runs)]
            _pasting_table(runs, len(pasted))
            head = ("Page", "Frames", "Median", "95th in 100", "Longest", "Late")
            rows = _scroll(driver, page, links[: options.puzzles], scratch)
            table(f"Scrolling {options.puzzles} puzzles", head, rows)
        finally:
            chromium.quit()
    return 0


def _links(folder: Path, count: int, seed: int) -> list[str]:
    """Different puzz.link puzzles of the sizes that books hold."""
    lines = [line for path in folder.glob("puzzlink/*.jsonl") for line in corpus.lines_of(path)]
    links = {
        line["url"]
        for line in lines
        if line.get("verdict") == "unique" and line["rows"] * line["cols"] <= MOST_CELLS
    }
    if len(links) < count:
        raise api.InputError(f"there are only {len(links)} links here; see --corpus", str(folder))
    return Random(seed).sample(sorted(links), count)


def _empty_cache(scratch: str) -> None:
    os.environ["GRIDPRESS_CACHE"] = mkdtemp(dir=scratch)


@contextmanager
def _new_book(driver: Any, scratch: str) -> Iterator[Any]:
    _empty_cache(scratch)
    server = driver.Server(mkdtemp(dir=scratch), named=False, steady=False)
    try:
        server.post("/api/start", title="Benchmark")
        yield server
    finally:
        server.kill()


def _paste(driver: Any, page: Any, links: Sequence[str], scratch: str) -> dict[str, float]:
    text = "\n".join(links)
    with _new_book(driver, scratch) as server:
        page.open(server).find("textarea")
        times: dict[str, float] = page.run(PASTE, text, len(links))
        page.close()
    for command in ("verify", "grade"):
        _empty_cache(scratch)
        start = perf_counter()
        subprocess.run([*GRIDPRESS, command, *links], capture_output=True, check=False)
        times[command] = perf_counter() - start
    return times


def _pasting_table(runs: Sequence[dict[str, float]], count: int) -> None:
    middle = {name: median(times[name] for times in runs) for name in runs[0]}
    rows = []
    for label, name, peer in (
        ("The first picture", "first", None),
        ("Every picture in the window", "window", None),
        ("Every verdict", "verdicts", "verify"),
        ("Every verdict and grade", "stars", "grade"),
    ):
        own, slowest = middle[name], max(times[name] for times in runs)
        beside = (f"`{peer}`", duration(middle[peer]), ratio(own, middle[peer])) if peer else "–––"
        rows.append((label, duration(own), duration(slowest), *beside))
    head = ("Until", "Median", "Slowest", "Peer", "Its time", "× peer")
    table(f"Pasting {count} links", head, rows)


def _scroll(
    driver: Any, page: Any, links: Sequence[str], scratch: str
) -> Iterator[Sequence[object]]:
    with _new_book(driver, scratch) as server:
        server.change("add", text="\n".join(links))
        page.open(server).find("main img")
        yield _frames("While they are proved and drawn", page)
        driver.until(lambda: not any(card["busy"] for card in server.cards()), patience=1800)
        page.open(server).find("main img")
        yield _frames("Afterwards", page)
        plain = _plain_page(server, page, Path(mkdtemp(dir=scratch)))
        page.close()
    page.chromium.get(plain.as_uri())
    yield _frames("A plain page of the same pictures", page)


def _plain_page(server: Any, page: Any, folder: Path) -> Path:
    """The pictures at the page's size and in its columns, with no script and no server."""
    script = "return document.querySelector('main img').getBoundingClientRect().toJSON()"
    box = page.run(script)
    size = f"width={box['width']:.0f} height={box['height']:.0f}"
    tags = []
    for puzzle in server.puzzles():
        name = f"{puzzle['key']}.png"
        (folder / name).write_bytes(server.http.get(f"/picture/{name}").content)
        tags.append(f"<img src={name} {size} loading=lazy>")
    style = "<style>img { margin: 40px 14px; object-fit: contain }</style>"
    (folder / "index.html").write_text(f"<!doctype html>{style}{''.join(tags)}", encoding="utf-8")
    return folder / "index.html"


def _frames(label: str, page: Any) -> Sequence[object]:
    frames = page.run(SCROLL, PIXELS_A_FRAME)
    times = median(frames), quantiles(frames, n=20)[-1], max(frames)
    late = sum(frame > LATE_FRAME for frame in frames) / len(frames)
    return label, len(frames), *map(duration, times), f"{late:.0%}"
