"""On the same shoes, the simulation and the engine deal the same rounds."""

from collections import defaultdict, deque
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np
import pytest

from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.counting import SYSTEMS
from blackjack_tui.engine.events import ShoeShuffled
from blackjack_tui.engine.rulebook import RULEBOOK
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Company, Manner, Seat
from blackjack_tui.engine.situation import ROWS, UPS
from blackjack_tui.odds.cells import IndexPlay, Indices
from blackjack_tui.planning.simulation.rounds import deal_round
from blackjack_tui.planning.simulation.shoes import RED_SEVEN, Shoes
from blackjack_tui.planning.simulation.table_arrays import to_arrays
from blackjack_tui.planning.survey import Table, Tactics
from blackjack_tui.strategy.chart_play import chart_play
from blackjack_tui.strategy.company import chart_codes, play_as
from blackjack_tui.strategy.index_plays import play_at

pytestmark = pytest.mark.slow

GAMES = (
    "6D S17 DAS LS",
    "1D H17 D10 SP3",
    "2D H17 DAS RSA HSA LS",
    "8D S17 D9 DAS SP2 ENHC ES10",
    "1D S17 DAS RSA ENHC ES",
    "2D S17 HSA SP3 ENHC 6:5",
    "1D S17 DAS 7:5",
    "4D H17 RSA 2:1",
    "2D H17 DAS ENHC 1:1",
    "2D S17 D8 DAS RSA ENHC OBO ES",
    "1D H17 D11 DAS ENHC OBO",
)
ROUNDS = 500


class NotedShoes(Shoes):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.dealt = defaultdict(deque)

    def _take(self, which):
        cards, faces = super()._take(which)
        for number, card, face in zip(self.numbers[which], cards, faces, strict=True):
            self.dealt[number].append((card + 1, face == RED_SEVEN if self.by_colour else None))
        return cards, faces


class InOrder(deque):
    """Stands in for the engine's cards. It deals the noted values, each of which must be in the shoe."""

    def popleft(self):
        pips, red_seven = self.order.popleft()
        self.append(self.shoe.burned.pop())
        card = next(card for card in self if card.pips == pips and red_seven in (None, card.red_seven))
        self.remove(card)
        self.shoe.burned.append(self.pop())
        return card


def stack(shoe, order):
    def arrange():
        shoe.cards = InOrder(shoe.cards)
        shoe.cards.order, shoe.cards.shoe = order, shoe

    shuffle_discards = shoe.shuffle_discards
    shoe.shuffle_discards = lambda: (shuffle_discards(), arrange())
    arrange()


def by_the_engine(table, order, strategy):
    """Each round's count and result in tenths, and whether the shoe ran dry."""
    rules, system, others, indices, tactics = table
    game = CasinoGame(rules, bankroll=100_000, rng=Random(0))
    game.company, game.strategy = Company((Seat(10_00, Manner.STEADY),) * others, others), strategy
    stack(game.shoe, order)
    rounds, shuffles = [], []
    while not any(not shuffle.ran_dry for shuffle in shuffles):
        count = system.count(rules, game.seen).for_bets.reading
        if tactics.leave_at is not None and count <= tactics.leave_at:
            return [*rounds, "left"], False
        events = game.deal(*[10] * tactics.boxes(count))
        while game.legal:
            decision = game.round.decision
            now = system.count_at(decision).fair_readings[0]
            events += game.play(play_at(decision, indices, now) if indices else chart_play(decision, decision.legal))
        rounds.append((count, game.round.net_cents / 100))
        shuffles = [event for event in events if isinstance(event, ShoeShuffled)]
    return rounds, len(shuffles) > 1


def wild_indices(rng):
    """Far more than anyone would learn, and most of them bad, so that every kind of play comes up."""
    plays = [
        IndexPlay(row, up, rng.randint(-4, 4), *rng.choice(("PH", "PS", "RP") if "P" in row else others), 0)
        for others in [("SH", "DH", "DS", "RH", "RS", "HS")]
        for row in ROWS
        for up in UPS
        if rng.random() < (0.8 if "P" in row else 0.2)
    ]
    return Indices(rng.randint(-2, 3), tuple(plays))


