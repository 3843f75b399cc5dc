"""scripts/run.py, which sets a checkout up and runs a command, with no shell."""

import os
import runpy
import subprocess

from support import ROOT


def test_on_windows_it_installs_once_and_passes_on_arguments_and_status(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDPRESS_VENV", str(tmp_path))
    monkeypatch.setenv("PATH", os.environ["PATH"])  # so that it is put back
    main = runpy.run_path(str(ROOT / "scripts" / "run.py"))["main"]
    main.__globals__.update(WINDOWS=True)
    python, called = main.__globals__["PYTHON"], []

    def call(command, **options):
        called.append([*map(str, command[1:])])
        python.parent.mkdir(exist_ok=True)
        python.touch()
        return 2 if "verify" in command else 0

    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert [main("gridpress", "verify", "my puzzle.yaml") for _ in range(2)] == [2, 2]
    venv, install, *runs = called
    assert venv == ["-m", "venv", str(tmp_path)] and install[-2:] == ["--editable", str(ROOT)]
    assert runs == [["-P", "-m", "gridpress.cli", "verify", "my puzzle.yaml"]] * 2
