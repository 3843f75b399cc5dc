"""Runs a command from this checkout, on any system, setting it up first if need be.

    python scripts/run.py gridpress ARGUMENT...   the program
    python scripts/run.py test ARGUMENT...        the tests; arguments go to pytest
    python scripts/run.py gallery                 rewrites the docs that list the genres
    python scripts/run.py sentences               lists the texts that can be translated
    python scripts/run.py benchmarks ARGUMENT...  measures the speed
    python scripts/run.py prepare EXTRAS          only installs, with extras such as test,lint

The virtual environment is .venv, or the folder that GRIDPRESS_VENV names.
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = Path(os.environ.get("GRIDPRESS_VENV") or ROOT / ".venv").absolute()
WINDOWS = os.name == "nt"
PROGRAMS = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = PROGRAMS / ("python.exe" if WINDOWS else "python")

# For each command, the extras that it needs and Python's arguments.
COMMANDS = {
    "gridpress": ("", ["-P", "-m", "gridpress.cli"]),  # -P: import nothing from the current folder
    "test": ("test", ["-m", "pytest", "--quiet", "--numprocesses", "auto", "--dist", "worksteal"]),
    "gallery": ("", [str(ROOT / "scripts" / "gallery.py")]),
    "sentences": ("", [str(ROOT / "scripts" / "sentences.py")]),
    "benchmarks": ("bench", ["-m", "benchmarks"]),
}


def succeeds(*command):
    return subprocess.call(command, stdout=sys.stderr) == 0


def install(*arguments):
    """uv is much quicker, so it is used where the environment has it."""
    uv = shutil.which("uv", path=PROGRAMS)
    if uv and succeeds(uv, "pip", "install", "--quiet", "--python", VENV, *arguments):
        return True
    pip = PYTHON, "-m", "pip", "--disable-pip-version-check"
    return succeeds(*pip, "install", "--quiet", *arguments)


def prepare(extras):
    """Installs the project if pyproject.toml or the extras are new to the environment."""
    if not PYTHON.exists():
        if sys.version_info < (3, 11):  # noqa: UP036 - any Python may start this script
            sys.exit("gridpress needs Python 3.11 or later.")
        if not succeeds(sys.executable, "-m", "venv", VENV):
            sys.exit(f"Could not make a virtual environment in {VENV}.")
    stamp, wanted = VENV / f"installed-{extras}", (ROOT / "pyproject.toml").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print(f"Installing gridpress into {VENV}", file=sys.stderr, flush=True)
        if not install("--editable", f"{ROOT}[{extras}]" if extras else ROOT):
            sys.exit("Could not install gridpress; the reason is above.")
        stamp.write_bytes(wanted)


def main(name="", *arguments):
    if name == "prepare":
        return prepare(",".join(arguments))
    if name not in COMMANDS:
        sys.exit(__doc__)
    extras, start = COMMANDS[name]
    prepare(extras)
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    if name == "test":
        os.chdir(ROOT)
    if name == "benchmarks":
        os.environ["PYTHONPATH"] = str(ROOT)
    if name in ("test", "benchmarks"):
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process would compile anew
    command = [str(PYTHON), *start, *arguments]
    if WINDOWS:  # its exec neither waits nor quotes
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the command to handle
        return subprocess.call(command)
    return os.execv(PYTHON, command)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
