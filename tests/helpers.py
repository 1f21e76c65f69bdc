import csv
import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from enum import Enum
from pathlib import Path

from click.testing import CliRunner

from blackjack_tui.cli.main import main
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.rules import Rules
from blackjack_tui.keys import KEY_OF
from blackjack_tui.sitting.player import Player
from blackjack_tui.sitting.setup import Setup
from blackjack_tui.sitting.sitting import Sitting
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
    player = Player(database or Database(), clock or Clock())
    for name, value in options.items():
        if isinstance(usual := getattr(player.options, name), Enum):
            options[name] = type(usual)(value)
    if options:
        player.choose(replace(player.options, **options))
    return Sitting(player, Setup(Game(game), rules and Rules.parse(rules), seed, cards, bankroll))


def play(game, keys):
    """Take the actions with these keys, on a Casino or a Sitting."""
    for key in keys.split():
        legal = getattr(game, "casino", game).legal
        game.play(next(action for action in legal if KEY_OF[action] == key))


def play_at_random(sitting, rng, rounds):
    for _ in range(rounds):
        if sitting.casino.broke:
            sitting.buy_in()
        if not sitting.casino.legal:
            sitting.deal([5_00, 10_00] if sitting.casino.bankroll_cents > 1500 and rng.random() < 0.3 else [5_00])
        while sitting.casino.legal:
            sitting.play(rng.choice(sitting.casino.legal))


def stand_out(sitting):
    while legal := sitting.casino.legal:
        sitting.play(Action.STAND if Action.STAND in legal else Action.DECLINE)


def run(*arguments, typed=""):
    return CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)


def asked(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)