def compare(table, seed):
    """How many shoes ran dry."""
    rules = table.rules
    cards = 1 if rules.continuous else 52 * rules.decks * rules.penetration / 100
    many = ROUNDS // round(1 + cards / (2.7 * (table.others + 2)))
    layout, shoes = to_arrays(table), NotedShoes(rules, table.system, many, np.random.default_rng(seed))
    simulated = defaultdict(list)
    while len(shoes):
        numbers, counts, results, _ = deal_round(layout, shoes)
        for number, count, result in zip(numbers, counts, results, strict=True):
            simulated[number].append((count, result))
        if table.tactics.leave_at is not None:
            for number in shoes.leave(table.tactics.leave_at):
                simulated[number].append("left")
    strategy, dry = partial(play_as, codes=chart_codes(rules)), 0
    for number, order in shoes.dealt.items():
        rounds, ran_dry = by_the_engine(table, order, strategy)
        assert simulated[number] == rounds
        assert not order
        dry += ran_dry
    assert len(simulated) == many
    assert any("left" in rounds for rounds in simulated.values()) == (table.tactics.leave_at is not None)
    return dry


@pytest.mark.parametrize("seed", range(3 * len(GAMES)))
def test_every_round_is_the_engines(seed):
    rng = Random(seed)
    rules = Rules.parse(GAMES[seed // 3])
    rules = replace(
        rules,
        penetration=rng.choice(RULEBOOK["penetration"].choices).value,
        pitch=rules.decks <= 2 and seed % 2 == 0,
        continuous=seed % 8 == 7,
    )
    system = [*SYSTEMS.values()][seed % len(SYSTEMS)]
    others = rng.randrange(1, rules.seats) if seed % 3 else 0
    compare(Table(rules, system, others, wild_indices(rng) if seed % 5 else None), seed)


@pytest.mark.parametrize(
    ("rules", "others"), [(f"{GAMES[1]} PITCH", 1), (f"{GAMES[2]} PITCH", 4), (GAMES[4], 1), (GAMES[5], 4)]
)
@pytest.mark.parametrize("system", ["ko", "halves"])
def test_so_is_a_round_in_which_the_shoe_runs_dry(rules, others, system):
    assert compare(Table(Rules.parse(f"{rules} PEN90"), SYSTEMS[system], others, wild_indices(Random(1))), 1) > 10


@pytest.mark.parametrize(("rules", "others"), [(f"{GAMES[9]} PEN95 PITCH", 4), (f"{GAMES[10]} PEN93", 1)])
def test_so_is_a_round_from_the_deepest_cuts(rules, others):
    assert compare(Table(Rules.parse(rules), SYSTEMS["hi-lo"], others, wild_indices(Random(2))), 2) > 10


@pytest.mark.parametrize(
    ("rules", "system", "others", "tactics"),
    [
        (GAMES[0], SYSTEMS["hi-lo"], 0, Tactics(((1, 2),), leave_at=-2)),
        (f"{GAMES[2]} PEN90 PITCH", SYSTEMS["red-7"], 2, Tactics(((-4, 2), (0, 3)), leave_at=-8)),
        (f"{GAMES[4]} PEN90", SYSTEMS["red-7"], 0, Tactics(((-99, 2), (1, 1)))),
        (GAMES[9], SYSTEMS["hi-opt-2"].with_aces(), 1, Tactics(((0, 2),), leave_at=-5)),
        (GAMES[6], SYSTEMS["hi-opt-1"].with_aces(), 0, Tactics(((0, 2),))),
    ],
)
def test_so_is_a_round_on_more_boxes_and_the_same_shoes_are_left(rules, system, others, tactics):
    compare(Table(Rules.parse(rules), system, others, wild_indices(Random(3)), tactics), 3)
