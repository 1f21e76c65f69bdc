import sys

import pytest

from blackjack_tui.tui.options import ramp_worth
from blackjack_tui.tui.plan import simulation


@pytest.fixture(autouse=True)
def rough_plans(monkeypatch):
    """Whatever opens Plan, or passes the ramp under Options, deals one batch of shoes."""
    monkeypatch.setattr(simulation, "USUAL_PRECISION", 1)
    monkeypatch.setattr(ramp_worth, "PRECISION", 1)


@pytest.fixture(autouse=True)
def true_colour_on_windows(monkeypatch):
    """There Rich ignores COLORTERM and asks the console, and a test may have none."""
    if sys.platform == "win32":
        monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "truecolor")
