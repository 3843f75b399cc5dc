"""A real `gridpress serve` process and a real Chromium, for the page's tests and its benchmark.

Nothing here sleeps for a set time: every step waits for a condition, with patience enough for a
machine that is busy with other work.
"""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import httpx
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By

PATIENCE = 60  # seconds
STEADY = Path(__file__).parent.parent / "steady_gridpress.py"
LAPTOP = (1280, 800)
FLAGS = (
    "--headless",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--force-prefers-reduced-motion",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-first-run",
    "--no-proxy-server",
)
CONTROLS = (
    "a[href], button, input:not([type=hidden]), select, textarea, summary, "
    "[role=button], [role=tab], [role=menuitem], [role=option], [tabindex='0']"
)
# The page redraws itself at any moment, so these mean "try again".
NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
)
# A modal dialog makes all else inert, so only what is in it counts.
_VISIBLE = """
const [selector, text, within] = arguments;
const modal = [...document.querySelectorAll("dialog:modal")].pop();
return [...(within ?? document).querySelectorAll(selector)].filter((element) =>
  element.checkVisibility({ visibilityProperty: true })
  && (!modal || modal.contains(element) || element.closest("[aria-live], [role=status]"))
  && element.textContent.includes(text));
"""


def until(condition, what=None, patience=PATIENCE):
    """The first true value of `condition()`."""
    deadline, last = time.monotonic() + patience, None
    while time.monotonic() < deadline:
        try:
            if last := condition():
                return last
        except NOT_YET as error:
            last = error.msg
        time.sleep(0.02)
    code = condition.__code__
    what = what or f"the condition at {Path(code.co_filename).name}:{code.co_firstlineno}"
    raise AssertionError(f"Waited {patience} s for {what}; the last try gave {last!r}")


class Server:
    """`gridpress serve`, started in `folder`, and an HTTP client that has its token.

    With `named=False` no book is named on the command line. With `steady=False` its time limits are
    spent in real seconds.
    """

    def __init__(self, folder, *options, named=True, steady=True):
        self._program = [str(STEADY)] if steady else ["-m", "gridpress.cli"]
        self.folder = Path(folder)
        self._arguments = [*([str(folder)] if named else []), *options]
        self.port = 0
        self.start()

    def start(self):
        """Starts the process; after `stop` or `kill`, on the port that it had."""
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        command = [sys.executable, *self._program, "serve", *self._arguments]
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port), "--no-browser"],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        self.http = httpx.Client(trust_env=False, timeout=PATIENCE)
        try:
            self.url = self.http.base_url = until(self._address, "the server's address")
            self.port = urlsplit(self.url).port
            self.token = until(self._token, "the page's token")
        except BaseException:
            self.kill()
            raise
        self.http.headers["X-Gridpress-Token"] = self.token

    def _address(self):
        assert self.process.poll() is None, f"The server ended:\n{self.output}"
        found = re.search(r"(http://(?:127\.0\.0\.1|localhost):\d+)\D", self.output)
        return found and found[1]

    def _token(self):
        with suppress(httpx.ConnectError):
            return re.search(r'name="token" content="([^"]+)"', self.http.get("/").text)[1]
        return None

    @property
    def output(self):
        """All that the process has printed."""
        return os.pread(self._log.fileno(), 1 << 20, 0).decode(errors="replace")

    def get(self, path, **query):
        """The JSON of an answer that must succeed."""
        return _json(self.http.get(path, params=query or None))

    def post(self, path, **body):
        return _json(self.http.post(path, json=body))

    def change(self, op, **arguments):
        version = self.get("/api/book")["version"]
        return self.post("/api/change", version=version, op=op, **arguments)

    def puzzles(self):
        return [one for section in self.get("/api/book")["sections"] for one in section["puzzles"]]

    def cards_now(self):
        """By their keys, as a tab is told on connecting."""
        with self.http.stream("GET", "/api/events") as stream:
            return next(event["cards"] for event in events_of(stream) if event["type"] == "cards")

    def cards(self):
        """The puzzles' cards in the book's order, once all that can be read have a verdict."""
        keys = [puzzle["key"] for puzzle in self.puzzles() if not puzzle["error"]]

        def proved():
            cards = self.cards_now()
            return all(cards.get(key, {}).get("verdict") for key in keys) and [cards]

        [cards] = until(proved, "every verdict")
        return [cards[key] for key in keys]

    def stop(self):
        """As Ctrl+C does."""
        if self.process.returncode is None:
            os.killpg(self.process.pid, signal.SIGINT)
            try:
                self.process.wait(PATIENCE)
            finally:
                self.kill()

    def kill(self):
        """Ends the process and its workers, with no chance to tidy up."""
        if not self.http.is_closed:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.http.close()


