import sys

import pytest
from textual.css import stylesheet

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


@pytest.fixture(autouse=True, scope="session")
def stylesheets_parsed_once():
    """Textual parses every stylesheet again for each app."""
    parse = stylesheet.parse
    parsed = {}

    def parse_once(*source, variable_tokens, **options):
        variables = tuple((name, *(token.value for token in tokens)) for name, tokens in variable_tokens.items())
        key = (source, variables, *options.items())
        if key not in parsed:
            parsed[key] = list(parse(*source, variable_tokens=variable_tokens, **options))
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stylesheet, "parse", parse_once)
        yield
