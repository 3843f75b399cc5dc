from importlib import import_module

import pytest


@pytest.fixture
def impatient(monkeypatch):
    """A run that cannot succeed gives up sooner."""
    monkeypatch.setattr(import_module("gridpress.generate.run"), "patience", lambda spec: 16)