def events_of(response):
    return (json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data:"))


def _json(response):
    assert response.is_success, f"{response.url}: {response.status_code} {response.text}"
    return response.json()


def find_chromium():
    """The paths of the browser and its driver, or None."""
    browser = shutil.which("chromium") or shutil.which("chromium-browser")
    driver = shutil.which("chromedriver")
    return (browser, driver) if browser and driver else None


def start_chromium(profile, watched=True):
    """If it is `watched`, it keeps the logs that `Page.faults` reads, which slows it."""
    # With both paths given selenium does not run its manager, which downloads and reports.
    # Should it ever, these stop it from doing either.
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    options = webdriver.ChromeOptions()
    options.binary_location, driver = find_chromium()
    for flag in (*FLAGS, f"--user-data-dir={profile}"):
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium's sandbox refuses to run as root
    if watched:
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE", "performance": "ALL"})
        options.add_experimental_option("perfLoggingPrefs", {"enablePage": False})
    chromium = webdriver.Chrome(options, webdriver.ChromeService(driver))
    chromium.set_script_timeout(PATIENCE)
    return chromium


class Page:
    """The page as a user meets it. Controls go by the names that a screen reader speaks."""

    until = staticmethod(until)

    def __init__(self, chromium, downloads):
        self.chromium = chromium
        self.downloads = Path(downloads)
        self._origins = set()
        self._expected = []
        self.resize(*LAPTOP)
        behavior = {"behavior": "allow", "downloadPath": str(downloads)}
        chromium.execute_cdp_cmd("Browser.setDownloadBehavior", behavior)

    def open(self, server, view=""):
        """Loads the page afresh, at a view such as "#/book"."""
        self._origins.add(server.url)
        if self.chromium.current_url.startswith(server.url):
            self.chromium.get("about:blank")
        self.chromium.get(f"{server.url}/{view}")
        return self

    def run(self, script, *arguments):
        """What the script returns; a promise is awaited."""
        return self.chromium.execute_script(script, *arguments)

    def all(self, selector, text="", within=None):
        """The visible elements that match now and hold the text."""
        return self.run(_VISIBLE, selector, text, within)

    def find(self, selector, text="", within=None):
        what = f"{selector} {text!r}"
        return until(lambda: self.all(selector, text, within), what)[0]

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.run(script, selector)

    @property
    def text(self):
        return self.run("return document.body.innerText")

    def see(self, text):
        try:
            until(lambda: text in self.text, repr(text))
        except AssertionError as error:
            raise AssertionError(f"{error}. The page says:\n{self.text}") from None

    def _named(self, name, within):
        """The enabled control of this name, or else the first whose name starts so."""
        starting = None
        for control in self.run(_MAY_BE_NAMED, self.all(CONTROLS, "", within), name):
            spoken = control.accessible_name.strip()
            if spoken == name:
                return control
            if starting is None and spoken.startswith(name):
                starting = control
        if starting is None:
            raise exceptions.NoSuchElementException(f"no control is named {name!r}")
        return starting

    def control(self, name, within=None):
        return until(lambda: self._named(name, within), f"the control {name!r}")

    def click(self, name, within=None):
        until(lambda: self._click(self._named(name, within)), f"a click on {name!r}")

    def click_on(self, selector, text=""):
        until(lambda: any(map(self._click, self.all(selector, text))), f"a click on {selector}")

    def _click(self, element):
        self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
        element.click()
        return True

    def fill(self, name, text, within=None):
        """Replaces a field's text. The focus stays there: press Tab or Enter to commit it."""
        script = "arguments[0].focus(); arguments[0].select(); return true"
        until(lambda: self.run(script, self._named(name, within)), f"the field {name!r}")
        self.paste(text)

    def paste(self, text):
        """Puts text in the field that has the focus, all at once."""
        self.chromium.execute_cdp_cmd("Input.insertText", {"text": text})

    def choose(self, name, option, within=None):
        """Picks the option of a list that has this text or value."""

        def chosen():
            for one in self._named(name, within).find_elements(By.TAG_NAME, "option"):
                if option in (one.get_property("text"), one.get_property("value")):
                    one.click()
                    return True
            return False

        until(chosen, f"{option!r} in the list {name!r}")

    def press(self, *keys, holding=None):
        """Types selenium's `Keys`, or text, wherever the focus is."""
        actions = webdriver.ActionChains(self.chromium)
        if holding:
            actions.key_down(holding).send_keys(*keys).key_up(holding)
        else:
            actions.send_keys(*keys)
        actions.perform()

    @property
    def focused(self):
        return self.chromium.switch_to.active_element

    def downloaded(self, pattern):
        """The finished download whose name matches, such as "*.pdf"."""

        def finished():
            busy = any(self.downloads.glob("*.crdownload"))
            return not busy and [one for one in self.downloads.glob(pattern) if one.stat().st_size]

        return until(finished, f"the download of {pattern}")[0]

    def resize(self, width, height, scale=1):
        metrics = {"width": width, "height": height, "deviceScaleFactor": scale, "mobile": False}
        self.chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def screenshot(self, path):
        """Saves a PNG of the window, once the pictures in it have loaded."""
        until(lambda: self.run(_PICTURES_LOADED), "the pictures")
        self.chromium.save_screenshot(str(path))

    def expect_error(self, pattern):
        """Lets console errors pass that match. Chromium logs one for each 4xx answer."""
        self._expected.append(pattern)

    def expect_outage(self):
        """Lets the requests pass that find the server stopping, gone, or back with a new token."""
        self.expect_error("net::ERR_|status of (403|503)")

    def faults(self):
        """The console's errors and the requests to other origins, since the last call."""
        errors = [entry["message"] for entry in self.chromium.get_log("browser")]
        found = [text for text in errors if not any(re.search(p, text) for p in self._expected)]
        for entry in self.chromium.get_log("performance"):
            event = json.loads(entry["message"])["message"]
            if event["method"] == "Network.requestWillBeSent":
                url = urlsplit(event["params"]["request"]["url"])
                if url.scheme.startswith("http") and not self._is_ours(url):
                    found.append(f"a request to {url.geturl()}")
        return found

    def _is_ours(self, url):
        return f"{url.scheme}://{url.netloc}" in self._origins

    def close(self):
        """Leaves the browser with one blank tab."""
        first, *others = self.chromium.window_handles
        for tab in others:
            self.chromium.switch_to.window(tab)
            self.chromium.close()
        self.chromium.switch_to.window(first)
        self.chromium.get("about:blank")


# Asking Chromium for a name is a round trip, so this weeds out the controls that cannot have it.
_MAY_BE_NAMED = """
const [controls, name] = arguments;
return controls.filter((control) => !control.disabled && (
  control.hasAttribute("aria-labelledby")
  || [control, ...(control.labels ?? [])].some((part) =>
    (part.outerHTML + part.textContent).includes(name.split(" ")[0]))));
"""
_PICTURES_LOADED = """
return document.fonts.status === "loaded" && [...document.images].every((image) => {
  const box = image.getBoundingClientRect();
  return image.complete || !image.checkVisibility() || box.bottom < 0 || box.top > innerHeight;
});
"""
