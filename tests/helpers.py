import csv
import json
import pkgutil
import sys
from datetime import UTC, datetime, timedelta
from enum import Enum
from pathlib import Path

from click.testing import CliRunner

import blackjack_tui
from blackjack_tui.cli.main import main
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.rules import Rules
from blackjack_tui.keys import KEY_OF
from blackjack_tui.modes.free_play.mode import open_free_play
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.profile.options import Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.storage import history
from blackjack_tui.storage.database import Database

ROOT = Path(__file__).parent.parent


def reference(name):
    with (ROOT / "tests" / "reference" / name).open() as file:
        return list(csv.DictReader(file))


class Clock:
    """Noon on a Wednesday, until it is moved."""

    def __init__(self):
        self.time = datetime(2026, 3, 4, 12, tzinfo=UTC)

    def __call__(self):
        return self.time

    def pass_(self, **span):
        self.time += timedelta(**span)


def sit(cards=None, *, rules=None, game="casino", bankroll=None, seed=1, database=None, clock=None, **options):
    """The game, and options that are enums, may be given by their saved names."""
    setup = Setup(Game(game), rules and Rules.parse(rules), seed, cards, bankroll)
    database = database or Database()
    for name, value in options.items():
        if isinstance(usual := getattr(Options(), name), Enum):
            options[name] = type(usual)(value)
    if options:
        Profile(database).choose(**options)
    return sit_with(setup, database, clock)


def sit_with(setup, database, clock=None):
    """Free play, as the command line opens it."""
    return open_free_play(Profile(database, clock or Clock(), seed=setup.seed, overrides=setup.overrides), setup)


def last_round(session):
    return next(history.oldest_first(session.profile.database, last=1), None)


def events_of(session, past):
    return history.events_of(session.profile.database, past.id)


def play(game, keys):
    """Take the actions with these keys, on a Casino or a Session."""
    for key in keys.split():
        legal = getattr(game, "casino", game).legal
        game.play(next(action for action in legal if KEY_OF[action] == key))


def play_at_random(session, rng, rounds):
    for _ in range(rounds):
        if session.casino.broke:
            session.buy_in()
        if not session.casino.legal:
            session.deal([5_00, 10_00] if session.casino.bankroll_cents > 1500 and rng.random() < 0.3 else [5_00])
        while session.casino.legal:
            session.play(rng.choice(session.casino.legal))


def stand_out(session):
    while legal := session.casino.legal:
        session.play(Action.STAND if Action.STAND in legal else Action.DECLINE)


def run(*arguments, typed=""):
    return CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)


def asked(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def module_names():
    """Every module of the package that is meant for this system."""
    names = [module.name for module in pkgutil.walk_packages(blackjack_tui.__path__, "blackjack_tui.")]
    if sys.platform == "win32":
        names.remove("blackjack_tui.tui.driver")  # it needs termios; Windows has Textual's own driver
    return names
